//! Writing to standard output and error. A reader that loses interest, as `head` does, is no failure.

use std::io::{stderr, stdout};

use anstream::{AutoStream, ColorChoice};

use crate::{Failure, files};

/// Writes a subcommand's result to standard output.
pub(crate) fn print(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    Ok(files::write_stream(stdout().lock(), text.as_ref())?)
}

/// Writes a note or a warning to standard error.
pub(crate) fn say(text: impl AsRef<[u8]>) -> Result<(), Failure> {
    Ok(files::write_stream(stderr().lock(), text.as_ref())?)
}

/// Whether messages are in colour: standard error is a terminal, and the user has not asked for none.
pub(crate) fn has_colour() -> bool {
    AutoStream::choice(&stderr()) != ColorChoice::Never
}
