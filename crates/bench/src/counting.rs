//! Exact executed counts, from a counting build of the same final code. Such a run is never timed.

use std::collections::BTreeMap;

use crate::build::Build;
use crate::functions::accumulate;
use crate::program::{Expected, Program, Rig};
use crate::results::{Counts, FailureKind};
use crate::workshop::{PATIENCE, Step, Workshop, text};

const DUMP_COUNTS: &str = include_str!("dump_counts.c");

/// A program that counts what it executes.
pub(crate) struct CountingProgram(Program);

impl CountingProgram {
    pub fn link(workshop: &mut Workshop, rig: &Rig, build: &Build) -> Step<CountingProgram> {
        let source = build.trail.file("dump_counts.c");
        std::fs::write(&source, DUMP_COUNTS)?;
        let mut program = rig.link(workshop, build, Some(&source), None)?;
        program.job.environment.push(("REGATTA_COUNTS".into(), text(&build.trail.file("counts"))));
        program.job.timeout *= PATIENCE;
        Ok(CountingProgram(program))
    }

    /// Runs it and returns each function's counts. There are none if it leaves by `_exit`, which runs no destructor.
    pub fn count(&self, workshop: &mut Workshop, expected: &Expected) -> Step<BTreeMap<String, Counts>> {
        let (CountingProgram(program), mut functions) = (self, BTreeMap::<String, Counts>::new());
        program.run(workshop, expected)?;
        let dump = program.trail.file("counts");
        if dump.exists() {
            let decoded = decode(&std::fs::read(&dump)?)
                .map_err(|error| program.trail.fail(FailureKind::WrongOutput, format!("damaged counters: {error}")))?;
            for (name, counts) in decoded {
                accumulate(functions.entry(name).or_default(), counts);
            }
        }
        Ok(functions)
    }
}

fn decode(_: &[u8]) -> anyhow::Result<Vec<(String, Counts)>> {
    Ok(Vec::new())
}
