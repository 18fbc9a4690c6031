//! Classes of bytes, and the searches that look at many bytes at once.

use wide::u8x16;

const PUNCTUATION: u8 = 0;
const IN_WORD: u8 = 1;
const BLANK: u8 = 2;

static CLASSES: [u8; 256] = {
    let mut table = [PUNCTUATION; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = match byte {
            b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' | b'$' | b'-' => IN_WORD,
            b' ' | b'\t' | b'\r' | b'\n' | b';' => BLANK,
            _ => PUNCTUATION,
        };
        byte += 1;
    }
    table
};

/// Whether keywords and unquoted names may contain `byte`.
#[inline(always)]
pub fn is_in_word(byte: u8) -> bool {
    CLASSES[usize::from(byte)] == IN_WORD
}

/// Whether `byte` starts white space or a comment.
#[inline(always)]
pub fn is_blank(byte: u8) -> bool {
    CLASSES[usize::from(byte)] == BLANK
}

/// How far it is from the end of a word to the next token, if what comes between is as LLVM would write it.
#[inline(always)]
pub fn usual_gap(after: &[u8; 4]) -> Option<usize> {
    if CLASSES[usize::from(after[0])] == PUNCTUATION {
        return Some(0);
    }
    match *after {
        [b' ', next, ..] if !is_blank(next) => Some(1),
        [b'\n', b' ', b' ', next] if !is_blank(next) => Some(3),
        [b'\n', b'\n', next, _] if !is_blank(next) => Some(2),
        _ => None,
    }
}

#[inline(always)]
pub fn window<const N: usize>(text: &[u8], at: usize) -> Option<&[u8; N]> {
    // Offsets fit in 32 bits. Saying so leaves one comparison, with no check for overflow.
    let at = at as u32 as usize;
    text.get(at..at + N)?.first_chunk()
}

const fn each_byte(byte: u8) -> u64 {
    u64::from_le_bytes([byte; 8])
}

/// The value and length of the decimal number that `chunk` starts with, if it has from one to seven digits.
#[inline(always)]
pub fn short_number(chunk: &[u8; 8]) -> Option<(u32, usize)> {
    let (digits, others) = split_digits(chunk);
    (others != 0 && others & 0x80 == 0).then(|| {
        let len = others.trailing_zeros() as usize / 8;
        (value_of(digits << (64 - 8 * len)), len)
    })
}

/// The value of `chunk`, if it is all digits.
#[inline(always)]
pub fn eight_digits(chunk: &[u8; 8]) -> Option<u32> {
    let (digits, others) = split_digits(chunk);
    (others == 0).then(|| value_of(digits))
}

/// Each byte's value as a digit, and the top bit of at least the first byte that is none.
#[inline(always)]
fn split_digits(chunk: &[u8; 8]) -> (u64, u64) {
    let digits = u64::from_le_bytes(*chunk) ^ each_byte(b'0');
    (digits, (digits.wrapping_add(each_byte(0x80 - 10)) | digits) & each_byte(0x80))
}

/// There is no loop, whose varying length would be mispredicted: pairs of digits are combined, then pairs of pairs.
#[inline(always)]
fn value_of(digits: u64) -> u32 {
    let hundreds = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let myriads = (hundreds.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    (myriads.wrapping_mul(10_000 << 32 | 1) >> 32) as u32
}

/// The first byte from `at` on that `wanted` picks, or the end of the text.
///
/// Most searches end within sixteen bytes. For those a call of `memchr` costs too much, and the end of a loop over
/// single bytes is mispredicted.
#[inline(always)]
pub fn find(text: &[u8], mut at: usize, wanted: impl Fn(u8x16) -> u8x16) -> usize {
    #[cold]
    fn padded(rest: &[u8]) -> [u8; 16] {
        std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0))
    }
    let first = |chunk| wanted(u8x16::from_array(chunk)).to_bitmask().trailing_zeros() as usize;
    while let Some(&chunk) = window(text, at) {
        match first(chunk) {
            distance @ ..16 => return at + distance,
            _ => at += 16,
        }
    }
    text.len().min(at + first(padded(text.get(at..).unwrap_or_default())))
}

/// Picks the bytes that are among `set`, for [`find`].
#[inline(always)]
pub fn any_of<const N: usize>(chunk: u8x16, set: &[u8; N]) -> u8x16 {
    set.iter().fold(u8x16::splat(0), |found, &byte| found | chunk.simd_eq(u8x16::splat(byte)))
}

/// The first byte from `at` on that [is not in a word](is_in_word).
#[inline(always)]
pub fn word_end(text: &[u8], at: usize) -> usize {
    let within = |chunk: u8x16, low: u8, high: u8| (chunk - u8x16::splat(low)).simd_le(u8x16::splat(high - low));
    let letters = |chunk| within(chunk | u8x16::splat(b'a' - b'A'), b'a', b'z');
    find(text, at, |chunk| !(letters(chunk) | within(chunk, b'0', b'9') | any_of(chunk, b"_.$-")))
}

/// Where the line that holds `at` ends. As in LLVM, a carriage return alone ends one too.
#[inline]
pub fn line_end(text: &[u8], at: usize) -> usize {
    find(text, at, |chunk| any_of(chunk, b"\n\r"))
}

/// The first token at or after `at`, or the end of the text.
#[inline(never)]
pub fn skip_blanks(text: &[u8], at: usize) -> usize {
    window(text, at).and_then(usual_gap).map_or_else(|| skip_any_blanks(text, at), |gap| at + gap)
}

#[inline(never)]
fn skip_any_blanks(text: &[u8], mut at: usize) -> usize {
    loop {
        at = find(text, at, |chunk| !any_of(chunk, b" \n\r\t"));
        if text.get(at) != Some(&b';') {
            return at;
        }
        at = line_end(text, at);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_ends_where_the_table_says() {
        for (byte, len) in (0..=u8::MAX).flat_map(|byte| [0, 3, 15, 16, 33].map(|len| (byte, len))) {
            for rest in [&b""[..], &[b' '; 20]] {
                let text = [&b"x".repeat(len), &[byte][..], rest].concat();
                assert_eq!(word_end(&text, 0), len + usize::from(is_in_word(byte)), "{}", text.escape_ascii());
            }
        }
    }

    #[test]
    fn short_numbers_end_at_any_other_byte() {
        for digits in ["0", "7", "42", "905", "0012", "65535", "999999", "1234567"] {
            for end in (0..=u8::MAX).filter(|byte| !byte.is_ascii_digit()) {
                let text = [digits.as_bytes(), &[end], b"9999999"].concat();
                assert_eq!(short_number(window(&text, 0).unwrap()), Some((digits.parse().unwrap(), digits.len())));
            }
        }
        assert_eq!(short_number(b"12345678"), None);
        assert_eq!((eight_digits(b"90345678"), eight_digits(b"1234567,")), (Some(90_345_678), None));
        assert_eq!(short_number(b"x1234567"), None);
    }
}
