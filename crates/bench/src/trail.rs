//! Telling of a failure: what was seen, and a shell command that repeats it.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::results::{Failure, FailureKind, Outcome};
use crate::supervisor::{Ending, Job, OUTPUT_LIMIT};
use crate::workshop::Stop;

/// A longer command to repeat a failure is given as a script.
const LONGEST_COMMAND: usize = 1000;

/// A scratch folder and the commands that have led to its state, so that a failure can say how to repeat it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Trail {
    folder: PathBuf,
    commands: Vec<String>,
}

impl Trail {
    pub fn new(folder: PathBuf) -> std::io::Result<Trail> {
        std::fs::create_dir_all(&folder)?;
        Ok(Trail { folder, commands: Vec::new() })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn job(&self, command: Vec<String>, timeout: Duration) -> Job {
        Job { command, stdout: self.file("stdout"), stderr: self.file("stderr"), timeout, ..Job::default() }
    }

    pub fn add(&mut self, job: &Job) {
        self.commands.push(shell_line(job));
    }

    /// Makes the last command show how its output differs from a file.
    pub fn compare_with(&mut self, expected: &Path) {
        if let Some(last) = self.commands.last_mut() {
            *last += &format!(" | diff {} -", quote(&text(expected)));
        }
    }

    /// The failure of a job that did not end as it should. `kind` applies unless it ran out of time.
    pub fn ended_badly(&self, job: &Job, ending: &Ending, kind: FailureKind) -> Stop {
        let (kind, what) = match ending {
            Ending::Exit(status) => (kind, format!("exited with status {status}")),
            Ending::Signal(signal) => (kind, format!("was killed by {signal}")),
            Ending::Timeout => (FailureKind::Timeout, format!("was still running after {:?}", job.timeout)),
            Ending::TooMuchOutput => (kind, format!("printed more than {} MiB", OUTPUT_LIMIT >> 20)),
            Ending::CannotStart(error) => (kind, format!("could not start: {error}")),
        };
        let program = Path::new(&job.command[0]).file_name().unwrap_or_default().to_string_lossy();
        self.fail(kind, format!("{program} {what}\n{}", complaint(job)).trim_end().to_owned())
    }

    pub fn fail(&self, kind: FailureKind, reason: String) -> Stop {
        let mut repeat = self.commands.join(" && ");
        if repeat.len() > LONGEST_COMMAND {
            let script = self.file("repeat.sh");
            if let Err(error) = std::fs::write(&script, format!("set -e\n{}\n", self.commands.join("\n"))) {
                return error.into();
            }
            repeat = format!("sh {}", quote(&text(&script)));
        }
        Stop::with(Outcome::Failed(Failure { kind, reason, repeat }))
    }
}

/// The start of what a job wrote to standard error.
pub(crate) fn complaint(job: &Job) -> String {
    let mut start = Vec::new();
    let _ = std::fs::File::open(&job.stderr).and_then(|file| file.take(1000).read_to_end(&mut start));
    String::from_utf8_lossy(&start).trim().lines().take(8).collect::<Vec<_>>().join("\n")
}

/// A path as a word of a command.
pub(crate) fn text(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

fn shell_line(job: &Job) -> String {
    let settings = job.environment.iter().map(|(name, value)| format!("{name}={}", quote(value)));
    let input = job.stdin.iter().map(|path| format!("< {}", quote(&text(path))));
    let line = settings.chain(job.command.iter().map(|word| quote(word))).chain(input).collect::<Vec<_>>().join(" ");
    match &job.folder {
        Some(folder) => format!("(cd {} && {line})", quote(&text(folder))),
        None => line,
    }
}

/// Some words as a line that a shell takes apart into just those words.
pub fn shell_words(words: &[String]) -> String {
    // Quoting these would do no harm, but makes a command harder to read.
    let is_plain = |word: &str| {
        word.starts_with("--") && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_=,.:/+".contains(c))
    };
    words.iter().map(|word| if is_plain(word) { word.clone() } else { quote(word) }).collect::<Vec<_>>().join(" ")
}

fn quote(word: &str) -> String {
    shlex::Quoter::new().allow_nul(true).quote(word).expect("only NUL cannot be quoted").into_owned()
}
