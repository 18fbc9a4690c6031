//! `regatta cc` and `regatta c++`: stand-ins for a C compiler, with clang's front end and Regatta's back end.
//!
//! For each source file clang runs once and pipes its IR to this process. All else, linking included, is left to clang.

mod command_line;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, Stdio};

use anyhow::Context;
use clap::{Arg, ArgMatches, Command, value_parser};
use regatta::{Config, Emit, Stages};
use regatta_workloads::{Tool, UNOPTIMISED_FLAGS};

use crate::{Failure, Subcommand, compile, files, options};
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
    let own = own_options(name, stages);
    let own_option = |name: &str| {
        let option =
            own.get_arguments().find(|option| option.get_long().is_some_and(|long| name == format!("--{long}")));
        option.map(|option| option.get_num_args().is_some_and(|count| count.min_values() > 0))
    };
    let words = matches.get_many("words").into_iter().flatten().cloned().collect();
    let line = CommandLine::parse(words, own_option).map_err(Failure::usage)?;
    let matches = own.get_matches_from(&line.own);
    let emit = if line.goal == Goal::Assembly { Emit::Assembly } else { Emit::Object };
    let driver = Driver {
        config: Config { emit, ..options::config(&matches, stages)? },
        clang: Tool::clang_path(matches.get_one("clang").map(PathBuf::as_path))?,
        mode,
        line,
    };
    match driver.line.goal {
        _ if !driver.line.generates_code() => driver.finish(|input| Some(input.clone())),
        Goal::Link => driver.compile_and_link(),
        Goal::Object | Goal::Assembly => driver.compile_each(),
    }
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
        for source in self.sources() {
            self.compile(source, &self.line.output_for(source))?;
        }
        if self.line.inputs().all(Input::is_source) {
            return Ok(());
        }
        self.finish(|input| (!input.is_source()).then(|| input.clone()))
    }

    fn compile_and_link(&self) -> Result<(), Failure> {
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let mut objects = Vec::new();
        for (index, source) in self.sources().enumerate() {
            // The linker's messages then say which source they are about.
            let mut name = source.path.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{index}.o"));
            objects.push(Input::object(folder.path().join(name)));
            self.compile(source, &objects[index].path)?;
        }
        let mut objects = objects.into_iter();
        self.finish(|input| if input.is_source() { objects.next() } else { Some(input.clone()) })
    }

    fn sources(&self) -> impl Iterator<Item = &Input> {
        self.line.inputs().filter(|input| input.is_source())
    }

    fn compile(&self, source: &Input, destination: &Path) -> Result<(), Failure> {
        if files::are_same(&source.path, &self.line.output_for(source)) {
            return Err(Failure::usage(format_args!(
                "{} is an input, and would be overwritten",
                source.path.display()
            )));
        }
        let mut clang = self.clang(|input| std::ptr::eq(input, source).then(|| input.clone()));
        // Regatta would only skip debug information, and it is most of the text.
        clang.args(self.dependency_flags(source)).args(["-g0", "-S", "-emit-llvm", "-o", "-"]);
        let module = wait_for(clang.stdout(Stdio::piped()))?;
        let output = compile::compile(&module, &format!("<IR of {}>", source.path.display()), &self.config)?;
        Ok(files::replace(destination, &output.bytes)?)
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
        wait_for(&mut clang).map(drop)
    }

    fn clang(&self, substitute: impl FnMut(&Input) -> Option<Input>) -> process::Command {
        let mut clang = process::Command::new(&self.clang);
        clang.arg(self.mode);
        // These come first, so that the user's own level overrides theirs.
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
}

/// Runs clang and returns what it piped. If it fails it has said why, and only its status is passed on.
fn wait_for(clang: &mut process::Command) -> Result<Vec<u8>, Failure> {
    let output = clang.spawn().and_then(process::Child::wait_with_output);
    let name = clang.get_program().display();
    let output = output.with_context(|| format!("cannot run `{name}`"))?;
    match output.status.code().map(u8::try_from) {
        Some(Ok(0)) => Ok(output.stdout),
        Some(Ok(status)) => Err(Failure { status, text: String::new() }),
        _ => Err(Failure::new(Failure::INPUT, format_args!("`{name}` ended with {}", output.status))),
    }
}
