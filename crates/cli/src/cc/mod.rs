//! `regatta cc` and `regatta c++`: stand-ins for a C compiler, with clang's front end and Regatta's back end.
//!
//! For each source file clang runs once and pipes its IR to this process. All else, linking included, is left to clang.
//! Nearly all the time is clang's, so several sources go through it at once.

mod clang;
mod command_line;

use std::borrow::Cow;
use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::{self, Stdio};

use anyhow::Context;
use clap::{Arg, ArgMatches, Command, value_parser};
use regatta::{Config, Emit, Stages};
use regatta_workloads::{Tool, UNOPTIMISED_FLAGS};

use crate::{Failure, Subcommand, compile, console, files, options};
use command_line::{CommandLine, Goal, Input};

pub(crate) const C: Subcommand = Subcommand {
    name: "cc",
    summary: "Stand in for a C compiler: clang's front end, Regatta's back end",
    declare,
    run: |matches, stages| run("cc", "--driver-mode=gcc", matches, stages),
};

pub(crate) const CPP: Subcommand = Subcommand {
    name: "c++",
    summary: "Stand in for a C++ compiler",
    declare,
    run: |matches, stages| run("c++", "--driver-mode=g++", matches, stages),
};

const EXAMPLES: &str = "\
Examples:
  regatta cc -O2 main.c util.c -o program      compile and link
  regatta c++ -O2 -c main.cpp --alloc=greedy   one object, with another allocator
  make CC=\"regatta cc --preset=fast\"           a whole project";

/// Regatta's options lie among clang's, so the words are taken as they come and sorted later.
fn declare(command: Command, _: &Stages) -> Command {
    let words = Arg::new("words").value_name("ARGS").num_args(1..).allow_hyphen_values(true).trailing_var_arg(true);
    let help = "clang's arguments, with Regatta's options anywhere among them; --help lists those";
    command.disable_help_flag(true).arg(words.help(help).value_parser(value_parser!(OsString))).after_help(EXAMPLES)
}

fn own_options(name: &str, stages: &Stages) -> Command {
    let clang = options::option("clang", "PROGRAM", "The front end [default: the newest clang on the path]");
    let mut command = Command::new("regatta")
        .about("Takes clang's arguments, and these options anywhere among them")
        .override_usage(format!("regatta {name} [OPTIONS] ARGS..."))
        .after_help(EXAMPLES)
        .no_binary_name(true)
        .arg(clang.value_parser(value_parser!(PathBuf)))
        .args(options::declare(stages));
    command.build();
    command
}

fn run(name: &str, mode: &'static str, matches: &ArgMatches, stages: &Stages) -> Result<(), Failure> {
    let mut own = own_options(name, stages);
    let own_option = |name: &str| {
        let option =
            own.get_arguments().find(|option| option.get_long().is_some_and(|long| name == format!("--{long}")));
        option.map(|option| option.get_num_args().is_some_and(|count| count.min_values() > 0))
    };
    let words = matches.get_many("words").into_iter().flatten().cloned().collect();
    let line = CommandLine::parse(words, own_option).map_err(Failure::usage)?;
    let matches = own.try_get_matches_from_mut(&line.own).unwrap_or_else(|error| error.exit());
    let emit = if line.goal == Goal::Assembly { Emit::Assembly } else { Emit::Object };
    let driver = Driver {
        config: Config { emit, ..options::config(&matches, stages)? },
        clang: Tool::clang_path(matches.get_one("clang").map(PathBuf::as_path))?,
        mode,
        line,
    };
    let outcome = match driver.line.goal {
        _ if !driver.line.generates_code() => driver.finish(|input| Some(input.clone())),
        Goal::Link => driver.compile_and_link(),
        Goal::Object | Goal::Assembly => driver.compile_each(),
    };
    outcome.map_err(|failure| Failure { text: failure.text + &driver.hints(&own), ..failure })
}

struct Driver {
    line: CommandLine,
    clang: PathBuf,
    /// Makes one binary act as `clang` or as `clang++`.
    mode: &'static str,
    config: Config,
}

impl Driver {
    fn compile_each(&self) -> Result<(), Failure> {
        if self.line.output.is_some() && self.line.inputs().count() > 1 {
            return Err(Failure::usage("-o cannot name the outputs of several inputs"));
        }
        self.compile(&Vec::from_iter(self.sources().map(|source| self.line.output_for(source))))?;
        if self.line.inputs().all(Input::is_source) {
            return Ok(());
        }
        self.finish(|input| (!input.is_source()).then(|| input.clone()))
    }

    fn compile_and_link(&self) -> Result<(), Failure> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let object = |(index, source): (usize, &Input)| {
            // The linker's messages then say which source they are about.
            let mut name = source.path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{index}.o"));
            folder.path().join(name)
        };
        let objects: Vec<_> = self.sources().enumerate().map(object).collect();
        self.compile(&objects)?;
        let mut objects = objects.into_iter().map(Input::object);
        self.finish(|input| if input.is_source() { objects.next() } else { Some(input.clone()) })
    }

    fn sources(&self) -> impl Iterator<Item = &Input> {
        self.line.inputs().filter(|input| input.is_source())
    }

    /// Compiles each source to the destination of the same index.
    fn compile(&self, destinations: &[PathBuf]) -> Result<(), Failure> {
        let sources: Vec<_> = self.sources().collect();
        if let Some(source) = sources.iter().find(|it| files::are_same(&it.path, &self.line.output_for(it))) {
            return Err(Failure::overwriting(&source.path));
        }
        let commands = sources.iter().map(|source| self.front_end(source)).collect();
        clang::run_all(commands, self.jobs(), |index, module| {
            let name = format!("<IR of {}>", sources[index].path.display());
            Ok(files::replace(&destinations[index], &compile::compile(&module, &name, &self.config)?.bytes)?)
        })
    }

    /// How many sources may go through clang at once.
    fn jobs(&self) -> NonZeroUsize {
        const WRITERS: [&str; 7] = ["M", "Wp,-M", "write-", "save-", "fsave-", "serialize-diagnostics", "ftime-trace"];
        let writes = |flag: &str| WRITERS.iter().any(|start| flag.trim_start_matches('-').starts_with(start));
        let may_share_a_file = self.line.has_flag(|flag| flag.starts_with('-') && writes(flag));
        if may_share_a_file || self.sources().nth(1).is_none() {
            return NonZeroUsize::MIN;
        }
        self.config.threads.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN)
    }

    /// The command that pipes a source's IR.
    fn front_end(&self, source: &Input) -> process::Command {
        let mut clang = self.clang(|input| std::ptr::eq(input, source).then(|| input.clone()));
        // Regatta would only skip debug information, and it is most of the text.
        clang.args(self.dependency_flags(source)).args(["-g0", "-S", "-emit-llvm", "-o", "-"]).stdout(Stdio::piped());
        clang
    }

    /// clang names a dependency file and its target after the output, which is a pipe here; so say what it would have chosen.
    fn dependency_flags(&self, source: &Input) -> Vec<OsString> {
        let has = |prefixes: &[&str]| self.line.has_flag(|flag| prefixes.iter().any(|prefix| flag.starts_with(prefix)));
        let target = self.line.output_for(source);
        let mut flags = Vec::new();
        if has(&["-MD", "-MMD"]) && !has(&["-MF"]) {
            flags.extend(["-MF".into(), target.with_extension("d").into()]);
        }
        if has(&["-MD", "-MMD", "-Wp,-MD,", "-Wp,-MMD,"]) && !has(&["-MT", "-MQ"]) {
            flags.extend(["-MQ".into(), target.into()]);
        }
        flags
    }

    /// Has clang reach the user's goal from the inputs that `substitute` gives.
    fn finish(&self, substitute: impl FnMut(&Input) -> Option<Input>) -> Result<(), Failure> {
        let mut clang = self.clang(substitute);
        match self.line.goal {
            Goal::Assembly => clang.arg("-S"),
            Goal::Object => clang.arg("-c"),
            Goal::Link => &mut clang,
        };
        if let Some(output) = &self.line.output {
            clang.arg("-o").arg(output);
        }
        clang::run(clang).map(drop)
    }

    fn clang(&self, substitute: impl FnMut(&Input) -> Option<Input>) -> process::Command {
        let mut clang = process::Command::new(&self.clang);
        clang.arg(self.mode);
        // These come first, so that the user's own options override them. With several sources, messages pass a pipe.
        if self.sources().nth(1).is_some() && console::has_colour() {
            clang.arg("-fcolor-diagnostics");
        }
        if !self.config.passes.is_empty() && self.sources().next().is_some() {
            clang.args(UNOPTIMISED_FLAGS);
        }
        clang.args(self.line.words(substitute));
        // Where one command becomes several, each is given options that only another uses.
        if self.line.generates_code() && (self.line.goal == Goal::Link || self.line.inputs().count() > 1) {
            clang.arg("-Qunused-arguments");
        }
        clang
    }

    /// After a failure, a line for each flag that resembles one of our `own` options and is none of clang's.
    fn hints(&self, own: &Command) -> String {
        let is_unknown = |flag: &str| {
            let answer = process::Command::new(&self.clang).args([flag, "--version"]).output();
            answer.is_ok_and(|answer| !answer.status.success())
        };
        let hint = |flag: Cow<str>| {
            let name = flag.split('=').next()?;
            let meant =
                regatta::did_you_mean(name.trim_start_matches('-'), own.get_arguments().filter_map(Arg::get_long))?;
            is_unknown(&flag)
                .then(|| format!("note: `{name}` is no option of Regatta's either; did you mean `--{meant}`?\n"))
        };
        self.line.switches().filter_map(hint).collect()
    }
}
