//! The lexical level: a place in the text, and ways to take one token from it.
//!
//! A cursor always rests on the first byte of a token, because taking one also skips the blanks and comments after it.
//! The parser therefore chooses its way by [`Cursor::peek`], and no token is ever stored.

use std::fmt::Display;

use memchr::{memchr, memchr2};
use regatta_ir::{Error, Position, Result};

/// A place in the text.
#[derive(Clone, Copy)]
pub struct Cursor<'t> {
    text: &'t [u8],
    at: usize,
}

/// What follows a sigil or precedes a label's colon. Text is as written, without its quotes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Name<'t> {
    Number(u32),
    Text(&'t [u8]),
}

/// The bytes that keywords and unquoted names are made of.
static IN_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$' | b'-');
        byte += 1;
    }
    table
};

/// Moving.
impl<'t> Cursor<'t> {
    /// A cursor on the first token at or after `at`.
    #[inline]
    pub fn new(text: &'t [u8], at: usize) -> Cursor<'t> {
        Cursor { text, at: skip_blanks(text, at) }
    }

    #[inline]
    pub fn offset(&self) -> usize {
        self.at
    }

    #[inline]
    pub fn position(&self) -> Position {
        self.at as Position
    }

    pub fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    /// The next byte; zero at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.byte(self.at)
    }

    /// The byte after the next.
    #[inline]
    pub fn peek_second(&self) -> u8 {
        self.byte(self.at + 1)
    }

    #[inline]
    fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    /// Takes a token of `len` bytes.
    #[inline]
    pub fn advance(&mut self, len: usize) {
        self.settle(self.at + len);
    }

    /// Moves to the first token at or after `at`. Nearly always at most one space is in the way.
    #[inline]
    fn settle(&mut self, mut at: usize) {
        let mut byte = self.byte(at);
        if byte == b' ' {
            at += 1;
            byte = self.byte(at);
        }
        self.at = if byte <= b' ' || byte == b';' { skip_blanks(self.text, at) } else { at };
    }

    /// Moves to the first token of a later line.
    #[inline]
    pub fn skip_line(&mut self) {
        self.at = skip_blanks(self.text, line_end(self.text, self.at));
    }

    /// Whether only blanks come before the cursor on its line.
    pub fn starts_line(&self) -> bool {
        self.text[..self.at].iter().rfind(|&&byte| byte != b' ' && byte != b'\t').is_none_or(|&byte| byte == b'\n')
    }
}

/// Punctuation and keywords.
impl<'t> Cursor<'t> {
    /// Takes `byte` if it is next.
    #[inline]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.advance(1);
        }
        found
    }

    #[inline]
    pub fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected_token(&[byte])) }
    }

    /// Whether the text goes on with exactly these bytes.
    #[inline]
    pub fn starts_with<const N: usize>(&self, bytes: &[u8; N]) -> bool {
        self.text.get(self.at..self.at + N).is_some_and(|next| next == bytes)
    }

    /// Takes `keyword` if it is the next word. Its length is a constant, so this compiles to integer comparisons.
    #[inline]
    pub fn eat_keyword<const N: usize>(&mut self, keyword: &[u8; N]) -> bool {
        let found = self.starts_with(keyword) && !IN_WORD[usize::from(self.byte(self.at + N))];
        if found {
            self.advance(N);
        }
        found
    }

    #[inline]
    pub fn expect_keyword<const N: usize>(&mut self, keyword: &[u8; N]) -> Result<()> {
        if self.eat_keyword(keyword) { Ok(()) } else { Err(self.expected_token(keyword)) }
    }

    /// The next word, which is empty if something else is next.
    #[inline]
    pub fn peek_word(&self) -> &'t [u8] {
        self.word_at(self.at)
    }

    #[inline]
    fn word_at(&self, at: usize) -> &'t [u8] {
        let rest = self.text.get(at..).unwrap_or_default();
        &rest[..rest.iter().position(|&byte| !IN_WORD[usize::from(byte)]).unwrap_or(rest.len())]
    }

    /// Takes the next word.
    #[inline]
    pub fn word(&mut self) -> &'t [u8] {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    /// Takes the next word if `meaning` knows it.
    #[inline]
    pub fn eat_word<T>(&mut self, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let word = self.peek_word();
        meaning(word).inspect(|_| self.advance(word.len()))
    }
}

/// Numbers, names and strings.
impl<'t> Cursor<'t> {
    /// The decimal number at `at`, modulo 2^64, and where it ends.
    #[inline]
    fn digits(&self, mut at: usize) -> (u64, usize) {
        let mut number = 0u64;
        while let Some(digit @ 0..10) = self.text.get(at).map(|byte| byte.wrapping_sub(b'0')) {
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
    #[inline]
    pub fn number_after(&mut self, prefix: usize) -> Result<u64> {
        let (number, end) = self.digits(self.at + prefix);
        if !(1..=19).contains(&(end - self.at - prefix)) {
            return Err(self.expected("a number of at most 19 digits"));
        }
        self.settle(end);
        Ok(number)
    }

    /// Takes an integer, modulo 2^64.
    #[inline]
    pub fn integer(&mut self) -> Result<i64> {
        let is_negative = self.peek() == b'-';
        let start = self.at + usize::from(is_negative);
        let (magnitude, end) = self.digits(start);
        if end == start || IN_WORD[usize::from(self.byte(end))] {
            return Err(self.expected("an integer"));
        }
        self.settle(end);
        Ok(if is_negative { magnitude.wrapping_neg() } else { magnitude }.cast_signed())
    }

    /// Takes a number of any form, as text.
    pub fn numeral(&mut self) -> &'t [u8] {
        let mut end = self.at + self.peek_word().len();
        if self.byte(end) == b'+' {
            end += 1 + self.word_at(end + 1).len();
        }
        let numeral = &self.text[self.at..end];
        self.settle(end);
        numeral
    }

    /// Takes a name and the sigil that the cursor is on.
    #[inline]
    pub fn name(&mut self) -> Result<Name<'t>> {
        self.name_at(self.at + 1)
    }

    /// Takes a name with the given sigil.
    #[inline]
    pub fn expect_name(&mut self, sigil: u8) -> Result<Name<'t>> {
        if self.peek() == sigil { self.name() } else { Err(self.expected_token(&[sigil])) }
    }

    /// Takes a block's label and its colon, if one is next.
    #[inline]
    pub fn eat_label(&mut self) -> Option<Name<'t>> {
        let mut ahead = Some(*self).filter(|_| IN_WORD[usize::from(self.peek())] || self.peek() == b'"')?;
        let name = ahead.name_at(self.at).ok()?;
        ahead.eat(b':').then(|| {
            *self = ahead;
            name
        })
    }

    #[inline]
    fn name_at(&mut self, start: usize) -> Result<Name<'t>> {
        let (number, end) = self.digits(start);
        if (1..=9).contains(&(end - start)) && !IN_WORD[usize::from(self.byte(end))] {
            self.settle(end);
            return Ok(Name::Number(number as u32));
        }
        self.text_name_at(start).map(Name::Text)
    }

    fn text_name_at(&mut self, start: usize) -> Result<&'t [u8]> {
        if self.byte(start) == b'"' {
            self.at = start;
            return self.string();
        }
        let word = self.word_at(start);
        if word.is_empty() {
            return Err(self.expected("a name"));
        }
        self.settle(start + word.len());
        Ok(word)
    }

    /// Takes a string, and returns what is between its quotes with the escapes still in it.
    pub fn string(&mut self) -> Result<&'t [u8]> {
        if self.peek() != b'"' {
            return Err(self.expected("a string"));
        }
        let rest = &self.text[self.at + 1..];
        let Some(len) = memchr2(b'"', b'\n', rest).filter(|&len| rest[len] == b'"') else {
            return Err(self.error("this string is not closed on its line"));
        };
        self.advance(len + 2);
        Ok(&rest[..len])
    }

    /// Takes a string that must be text.
    pub fn text_string(&mut self) -> Result<Box<str>> {
        let position = self.position();
        decode(self.string()?, position)
    }
}

/// Skipping what has no meaning to us.
impl Cursor<'_> {
    /// Takes any one token.
    pub fn skip_token(&mut self) -> Result<()> {
        match self.peek() {
            b'"' => drop(self.string()?),
            _ if self.is_at_end() => return Err(self.expected("more")),
            _ => self.advance(self.peek_word().len().max(1)),
        }
        Ok(())
    }

    /// Takes one token or, if that opens a bracket, everything up to its partner.
    pub fn skip_group(&mut self) -> Result<()> {
        let mut depth = 0;
        loop {
            match self.peek() {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' => depth -= 1,
                _ => {}
            }
            self.skip_token()?;
            if depth <= 0 {
                return Ok(());
            }
        }
    }

    /// Takes the parenthesised arguments of a hint, if it has any.
    #[inline]
    pub fn skip_arguments(&mut self) -> Result<()> {
        if self.peek() == b'(' { self.skip_group() } else { Ok(()) }
    }

    /// Takes a metadata node, and returns its number if it is a reference.
    #[inline]
    pub fn metadata(&mut self) -> Result<Option<u64>> {
        if self.peek() == b'!' && self.peek_second().is_ascii_digit() {
            return self.number_after(1).map(Some);
        }
        self.inline_metadata().map(|()| None)
    }

    fn inline_metadata(&mut self) -> Result<()> {
        self.expect(b'!')?;
        self.word();
        self.skip_group()
    }

    /// Takes an attachment such as `!tbaa !7`, and returns its kind and the number of its node.
    #[inline]
    pub fn attachment(&mut self) -> Result<(&[u8], Option<u64>)> {
        let kind = self.word_at(self.at + 1);
        self.advance(1 + kind.len());
        Ok((kind, self.metadata()?))
    }
}

/// Errors, all placed at the cursor.
impl Cursor<'_> {
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Box<Error> {
        Error::at(self.position(), message)
    }

    #[cold]
    pub fn expected(&self, what: impl Display) -> Box<Error> {
        self.error(match self.peek() {
            _ if self.is_at_end() => format!("expected {what}, but the file ends here"),
            b'*' => "typed pointers are not supported; `opt -S` from LLVM 17 or later turns them into `ptr`".into(),
            _ => format!("expected {what}, found `{}`", self.token()),
        })
    }

    #[cold]
    fn expected_token(&self, token: &[u8]) -> Box<Error> {
        self.expected(format_args!("`{}`", token.escape_ascii()))
    }

    /// Refuses the next token by name; `kind` says what it is.
    #[cold]
    pub fn unsupported(&self, kind: &str) -> Box<Error> {
        self.error(format!("the {kind} `{}` is not supported", self.token()))
    }

    /// Says something of the next token.
    #[cold]
    pub fn complain(&self, complaint: impl Display) -> Box<Error> {
        self.error(format!("`{}` {complaint}", self.token()))
    }

    /// The next token with its sigil, shortened and made safe to print.
    fn token(&self) -> String {
        const SHOWN: usize = 120;
        let start = self.at + usize::from(matches!(self.peek(), b'%' | b'@' | b'!' | b'#'));
        let quoted = (self.byte(start) == b'"').then(|| Cursor { at: start, ..*self }.string().ok()).flatten();
        let end = start + quoted.map_or(self.word_at(start).len(), |string| string.len() + 2);
        let token = self.text.get(self.at..end.clamp(self.at + 1, self.at + SHOWN)).unwrap_or_default();
        token.escape_ascii().to_string().replace("\\\"", "\"")
    }
}

/// Where the line that holds `at` ends.
#[inline]
pub fn line_end(text: &[u8], at: usize) -> usize {
    memchr(b'\n', &text[at..]).map_or(text.len(), |len| at + len)
}

fn skip_blanks(text: &[u8], mut at: usize) -> usize {
    const SPACES: u64 = u64::from_le_bytes([b' '; 8]);
    loop {
        match text.get(at) {
            Some(b' ' | b'\n' | b'\r' | b'\t') => at += 1,
            Some(b';') => at = line_end(text, at),
            _ => return at.min(text.len()),
        }
        // Indentation and the padding before a comment go eight bytes at a time.
        while let Some(chunk) = text.get(at..).and_then(<[u8]>::first_chunk) {
            let spaces = (u64::from_le_bytes(*chunk) ^ SPACES).trailing_zeros() as usize / 8;
            at += spaces;
            if spaces < 8 {
                break;
            }
        }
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

/// The text that the inside of a string or name stands for.
pub fn decode(raw: &[u8], position: Position) -> Result<Box<str>> {
    let mut bytes = Vec::with_capacity(raw.len());
    unescape(raw, &mut bytes);
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    text.map(String::into_boxed_str).ok_or_else(|| Error::at(position, "a name must be UTF-8 with no zero byte"))
}
