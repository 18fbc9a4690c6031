//! What is known of each value at one point of a walk down the dominator tree, and the log that takes it back.
//!
//! Beside its range, a value remembers the last comparison with another value that it passed. That is what shows an index
//! to be below a length that is itself unknown.

use regatta_analysis::ranges::{self, Knowledge};
use regatta_graph::lattice::{Bounded, Interval};
use regatta_graph::refill;
use regatta_ir::{EntityRef, Function, IntCond, Op, Value};

#[derive(Default)]
pub struct Scopes {
    known: Vec<Known>,
    /// What was known before each restriction.
    log: Vec<(Value, Known)>,
    /// For each open scope, the place in the walk where it ends, and the length of the log at its start.
    open: Vec<(usize, usize)>,
}

#[derive(Clone, Copy)]
struct Known {
    range: Interval,
    relation: Option<(IntCond, Value)>,
}

const UNKNOWN: Known = Known { range: Interval::TOP, relation: None };

impl Scopes {
    pub fn reset(&mut self, func: &Function) {
        refill(&mut self.known, func.value_count(), UNKNOWN);
    }

    /// Starts a scope that lasts until the place `end`.
    pub fn open(&mut self, end: usize) {
        self.open.push((end, self.log.len()));
    }

    /// Ends the scopes that do not include `place`.
    #[inline]
    pub fn close_before(&mut self, place: usize) {
        while let Some((_, start)) = self.open.pop_if(|&mut (end, _)| end <= place) {
            self.log.drain(start..).rev().for_each(|(value, known)| self.known[value.index()] = known);
        }
    }

    /// Learns, for the newest scope, that `tested` is within `guard`.
    pub fn assume(&mut self, func: &Function, tested: Value, guard: Interval) {
        ranges::assume(func, &mut Learner { func, scopes: self }, func.resolve(tested), guard);
    }

    /// The range of any value, within its type.
    #[inline]
    pub fn range(&self, func: &Function, value: Value) -> Interval {
        let value = func.resolve(value);
        match func[value].op {
            Op::Const(bits) => Interval::point(bits),
            _ => self.known.get(value.index()).unwrap_or(&UNKNOWN).range.intersection(ranges::full(func[value].ty)),
        }
    }

    /// Gives `value` its range. An empty one is sure poison, of which nothing is concluded.
    #[inline]
    pub fn define(&mut self, func: &Function, value: Value, range: Interval) {
        let is_useful = !range.is_empty() && func[value].ty.is_small_int();
        self.known[value.index()] = if is_useful { Known { range, relation: None } } else { UNKNOWN };
    }

    /// Defines the instruction `value`, and returns its range.
    #[inline]
    pub fn evaluate(&mut self, func: &Function, value: Value) -> Interval {
        if !func[value].ty.is_small_int() || matches!(func[value].op, Op::Load(_) | Op::Result(_) | Op::PtrAdd) {
            return Interval::TOP;
        }
        let decided = if let Op::ICmp(cond) = func[value].op { self.decide(func, cond, value) } else { None };
        let range = decided.map_or_else(
            || ranges::of_instruction(func, value, |index| self.range(func, func.arg(value, index))),
            |outcome| Interval::point(-i64::from(outcome)),
        );
        self.define(func, value, range);
        self.known[value.index()].range
    }

    /// The outcome of a comparison, if an earlier one of the same two values settles it.
    fn decide(&self, func: &Function, cond: IntCond, compare: Value) -> Option<bool> {
        let [left, right] = [0, 1].map(|index| func.resolve(func.arg(compare, index)));
        let relation = |one: Value, other| self.known.get(one.index())?.relation.filter(|&(_, with)| with == other);
        let (held, _) =
            relation(left, right).or_else(|| relation(right, left).map(|(held, with)| (held.swapped(), with)))?;
        held.implies(cond, self.range(func, left).low() >= 0 && self.range(func, right).low() >= 0)
    }

    /// The entry of a value that is older than the walk, with its old contents logged.
    fn revise(&mut self, value: Value) -> Option<&mut Known> {
        let known = self.known.get_mut(value.index())?;
        self.log.push((value, *known));
        Some(known)
    }
}

struct Learner<'a> {
    func: &'a Function,
    scopes: &'a mut Scopes,
}

impl Knowledge for Learner<'_> {
    #[inline]
    fn range(&self, value: Value) -> Interval {
        self.scopes.range(self.func, value)
    }

    fn restrict(&mut self, value: Value, range: Interval) {
        if let Some(known) = self.scopes.revise(self.func.resolve(value)) {
            known.range = range;
        }
    }

    fn relate(&mut self, left: Value, cond: IntCond, right: Value) {
        let (left, right) = (self.func.resolve(left), self.func.resolve(right));
        if [left, right].iter().all(|&value| !self.func[value].op.is_constant()) {
            for (value, relation) in [(left, (cond, right)), (right, (cond.swapped(), left))] {
                self.scopes.revise(value).into_iter().for_each(|known| known.relation = Some(relation));
            }
        }
    }
}
