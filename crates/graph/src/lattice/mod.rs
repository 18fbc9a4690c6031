//! Lattices: the sets of facts that data-flow analyses work in.
//!
//! Higher means less is known. Bit sets, [`Flat`] constants and [`Interval`]s are the basic ones; pairs, [`Lifted`] and
//! [`Map`] build larger ones from them.

mod flat;
mod interval;
mod lifted;
mod map;

pub use flat::Flat;
pub use interval::Interval;
pub use lifted::Lifted;
pub use map::Map;

use crate::BitSet;

/// A partial order in which any two elements have a least upper and a greatest lower bound. Each operation works in
/// place, and says whether it changed `self`.
pub trait Lattice: Clone + PartialEq {
    /// Whether a chain can be too long to climb, so that a solver must widen and may then narrow.
    const NEEDS_WIDENING: bool = false;

    /// The least upper bound, ⊔.
    fn join(&mut self, other: &Self) -> bool;

    /// The greatest lower bound, ⊓.
    fn meet(&mut self, other: &Self) -> bool;

    /// An upper bound, ∇, so chosen that any sequence of widenings soon stops changing.
    fn widen(&mut self, other: &Self) -> bool {
        self.join(other)
    }

    /// Something between `self` and the lower `other`, Δ, so chosen that any sequence of narrowings soon stops changing.
    fn narrow(&mut self, other: &Self) -> bool {
        self.meet(other)
    }

    /// The order, ⊑.
    fn is_below(&self, other: &Self) -> bool {
        !other.clone().join(self)
    }
}

/// A lattice whose least and greatest elements need no context, such as the size of a set's universe.
pub trait Bounded: Lattice {
    /// ⊥: no value at all.
    const BOTTOM: Self;
    /// ⊤: any value.
    const TOP: Self;
}

/// A lattice built round another, whose operations it applies part by part. Join and widening then differ only in the
/// inner operation, and so do meet and narrowing.
pub trait Wrapping: Clone + PartialEq {
    /// The lattice of the parts.
    type Inner: Lattice;

    /// Goes up towards `other`, using `inner` on the parts that both have.
    fn raise(&mut self, other: &Self, inner: impl Fn(&mut Self::Inner, &Self::Inner) -> bool) -> bool;

    /// Goes down likewise.
    fn lower(&mut self, other: &Self, inner: impl Fn(&mut Self::Inner, &Self::Inner) -> bool) -> bool;
}

impl<W: Wrapping> Lattice for W {
    const NEEDS_WIDENING: bool = W::Inner::NEEDS_WIDENING;

    fn join(&mut self, other: &Self) -> bool {
        self.raise(other, Lattice::join)
    }

    fn meet(&mut self, other: &Self) -> bool {
        self.lower(other, Lattice::meet)
    }

    fn widen(&mut self, other: &Self) -> bool {
        self.raise(other, Lattice::widen)
    }

    fn narrow(&mut self, other: &Self) -> bool {
        self.lower(other, Lattice::narrow)
    }
}

/// The subsets of a universe, ordered by inclusion.
impl Lattice for BitSet {
    fn join(&mut self, other: &Self) -> bool {
        self.union(other)
    }

    fn meet(&mut self, other: &Self) -> bool {
        self.intersect(other)
    }
}

/// The product: two lattices side by side.
impl<A: Lattice, B: Lattice> Lattice for (A, B) {
    const NEEDS_WIDENING: bool = A::NEEDS_WIDENING || B::NEEDS_WIDENING;

    fn join(&mut self, other: &Self) -> bool {
        self.0.join(&other.0) | self.1.join(&other.1)
    }

    fn meet(&mut self, other: &Self) -> bool {
        self.0.meet(&other.0) | self.1.meet(&other.1)
    }

    fn widen(&mut self, other: &Self) -> bool {
        self.0.widen(&other.0) | self.1.widen(&other.1)
    }

    fn narrow(&mut self, other: &Self) -> bool {
        self.0.narrow(&other.0) | self.1.narrow(&other.1)
    }
}

impl<A: Bounded, B: Bounded> Bounded for (A, B) {
    const BOTTOM: Self = (A::BOTTOM, B::BOTTOM);
    const TOP: Self = (A::TOP, B::TOP);
}

/// Stores `new`, and says whether that is a change.
#[inline]
pub(crate) fn update<T: PartialEq>(place: &mut T, new: T) -> bool {
    std::mem::replace(place, new) != *place
}
