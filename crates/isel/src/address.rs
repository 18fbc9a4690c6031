//! Takes integer sums apart into a base, a scaled index and an offset, for addressing modes to absorb.
//!
//! Recomputing an address at each access costs no instruction, but keeps its parts alive in its stead. So a constant
//! offset is always absorbed, since it trades one register for another, while a sum of two registers is absorbed only if
//! that makes the sum itself unnecessary. A value that is passed along an edge is never taken apart: it is usually an
//! induction variable's next value, and using the old one after it would force a copy.

use regatta_ir::{Facts, Op, Value};
use regatta_machine::{Address, Base, VReg};

use crate::Selection;
use crate::usage::Roles;

/// Offsets stay this small, so that a frame offset or a symbol's address can be added without overflow.
const MAX_OFFSET: i64 = 1 << 28;
/// The most constant additions looked through, so that a long chain of them is not quadratic.
const MAX_STEPS: usize = 4;

/// `base + (index << shift) + offset`, in terms of IR values.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    pub base: Value,
    pub index: Option<(Value, u8)>,
    pub offset: i32,
}

/// A memory operand with its registers.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub address: Address,
    pub base: Option<VReg>,
    pub index: Option<VReg>,
}

impl Place {
    /// An address that has no registers.
    #[inline]
    pub fn of(address: Address) -> Place {
        Place { address, base: None, index: None }
    }

    /// A register plus an offset.
    #[inline]
    pub fn based(base: VReg, offset: i32) -> Place {
        Place { address: Address::of(Base::Reg, offset), base: Some(base), index: None }
    }

    /// The same place with an index register.
    #[inline]
    pub fn indexed(self, index: VReg, scale: u8) -> Place {
        Place { address: Address { scale, ..self.address }, index: Some(index), ..self }
    }

    /// The place `bytes` further on.
    #[inline]
    pub fn plus(mut self, bytes: i32) -> Place {
        self.address.offset += bytes;
        self
    }
}

impl Selection<'_> {
    /// The parts of an address that an access should absorb, with an index shifted by at most `max_shift`.
    #[inline]
    pub fn address_sum(&self, pointer: Value, max_shift: u8) -> Sum {
        let mut offset = 0;
        let base = self.peel(pointer, 0, &mut offset, |_| true);
        let dies_here = self.is_addition(base) && !self.has_role(base, Roles::OPERAND) && self.is_in_this_loop(base);
        if dies_here { self.split(base, max_shift, offset, |_| true) } else { Sum { base, index: None, offset } }
    }

    /// The parts of the addition `value`, absorbing only the operands that nothing else needs.
    #[inline]
    pub fn arithmetic_sum(&self, value: Value, max_shift: u8) -> Sum {
        let absorbs = |operand| self.should_absorb(operand);
        let [left, right] = self.canonical_args(value);
        let Some(mut offset) = self.func.constant(right).and_then(|bits| add_offset(0, bits, 0)) else {
            return self.split(value, max_shift, 0, absorbs);
        };
        let base = self.peel(left, 0, &mut offset, absorbs);
        if self.is_addition(base) && absorbs(base) {
            return self.split(base, max_shift, offset, absorbs);
        }
        Sum { base, index: None, offset }
    }

    /// Whether `value` is the sum of its two arguments.
    #[inline]
    pub fn is_addition(&self, value: Value) -> bool {
        match self.op(value) {
            Op::Add | Op::PtrAdd => true,
            Op::Or => self.func[value].facts.contains(Facts::DISJOINT),
            _ => false,
        }
    }

    #[inline]
    fn split(&self, sum: Value, max_shift: u8, mut offset: i32, absorbs: impl Fn(Value) -> bool + Copy) -> Sum {
        let [mut base, mut index] = self.args(sum);
        if self.op(sum) != Op::PtrAdd && self.scaled(base, max_shift).is_some() {
            (base, index) = (index, base);
        }
        let base = self.peel(base, 0, &mut offset, absorbs);
        let index = self.peel(index, 0, &mut offset, absorbs);
        let (index, shift) = match self.scaled(index, max_shift) {
            Some((unscaled, shift)) => (self.peel(unscaled, shift, &mut offset, absorbs), shift),
            None => (index, 0),
        };
        Sum { base, index: Some((index, shift)), offset }
    }

    /// `value` as another value shifted left by at most `max_shift`.
    #[inline]
    pub fn scaled(&self, value: Value, max_shift: u8) -> Option<(Value, u8)> {
        let shift = match self.op(value) {
            Op::Shl => self.func.constant(self.func.arg(value, 1))?,
            Op::Mul => self
                .func
                .constant(self.func.arg(value, 1))
                .filter(|factor| factor.count_ones() == 1)?
                .trailing_zeros()
                .into(),
            _ => return None,
        };
        let fits = (0..=max_shift.into()).contains(&shift) && !self.has_role(value, Roles::EDGE_ARGUMENT);
        fits.then(|| (self.func.arg(value, 0), shift as u8))
    }

    /// Moves the constants that are added to `value` into `offset`, shifted, and returns what is left.
    #[inline]
    fn peel(&self, mut value: Value, shift: u8, offset: &mut i32, absorbs: impl Fn(Value) -> bool) -> Value {
        for _ in 0..MAX_STEPS {
            if !self.is_addition(value) || self.has_role(value, Roles::EDGE_ARGUMENT) || !absorbs(value) {
                break;
            }
            let [rest, addend] = self.args(value);
            let Some(total) = self.func.constant(addend).and_then(|bits| add_offset(*offset, bits, shift)) else {
                break;
            };
            (value, *offset) = (rest, total);
        }
        value
    }
}

#[inline]
fn add_offset(offset: i32, addend: i64, shift: u8) -> Option<i32> {
    let total = addend.checked_mul(1 << shift)?.checked_add(offset.into())?;
    (-MAX_OFFSET..MAX_OFFSET).contains(&total).then_some(total as i32)
}
