//! Linking a build into a program, running it, and checking what it does.
//!
//! Where code happens to lie, and where the stack starts, can move a time by more than a better allocator does
//! (Mytkowicz and others). So every timed run gets a [`Layout`] of its own, and such luck becomes noise that the
//! interval accounts for.

use std::path::{Path, PathBuf};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regatta_toolchain::Target;
use regatta_workloads::{Input, Prepared, Workload};

use crate::build::Build;
use crate::results::FailureKind;
use crate::supervisor::{Ending, Job, Usage};
use crate::trail::{Trail, text};
use crate::workshop::{PATIENCE, Step, Workshop};

const DUMP_COUNTS: &str = include_str!("dump_counts.c");

/// Shifts reach across a page, beyond which the kernel randomises addresses itself.
const PAGE: usize = 4096;

/// Everything that a workload's programs share, whichever back end compiled them.
pub(crate) struct Rig<'a> {
    pub workshop: &'a Workshop<'a>,
    pub workload: &'a Prepared,
    pub target: Target,
    drivers: Vec<PathBuf>,
    /// The object that a counting build needs besides.
    pub dump_counts: PathBuf,
}

/// The seed of a link order, of padding before each kind of section, and of an environment size.
#[derive(Clone, Copy)]
pub(crate) struct Layout(pub u32);

/// A linked program, ready to run.
pub(crate) struct Program<'a> {
    workshop: &'a Workshop<'a>,
    /// Its command, without arguments.
    launch: Vec<String>,
    job: Job,
    pub trail: Trail,
}

/// What a right program does.
pub(crate) struct Expected {
    status: i32,
    output: Vec<u8>,
    file: PathBuf,
}

impl<'a> Rig<'a> {
    /// Builds the workload's drivers.
    pub fn new(workshop: &'a Workshop<'a>, prepared: &'a Prepared, target: Target, home: &Path) -> Step<Rig<'a>> {
        let Workload { folder, manifest, .. } = &prepared.workload;
        let mut trail = Trail::new(home.join("drivers"))?;
        let dump_counts = trail.file("dump_counts.c");
        std::fs::write(&dump_counts, DUMP_COUNTS)?;
        let mut compile = |source: &Path, name: &str, flags: &[String]| {
            let object = trail.file(name);
            let files = ["-I", &text(&prepared.source_folder), "-c", &text(source), "-o", &text(&object)];
            let mut command = vec![target.cc(), "-O2".into()];
            command.extend(target.portable_flags().iter().chain(&files).map(|&word| word.into()));
            command.extend_from_slice(flags);
            workshop.run_tool(command, folder, &mut trail, FailureKind::LinkError).map(|()| object)
        };
        let drivers = (manifest.drivers.iter().enumerate())
            .map(|(index, source)| compile(&folder.join(source), &format!("{index}.o"), &manifest.driver_flags))
            .collect::<Step<_>>()?;
        let dump_counts = compile(&dump_counts, "dump_counts.o", &[])?;
        Ok(Rig { workshop, workload: prepared, target, drivers, dump_counts })
    }

    /// Links a build with the drivers and any `extra` arguments, to run on the measuring input.
    pub fn link(&self, build: &Build, extra: &[&str], layout: Option<Layout>) -> Step<Program<'a>> {
        let (workshop, workload, mut trail) = (self.workshop, &self.workload.workload, build.trail.clone());
        let mut inputs: Vec<_> = build.objects.iter().chain(&self.drivers).map(|path| text(path)).collect();
        let environment = layout.map(|layout| layout.apply(&mut inputs, &trail.file("padding.s"))).transpose()?;
        let path = text(&trail.file("program"));

        let mut command = vec![self.target.cc(), "-o".into(), path.clone()];
        command.extend(inputs);
        command.extend(extra.iter().map(|&word| word.into()));
        command.extend_from_slice(&workload.manifest.link_flags);
        command.extend(workload.manifest.libraries.iter().map(|library| format!("-l{library}")));
        workshop.run_tool(command, &workload.folder, &mut trail, FailureKind::LinkError)?;

        let launch = [self.target.runner(), vec![path]].concat();
        let timeout = workshop.timeout() * if self.target.is_native() { 1 } else { PATIENCE };
        let job = Job {
            folder: Some(workload.folder.clone()),
            environment: environment.into_iter().collect(),
            read_counters: layout.is_some(),
            ..trail.job(Vec::new(), timeout)
        };
        let mut program = Program { workshop, launch, job, trail };
        program.feed(workload, &workload.manifest.measure);
        Ok(program)
    }
}

impl Layout {
    /// Rearranges a link's inputs, and returns the environment variable that shifts the stack.
    fn apply(self, inputs: &mut Vec<String>, padding: &Path) -> std::io::Result<(String, String)> {
        let mut random = ChaCha8Rng::seed_from_u64(self.0.into());
        let mut shift = || random.random_range(1..=PAGE);
        let sections =
            [".text", ".rodata", ".data", ".bss"].map(|name| format!(".section {name}\n.skip {}\n", shift()));
        let variable = ("REGATTA_PADDING".into(), "x".repeat(shift()));
        std::fs::write(padding, sections.concat() + ".section .note.GNU-stack,\"\",%progbits\n")?;
        inputs.shuffle(&mut random);
        inputs.insert(0, text(padding));
        Ok(variable)
    }
}

impl Program<'_> {
    /// Chooses its input.
    pub fn feed(&mut self, workload: &Workload, input: &Input) {
        self.job.command = [&self.launch[..], &input.args].concat();
        self.job.stdin = input.stdin.as_ref().map(|file| workload.folder.join(file));
    }

    /// Tells a build with counters in it where to write them, and allows for its slowness.
    pub fn gather(&mut self, variable: &str, file: &Path) {
        self.job.environment.push((variable.into(), text(file)));
        self.job.timeout *= PATIENCE;
    }

    /// Runs it once, and fails unless it does what is expected.
    pub fn run(&self, expected: &Expected) -> Step<Usage> {
        let mut trail = self.trail.clone();
        let usage = self.run_to_exit(&mut trail)?;
        if usage.ending != Ending::Exit(expected.status) {
            return Err(trail.ended_badly(&self.job, &usage.ending, FailureKind::WrongOutput));
        }
        let output = std::fs::read(&self.job.stdout)?;
        match first_difference(&output, &expected.output) {
            None => Ok(usage),
            Some(difference) => {
                trail.compare_with(&expected.file);
                Err(trail.fail(FailureKind::WrongOutput, difference))
            }
        }
    }

    /// Runs it once, and takes what it does as right.
    pub fn observe(&self) -> Step<Expected> {
        let usage = self.run_to_exit(&mut self.trail.clone())?;
        let file = self.trail.file("expected");
        std::fs::rename(&self.job.stdout, &file)?;
        let status = if let Ending::Exit(status) = usage.ending { status } else { 0 };
        Ok(Expected { status, ..Expected::from_file(file)? })
    }

    fn run_to_exit(&self, trail: &mut Trail) -> Step<Usage> {
        let usage = self.workshop.run(&self.job, trail)?;
        match usage.ending {
            Ending::Exit(_) => Ok(usage),
            Ending::TooMuchOutput => Err(trail.ended_badly(&self.job, &usage.ending, FailureKind::WrongOutput)),
            _ => Err(trail.ended_badly(&self.job, &usage.ending, FailureKind::Crash)),
        }
    }
}

impl Expected {
    /// A program that prints this file and exits with 0.
    pub fn from_file(file: PathBuf) -> std::io::Result<Expected> {
        Ok(Expected { status: 0, output: std::fs::read(&file)?, file })
    }
}

fn first_difference(output: &[u8], expected: &[u8]) -> Option<String> {
    if output == expected {
        return None;
    }
    let same = output.iter().zip(expected).take_while(|(a, b)| a == b).count();
    let line_start = output[..same].iter().rposition(|&byte| byte == b'\n').map_or(0, |newline| newline + 1);
    let from = line_start.max(same.saturating_sub(40));
    let show = |text: &[u8]| match text[from..].split_inclusive(|&byte| byte == b'\n').next() {
        Some(line) => format!("{:?}", String::from_utf8_lossy(&line[..line.len().min(80)])),
        None => "nothing".into(),
    };
    let line = 1 + output[..same].iter().filter(|&&byte| byte == b'\n').count();
    Some(format!("line {line} has {} where {} was expected", show(output), show(expected)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wrong_line_is_quoted() {
        let difference = |output: &str| first_difference(output.as_bytes(), b"a\n12\n");
        assert_eq!(difference("a\n12\n"), None);
        assert_eq!(difference("a\n13\n").unwrap(), r#"line 2 has "13\n" where "12\n" was expected"#);
        assert_eq!(difference("a\n").unwrap(), r#"line 2 has nothing where "12\n" was expected"#);
        assert_eq!(difference("a\n12\n!").unwrap(), r#"line 3 has "!" where nothing was expected"#);
    }
}
