//! What every sweep over the working order asks of a block, gathered in one small record.

use std::hint::select_unpredictable;

use cranelift_entity::{EntityRef, packed_option::PackedOption};
use regatta_graph::Block;

use crate::{Problem, Range};

/// A block's place in the order and in the flow graph. A *join* is a block that starts afresh: the entry, or one with
/// parameters or several predecessors. Any other *follows* its predecessor, and carries on from that one's end.
#[derive(Clone, Copy)]
pub(crate) struct Outline {
    pub range: Range,
    pub frequency: f32,
    /// Its predecessor, unless it is a join.
    pub follows: PackedOption<Block>,
    /// The join that it jumps to.
    pub joins: PackedOption<Block>,
    /// The last block that follows it, or itself.
    pub last_follower: Block,
    /// The last of itself, its followers, and the joins that either jump to.
    pub last_reader: Block,
    /// Whether it is only a jump to a join, which costs nothing unless a move is put there.
    pub is_bare: bool,
}

impl Outline {
    /// Whether it only carries an edge from one block to a join, and so ends just as its predecessor does.
    #[inline]
    pub fn is_edge(&self) -> bool {
        self.is_bare & self.follows.is_some()
    }
}

/// Replaces `outlines` with those of the problem's blocks, and `joins` with the blocks that are joins.
pub(super) fn compute(problem: &Problem, outlines: &mut Vec<Outline>, joins: &mut Vec<Block>) {
    let Problem { func, flow, .. } = *problem;
    let mut join_count = 0;
    joins.resize(func.blocks.len(), Block::ENTRY);
    outlines.clear();
    outlines.extend(func.blocks.iter().map(|(block, data)| {
        let sources = flow.cfg.predecessors(block);
        let is_join = (sources.len() != 1) | !data.params.is_empty();
        joins[join_count] = block;
        join_count += usize::from(is_join);
        Outline {
            range: Range::of_insts(data.insts),
            frequency: data.frequency,
            follows: select_unpredictable(is_join, None.into(), sources.first().copied().into()),
            joins: None.into(),
            last_follower: block,
            last_reader: block,
            is_bare: false,
        }
    }));
    joins.truncate(join_count);
    for (block, data) in &func.blocks {
        let to = func.edges.get(data.edges.start as usize).map_or(block, |edge| edge.to);
        let jumps_to_join = (data.edges.len == 1) & outlines.get(to.index()).is_some_and(|to| to.follows.is_none());
        let reader = select_unpredictable(jumps_to_join, to.max(block), block);
        let own = &mut outlines[block.index()];
        own.joins = select_unpredictable(jumps_to_join, to.into(), None.into());
        (own.last_reader, own.is_bare) = (reader, jumps_to_join & (data.insts.len == 1));
        let above = own.follows.expand().unwrap_or(block);
        let above = &mut outlines[above.index()];
        (above.last_follower, above.last_reader) = (block, above.last_reader.max(reader));
    }
}
