//! Running and measuring a process.
//!
//! The harness does not start its jobs itself. It sends them, as lines of JSON, to a small second process, for two
//! reasons. Linux charges a child with its parent's peak memory, so the parent must be small. And when the harness
//! dies, however abruptly, the supervisor sees its input close and kills the job, so no endless loop is left behind.

use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use wait4::{ResUse, Wait4};

use crate::counters::Counters;
use crate::results::Counts;

/// The hidden subcommand that must call [`serve`].
pub const SUBCOMMAND: &str = "bench-supervisor";
/// A job that writes more than this to one stream is stopped before it fills the disk.
pub(crate) const OUTPUT_LIMIT: u64 = 256 << 20;
const PATROL: Duration = Duration::from_millis(100);

/// A process to run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Job {
    pub command: Vec<String>,
    pub folder: Option<PathBuf>,
    pub environment: Vec<(String, String)>,
    pub stdin: Option<PathBuf>,
    pub stdout: PathBuf,
    pub stderr: PathBuf,
    pub timeout: Duration,
    pub read_counters: bool,
}

/// How a job ended.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Ending {
    Exit(i32),
    Signal(String),
    #[default]
    Timeout,
    TooMuchOutput,
    CannotStart(String),
}

/// What a job did and cost.
#[derive(Debug, Default, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub ending: Ending,
    pub seconds: f64,
    pub cpu_seconds: f64,
    pub peak_bytes: u64,
    pub counters: Counts,
}

/// The harness's end of the conversation.
pub(crate) struct Supervisor {
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl Supervisor {
    pub fn start(executable: &Path) -> Result<Supervisor> {
        let mut command = Command::new(executable);
        // In a group of its own it outlives Ctrl-C, long enough to kill the job.
        let mut process = group::spawn(command.arg(SUBCOMMAND).stdin(Stdio::piped()).stdout(Stdio::piped()))?;
        let replies = BufReader::new(process.stdout.take().expect("piped above"));
        Ok(Supervisor { process, replies })
    }

    pub fn run(&mut self, job: &Job) -> Result<Usage> {
        let mut exchange = || -> Result<Usage> {
            send(self.process.stdin.as_mut().expect("piped at the start"), job)?;
            let mut reply = String::new();
            self.replies.read_line(&mut reply)?;
            Ok(serde_json::from_str(&reply)?)
        };
        exchange().context("the process that supervises measurements has failed")
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Waiting closes its input, which is its cue to go.
        let _ = self.process.wait();
    }
}

enum Event {
    Request(String),
    Exited(std::io::Result<ResUse>, Instant),
    HarnessGone,
}

/// The supervisor's main function: runs the jobs on standard input until that closes.
pub fn serve() -> Result<()> {
    let (sender, events) = mpsc::channel();
    let requests = sender.clone();
    std::thread::spawn(move || {
        let lines = std::io::stdin().lines().map_while(Result::ok);
        lines.map(Event::Request).chain([Event::HarnessGone]).try_for_each(|event| requests.send(event))
    });
    while let Event::Request(line) = events.recv()? {
        match supervise(&serde_json::from_str(&line)?, &sender, &events)? {
            Some(usage) => send(&mut std::io::stdout(), &usage)?,
            None => break,
        }
    }
    Ok(())
}

/// Runs a job to its end, or returns nothing if the harness went away meanwhile.
fn supervise(job: &Job, sender: &Sender<Event>, events: &Receiver<Event>) -> Result<Option<Usage>> {
    let mut command = command_of(job)?;
    let counters = job.read_counters.then(Counters::for_next_child);
    let started = Instant::now();
    let child = match group::spawn(&mut command) {
        Ok(child) => child,
        Err(error) => return Ok(Some(Usage { ending: Ending::CannotStart(error.to_string()), ..Usage::default() })),
    };
    let (id, sender) = (child.id(), sender.clone());
    std::thread::spawn(move || sender.send(Event::Exited(child.wait4(), Instant::now())));

    let mut stopped = None;
    let (ResUse { status, rusage }, ended) = loop {
        match events.recv_timeout(PATROL) {
            Ok(Event::Exited(usage, ended)) => break (usage?, ended),
            Ok(_) => {
                group::kill(id);
                return Ok(None);
            }
            Err(_) => stopped = stopped.or_else(|| excess(job, started)).inspect(|_| group::kill(id)),
        }
    };
    Ok(Some(Usage {
        ending: stopped.or(status.code().map(Ending::Exit)).unwrap_or_else(|| Ending::Signal(status.to_string())),
        seconds: (ended - started).as_nanos() as f64 / 1e9,
        cpu_seconds: (rusage.utime + rusage.stime).as_nanos() as f64 / 1e9,
        peak_bytes: rusage.maxrss,
        counters: counters.map(Counters::read).unwrap_or_default(),
    }))
}

fn command_of(job: &Job) -> Result<Command> {
    let [program, args @ ..] = job.command.as_slice() else { bail!("a job has no command") };
    let mut command = Command::new(program);
    command.args(args).envs(job.environment.iter().cloned());
    command.stdin(job.stdin.as_ref().map_or(Ok(Stdio::null()), |path| File::open(path).map(Stdio::from))?);
    command.stdout(File::create(&job.stdout)?).stderr(File::create(&job.stderr)?);
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }
    Ok(command)
}

/// The limit that a running job has passed.
fn excess(job: &Job, started: Instant) -> Option<Ending> {
    let is_flooded = |path: &Path| path.metadata().is_ok_and(|file| file.len() > OUTPUT_LIMIT);
    if is_flooded(&job.stdout) || is_flooded(&job.stderr) {
        return Some(Ending::TooMuchOutput);
    }
    (started.elapsed() > job.timeout).then_some(Ending::Timeout)
}

fn send(pipe: &mut impl Write, message: &impl Serialize) -> Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())?;
    Ok(pipe.flush()?)
}

/// A process together with those that it starts. Killing one that has just ended is no error.
mod group {
    use std::process::{Child, Command};

    pub fn spawn(command: &mut Command) -> std::io::Result<Child> {
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        command.spawn()
    }

    #[cfg(unix)]
    pub fn kill(id: u32) {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = Pid::from_raw(id as i32).map(|leader| kill_process_group(leader, Signal::KILL));
    }

    #[cfg(not(unix))]
    pub fn kill(id: u32) {
        let _ = Command::new("taskkill").args(["/F", "/T", "/PID", &id.to_string()]).output();
    }
}
