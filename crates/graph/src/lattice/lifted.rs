//! Lifting: a lattice with a new element below all its own.

use super::{Bounded, Lattice, update};

/// An element of `L`, or the new bottom, which an analysis reads as "control does not get here".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifted<L> {
    /// Below every element of `L`.
    Unreached,
    /// An element of `L`, in its own order.
    Reached(L),
}

impl<L: Lattice> Lattice for Lifted<L> {
    const NEEDS_WIDENING: bool = L::NEEDS_WIDENING;

    fn join(&mut self, other: &Self) -> bool {
        self.raise(other, L::join)
    }

    fn meet(&mut self, other: &Self) -> bool {
        self.lower(other, L::meet)
    }

    fn widen(&mut self, other: &Self) -> bool {
        self.raise(other, L::widen)
    }

    fn narrow(&mut self, other: &Self) -> bool {
        self.lower(other, L::narrow)
    }
}

impl<L: Bounded> Bounded for Lifted<L> {
    const BOTTOM: Self = Lifted::Unreached;
    const TOP: Self = Lifted::Reached(L::TOP);
}

impl<L: Lattice> Lifted<L> {
    fn raise(&mut self, other: &Self, inner: impl Fn(&mut L, &L) -> bool) -> bool {
        match (self, other) {
            (_, Lifted::Unreached) => false,
            (Lifted::Reached(own), Lifted::Reached(other)) => inner(own, other),
            (own, _) => update(own, other.clone()),
        }
    }

    fn lower(&mut self, other: &Self, inner: impl Fn(&mut L, &L) -> bool) -> bool {
        match (self, other) {
            (Lifted::Reached(own), Lifted::Reached(other)) => inner(own, other),
            (own, _) => update(own, Lifted::Unreached),
        }
    }
}
