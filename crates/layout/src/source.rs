//! The order of the input, as the control that the other layouts are measured against.

use regatta_graph::Block;
use regatta_machine::Function;

use crate::Layout;

/// Keeps the blocks as the front end wrote them. A block made since then follows the one that it came from.
#[derive(Default)]
pub struct Source;

impl Layout for Source {
    fn order(&mut self, func: &Function, blocks: &mut Vec<Block>) {
        blocks.sort_unstable_by_key(|&block| (func.blocks[block].source_order, block));
    }
}
