//! Many short lists stored in one flat array.

use std::ops::{Index, IndexMut, Range};

/// A run of consecutive elements in some flat array.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    /// The index of the first element.
    pub start: u32,
    /// The number of elements.
    pub len: u32,
}

impl Span {
    /// The elements from `start` up to, but not including, `end`.
    #[inline]
    pub fn between(start: usize, end: usize) -> Span {
        Span { start: start as u32, len: (end - start) as u32 }
    }

    /// Appends `items` to `pool` and returns where they went.
    #[inline]
    pub fn append<T>(pool: &mut Vec<T>, items: impl IntoIterator<Item = T>) -> Span {
        let start = pool.len();
        pool.extend(items);
        Span::between(start, pool.len())
    }

    /// The indices covered.
    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }

    /// Whether there are no elements.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }
}

impl<T> Index<Span> for Vec<T> {
    type Output = [T];

    #[inline]
    fn index(&self, span: Span) -> &[T] {
        &self[span.range()]
    }
}

impl<T> IndexMut<Span> for Vec<T> {
    #[inline]
    fn index_mut(&mut self, span: Span) -> &mut [T] {
        &mut self[span.range()]
    }
}

/// One list for each key in `0..n`, in compressed sparse rows.
pub struct Lists<T> {
    /// List `key` runs from `bounds[key]` to `bounds[key + 1]`.
    bounds: Vec<u32>,
    items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Lists { bounds: vec![0], items: Vec::new() }
    }
}

impl<T: Copy> Lists<T> {
    /// Removes every list.
    pub fn clear(&mut self) {
        self.bounds.truncate(1);
        self.items.clear();
    }

    /// Adds the list of the next key.
    #[inline]
    pub fn push(&mut self, list: impl IntoIterator<Item = T>) {
        self.items.extend(list);
        self.bounds.push(self.items.len() as u32);
    }

    /// Replaces the lists by sorting `pairs` on their keys, which are below `keys`. Each list keeps the pairs' order.
    pub fn group(&mut self, keys: usize, pairs: &[(u32, T)]) {
        // Counting two places to the right leaves each list's start one place to the right; filling then advances
        // that to the list's end, which is the next one's start.
        crate::refill(&mut self.bounds, keys + 2, 0);
        for &(key, _) in pairs {
            self.bounds[key as usize + 2] += 1;
        }
        for key in 2..keys + 2 {
            self.bounds[key] += self.bounds[key - 1];
        }
        self.items.clear();
        self.items.extend(pairs.iter().map(|&(_, item)| item));
        for &(key, item) in pairs {
            let next = &mut self.bounds[key as usize + 1];
            self.items[*next as usize] = item;
            *next += 1;
        }
        self.bounds.pop();
    }

    /// The number of lists.
    #[inline]
    pub fn keys(&self) -> usize {
        self.bounds.len() - 1
    }

    /// The list of `key`.
    #[inline]
    pub fn get(&self, key: usize) -> &[T] {
        &self.items[self.bounds[key] as usize..self.bounds[key + 1] as usize]
    }
}
