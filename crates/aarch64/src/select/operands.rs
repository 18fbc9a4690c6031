//! The shifts and extensions that an instruction's last operand, or an address's index, has for nothing.
//!
//! One is absorbed even if it has other users, when it is the usual scaling of an index: all of them will do the same.

use regatta_ir::{Op, Type, Value};
use regatta_isel::Patterns;

use super::Tiler;
use crate::immediate::Modifier;

/// The longest shift that may follow an extension.
const MAX_SCALING: i64 = 4;

/// `value`, extended or shifted.
#[derive(Clone, Copy)]
pub struct Modified {
    pub value: Value,
    pub by: (Modifier, i64),
}

impl Modified {
    #[inline]
    pub fn plain(value: Value) -> Modified {
        Modified { value, by: Modifier::NONE }
    }
}

impl Tiler<'_> {
    /// `value` as the operand of an addition, subtraction or comparison, if that saves an instruction.
    #[inline]
    pub(super) fn as_addend(&self, value: Value) -> Option<Modified> {
        match self.as_shifted(value) {
            Some(Modified { value, by: (Modifier::LSL, count @ ..=MAX_SCALING) }) => {
                let (value, modifier) = self.as_extended(value).unwrap_or((value, Modifier::LSL));
                Some(Modified { value, by: (modifier, count) })
            }
            Some(shifted) => (shifted.by.0 != Modifier::ROR).then_some(shifted),
            None => self.as_extended(value).map(|(value, modifier)| Modified { value, by: (modifier, 0) }),
        }
    }

    /// `value` as the operand of a logical instruction, likewise.
    #[inline]
    pub(super) fn as_shifted(&self, value: Value) -> Option<Modified> {
        let op = self.op(value);
        if !matches!(op, Op::Shl | Op::Mul | Op::LShr | Op::AShr | Op::RotateLeft | Op::RotateRight) {
            return None;
        }
        let (bits, [shifted, count]) = (i64::from(self.ty(value).bits()), self.args(value));
        let count = self.func.constant(count)?;
        let by = match op {
            Op::Mul if count > 0 && count.count_ones() == 1 => (Modifier::LSL, count.ilog2().into()),
            Op::Shl => (Modifier::LSL, count & (bits - 1)),
            _ if op == Op::Mul || bits < 32 => return None,
            Op::LShr => (Modifier::LSR, count & (bits - 1)),
            Op::AShr => (Modifier::ASR, count & (bits - 1)),
            Op::RotateRight => (Modifier::ROR, count & (bits - 1)),
            _ => (Modifier::ROR, count.wrapping_neg() & (bits - 1)),
        };
        let is_scaling = by.0 == Modifier::LSL && by.1 <= MAX_SCALING && bits == 64;
        ((is_scaling || self.is_used_once(value)) && self.is_in_this_loop(value))
            .then_some(Modified { value: shifted, by })
    }

    /// `value` as an extension that would otherwise cost an instruction.
    #[inline]
    fn as_extended(&self, value: Value) -> Option<(Value, Modifier)> {
        let (narrow, bits, signed) = self.extension(value)?;
        let is_free = match self.op(value) {
            Op::ZExt => self.is_zero_extended(narrow),
            Op::SExt => self.is_sign_extending_load(narrow),
            _ => !self.is_used_once(value),
        };
        (!is_free && matches!(bits, 8 | 16 | 32) && self.is_in_this_loop(value))
            .then(|| (narrow, Modifier::extension(bits, signed)))
    }

    /// What `value` is the low bits of, how many those are, and whether it extends them as signed.
    #[inline]
    pub(super) fn extension(&self, value: Value) -> Option<(Value, u32, bool)> {
        match (self.op(value), self.func.args(value)) {
            (op @ (Op::ZExt | Op::SExt), &[narrow]) => Some((narrow, self.ty(narrow).bits(), op == Op::SExt)),
            (Op::And, &[wide, mask]) => {
                let ty = self.ty(value);
                let width = low_ones(ty.zero_extend(self.func.constant(mask)?))?;
                (width < ty.bits() && ty != Type::I1).then_some((wide, width, false))
            }
            _ => None,
        }
    }
}

/// How many ones `mask` has, if they are its lowest bits and there is one.
#[inline]
pub fn low_ones(mask: u64) -> Option<u32> {
    (mask != 0 && mask & mask.wrapping_add(1) == 0).then(|| mask.count_ones())
}
