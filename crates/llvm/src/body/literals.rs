//! Numbers too wide or too unusual for the cursor: integers of any width, and floats.

use regatta_ir::{Builder, Op, Result, Span, Type, Value};

use crate::parser::Parser;

impl Parser<'_> {
    /// Reads a decimal integer of more than 64 bits, modulo its width.
    pub(super) fn wide_integer(&mut self, ty: Type) -> Result<Value> {
        let text = self.cursor.peek_word();
        self.cursor.integer()?;
        let digits = text.strip_prefix(b"-");
        let sign = if digits.is_some() { -1 } else { 1 };
        let pool = &mut self.builder.func.words;
        let span = Span::append(pool, std::iter::repeat_n(0, ty.bits().div_ceil(64) as usize));
        for digit in digits.unwrap_or(text) {
            let mut carry = sign * i128::from(digit - b'0');
            for word in &mut pool[span] {
                carry += i128::from(*word) * 10;
                (*word, carry) = (carry as u64, carry >> 64);
            }
        }
        pool[span.range().end - 1] &= u64::MAX >> (span.len * 64 - ty.bits());
        Ok(self.builder.leaf(Op::Wide(span), ty))
    }

    pub(super) fn float(&mut self, ty: Type) -> Result<Value> {
        let start = self.cursor;
        let bits = str::from_utf8(self.cursor.numeral()).ok().and_then(|text| float_bits(text, ty));
        let bits = bits.ok_or_else(|| start.complain("is not exactly a value of this floating-point type"))?;
        Ok(splat_bits(&mut self.builder, ty, bits))
    }
}

/// A constant with `bits` in each lane, which is at most 128 bits wide.
pub fn splat_bits(builder: &mut Builder, ty: Type, bits: u128) -> Value {
    if ty.lane_bits() <= 64 {
        return builder.constant(ty, bits as i64);
    }
    let words = Span::append(&mut builder.func.words, (0..ty.lanes()).flat_map(|_| [bits as u64, (bits >> 64) as u64]));
    builder.leaf(Op::Wide(words), ty)
}

fn float_bits(text: &str, ty: Type) -> Option<u128> {
    let hex = |digits: &str, len| u128::from_str_radix(digits, 16).ok().filter(|_| digits.len() == len);
    let double = match (text.split_at_checked(3), ty) {
        (Some(("0xH", digits)), Type::F16) => return hex(digits, 4),
        (Some(("0xK", digits)), Type::F80) => return hex(digits, 20),
        // The low word is written first.
        (Some(("0xL", digits)), Type::F128) => return hex(digits, 32).map(|bits| bits.rotate_left(64)),
        _ => match text.strip_prefix("0x") {
            Some(digits) => u64::from_str_radix(digits, 16).ok()?,
            None => text.parse::<f64>().ok().filter(|_| text.contains('.'))?.to_bits(),
        },
    };
    match ty {
        Type::F64 => Some(double),
        Type::F32 => narrow(double, 8, 23),
        Type::F16 => narrow(double, 5, 10),
        _ => None,
    }
    .map(u128::from)
}

/// The bits of a double in a narrower format, if nothing is lost. A NaN keeps its payload, which `as` does not promise.
fn narrow(double: u64, exponent_bits: u32, fraction_bits: u32) -> Option<u64> {
    const FRACTION: u64 = (1 << 52) - 1;
    let (sign, exponent, fraction) = (double >> 63, (double >> 52 & 0x7ff) as i64, double & FRACTION);
    let (top, dropped) = ((1 << exponent_bits) - 1, i64::from(52 - fraction_bits));
    let rebiased = exponent - 1023 + top / 2;
    let (exponent, fraction, shift) = match exponent {
        0 if fraction == 0 => (0, 0, 0),
        0x7ff => (top, fraction, dropped),
        _ if rebiased >= top => return None,
        _ if rebiased > 0 => (rebiased, fraction, dropped),
        _ => (0, fraction | 1 << 52, dropped + 1 - rebiased),
    };
    let is_exact = i64::from(fraction.trailing_zeros()) >= shift;
    is_exact.then(|| (sign << exponent_bits | exponent as u64) << fraction_bits | fraction >> shift)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrowing_agrees_with_the_hardware() {
        for bits in (0..=u32::MAX).step_by(65_521).chain([1, 0x007f_ffff, 0x0080_0000, 0x7f7f_ffff, 0x8000_0000]) {
            let single = f32::from_bits(bits);
            if !single.is_nan() {
                let double = f64::from(single).to_bits();
                assert_eq!(narrow(double, 8, 23), Some(bits.into()));
                assert_eq!(narrow(double + 1, 8, 23), None);
            }
        }
    }

    #[test]
    fn a_signalling_nan_stays_one() {
        assert_eq!(narrow(0x7ff4_0000_0000_0000, 8, 23), Some(0x7fa0_0000));
    }
}
