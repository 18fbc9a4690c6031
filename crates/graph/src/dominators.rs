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

#[derive(Clone, Copy, Default)]
struct Vertex {
    /// The link of the forest that `least_semidominator` compresses.
    ancestor: u32,
    /// The least semidominator between this vertex and `ancestor`.
    least: u32,
    semidominator: u32,
    dominator: u32,
    /// The size of its subtree, and the next number that is free there.
    size: u32,
    next_number: u32,
}

impl Dominators {
    /// Builds the tree of the reachable blocks.
    pub fn compute(&mut self, cfg: &Cfg) {
        self.vertices.resize(cfg.preorder().len(), Vertex::default());
        self.vertices[0] = Vertex { size: 1, next_number: 1, ..Vertex::default() };
        find_semidominators(cfg, &mut self.vertices, &mut self.path);
        find_nearest_common_ancestors(&mut self.vertices);
        self.number_tree(cfg);
    }

    /// A dominator precedes its children in preorder, so one sweep up sizes the subtrees and one down numbers them.
    fn number_tree(&mut self, cfg: &Cfg) {
        let (preorder, vertices) = (cfg.preorder(), &mut self.vertices[..cfg.preorder().len()]);
        for number in (1..vertices.len()).rev() {
            let Vertex { dominator, size, .. } = vertices[number];
            vertices[dominator as usize].size += size;
        }
        refill(&mut self.nodes, cfg.block_count(), TreeNode { parent: Block::ENTRY, first: u32::MAX, size: 0 });
        let nodes = &mut self.nodes[..];
        (nodes[0].first, nodes[0].size) = (0, vertices[0].size);
        for number in 1..vertices.len() {
            let (dominator, size) = (vertices[number].dominator as usize, vertices[number].size);
            let first = vertices[dominator].next_number;
            vertices[dominator].next_number += size;
            vertices[number].next_number = first + 1;
            nodes[preorder[number].index()] = TreeNode { parent: preorder[dominator], first, size };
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

/// Sets up each vertex but the root, last first, with its parent in the search tree as the first guess at its dominator.
fn find_semidominators(cfg: &Cfg, vertices: &mut [Vertex], path: &mut Vec<u32>) {
    for (number, &block) in cfg.preorder().iter().enumerate().skip(1).rev() {
        let parent = cfg.preorder_number(cfg.tree_parent(block));
        let mut least = parent;
        // Most blocks have no predecessor but their parent.
        if let several @ [_, _, ..] = cfg.predecessors(block) {
            for &from in several {
                least = least.min(least_semidominator(vertices, path, cfg.preorder_number(from), number as u32));
            }
        }
        vertices[number] =
            Vertex { ancestor: parent, least, semidominator: least, dominator: parent, size: 1, next_number: 0 };
    }
}

/// The least semidominator on the tree path to `vertex`, among the vertices numbered above `current`.
#[inline]
fn least_semidominator(vertices: &mut [Vertex], path: &mut Vec<u32>, vertex: u32, current: u32) -> u32 {
    if vertex <= current {
        return vertex;
    }
    let mut top = vertex;
    while vertices[top as usize].ancestor > current {
        path.push(top);
        top = vertices[top as usize].ancestor;
    }
    let Vertex { ancestor, mut least, .. } = vertices[top as usize];
    while let Some(below) = path.pop() {
        let below = &mut vertices[below as usize];
        least = least.min(below.least);
        (below.least, below.ancestor) = (least, ancestor);
    }
    least
}

/// A vertex's dominator is the nearest common ancestor, in the tree so far, of its parent and its semidominator.
fn find_nearest_common_ancestors(vertices: &mut [Vertex]) {
    for number in 1..vertices.len() {
        let Vertex { mut dominator, semidominator, .. } = vertices[number];
        while dominator > semidominator {
            dominator = vertices[dominator as usize].dominator;
        }
        vertices[number].dominator = dominator;
    }
}
