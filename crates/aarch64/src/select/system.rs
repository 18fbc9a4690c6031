//! The inline assembly and intrinsics that portable code meets: hints, barriers, checksums, and reads of a few system
//! registers.
//!
//! Each template is recognised and selected as ordinary instructions, so all that it changes is known.

use regatta_ir::{InlineAsm, Result, Symbol, Type, Value};
use regatta_isel::{
    AsmOperand, Patterns, asm_alignment, asm_operands, asm_statements, def, fencing, pass_operands_through,
};
use regatta_machine::{Inst, VReg};

use super::Tiler;
use super::vector::optional;
use crate::code::Code;

/// A system register's number, from its five parts.
const fn system_register([op0, op1, n, m, op2]: [i64; 5]) -> i64 {
    op0 << 14 | op1 << 11 | n << 7 | m << 3 | op2
}

pub const THREAD_POINTER: i64 = system_register([3, 3, 13, 0, 2]);
const FLOAT_CONTROL: i64 = system_register([3, 3, 4, 4, 0]);
const VIRTUAL_COUNT: i64 = system_register([3, 3, 14, 0, 2]);

/// The registers that Linux lets a program read.
const READABLE: [(&str, i64); 7] = [
    ("tpidr_el0", THREAD_POINTER),
    ("fpcr", FLOAT_CONTROL),
    ("fpsr", system_register([3, 3, 4, 4, 1])),
    ("cntfrq_el0", system_register([3, 3, 14, 0, 0])),
    ("cntvct_el0", VIRTUAL_COUNT),
    ("ctr_el0", system_register([3, 3, 0, 0, 1])),
    ("dczid_el0", system_register([3, 3, 0, 0, 7])),
];

/// A barrier's options, in the order of their numbers.
const OPTIONS: &str = "- oshld oshst osh - nshld nshst nsh - ishld ishst ish - ld st sy";
/// The barrier among all threads, and the same after loads only.
pub const INNER: i64 = 11;
pub const INNER_LOADS: i64 = 9;
const WHOLE_SYSTEM: i64 = 15;

/// The hints, in the order of their numbers.
const HINTS: [&str; 6] = ["nop", "yield", "wfe", "wfi", "sev", "sevl"];
const SPECULATION_BARRIER: i64 = 20;

const CHECKSUMS: [Code; 8] = {
    use Code::*;
    [Crc32b, Crc32h, Crc32w, Crc32x, Crc32cb, Crc32ch, Crc32cw, Crc32cx]
};

impl Tiler<'_> {
    pub(super) fn inline_assembly(&mut self, value: Value, assembly: &InlineAsm) -> Result<()> {
        let statements = asm_statements(&assembly.template.to_ascii_lowercase().replace("${0:x}", "$0"), "//");
        let selected = asm_operands(assembly, self.func.args(value)).and_then(|mut operands| {
            if statements == ["umaddl $0,${1:w},${2:w},${3:x}"] {
                return self.multiply_and_add_long(value, &operands);
            }
            // At the start of a statement, `#` too begins a comment.
            for statement in statements.iter().filter(|statement| !statement.starts_with('#')) {
                match statement.strip_prefix("mrs $0,") {
                    Some(name) => self.read_into(value, operands.first_mut()?, name)?,
                    None => self.emit(fencing(without_operands(statement)?), &[]),
                }
            }
            pass_operands_through(self, value, &operands, Code::Barrier.sized(0))
        });
        selected.ok_or_else(|| self.unknown_assembly(assembly))
    }

    /// Gives an output the system register of this name, after which it is an output no longer.
    fn read_into(&mut self, value: Value, operand: &mut AsmOperand<'_>, name: &str) -> Option<()> {
        let &(_, number) = READABLE.iter().find(|(known, _)| *known == name)?;
        let output = operand.output.take().filter(|&(_, ty)| matches!(ty, Type::I32 | Type::I64))?;
        let to = self.asm_output(value, output);
        self.emit(fencing(Code::Mrs.with(8, number)), &[def(to)]);
        Some(())
    }

    /// xxHash and its ports write this to be sure of a multiplication with an addition.
    fn multiply_and_add_long(&mut self, value: Value, operands: &[AsmOperand<'_>]) -> Option<()> {
        let [result, a, b, addend] = *operands else { return None };
        let (output, inputs) = (result.output?, [a.input?, b.input?, addend.input?]);
        let are_words = inputs.iter().all(|&input| matches!(self.ty(input), Type::I32 | Type::I64));
        let has_one_output = operands[1..].iter().all(|operand| operand.output.is_none());
        (are_words && has_one_output && output.1 == Type::I64).then(|| {
            let to = self.asm_output(value, output);
            self.define_from(Code::Umaddl.sized(8), to, inputs);
        })
    }

    pub(super) fn intrinsic(&mut self, value: Value, name: Symbol) -> Result<()> {
        let (name, start) = (&*self.module.symbols[name].name, self.out.insts.len());
        let stem = name.strip_prefix("llvm.aarch64.").unwrap_or(name);
        let selected = if self.ty(value) == Type::VOID {
            self.void_intrinsic(value, stem).map(|inst| self.emit(fencing(inst), &[]))
        } else {
            let result = match stem.split_once('.') {
                Some(("neon" | "crypto", rest)) => self.vector_intrinsic(value, rest),
                _ => self.scalar_intrinsic(value, stem),
            };
            result.map(|result| {
                let to = self.vreg(value);
                self.finish_in(to, result, start);
            })
        };
        selected.ok_or_else(|| self.unsupported(format_args!("the intrinsic `{}`", name.escape_debug())))
    }

    fn void_intrinsic(&self, value: Value, stem: &str) -> Option<Inst> {
        match *self.func.args(value) {
            [] if stem == "clrex" => numbered(stem, WHOLE_SYSTEM),
            [number] => numbered(stem, self.func.constant(number)?),
            _ => None,
        }
    }

    fn scalar_intrinsic(&mut self, value: Value, stem: &str) -> Option<VReg> {
        let ty = self.ty(value);
        Some(match (stem, ty, self.func.args(value)) {
            ("llvm.get.rounding" | "llvm.flt.rounds", Type::I32, []) => self.rounding_mode(),
            ("llvm.thread.pointer" | "llvm.thread.pointer.p0", Type::PTR, []) => {
                self.make(Code::Mrs.with(8, THREAD_POINTER), ty, [])
            }
            ("llvm.readcyclecounter", Type::I64, []) => self.make(fencing(Code::Mrs.with(8, VIRTUAL_COUNT)), ty, []),
            (_, Type::I32, &[sum, data]) if self.ty(sum) == ty && self.ty(data).is_scalar_int() => {
                let code = CHECKSUMS.into_iter().find(|code| code.row().name == stem)?;
                let operands = [self.reg(sum), self.reg(data)];
                self.make(optional(code.sized(4)), ty, operands)
            }
            _ => return None,
        })
    }

    /// C's number for a mode is one more than the hardware's, in bits 22 and 23, modulo four.
    fn rounding_mode(&mut self) -> VReg {
        let control = self.make(Code::Mrs.ordered(8, FLOAT_CONTROL), Type::I32, []);
        let raised = self.make(Code::AddImm.with(4, 1 << 22), Type::I32, [control]);
        self.make(Code::Ubfx.on_field(4, 22, 2), Type::I32, [raised])
    }
}

/// The instruction of a statement that names no register.
fn without_operands(statement: &str) -> Option<Inst> {
    let (name, argument) = statement.split_once(' ').unwrap_or((statement, ""));
    if let Some(hint) = HINTS.iter().position(|&hint| hint == statement) {
        return numbered("hint", hint as i64);
    }
    let digits = argument.trim_start_matches('#');
    let number = digits.strip_prefix("0x").map_or_else(|| digits.parse(), |hex| i64::from_str_radix(hex, 16)).ok();
    let option = OPTIONS.split(' ').position(|option| option == argument && option != "-").map(|option| option as i64);
    match (name, argument) {
        (".p2align" | ".align" | ".balign", _) => {
            Some(Code::Align.with(0, asm_alignment(argument, name == ".balign")?))
        }
        ("csdb", "") => numbered("hint", SPECULATION_BARRIER),
        ("isb" | "clrex", "") => numbered(name, WHOLE_SYSTEM),
        ("isb" | "dmb" | "dsb", _) => numbered(name, option.or(number)?),
        _ => numbered(name, number?),
    }
}

/// The instruction of this name whose only operand is `number`. The higher hints change registers, to sign pointers.
fn numbered(name: &str, number: i64) -> Option<Inst> {
    let code = match (name, number) {
        ("isb", 0..16) => Code::Isb,
        ("dmb", 0..16) => Code::Dmb,
        ("dsb", 0..16) => Code::Dsb,
        ("clrex", 0..16) => Code::Clrex,
        ("hint", 0..6 | SPECULATION_BARRIER) => Code::Hint,
        ("brk" | "break", 0..0x1_0000) => Code::Brk,
        _ => return None,
    };
    Some(code.with(0, number))
}
