//! The positions at which a growing group of values is live, for joining groups whose lives do not overlap.

use std::collections::BTreeMap;

use crate::{Point, Range};

/// Disjoint ranges, as their ends by their starts.
#[derive(Default)]
pub(crate) struct Footprint(BTreeMap<Point, Point>);

impl Footprint {
    /// The number of ranges.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Takes all the ranges of `other`, unless any overlaps one of its own. The time depends on the size of `other`,
    /// which should be the smaller.
    pub fn try_absorb(&mut self, other: &mut Footprint) -> bool {
        let is_clear = |(start, end)| self.0.range::<Point, _>(..end).next_back().is_none_or(|(_, last)| last <= start);
        let fits = other.0.iter().map(|(start, &end)| (start, end)).all(is_clear);
        if fits {
            self.0.extend(std::mem::take(&mut other.0));
        }
        fits
    }
}

impl FromIterator<Range> for Footprint {
    fn from_iter<I: IntoIterator<Item = Range>>(ranges: I) -> Footprint {
        // Collecting would first sort them in a buffer of its own.
        let mut map = BTreeMap::new();
        map.extend(ranges.into_iter().map(|range| (range.start, range.end)));
        Footprint(map)
    }
}
