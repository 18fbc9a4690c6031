//! Problems to try allocators on, without the rest of the compiler: random ones, large ones, and saved ones.

pub(crate) mod draft;
mod random;
mod saved;
mod shapes;

use regatta_graph::Flow;
use regatta_machine::{Constraint, Effects, Function, Isa, Opcode, Role, Tally};
use regatta_machine_descs::X86_64;
pub use saved::LoadError;
pub use shapes::Shape;

use crate::{Allocation, Allocator, Problem, Registers, check, check_problem};

/// A problem together with all that it borrows.
pub struct Case {
    description: String,
    func: Function,
    flow: Flow,
    isa: Isa,
    registers: Registers,
}

/// The instruction set of a generated problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Machine {
    /// x86-64 as it is.
    X86,
    /// The same registers under AArch64's rules: no exchange, an integer scratch register, and vector registers of
    /// which a callee saves only the low half.
    HalfSaved,
}

impl Machine {
    pub(crate) fn describe(self) -> (String, Isa) {
        let description = match self {
            Machine::X86 => X86_64.to_owned(),
            Machine::HalfSaved => X86_64
                .replace("callee-saved-low = []", r#"callee-saved-low = ["xmm4", "xmm8", "xmm9", "xmm10"]"#)
                .replace(r#""rbp", "r11"]"#, r#""rbp"]"#)
                .replace("scratch = \"xmm15\"\nswap = true", "scratch = \"r11\"\nswap = false"),
        };
        let isa = Isa::parse(&description).expect("the built-in description is sound");
        (description, isa)
    }
}

impl Case {
    pub(crate) fn new((description, isa): (String, Isa), func: Function) -> Case {
        let mut flow = Flow::default();
        flow.compute(&func);
        let registers = Registers::new(&isa, None).expect("there is no budget");
        Case { description, func, flow, isa, registers }
    }

    /// The problem.
    pub fn problem(&self) -> Problem<'_> {
        Problem { func: &self.func, flow: &self.flow, isa: &self.isa, registers: &self.registers }
    }

    /// Changes the budget.
    pub fn set_budget(&mut self, budget: Option<usize>) -> Result<(), crate::TooFewRegisters> {
        self.registers = Registers::new(&self.isa, budget)?;
        Ok(())
    }

    /// The same function with no clobbers and with plain operands: any register, read early and written late.
    pub fn unconstrained(mut self) -> Case {
        for operand in &mut self.func.operands {
            (operand.role, operand.constraint) =
                (if operand.is_def() { Role::Def } else { Role::Use }, Constraint::Reg);
        }
        for inst in &mut self.func.insts {
            inst.clobbers = 0;
            inst.effects.remove(Effects::CALLS);
            if inst.opcode == Opcode::RECEIVE {
                inst.opcode = draft::OPAQUE;
            }
        }
        self
    }

    /// Checks the problem, allocates, and checks the answer.
    pub fn solve(&self, allocator: &mut dyn Allocator) -> Result<Allocation, Box<dyn std::error::Error>> {
        let (problem, mut answer) = (self.problem(), Allocation::default());
        check_problem(&problem)?;
        allocator.allocate(&problem, &mut answer, &mut Tally::new(true))?;
        check(&problem, &answer)?;
        Ok(answer)
    }
}
