//! A function in machine IR.
//!
//! Until the last tidying, just before placement, these hold:
//! - Blocks are numbered in the working order, and all are reachable. Dominators come first, each loop is contiguous,
//!   and the instructions of one block follow those of the block before.
//! - Every block ends with its one terminator.
//! - There are no critical edges: a block with several edges leads only to blocks with one predecessor and no
//!   parameters. So does any terminator but [`Opcode::JUMP`](crate::Opcode::JUMP), the only one with arguments.
//! - A terminator that defines values, which is an invoke, defines them in fixed registers and only on its first edge.

use std::ops::Range;

use cranelift_entity::PrimaryMap;
use regatta_graph::{Block, FlowGraph, Span};
use regatta_ir::{Clause, FunctionFlags, Slot, SlotData, Symbol};

use crate::{Class, Control, Frame, Inst, Location, Operand, RegSet, SpillSlot, VReg};

regatta_graph::id! {
    /// An instruction's position in the working order.
    InstId, "i"
}

regatta_graph::id! {
    /// An entry of a function's constant pool.
    ConstantId, "const"
}

regatta_graph::id! {
    /// A jump table.
    TableId, "table"
}

/// One function, from selection to encoding.
#[derive(Clone, Default)]
pub struct Function {
    /// The symbol that it defines.
    pub symbol: Symbol,
    /// Its attributes.
    pub flags: FunctionFlags,
    /// How often a profile saw it called.
    pub entry_count: Option<u64>,
    /// Its blocks. The first is the entry.
    pub blocks: PrimaryMap<Block, BlockData>,
    /// Indexed by [`InstId`].
    pub insts: Vec<Inst>,
    /// The pool of instructions' operands.
    pub operands: Vec<Operand>,
    /// Empty before allocation, and then the place of each operand.
    pub locations: Vec<Location>,
    /// Each value's class and width.
    pub vregs: PrimaryMap<VReg, VRegData>,
    /// The pool of blocks' edges.
    pub edges: Vec<Edge>,
    /// The pool of blocks' parameters and jumps' arguments.
    pub block_values: Vec<VReg>,
    /// The sets that instructions refer to. The first is empty.
    pub clobbers: Vec<Clobbers>,
    /// Registers that the frame needs, which the allocator must leave alone.
    pub reserved: RegSet,
    /// Whether it calls the like of `setjmp`, after which no stack slot may serve two values.
    pub returns_twice: bool,
    /// The fixed pieces of its frame.
    pub slots: PrimaryMap<Slot, SlotData>,
    /// Each spill slot's size, which is a power of two and also its alignment.
    pub spill_slots: PrimaryMap<SpillSlot, u8>,
    /// What its frame needs, and after allocation its layout.
    pub frame: Frame,
    /// The read-only bytes that instructions load.
    pub constants: PrimaryMap<ConstantId, Constant>,
    /// Each a span of `table_entries`.
    pub tables: PrimaryMap<TableId, Span>,
    /// Indices into the edges of the block that jumps through the table.
    pub table_entries: Vec<u32>,
    /// The symbols that name blocks.
    pub labels: Vec<(Symbol, Block)>,
    /// What its landing pads handle.
    pub exceptions: Exceptions,
    /// Empty before placement, and then the blocks that have code, in the order of memory.
    pub placement: Vec<Placed>,
}

/// A block's place in memory.
#[derive(Clone, Copy, Debug)]
pub struct Placed {
    /// The block.
    pub block: Block,
    /// It starts at a multiple of two to this power.
    pub align_log2: u8,
    /// Whether any block but the one before leads to it.
    pub is_jumped_to: bool,
    /// Whether it is in the function's cold part, which comes last and goes to another section.
    pub is_cold: bool,
}

/// One block.
#[derive(Clone, Copy, Debug, Default)]
pub struct BlockData {
    /// A span of [`Function::insts`].
    pub insts: Span,
    /// A span of [`Function::edges`](field@Function::edges).
    pub edges: Span,
    /// A span of [`Function::block_values`].
    pub params: Span,
    /// The arguments of the block's jump. One may be wider or narrower than its parameter, whose width counts.
    pub args: Span,
    /// How often it runs for each entry to the function.
    pub frequency: f32,
    /// Sorting by this gives the order of the source.
    pub source_order: u32,
    /// If it is a landing pad, its span of [`Exceptions::clauses`].
    pub landing_pad: Option<Span>,
    /// Whether the frame is not yet built when it starts, which only shrink-wrapping makes so.
    pub is_frameless: bool,
}

/// A way out of a block.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The block that it leads to.
    pub to: Block,
    /// The chance that control leaves the block this way.
    pub probability: f32,
}

/// The class and width of a virtual register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VRegData {
    /// The kind of register that can hold it.
    pub class: Class,
    /// How many bytes a copy must keep: 4, 8 or 16. No operand that may be a slot reads more.
    pub bytes: u8,
}

/// The registers that an instruction destroys. They may include those of its own definitions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clobbers {
    /// Registers that keep nothing.
    pub whole: RegSet,
    /// Registers that keep only their low eight bytes.
    pub upper: RegSet,
}

impl Clobbers {
    /// The registers in which a value of `bytes` bytes does not survive.
    #[inline]
    pub fn for_width(self, bytes: u8) -> RegSet {
        if bytes > 8 { self.whole | self.upper } else { self.whole }
    }
}

/// Read-only bytes, aligned to their size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Constant {
    /// The low `bytes` bytes, little-endian; the rest are zero.
    pub bits: u128,
    /// 4, 8 or 16.
    pub bytes: u8,
}

/// What the function's exception table is made from.
#[derive(Clone, Debug, Default)]
pub struct Exceptions {
    /// The routine that the unwinder asks about the landing pads.
    pub personality: Option<Symbol>,
    /// The start of the type table, which the code relies on: a type's selector is its index plus one.
    pub types: Vec<Option<Symbol>>,
    /// The pool of landing pads' clauses.
    pub clauses: Vec<Clause>,
}

impl Function {
    /// Empties the function, keeping its buffers.
    pub fn reset(&mut self, symbol: Symbol) {
        (self.symbol, self.flags, self.reserved) = (symbol, FunctionFlags::empty(), RegSet::EMPTY);
        (self.returns_twice, self.entry_count) = (false, None);
        self.blocks.clear();
        self.insts.clear();
        self.operands.clear();
        self.locations.clear();
        self.vregs.clear();
        self.edges.clear();
        self.block_values.clear();
        self.clobbers.clear();
        self.clobbers.push(Clobbers::default());
        self.slots.clear();
        self.spill_slots.clear();
        self.frame.reset();
        self.constants.clear();
        self.tables.clear();
        self.table_entries.clear();
        self.labels.clear();
        self.placement.clear();
        self.exceptions = Exceptions::default();
    }

    /// A block's instructions.
    #[inline]
    pub fn insts(&self, block: Block) -> &[Inst] {
        &self.insts[self.blocks[block].insts]
    }

    /// The edges out of a block.
    #[inline]
    pub fn edges(&self, block: Block) -> &[Edge] {
        &self.edges[self.blocks[block].edges]
    }

    /// A block's last instruction.
    #[inline]
    pub fn terminator(&self, block: Block) -> &Inst {
        &self.insts[self.blocks[block].insts.range().end - 1]
    }

    /// The edges that need no jump if their target comes next in memory.
    #[inline]
    pub fn fall_through_edges(&self, block: Block) -> &[Edge] {
        match self.terminator(block).control {
            Control::Direct | Control::Branch => self.edges(block),
            Control::Invoke => &self.edges(block)[..1],
            Control::Table | Control::Indirect => &[],
        }
    }

    /// The blocks in the order of memory once they are placed, and before that in the working order.
    pub fn listed_blocks(&self) -> impl Iterator<Item = Block> {
        let unplaced = self.blocks.keys().filter(|_| self.placement.is_empty());
        unplaced.chain(self.placement.iter().map(|placed| placed.block))
    }

    /// Whether the block at this position of the placement can run on into the next.
    pub fn falls_through(&self, position: usize) -> bool {
        let Some([this, next]) = self.placement.get(position..position + 2) else { return false };
        this.is_cold == next.is_cold && self.fall_through_edges(this.block).iter().any(|edge| edge.to == next.block)
    }

    /// A block's parameters.
    #[inline]
    pub fn params(&self, block: Block) -> &[VReg] {
        &self.block_values[self.blocks[block].params]
    }

    /// The arguments of a block's jump.
    #[inline]
    pub fn args(&self, block: Block) -> &[VReg] {
        &self.block_values[self.blocks[block].args]
    }

    /// Gives a block the instructions in these ranges of [`Function::insts`], which ends the working order.
    pub fn reassemble(&mut self, block: Block, parts: impl IntoIterator<Item = Range<usize>>) {
        let start = self.insts.len();
        parts.into_iter().for_each(|part| self.insts.extend_from_within(part));
        self.blocks[block].insts = Span::between(start, self.insts.len());
    }

    /// An instruction's operands.
    #[inline]
    pub fn operands(&self, inst: &Inst) -> &[Operand] {
        &self.operands[inst.operands]
    }

    /// Where an instruction's operands are, after allocation.
    #[inline]
    pub fn locations(&self, inst: &Inst) -> &[Location] {
        &self.locations[inst.operands]
    }

    /// What an instruction destroys.
    #[inline]
    pub fn clobbers(&self, inst: &Inst) -> Clobbers {
        self.clobbers[usize::from(inst.clobbers)]
    }
}

impl FlowGraph for Function {
    #[inline]
    fn block_count(&self) -> usize {
        self.blocks.len()
    }

    #[inline]
    fn successors(&self, block: Block) -> impl Iterator<Item = Block> {
        self.edges(block).iter().map(|edge| edge.to)
    }
}
