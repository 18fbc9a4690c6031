//! The dominator tree, by the simple form of Lengauer and Tarjan's algorithm.
//!
//! The iterative algorithm is quadratic on a long chain of tests that share one exit, and Semi-NCA on two long paths
//! with edges between them. Real code has both.

use std::mem::replace;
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
    /// The link of the forest that `least_above` compresses.
    ancestor: u32,
    /// The vertex with the least semidominator from this one up to just below `ancestor`.
    least: u32,
    semidominator: u32,
    /// Until it is final, either the semidominator or a vertex that has the same dominator.
    dominator: u32,
    /// The first vertex that this one semidominates and is not the parent of, and the next in such a list; or zero.
    bucket: u32,
    next_in_bucket: u32,
    /// The size of its subtree, and the next number that is free there.
    size: u32,
    next_number: u32,
}

impl Dominators {
    /// Builds the tree of the reachable blocks.
    pub fn compute(&mut self, cfg: &Cfg) {
        refill(&mut self.vertices, cfg.preorder().len(), Vertex { size: 1, next_number: 1, ..Vertex::default() });
        find_semidominators(cfg, &mut self.vertices, &mut self.path);
        settle_dominators(&mut self.vertices);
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

/// Takes the vertices last first, and links each to its parent in the search tree.
fn find_semidominators(cfg: &Cfg, vertices: &mut [Vertex], path: &mut Vec<u32>) {
    for (index, &block) in cfg.preorder().iter().enumerate().skip(1).rev() {
        let (number, parent) = (index as u32, cfg.preorder_number(cfg.tree_parent(block)));
        let mut waiting = vertices[index].bucket;
        while waiting != 0 {
            let least = least_above(vertices, path, waiting, number);
            if vertices[least as usize].semidominator < number {
                vertices[waiting as usize].dominator = least;
            }
            waiting = vertices[waiting as usize].next_in_bucket;
        }
        let mut semidominator = parent;
        // Most blocks have no predecessor but their parent.
        if let several @ [_, _, ..] = cfg.predecessors(block) {
            for from in several.iter().map(|&from| cfg.preorder_number(from)) {
                semidominator = semidominator.min(match from <= number {
                    true => from,
                    false => {
                        let least = least_above(vertices, path, from, number);
                        vertices[least as usize].semidominator
                    }
                });
            }
            if semidominator != parent {
                vertices[index].next_in_bucket = replace(&mut vertices[semidominator as usize].bucket, number);
            }
        }
        let own = &mut vertices[index];
        (own.ancestor, own.least, own.semidominator, own.dominator) = (parent, number, semidominator, semidominator);
    }
}

/// The vertex with the least semidominator on the tree path to `vertex`, among those numbered above `current`.
#[inline]
fn least_above(vertices: &mut [Vertex], path: &mut Vec<u32>, vertex: u32, current: u32) -> u32 {
    let mut top = vertex;
    while vertices[top as usize].ancestor > current {
        path.push(top);
        top = vertices[top as usize].ancestor;
    }
    let Vertex { ancestor, mut least, .. } = vertices[top as usize];
    while let Some(below) = path.pop() {
        let rival = vertices[below as usize].least;
        if vertices[rival as usize].semidominator < vertices[least as usize].semidominator {
            least = rival;
        }
        (vertices[below as usize].least, vertices[below as usize].ancestor) = (least, ancestor);
    }
    least
}

/// A vertex that was left to share another's dominator comes after that one.
fn settle_dominators(vertices: &mut [Vertex]) {
    for number in 1..vertices.len() {
        let Vertex { dominator, semidominator, .. } = vertices[number];
        if dominator != semidominator {
            vertices[number].dominator = vertices[dominator as usize].dominator;
        }
    }
}
