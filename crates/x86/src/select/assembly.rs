//! Inline assembly: the few templates that portable libraries use, recognised and selected as ordinary instructions.
//!
//! Since the meaning of each template is known, so is all that it changes. The registers that the constraints name only
//! say which operand is which, and the declared clobbers are a superset of the real ones.

use regatta_ir::{InlineAsm, Result, Type, Value};
use regatta_isel::{
    AsmOperand, Operands, Patterns, asm_alignment, asm_operands, asm_statements, fencing, pass_operands_through,
};
use regatta_machine::{Constraint, Inst, Operand, Reg};

use super::flags::Test;
use super::{Rm, Tiler, def, size_of};
use crate::code::Code;
use crate::condition::Cc;
use crate::{RAX, RBX, RCX, RDX};

fn is_in(operand: &AsmOperand<'_>, reg: Reg) -> bool {
    let name = ["ax", "cx", "dx", "bx"][usize::from(reg.number())];
    let inner = operand.code.strip_prefix('{').and_then(|code| code.strip_suffix('}'));
    inner.is_some_and(|inner| inner.strip_prefix(['e', 'r']).unwrap_or(inner) == name)
}

impl Tiler<'_> {
    pub(super) fn inline_assembly(&mut self, value: Value, assembly: &InlineAsm) -> Result<()> {
        let statements = statements(&assembly.template);
        let statements: Vec<&str> = statements.iter().map(String::as_str).collect();
        let selected = asm_operands(assembly, self.func.args(value)).and_then(|operands| match statements[..] {
            ["cpuid"] => self.query(value, Code::Cpuid, &operands, operands.iter().position(|each| is_in(each, RBX))),
            // Clang's <cpuid.h> and Rust's standard library keep `rbx` themselves.
            ["xchgq rbx,$1", "cpuid", "xchgq rbx,$1"] => self.query(value, Code::Cpuid, &operands, Some(1)),
            ["mov $0,rbx", "cpuid", "xchg $0,rbx"] if assembly.is_intel => {
                self.query(value, Code::Cpuid, &operands, Some(0))
            }
            ["xgetbv"] | [".byte 0x0f,0x01,0xd0"] => self.query(value, Code::Xgetbv, &operands, None),
            ["rdtsc"] => self.query(value, Code::Rdtsc, &operands, None),
            [statement] if let Some(("div" | "divq", divisor)) = statement.split_once(" $") => {
                self.divide_pair(value, &operands, divisor.parse().ok()?)
            }
            ["cmp $1,$2", "cmova $3,$0"] if !assembly.is_intel => self.move_if_above(value, &operands),
            _ => self.without_computing(value, &statements, &operands),
        });
        selected.ok_or_else(|| self.unknown_assembly(assembly))
    }

    /// Templates that change no operand: empty ones, alignment, hints, fences and traps.
    fn without_computing(&mut self, value: Value, statements: &[&str], operands: &[AsmOperand<'_>]) -> Option<()> {
        let mut statements = statements.iter();
        while let Some(&statement) = statements.next() {
            let (name, argument) = statement.split_once(' ').unwrap_or((statement, ""));
            let inst = match (name, argument) {
                ("nop", "") => Code::Nop.ordered(0),
                ("pause", "") | ("rep", "nop") => Code::Pause.ordered(0),
                ("rep", "") if statements.next() == Some(&"nop") => Code::Pause.ordered(0),
                ("mfence", "") => fencing(Code::Mfence.sized(0)),
                ("lfence", "") => fencing(Code::Lfence.sized(0)),
                ("sfence", "") => fencing(Code::Sfence.sized(0)),
                ("int3", "") | ("int", "$$3") => fencing(Code::Int3.sized(0)),
                ("ud2", "") => fencing(Code::Ud2.sized(0)),
                (".p2align" | ".align" | ".balign", _) => {
                    Inst { immediate: asm_alignment(argument, name != ".p2align")?, ..Code::Align.ordered(0) }
                }
                _ => return None,
            };
            self.emit(inst, &[]);
        }
        pass_operands_through(self, value, operands, Code::Barrier.sized(0))
    }

    /// `cpuid`, `xgetbv` and `rdtsc`. The operand at `takes_rbx` gets what `cpuid` leaves in `rbx`.
    fn query(&mut self, value: Value, code: Code, operands: &[AsmOperand<'_>], takes_rbx: Option<usize>) -> Option<()> {
        let fixed: &[Reg] = if code == Code::Cpuid { &[RAX, RCX, RDX] } else { &[RAX, RDX] };
        let mut outputs = Operands::new();
        let mut defined = 0;
        let mut output_of =
            |this: &mut Self, operand: Option<&AsmOperand<'_>>| match operand.and_then(|each| each.output) {
                Some(output) if output.1.is_scalar_int() => {
                    defined += 1;
                    this.asm_output(value, output)
                }
                _ => this.temporary(Type::I32),
            };
        if code == Code::Cpuid {
            outputs.push(def(output_of(self, takes_rbx.and_then(|index| operands.get(index)))).early());
        }
        for &reg in fixed {
            let to = output_of(self, operands.iter().find(|each| is_in(each, reg) && each.output.is_some()));
            outputs.push(Operand::write(to, Constraint::Fixed(reg)));
        }
        if defined != operands.iter().filter(|each| each.output.is_some()).count()
            || operands.iter().any(|each| each.address.is_some())
        {
            return None;
        }
        for reg in [RAX, RCX] {
            if let Some(input) = operands.iter().filter(|each| is_in(each, reg)).find_map(|each| each.input) {
                self.ty(input).is_scalar_int().then_some(())?;
                outputs.push(Operand::read(self.reg(input), Constraint::Fixed(reg)));
            }
        }
        self.barrier(code, &outputs);
        Some(())
    }

    /// Divides `rdx:rax` by the operand at `divisor`, as libraries of long integers do.
    fn divide_pair(&mut self, value: Value, operands: &[AsmOperand<'_>], divisor: usize) -> Option<()> {
        let half = |reg| {
            let operand = operands.iter().find(|each| is_in(each, reg))?;
            operand.output.zip(operand.input).filter(|&((_, ty), input)| [ty, self.ty(input)] == [Type::I64; 2])
        };
        let ((quotient, low), (remainder, high)) = (half(RAX)?, half(RDX)?);
        let divisor = operands.get(divisor)?.input.filter(|&divisor| self.ty(divisor) == Type::I64)?;
        if operands.iter().filter(|each| each.output.is_some() || each.address.is_some()).count() != 2 {
            return None;
        }
        let [rax, rdx] = [RAX, RDX].map(Constraint::Fixed);
        let operands = [
            Operand::write(self.asm_output(value, quotient), rax),
            Operand::write(self.asm_output(value, remainder), rdx),
            Operand::read(self.reg(low), rax),
            Operand::read(self.reg(high), rdx),
            Operand::read(self.reg(divisor), Constraint::Reg),
        ];
        self.emit(Code::Div.ordered(8), &operands);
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
        let to = self.asm_output(value, output);
        self.emit_choice(to, output.1, test, kept, replacement);
        Some(())
    }
}

/// The template's statements in one spelling: no comments, register sigils, operand modifiers or needless spaces.
fn statements(template: &str) -> Vec<String> {
    let respelt = [("$(q$|$)", "q"), ("$(%$|$)", ""), ("%", ""), ("${0:q}", "$0"), ("${1:q}", "$1"), ("${2:q}", "$2")];
    let template = respelt.iter().fold(template.to_owned(), |text, (from, to)| text.replace(from, to));
    asm_statements(&template, "#")
}
