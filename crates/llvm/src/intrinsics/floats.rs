//! The intrinsics on floats that are not simply one operation.

use regatta_ir::{Access, CallFlags, FloatCond, IntCond, MathFn, Op, SlotData, SlotKind, Type, Value};
use smallvec::smallvec;

use super::{Call, Expansion, one};
use crate::body::splat_bits;

/// The bits of some positive values of one format.
struct Landmarks {
    least_normal: u128,
    one: u128,
    infinity: u128,
    least_quiet_nan: u128,
}

impl Landmarks {
    fn of(ty: Type) -> Landmarks {
        let exponent_bits = match ty.lane() {
            Type::F16 => 5,
            Type::F32 => 8,
            Type::F64 => 11,
            _ => 15,
        };
        let unit = 1 << (ty.lane_bits() - 1 - exponent_bits);
        // The x87's format stores the leading one that the others imply.
        let (leading, quiet) = if ty.lane() == Type::F80 { (unit >> 1, unit >> 2) } else { (0, unit >> 1) };
        let power = |exponent: u128| (exponent * unit) | leading;
        let top = (1 << exponent_bits) - 1;
        Landmarks {
            least_normal: power(1),
            one: power(top / 2),
            infinity: power(top),
            least_quiet_nan: power(top) | quiet,
        }
    }
}

impl Call<'_, '_> {
    fn compare_floats(&mut self, cond: FloatCond, left: Value, right: Value) -> Value {
        self.builder.inst(Op::FCmp(cond), self.builder.ty(left).with_lane(Type::I1), &[left, right])
    }

    /// A function of the first argument.
    fn apply(&mut self, op: Op) -> Value {
        self.builder.inst(op, self.arg_type(0), &self.args[..1])
    }
}

/// Fusing is allowed but not required, and the baseline processors cannot.
pub fn multiply_add(call: &mut Call) -> Expansion {
    // A front end writes `c - a * b` and `a * b - c` with a negated argument.
    let func = &*call.builder.func;
    let unsigned = |value: Value| if func[value].op == Op::FNeg { (func.arg(value, 0), true) } else { (value, false) };
    let [(a, negates_a), (b, negates_b), (c, negates_c)] = [0, 1, 2].map(|index| unsigned(call.args[index]));
    let product = call.builder.binary(Op::FMul, a, b);
    one(match (negates_a != negates_b, negates_c) {
        (true, _) => call.builder.binary(Op::FSub, call.args[2], product),
        (false, true) => call.builder.binary(Op::FSub, product, c),
        (false, false) => call.builder.binary(Op::FAdd, product, c),
    })
}

/// Multiplying by one quietens a NaN and changes nothing else.
pub fn canonicalise(call: &mut Call) -> Expansion {
    let ty = call.arg_type(0);
    let unit = splat_bits(call.builder, ty, Landmarks::of(ty).one);
    one(call.builder.binary(Op::FMul, call.args[0], unit))
}

/// Replaces a NaN by the other argument, then applies `function`, which orders the zeros.
pub fn ignoring_nan(call: &mut Call, function: MathFn) -> Expansion {
    let [left, right] = [0, 1].map(|index| {
        let (this, other) = (call.args[index], call.args[1 - index]);
        let is_nan = call.compare_floats(FloatCond::UNORDERED, this, this);
        call.builder.select(is_nan, other, this)
    });
    one(call.builder.binary(Op::Math(function), left, right))
}

/// Read as unsigned integers, the floats of each class are a range. Neighbouring ranges are tested as one.
pub fn is_in_class(call: &mut Call) -> Expansion {
    let (mask, ty) = (call.constant(1), call.arg_type(0).as_int());
    let Landmarks { least_normal, infinity, least_quiet_nan, .. } = Landmarks::of(call.arg_type(0));
    let sign = 1 << (ty.lane_bits() - 1);
    let bounds = [0, 1, least_normal, infinity, infinity + 1, least_quiet_nan, sign];
    // The mask's bits for zero, subnormal, normal, infinity, signalling NaN and quiet NaN.
    let [positive, negative] =
        [[6, 7, 8, 9, 0, 1], [5, 4, 3, 2, 0, 1]].map(|bits| bits.map(|bit| mask >> bit & 1 != 0));

    let builder = &mut *call.builder;
    let mut bits = builder.inst(Op::Bitcast, ty, &call.args[..1]);
    let mut halves = &[(positive, 0), (negative, sign)][..];
    if positive == negative {
        let magnitude = splat_bits(builder, ty, sign - 1);
        (bits, halves) = (builder.binary(Op::And, bits, magnitude), &halves[..1]);
    }
    let mut result = None;
    for &(wanted, base) in halves {
        let mut first = 0;
        for run in wanted.chunk_by(|one, next| one == next) {
            let (low, high) = (bounds[first], bounds[first + run.len()]);
            first += run.len();
            if run[0] {
                let (start, len) = (splat_bits(builder, ty, base + low), splat_bits(builder, ty, high - low));
                let distance = builder.binary(Op::Sub, bits, start);
                let inside = builder.compare(IntCond::Below, distance, len);
                result = Some(result.map_or(inside, |earlier| builder.binary(Op::Or, earlier, inside)));
            }
        }
    }
    one(result.unwrap_or_else(|| builder.constant(ty.with_lane(Type::I1), 0)))
}

pub fn sine_and_cosine(call: &mut Call) -> Expansion {
    Some(smallvec![call.apply(Op::Math(MathFn::Sin)), call.apply(Op::Math(MathFn::Cos))])
}

/// `modf`. A whole number or an infinity has a zero of its own sign for a fraction.
pub fn fraction_and_whole(call: &mut Call) -> Expansion {
    let (value, whole) = (call.args[0], call.apply(Op::Math(MathFn::Trunc)));
    let is_whole = call.compare_floats(FloatCond::EQUAL, value, whole);
    let zero = call.builder.constant(call.arg_type(0), 0);
    let difference = call.builder.binary(Op::FSub, value, whole);
    let magnitude = call.builder.select(is_whole, zero, difference);
    Some(smallvec![call.builder.binary(Op::CopySign, magnitude, value), whole])
}

/// `frexp`, through the C library.
pub fn mantissa_and_exponent(call: &mut Call) -> Expansion {
    let (routine, ty) = match call.arg_type(0) {
        Type::F16 | Type::F32 => ("frexpf", Type::F32),
        Type::F64 => ("frexp", Type::F64),
        Type::F80 => ("frexpl", Type::F80),
        Type::F128 => ("frexpf128", Type::F128),
        _ => return None,
    };
    let is_half = call.arg_type(0) == Type::F16;
    let builder = &mut *call.builder;
    let value = if is_half { builder.inst(Op::FpExt, ty, call.args) } else { call.args[0] };
    let slot = builder.func.slots.push(SlotData { size: 4, align_log2: 2, kind: SlotKind::Scalar });
    let place = builder.leaf(Op::Slot(slot), Type::PTR);
    let routine = builder.leaf(Op::Address(call.module.runtime(routine), 0), Type::PTR);
    let producer = builder.call(routine, &[value, place], &[ty], CallFlags::NO_UNWIND | CallFlags::WILL_RETURN);
    let mantissa = builder.result(producer, 0, ty);
    let mantissa = if is_half { builder.inst(Op::FpTrunc, Type::F16, &[mantissa]) } else { mantissa };
    let exponent = builder.inst(Op::Load(Access { align_log2: 2, ..Access::default() }), Type::I32, &[place]);
    Some(smallvec![mantissa, exponent])
}
