//! The rules for sums, addresses, products and quotients.

use regatta_ir::{Facts, Op, Type, Value};

use super::{Inst, Rules, log2};

const NSW: Facts = Facts::NO_SIGNED_WRAP;
const NUW: Facts = Facts::NO_UNSIGNED_WRAP;

impl Rules<'_> {
    pub(super) fn add(&mut self, &Inst { ty, facts, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        if ty == Type::I1 {
            return Some(self.binary(Op::Xor, left, right));
        }
        if let Some(bits) = self.bits(right) {
            return self.add_constant(left, bits, facts);
        }
        for (one, other) in [(left, right), (right, left)] {
            match self.parts(Op::Sub, one) {
                Some((whole, part)) if part == other => return Some(whole),
                Some((zero, negated)) if self.bits(zero) == Some(0) => {
                    return Some(self.binary(Op::Sub, other, negated));
                }
                _ => {}
            }
        }
        None
    }

    fn add_constant(&mut self, left: Value, bits: i64, facts: Facts) -> Option<Value> {
        let ty = self.ty(left);
        if bits == 0 {
            return Some(left);
        }
        if let Some((inner, first)) = self.with_int(Op::Add, left) {
            let is_exact = first.checked_add(bits).is_some_and(|sum| ty.sign_extend(sum) == sum);
            let kept = facts & self.func[left].facts & if is_exact { NSW } else { Facts::empty() };
            return Some(self.binary_with(Op::Add, kept, inner, first.wrapping_add(bits)));
        }
        let (minuend, negated) = match (self.parts(Op::Sub, left), self.with_int(Op::Xor, left)) {
            (Some((minuend, negated)), _) => (self.bits(minuend)?, negated),
            (_, Some((inverted, -1))) => (-1, inverted),
            _ => return None,
        };
        let minuend = self.int(ty, minuend.wrapping_add(bits));
        Some(self.binary(Op::Sub, minuend, negated))
    }

    pub(super) fn subtract(&mut self, &Inst { ty, facts, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        if left == right {
            return Some(self.int(ty, 0));
        }
        if let Some(bits) = self.bits(right) {
            let negated = ty.sign_extend(bits.wrapping_neg());
            return Some(self.binary_with(
                Op::Add,
                if negated == bits { Facts::empty() } else { facts & NSW },
                left,
                negated,
            ));
        }
        let sum = |this: &Self, value| this.parts(Op::Add, value).or_else(|| this.parts(Op::PtrAdd, value));
        match (sum(self, left), sum(self, right)) {
            (Some((one, other)), _) if one == right => return Some(other),
            (Some((one, other)), _) if other == right => return Some(one),
            (Some((base, one)), Some((same, other))) if base == same => return Some(self.binary(Op::Sub, one, other)),
            (_, Some((one, other))) if one == left => {
                let zero = self.int(ty, 0);
                return Some(self.binary(Op::Sub, zero, other));
            }
            _ => {}
        }
        let (whole, part) = self.parts(Op::Sub, right)?;
        match (self.bits(left), self.bits(whole)) {
            _ if whole == left => Some(part),
            (_, Some(0)) => Some(self.binary(Op::Add, left, part)),
            (Some(one), Some(other)) => Some(self.binary_int(Op::Add, part, one.wrapping_sub(other))),
            (Some(0), _) if self.is_used_once(right) => Some(self.binary(Op::Sub, part, whole)),
            _ => None,
        }
    }

    /// Constant offsets move to the outside, where an access absorbs them and alias analysis can compare them.
    pub(super) fn offset(&mut self, &Inst { args: [pointer, offset, _], .. }: &Inst) -> Option<Value> {
        let inner = self.with_int(Op::PtrAdd, pointer);
        match (self.bits(offset), inner) {
            (Some(0), _) => Some(pointer),
            (Some(bits), Some((base, first))) => Some(self.binary_int(Op::PtrAdd, base, first.wrapping_add(bits))),
            (Some(_), None) => None,
            (None, _) => {
                let (rest, bits) = self.peel(offset, 0)?;
                let address = self.binary(Op::PtrAdd, pointer, rest);
                Some(self.binary_int(Op::PtrAdd, address, bits))
            }
        }
    }

    /// Splits an `i64` index into the rest and a constant, through scaling and through extension of a sum that cannot wrap.
    fn peel(&mut self, index: Value, depth: u32) -> Option<(Value, i64)> {
        if !self.is_used_once(index) || depth > 2 {
            return None;
        }
        if let Some((extension, narrow)) = self.extension(index) {
            let (rest, bits) = self.with_int(Op::Add, narrow).filter(|_| self.is_used_once(narrow))?;
            let extension = match extension {
                Op::ZExt if self.has(narrow, NUW) && bits >= 0 => Op::ZExt,
                Op::ZExt if !self.has(index, Facts::NON_NEGATIVE) => return None,
                _ => self.has(narrow, NSW).then_some(Op::SExt)?,
            };
            return Some((self.make(extension, Type::I64, &[rest]), bits));
        }
        let scaled = self.shifted(Op::Shl, index).map(|(scaled, count)| (scaled, 1 << count));
        let Some((scaled, factor)) = scaled.or_else(|| self.with_int(Op::Mul, index)) else {
            return self.with_int(Op::Add, index);
        };
        let (rest, bits) = self.peel(scaled, depth + 1)?;
        Some((self.binary_int(Op::Mul, rest, factor), bits.wrapping_mul(factor)))
    }

    pub(super) fn multiply(&mut self, &Inst { ty, facts, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        let bits = self.bits(right)?;
        if let Some(count) = log2(ty, bits) {
            return Some(self.binary_with(Op::Shl, if bits > 0 { facts } else { facts & NUW }, left, count));
        }
        if bits == -1 {
            let zero = self.int(ty, 0);
            return Some(self.make_with(Op::Sub, ty, facts & NSW, &[zero, left]));
        }
        let scaled = self.shifted(Op::Shl, left).map(|(scaled, count)| (scaled, 1 << count));
        let (inner, factor) = scaled.or_else(|| self.with_int(Op::Mul, left)).filter(|_| self.is_used_once(left))?;
        Some(self.binary_int(Op::Mul, inner, factor.wrapping_mul(bits)))
    }

    pub(super) fn divide(&mut self, &Inst { op, ty, facts, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        let exact = facts & Facts::EXACT;
        if matches!(op, Op::SDiv | Op::SRem) && self.is_non_negative(left) && self.is_non_negative(right) {
            return Some(self.make_with(if op == Op::SDiv { Op::UDiv } else { Op::URem }, ty, exact, &[left, right]));
        }
        if let Some((_, count)) = self.parts(Op::Shl, right).filter(|&(one, _)| self.bits(one) == Some(1)) {
            return match op {
                Op::UDiv => Some(self.binary(Op::LShr, left, count)),
                Op::URem => {
                    let mask = self.binary_int(Op::Add, right, -1);
                    Some(self.binary(Op::And, left, mask))
                }
                _ => None,
            };
        }
        let bits = self.bits(right)?;
        match (op, log2(ty, bits)) {
            (Op::UDiv, Some(count)) => Some(self.binary_with(Op::LShr, exact, left, count)),
            (Op::URem, Some(_)) => Some(self.binary_int(Op::And, left, bits.wrapping_sub(1))),
            (Op::SDiv, Some(count)) if bits == 1 || bits > 0 && !exact.is_empty() => {
                Some(self.binary_with(Op::AShr, exact, left, count))
            }
            (Op::SRem, _) if bits == 1 => Some(self.int(ty, 0)),
            _ => None,
        }
    }

    /// Only what changes no result: rounding, signed zeros and whether it is a NaN all stay.
    pub(super) fn float(&mut self, &Inst { op, ty, args: [left, right, _], .. }: &Inst) -> Option<Value> {
        if op == Op::FNeg {
            return self.unary(left).filter(|inner| inner.0 == Op::FNeg).map(|inner| inner.1);
        }
        let (bits, one) = (self.bits(right)?, Op::SiToFp.evaluate(Type::I64, ty, &[1])?);
        if bits == one {
            return Some(left);
        }
        // The reciprocal of a power of two is exact.
        let is_power = |bits: i64| bits != 0 && bits.trailing_zeros() >= if ty == Type::F32 { 23 } else { 52 };
        let is_normal = |bits: i64| (1..2 * one).contains(&(bits & !(i64::MIN >> (64 - ty.bits()))));
        let reciprocal = Op::FDiv.evaluate(ty, ty, &[one, bits]).filter(|_| op == Op::FDiv)?;
        [bits, reciprocal]
            .iter()
            .all(|&bits| is_power(bits) && is_normal(bits))
            .then(|| self.binary_int(Op::FMul, left, reciprocal))
    }
}
