//! Passes that put a textbook analysis to work, each in a sparse form that takes near-linear time.

mod dead_code;
mod hoist;
mod ranges;

pub use dead_code::DeadCode;
pub use hoist::Hoist;
pub use ranges::Ranges;
