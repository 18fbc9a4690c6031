//! Basic induction variables, in loops with one way in and one back edge.

use regatta_graph::{Flow, Loop};
use regatta_ir::{Block, Edge, Function, Op, Value};

use super::shape::is_invariant;

/// An edge, as its block and its index there.
pub type EdgeAt = (Block, usize);

/// A loop's only two edges into its header.
#[derive(Clone, Copy)]
pub struct Cycle {
    pub of: Loop,
    pub header: Block,
    pub entry: EdgeAt,
    pub latch: EdgeAt,
}

/// A parameter of the header to which each iteration adds an invariant, or from which it subtracts one.
#[derive(Clone, Copy)]
pub struct Counter {
    /// Its place among the parameters.
    pub index: usize,
    pub param: Value,
    pub start: Value,
    /// The addition or subtraction.
    pub next: Value,
    pub step: Value,
}

impl Cycle {
    pub fn of(func: &Function, flow: &Flow, of: Loop) -> Option<Cycle> {
        let header = flow.loops.header(of);
        let &[entry, latch] = flow.cfg.predecessors(header) else { return None };
        // A switch into many loops would make the search for its edges quadratic.
        let edge = |from| Some((from, func.edges(from).iter().take(2).position(|edge| edge.to == header)?));
        let is_simple = flow.loops.is_reducible(of) && !flow.loops.contains(of, entry);
        is_simple.then_some(Cycle { of, header, entry: edge(entry)?, latch: edge(latch)? })
    }

    pub fn counter(&self, func: &Function, flow: &Flow, index: usize) -> Option<Counter> {
        let passed = |at| func.list(edge(func, at).args)[index];
        let (param, start, next) = (func.params(self.header)[index], passed(self.entry), passed(self.latch));
        let step = match (func[next].op, func.args(next)) {
            (Op::Add | Op::Sub, &[left, step]) | (Op::Add, &[step, left]) if left == param => step,
            _ => return None,
        };
        is_invariant(func, flow, self.of, step).then_some(Counter { index, param, start, next, step })
    }
}

pub fn edge(func: &Function, (block, index): EdgeAt) -> Edge {
    func.edges(block)[index]
}
