//! Exact executed counts, from a counting build of the same final code. Such a run is never timed.

use std::collections::BTreeMap;

use regatta_emit::counts::{Event, decode};

use crate::build::Build;
use crate::functions::accumulate;
use crate::program::{Expected, Program, Rig};
use crate::results::{Counts, FailureKind};
use crate::trail::text;
use crate::workshop::Step;

/// Each event's name in the results.
const EVENTS: [(&str, Event); 10] = [
    ("instructions", Event::Instruction),
    ("taken_branches", Event::TakenBranch),
    ("spills", Event::Spill),
    ("reloads", Event::Reload),
    ("saves", Event::Save),
    ("restores", Event::Restore),
    ("rematerialisations", Event::Rematerialisation),
    ("copies", Event::Copy),
    ("model_cycles", Event::ModelCycle),
    ("unavoidable_model_cycles", Event::UnavoidableCycle),
];

/// A program that counts what it executes.
pub(crate) struct CountingProgram<'a>(Program<'a>);

impl<'a> CountingProgram<'a> {
    pub fn link(rig: &Rig<'a>, build: &Build) -> Step<CountingProgram<'a>> {
        let mut program = rig.link(build, &[&text(&rig.dump_counts)], None)?;
        program.gather("REGATTA_COUNTS", &build.trail.file("counts"));
        Ok(CountingProgram(program))
    }

    /// Runs it and returns each function's counts. There are none if it leaves by `_exit`, which runs no destructor.
    pub fn count(&self, expected: &Expected) -> Step<BTreeMap<String, Counts>> {
        let (CountingProgram(program), mut functions) = (self, BTreeMap::<String, Counts>::new());
        program.run(expected)?;
        let dump = program.trail.file("counts");
        if dump.exists() {
            let damaged = || program.trail.fail(FailureKind::WrongOutput, "the program damaged its counters".into());
            for executed in decode(&std::fs::read(&dump)?).ok_or_else(damaged)? {
                // Threads lose increments, which can take a difference of counters below zero.
                let count = |event| executed.count(event).cast_signed().max(0).cast_unsigned();
                let counts = EVENTS.map(|(name, event)| (name.to_owned(), count(event)));
                accumulate(functions.entry(executed.function).or_default(), counts);
            }
        }
        Ok(functions)
    }
}
