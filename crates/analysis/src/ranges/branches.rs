//! What taking an edge shows: the transfer functions run backwards, from the value tested to its operands.

use regatta_graph::Block;
use regatta_graph::lattice::{Bounded, Interval, Lattice};
use regatta_ir::{Function, IntCond, Op, Type, Value};

use super::{Exact, full};

/// How many instructions back from a terminator's argument something is learnt.
pub const MAX_TEST_DEPTH: u32 = 4;

/// The ranges at one point, in whatever form an analysis keeps them.
pub trait Knowledge {
    /// The range of a value of a tracked type, within that type.
    fn range(&self, value: Value) -> Interval;

    /// Notes a smaller range for a value that is not a constant.
    fn restrict(&mut self, value: Value, range: Interval);

    /// Notes that a comparison holds, which intervals alone cannot remember.
    fn relate(&mut self, _left: Value, _cond: IntCond, _right: Value) {}
}

/// Replaces `guards` by, for each edge of `block`, a range that holds the terminator's argument if that edge is taken.
/// There are none unless it is a branch, or a switch on a tracked type.
pub fn guards(func: &Function, block: Block, guards: &mut Vec<Interval>) {
    guards.clear();
    let Some(terminator) = func.last(block) else { return };
    match func[terminator].op {
        Op::Branch => guards.extend([Interval::point(-1), Interval::point(0)]),
        Op::Switch(cases) if func[func.arg(terminator, 0)].ty.is_small_int() => {
            guards.resize(func.edges(block).len(), Interval::BOTTOM);
            guards[0] = Interval::TOP;
            for case in &func.cases[cases] {
                guards[case.edge as usize].join(&func.constant(case.value).map_or(Interval::TOP, Interval::point));
            }
        }
        _ => {}
    }
}

/// Adds to `known` that `value` is within `range`, and what follows for its operands. Says whether that is possible.
pub fn assume(func: &Function, known: &mut impl Knowledge, value: Value, range: Interval) -> bool {
    Assumption { func, known }.assume(value, range, MAX_TEST_DEPTH)
}

/// The members of `left` that stand in the relation `cond` to some member of `right`.
pub fn satisfying(cond: IntCond, left: Interval, right: Interval) -> Interval {
    let at_most = |high: Option<i64>| high.map_or(Interval::BOTTOM, |high| Interval::new(i64::MIN, high));
    let at_least = |low: Option<i64>| low.map_or(Interval::BOTTOM, |low| Interval::new(low, i64::MAX));
    let signed = |cond, left: Interval, right: Interval| {
        left.intersection(match cond {
            _ if right.is_empty() => right,
            IntCond::Less | IntCond::Below => at_most(right.high().checked_sub(1)),
            IntCond::LessEqual | IntCond::BelowEqual => at_most(Some(right.high())),
            IntCond::Greater | IntCond::Above => at_least(right.low().checked_add(1)),
            _ => at_least(Some(right.low())),
        })
    };
    match cond {
        IntCond::Equal => left.intersection(right),
        IntCond::NotEqual => signed(IntCond::Less, left, right).union(signed(IntCond::Greater, left, right)),
        _ if cond.is_signed() => signed(cond, left, right),
        // Numbers of one sign are in the same order either way, and the negative ones are above all the others.
        _ => {
            let halves = |range: Interval| [at_least(Some(0)), at_most(Some(-1))].map(|half| range.intersection(half));
            let ([left_low, left_high], [right_low, right_high]) = (halves(left), halves(right));
            let (ours, theirs) = match cond {
                IntCond::Below | IntCond::BelowEqual => (left_low, right_high),
                _ => (left_high, right_low),
            };
            let across = if theirs.is_empty() { theirs } else { ours };
            across.union(signed(cond, left_low, right_low)).union(signed(cond, left_high, right_high))
        }
    }
}

struct Assumption<'a, K> {
    func: &'a Function,
    known: &'a mut K,
}

impl<K: Knowledge> Assumption<'_, K> {
    fn assume(&mut self, value: Value, range: Interval, depth: u32) -> bool {
        let (func, old) = (self.func, self.known.range(value));
        let new = old.intersection(range);
        if new.is_empty() || func[value].op.is_constant() {
            return !new.is_empty();
        }
        if new != old {
            self.known.restrict(value, new);
        }
        let args = func.args(value);
        let (Some(depth), Some(&first)) = (depth.checked_sub(1), args.first()) else { return true };
        let from = func[first].ty;
        match (func[value].op, new.constant()) {
            _ if !from.is_small_int() => true,
            (Op::ICmp(cond), Some(outcome)) => {
                let cond = if outcome == 0 { cond.negated() } else { cond };
                self.known.relate(first, cond, args[1]);
                let (left, right) = (self.known.range(first), self.known.range(args[1]));
                self.assume(first, satisfying(cond, left, right), depth)
                    && self.assume(args[1], satisfying(cond.swapped(), right, left), depth)
            }
            (Op::And, Some(-1)) | (Op::Or, Some(0)) => args.iter().all(|&arg| self.assume(arg, new, depth)),
            // The forms of `a && b` and `a || b` that let no poison through.
            (Op::Select, Some(outcome)) if func[value].ty == Type::I1 => {
                let excluded = (1..3).find(|&arm| func.constant(args[arm]) == Some(!outcome));
                excluded.is_none_or(|arm| {
                    self.assume(first, Interval::point(1 - arm as i64), depth) && self.assume(args[3 - arm], new, depth)
                })
            }
            (op, _) => {
                let before = inverse(op, from, new, args.get(1).and_then(|&second| func.constant(second)));
                before == full(from) || self.assume(first, before, depth)
            }
        }
    }
}

/// The first arguments, of type `from`, for which `op` may give something in `result`.
fn inverse(op: Op, from: Type, result: Interval, second: Option<i64>) -> Interval {
    let Exact(low, high) = Exact::signed(result);
    let exact = match (op, second) {
        (Op::SExt, _) => return result.intersection(full(from)),
        (Op::ZExt, _) => Exact(low, high).within(Exact::unsigned(from, full(from))),
        (Op::Add, Some(step)) => Some(Exact(low - i128::from(step), high - i128::from(step))),
        (Op::Sub, Some(step)) => Some(Exact(low + i128::from(step), high + i128::from(step))),
        (Op::Xor, Some(-1)) => Some(Exact(!high, !low)),
        _ => return full(from),
    };
    exact.map_or(Interval::BOTTOM, |exact| exact.wrap(from))
}
