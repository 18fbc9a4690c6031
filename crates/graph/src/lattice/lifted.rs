//! Lifting: a lattice with a new element below all its own.

use super::{Bounded, Lattice, Wrapping, update};

/// An element of `L`, or the new bottom, which an analysis reads as "control does not get here".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifted<L> {
    /// Below every element of `L`.
    Unreached,
    /// An element of `L`, in its own order.
    Reached(L),
}

impl<L: Bounded> Bounded for Lifted<L> {
    const BOTTOM: Self = Lifted::Unreached;
    const TOP: Self = Lifted::Reached(L::TOP);
}

impl<L: Lattice> Wrapping for Lifted<L> {
    type Inner = L;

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
