//! The rules for bitwise operations and shifts.

use regatta_ir::{Facts, Op, Type, Value};

use super::{Inst, Rules};

impl Rules<'_> {
    pub(super) fn and(&mut self, inst @ &Inst { ty, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        let Some(bits) = self.bits(right) else { return self.on_two_values(inst) };
        let mask = ty.zero_extend(bits);
        if self.ones(left) & !mask == 0 {
            return Some(left);
        }
        if let Some((inner, first)) = self.with_int(Op::And, left) {
            return Some(self.binary_int(Op::And, inner, first & bits));
        }
        // What the mask hides need not be computed.
        if let Some((one, other)) = self.parts(Op::Or, left).or_else(|| self.parts(Op::Xor, left))
            && let Some(seen) = [(one, other), (other, one)].iter().find(|pair| self.ones(pair.1) & mask == 0)
        {
            return Some(self.binary(Op::And, seen.0, right));
        }
        let unsigned = match (self.extension(left), self.shifted(Op::AShr, left)) {
            _ if !self.is_used_once(left) => return None,
            (Some((Op::SExt, narrow)), _) if mask <= self.ty(narrow).zero_extend(-1) => {
                self.make(Op::ZExt, ty, &[narrow])
            }
            (_, Some((inner, count))) if mask <= ty.zero_extend(-1) >> count => self.binary_int(Op::LShr, inner, count),
            _ => return None,
        };
        Some(self.binary(Op::And, unsigned, right))
    }

    pub(super) fn or(&mut self, inst @ &Inst { ty, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        let Some(bits) = self.bits(right) else { return self.rotation(inst).or_else(|| self.on_two_values(inst)) };
        if bits == 0 {
            return Some(left);
        }
        if self.ones(left) & !ty.zero_extend(bits) == 0 {
            return Some(right);
        }
        let (inner, first) = self.with_int(Op::Or, left)?;
        Some(self.binary_int(Op::Or, inner, first | bits))
    }

    pub(super) fn xor(&mut self, inst @ &Inst { ty, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        let Some(bits) = self.bits(right) else {
            return if left == right { Some(self.int(ty, 0)) } else { self.on_two_values(inst) };
        };
        match (self.func[left].op, self.func.args(left)) {
            _ if bits == 0 => Some(left),
            (Op::ICmp(cond), &[one, other]) => Some(self.test(cond.negated(), one, other)),
            (Op::FCmp(cond), &[one, other]) => Some(self.make(Op::FCmp(!cond), ty, &[one, other])),
            (Op::ZExt, &[flag]) if bits == 1 && self.ty(flag) == Type::I1 => {
                let inverse = self.not(flag);
                Some(self.make(Op::ZExt, ty, &[inverse]))
            }
            (Op::Xor, &[inner, first]) => self.bits(first).map(|first| self.binary_int(Op::Xor, inner, first ^ bits)),
            _ => None,
        }
    }

    /// And, or and xor of two values that are not constants.
    fn on_two_values(&mut self, &Inst { op, ty, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        if left == right {
            return Some(left);
        }
        if ty == Type::I1 && op != Op::Xor {
            return self.join_tests(op == Op::And, left, right);
        }
        let ((kind, one), (other_kind, other)) = (self.extension(left)?, self.extension(right)?);
        // Narrow operations are no cheaper, so this is for flags, which can then become branches.
        let are_flags = kind == other_kind && self.ty(one) == Type::I1 && self.ty(other) == Type::I1;
        (are_flags && self.is_used_once(left) && self.is_used_once(right)).then(|| {
            let flag = self.binary(op, one, other);
            self.make(kind, ty, &[flag])
        })
    }

    /// `x << n | x >> (width - n)`, in any of its spellings.
    fn rotation(&mut self, &Inst { ty, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        let halves = |up, down| self.parts(Op::Shl, up).zip(self.parts(Op::LShr, down));
        let ((value, up), (same, down)) = halves(left, right).or_else(|| halves(right, left))?;
        if value != same || !ty.bits().is_power_of_two() {
            return None;
        }
        let width = i64::from(ty.bits());
        // Only a count's low bits matter, so masks and extensions that keep them are looked through.
        let core = |mut count: Value| {
            for _ in 0..3 {
                let masked = self.with_int(Op::And, count).filter(|mask| mask.1 & (width - 1) == width - 1);
                let extended = self.extension(count).filter(|inner| self.ty(inner.1).bits() >= 8);
                count = masked.map(|mask| mask.0).or(extended.map(|inner| inner.1)).unwrap_or(count);
            }
            count
        };
        let completes = |count, other| {
            let is_whole = |whole| self.bits(whole).is_some_and(|whole| whole % width == 0);
            self.parts(Op::Sub, core(other)).is_some_and(|(whole, part)| is_whole(whole) && core(part) == core(count))
        };
        let (op, count) = match (self.bits(up), self.bits(down)) {
            (Some(one), Some(other)) if one.wrapping_add(other) == width => (Op::RotateLeft, up),
            _ if completes(up, down) => (Op::RotateLeft, up),
            _ if completes(down, up) => (Op::RotateRight, down),
            _ => return None,
        };
        Some(self.binary(op, value, count))
    }

    pub(super) fn shift(&mut self, &Inst { op, ty, facts, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        if op == Op::AShr && self.is_non_negative(left) {
            return Some(self.make_with(Op::LShr, ty, facts, &[left, right]));
        }
        let width = i64::from(ty.bits());
        let count = self.bits(right).filter(|count| (0..width).contains(count))?;
        if count == 0 {
            return Some(left);
        }
        if let Some((inner, first)) = self.shifted(op, left) {
            // Where a logical shift would clear every bit, the known zeros have already shown it.
            return Some(self.binary_with(op, facts & self.func[left].facts, inner, (first + count).min(width - 1)));
        }
        if op == Op::Shl {
            return self.shift_left(left, count);
        }
        let (inner, first) = self.shifted(Op::Shl, left)?;
        let is_lossless = self.has(left, if op == Op::AShr { Facts::NO_SIGNED_WRAP } else { Facts::NO_UNSIGNED_WRAP });
        match op {
            _ if is_lossless && first >= count => {
                Some(self.binary_with(Op::Shl, self.func[left].facts, inner, first - count))
            }
            _ if is_lossless => Some(self.binary_int(op, inner, count - first)),
            Op::LShr if first == count => {
                Some(self.binary_int(Op::And, inner, (ty.zero_extend(-1) >> count).cast_signed()))
            }
            Op::AShr if first == count && matches!(width - count, 8 | 16 | 32) => {
                let narrow = self.make(Op::Trunc, Type::int((width - count) as u32), &[inner]);
                Some(self.make(Op::SExt, ty, &[narrow]))
            }
            _ => None,
        }
    }

    fn shift_left(&mut self, left: Value, count: i64) -> Option<Value> {
        if let Some((inner, factor)) = self.with_int(Op::Mul, left).filter(|_| self.is_used_once(left)) {
            return Some(self.binary_int(Op::Mul, inner, factor << count));
        }
        let (inner, first) = self.shifted(Op::LShr, left).or_else(|| self.shifted(Op::AShr, left))?;
        match self.has(left, Facts::EXACT) {
            true if count >= first => Some(self.binary_int(Op::Shl, inner, count - first)),
            true => Some(self.binary_with(self.func[left].op, Facts::EXACT, inner, first - count)),
            false => (first == count && self.is_used_once(left)).then(|| self.binary_int(Op::And, inner, -1 << count)),
        }
    }
}
