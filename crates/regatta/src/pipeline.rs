//! The way of one function, from its text to a fragment of machine code.

use std::any::Any;
use std::fmt::{Display, Write};
use std::mem::take;
use std::panic::{AssertUnwindSafe, catch_unwind};

use regatta_combine::Combiner;
use regatta_emit::counts::Recorder;
use regatta_emit::{CodeBuffer, Fragment};
use regatta_graph::Flow;
use regatta_ir::{self as ir, Module};
use regatta_isel::Selector;
use regatta_layout::{Layout, Placer};
use regatta_legalise::Legaliser;
use regatta_machine as machine;
use regatta_profile::Estimator;
use regatta_regalloc::{self as regalloc, Allocation, Allocator, Problem, Registers, Rewriter};
use regatta_sched::{Scheduler, Setting, model_cycles};
use regatta_tidy::Tidier;

use crate::bodies::{Bodies, Loader};
use crate::heat::Heat;
use crate::leaves::{self, Leaves};
use crate::stats::Meter;
use crate::target::Backend;
use crate::{Config, ConfigError, Emit, Error, Fault, FunctionStats, Sight, Step, Switch, Watch, census};

/// What all workers share, frozen.
pub(crate) struct Context<'a> {
    pub bodies: Bodies<'a>,
    pub module: &'a Module,
    pub target: &'a dyn Backend,
    pub config: &'a Config,
    pub registers: Registers,
    /// Present if code is scheduled, counted or watched.
    pub setting: Option<Setting<'a>>,
    pub leaves: Leaves,
}

/// What a worker hands back.
pub(crate) struct Compiled {
    /// Absent if a form of IR is wanted, which is then in `text`.
    pub fragment: Option<Fragment>,
    pub text: String,
    pub dumps: String,
    pub stats: Option<Box<FunctionStats>>,
    /// Present if the profile knows the function.
    pub heat: Option<Heat>,
    /// Whether there is a profile that does not.
    pub is_stale: bool,
    /// The registers that it changes, if it is a leaf and has been through the passes.
    pub changed: Option<machine::RegSet>,
}

/// One thread's stages, with every buffer that they reuse from function to function.
pub(crate) struct Worker<'a> {
    context: &'a Context<'a>,
    meter: Meter,
    text: String,
    dumps: String,
    ir: ir::Function,
    machine: machine::Function,
    /// Describes `ir` until selection, and then `machine`.
    flow: Flow,
    loader: Loader,
    combiner: Combiner,
    legaliser: Legaliser,
    estimator: Estimator,
    selector: Selector,
    tidier: Tidier,
    scheduler: Option<Scheduler>,
    allocator: Box<dyn Allocator>,
    allocation: Allocation,
    rewriter: Rewriter,
    placer: Placer,
    layout: Box<dyn Layout>,
    buffer: CodeBuffer,
}

impl<'a> Worker<'a> {
    fn pipeline(&mut self, index: usize) -> Result<Option<Fragment>, Error> {
        let Context { module, target, config, .. } = *self.context;
        self.read(index)?;
        if config.emit == Emit::Ir {
            self.text = format!("{}\n", self.ir.display(module));
            return Ok(None);
        }
        self.combine()?;
        self.legalise()?;
        self.select()?;
        self.tidy()?;
        self.schedule_before_allocation()?;
        self.allocate()?;
        self.lay_out_frame();
        self.place()?;
        self.schedule_after_allocation()?;
        if config.emit == Emit::MachineIr {
            self.text = format!("{}\n", self.machine.display(module, target));
            return Ok(None);
        }
        Ok(Some(self.encode()))
    }

    fn read(&mut self, index: usize) -> Result<(), Error> {
        let Context { ref bodies, config, .. } = *self.context;
        // Bodies that have been through the passes were weighted and verified before them.
        let is_fresh = config.passes.is_empty();
        let profile = config.profile.as_deref().filter(|_| is_fresh);
        let loaded =
            bodies.load_checked(index, &mut self.ir, &mut self.flow, &mut self.loader, &mut self.meter, profile);
        let instructions =
            loaded.map_err(|error| if is_fresh { error.into() } else { self.fault(Step::Opt, error, false) })?;
        self.meter.counts.add("ir_instructions", instructions);
        if is_fresh {
            self.dump(Step::Read);
        }
        self.dump(Step::Opt);
        Ok(())
    }

    fn combine(&mut self) -> Result<(), Error> {
        if !self.context.config.switches[Switch::Combine] {
            return Ok(());
        }
        self.meter.enter(Step::Combine);
        self.combiner.run(&mut self.ir, &self.flow, self.context.target.prefers_narrow_lanes());
        self.dump(Step::Combine);
        self.check(Step::Combine, |this| this.loader.verifier.verify(&this.ir, &this.flow).map(drop))
    }

    fn legalise(&mut self) -> Result<(), Error> {
        self.meter.enter(Step::Legalise);
        if self.legaliser.run(&mut self.ir, &self.flow, self.context.module, self.context.target)? {
            self.flow.compute(&self.ir);
        }
        self.dump(Step::Legalise);
        self.check(Step::Legalise, |this| this.loader.verifier.verify(&this.ir, &this.flow).map(drop))
    }

    fn select(&mut self) -> Result<(), Error> {
        let Context { module, target, .. } = *self.context;
        self.meter.enter(Step::Isel);
        self.estimator.run(&mut self.ir, &self.flow);
        self.selector.shape(
            target,
            module,
            &mut self.ir,
            &mut self.flow,
            self.context.config.switches[Switch::TailCalls],
        );
        self.selector.select(target, module, &self.ir, &self.flow, &mut self.machine)?;
        self.context.leaves.narrow_calls(&mut self.machine, target.isa());
        self.flow.renumber(&self.machine);
        self.show(|| Sight::Selected { from: &self.ir, selector: &self.selector, func: &self.machine });
        self.dump(Step::Isel);
        self.check(Step::Isel, |this| regalloc::check_problem(&this.context.problem(&this.machine, &this.flow)))
    }

    fn tidy(&mut self) -> Result<(), Error> {
        if !self.context.config.switches[Switch::Tidy] {
            return Ok(());
        }
        self.meter.enter(Step::Tidy);
        self.tidier.before_allocation(&mut self.machine, &self.flow, self.context.target.isa(), &mut self.meter.counts);
        self.dump(Step::Tidy);
        self.check(Step::Tidy, |this| regalloc::check_problem(&this.context.problem(&this.machine, &this.flow)))
    }

    fn schedule_before_allocation(&mut self) -> Result<(), Error> {
        let (Some(scheduler), Some(setting)) = (&mut self.scheduler, &self.context.setting) else { return Ok(()) };
        self.meter.enter(Step::Sched);
        let outcome = scheduler.before_allocation(&mut self.machine, &mut self.flow, setting, &mut self.meter.counts);
        outcome.map_err(|violation| self.fault(Step::Sched, violation, false))?;
        self.dump(Step::Sched);
        self.check(Step::Sched, |this| regalloc::check_problem(&this.context.problem(&this.machine, &this.flow)))
    }

    fn allocate(&mut self) -> Result<(), Error> {
        self.meter.enter(Step::Regalloc);
        let problem = self.context.problem(&self.machine, &self.flow);
        match self.allocator.allocate(&problem, &mut self.allocation, &mut self.meter.counts) {
            Ok(()) => self.meter.excuse(self.allocator.overhead()),
            Err(error @ regalloc::Error::BadPlan(..)) => return Err(self.fault(Step::Regalloc, error, false)),
            Err(error) => {
                let reason = format!("in `{}`, {error}", self.context.module.display(self.ir.symbol));
                return Err(ConfigError::Refused { stage: self.context.config.alloc.stage.name, reason }.into());
            }
        }
        self.check(Step::Regalloc, |this| {
            regalloc::check(&this.context.problem(&this.machine, &this.flow), &this.allocation)
        })?;
        let problem = self.context.problem(&self.machine, &self.flow);
        self.show(|| Sight::Allocated { problem, answer: &self.allocation, allocator: &*self.allocator });
        // The same work for every allocator, so it is not charged to them.
        self.meter.enter(Step::Frame);
        self.rewriter.apply(&mut self.machine, &self.allocation);
        if self.context.config.count || self.context.config.stats {
            census::relabel_parameter_loads(&mut self.machine, self.context.target);
        }
        self.dump(Step::Regalloc);
        Ok(())
    }

    fn lay_out_frame(&mut self) {
        self.meter.enter(Step::Frame);
        self.machine.lay_out_frame(self.context.target.isa());
        let switches = self.context.config.switches;
        self.machine.frame.is_leaf &= switches[Switch::LeafFrames];
        if switches[Switch::ShrinkWrap] {
            self.tidier.shrink_wrap(&mut self.machine, self.context.target.isa(), &mut self.meter.counts);
        }
        self.dump(Step::Frame);
    }

    fn place(&mut self) -> Result<(), Error> {
        if self.context.config.switches[Switch::Tidy] {
            self.meter.enter(Step::Tidy);
            let isa = self.context.target.isa();
            self.tidier.after_allocation(&mut self.machine, &self.flow, isa, &mut self.meter.counts);
            self.show_after(Step::Tidy);
        }
        self.meter.enter(Step::Place);
        let splits_cold = self.context.config.switches[Switch::SplitCold];
        let outcome = self.placer.place(&mut self.machine, &mut *self.layout, splits_cold);
        outcome.map_err(|error| self.fault(Step::Place, error, false))?;
        self.dump(Step::Place);
        if self.meter.counts.is_enabled() {
            self.meter.pause();
            census::take(&self.machine, &mut self.meter.counts);
        }
        Ok(())
    }

    fn schedule_after_allocation(&mut self) -> Result<(), Error> {
        let (Some(scheduler), Some(setting)) = (&mut self.scheduler, &self.context.setting) else { return Ok(()) };
        self.meter.enter(Step::Sched);
        let outcome = scheduler.after_allocation(&mut self.machine, setting, &mut self.meter.counts);
        outcome.map_err(|violation| self.fault(Step::Sched, violation, false))?;
        self.dump(Step::Sched);
        Ok(())
    }

    fn encode(&mut self) -> Fragment {
        self.meter.enter(Step::Encode);
        let setting = self.context.setting.as_ref().filter(|_| self.context.config.count);
        let cycles = setting.map(|setting| model_cycles(&self.machine, setting, &mut self.meter.counts));
        let recorder = cycles.map(|cycles| Recorder::new(&self.name(), cycles));
        if self.watch().is_some() {
            self.buffer.note_starts();
        }
        let fragment = self.context.target.encode(&self.machine, &mut self.buffer, recorder);
        let (starts, disassemble) = (&self.buffer.take_starts(), self.context.target.disassembler());
        self.show(|| Sight::Encoded { func: &self.machine, fragment: &fragment, starts, disassemble });
        let cold_part_bytes = fragment.cold_part.as_ref().map_or(0, |part| part.code.len());
        self.meter.counts.add("code_bytes", fragment.code.len() + cold_part_bytes);
        self.meter.counts.add("hot_code_bytes", if fragment.is_cold { 0 } else { fragment.code.len() });
        fragment
    }
}

/// Buffers, checks, dumps and blame.
impl<'a> Worker<'a> {
    pub fn new(context: &'a Context<'a>) -> Worker<'a> {
        let scheduling = context.config.sched.instantiate().zip(context.setting.as_ref());
        Worker {
            context,
            meter: Meter::new(context.config.stats),
            text: String::new(),
            dumps: String::new(),
            ir: Default::default(),
            machine: Default::default(),
            flow: Default::default(),
            loader: Default::default(),
            combiner: Default::default(),
            legaliser: Default::default(),
            estimator: Default::default(),
            selector: Default::default(),
            tidier: Default::default(),
            scheduler: scheduling
                .map(|(strategy, setting)| Scheduler::new(strategy, setting.cpu, context.config.check)),
            allocator: context.config.alloc.instantiate(),
            allocation: Default::default(),
            rewriter: Default::default(),
            placer: Default::default(),
            layout: context.config.layout.instantiate(),
            buffer: Default::default(),
        }
    }

    /// Compiles one body. After an error the worker must not be used again.
    pub fn compile(&mut self, index: usize) -> Result<Compiled, Error> {
        let outcome = catch_unwind(AssertUnwindSafe(|| self.pipeline(index)));
        let fragment = outcome.unwrap_or_else(|panic| Err(self.fault(self.meter.step, message(&*panic), true)))?;
        let stats = self.meter.take().map(|measures| Box::new(FunctionStats { name: self.name(), measures }));
        let heat = fragment.as_ref().and_then(|_| Heat::of(&self.machine));
        let is_stale = self.context.config.profile.is_some() && self.ir.entry_count.is_none();
        let Context { target, config, .. } = *self.context;
        let has_code = !config.passes.is_empty() && config.emit != Emit::Ir;
        let changed = has_code.then(|| leaves::changed_registers(&self.machine, target.isa())).flatten();
        Ok(Compiled {
            changed,
            fragment,
            text: take(&mut self.text),
            dumps: take(&mut self.dumps),
            stats,
            heat,
            is_stale,
        })
    }

    /// Under `--check`, runs a checker of what `step` did.
    fn check<E: Display>(&mut self, step: Step, checker: impl FnOnce(&mut Self) -> Result<(), E>) -> Result<(), Error> {
        if !self.context.config.check {
            return Ok(());
        }
        self.meter.enter(Step::Check);
        checker(self).map_err(|error| self.fault(step, error, false))
    }

    fn watch(&self) -> Option<&Watch> {
        self.context.config.watch_on(self.context.module, self.ir.symbol)
    }

    fn show<'s>(&self, sight: impl FnOnce() -> Sight<'s>) {
        if let Some(watch) = self.watch() {
            watch.show(self.context.module, sight());
        }
    }

    fn show_after(&self, after: Step) {
        let setting = || self.context.setting.as_ref().expect("watched code has a setting");
        self.show(|| match after.leaves_ssa_ir() {
            true => Sight::Ir { after, func: &self.ir },
            false => Sight::Machine { after, func: &self.machine, setting: setting() },
        });
    }

    fn dump(&mut self, step: Step) {
        self.show_after(step);
        let Context { module, target, config, .. } = *self.context;
        if config.print_after.contains(&step) {
            self.meter.pause();
            _ = match step.leaves_ssa_ir() {
                true => writeln!(self.dumps, "; after {}\n{}", step.name(), self.ir.display(module)),
                false => writeln!(self.dumps, "; after {}\n{}", step.name(), self.machine.display(module, target)),
            };
        }
    }

    fn fault(&self, step: Step, message: impl Display, panicked: bool) -> Error {
        let stage = self.context.config.stage_of(step);
        Box::new(Fault {
            step,
            stage,
            function: self.name(),
            message: message.to_string(),
            panicked,
            dumps: self.dumps.clone(),
        })
        .into()
    }

    fn name(&self) -> String {
        self.context.module.symbols[self.ir.symbol].name.to_string()
    }
}

impl Context<'_> {
    fn problem<'p>(&'p self, func: &'p machine::Function, flow: &'p Flow) -> Problem<'p> {
        Problem { func, flow, isa: self.target.isa(), registers: &self.registers }
    }
}

/// What a panic said.
pub(crate) fn message(panic: &(dyn Any + Send)) -> &str {
    panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
