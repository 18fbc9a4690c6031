//! A random order, as the control that shows how much the order matters.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use regatta_graph::Block;
use regatta_machine::Function;

use crate::Layout;

/// Shuffles the blocks. The seed is the function's symbol, so the same input always gives the same object.
#[derive(Default)]
pub struct Random;

impl Layout for Random {
    fn order(&mut self, func: &Function, blocks: &mut Vec<Block>) {
        blocks[1..].shuffle(&mut ChaCha8Rng::seed_from_u64(func.symbol.as_u32().into()));
    }
}
