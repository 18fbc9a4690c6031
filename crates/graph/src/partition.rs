//! Disjoint sets, by union-find with path compression.

/// A partition of the numbers below some bound. One member of each set, its root, stands for it.
#[derive(Clone, Debug, Default)]
pub struct Partition {
    parents: Vec<u32>,
}

impl Partition {
    /// Each of `0..len` by itself.
    pub fn new(len: usize) -> Partition {
        Partition { parents: (0..len as u32).collect() }
    }

    /// The same, reusing the buffer.
    pub fn reset(&mut self, len: usize) {
        self.parents.clear();
        self.parents.extend(0..len as u32);
    }

    /// The root of the set of `element`. It takes one step if [`Partition::find`] has seen it since the last join.
    #[inline]
    pub fn root(&self, mut element: u32) -> u32 {
        while self.parents[element as usize] != element {
            element = self.parents[element as usize];
        }
        element
    }

    /// The same, shortening the way for next time.
    #[inline]
    pub fn find(&mut self, mut element: u32) -> u32 {
        let root = self.root(element);
        while element != root {
            element = std::mem::replace(&mut self.parents[element as usize], root);
        }
        root
    }

    /// Puts the set of `other` into that of `kept`, and says whether they were apart.
    #[inline]
    pub fn join(&mut self, kept: u32, other: u32) -> bool {
        let (kept, other) = (self.find(kept), self.find(other));
        self.parents[other as usize] = kept;
        kept != other
    }

    /// Makes `element` a set by itself. The rest of its set must be taken apart too.
    pub fn isolate(&mut self, element: u32) {
        self.parents[element as usize] = element;
    }
}
