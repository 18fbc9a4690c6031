//! Runs the chosen passes over a whole module, before its functions go through the pipeline.
//!
//! Each stretch of function passes between two module passes is one parallel sweep, in which a worker takes a function
//! through the whole stretch. The first sweep also reads, verifies and weights the bodies.

use std::fmt::{Display, Write};
use std::mem::take;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Mutex;

use regatta_ir::{Edge, Function, FunctionFlags, Module};
use regatta_opt::{Changed, FunctionPass, ModulePass, Pass, Program, Runner, Unit, is_off_limits};

use crate::bodies::{Bodies, Loader};
use crate::pipeline::message;
use crate::stats::Meter;
use crate::{Choice, Config, Error, Fault, Measures, Sight, Step, parallel};

/// Takes one module through the passes.
pub(crate) struct Optimiser<'a> {
    config: &'a Config,
    /// The passes still to run.
    rest: &'a [Choice<Pass>],
    /// The function passes that ran last.
    stretch: &'a [Choice<Pass>],
    pub meter: Meter,
    pub dumps: String,
    /// How many functions were read that are `optnone`.
    pub optnone_functions: usize,
}

/// What a worker has to say of one function.
struct Notes {
    dumps: String,
    measures: Option<Measures>,
}

impl<'a> Optimiser<'a> {
    pub fn new(config: &'a Config, meter: Meter) -> Optimiser<'a> {
        Optimiser {
            config,
            rest: config.passes.list(),
            stretch: &[],
            meter,
            dumps: String::new(),
            optnone_functions: 0,
        }
    }

    /// Reads every body, and runs the passes that come before the first module pass.
    pub fn read(&mut self, bodies: Bodies) -> Result<Vec<Function>, Error> {
        self.next_stretch();
        let (config, stretch, bodies, unit) = (self.config, self.stretch, &bodies, &Unit::new(bodies.module()));
        // Only a module pass has any use for borrowed bodies.
        let count = bodies.count() + if self.rest.is_empty() { 0 } else { bodies.borrowed_count() };
        let weights: Vec<_> = (0..count).map(|index| bodies.weight(index)).collect();
        let done = parallel::run(&weights, config.threads, || {
            let (mut worker, mut func) = (Worker::new(config, unit, stretch), Function::default());
            move |index| {
                let notes = worker.guard(&mut func, |worker, func| {
                    worker.read(bodies, index, func)?;
                    worker.optimise(func)
                });
                match notes {
                    // The program can do without a borrowed body that we cannot read.
                    Err(Error::Input(_)) if index >= bodies.count() => Ok(None),
                    // The copy is no larger than it need be, and the buffers stay with the worker.
                    notes => Ok(Some((func.clone(), notes?))),
                }
            }
        })?;
        let (functions, notes): (Vec<_>, Vec<_>) = done.into_iter().flatten().unzip();
        notes.into_iter().for_each(|notes| self.absorb(notes));
        self.optnone_functions =
            functions.iter().filter(|func| func.flags.contains(FunctionFlags::OPTIMISE_NOTHING)).count();
        Ok(functions)
    }

    /// Runs the remaining passes.
    pub fn finish(&mut self, program: &mut Program) -> Result<(), Error> {
        while let Some((choice, rest)) = self.rest.split_first() {
            self.rest = rest;
            let Pass::Module(mut pass) = choice.instantiate() else { unreachable!("a stretch ends at a module pass") };
            self.run_module_pass(choice, &mut *pass, program)?;
            if self.next_stretch() {
                self.sweep(program, &(0..program.functions.len()).collect::<Vec<_>>())?;
            }
        }
        program.drop_borrowed();
        Ok(())
    }

    /// Takes the function passes that come next, and says whether there are any. If not, the last stretch stays.
    fn next_stretch(&mut self) -> bool {
        let length = self.rest.iter().take_while(|choice| matches!(choice.instantiate(), Pass::Function(_))).count();
        if length > 0 {
            (self.stretch, self.rest) = self.rest.split_at(length);
        }
        length > 0
    }

    fn run_module_pass(
        &mut self,
        choice: &Choice<Pass>,
        pass: &mut dyn ModulePass,
        program: &mut Program,
    ) -> Result<(), Error> {
        let name = choice.stage.name;
        self.meter.enter_pass(name);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            pass.run(program, &mut |program, indices| {
                self.meter.pause();
                // The pass cannot go on with a broken body, so the error unwinds through it.
                let outcome = self.observe(name, program, indices, false).and_then(|()| self.sweep(program, indices));
                outcome.unwrap_or_else(|error| resume_unwind(Box::new(error)));
                self.meter.enter_pass(name);
            });
            program.functions.iter_mut().for_each(Function::resolve_aliases);
        }));
        self.meter.pause();
        outcome.map_err(|panic| {
            panic.downcast::<Error>().map_or_else(
                |panic| fault(Step::Opt, Some(name), "(the whole module)", message(&*panic), true, &self.dumps),
                |error| *error,
            )
        })?;
        self.observe(name, program, &(0..program.functions.len()).collect::<Vec<_>>(), true)
    }

    /// Checks what a module pass has made of these bodies, and dumps them if it `is_over`.
    fn observe(
        &mut self,
        pass: &'static str,
        program: &mut Program,
        indices: &[usize],
        is_over: bool,
    ) -> Result<(), Error> {
        if !self.config.check && self.config.print_after_passes.is_empty() && self.config.watch.is_none() {
            return Ok(());
        }
        self.for_each(program, indices, &[], |worker, func| {
            worker.meter.enter_pass(pass);
            worker.runner.flow.compute(func);
            if is_over {
                worker.after(pass, func, Changed::Graph)
            } else {
                worker.check(pass, func).map(|()| worker.show(pass, func))
            }
        })
    }

    fn sweep(&mut self, program: &mut Program, indices: &[usize]) -> Result<(), Error> {
        if self.stretch.is_empty() {
            return Ok(());
        }
        self.for_each(program, indices, self.stretch, |worker, func| {
            worker.meter.enter(Step::Opt);
            worker.runner.flow.compute(func);
            worker.optimise(func)
        })
    }

    fn for_each(
        &mut self,
        Program { module, functions }: &mut Program,
        indices: &[usize],
        stretch: &[Choice<Pass>],
        job: impl Fn(&mut Worker, &mut Function) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let weights: Vec<_> = indices.iter().map(|&index| Bodies::Built(module, functions).weight(index)).collect();
        let functions: Vec<_> = functions.iter_mut().map(Mutex::new).collect();
        let (config, unit, functions, job) = (self.config, &Unit::new(module), &functions, &job);
        let notes = parallel::run(&weights, config.threads, || {
            let mut worker = Worker::new(config, unit, stretch);
            move |turn| {
                let mut func = functions[indices[turn]].lock().expect("a worker catches its own panics");
                func.resolve_aliases();
                worker.guard(&mut func, job)
            }
        })?;
        notes.into_iter().for_each(|notes| self.absorb(notes));
        Ok(())
    }

    fn absorb(&mut self, notes: Notes) {
        self.dumps.push_str(&notes.dumps);
        notes.measures.iter().for_each(|measures| self.meter.absorb(measures));
    }
}

/// One thread's passes and buffers.
struct Worker<'a> {
    config: &'a Config,
    unit: &'a Unit<'a>,
    /// One for each distinct pass.
    instances: Vec<Instance<'a>>,
    /// The stretch, as indices of instances.
    order: Vec<usize>,
    runner: Runner,
    loader: Loader,
    meter: Meter,
    dumps: String,
}

struct Instance<'a> {
    choice: &'a Choice<Pass>,
    pass: Box<dyn FunctionPass>,
    /// Whether it found nothing to do in the function as it now is.
    is_spent: bool,
}

impl<'a> Worker<'a> {
    fn new(config: &'a Config, unit: &'a Unit<'a>, stretch: &'a [Choice<Pass>]) -> Worker<'a> {
        let mut instances: Vec<Instance> = Vec::new();
        let index_of = |choice: &'a Choice<Pass>| {
            instances.iter().position(|instance| instance.choice == choice).unwrap_or_else(|| {
                let Pass::Function(pass) = choice.instantiate() else {
                    unreachable!("a stretch is of function passes")
                };
                instances.push(Instance { choice, pass, is_spent: false });
                instances.len() - 1
            })
        };
        let order = stretch.iter().map(index_of).collect();
        let (runner, loader, dumps) = Default::default();
        Worker { config, unit, instances, order, runner, loader, meter: Meter::new(config.stats), dumps }
    }

    fn read(&mut self, bodies: &Bodies, index: usize, func: &mut Function) -> Result<(), Error> {
        let Worker { runner, loader, meter, config, .. } = self;
        let instructions =
            bodies.load_checked(index, func, &mut runner.flow, loader, meter, config.profile.as_deref())?;
        meter.counts.add("unoptimised_instructions", instructions);
        // Passes are held to sums of one, which a builder's IR need not have.
        runner.flow.cfg.preorder().iter().for_each(|&block| Edge::normalise(func.edges_mut(block)));
        if config.print_after.contains(&Step::Read) {
            meter.pause();
            dump(&mut self.dumps, Step::Read.name(), func, self.unit.module);
        }
        if let Some(watch) = config.watch_on(self.unit.module, func.symbol) {
            watch.show(self.unit.module, Sight::Ir { after: Step::Read, func });
        }
        Ok(())
    }

    /// Runs the stretch. The function is compacted after the first change, whenever it has grown by half, and at the end.
    fn optimise(&mut self, func: &mut Function) -> Result<(), Error> {
        if is_off_limits(func) {
            return Ok(());
        }
        self.instances.iter_mut().for_each(|instance| instance.is_spent = false);
        let (mut compact_size, mut is_compact) = (0, true);
        for turn in 0..self.order.len() {
            let instance = &mut self.instances[self.order[turn]];
            let (name, mut changed) = (instance.choice.stage.name, Changed::Nothing);
            if !instance.is_spent {
                self.meter.enter_pass(name);
                changed = self.runner.run(&mut *instance.pass, func, self.unit);
                instance.is_spent = true;
            }
            self.after(name, func, changed)?;
            if changed != Changed::Nothing {
                self.instances.iter_mut().for_each(|instance| instance.is_spent = false);
                is_compact = false;
            }
            if !is_compact && (func.value_count() > compact_size + compact_size / 2 || turn + 1 == self.order.len()) {
                self.meter.enter_pass(name);
                self.runner.compact(func);
                (compact_size, is_compact) = (func.value_count(), true);
            }
        }
        Ok(())
    }

    /// Every function comes here after every pass.
    fn after(&mut self, pass: &'static str, func: &Function, changed: Changed) -> Result<(), Error> {
        let checked = if changed == Changed::Nothing { Ok(()) } else { self.check(pass, func) };
        if checked.is_ok() && self.config.print_after_passes.contains(&pass) {
            self.meter.pause();
            dump(&mut self.dumps, pass, &Runner::compacted(func), self.unit.module);
        }
        checked.map(|()| self.show(pass, func))
    }

    fn show(&self, pass: &str, func: &Function) {
        if let Some(watch) = self.config.watch_on(self.unit.module, func.symbol) {
            watch.show(self.unit.module, Sight::Optimised { pass, func: &Runner::compacted(func) });
        }
    }

    fn check(&mut self, pass: &'static str, func: &Function) -> Result<(), Error> {
        if !self.config.check {
            return Ok(());
        }
        self.meter.enter(Step::Check);
        let verdict = regatta_opt::check(func, &self.runner.flow, &mut self.loader.verifier);
        verdict.map_err(|error| {
            dump(&mut self.dumps, pass, func, self.unit.module);
            fault(Step::Opt, Some(pass), self.name(func), error, false, &self.dumps)
        })
    }

    /// Does `job`, and blames a panic on the pass in hand.
    fn guard(
        &mut self,
        func: &mut Function,
        job: impl FnOnce(&mut Self, &mut Function) -> Result<(), Error>,
    ) -> Result<Notes, Error> {
        catch_unwind(AssertUnwindSafe(|| job(self, func))).unwrap_or_else(|panic| {
            Err(fault(self.meter.step, self.meter.pass, self.name(func), message(&*panic), true, &self.dumps))
        })?;
        Ok(Notes { dumps: take(&mut self.dumps), measures: self.meter.take() })
    }

    fn name(&self, func: &Function) -> &'a str {
        &self.unit.module.symbols[func.symbol].name
    }
}

fn dump(dumps: &mut String, after: &str, func: &Function, module: &Module) {
    _ = writeln!(dumps, "; after {after}\n{}", func.display(module));
}

fn fault(step: Step, pass: Option<&str>, function: &str, message: impl Display, panicked: bool, dumps: &str) -> Error {
    let (stage, function, message) = (pass.map(Into::into), function.into(), message.to_string());
    Box::new(Fault { step, stage, function, message, panicked, dumps: dumps.into() }).into()
}
