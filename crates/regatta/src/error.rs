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
}

/// A configuration that names nothing, or cannot apply.
#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error("no {what} is named `{}`; {}", given.escape_debug(), alternatives(known))]
    Unknown { what: String, given: String, known: Vec<&'static str> },
    #[error("{target} needs at least {fewest} registers, so {asked} are too few")]
    TooFewRegisters { target: String, fewest: usize, asked: usize },
    /// A stage cannot do what this input or these options need.
    #[error("`{stage}` cannot be used here: {reason}")]
    Refused { stage: &'static str, reason: String },
}

fn alternatives(known: &[&str]) -> impl fmt::Display {
    if known.is_empty() { "there are none".into() } else { format!("choose from {}", known.join(", ")) }
}

/// A bug in a stage, which a checker caught or which made it panic.
#[derive(Debug, thiserror::Error)]
#[error("`{}` {} in function `{}`: {message}", step.name(), if *panicked { "panicked" } else { "went wrong" }, function.escape_debug())]
pub struct Fault {
    pub step: Step,
    pub function: String,
    pub message: String,
    pub panicked: bool,
    /// What [`Config::print_after`](crate::Config::print_after) had dumped of the function by then.
    pub dumps: String,
}
