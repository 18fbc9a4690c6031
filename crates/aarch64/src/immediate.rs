//! The constants that fit in an instruction, and how a last operand can be shifted or extended.
//!
//! Each function gives the bits of its field, in place, or `None` if the constant does not fit.

use std::fmt;

use regatta_machine::Inst;

/// Twelve bits, perhaps shifted left by twelve.
#[inline]
pub fn arithmetic(value: i64) -> Option<u32> {
    match value {
        0..0x1000 => Some((value as u32) << 10),
        0x1000..0x100_0000 if value & 0xfff == 0 => Some(1 << 22 | (value as u32) >> 2),
        _ => None,
    }
}

/// Whether one addition or subtraction can add `value`.
#[inline]
pub fn is_addend(value: i64) -> bool {
    arithmetic(value.wrapping_abs()).is_some()
}

/// A rotated run of ones, repeated every 2, 4, 8, 16, 32 or 64 bits of an operation of `size` bytes.
#[inline]
pub fn logical(bits: u64, size: u8) -> Option<u32> {
    let bits = if size == 4 { (bits & 0xffff_ffff) * 0x1_0000_0001 } else { bits };
    if bits == 0 || bits == u64::MAX {
        return None;
    }
    // Rotate a whole run down to the bottom. The zeros that come before it are then at the top.
    let rotation = (bits & (bits + 1)).trailing_zeros() % 64;
    let aligned = bits.rotate_right(rotation);
    let ones = aligned.trailing_ones();
    let period = ones + aligned.leading_zeros();
    let length = ((2 * period).wrapping_neg() | (ones - 1)) & 0x3f;
    (bits.rotate_right(period % 64) == bits)
        .then_some((period / 64) << 22 | (rotation.wrapping_neg() & (period - 1)) << 16 | length << 10)
}

/// A float of `size` bytes with an exponent of three bits and a fraction of four.
pub fn float(bits: u64, size: u8) -> Option<u32> {
    let (dropped, exponent_bits) = if size == 4 { (19, 6) } else { (48, 9) };
    let (exponent, half) = (bits >> (dropped + 6) & ((1 << exponent_bits) - 1), 1 << (exponent_bits - 1));
    let fits = bits.trailing_zeros() >= dropped && (exponent == half || exponent == half - 1);
    fits.then_some((((bits >> (8 * size - 1)) << 7 | bits >> dropped & 0x7f) as u32) << 13)
}

/// Whether an access of `size` bytes can have this offset from its base.
#[inline]
pub fn is_offset(offset: i32, size: u8) -> bool {
    is_scaled_offset(offset, size) || is_unscaled_offset(offset.into())
}

/// Whether the offset is one of the first 4,096 multiples of `size`.
#[inline]
pub fn is_scaled_offset(offset: i32, size: u8) -> bool {
    offset & (i32::from(size) - 1) == 0 && (0..4096 * i32::from(size)).contains(&offset)
}

/// Whether the offset fits in nine signed bits, as one that is written back to the base must.
#[inline]
pub fn is_unscaled_offset(offset: i64) -> bool {
    (-256..256).contains(&offset)
}

/// What is done to an instruction's last operand, or to an address's index. The immediate is the count of the shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Modifier(u8);

impl Modifier {
    pub const LSL: Modifier = Modifier(0);
    pub const LSR: Modifier = Modifier(1);
    pub const ASR: Modifier = Modifier(2);
    pub const ROR: Modifier = Modifier(3);
    /// A modifier and count that change nothing.
    pub const NONE: (Modifier, i64) = (Modifier::LSL, 0);
    /// Extends nothing, but picks the form whose first operands can be the stack pointer.
    pub const UXTX: Modifier = Modifier::extension(64, false);

    /// Extends from `bits` bits, before a shift to the left of at most four.
    #[inline]
    pub const fn extension(bits: u32, signed: bool) -> Modifier {
        Modifier(8 + 4 * signed as u8 + (bits / 8).ilog2() as u8)
    }

    #[inline]
    pub fn of(inst: &Inst) -> Modifier {
        Modifier::in_variant(inst.variant)
    }

    #[inline]
    pub fn in_variant(variant: [u8; 3]) -> Modifier {
        Modifier(variant[0] & 0xf)
    }

    #[inline]
    pub fn variant(self) -> [u8; 3] {
        [self.0, 0, 0]
    }

    #[inline]
    pub fn is_extension(self) -> bool {
        self.0 >= 8
    }

    /// The fields of a last operand that is shifted by `count`.
    #[inline]
    pub fn operand_fields(self, count: u32) -> u32 {
        let kind = u32::from(self.0);
        count << 10 | if self.is_extension() { 1 << 21 | (kind & 7) << 13 } else { kind << 22 }
    }

    /// The field of an index.
    #[inline]
    pub fn index_field(self) -> u32 {
        u32::from(if self.is_extension() { self } else { Modifier::UXTX }.0 & 7) << 13
    }
}

impl fmt::Display for Modifier {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: &str = "lsl lsr asr ror - - - - uxtb uxth uxtw uxtx sxtb sxth sxtw sxtx";
        out.write_str(NAMES.split(' ').nth(self.0.into()).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The architecture has 5,334 patterns of 64 bits, and each has fields of its own.
    #[test]
    fn every_repeated_run_is_a_logical_immediate() {
        let mut fields = BTreeSet::new();
        for period in [2, 4, 8, 16, 32, 64] {
            for (ones, rotation) in (1..period).flat_map(|ones| (0..period).map(move |rotation| (ones, rotation))) {
                let run = (1u64 << ones) - 1;
                let bits = (0..64).step_by(period as usize).fold(0, |bits, at| bits | run << at).rotate_right(rotation);
                let field = logical(bits, 8).unwrap();
                assert_eq!((field >> 16 & 0x3f, field >> 10 & (period - 1)), (rotation, ones - 1));
                fields.insert(field);
            }
        }
        assert_eq!(fields.len(), 5334);
        assert_eq!([0, u64::MAX, 0b101, 0xff00_00ff].map(|bits| logical(bits, 8)), [None; 4]);
        assert!(logical(0xff00_00ff, 4).is_some() && logical(0xffff_ffff, 4).is_none());
    }

    #[test]
    fn small_round_floats_fit() {
        for (value, fits) in [(1.0, true), (-0.125, true), (31.0, true), (0.0, false), (32.0, false), (0.1, false)] {
            assert_eq!(float(f64::to_bits(value), 8).is_some(), fits, "{value}");
            assert_eq!(float((value as f32).to_bits().into(), 4), float(value.to_bits(), 8), "{value}");
        }
    }
}
