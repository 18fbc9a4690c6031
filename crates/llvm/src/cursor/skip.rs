//! Skipping what has no meaning to us.

use regatta_ir::Result;

use super::Cursor;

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

    /// Takes an attachment such as `!tbaa !7`, and returns the number of its node if it is a `!prof`.
    #[inline]
    pub fn attachment(&mut self) -> Result<Option<u64>> {
        let is_tbaa = self.starts_with(b"!tbaa !") && self.eat_short_number(7).is_some();
        if is_tbaa || self.starts_with(b"!dbg !") && self.eat_short_number(6).is_some() {
            return Ok(None);
        }
        self.any_attachment()
    }

    #[inline(never)]
    fn any_attachment(&mut self) -> Result<Option<u64>> {
        let kind = self.word_at(self.offset() + 1);
        self.advance(1 + kind.len());
        Ok(self.metadata()?.filter(|_| kind == b"prof"))
    }
}
