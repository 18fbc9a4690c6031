//! Running clang. If it fails it has said why, and only its status is passed on.

use std::num::NonZeroUsize;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;

use anyhow::Context;

use crate::{Failure, console};

/// Runs a command, and returns what it piped.
pub(super) fn run(mut clang: Command) -> Result<Vec<u8>, Failure> {
    let output = wait_for(&mut clang);
    conclude(&clang, output)
}

/// Runs some commands, `jobs` at a time, and gives what each pipes to `then`, with its index. Messages and results come
/// in the commands' order. As in clang, a failure does not stop the rest.
pub(super) fn run_all(
    commands: Vec<Command>,
    jobs: NonZeroUsize,
    mut then: impl FnMut(usize, Vec<u8>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let results: Box<dyn Iterator<Item = _>> = match jobs.get().min(commands.len()) {
        1 => Box::new(commands.into_iter().map(run)),
        threads => Box::new(run_at_once(commands, threads)?),
    };
    let mut status = None;
    for (index, piped) in results.enumerate() {
        if let Err(failure) = piped.and_then(|piped| then(index, piped)) {
            status.get_or_insert(failure.status);
            failure.report();
        }
    }
    status.map_or(Ok(()), |status| Err(Failure::silent(status)))
}

fn run_at_once(
    commands: Vec<Command>,
    threads: usize,
) -> Result<impl Iterator<Item = Result<Vec<u8>, Failure>>, Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let start = |mut clang: Command| {
        let (sender, ending) = mpsc::channel();
        pool.spawn_fifo(move || {
            let output = wait_for(clang.stderr(Stdio::piped()));
            _ = sender.send((clang, output));
        });
        ending
    };
    // The pool's threads outlive it for as long as they have work.
    let endings: Vec<_> = commands.into_iter().map(start).collect();
    Ok(endings.into_iter().map(|ending| ending.recv().map(|(clang, output)| conclude(&clang, output))?))
}

fn wait_for(clang: &mut Command) -> std::io::Result<Output> {
    clang.spawn().and_then(Child::wait_with_output)
}

fn conclude(clang: &Command, output: std::io::Result<Output>) -> Result<Vec<u8>, Failure> {
    let name = clang.get_program().display();
    let output = output.with_context(|| format!("cannot run `{name}`"))?;
    console::say(output.stderr)?;
    match output.status.code().map(u8::try_from) {
        Some(Ok(0)) => Ok(output.stdout),
        Some(Ok(status)) => Err(Failure::silent(status)),
        _ => Err(Failure::new(Failure::INPUT, format_args!("`{name}` ended with {}", output.status))),
    }
}
