//! What a pass is, and the housekeeping between two of them.

use std::ops::{BitOr, BitOrAssign};

use regatta_graph::{Flow, FlowGraph};
use regatta_ir::{Block, CallFlags, Function, FunctionFlags, Module, Verifier};

use crate::{Copier, Unit};

/// A pass over one function. A worker keeps its instance, so its buffers serve from one function to the next.
pub trait FunctionPass {
    /// Improves `func`, which has no aliases and which `flow` describes. It may leave aliases behind, `flow` out of date
    /// if it says [`Changed::Graph`], and anything at all in unreachable blocks, which it must not look into.
    fn run(&mut self, func: &mut Function, flow: &mut Flow, unit: &Unit) -> Changed;
}

/// A pass that may add, remove and rewrite functions and symbols.
pub trait ModulePass {
    /// Improves `program`, leaving alone the bodies that [`is_off_limits`] names.
    fn run(&mut self, program: &mut Program, cleanup: &mut Cleanup);
}

/// Gives the bodies at these indices another turn of the last stretch of function passes before the module pass.
pub type Cleanup<'a> = dyn FnMut(&mut Program, &[usize]) + 'a;

/// A module with all its bodies.
pub struct Program {
    /// The symbols and data.
    pub module: Module,
    /// In the order in which they are written.
    pub functions: Vec<Function>,
}

impl Program {
    /// Drops the bodies that are only copies of other modules' functions.
    pub fn drop_borrowed(&mut self) {
        let symbols = &self.module.symbols;
        self.functions
            .retain(|func| symbols[func.symbol].is_defined || !func.flags.contains(FunctionFlags::DISCARDABLE));
    }
}

/// A row of the stage table.
pub enum Pass {
    /// Runs on each body, in parallel.
    Function(Box<dyn FunctionPass>),
    /// Runs once.
    Module(Box<dyn ModulePass>),
    /// A name for other passes, in order.
    List(&'static [&'static str]),
}

impl Pass {
    /// A fresh function pass.
    pub fn function<P: FunctionPass + Default + 'static>() -> Pass {
        Pass::Function(Box::<P>::default())
    }

    /// A fresh module pass.
    pub fn module<P: ModulePass + Default + 'static>() -> Pass {
        Pass::Module(Box::<P>::default())
    }
}

impl std::fmt::Debug for Pass {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("Pass")
    }
}

/// How much a pass changed. `|` gives the greater.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Changed {
    /// The function is as it was.
    #[default]
    Nothing,
    /// Instructions, parameters or arguments, but not where the edges lead. A branch's two may have changed places.
    Code,
    /// Blocks or edges.
    Graph,
}

impl Changed {
    /// This much if `condition` holds, and otherwise nothing.
    #[inline]
    pub fn when(self, condition: bool) -> Changed {
        if condition { self } else { Changed::Nothing }
    }
}

impl BitOr for Changed {
    type Output = Changed;

    #[inline]
    fn bitor(self, other: Changed) -> Changed {
        self.max(other)
    }
}

impl BitOrAssign for Changed {
    #[inline]
    fn bitor_assign(&mut self, other: Changed) {
        *self = *self | other;
    }
}

/// Whether no pass may change this body: it is `optnone`, or it calls the like of `setjmp`, whose second return is an
/// edge that the flow graph lacks.
pub fn is_off_limits(func: &Function) -> bool {
    func.flags.contains(FunctionFlags::OPTIMISE_NOTHING)
        || func.calls.values().any(|call| call.flags.contains(CallFlags::RETURNS_TWICE))
}

/// Runs function passes one after another, and keeps what they are promised true.
#[derive(Default)]
pub struct Runner {
    /// Describes the function in hand. Whoever brings a new one computes it.
    pub flow: Flow,
    copier: Copier,
    spare: Function,
    blocks: Vec<Block>,
}

impl Runner {
    /// Runs `pass` on `func`.
    pub fn run(&mut self, pass: &mut dyn FunctionPass, func: &mut Function, unit: &Unit) -> Changed {
        let changed = pass.run(func, &mut self.flow, unit);
        func.resolve_aliases();
        if changed == Changed::Graph {
            self.flow.compute(func);
        }
        changed
    }

    /// Renumbers `func` without its unreachable blocks and unused constants, slots and calls, so that the tables which
    /// later passes index by value are small and in order.
    pub fn compact(&mut self, func: &mut Function) {
        self.blocks.clear();
        self.blocks.extend(func.blocks().filter(|&block| self.flow.cfg.is_reachable(block)));
        self.copier.copy_whole(func, &self.blocks, &mut self.spare);
        std::mem::swap(func, &mut self.spare);
        self.flow.compute(func);
    }

    /// A compact copy of `func`, to show.
    pub fn compacted(func: &Function) -> Function {
        let (mut runner, mut copy) = (Runner::default(), func.clone());
        runner.flow.compute(func);
        runner.compact(&mut copy);
        copy
    }
}

/// Checks what a pass has left: the IR, the edges' probabilities, and that `flow` still describes the function.
pub fn check(func: &Function, flow: &Flow, verifier: &mut Verifier) -> Result<(), String> {
    for &block in flow.cfg.reverse_postorder() {
        let (mut targets, mut known): (Vec<_>, _) =
            (func.successors(block).collect(), flow.cfg.successors(block).to_vec());
        targets.sort_unstable();
        known.sort_unstable();
        if targets != known {
            return Err(format!("the edges of {block} changed, and the pass did not say so"));
        }
        let total: f64 = func.edges(block).iter().map(|edge| f64::from(edge.probability)).sum();
        if !targets.is_empty() && !(0.99..1.01).contains(&total) {
            return Err(format!("the probabilities of the edges of {block} add up to {total}"));
        }
    }
    verifier.verify(func, flow).map(drop).map_err(|error| error.message)
}
