//! What an instruction can become once the ranges of its arguments are known.

use regatta_analysis::ranges::{self, transfer};
use regatta_graph::lattice::{Interval, Lattice};
use regatta_ir::{Checked, Facts, Function, Op, Type, Value};

use super::scopes::Scopes;
use crate::edit;

/// Replaces or cheapens `value`, whose own range is `range`, and says whether it did.
#[inline]
pub fn improve(func: &mut Function, scopes: &Scopes, value: Value, range: Interval) -> bool {
    let (op, ty) = (func[value].op, func[value].ty);
    if !ty.is_small_int() || !edit::is_pure(op) || op == Op::PtrAdd || func.args(value).is_empty() {
        return false;
    }
    edit::resolve_args(func, value);
    if !func[func.arg(value, 0)].ty.is_small_int() {
        return false;
    }
    let equal =
        range.constant().map(|bits| edit::constant(func, ty, bits)).or_else(|| equal_value(func, scopes, value));
    if let Some(equal) = equal {
        edit::replace(func, value, equal);
        return true;
    }
    let (op, facts) = cheaper(func, scopes, value);
    let changed = op != func[value].op || !func[value].facts.contains(facts);
    (func[value].op, func[value].facts) = (op, func[value].facts | facts);
    changed
}

/// An older value that `value` always equals.
fn equal_value(func: &Function, scopes: &Scopes, value: Value) -> Option<Value> {
    let (ty, args) = (func[value].ty, func.args(value));
    let (first, last) = (args[0], args[args.len() - 1]);
    let (a, b) = (scopes.range(func, first), scopes.range(func, last));
    let are_natural = a.low() >= 0 && b.low() >= 0;
    let (lesser, greater) = if a.high() <= b.low() { (first, last) } else { (last, first) };
    let are_ordered = a.high() <= b.low() || b.high() <= a.low();
    match func[value].op {
        op @ (Op::SExt | Op::ZExt) if func[first].op == Op::Trunc => {
            let (whole, narrow) = (func.resolve(func.arg(first, 0)), func[first].ty);
            let survivors = transfer(op, Facts::empty(), narrow, ty, &[ranges::full(narrow)]);
            (func[whole].ty == ty && scopes.range(func, whole).is_below(&survivors)).then_some(whole)
        }
        Op::And => b.constant().filter(|&mask| a.low() >= 0 && a.high() <= mask & !mask.wrapping_add(1)).map(|_| first),
        Op::URem | Op::SRem => (a.low() >= 0 && a.high() < b.low()).then_some(first),
        Op::Abs => (a.low() >= 0).then_some(first),
        Op::Select => a.constant().map(|condition| if condition == 0 { last } else { args[1] }),
        Op::SMin => are_ordered.then_some(lesser),
        Op::SMax => are_ordered.then_some(greater),
        Op::UMin => (are_ordered && are_natural).then_some(lesser),
        Op::UMax => (are_ordered && are_natural).then_some(greater),
        _ => None,
    }
}

/// An operation that gives the same for these arguments, and facts that are true of it.
fn cheaper(func: &Function, scopes: &Scopes, value: Value) -> (Op, Facts) {
    let (op, ty, args) = (func[value].op, func[value].ty, func.args(value));
    let (a, b) = (scopes.range(func, args[0]), scopes.range(func, args[args.len() - 1]));
    let are_natural = a.low() >= 0 && b.low() >= 0;
    match op {
        // A zero extension is usually free, and an unsigned division by a constant is shorter.
        Op::SExt | Op::ZExt if are_natural => (Op::ZExt, Facts::NON_NEGATIVE),
        Op::SDiv if are_natural => (Op::UDiv, Facts::empty()),
        Op::SRem if are_natural => (Op::URem, Facts::empty()),
        Op::LeadingZeros | Op::TrailingZeros if !a.contains(0) => (op, Facts::NONZERO),
        Op::Add => (op, no_wrap(ty, a, b, [Checked::SAdd, Checked::UAdd])),
        Op::Sub => (op, no_wrap(ty, a, b, [Checked::SSub, Checked::USub])),
        Op::Mul => (op, no_wrap(ty, a, b, [Checked::SMul, Checked::UMul])),
        _ => (op, Facts::empty()),
    }
}

/// The promises that later passes need to widen a counter or fold an offset.
fn no_wrap(ty: Type, a: Interval, b: Interval, [signed, unsigned]: [Checked; 2]) -> Facts {
    let promise = |checked, fact| {
        let may_wrap = transfer(Op::Overflows(checked), Facts::empty(), ty, Type::I1, &[a, b]).contains(-1);
        if may_wrap { Facts::empty() } else { fact }
    };
    promise(signed, Facts::NO_SIGNED_WRAP) | promise(unsigned, Facts::NO_UNSIGNED_WRAP)
}
