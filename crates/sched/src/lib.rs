//! Instruction scheduling on reservation tables, and a model of the cycles that code takes.
//!
//! A [`Region`] is a block reduced to what a scheduler needs, whether it came from machine IR or was [`handwritten`].
//! Its [`Graph`] holds the dependences, and [`ListScheduler`] orders it against one of the [`hazards`] tables. [`check`]
//! and the [`yardstick`] judge the result. [`Scheduler`] does this for a function, and moves code between its blocks.
//! A scheduler in another crate is an [`Orderer`], which takes the list scheduler's place.

#![warn(missing_docs)]

pub mod check;
mod describe;
mod driver;
mod graph;
pub mod handwritten;
pub mod hazards;
mod list;
mod model;
mod motion;
mod orderer;
mod pressure;
mod region;
mod superblocks;
pub mod yardstick;

pub use describe::Setting;
pub use driver::Scheduler;
pub use graph::{Dependence, Graph, Kind};
pub use list::{ListScheduler, Policy, Schedule};
pub use model::{model_cycles, replay};
pub use orderer::{Orderer, Problem};
pub use region::{Access, Cell, Object, Operation, Region};

/// What a [`Scheduler`] does.
pub struct Strategy {
    /// How far an instruction may move.
    pub scope: Scope,
    /// What orders each block.
    pub method: Method,
    /// The table of busy units.
    pub hazards: hazards::Form,
    /// Whether it schedules the code in SSA form.
    pub before_allocation: bool,
    /// Whether it schedules the final code. The scope is then always one block.
    pub after_allocation: bool,
}

impl Strategy {
    /// Has `orderer` order each block, both before allocation and after it.
    pub fn custom(orderer: impl Orderer + 'static) -> Strategy {
        Strategy {
            scope: Scope::Block,
            method: Method::Custom(Box::new(orderer)),
            hazards: hazards::Form::Ring,
            before_allocation: true,
            after_allocation: true,
        }
    }
}

/// What orders each block.
pub enum Method {
    /// List scheduling by critical path. A block keeps its old order unless the new one is shorter.
    CriticalPath,
    /// The same, but before allocation it backs off near the register limit.
    Pressure,
    /// Another crate's scheduler. Its order is taken even if it is longer, since it may have other aims.
    Custom(Box<dyn Orderer>),
}

/// How far an instruction may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Within its block.
    Block,
    /// Up a path of blocks that have one predecessor each.
    ExtendedBlock,
    /// Up the likeliest path, through joins too.
    Trace {
        /// Whether small joins are first removed from the path by tail duplication.
        superblocks: bool,
    },
}
