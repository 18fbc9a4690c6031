//! The way of a whole module: find its target, take each function through the pipeline, then merge and write.

use std::borrow::Cow;
use std::fmt::Write;

use regatta_emit::{Fragment, Image, Unsupported, write_assembly};
use regatta_ir::{Function, Module, Position};
use regatta_opt::Program;
use regatta_regalloc::Registers;
use regatta_sched::Setting;
use rustc_hash::FxHashMap;

use crate::bodies::Bodies;
use crate::optimise::Optimiser;
use crate::pipeline::{Compiled, Context, Worker};
use crate::stats::Meter;
use crate::target::Backend;
use crate::{Config, ConfigError, Emit, Error, Stats, Step, heat, parallel, scheduling, target};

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
    let mut meter = Meter::new(config.stats);
    meter.enter(Step::Read);
    let source = regatta_llvm::scan(text)?;
    meter.pause();
    let target = target::find(source.triple)?;
    if config.instrument.is_some() {
        let functions = Bodies::Text(&source).load_all()?;
        return compile_built(source.module, Cow::Owned(functions), &*target, config, meter);
    }
    if !config.passes.is_empty() {
        let mut optimiser = Optimiser::new(config, meter);
        let functions = optimiser.read(Bodies::Text(&source))?;
        return compile_optimised(Program { module: source.module, functions }, optimiser, &*target, config);
    }
    let functions = compile_bodies(Bodies::Text(&source), &*target, config)?;
    finish(source.module, functions, &*target, config, meter)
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
    compile_built(module, functions.into(), &*target, config, Meter::new(config.stats))
}

fn compile_built(
    mut module: Module,
    mut functions: Cow<'_, [Function]>,
    target: &dyn Backend,
    config: &Config,
    meter: Meter,
) -> Result<Output, Error> {
    if let Some(counters) = config.instrument {
        regatta_profile::instrument(&mut module, functions.to_mut(), counters)?;
    }
    if !config.passes.is_empty() {
        let mut optimiser = Optimiser::new(config, meter);
        let functions = optimiser.read(Bodies::Built(&module, &functions))?;
        return compile_optimised(Program { module, functions }, optimiser, target, config);
    }
    let functions = compile_bodies(Bodies::Built(&module, &functions), target, config)?;
    finish(module, functions, target, config, meter)
}

fn compile_optimised(
    mut program: Program,
    mut optimiser: Optimiser,
    target: &dyn Backend,
    config: &Config,
) -> Result<Output, Error> {
    optimiser.finish(&mut program)?;
    let functions = compile_bodies(Bodies::Built(&program.module, &program.functions), target, config)?;
    let output = finish(program.module, functions, target, config, optimiser.meter)?;
    Ok(Output { dumps: optimiser.dumps + &output.dumps, optnone_functions: optimiser.optnone_functions, ..output })
}

fn compile_bodies(bodies: Bodies, target: &dyn Backend, config: &Config) -> Result<Vec<Compiled>, Error> {
    let registers = Registers::new(target.isa(), config.regs).map_err(ConfigError::from)?;
    let cpu = scheduling::cpu(target, config)?;
    let setting = cpu.as_deref().map(|cpu| Setting::new(cpu, target, bodies.module(), config.regs));
    let context =
        &Context { module: bodies.module(), bodies, target, config, registers, setting, leaves: Default::default() };
    context.leaves.compile_first(&context.bodies, config, |batch| {
        let weights: Vec<_> = batch.iter().map(|&index| context.bodies.weight(index)).collect();
        parallel::run(&weights, config.threads, || {
            let mut worker = Worker::new(context);
            move |turn| worker.compile(batch[turn])
        })
    })
}

fn finish(
    module: Module,
    functions: Vec<Compiled>,
    target: &dyn Backend,
    config: &Config,
    mut meter: Meter,
) -> Result<Output, Error> {
    meter.enter(Step::Write);
    let mut fragments = Vec::with_capacity(functions.len());
    let (mut text, mut dumps, mut stats) = (String::new(), String::new(), Vec::new());
    let stale_functions = functions.iter().filter(|function| function.is_stale).count();
    for function in heat::place_functions(&module, functions) {
        fragments.extend(function.fragment);
        text.push_str(&function.text);
        dumps.push_str(&function.dumps);
        stats.extend(function.stats.map(|stats| *stats));
    }
    let bytes = match config.emit {
        Emit::Object => {
            let image = merge(module, fragments, target)?;
            config.object_writer.instantiate()(image).map_err(refusal(config.object_writer.stage.name))?
        }
        Emit::Assembly => write_assembly(&merge(module, fragments, target)?, target.disassembler())
            .map_err(refusal("--emit asm"))?
            .into(),
        Emit::Ir | Emit::MachineIr => {
            module.data.iter().for_each(|data| _ = writeln!(text, "{}", data.display(&module)));
            text.into()
        }
    };
    Ok(Output {
        bytes,
        dumps,
        stats: meter.take().map(|total| Stats::new(total, stats)),
        stale_functions,
        optnone_functions: 0,
    })
}

fn merge(module: Module, fragments: Vec<Fragment>, target: &dyn Backend) -> Result<Image<'_>, Error> {
    Ok(Image::merge(module, fragments, target.isa(), target.architecture())?)
}

fn refusal(stage: &'static str) -> impl Fn(Unsupported) -> ConfigError {
    move |reason| ConfigError::Refused { stage, reason: reason.to_string() }
}
