//! Block frequencies from edge probabilities, after Wu and Larus, "Static branch frequency and program profile analysis".
//!
//! Inner loops first, one unit of flow is pushed through each loop to see how much returns to the header; that gives
//! the loop's trip count. A last pass over the whole function multiplies each header by its count.

use cranelift_entity::EntityRef;

use crate::{Block, Loops, refill};

/// A loop with loops this many levels deep inside it gets [`ASSUMED_TRIPS`], which keeps the work linear.
const MAX_MEASURED_HEIGHT: u32 = 8;
const ASSUMED_TRIPS: f32 = 2.0;
const MAX_TRIPS: f32 = 1e6;
/// Keeps frequencies positive and sums of them finite.
const LIMITS: (f32, f32) = (1e-9, 1e15);

/// How often each reachable block runs for one entry to the function.
#[derive(Default)]
pub struct Frequencies {
    blocks: Vec<BlockEstimate>,
    /// For each loop, how many levels of loops lie inside it.
    heights: Vec<u32>,
}

#[derive(Clone, Copy)]
struct BlockEstimate {
    /// The flow that has come to it since it was last passed.
    inflow: f32,
    /// How often it runs for each unit of that: one, unless it heads a loop that has been measured.
    trips: f32,
    frequency: f32,
}

impl Frequencies {
    /// Computes the frequencies. `edges` gives a block's successors with their probabilities.
    pub fn compute<E>(&mut self, block_count: usize, loops: &Loops, edges: impl Fn(Block) -> E)
    where
        E: Iterator<Item = (Block, f32)>,
    {
        refill(&mut self.blocks, block_count, BlockEstimate { inflow: 0.0, trips: 1.0, frequency: 0.0 });
        refill(&mut self.heights, loops.all().len(), 0);
        for each in loops.all() {
            let height = self.heights[each.index()];
            self.blocks[loops.header(each).index()].trips = if height < MAX_MEASURED_HEIGHT {
                let returning = propagate(&mut self.blocks, &loops.order()[loops.positions(each)], &edges);
                1.0 / (1.0 - returning).max(1.0 / MAX_TRIPS)
            } else {
                ASSUMED_TRIPS
            };
            if let Some(parent) = loops.parent(each) {
                let around = &mut self.heights[parent.index()];
                *around = (*around).max(height + 1);
            }
        }
        propagate(&mut self.blocks, loops.order(), &edges);
    }

    /// The frequency of a reachable block.
    #[inline]
    pub fn of(&self, block: Block) -> f32 {
        self.blocks[block.index()].frequency
    }
}

/// Pushes one unit of flow from the first block of `order` through the rest, and says how much comes back to it. What
/// comes back to the others is left where it is, since their trips account for it.
fn propagate<E>(blocks: &mut [BlockEstimate], order: &[Block], edges: impl Fn(Block) -> E) -> f32
where
    E: Iterator<Item = (Block, f32)>,
{
    order.iter().for_each(|block| blocks[block.index()].inflow = 0.0);
    blocks[order[0].index()].inflow = 1.0;
    for &block in order {
        let own = &mut blocks[block.index()];
        let frequency = (std::mem::take(&mut own.inflow) * own.trips).clamp(LIMITS.0, LIMITS.1);
        own.frequency = frequency;
        edges(block).for_each(|(to, probability)| blocks[to.index()].inflow += frequency * probability);
    }
    blocks[order[0].index()].inflow
}
