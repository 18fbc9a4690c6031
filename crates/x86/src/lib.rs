//! The x86-64 target: baseline SSE2, the System V convention, position-independent code.
//!
//! `code` is the table of instructions, `select` tiles the IR with them, and `encode` turns them into bytes.

#![warn(missing_docs)]

mod code;
mod condition;
mod disassemble;
mod encode;
mod legality;
mod select;
mod timing;

use regatta_machine::{Class, Inst, Isa, Location, Reg, Target, Timing};

use crate::code::Code;
use crate::condition::Fused;
pub use crate::disassemble::disassemble;

const RAX: Reg = Reg::new(Class::Int, 0);
const RCX: Reg = Reg::new(Class::Int, 1);
const RDX: Reg = Reg::new(Class::Int, 2);
const RBX: Reg = Reg::new(Class::Int, 3);
const RSP: Reg = Reg::new(Class::Int, 4);
const RBP: Reg = Reg::new(Class::Int, 5);
const RDI: Reg = Reg::new(Class::Int, 7);
/// Carries no argument and need not be saved, so it is free in prologues and tail calls.
const R11: Reg = Reg::new(Class::Int, 11);

/// The x86-64 target.
pub struct X86 {
    isa: Isa,
}

impl Default for X86 {
    fn default() -> X86 {
        X86 { isa: Isa::new(&regatta_machine_descs::IsaFile::x86_64()).expect("the built-in description is tested") }
    }
}

impl Target for X86 {
    fn isa(&self) -> &Isa {
        &self.isa
    }

    fn timing(&self, inst: &Inst, places: &[Location]) -> Timing {
        timing::of(inst, places)
    }

    fn access_bytes(&self, inst: &Inst) -> u8 {
        timing::access_bytes(inst)
    }

    fn mnemonic(&self, inst: &Inst) -> String {
        let name = Code::of(inst).encoding().name;
        Fused::of(inst).map_or_else(|| name.to_owned(), |fused| format!("{name}+{fused}"))
    }
}
