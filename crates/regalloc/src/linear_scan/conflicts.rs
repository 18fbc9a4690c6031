//! Counts the pairs of values of one class that compete for registers, without listing them.
//!
//! In SSA form two values are live together exactly if one is live where the other is defined. The same holds of
//! single intervals, so one count serves for both.

use regatta_machine::{Class, Function, VReg};

use crate::{Liveness, Point, Range};

/// The pairs that are ever live together, and the pairs whose intervals overlap if holes are ignored.
pub(super) fn count(func: &Function, liveness: &Liveness) -> (usize, usize) {
    let (mut real, mut apparent) = (0, 0);
    for class in Class::ALL {
        let is_member = |&value: &VReg| func.vregs[value].class == class && !liveness.ranges(value).is_empty();
        let values = || func.vregs.keys().filter(is_member);
        let hulls = || values().map(|value| liveness.value(value)).map(|life| Range { start: life.def, end: life.end });
        let mut defs: Vec<Point> = hulls().map(|hull| hull.start).collect();
        defs.sort_unstable();
        real += pairs(&defs, values().flat_map(|value| liveness.ranges(value).iter().copied()));
        apparent += pairs(&defs, hulls());
    }
    (real, apparent)
}

fn pairs(defs: &[Point], ranges: impl Iterator<Item = Range>) -> usize {
    let before = |point| defs.partition_point(|&def| def < point);
    let covered: usize = ranges.map(|range| before(range.end) - before(range.start)).sum();
    // Each value has covered its own definition, and values that are defined together have covered each other's.
    covered - defs.chunk_by(|a, b| a == b).map(|together| together.len() * (together.len() + 1) / 2).sum::<usize>()
}
