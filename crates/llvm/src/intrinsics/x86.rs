//! The x86 intrinsics that ordinary operations can say. Libraries keep most of them behind a test of the CPU, where they
//! must compile even if they never run.

use regatta_ir::{Builder, Checked, IntCond, Op, Type, Value};
use smallvec::smallvec;

use super::{Call, Expansion, one};

/// `a + b + carry` or `a - b - borrow`. The carry is a byte, and comes first both in and out.
pub fn carrying(call: &mut Call, op: Op, check: Checked) -> Expansion {
    let (&[carry, a, b], builder) = (call.args, &mut *call.builder) else { return None };
    let (byte, ty) = (builder.ty(carry), builder.ty(a));
    let zero = builder.constant(byte, 0);
    let is_set = builder.compare(IntCond::NotEqual, carry, zero);
    let (partial, carry) = (builder.binary(op, a, b), builder.inst(Op::ZExt, ty, &[is_set]));
    let [first, second] = [[a, b], [partial, carry]].map(|args| builder.inst(Op::Overflows(check), Type::I1, &args));
    let either = builder.binary(Op::Or, first, second);
    Some(smallvec![builder.inst(Op::ZExt, byte, &[either]), builder.binary(op, partial, carry)])
}

/// `bzhi`.
pub fn clear_high_bits(call: &mut Call) -> Expansion {
    one(low_bits(call.builder, call.args[0], call.args[1]))
}

/// `bextr`. The control's first byte says where the field starts, and its second how long it is.
pub fn extract_field(call: &mut Call) -> Expansion {
    let (&[word, control], builder) = (call.args, &mut *call.builder) else { return None };
    let (field, length) = (shifted(builder, Op::LShr, word, control), builder.binary_constant(Op::LShr, control, 8));
    one(low_bits(builder, field, length))
}

fn low_bits(builder: &mut Builder, word: Value, count: Value) -> Value {
    let ones = builder.constant(builder.ty(word), -1);
    let high = shifted(builder, Op::Shl, ones, count);
    let low = builder.binary(Op::Xor, high, ones);
    builder.binary(Op::And, word, low)
}

/// A shift by the low byte of `count`, which from the width on gives zero.
fn shifted(builder: &mut Builder, shift: Op, word: Value, count: Value) -> Value {
    let (ty, count) = (builder.ty(word), builder.binary_constant(Op::And, count, 0xff));
    let (width, zero) = (builder.constant(ty, ty.lane_bits().into()), builder.constant(ty, 0));
    let (is_short, moved) = (builder.compare(IntCond::Below, count, width), builder.binary(shift, word, count));
    builder.select(is_short, moved, zero)
}

/// `vpternlog`, whose last argument is a truth table. Any function of bits is an exclusive or of products of them, and
/// the Möbius transform of its table says which.
pub fn ternary_logic(call: &mut Call) -> Expansion {
    let (mut products, ty) = (call.constant(3), call.arg_type(0));
    for (distance, rows) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
        products ^= (products & rows) << distance;
    }
    let (args, builder) = (call.args, &mut *call.builder);
    let mut sum = None;
    for product in (0..8).filter(|product| products >> product & 1 != 0) {
        let factors = (0..3).filter(|index| product & 4 >> index != 0).map(|index| args[index]);
        let term = factors.reduce(|a, b| builder.binary(Op::And, a, b)).unwrap_or_else(|| builder.constant(ty, -1));
        sum = Some(sum.map_or(term, |sum| builder.binary(Op::Xor, sum, term)));
    }
    one(sum.unwrap_or_else(|| builder.constant(ty, 0)))
}

/// `vpdpbusd`: adds to each 32-bit lane the four products of its unsigned and signed bytes. Each fits in 16 bits.
pub fn dot_product(call: &mut Call) -> Expansion {
    let (&[mut sum, unsigned, signed], builder) = (call.args, &mut *call.builder) else { return None };
    let ty = Some(builder.ty(sum)).filter(|ty| ty.lane() == Type::I32 && ty.bits() <= 512)?;
    let halves = |builder: &mut Builder, vector, lanes: Type, shift| {
        let (whole, half) = (builder.inst(Op::Bitcast, lanes, &[vector]), i64::from(lanes.lane_bits() / 2));
        [builder.binary_constant(Op::Shl, whole, half), whole].map(|top| builder.binary_constant(shift, top, half))
    };
    let words = Type::I16.by(2 * ty.lanes());
    for (a, b) in halves(builder, unsigned, words, Op::LShr).into_iter().zip(halves(builder, signed, words, Op::AShr)) {
        let products = builder.binary(Op::Mul, a, b);
        for product in halves(builder, products, ty, Op::AShr) {
            sum = builder.binary(Op::Add, sum, product);
        }
    }
    one(sum)
}
