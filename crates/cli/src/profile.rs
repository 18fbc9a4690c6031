//! `regatta profile`: looking at profiles and adding them up.

use std::cmp::Reverse;
use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::{Arg, ArgMatches, Command, value_parser};
use regatta::Stages;
use regatta::profile::{FunctionCounts, Profile};

use crate::options::option;
use crate::{Failure, Subcommand, console, files, suggest};

pub(crate) const SUBCOMMAND: Subcommand = Subcommand {
    name: "profile",
    summary: "Show or merge the profiles that instrumented programs write",
    declare,
    run,
};

const EXAMPLES: &str = "\
Examples:
  regatta profile show regatta.prof                   the functions, busiest first
  regatta profile show regatta.prof --function main   one function's edges
  regatta profile merge a.prof b.prof -o all.prof     the sum of two runs";

fn declare(command: Command, _: &Stages) -> Command {
    let inputs = Arg::new("files")
        .value_name("FILE")
        .help("The profiles, which are added up")
        .required(true)
        .num_args(1..)
        .value_parser(value_parser!(PathBuf));
    let show = Command::new("show").about("List the functions, busiest first").arg(inputs.clone());
    let merge = Command::new("merge").about("Add profiles up into one").arg(inputs);
    let output = option("output", "FILE", "Where to write, which may be one of the inputs").short('o');
    command
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .subcommand(show.arg(option("function", "NAME", "Show every edge and select of this function")))
        .subcommand(merge.arg(output.required(true).value_parser(value_parser!(PathBuf))))
}

fn run(matches: &ArgMatches, _: &Stages) -> Result<(), Failure> {
    let (action, matches) = matches.subcommand().expect("a subcommand is required");
    let profile = load(matches.get_many("files").into_iter().flatten())?;
    if action == "merge" {
        return Ok(files::replace(matches.get_one::<PathBuf>("output").expect("it is required"), &profile.to_file())?);
    }
    let mut functions = profile.functions();
    let text = match matches.get_one::<String>("function") {
        Some(name) => {
            let text: String = functions.iter().filter(|function| function.name == name).map(details).collect();
            if text.is_empty() {
                let hint = suggest::hint(name, functions.iter().map(|function| function.name));
                return Err(anyhow!("the profile has no function named {name:?}{hint}").into());
            }
            text
        }
        None => summary(&mut functions),
    };
    console::print(text)
}

/// The sum of some profile files.
pub(crate) fn load<'a>(paths: impl IntoIterator<Item = &'a PathBuf>) -> anyhow::Result<Profile> {
    let mut profile = Profile::default();
    for path in paths {
        let added = files::read(path).map_err(anyhow::Error::from).and_then(|file| Ok(profile.add_file(&file)?));
        added.with_context(|| format!("cannot read the profile {}", path.display()))?;
    }
    Ok(profile)
}

fn summary(functions: &mut [FunctionCounts<'_>]) -> String {
    let edges_taken =
        |function: &FunctionCounts<'_>| function.counts.edges.iter().map(|edge| u128::from(edge.count)).sum::<u128>();
    functions.sort_by_cached_key(|function| Reverse(edges_taken(function) + u128::from(function.counts.calls)));
    let rows = functions
        .iter()
        .map(|function| format!("{:>14} {:>14}  {}\n", function.counts.calls, edges_taken(function), title(function)));
    format!("{:>14} {:>14}  function\n{}", "calls", "edges taken", rows.collect::<String>())
}

fn details(function: &FunctionCounts<'_>) -> String {
    let counts = &function.counts;
    let mut text = format!("{}: {} calls, flow graph {:08x}\n", title(function), counts.calls, function.hash);
    for edge in &counts.edges {
        _ = writeln!(text, "  {} -> {}: {}", edge.from, edge.to, edge.count);
    }
    for (index, [held, failed]) in counts.selects.iter().enumerate() {
        _ = writeln!(text, "  select {index}: {held} true, {failed} false");
    }
    text
}

fn title(function: &FunctionCounts<'_>) -> String {
    let source = function.source.map(|source| format!(" (static in {})", source.escape_debug()));
    format!("{}{}", function.name.escape_debug(), source.unwrap_or_default())
}
