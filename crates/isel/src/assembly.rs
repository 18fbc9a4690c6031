//! What inline assembly has in common on every target: statements, operands, and templates that change no operand.
//!
//! Clobber lists are ignored. That is sound because only known templates are taken, and each is selected as instructions
//! that state what they really change. Operands are another matter: even an empty template moves values, from an input
//! to an output that is tied to it or names the same register.

use regatta_ir::{Access, Error, InlineAsm, Type, Value};
use regatta_machine::{Constraint, Inst, Operand, VReg};

use crate::{Patterns, Selection, fencing};

/// The most alignment that a directive may ask for: a page.
const MAX_ALIGN_LOG2: u32 = 12;

/// One numbered operand of a template.
#[derive(Clone, Copy, Default)]
pub struct AsmOperand<'t> {
    /// The constraint, without its modifiers.
    pub code: &'t str,
    /// The value that it holds before the template runs: its own, or that of the input that is tied to it.
    pub input: Option<Value>,
    /// The index and type of the result, for an output in a register.
    pub output: Option<(usize, Type)>,
    /// The pointer to it, for an operand in memory.
    pub address: Option<Value>,
}

impl AsmOperand<'_> {
    fn names_register(&self) -> bool {
        self.code.starts_with('{')
    }
}

/// A template's statements, with no comments or needless spaces. `comment` starts one that runs to the end of the line.
pub fn asm_statements(template: &str, comment: &str) -> Vec<String> {
    let template = template.replace(',', ", ");
    let code = template.lines().map(|line| line.split(comment).next().unwrap_or_default());
    let words = code
        .flat_map(|line| line.split(';'))
        .map(|statement| statement.split_whitespace().collect::<Vec<_>>().join(" "));
    let is_comment = |statement: &str| statement.starts_with("/*") && statement.find("*/") == Some(statement.len() - 2);
    words
        .filter(|statement| !statement.is_empty() && !is_comment(statement))
        .map(|statement| statement.replace(", ", ","))
        .collect()
}

/// The power of two that an alignment directive asks for, if its argument is a number of bytes or else that power.
pub fn asm_alignment(argument: &str, is_bytes: bool) -> Option<i64> {
    let number: u32 = argument.parse().ok()?;
    let log2 = if is_bytes { number.checked_ilog2()? } else { number };
    (log2 <= MAX_ALIGN_LOG2).then_some(log2.into())
}

/// Pairs the constraints with the arguments and results. Gives `None` if they do not match up.
pub fn asm_operands<'t>(assembly: &'t InlineAsm, args: &[Value]) -> Option<Vec<AsmOperand<'t>>> {
    let (mut args, mut results) = (args.iter().copied(), assembly.results.iter().copied().enumerate());
    let mut operands: Vec<AsmOperand<'t>> = Vec::new();
    let mut outputs = 0;
    for constraint in assembly.constraints.split(',').filter(|each| !each.is_empty() && !each.starts_with('~')) {
        // Of several alternatives, any one may be taken for all operands.
        let code = constraint.split('|').next()?.trim_start_matches(['=', '&', '*', '%']);
        let (is_output, mut operand) = (constraint.starts_with('='), AsmOperand { code, ..AsmOperand::default() });
        match (constraint.contains('*'), is_output) {
            (true, _) => operand.address = Some(args.next()?),
            (false, true) => operand.output = Some(results.next()?),
            (false, false) => operand.input = Some(args.next()?),
        }
        if is_output {
            outputs += 1;
        } else if let Ok(tied) = code.parse::<usize>() {
            operands[..outputs].get_mut(tied)?.input = Some(operand.input?);
        } else if let Some(same) = operands[..outputs].iter_mut().find(|it| it.names_register() && it.code == code) {
            same.input = Some(operand.input?);
        }
        operands.push(operand);
    }
    (args.next().is_none() && results.next().is_none()).then_some(operands)
}

/// Ends a template that changes no operand: keeps its inputs alive and gives its outputs what they held before.
/// `barrier` is an instruction with no code.
pub fn pass_operands_through<'a>(
    patterns: &mut impl Patterns<'a>,
    value: Value,
    operands: &[AsmOperand<'_>],
    barrier: Inst,
) -> Option<()> {
    patterns.emit(fencing(barrier), &[]);
    for operand in operands {
        let from = operand.input.map(|input| patterns.reg(input));
        // One at a time, so that no number of operands can run out of registers.
        if let Some(kept) = operand.address.map(|address| patterns.reg(address)).or(from) {
            patterns.emit(fencing(barrier), &[Operand::read(kept, Constraint::RegOrSlot)]);
        }
        if let (Some(address), Some(input), Some(from)) = (operand.address, operand.input, from) {
            let (place, ty) = (patterns.place(address), patterns.ty(input));
            patterns.store(from, ty, place, Access { volatile: true, ..Access::default() });
        }
        // That is how a register variable reads `rsp`, say. It would have to give whatever the register holds.
        let is_used =
            |(index, _)| patterns.func.results(value).any(|it| it.0 == index && patterns.wanted(it.1).is_some());
        if operand.names_register() && from.is_none() && operand.output.is_some_and(is_used) {
            return None;
        }
        if let Some(to) = operand.output.map(|output| patterns.asm_output(value, output)) {
            match from {
                Some(from) if patterns.out.vregs[from].class == patterns.out.vregs[to].class => patterns.copy(to, from),
                Some(_) => return None,
                None => patterns.undefine(to),
            }
        }
    }
    Some(())
}

impl Selection<'_> {
    /// The register of an [`AsmOperand::output`] of the assembly `value`.
    pub fn asm_output(&mut self, value: Value, (index, ty): (usize, Type)) -> VReg {
        match self.func.results(value).find(|&(each, _)| each == index) {
            Some((_, result)) => self.vreg(result),
            None => self.temporary(ty),
        }
    }

    /// The error for a template that the target does not know.
    pub fn unknown_assembly(&self, InlineAsm { template, constraints, .. }: &InlineAsm) -> Box<Error> {
        self.unsupported(format_args!("the inline assembly {template:?} with constraints {constraints:?}"))
    }
}
