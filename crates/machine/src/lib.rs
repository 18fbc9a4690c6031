//! The machine IR, one for all targets, and the descriptions of machines.
//!
//! A [`Function`] is in SSA form over virtual registers from selection until allocation, which gives every operand a
//! [`Location`] and inserts copies. An [`Inst`] says all that a target-independent stage needs: its operands'
//! constraints, its clobbers, its effects and its address. Only the target knows what the opcode computes.
//!
//! Flags are never live between instructions: a compare and the branch or move that reads it are one instruction.

#![warn(missing_docs)]

mod cpu;
mod frame;
mod function;
mod inst;
mod isa;
mod print;
mod reg;
mod tally;
mod timing;

pub use cpu::{Cpu, CpuError, MAX_RESOURCES, Pattern, Resource, Row, Use};
pub use frame::Frame;
pub use function::{
    BlockData, Clobbers, Constant, ConstantId, Edge, Exceptions, Function, InstId, Placed, TableId, VRegData,
};
pub use inst::{Address, Base, Constraint, Control, Effects, Inst, Opcode, Operand, Origin, Role};
pub use isa::{ClassDescription, Convention, DescriptionError, Isa};
pub use reg::{Class, Location, Reg, RegSet, SpillSlot, VReg};
pub use tally::Tally;
pub use timing::{OpClass, Timing};

/// What every stage may ask of a target. Selection and encoding extend this with traits of their own.
pub trait Target: Sync {
    /// The registers and the calling convention.
    fn isa(&self) -> &Isa;
    /// The name of one of the target's instructions, with its variant spelled out, for dumps.
    fn mnemonic(&self, inst: &Inst) -> String;
    /// The scheduling classes that an instruction is made of. `places` is empty before allocation.
    fn timing(&self, inst: &Inst, places: &[Location]) -> Timing;
    /// The most bytes that an instruction touches at its address.
    fn access_bytes(&self, inst: &Inst) -> u8;
}
