//! Tests for a power of two. An optimiser writes them as counts of the set bits, which neither baseline does cheaply.

use regatta_ir::edit::before;
use regatta_ir::{Function, IntCond, Op, Value};

/// What replaces `compare`, if it asks whether an integer has at most one bit set, or exactly one.
#[inline]
pub fn test_without_counting(func: &mut Function, compare: Value, cond: IntCond) -> Option<Value> {
    let count = Some(func.arg(compare, 0)).filter(|&count| func[count].op == Op::Popcount)?;
    let (op, direct) = match (cond, func.constant(func.arg(compare, 1))?) {
        (IntCond::Below, 2) => (Op::And, IntCond::Equal),
        (IntCond::Above, 1) => (Op::And, IntCond::NotEqual),
        (IntCond::Equal, 1) => (Op::Xor, IntCond::Above),
        (IntCond::NotEqual, 1) => (Op::Xor, IntCond::BelowEqual),
        _ => return None,
    };
    // Subtracting one flips the lowest set bit and all below it. So `and` leaves the other set bits, and `xor` leaves the
    // flipped ones, which are the greater number only if there are no others.
    let (word, mut builder) = (func.arg(count, 0), before(func, compare));
    let less_one = builder.binary_constant(Op::Add, word, -1);
    let bits = builder.binary(op, less_one, word);
    let bound = if op == Op::And { builder.constant(builder.ty(word), 0) } else { less_one };
    Some(builder.compare(direct, bits, bound))
}
