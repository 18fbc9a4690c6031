//! Flow-graph algorithms, shared by the SSA IR and the machine IR.
//!
//! Each analysis is a struct whose `compute` method reuses its buffers, so a worker that compiles many functions stops
//! allocating after the first few. Nothing here recurses.
//!
//! [`lattice`] and [`dataflow`] are the monotone framework, for any graph and any facts.

#![warn(missing_docs)]

mod bitset;
mod cfg;
mod components;
mod control;
pub mod dataflow;
mod dominators;
mod frequencies;
mod frontiers;
pub mod lattice;
mod lists;
mod loops;
mod partition;
mod post_dominators;

pub use bitset::BitSet;
pub use cfg::{Cfg, EdgeClass};
pub use components::Components;
pub use control::{Condition, ControlDependence, Region};
pub use dominators::Dominators;
pub use frequencies::Frequencies;
pub use frontiers::Frontiers;
pub use lists::{Lists, Span};
pub use loops::{Loop, Loops};
pub use partition::Partition;
pub use post_dominators::{Controllers, PostDominators};

/// Declares a dense `u32` id, and the prefix that it prints with.
#[macro_export]
macro_rules! id {
    ($(#[$doc:meta])* $name:ident, $prefix:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u32);
        cranelift_entity::entity_impl!($name, $prefix);
    };
}

id! {
    /// A basic block of either IR.
    Block, "b"
}

impl Block {
    /// Where every function starts. No edge leads to it.
    pub const ENTRY: Block = Block(0);
}

/// What the algorithms need to know of a function.
pub trait FlowGraph {
    /// The number of blocks, reachable or not.
    fn block_count(&self) -> usize;
    /// The targets of a block's edges, in order; a target may repeat.
    fn successors(&self, block: Block) -> impl Iterator<Item = Block>;
}

/// A graph given as each node's successors.
impl FlowGraph for Lists<Block> {
    #[inline]
    fn block_count(&self) -> usize {
        self.keys()
    }

    #[inline]
    fn successors(&self, block: Block) -> impl Iterator<Item = Block> {
        self.get(block.0 as usize).iter().copied()
    }
}

/// The analyses that nearly every stage wants, computed together.
#[derive(Default)]
pub struct Flow {
    /// Edges in both directions, and the depth-first orders.
    pub cfg: Cfg,
    /// The dominator tree.
    pub dominators: Dominators,
    /// The loop forest, and an order of the blocks that keeps loops contiguous.
    pub loops: Loops,
}

impl Flow {
    /// Analyses `graph`, forgetting the previous one.
    pub fn compute(&mut self, graph: &impl FlowGraph) {
        self.cfg.compute(graph);
        self.dominators.compute(&self.cfg);
        self.loops.compute(&self.cfg);
    }

    /// Comes to the same as [`Flow::compute`], more quickly, if `graph` is the last one with only its reachable blocks,
    /// numbered in [`Loops::order`]. The last one's dominators need not be up to date.
    pub fn renumber(&mut self, graph: &impl FlowGraph) {
        self.cfg.renumber(self.loops.order());
        self.loops.renumber();
        self.dominators.compute(&self.cfg);
        let has_same_edges = |&block: &Block| graph.successors(block).eq(self.cfg.successors(block).iter().copied());
        debug_assert!(graph.block_count() == self.cfg.block_count() && self.loops.order().iter().all(has_same_edges));
    }
}

/// Makes `buffer` hold `len` copies of `value`, keeping its allocation.
#[inline]
pub fn refill<T: Clone>(buffer: &mut Vec<T>, len: usize, value: T) {
    buffer.clear();
    buffer.resize(len, value);
}
