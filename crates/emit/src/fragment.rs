//! One compiled function: what a worker hands back. It refers to the rest of the module only through symbols.

use regatta_graph::Span;
use regatta_ir::{Clause, Symbol};
use regatta_machine::{Constant, ConstantId, Reg, TableId};

use crate::RelocKind;

/// A relocatable function. Offsets count from the start of `code`, and every list is in their order.
#[derive(Clone, Debug, Default)]
pub struct Fragment {
    pub symbol: Symbol,
    pub code: Vec<u8>,
    /// The alignment that the code counts on, which may be more than its symbol asks for.
    pub align_log2: u8,
    pub relocs: Vec<Reloc>,
    /// Indexed by [`ConstantId`]. Equal ones may be merged, here and across functions.
    pub constants: Vec<Constant>,
    /// Indexed by [`TableId`]: each entry's target. In the object an entry is 32 bits, the target less the table.
    pub tables: Vec<Vec<u32>>,
    /// The blocks that have symbols.
    pub labels: Vec<(Symbol, u32)>,
    /// Each change to the way of finding the caller, with the offset from which it holds.
    pub unwind: Vec<(u32, Unwind)>,
    /// Whether an exception can never pass through, so that unwind rows serve only debuggers and profilers.
    pub never_unwinds: bool,
    /// Present if the function has a personality and landing pads.
    pub exceptions: Option<ExceptionTable>,
    /// In a counting build, this function's record for the section `regatta_counts`, which is writable and aligned to 8.
    pub counters: Vec<u8>,
    /// Whether the code belongs with other code that hardly ever runs.
    pub is_cold: bool,
    /// The cold part of a function that is split. It has code, relocations, unwind rows and exceptions of its own, and
    /// shares the rest. In tables, labels and [`RelocTarget::Code`], its offsets go on from the end of `code`.
    pub cold_part: Option<Box<Fragment>>,
}

/// A field of the code that the linker fills in.
#[derive(Clone, Copy, Debug)]
pub struct Reloc {
    pub offset: u32,
    pub kind: RelocKind,
    pub target: RelocTarget,
    /// As in ELF: for a relative field it includes the distance back from the end of the instruction.
    pub addend: i32,
}

/// What a field refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelocTarget {
    Symbol(Symbol),
    Constant(ConstantId),
    Table(TableId),
    /// The start of [`Fragment::counters`].
    Counters,
    /// A place in the function's other part.
    Code(u32),
}

/// A DWARF call frame instruction. The frame address is the stack pointer before the call that entered the function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unwind {
    /// The frame address is this register plus this offset.
    FrameAddress(Reg, u32),
    /// The same register as before, with a new offset.
    FrameOffset(u32),
    /// The caller's value of the register is at this offset from the frame address.
    Saved(Reg, i32),
    /// The register holds the caller's value itself.
    Unsaved(Reg),
    Remember,
    Restore,
}

/// What a function's language-specific data area is made from.
#[derive(Clone, Debug)]
pub struct ExceptionTable {
    pub personality: Symbol,
    /// The start of the type table: a type's selector is its index plus one. Clauses may name further types.
    pub types: Vec<Option<Symbol>>,
    pub clauses: Vec<Clause>,
    /// An exception from anywhere else passes through the function.
    pub sites: Vec<InvokeSite>,
}

/// A call with a landing pad.
#[derive(Clone, Copy, Debug)]
pub struct InvokeSite {
    pub start: u32,
    pub end: u32,
    pub landing_pad: u32,
    /// A span of [`ExceptionTable::clauses`].
    pub clauses: Span,
}
