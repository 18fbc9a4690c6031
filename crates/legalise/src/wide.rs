//! Integers of a whole number of `i64` limbs, by the schoolbook methods (Knuth, volume 2, section 4.3.1).
//!
//! There are no flags in the IR, so a carry is an unsigned comparison.

use regatta_ir::{Facts, IntCond, Op, Type, Value};
use smallvec::smallvec;

use crate::legal::is_legal;
use crate::lowering::{Inst, Lowering, Parts};
use crate::promote::{ANY, container};

impl Lowering<'_> {
    /// Does `inst` limb by limb, if it is an operation that allows that.
    pub fn split(&mut self, inst: Inst) -> Option<Value> {
        use Op::*;
        let skipped = usize::from(inst.op == Select);
        let (a, b) = (self.limbs(inst.args[skipped], ANY), self.limbs(inst.args[skipped + 1], ANY));
        let mut limbs: Parts = match inst.op {
            And | Or | Xor => a.iter().zip(b).map(|(&a, b)| self.binary(inst.op, a, b)).collect(),
            Select => a.iter().zip(b).map(|(&a, b)| self.select(inst.args[0], a, b)).collect(),
            Freeze => a.iter().map(|&limb| self.unary(Freeze, limb)).collect(),
            ByteSwap | BitReverse => a.iter().rev().map(|&limb| self.unary(inst.op, limb)).collect(),
            Add | Sub => self.add_limbs(inst.op, &a, &b),
            Mul => self.multiply_limbs(&a, &b),
            Shl | LShr | AShr => self.shift_limbs(inst.op, &a, b[0]),
            Popcount => {
                let counts: Parts = a.iter().map(|&limb| self.unary(Popcount, limb)).collect();
                smallvec![self.combine(Add, &counts)]
            }
            LeadingZeros | TrailingZeros => smallvec![self.count_zeros(inst.op, a.clone())],
            ICmp(cond) => return Some(self.compare_limbs(cond, &a, &b)),
            _ => return None,
        };
        limbs.resize_with(a.len(), || self.constant(Type::I64, 0));
        Some(self.join(inst.ty, &limbs))
    }

    /// The limbs of any scalar integer, with spare bits as `need` says. One that fits in a register is its own limb.
    pub fn limbs(&mut self, value: Value, need: Facts) -> Parts {
        let ty = self.ty(value);
        if is_legal(ty) {
            return smallvec![value];
        }
        if container(ty) != ty {
            let held = self.promoted(value, need);
            return self.limbs(held, ANY);
        }
        match self.builder.func[value].op {
            Op::Split => self.builder.func.args(value).into(),
            Op::Wide(words) => (0..words.len as usize)
                .map(|index| self.constant(Type::I64, self.builder.func.words[words][index].cast_signed()))
                .collect(),
            _ => smallvec![self.undef(Type::I64); ty.bits() as usize / 64],
        }
    }

    /// Adds or subtracts.
    fn add_limbs(&mut self, op: Op, a: &[Value], b: &[Value]) -> Parts {
        let mut carry = self.constant(Type::I64, 0);
        let mut limbs = Parts::new();
        for (&a, &b) in a.iter().zip(b) {
            let (partial, first) = self.with_carry(op, a, b);
            let (limb, second) = self.with_carry(op, partial, carry);
            let either = self.binary(Op::Or, first, second);
            carry = self.op(Op::ZExt, Type::I64, &[either]);
            limbs.push(limb);
        }
        limbs
    }

    fn with_carry(&mut self, op: Op, a: Value, b: Value) -> (Value, Value) {
        let result = self.binary(op, a, b);
        let (less, greater) = match op {
            Op::Sub => (a, b),
            _ if result == b => (result, b),
            _ => (result, a),
        };
        (result, self.compare(IntCond::Below, less, greater))
    }

    fn multiply_limbs(&mut self, a: &[Value], b: &[Value]) -> Parts {
        if self.is_sign_extended(a) && self.is_sign_extended(b) {
            return smallvec![self.binary(Op::Mul, a[0], b[0]), self.binary(Op::SMulHigh, a[0], b[0])];
        }
        let zero = self.constant(Type::I64, 0);
        let mut total: Parts = smallvec![zero; a.len()];
        for (row, &factor) in b.iter().enumerate() {
            let mut carry = zero;
            for (limb, &other) in total[row..].iter_mut().zip(a) {
                // A product plus two limbs cannot overflow two limbs.
                let mut sum: Parts =
                    smallvec![self.binary(Op::Mul, other, factor), self.binary(Op::UMulHigh, other, factor)];
                for addend in [*limb, carry] {
                    sum = self.add_limbs(Op::Add, &sum, &[addend, zero]);
                }
                (*limb, carry) = (sum[0], sum[1]);
            }
        }
        total
    }

    /// Whether there are two limbs, and the high one is the low one's sign.
    fn is_sign_extended(&self, limbs: &[Value]) -> bool {
        let (&[low, high], func) = (limbs, &*self.builder.func) else { return false };
        match func[high].op {
            Op::Const(bits) => func.constant(low).is_some_and(|low| low >> 63 == bits),
            Op::AShr => func.arg(high, 0) == low && func.constant(func.arg(high, 1)) == Some(63),
            _ => false,
        }
    }

    /// Shifts by the count's low six bits, then moves whole limbs as a barrel shifter does.
    fn shift_limbs(&mut self, op: Op, limbs: &[Value], count: Value) -> Parts {
        let last = limbs.len() - 1;
        let fill = if op == Op::AShr { self.sign_mask(limbs[last]) } else { self.constant(Type::I64, 0) };
        let bits = self.binary_constant(Op::And, count, 63);
        let mut shifted: Parts = (0..=last)
            .map(|index| match op {
                Op::Shl if index > 0 => self.op(Op::FunnelLeft, Type::I64, &[limbs[index], limbs[index - 1], bits]),
                Op::LShr | Op::AShr if index < last => {
                    self.op(Op::FunnelRight, Type::I64, &[limbs[index + 1], limbs[index], bits])
                }
                _ => self.binary(op, limbs[index], bits),
            })
            .collect();
        for step in (0..=last.ilog2()).map(|power| 1usize << power) {
            let bit = self.binary_constant(Op::And, count, 64 * step as i64);
            let moves = self.compare_constant(IntCond::NotEqual, bit, 0);
            let source = |index: usize| if op == Op::Shl { index.wrapping_sub(step) } else { index + step };
            shifted = (0..=last)
                .map(|index| self.select(moves, *shifted.get(source(index)).unwrap_or(&fill), shifted[index]))
                .collect();
        }
        shifted
    }

    fn count_zeros(&mut self, op: Op, mut limbs: Parts) -> Value {
        if op == Op::TrailingZeros {
            limbs.reverse();
        }
        let mut count = self.unary(op, limbs[0]);
        for &limb in &limbs[1..] {
            let beyond = self.binary_constant(Op::Add, count, 64);
            let within = self.op_with(op, Type::I64, &[limb], Facts::NONZERO);
            let is_zero = self.compare_constant(IntCond::Equal, limb, 0);
            count = self.select(is_zero, beyond, within);
        }
        count
    }

    fn compare_limbs(&mut self, cond: IntCond, a: &[Value], b: &[Value]) -> Value {
        use IntCond::*;
        // A low limb of the right side that equals `neutral` cannot change the answer.
        let (unsigned, neutral) = match cond {
            Equal | NotEqual => {
                let differences: Parts = a.iter().zip(b).map(|(&a, &b)| self.binary(Op::Xor, a, b)).collect();
                let any = self.combine(Op::Or, &differences);
                return self.compare_constant(cond, any, 0);
            }
            Less | Below => (Below, 0),
            GreaterEqual | AboveEqual => (AboveEqual, 0),
            Greater | Above => (Above, -1),
            LessEqual | BelowEqual => (BelowEqual, -1),
        };
        let last = a.len() - 1;
        let first = b[..last].iter().take_while(|&&limb| self.builder.func.constant(limb) == Some(neutral)).count();
        let cond_at = |index| if index == last { cond } else { unsigned };
        let mut answer = self.compare(cond_at(first), a[first], b[first]);
        for index in first + 1..=last {
            let here = self.compare(cond_at(index), a[index], b[index]);
            let ties = self.compare(Equal, a[index], b[index]);
            answer = self.select(ties, answer, here);
        }
        answer
    }
}
