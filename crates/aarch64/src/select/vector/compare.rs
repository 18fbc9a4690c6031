//! Comparisons that give masks, and selects by them. NEON tests only for "equal", "greater" and "greater or equal".

use regatta_ir::{FloatCond, IntCond, Op, Value};
use regatta_isel::vector::Mask;
use regatta_machine::VReg;

use super::lane_size;
use crate::code::Code;
use crate::select::Tiler;

impl Tiler<'_> {
    pub(super) fn lane_mask(&mut self, value: Value) -> VReg {
        let mask = self.compare_lanes(value);
        if mask.is_inverse { self.neon(Code::MvnV.sized(1), &[mask.lanes]) } else { mask.lanes }
    }

    pub(super) fn blend_lanes(&mut self, value: Value) -> VReg {
        let [condition, yes, no] = self.args(value);
        let is_last_use = self.should_absorb(condition);
        let mask = match self.op(condition) {
            Op::ICmp(_) | Op::FCmp(_) if is_last_use => self.compare_lanes(condition),
            _ if let Some(inverse) = self.inverse_of(condition) => {
                Mask { lanes: self.lanes(inverse), is_inverse: true }
            }
            _ => Mask { lanes: self.lanes(condition), is_inverse: false },
        };
        let (yes, no) = if mask.is_inverse { (no, yes) } else { (yes, no) };
        let (code, operands): (_, &[VReg]) = match (self.vector_bits(yes), self.vector_bits(no)) {
            (_, Some(0)) => (Code::AndV, &[self.lanes(yes), mask.lanes]),
            (Some(0), _) => (Code::BicV, &[self.lanes(no), mask.lanes]),
            (Some(u128::MAX), _) => (Code::OrrV, &[self.lanes(no), mask.lanes]),
            (_, Some(u128::MAX)) => (Code::OrnV, &[self.lanes(yes), mask.lanes]),
            // These differ only in which operand they overwrite.
            _ if is_last_use => (Code::Bsl, &[mask.lanes, self.lanes(yes), self.lanes(no)]),
            _ => (Code::Bit, &[self.lanes(no), self.lanes(yes), mask.lanes]),
        };
        self.neon(code.sized(1), operands)
    }

    fn compare_lanes(&mut self, value: Value) -> Mask {
        match self.op(value) {
            Op::ICmp(cond) => self.compare_integer_lanes(cond, self.args(value)),
            // Every test is false of a NaN, so a condition that is true of one is the inverse of a test.
            Op::FCmp(cond) => {
                let is_inverse = cond.contains(FloatCond::UNORDERED);
                Mask {
                    lanes: self.compare_float_lanes(if is_inverse { !cond } else { cond }, self.args(value)),
                    is_inverse,
                }
            }
            _ => unreachable!("only compares come here"),
        }
    }

    fn compare_integer_lanes(&mut self, cond: IntCond, [a, b]: [Value; 2]) -> Mask {
        use IntCond::*;
        let (size, with_zero) = (lane_size(self.ty(a)), self.vector_bits(b) == Some(0));
        let masked = self.absorbed::<2>(a, Op::And).filter(|_| with_zero);
        let (code, operands): (_, &[Value]) = match (cond, &masked) {
            (Equal | NotEqual, Some(pair)) => (Code::Cmtst, pair),
            (NotEqual, _) if with_zero => (Code::Cmtst, &[a, a]),
            (Equal, _) if with_zero => (Code::CmeqZero, &[a]),
            (Less, _) if with_zero => (Code::CmltZero, &[a]),
            (Greater, _) if with_zero => (Code::CmgtZero, &[a]),
            (Greater, _) if self.vector_bits(b) == Some(u128::MAX) => (Code::CmgeZero, &[a]),
            (Equal | NotEqual, _) => (Code::Cmeq, &[a, b]),
            (Greater, _) => (Code::Cmgt, &[a, b]),
            (Less, _) => (Code::Cmgt, &[b, a]),
            (GreaterEqual, _) => (Code::Cmge, &[a, b]),
            (LessEqual, _) => (Code::Cmge, &[b, a]),
            (Above, _) => (Code::Cmhi, &[a, b]),
            (Below, _) => (Code::Cmhi, &[b, a]),
            (AboveEqual, _) => (Code::Cmhs, &[a, b]),
            (BelowEqual, _) => (Code::Cmhs, &[b, a]),
        };
        let lanes = match *operands {
            [first, second] => self.neon_on(code.sized(size), [first, second]),
            _ => self.neon_on(code.sized(size), [a]),
        };
        Mask { lanes, is_inverse: matches!((cond, code), (Equal, Code::Cmtst) | (NotEqual, Code::Cmeq)) }
    }

    /// `cond` is false of a NaN.
    fn compare_float_lanes(&mut self, cond: FloatCond, [a, b]: [Value; 2]) -> VReg {
        let size = lane_size(self.ty(a));
        let order = if cond.contains(FloatCond::EQUAL) { Code::Fcmge } else { Code::Fcmgt }.sized(size);
        match [FloatCond::LESS, FloatCond::GREATER].map(|outcome| cond.contains(outcome)) {
            [false, false] if cond.is_empty() => self.constant_lanes(0),
            [false, false] => self.neon_on(Code::Fcmeq.sized(size), [a, b]),
            [false, true] => self.neon_on(order, [a, b]),
            [true, false] => self.neon_on(order, [b, a]),
            [true, true] => {
                let either = [self.neon_on(order, [a, b]), self.neon_on(Code::Fcmgt.sized(size), [b, a])];
                self.neon(Code::OrrV.sized(1), &either)
            }
        }
    }
}
