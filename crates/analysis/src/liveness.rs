//! Live variables: those that some path reads before it writes them.

use regatta_graph::dataflow::{Confluence, Direction};

use crate::facts::{Fact, gather};
use crate::{Facts, TooLarge, Variable, Variables};

/// The backward, may problem in which reading a variable generates it, and writing kills it.
pub fn liveness(variables: &Variables) -> Result<Facts<Variable>, TooLarge> {
    gather(variables, (Direction::Backward, Confluence::May), Vec::new(), |statement| variables.read_by(statement))
}

impl Fact for Variable {
    fn variables(&self) -> Vec<Variable> {
        vec![*self]
    }
}
