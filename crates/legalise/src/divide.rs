//! Division that no instruction does, or that multiplication does faster.
//!
//! A constant divisor becomes a multiplication by its reciprocal, rounded up (Granlund and Montgomery, "Division by
//! Invariant Integers using Multiplication"). `i128` goes to the runtime, and wider integers through a loop.

use regatta_ir::{Facts, IntCond, Op, Type, Value};
use smallvec::smallvec;

use crate::lowering::{Inst, Lowering};

impl Lowering<'_> {
    /// Rewrites a division or remainder, unless it is of vectors and must be done lane by lane.
    pub fn divide(&mut self, inst: Inst) -> Option<Value> {
        let [dividend, divisor, _] = inst.args;
        let (signed, width) = (matches!(inst.op, Op::SDiv | Op::SRem), inst.ty.lane_bits());
        let can_multiply = width < 64 || inst.ty == Type::I64;
        let magnitude = |by: i64| if signed || width > 64 { by.unsigned_abs() } else { inst.ty.zero_extend(by) };
        let constant = self.uniform(divisor).filter(|&by| can_multiply || magnitude(by).is_power_of_two());
        let Some(by) = constant else { return (!inst.ty.is_vector()).then(|| self.divide_wide(inst, signed)) };
        let magnitude = magnitude(by);
        let quotient = match inst.op {
            _ if by == 0 => return Some(self.undef(inst.ty)),
            Op::URem if magnitude.is_power_of_two() => {
                return Some(self.binary_constant(Op::And, dividend, (magnitude - 1).cast_signed()));
            }
            _ if inst.facts.contains(Facts::EXACT) => self.divide_exactly(dividend, magnitude, signed),
            _ if signed => self.divide_signed(dividend, magnitude),
            _ => self.divide_unsigned(dividend, magnitude),
        };
        Some(match inst.op {
            Op::SDiv if by < 0 => self.negate(quotient),
            Op::SDiv | Op::UDiv => quotient,
            _ => {
                let multiple = if magnitude.is_power_of_two() {
                    self.binary_constant(Op::Shl, quotient, magnitude.ilog2())
                } else {
                    self.binary_constant(Op::Mul, quotient, magnitude.cast_signed())
                };
                self.binary(Op::Sub, dividend, multiple)
            }
        })
    }

    /// With no remainder, dividing by an odd number is multiplying by its inverse modulo two to the width.
    fn divide_exactly(&mut self, dividend: Value, by: u64, signed: bool) -> Value {
        let shifted = self.binary_constant(if signed { Op::AShr } else { Op::LShr }, dividend, by.trailing_zeros());
        let odd = by >> by.trailing_zeros();
        // Newton's method doubles the correct bits each time, and an odd number is its own inverse to three bits.
        let inverse = (0..5).fold(odd, |x, _| x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x))));
        self.binary_constant(Op::Mul, shifted, inverse.cast_signed())
    }

    fn divide_unsigned(&mut self, dividend: Value, by: u64) -> Value {
        let ty = self.ty(dividend);
        let width = ty.lane_bits();
        if by.is_power_of_two() {
            return self.binary_constant(Op::LShr, dividend, by.ilog2());
        }
        if by >> (width - 1) != 0 {
            let fits = self.compare_constant(IntCond::AboveEqual, dividend, by.cast_signed());
            return self.op(Op::ZExt, ty, &[fits]);
        }
        let (factor, shift) = reciprocal(by, width, width);
        if ty.is_scalar_int() && width <= 32 {
            let wide = self.op(Op::ZExt, Type::I64, &[dividend]);
            let quotient = if factor >> (64 - width) == 0 {
                let product = self.binary_constant(Op::Mul, wide, factor as i64);
                self.binary_constant(Op::LShr, product, shift)
            } else {
                self.binary_constant(Op::UMulHigh, wide, (factor << (64 - shift)) as i64)
            };
            return self.op(Op::Trunc, ty, &[quotient]);
        }
        if factor >> width == 0 || by.is_multiple_of(2) {
            // Dropping the divisor's factors of two first leaves a shorter dividend, which a shorter factor serves.
            let twos = if factor >> width == 0 { 0 } else { by.trailing_zeros() };
            let (factor, shift) = reciprocal(by >> twos, width - twos, width);
            let shorter = self.binary_constant(Op::LShr, dividend, twos);
            let high = self.binary_constant(Op::UMulHigh, shorter, factor as i64);
            return self.binary_constant(Op::LShr, high, shift - width);
        }
        // The factor's top bit stands for adding the dividend, which is done in halves so as not to overflow.
        let high = self.binary_constant(Op::UMulHigh, dividend, factor as i64);
        let excess = self.binary(Op::Sub, dividend, high);
        let half = self.binary_constant(Op::LShr, excess, 1);
        let sum = self.binary(Op::Add, half, high);
        self.binary_constant(Op::LShr, sum, shift - width - 1)
    }

    /// Divides by a positive number, rounding towards zero.
    fn divide_signed(&mut self, dividend: Value, by: u64) -> Value {
        let ty = self.ty(dividend);
        let width = ty.lane_bits();
        if by == 1 {
            return dividend;
        }
        let sign = self.sign_mask(dividend);
        if by.is_power_of_two() {
            let bias = self.binary_constant(Op::LShr, if by == 2 { dividend } else { sign }, width - by.ilog2());
            let biased = self.binary(Op::Add, dividend, bias);
            return self.binary_constant(Op::AShr, biased, by.ilog2());
        }
        let (factor, shift) = reciprocal(by, width - 1, width);
        let floor = if ty.is_scalar_int() && width <= 32 {
            let wide = self.op(Op::SExt, Type::I64, &[dividend]);
            let product = self.binary_constant(Op::Mul, wide, factor as i64);
            let floor = self.binary_constant(Op::AShr, product, shift);
            self.op(Op::Trunc, ty, &[floor])
        } else {
            let high = self.binary_constant(Op::SMulHigh, dividend, factor as i64);
            let reads_negative = factor >> (width - 1) != 0;
            let high = if reads_negative { self.binary(Op::Add, high, dividend) } else { high };
            self.binary_constant(Op::AShr, high, shift - width)
        };
        self.binary(Op::Sub, floor, sign)
    }

    fn divide_wide(&mut self, inst: Inst, signed: bool) -> Value {
        let [dividend, divisor, _] = inst.args;
        let is_remainder = matches!(inst.op, Op::URem | Op::SRem);
        if inst.ty == Type::I128 {
            let name = [["__udivti3", "__umodti3"], ["__divti3", "__modti3"]][usize::from(signed)];
            return self.call(name[usize::from(is_remainder)], inst.args(), inst.ty);
        }
        if !signed {
            return self.long_division(dividend, divisor)[usize::from(is_remainder)];
        }
        let (above, below) = (self.unary(Op::Abs, dividend), self.unary(Op::Abs, divisor));
        let magnitude = self.long_division(above, below)[usize::from(is_remainder)];
        let signs = if is_remainder { dividend } else { self.binary(Op::Xor, dividend, divisor) };
        let sign = self.sign_mask(signs);
        self.negate_where(sign, magnitude)
    }

    /// The quotient and remainder, a bit at a time. The quotient's bits enter the dividend as its own leave.
    fn long_division(&mut self, dividend: Value, divisor: Value) -> [Value; 2] {
        let ty = self.ty(dividend);
        let start = [dividend, self.constant(ty, 0), self.constant(Type::I32, ty.bits().into())];
        let end = self.repeat(&start, 1.0 - 1.0 / ty.bits() as f32, |this, state| {
            let one = this.constant(ty, 1);
            let remainder = this.op(Op::FunnelLeft, ty, &[state[1], state[0], one]);
            let fits = this.compare(IntCond::AboveEqual, remainder, divisor);
            let reduced = this.binary(Op::Sub, remainder, divisor);
            let (shifted, bit) = (this.binary(Op::Shl, state[0], one), this.op(Op::ZExt, ty, &[fits]));
            let left = this.binary_constant(Op::Add, state[2], -1);
            let next = smallvec![this.binary(Op::Or, shifted, bit), this.select(fits, reduced, remainder), left];
            (this.compare_constant(IntCond::NotEqual, left, 0), next)
        });
        [end[0], end[1]]
    }
}

/// The factor and the least shift, from `least` up, such that `x * factor >> shift` is `x / by` for every `x` of `bits`
/// bits. `by` is no power of two, and is below two to the 63.
fn reciprocal(by: u64, bits: u32, least: u32) -> (u128, u32) {
    let by = u128::from(by);
    let candidates = (least..128).map(|shift| ((1u128 << shift).div_ceil(by), shift));
    let mut exact = candidates.filter(|&(factor, shift)| factor * by - (1 << shift) <= 1 << (shift - bits));
    exact.next().expect("a shift of the dividend's bits plus the divisor's is always enough")
}
