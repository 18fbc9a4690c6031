//! Post-dominators: the dominators of the reversed graph, whose entry is one exit that all returns lead to.
//!
//! A loop that nothing leaves is given an edge to that exit, so that every reachable block is in the tree.

use cranelift_entity::EntityRef;

use crate::{BitSet, Block, Cfg, Dominators, Frontiers, Lists};

/// The post-dominator tree.
#[derive(Default)]
pub struct PostDominators {
    /// The exit is node zero of the reversed graph, so each block's number there is one higher.
    reversed_edges: Lists<Block>,
    reversed: Cfg,
    tree: Dominators,
    exits: Vec<Block>,
    reaches_exit: BitSet,
    pending: Vec<Block>,
}

impl PostDominators {
    /// Builds the tree of the reachable blocks.
    pub fn compute(&mut self, cfg: &Cfg) {
        self.find_exits(cfg);
        self.reversed_edges.clear();
        self.reversed_edges.push(self.exits.iter().copied().map(node));
        for block in (0..cfg.block_count()).map(Block::new) {
            self.reversed_edges.push(cfg.predecessors(block).iter().copied().map(node));
        }
        self.reversed.compute(&self.reversed_edges);
        self.tree.compute(&self.reversed);
    }

    /// The true exits come first. After them, the first block in postorder that reaches none closes an endless loop.
    fn find_exits(&mut self, cfg: &Cfg) {
        self.exits.clear();
        self.reaches_exit.reset(cfg.block_count());
        let postorder = cfg.reverse_postorder().iter().rev();
        for &exit in postorder.clone().filter(|&&block| cfg.successors(block).is_empty()).chain(postorder) {
            if self.reaches_exit.insert(exit.index()) {
                self.exits.push(exit);
                self.pending.push(exit);
            }
            while let Some(block) = self.pending.pop() {
                self.pending
                    .extend(cfg.predecessors(block).iter().filter(|from| self.reaches_exit.insert(from.index())));
            }
        }
    }

    /// The blocks with an edge to the exit: those with no successor, and one of each endless loop.
    pub fn exits(&self) -> &[Block] {
        &self.exits
    }

    /// The closest strict post-dominator; none if that is the exit, or if `block` is unreachable.
    #[inline]
    pub fn immediate(&self, block: Block) -> Option<Block> {
        self.tree.immediate(node(block))?.index().checked_sub(1).map(Block::new)
    }

    /// Whether `block` is reachable and every path from it to the exit passes through `later`, which may be itself.
    #[inline]
    pub fn post_dominates(&self, later: Block, block: Block) -> bool {
        self.tree.dominates(node(later), node(block))
    }
}

/// Hands out the branches that blocks are control dependent on, which are their frontiers in the reversed graph.
#[derive(Default)]
pub struct Controllers(Frontiers);

impl Controllers {
    /// Starts again, with nothing handed out.
    pub fn compute(&mut self, post: &PostDominators) {
        self.0.compute(&post.reversed, &post.tree);
    }

    /// Calls `found` with each block that decides whether `block` runs. It may leave out those that it gave before.
    pub fn take(&mut self, post: &PostDominators, block: Block, mut found: impl FnMut(Block)) {
        self.0.take(&post.tree, node(block), |branch| found(Block::new(branch.index() - 1)));
    }
}

#[inline]
fn node(block: Block) -> Block {
    Block::new(block.index() + 1)
}
