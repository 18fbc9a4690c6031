//! The harness: runs configurations of back ends over workloads, and records what happened.
//!
//! [`matrix`] turns lists of option values into configurations, and a [`Session`] carries out the resulting
//! [`Plan`](results::Plan), one workload at a time. It records raw samples as [`results`]; conclusions are drawn from
//! them later, with [`statistics`].
//!
//! Every compiler, Regatta too, is a subprocess, so a crash or an endless loop costs one cell. This crate knows no
//! stage option by name.

#![warn(missing_docs)]

mod build;
mod checkpoint;
mod counters;
mod counting;
mod entrant;
mod field;
mod functions;
mod heat;
mod host;
mod lineup;
pub mod matrix;
pub mod peers;
mod program;
pub mod results;
mod session;
pub mod statistics;
pub mod supervisor;
mod trail;
mod training;
mod workshop;

pub use lineup::Lineup;
pub use session::Session;
pub use trail::shell_words;
