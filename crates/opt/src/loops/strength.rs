//! Strength reduction. The back end's `combine` step does it to every function in any case; as a pass it can come earlier,
//! or by itself.

use regatta_combine::Simplifier;
use regatta_graph::Flow;
use regatta_ir::Function;

use crate::{Changed, FunctionPass, Unit};

/// The `strength` pass.
#[derive(Default)]
pub struct ReduceStrength(Simplifier);

impl FunctionPass for ReduceStrength {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        Changed::Code.when(self.0.run(func, flow))
    }
}
