//! Block placement: the order of a function's blocks in memory.
//!
//! It runs after allocation, so that the choice of layout never changes what an allocator sees. [`Placer::place`] does
//! what every layout shares, and a [`Layout`] only orders the blocks.

#![warn(missing_docs)]

mod chains;
mod cold;
mod empty_blocks;
mod ext_tsp;
mod functions;
mod random;
mod source;
mod tails;

pub use chains::Chains;
pub use ext_tsp::ExtTsp;
pub use functions::{CallGraphNode, order_functions};
pub use random::Random;
pub use source::Source;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, refill};
use regatta_ir::FunctionFlags;
use regatta_machine::{Control, Edge, Function, Placed};

/// A loop is aligned if control jumps back to its top at least this often for each entry to the function.
const ALIGNED_LOOP_FREQUENCY: f32 = 2.0;
const LOOP_ALIGN_LOG2: u8 = 4;

/// A way to order blocks. Each worker has its own instance.
pub trait Layout: Send {
    /// Rearranges `blocks`, leaving the entry first. Edges lead only to these blocks. They come in the working order, and
    /// then any shared tails that tidying has split off.
    fn order(&mut self, func: &Function, blocks: &mut Vec<Block>);
}

/// A [`Layout`] lost, repeated or invented a block, or moved the entry.
#[derive(Debug, thiserror::Error)]
#[error("the layout must give every block once, with the entry first")]
pub struct BadOrder;

/// What it is worth that `edge` of `from` falls through. A jump then vanishes, where a branch would still run, so of two
/// equally hot edges the jump wins. That is what rotates a loop, to put its exit test at the bottom.
#[inline]
fn fall_through_weight(func: &Function, from: Block, edge: &Edge) -> f32 {
    const JUMP_BONUS: f32 = 1.05;
    func.blocks[from].frequency * if func.edges(from).len() == 1 { JUMP_BONUS } else { edge.probability }
}

/// The reusable buffers of placement.
#[derive(Default)]
pub struct Placer {
    bypass: empty_blocks::Bypass,
    splitter: cold::Splitter,
    order: Vec<Block>,
    is_awaited: Vec<bool>,
    arrivals: Vec<Arrivals>,
}

/// How control reaches a block other than by falling into it.
#[derive(Clone, Copy, Default)]
struct Arrivals {
    is_passed: bool,
    is_jumped_to: bool,
    backward_frequency: f32,
}

impl Placer {
    /// Fills in [`Function::placement`]. With `split_cold`, what a profile never saw run is set apart.
    pub fn place(&mut self, func: &mut Function, layout: &mut dyn Layout, split_cold: bool) -> Result<(), BadOrder> {
        self.bypass.run(func, &mut self.order);
        if self.order.len() > 2 {
            self.ask(layout, func)?;
        }
        let hot = if split_cold { self.splitter.split(func, &mut self.order) } else { self.order.len() };
        tails::duplicate(func, &self.order[..hot]);
        self.note_arrivals(func);
        let aligns = !func.flags.intersects(FunctionFlags::OPTIMISE_FOR_SIZE | FunctionFlags::COLD);
        func.placement.extend(self.order.iter().enumerate().map(|(position, &block)| {
            let Arrivals { is_jumped_to, backward_frequency, .. } = self.arrivals[block.index()];
            let is_hot_loop = backward_frequency >= ALIGNED_LOOP_FREQUENCY.max(func.blocks[block].frequency / 2.0);
            let is_cold = position >= hot;
            let align_log2 = if aligns && is_hot_loop && !is_cold { LOOP_ALIGN_LOG2 } else { 0 };
            Placed { block, align_log2, is_jumped_to: is_jumped_to || position == hot, is_cold }
        }));
        Ok(())
    }

    /// Has `layout` order the blocks. It may come from another crate, so its answer is always checked.
    fn ask(&mut self, layout: &mut dyn Layout, func: &Function) -> Result<(), BadOrder> {
        let (entry, count) = (self.order[0], self.order.len());
        refill(&mut self.is_awaited, func.blocks.len(), false);
        self.order.iter().for_each(|block| self.is_awaited[block.index()] = true);
        layout.order(func, &mut self.order);
        let mut arrives = |block: &Block| self.is_awaited.get_mut(block.index()).is_some_and(std::mem::take);
        let is_valid = self.order.first() == Some(&entry) && self.order.iter().all(&mut arrives);
        // A block that nothing leads to any more may be left out.
        let leads_to_lost = |&block: &Block| func.edges(block).iter().any(|edge| self.is_awaited[edge.to.index()]);
        if is_valid && (self.order.len() == count || !self.order.iter().any(leads_to_lost)) {
            Ok(())
        } else {
            Err(BadOrder)
        }
    }

    fn note_arrivals(&mut self, func: &Function) {
        refill(&mut self.arrivals, func.blocks.len(), Arrivals::default());
        for (position, &block) in self.order.iter().enumerate() {
            self.arrivals[block.index()].is_passed = true;
            // Every copy of an indirect jump has an edge to every label, which is too many to visit.
            if func.terminator(block).control == Control::Indirect {
                continue;
            }
            for edge in func.edges(block) {
                let arrivals = &mut self.arrivals[edge.to.index()];
                arrivals.is_jumped_to |= self.order.get(position + 1) != Some(&edge.to);
                if arrivals.is_passed {
                    arrivals.backward_frequency += func.blocks[block].frequency * edge.probability;
                }
            }
        }
        for &(_, block) in &func.labels {
            self.arrivals[block.index()].is_jumped_to = true;
        }
    }
}
