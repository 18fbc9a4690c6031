//! Runs compilers and generated programs, any of which may crash or never end.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use regatta_testkit::Target;

/// Processor seconds allowed to a compiler or linker.
pub const TOOL_SECONDS: u32 = 60;

/// A command that runs in `folder` and is killed after `seconds` of processor time.
/// Unlike a limit on wall time, this gives the same verdict on a busy machine.
pub fn limited(program: impl AsRef<OsStr>, folder: &Path, seconds: u32) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("ulimit -c 0; ulimit -t {seconds}; exec \"$@\""), "sh"]).arg(program);
    command.current_dir(folder).stdin(Stdio::null());
    command
}

/// Likewise, the command that runs the file `program` in `folder`.
pub fn program(target: Target, folder: &Path, seconds: u32) -> Command {
    let unlimited = target.run("./program");
    let mut command = limited(unlimited.get_program(), folder, seconds);
    command.args(unlimited.get_args());
    command
}

/// The standard output of a command that must succeed. The error holds its status and standard error.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(output.status.success(), "{}: {}", output.status, String::from_utf8_lossy(&output.stderr).trim());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
