//! How a subcommand fails: a message, and an exit status that says whose fault it is.

use std::fmt::Display;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

/// Why a subcommand stopped. Any error converts to one, with the status of bad input.
#[derive(Debug)]
pub(crate) struct Failure {
    pub status: u8,
    /// All that is still to be said on standard error, in whole lines.
    pub text: String,
}

impl Failure {
    /// Bad input, or a wrong result.
    pub const INPUT: u8 = 1;
    /// Bad usage, or options that cannot apply.
    pub const USAGE: u8 = 2;
    /// As for any Rust program that panics.
    pub const PANIC: u8 = 101;

    pub fn new(status: u8, message: impl Display) -> Failure {
        Failure { status, text: format!("error: {message:#}\n") }
    }

    pub fn usage(message: impl Display) -> Failure {
        Failure::new(Failure::USAGE, message)
    }

    /// The refusal to write over an input.
    pub fn overwriting(input: &Path) -> Failure {
        Failure::usage(format_args!("{} is the input, and would be overwritten", input.display()))
    }

    /// A failure whose cause has been given already.
    pub fn silent(status: u8) -> Failure {
        Failure { status, text: String::new() }
    }

    pub fn report(self) -> ExitCode {
        // If standard error is closed, the status is all that can be said.
        _ = std::io::stderr().write_all(self.text.as_bytes());
        self.status.into()
    }
}

impl<E: Into<anyhow::Error>> From<E> for Failure {
    fn from(error: E) -> Failure {
        Failure::new(Failure::INPUT, error.into())
    }
}
