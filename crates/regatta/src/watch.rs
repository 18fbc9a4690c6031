//! A hook through which a tool sees one function at each step of the real pipeline. Unused, it costs one test a step.

use std::fmt;
use std::sync::{Arc, Mutex};

use regatta_emit::{Disassembler, Fragment};
use regatta_ir::{self as ir, Module, Symbol};
use regatta_isel::Selector;
use regatta_machine as machine;
use regatta_regalloc::{Allocation, Allocator, Problem};
use regatta_sched::Setting;

use crate::{Config, Step};

/// Something that watches a function being compiled. It cannot change the result.
pub trait Observer: Send {
    /// Called in the order of the pipeline, on whichever thread has the function.
    fn see(&mut self, module: &Module, sight: Sight<'_>);
}

/// An observer, and the function that it is shown.
#[derive(Clone)]
pub struct Watch {
    /// The function's name.
    pub function: String,
    /// Shared, so that its owner can ask afterwards what it saw.
    pub observer: Arc<Mutex<dyn Observer>>,
}

/// What there is to see at one moment.
pub enum Sight<'a> {
    /// A step has left the function in the SSA IR.
    Ir {
        /// The step.
        after: Step,
        /// The function.
        func: &'a ir::Function,
    },
    /// A pass of the optimiser has run.
    Optimised {
        /// Its name.
        pass: &'a str,
        /// The function.
        func: &'a ir::Function,
    },
    /// Selection is done. A [`Sight::Machine`] of its result follows.
    Selected {
        /// What it selected from, with the final flow graph.
        from: &'a ir::Function,
        /// It knows what became of each value and block.
        selector: &'a Selector,
        /// The result.
        func: &'a machine::Function,
    },
    /// A step has left the function in the machine IR.
    Machine {
        /// The step.
        after: Step,
        /// The function.
        func: &'a machine::Function,
        /// The target and the CPU.
        setting: &'a Setting<'a>,
    },
    /// The allocator has answered, and its answer is about to be applied.
    Allocated {
        /// What it was asked.
        problem: Problem<'a>,
        /// What it answered.
        answer: &'a Allocation,
        /// The allocator, as that left it.
        allocator: &'a dyn Allocator,
    },
    /// The function is encoded.
    Encoded {
        /// What was encoded.
        func: &'a machine::Function,
        /// The result.
        fragment: &'a Fragment,
        /// The offset of each instruction, in the order of memory.
        starts: &'a [u32],
        /// The target's disassembler.
        disassemble: Disassembler,
    },
}

impl Config {
    /// The watch on the function that defines `symbol`, if there is one.
    #[inline]
    pub(crate) fn watch_on(&self, module: &Module, symbol: Symbol) -> Option<&Watch> {
        self.watch.as_ref().filter(|watch| *module.symbols[symbol].name == *watch.function)
    }
}

impl Watch {
    pub(crate) fn show(&self, module: &Module, sight: Sight<'_>) {
        self.observer.lock().expect("a panic ends the compilation").see(module, sight);
    }
}

impl fmt::Debug for Watch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Watch").field("function", &self.function).finish_non_exhaustive()
    }
}
