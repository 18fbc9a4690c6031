//! Integer arithmetic.

use regatta_ir::{Facts, Op, Result, Type, Value};
use regatta_isel::{Patterns, word_size};
use regatta_machine::VReg;

use super::operands::Modified;
use super::{Tiler, word_type};
use crate::code::Code;
use crate::encode::move_count;
use crate::immediate::{self, Modifier};

impl Tiler<'_> {
    #[inline]
    pub(super) fn integer(&mut self, to: VReg, value: Value) -> Result<()> {
        let (ty, first) = (self.ty(value), self.func.arg(value, 0));
        match self.op(value) {
            Op::Add | Op::PtrAdd => self.add(to, value),
            Op::Sub => self.subtract(to, value),
            op @ (Op::And | Op::Or | Op::Xor) => self.logic(to, op, self.canonical_args(value)),
            Op::Mul => self.multiply(to, value),
            Op::Shl | Op::LShr | Op::AShr | Op::RotateLeft | Op::RotateRight => self.shift(to, value),
            op @ (Op::ZExt | Op::SExt) => self.extend(to, first, op == Op::SExt, word_size(ty)),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem => self.divide(to, value),
            Op::UMulHigh => self.define_from(Code::Umulh.sized(8), to, self.args::<2>(value)),
            Op::SMulHigh => self.define_from(Code::Smulh.sized(8), to, self.args::<2>(value)),
            Op::Abs => self.absolute_value(to, first),
            _ => return self.rearrange_bits(to, value),
        }
        Ok(())
    }

    /// Whether the tile of this narrow integer leaves the rest of its register zero. `depth` bounds the search.
    pub(super) fn clears_upper_bits(&self, value: Value, depth: u8) -> bool {
        use Op::*;
        let ty = self.ty(value);
        let arg_is_clear = |index| depth > 0 && self.clears_upper_bits(self.func.arg(value, index), depth - 1);
        match self.op(value) {
            Load(_) => !self.is_sign_extending_load(value),
            Const(_) | ZExt | ICmp(_) | FCmp(_) | Overflows(_) | LShr | UDiv | URem => true,
            LeadingZeros | TrailingZeros | Popcount | AtomicRmw(..) | CompareExchange(_) => true,
            Add | Sub | Mul | Shl | AShr | SDiv | SRem | SExt | Abs | RotateLeft | RotateRight | FunnelLeft
            | FunnelRight | ByteSwap | BitReverse | FpToSi | FpToUi | FpToSiSat | FpToUiSat => ty == Type::I32,
            And => ty == Type::I32 || arg_is_clear(0) || arg_is_clear(1),
            Or | Xor => ty == Type::I32 || arg_is_clear(0) && arg_is_clear(1),
            Select => ty == Type::I32 || (ty != Type::I1 || arg_is_clear(0)) && arg_is_clear(1) && arg_is_clear(2),
            Trunc if self.func[value].facts.contains(Facts::NO_UNSIGNED_WRAP) => {
                self.ty(self.func.arg(value, 0)) == Type::I64 || arg_is_clear(0)
            }
            _ => false,
        }
    }

    /// Whether the low 32 bits of a narrow integer's register are its zero extension. Its copies need keep no more, so
    /// this can be true of a parameter too.
    #[inline]
    pub(super) fn is_clear_in_word(&self, value: Value) -> bool {
        self.is_zero_extended(value) || self.all_arguments(value, |argument| self.clears_upper_bits(argument, 1))
    }

    fn add(&mut self, to: VReg, value: Value) {
        let (size, [left, right]) = (word_size(self.ty(value)), self.canonical_args(value));
        if let Some(addend) = self.func.constant(right) {
            return self.add_constant(to, value, left, addend);
        }
        for (addend, other) in [(left, right), (right, left)] {
            if let (Op::Sub, &[zero, subtracted]) = (self.op(other), self.func.args(other))
                && self.func.constant(zero) == Some(0)
                && self.is_in_this_loop(other)
            {
                return self.subtract_variable(to, addend, subtracted);
            }
            if self.multiply_and_add(to, other, addend, false) || self.add_condition(to, other, addend) {
                return;
            }
        }
        let (first, last) = match (self.as_addend(right), self.as_addend(left)) {
            // A shift that the other operand keeps can absorb an extension of its own.
            (Some(last), Some(other)) if last.by.1 == 0 && other.by.1 != 0 && other.by.0.is_extension() => {
                (right, other)
            }
            (Some(last), _) => (left, last),
            (None, Some(last)) => (right, last),
            (None, None) => (left, Modified::plain(right)),
        };
        self.define_from(Code::Add.modified(size, last.by), to, [first, last.value]);
    }

    /// An offset from an offset, or from a slot, is one step.
    fn add_constant(&mut self, to: VReg, value: Value, left: Value, addend: i64) {
        if self.op(value) == Op::PtrAdd
            && let ((base, offset), Ok(addend @ -0xfff_ffff..=0xfff_ffff)) =
                (self.base_and_offset(left), i32::try_from(addend))
            && (base == left || immediate::is_addend((offset + addend).into()))
        {
            let place = self.offset_place(base, offset + addend);
            return self.address_of(to, place);
        }
        let from = self.reg(left);
        self.add_immediate(to, from, addend, word_size(self.ty(value)));
    }

    pub(super) fn add_immediate(&mut self, to: VReg, from: VReg, addend: i64, size: u8) {
        let (magnitude, is_negative) = (addend.wrapping_abs(), addend < 0);
        let (by_immediate, by_register) =
            if is_negative { (Code::SubImm, Code::Sub) } else { (Code::AddImm, Code::Add) };
        if immediate::is_addend(addend) {
            self.define(by_immediate.with(size, magnitude), to, [from]);
        } else if move_count(size, magnitude) == 1 {
            let magnitude = self.constant(size, magnitude);
            self.define(by_register.sized(size), to, [from, magnitude]);
        } else if (0..1 << 24).contains(&magnitude) {
            let partial = self.make(by_immediate.with(size, magnitude & !0xfff), word_type(size), [from]);
            self.define(by_immediate.with(size, magnitude & 0xfff), to, [partial]);
        } else {
            let addend = self.constant(size, addend);
            self.define(Code::Add.sized(size), to, [from, addend]);
        }
    }

    fn subtract(&mut self, to: VReg, value: Value) {
        let (size, [left, right]) = (word_size(self.ty(value)), self.args(value));
        if let Some(subtrahend) = self.func.constant(right) {
            self.add_constant(to, value, left, subtrahend.wrapping_neg());
        } else if self.func.constant(left) == Some(0) {
            let last =
                self.as_shifted(right).filter(|last| last.by.0 != Modifier::ROR).unwrap_or(Modified::plain(right));
            self.define_from(Code::Neg.modified(size, last.by), to, [last.value]);
        } else if !self.multiply_and_add(to, right, left, true) {
            self.subtract_variable(to, left, right);
        }
    }

    fn subtract_variable(&mut self, to: VReg, left: Value, right: Value) {
        let last = self.as_addend(right).unwrap_or(Modified::plain(right));
        self.define_from(Code::Sub.modified(word_size(self.ty(left)), last.by), to, [left, last.value]);
    }

    fn multiply(&mut self, to: VReg, value: Value) {
        let (ty, [left, right]) = (self.ty(value), self.canonical_args(value));
        let size = word_size(ty);
        match self.func.constant(right).filter(|&factor| factor > 0) {
            Some(factor) if factor.count_ones() == 1 => self.shift_left(to, left, factor.ilog2()),
            Some(factor) if is_one_addition(factor) => {
                let from = self.reg(left);
                self.define(Code::Add.modified(size, (Modifier::LSL, factor.ilog2().into())), to, [from, from]);
            }
            _ => {
                let ([code, ..], factors) = self.factors(value);
                self.define(code.sized(size), to, factors);
            }
        }
    }

    /// Adds `product` to `other` or subtracts it, if it is a multiplication that is worth absorbing. Says whether it did.
    #[inline]
    fn multiply_and_add(&mut self, to: VReg, product: Value, other: Value, subtracts: bool) -> bool {
        let Some([_, factor]) = self.absorbed(product, Op::Mul) else { return false };
        let needs_no_multiply = |factor: i64| factor > 0 && (factor.count_ones() == 1 || is_one_addition(factor));
        if self.func.constant(factor).is_some_and(needs_no_multiply) {
            return false;
        }
        let (codes, [left, right]) = self.factors(product);
        let other = self.reg(other);
        self.define(codes[1 + usize::from(subtracts)].sized(word_size(self.ty(product))), to, [left, right, other]);
        true
    }

    /// The registers of a product's factors, and the instructions that multiply them: alone, adding and subtracting.
    fn factors(&mut self, product: Value) -> ([Code; 3], [VReg; 2]) {
        let factors = self.canonical_args(product);
        let narrowed = |factor: Value, signed: bool| match (self.func.constant(factor), self.extension(factor)) {
            (Some(bits), _) => {
                if signed { i32::try_from(bits).is_ok() } else { u32::try_from(bits).is_ok() }.then_some(factor)
            }
            (_, Some((narrow, 32, is_signed))) if is_signed == signed && self.is_in_this_loop(factor) => Some(narrow),
            _ => None,
        };
        let widening = |signed| Some([narrowed(factors[0], signed)?, narrowed(factors[1], signed)?]);
        let (codes, factors) = match self.ty(product) {
            Type::I64 if let Some(narrow) = widening(true) => ([Code::Smull, Code::Smaddl, Code::Smsubl], narrow),
            Type::I64 if let Some(narrow) = widening(false) => ([Code::Umull, Code::Umaddl, Code::Umsubl], narrow),
            _ => ([Code::Mul, Code::Madd, Code::Msub], factors),
        };
        (codes, factors.map(|factor| self.reg(factor)))
    }

    /// Division never traps. A quotient that a remainder needs too is merged later, as a common subexpression.
    fn divide(&mut self, to: VReg, value: Value) {
        let (op, ty) = (self.op(value), self.ty(value));
        let signed = matches!(op, Op::SDiv | Op::SRem);
        let [dividend, divisor] =
            self.args(value).map(|arg| if ty == Type::I64 { self.reg(arg) } else { self.extended(arg, signed) });
        let inst = if signed { Code::Sdiv } else { Code::Udiv }.sized(word_size(ty));
        if matches!(op, Op::UDiv | Op::SDiv) {
            return self.define(inst, to, [dividend, divisor]);
        }
        let quotient = self.make(inst, ty, [dividend, divisor]);
        self.define(Code::Msub.sized(inst.size), to, [quotient, divisor, dividend]);
    }
}

/// Whether multiplying by a positive `factor` is adding a value to itself, shifted.
#[inline]
fn is_one_addition(factor: i64) -> bool {
    factor > 2 && (factor - 1).count_ones() == 1
}
