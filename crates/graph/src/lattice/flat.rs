//! The flat lattice of constant propagation (Kildall).

use super::{Bounded, Lattice, update};

/// All values of `T` side by side, with one element below them and one above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flat<T> {
    /// No value has arrived.
    Bottom,
    /// Always this value.
    Constant(T),
    /// Not a constant.
    Top,
}

impl<T: Copy + PartialEq> Lattice for Flat<T> {
    #[inline]
    fn join(&mut self, other: &Self) -> bool {
        self.combine(*other, Flat::Bottom, Flat::Top)
    }

    #[inline]
    fn meet(&mut self, other: &Self) -> bool {
        self.combine(*other, Flat::Top, Flat::Bottom)
    }
}

impl<T: Copy + PartialEq> Bounded for Flat<T> {
    const BOTTOM: Self = Flat::Bottom;
    const TOP: Self = Flat::Top;
}

impl<T: Copy + PartialEq> Flat<T> {
    /// The lattice is the same upside down, so join and meet differ only in which end is which.
    #[inline]
    fn combine(&mut self, other: Self, neutral: Self, conflict: Self) -> bool {
        if other == neutral || other == *self {
            return false;
        }
        update(self, if *self == neutral { other } else { conflict })
    }
}
