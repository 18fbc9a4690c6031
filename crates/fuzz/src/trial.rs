//! One trial: Regatta compiles a module, and the program is linked and run.

use std::fmt;
use std::path::Path;

use anyhow::Result;

use crate::case::{link, target_of};
use crate::process::{TOOL_SECONDS, limited, output, program};
use crate::transcript::Transcript;

/// Ten times what LLVM's builds were allowed, since `spill-all` is slow.
const PROGRAM_SECONDS: u32 = 10;

/// If the options name this profile, an instrumented build runs first to write it.
pub const PROFILE: &str = "trained.prof";

/// What the program printed, if it got that far.
pub type Outcome = Result<Transcript, Failure>;

/// How a trial went wrong.
pub struct Failure {
    pub step: Step,
    pub detail: String,
}

#[derive(Debug)]
pub enum Step {
    Compile,
    Link,
    Run,
    Compare,
}

/// Compiles `module` with `options`, links it with the partner in the folder `case`, and returns what it prints.
pub fn run(regatta: &Path, options: &str, case: &Path, module: &Path) -> Result<Outcome> {
    let scratch = tempfile::tempdir()?;
    if options.contains(PROFILE) {
        let passes = options.split_whitespace().filter(|option| option.starts_with("--passes="));
        let options = passes.chain(["--instrument"]).collect::<Vec<_>>().join(" ");
        if let Err(failure) = build_and_run(regatta, &options, case, module, scratch.path())? {
            return Ok(Err(Failure { detail: format!("(in training) {}", failure.detail), ..failure }));
        }
    }
    build_and_run(regatta, options, case, module, scratch.path())
}

fn build_and_run(regatta: &Path, options: &str, case: &Path, module: &Path, scratch: &Path) -> Result<Outcome> {
    let (failed, target) = (|step, detail| Ok(Err(Failure { step, detail })), target_of(case)?);
    let mut compile = limited(regatta, scratch, TOOL_SECONDS);
    compile.arg("compile").arg(module).args(["-o", "case.o", "--check"]).args(options.split_whitespace());
    if let Err(error) = output(&mut compile) {
        return failed(Step::Compile, error.to_string());
    }
    if let Err(error) = link(target, scratch, case) {
        return failed(Step::Link, error.to_string());
    }
    let ended = program(target, scratch, PROGRAM_SECONDS).env("REGATTA_PROFILE", PROFILE).output()?;
    let printed = String::from_utf8_lossy(&ended.stdout);
    if !ended.status.success() {
        let last = printed.lines().last().unwrap_or("nothing");
        return failed(Step::Run, format!("{}, after it printed {last}", ended.status));
    }
    Ok(Ok(Transcript::parse(&printed)))
}

/// What is wrong with the outcome of a trial, if anything is.
pub fn judge(outcome: Outcome, expected: &Transcript) -> Option<Failure> {
    outcome.map_or_else(Some, |printed| {
        expected.difference(&printed).map(|detail| Failure { step: Step::Compare, detail })
    })
}

impl Failure {
    /// Whether there was a program to blame.
    pub fn has_run(&self) -> bool {
        matches!(self.step, Step::Run | Step::Compare)
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let what = match self.step {
            Step::Compile => "Regatta failed with",
            Step::Link => "the linker failed with",
            Step::Run => "the program ended with",
            Step::Compare => "wrong output from",
        };
        write!(f, "{what} {}", self.detail)
    }
}
