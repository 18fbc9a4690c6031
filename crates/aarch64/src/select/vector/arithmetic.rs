//! Lane-by-lane arithmetic, shifts and conversions.

use regatta_ir::{MathFn, Op, Type, Value};
use regatta_isel::vector::common_count;
use regatta_machine::VReg;

use super::lane_size;
use crate::code::Code;
use crate::select::Tiler;

/// The instruction that does all of `op`, giving `ty`.
pub fn single_instruction(op: Op, ty: Type) -> Option<Code> {
    use Code::*;
    Some(match op {
        Op::Mul | Op::SMin | Op::SMax | Op::UMin | Op::UMax | Op::LeadingZeros if ty == Type::I64X2 => return None,
        Op::And => AndV,
        Op::Or => OrrV,
        Op::Xor => EorV,
        Op::Add | Op::PtrAdd => AddV,
        Op::Sub => SubV,
        Op::Mul => MulV,
        Op::Abs => AbsV,
        Op::SMin => Smin,
        Op::SMax => Smax,
        Op::UMin => Umin,
        Op::UMax => Umax,
        Op::SAddSat => Sqadd,
        Op::UAddSat => Uqadd,
        Op::SSubSat => Sqsub,
        Op::USubSat => Uqsub,
        Op::LeadingZeros => ClzV,
        Op::FAdd => FaddV,
        Op::FSub => FsubV,
        Op::FMul => FmulV,
        Op::FDiv => FdivV,
        Op::FNeg => FnegV,
        Op::FAbs => FabsV,
        Op::Sqrt => FsqrtV,
        Op::SiToFp => ScvtfV,
        Op::UiToFp => UcvtfV,
        Op::FpToSi | Op::FpToSiSat => FcvtzsV,
        Op::FpToUi | Op::FpToUiSat => FcvtzuV,
        Op::Math(MathFn::Fma) => Fmla,
        Op::Math(MathFn::Minimum) => FminV,
        Op::Math(MathFn::Maximum) => FmaxV,
        Op::Math(MathFn::MinNum) => FminnmV,
        Op::Math(MathFn::MaxNum) => FmaxnmV,
        Op::Math(MathFn::Floor) => FrintmV,
        Op::Math(MathFn::Ceil) => FrintpV,
        Op::Math(MathFn::Trunc) => FrintzV,
        Op::Math(MathFn::Round) => FrintaV,
        Op::Math(MathFn::RoundEven) => FrintnV,
        Op::Math(MathFn::Rint) => FrintxV,
        Op::Math(MathFn::NearbyInt) => FrintiV,
        _ => return None,
    })
}

impl Tiler<'_> {
    pub(super) fn lane_arithmetic(&mut self, value: Value) -> Option<VReg> {
        let (op, ty, func) = (self.op(value), self.ty(value), self.func);
        let size = lane_size(ty);
        let plain = || single_instruction(op, ty).map(|code| code.sized(size));
        Some(match (op, func.args(value)) {
            (Op::Popcount, &[from]) => {
                let bytes = self.neon_on(Code::Cnt.sized(1), [from]);
                (0..size.ilog2()).fold(bytes, |sums, power| self.neon(Code::Uaddlp.sized(1 << power), &[sums]))
            }
            (Op::ByteSwap | Op::BitReverse, &[from]) => self.reverse_in_lanes(from, op == Op::BitReverse),
            (Op::Shl | Op::LShr | Op::AShr, &[from, counts]) => self.shift_lanes(op, from, counts),
            (_, &[only]) => self.neon_on(plain()?, [only]),
            (_, &[a, b]) => match self.absorb_second(op, a, b) {
                Some(result) => result,
                None if op.is_commutative()
                    && let Some(result) = self.absorb_second(op, b, a) =>
                {
                    result
                }
                None => self.neon_on(plain()?, [a, b]),
            },
            (_, &[a, b, addend]) => self.neon_on(plain()?, [addend, a, b]),
            _ => return None,
        })
    }

    /// The one instruction that does both `op` and what makes `second`, or that needs no register for a constant.
    fn absorb_second(&mut self, op: Op, first: Value, second: Value) -> Option<VReg> {
        let (ty, func) = (self.ty(first), self.func);
        let size = lane_size(ty);
        Some(match (op, self.op(second), func.args(second)) {
            (Op::Xor, ..) if self.vector_bits(second) == Some(u128::MAX) => self.neon_on(Code::MvnV.sized(1), [first]),
            (Op::Sub, ..) if self.vector_bits(first) == Some(0) => self.neon_on(Code::NegV.sized(size), [second]),
            (Op::And | Op::Or, ..) => {
                let code = if op == Op::And { Code::BicV } else { Code::OrnV };
                self.neon_on(code.sized(1), [first, self.inverse_of(second)?])
            }
            (Op::Add | Op::Sub, Op::Mul, &[a, b]) if ty != Type::I64X2 && self.should_absorb(second) => {
                self.neon_on(if op == Op::Add { Code::Mla } else { Code::Mls }.sized(size), [first, a, b])
            }
            (Op::Add, Op::LShr, &[from, counts]) if self.should_absorb(second) => {
                let count = common_count(func, counts).filter(|&count| count > 0)?;
                self.neon_on(Code::Usra.with(size, count.into()), [first, from])
            }
            _ => return None,
        })
    }

    /// Reverses each lane's bytes, and with `bits` each byte's bits too.
    fn reverse_in_lanes(&mut self, value: Value, bits: bool) -> VReg {
        let from = self.lanes(value);
        let bytes = match lane_size(self.ty(value)) {
            1 => from,
            2 => self.neon(Code::Rev16V.sized(1), &[from]),
            4 => self.neon(Code::Rev32V.sized(1), &[from]),
            _ => self.neon(Code::Rev64V.sized(1), &[from]),
        };
        if bits { self.neon(Code::RbitV.sized(1), &[bytes]) } else { bytes }
    }

    /// By a register, lanes shift only to the left. A negative count takes them to the right.
    fn shift_lanes(&mut self, op: Op, value: Value, counts: Value) -> VReg {
        let (size, from) = (lane_size(self.ty(value)), self.lanes(value));
        let (by_constant, by_register) = match op {
            Op::Shl => (Code::Shl, Code::Ushl),
            Op::LShr => (Code::Ushr, Code::Ushl),
            _ => (Code::Sshr, Code::Sshl),
        };
        let leftwards = match (common_count(self.func, counts), self.vector_bits(counts)) {
            (Some(0), _) => return from,
            (Some(count), _) => return self.neon(by_constant.with(size, count.into()), &[from]),
            _ if op == Op::Shl => self.lanes(counts),
            // Only the lowest byte of a lane counts.
            (_, Some(bits)) => self.constant_lanes(u128::from_le_bytes(bits.to_le_bytes().map(u8::wrapping_neg))),
            _ => self.neon_on(Code::NegV.sized(size), [counts]),
        };
        self.neon(by_register.sized(size), &[from, leftwards])
    }
}
