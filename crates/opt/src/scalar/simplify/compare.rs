//! The rules for comparisons of small integers.

use regatta_ir::{Facts, Function, IntCond, Op, Type, Value};

use super::{Rules, log2};
use crate::region::Region;

impl Rules<'_> {
    pub(super) fn compare(&mut self, cond: IntCond, left: Value, right: Value) -> Option<Value> {
        if left == right {
            return Some(self.truth(cond.holds(0, 0)));
        }
        if let Some(bits) = self.bits(right) {
            return self.compare_with_constant(cond, left, bits);
        }
        let ((kind, one), (other_kind, other)) = (self.extension(left)?, self.extension(right)?);
        (kind == other_kind && self.ty(one) == self.ty(other)).then(|| self.test(narrowed(cond, kind), one, other))
    }

    fn compare_with_constant(&mut self, cond: IntCond, left: Value, bits: i64) -> Option<Value> {
        use IntCond::*;
        let ty = self.ty(left);
        let possible = match self.extension(left) {
            Some((Op::SExt, narrow)) => {
                let greatest = self.ty(narrow).zero_extend(-1);
                Region::up_to(ty, greatest).plus(!(greatest / 2).cast_signed())
            }
            _ => Region::up_to(ty, self.ones(left)),
        };
        if let Some(outcome) = possible.decide(cond, ty, bits) {
            return Some(self.truth(outcome));
        }
        match (cond, bits) {
            _ if ty == Type::I1 => Some(if cond.holds(-1, bits) { left } else { self.not(left) }),
            // The bound is at neither end of the type, or the outcome would be known.
            (LessEqual, _) => Some(self.test_int(Less, left, bits + 1)),
            (BelowEqual, _) => Some(self.test_int(Below, left, bits.wrapping_add(1))),
            (GreaterEqual, _) => Some(self.test_int(Greater, left, bits - 1)),
            (AboveEqual, _) => Some(self.test_int(Above, left, bits.wrapping_sub(1))),
            (Below, 1) => Some(self.test_int(Equal, left, 0)),
            (Above, 0) => Some(self.test_int(NotEqual, left, 0)),
            (Equal | NotEqual, _) => self.look_through(cond, left, bits).or_else(|| self.equality(cond, left, bits)),
            _ => self.look_through(cond, left, bits),
        }
    }

    fn look_through(&mut self, cond: IntCond, left: Value, bits: i64) -> Option<Value> {
        match (self.func[left].op, self.func.args(left)) {
            // The constant is among the values that the extension gives, or the outcome would be known.
            (kind @ (Op::ZExt | Op::SExt), &[narrow]) => {
                let fits =
                    kind.evaluate(self.ty(narrow), self.ty(left), &[self.ty(narrow).sign_extend(bits)]) == Some(bits);
                fits.then(|| self.test_int(narrowed(cond, kind), narrow, bits))
            }
            (Op::Select, &[condition, yes, no]) => {
                let [yes, no] = [self.bits(yes)?, self.bits(no)?].map(|arm| self.truth(cond.holds(arm, bits)));
                Some(self.make(Op::Select, Type::I1, &[condition, yes, no]))
            }
            (Op::Sub, &[one, other]) if bits == 0 && cond.is_signed() && self.has(left, Facts::NO_SIGNED_WRAP) => {
                self.is_used_once(left).then(|| self.test(cond, one, other))
            }
            (Op::Add, &[inner, addend]) if cond.is_signed() && self.has(left, Facts::NO_SIGNED_WRAP) => {
                let moved =
                    bits.checked_sub(self.bits(addend)?).filter(|&moved| self.ty(left).sign_extend(moved) == moved)?;
                self.is_used_once(left).then(|| self.test_int(cond, inner, moved))
            }
            _ => None,
        }
    }

    fn equality(&mut self, cond: IntCond, left: Value, bits: i64) -> Option<Value> {
        let (ty, &[one, other]) = (self.ty(left), self.func.args(left)) else { return None };
        match (self.func[left].op, self.bits(other)) {
            (Op::And, Some(mask)) if bits == mask && log2(ty, mask).is_some() => {
                Some(self.test_int(cond.negated(), left, 0))
            }
            _ if !self.is_used_once(left) => None,
            (Op::Add, Some(addend)) => Some(self.test_int(cond, one, bits.wrapping_sub(addend))),
            (Op::Xor, Some(flipped)) => Some(self.test_int(cond, one, bits ^ flipped)),
            (Op::Sub | Op::Xor, None) if bits == 0 => Some(self.test(cond, one, other)),
            (Op::AShr | Op::LShr | Op::SDiv | Op::UDiv, Some(_)) if bits == 0 && self.has(left, Facts::EXACT) => {
                Some(self.test_int(cond, one, 0))
            }
            (Op::SRem, Some(divisor)) if bits == 0 && log2(ty, divisor).is_some() => {
                let low = self.binary_int(Op::And, one, divisor.wrapping_sub(1));
                Some(self.test_int(cond, low, 0))
            }
            (Op::And, Some(mask)) => self.masked_equality(cond, one, mask, bits),
            _ => None,
        }
    }

    /// A mask is applied to the value as it was loaded, so that one instruction can test memory.
    fn masked_equality(&mut self, cond: IntCond, value: Value, mask: i64, bits: i64) -> Option<Value> {
        let ty = self.ty(value);
        let (inner, mask, bits) = match (self.extension(value), self.shifted(Op::LShr, value)) {
            _ if bits & !mask != 0 => return Some(self.truth(cond == IntCond::NotEqual)),
            (Some((_, narrow)), _) if ty.zero_extend(mask) <= self.ty(narrow).zero_extend(-1) => (narrow, mask, bits),
            (_, Some((inner, count))) if count < 31 && (0..1 << (31 - count)).contains(&mask) => (ty.zero_extend(mask)
                <= ty.zero_extend(-1) >> count)
                .then_some((inner, mask << count, bits << count))?,
            _ => return None,
        };
        let masked = self.binary_int(Op::And, inner, mask);
        Some(self.test_int(cond, masked, bits))
    }

    /// `first && second`, or `first || second`, as one test of a range.
    pub(super) fn join_tests(&mut self, is_and: bool, first: Value, second: Value) -> Option<Value> {
        let (subject, region) = range_of_both(self.func, (first, is_and), (second, is_and))?;
        let moved = self.binary_int(Op::Add, subject, region.start.wrapping_neg().cast_signed());
        let cond = if is_and { IntCond::BelowEqual } else { IntCond::Above };
        Some(self.test_int(cond, moved, region.span.cast_signed()))
    }
}

/// What a comparison of two extended values comes to on the values themselves.
fn narrowed(cond: IntCond, extension: Op) -> IntCond {
    match (extension, cond) {
        (Op::ZExt, IntCond::Less) => IntCond::Below,
        (Op::ZExt, IntCond::LessEqual) => IntCond::BelowEqual,
        (Op::ZExt, IntCond::Greater) => IntCond::Above,
        (Op::ZExt, IntCond::GreaterEqual) => IntCond::AboveEqual,
        _ => cond,
    }
}

/// If two tests compare one value with constants: that value, and the range in which both have the outcomes given.
pub fn range_of_both(func: &Function, first: (Value, bool), second: (Value, bool)) -> Option<(Value, Region)> {
    let range = |(test, outcome): (Value, bool)| {
        let (Op::ICmp(cond), &[subject, bound]) = (func[test].op, func.args(test)) else { return None };
        let (subject, bound) = (func.resolve(subject), func.constant(bound).filter(|_| func[bound].ty.is_small_int())?);
        let region = Region::of(if outcome { cond } else { cond.negated() }, func[subject].ty, bound)?;
        Some(match (func[subject].op, func.args(subject)) {
            (Op::Add, &[inner, addend]) if let Some(addend) = func.constant(addend) => {
                (func.resolve(inner), region.plus(addend.wrapping_neg()))
            }
            _ => (subject, region),
        })
    };
    let ((subject, one), (same, other)) = (range(first)?, range(second)?);
    Some((subject, one.intersection(other).filter(|_| subject == same)?))
}
