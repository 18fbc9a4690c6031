//! Integer arithmetic and extensions.

use regatta_ir::{Facts, Op, Result, Type, Value};
use regatta_isel::{Operands, Patterns, Place, Scaled};
use regatta_machine::{Address, Base, Clobbers, Constraint, Effects, Inst, Operand, RegSet, VReg};

use super::flags::Test;
use super::memory::SCALES;
use super::{Rm, Tiler, commuting, def, preferring, read, size_of, tied, word_size};
use crate::code::Code;
use crate::condition::Cc;
use crate::{RAX, RCX, RDX};

/// How far apart a quotient and its remainder, or the halves of a product, may be and still share an instruction.
const TWIN_WINDOW: usize = 8;

impl Tiler<'_> {
    #[inline]
    pub(super) fn integer(&mut self, to: VReg, value: Value) -> Result<()> {
        let (ty, first) = (self.ty(value), self.func.arg(value, 0));
        match self.op(value) {
            _ if self.func.is_addition(value) && ty != Type::I1 => self.add(to, value),
            Op::Sub => self.subtract(to, value),
            Op::And | Op::Or | Op::Xor => self.logic(to, value),
            Op::Mul => self.multiply(to, value),
            Op::Abs => self.magnitude(to, first),
            Op::Shl | Op::LShr | Op::AShr | Op::RotateLeft | Op::RotateRight => self.shift(to, value),
            op @ (Op::ZExt | Op::SExt) => self.extend(to, first, op == Op::SExt, word_size(ty)),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem => self.divide(to, value),
            Op::UMulHigh | Op::SMulHigh if self.defer_to_twin(value) => {}
            Op::UMulHigh | Op::SMulHigh => self.multiply_wide(value, None),
            Op::FunnelLeft | Op::FunnelRight => self.funnel_shift(to, value),
            Op::LeadingZeros | Op::TrailingZeros => self.count_zeros(to, value),
            Op::ByteSwap => {
                let inst = if ty == Type::I16 { Code::RolImm.with(2, 8) } else { Code::Bswap.sized(size_of(ty)) };
                let from = self.reg(first);
                self.in_place(inst, to, from);
            }
            _ => return self.cannot_select(value),
        }
        Ok(())
    }

    /// Whether the tile of this narrow integer leaves the rest of its register zero. `depth` bounds the search.
    pub(super) fn clears_upper_bits(&self, value: Value, depth: u8) -> bool {
        let ty = self.ty(value);
        let arg_is_clear = |index| depth > 0 && self.clears_upper_bits(self.func.arg(value, index), depth - 1);
        match self.op(value) {
            Op::Load(_) => !self.is_sign_extending_load(value),
            Op::Const(_) | Op::ZExt | Op::ICmp(_) | Op::FCmp(_) | Op::LShr | Op::UDiv | Op::URem => true,
            Op::LeadingZeros | Op::TrailingZeros | Op::Overflows(_) => true,
            Op::Add | Op::Sub | Op::Mul | Op::Shl | Op::AShr | Op::SDiv | Op::SRem | Op::SExt | Op::Select => {
                ty == Type::I32
            }
            Op::Abs | Op::RotateLeft | Op::RotateRight | Op::ByteSwap | Op::FpToSi | Op::MaskBits => ty == Type::I32,
            Op::Trunc => ty == Type::I16 && self.op(self.func.arg(value, 0)) == Op::MaskBits,
            Op::And => ty == Type::I32 || arg_is_clear(0) || arg_is_clear(1),
            // A disjoint `or` may become a sum, in which a negative constant sets the upper bits.
            Op::Or if ty != Type::I1 && self.func.is_addition(value) => ty == Type::I32,
            Op::Or | Op::Xor => ty == Type::I32 || arg_is_clear(0) && arg_is_clear(1),
            _ => false,
        }
    }

    fn add(&mut self, to: VReg, value: Value) {
        let size = word_size(self.ty(value));
        let [left, right] = self.canonical_args(value);
        if self.add_carry(to, left, right, false) || self.add_carry(to, right, left, false) {
            return;
        }
        let sum = self.arithmetic_sum(value, SCALES);
        let is_symbolic = matches!(self.op(sum.base), Op::Slot(_));
        match (sum.index, self.immediate(right)) {
            (None, _) if !is_symbolic => self.add_immediate(to, sum.base, sum.offset.into(), size),
            (Some(_), Some(large)) if sum.base == left && sum.index.is_some_and(|index| index.value == right) => {
                self.add_immediate(to, left, large, size)
            }
            (Some(Scaled { value: index, factor: 1, shift: 0 }), _) if sum.offset == 0 && !is_symbolic => {
                let (left, right) = if self.folds(sum.base, size) { (index, sum.base) } else { (sum.base, index) };
                let (left, right) = (self.reg(left), self.rm(right, size));
                match right {
                    Rm::Memory(_) => self.two_address(Code::Add.sized(size), to, left, right),
                    Rm::Reg(right) => self.emit_sum(to, left, right, size),
                }
            }
            _ => {
                let place = self.place_of(sum);
                if size == 8 { self.address_of(to, place) } else { self.emit_at(Code::Lea.sized(4), &[def(to)], place) }
            }
        }
    }

    pub(super) fn emit_sum(&mut self, to: VReg, left: VReg, right: VReg, size: u8) {
        self.emit_rm(commuting(Code::Sum.sized(size)), &[preferring(to), read(left)], Rm::Reg(right));
    }

    fn add_immediate(&mut self, to: VReg, value: Value, addend: i64, size: u8) {
        let from = self.reg(value);
        self.emit(Code::SumImm.with(size, addend), &[preferring(to), read(from)]);
    }

    fn subtract(&mut self, to: VReg, value: Value) {
        let size = word_size(self.ty(value));
        let [left, right] = self.args(value);
        if let Some(subtrahend) = self.immediate(right).filter(|&bits| bits != i32::MIN.into()) {
            self.add_immediate(to, left, -subtrahend, size);
        } else if self.func.constant(left) == Some(0) {
            let from = self.reg(right);
            self.in_place(Code::Neg.sized(size), to, from);
        } else if !self.subtract_leading_zeros(to, value) && !self.add_carry(to, left, right, true) {
            self.binary(Code::Sub.sized(size), to, value);
        }
    }

    /// Minus `value`, in a new register.
    pub(super) fn negated(&mut self, value: Value) -> VReg {
        let ty = self.ty(value);
        let to = self.temporary(ty);
        match self.func.constant(value) {
            Some(bits) => self.load_bits(to, ty, ty.zero_extend(bits.wrapping_neg()).into()),
            None => {
                let from = self.reg(value);
                self.in_place(Code::Neg.sized(word_size(ty)), to, from);
            }
        }
        to
    }

    fn magnitude(&mut self, to: VReg, value: Value) {
        let (ty, negated, from) = (self.ty(value), self.negated(value), self.reg(value));
        let test = Test::of(Code::CmpImm.sized(size_of(ty)), None, Rm::Reg(negated), Cc::NS);
        self.emit_choice(to, ty, test, negated, from);
    }

    fn logic(&mut self, to: VReg, value: Value) {
        let (op, ty) = (self.op(value), self.ty(value));
        let size = word_size(ty);
        let [left, right] = self.canonical_args(value);
        let (on_registers, on_immediate) = match op {
            Op::And => (Code::And, Code::AndImm),
            Op::Or => (Code::Or, Code::OrImm),
            _ => (Code::Xor, Code::XorImm),
        };
        let Some(bits) = self.func.constant(right) else { return self.binary(on_registers.sized(size), to, value) };
        let unsigned = ty.zero_extend(bits);
        let inst = match (op, unsigned) {
            (Op::Xor, _) if let Some(word) = self.scanned_word(left).filter(|&word| bits == self.top_bit(word)) => {
                return self.highest_set_bit(to, word);
            }
            (Op::And, 0xff) => return self.unary(Code::MovZx.sized(1), to, left),
            (Op::And, 0xffff) => return self.unary(Code::MovZx.sized(2), to, left),
            (Op::And, 0xffff_ffff) => return self.unary(Code::Mov.sized(4), to, left),
            (Op::Xor, _) if bits == -1 && ty.bits() >= 32 => Code::Not.sized(size),
            // A 32-bit `and` clears the upper half too. A narrow constant has its zeros kept, so the result may as well.
            _ if size == 4 || op == Op::And && unsigned <= 0xffff_ffff => {
                on_immediate.with(4, (unsigned as i32).into())
            }
            _ if self.immediate(right).is_some() => on_immediate.with(8, bits),
            _ => {
                let (left, right) = (self.reg(left), self.reg(right));
                let inst = commuting(on_registers.sized(8));
                return self.two_address(inst, to, left, Rm::Reg(right));
            }
        };
        let from = self.reg(left);
        self.in_place(inst, to, from);
    }

    fn multiply(&mut self, to: VReg, value: Value) {
        if let Some(high) = self.take_twin(value) {
            return self.multiply_wide(high, Some(to));
        }
        let ty = self.ty(value);
        let size = word_size(ty);
        let [left, right] = self.canonical_args(value);
        let Some(factor) = self.immediate(right) else { return self.binary(Code::Imul.sized(size), to, value) };
        let shift = i64::from(factor.trailing_zeros() % 64);
        match factor >> shift {
            1 if shift > 0 => self.shift_left(to, left, shift, size),
            odd @ (3 | 5 | 9) => {
                let (from, product) = (self.reg(left), if shift == 0 { to } else { self.temporary(ty) });
                self.multiply_by_lea(product, from, odd as u8, size);
                if shift > 0 {
                    self.in_place(Code::ShlImm.with(size, shift), to, product);
                }
            }
            _ => self.unary(Code::ImulImm.with(size, factor), to, left),
        }
    }

    /// `mul` gives both halves of the product.
    fn multiply_wide(&mut self, high: Value, low: Option<VReg>) {
        let [left, right] = self.canonical_args(high);
        let mut operands = Operands::from_slice(&[Operand::write(self.vreg(high), Constraint::Fixed(RDX))]);
        operands.extend(low.map(|low| Operand::write(low, Constraint::Fixed(RAX))));
        // A constant is made afresh, so it may as well be made in `rax`.
        let (fixed, other) = if self.func.constant(right).is_some() { (right, left) } else { (left, right) };
        operands.push(Operand::read(self.reg(fixed), Constraint::Fixed(RAX)));
        let other = self.rm(other, 8);
        let code = if self.op(high) == Op::UMulHigh { Code::MulWide } else { Code::ImulWide };
        let inst = Inst { clobbers: self.rax_and_rdx(), ..code.sized(8) };
        self.emit_rm(inst, &operands, other);
    }

    /// Leaves `value` to an instruction shortly before it whose tile can compute both. Says whether there is one.
    fn defer_to_twin(&mut self, value: Value) -> bool {
        let earlier = std::iter::successors(self.func[value].previous(), |&each| self.func[each].previous());
        let twin = earlier.take(TWIN_WINDOW).find(|&each| self.are_twins(each, value) && self.is_used(each));
        let (Some(twin), None) = (twin, self.deferred) else { return false };
        self.deferred = Some(value);
        self.vreg(twin);
        true
    }

    /// The later instruction that has been left to `value`.
    fn take_twin(&mut self, value: Value) -> Option<Value> {
        let twin = self.deferred.filter(|&later| self.are_twins(value, later))?;
        self.deferred = None;
        Some(twin)
    }

    fn are_twins(&self, earlier: Value, later: Value) -> bool {
        let is_pair = matches!(
            (self.op(earlier), self.op(later)),
            (Op::UDiv, Op::URem)
                | (Op::URem, Op::UDiv)
                | (Op::SDiv, Op::SRem)
                | (Op::SRem, Op::SDiv)
                | (Op::Mul, Op::UMulHigh | Op::SMulHigh)
        );
        is_pair && self.func.args(earlier) == self.func.args(later)
    }

    fn divide(&mut self, to: VReg, value: Value) {
        let later = self.take_twin(value);
        if later.is_none() && self.defer_to_twin(value) {
            return;
        }
        let (ty, signed) = (self.ty(value), matches!(self.op(value), Op::SDiv | Op::SRem));
        let [dividend, divisor] =
            self.args(value).map(|arg| if ty == Type::I64 { self.reg(arg) } else { self.extended(arg, signed) });
        let (own, other) = if matches!(self.op(value), Op::UDiv | Op::SDiv) { (RAX, RDX) } else { (RDX, RAX) };
        let mut operands = Operands::from_slice(&[Operand::write(to, Constraint::Fixed(own))]);
        if let Some(later) = later {
            operands.push(Operand::write(self.vreg(later), Constraint::Fixed(other)));
        }
        operands.extend([
            Operand::read(dividend, Constraint::Fixed(RAX)),
            Operand::read(divisor, Constraint::RegOrSlot).late(),
        ]);
        let inst = Code::Divide.with(word_size(ty), signed.into());
        let inst = Inst { clobbers: self.rax_and_rdx(), effects: Effects::TRAPS, ..inst };
        self.emit(inst, &operands);
    }

    fn rax_and_rdx(&mut self) -> u8 {
        self.clobbers(Clobbers { whole: RegSet::of(RAX) | RegSet::of(RDX), upper: RegSet::EMPTY })
    }

    fn shift(&mut self, to: VReg, value: Value) {
        let (op, ty) = (self.op(value), self.ty(value));
        let [shifted, count] = self.args(value);
        let (by_constant, by_register, size) = match op {
            Op::Shl => (Code::ShlImm, Code::Shl, word_size(ty)),
            Op::LShr => (Code::ShrImm, Code::Shr, word_size(ty)),
            Op::AShr => (Code::SarImm, Code::Sar, word_size(ty)),
            Op::RotateLeft => (Code::RolImm, Code::Rol, size_of(ty)),
            _ => (Code::RorImm, Code::Ror, size_of(ty)),
        };
        let constant = self.func.constant(count).map(|count| count & i64::from(ty.bits() - 1));
        if let (Op::Shl, Some(count)) = (op, constant) {
            return self.shift_left(to, shifted, count, size);
        }
        let is_narrow_right_shift = matches!(op, Op::LShr | Op::AShr) && ty.bits() < 32;
        let from = if is_narrow_right_shift { self.extended(shifted, op == Op::AShr) } else { self.reg(shifted) };
        match constant {
            Some(count) => self.in_place(by_constant.with(size, count), to, from),
            None => {
                let count = self.count_in_rcx(count);
                self.emit(by_register.sized(size), &[Operand::write(to, Constraint::Tied(2)), count, read(from)]);
            }
        }
    }

    /// `lea` spares the copy that `shl` needs when its operand lives on.
    fn shift_left(&mut self, to: VReg, value: Value, count: i64, size: u8) {
        if let Some((whole, position, mask)) =
            self.bit_field(value).filter(|&(_, at, mask)| count > 3 && at >= count && mask >> (31 - count.min(31)) == 0)
        {
            // A field that is scaled need not be moved all the way down first.
            let ty = self.ty(whole);
            let (from, lowered) = (self.reg(whole), self.temporary(ty));
            self.in_place(Code::ShrImm.with(word_size(ty), position - count), lowered, from);
            return self.in_place(Code::AndImm.with(4, mask << count), to, lowered);
        }
        let from = self.reg(value);
        match count {
            1 => self.emit(Code::Sum.sized(size), &[preferring(to), read(from), read(from)]),
            2 | 3 if !self.is_used_once(value) => {
                self.emit_at(
                    Code::Lea.sized(size),
                    &[def(to)],
                    Place::of(Address::of(Base::Zero, 0)).indexed(from, 1 << count),
                );
            }
            _ => self.in_place(Code::ShlImm.with(size, count), to, from),
        }
    }

    /// The word, the position and the mask of `(word >> position) & mask`, perhaps extended, if a tile may absorb it.
    fn bit_field(&self, value: Value) -> Option<(Value, i64, i64)> {
        let part = |value, op| (self.op(value) == op && self.should_absorb(value)).then(|| self.func.args(value));
        let masked = part(value, Op::ZExt).map_or(value, |args| args[0]);
        let &[shifted, mask] = part(masked, Op::And).filter(|_| self.ty(masked).bits() >= 32)? else { return None };
        let &[whole, position] = part(shifted, Op::LShr)? else { return None };
        let position = self.func.constant(position).filter(|&position| position < self.ty(whole).bits().into())?;
        Some((whole, position, self.func.constant(mask)?))
    }

    fn count_in_rcx(&mut self, count: Value) -> Operand {
        Operand::read(self.shift_count(count), Constraint::Fixed(RCX))
    }

    /// The register of a shift count, without the masks and extensions that the hardware makes needless.
    pub(super) fn shift_count(&mut self, count: Value) -> VReg {
        self.reg(self.bare_count(count))
    }

    fn funnel_shift(&mut self, to: VReg, value: Value) {
        let (bits, size) = (i64::from(self.ty(value).bits()), size_of(self.ty(value)));
        let [high, low, count] = self.args(value);
        let (high, low, leftwards) = (self.reg(high), self.reg(low), self.op(value) == Op::FunnelLeft);
        match self.func.constant(count).map(|count| count & (bits - 1)) {
            Some(0) => self.copy(to, if leftwards { high } else { low }),
            Some(count) => {
                let count = if leftwards { count } else { bits - count };
                self.emit(Code::ShldImm.with(size, count), &[tied(to), read(high), read(low)]);
            }
            None => {
                let (code, kept, entering) = if leftwards { (Code::Shld, high, low) } else { (Code::Shrd, low, high) };
                let count = self.count_in_rcx(count);
                self.emit(code.sized(size), &[tied(to), read(kept), count, read(entering)]);
            }
        }
    }

    /// A scan of zero leaves its destination as it was, so that is given the answer for zero beforehand.
    fn count_zeros(&mut self, to: VReg, value: Value) {
        let (ty, arg) = (self.ty(value), self.func.arg(value, 0));
        let (size, bits) = (word_size(ty), i64::from(ty.bits()));
        let may_be_zero = !self.func[value].facts.contains(Facts::NONZERO);
        if self.op(value) == Op::LeadingZeros {
            let from = if ty == Type::I64 { self.reg(arg) } else { self.extended(arg, false) };
            let position = self.temporary(ty);
            self.scan(Code::Bsr.sized(size), position, from, may_be_zero.then_some(2 * bits - 1));
            return self.in_place(Code::XorImm.with(4, bits - 1), to, position);
        }
        let from = self.reg(arg);
        if bits >= 32 {
            return self.scan(Code::Tzcnt.sized(size), to, from, may_be_zero.then_some(bits));
        }
        // A bit just above a narrow integer stops the count there.
        let bounded = self.temporary(Type::I32);
        self.in_place(Code::OrImm.with(4, 1 << bits), bounded, from);
        self.scan(Code::Tzcnt.sized(size), to, bounded, None);
    }

    fn scan(&mut self, inst: Inst, to: VReg, from: VReg, for_zero: Option<i64>) {
        // It waits for its destination's old value in any case, so that is best its source.
        let Some(answer) = for_zero else { return self.emit(inst, &[preferring(to), read(from)]) };
        let preset = self.temporary(Type::I32);
        self.load_bits(preset, Type::I32, answer as u128);
        self.emit(inst, &[tied(to), read(preset), read(from)]);
    }

    /// Selects a constant less a count of leading zeros, as logarithms are written, if `value` is that. Says whether it is.
    fn subtract_leading_zeros(&mut self, to: VReg, value: Value) -> bool {
        let (ty, [left, right]) = (self.ty(value), self.args(value));
        let (Some(minuend @ 0..0x1_0000), Some(word)) = (self.func.constant(left), self.scanned_word(right)) else {
            return false;
        };
        match minuend - self.top_bit(word) {
            0 => self.highest_set_bit(to, word),
            excess => {
                let position = self.temporary(ty);
                self.highest_set_bit(position, word);
                self.emit(Code::SumImm.with(word_size(ty), excess), &[preferring(to), read(position)]);
            }
        }
        true
    }

    /// The word whose leading zeros `count` is, perhaps at another width, if that word is not zero.
    fn scanned_word(&self, count: Value) -> Option<Value> {
        let is_resized = matches!(self.op(count), Op::Trunc | Op::ZExt) && self.ty(count) != Type::I1;
        let count = if is_resized { self.func.arg(count, 0) } else { count };
        let scans = self.op(count) == Op::LeadingZeros && self.func[count].facts.contains(Facts::NONZERO);
        (scans && self.ty(count).bits() >= 32 && self.is_in_this_loop(count)).then(|| self.func.arg(count, 0))
    }

    fn top_bit(&self, word: Value) -> i64 {
        i64::from(self.ty(word).bits()) - 1
    }

    fn highest_set_bit(&mut self, to: VReg, word: Value) {
        let (from, size) = (self.reg(word), size_of(self.ty(word)));
        self.scan(Code::Bsr.sized(size), to, from, None);
    }

    /// Defines `to` as the narrow integer `value`, extended to `size` bytes.
    pub(super) fn extend(&mut self, to: VReg, value: Value, signed: bool, size: u8) {
        let ty = self.ty(value);
        if let Some(bits) = self.func.constant(value) {
            let wide = Type::int(u32::from(size) * 8);
            let bits = if signed { wide.zero_extend(bits) } else { ty.zero_extend(bits) };
            return self.load_bits(to, wide, bits.into());
        }
        let code = match (ty, signed, size) {
            (Type::I1, false, _) => {
                let from = self.reg(value);
                return self.in_place(Code::AndImm.with(4, 1), to, from);
            }
            (Type::I1, true, _) => {
                let bit = if self.is_zero_extended(value) {
                    self.reg(value)
                } else {
                    let masked = self.temporary(ty);
                    self.extend(masked, value, false, 4);
                    masked
                };
                self.out.vregs[bit].bytes = self.out.vregs[bit].bytes.max(size);
                return self.in_place(Code::Neg.sized(size), to, bit);
            }
            (Type::I32, false, _) => Code::Mov,
            (Type::I32, true, _) => Code::MovSxd,
            (_, false, _) => Code::MovZx,
            (_, true, 8) => Code::MovSx64,
            (_, true, _) => Code::MovSx32,
        };
        self.unary(code.sized(size_of(ty)), to, value);
    }
}
