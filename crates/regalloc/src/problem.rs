//! What an allocator is asked.

use regatta_graph::Flow;
use regatta_machine::{Class, Constraint, Function, Isa, Operand, RegSet};

/// One function to allocate.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    /// The function, in SSA form.
    pub func: &'a Function,
    /// The analyses of its flow graph.
    pub flow: &'a Flow,
    /// The registers and the calling convention.
    pub isa: &'a Isa,
    /// The budget.
    pub registers: &'a Registers,
}

impl Problem<'_> {
    /// The registers that may hold any value. The others serve only the operands that fix them.
    pub fn usable(&self) -> RegSet {
        if self.registers.budget().is_none() {
            return self.registers.all - self.func.reserved;
        }
        let first = |class| {
            let order = self.isa.class(class).allocation_order.iter().copied();
            order.filter(|&reg| !self.func.reserved.contains(reg)).take(self.registers.budget)
        };
        Class::ALL.into_iter().flat_map(first).collect()
    }

    /// The price of the first use of a callee-saved register, in the unit of block frequencies.
    #[inline]
    pub fn save_cost(&self) -> f32 {
        self.isa.convention.save_cost
    }

    /// The registers whose first use costs [`Problem::save_cost`].
    #[inline]
    pub fn callee_saved(&self) -> RegSet {
        self.isa.convention.callee_saved | self.isa.convention.callee_saved_low
    }
}

/// How many registers of each class an allocator may use.
#[derive(Clone, Copy, Debug)]
pub struct Registers {
    budget: usize,
    /// Those that it could use with no budget.
    all: RegSet,
}

/// A budget with which some instruction could not be allocated.
#[derive(Debug, thiserror::Error)]
#[error("a budget of {budget} registers is too small: some {isa} instructions need {fewest} at once")]
pub struct TooFewRegisters {
    budget: usize,
    fewest: usize,
    isa: String,
}

impl Registers {
    /// The first `budget` of each class's allocation order, or all of them.
    pub fn new(isa: &Isa, budget: Option<usize>) -> Result<Registers, TooFewRegisters> {
        let fewest = isa.class(Class::Int).fewest.max(isa.class(Class::Float).fewest);
        let all = Class::ALL.into_iter().flat_map(|class| &isa.class(class).allocation_order).copied().collect();
        match budget.unwrap_or(usize::MAX) {
            budget if budget < fewest => Err(TooFewRegisters { budget, fewest, isa: isa.name.clone() }),
            budget => Ok(Registers { budget, all }),
        }
    }

    /// The limit, if there is one.
    pub fn budget(&self) -> Option<usize> {
        (self.budget != usize::MAX).then_some(self.budget)
    }
}

/// An instruction's definitions, and its uses.
#[inline]
pub(crate) fn defs_and_uses(operands: &[Operand]) -> (&[Operand], &[Operand]) {
    operands.split_at(operands.iter().take_while(|operand| operand.is_def()).count())
}

/// Whether a definition overwrites the use at `index`.
#[inline]
pub(crate) fn is_tied(operands: &[Operand], index: usize) -> bool {
    operands.iter().take_while(|each| each.is_def()).any(|def| def.constraint == Constraint::Tied(index as u8))
}
