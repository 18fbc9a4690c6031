//! Leaves SSA form: joins the values at the two ends of a copy into one web wherever their lives do not overlap.
//!
//! The copies are those from arguments to block parameters and from sources to tied definitions. In most families of
//! related values no two overlap, so all are first joined on trust. A family in which some do is taken apart and joined
//! again one copy at a time, the most frequent first.

use std::collections::BTreeMap;

use cranelift_entity::EntityRef;
use regatta_graph::refill;
use regatta_machine::{InstId, VReg};

use super::Context;
use super::ties::Ties;
use crate::Point;

#[derive(Default)]
pub(super) struct Webs {
    /// Union-find links, which all lead straight to their roots once coalescing is over.
    parent: Vec<VReg>,
    copies: Vec<(f32, VReg, VReg)>,
    /// The values that copies relate, and whether each value is one.
    related: Vec<VReg>,
    is_related: Vec<bool>,
    /// Their ranges: the family in the upper half of a key, the start in the lower, and then the end.
    ranges: Vec<(u64, Point)>,
    /// For the root of each family, whether two of its members overlap.
    overlaps: Vec<bool>,
    /// The ends of a web's ranges by their starts, and for each root its index here.
    lives: Vec<BTreeMap<Point, Point>>,
    life_of: Vec<u32>,
}

impl Webs {
    pub fn coalesce(&mut self, cx: Context, ties: &Ties) {
        self.parent.clear();
        self.parent.extend(cx.func.vregs.keys());
        self.find_copies(cx, ties);
        for index in 0..self.copies.len() {
            let (_, from, to) = self.copies[index];
            let (from, to) = (self.root(from), self.root(to));
            self.parent[from.max(to).index()] = from.min(to);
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
        self.parent[value.index()]
    }

    fn find_copies(&mut self, cx: Context, ties: &Ties) {
        let (func, liveness) = (cx.func, cx.liveness);
        self.copies.clear();
        let consuming = ties.all.iter().filter(|tie| tie.consumes);
        self.copies.extend(consuming.map(|tie| (cx.frequency(Point::early(tie.inst)), tie.source, tie.def)));
        for (block, data) in func.blocks.iter().filter(|(_, data)| !data.args.is_empty()) {
            let cost = cx.insertion_cost(Point::entry(InstId::new(data.insts.range().start)));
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
            let family = u64::from(self.parent[value.index()].as_u32()) << 32;
            self.ranges.extend(ties.ranges(cx, value).map(|range| (family | u64::from(range.start.0), range.end)));
        }
        self.ranges.sort_unstable_by_key(|&(key, _)| key);
        refill(&mut self.overlaps, self.parent.len(), false);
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
        self.copies.retain(|&(_, from, _)| self.overlaps[self.parent[from.index()].index()]);
        self.related.retain(|value| self.overlaps[self.parent[value.index()].index()]);
        self.life_of.resize(self.parent.len(), 0);
        self.lives.clear();
        for &value in &self.related {
            (self.parent[value.index()], self.life_of[value.index()]) = (value, self.lives.len() as u32);
            let mut life = BTreeMap::new();
            life.extend(ties.ranges(cx, value).map(|range| (range.start, range.end)));
            self.lives.push(life);
        }
    }

    fn try_to_join(&mut self, from: VReg, to: VReg) {
        let mut roots = [self.root(from), self.root(to)];
        roots.sort_by_key(|root| self.lives[self.life_of[root.index()] as usize].len());
        let Ok([small, large]) = self.lives.get_disjoint_mut(roots.map(|root| self.life_of[root.index()] as usize))
        else {
            return;
        };
        if small.iter().all(|(start, end)| large.range(..*end).next_back().is_none_or(|(_, before)| before <= start)) {
            large.extend(std::mem::take(small));
            self.parent[roots[0].index()] = roots[1];
        }
    }

    fn root(&mut self, mut value: VReg) -> VReg {
        while self.of(value) != value {
            self.parent[value.index()] = self.of(self.of(value));
            value = self.of(value);
        }
        value
    }

    fn flatten(&mut self) {
        for index in 0..self.related.len() {
            let value = self.related[index];
            self.parent[value.index()] = self.root(value);
        }
    }
}
