//! `regatta completions`: a script that teaches a shell the subcommands, options and stages.

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use regatta::Stages;

use crate::{Failure, SUBCOMMANDS, Subcommand, bench, files};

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
    Ok(files::replace("-".as_ref(), &script)?)
}
