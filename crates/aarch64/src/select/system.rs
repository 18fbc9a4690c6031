//! The inline assembly and intrinsics that portable code meets: hints, barriers, and reads of a few system registers.
//!
//! Each template is recognised and selected as ordinary instructions, so all that it changes is known.

use regatta_ir::{InlineAsm, Result, Symbol, Type, Value};
use regatta_isel::{AsmOperand, asm_alignment, asm_operands, asm_statements, def, fencing, pass_operands_through};
use regatta_machine::{Inst, VReg};

use super::Tiler;
use crate::code::Code;

/// A system register's number, from its five parts.
const fn system_register([op0, op1, n, m, op2]: [i64; 5]) -> i64 {
    op0 << 14 | op1 << 11 | n << 7 | m << 3 | op2
}

pub const THREAD_POINTER: i64 = system_register([3, 3, 13, 0, 2]);
const FLOAT_CONTROL: i64 = system_register([3, 3, 4, 4, 0]);

/// The registers that Linux lets a program read.
const READABLE: [(&str, i64); 7] = [
    ("tpidr_el0", THREAD_POINTER),
    ("fpcr", FLOAT_CONTROL),
    ("fpsr", system_register([3, 3, 4, 4, 1])),
    ("cntfrq_el0", system_register([3, 3, 14, 0, 0])),
    ("cntvct_el0", system_register([3, 3, 14, 0, 2])),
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

impl Tiler<'_> {
    pub(super) fn inline_assembly(&mut self, value: Value, assembly: &InlineAsm) -> Result<()> {
        let statements = asm_statements(&assembly.template.to_ascii_lowercase().replace("${0:x}", "$0"), "//");
        let selected = asm_operands(assembly, self.func.args(value)).and_then(|mut operands| {
            for statement in &statements {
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

    pub(super) fn intrinsic(&mut self, value: Value, name: Symbol) -> Result<()> {
        let (name, args) = (&*self.module.symbols[name].name, self.func.args(value));
        let stem = name.strip_prefix("llvm.aarch64.").unwrap_or_default();
        let inst = match (name, self.ty(value), args) {
            ("llvm.get.rounding" | "llvm.flt.rounds", Type::I32, []) => {
                let to = self.vreg(value);
                self.rounding_mode(to);
                return Ok(());
            }
            // Rust's standard library looks for bytes that are not ASCII with this one.
            ("llvm.aarch64.neon.umaxp.v16i8", Type::I8X16, &[a, b])
                if [a, b].map(|arg| self.ty(arg)) == [Type::I8X16; 2] =>
            {
                let to = self.vreg(value);
                self.define_from(Code::Umaxp.sized(1), to, [a, b]);
                return Ok(());
            }
            (_, Type::VOID, []) if stem == "clrex" => numbered(stem, WHOLE_SYSTEM),
            (_, Type::VOID, &[number]) => self.func.constant(number).and_then(|number| numbered(stem, number)),
            _ => None,
        };
        let name = name.escape_debug();
        let inst = inst.ok_or_else(|| self.unsupported(format_args!("the intrinsic `{name}`")))?;
        self.emit(fencing(inst), &[]);
        Ok(())
    }

    /// C's number for a mode is one more than the hardware's, in bits 22 and 23, modulo four.
    fn rounding_mode(&mut self, to: VReg) {
        let control = self.make(Code::Mrs.ordered(8, FLOAT_CONTROL), Type::I32, []);
        let raised = self.make(Code::AddImm.with(4, 1 << 22), Type::I32, [control]);
        self.define(Code::Ubfx.on_field(4, 22, 2), to, [raised]);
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
