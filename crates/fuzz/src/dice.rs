//! Seeded random choices, the same on every machine.

use std::ops::RangeInclusive;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

/// A stream of choices.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Each `stream` of one seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    pub fn bits(&mut self) -> u64 {
        self.0.random()
    }

    pub fn range(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.random_range(range)
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        self.0.random_range(0..limit)
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.0.random_ratio(chance, 100)
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items.choose(&mut self.0).expect("something to choose from").clone()
    }

    /// One of `items`, in proportion to the weight beside it.
    pub fn weighted<T: Clone>(&mut self, items: &[(u32, T)]) -> T {
        items.choose_weighted(&mut self.0, |item| item.0).expect("a positive weight").1.clone()
    }
}
