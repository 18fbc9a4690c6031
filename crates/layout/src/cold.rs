//! Hot and cold splitting: the blocks that a profile never saw run go last, and from there to a section of their own.

use cranelift_entity::EntityRef;
use regatta_graph::{BitSet, Block};
use regatta_machine::{Control, Function};

/// Fewer cold instructions than this do not pay for long branches and a second unwind entry.
const LEAST_COLD_INSTS: usize = 8;

#[derive(Default)]
pub(crate) struct Splitter {
    hot: BitSet,
}

impl Splitter {
    /// Moves the cold blocks to the end of `order`, and returns how many are hot.
    pub fn split(&mut self, func: &Function, order: &mut [Block]) -> usize {
        let Some(calls @ 1..) = func.entry_count else { return order.len() };
        self.hot.reset(func.blocks.len());
        for &block in order.iter().filter(|&&block| func.blocks[block].landing_pad.is_none()) {
            if block == Block::ENTRY || func.blocks[block].frequency * calls as f32 >= 0.5 {
                self.keep_hot(func, block);
            }
        }
        // Data may hold the distance between two labels, which ELF cannot express across sections.
        for &(_, block) in &func.labels {
            self.keep_hot(func, block);
        }
        let is_cold = |block: &Block| !self.hot.contains(block.index());
        let cold = order.iter().copied().filter(is_cold);
        if cold.clone().map(|block| func.insts(block).len()).sum::<usize>() < LEAST_COLD_INSTS {
            return order.len();
        }
        let hot = order.len() - cold.count();
        order.sort_by_key(is_cold);
        hot
    }

    /// An exception table reaches only landing pads in its own part, so a pad goes where its invoke does.
    fn keep_hot(&mut self, func: &Function, block: Block) {
        self.hot.insert(block.index());
        if func.terminator(block).control == Control::Invoke {
            self.hot.insert(func.edges(block)[1].to.index());
        }
    }
}
