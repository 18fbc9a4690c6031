//! How often each block runs, by the profile or else by static prediction.

use regatta_graph::{Block, Flow, Frequencies};
use regatta_ir::Function;
use regatta_profile::Estimator;

/// Block frequencies, for one entry to the function.
#[derive(Default)]
pub(crate) struct Estimates {
    estimator: Estimator,
    frequencies: Frequencies,
}

impl Estimates {
    /// Also gives a probability to every edge that has no weight of its own.
    pub fn compute(&mut self, func: &mut Function, flow: &Flow) {
        self.estimator.run(func, flow);
        self.frequencies.compute(flow.cfg.block_count(), &flow.loops, |block| func.weighted_successors(block));
    }

    #[inline]
    pub fn of(&self, block: Block) -> f32 {
        self.frequencies.of(block)
    }
}
