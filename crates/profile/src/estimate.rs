//! Static branch prediction, with the heuristics of Ball and Larus, "Branch prediction for free".
//!
//! Each edge starts with a weight of one, and each heuristic that speaks against it multiplies that down.

use regatta_graph::{BitSet, Block, Flow, Frequencies, Loop, refill};
use regatta_ir::{CallFlags, EntityRef, Facts, FloatCond, Function, IntCond, Op, Value};

/// An edge that leads only to a panic, an exception or a cold call.
const COLD: f32 = 1.0 / 2000.0;
const LEAVES_LOOP: f32 = 1.0 / 24.0;
/// A loop with a jump to this many handlers is an interpreter's. Nearly every handler has a way out, so without a further
/// factor against those the loop would seem to end before most handlers had run once.
const LEAST_HANDLERS: usize = 32;
const LEAVES_INTERPRETER: f32 = 1.0 / 64.0;
/// Two values are seldom equal, and one is seldom negative.
const UNUSUAL_OUTCOME: f32 = 0.6;

/// The estimator's reusable buffers.
#[derive(Default)]
pub struct Estimator {
    cold: BitSet,
    /// For each loop, the interpreter's loop that it is or lies in. Empty if the function can have none.
    interpreters: Vec<Option<Loop>>,
}

impl Estimator {
    /// Sets the probability of every edge whose terminator has no weights of its own.
    pub fn run(&mut self, func: &mut Function, flow: &Flow) {
        self.cold.reset(flow.cfg.block_count());
        self.find_interpreters(func, flow);
        let has_cold_calls = func.calls.values().any(|call| call.flags.contains(CallFlags::COLD));
        for &block in flow.loops.order().iter().rev() {
            let Some(terminator) = func.last(block) else { continue };
            let edges = func.edges(block);
            let ends_cold = match edges {
                [] => matches!(func[terminator].op, Op::Unreachable),
                _ => edges.iter().all(|edge| self.cold.contains(edge.to.index())),
            };
            if ends_cold || is_landing_pad(func, block) || has_cold_calls && calls_cold(func, block) {
                self.cold.insert(block.index());
            }
            if edges.len() > 1 && !func[terminator].facts.contains(Facts::WEIGHTED) {
                self.weigh_edges(func, flow, block, terminator);
            }
        }
    }

    fn find_interpreters(&mut self, func: &Function, Flow { loops, .. }: &Flow) {
        if func.labels.len().max(func.cases.len()) < LEAST_HANDLERS {
            return self.interpreters.clear();
        }
        refill(&mut self.interpreters, loops.all().len(), None);
        let dispatches = loops.order().iter().filter(|&&block| func.edges(block).len() >= LEAST_HANDLERS);
        for around in dispatches.filter_map(|&block| loops.innermost(block)) {
            self.interpreters[around.index()] = Some(around);
        }
        for each in loops.all().rev() {
            let outer = loops.parent(each).and_then(|parent| self.interpreters[parent.index()]);
            self.interpreters[each.index()] = self.interpreters[each.index()].or(outer);
        }
    }

    fn weigh_edges(&self, func: &mut Function, flow: &Flow, block: Block, terminator: Value) {
        let unusual_edge = match func[terminator].op {
            Op::Branch => usual_outcome(func, func.arg(terminator, 0)).map(usize::from),
            Op::Invoke(_) => Some(1),
            _ => None,
        };
        let around = flow.loops.innermost(block);
        let interpreter = around.and_then(|around| *self.interpreters.get(around.index())?);
        let leaves = |left: Option<Loop>, to| left.is_some_and(|left| !flow.loops.contains(left, to));
        let mut total = 0.0;
        for (index, edge) in func.edges_mut(block).iter_mut().enumerate() {
            edge.probability = if self.cold.contains(edge.to.index()) { COLD } else { 1.0 };
            if leaves(around, edge.to) {
                edge.probability *= LEAVES_LOOP * if leaves(interpreter, edge.to) { LEAVES_INTERPRETER } else { 1.0 };
            } else if unusual_edge == Some(index) {
                edge.probability *= UNUSUAL_OUTCOME;
            }
            total += edge.probability;
        }
        func.edges_mut(block).iter_mut().for_each(|edge| edge.probability /= total);
    }
}

/// How often each block runs for one entry to its function, by the weights that it has and else by the estimator.
#[derive(Default)]
pub struct Estimates {
    estimator: Estimator,
    frequencies: Frequencies,
}

impl Estimates {
    /// Also gives a probability to every edge that has no weight of its own.
    pub fn compute(&mut self, func: &mut Function, flow: &Flow) {
        self.estimator.run(func, flow);
        self.frequencies.compute(flow.cfg.block_count(), &flow.loops, |block| func.weighted_successors(block));
    }

    /// The frequency of a reachable block.
    #[inline]
    pub fn of(&self, block: Block) -> f32 {
        self.frequencies.of(block)
    }
}

fn is_landing_pad(func: &Function, block: Block) -> bool {
    func.personality.is_some() && func.first(block).is_some_and(|first| matches!(func[first].op, Op::LandingPad(_)))
}

fn calls_cold(func: &Function, block: Block) -> bool {
    func.instructions(block).any(|value| match func[value].op {
        Op::Call(site) | Op::Invoke(site) => func.calls[site].flags.contains(CallFlags::COLD),
        _ => false,
    })
}

fn usual_outcome(func: &Function, condition: Value) -> Option<bool> {
    match func[condition].op {
        Op::ICmp(cond) => match (cond, func.constant(func.arg(condition, 1))) {
            (IntCond::Equal, _) | (IntCond::Less, Some(0 | 1)) => Some(false),
            (IntCond::NotEqual, _) | (IntCond::Greater, Some(-1 | 0)) => Some(true),
            _ => None,
        },
        Op::FCmp(cond) if cond == FloatCond::EQUAL || cond == FloatCond::UNORDERED => Some(false),
        Op::FCmp(cond) if !cond == FloatCond::EQUAL || !cond == FloatCond::UNORDERED => Some(true),
        _ => None,
    }
}
