//! Numbers, names and strings.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};

use regatta_ir::{Error, Position, Result};

use super::Cursor;
use super::bytes::{any_of, eight_digits, find, is_in_word, short_number, usual_gap, window};

/// What follows a sigil or precedes a label's colon. Names are equal if they stand for the same bytes, however spelt.
#[derive(Clone, Copy, Eq)]
pub enum Name<'t> {
    Number(u32),
    /// As written. It keeps its quotes only if it has escapes, so that its first byte says whether it has.
    Text(&'t [u8]),
}

/// The bytes that a [`Name::Text`] stands for.
#[inline]
pub fn name_bytes(text: &[u8]) -> Cow<'_, [u8]> {
    #[cold]
    fn unescaped(raw: &[u8]) -> Vec<u8> {
        let mut bytes = Vec::new();
        unescape(raw, &mut bytes);
        bytes
    }
    if let [b'"', raw @ .., _] = text { unescaped(raw).into() } else { text.into() }
}

impl PartialEq for Name<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (*self, *other) {
            (Name::Number(one), Name::Number(other)) => one == other,
            (Name::Text(one), Name::Text(other)) => one == other || name_bytes(one) == name_bytes(other),
            _ => false,
        }
    }
}

impl Hash for Name<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match *self {
            Name::Number(number) => state.write_u32(number),
            Name::Text(text) => state.write(&name_bytes(text)),
        }
    }
}

impl<'t> Cursor<'t> {
    /// The number of a few digits after `prefix` bytes, and the distance to the token after it, if that is easily seen.
    #[inline(always)]
    pub fn peek_short_number(&self, prefix: usize) -> Option<(u32, usize)> {
        let ahead = self.text.get(self.offset()..self.offset() + prefix + 12)?;
        let (number, len) = short_number(ahead[prefix..].first_chunk()?)?;
        Some((number, prefix + len + usual_gap(ahead[prefix + len..].first_chunk()?)?))
    }

    /// Takes what [`Cursor::peek_short_number`] sees.
    #[inline(always)]
    pub fn eat_short_number(&mut self, prefix: usize) -> Option<u32> {
        let (number, len) = self.peek_short_number(prefix)?;
        self.jump(len);
        Some(number)
    }

    /// The decimal number at `at`, modulo 2^64, and where it ends.
    fn digits(&self, mut at: usize) -> (u64, usize) {
        let mut number = 0u64;
        while let Some(eight) = window(self.text, at).and_then(eight_digits) {
            number = number.wrapping_mul(100_000_000).wrapping_add(eight.into());
            at += 8;
        }
        while let digit @ 0..10 = self.byte(at).wrapping_sub(b'0') {
            number = number.wrapping_mul(10).wrapping_add(digit.into());
            at += 1;
        }
        (number, at)
    }

    /// Takes a size, count or index.
    #[inline]
    pub fn number(&mut self) -> Result<u64> {
        self.number_after(0)
    }

    /// Takes a number with a prefix of `prefix` bytes, such as `#7` or `i32`.
    #[inline(never)]
    pub fn number_after(&mut self, prefix: usize) -> Result<u64> {
        self.eat_short_number(prefix)
            .map_or_else(|| self.long_number(self.offset() + prefix), |number| Ok(number.into()))
    }

    #[inline(never)]
    fn long_number(&mut self, start: usize) -> Result<u64> {
        let (number, end) = self.digits(start);
        if !(1..=19).contains(&(end - start)) {
            return Err(self.expected("a number of at most 19 digits"));
        }
        self.settle(end);
        Ok(number)
    }

    /// Takes an integer, modulo 2^64.
    #[inline(always)]
    pub fn integer(&mut self) -> Result<i64> {
        self.eat_short_number(0).map_or_else(|| self.any_integer(), |number| Ok(number.into()))
    }

    #[inline(never)]
    fn any_integer(&mut self) -> Result<i64> {
        let is_negative = self.peek() == b'-';
        let start = self.offset() + usize::from(is_negative);
        let (magnitude, end) = self.digits(start);
        if end == start || is_in_word(self.byte(end)) {
            return Err(self.expected("an integer"));
        }
        self.settle(end);
        Ok(if is_negative { magnitude.wrapping_neg() } else { magnitude }.cast_signed())
    }

    /// Takes a number of any form, as text.
    pub fn numeral(&mut self) -> &'t [u8] {
        let mut end = self.offset() + self.peek_word().len();
        if self.byte(end) == b'+' {
            end += 1 + self.word_at(end + 1).len();
        }
        let numeral = &self.text[self.offset()..end];
        self.settle(end);
        numeral
    }

    /// Takes a name and the sigil that the cursor is on.
    #[inline(always)]
    pub fn name(&mut self) -> Result<Name<'t>> {
        match self.eat_short_number(1) {
            Some(number) => Ok(Name::Number(number)),
            None => self.any_name(self.offset() + 1),
        }
    }

    /// Takes a name with the given sigil.
    #[inline]
    pub fn expect_name(&mut self, sigil: u8) -> Result<Name<'t>> {
        if self.peek() == sigil { self.any_name(self.offset() + 1) } else { Err(self.expected_token(&[sigil])) }
    }

    /// Takes a block's label and its colon, if one is next.
    #[inline(always)]
    pub fn eat_label(&mut self) -> Option<Name<'t>> {
        if let Some((number, len)) = self.peek_short_number(0)
            && self.byte(self.offset() + len) == b':'
        {
            self.advance(len + 1);
            return Some(Name::Number(number));
        }
        self.eat_any_label()
    }

    #[inline(never)]
    fn eat_any_label(&mut self) -> Option<Name<'t>> {
        let start = self.at;
        let may_be_name = is_in_word(self.peek()) || self.peek() == b'"';
        let label = may_be_name.then(|| self.any_name(self.offset()).ok()).flatten().filter(|_| self.eat(b':'));
        if label.is_none() {
            self.at = start;
        }
        label
    }

    #[inline(never)]
    fn any_name(&mut self, start: usize) -> Result<Name<'t>> {
        if self.byte(start) == b'"' {
            self.at = start as Position;
            let raw = self.string()?;
            let has_escapes = self.byte(find(self.text, start + 1, |chunk| any_of(chunk, b"\"\\"))) != b'"';
            return Ok(Name::Text(if has_escapes { &self.text[start..][..raw.len() + 2] } else { raw }));
        }
        let word = self.word_at(start);
        let name = match word.first() {
            None => return Err(self.expected("a name")),
            Some(b'0'..=b'9') if word.len() <= 9 && word.iter().all(u8::is_ascii_digit) => {
                Name::Number(self.digits(start).0 as u32)
            }
            Some(_) => Name::Text(word),
        };
        self.settle(start + word.len());
        Ok(name)
    }

    /// Takes a string, and returns what is between its quotes with the escapes still in it.
    pub fn string(&mut self) -> Result<&'t [u8]> {
        if self.peek() != b'"' {
            return Err(self.expected("a string"));
        }
        let start = self.offset() + 1;
        let end = find(self.text, start, |chunk| any_of(chunk, b"\"\n\r"));
        if self.byte(end) != b'"' {
            return Err(self.error("this string is not closed on its line"));
        }
        self.settle(end + 1);
        Ok(&self.text[start..end])
    }

    /// Takes a string that must be text.
    pub fn text_string(&mut self) -> Result<Box<str>> {
        let position = self.position();
        decode(self.string()?, position)
    }
}

/// Appends the bytes that the inside of a string stands for.
pub fn unescape(mut raw: &[u8], out: &mut Vec<u8>) {
    let hex = |digit: Option<&u8>| char::from(*digit?).to_digit(16);
    while let Some(len) = raw.iter().position(|&byte| byte == b'\\') {
        out.extend_from_slice(&raw[..len]);
        let (byte, escape_len) = match (hex(raw.get(len + 1)), hex(raw.get(len + 2))) {
            (Some(high), Some(low)) => ((high << 4 | low) as u8, 3),
            _ => (b'\\', 1 + usize::from(raw.get(len + 1) == Some(&b'\\'))),
        };
        out.push(byte);
        raw = &raw[len + escape_len..];
    }
    out.extend_from_slice(raw);
}

/// The text that the inside of a string stands for.
pub fn decode(raw: &[u8], position: Position) -> Result<Box<str>> {
    let mut bytes = Vec::with_capacity(raw.len());
    unescape(raw, &mut bytes);
    as_text(bytes, position)
}

/// The bytes of a string or name, if they are text.
pub fn as_text(bytes: Vec<u8>, position: Position) -> Result<Box<str>> {
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.map(String::into_boxed_str).ok_or_else(|| Error::at(position, "a name must be UTF-8 with no zero byte"))
}
