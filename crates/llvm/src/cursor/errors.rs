//! Errors placed at the cursor.

use std::fmt::Display;

use regatta_ir::{Error, Position};

use super::Cursor;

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
    pub(super) fn expected_token(&self, token: &[u8]) -> Box<Error> {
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
        let start = self.offset() + usize::from(matches!(self.peek(), b'%' | b'@' | b'!' | b'#'));
        let quoted =
            (self.byte(start) == b'"').then(|| Cursor { at: start as Position, ..*self }.string().ok()).flatten();
        let end = start + quoted.map_or(self.word_at(start).len(), |string| string.len() + 2);
        let token =
            self.text.get(self.offset()..end.clamp(self.offset() + 1, self.offset() + SHOWN)).unwrap_or_default();
        token.escape_ascii().to_string().replace("\\\"", "\"")
    }
}
