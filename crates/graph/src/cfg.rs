//! A snapshot of a function's edges, with one depth-first search over them.

use cranelift_entity::EntityRef;

use crate::{Block, FlowGraph, Span, refill};

const UNREACHED: u32 = u32::MAX;

/// Successors, predecessors and the depth-first orders. Unreachable blocks are nobody's predecessors and are in
/// no order.
#[derive(Default)]
pub struct Cfg {
    nodes: Vec<Node>,
    /// The pools of the nodes' lists.
    successors: Vec<Block>,
    predecessors: Vec<Block>,
    preorder: Vec<Block>,
    reverse_postorder: Vec<Block>,
    /// The preorder number of each back edge's target.
    back_targets: Vec<u32>,
    /// While renumbering, the old nodes and their new numbers.
    old_nodes: Vec<Node>,
    numbers: Vec<Block>,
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
struct Node {
    successors: Span,
    predecessors: Span,
    preorder: u32,
    /// One past the preorder number of the last descendant; zero until the search leaves the block.
    subtree_end: u32,
    parent: Block,
    /// How many successors the search has still to try.
    untried: u32,
}

impl Cfg {
    /// Takes a snapshot of `graph`.
    pub fn compute(&mut self, graph: &impl FlowGraph) {
        self.nodes.clear();
        self.successors.clear();
        self.nodes.extend((0..graph.block_count()).map(|index| {
            let successors = Span::append(&mut self.successors, graph.successors(Block::new(index)));
            let (predecessors, untried) = (Span::default(), successors.len);
            Node { successors, predecessors, preorder: UNREACHED, subtree_end: 0, parent: Block::ENTRY, untried }
        }));
        self.search();
        self.list_predecessors();
    }

    /// Successors are tried last to first, which puts them first to last in reverse postorder. The tree's links serve as
    /// the stack. Each block's predecessors are counted on the way.
    fn search(&mut self) {
        refill(&mut self.preorder, self.nodes.len(), Block::ENTRY);
        refill(&mut self.reverse_postorder, self.nodes.len(), Block::ENTRY);
        self.back_targets.clear();
        let (nodes, successors) = (&mut self.nodes[..], &self.successors[..]);
        let (preorder, postorder) = (&mut self.preorder[..], &mut self.reverse_postorder[..]);
        let (mut block, mut entered, mut finished) = (Block::ENTRY, 1, 0);
        nodes[block.index()].preorder = 0;
        while finished < entered {
            let node = &mut nodes[block.index()];
            if node.untried == 0 {
                (node.subtree_end, postorder[finished]) = (entered as u32, block);
                (block, finished) = (node.parent, finished + 1);
                continue;
            }
            node.untried -= 1;
            let next = successors[(node.successors.start + node.untried) as usize];
            let target = &mut nodes[next.index()];
            target.predecessors.len += 1;
            if target.preorder == UNREACHED {
                (target.preorder, target.parent, preorder[entered]) = (entered as u32, block, next);
                (block, entered) = (next, entered + 1);
            } else if target.subtree_end == 0 {
                self.back_targets.push(target.preorder);
            }
        }
        self.preorder.truncate(entered);
        self.reverse_postorder.truncate(entered);
        self.reverse_postorder.reverse();
        self.back_targets.sort_unstable();
        self.back_targets.dedup();
    }

    /// Each list starts out at its end, and is filled backwards.
    fn list_predecessors(&mut self) {
        let (nodes, mut total) = (&mut self.nodes[..], 0);
        for Node { predecessors, .. } in nodes.iter_mut() {
            total += predecessors.len;
            predecessors.start = total;
        }
        self.predecessors.resize(total as usize, Block::ENTRY);
        let (successors, predecessors) = (&self.successors[..], &mut self.predecessors[..]);
        for &block in self.reverse_postorder.iter().rev() {
            for to in &successors[nodes[block.index()].successors.range()] {
                let start = &mut nodes[to.index()].predecessors.start;
                *start -= 1;
                predecessors[*start as usize] = block;
            }
        }
    }

    /// Gives each reachable block its place in `order` as its number, and forgets the others.
    pub(crate) fn renumber(&mut self, order: &[Block]) {
        refill(&mut self.numbers, self.nodes.len(), Block::ENTRY);
        let numbers = &mut self.numbers[..];
        order.iter().enumerate().for_each(|(number, block)| numbers[block.index()] = Block::new(number));
        for list in [&mut self.successors, &mut self.predecessors, &mut self.preorder, &mut self.reverse_postorder] {
            list.iter_mut().for_each(|block| *block = numbers[block.index()]);
        }
        std::mem::swap(&mut self.nodes, &mut self.old_nodes);
        let old_nodes = &self.old_nodes[..];
        let moved = order.iter().map(|block| old_nodes[block.index()]);
        self.nodes.clear();
        self.nodes.extend(moved.map(|node| Node { parent: numbers[node.parent.index()], ..node }));
    }

    /// The number of blocks, reachable or not.
    #[inline]
    pub fn block_count(&self) -> usize {
        self.nodes.len()
    }

    /// The targets of `block`'s edges.
    #[inline]
    pub fn successors(&self, block: Block) -> &[Block] {
        &self.successors[self.nodes[block.index()].successors]
    }

    /// The sources of the edges into `block`, once an edge, in reverse postorder.
    #[inline]
    pub fn predecessors(&self, block: Block) -> &[Block] {
        &self.predecessors[self.nodes[block.index()].predecessors]
    }

    /// Whether a path leads from the entry to `block`.
    #[inline]
    pub fn is_reachable(&self, block: Block) -> bool {
        self.nodes[block.index()].preorder != UNREACHED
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
        let above = &self.nodes[ancestor.index()];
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

    /// The blocks that back edges lead to, in preorder.
    pub(crate) fn back_targets(&self) -> impl DoubleEndedIterator<Item = Block> {
        self.back_targets.iter().map(|&number| self.preorder[number as usize])
    }

    #[inline]
    pub(crate) fn preorder_number(&self, block: Block) -> u32 {
        self.nodes[block.index()].preorder
    }

    #[inline]
    pub(crate) fn tree_parent(&self, block: Block) -> Block {
        self.nodes[block.index()].parent
    }
}
