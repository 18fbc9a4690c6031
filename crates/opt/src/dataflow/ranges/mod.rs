//! Removes the checks and extensions that interval analysis shows to be needless.
//!
//! The analysis is sparse: each value has one range, which branches restrict for as long as a walk of the dominator tree
//! is below their edges. One walk is exact without loops. With them, what back edges pass is widened until a walk changes
//! nothing; the last walk starts from what they really passed, which is a step of narrowing, and rewrites as it goes.

mod rewrite;
mod scopes;

use regatta_analysis::ranges;
use regatta_graph::lattice::{Bounded, Interval, Lattice};
use regatta_graph::{BitSet, Flow, refill};
use regatta_ir::{Block, EntityRef, Function, Value};

use self::scopes::Scopes;
use crate::edit::{self, Cursor};
use crate::{Changed, FunctionPass, Unit};

/// If so many walks have not reached a fixed point, nothing is assumed of what back edges pass.
const MAX_WALKS: usize = 6;

/// The `ranges` pass.
#[derive(Default)]
pub struct Ranges {
    /// A preorder of the dominator tree in which only back edges lead backwards.
    order: Vec<Block>,
    /// While ordering, the next free place in each block's subtree.
    places: Vec<u32>,
    scopes: Scopes,
    reached: BitSet,
    /// For a block with one edge to it, the value that was tested and the range that leads here.
    entrances: Vec<Option<(Value, Interval)>>,
    /// For each parameter, all that edges have passed so far, widened.
    assumed: Vec<Interval>,
    /// What back edges passed in the latest walk.
    returned: Vec<Interval>,
    guards: Vec<Interval>,
    is_stable: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Walk {
    Widening,
    Rewriting,
}

impl FunctionPass for Ranges {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        self.prepare(func, flow);
        if flow.loops.all().len() > 0 {
            let has_converged = (0..MAX_WALKS).any(|_| {
                self.is_stable = true;
                self.walk(func, flow, Walk::Widening);
                self.is_stable
            });
            std::mem::swap(&mut self.assumed, &mut self.returned);
            if !has_converged {
                self.give_up_on_loops(func, flow);
            }
        }
        self.walk(func, flow, Walk::Rewriting)
    }
}

impl Ranges {
    fn prepare(&mut self, func: &Function, flow: &Flow) {
        let (blocks, count) = (flow.cfg.reverse_postorder(), flow.cfg.block_count());
        refill(&mut self.order, blocks.len(), Block::ENTRY);
        refill(&mut self.places, count, 1);
        for &block in &blocks[1..] {
            let parent = flow.dominators.immediate(block).expect("only the entry has no dominator");
            let place = self.places[parent.index()];
            self.places[parent.index()] += flow.dominators.subtree(block).len() as u32;
            (self.order[place as usize], self.places[block.index()]) = (block, place + 1);
        }
        self.scopes.reset(func);
        self.reached.reset(count);
        self.reached.insert(Block::ENTRY.index());
        refill(&mut self.entrances, count, None);
        refill(&mut self.assumed, func.value_count(), Interval::BOTTOM);
        refill(&mut self.returned, func.value_count(), Interval::BOTTOM);
    }

    fn give_up_on_loops(&mut self, func: &Function, flow: &Flow) {
        for header in flow.loops.all().map(|each| flow.loops.header(each)) {
            func.params(header).iter().for_each(|param| self.assumed[param.index()] = Interval::TOP);
        }
        // A block that only a back edge reaches may have been missed, and so may all that it leads to.
        for block in flow.cfg.preorder() {
            self.reached.insert(block.index());
        }
    }

    fn walk(&mut self, func: &mut Function, flow: &Flow, walk: Walk) -> Changed {
        let mut changed = Changed::Nothing;
        for param in self.order.iter().flat_map(|&block| func.params(block)) {
            self.returned[param.index()] = Interval::BOTTOM;
        }
        for place in 0..self.order.len() {
            let block = self.order[place];
            if !self.reached.contains(block.index()) {
                continue;
            }
            self.enter(func, flow, block, place);
            let mut cursor = Cursor::new(func, block);
            while let Some(value) = cursor.next(func) {
                let range = self.scopes.evaluate(func, value);
                if walk == Walk::Rewriting {
                    changed |= Changed::Code.when(rewrite::improve(func, &self.scopes, value, range));
                }
            }
            if let Some(only) = self.leave(func, flow, block).filter(|_| walk == Walk::Rewriting) {
                edit::fold_to_jump(func, block, only);
                changed = Changed::Graph;
            }
        }
        self.scopes.close_before(usize::MAX);
        changed
    }

    fn enter(&mut self, func: &Function, flow: &Flow, block: Block, place: usize) {
        self.scopes.close_before(place);
        if let Some((tested, guard)) = self.entrances[block.index()] {
            self.scopes.open(place + flow.dominators.subtree(block).len());
            self.scopes.assume(func, tested, guard);
        }
        for &param in func.params(block) {
            self.scopes.define(func, param, self.assumed[param.index()]);
        }
    }

    /// Takes each edge that can be taken. If that is just one of several, returns its index.
    fn leave(&mut self, func: &Function, flow: &Flow, block: Block) -> Option<usize> {
        ranges::guards(func, block, &mut self.guards);
        let (mut taken, mut latest) = (0, 0);
        for (index, edge) in func.edges(block).iter().enumerate() {
            let test = self.guards.get(index).map(|&guard| (func.arg(edit::terminator(func, block), 0), guard));
            if test.is_some_and(|(tested, guard)| self.scopes.range(func, tested).intersection(guard).is_empty()) {
                continue;
            }
            (taken, latest) = (taken + 1, index);
            let is_back = flow.cfg.descends_from(block, edge.to);
            self.is_stable &= !(self.reached.insert(edge.to.index()) && is_back);
            self.entrances[edge.to.index()] = test.filter(|_| flow.cfg.predecessors(edge.to).len() == 1);
            if !edge.args.is_empty() {
                self.scopes.open(0);
                test.into_iter().for_each(|(tested, guard)| self.scopes.assume(func, tested, guard));
                self.pass(func, func.list(edge.args), func.params(edge.to), is_back);
                self.scopes.close_before(0);
            }
        }
        (taken == 1 && self.guards.len() > 1).then_some(latest)
    }

    fn pass(&mut self, func: &Function, args: &[Value], params: &[Value], is_back: bool) {
        for (&arg, param) in args.iter().zip(params) {
            let (range, assumed) = (self.scopes.range(func, arg), &mut self.assumed[param.index()]);
            if is_back {
                self.is_stable &= !assumed.widen(&range);
                self.returned[param.index()].join(&range);
            } else {
                assumed.join(&range);
            }
        }
    }
}
