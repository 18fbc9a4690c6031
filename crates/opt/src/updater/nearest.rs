//! Finds, among a few chosen blocks, the nearest that dominates any given block, without climbing the dominator tree.
//!
//! In a preorder of that tree the chosen blocks' subtrees are nested ranges. They cut the numbers into runs that each
//! have one answer, so a question is a binary search.

use regatta_graph::Dominators;
use regatta_ir::Block;

#[derive(Default)]
pub struct Nearest {
    /// Where each run starts, and its answer.
    runs: Vec<(u32, Option<Block>)>,
    /// The subtrees that have begun and not ended: where each ends, and its root.
    open: Vec<(u32, Block)>,
}

impl Nearest {
    /// Chooses `blocks`, which are reachable, and sorts them.
    pub fn choose(&mut self, dominators: &Dominators, blocks: &mut [Block]) {
        blocks.sort_unstable_by_key(|&block| dominators.subtree(block).start);
        self.runs.clear();
        self.runs.push((0, None));
        for &block in &*blocks {
            let subtree = dominators.subtree(block);
            self.close_before(subtree.start);
            self.open.push((subtree.end, block));
            self.runs.push((subtree.start, Some(block)));
        }
        self.close_before(u32::MAX);
    }

    fn close_before(&mut self, number: u32) {
        while let Some((end, _)) = self.open.pop_if(|&mut (end, _)| end <= number) {
            self.runs.push((end, self.open.last().map(|&(_, around)| around)));
        }
    }

    /// The answer for a reachable block, which is itself if it was chosen.
    #[inline]
    pub fn dominator_of(&self, dominators: &Dominators, block: Block) -> Option<Block> {
        let number = dominators.subtree(block).start;
        self.runs[self.runs.partition_point(|&(start, _)| start <= number) - 1].1
    }
}
