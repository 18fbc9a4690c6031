//! Logic, shifts, extensions and bit-fields.

use regatta_ir::{Access, Op, Result, Type, Value};
use regatta_isel::{Patterns, read, size_of, tied, word_size};
use regatta_machine::VReg;

use super::operands::{Modified, low_ones};
use super::{Tiler, word_type};
use crate::code::Code;
use crate::immediate;

impl Tiler<'_> {
    /// Selects [`Op::And`], [`Op::Or`] or [`Op::Xor`]. Only the second argument may be a constant.
    pub(super) fn logic(&mut self, to: VReg, op: Op, [left, right]: [Value; 2]) {
        let ty = self.ty(left);
        let [plain, inverted, by_immediate] = match op {
            Op::And => [Code::And, Code::Bic, Code::AndImm],
            Op::Or => [Code::Orr, Code::Orn, Code::OrrImm],
            _ => [Code::Eor, Code::Eon, Code::EorImm],
        };
        if let Some(bits) = self.func.constant(right) {
            return self.logic_with_constant(to, [plain, by_immediate], left, ty.zero_extend(bits));
        }
        let is_done = match ty {
            Type::I1 => op != Op::Xor && self.set_from_both(to, op, [left, right]),
            Type::I32 | Type::I64 if op == Op::Or => {
                self.insert_field(to, left, right) || self.insert_field(to, right, left)
            }
            _ => false,
        };
        if is_done {
            return;
        }
        // Inverting a narrow operand would set its upper bits, which `clears_upper_bits` may promise not to.
        let as_last = |value| match self.absorbed_with_constant(value, Op::Xor) {
            Some((inner, -1)) if ty.bits() >= 32 => {
                Some((inverted, self.as_shifted(inner).unwrap_or(Modified::plain(inner))))
            }
            _ => self.as_shifted(value).map(|last| (plain, last)),
        };
        let (first, (code, last)) = (as_last(right).map(|last| (left, last)))
            .or_else(|| as_last(left).map(|last| (right, last)))
            .unwrap_or((left, (plain, Modified::plain(right))));
        self.define_from(code.modified(word_size(ty), last.by), to, [first, last.value]);
    }

    fn logic_with_constant(&mut self, to: VReg, [plain, by_immediate]: [Code; 2], value: Value, bits: u64) {
        let ty = self.ty(value);
        if plain == Code::And && (self.mask_field(to, value, bits) || self.load_low_part(to, value, bits)) {
            return;
        }
        // A 32-bit `and` clears the upper half too, and has other patterns.
        let size = if plain == Code::And && bits >> 32 == 0 { 4 } else { word_size(ty) };
        if immediate::logical(bits, size).is_some() {
            self.define_from(by_immediate.with(size, bits.cast_signed()), to, [value]);
        } else if (plain, bits) == (Code::And, 0xffff_ffff) {
            self.define_from(Code::Mov.sized(4), to, [value]);
        } else if plain == Code::Eor && bits == word_type(size).zero_extend(-1) {
            self.define_from(Code::Mvn.sized(size), to, [value]);
        } else {
            let last = self.as_shifted(value).filter(|_| size == word_size(ty)).unwrap_or(Modified::plain(value));
            let operands = [self.constant(size, bits.cast_signed()), self.reg(last.value)];
            self.define(plain.modified(size, last.by), to, operands);
        }
    }

    /// Masks a shifted value with one bit-field move, if the mask starts where the shift leaves off. Says whether it did.
    fn mask_field(&mut self, to: VReg, value: Value, mask: u64) -> bool {
        let (op, size) = (self.op(value), word_size(self.ty(value)));
        let (Op::LShr | Op::AShr | Op::Shl, &[source, count]) = (op, self.func.args(value)) else { return false };
        let bits = self.ty(value).bits();
        let Some(count) = self.func.constant(count).map(|count| count as u32 & (bits - 1)) else { return false };
        let inst = match (op, low_ones(mask), low_ones(mask >> count)) {
            _ if !self.should_absorb(value) => return false,
            (Op::Shl, _, Some(width)) => Code::Ubfiz.on_field(size, count, width),
            (Op::LShr | Op::AShr, Some(width), _) if count + width <= bits => Code::Ubfx.on_field(size, count, width),
            _ => return false,
        };
        self.define_from(inst, to, [source]);
        true
    }

    /// Loads only the part of `value` that `mask` keeps, if that is a narrower integer. Says whether it did.
    fn load_low_part(&mut self, to: VReg, value: Value, mask: u64) -> bool {
        let (Some(bits @ (8 | 16 | 32)), Some(pointer)) = (low_ones(mask), self.foldable_load(value)) else {
            return false;
        };
        let at = self.access_at(pointer, bits as u8 / 8);
        self.emit_load(Code::Ldr.sized(bits as u8 / 8), to, at, Access::default());
        true
    }

    /// Selects `kept | field` as `bfi`, if `kept` has a run of bits masked out that `field` fills. Says whether it did.
    fn insert_field(&mut self, to: VReg, kept: Value, field: Value) -> bool {
        let ty = self.ty(kept);
        let Some((old, mask)) = self.absorbed_with_constant(kept, Op::And) else { return false };
        let hole = ty.zero_extend(!mask);
        let lowest = hole.trailing_zeros() % 64;
        let Some(width) = low_ones(hole >> lowest) else { return false };
        let unshifted = |value| match self.absorbed_with_constant(value, Op::Shl) {
            Some((inner, count)) if count == lowest.into() => Some(inner),
            _ => (lowest == 0).then_some(value),
        };
        let source = match self.absorbed_with_constant(field, Op::And) {
            Some((inner, mask)) if ty.zero_extend(mask) == hole => unshifted(inner),
            _ => unshifted(field).and_then(|inner| match self.extension(inner) {
                _ if lowest > 0 && lowest + width == ty.bits() => Some(inner),
                Some((narrow, bits, false)) if bits == width && self.should_absorb(inner) => Some(narrow),
                _ => None,
            }),
        };
        let Some(source) = source else { return false };
        let operands = [tied(to), read(self.reg(old)), read(self.reg(source))];
        self.emit(Code::Bfi.on_field(word_size(ty), lowest, width), &operands);
        true
    }

    pub(super) fn shift(&mut self, to: VReg, value: Value) {
        let (op, ty, [shifted, count]) = (self.op(value), self.ty(value), self.args(value));
        let (size, bits) = (word_size(ty), ty.bits());
        match (op, self.func.constant(count).map(|count| count as u32 & (bits - 1))) {
            (Op::Shl, Some(count)) => self.shift_left(to, shifted, count),
            (Op::LShr | Op::AShr, Some(count)) => self.shift_right(to, shifted, count, op == Op::AShr),
            (_, Some(count)) => {
                let rightwards = if op == Op::RotateLeft { (bits - count) % bits } else { count };
                let from = self.reg(shifted);
                self.define(Code::Extr.with(size, rightwards.into()), to, [from, from]);
            }
            (_, None) => {
                let is_narrow_right_shift = op != Op::Shl && bits < 32;
                let from =
                    if is_narrow_right_shift { self.extended(shifted, op == Op::AShr) } else { self.reg(shifted) };
                let count = self.shift_count(count, op == Op::RotateLeft);
                let code = match op {
                    Op::Shl => Code::Lsl,
                    Op::LShr => Code::Lsr,
                    Op::AShr => Code::Asr,
                    _ => Code::Ror,
                };
                self.define(code.sized(size), to, [from, count]);
            }
        }
    }

    /// The register of a count, perhaps negated. The hardware takes it modulo the width, so that from a multiple of the
    /// width is negated too.
    fn shift_count(&mut self, count: Value, mut is_negated: bool) -> VReg {
        let period = 8 * i64::from(word_size(self.ty(count)));
        let mut count = self.bare_count(count);
        if let Some([from, subtracted]) = self.absorbed(count, Op::Sub)
            && self.func.constant(from).is_some_and(|from| from % period == 0)
        {
            (count, is_negated) = (subtracted, !is_negated);
        }
        let count = self.reg(count);
        if is_negated { self.make(Code::Neg.sized(4), Type::I32, [count]) } else { count }
    }

    pub(super) fn shift_left(&mut self, to: VReg, value: Value, count: u32) {
        let size = word_size(self.ty(value));
        let room = 8 * u32::from(size) - count;
        let (source, width, signed) = match self.extension(value) {
            Some(extension) if self.should_absorb(value) => extension,
            _ => (value, room, false),
        };
        let code = if signed { Code::Sbfiz } else { Code::Ubfiz };
        self.define_from(code.on_field(size, count, width.min(room)), to, [source]);
    }

    fn shift_right(&mut self, to: VReg, value: Value, count: u32, signed: bool) {
        let (size, bits) = (word_size(self.ty(value)), self.ty(value).bits());
        let (source, raised) = match self.absorbed_with_constant(value, Op::Shl) {
            Some((source, raised)) => (source, raised as u32 & (bits - 1)),
            None => (value, 0),
        };
        let [extracts, inserts] = if signed { [Code::Sbfx, Code::Sbfiz] } else { [Code::Ubfx, Code::Ubfiz] };
        let inst = match count.checked_sub(raised) {
            Some(lowest) => extracts.on_field(size, lowest, bits - count),
            None => inserts.on_field(size, raised - count, bits - raised),
        };
        self.define_from(inst, to, [source]);
    }

    /// Defines `to` as the narrow integer `value`, extended to `size` bytes.
    pub(super) fn extend(&mut self, to: VReg, value: Value, signed: bool, size: u8) {
        let ty = self.ty(value);
        if let Some(bits) = self.func.constant(value) {
            let bits = if signed { word_type(size) } else { ty }.zero_extend(bits);
            return self.load_bits(to, word_type(size), bits.into());
        }
        match (signed, self.foldable_load(value)) {
            (true, _) if ty == Type::I1 => self.mask_of(to, value, size),
            (true, Some(pointer)) => {
                let (code, at) =
                    (if size == 8 { Code::Ldrs64 } else { Code::Ldrs32 }, self.access_at(pointer, size_of(ty)));
                self.emit_load(code.sized(size_of(ty)), to, at, Access::default());
            }
            (true, None) => self.define_from(Code::Sbfx.on_field(size, 0, ty.bits()), to, [value]),
            (false, _) if ty == Type::I32 => self.define_from(Code::Mov.sized(4), to, [value]),
            (false, _) => self.define_from(Code::AndImm.with(4, ty.zero_extend(-1).cast_signed()), to, [value]),
        }
    }

    /// Selects what counts or reorders bits.
    pub(super) fn rearrange_bits(&mut self, to: VReg, value: Value) -> Result<()> {
        let (ty, first) = (self.ty(value), self.func.arg(value, 0));
        let (size, from) = (word_size(ty), self.reg(first));
        match self.op(value) {
            Op::LeadingZeros => self.define(Code::Clz.sized(size), to, [from]),
            Op::TrailingZeros => {
                let reversed = self.make(Code::Rbit.sized(size), ty, [from]);
                self.define(Code::Clz.sized(size), to, [reversed]);
            }
            Op::BitReverse => self.define(Code::Rbit.sized(size), to, [from]),
            Op::ByteSwap => {
                let code = [Code::Rev16, Code::Rev32, Code::Rev64][ty.bytes().ilog2() as usize - 1];
                self.define(code.sized(size), to, [from]);
            }
            Op::Popcount => {
                // The move clears the rest of the vector, and so does the sum.
                let bytes = self.make(Code::FmovFromInt.sized(size), Type::I8X16, [from]);
                let counts = self.make(Code::Cnt.sized(1), Type::I8X16, [bytes]);
                let sum = self.make(Code::Addv.sized(1), Type::F32, [counts]);
                self.define(Code::FmovToInt.sized(4), to, [sum]);
            }
            op @ (Op::FunnelLeft | Op::FunnelRight) => {
                let [_, low, count] = self.args(value);
                let Some(count) = self.func.constant(count) else { return self.cannot_select(value) };
                let rightwards = if op == Op::FunnelLeft { count.wrapping_neg() } else { count };
                let low = self.reg(low);
                self.define(Code::Extr.with(size, rightwards & i64::from(ty.bits() - 1)), to, [from, low]);
            }
            _ => return self.cannot_select(value),
        }
        Ok(())
    }
}
