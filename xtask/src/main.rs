//! The project's chores, run as `cargo xtask TASK`. A task is a function and a row in [`TASKS`].

mod calibrate;
mod gate;
mod order;
mod workloads;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

/// A task gets a shell, in the folder that the user is in, and the arguments after its name.
type Task = fn(&Shell, &[String]) -> Result<ExitCode>;

const TASKS: &[(&str, &str, Task)] = &[
    ("bench", "build for release, then run `regatta bench` with the arguments", bench),
    ("fuzz", "compare Regatta with LLVM on random programs; see `cargo xtask fuzz --help`", fuzz),
    ("test", "run every test; the arguments go to `cargo test`", test),
    ("gate", "fail if exact counts or code size have grown; `--accept` takes them as the baseline", gate::run),
    ("order", "list the functions that `compile` runs, for the linker to put together", order::run),
    ("calibrate", "check the verdicts of `bench` on this machine: `self` or `planted`", calibrate::run),
    ("workloads", "regenerate the built-in suite's IR and expected output, or that of those named", workloads::run),
];

fn main() -> Result<ExitCode> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let name = args.first().map_or("help", String::as_str);
    if let Some((_, _, task)) = TASKS.iter().find(|task| task.0 == name) {
        return task(&Shell::new()?, &args[1..]);
    }
    eprintln!("Usage: cargo xtask TASK [ARGS...]\n");
    for (name, about, _) in TASKS {
        eprintln!("  {name:<10} {about}");
    }
    Ok(ExitCode::from(if matches!(name, "help" | "--help" | "-h") { 0 } else { 2 }))
}

fn bench(sh: &Shell, args: &[String]) -> Result<ExitCode> {
    hand_over(cmd!(sh, "cargo run --release --package regatta-cli -- bench {args...}"))
}

fn fuzz(sh: &Shell, args: &[String]) -> Result<ExitCode> {
    // The fuzzer runs the `regatta` that lies beside it.
    cmd!(sh, "cargo build --profile quick --package regatta-cli --package regatta-fuzz").run()?;
    hand_over(cmd!(sh, "cargo run --quiet --profile quick --package regatta-fuzz -- {args...}"))
}

fn test(sh: &Shell, args: &[String]) -> Result<ExitCode> {
    hand_over(cmd!(sh, "cargo test --workspace {args...}"))
}

/// Runs a command on this terminal and passes its exit status on.
fn hand_over(command: xshell::Cmd) -> Result<ExitCode> {
    let shown = command.to_string();
    let status = Command::from(command).status().with_context(|| format!("cannot run `{shown}`"))?;
    Ok(status.code().and_then(|code| u8::try_from(code).ok()).map_or(ExitCode::FAILURE, ExitCode::from))
}

/// The binary that `REGATTA` names, or else a fresh release build.
fn release_binary(sh: &Shell) -> Result<PathBuf> {
    if let Some(path) = sh.var_os("REGATTA") {
        return Ok(std::path::absolute(path)?);
    }
    let target = root().join("target");
    cmd!(sh, "cargo build --release --package regatta-cli --target-dir {target}").run()?;
    Ok(target.join("release/regatta"))
}

/// The workspace's folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}
