//! Disjoint sets, by union-find with path halving.

/// A partition of the numbers below some bound.
#[derive(Clone, Debug, Default)]
pub struct Partition {
    parents: Vec<u32>,
}

impl Partition {
    /// Each of `0..len` by itself.
    pub fn new(len: usize) -> Partition {
        Partition { parents: (0..len as u32).collect() }
    }

    /// The member that stands for the set of `element`.
    pub fn find(&mut self, mut element: u32) -> u32 {
        while self.parents[element as usize] != element {
            let above = self.parents[self.parents[element as usize] as usize];
            (self.parents[element as usize], element) = (above, above);
        }
        element
    }

    /// Puts the set of `other` into that of `kept`, and says whether they were apart.
    pub fn join(&mut self, kept: u32, other: u32) -> bool {
        let (kept, other) = (self.find(kept), self.find(other));
        self.parents[other as usize] = kept;
        kept != other
    }
}
