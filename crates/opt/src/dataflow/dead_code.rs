//! Dead code removal by marking (Cytron, Ferrante, Rosen, Wegman and Zadeck).
//!
//! Only what a necessary instruction depends on is live: its operands, and the branches that its block is control
//! dependent on. So dead cycles of values go, and so do branches and whole loops that decide nothing. Not stopping is an
//! effect, so a loop is kept unless it plainly counts to an end.

use std::cmp::Ordering;

use regatta_analysis::induction;
use regatta_graph::{BitSet, Controllers, EdgeClass, Flow, Loop, PostDominators};
use regatta_ir::{Block, Edge, EntityRef, Facts, Function, Op, Value};

use crate::edit::{self, Cursor};
use crate::{Changed, FunctionPass, InEdges, Unit};

/// The `dead-code` pass.
#[derive(Default)]
pub struct DeadCode {
    live: BitSet,
    live_blocks: BitSet,
    pending: Vec<Value>,
    post: PostDominators,
    controllers: Controllers,
    in_edges: InEdges,
    /// Each parameter's place in its block's list.
    places: Vec<u32>,
}

impl FunctionPass for DeadCode {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        self.prepare(func, flow);
        self.mark_necessary(func, flow);
        while let Some(value) = self.pending.pop() {
            self.mark_dependences(func, value);
        }
        self.sweep(func, flow)
    }
}

impl DeadCode {
    fn prepare(&mut self, func: &Function, flow: &Flow) {
        let blocks = flow.cfg.reverse_postorder();
        self.live.reset(func.value_count());
        self.live_blocks.reset(flow.cfg.block_count());
        self.post.compute(&flow.cfg);
        self.controllers.compute(&self.post);
        self.places.resize(func.value_count(), 0);
        for &block in blocks {
            func.params(block).iter().zip(0..).for_each(|(param, place)| self.places[param.index()] = place);
        }
        self.in_edges.compute(func, flow);
    }

    fn mark_necessary(&mut self, func: &Function, flow: &Flow) {
        for &block in flow.cfg.reverse_postorder() {
            for value in func.instructions(block) {
                if !matches!(func[value].op, Op::Jump | Op::Branch | Op::Switch(_)) && edit::is_necessary(func, value) {
                    self.mark(value);
                }
            }
        }
        for each in flow.loops.all().filter(|&each| !is_finite(func, flow, each)) {
            latches(flow, each).for_each(|latch| self.mark(edit::terminator(func, latch)));
        }
        for index in 0..self.post.exits().len() {
            self.mark(edit::terminator(func, self.post.exits()[index]));
        }
    }

    fn mark_dependences(&mut self, func: &Function, value: Value) {
        let Some(block) = func[value].block() else { return };
        let mut mark = |value: Value| self.pending.extend(self.live.insert(value.index()).then_some(value));
        func.args(value).iter().for_each(|&arg| mark(arg));
        // A parameter depends on what each edge passes, and on which edge is taken.
        if matches!(func[value].op, Op::Param) {
            self.in_edges.args(func, block, self.places[value.index()] as usize).for_each(&mut mark);
            self.in_edges.of(block).for_each(|(from, _)| mark(edit::terminator(func, from)));
        }
        if self.live_blocks.insert(block.index()) {
            self.controllers.take(&self.post, block, |branch| mark(edit::terminator(func, branch)));
        }
    }

    #[inline]
    fn mark(&mut self, value: Value) {
        self.pending.extend(self.live.insert(value.index()).then_some(value));
    }

    /// Nothing live lies between a dead branch and its post-dominator, which therefore has no live parameter either.
    fn sweep(&mut self, func: &mut Function, flow: &Flow) -> Changed {
        let is_live = |value: Value| self.live.contains(value.index());
        let mut changed = Changed::Code.when(edit::retain_params(func, &flow.cfg, |_, param| is_live(param)));
        for &block in flow.cfg.reverse_postorder() {
            let mut cursor = Cursor::new(func, block);
            while let Some(value) = cursor.next(func) {
                match func[value].op {
                    _ if is_live(value) => {}
                    Op::Jump => {}
                    Op::Branch | Op::Switch(_) => {
                        let next = self.post.immediate(block).expect("a choice between exits is live");
                        edit::end_with(func, block, Op::Jump, &[], &[Edge::new(next, 1.0)]);
                        changed = Changed::Graph;
                    }
                    _ => {
                        func.remove(value);
                        changed |= Changed::Code;
                    }
                }
            }
        }
        changed
    }
}

/// The sources of a loop's back edges.
fn latches(flow: &Flow, of: Loop) -> impl Iterator<Item = Block> {
    let header = flow.loops.header(of);
    flow.cfg
        .predecessors(header)
        .iter()
        .copied()
        .filter(move |&from| flow.cfg.edge_class(from, header) == EdgeClass::Back)
}

/// Whether the loop has one back edge, and a test of a counter at its top or bottom that must some day leave it.
fn is_finite(func: &Function, flow: &Flow, of: Loop) -> bool {
    let mut latches = latches(flow, of);
    let (Some(latch), None, true) = (latches.next(), latches.next(), flow.loops.is_reducible(of)) else { return false };
    [flow.loops.header(of), latch].into_iter().any(|block| counts_to_exit(func, flow, of, latch, block) == Some(true))
}

fn counts_to_exit(func: &Function, flow: &Flow, of: Loop, latch: Block, block: Block) -> Option<bool> {
    let (header, is_inside) = (flow.loops.header(of), |block| flow.loops.contains(of, block));
    let branch = func.last(block).filter(|&last| func[last].op == Op::Branch)?;
    let exit = func.edges(block).iter().position(|edge| !is_inside(edge.to))?;
    let test = func.arg(branch, 0);
    let Op::ICmp(cond) = func[test].op else { return None };
    let leaves_when_equal = cond.admits(Ordering::Equal) == (exit == 0);

    let passed = func.list(func.edges(latch).iter().find(|edge| edge.to == header)?.args);
    let mut counters = func.params(header).iter().zip(passed).filter_map(|(&param, &next)| {
        let step = func.constant(induction::step(func, param, next)?)?;
        let side = func.args(test).iter().position(|&tested| tested == param || tested == next)?;
        Some((step, func[next].facts, func.arg(test, 1 - side)))
    });
    Some(counters.any(|(step, facts, limit)| {
        // A counter that may not wrap would become poison. An odd step meets every value, and so a fixed limit.
        let never_wraps = facts.intersects(Facts::NO_SIGNED_WRAP | Facts::NO_UNSIGNED_WRAP | Facts::IN_BOUNDS);
        step != 0 && never_wraps || step % 2 != 0 && leaves_when_equal && !func[limit].block().is_some_and(is_inside)
    }))
}
