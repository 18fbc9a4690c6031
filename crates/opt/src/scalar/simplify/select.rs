//! The rules for selects, which mostly come from if-conversion.

use regatta_ir::{Facts, IntCond, Op, Type, Value};

use super::{Inst, Rules, log2};
use crate::edit::same;

impl Rules<'_> {
    pub(super) fn select(&mut self, &Inst { ty, facts, args: [condition, yes, no], .. }: &Inst) -> Option<Value> {
        if same(self.func, yes, no) || self.func[no].op == Op::Undef || self.bits(condition) == Some(-1) {
            return Some(yes);
        }
        if self.func[yes].op == Op::Undef || self.bits(condition) == Some(0) {
            return Some(no);
        }
        if self.ty(condition) != Type::I1 || !ty.is_small_int() {
            return None;
        }
        let is_hinted = facts.intersects(Facts::NEARLY_ALWAYS | Facts::HARDLY_EVER);
        match (self.bits(yes), self.bits(no)) {
            (Some(one), Some(other)) => self.between_constants(ty, condition, one, other),
            (Some(-1), _) if ty == Type::I1 => Some(self.binary(Op::Or, condition, no)),
            (_, Some(0)) if ty == Type::I1 => Some(self.binary(Op::And, condition, yes)),
            (Some(_), _) | (_, Some(_)) if ty == Type::I1 => {
                let inverse = self.not(condition);
                Some(self.make(Op::Select, ty, &[inverse, no, yes]))
            }
            _ if is_hinted => None,
            _ => self.by_comparison(condition, yes, no).or_else(|| self.counted(condition, yes, no)),
        }
    }

    fn between_constants(&mut self, ty: Type, condition: Value, yes: i64, no: i64) -> Option<Value> {
        let (condition, step, base) = match (ty.sign_extend(yes.wrapping_sub(no)), no) {
            (step, 0) if step == -1 || log2(ty, step).is_some() => (condition, step, 0),
            _ if yes == 0 && (no == -1 || log2(ty, no).is_some()) => (self.not(condition), no, 0),
            (1, _) => (condition, 1, no),
            _ => return None,
        };
        let flag = self.resize(condition, ty, if step == -1 { Op::SExt } else { Op::ZExt });
        let scaled = if step == -1 { flag } else { self.binary_int(Op::Mul, flag, step) };
        Some(self.binary_int(Op::Add, scaled, base))
    }

    /// Minimum, maximum and absolute value.
    fn by_comparison(&mut self, condition: Value, yes: Value, no: Value) -> Option<Value> {
        use IntCond::*;
        let (Op::ICmp(cond), &[left, right]) = (self.func[condition].op, self.func.args(condition)) else {
            return None;
        };
        let negates =
            |value| self.parts(Op::Sub, value).is_some_and(|(zero, of)| self.bits(zero) == Some(0) && of == left);
        match (cond, self.bits(right)) {
            (Less, Some(0 | 1)) if no == left && negates(yes) => {
                return Some(self.make(Op::Abs, self.ty(left), &[left]));
            }
            (Greater, Some(-1 | 0)) if yes == left && negates(no) => {
                return Some(self.make(Op::Abs, self.ty(left), &[left]));
            }
            _ => {}
        }
        let (cond, other) = match (yes == left, no == left) {
            (true, _) if same(self.func, no, right) => (cond, no),
            (_, true) if same(self.func, yes, right) => (cond.negated(), yes),
            _ => return None,
        };
        let op = match cond {
            Less | LessEqual => Op::SMin,
            Greater | GreaterEqual => Op::SMax,
            Below | BelowEqual => Op::UMin,
            Above | AboveEqual => Op::UMax,
            Equal | NotEqual => return None,
        };
        Some(self.binary(op, left, other))
    }

    /// `if c { n += 1 }` adds the flag.
    fn counted(&mut self, condition: Value, yes: Value, no: Value) -> Option<Value> {
        let steps = |from, to| self.with_int(Op::Add, to) == Some((from, 1)) && self.is_used_once(to);
        let (condition, count) =
            if steps(no, yes) { (condition, no) } else { steps(yes, no).then(|| (self.not(condition), yes))? };
        let flag = self.resize(condition, self.ty(count), Op::ZExt);
        Some(self.binary(Op::Add, count, flag))
    }
}
