//! The passes that look at one function's values, memory and branches, without regard to its loops.

mod ssa;

pub use ssa::BuildSsa;
