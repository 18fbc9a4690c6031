//! Model cycles: the final code, replayed block by block on a machine that issues in order.
//!
//! A block starts on an idle machine and ends when its last result is ready. Caches and predictors never miss.

use cranelift_entity::EntityRef;
use regatta_machine::{Function, Opcode, Tally, Timing};

use crate::hazards::Counting;
use crate::yardstick::{self, MAX_EXACT};
use crate::{Graph, ListScheduler, Region, Schedule, Setting};

/// In a smaller block there is hardly a choice to get wrong.
const FEWEST_TO_JUDGE: usize = 5;

/// For each block of a placed function, its cycles and the fewest that any order of its instructions could take.
pub fn model_cycles(func: &Function, setting: &Setting, tally: &mut Tally) -> Vec<[u32; 2]> {
    let (mut region, mut graph, mut schedule) = (Region::default(), Graph::default(), Schedule::default());
    let (mut list, mut table) = (ListScheduler::default(), Counting::default());
    let mut cycles = vec![[0; 2]; func.blocks.len()];
    for (position, placed) in func.placement.iter().enumerate() {
        setting.describe(func, func.insts(placed.block).iter(), &mut region);
        let next =
            func.placement.get(position + 1).filter(|next| next.is_cold == placed.is_cold).map(|next| next.block);
        if func.terminator(placed.block).opcode == Opcode::JUMP && next == Some(func.edges(placed.block)[0].to) {
            region.operations.last_mut().into_iter().for_each(|jump| jump.timing = Timing::default());
        }
        graph.build(&region, setting.cpu);
        list.replay(&graph, setting.cpu, &mut table, &mut schedule);
        let bound = yardstick::bound(&graph, setting.cpu, schedule.length);
        cycles[placed.block.index()] = [schedule.length, bound.cycles];
        if (FEWEST_TO_JUDGE..=MAX_EXACT).contains(&region.operations.len()) {
            tally.add("small_blocks", 1);
            tally.add("small_blocks_solved", bound.is_exact.into());
            tally.add("small_blocks_optimal", (bound.cycles == schedule.length).into());
        }
    }
    cycles
}
