//! Scalar floats in SSE registers.

use regatta_ir::{FloatCond, Op, Result, Type, Value};
use regatta_isel::Patterns;
use regatta_machine::VReg;

use super::{Rm, Tiler, def, preferring, read, size_of, word_size};
use crate::code::Code;
use crate::condition::predicate;

impl Tiler<'_> {
    pub(super) fn float(&mut self, to: VReg, value: Value) -> Result<()> {
        let (ty, first) = (self.ty(value), self.func.arg(value, 0));
        let (size, from) = (size_of(ty), self.ty(first));
        let sign = 1 << (ty.bits() - 1);
        match self.op(value) {
            Op::FAdd => self.binary(Code::AddS.sized(size), to, value),
            Op::FSub => self.binary(Code::SubS.sized(size), to, value),
            Op::FMul => self.binary(Code::MulS.sized(size), to, value),
            Op::FDiv => self.binary(Code::DivS.sized(size), to, value),
            Op::FNeg => self.with_mask(Code::XorPs, to, first, sign),
            Op::FAbs => self.with_mask(Code::AndPs, to, first, sign - 1),
            Op::CopySign => {
                let (magnitude, sign_bit) = (self.temporary(ty), self.temporary(ty));
                self.with_mask(Code::AndPs, magnitude, first, sign - 1);
                self.with_mask(Code::AndPs, sign_bit, self.func.arg(value, 1), sign);
                self.two_address(Code::OrPs.sized(16), to, magnitude, Rm::Reg(sign_bit));
            }
            // These keep their destination's upper lanes and so wait for it, unless it is their source.
            op @ (Op::Sqrt | Op::FpExt | Op::FpTrunc) => {
                let (code, source) = (if op == Op::Sqrt { Code::SqrtS } else { Code::CvtS }, self.reg(first));
                self.emit(code.sized(size_of(from)), &[preferring(to), read(source)]);
            }
            Op::SiToFp if ty == Type::F32 => self.unary(Code::CvtSi2Ss.sized(size_of(from)), to, first),
            Op::SiToFp => self.unary(Code::CvtSi2Sd.sized(size_of(from)), to, first),
            Op::FpToSi => {
                let (code, source) =
                    (if from == Type::F32 { Code::CvttSs2Si } else { Code::CvttSd2Si }, self.reg(first));
                self.emit(code.sized(size), &[def(to), read(source)]);
            }
            Op::Bitcast if ty.is_float() => self.unary(Code::MovD.sized(word_size(from)), to, first),
            Op::Bitcast => {
                let source = self.reg(first);
                self.emit(Code::MovDTo.sized(word_size(ty)), &[def(to), read(source)]);
            }
            _ => return self.cannot_select(value),
        }
        Ok(())
    }

    fn with_mask(&mut self, code: Code, to: VReg, value: Value, mask: u128) {
        let (from, mask) = (self.reg(value), self.pooled(mask, 16));
        self.two_address(code.sized(16), to, from, Rm::Memory(mask));
    }

    /// Selects a float `select` on a compare of the same type as a minimum, a maximum or a blend. Says whether it could.
    pub(super) fn choose_without_flags(&mut self, to: VReg, value: Value) -> bool {
        let [condition, mut if_true, mut if_false] = self.args(value);
        let (Op::FCmp(mut cond), ty) = (self.op(condition), self.ty(value)) else { return false };
        let [mut left, mut right] = self.args(condition);
        if self.ty(left) != ty {
            return false;
        }
        if cond.contains(FloatCond::UNORDERED) {
            (cond, if_true, if_false) = (!cond, if_false, if_true);
        }
        if cond.contains(FloatCond::GREATER) {
            (cond, left, right) = (cond.swapped(), right, left);
        }
        let same = |one, other| {
            one == other || self.func.constant(one).is_some_and(|bits| self.func.constant(other) == Some(bits))
        };
        let extremum = match cond {
            FloatCond::LESS if same(left, if_true) && same(right, if_false) => Some(Code::MinS),
            FloatCond::LESS if same(right, if_true) && same(left, if_false) => Some(Code::MaxS),
            _ => None,
        };
        let size = size_of(ty);
        if let Some(code) = extremum {
            let (first, second) = (self.reg(if_true), self.rm(if_false, size));
            self.two_address(code.sized(size), to, first, second);
            return true;
        }

        // A test for NaN is predictable, and so is left to a branch.
        let Some(immediate) = predicate(cond).filter(|_| cond != !FloatCond::UNORDERED) else { return false };
        let [mask, kept, replaced] = [(); 3].map(|()| self.temporary(ty));
        let (left, right) = (self.reg(left), self.rm(right, size));
        self.two_address(Code::CmpS.with(size, immediate), mask, left, right);
        let (if_true, if_false) = (self.reg(if_true), self.reg(if_false));
        self.two_address(Code::AndPs.sized(16), kept, if_true, Rm::Reg(mask));
        self.two_address(Code::AndnPs.sized(16), replaced, mask, Rm::Reg(if_false));
        self.two_address(Code::OrPs.sized(16), to, replaced, Rm::Reg(kept));
        true
    }
}
