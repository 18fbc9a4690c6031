//! Gives a spill slot to each value that is ever in memory.
//!
//! A block parameter and its arguments are joined into a family, hottest edge first, while their lives do not overlap;
//! a family has one slot, so those edges need no copy. Then one scan lets families that follow each other share a slot.
//! A function that returns twice shares nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use cranelift_entity::{EntityRef, packed_option::PackedOption};
use regatta_graph::{Partition, refill};
use regatta_machine::{Location, SpillSlot, VReg};

use super::Notes;
use crate::footprint::Footprint;
use crate::{Allocation, Liveness, Point, Problem, Range, UseKind};

regatta_graph::id! {
    /// A value that needs a slot.
    Spilled, "spilled"
}

#[derive(Default)]
pub(super) struct Slots {
    spilled_as: Vec<PackedOption<Spilled>>,
    members: Vec<Member>,
    families: Partition,
    /// Each an edge's frequency, with an argument and its parameter.
    affinities: Vec<(f32, Spilled, Spilled)>,
    order: Vec<(Point, Spilled)>,
    /// For each size, the slots by the position at which they fall free.
    in_use: [BinaryHeap<Reverse<(Point, SpillSlot)>>; 3],
}

struct Member {
    value: VReg,
    /// This and the fields below are those of the family, and valid at its root.
    hull: Range,
    /// Filled when the family first tries to grow.
    ranges: Footprint,
    slot: Location,
}

impl Slots {
    pub(super) fn assign(&mut self, problem: &Problem, liveness: &Liveness, notes: &Notes, answer: &mut Allocation) {
        refill(&mut self.spilled_as, problem.func.vregs.len(), None.into());
        self.members.clear();
        for transfer in &notes.transfers {
            if transfer.needs_slot {
                self.add(liveness, transfer.source);
            }
            if transfer.to.is_none() {
                self.add(liveness, transfer.target);
            }
        }
        notes.folded.iter().for_each(|&(_, value)| self.add(liveness, value));
        self.families.reset(self.members.len());
        if !problem.func.returns_twice {
            self.join_families(problem, liveness);
        }
        self.share(problem, answer);
    }

    /// The value's slot, or nowhere.
    #[inline]
    pub(super) fn of(&self, value: VReg) -> Location {
        self.spilled_as[value.index()].expand().map_or(Location::NONE, |member| self.members[member.index()].slot)
    }

    fn add(&mut self, liveness: &Liveness, value: VReg) {
        if self.spilled_as[value.index()].is_none() {
            let (member, life) = (Spilled::new(self.members.len()), liveness.value(value));
            self.spilled_as[value.index()] = member.into();
            let hull = Range { start: life.def, end: life.end };
            self.members.push(Member { value, hull, ranges: Footprint::default(), slot: Location::NONE });
        }
    }

    fn join_families(&mut self, problem: &Problem, liveness: &Liveness) {
        let func = problem.func;
        self.affinities.clear();
        for (index, member) in self.members.iter().enumerate() {
            for each in liveness.uses(member.value) {
                if let UseKind::Argument(param) = each.kind
                    && let Some(other) = self.spilled_as[param.index()].expand()
                    && func.vregs[param] == func.vregs[member.value]
                {
                    self.affinities.push((each.frequency, Spilled::new(index), other));
                }
            }
        }
        self.affinities.sort_by(|a, b| b.0.total_cmp(&a.0));
        for index in 0..self.affinities.len() {
            let (_, arg, param) = self.affinities[index];
            let (arg, param) = (self.root(arg), self.root(param));
            if arg != param {
                self.try_to_join(liveness, arg, param);
            }
        }
    }

    fn try_to_join(&mut self, liveness: &Liveness, first: Spilled, second: Spilled) {
        let [mut small, mut large] = self.members.get_disjoint_mut([first.index(), second.index()]).expect("two roots");
        for family in [&mut small, &mut large].into_iter().filter(|family| family.ranges.len() == 0) {
            family.ranges = liveness.ranges(family.value).iter().copied().collect();
        }
        let is_first_larger = small.ranges.len() > large.ranges.len();
        if is_first_larger {
            std::mem::swap(&mut small, &mut large);
        }
        if large.ranges.try_absorb(&mut small.ranges) {
            large.hull =
                Range { start: large.hull.start.min(small.hull.start), end: large.hull.end.max(small.hull.end) };
            let [kept, other] = if is_first_larger { [first, second] } else { [second, first] };
            self.families.join(kept.0, other.0);
        }
    }

    fn root(&mut self, member: Spilled) -> Spilled {
        Spilled(self.families.find(member.0))
    }

    fn share(&mut self, problem: &Problem, answer: &mut Allocation) {
        let roots = self.members.iter().zip(0..).filter(|&(_, index)| self.families.root(index) == index);
        self.order.clear();
        self.order.extend(roots.map(|(family, index)| (family.hull.start, Spilled(index))));
        self.order.sort_unstable();
        self.in_use.iter_mut().for_each(BinaryHeap::clear);
        for &(start, root) in &self.order {
            let family = &mut self.members[root.index()];
            let bytes = problem.func.vregs[family.value].bytes;
            let in_use = &mut self.in_use[usize::from(bytes / 8)];
            let slot = match in_use.peek() {
                Some(&Reverse((end, slot))) if end <= start && !problem.func.returns_twice => {
                    in_use.pop();
                    slot
                }
                _ => answer.slots.push(bytes),
            };
            in_use.push(Reverse((family.hull.end, slot)));
            family.slot = slot.into();
        }
        for index in 0..self.members.len() {
            let root = self.root(Spilled::new(index));
            self.members[index].slot = self.members[root.index()].slot;
        }
    }
}
