//! Instructions that read half of a register and give lanes of twice the width.
//!
//! The legaliser extends lanes by interleaving them: with zeros, with their signs, or with themselves and then shifting
//! down. Those forms are recognised here, alone and as operands of sums and products.

use regatta_ir::{Function, Op, Type, Value};
use regatta_isel::vector::{Picks, common_count, interleaved, uncast};
use regatta_machine::VReg;

use super::lane_size;
use crate::code::Code;
use crate::select::Tiler;

/// Each instruction's forms: unsigned from the low half and from the high one, then signed.
const EXTEND: [Code; 4] = [Code::Uxtl, Code::Uxtl2, Code::Sxtl, Code::Sxtl2];
const ADD_WIDE: [Code; 4] = [Code::Uaddw, Code::Uaddw2, Code::Saddw, Code::Saddw2];
const MULTIPLY_LONG: [Code; 4] = [Code::UmullV, Code::Umull2, Code::SmullV, Code::Smull2];

/// Half of the lanes of `source`, at twice their size.
#[derive(Clone, Copy)]
pub struct Extension {
    source: Value,
    is_high: bool,
    is_signed: bool,
    /// The size of the lanes of `source`.
    size: u8,
    /// The size of the numbers in them. If that is less, each lane is its number repeated, and is yet to be extended.
    number_size: u8,
}

impl Extension {
    /// What `value` extends, if its lanes are those of `size` bytes extended.
    pub fn of(func: &Function, value: Value, size: u8) -> Option<Extension> {
        let is_shift = |value: Value, size| func[value].op == Op::AShr && lane_size(func[value].ty) == size;
        if is_shift(value, 2 * size) {
            let count = common_count(func, func.arg(value, 1)).filter(|count| count % 8 == 0)?;
            return Extension::of_repeats(func, func.arg(value, 0), size, 2 * size - (count / 8) as u8);
        }
        let (is_high, [source, upper]) = interleaving(func, value, size)?;
        let is_signed = match func[uncast(func, upper)].op {
            Op::Wide(words) if func.words[words].iter().all(|&word| word == 0) => false,
            _ if is_shift(upper, size)
                && func.arg(upper, 0) == source
                && common_count(func, func.arg(upper, 1)) == Some(8 * u32::from(size) - 1) =>
            {
                true
            }
            _ => return None,
        };
        Some(Extension { source, is_high, is_signed, size, number_size: size })
    }

    /// The signed extension that `value` stands for, if it is numbers interleaved with themselves to twice `size`.
    fn of_repeats(func: &Function, value: Value, size: u8, number_size: u8) -> Option<Extension> {
        let (is_high, [source, _]) = interleaving(func, value, size).filter(|(_, [a, b])| a == b)?;
        let holds_numbers = size == number_size
            || size > number_size && Extension::of_repeats(func, source, size / 2, number_size).is_some();
        holds_numbers.then_some(Extension { source, is_high, is_signed: true, size, number_size })
    }

    fn form(self) -> usize {
        2 * usize::from(self.is_signed) + usize::from(self.is_high)
    }
}

/// Whether the shuffle `value` alternates the high halves' lanes of `size` bytes, or the low halves'; and its sources.
fn interleaving(func: &Function, value: Value, size: u8) -> Option<(bool, [Value; 2])> {
    let shuffle = uncast(func, value);
    let picks = Picks::of_shuffle(func, shuffle)?;
    let start = [0, 8].into_iter().find(|&start| picks.fit(|byte| interleaved(byte, size, start)))?;
    Some((start > 0, [0, 1].map(|side| func.arg(shuffle, side))))
}

/// The factors of the product `value`, if both are extended alike.
pub fn long_factors(func: &Function, value: Value) -> Option<[Extension; 2]> {
    let [a, b] = [0, 1].map(|side| Extension::of(func, func.arg(value, side), lane_size(func[value].ty) / 2));
    Some([a?, b?]).filter(|[a, b]| a.form() == b.form())
}

impl Tiler<'_> {
    /// The tile for the operation `value`, if it is one that widens.
    pub(super) fn widening(&mut self, value: Value) -> Option<VReg> {
        let (op, func, size) = (self.op(value), self.func, lane_size(self.ty(value)));
        match op {
            Op::UMulHigh | Op::SMulHigh => {
                let (factors, form) = (self.args::<2>(value), 2 * usize::from(op == Op::SMulHigh));
                let products = [0, 1].map(|half| self.neon_on(MULTIPLY_LONG[form + half].sized(size), factors));
                Some(self.neon(Code::Uzp2.sized(size), &products))
            }
            _ if size == 1 => None,
            Op::AShr => Extension::of(func, value, size / 2).map(|extension| self.extend_half(extension)),
            Op::Mul => {
                let factors = long_factors(func, value)?;
                let from = factors.map(|factor| self.before_extension(factor));
                Some(self.neon(MULTIPLY_LONG[factors[0].form()].sized(size / 2), &from))
            }
            Op::Add => {
                let [a, b] = self.args(value);
                let absorbs = |(wide, narrow)| {
                    Some((wide, Extension::of(func, narrow, size / 2).filter(|_| self.is_in_this_loop(narrow))?))
                };
                let (wide, narrow) = [(a, b), (b, a)].into_iter().find_map(absorbs)?;
                let from = [self.lanes(wide), self.before_extension(narrow)];
                Some(self.neon(ADD_WIDE[narrow.form()].sized(size / 2), &from))
            }
            _ => None,
        }
    }

    pub(super) fn extend_half(&mut self, extension: Extension) -> VReg {
        let from = self.before_extension(extension);
        self.neon(EXTEND[extension.form()].sized(extension.size), &[from])
    }

    /// The register that `extension` takes half of.
    fn before_extension(&mut self, Extension { source, size, number_size, .. }: Extension) -> VReg {
        if size == number_size {
            return self.lanes(source);
        }
        let earlier = Extension::of_repeats(self.func, source, size / 2, number_size);
        self.extend_half(earlier.expect("the whole chain was matched"))
    }

    /// Converts two lanes of `value` to those of `ty`, where one of the types is `f64x2`.
    pub(super) fn convert_low(&mut self, value: Value, ty: Type) -> VReg {
        if ty == Type::F32X4 {
            return self.neon_on(Code::Fcvtn.sized(4), [value]);
        }
        if ty == Type::I32X4 {
            let wide = self.neon_on(Code::FcvtzsV.sized(8), [value]);
            return self.neon(Code::Xtn.sized(4), &[wide]);
        }
        let moves_high_half = |picks: Picks| picks.0[..8] == [8, 9, 10, 11, 12, 13, 14, 15];
        let is_high = Picks::of_shuffle(self.func, value).is_some_and(moves_high_half);
        let source = if is_high { self.func.arg(value, 0) } else { value };
        if self.ty(value) == Type::F32X4 {
            return self.neon_on(if is_high { Code::Fcvtl2 } else { Code::Fcvtl }.sized(4), [source]);
        }
        let wide = self.extend_half(Extension { source, is_high, is_signed: true, size: 4, number_size: 4 });
        self.neon(Code::ScvtfV.sized(8), &[wide])
    }
}
