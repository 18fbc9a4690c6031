//! Removes the instructions and parameters whose values nothing necessary needs, cycles of them too. Every branch counts
//! as necessary, so the flow graph stays as it is.

use regatta_graph::{BitSet, Flow, refill};
use regatta_ir::{EntityRef, Function, Op, Value};

use crate::InEdges;
use crate::edit::{self, Cursor};

/// The sweep's reusable buffers.
#[derive(Default)]
pub struct Sweeper {
    live: BitSet,
    pending: Vec<Value>,
    /// Each parameter's index in its block.
    indices: Vec<u32>,
    in_edges: InEdges,
}

impl Sweeper {
    /// Sweeps `func`, which has no aliases, and says whether anything went.
    pub fn run(&mut self, func: &mut Function, flow: &Flow) -> bool {
        self.mark(func, flow);
        let mut changed = false;
        for &block in flow.cfg.reverse_postorder() {
            let mut cursor = Cursor::new(func, block);
            while let Some(value) = cursor.next(func) {
                if !self.live.contains(value.index()) {
                    func.remove(value);
                    changed = true;
                }
            }
        }
        edit::retain_params(func, &flow.cfg, |_, param| self.live.contains(param.index())) || changed
    }

    fn mark(&mut self, func: &Function, flow: &Flow) {
        let Sweeper { live, pending, indices, in_edges } = self;
        live.reset(func.value_count());
        refill(indices, func.value_count(), 0);
        in_edges.compute(func, flow);
        for &block in flow.cfg.reverse_postorder() {
            func.params(block).iter().zip(0..).for_each(|(param, index)| indices[param.index()] = index);
            let necessary = func.instructions(block).filter(|&value| edit::is_necessary(func, value));
            pending.extend(necessary.filter(|value| live.insert(value.index())));
        }
        while let Some(value) = pending.pop() {
            let mut is_new = |arg: &Value| live.insert(arg.index());
            match (func[value].op, func[value].block()) {
                (Op::Param, Some(block)) => {
                    pending.extend(in_edges.args(func, block, indices[value.index()] as usize).filter(is_new));
                }
                _ => pending.extend(func.args(value).iter().filter(|arg| is_new(arg))),
            }
        }
    }
}
