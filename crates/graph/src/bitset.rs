//! A dense set of small integers.

/// A set of the integers below a capacity, one bit each. Sets that are combined must have the same capacity.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitSet {
    words: Vec<u64>,
}

impl BitSet {
    /// The empty set, with room for `0..capacity`.
    pub fn empty(capacity: usize) -> BitSet {
        BitSet { words: vec![0; capacity.div_ceil(64)] }
    }

    /// All of `0..capacity`.
    pub fn full(capacity: usize) -> BitSet {
        BitSet { words: (0..capacity).step_by(64).map(|low| u64::MAX >> (low + 64).saturating_sub(capacity)).collect() }
    }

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

    /// Takes `element` out, and says whether it was a member.
    #[inline]
    pub fn remove(&mut self, element: usize) -> bool {
        let was_member = self.contains(element);
        self.words[element / 64] &= !(1 << (element % 64));
        was_member
    }

    /// The number of members.
    pub fn count(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The members, in ascending order.
    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.words.iter().enumerate().flat_map(|(index, &word)| {
            let nonzero = |word: u64| (word != 0).then_some(word);
            let remainders = std::iter::successors(nonzero(word), move |&rest| nonzero(rest & (rest - 1)));
            remainders.map(move |rest| index * 64 + rest.trailing_zeros() as usize)
        })
    }

    /// Adds the members of `other`, and says whether any is new.
    pub fn union(&mut self, other: &BitSet) -> bool {
        self.combine(other, |own, other| own | other)
    }

    /// Keeps only the members of `other`, and says whether any went.
    pub fn intersect(&mut self, other: &BitSet) -> bool {
        self.combine(other, |own, other| own & other)
    }

    /// Takes out the members of `other`, and says whether any went.
    pub fn subtract(&mut self, other: &BitSet) -> bool {
        self.combine(other, |own, other| own & !other)
    }

    #[inline]
    fn combine(&mut self, other: &BitSet, operation: impl Fn(u64, u64) -> u64) -> bool {
        debug_assert_eq!(self.words.len(), other.words.len());
        let mut difference = 0;
        for (own, &other) in self.words.iter_mut().zip(&other.words) {
            let new = operation(*own, other);
            difference |= new ^ std::mem::replace(own, new);
        }
        difference != 0
    }
}
