//! The passes that look across calls, or that add to the module.
//!
//! They trust a body only if the linker and the loader cannot put another in its place, and change a signature only if
//! they can see every call.

mod calls;
mod clone;
mod constants;
mod cost;
mod dead_arguments;
mod effects;
mod escape;
mod heap_to_stack;
mod inline;
mod invariant_arguments;
mod mark_tails;
mod tables;
mod tail_recursion;
mod unused;

pub use clone::Specialise;
pub use constants::PropagateConstants;
pub(crate) use cost::cost;
pub use dead_arguments::RemoveDeadArguments;
pub use effects::InferEffects;
pub use heap_to_stack::HeapToStack;
pub use inline::Inline;
pub use invariant_arguments::DropInvariantArguments;
pub use mark_tails::MarkTails;
pub use tables::MakeTables;
pub use tail_recursion::TailRecursion;
pub use unused::RemoveUnused;
