//! A dense set of small integers.

/// A set of the integers below a capacity, one bit each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    /// Empties the set and makes room for `0..capacity`.
    pub fn reset(&mut self, capacity: usize) {
        crate::refill(&mut self.words, capacity.div_ceil(64), 0);
    }

    /// Whether `element` is a member.
    #[inline]
    pub fn contains(&self, element: usize) -> bool {
        self.words[element / 64] >> (element % 64) & 1 != 0
    }

    /// Adds `element`, and says whether it is new.
    #[inline]
    pub fn insert(&mut self, element: usize) -> bool {
        let new = !self.contains(element);
        self.words[element / 64] |= 1 << (element % 64);
        new
    }
}
