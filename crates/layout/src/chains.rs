//! Bottom-up chaining, from Pettis and Hansen, "Profile guided code positioning".
//!
//! The hottest edges become fall-throughs by joining chains of blocks end to end. The chains are then laid out from the
//! entry's, each time taking the earliest-formed chain that a placed block branches to. Estimates are too rough to
//! rank all chains, so [`Chains::nearby`] takes them in the working order instead, which keeps most jumps short.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::Function;

use crate::Layout;

const WORST_PRIORITY: u32 = u32::MAX;
/// A block that runs less than this often, beside one that leads to it, is kept out of the way.
const UNLIKELY: f32 = 0.01;

/// The chaining layout.
#[derive(Default)]
pub struct Chains {
    is_nearby: bool,
    links: Vec<Link>,
    edges: Vec<Candidate>,
    /// The chains that placed blocks branch to, by priority and head.
    reached: BinaryHeap<Reverse<(u32, Block)>>,
}

/// An edge that could fall through, packed so that edges compare without a branch: by falling weight, then by ends.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate(u128);

impl Candidate {
    fn new(weight: f32, from: Block, to: Block) -> Candidate {
        Candidate(u128::from(!weight.to_bits()) << 64 | u128::from(from.as_u32()) << 32 | u128::from(to.as_u32()))
    }

    fn ends(self) -> [Block; 2] {
        [self.0 >> 32, self.0].map(|bits| Block::from_u32(bits as u32))
    }
}

#[derive(Clone, Copy)]
struct Link {
    next: Option<Block>,
    is_head: bool,
    /// For either end of a chain, its other end. Once the chains are complete, every block's head.
    other_end: Block,
    /// Kept at the head.
    priority: u32,
    is_reached: bool,
}

impl Layout for Chains {
    fn order(&mut self, func: &Function, blocks: &mut Vec<Block>) {
        let alone =
            |block| Link { next: None, is_head: true, other_end: block, priority: WORST_PRIORITY, is_reached: false };
        self.links.clear();
        self.links.extend(func.blocks.keys().map(alone));
        self.sort_edges(func, blocks);
        self.join_chains();
        self.name_heads(blocks);
        self.lay_out_chains(func, blocks);
    }
}

impl Chains {
    /// The variant that, without a profile, only sends unlikely chains to the end and keeps the others where they were.
    pub fn nearby() -> Chains {
        Chains { is_nearby: true, ..Chains::default() }
    }

    fn sort_edges(&mut self, func: &Function, blocks: &[Block]) {
        self.edges.clear();
        for &block in blocks {
            for edge in func.fall_through_edges(block) {
                self.edges.push(Candidate::new(crate::fall_through_weight(func, block, edge), block, edge.to));
            }
        }
        self.edges.sort_unstable();
    }

    fn join_chains(&mut self) {
        let mut joins = 0;
        for [from, to] in self.edges.iter().map(|edge| edge.ends()) {
            let (tail, head) = (self.links[from.index()], self.links[to.index()]);
            if tail.next.is_some() || !head.is_head || tail.other_end == to {
                continue;
            }
            let (first, last) = (tail.other_end, head.other_end);
            self.links[from.index()].next = Some(to);
            self.links[to.index()].is_head = false;
            self.links[last.index()].other_end = first;
            let joined = &mut self.links[first.index()];
            joined.other_end = last;
            joined.priority = joined.priority.min(head.priority).min(joins);
            joins += 1;
        }
    }

    fn name_heads(&mut self, blocks: &[Block]) {
        for &head in blocks {
            let mut member = Some(head).filter(|head| self.links[head.index()].is_head);
            while let Some(block) = member {
                self.links[block.index()].other_end = head;
                member = self.links[block.index()].next;
            }
        }
    }

    /// Every block is reachable, so this reaches every chain.
    fn lay_out_chains(&mut self, func: &Function, order: &mut Vec<Block>) {
        let keeps_order = self.is_nearby && func.entry_count.is_none();
        order.clear();
        self.reached.push(Reverse((0, Block::ENTRY)));
        while let Some(Reverse((_, head))) = self.reached.pop() {
            self.links[head.index()].is_reached = true;
            let mut member = Some(head);
            while let Some(block) = member {
                order.push(block);
                for edge in func.edges(block) {
                    let head = self.links[edge.to.index()].other_end;
                    let chain = &mut self.links[head.index()];
                    if !std::mem::replace(&mut chain.is_reached, true) {
                        let is_unlikely = func.blocks[edge.to].frequency < UNLIKELY * func.blocks[block].frequency;
                        let priority = if keeps_order { is_unlikely.into() } else { chain.priority };
                        self.reached.push(Reverse((priority, head)));
                    }
                }
                member = self.links[block.index()].next;
            }
        }
    }
}
