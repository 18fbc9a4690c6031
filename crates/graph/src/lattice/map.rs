//! The map lattice: one element of a smaller lattice for each key, ordered key by key.

use std::collections::BTreeMap;

use super::{Bounded, Wrapping};

/// A total map from `K` to `L`. Keys that map to ⊤ are not stored, so its size follows what is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map<K, L> {
    known: BTreeMap<K, L>,
}

/// The top: nothing is known of any key.
impl<K, L> Default for Map<K, L> {
    fn default() -> Self {
        Map { known: BTreeMap::new() }
    }
}

impl<K: Copy + Ord, L: Bounded> Map<K, L> {
    /// What `key` maps to.
    pub fn get(&self, key: K) -> L {
        self.known.get(&key).cloned().unwrap_or(L::TOP)
    }

    /// Maps `key` to `element`.
    pub fn set(&mut self, key: K, element: L) {
        _ = if element == L::TOP { self.known.remove(&key) } else { self.known.insert(key, element) };
    }

    /// Maps to ⊤ the keys that are not `wanted`.
    pub fn retain(&mut self, wanted: impl Fn(K) -> bool) {
        self.known.retain(|&key, _| wanted(key));
    }

    /// The keys that map to less than ⊤, in order.
    pub fn iter(&self) -> impl Iterator<Item = (K, &L)> {
        self.known.iter().map(|(&key, element)| (key, element))
    }
}

impl<K: Copy + Ord, L: Bounded> Wrapping for Map<K, L> {
    type Inner = L;

    /// ⊤ cannot rise, so only this map's own keys matter.
    fn raise(&mut self, other: &Self, inner: impl Fn(&mut L, &L) -> bool) -> bool {
        let mut changed = false;
        self.known.retain(|&key, element| {
            changed |= inner(element, &other.get(key));
            *element != L::TOP
        });
        changed
    }

    /// ⊤ lowers nothing, so only the other map's keys matter.
    fn lower(&mut self, other: &Self, inner: impl Fn(&mut L, &L) -> bool) -> bool {
        let mut changed = false;
        for (key, lower) in other.iter() {
            let mut element = self.get(key);
            changed |= inner(&mut element, lower);
            self.set(key, element);
        }
        changed
    }
}
