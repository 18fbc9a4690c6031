//! Folds constants and identities in the operations that legalisation itself makes.
//!
//! This is what lets the rules be general: the schoolbook product of two zero-extended `i64`s shrinks to one multiply
//! because its other terms are multiplied by zero.

use regatta_ir::{IntCond, Op, Type, Value};

use crate::lowering::Lowering;

impl Lowering<'_> {
    /// The value of `op` on `args`, if it is a constant or one of them.
    pub fn fold(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        let constant = |value| self.builder.func.constant(value);
        let bits = match (op, args) {
            (Op::Select, &[_, yes, no]) if yes == no => return Some(yes),
            (Op::Select, &[condition, yes, no]) => return Some(if constant(condition)? != 0 { yes } else { no }),
            (Op::Bitcast, &[from]) => return self.fold_bitcast(from, ty),
            _ if !ty.is_scalar_int() || ty.bits() > 64 => return None,
            (Op::Trunc, &[from]) if matches!(self.builder.func[from].op, Op::ZExt | Op::SExt) => {
                let original = self.builder.func.resolve(self.builder.func.arg(from, 0));
                return (self.ty(original) == ty).then_some(original);
            }
            (Op::Trunc | Op::SExt | Op::ZExt, &[from]) => op.evaluate(self.ty(from), ty, &[constant(from)?])?,
            (_, &[left, right]) => match (constant(left), constant(right)) {
                (Some(a), Some(b)) => op.evaluate(self.ty(left), ty, &[a, b])?,
                (None, Some(b)) => return self.identity(op, ty, left, b),
                (Some(a), None) if op.is_commutative() => return self.identity(op, ty, right, a),
                (Some(0), None) if matches!(op, Op::Shl | Op::LShr | Op::AShr) => 0,
                (None, None) if left == right && op == Op::ICmp(IntCond::Below) => 0,
                _ => return None,
            },
            _ => return None,
        };
        Some(self.constant(ty, bits))
    }

    fn identity(&mut self, op: Op, ty: Type, left: Value, right: i64) -> Option<Value> {
        match (op, right) {
            (Op::Add | Op::Sub | Op::Or | Op::Xor | Op::Shl | Op::LShr | Op::AShr, 0) => Some(left),
            (Op::Mul, 1) | (Op::And, -1) => Some(left),
            (Op::Mul | Op::UMulHigh | Op::And | Op::ICmp(IntCond::Below), 0) | (Op::UMulHigh, 1) => {
                Some(self.constant(ty, 0))
            }
            _ => None,
        }
    }

    fn fold_bitcast(&mut self, from: Value, ty: Type) -> Option<Value> {
        match self.builder.func[from].op {
            Op::Undef => Some(self.undef(ty)),
            Op::Const(bits) if !ty.is_vector() => Some(self.constant(ty, bits)),
            Op::Bitcast => {
                let original = self.builder.func.resolve(self.builder.func.arg(from, 0));
                // One step only, since a chain of casts may be of any length.
                let is_view =
                    self.ty(original).is_vector() && ty.is_vector() && self.builder.func[original].op != Op::Bitcast;
                (is_view || self.ty(original) == ty).then(|| self.cast(original, ty))
            }
            _ => None,
        }
    }

    /// The sign-extended constant in every lane of `value`, if there is one and it fits in 64 bits.
    pub fn uniform(&self, value: Value) -> Option<i64> {
        let func = &*self.builder.func;
        let ty = func[value].ty;
        match func[value].op {
            Op::Const(bits) => Some(bits),
            Op::Wide(words) => {
                let (&first, rest) = func.words[words].split_first()?;
                if ty.lane_bits() <= 64 {
                    return rest.iter().all(|&word| word == first).then(|| ty.sign_extend(first.cast_signed()));
                }
                i64::try_from(first).ok().filter(|_| !ty.is_vector() && rest.iter().all(|&word| word == 0))
            }
            _ => None,
        }
    }
}
