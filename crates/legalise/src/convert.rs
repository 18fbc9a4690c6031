//! Conversions between scalar integers and floats, in terms of signed ones of `i32` and `i64` and the runtime's.

use regatta_graph::Span;
use regatta_ir::{Facts, FloatCond, IntCond, MathFn, Op, Type, Value};

use crate::float::mode;
use crate::legal::is_machine_float;
use crate::lowering::{Inst, Lowering};

/// The bits of an `f128`'s fraction, and the bias of its exponent and of an `f80`'s.
const QUAD_FRACTION: i64 = 112;
const QUAD_BIAS: u32 = 16383;

/// The integer that a conversion between `float` and `int` goes through, and whether that conversion is signed.
fn intermediate(float: Type, int: Type, signed: bool) -> (Type, bool) {
    match int.bits() + u32::from(!signed) {
        ..=32 if is_machine_float(float) => (Type::I32, true),
        ..=64 => (Type::I64, true),
        _ if int == Type::I64 => (Type::I64, false),
        _ => (Type::I128, signed),
    }
}

/// How many bits the greatest value of the integer `ty` has.
fn digits(ty: Type, signed: bool) -> u32 {
    ty.bits() - u32::from(signed)
}

impl Lowering<'_> {
    pub fn int_to_float(&mut self, inst: Inst) -> Value {
        let (value, signed) = (inst.args[0], inst.op == Op::SiToFp || inst.facts.contains(Facts::NON_NEGATIVE));
        if inst.ty == Type::F16 {
            // An integer that `f32` rounds is beyond the range of `f16`.
            let single = self.op(inst.op, Type::F32, &[value]);
            return self.op(Op::FpTrunc, inst.ty, &[single]);
        }
        if inst.from.bits() > 128 {
            return self.huge_to_float(value, inst.ty, signed);
        }
        let (int, is_signed) = intermediate(inst.ty, inst.from, signed);
        let value = self.resize(value, int, if signed { Op::SExt } else { Op::ZExt });
        if int == Type::I128 || inst.ty == Type::F128 {
            let name = format!("__float{}{}{}", if is_signed { "" } else { "un" }, mode(int), mode(inst.ty));
            return self.call(&name, &[value], inst.ty);
        }
        if !is_signed {
            return self.unsigned_to_float(value, inst.ty);
        }
        self.try_op(Op::SiToFp, inst.ty, &[value]).unwrap_or_else(|| self.unsupported(inst))
    }

    fn unsigned_to_float(&mut self, value: Value, ty: Type) -> Value {
        let is_large = self.compare_constant(IntCond::Less, value, 0);
        if ty == Type::F80 {
            // Every `i64` is exact, so a negative reading is just two to the 64 short.
            let (signed, span) = (self.op(Op::SiToFp, ty, &[value]), self.power_of_two(ty, 64, false));
            let corrected = self.binary(Op::FAdd, signed, span);
            return self.select(is_large, corrected, signed);
        }
        // Halve a large value, keeping the lost bit where it still affects rounding, and double the result.
        let (half, lost) = (self.binary_constant(Op::LShr, value, 1), self.binary_constant(Op::And, value, 1));
        let half = self.binary(Op::Or, half, lost);
        let in_range = self.select(is_large, half, value);
        let converted = self.op(Op::SiToFp, ty, &[in_range]);
        let doubled = self.binary(Op::FAdd, converted, converted);
        self.select(is_large, doubled, converted)
    }

    /// Converts the top 128 significant bits, with the lowest set if any below them is, and scales the result.
    fn huge_to_float(&mut self, value: Value, ty: Type, signed: bool) -> Value {
        let int = self.ty(value);
        let magnitude = if signed { self.unary(Op::Abs, value) } else { value };
        let (zeros, excess) = (self.unary(Op::LeadingZeros, magnitude), self.constant(int, (int.bits() - 128).into()));
        let dropped = self.binary(Op::USubSat, excess, zeros);
        let (top, trailing) = (self.binary(Op::LShr, magnitude, dropped), self.unary(Op::TrailingZeros, magnitude));
        let is_inexact = self.compare(IntCond::Below, trailing, dropped);
        let (top, sticky) = (self.op(Op::Trunc, Type::I128, &[top]), self.op(Op::ZExt, Type::I128, &[is_inexact]));
        let top = self.binary(Op::Or, top, sticky);
        let (rounded, exponent) = (self.op(Op::UiToFp, ty, &[top]), self.op(Op::Trunc, Type::I32, &[dropped]));
        let scaled = self.binary(Op::Math(MathFn::Ldexp), rounded, exponent);
        if !signed {
            return scaled;
        }
        let (is_negative, negated) = (self.compare_constant(IntCond::Less, value, 0), self.unary(Op::FNeg, scaled));
        self.select(is_negative, negated, scaled)
    }

    pub fn float_to_int(&mut self, inst: Inst) -> Value {
        let value = inst.args[0];
        if inst.ty.bits() > 128 {
            return self.float_to_huge(value, inst.ty);
        }
        let (int, is_signed) = intermediate(inst.from, inst.ty, inst.op == Op::FpToSi);
        let converted = if int == Type::I128 || inst.from == Type::F128 {
            let name = format!("__fix{}{}{}", if is_signed { "" } else { "uns" }, mode(inst.from), mode(int));
            self.call(&name, &[value], int)
        } else if is_signed {
            let Some(converted) = self.try_op(Op::FpToSi, int, &[value]) else { return self.unsupported(inst) };
            converted
        } else {
            self.float_to_unsigned(value)
        };
        self.convert(Op::Trunc, converted, inst.ty)
    }

    fn float_to_unsigned(&mut self, value: Value) -> Value {
        let middle = self.power_of_two(self.ty(value), 63, false);
        let lowered = self.binary(Op::FSub, value, middle);
        let [small, large] = [value, lowered].map(|value| self.op(Op::FpToSi, Type::I64, &[value]));
        let large = self.binary_constant(Op::Xor, large, i64::MIN);
        let is_large = self.compare_floats(FloatCond::GREATER | FloatCond::EQUAL, value, middle);
        self.select(is_large, large, small)
    }

    /// Shifts the significand by the exponent. `f128` holds every other float exactly, so one format serves.
    fn float_to_huge(&mut self, value: Value, ty: Type) -> Value {
        let quad = self.convert(Op::FpExt, value, Type::F128);
        let bits = self.cast(quad, Type::I128);
        let fraction = self.op(Op::Trunc, Type::int(QUAD_FRACTION as u32), &[bits]);
        let (fraction, one) = (self.op(Op::ZExt, ty, &[fraction]), self.constant(ty, 1));
        let implicit = self.binary_constant(Op::Shl, one, QUAD_FRACTION);
        let significand = self.binary(Op::Or, fraction, implicit);

        let top = self.binary_constant(Op::LShr, bits, QUAD_FRACTION);
        let top = self.op(Op::Trunc, Type::I32, &[top]);
        let exponent = self.binary_constant(Op::And, top, 0x7fff);
        let whole = self.constant(Type::I32, i64::from(QUAD_BIAS) + QUAD_FRACTION);
        let (up, down) = (self.binary(Op::USubSat, exponent, whole), self.binary(Op::USubSat, whole, exponent));
        let down = self.binary_constant(Op::UMin, down, QUAD_FRACTION + 1);
        let [up, down] = [up, down].map(|count| self.op(Op::ZExt, ty, &[count]));
        let truncated = self.binary(Op::LShr, significand, down);
        let magnitude = self.binary(Op::Shl, truncated, up);

        let sign = self.sign_mask(bits);
        let sign = self.op(Op::SExt, ty, &[sign]);
        self.negate_where(sign, magnitude)
    }

    pub fn saturating_float_to_int(&mut self, inst: Inst) -> Value {
        let (value, signed) = (inst.args[0], inst.op == Op::FpToSiSat);
        let precision = if inst.from == Type::F32 { f32::MANTISSA_DIGITS } else { f64::MANTISSA_DIGITS };
        let saturated = if is_machine_float(inst.from) && digits(inst.ty, signed) <= precision {
            self.clamp_and_convert(value, inst.ty, signed)
        } else {
            self.convert_and_clamp(value, inst.ty, signed)
        };
        // Both ways make the least integer of a NaN, which must give zero.
        if !signed {
            return saturated;
        }
        let (is_nan, zero) = (self.compare_floats(FloatCond::UNORDERED, value, value), self.constant(inst.ty, 0));
        self.select(is_nan, zero, saturated)
    }

    /// For a float that holds the greatest integer of `ty` exactly. Targets have an instruction for each of the choices.
    fn clamp_and_convert(&mut self, mut value: Value, ty: Type, signed: bool) -> Value {
        let (float, span) = (self.ty(value), (1i64 << digits(ty, signed)) as f64);
        for (cond, limit) in [(FloatCond::GREATER, if signed { -span } else { 0.0 }), (FloatCond::LESS, span - 1.0)] {
            let bits = if float == Type::F32 { (limit as f32).to_bits().into() } else { limit.to_bits() };
            let limit = self.constant(float, bits.cast_signed());
            let is_within = self.compare_floats(cond, value, limit);
            value = self.select(is_within, value, limit);
        }
        self.op(if signed { Op::FpToSi } else { Op::FpToUi }, ty, &[value])
    }

    /// Converts, then replaces the result if the value was out of range. Both bounds are powers of two, so exact.
    fn convert_and_clamp(&mut self, value: Value, ty: Type, signed: bool) -> Value {
        let (float, digits) = (self.ty(value), digits(ty, signed));
        let (least, floor) = if signed {
            (self.sign_bit(ty), self.power_of_two(float, digits, true))
        } else {
            (self.constant(ty, 0), self.constant(float, 0))
        };
        let (greatest, ceiling) = (self.not(least), self.power_of_two(float, digits, false));
        let converted = self.op(if signed { Op::FpToSi } else { Op::FpToUi }, ty, &[value]);
        let is_low = self.compare_floats(FloatCond::GREATER.complement(), value, floor);
        let raised = self.select(is_low, least, converted);
        let is_high = self.compare_floats(FloatCond::GREATER | FloatCond::EQUAL, value, ceiling);
        self.select(is_high, greatest, raised)
    }

    /// Plus or minus two to the `power`, or infinity if `ty`, whose lanes are not `f16`, cannot hold that.
    pub fn power_of_two(&mut self, ty: Type, power: u32, negative: bool) -> Value {
        let (fraction, bias) = match ty.lane() {
            Type::F32 => (23, 127),
            Type::F64 => (52, 1023),
            Type::F80 => (64, QUAD_BIAS),
            _ => (QUAD_FRACTION, QUAD_BIAS),
        };
        let exponent = u128::from((bias + power).min(2 * bias + 1)) << fraction;
        let bits = u128::from(negative) << (ty.lane_bits() - 1) | exponent | u128::from(ty == Type::F80) << 63;
        if ty.lane_bits() <= 64 {
            return self.constant(ty, bits as i64);
        }
        let words = Span::append(&mut self.builder.func.words, [bits as u64, (bits >> 64) as u64]);
        self.builder.leaf(Op::Wide(words), ty)
    }
}
