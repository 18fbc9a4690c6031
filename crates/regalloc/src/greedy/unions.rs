//! An array of register sets that gives the union of any run of them in logarithmic time.

use std::ops::Range;

use regatta_graph::refill;
use regatta_machine::RegSet;

/// How many sets of one level a set of the next sums up.
const FAN_OUT: usize = 16;
const LEVELS: usize = 5;

#[derive(Default)]
pub(super) struct Unions {
    levels: [Vec<RegSet>; LEVELS],
}

impl Unions {
    /// Replaces the array with the one that `fill` makes from an empty one.
    pub fn rebuild(&mut self, fill: impl FnOnce(&mut Vec<RegSet>)) {
        self.levels[0].clear();
        fill(&mut self.levels[0]);
        for level in 1..LEVELS {
            let [.., below, above] = &mut self.levels[..=level] else { unreachable!("there are two levels") };
            refill(above, below.len() / FAN_OUT, RegSet::EMPTY);
            above.iter_mut().zip(below.chunks_exact(FAN_OUT)).for_each(|(sum, sets)| *sum = union(sets));
        }
    }

    /// The union of the sets at `indices`.
    #[inline]
    pub fn over(&self, indices: Range<usize>) -> RegSet {
        if indices.len() < 2 * FAN_OUT { union(&self.levels[0][indices]) } else { self.over_many(indices) }
    }

    fn over_many(&self, indices: Range<usize>) -> RegSet {
        let (Range { mut start, mut end }, mut found) = (indices, RegSet::EMPTY);
        for sets in &self.levels[..LEVELS - 1] {
            if end - start < 2 * FAN_OUT {
                return found | union(&sets[start..end]);
            }
            let inner = (start.div_ceil(FAN_OUT), end / FAN_OUT);
            found |= union(&sets[start..inner.0 * FAN_OUT]) | union(&sets[inner.1 * FAN_OUT..end]);
            (start, end) = inner;
        }
        found | union(&self.levels[LEVELS - 1][start..end])
    }

    /// Adds `regs` to the sets at `indices`.
    pub fn insert(&mut self, indices: Range<usize>, regs: RegSet) {
        let Range { mut start, mut end } = indices;
        for sets in &mut self.levels {
            sets.iter_mut().take(end).skip(start).for_each(|set| *set |= regs);
            (start, end) = (start / FAN_OUT, end.div_ceil(FAN_OUT));
        }
    }

    /// Takes `regs` out of the sets at `indices`.
    pub fn remove(&mut self, indices: Range<usize>, regs: RegSet) {
        let Range { mut start, mut end } = indices;
        self.levels[0][start..end].iter_mut().for_each(|set| *set = *set - regs);
        for level in 1..LEVELS {
            let [.., below, above] = &mut self.levels[..=level] else { unreachable!("there are two levels") };
            (start, end) = (start / FAN_OUT, end.div_ceil(FAN_OUT));
            let sums = above.iter_mut().zip(below.chunks_exact(FAN_OUT));
            sums.take(end).skip(start).for_each(|(sum, sets)| *sum = union(sets));
        }
    }
}

#[inline]
fn union(sets: &[RegSet]) -> RegSet {
    sets.iter().fold(RegSet::EMPTY, |all, &set| all | set)
}
