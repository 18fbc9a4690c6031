//! The `regatta` command line, for any table of stages.
//!
//! A program that adds a stage of its own gets every subcommand, the checkers and the harness from [`run`].

mod analyze;
mod bench;
mod cc;
mod compile;
mod completions;
mod console;
mod diagnostic;
mod diff;
mod explain;
mod failure;
mod files;
mod front_end;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
mod list;
mod machine;
mod options;
mod profile;
mod report;
mod schedule;
mod suggest;

use std::process::ExitCode;

use clap::{ArgMatches, Command};
use regatta::Stages;

use crate::failure::Failure;

/// One word after `regatta`.
struct Subcommand {
    name: &'static str,
    summary: &'static str,
    /// Adds its arguments.
    declare: fn(Command, &Stages) -> Command,
    run: fn(&ArgMatches, &Stages) -> Result<(), Failure>,
}

const SUBCOMMANDS: &[Subcommand] = &[
    compile::SUBCOMMAND,
    cc::C,
    cc::CPP,
    bench::SUBCOMMAND,
    report::SUBCOMMAND,
    diff::SUBCOMMAND,
    explain::SUBCOMMAND,
    analyze::SUBCOMMAND,
    profile::SUBCOMMAND,
    schedule::SUBCOMMAND,
    list::SUBCOMMAND,
    completions::SUBCOMMAND,
    bench::SUPERVISOR,
];

const EXAMPLES: &str = "\
Examples:
  regatta bench mine.c --alloc=chordal,greedy   race two allocators on your own program
  regatta cc -O2 mine.c -o mine                 build it with clang's front end
  regatta compile mine.ll -o mine.o             compile LLVM IR to an object
  regatta help bench                            one subcommand's options and examples";

/// Does what the process's arguments say, and returns its exit status.
pub fn run(stages: &Stages) -> ExitCode {
    dispatch(stages).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// Declaring every subcommand's arguments takes as long as compiling a small file, so it declares as few as will do.
fn dispatch(stages: &Stages) -> Result<(), Failure> {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let named = SUBCOMMANDS.iter().find(|each| words.first().is_some_and(|word| word == each.name));
    if named.is_some_and(|named| named.name == compile::SUBCOMMAND.name)
        && let Some(arguments) = compile::parse_everyday(&words)
    {
        return (compile::SUBCOMMAND.run)(&arguments, stages);
    }
    let matches = command(named.map_or(SUBCOMMANDS, std::slice::from_ref), stages).get_matches();
    let (name, arguments) = matches.subcommand().expect("a subcommand is required");
    let subcommand = SUBCOMMANDS.iter().find(|each| each.name == name).expect("only these were declared");
    (subcommand.run)(arguments, stages)
}

fn command<'a>(subcommands: impl IntoIterator<Item = &'a Subcommand>, stages: &Stages) -> Command {
    Command::new("regatta")
        .version(env!("CARGO_PKG_VERSION"))
        .about("A compiler back end whose stages are interchangeable, and the harness that races them")
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(
            subcommands.into_iter().map(|each| (each.declare)(Command::new(each.name).about(each.summary), stages)),
        )
}

#[test]
fn the_arguments_are_consistent() {
    command(SUBCOMMANDS, &Stages::builtin()).debug_assert();
}
