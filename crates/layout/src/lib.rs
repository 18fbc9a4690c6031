//! Block placement: the order of a function's blocks in memory.
//!
//! It runs after allocation, so that the choice of layout never changes what an allocator sees. [`Placer::place`] does
//! what every layout shares, and a [`Layout`] only orders the blocks.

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
use regatta_machine::{Edge, Function, Placed};

/// A loop is aligned if control jumps back to its top at least this often for each entry to the function.
const ALIGNED_LOOP_FREQUENCY: f32 = 2.0;
const LOOP_ALIGN_LOG2: u8 = 4;

/// A way to order blocks. Each worker has its own instance.
pub trait Layout: Send {
    /// Rearranges `blocks`, which come in the working order, leaving the entry first. Edges lead only to these blocks.
    fn order(&mut self, func: &Function, blocks: &mut Vec<Block>);
}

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
    pub fn place(&mut self, func: &mut Function, layout: &mut dyn Layout, split_cold: bool) {
        self.bypass.run(func, &mut self.order);
        if self.order.len() > 2 {
            layout.order(func, &mut self.order);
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
    }

    fn note_arrivals(&mut self, func: &Function) {
        refill(&mut self.arrivals, func.blocks.len(), Arrivals::default());
        for (position, &block) in self.order.iter().enumerate() {
            self.arrivals[block.index()].is_passed = true;
            if tails::shares_indirect_jump(func, block) {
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
