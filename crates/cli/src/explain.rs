//! `regatta explain`: a page that shows one function at every stage, under one configuration or two.

use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};
use regatta::Stages;
use regatta_explain::{Contender, Error, definitions, explain};

use crate::front_end::Sources;
use crate::{Failure, Subcommand, compile, console, files, options, suggest};

pub(crate) const SUBCOMMAND: Subcommand = Subcommand {
    name: "explain",
    summary: "Show one function after every stage, with its live ranges, graphs and schedules, on one page",
    declare,
    run,
};

const EXAMPLES: &str = "\
Any option of code generation may have two values, which are shown side by side. An empty value is the default.

Examples:
  regatta explain in.ll --function main -o main.html
  regatta explain mine.c --function solve --alloc=chordal,greedy   why two allocators differ
  regatta explain queens --function main --regs=,6                 all the registers, and six";

#[derive(Args)]
#[group(skip)]
struct Options {
    /// A module of IR, or `-` for standard input; or a workload, as for `bench`: a source file, a manifest or a name
    #[arg(value_name = "IN")]
    input: String,
    /// The function; needless if there is only one
    #[arg(long, short, value_name = "NAME")]
    function: Option<String>,
    /// Where to write; `-` is standard output [default: the function's name, with .html]
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sources: Sources,
    /// Make a workload's IR without LLVM's passes, as is done anyway if --passes runs any
    #[arg(long, help_heading = "Workloads")]
    unoptimised: bool,
}

/// One module of the input.
struct Module {
    path: PathBuf,
    text: Vec<u8>,
    functions: Vec<String>,
}

fn declare(command: Command, stages: &Stages) -> Command {
    // Values are checked once they are split.
    let loosen =
        |arg: Arg| if arg.get_action().takes_values() { arg.value_parser(clap::value_parser!(String)) } else { arg };
    Options::augment_args(command).args(options::declare(stages).into_iter().map(loosen)).after_help(EXAMPLES)
}

fn run(matches: &ArgMatches, stages: &Stages) -> Result<(), Failure> {
    let (options, contenders) = (Options::from_arg_matches(matches)?, contenders(matches, stages)?);
    let modules = modules(&options, contenders.iter().any(|side| !side.config.passes.is_empty()))?;
    let functions: Vec<_> = modules.iter().flat_map(|module| &module.functions).map(String::as_str).collect();
    let function = match (options.function.as_deref(), &functions[..]) {
        (Some(name), _) => name.strip_prefix('@').filter(|bare| functions.contains(bare)).unwrap_or(name),
        (None, &[only]) => only,
        (None, _) => return Err(suggest::function(&options.input, None, &functions)),
    };
    let destination = options.output.unwrap_or_else(|| default_output(function));
    let mut inputs = modules.iter().map(|module| &*module.path).chain([options.input.as_ref()]);
    if inputs.any(|path| files::are_same(path, &destination)) {
        return Err(Failure::overwriting(&destination));
    }

    let input = Path::new(&options.input).file_name().unwrap_or_default().to_string_lossy();
    for module in candidates(&modules, function)? {
        match explain(&module.text, &input, function, &contenders) {
            Ok(page) => return write(&destination, &page),
            Err(Error::NoSuchFunction) => {}
            Err(Error::Compile(error)) => return Err(module.failure(error)),
            Err(error) => return Err(Failure::usage(error)),
        }
    }
    Err(suggest::function(&input, Some(function), &functions))
}

/// One contender or, if any option has two values, one with all the first values and one with all the second.
fn contenders(matches: &ArgMatches, stages: &Stages) -> Result<Vec<Contender>, Failure> {
    let mut sides: [(Vec<String>, Vec<String>); 2] = Default::default();
    for arg in options::declare(stages) {
        let (id, option) = (arg.get_id().as_str(), arg.get_long().expect("every option has a long name"));
        if !arg.get_action().takes_values() {
            sides.iter_mut().for_each(|(words, _)| words.extend(matches.get_flag(id).then(|| format!("--{option}"))));
        } else if let Some(text) = matches.get_one::<String>(id) {
            let values = split(option, text)?;
            for ((words, label), value) in sides.iter_mut().zip(values) {
                words.extend((!value.is_empty()).then(|| format!("--{option}={value}")));
                label.extend((values[0] != values[1] && !value.is_empty()).then(|| describe(option, value, values)));
            }
        }
    }
    let count = if sides[0].0 == sides[1].0 { 1 } else { 2 };
    let contender = |(words, label): (Vec<String>, Vec<String>)| {
        let config = options::parse("regatta explain", words, stages)?;
        Ok(Contender { label: if label.is_empty() { "default".into() } else { label.join(" ") }, config })
    };
    sides.into_iter().take(count).map(contender).collect()
}

/// The value of an option on each side. A comma may also be part of a file's name.
fn split<'a>(option: &str, text: &'a str) -> Result<[&'a str; 2], Failure> {
    let is_whole = |value: &&str| !value.contains(',') || Path::new(value).is_file();
    let halves = text.match_indices(',').map(|(at, _)| [&text[..at], &text[at + 1..]]);
    let found = [[text; 2]].into_iter().chain(halves).find(|values| values.iter().all(is_whole));
    found.ok_or_else(|| Failure::usage(format_args!("--{option} takes one value, or two to show side by side")))
}

/// The fewest words that tell one of an option's two `values` from the other.
fn describe(option: &str, value: &str, values: [&str; 2]) -> String {
    let file_name = |path| Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    match option {
        "alloc" => value.to_owned(),
        "profile" if values.contains(&"") => "profiled".to_owned(),
        _ if file_name(values[0]) == file_name(values[1]) => format!("{option}={value}"),
        _ => format!("{option}={}", file_name(value)),
    }
}

fn modules(options: &Options, runs_passes: bool) -> Result<Vec<Module>, Failure> {
    let path = Path::new(&options.input);
    // A pipe, such as `/dev/stdin`, can be read only once.
    let is_pipe = path.exists() && !path.is_file() && !path.is_dir();
    let paths = if files::is_stream(path) || is_pipe || path.extension().is_some_and(|extension| extension == "ll") {
        vec![path.to_owned()]
    } else {
        // Names change no code. A whole project goes without, so that the IR that `bench` made is found in the cache.
        let is_one_source = path.is_file() && path.extension().is_some_and(|extension| extension != "toml");
        let names = is_one_source.then_some("-fno-discard-value-names");
        let front_end = options.sources.front_end(names)?.unoptimised(options.unoptimised || runs_passes);
        let prepared = suggest::workload(&options.input)?.prepare(&front_end);
        prepared.with_context(|| format!("cannot prepare {}", options.input))?.modules
    };
    paths.into_iter().map(Module::read).collect()
}

/// The module that defines a function. If none does, a pass might make it in any, from one whose name it extends.
fn candidates<'a>(modules: &'a [Module], function: &str) -> Result<Vec<&'a Module>, Failure> {
    let with = |test: &dyn Fn(&String) -> bool| {
        modules.iter().filter(|module| module.functions.iter().any(test)).collect::<Vec<_>>()
    };
    match with(&|name| name == function)[..] {
        [] => Ok(with(&|name| function.starts_with(name.as_str()))),
        [only] => Ok(vec![only]),
        [first, ref others @ ..] => {
            let others: String = others.iter().map(|module| format!("  {}\n", module.path.display())).collect();
            let note = format!(
                "note: showing the function in {}; these have one of that name too:\n{others}",
                first.path.display()
            );
            console::say(note)?;
            Ok(vec![first])
        }
    }
}

/// A file in the current folder, whatever the symbol holds.
fn default_output(function: &str) -> PathBuf {
    const LONGEST: usize = 100;
    let safe = |c: char| if c.is_ascii_alphanumeric() { c } else { '_' };
    (function.chars().take(LONGEST).map(safe).collect::<String>() + ".html").into()
}

fn write(destination: &Path, page: &str) -> Result<(), Failure> {
    files::replace(destination, page.as_bytes())?;
    if !files::is_stream(destination) {
        console::say(format!("Wrote {}\n", destination.display()))?;
    }
    Ok(())
}

impl Module {
    fn read(path: PathBuf) -> Result<Module, Failure> {
        let text = files::read(&path).with_context(|| format!("cannot read {}", files::name(&path)))?;
        let module = Module { path, text, functions: Vec::new() };
        let found = definitions(&module.text).map_err(|error| module.failure(error))?;
        Ok(Module { functions: found.into_iter().map(|(name, _)| name).collect(), ..module })
    }

    fn failure(&self, error: regatta::Error) -> Failure {
        compile::failure(error, &self.text, &files::name(&self.path))
    }
}
