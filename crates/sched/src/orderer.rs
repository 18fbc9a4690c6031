//! The small interface of a scheduler in another crate: the order of one block's operations.

use regatta_graph::refill;
use regatta_machine::Cpu;

use crate::check::Violation;
use crate::{Graph, Region};

/// A way to order a block. Each worker has its own instance.
///
/// Every answer is checked against the graph, with or without `--check`, so a mistake is an error and never wrong code.
pub trait Orderer: Send {
    /// Fills `order`, which starts empty, with every node of the graph once, each after all that it depends on.
    fn order(&mut self, problem: &Problem, order: &mut Vec<u32>);
}

/// One block to schedule. Nodes are numbered from zero in the block's present order, which is a valid answer.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    /// What each operation reads and writes.
    pub region: &'a Region,
    /// Their dependences and critical paths.
    pub graph: &'a Graph,
    /// The CPU to schedule for.
    pub cpu: &'a Cpu,
    /// Whether the region's cells are registers and spill slots, rather than SSA values.
    pub is_allocated: bool,
}

/// The reusable buffers of asking an [`Orderer`].
#[derive(Default)]
pub(crate) struct Asker {
    order: Vec<u32>,
    is_issued: Vec<bool>,
}

impl Asker {
    /// The orderer's answer, if it is valid.
    pub fn ask(&mut self, orderer: &mut dyn Orderer, problem: &Problem) -> Result<&[u32], Violation> {
        self.order.clear();
        orderer.order(problem, &mut self.order);
        refill(&mut self.is_issued, problem.region.operations.len(), false);
        for node in self.order.iter().map(|&node| node as usize) {
            *self.is_issued.get_mut(node).filter(|issued| !**issued).ok_or(Violation::NotAnOrder)? = true;
            if let Some(edge) = problem.graph.successors(node).iter().find(|edge| self.is_issued[edge.to as usize]) {
                return Err(Violation::Overtakes(edge.to as usize, node));
            }
        }
        if self.order.len() == self.is_issued.len() { Ok(&self.order) } else { Err(Violation::NotAnOrder) }
    }
}
