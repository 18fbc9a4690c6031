//! One heat: every configuration on one workload.
//!
//! Each entrant first qualifies: it is trained if it wants a profile, compiled, run once to check its output (which
//! also warms the caches), and counted. Those that qualify are then timed in rounds. In a round each takes one turn,
//! in a fresh random order, so that any drift in the machine's speed falls on all alike.
//!
//! Each step and each round ends with a [checkpoint], from which an interrupted heat goes on.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regatta_toolchain::Target;
use regatta_workloads::{Fingerprint, FrontEnd, Prepared};

use crate::build::{Build, Material, Purpose};
use crate::checkpoint::{self, Checkpoint, Laps, Milestone, Notes, Rounds, Standing};
use crate::counting::CountingProgram;
use crate::functions::{accumulate, keep_notable};
use crate::peers;
use crate::program::{Expected, Layout, Program, Rig};
use crate::results::{Cell, CompileSample, Configuration, Figures, Heat, Outcome, RunSample};
use crate::training::Trainer;
use crate::workshop::{Step, Stop, Workshop};

/// Compilation is timed in at least and at most this many rounds, stopping between the two when the budget is spent.
const COMPILE_ROUNDS: std::ops::Range<u32> = 5..10;
const COMPILE_BUDGET_SECONDS: f64 = 5.0;
const MOST_BUDGETED_ROUNDS: u32 = 200;

/// The state of a heat in progress.
pub(crate) struct Race<'a, 'p> {
    workshop: &'a mut Workshop<'p>,
    workload: &'a Prepared,
    home: &'a Path,
    progress: &'a ProgressBar,
    random: ChaCha8Rng,
    entrants: Vec<Entrant<'p>>,
    has_counted_twice: bool,
    notes: Notes,
    rounds: Rounds,
}

struct Entrant<'p> {
    configuration: &'p Configuration,
    home: PathBuf,
    standing: Standing,
    /// Its program for the current round.
    program: Option<(Program, Layout)>,
}

impl<'a, 'p> Race<'a, 'p> {
    /// `heat` says which workload this is and whether it can run. Scratch files go under `home`, and if it holds
    /// checkpoints of the same input the race goes on from them.
    pub fn new(
        workshop: &'a mut Workshop<'p>,
        workload: &'a Prepared,
        heat: Heat,
        home: &'a Path,
        progress: &'a ProgressBar,
    ) -> Result<Self> {
        // A seed for each workload gives it the same layouts in a shard or a resumed run as in a whole one.
        let seed = Fingerprint::default().add(workshop.plan.seed.to_le_bytes()).add(&heat.workload).finish();
        let random =
            ChaCha8Rng::seed_from_u64(u64::from_str_radix(&seed, 16).expect("a fingerprint is 64 bits of hex"));
        let notes = match Notes::load(home).filter(|notes| notes.home == home && notes.heat.has_same_input(&heat)) {
            Some(notes) => notes,
            None => checkpoint::clear(home).map(|()| Notes { home: home.into(), heat })?,
        };
        let entrant = |(index, each): (usize, _)| Entrant::new(each, workload, home.join(index.to_string()));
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
        Ok(Race { workshop, workload, home, progress, random, entrants, has_counted_twice: false, notes, rounds })
    }

    /// Holds the heat. With no `target` to run on, it only compiles.
    pub fn run(mut self, front_end: &FrontEnd, target: Option<Target>) -> Result<Heat> {
        let rig = target.map(|target| Rig::new(self.workshop, self.workload, target, self.home));
        let rig = rig.transpose().or_else(|stop| self.stop_all(stop))?;
        self.train(rig.as_ref(), front_end)?;
        self.advance(Milestone::Compiled, "compiling", Self::compile)?;
        let course = match &rig {
            Some(rig) => self.expect(rig, front_end).or_else(|stop| self.stop_all(stop))?.map(|right| (rig, right)),
            None => None,
        };
        if let Some((rig, expected)) = &course {
            let qualify = |race: &mut Self, entrant: &mut Entrant| race.qualify(entrant, rig, expected);
            self.advance(Milestone::Qualified, "checking and counting", qualify)?;
        }
        self.time_compilers()?;
        // An emulator's time says nothing of a processor's.
        if let (Some((rig, expected)), None) = (&course, &self.notes.heat.emulator) {
            self.time_programs(rig, expected)?;
        }
        Ok(self.finish())
    }

    /// Gives every entrant that is still in the race a turn, in random order.
    fn each(&mut self, doing: &str, mut turn: impl FnMut(&mut Self, &mut Entrant) -> Step<()>) -> Result<()> {
        self.progress.set_message(format!("{}: {doing}", self.notes.heat.workload.escape_debug()));
        let mut entrants = std::mem::take(&mut self.entrants);
        let mut order: Vec<_> = entrants.iter_mut().filter(|entrant| entrant.is_racing()).collect();
        order.shuffle(&mut self.random);
        for entrant in order {
            if let Err(stop) = turn(self, entrant) {
                entrant.standing.outcome = stop.into_outcome()?;
                self.save(entrant)?;
            }
        }
        self.entrants = entrants;
        Ok(())
    }

    /// Gives a turn to those that have not reached `milestone`, and saves each as it does.
    fn advance(
        &mut self,
        milestone: Milestone,
        doing: &str,
        mut turn: impl FnMut(&mut Self, &mut Entrant) -> Step<()>,
    ) -> Result<()> {
        self.each(doing, |race, entrant| {
            if entrant.standing.reached < milestone {
                turn(race, entrant)?;
                entrant.standing.reached = milestone;
                race.save(entrant)?;
            }
            Ok(())
        })
    }

    fn save(&self, entrant: &Entrant) -> Result<()> {
        self.notes.save(self.home)?;
        entrant.standing.save(&entrant.home)
    }

    /// Counts a round that began at `started`, and saves everyone's samples.
    fn end_round(&mut self, kind: fn(&mut Rounds) -> &mut Laps, started: Instant) -> Result<()> {
        let laps = kind(&mut self.rounds);
        *laps = Laps { count: laps.count + 1, seconds: laps.seconds + started.elapsed().as_secs_f64() };
        let figures = self.entrants.iter().map(|entrant| entrant.standing.outcome.figures());
        let samples = figures.map(|figures| figures.map(|it| (it.compiles.clone(), it.runs.clone())));
        self.rounds.samples = samples.map(Option::unwrap_or_default).collect();
        self.rounds.save(self.home)
    }

    /// When something that all depend on fails, so does every entrant.
    fn stop_all<T>(&mut self, stop: Stop) -> Result<Option<T>> {
        let outcome = stop.into_outcome()?;
        self.each("failing", |_, _| Err(Stop::Cell(Box::new(outcome.clone()))))?;
        Ok(None)
    }

    /// Gives a profile to each entrant that wants one. Regatta's is made once, and its failure too is shared.
    fn train(&mut self, rig: Option<&Rig>, front_end: &FrontEnd) -> Result<()> {
        let mut shared: Option<Result<Material, Outcome>> = None;
        self.advance(Milestone::Trained, "training", |race, entrant| {
            if !entrant.configuration.is_profiled() {
                return Ok(());
            }
            let rig = rig.ok_or_else(|| Stop::skip("a program that cannot run cannot be profiled"))?;
            race.notes.heat.trained_on_measured = race.workload.workload.manifest.train.is_none();
            let (workshop, workload) = (&mut *race.workshop, race.workload);
            let trainer = Trainer { workshop, workload, rig, home: entrant.home.join("training") };
            if !entrant.is_regatta() {
                entrant.standing.material = trainer.for_llc(entrant.configuration, front_end.clang().ok())?;
                return Ok(());
            }
            if shared.is_none() {
                shared = Some(match trainer.for_regatta() {
                    Ok(material) => Ok(material),
                    Err(stop) => Err(stop.into_outcome()?),
                });
            }
            entrant.standing.material =
                shared.clone().expect("set above").map_err(|outcome| Stop::Cell(Box::new(outcome)))?;
            race.notes.heat.profile.clone_from(&entrant.standing.material.profile);
            Ok(())
        })
    }

    fn build(&mut self, entrant: &Entrant, purpose: Purpose) -> Step<Build> {
        Build::new(self.workshop, &entrant.standing.material, entrant.configuration, purpose, &entrant.home)
    }

    /// Compiles once for the objects, and takes the static figures.
    fn compile(&mut self, entrant: &mut Entrant) -> Step<()> {
        if self.workshop.plan.check && entrant.is_regatta() {
            self.build(entrant, Purpose::Checked)?;
        }
        let build = self.build(entrant, Purpose::Plain)?;
        let (mut figures, stages) = match entrant.is_regatta() {
            true => self.build(entrant, Purpose::Statistics)?.statistics()?,
            false => Default::default(),
        };
        build.measure_code(&mut figures)?;
        // Otherwise this compilation was the warm-up.
        if self.workshop.plan.rounds == 0 {
            figures.compiles.push(CompileSample { stages, ..build.cost.clone() });
        }
        (entrant.standing.outcome, entrant.standing.build) = (Outcome::Ok(figures), Some(build));
        Ok(())
    }

    /// Settles what the program should do, unless nothing has compiled.
    fn expect(&mut self, rig: &Rig, front_end: &FrontEnd) -> Step<Option<Expected>> {
        let Some(first) = self.entrants.iter().find(|entrant| entrant.standing.build.is_some()) else {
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
        let program = rig.link(self.workshop, &build, &[], None).map_err(has_failed)?;
        let expected = program.observe(self.workshop).map_err(has_failed)?;
        let is_unsteady = format!("{subject} differs from run to run (send any timings to standard error)");
        program.run(self.workshop, &expected).map_err(|stop| stop.after(&is_unsteady))?;
        Ok(expected)
    }

    fn qualify(&mut self, entrant: &mut Entrant, rig: &Rig, expected: &Expected) -> Step<()> {
        rig.link(self.workshop, entrant.build(), &[], None)?.run(self.workshop, expected)?;
        if !entrant.is_regatta() {
            return Ok(());
        }
        let build = match self.build(entrant, Purpose::Counting) {
            // Options that rule out a counting build can still be timed.
            Err(Stop::Cell(outcome)) if outcome.failure().is_none() => return Ok(()),
            build => build?,
        };
        let program = CountingProgram::link(self.workshop, rig, &build)?;
        let functions = program.count(self.workshop, expected)?;
        if !std::mem::replace(&mut self.has_counted_twice, true) {
            self.notes.heat.counts_vary |= functions != program.count(self.workshop, expected)?;
        }
        let figures = entrant.figures();
        for (name, counts) in functions {
            accumulate(&mut figures.executed, counts.clone());
            figures.functions.entry(name).or_default().executed = counts;
        }
        Ok(())
    }

    /// Gathering statistics takes time, so stage times come from a compilation of their own.
    fn time_compilers(&mut self) -> Result<()> {
        let most = self.workshop.plan.rounds.min(COMPILE_ROUNDS.end);
        let has_time = |laps: Laps| laps.count < COMPILE_ROUNDS.start || laps.seconds <= COMPILE_BUDGET_SECONDS;
        while self.rounds.of_compilers.count < most && has_time(self.rounds.of_compilers) {
            let started = Instant::now();
            self.each("timing the compilers", |race, entrant| {
                let mut sample = race.build(entrant, Purpose::Plain)?.cost;
                if entrant.is_regatta() {
                    sample.stages = race.build(entrant, Purpose::Statistics)?.statistics()?.1;
                }
                entrant.figures().compiles.push(sample);
                Ok(())
            })?;
            self.end_round(|rounds| &mut rounds.of_compilers, started)?;
        }
        Ok(())
    }

    /// How many rounds there are depends on the clock alone. Stopping by what the samples say would bias verdicts.
    fn time_programs(&mut self, rig: &Rig, expected: &Expected) -> Result<()> {
        let plan = self.workshop.plan;
        let has_time = |laps: Laps| laps.count < MOST_BUDGETED_ROUNDS && laps.seconds < plan.budget_seconds;
        while self.rounds.of_programs.count < plan.rounds || has_time(self.rounds.of_programs) {
            let (round, started) = (self.rounds.of_programs.count + 1, Instant::now());
            // A stream for each round, so that its orders and layouts are the same after an interruption.
            self.random.set_stream(round.into());
            self.random.set_word_pos(0);
            let doing = format!("round {round}");
            self.each(&doing, |race, entrant| race.lay_out(entrant, rig))?;
            self.each(&doing, |race, entrant| race.time_program(entrant, expected))?;
            self.end_round(|rounds| &mut rounds.of_programs, started)?;
            self.progress.inc((round <= plan.rounds).into());
        }
        Ok(())
    }

    fn lay_out(&mut self, entrant: &mut Entrant, rig: &Rig) -> Step<()> {
        let layout = Layout(self.random.random());
        entrant.program = Some((rig.link(self.workshop, entrant.build(), &[], Some(layout))?, layout));
        Ok(())
    }

    fn time_program(&mut self, entrant: &mut Entrant, expected: &Expected) -> Step<()> {
        let (program, Layout(layout_seed)) = entrant.program.take().expect("laid out earlier in the round");
        let usage = program.run(self.workshop, expected)?;
        let (seconds, cpu_seconds, counters) = (usage.seconds, usage.cpu_seconds, usage.counters);
        entrant.figures().runs.push(RunSample { seconds, cpu_seconds, layout_seed, counters });
        Ok(())
    }

    fn finish(mut self) -> Heat {
        let finishers = self.entrants.iter_mut().filter(|entrant| entrant.is_racing());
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
        Heat { cells: self.entrants.into_iter().map(cell).collect(), ..self.notes.heat }
    }
}

impl<'p> Entrant<'p> {
    /// An entrant as its checkpoint left it, or else a fresh one.
    fn new(configuration: &'p Configuration, workload: &Prepared, home: PathBuf) -> Result<Entrant<'p>> {
        let standing = match Standing::load(&home) {
            Some(standing) => standing,
            None => {
                // A training run that was cut short must not add to the next one's profile.
                checkpoint::clear(&home)?;
                let (outcome, material) = (Outcome::Ok(Figures::default()), Material::of(workload));
                Standing { reached: Milestone::Entered, outcome, material, build: None }
            }
        };
        Ok(Entrant { configuration, home, standing, program: None })
    }

    fn is_racing(&self) -> bool {
        self.standing.outcome.figures().is_some()
    }

    fn is_regatta(&self) -> bool {
        self.configuration.command.is_none()
    }

    fn build(&self) -> &Build {
        self.standing.build.as_ref().expect("an entrant in the race has been compiled")
    }

    fn figures(&mut self) -> &mut Figures {
        match &mut self.standing.outcome {
            Outcome::Ok(figures) => figures,
            _ => unreachable!("only entrants in the race take turns"),
        }
    }
}
