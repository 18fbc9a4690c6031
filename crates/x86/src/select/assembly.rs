//! Inline assembly: the few templates that portable libraries use, recognised and selected as ordinary instructions.
//!
//! Since the meaning of each template is known, so is all that it changes. The registers that the constraints name only
//! say which operand is which, and the declared clobbers are a superset of the real ones.

use regatta_ir::{InlineAsm, Result, Type, Value};
use regatta_isel::{Operands, Patterns};
use regatta_machine::{Constraint, Inst, Operand, Reg, VReg};

use super::flags::Test;
use super::{Rm, Tiler, def, size_of};
use crate::code::Code;
use crate::condition::Cc;
use crate::{RAX, RBX, RCX, RDX};

/// The most alignment that a directive may ask for: a page.
const MAX_ALIGN_LOG2: u32 = 12;

/// One numbered operand of the template.
#[derive(Clone, Copy)]
struct AsmOperand<'t> {
    /// The constraint, without its modifiers.
    code: &'t str,
    /// The value that it holds before the template runs: its own, or that of the input that is tied to it.
    input: Option<Value>,
    /// The index and type of the result, for an output in a register.
    output: Option<(usize, Type)>,
}

impl AsmOperand<'_> {
    fn is_in(self, reg: Reg) -> bool {
        let name = ["ax", "cx", "dx", "bx"][usize::from(reg.number())];
        let inner = self.code.strip_prefix('{').and_then(|code| code.strip_suffix('}'));
        inner.is_some_and(|inner| inner.strip_prefix(['e', 'r']).unwrap_or(inner) == name)
    }
}

impl Tiler<'_> {
    pub(super) fn inline_assembly(&mut self, value: Value, assembly: &InlineAsm) -> Result<()> {
        let statements = statements(&assembly.template);
        let statements: Vec<&str> = statements.iter().map(String::as_str).collect();
        let selected = operands(assembly, self.func.args(value)).and_then(|operands| match statements[..] {
            ["cpuid"] => self.query(value, Code::Cpuid, &operands, operands.iter().position(|each| each.is_in(RBX))),
            // Clang's <cpuid.h> and Rust's standard library keep `rbx` themselves.
            ["xchgq rbx,$1", "cpuid", "xchgq rbx,$1"] => self.query(value, Code::Cpuid, &operands, Some(1)),
            ["mov $0,rbx", "cpuid", "xchg $0,rbx"] => self.query(value, Code::Cpuid, &operands, Some(0)),
            ["xgetbv"] | [".byte 0x0f,0x01,0xd0"] => self.query(value, Code::Xgetbv, &operands, None),
            ["cmp $1,$2", "cmova $3,$0"] => self.move_if_above(value, &operands),
            _ => self.without_computing(value, &statements, &operands),
        });
        selected.ok_or_else(|| {
            let (template, constraints) = (&assembly.template, &assembly.constraints);
            self.unsupported(format_args!("the inline assembly {template:?} with constraints {constraints:?}"))
        })
    }

    /// Templates that change no operand: empty ones, alignment, `nop` and `pause`.
    fn without_computing(&mut self, value: Value, statements: &[&str], operands: &[AsmOperand<'_>]) -> Option<()> {
        let mut statements = statements.iter();
        while let Some(&statement) = statements.next() {
            let (name, argument) = statement.split_once(' ').unwrap_or((statement, ""));
            let aligned =
                |log2: u32| (log2 <= MAX_ALIGN_LOG2).then(|| Inst { immediate: log2.into(), ..Code::Align.ordered(0) });
            let inst = match (name, argument) {
                ("nop", "") => Code::Nop.ordered(0),
                ("pause", "") | ("rep", "nop") => Code::Pause.ordered(0),
                ("rep", "") if statements.next() == Some(&"nop") => Code::Pause.ordered(0),
                (".p2align", _) => aligned(argument.parse().ok()?)?,
                (".align" | ".balign", _) => aligned(argument.parse::<u32>().ok()?.checked_ilog2()?)?,
                _ => return None,
            };
            self.emit(inst, &[]);
        }
        self.barrier(Code::Barrier, &[]);
        for operand in operands {
            let from = operand.input.map(|input| self.reg(input));
            // One at a time, so that no number of operands can run out of registers.
            if let Some(from) = from {
                self.barrier(Code::Barrier, &[Operand::read(from, Constraint::RegOrSlot)]);
            }
            if let Some(to) = operand.output.map(|output| self.output(value, output)) {
                match from {
                    Some(from) if self.out.vregs[from].class == self.out.vregs[to].class => self.copy(to, from),
                    Some(_) => return None,
                    None => self.undefine(to),
                }
            }
        }
        Some(())
    }

    /// `cpuid` and `xgetbv`. The operand at `takes_rbx` gets what `cpuid` leaves in `rbx`.
    fn query(&mut self, value: Value, code: Code, operands: &[AsmOperand<'_>], takes_rbx: Option<usize>) -> Option<()> {
        let fixed: &[Reg] = if code == Code::Cpuid { &[RAX, RCX, RDX] } else { &[RAX, RDX] };
        let mut outputs = Operands::new();
        let mut defined = 0;
        let mut output_of =
            |this: &mut Self, operand: Option<&AsmOperand<'_>>| match operand.and_then(|each| each.output) {
                Some(output) if output.1.is_scalar_int() => {
                    defined += 1;
                    this.output(value, output)
                }
                _ => this.temporary(Type::I32),
            };
        if code == Code::Cpuid {
            outputs.push(def(output_of(self, takes_rbx.and_then(|index| operands.get(index)))).early());
        }
        for &reg in fixed {
            let to = output_of(self, operands.iter().find(|each| each.is_in(reg) && each.output.is_some()));
            outputs.push(Operand::write(to, Constraint::Fixed(reg)));
        }
        if defined != operands.iter().filter(|each| each.output.is_some()).count() {
            return None;
        }
        for reg in [RAX, RCX] {
            if let Some(input) = operands.iter().filter(|each| each.is_in(reg)).find_map(|each| each.input) {
                self.ty(input).is_scalar_int().then_some(())?;
                outputs.push(Operand::read(self.reg(input), Constraint::Fixed(reg)));
            }
        }
        self.barrier(code, &outputs);
        Some(())
    }

    /// `$0 = $2 > $1 ? $3 : $0`, unsigned, as zstd writes it to be sure of a conditional move.
    fn move_if_above(&mut self, value: Value, operands: &[AsmOperand<'_>]) -> Option<()> {
        let [result, right, left, replacement, ..] = *operands else { return None };
        let inputs = [result.input?, replacement.input?, left.input?, right.input?];
        let [kept_type, replacement_type, left_type, right_type] = inputs.map(|input| self.ty(input));
        let (output, is_word) = (result.output?, |ty| matches!(ty, Type::I32 | Type::I64));
        let types_fit = is_word(output.1)
            && [kept_type, replacement_type] == [output.1; 2]
            && is_word(left_type)
            && left_type == right_type;
        if !types_fit || operands[1..].iter().any(|each| each.output.is_some()) {
            return None;
        }
        let [kept, replacement, left, right] = inputs.map(|input| self.reg(input));
        let test = Test::of(Code::Cmp.sized(size_of(left_type)), Some(left), Rm::Reg(right), Cc::BE);
        let to = self.output(value, output);
        self.emit_choice(to, test, kept, replacement);
        Some(())
    }

    fn output(&mut self, value: Value, (index, ty): (usize, Type)) -> VReg {
        let result = self.func.results(value).find(|&(each, _)| each == index);
        match result {
            Some((_, result)) => self.vreg(result),
            None => self.temporary(ty),
        }
    }
}

/// The template's statements in one spelling: no comments, register sigils, operand modifiers or needless spaces.
fn statements(template: &str) -> Vec<String> {
    let respelt = [("$(q$|$)", "q"), ("$(%$|$)", ""), ("%", ""), ("${0:q}", "$0"), ("${1:q}", "$1"), (",", ", ")];
    let template = respelt.iter().fold(template.to_owned(), |text, (from, to)| text.replace(from, to));
    let code = template.lines().map(|line| line.split('#').next().unwrap_or_default());
    let words = code
        .flat_map(|line| line.split(';'))
        .map(|statement| statement.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_comment = |statement: &str| statement.starts_with("/*") && statement.find("*/") == Some(statement.len() - 2);
    words
        .filter(|statement| !statement.is_empty() && !is_comment(statement))
        .map(|statement| statement.replace(", ", ","))
        .collect()
}

/// Pairs the constraints with the arguments and results. Gives `None` if they do not match up.
fn operands<'t>(assembly: &'t InlineAsm, args: &[Value]) -> Option<Vec<AsmOperand<'t>>> {
    let (mut args, mut results) = (args.iter().copied(), assembly.results.iter().copied().enumerate());
    let mut operands: Vec<AsmOperand<'t>> = Vec::new();
    for constraint in assembly.constraints.split(',').filter(|each| !each.is_empty() && !each.starts_with('~')) {
        let code = constraint.trim_start_matches(['=', '&', '*', '%']);
        // An indirect output is a pointer among the arguments.
        let operand = if constraint.starts_with('=') && !constraint.contains('*') {
            AsmOperand { code, input: None, output: Some(results.next()?) }
        } else {
            AsmOperand { code, input: Some(args.next()?), output: None }
        };
        if let Ok(tied) = code.parse::<usize>() {
            let output = operands.get_mut(tied)?;
            if output.output.is_some() {
                output.input = operand.input;
            }
        }
        operands.push(operand);
    }
    (args.next().is_none() && results.next().is_none()).then_some(operands)
}
