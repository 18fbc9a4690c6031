//! The registers' contents at the ends of blocks, kept only until a sweep has passed the blocks that read them.
//!
//! The snapshots are large and mostly nest like the branches that they belong to, so a stack keeps them few and warm.

use cranelift_entity::EntityRef;
use regatta_graph::Block;

use crate::contents::Contents;

#[derive(Default)]
pub(crate) struct Snapshots {
    /// The stack, each with the last block that reads it. Those from `height` on wait to be used again.
    stack: Vec<(Contents, Block)>,
    height: usize,
    index_of: Vec<u32>,
}

impl Snapshots {
    /// Starts on a function of `blocks` blocks.
    pub fn reset(&mut self, blocks: usize) {
        self.height = 0;
        self.index_of.resize(blocks, 0);
    }

    /// Keeps the contents at the end of `block` until the sweep has passed `last_reader`.
    #[inline]
    pub fn save(&mut self, block: Block, contents: &Contents, last_reader: Block) {
        let index = self.stack[..self.height].iter().rposition(|&(_, reader)| reader > block).map_or(0, |top| top + 1);
        if index == self.stack.len() {
            self.stack.push((Contents::default(), block));
        }
        let (snapshot, reader) = &mut self.stack[index];
        snapshot.copy_from(contents);
        (*reader, self.height, self.index_of[block.index()]) = (last_reader, index + 1, index as u32);
    }

    /// Has `block` end as `other` does.
    #[inline]
    pub fn share(&mut self, block: Block, other: Block) {
        self.index_of[block.index()] = self.index_of[other.index()];
    }

    /// The contents at the end of `block`.
    #[inline]
    pub fn of(&self, block: Block) -> &Contents {
        &self.stack[self.index_of[block.index()] as usize].0
    }
}
