//! One heat: every configuration on one workload.
//!
//! Each entrant first qualifies: it is trained if it wants a profile, compiled, run once to check its output (which
//! also warms the caches), and counted. Those that qualify are then timed in rounds. In a round each takes one turn,
//! in a fresh random order, so that any drift in the machine's speed falls on all alike. Whatever is timed runs alone.
//!
//! Each step and each round ends with a [checkpoint], from which an interrupted heat goes on.

use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;
use regatta_toolchain::Target;
use regatta_workloads::{FrontEnd, Prepared};

use crate::build::{Build, Material, Purpose};
use crate::checkpoint::{self, Checkpoint, Laps, Milestone, Notes, Rounds};
use crate::entrant::Entrant;
use crate::field::Field;
use crate::functions::keep_notable;
use crate::peers;
use crate::program::{Expected, Rig};
use crate::results::{Cell, Configuration, Heat, Outcome};
use crate::training::Trainer;
use crate::workshop::{Step, Stop, Workshop};

/// Compilation is timed in at least and at most this many rounds, stopping between the two when the budget is spent.
const COMPILE_ROUNDS: std::ops::Range<u32> = 5..10;
const COMPILE_BUDGET_SECONDS: f64 = 5.0;
const MOST_BUDGETED_ROUNDS: u32 = 200;

/// The state of a heat in progress.
pub(crate) struct Race<'a> {
    workshop: &'a Workshop<'a>,
    workload: &'a Prepared,
    home: &'a Path,
    field: Field<'a>,
    notes: Notes,
    rounds: Rounds,
}

impl<'a> Race<'a> {
    /// `heat` says which workload this is and whether it can run. Scratch files go under `home`, and if it holds
    /// checkpoints of the same input the race goes on from them.
    pub fn new(
        workshop: &'a Workshop<'a>,
        workload: &'a Prepared,
        heat: Heat,
        home: &'a Path,
        progress: &'a ProgressBar,
    ) -> Result<Self> {
        let notes = match Notes::load(home).filter(|notes| notes.home == home && notes.heat.has_same_input(&heat)) {
            Some(notes) => notes,
            None => checkpoint::clear(home).map(|()| Notes { home: home.into(), heat })?,
        };
        notes.save(home)?;
        let entrant = |(index, each): (usize, _)| Entrant::new(workshop, each, workload, home.join(index.to_string()));
        let mut entrants: Vec<_> =
            workshop.plan.configurations.iter().enumerate().map(entrant).collect::<Result<_>>()?;
        let mut rounds = Rounds::load(home).unwrap_or_default();
        if entrants.iter().any(|entrant| entrant.is_racing() && entrant.standing.build.is_none()) {
            rounds = Rounds::default();
        }
        for (entrant, samples) in entrants.iter_mut().zip(&rounds.samples).filter(|(entrant, _)| entrant.is_racing()) {
            let figures = entrant.figures();
            (figures.compiles, figures.runs) = samples.clone();
        }
        let field = Field::new(entrants, &workload.workload.name, workshop.plan.seed, progress);
        Ok(Race { workshop, workload, home, field, notes, rounds })
    }

    /// Holds the heat. With no `target` to run on, it only compiles.
    pub fn run(mut self, front_end: &FrontEnd, target: Option<Target>) -> Result<Heat> {
        let rig = target.map(|target| Rig::new(self.workshop, self.workload, target, self.home));
        let rig = rig.transpose().or_else(|stop| self.stop_all(stop))?;
        self.train(rig.as_ref(), front_end)?;
        self.field.in_turn("compiling", |entrant| entrant.reach(Milestone::Compiled, Entrant::compile))?;
        let course = match &rig {
            Some(rig) => self.expect(rig, front_end).or_else(|stop| self.stop_all(stop))?.map(|right| (rig, right)),
            None => None,
        };
        if let Some((rig, expected)) = &course {
            self.qualify(rig, expected)?;
        }
        self.time_compilers()?;
        // An emulator's time says nothing of a processor's.
        if let (Some((rig, expected)), None) = (&course, &self.notes.heat.emulator) {
            self.time_programs(rig, expected)?;
        }
        Ok(self.finish())
    }

    /// When something that all depend on fails, so does every entrant.
    fn stop_all<T>(&mut self, stop: Stop) -> Result<Option<T>> {
        let outcome = stop.into_outcome()?;
        self.field.in_turn("failing", |_| Err(Stop::with(outcome.clone())))?;
        Ok(None)
    }

    /// Gives a profile to each entrant that wants one. Regatta's is made once, and its failure too is shared.
    fn train(&mut self, rig: Option<&Rig>, front_end: &FrontEnd) -> Result<()> {
        let mut shared: Option<Result<Material, Outcome>> = None;
        let mut train = |entrant: &mut Entrant| {
            let rig = rig.ok_or_else(|| Stop::skip("a program that cannot run cannot be profiled"))?;
            self.notes.heat.trained_on_measured = self.workload.workload.manifest.train.is_none();
            let trainer = Trainer { rig, home: entrant.home.join("training") };
            if entrant.is_regatta() {
                let trained = match &shared {
                    Some(trained) => trained,
                    None => shared.insert(match trainer.for_regatta() {
                        Ok(material) => Ok(material),
                        Err(stop) => Err(stop.into_outcome()?),
                    }),
                };
                entrant.standing.material = trained.clone().map_err(Stop::with)?;
                self.notes.heat.profile.clone_from(&entrant.standing.material.profile);
            } else {
                entrant.standing.material = trainer.for_llc(entrant.configuration, front_end.clang().ok())?;
            }
            Ok(self.notes.save(self.home)?)
        };
        self.field.in_turn("training", |entrant| match entrant.configuration.is_profiled() {
            true => entrant.reach(Milestone::Trained, &mut train),
            false => Ok(()),
        })
    }

    /// Settles what the program should do, unless nothing has compiled.
    fn expect(&mut self, rig: &Rig, front_end: &FrontEnd) -> Step<Option<Expected>> {
        let Some(first) = self.field.entrants.iter().find(|entrant| entrant.standing.build.is_some()) else {
            return Ok(None);
        };
        let (stand_in, workload) = (first.configuration, &self.workload.workload);
        Ok(Some(match &workload.manifest.measure.expected {
            Some(file) => Expected::from_file(workload.folder.join(file))?,
            None => self.consult_reference(rig, front_end, stand_in)?,
        }))
    }

    /// Runs clang's build of the program twice, to learn its output and see that it is steady. Without a clang that
    /// reads the IR, one of the entrants stands in, which can only show whether the others agree with it.
    fn consult_reference(&mut self, rig: &Rig, front_end: &FrontEnd, stand_in: &Configuration) -> Step<Expected> {
        let home = self.home.join("reference");
        let mut build_by = |compiler: &Configuration| {
            self.notes.heat.reference = Some(compiler.name.clone());
            Build::new(self.workshop, &Material::of(self.workload), compiler, Purpose::Plain, &home)
        };
        let by_clang = front_end.clang().ok().and_then(|clang| build_by(&peers::reference(clang, rig.target)).ok());
        let build = by_clang.map_or_else(|| build_by(stand_in), Ok)?;
        let subject = format!("the reference build, by {},", self.notes.heat.reference.as_deref().unwrap_or_default());
        let has_failed = |stop: Stop| stop.after(&format!("{subject} fails by itself"));
        let program = rig.link(&build, &[], None).map_err(has_failed)?;
        let expected = program.observe().map_err(has_failed)?;
        let is_unsteady = format!("{subject} differs from run to run (send any timings to standard error)");
        program.run(&expected).map_err(|stop| stop.after(&is_unsteady))?;
        Ok(expected)
    }

    /// A user's programs run one at a time, since they share a folder and may write to it.
    fn qualify(&mut self, rig: &Rig, expected: &Expected) -> Result<()> {
        let (doing, has_counted_twice) = ("checking and counting", AtomicBool::new(false));
        let turn = |entrant: &mut Entrant| {
            entrant.reach(Milestone::Qualified, |entrant| entrant.qualify(rig, expected, &has_counted_twice))
        };
        if self.workload.workload.is_ours { self.field.abreast(doing, turn) } else { self.field.in_turn(doing, turn) }
    }

    fn time_compilers(&mut self) -> Result<()> {
        let most = self.workshop.plan.rounds.min(COMPILE_ROUNDS.end);
        let has_time = |laps: Laps| laps.count < COMPILE_ROUNDS.start || laps.seconds <= COMPILE_BUDGET_SECONDS;
        while self.rounds.of_compilers.count < most && has_time(self.rounds.of_compilers) {
            let started = Instant::now();
            self.field.in_turn("timing the compilers", Entrant::time_compiler)?;
            self.end_round(|rounds| &mut rounds.of_compilers, started)?;
        }
        Ok(())
    }

    /// How many rounds there are depends on the clock alone. Stopping by what the samples say would bias verdicts.
    fn time_programs(&mut self, rig: &Rig<'a>, expected: &Expected) -> Result<()> {
        let plan = self.workshop.plan;
        let has_time = |laps: Laps| laps.count < MOST_BUDGETED_ROUNDS && laps.seconds < plan.budget_seconds;
        while self.rounds.of_programs.count < plan.rounds || has_time(self.rounds.of_programs) {
            let (round, started) = (self.rounds.of_programs.count + 1, Instant::now());
            let doing = format!("round {round}");
            self.field.begin_round(round);
            self.field.abreast(&doing, |entrant| entrant.link(rig))?;
            self.field.in_turn(&doing, |entrant| entrant.time_program(expected))?;
            self.end_round(|rounds| &mut rounds.of_programs, started)?;
            self.field.progress.inc((round <= plan.rounds).into());
        }
        Ok(())
    }

    /// Counts a round that began at `started`, and saves everyone's samples.
    fn end_round(&mut self, kind: fn(&mut Rounds) -> &mut Laps, started: Instant) -> Result<()> {
        let laps = kind(&mut self.rounds);
        *laps = Laps { count: laps.count + 1, seconds: laps.seconds + started.elapsed().as_secs_f64() };
        let figures = self.field.entrants.iter().map(|entrant| entrant.standing.outcome.figures());
        let samples = figures.map(|figures| figures.map(|it| (it.compiles.clone(), it.runs.clone())));
        self.rounds.samples = samples.map(Option::unwrap_or_default).collect();
        self.rounds.save(self.home)
    }

    fn finish(self) -> Heat {
        let mut entrants = self.field.entrants;
        let counts_vary = entrants.iter().any(|entrant| entrant.standing.counts_vary);
        let finishers = entrants.iter_mut().filter(|entrant| entrant.is_racing());
        let mut figures: Vec<_> = finishers.map(Entrant::figures).collect();
        if !self.workshop.plan.all_functions {
            keep_notable(&mut figures);
        }
        for function in figures.into_iter().flat_map(|figures| figures.functions.values_mut()) {
            function.counts.retain(|_, count| *count > 0);
            function.executed.retain(|_, count| *count > 0);
        }
        let cell = |entrant: Entrant| Cell {
            configuration: entrant.configuration.name.clone(),
            outcome: entrant.standing.outcome,
        };
        Heat { cells: entrants.into_iter().map(cell).collect(), counts_vary, ..self.notes.heat }
    }
}
