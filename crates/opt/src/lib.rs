//! The optimiser: passes over the SSA IR, one a file, and the analyses and edits that they share.
//!
//! A [`FunctionPass`] sees one body, so any number run at once; a [`ModulePass`] sees the whole [`Program`]. Every pass
//! takes any verified IR and leaves verified IR, so they may run in any order. `docs/optimiser.md` lists them.

#![warn(missing_docs)]

pub mod alias;
mod copy;
pub mod dataflow;
pub mod edit;
pub mod fold;
mod guards;
pub mod ipo;
pub mod loops;
mod pass;
mod region;
pub mod scalar;
mod sweep;
mod unit;
mod updater;

pub use alias::Aliases;
pub use copy::Copier;
pub use pass::{Changed, Cleanup, FunctionPass, ModulePass, Pass, Program, Runner, check, is_off_limits};
pub use regatta_analysis::{InEdges, UseCounts, Uses};
pub use regatta_graph::Flow;
pub use sweep::Sweeper;
pub use unit::Unit;
pub use updater::SsaUpdater;
