//! Tail duplication: a jump to a short block becomes a copy of that block.
//!
//! This gives each handler of a threaded interpreter an indirect jump of its own to be predicted by, and spares hot paths
//! the jump to a shared test.

use regatta_graph::{Block, Span};
use regatta_ir::FunctionFlags;
use regatta_machine::{Control, Function, Opcode};

const MAX_INDIRECT_INSTS: usize = 20;
const MAX_BRANCH_INSTS: usize = 3;
/// Jumps that run less often than this, for each entry to the function, are not worth the bytes.
const LEAST_FREQUENCY: f32 = 1.0;

/// Copies tails into the blocks of `order`, other than those that would fall into them.
pub(crate) fn duplicate(func: &mut Function, order: &[Block]) {
    if func.flags.contains(FunctionFlags::OPTIMISE_FOR_SIZE) {
        return;
    }
    for (position, &block) in order.iter().enumerate() {
        let (Opcode::JUMP, &[edge]) = (func.terminator(block).opcode, func.edges(block)) else { continue };
        let next = order.get(position + 1).copied();
        let length = func.insts(edge.to).len();
        let is_worthwhile = match func.terminator(edge.to).control {
            Control::Indirect => length <= MAX_INDIRECT_INSTS,
            Control::Branch => length <= MAX_BRANCH_INSTS && func.blocks[block].frequency >= LEAST_FREQUENCY,
            _ => false,
        };
        if is_worthwhile && next != Some(edge.to) {
            let (own, tail) = (func.blocks[block].insts, func.blocks[edge.to]);
            func.reassemble(block, [Span { len: own.len - 1, ..own }.range(), tail.insts.range()]);
            func.blocks[block].edges = tail.edges;
        }
    }
}
