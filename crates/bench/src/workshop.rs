//! What every step of a heat shares: the supervisors, time limits, and the way a cell stops short.

use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

use crate::results::{FailureKind, Outcome, Plan};
use crate::supervisor::{Ending, Job, Supervisor, Usage};
use crate::trail::Trail;

/// Compilers, linkers and counting builds may take this many times the limit of a timed run.
pub(crate) const PATIENCE: u32 = 10;

/// Why a cell got no figures.
pub(crate) enum Stop {
    /// It was skipped or failed, and the run goes on.
    Cell(Box<Outcome>),
    /// The harness itself cannot go on: the disk is full, say.
    Harness(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Stop {
        Stop::Harness(error.into())
    }
}

impl Stop {
    pub fn with(outcome: Outcome) -> Stop {
        Stop::Cell(Box::new(outcome))
    }

    pub fn skip(reason: &str) -> Stop {
        Stop::with(Outcome::Skipped { reason: reason.to_owned() })
    }

    /// Puts some words before a failure's reason.
    pub fn after(mut self, words: &str) -> Stop {
        if let Stop::Cell(outcome) = &mut self
            && let Outcome::Failed(failure) = &mut **outcome
        {
            failure.reason = format!("{words}: {}", failure.reason);
        }
        self
    }

    pub fn into_outcome(self) -> anyhow::Result<Outcome> {
        match self {
            Stop::Cell(outcome) => Ok(*outcome),
            Stop::Harness(error) => Err(error),
        }
    }
}

pub(crate) type Step<T> = Result<T, Stop>;

/// Runs jobs, for any number of threads at once.
pub(crate) struct Workshop<'a> {
    pub plan: &'a Plan,
    /// Regatta itself.
    pub executable: &'a Path,
    /// Each runs one job at a time, and another is started when all are busy.
    idle: Mutex<Vec<Supervisor>>,
}

impl<'a> Workshop<'a> {
    pub fn new(plan: &'a Plan, executable: &'a Path) -> Workshop<'a> {
        Workshop { plan, executable, idle: Mutex::default() }
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs_f64(self.plan.timeout_seconds)
    }

    /// Runs a tool in a folder, where it must succeed, and adds it to the trail.
    pub fn run_tool(&self, command: Vec<String>, folder: &Path, trail: &mut Trail, kind: FailureKind) -> Step<()> {
        let job = Job { folder: Some(folder.to_owned()), ..trail.job(command, self.timeout() * PATIENCE) };
        match self.run(&job, trail)?.ending {
            Ending::Exit(0) => Ok(()),
            ending => Err(trail.ended_badly(&job, &ending, kind)),
        }
    }

    /// Runs a job, however it may end, and adds it to the trail.
    pub fn run(&self, job: &Job, trail: &mut Trail) -> Step<Usage> {
        trail.add(job);
        let idle = || self.idle.lock().expect("nothing panics while it is held");
        let waiting = idle().pop();
        let mut supervisor = waiting.map_or_else(|| Supervisor::start(self.executable), Ok)?;
        let usage = supervisor.run(job)?;
        idle().push(supervisor);
        Ok(usage)
    }
}
