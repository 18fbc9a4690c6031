//! The way of a whole module: find its target, take each function through the pipeline, then merge and write.

use std::borrow::Cow;
use std::fmt::Write;
use std::mem::replace;

use regatta_emit::{Image, Unsupported, write_assembly};
use regatta_ir::{Function, Module, Position};
use regatta_llvm::Source;
use regatta_opt::Program;
use regatta_regalloc::Registers;
use regatta_sched::Setting;
use rustc_hash::FxHashMap;

use crate::bodies::Bodies;
use crate::optimise::Optimiser;
use crate::pipeline::{Compiled, Context, Worker};
use crate::stats::Meter;
use crate::target::Backend;
use crate::{Config, ConfigError, Emit, Error, FunctionStats, Stats, Step, Watch, heat, parallel, scheduling, target};

/// What a compilation gives.
#[derive(Debug)]
pub struct Output {
    /// What [`Config::emit`] asked for.
    pub bytes: Vec<u8>,
    /// What [`Config::print_after`] asked for, function by function in source order.
    pub dumps: String,
    /// Present if [`Config::stats`] is set.
    pub stats: Option<Stats>,
    /// The functions that [`Config::profile`] does not know as they are now, which were compiled from estimates.
    pub stale_functions: usize,
    /// The functions that [`Config::passes`] left alone because they are `optnone`.
    pub optnone_functions: usize,
}

/// Compiles a module of LLVM IR text, for the target that it names. An error's position is an offset into `text`.
pub fn compile(text: &[u8], config: &Config) -> Result<Output, Error> {
    let (source, mut job) = Job::scan(text, config)?;
    let (module, functions) = job.compile_text(source)?;
    job.finish(module, functions)
}

/// Shows [`Config::watch`] all that [`compile`] would, but generates no other function's code unless it must.
///
/// Gives that function's statistics if they are asked for, and the passes have not removed it.
pub fn observe(text: &[u8], config: &Config) -> Result<Option<FunctionStats>, Error> {
    let Some(Watch { function, .. }) = &config.watch else { return Ok(None) };
    let (source, job) = Job::scan(text, config)?;
    let (_, functions) = Job { only: Some(function), ..job }.compile_text(source)?;
    Ok(functions.into_iter().filter_map(|each| each.stats).find(|stats| stats.name == *function).map(|stats| *stats))
}

/// Reads and verifies a module of LLVM IR text, and runs [`Config::passes`] on it.
pub fn optimise(text: &[u8], config: &Config) -> Result<Program, Error> {
    let source = regatta_llvm::scan(text)?;
    let mut optimiser = Optimiser::new(config, Meter::new(false));
    let functions = optimiser.read(Bodies::Text(&source))?;
    let mut program = Program { module: source.module, functions };
    optimiser.finish(&mut program).map(|()| program)
}

/// Compiles IR that is already built, for the target that `triple` names. Each of `functions` defines one of the
/// module's symbols. Nothing about it is taken on trust: whatever is ill-formed is an [`Error::Input`].
pub fn compile_ir(mut module: Module, functions: &[Function], triple: &str, config: &Config) -> Result<Output, Error> {
    let target = target::find(Some((triple, Position::default())))?;
    crate::validate::program(&mut module, functions, config.threads)?;
    let names: FxHashMap<_, _> = module.symbols.iter().map(|(symbol, data)| (data.name.clone(), symbol)).collect();
    module.declare_runtime(|name| names.get(name).copied());
    let mut job = Job::new(target, config, Meter::new(config.stats));
    let (module, functions) = job.compile_built(module, functions.into())?;
    job.finish(module, functions)
}

/// One module's compilation.
struct Job<'a> {
    target: &'static dyn Backend,
    config: &'a Config,
    /// The one function whose code is wanted, if not all are.
    only: Option<&'a str>,
    meter: Meter,
    /// What the optimiser has to say, as in [`Output`].
    dumps: String,
    optnone_functions: usize,
}

impl<'a> Job<'a> {
    fn new(target: &'static dyn Backend, config: &'a Config, meter: Meter) -> Job<'a> {
        Job { target, config, only: None, meter, dumps: String::new(), optnone_functions: 0 }
    }

    fn scan(text: &'a [u8], config: &'a Config) -> Result<(Source<'a>, Job<'a>), Error> {
        let mut meter = Meter::new(config.stats);
        meter.enter(Step::Read);
        let source = regatta_llvm::scan(text)?;
        meter.pause();
        let job = Job::new(target::find(source.triple)?, config, meter);
        Ok((source, job))
    }

    fn compile_text(&mut self, source: Source) -> Result<(Module, Vec<Compiled>), Error> {
        if self.config.instrument.is_some() {
            let functions = Bodies::Text(&source).load_all()?;
            return self.compile_built(source.module, Cow::Owned(functions));
        }
        if let Some(mut optimiser) = self.optimiser() {
            let functions = optimiser.read(Bodies::Text(&source))?;
            return self.compile_optimised(Program { module: source.module, functions }, optimiser);
        }
        let functions = self.compile_bodies(Bodies::Text(&source))?;
        Ok((source.module, functions))
    }

    fn compile_built(
        &mut self,
        mut module: Module,
        mut functions: Cow<'_, [Function]>,
    ) -> Result<(Module, Vec<Compiled>), Error> {
        if let Some(counters) = self.config.instrument {
            regatta_profile::instrument(&mut module, functions.to_mut(), counters)?;
        }
        if let Some(mut optimiser) = self.optimiser() {
            let functions = optimiser.read(Bodies::Built(&module, &functions))?;
            return self.compile_optimised(Program { module, functions }, optimiser);
        }
        let functions = self.compile_bodies(Bodies::Built(&module, &functions))?;
        Ok((module, functions))
    }

    /// An optimiser, if there are passes to run. It has the meter until [`Job::compile_optimised`].
    fn optimiser(&mut self) -> Option<Optimiser<'a>> {
        let has_passes = !self.config.passes.is_empty();
        has_passes.then(|| Optimiser::new(self.config, replace(&mut self.meter, Meter::new(false))))
    }

    fn compile_optimised(
        &mut self,
        mut program: Program,
        mut optimiser: Optimiser,
    ) -> Result<(Module, Vec<Compiled>), Error> {
        optimiser.finish(&mut program)?;
        Optimiser { meter: self.meter, dumps: self.dumps, optnone_functions: self.optnone_functions, .. } = optimiser;
        let functions = self.compile_bodies(Bodies::Built(&program.module, &program.functions))?;
        Ok((program.module, functions))
    }

    fn compile_bodies(&self, bodies: Bodies) -> Result<Vec<Compiled>, Error> {
        let (target, config, module) = (self.target, self.config, bodies.module());
        let registers = Registers::new(target.isa(), config.regs).map_err(ConfigError::from)?;
        let cpu = scheduling::cpu(target, config)?;
        let setting = cpu.as_deref().map(|cpu| Setting::new(cpu, target, module, config.regs));
        let is_wanted = |&index: &usize| self.only.is_none_or(|name| bodies.name(index) == name);
        let wanted: Vec<_> = (0..bodies.count()).filter(is_wanted).collect();
        let context = &Context { module, bodies, target, config, registers, setting, leaves: Default::default() };
        context.leaves.compile_first(&context.bodies, &wanted, config, |batch| {
            let weights: Vec<_> = batch.iter().map(|&index| context.bodies.weight(index)).collect();
            parallel::run(&weights, config.threads, || {
                let mut worker = Worker::new(context);
                move |turn| worker.compile(batch[turn])
            })
        })
    }

    fn finish(mut self, module: Module, mut functions: Vec<Compiled>) -> Result<Output, Error> {
        self.meter.enter(Step::Write);
        self.dumps.extend(functions.iter().map(|function| &*function.dumps));
        let stats = functions.iter_mut().filter_map(|function| function.stats.take()).map(|stats| *stats).collect();
        let stale_functions = functions.iter().filter(|function| function.is_stale).count();
        let bytes = self.write(module, functions)?;
        let Job { mut meter, dumps, optnone_functions, .. } = self;
        let stats = meter.take().map(|total| Stats::new(total, stats));
        Ok(Output { bytes, dumps, stats, stale_functions, optnone_functions })
    }

    fn write(&self, module: Module, functions: Vec<Compiled>) -> Result<Vec<u8>, Error> {
        let writer = &self.config.object_writer;
        Ok(match self.config.emit {
            Emit::Object => writer.instantiate()(self.merge(module, functions)?).map_err(refusal(writer.stage.name))?,
            Emit::Assembly => {
                let image = self.merge(module, functions)?;
                write_assembly(&image, self.target.disassembler()).map_err(refusal("--emit asm"))?.into()
            }
            Emit::Ir | Emit::MachineIr => {
                let mut text = String::from_iter(functions.iter().map(|function| &*function.text));
                module.data.iter().for_each(|data| _ = writeln!(text, "{}", data.display(&module)));
                text.into()
            }
        })
    }

    fn merge(&self, module: Module, functions: Vec<Compiled>) -> Result<Image<'static>, Error> {
        let fragments = heat::place_functions(&module, functions).into_iter().filter_map(|each| each.fragment);
        Ok(Image::merge(module, fragments.collect(), self.target.isa(), self.target.architecture())?)
    }
}

fn refusal(stage: &'static str) -> impl Fn(Unsupported) -> ConfigError {
    move |reason| ConfigError::Refused { stage, reason: reason.to_string() }
}
