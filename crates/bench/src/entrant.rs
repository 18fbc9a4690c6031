//! One configuration in one heat, and the steps that it takes by itself.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Result;
use regatta_workloads::Prepared;

use crate::build::{Build, Material, Purpose};
use crate::checkpoint::{self, Checkpoint, Milestone, Standing};
use crate::counting::CountingProgram;
use crate::functions::accumulate;
use crate::program::{Expected, Layout, Program, Rig};
use crate::results::{CompileSample, Configuration, Figures, Outcome, RunSample};
use crate::workshop::{Step, Stop, Workshop};

pub(crate) struct Entrant<'a> {
    workshop: &'a Workshop<'a>,
    pub configuration: &'a Configuration,
    pub home: PathBuf,
    pub standing: Standing,
    /// The layout of its program in the current round.
    pub layout: Layout,
    program: Option<Program<'a>>,
}

impl<'a> Entrant<'a> {
    /// An entrant as its checkpoint left it, or else a fresh one.
    pub fn new(
        workshop: &'a Workshop<'a>,
        configuration: &'a Configuration,
        workload: &Prepared,
        home: PathBuf,
    ) -> Result<Entrant<'a>> {
        let standing = match Standing::load(&home) {
            Some(standing) => standing,
            None => {
                // A training run that was cut short must not add to the next one's profile.
                checkpoint::clear(&home)?;
                let (outcome, material) = (Outcome::Ok(Figures::default()), Material::of(workload));
                Standing { reached: Milestone::Entered, outcome, material, build: None, counts_vary: false }
            }
        };
        Ok(Entrant { workshop, configuration, home, standing, layout: Layout(0), program: None })
    }

    /// Takes the step that leads to `milestone` and saves what came of it, unless an earlier sitting did.
    pub fn reach(&mut self, milestone: Milestone, step: impl FnOnce(&mut Self) -> Step<()>) -> Step<()> {
        if self.standing.reached < milestone {
            step(self)?;
            self.standing.reached = milestone;
            self.standing.save(&self.home)?;
        }
        Ok(())
    }

    /// Takes it out of the race, for good.
    pub fn retire(&mut self, stop: Stop) -> Result<()> {
        self.standing.outcome = stop.into_outcome()?;
        self.standing.save(&self.home)
    }

    /// Compiles once for the objects, and takes the static figures.
    pub fn compile(&mut self) -> Step<()> {
        if self.workshop.plan.check && self.is_regatta() {
            self.build(Purpose::Checked)?;
        }
        let build = self.build(Purpose::Plain)?;
        let (mut figures, stages) =
            if self.is_regatta() { self.build(Purpose::Statistics)?.statistics()? } else { Default::default() };
        build.measure_code(&mut figures)?;
        // Otherwise this compilation was the warm-up.
        if self.workshop.plan.rounds == 0 {
            figures.compiles.push(CompileSample { stages, ..build.cost.clone() });
        }
        (self.standing.outcome, self.standing.build) = (Outcome::Ok(figures), Some(build));
        Ok(())
    }

    /// Checks its program's output, and counts what that executes. The first to count does so twice.
    pub fn qualify(&mut self, rig: &Rig, expected: &Expected, has_counted_twice: &AtomicBool) -> Step<()> {
        rig.link(self.objects(), &[], None)?.run(expected)?;
        if !self.is_regatta() {
            return Ok(());
        }
        let build = match self.build(Purpose::Counting) {
            // Options that rule out a counting build can still be timed.
            Err(Stop::Cell(outcome)) if outcome.failure().is_none() => return Ok(()),
            build => build?,
        };
        let program = CountingProgram::link(rig, &build)?;
        let functions = program.count(expected)?;
        if !has_counted_twice.swap(true, Relaxed) {
            self.standing.counts_vary = functions != program.count(expected)?;
        }
        let figures = self.figures();
        for (name, counts) in functions {
            accumulate(&mut figures.executed, counts.clone());
            figures.functions.entry(name).or_default().executed = counts;
        }
        Ok(())
    }

    /// Gathering statistics takes time, so stage times come from a compilation of their own.
    pub fn time_compiler(&mut self) -> Step<()> {
        let mut sample = self.build(Purpose::Plain)?.cost;
        if self.is_regatta() {
            (_, sample.stages) = self.build(Purpose::Statistics)?.statistics()?;
        }
        self.figures().compiles.push(sample);
        Ok(())
    }

    /// Links its program for the current round.
    pub fn link(&mut self, rig: &Rig<'a>) -> Step<()> {
        self.program = Some(rig.link(self.objects(), &[], Some(self.layout))?);
        Ok(())
    }

    pub fn time_program(&mut self, expected: &Expected) -> Step<()> {
        let usage = self.program.take().expect("linked earlier in the round").run(expected)?;
        let (seconds, cpu_seconds, counters) = (usage.seconds, usage.cpu_seconds, usage.counters);
        let Layout(layout_seed) = self.layout;
        self.figures().runs.push(RunSample { seconds, cpu_seconds, layout_seed, counters });
        Ok(())
    }

    pub fn is_racing(&self) -> bool {
        self.standing.outcome.figures().is_some()
    }

    pub fn is_regatta(&self) -> bool {
        self.configuration.is_regatta()
    }

    pub fn figures(&mut self) -> &mut Figures {
        match &mut self.standing.outcome {
            Outcome::Ok(figures) => figures,
            _ => unreachable!("only entrants in the race take turns"),
        }
    }

    fn build(&self, purpose: Purpose) -> Step<Build> {
        Build::new(self.workshop, &self.standing.material, self.configuration, purpose, &self.home)
    }

    fn objects(&self) -> &Build {
        self.standing.build.as_ref().expect("an entrant in the race has been compiled")
    }
}
