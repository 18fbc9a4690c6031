//! `regatta schedule`: list scheduling of a handwritten block, step by step.

use std::path::PathBuf;

use anyhow::Context;
use clap::{Arg, ArgMatches, Command, value_parser};
use regatta::Stages;
use regatta::sched::handwritten::Handwritten;

use crate::{Failure, Subcommand, console, files, machine};

pub(crate) const SUBCOMMAND: Subcommand =
    Subcommand { name: "schedule", summary: "Schedule a handwritten block, and show every step", declare, run };

const DEFAULT_MACHINE: &str = "teaching";

const EXAMPLES: &str = "\
Examples:
  regatta schedule block.txt                  on a machine with one of each unit
  regatta schedule block.txt --machine=atom   on an in-order Atom";

fn declare(command: Command, _: &Stages) -> Command {
    let help = "A file of lines like `c: sum = alu x y`, or - for standard input";
    let block = Arg::new("block").value_name("BLOCK").required(true).value_parser(value_parser!(PathBuf)).help(help);
    command.args([block, machine::declare(DEFAULT_MACHINE)]).after_help(EXAMPLES)
}

fn run(matches: &ArgMatches, _: &Stages) -> Result<(), Failure> {
    let cpu = machine::load(matches.get_one("machine").map_or(DEFAULT_MACHINE, String::as_str))?;
    let path: &PathBuf = matches.get_one("block").expect("it is required");
    let text = files::read_text(path)?;
    console::print(Handwritten::parse(&text).with_context(|| path.display().to_string())?.story(&cpu))
}
