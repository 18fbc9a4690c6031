//! The lexical level: a place in the text, and ways to take one token from it.
//!
//! A cursor always rests on the first byte of a token, because taking one also skips the blanks and comments after it.
//! The parser therefore chooses its way by [`Cursor::peek`], and no token is ever stored.
//!
//! Any spacing is accepted, but LLVM's own is made fast: the few instructions that handle it are forced inline, and
//! everything else is forced out of line. Left to itself the compiler does the opposite, at twice the cost.

mod bytes;
mod errors;
mod skip;
mod values;

use regatta_ir::{Position, Result};

pub use self::bytes::{any_of, find, line_end, usual_gap};
use self::bytes::{is_blank, is_in_word, skip_blanks, word_end};
pub use self::values::{Name, as_text, decode, name_bytes, unescape};

/// A place in the text.
#[derive(Clone, Copy)]
pub struct Cursor<'t> {
    text: &'t [u8],
    at: Position,
}

/// Moving.
impl<'t> Cursor<'t> {
    /// A cursor on the first token at or after `at`.
    #[inline]
    pub fn new(text: &'t [u8], at: usize) -> Cursor<'t> {
        let mut cursor = Cursor { text, at: 0 };
        cursor.settle(at);
        cursor
    }

    #[inline(always)]
    pub fn offset(&self) -> usize {
        self.at as usize
    }

    #[inline(always)]
    pub fn position(&self) -> Position {
        self.at
    }

    pub fn is_at_end(&self) -> bool {
        self.offset() >= self.text.len()
    }

    /// The next byte; zero at the end.
    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.byte(self.offset())
    }

    /// The byte after the next.
    #[inline(always)]
    pub fn peek_second(&self) -> u8 {
        self.byte(self.offset() + 1)
    }

    #[inline(always)]
    fn byte(&self, at: usize) -> u8 {
        self.text.get(at).copied().unwrap_or(0)
    }

    /// The next `N` bytes, unless the text ends sooner.
    #[inline(always)]
    pub fn window<const N: usize>(&self) -> Option<&'t [u8; N]> {
        bytes::window(self.text, self.offset())
    }

    /// Takes a token of `len` bytes.
    #[inline(always)]
    pub fn advance(&mut self, len: usize) {
        self.settle(self.offset() + len);
    }

    /// Takes `len` bytes after which the caller has seen a token start.
    #[inline(always)]
    pub fn jump(&mut self, len: usize) {
        self.at += len as Position;
        debug_assert!(!is_blank(self.peek()));
    }

    /// Moves to the first token at or after `at`.
    #[inline(always)]
    fn settle(&mut self, at: usize) {
        self.at = match bytes::window(self.text, at) {
            Some(&[b' ', next]) if !is_blank(next) => at + 1,
            Some(&[next, _]) if !is_blank(next) => at,
            _ => skip_blanks(self.text, at),
        } as Position;
    }

    /// Moves to the first token of a later line.
    #[inline]
    pub fn skip_line(&mut self) {
        self.at = skip_blanks(self.text, line_end(self.text, self.offset())) as Position;
    }

    /// Whether only blanks come before the cursor on its line.
    #[inline]
    pub fn starts_line(&self) -> bool {
        let before = self.text[..self.offset()].iter().rfind(|&&byte| byte != b' ' && byte != b'\t');
        before.is_none_or(|&byte| matches!(byte, b'\n' | b'\r'))
    }
}

/// Punctuation and keywords.
impl<'t> Cursor<'t> {
    /// Takes `byte` if it is next.
    #[inline(always)]
    pub fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.advance(1);
        }
        found
    }

    #[inline(always)]
    pub fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat_spaced(&[byte]) { Ok(()) } else { self.expect_otherwise_spaced(byte) }
    }

    #[inline(never)]
    fn expect_otherwise_spaced(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected_token(&[byte])) }
    }

    /// Whether the text goes on with exactly these bytes. Their number is a constant, so this compares integers.
    #[inline(always)]
    pub fn starts_with<const N: usize>(&self, bytes: &[u8; N]) -> bool {
        self.window() == Some(bytes)
    }

    /// Takes `bytes` if they are next and one space alone follows. This is a short cut: other spacing is not found.
    #[inline(always)]
    pub fn eat_spaced<const N: usize>(&mut self, bytes: &[u8; N]) -> bool {
        let ahead = self.text.get(self.offset()..self.offset() + N + 2);
        let found = ahead.is_some_and(|ahead| ahead[..N] == *bytes && ahead[N] == b' ' && !is_blank(ahead[N + 1]));
        if found {
            self.jump(N + 1);
        }
        found
    }

    /// Takes `keyword` if it is the next word.
    #[inline(always)]
    pub fn eat_keyword<const N: usize>(&mut self, keyword: &[u8; N]) -> bool {
        self.starts_with(keyword) && (self.eat_spaced(keyword) || self.eat_whole_word(N))
    }

    #[inline(never)]
    fn eat_whole_word(&mut self, len: usize) -> bool {
        let is_whole = !is_in_word(self.byte(self.offset() + len));
        if is_whole {
            self.advance(len);
        }
        is_whole
    }

    #[inline(always)]
    pub fn expect_keyword<const N: usize>(&mut self, keyword: &[u8; N]) -> Result<()> {
        if self.eat_keyword(keyword) { Ok(()) } else { Err(self.expected_token(keyword)) }
    }

    /// The next word, which is empty if something else is next.
    #[inline]
    pub fn peek_word(&self) -> &'t [u8] {
        self.word_at(self.offset())
    }

    #[inline]
    fn word_at(&self, at: usize) -> &'t [u8] {
        self.text.get(at..word_end(self.text, at)).unwrap_or_default()
    }

    /// Takes the next word.
    #[inline]
    pub fn word(&mut self) -> &'t [u8] {
        let word = self.peek_word();
        self.advance(word.len());
        word
    }

    /// Takes the next word if `meaning` knows it.
    #[inline(always)]
    pub fn eat_word<T>(&mut self, meaning: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let word = self.peek_word();
        meaning(word).inspect(|_| self.advance(word.len()))
    }
}
