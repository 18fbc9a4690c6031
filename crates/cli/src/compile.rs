//! `regatta compile`: one module of LLVM IR text to one object.

use std::ffi::OsString;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use regatta::{Config, Emit, Error, Output, Stages, Step};

use crate::options::{given, one_of, option};
use crate::{Failure, Subcommand, console, diagnostic, files, options};

pub(crate) const SUBCOMMAND: Subcommand =
    Subcommand { name: "compile", summary: "Compile LLVM IR text to an object file", declare, run };

/// A value of `--print-after`.
#[derive(Clone, Copy)]
enum After {
    Step(Step),
    Pass(&'static str),
}

const EXAMPLES: &str = "\
Examples:
  regatta compile in.ll -o out.o                             an object for cc to link
  regatta compile in.ll --alloc=greedy --regs=6 --emit asm   one allocator's code under pressure
  regatta compile in.ll --print-after isel,regalloc          each function before and after allocation
  regatta compile in.ll --preset=fast --stats -              times and counts as JSON";

fn declare(command: Command, stages: &Stages) -> Command {
    let steps = Step::ALL
        .iter()
        .filter(|step| step.is_printable())
        .map(|&step| (After::Step(step), step.name(), step.summary()));
    let passes = stages.passes.axis().stages.iter().filter(|pass| !matches!(pass.name, "none" | "full"));
    let steps = steps.chain(passes.map(|pass| (After::Pass(pass.name), pass.name, pass.summary)));
    let forms = Emit::ALL.iter().map(|&emit| (emit, emit.name(), emit.summary()));
    let print_after = Arg::new("print-after").long("print-after").value_name("STEP");
    command
        .args(declare_files())
        .arg(option("emit", "FORM", "What to write").value_parser(one_of(forms)).default_value(Emit::Object.name()))
        .arg(
            print_after
                .help("Dump each function to standard error after these steps or passes")
                .value_parser(one_of(steps))
                .value_delimiter(',')
                .action(ArgAction::Append),
        )
        .arg(option("stats", "FILE", "Write times and counts as JSON").value_parser(value_parser!(PathBuf)))
        .args(options::declare(stages))
        .after_help(EXAMPLES)
}

fn declare_files() -> [Arg; 2] {
    let input = Arg::new("input").value_name("IN.ll").help("The module; `-` is standard input").required(true);
    let output = "Where to write; `-` is standard output [default: IN.o for an object, `-` for text]";
    [input, option("output", "FILE", output).short('o')].map(|file| file.value_parser(value_parser!(PathBuf)))
}

/// Parses `words`, which start with the subcommand's name, if they use only the options that builds pass all day.
/// Declaring the others takes a tenth of the time of compiling a small file.
pub(crate) fn parse_everyday(words: &[OsString]) -> Option<ArgMatches> {
    let command = Command::new(SUBCOMMAND.name).disable_help_flag(true).args(declare_files());
    let command = command.args(options::declare_everyday());
    // Clap would find this out too, but only by way of composing an error.
    let is_known = |option: &str| command.get_arguments().any(|known| known.get_long() == option.split('=').next());
    let are_everyday = words.iter().filter_map(|word| word.to_str()?.strip_prefix("--")).all(is_known);
    are_everyday.then(|| command.try_get_matches_from(words).ok())?
}

fn run(matches: &ArgMatches, stages: &Stages) -> Result<(), Failure> {
    let stats_path = given::<PathBuf>(matches, "stats");
    let mut config = Config {
        emit: given(matches, "emit").copied().unwrap_or(Emit::Object),
        stats: stats_path.is_some(),
        ..options::config(matches, stages)?
    };
    for &after in matches.try_get_many("print-after").into_iter().flatten().flatten() {
        match after {
            After::Step(step) => config.print_after.push(step),
            After::Pass(pass) => config.print_after_passes.push(pass),
        }
    }
    let input: &PathBuf = matches.get_one("input").expect("it is required");
    let destination = matches.get_one("output").cloned().unwrap_or_else(|| default_output(input, config.emit));
    check_paths(input, &destination, stats_path, config.emit)?;

    let name = files::name(input);
    let text = files::read(input).with_context(|| format!("cannot read {name}"))?;
    let output = compile(&text, &name, &config)?;
    if let Some((path, stats)) = stats_path.zip(output.stats) {
        let mut json = serde_json::to_vec(&stats)?;
        json.push(b'\n');
        files::replace(path, &json)?;
    }
    Ok(files::replace(&destination, &output.bytes)?)
}

/// Compiles `text`, which messages call `name`, and shows any dumps.
pub(crate) fn compile(text: &[u8], name: &str, config: &Config) -> Result<Output, Failure> {
    let output = regatta::compile(text, config).map_err(|error| failure(error, text, name))?;
    console::say(&output.dumps)?;
    if let stale @ 1.. = output.stale_functions {
        console::say(format!(
            "warning: {name}: functions changed or new since the profile, and compiled from estimates: {stale}\n"
        ))?;
    }
    warn_of_optnone(name, output.optnone_functions)?;
    Ok(output)
}

/// Says so if the passes left `skipped` functions of the input `name` alone.
pub(crate) fn warn_of_optnone(name: &str, skipped: usize) -> Result<(), Failure> {
    if skipped > 0 {
        console::say(format!(
            "warning: {name}: functions that the passes left alone because they are `optnone`: {skipped}; \
            for unoptimised IR without it, use `clang -O2 -Xclang -disable-llvm-passes`\n"
        ))?;
    }
    Ok(())
}

/// What to tell the user of an error in compiling `text`, which messages call `name`.
pub(crate) fn failure(error: Error, text: &[u8], name: &str) -> Failure {
    match error {
        Error::Input(error) => Failure { status: Failure::INPUT, text: diagnostic::render(&error, text, name) },
        Error::Config(error) => Failure::usage(error),
        Error::Threads(_) => error.into(),
        Error::Fault(fault) => {
            let status = if fault.panicked { Failure::PANIC } else { Failure::INPUT };
            Failure { status, text: format!("{}internal error: {name}: {fault}\n", fault.dumps) }
        }
    }
}

fn default_output(input: &Path, emit: Emit) -> PathBuf {
    match input.file_name() {
        Some(name) if emit == Emit::Object && !files::is_stream(input) => Path::new(name).with_extension("o"),
        _ => "-".into(),
    }
}

fn check_paths(input: &Path, output: &Path, stats: Option<&PathBuf>, emit: Emit) -> Result<(), Failure> {
    if emit == Emit::Object && files::is_stream(output) && std::io::stdout().is_terminal() {
        return Err(Failure::usage("an object cannot be shown on a terminal; name a file with -o"));
    }
    if std::iter::once(output).chain(stats.map(PathBuf::as_path)).any(|path| files::are_same(input, path)) {
        return Err(Failure::overwriting(input));
    }
    if stats.is_some_and(|stats| files::are_same(stats, output) || stats == output && output != "/dev/null") {
        return Err(Failure::usage("the output and the statistics cannot go to the same place"));
    }
    Ok(())
}
