//! The rules for conversions and lanes. C widens every narrow operand and cuts the result down again; these undo that.

use regatta_ir::{Facts, Op, Span, Type, Value};

use super::{Inst, Rules};

impl Rules<'_> {
    pub(super) fn cast(&mut self, &Inst { op, ty, args: [from, ..], .. }: &Inst) -> Option<Value> {
        match (op, self.unary(from)) {
            (Op::Bitcast, _) if self.ty(from) == ty => Some(from),
            (Op::Bitcast, Some((Op::Bitcast, inner))) => Some(self.make(op, ty, &[inner])),
            (Op::Bitcast | Op::Trunc, _) if self.func[from].op == Op::Undef => Some(self.leaf(Op::Undef, ty)),
            // An undefined value may as well be zero.
            (Op::ZExt | Op::SExt, _) if self.func[from].op == Op::Undef => Some(self.int(ty, 0)),
            (Op::FpTrunc, Some((Op::FpExt, inner))) if self.ty(inner) == ty => Some(inner),
            (Op::UiToFp, _) if self.is_non_negative(from) => Some(self.make(Op::SiToFp, ty, &[from])),
            (Op::ZExt | Op::SExt, Some((Op::ZExt, inner))) => Some(self.make(Op::ZExt, ty, &[inner])),
            (Op::SExt, Some((Op::SExt, inner))) | (Op::Trunc, Some((Op::Trunc, inner))) => {
                Some(self.make(op, ty, &[inner]))
            }
            (Op::Trunc, Some((extension @ (Op::ZExt | Op::SExt), inner))) => Some(self.resize(inner, ty, extension)),
            _ if !ty.is_small_int() || !self.ty(from).is_small_int() => None,
            (Op::SExt, _) if self.is_non_negative(from) => {
                Some(self.make_with(Op::ZExt, ty, Facts::NON_NEGATIVE, &[from]))
            }
            (Op::ZExt, Some((Op::Trunc, inner))) if self.ty(inner).is_small_int() => {
                (self.ones(inner) <= self.ty(from).zero_extend(-1)).then(|| self.resize(inner, ty, Op::ZExt))
            }
            (Op::Trunc, _) => self.truncate(from, ty),
            _ => None,
        }
    }

    fn truncate(&mut self, from: Value, ty: Type) -> Option<Value> {
        let kept = ty.zero_extend(-1);
        if self.ones(from) & kept == 0 {
            return Some(self.int(ty, 0));
        }
        let unmasked = self.with_int(Op::And, from).filter(|mask| ty.sign_extend(mask.1) == -1).map(|mask| mask.0);
        let low_half = self.parts(Op::Or, from).and_then(|(one, other)| {
            [(one, other), (other, one)].into_iter().find(|pair| self.ones(pair.1) & kept == 0).map(|pair| pair.0)
        });
        match unmasked.or(low_half) {
            Some(inner) => Some(self.make(Op::Trunc, ty, &[inner])),
            None => (self.narrowing_gain(from, ty, 0)? > 0).then(|| self.narrowed(from, ty)),
        }
    }

    /// How many extensions go if `value` is computed in `ty`; none if that would leave it to be computed twice.
    fn narrowing_gain(&self, value: Value, ty: Type, depth: u32) -> Option<u32> {
        match (self.func[value].op, self.func.args(value)) {
            (Op::Const(_), _) => Some(0),
            (Op::ZExt | Op::SExt, &[inner]) => Some(u32::from(self.ty(inner) == ty)),
            _ if depth > 2 || !self.is_used_once(value) => None,
            (Op::Add | Op::Sub | Op::And | Op::Or | Op::Xor, &[left, right]) | (Op::Select, &[_, left, right]) => {
                // Truncation is free, so any other operand costs nothing.
                let gain = |operand| self.narrowing_gain(operand, ty, depth + 1).unwrap_or(0);
                Some(gain(left) + gain(right))
            }
            _ => None,
        }
    }

    fn narrowed(&mut self, value: Value, ty: Type) -> Value {
        let (op, mut args) = (self.func[value].op, crate::edit::Values::from_slice(self.func.args(value)));
        for arg in &mut args[usize::from(op == Op::Select)..] {
            *arg = self.make(Op::Trunc, ty, &[*arg]);
        }
        self.make(op, ty, &args)
    }

    /// Intrinsics such as `_mm_set1_epi16` build a vector lane by lane.
    pub(super) fn lane(&mut self, &Inst { op, ty, args: [vector, second, third], .. }: &Inst) -> Option<Value> {
        let lanes = self.ty(vector).lanes() as usize;
        let index = usize::try_from(self.bits(if op == Op::ExtractLane { second } else { third })?).ok();
        let index = index.filter(|&index| index < lanes && ty.lane_bits() <= 64)?;
        match (op, self.func[vector].op, self.func.args(vector)) {
            (Op::ExtractLane, Op::Wide(words), _) => Some(self.int(ty, self.func.words[words][index].cast_signed())),
            (Op::ExtractLane, Op::Splat, &[lane]) => Some(lane),
            (Op::ExtractLane, Op::InsertLane, &[rest, lane, place]) => match self.bits(place)? == index as i64 {
                true => Some(lane),
                false => Some(self.make(op, ty, &[rest, second])),
            },
            (Op::InsertLane, old @ (Op::Wide(_) | Op::Undef), _) => {
                let (bits, start) = (self.bits(second)?, self.func.words.len());
                match old {
                    Op::Wide(words) => self.func.words.extend_from_within(words.range()),
                    _ => self.func.words.resize(start + lanes, 0),
                }
                self.func.words[start + index] = ty.zero_extend(bits);
                Some(self.leaf(Op::Wide(Span::between(start, start + lanes)), ty))
            }
            (Op::InsertLane, Op::InsertLane, _) if index + 1 == lanes => {
                let earlier = |vector: Value, index: usize| match (self.func[vector].op, self.func.args(vector)) {
                    (Op::InsertLane, &[rest, lane, place])
                        if lane == second && self.bits(place) == Some(index as i64) =>
                    {
                        Some(rest)
                    }
                    _ => None,
                };
                (0..index).rev().try_fold(vector, earlier).map(|_| self.make(Op::Splat, ty, &[second]))
            }
            _ => None,
        }
    }
}
