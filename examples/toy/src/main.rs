//! A toy language, compiled to an executable by the `regatta` library and `cc`:
//!
//! ```text
//! cargo run -p toy -- examples/toy/primes.toy primes && ./primes
//! ```
//!
//! Every value is a 64-bit integer. [`tokens`] splits the text, and [`translate`] parses it and builds IR in one pass.

mod tokens;
mod translate;

use std::io::Write;
use std::process::{Command, ExitCode};

use regatta::build::host_triple;
use regatta::{Config, Error, Preset, Stages};

fn main() -> ExitCode {
    let outcome = match &std::env::args().collect::<Vec<_>>()[1..] {
        [source, executable] => build(source, executable),
        _ => Err("usage: toy SOURCE EXECUTABLE".into()),
    };
    outcome.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn build(source: &str, executable: &str) -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(source).map_err(|error| format!("{source}: {error}"))?;
    let object = compile(source, &text).map_err(|error| match error {
        // Our positions are line numbers, and Regatta hands them back with its own errors too.
        Error::Input(error) => format!("{source}:{}: {error}", error.position),
        other => other.to_string(),
    })?;
    let mut file = tempfile::NamedTempFile::with_suffix(".o")?;
    file.write_all(&object)?;
    let linked = Command::new("cc").arg(file.path()).args(["-o", executable]).status()?;
    if linked.success() { Ok(()) } else { Err("the program did not link".into()) }
}

fn compile(name: &str, text: &str) -> Result<Vec<u8>, Error> {
    let stages = Stages::builtin();
    let mut config = Config::new(&stages, Preset::Default);
    // Our variables are stack slots, which the optimiser turns into registers.
    config.choose(&stages, "passes", "full")?;
    Ok(translate::program(name, text)?.compile(&host_triple(), &config)?.bytes)
}
