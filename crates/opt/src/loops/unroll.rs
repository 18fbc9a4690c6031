//! Full unrolling of short innermost loops whose trip count is a constant.
//!
//! Indices then become constants, so that small arrays can go to registers and constant tables fold. The loop must test
//! only at its bottom, as [rotation](super::Rotate) leaves it. All iterations but the last are copies, so values that are
//! used after the loop keep their definitions.

use regatta_analysis::induction::Cycle;
use regatta_graph::Flow;
use regatta_ir::{Block, Function, FunctionFlags, Op, Value};

use super::replica::Replica;
use super::shape::block_like;
use crate::ipo::cost;
use crate::{Changed, FunctionPass, Unit, edit};

const MOST_TRIPS: u32 = 32;
/// The most that the unrolled loop may come to, without its counting.
const MOST_SIZE: u32 = 240;
/// An increment, a compare and a branch.
const COUNTING: u32 = 3;
const MOST_BLOCKS: usize = 16;
const MOST_INSTRUCTIONS: usize = 400;

/// The `unroll` pass.
#[derive(Default)]
pub struct Unroll {
    replica: Replica,
}

impl FunctionPass for Unroll {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        if func.flags.intersects(FunctionFlags::COLD | FunctionFlags::OPTIMISE_FOR_SIZE) {
            return Changed::Nothing;
        }
        let cycles = flow.loops.all().filter_map(|each| Cycle::of(func, flow, each));
        let mut chosen: Vec<_> =
            cycles.filter_map(|cycle| Some((cycle, worthwhile_trips(func, flow, cycle)?))).collect();
        if chosen.is_empty() {
            return Changed::Nothing;
        }
        // One loop's bottom may be the way into the next, so the later goes first.
        chosen.sort_unstable_by_key(|(cycle, _)| std::cmp::Reverse(flow.loops.positions(cycle.of).start));
        self.replica.begin(func);
        for (cycle, trips) in chosen {
            self.unroll(func, &flow.loops.order()[flow.loops.positions(cycle.of)], cycle, trips);
        }
        Changed::Graph
    }
}

impl Unroll {
    fn unroll(&mut self, func: &mut Function, blocks: &[Block], Cycle { header, entry, latch, .. }: Cycle, trips: u32) {
        let mut way_in = entry;
        for _ in 1..trips {
            let copies: Vec<_> = blocks.iter().map(|&block| block_like(func, block)).collect();
            let copy_of = |block| blocks.iter().position(|&each| each == block).map_or(block, |at| copies[at]);
            for (&block, &copy) in blocks.iter().zip(&copies) {
                self.replica.fill(func, block, copy, |to| if to == header { header } else { copy_of(to) });
            }
            self.replica.drain().for_each(drop);
            edit::fold_to_jump(func, copy_of(latch.0), latch.1);
            func.edges_mut(way_in.0)[way_in.1].to = copy_of(header);
            way_in = (copy_of(latch.0), 0);
        }
        edit::fold_to_jump(func, latch.0, 1 - latch.1);
    }
}

fn worthwhile_trips(func: &Function, flow: &Flow, cycle: Cycle) -> Option<u32> {
    let blocks =
        Some(&flow.loops.order()[flow.loops.positions(cycle.of)]).filter(|blocks| blocks.len() <= MOST_BLOCKS)?;
    let is_own = |block| flow.loops.innermost(block) == Some(cycle.of);
    let stays = |block| block == cycle.latch.0 || flow.cfg.successors(block).iter().all(|&to| is_own(to));
    let leaves_at_bottom =
        matches!(*flow.cfg.successors(cycle.latch.0), [first, second] if is_own(first) != is_own(second));
    // A block's address would still lead to the original, whichever copy jumped to it.
    let may_copy = |block| func[edit::terminator(func, block)].op != Op::IndirectJump;
    let mut instructions = blocks.iter().flat_map(|&block| func.instructions(block));
    if !leaves_at_bottom || !blocks.iter().all(|&block| is_own(block) && may_copy(block) && stays(block)) {
        return None;
    }
    let trips = trips(func, flow, cycle)?;
    let size: u32 = instructions.by_ref().take(MOST_INSTRUCTIONS).map(|value| weight(func, value)).sum();
    (instructions.next().is_none() && (trips == 1 || size.saturating_sub(COUNTING) * trips <= MOST_SIZE))
        .then_some(trips)
}

/// Little is gained around a call.
fn weight(func: &Function, value: Value) -> u32 {
    cost(func, value) * if matches!(func[value].op, Op::Call(_) | Op::Asm(_)) { 8 } else { 1 }
}

/// Runs the counter until the loop's test fails.
fn trips(func: &Function, flow: &Flow, cycle: Cycle) -> Option<u32> {
    let branch = Some(edit::terminator(func, cycle.latch.0)).filter(|&last| func[last].op == Op::Branch)?;
    let test = func.arg(branch, 0);
    let (compare @ Op::ICmp(_), &[tested, bound]) = (func[test].op, func.args(test)) else { return None };
    let counter = cycle.counters(func, flow).find(|counter| tested == counter.param || tested == counter.next)?;
    let (ty, step, bound) = (func[tested].ty, func.constant(counter.step)?, func.constant(bound)?);
    let mut current = func.constant(counter.start)?;
    for trips in 1..=MOST_TRIPS {
        let next = func[counter.next].op.evaluate(ty, ty, &[current, step])?;
        let holds =
            compare.evaluate(ty, func[test].ty, &[if tested == counter.next { next } else { current }, bound])?;
        if edit::edge_taken(func, branch, holds) != cycle.latch.1 {
            return Some(trips);
        }
        current = next;
    }
    None
}
