//! Leaves SSA form: joins the values at the two ends of a copy into one web wherever their lives do not overlap.
//!
//! The copies are those from arguments to block parameters and from sources to tied definitions. In most families of
//! related values no two overlap, so all are first joined on trust. A family in which some do is taken apart and joined
//! again one copy at a time, the most frequent first.

use cranelift_entity::EntityRef;
use regatta_graph::{Partition, refill};
use regatta_machine::VReg;

use super::Context;
use super::ties::Ties;
use crate::Point;
use crate::branchless::pair;
use crate::footprint::Footprint;

#[derive(Default)]
pub(super) struct Webs {
    sets: Partition,
    copies: Vec<(f32, VReg, VReg)>,
    /// The values that copies relate, and whether each value is one.
    related: Vec<VReg>,
    is_related: Vec<bool>,
    /// Their ranges: the family in the upper half of a key, the start in the lower, and then the end.
    ranges: Vec<(u64, Point)>,
    /// For the root of each family, whether two of its members overlap.
    overlaps: Vec<bool>,
    /// The life of each web, and for each root its index here.
    lives: Vec<Footprint>,
    life_of: Vec<u32>,
}

impl Webs {
    pub fn coalesce(&mut self, cx: Context, ties: &Ties) {
        self.sets.reset(cx.func.vregs.len());
        self.find_copies(cx, ties);
        for index in 0..self.copies.len() {
            let (_, from, to) = self.copies[index];
            let (from, to) = (self.root(from), self.root(to));
            self.sets.join(from.min(to).as_u32(), from.max(to).as_u32());
        }
        self.flatten();
        if self.find_overlaps(cx, ties) {
            self.take_apart(cx, ties);
            self.copies.sort_by(|a, b| b.0.total_cmp(&a.0));
            for index in 0..self.copies.len() {
                self.try_to_join(self.copies[index].1, self.copies[index].2);
            }
            self.flatten();
        }
    }

    /// The value that stands for the web of `value`.
    #[inline]
    pub fn of(&self, value: VReg) -> VReg {
        VReg::from_u32(self.sets.root(value.as_u32()))
    }

    fn find_copies(&mut self, cx: Context, ties: &Ties) {
        let (func, liveness) = (cx.func, cx.liveness);
        self.copies.clear();
        let consuming = ties.all.iter().filter(|tie| tie.consumes);
        self.copies.extend(consuming.map(|tie| (liveness.frequency_at(Point::early(tie.inst)), tie.source, tie.def)));
        for (block, _) in func.blocks.iter().filter(|(_, data)| !data.args.is_empty()) {
            let cost = cx.insertion_cost(block);
            let pairs = func.args(block).iter().zip(func.params(func.edges(block)[0].to));
            let live = pairs.filter(|(_, param)| !liveness.uses(**param).is_empty());
            self.copies.extend(live.map(|(&arg, &param)| (cost, arg, param)));
        }
        // In a web a constant would seem to need storing.
        self.copies.retain(|&(_, from, _)| !liveness.value(from).rematerialisable);
        self.related.clear();
        refill(&mut self.is_related, func.vregs.len(), false);
        let ends = self.copies.iter().flat_map(|&(_, from, to)| [from, to]);
        self.related.extend(ends.filter(|value| !std::mem::replace(&mut self.is_related[value.index()], true)));
    }

    fn find_overlaps(&mut self, cx: Context, ties: &Ties) -> bool {
        self.ranges.clear();
        for &value in &self.related {
            let family = self.sets.root(value.as_u32());
            self.ranges.extend(ties.ranges(cx, value).map(|range| (pair(family, range.start.0), range.end)));
        }
        self.ranges.sort_unstable_by_key(|&(key, _)| key);
        refill(&mut self.overlaps, cx.func.vregs.len(), false);
        let mut found = false;
        for (&(key, end), &(next, _)) in self.ranges.iter().zip(self.ranges.iter().skip(1)) {
            if key >> 32 == next >> 32 && (next as u32) < end.0 {
                (self.overlaps[(key >> 32) as usize], found) = (true, true);
            }
        }
        found
    }

    /// Forgets the families that are sound, and makes each member of the others a web of its own.
    fn take_apart(&mut self, cx: Context, ties: &Ties) {
        self.copies.retain(|&(_, from, _)| self.overlaps[self.sets.root(from.as_u32()) as usize]);
        self.related.retain(|value| self.overlaps[self.sets.root(value.as_u32()) as usize]);
        self.life_of.resize(cx.func.vregs.len(), 0);
        self.lives.clear();
        for &value in &self.related {
            self.sets.isolate(value.as_u32());
            self.life_of[value.index()] = self.lives.len() as u32;
            self.lives.push(ties.ranges(cx, value).collect());
        }
    }

    fn try_to_join(&mut self, from: VReg, to: VReg) {
        let mut roots = [self.root(from), self.root(to)];
        roots.sort_by_key(|root| self.lives[self.life_of[root.index()] as usize].len());
        let Ok([small, large]) = self.lives.get_disjoint_mut(roots.map(|root| self.life_of[root.index()] as usize))
        else {
            return;
        };
        if large.try_absorb(small) {
            self.sets.join(roots[1].as_u32(), roots[0].as_u32());
        }
    }

    fn root(&mut self, value: VReg) -> VReg {
        VReg::from_u32(self.sets.find(value.as_u32()))
    }

    fn flatten(&mut self) {
        for value in &self.related {
            self.sets.find(value.as_u32());
        }
    }
}
