//! Block frequencies from edge probabilities, after Wu and Larus, "Static branch frequency and program profile analysis".
//!
//! Inner loops first, one unit of flow is pushed through each loop to see how much returns to the header; that gives
//! the loop's trip count. A last pass over the whole function multiplies each header by its count.

use std::ops::Range;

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
    blocks: Vec<f32>,
    loops: Vec<LoopEstimate>,
}

#[derive(Clone, Copy)]
struct LoopEstimate {
    trips: f32,
    height: u32,
}

impl Frequencies {
    /// Computes the frequencies. `edges` gives a block's successors with their probabilities.
    pub fn compute<E>(&mut self, block_count: usize, loops: &Loops, edges: impl Fn(Block) -> E)
    where
        E: Iterator<Item = (Block, f32)>,
    {
        refill(&mut self.blocks, block_count, 0.0);
        refill(&mut self.loops, loops.all().len(), LoopEstimate { trips: 1.0, height: 0 });
        for each in loops.all() {
            let height = self.loops[each.index()].height;
            self.loops[each.index()].trips = if height < MAX_MEASURED_HEIGHT {
                let returning = self.propagate(loops, loops.positions(each), &edges);
                1.0 / (1.0 - returning).max(1.0 / MAX_TRIPS)
            } else {
                ASSUMED_TRIPS
            };
            if let Some(parent) = loops.parent(each) {
                let around = &mut self.loops[parent.index()].height;
                *around = (*around).max(height + 1);
            }
        }
        self.propagate(loops, 0..loops.order().len(), &edges);
    }

    /// Pushes one unit of flow from the first of these blocks through the rest, and says how much comes back to it.
    fn propagate<E>(&mut self, loops: &Loops, positions: Range<usize>, edges: impl Fn(Block) -> E) -> f32
    where
        E: Iterator<Item = (Block, f32)>,
    {
        let blocks = &loops.order()[positions];
        for block in blocks {
            self.blocks[block.index()] = 0.0;
        }
        self.blocks[blocks[0].index()] = 1.0;
        let mut returning = 0.0;
        for &block in blocks {
            let trips = loops.headed_by(block).map_or(1.0, |headed| self.loops[headed.index()].trips);
            let frequency = (self.blocks[block.index()] * trips).clamp(LIMITS.0, LIMITS.1);
            self.blocks[block.index()] = frequency;
            for (to, probability) in edges(block) {
                if to == blocks[0] {
                    returning += frequency * probability;
                } else if !loops.headed_by(to).is_some_and(|headed| loops.contains(headed, block)) {
                    self.blocks[to.index()] += frequency * probability;
                }
            }
        }
        returning
    }

    /// The frequency of a reachable block.
    #[inline]
    pub fn of(&self, block: Block) -> f32 {
        self.blocks[block.index()]
    }
}
