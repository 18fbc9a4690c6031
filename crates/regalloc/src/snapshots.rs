//! A sweep's state at the ends of blocks, kept only until the blocks that read it have been passed.
//!
//! The snapshots are large and mostly nest like the branches that they belong to, so a stack keeps them few and warm.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, refill};

pub(crate) struct Snapshots<T> {
    /// Each with the last block that reads it.
    stack: Vec<(T, Block)>,
    index_of: Vec<u32>,
}

impl<T> Default for Snapshots<T> {
    fn default() -> Snapshots<T> {
        Snapshots { stack: Vec::new(), index_of: Vec::new() }
    }
}

impl<T: Copy> Snapshots<T> {
    /// Starts on a function of `blocks` blocks.
    pub fn reset(&mut self, blocks: usize) {
        self.stack.clear();
        refill(&mut self.index_of, blocks, 0);
    }

    /// Keeps the state at the end of `block` until the sweep has passed `last_reader`.
    #[inline]
    pub fn save(&mut self, block: Block, state: &T, last_reader: Block) {
        let wanted = self.stack.iter().rposition(|&(_, reader)| reader > block).map_or(0, |top| top + 1);
        self.stack.truncate(wanted);
        self.index_of[block.index()] = wanted as u32;
        self.stack.push((*state, last_reader));
    }

    /// Has `block` end as `other` does.
    #[inline]
    pub fn share(&mut self, block: Block, other: Block) {
        self.index_of[block.index()] = self.index_of[other.index()];
    }

    /// The state at the end of `block`.
    #[inline]
    pub fn of(&self, block: Block) -> &T {
        &self.stack[self.index_of[block.index()] as usize].0
    }
}
