//! Model cycles: the final code, replayed block by block on a machine that issues in order.
//!
//! A block starts on an idle machine and ends when its last result is ready. Caches and predictors never miss.

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::{Function, Opcode, Tally, Timing};

use crate::hazards::Counting;
use crate::yardstick::{self, MAX_EXACT};
use crate::{Graph, ListScheduler, Region, Schedule, Setting};

/// In a smaller block there is hardly a choice to get wrong.
const FEWEST_TO_JUDGE: usize = 5;

/// For each block of a placed function, its cycles and the fewest that any order of its instructions could take.
pub fn model_cycles(func: &Function, setting: &Setting, tally: &mut Tally) -> Vec<[u32; 2]> {
    let mut cycles = vec![[0; 2]; func.blocks.len()];
    replay(func, setting, |block, graph, schedule| {
        let bound = yardstick::bound(graph, setting.cpu, schedule.length);
        cycles[block.index()] = [schedule.length, bound.cycles];
        if (FEWEST_TO_JUDGE..=MAX_EXACT).contains(&graph.timings.len()) {
            tally.add("small_blocks", 1);
            tally.add("small_blocks_solved", bound.is_exact.into());
            tally.add("small_blocks_optimal", (bound.cycles == schedule.length).into());
        }
    });
    cycles
}

/// Times each block in the order that its instructions have, and shows `visit` its dependences and cycles. Blocks come
/// in the order of memory if the function is placed, and otherwise in the working order.
pub fn replay(func: &Function, setting: &Setting, mut visit: impl FnMut(Block, &Graph, &Schedule)) {
    let (mut region, mut graph, mut schedule) = (Region::default(), Graph::default(), Schedule::default());
    let (mut list, mut table) = (ListScheduler::default(), Counting::default());
    for (position, block) in func.listed_blocks().enumerate() {
        setting.describe(func, block, &mut region);
        if func.terminator(block).opcode == Opcode::JUMP && func.falls_through(position) {
            region.operations.last_mut().into_iter().for_each(|jump| jump.timing = Timing::default());
        }
        graph.build(&region, setting.cpu);
        list.replay(&graph, setting.cpu, &mut table, &mut schedule);
        visit(block, &graph, &schedule);
    }
}
