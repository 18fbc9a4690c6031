//! The ways in which a compilation can fail.

use std::fmt;

use crate::Step;

/// Why a compilation gave no output. Where several functions fail, this is the first in the source.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input is wrong or unsupported.
    #[error(transparent)]
    Input(#[from] Box<regatta_ir::Error>),
    /// The configuration cannot apply to this input.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// A stage is at fault.
    #[error(transparent)]
    Fault(#[from] Box<Fault>),
    /// The system would not start as many threads as were allowed.
    #[error("cannot start threads: {0}")]
    Threads(String),
}

/// A configuration that names nothing, or cannot apply.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("no {what} is named `{}`; {}", given.escape_debug(), alternatives(known))]
    Unknown { what: String, given: String, known: Vec<&'static str> },
    #[error(transparent)]
    TooFewRegisters(#[from] regatta_regalloc::TooFewRegisters),
    /// A stage cannot do what this input or these options need.
    #[error("`{stage}` cannot be used here: {reason}")]
    Refused { stage: &'static str, reason: String },
}

fn alternatives(known: &[&str]) -> impl fmt::Display {
    if known.is_empty() { "there are none".into() } else { format!("choose from {}", known.join(", ")) }
}

/// A bug in a stage, which a checker caught or which made it panic.
#[derive(Debug, thiserror::Error)]
pub struct Fault {
    pub step: Step,
    /// The stage that was chosen for the step, if it has several.
    pub stage: Option<String>,
    pub function: String,
    pub message: String,
    pub panicked: bool,
    /// What [`Config::print_after`](crate::Config::print_after) had dumped of the function by then.
    pub dumps: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.step.name())?;
        self.stage.iter().try_for_each(|stage| write!(out, " ({stage})"))?;
        let verb = if self.panicked { "panicked" } else { "went wrong" };
        write!(out, " {verb} in function `{}`: {}", self.function.escape_debug(), self.message)
    }
}
