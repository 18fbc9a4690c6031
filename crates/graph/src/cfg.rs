//! A snapshot of a function's edges, with one depth-first search over them.

use cranelift_entity::EntityRef;

use crate::{Block, FlowGraph, Lists, refill};

const UNREACHED: u32 = u32::MAX;

/// Successors, predecessors and the depth-first orders. Unreachable blocks are nobody's predecessors and are in
/// no order.
#[derive(Default)]
pub struct Cfg {
    successors: Lists<Block>,
    predecessors: Lists<Block>,
    visits: Vec<Visit>,
    preorder: Vec<Block>,
    reverse_postorder: Vec<Block>,
    /// Blocks being searched, each with the number of its successors still to try.
    stack: Vec<(Block, u32)>,
    edges: Vec<(u32, Block)>,
}

/// How an edge lies in the tree of the depth-first search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EdgeClass {
    /// From a parent to its child.
    Tree,
    /// To a descendant that is not a child.
    Forward,
    /// To an ancestor, or to the block itself. Every cycle has one.
    Back,
    /// To a block whose search had already finished, in another subtree.
    Cross,
}

#[derive(Clone, Copy)]
struct Visit {
    preorder: u32,
    /// One past the preorder number of the last descendant.
    subtree_end: u32,
    parent: Block,
}

impl Cfg {
    /// Takes a snapshot of `graph`.
    pub fn compute(&mut self, graph: &impl FlowGraph) {
        let count = graph.block_count();
        self.successors.copy_edges(graph);
        self.search(count);

        self.edges.clear();
        for &block in &self.reverse_postorder {
            self.edges.extend(self.successors.get(block.index()).iter().map(|to| (to.as_u32(), block)));
        }
        self.predecessors.group(count, &self.edges);
    }

    /// Successors are tried last to first, which puts them first to last in reverse postorder.
    fn search(&mut self, count: usize) {
        refill(&mut self.visits, count, Visit { preorder: UNREACHED, subtree_end: 0, parent: Block::ENTRY });
        self.preorder.clear();
        self.reverse_postorder.clear();
        self.enter(Block::ENTRY, Block::ENTRY);
        while let Some((block, untried)) = self.stack.last_mut() {
            let block = *block;
            if *untried == 0 {
                self.stack.pop();
                self.visits[block.index()].subtree_end = self.preorder.len() as u32;
                self.reverse_postorder.push(block);
                continue;
            }
            *untried -= 1;
            let next = self.successors.get(block.index())[*untried as usize];
            if !self.is_reachable(next) {
                self.enter(next, block);
            }
        }
        self.reverse_postorder.reverse();
    }

    #[inline]
    fn enter(&mut self, block: Block, parent: Block) {
        self.visits[block.index()] = Visit { preorder: self.preorder.len() as u32, subtree_end: 0, parent };
        self.preorder.push(block);
        self.stack.push((block, self.successors(block).len() as u32));
    }

    /// The number of blocks, reachable or not.
    #[inline]
    pub fn block_count(&self) -> usize {
        self.visits.len()
    }

    /// The targets of `block`'s edges.
    #[inline]
    pub fn successors(&self, block: Block) -> &[Block] {
        self.successors.get(block.index())
    }

    /// The sources of the edges into `block`, once an edge, in reverse postorder.
    #[inline]
    pub fn predecessors(&self, block: Block) -> &[Block] {
        self.predecessors.get(block.index())
    }

    /// Whether a path leads from the entry to `block`.
    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.visits[block.index()].preorder != UNREACHED
    }

    /// The reachable blocks in the order that the search entered them.
    #[inline]
    pub fn preorder(&self) -> &[Block] {
        &self.preorder
    }

    /// The reachable blocks, each before its successors except along back edges.
    #[inline]
    pub fn reverse_postorder(&self) -> &[Block] {
        &self.reverse_postorder
    }

    /// Whether `block` is `ancestor` or lies below it in the search tree.
    #[inline]
    pub fn descends_from(&self, block: Block, ancestor: Block) -> bool {
        let above = self.visits[ancestor.index()];
        (above.preorder..above.subtree_end).contains(&self.preorder_number(block))
    }

    /// The class of an edge between reachable blocks. The search tries a block's successors from last to first.
    #[inline]
    pub fn edge_class(&self, from: Block, to: Block) -> EdgeClass {
        if self.descends_from(from, to) {
            EdgeClass::Back
        } else if self.tree_parent(to) == from {
            EdgeClass::Tree
        } else if self.descends_from(to, from) {
            EdgeClass::Forward
        } else {
            EdgeClass::Cross
        }
    }

    #[inline]
    pub(crate) fn preorder_number(&self, block: Block) -> u32 {
        self.visits[block.index()].preorder
    }

    #[inline]
    pub(crate) fn tree_parent(&self, block: Block) -> Block {
        self.visits[block.index()].parent
    }
}
