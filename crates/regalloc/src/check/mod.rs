//! The checkers: one for problems, and one for answers.

mod problem;
mod shape;
mod symbolic;

pub use problem::check_problem;
use regatta_machine::InstId;

use crate::{Allocation, Problem};

/// What is wrong, and at or just before which instruction.
#[derive(Debug, thiserror::Error)]
#[error("{inst}: {message}")]
pub struct CheckError {
    /// The instruction's position in the function before it is rewritten.
    pub inst: InstId,
    /// The cause.
    pub message: String,
}

/// Returns a [`CheckError`] unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $inst:expr, $($message:tt)+) => {
        if !$condition {
            return Err($crate::CheckError { inst: $inst, message: format!($($message)+) });
        }
    };
}
use ensure;

/// Proves that `answer` meets every constraint, and that on every path each use reads its own value. The problem must
/// have passed [`check_problem`].
pub fn check(problem: &Problem, answer: &Allocation) -> Result<(), CheckError> {
    shape::check(problem, answer)?;
    symbolic::check(problem, answer)
}
