//! The dominator tree, by the Semi-NCA algorithm (Georgiadis, Tarjan and Werneck).
//!
//! The simpler iterative algorithm is quadratic on a long chain of tests that share one exit, which real code has.

use std::ops::Range;

use cranelift_entity::EntityRef;

use crate::{Block, Cfg, refill};

/// Immediate dominators, and dominance queries in constant time.
#[derive(Default)]
pub struct Dominators {
    nodes: Vec<TreeNode>,
    /// Indexed by preorder number, as are all its fields.
    vertices: Vec<Vertex>,
    path: Vec<u32>,
}

#[derive(Clone, Copy)]
struct TreeNode {
    parent: Block,
    /// The subtree takes the numbers `first..first + size`. Unreachable blocks have size zero.
    first: u32,
    size: u32,
}

#[derive(Clone, Copy)]
struct Vertex {
    /// The link of the forest that `least_semidominator` compresses.
    ancestor: u32,
    /// The least semidominator between this vertex and `ancestor`.
    least: u32,
    semidominator: u32,
    dominator: u32,
    next_number: u32,
}

impl Dominators {
    /// Builds the tree of the reachable blocks.
    pub fn compute(&mut self, cfg: &Cfg) {
        self.vertices.clear();
        self.vertices.extend(cfg.preorder().iter().zip(0..).map(|(&block, number)| {
            let parent = cfg.preorder_number(cfg.tree_parent(block));
            Vertex { ancestor: parent, least: number, semidominator: number, dominator: parent, next_number: 0 }
        }));
        self.find_semidominators(cfg);
        self.find_nearest_common_ancestors();
        self.number_tree(cfg);
    }

    fn find_semidominators(&mut self, cfg: &Cfg) {
        for (number, &block) in cfg.preorder().iter().enumerate().skip(1).rev() {
            let mut least = self.vertices[number].dominator;
            for &predecessor in cfg.predecessors(block) {
                least = least.min(self.least_semidominator(cfg.preorder_number(predecessor), number as u32));
            }
            self.vertices[number].semidominator = least;
            self.vertices[number].least = least;
        }
    }

    /// The least semidominator on the tree path to `vertex`, among the vertices numbered above `current`.
    #[inline]
    fn least_semidominator(&mut self, vertex: u32, current: u32) -> u32 {
        if vertex <= current {
            return vertex;
        }
        let mut top = vertex;
        while self.vertices[top as usize].ancestor > current {
            self.path.push(top);
            top = self.vertices[top as usize].ancestor;
        }
        let Vertex { ancestor, mut least, .. } = self.vertices[top as usize];
        while let Some(below) = self.path.pop() {
            let below = &mut self.vertices[below as usize];
            least = least.min(below.least);
            (below.least, below.ancestor) = (least, ancestor);
        }
        least
    }

    fn find_nearest_common_ancestors(&mut self) {
        for number in 1..self.vertices.len() {
            let Vertex { mut dominator, semidominator, .. } = self.vertices[number];
            while dominator > semidominator {
                dominator = self.vertices[dominator as usize].dominator;
            }
            self.vertices[number].dominator = dominator;
        }
    }

    /// A dominator precedes its children in preorder, so one sweep up sizes the subtrees and one down numbers them.
    fn number_tree(&mut self, cfg: &Cfg) {
        let preorder = cfg.preorder();
        refill(&mut self.nodes, cfg.block_count(), TreeNode { parent: Block::ENTRY, first: u32::MAX, size: 0 });
        for (block, vertex) in preorder.iter().zip(&self.vertices).skip(1).rev() {
            let parent = preorder[vertex.dominator as usize];
            let node = &mut self.nodes[block.index()];
            node.parent = parent;
            node.size += 1;
            self.nodes[parent.index()].size += self.nodes[block.index()].size;
        }
        self.nodes[0].first = 0;
        self.nodes[0].size += 1;
        self.vertices[0].next_number = 1;
        for (number, block) in preorder.iter().enumerate().skip(1) {
            let node = &mut self.nodes[block.index()];
            let dominator = self.vertices[number].dominator as usize;
            node.first = self.vertices[dominator].next_number;
            self.vertices[dominator].next_number += node.size;
            self.vertices[number].next_number = node.first + 1;
        }
    }

    /// The closest strict dominator; the entry and unreachable blocks have none.
    #[inline]
    pub fn immediate(&self, block: Block) -> Option<Block> {
        let node = self.nodes[block.index()];
        (block != Block::ENTRY && node.size > 0).then_some(node.parent)
    }

    /// Whether `block` is reachable and every path to it passes through `dominator`, which may be `block` itself.
    #[inline]
    pub fn dominates(&self, dominator: Block, block: Block) -> bool {
        let above = self.nodes[dominator.index()];
        self.nodes[block.index()].first.wrapping_sub(above.first) < above.size
    }

    /// The numbers, in a preorder of the tree, of `block` and then all that it dominates; empty if it is unreachable.
    #[inline]
    pub fn subtree(&self, block: Block) -> Range<u32> {
        let TreeNode { first, size, .. } = self.nodes[block.index()];
        first..first + size
    }
}
