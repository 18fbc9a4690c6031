//! Available copies: the assignments `x = y` that every path has made, and after which it has written neither side.
//!
//! SSA form has no copies, so the target is always a slot.

use regatta_graph::dataflow::{Confluence, Direction};

use crate::facts::{Fact, gather};
use crate::{Facts, TooLarge, Variable, Variables};

/// A copy, `target = source`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Assignment {
    /// What is written.
    pub target: Variable,
    /// What is read.
    pub source: Variable,
}

/// The forward, must problem in which storing a variable's value generates a copy, and writing either side kills it.
pub fn available_copies(variables: &Variables) -> Result<Facts<Assignment>, TooLarge> {
    gather(variables, (Direction::Forward, Confluence::Must), Vec::new(), |statement| {
        let target = variables.stored_by(statement)?;
        let source = variables.holding(variables.func.arg(statement, 1), statement)?;
        (source != target).then_some(Assignment { target, source })
    })
}

impl Fact for Assignment {
    fn variables(&self) -> Vec<Variable> {
        vec![self.target, self.source]
    }
}
