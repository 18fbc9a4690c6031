//! The AArch64 target: ARMv8.0-A with NEON, the AAPCS64 convention, position-independent code.
//!
//! `code` is the table of instructions, `select` tiles the IR with them, and `encode` turns them into words.

mod code;
mod condition;
mod disassemble;
mod encode;
mod immediate;
mod legality;
mod select;

use regatta_machine::{Class, Inst, Isa, Location, OpClass, Reg, Target, Timing};

use crate::code::{Code, Immediate};
use crate::condition::{Consumer, Fused};
pub use crate::disassemble::disassemble;
use crate::immediate::Modifier;

const fn x(number: u8) -> Reg {
    Reg::new(Class::Int, number)
}

/// Carries no argument and need not be saved, so it is free in prologues and tail calls.
const X9: Reg = x(9);
/// The allocator's scratch, which is live only from one copy to the next.
const X16: Reg = x(16);
/// The encoder's scratch, which is live only within one instruction's expansion.
const X17: Reg = x(17);
const FP: Reg = x(29);
const LR: Reg = x(30);
/// The last number names the stack pointer in some fields, and zero in the others.
const SP: Reg = x(31);
const ZR: Reg = x(31);

/// The AArch64 target.
pub struct AArch64 {
    isa: Isa,
}

impl Default for AArch64 {
    fn default() -> AArch64 {
        AArch64 {
            isa: Isa::new(&regatta_machine_descs::IsaFile::aarch64()).expect("the built-in description is tested"),
        }
    }
}

impl Target for AArch64 {
    fn isa(&self) -> &Isa {
        &self.isa
    }

    fn timing(&self, inst: &Inst, places: &[Location]) -> Timing {
        if let Some(common) = Timing::of_common(inst, places) {
            return common;
        }
        let row = Code::of(inst).row();
        let is_modified =
            row.immediate == Immediate::Modified && (Modifier::of(inst), inst.immediate) != Modifier::NONE;
        let class = match row.class {
            _ if is_modified => Some(OpClass::Shift),
            Some(OpClass::Multiply) if inst.size == 8 && !Code::of(inst).widens() => Some(OpClass::Multiply64),
            Some(OpClass::Divide) if inst.size == 8 => Some(OpClass::Divide64),
            class => class,
        };
        let consumer = Fused::of(inst).filter(|_| class != Some(OpClass::Branch)).map(|fused| match fused.consumer {
            Consumer::Branch => OpClass::Branch,
            _ => OpClass::Select,
        });
        Timing { class, consumer, ..Timing::default() }
    }

    fn access_bytes(&self, inst: &Inst) -> u8 {
        inst.size
    }

    fn mnemonic(&self, inst: &Inst) -> String {
        let row = Code::of(inst).row();
        let detail = match (row.immediate, Modifier::of(inst)) {
            (Immediate::Extract | Immediate::Insert, _) => format!(":{}", code::field_width(inst.variant)),
            (_, Modifier::LSL) if row.immediate != Immediate::Modified || inst.immediate == 0 => String::new(),
            (_, modifier) => format!(":{modifier}"),
        };
        let fused = Fused::of(inst).map(|fused| format!("+{fused}"));
        format!("{}{detail}{}", row.name, fused.unwrap_or_default())
    }
}
