//! Comparisons that give masks, and selects by them. SSE2 compares integers only for "equal" and "signed greater".

use regatta_ir::{FloatCond, IntCond, Op, Type, Value};
use regatta_isel::vector::{Mask, repeated};
use regatta_machine::VReg;

use super::lane_rank;
use crate::code::Code;
use crate::condition::predicate;
use crate::select::Tiler;

impl Tiler<'_> {
    pub(super) fn lane_mask(&mut self, value: Value) -> VReg {
        let mask = self.compare_lanes(value);
        if mask.is_inverse { self.sse_constant(Code::Pxor, mask.lanes, u128::MAX) } else { mask.lanes }
    }

    pub(super) fn blend_lanes(&mut self, value: Value) -> VReg {
        let [condition, yes, no] = self.args(value);
        if let Some(code) = self.extremum(condition, [yes, no]) {
            return self.sse_on(code, [yes, no]);
        }
        let mask = match self.op(condition) {
            Op::ICmp(_) if self.should_absorb(condition) => self.compare_lanes(condition),
            _ if let Some(inverse) = self.inverse_of(condition) => Mask { lanes: self.xmm(inverse), is_inverse: true },
            _ => Mask { lanes: self.xmm(condition), is_inverse: false },
        };
        let (yes, no) = if mask.is_inverse { (no, yes) } else { (yes, no) };
        let with = |this: &mut Self, code, value| {
            let operand = this.xmm_or_memory(value);
            this.sse(code, mask.lanes, operand)
        };
        match (self.vector_bits(yes), self.vector_bits(no)) {
            (_, Some(0)) => with(self, Code::Pand, yes),
            (Some(0), _) => with(self, Code::Pandn, no),
            (Some(u128::MAX), _) => with(self, Code::Por, no),
            _ => {
                let (kept, replaced) = (with(self, Code::Pand, yes), with(self, Code::Pandn, no));
                self.sse(Code::Por, kept, replaced)
            }
        }
    }

    /// The float minimum or maximum that selects between `arms` by `condition`.
    fn extremum(&self, condition: Value, arms: [Value; 2]) -> Option<Code> {
        let Op::FCmp(cond) = self.op(condition) else { return None };
        let cond = match self.args(condition) {
            compared if compared == arms => cond,
            [left, right] if [right, left] == arms => cond.swapped(),
            _ => return None,
        };
        let is_double = usize::from(self.ty(arms[0]) == Type::F64X2);
        match cond {
            FloatCond::LESS => Some([Code::MinPs, Code::MinPd][is_double]),
            FloatCond::GREATER => Some([Code::MaxPs, Code::MaxPd][is_double]),
            _ => None,
        }
    }

    fn compare_lanes(&mut self, value: Value) -> Mask {
        use IntCond::*;
        let ([a, b], ty) = (self.args(value), self.ty(value));
        let cond = match self.op(value) {
            Op::FCmp(cond) => return Mask { lanes: self.compare_float_lanes(cond, a, b), is_inverse: false },
            Op::ICmp(cond) => cond,
            _ => unreachable!("only compares come here"),
        };
        let (lanes, is_inverse) = match cond {
            Equal | NotEqual => (self.equal_lanes(ty, [a, b]), cond == NotEqual),
            _ => {
                // Every order is "one is greater than the other", or the inverse of that.
                let is_strict = matches!(cond, Less | Greater | Below | Above);
                let pair = if matches!(cond, Greater | Above | LessEqual | BelowEqual) { [a, b] } else { [b, a] };
                if !cond.is_signed() && ty.lane_bits() <= 16 {
                    (self.not_above_lanes(ty, pair), is_strict)
                } else {
                    (self.greater_lanes(ty, pair, cond.is_signed()), !is_strict)
                }
            }
        };
        Mask { lanes, is_inverse }
    }

    fn equal_lanes(&mut self, ty: Type, pair: [Value; 2]) -> VReg {
        let equal = self.sse_on([Code::PcmpeqB, Code::PcmpeqW, Code::PcmpeqD, Code::PcmpeqD][lane_rank(ty)], pair);
        if ty != Type::I64X2 {
            return equal;
        }
        let other_half = self.permute_doublewords(equal, [1, 0, 3, 2]);
        self.sse(Code::Pand, equal, other_half)
    }

    /// Saturating subtraction leaves zero where the first is not above the second.
    fn not_above_lanes(&mut self, ty: Type, pair: [Value; 2]) -> VReg {
        let (subtract, equal) = [(Code::PsubusB, Code::PcmpeqB), (Code::PsubusW, Code::PcmpeqW)][lane_rank(ty)];
        let excess = self.sse_on(subtract, pair);
        self.sse_constant(equal, excess, 0)
    }

    /// Flipping a doubleword's top bit makes a signed comparison of it an unsigned one.
    fn greater_lanes(&mut self, ty: Type, pair: [Value; 2], signed: bool) -> VReg {
        if signed && ty != Type::I64X2 {
            return self.sse_on([Code::PcmpgtB, Code::PcmpgtW, Code::PcmpgtD][lane_rank(ty)], pair);
        }
        let flips = repeated(if signed { Type::I64 } else { Type::I32 }, 1 << 31);
        let [a, b] = pair.map(|value| match self.vector_bits(value) {
            Some(bits) => self.constant_xmm(bits ^ flips),
            None => {
                let from = self.xmm(value);
                self.sse_constant(Code::Pxor, from, flips)
            }
        });
        let greater = self.sse(Code::PcmpgtD, a, b);
        if ty != Type::I64X2 {
            return greater;
        }
        let equal = self.sse(Code::PcmpeqD, a, b);
        let low_greater = self.permute_doublewords(greater, [0, 0, 2, 2]);
        let by_low = self.sse(Code::Pand, equal, low_greater);
        let in_high_half = self.sse(Code::Por, greater, by_low);
        self.permute_doublewords(in_high_half, [1, 1, 3, 3])
    }

    fn compare_float_lanes(&mut self, cond: FloatCond, a: Value, b: Value) -> VReg {
        let code = if self.ty(a) == Type::F32X4 { Code::CmpPs } else { Code::CmpPd };
        let (a, b) = (self.xmm(a), self.xmm(b));
        let mut test = |cond: FloatCond| match predicate(cond) {
            Some(immediate) => Some(self.sse_with(code, a, b, immediate)),
            None => predicate(cond.swapped()).map(|immediate| self.sse_with(code, b, a, immediate)),
        };
        let (one, other) = match cond {
            _ if let Some(mask) = test(cond) => return mask,
            _ if cond.is_empty() || cond.is_all() => {
                return self.constant_xmm(if cond.is_all() { u128::MAX } else { 0 });
            }
            _ if cond.contains(FloatCond::EQUAL) => (FloatCond::EQUAL, FloatCond::UNORDERED),
            _ => (FloatCond::LESS, FloatCond::GREATER),
        };
        let [one, other] = [one, other].map(|outcome| test(outcome).expect("each outcome has a predicate"));
        self.sse(Code::Por, one, other)
    }
}
