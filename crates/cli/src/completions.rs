//! `regatta completions`: a script that teaches a shell the subcommands, options and stages.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use regatta::Stages;

use crate::{Failure, SUBCOMMANDS, Subcommand, bench, console};

pub(crate) const SUBCOMMAND: Subcommand =
    Subcommand { name: "completions", summary: "Print a shell's completion script", declare, run };

const EXAMPLES: &str = "\
Examples:
  regatta completions bash > ~/.local/share/bash-completion/completions/regatta
  regatta completions zsh > ~/.zfunc/_regatta
  regatta completions fish > ~/.config/fish/completions/regatta.fish";

fn declare(command: Command, _: &Stages) -> Command {
    let shell = Arg::new("shell").value_name("SHELL").help("The shell").required(true);
    command.arg(shell.value_parser(value_parser!(Shell))).after_help(EXAMPLES)
}

fn run(matches: &ArgMatches, stages: &Stages) -> Result<(), Failure> {
    let shell: Shell = *matches.get_one("shell").expect("it is required");
    let public = SUBCOMMANDS.iter().filter(|each| each.name != bench::SUPERVISOR.name);
    // The generator panics if it cannot write, as into a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut crate::command(public, stages), "regatta", &mut script);
    console::print(script)
}

/// Has shells offer `names` for an option that takes other text too, such as parameters or a path.
pub(crate) fn offer(option: Arg, names: impl IntoIterator<Item = impl Into<PossibleValue>>) -> Arg {
    option.value_parser(Offer(names.into_iter().map(Into::into).collect())).hide_possible_values(true)
}

#[derive(Clone)]
struct Offer(Vec<PossibleValue>);

impl TypedValueParser for Offer {
    type Value = String;

    fn parse_ref(&self, command: &Command, option: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, option, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().cloned()))
    }
}
