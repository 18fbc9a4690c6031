//! Dominance frontiers (Cytron, Ferrante, Rosen, Wegman and Zadeck) on demand, since stored whole they can be quadratic.
//!
//! A join is in a block's frontier if one of its edges starts in the block's subtree of the dominator tree, and its own
//! dominator is above the block. With edges sorted by their sources' preorder numbers, the first condition picks a range.
//! A tournament tree over the edges finds those in it that meet the second, each in logarithmic time.

use crate::{Block, Cfg, Dominators, refill};

const TAKEN: u32 = u32::MAX;

/// Hands out the members of blocks' frontiers. Each edge serves once, so an iterated frontier costs only its own edges.
#[derive(Default)]
pub struct Frontiers {
    edges: Vec<JoinEdge>,
    /// A leaf holds its edge's `bound`, and a parent its children's least.
    bounds: Vec<u32>,
    /// The edges that have served.
    taken: Vec<usize>,
    pending: Vec<usize>,
}

#[derive(Clone, Copy)]
struct JoinEdge {
    /// The preorder number of the block that it leaves.
    source: u32,
    join: Block,
    /// It serves the blocks that are numbered above this: above the join's dominator, and above the source of the join's
    /// previous edge, which serves the others. So one question gives a join once, however many edges it has.
    bound: u32,
}

impl Frontiers {
    /// Starts on a graph.
    pub fn compute(&mut self, cfg: &Cfg, dominators: &Dominators) {
        let number = |block| dominators.subtree(block).start;
        self.edges.clear();
        self.taken.clear();
        for &join in cfg.preorder().iter().filter(|&&block| cfg.predecessors(block).len() > 1) {
            let (first, sources) = (self.edges.len(), cfg.predecessors(join).iter().map(|&from| number(from)));
            self.edges.extend(sources.map(|source| JoinEdge { source, join, bound: 0 }));
            self.edges[first..].sort_unstable_by_key(|edge| edge.source);
            let mut previous = dominators.immediate(join).map_or(0, number);
            self.edges[first..].iter_mut().for_each(|edge| edge.bound = std::mem::replace(&mut previous, edge.source));
        }
        self.edges.retain(|edge| edge.bound < edge.source);
        self.edges.sort_unstable_by_key(|edge| edge.source);
        refill(&mut self.bounds, self.edges.len(), TAKEN);
        self.bounds.extend(self.edges.iter().map(|edge| edge.bound));
        (1..self.edges.len()).rev().for_each(|parent| self.replay(parent));
    }

    /// Calls `found` with each block in the frontier of the reachable `block`. It may leave out those that it gave before.
    pub fn take(&mut self, dominators: &Dominators, block: Block, mut found: impl FnMut(Block)) {
        let (subtree, leaves) = (dominators.subtree(block), self.edges.len());
        let leaf_of = |number| leaves + self.edges.partition_point(|edge| edge.source < number);
        let (mut left, mut right) = (leaf_of(subtree.start), leaf_of(subtree.end));
        while left < right {
            self.pending.extend((left % 2 == 1).then_some(left));
            self.pending.extend((right % 2 == 1).then_some(right - 1));
            (left, right) = (left.div_ceil(2), right / 2);
        }
        while let Some(node) = self.pending.pop() {
            if self.bounds[node] >= subtree.start {
                continue;
            }
            let Some(edge) = node.checked_sub(leaves) else {
                self.pending.extend([2 * node, 2 * node + 1]);
                continue;
            };
            found(self.edges[edge].join);
            self.taken.push(edge);
            self.set_leaf(edge, TAKEN);
        }
    }

    /// Forgets what has been handed out, in the time that handing it out took.
    pub fn rewind(&mut self) {
        while let Some(edge) = self.taken.pop() {
            self.set_leaf(edge, self.edges[edge].bound);
        }
    }

    fn set_leaf(&mut self, edge: usize, bound: u32) {
        let leaf = self.edges.len() + edge;
        self.bounds[leaf] = bound;
        (1..=leaf.ilog2()).for_each(|level| self.replay(leaf >> level));
    }

    #[inline]
    fn replay(&mut self, parent: usize) {
        self.bounds[parent] = self.bounds[2 * parent].min(self.bounds[2 * parent + 1]);
    }
}
