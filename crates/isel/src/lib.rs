//! The target-independent half of instruction selection.
//!
//! [`Selector::shape`] first gives the SSA IR its final flow graph, so that selection maps blocks one to one.
//! [`select_blocks`] then walks the function backwards and asks the target's [`Patterns`] to tile each instruction
//! that has an effect or whose register some later instruction has asked for. A tile may reach through any pure
//! operand, in whichever block; an instruction that every user has absorbed is never asked for, and so vanishes.

#![warn(missing_docs)]

mod address;
mod assembly;
mod blocks;
mod calls;
mod idioms;
mod memory;
mod operands;
mod patterns;
mod selection;
mod shape;
mod slots;
mod usage;
mod variadic;
pub mod vector;

pub use address::{Place, Scaled, Scales, Sum};
pub use assembly::{AsmOperand, asm_alignment, asm_operands, asm_statements, pass_operands_through};
pub use blocks::select_blocks;
pub use calls::{Assigner, CallOperands, Operands, Passed, pass_arguments, return_operands};
pub use idioms::BareCondition;
pub use memory::{pieces, select_bulk_memory};
pub use operands::{
    address_effects, commuting, def, fencing, order_effects, preferring, read, read_effects, repeatable, size_of, tied,
    updating, word_size, writing,
};
pub use patterns::Patterns;
pub use selection::Selection;

use regatta_graph::{Flow, Frequencies};
use regatta_ir::{self as ir, CallFlags, EntityRef, Module, Result};
use regatta_machine as machine;

/// A target that can select instructions.
pub trait Select: machine::Target {
    /// A register that is no argument's, but that a variadic callee may expect something in.
    fn hidden_argument(&self) -> machine::Reg;

    /// Wraps `selection` in the target's [`Patterns`] and runs [`select_blocks`].
    fn select(&self, selection: Selection<'_>) -> Result<()>;
}

/// The reusable buffers of shaping and selection.
#[derive(Default)]
pub struct Selector {
    slots: slots::SlotColouring,
    shaper: shape::Shaper,
    frequencies: Frequencies,
    usage: usage::Usage,
    /// Whether the function last shaped calls `setjmp` or its like.
    returns_twice: bool,
}

impl Selector {
    /// Shares stack slots, lowers switches, and splits compound conditions and critical edges. It exposes the tail calls
    /// that are demanded and, with `tail_calls`, those that are possible.
    ///
    /// `func` is legal IR with edge probabilities. `flow` describes it, and still does afterwards, but for its dominators.
    pub fn shape(
        &mut self,
        target: &dyn Select,
        module: &Module,
        func: &mut ir::Function,
        flow: &mut Flow,
        tail_calls: bool,
    ) {
        // After a second return the frame must be as it was, so none of it is shared or given up early.
        self.returns_twice = func.calls.values().any(|call| call.flags.contains(CallFlags::RETURNS_TWICE));
        if !self.returns_twice {
            self.slots.run(func, flow);
        }
        self.shaper.run(module, func, flow, target.isa(), tail_calls && !self.returns_twice);
    }

    /// Selects a shaped function into `out`.
    pub fn select(
        &mut self,
        target: &dyn Select,
        module: &Module,
        func: &ir::Function,
        flow: &Flow,
        out: &mut machine::Function,
    ) -> Result<()> {
        self.frequencies.compute(flow.cfg.block_count(), &flow.loops, |block| func.weighted_successors(block));
        self.usage.compute(func, &flow.loops);
        blocks::begin_function(func, flow, &self.frequencies, &self.shaper, &mut self.usage, out)?;
        out.returns_twice = self.returns_twice;
        target.select(Selection::new(module, func, flow, target, &mut self.usage, out))
    }

    /// The virtual register that a value of the last function was given, if it needed one.
    pub fn vreg_of(&self, value: ir::Value) -> Option<machine::VReg> {
        self.usage.values[value.index()].vreg
    }

    /// The machine block that a block of the last function became, or the entry if it was unreachable.
    pub fn machine_block(&self, block: ir::Block) -> ir::Block {
        self.usage.machine_blocks[block.index()]
    }
}
