//! Instruction scheduling on reservation tables, and a model of the cycles that code takes.
//!
//! A [`Region`] is a block reduced to what a scheduler needs, whether it came from machine IR or was [`handwritten`].
//! Its [`Graph`] holds the dependences, and [`ListScheduler`] orders it against one of the [`hazards`] tables. [`check`]
//! and the [`yardstick`] judge the result. [`Scheduler`] does this for a function, and moves code between its blocks.

pub mod check;
mod describe;
mod driver;
mod graph;
pub mod handwritten;
pub mod hazards;
mod list;
mod model;
mod motion;
mod pressure;
mod region;
mod superblocks;
pub mod yardstick;

pub use describe::Setting;
pub use driver::Scheduler;
pub use graph::{Dependence, Graph, Kind};
pub use list::{ListScheduler, Policy, Schedule};
pub use model::{model_cycles, replay};
pub use region::{Access, Cell, Object, Operation, Region};

/// What a [`Scheduler`] does.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    pub scope: Scope,
    /// Whether it backs off near the register limit.
    pub watches_pressure: bool,
    pub hazards: hazards::Form,
    pub before_allocation: bool,
    /// After allocation the scope is always one block.
    pub after_allocation: bool,
}

/// How far an instruction may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Block,
    /// Up a path of blocks that have one predecessor each.
    ExtendedBlock,
    /// Up the likeliest path, through joins too.
    Trace {
        /// Whether small joins are first removed from the path by tail duplication.
        superblocks: bool,
    },
}
