//! Splits a program into names, numbers and punctuation. `#` starts a comment.

use regatta::ir::{Error, Position, Result};

/// The tokens that are still to be read, last first, each with its line.
pub struct Tokens<'t> {
    rest: Vec<(&'t str, Position)>,
    /// The line of the last token that was taken.
    pub line: Position,
}

impl<'t> Tokens<'t> {
    pub fn new(text: &'t str) -> Tokens<'t> {
        let mut rest = Vec::new();
        for (line, number) in text.lines().zip(1..) {
            let mut code = line.split('#').next().unwrap_or_default().trim_start();
            while let Some(first) = code.chars().next() {
                let length = match first {
                    '<' | '>' | '=' | '!' if code[1..].starts_with('=') => 2,
                    _ if is_in_word(first) => code.find(|c| !is_in_word(c)).unwrap_or(code.len()),
                    _ => first.len_utf8(),
                };
                rest.push((&code[..length], number));
                code = code[length..].trim_start();
            }
        }
        rest.reverse();
        Tokens { rest, line: 1 }
    }

    /// The next token, which at the end is empty.
    pub fn peek(&self) -> &'t str {
        self.rest.last().map_or("", |token| token.0)
    }

    pub fn take(&mut self) -> &'t str {
        let (token, line) = self.rest.pop().unwrap_or(("", self.line));
        self.line = line;
        token
    }

    /// Takes the next token if it is `token`.
    pub fn eat(&mut self, token: &str) -> bool {
        self.peek() == token && self.take() == token
    }

    pub fn expect(&mut self, token: &str) -> Result<()> {
        if self.eat(token) { Ok(()) } else { Err(self.error(format!("expected `{token}`"))) }
    }

    pub fn name(&mut self) -> Result<&'t str> {
        let is_name = |token: &&str| token.starts_with(|c: char| is_in_word(c) && !c.is_ascii_digit());
        Some(self.take()).filter(is_name).ok_or_else(|| self.error("expected a name"))
    }

    /// Whether a list in brackets has another item after `count` of them. Takes the comma or the closing bracket.
    pub fn has_item(&mut self, count: usize) -> Result<bool> {
        match self.eat(")") {
            false if count > 0 => self.expect(",").map(|()| true),
            is_closed => Ok(!is_closed),
        }
    }

    pub fn error(&self, message: impl Into<String>) -> Box<Error> {
        Error::at(self.line, message)
    }
}

fn is_in_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}
