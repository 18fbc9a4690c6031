//! The flow graph of the final code, in the order of memory.

use regatta::ir::{Block, EntityRef};
use regatta::machine::{Control, Function, Opcode};
use regatta_graph::{Flow, Frequencies};
use serde::Serialize;

use crate::identity::{Id, MachineNames};

/// Every copy of an indirect jump has an edge to every label, which is quadratic. So many of each are kept.
const MOST_INDIRECT_EDGES: usize = 64;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Placed {
    id: Option<Id>,
    number: usize,
    frequency: f32,
    /// Its instructions, without a jump to the next block.
    size: usize,
    is_cold: bool,
    /// Whether it can run on into the next block, which makes the two one chain.
    falls_through: bool,
    /// Each target's number, and its probability.
    edges: Vec<(usize, f32)>,
}

pub(crate) fn blocks(func: &Function, names: &MachineNames) -> Vec<Placed> {
    // The blocks' own frequencies are from before their tails were merged and duplicated.
    let (mut flow, mut frequencies) = (Flow::default(), Frequencies::default());
    let edges = |block: Block| func.edges(block).iter().map(|edge| (edge.to, edge.probability));
    flow.compute(func);
    frequencies.compute(func.blocks.len(), &flow.loops, edges);

    let describe = |(position, placed): (usize, &regatta::machine::Placed)| {
        let (block, falls_through) = (placed.block, func.falls_through(position));
        let is_free =
            |opcode| matches!(opcode, Opcode::RECEIVE | Opcode::UNDEF) || opcode == Opcode::JUMP && falls_through;
        let most = if func.terminator(block).control == Control::Indirect { MOST_INDIRECT_EDGES } else { usize::MAX };
        Placed {
            id: names.block(block),
            number: block.index(),
            frequency: frequencies.of(block),
            size: func.insts(block).iter().filter(|inst| !is_free(inst.opcode)).count(),
            is_cold: placed.is_cold,
            falls_through,
            edges: edges(block).take(most).map(|(to, probability)| (to.index(), probability)).collect(),
        }
    };
    func.placement.iter().enumerate().map(describe).collect()
}
