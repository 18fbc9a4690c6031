//! The abstract transfer function of each integer operation. Each is sound: for any arguments in the given ranges, what
//! [`Op::evaluate`] gives is in the range that comes out, unless it is poison.

use regatta_graph::lattice::{Bounded, Interval};
use regatta_ir::{Checked, Facts, Op, Type};

use super::{Exact, full, satisfying};

/// The range of a result of type `ty`, for arguments in `args`, the first of type `from`. Both types must be tracked.
pub fn transfer(op: Op, facts: Facts, from: Type, ty: Type, args: &[Interval]) -> Interval {
    match (op, args) {
        (Op::Select, &[condition, yes, no]) => {
            let arm = |outcome, range| if condition.contains(outcome) { range } else { Interval::BOTTOM };
            arm(-1, yes).union(arm(0, no))
        }
        // Freezing poison gives any value at all.
        (Op::Freeze, _) => full(ty),
        _ if args.iter().any(|arg| arg.is_empty()) => Interval::BOTTOM,
        (_, &[a]) => unary(op, from, ty, a),
        (Op::ICmp(cond), &[a, b]) => {
            let may_hold = |cond| !satisfying(cond, a, b).is_empty();
            truth(may_hold(cond), may_hold(cond.negated()))
        }
        (Op::Overflows(checked), &[a, b]) => overflows(checked, from, a, b),
        (_, &[a, b]) => binary(op, facts, ty, a, b),
        _ => full(ty),
    }
}

fn unary(op: Op, from: Type, ty: Type, a: Interval) -> Interval {
    match op {
        Op::SExt => a,
        Op::Trunc => Exact::signed(a).wrap(ty),
        Op::ZExt => Exact::unsigned(from, a).wrap(ty),
        Op::Abs => {
            let Exact(low, high) = Exact::signed(a);
            Exact(low.max(-high).max(0), high.max(-low)).wrap(ty)
        }
        Op::Popcount | Op::LeadingZeros | Op::TrailingZeros => Exact(0, ty.bits().into()).wrap(ty),
        _ => full(ty),
    }
}

fn binary(op: Op, facts: Facts, ty: Type, a: Interval, b: Interval) -> Interval {
    let (signed_a, signed_b) = (Exact::signed(a), Exact::signed(b));
    let (unsigned_a, unsigned_b) = (Exact::unsigned(ty, a), Exact::unsigned(ty, b));
    // A shift by the width or more gives poison.
    let last_bit = i128::from(ty.bits() - 1);
    let count = Exact(unsigned_b.0.min(last_bit), unsigned_b.1.min(last_bit));
    let exact = match op {
        Op::Add => return arithmetic(facts, ty, (a, b), sum),
        Op::Sub => return arithmetic(facts, ty, (a, b), difference),
        Op::Mul => return arithmetic(facts, ty, (a, b), product),
        Op::Shl => return signed_result(facts, ty, product(signed_a, Exact(1 << count.0, 1 << count.1))),
        Op::LShr => Exact(unsigned_a.0 >> count.1, unsigned_a.1 >> count.0),
        Op::AShr => corners(signed_a, count, |a, count| a >> count),
        // Division by zero does not return. Operands fit 64 bits, where division is much cheaper.
        Op::UDiv => corners(unsigned_a, unsigned_b, |a, b| (a as u64 / (b as u64).max(1)).into()),
        Op::URem if unsigned_a.1 < unsigned_b.0 => unsigned_a,
        Op::URem => Exact(0, unsigned_a.1.min(unsigned_b.1 - 1).max(0)),
        Op::SDiv if b.low() >= 0 => corners(signed_a, signed_b, |a, b| (a as i64 / (b as i64).max(1)).into()),
        Op::SRem => {
            let most = (signed_b.1.max(-signed_b.0) - 1).max(0);
            Exact(signed_a.0.clamp(-most, 0), signed_a.1.clamp(0, most))
        }
        Op::And => return and(a, b),
        Op::Or => return not(and(not(a), not(b))),
        Op::Xor => return xor(a, b),
        Op::SMin => corners(signed_a, signed_b, i128::min),
        Op::SMax => corners(signed_a, signed_b, i128::max),
        Op::UMin => corners(unsigned_a, unsigned_b, i128::min),
        Op::UMax => corners(unsigned_a, unsigned_b, i128::max),
        Op::USubSat => corners(unsigned_a, unsigned_b, |a, b| (a - b).max(0)),
        _ => return full(ty),
    };
    exact.wrap(ty)
}

/// The result wraps, but for what the instruction promises.
#[inline]
fn arithmetic(facts: Facts, ty: Type, (a, b): (Interval, Interval), exact: impl Fn(Exact, Exact) -> Exact) -> Interval {
    let range = signed_result(facts, ty, exact(Exact::signed(a), Exact::signed(b)));
    if !facts.contains(Facts::NO_UNSIGNED_WRAP) {
        return range;
    }
    let unsigned = exact(Exact::unsigned(ty, a), Exact::unsigned(ty, b)).within(Exact::unsigned(ty, full(ty)));
    unsigned.map_or(Interval::BOTTOM, |unsigned| range.intersection(unsigned.wrap(ty)))
}

#[inline]
fn signed_result(facts: Facts, ty: Type, exact: Exact) -> Interval {
    let kept = if facts.contains(Facts::NO_SIGNED_WRAP) { exact.within(Exact::signed(full(ty))) } else { Some(exact) };
    kept.map_or(Interval::BOTTOM, |kept| kept.wrap(ty))
}

#[inline]
fn sum(a: Exact, b: Exact) -> Exact {
    Exact(a.0 + b.0, a.1 + b.1)
}

#[inline]
fn difference(a: Exact, b: Exact) -> Exact {
    Exact(a.0 - b.1, a.1 - b.0)
}

/// Only unsigned products can saturate, and those are never wrapped.
fn product(a: Exact, b: Exact) -> Exact {
    corners(a, b, i128::saturating_mul)
}

/// A function that is monotone in each argument, whichever way, has its extremes at the corners.
#[inline]
fn corners(a: Exact, b: Exact, function: impl Fn(i128, i128) -> i128) -> Exact {
    let [p, q, r, s] = [function(a.0, b.0), function(a.0, b.1), function(a.1, b.0), function(a.1, b.1)];
    Exact(p.min(q).min(r).min(s), p.max(q).max(r).max(s))
}

fn overflows(checked: Checked, ty: Type, a: Interval, b: Interval) -> Interval {
    let is_signed = matches!(checked, Checked::SAdd | Checked::SSub | Checked::SMul);
    let view = |range| if is_signed { Exact::signed(range) } else { Exact::unsigned(ty, range) };
    let exact = match checked {
        Checked::SAdd | Checked::UAdd => sum(view(a), view(b)),
        Checked::SSub | Checked::USub => difference(view(a), view(b)),
        Checked::SMul | Checked::UMul => product(view(a), view(b)),
    };
    let limits = view(full(ty));
    truth(exact.0 < limits.0 || exact.1 > limits.1, exact.within(limits).is_some())
}

fn truth(may_be_true: bool, may_be_false: bool) -> Interval {
    Interval::new(-i64::from(may_be_true), i64::from(may_be_false) - 1)
}

/// Clearing bits never raises a number of one sign, and leaves a sign bit only if both had it.
fn and(a: Interval, b: Interval) -> Interval {
    match (a.low() >= 0, b.low() >= 0) {
        (true, true) => Interval::new(0, a.high().min(b.high())),
        (true, false) => Interval::new(0, a.high()),
        (false, true) => Interval::new(0, b.high()),
        (false, false) => {
            let high = if a.high().max(b.high()) < 0 { a.high().min(b.high()) } else { a.high().max(b.high()) };
            Interval::new(!ones_up_to(!a.low().min(b.low())), high)
        }
    }
}

/// The result needs no more bits than the arguments do, and its sign is known if theirs are.
fn xor(a: Interval, b: Interval) -> Interval {
    let most = ones_up_to(a.high().max(b.high()).max(!a.low()).max(!b.low()));
    let sign = |range: Interval| (range.low() >= 0 || range.high() < 0).then_some(range.low() < 0);
    match sign(a).zip(sign(b)) {
        Some((a, b)) if a == b => Interval::new(0, most),
        Some(_) => Interval::new(!most, -1),
        None => Interval::new(!most, most),
    }
}

fn not(a: Interval) -> Interval {
    Interval::new(!a.high(), !a.low())
}

/// The least 2^n - 1 that is at least `number`, which is not negative.
fn ones_up_to(number: i64) -> i64 {
    u64::MAX.unbounded_shr(number.leading_zeros()).cast_signed()
}
