//! `--machine`: a built-in CPU description, or a user's own.

use std::path::Path;

use anyhow::Context;
use clap::Arg;
use regatta::ConfigError;
use regatta::machine::Cpu;
use regatta_machine_descs::CPUS;

use crate::options::option;
use crate::{Failure, files};

pub(crate) fn names() -> Vec<&'static str> {
    CPUS.iter().map(|&(name, _)| name).collect()
}

pub(crate) fn declare(default: &str) -> Arg {
    let help =
        format!("The CPU to schedule for and to model: {}, or a TOML file [default: {default}]", names().join(", "));
    option("machine", "CPU", help)
}

/// The description that `name` stands for. A built-in one wins over a file of the same name.
pub(crate) fn load(name: &str) -> Result<Cpu, Failure> {
    if let Some((_, text)) = CPUS.iter().find(|&&(known, _)| known == name) {
        return Ok(Cpu::parse(text)?);
    }
    if !Path::new(name).exists() {
        let unknown = ConfigError::Unknown { what: "machine or file".into(), given: name.into(), known: names() };
        return Err(Failure::usage(unknown));
    }
    Ok(Cpu::parse(&files::read_text(name.as_ref())?).with_context(|| name.to_owned())?)
}
