//! Reductions, by combining a vector's two halves until one lane is left, or one register that the target can reduce.

use regatta_ir::{Facts, IntCond, MathFn, Op, Reduction, Type, Value};

use super::Layout;
use super::mask::as_logic;
use crate::legal::is_legal;
use crate::lowering::{Inst, Lowering, Parts};

impl Lowering<'_> {
    pub(super) fn reduce(&mut self, inst: Inst, reduction: Reduction) -> Value {
        let (op, mut vector) = (step_of(reduction), inst.args[0]);
        if Layout::of(inst.from) == Layout::Mask {
            return self.reduce_mask(op, vector);
        }
        let mut scalars = Parts::from(&inst.args()[1..]);
        let is_ordered = !scalars.is_empty() && !inst.facts.contains(Facts::REASSOCIATE);
        if is_ordered || Layout::of(inst.from) == Layout::Scalars {
            scalars.extend(self.lanes(vector));
            return self.combine(op, &scalars);
        }
        let mut live = inst.from.lanes();
        while live > 1 {
            let fills_register = self.ty(vector).lanes() == live && is_legal(self.ty(vector));
            if fills_register
                && inst.ty.is_int()
                && let Some(total) = self.try_op(inst.op, inst.ty, &[vector])
            {
                scalars.push(total);
                return self.combine(op, &scalars);
            }
            if live % 2 == 1 {
                scalars.push(self.extract(vector, live - 1));
            }
            live /= 2;
            // A vector of one lane would leave its register.
            let [low, high] = [0..live, live..2 * live].map(|half| self.slice(vector, half, live.max(2)));
            vector = self.binary(op, low, high);
        }
        scalars.push(self.extract(vector, 0));
        self.combine(op, &scalars)
    }

    fn reduce_mask(&mut self, op: Op, mask: Value) -> Value {
        let bits = self.cast(mask, Type::int(self.ty(mask).lanes()));
        match as_logic(op) {
            Some(Op::And) => self.compare_constant(IntCond::Equal, bits, -1),
            Some(Op::Or) => self.compare_constant(IntCond::NotEqual, bits, 0),
            _ => {
                let count = self.unary(Op::Popcount, bits);
                self.op(Op::Trunc, Type::I1, &[count])
            }
        }
    }
}

fn step_of(reduction: Reduction) -> Op {
    match reduction {
        Reduction::Add => Op::Add,
        Reduction::Mul => Op::Mul,
        Reduction::And => Op::And,
        Reduction::Or => Op::Or,
        Reduction::Xor => Op::Xor,
        Reduction::SMin => Op::SMin,
        Reduction::SMax => Op::SMax,
        Reduction::UMin => Op::UMin,
        Reduction::UMax => Op::UMax,
        Reduction::FAdd => Op::FAdd,
        Reduction::FMul => Op::FMul,
        Reduction::MinNum => Op::Math(MathFn::MinNum),
        Reduction::MaxNum => Op::Math(MathFn::MaxNum),
        Reduction::Minimum => Op::Math(MathFn::Minimum),
        Reduction::Maximum => Op::Math(MathFn::Maximum),
    }
}
