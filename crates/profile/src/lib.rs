//! Where edge probabilities come from: counts from a run of the program, or else an estimate.
//!
//! [`instrument`] makes a module count its own edges and add them to a file at exit, and [`Profile::annotate`] puts the
//! counts back on a later compilation's IR. Both see the IR as it was read, so one profile serves every configuration.

#![warn(missing_docs)]

mod annotate;
mod estimate;
mod file;
mod flow;
mod instrument;
mod runtime;
mod tree;

pub use estimate::{Estimates, Estimator};
pub use file::{Profile, ProfileError};
pub use flow::{Counts, EdgeCount, FunctionCounts};
pub use instrument::{Counters, instrument};
