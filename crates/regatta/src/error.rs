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
    /// A name is not among those that may stand there.
    #[error("no {what} is named `{}`; {}", given.escape_debug(), alternatives(given, known))]
    Unknown {
        /// The kind of thing that was to be named, as a noun.
        what: String,
        /// The name.
        given: String,
        /// Those that would have done.
        known: Vec<&'static str>,
    },
    /// [`Config::regs`](crate::Config::regs) is too small for the target.
    #[error(transparent)]
    TooFewRegisters(#[from] regatta_regalloc::TooFewRegisters),
    /// A stage cannot do what this input or these options need.
    #[error("`{stage}` cannot be used here: {reason}")]
    Refused {
        /// The stage's name.
        stage: &'static str,
        /// What it lacks.
        reason: String,
    },
}

fn alternatives(given: &str, known: &[&str]) -> String {
    match did_you_mean(given, known.iter().copied()) {
        _ if known.is_empty() => "there are none".into(),
        Some(meant) => format!("did you mean `{meant}`? Choose from {}", known.join(", ")),
        None => format!("choose from {}", known.join(", ")),
    }
}

/// The name among `known` that `given` is most likely a slip for, if any is close.
///
/// ```
/// assert_eq!(regatta::did_you_mean("Chrodal", ["greedy", "chordal"]), Some("chordal"));
/// assert_eq!(regatta::did_you_mean("yacht", ["greedy", "chordal"]), None);
/// ```
pub fn did_you_mean<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LEAST_SIMILARITY: f64 = 0.75;
    let given = given.to_lowercase();
    let rated = known.into_iter().map(|name| (strsim::jaro_winkler(&given, &name.to_lowercase()), name));
    // Of equals, `min_by` keeps the first.
    let best = rated.min_by(|one, other| other.0.total_cmp(&one.0));
    best.filter(|&(similarity, _)| similarity >= LEAST_SIMILARITY).map(|(_, name)| name)
}

/// A bug in a stage, which a checker caught or which made it panic.
#[derive(Debug, thiserror::Error)]
pub struct Fault {
    /// Where in the pipeline it happened.
    pub step: Step,
    /// The stage that was chosen for the step, if it has several.
    pub stage: Option<String>,
    /// The name of the function being compiled.
    pub function: String,
    /// What the checker or the panic said.
    pub message: String,
    /// Whether it was a panic.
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
