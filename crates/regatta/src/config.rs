//! What a compilation is asked to do.

use std::num::NonZeroUsize;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use regatta_emit::ObjectWriter;
use regatta_layout::Layout;
use regatta_machine::Cpu;
use regatta_profile::{Counters, Profile};
use regatta_regalloc::Allocator;
use regatta_sched::Strategy;

use crate::stage::position;
use crate::{Choice, ConfigError, Passes, Stages, Step, Watch};

/// One choice on every axis, and the options that all stages share.
#[derive(Clone, Debug)]
pub struct Config {
    /// The optimiser's passes.
    pub passes: Passes,
    /// The scheduler.
    pub sched: Choice<Option<Strategy>>,
    /// The register allocator.
    pub alloc: Choice<Box<dyn Allocator>>,
    /// The block layout.
    pub layout: Choice<Box<dyn Layout>>,
    /// What turns the finished module into an object.
    pub object_writer: Choice<ObjectWriter>,
    /// The CPU to schedule for and to model; by default the target's generic one.
    pub machine: Option<Arc<Cpu>>,
    /// Whether each [`Switch`] is on.
    pub switches: Switches,
    /// Makes the code count its edges and write a profile.
    pub instrument: Option<Counters>,
    /// Counts that take the place of estimates.
    pub profile: Option<Arc<Profile>>,
    /// Allocate only the first so many registers of each class.
    pub regs: Option<usize>,
    /// Whether to run every verifier and checker.
    pub check: bool,
    /// Whether the code counts what it executes.
    pub count: bool,
    /// What to produce.
    pub emit: Emit,
    /// The steps after which each function is dumped.
    pub print_after: Vec<Step>,
    /// The names of the passes after which it is dumped, each time that they run.
    pub print_after_passes: Vec<&'static str>,
    /// Who is shown one function after every step.
    pub watch: Option<Watch>,
    /// Whether to gather [`Stats`](crate::Stats). Otherwise no clock is read.
    pub stats: bool,
    /// The most threads to use; by default one for each processor. The output never depends on it.
    pub threads: Option<NonZeroUsize>,
}

impl Config {
    /// The configuration that `preset` stands for.
    pub fn new(stages: &Stages, preset: Preset) -> Config {
        const BUILT_IN: &str = "presets name built-in stages";
        Config {
            passes: Passes::choose(&stages.passes, "none").expect(BUILT_IN),
            sched: stages.sched.choose("none").expect(BUILT_IN),
            alloc: stages.alloc.choose(if preset == Preset::Fast { "linear-scan" } else { "chordal" }).expect(BUILT_IN),
            layout: stages.layout.choose("chains:order=nearby").expect(BUILT_IN),
            object_writer: stages.object_writer.choose("object").expect(BUILT_IN),
            machine: None,
            switches: Switches::of(preset),
            instrument: None,
            profile: None,
            regs: None,
            check: false,
            count: false,
            emit: Emit::Object,
            print_after: Vec::new(),
            print_after_passes: Vec::new(),
            watch: None,
            stats: false,
            threads: None,
        }
    }

    /// Changes the stage of the axis whose option is `option`, as in `choose(stages, "alloc", "greedy:cliques=off")`.
    pub fn choose(&mut self, stages: &Stages, option: &str, text: &str) -> Result<(), ConfigError> {
        let options: Vec<_> = stages.axes().map(|axis| axis.option).collect();
        match options[position(option, options.iter().copied(), "axis")?] {
            "passes" => self.passes = Passes::choose(&stages.passes, text)?,
            "sched" => self.sched = stages.sched.choose(text)?,
            "alloc" => self.alloc = stages.alloc.choose(text)?,
            "layout" => self.layout = stages.layout.choose(text)?,
            "object-writer" => self.object_writer = stages.object_writer.choose(text)?,
            other => unreachable!("the axis `{other}` has no field"),
        }
        Ok(())
    }

    /// Each axis's option, with the stage that is chosen as a user would write it.
    pub fn choices(&self) -> impl Iterator<Item = (&'static str, String)> {
        [
            ("passes", self.passes.to_string()),
            ("sched", self.sched.to_string()),
            ("alloc", self.alloc.to_string()),
            ("layout", self.layout.to_string()),
            ("object-writer", self.object_writer.to_string()),
        ]
        .into_iter()
    }

    /// The stage that is chosen for a step of the pipeline, if there is a choice.
    pub(crate) fn stage_of(&self, step: Step) -> Option<String> {
        match step {
            Step::Sched => Some(self.sched.to_string()),
            Step::Regalloc => Some(self.alloc.to_string()),
            Step::Place => Some(self.layout.to_string()),
            _ => None,
        }
    }
}

/// Declares an enum whose variants users choose by name.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal, $summary:literal;)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = $summary] $variant,)*
        }

        impl $name {
            /// Every variant, in order.
            pub const ALL: &[$name] = &[$($name::$variant),*];

            /// What users call it.
            pub fn name(self) -> &'static str {
                [$($word),*][self as usize]
            }

            /// What it is, as a lower-case phrase.
            pub fn summary(self) -> &'static str {
                [$($summary),*][self as usize]
            }
        }
    };
}
pub(crate) use named;

named! {
    /// A starting configuration.
    Preset {
        Default = "default", "the best code";
        Fast = "fast", "the least compile time";
    }
}

named! {
    /// An optimisation that can be turned off, so that the harness can price it.
    Switch {
        Combine = "combine", "idioms and induction variables are rewritten for the machine";
        Tidy = "tidy", "the machine passes";
        LeafFrames = "leaf-frames", "functions that call nothing use the red zone and leave the stack unaligned";
        LeafClobbers = "leaf-clobbers", "under --passes, a call to a local leaf clobbers only the registers that it uses";
        ShrinkWrap = "shrink-wrap", "the frame is built only on the paths that need it";
        TailCalls = "tail-calls", "a call that ends a function becomes a jump";
        SplitCold = "split-cold", "code that a profile never saw run goes to a section of its own";
    }
}

/// A setting for each [`Switch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Switches([bool; Switch::ALL.len()]);

impl Switches {
    fn of(preset: Preset) -> Switches {
        let mut switches = Switches([true; _]);
        for costly in [Switch::Combine, Switch::Tidy, Switch::ShrinkWrap] {
            switches[costly] = preset == Preset::Default;
        }
        switches
    }
}

impl Index<Switch> for Switches {
    type Output = bool;

    fn index(&self, switch: Switch) -> &bool {
        &self.0[switch as usize]
    }
}

impl IndexMut<Switch> for Switches {
    fn index_mut(&mut self, switch: Switch) -> &mut bool {
        &mut self.0[switch as usize]
    }
}

named! {
    /// What a compilation produces.
    Emit {
        Object = "obj", "an ELF object";
        Assembly = "asm", "GNU assembly";
        Ir = "ir", "Regatta's SSA IR, after any passes";
        MachineIr = "mir", "machine IR, as it is encoded";
    }
}
