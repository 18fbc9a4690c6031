//! Cheap rewrites of the SSA IR into what machines do well, just before legalisation.
//!
//! An optimiser keeps code in a canonical form, and counts on the back end to undo that where it is slow: a word read
//! byte by byte, lanes widened only to obey C's rules, a counter for each unrolled loop. One backward walk meets the
//! root of each pattern before its parts. What a rewrite leaves unused stays in place, for selection to skip. The flow
//! graph does not change.

#![warn(missing_docs)]

mod address;
mod induction;
mod lanes;
mod loads;
mod params;
mod powers;
mod stores;

use regatta_graph::{Block, Flow};
use regatta_ir::edit::replace;
use regatta_ir::{Function, FunctionFlags, Op, Shape, Value};

pub use induction::Simplifier;

/// The rewrites' reusable buffers.
#[derive(Default)]
pub struct Combiner {
    stores: stores::Run,
    loops: Simplifier,
}

impl Combiner {
    /// Rewrites `func`, which is verified and which `flow` describes. `narrow_lanes` is for targets whose vector
    /// instructions are much richer for bytes and 16-bit lanes than for wider ones.
    pub fn run(&mut self, func: &mut Function, flow: &Flow, narrow_lanes: bool) {
        if func.flags.contains(FunctionFlags::OPTIMISE_NOTHING) {
            return;
        }
        for &block in flow.loops.order().iter().rev() {
            self.rewrite_block(func, block, narrow_lanes);
            params::narrow(func, flow, block);
        }
        func.resolve_aliases();
        self.loops.run(func, flow);
    }

    fn rewrite_block(&mut self, func: &mut Function, block: Block, narrow_lanes: bool) {
        let mut next = func.last(block);
        while let Some(value) = next {
            next = func[value].previous();
            let replacement = match func[value].op {
                Op::Store(_) => {
                    self.stores.extend(func, value);
                    None
                }
                Op::Or if func[value].ty.is_scalar_int() => loads::merge(func, value),
                Op::ICmp(cond) => powers::test_without_counting(func, value, cond),
                Op::Mul | Op::Abs | Op::Trunc if narrow_lanes && func[value].ty.is_vector() => {
                    lanes::narrow(func, value)
                }
                op => {
                    if !self.stores.is_empty() && matches!(op.shape(), Shape::Pinned | Shape::Effect) {
                        self.stores.merge(func);
                    }
                    None
                }
            };
            if let Some(new) = replacement {
                replace(func, value, new);
            }
        }
        self.stores.merge(func);
    }
}

/// `value` as an operand and a constant count, if it is the shift `op`; otherwise itself and zero.
fn unshifted(func: &Function, value: Value, op: Op) -> (Value, u32) {
    let count = (func[value].op == op).then(|| func.constant(func.arg(value, 1))).flatten();
    let count = count.filter(|count| (0..func[value].ty.bits().into()).contains(count));
    count.map_or((value, 0), |count| (func.arg(value, 0), count as u32))
}
