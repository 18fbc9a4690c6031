//! Register allocation: one [`Problem`], one [`Allocation`], one checker, and several allocators.
//!
//! An [`Allocator`] answers a problem, [`check()`] proves the answer right, and a [`Rewriter`] applies it. Most
//! allocators are a [`Planner`], which only says which register holds each value when. [`Planned`] does the rest once
//! for all of them: liveness, fixed and tied operands, edges, rematerialisation, folding, stores and slots.

#![warn(missing_docs)]

mod allocation;
mod branchless;
mod check;
mod chordal;
mod contents;
mod finish;
mod footprint;
mod greedy;
mod interference;
pub mod lab;
mod linear_scan;
mod liveness;
mod moves;
mod plan;
mod point;
mod problem;
mod rewrite;
mod rival;
mod snapshots;
mod spill_all;

use std::time::Duration;

pub use allocation::{Action, Allocation, Edit};
pub use check::{CheckError, check, check_problem};
pub use chordal::Chordal;
pub use greedy::Greedy;
pub use interference::{Interference, InterferenceNode, InterferencePiece};
pub use linear_scan::LinearScan;
pub use liveness::{Demand, Liveness, Use, UseKind, Value};
pub use plan::{Piece, Plan, Planned, Planner};
pub use point::{Point, Range};
pub use problem::{Problem, Registers, TooFewRegisters};
use regatta_machine::{InstId, Tally, VReg};
pub use rewrite::Rewriter;
pub use rival::Regalloc2;
pub use spill_all::SpillAll;

/// A register allocator. Each worker has its own, which keeps buffers between functions but nothing that could change
/// a later answer.
pub trait Allocator: Send {
    /// Replaces `answer` with an allocation for `problem`.
    fn allocate(&mut self, problem: &Problem, answer: &mut Allocation, tally: &mut Tally) -> Result<(), Error>;

    /// How much of the last call was not allocation, but converting for a library or working out statistics.
    fn overhead(&self) -> Duration {
        Duration::ZERO
    }

    /// The interference graph of the last call, if the allocator builds one.
    fn interference(&self) -> Option<Interference> {
        None
    }
}

/// Why an allocator has no answer.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// One instruction needs more registers than there are.
    #[error("instruction {0} needs more registers than the budget has")]
    OutOfRegisters(InstId),
    /// A [`Planner`] broke the rules of a [`Plan`].
    #[error("the allocator's plan has no suitable register for {1} at {0}")]
    BadPlan(InstId, VReg),
    /// A library cannot take this problem, or failed on it.
    #[error("{0}")]
    Unsupported(String),
}
