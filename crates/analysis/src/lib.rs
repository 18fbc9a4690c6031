//! Analyses of the SSA IR.

#![warn(missing_docs)]

mod call_graph;

pub use call_graph::{Body, Call, CallGraph, direct_callee};
