//! Marks the calls that cannot see their caller's frame, which selection may then turn into jumps. An optimiser writes
//! `tail` on these; a front end does not.

use regatta_graph::Flow;
use regatta_ir::{CallFlags, Function, Op};

use super::escape::Escapes;
use crate::{Changed, FunctionPass, Unit};

/// The `mark-tails` pass.
#[derive(Default)]
pub struct MarkTails {
    escapes: Escapes,
}

impl FunctionPass for MarkTails {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        let mut is_analysed = false;
        for &block in flow.loops.order() {
            let backwards = std::iter::successors(func.last(block), |&value| func[value].previous());
            let last_call =
                backwards.filter(|_| func.edges(block).len() <= 1).find(|&value| matches!(func[value].op, Op::Call(_)));
            let Some(call) = last_call.filter(|_| func.returned_from(block).is_some()) else { continue };
            if !std::mem::replace(&mut is_analysed, true) {
                self.escapes.compute(func, flow.loops.order(), |_| false);
            }
            if let Op::Call(site) = func[call].op
                && !func.calls[site].flags.contains(CallFlags::NO_TAIL)
                && !self.escapes.shows_frame(func, call)
            {
                func.calls[site].flags |= CallFlags::MAY_TAIL;
            }
        }
        // No analysis looks at these marks, so none is stale.
        Changed::Nothing
    }
}
