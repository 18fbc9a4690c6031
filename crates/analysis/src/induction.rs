//! Basic induction variables, in loops with one way in and one back edge.

use regatta_graph::{Flow, Loop};
use regatta_ir::{Block, Edge, Function, Op, Value};

/// How far a block's edges are searched, or a switch into many loops would make the search quadratic.
const MOST_EDGES: usize = 64;

/// An edge, as its block and its index there.
pub type EdgeAt = (Block, usize);

/// A loop's only two edges into its header.
#[derive(Clone, Copy)]
pub struct Cycle {
    /// The loop.
    pub of: Loop,
    /// Its header.
    pub header: Block,
    /// The edge from outside.
    pub entry: EdgeAt,
    /// The back edge.
    pub latch: EdgeAt,
}

/// A parameter of the header to which each iteration adds an invariant, or from which it subtracts one.
#[derive(Clone, Copy)]
pub struct Counter {
    /// Its place among the parameters.
    pub index: usize,
    /// The parameter.
    pub param: Value,
    /// Its value on the first iteration.
    pub start: Value,
    /// The addition or subtraction.
    pub next: Value,
    /// The invariant.
    pub step: Value,
}

impl Cycle {
    /// The loop's two edges, if it is reducible and has no others.
    #[inline]
    pub fn of(func: &Function, flow: &Flow, of: Loop) -> Option<Cycle> {
        let header = flow.loops.header(of);
        let &[entry, latch] = flow.cfg.predecessors(header) else { return None };
        let edge = |from| Some((from, func.edges(from).iter().take(MOST_EDGES).position(|edge| edge.to == header)?));
        let is_simple = flow.loops.is_reducible(of) && !flow.loops.contains(of, entry);
        is_simple.then_some(Cycle { of, header, entry: edge(entry)?, latch: edge(latch)? })
    }

    /// Each parameter of the header, with what the entry and the back edge pass for it.
    #[inline]
    pub fn carried<'f>(&self, func: &'f Function) -> impl Iterator<Item = [Value; 3]> + use<'f> {
        let (starts, nexts) = (func.list(edge(func, self.entry).args), func.list(edge(func, self.latch).args));
        func.params(self.header).iter().zip(starts).zip(nexts).map(|((&param, &start), &next)| [param, start, next])
    }

    /// The parameters that are counters.
    pub fn counters(self, func: &Function, flow: &Flow) -> impl Iterator<Item = Counter> {
        self.carried(func).enumerate().filter_map(move |(index, [param, start, next])| {
            let step = step(func, param, next).filter(|&step| is_invariant(func, flow, self.of, step))?;
            Some(Counter { index, param, start, next, step })
        })
    }
}

/// What the one instruction `next` adds to `param`, or subtracts from it.
#[inline]
pub fn step(func: &Function, param: Value, next: Value) -> Option<Value> {
    match (func[next].op, func.args(next)) {
        (Op::Add | Op::Sub | Op::PtrAdd, &[left, step]) | (Op::Add, &[step, left]) if left == param => Some(step),
        _ => None,
    }
}

/// The edge at a place.
#[inline]
pub fn edge(func: &Function, (block, index): EdgeAt) -> Edge {
    func.edges(block)[index]
}

/// Whether `value` is computed outside the loop.
#[inline]
pub fn is_invariant(func: &Function, flow: &Flow, of: Loop, value: Value) -> bool {
    func[value].block().is_none_or(|home| !flow.loops.contains(of, home))
}
