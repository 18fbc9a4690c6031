//! Intervals of integers, with the widening and narrowing of Cousot and Cousot.
//!
//! They abstract sets of integers through a Galois connection: [`Interval::hull`] is the abstraction α, and
//! [`Interval::contains`] tests membership of the concretisation γ. An operation F on intervals is sound for an operation
//! f on integers if f(x) is in γ(F(X)) for every x in γ(X).

use std::fmt;

use super::{Bounded, Lattice, update};

/// The integers from one bound to another, both included. The extremes of `i64` serve as −∞ and +∞.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    low: i64,
    high: i64,
}

impl Interval {
    /// From `low` to `high`; empty if they are the wrong way round.
    #[inline]
    pub const fn new(low: i64, high: i64) -> Interval {
        if low <= high { Interval { low, high } } else { Interval::BOTTOM }
    }

    /// Just `value`.
    #[inline]
    pub const fn point(value: i64) -> Interval {
        Interval { low: value, high: value }
    }

    /// The smallest interval that contains all of `values`.
    pub fn hull(values: impl IntoIterator<Item = i64>) -> Interval {
        values.into_iter().fold(Interval::BOTTOM, |hull, value| hull.union(Interval::point(value)))
    }

    /// The least member; +∞ if there is none.
    #[inline]
    pub const fn low(self) -> i64 {
        self.low
    }

    /// The greatest member; −∞ if there is none.
    #[inline]
    pub const fn high(self) -> i64 {
        self.high
    }

    /// Whether there is no member.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.low > self.high
    }

    /// Whether `value` is a member.
    #[inline]
    pub const fn contains(self, value: i64) -> bool {
        self.low <= value && value <= self.high
    }

    /// The member, if there is exactly one.
    #[inline]
    pub fn constant(self) -> Option<i64> {
        (self.low == self.high).then_some(self.low)
    }

    /// The join, by value.
    #[inline]
    pub fn union(self, other: Interval) -> Interval {
        Interval { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The meet, by value.
    #[inline]
    pub fn intersection(self, other: Interval) -> Interval {
        Interval::new(self.low.max(other.low), self.high.min(other.high))
    }
}

impl Lattice for Interval {
    const NEEDS_WIDENING: bool = true;

    #[inline]
    fn join(&mut self, other: &Self) -> bool {
        update(self, self.union(*other))
    }

    #[inline]
    fn meet(&mut self, other: &Self) -> bool {
        update(self, self.intersection(*other))
    }

    /// A bound that moves goes to infinity.
    #[inline]
    fn widen(&mut self, other: &Self) -> bool {
        if self.is_empty() {
            return self.join(other);
        }
        let low = if other.low < self.low { i64::MIN } else { self.low };
        let high = if other.high > self.high { i64::MAX } else { self.high };
        update(self, Interval { low, high })
    }

    /// Only an infinite bound is improved.
    #[inline]
    fn narrow(&mut self, other: &Self) -> bool {
        if other.is_empty() {
            return self.meet(other);
        }
        let low = if self.low == i64::MIN { other.low } else { self.low };
        let high = if self.high == i64::MAX { other.high } else { self.high };
        update(self, Interval::new(low, high))
    }

    #[inline]
    fn is_below(&self, other: &Self) -> bool {
        other.low <= self.low && self.high <= other.high
    }
}

impl Bounded for Interval {
    const BOTTOM: Interval = Interval { low: i64::MAX, high: i64::MIN };
    const TOP: Interval = Interval { low: i64::MIN, high: i64::MAX };
}

impl fmt::Display for Interval {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.low, self.high) {
            (low, high) if low > high => out.write_str("empty"),
            (i64::MIN, i64::MAX) => out.write_str("[-inf, +inf]"),
            (i64::MIN, high) => write!(out, "[-inf, {high}]"),
            (low, i64::MAX) => write!(out, "[{low}, +inf]"),
            (low, high) => write!(out, "[{low}, {high}]"),
        }
    }
}
