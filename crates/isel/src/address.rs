//! Takes integer sums apart into a base, a scaled index and an offset, for addressing modes to absorb.
//!
//! Recomputing an address at each access costs no instruction, but keeps its parts alive in its stead. So a constant
//! offset is always absorbed, since it trades one register for another, while a sum of two registers is absorbed only if
//! that makes the sum itself unnecessary. A value that is passed along an edge is never taken apart: it is usually an
//! induction variable's next value, and using the old one after it would force a copy.

use regatta_ir::{Op, Value};
use regatta_machine::{Address, Base, VReg};

use crate::Selection;
use crate::usage::Roles;

/// Offsets stay this small, so that a frame offset or a symbol's address can be added without overflow.
const MAX_OFFSET: i64 = 1 << 28;
/// The most constant additions looked through, so that a long chain of them is not quadratic.
const MAX_STEPS: usize = 4;
/// A sum with more users than this is computed once, unless one of its parts is live through the loop anyway.
const MAX_SHARING: u16 = 3;

/// `base + index + offset`, in terms of IR values.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    /// The part that is not scaled.
    pub base: Value,
    /// The part that is, if there are two.
    pub index: Option<Scaled>,
    /// The constants that were added to either.
    pub offset: i32,
}

/// `(value * factor) << shift`.
#[derive(Clone, Copy, Debug)]
pub struct Scaled {
    /// What is scaled.
    pub value: Value,
    /// One, or a factor that the target multiplies by in one instruction.
    pub factor: u8,
    /// The scaling that the address itself does.
    pub shift: u8,
}

/// The scaled indices that a target takes.
#[derive(Clone, Copy, Debug)]
pub struct Scales {
    /// The greatest [`Scaled::shift`].
    pub max_shift: u8,
    /// The values of [`Scaled::factor`] other than one.
    pub factors: &'static [u8],
}

/// A memory operand with its registers.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// All but the registers.
    pub address: Address,
    /// Present if the address starts from [`Base::Reg`].
    pub base: Option<VReg>,
    /// Present if the address has a scale.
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
    /// The parts of an address that an access should absorb.
    #[inline]
    pub fn address_sum(&self, pointer: Value, scales: Scales) -> Sum {
        let (base, offset) = self.base_and_offset(pointer);
        if self.dissolves(base) {
            self.split(base, scales, offset, |_| true)
        } else {
            Sum { base, index: None, offset }
        }
    }

    /// `pointer` as a base and the constants that are added to it.
    #[inline]
    pub fn base_and_offset(&self, pointer: Value) -> (Value, i32) {
        let mut offset = 0;
        (self.peel(pointer, 0, &mut offset, |_| true), offset)
    }

    /// The parts of the addition `value`, absorbing only the operands that nothing else needs.
    #[inline]
    pub fn arithmetic_sum(&self, value: Value, scales: Scales) -> Sum {
        let absorbs = |operand| self.should_absorb(operand) || !self.has_role(operand, Roles::OPERAND);
        let [left, right] = self.canonical_args(value);
        let Some(mut offset) = self.func.constant(right).and_then(|bits| add_offset(0, bits, 0)) else {
            return self.split(value, scales, 0, absorbs);
        };
        let base = self.peel(left, 0, &mut offset, absorbs);
        if self.func.is_addition(base) && self.should_absorb(base) || self.dissolves(base) {
            return self.split(base, scales, offset, absorbs);
        }
        Sum { base, index: None, offset }
    }

    /// Whether `value` is a sum that all its users should absorb, so that it is never computed.
    #[inline]
    pub fn dissolves(&self, value: Value) -> bool {
        if !self.func.is_addition(value) || self.has_role(value, Roles::OPERAND) || !self.is_in_this_loop(value) {
            return false;
        }
        let is_invariant =
            |&part: &Value| self.flow.loops.innermost(self.block).is_some() && !self.is_in_this_loop(part);
        self.use_count(value) <= MAX_SHARING || self.func.args(value).iter().any(is_invariant)
    }

    #[inline]
    fn split(&self, sum: Value, scales: Scales, mut offset: i32, absorbs: impl Fn(Value) -> bool + Copy) -> Sum {
        let [mut base, mut index] = self.args(sum);
        if self.op(sum) != Op::PtrAdd && self.scaled(base, scales).is_some() {
            (base, index) = (index, base);
        }
        let base = self.peel(base, 0, &mut offset, absorbs);
        let value = self.peel(index, 0, &mut offset, absorbs);
        // An index with a factor costs an instruction at each access, so it is for a sum that is made only here.
        let is_made_once = self.is_used_once(sum) || sum == self.root;
        let index = match self.scaled(value, scales) {
            Some(scaled @ Scaled { factor: 1, .. }) => {
                Scaled { value: self.peel(scaled.value, scaled.shift, &mut offset, absorbs), ..scaled }
            }
            Some(scaled) if is_made_once && self.should_absorb(value) => scaled,
            _ => Scaled { value, factor: 1, shift: 0 },
        };
        Sum { base, index: Some(index), offset }
    }

    /// `value` as a scaled index.
    #[inline]
    fn scaled(&self, value: Value, scales: Scales) -> Option<Scaled> {
        let multiplier = match self.op(value) {
            Op::Shl => 1 << self.func.constant(self.func.arg(value, 1)).filter(|count| (0..8).contains(count))?,
            Op::Mul => u8::try_from(self.func.constant(self.func.arg(value, 1))?).ok()?,
            _ => return None,
        };
        let shift = multiplier.trailing_zeros().min(scales.max_shift.into()) as u8;
        let factor = multiplier >> shift;
        let fits = (factor == 1 || scales.factors.contains(&factor)) && !self.has_role(value, Roles::EDGE_ARGUMENT);
        fits.then(|| Scaled { value: self.func.arg(value, 0), factor, shift })
    }

    /// Moves the constants that are added to `value` into `offset`, shifted, and returns what is left.
    #[inline]
    fn peel(&self, mut value: Value, shift: u8, offset: &mut i32, absorbs: impl Fn(Value) -> bool) -> Value {
        for _ in 0..MAX_STEPS {
            let is_absorbed = |_: &_| !self.has_role(value, Roles::EDGE_ARGUMENT) && absorbs(value);
            let Some((rest, addend)) = self.func.added_constant(value).filter(is_absorbed) else { break };
            let Some(total) = add_offset(*offset, addend, shift) else { break };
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
