//! Chooses the working set at a join, and repairs SSA form there.
//!
//! Keeping a value costs a reload on each edge that arrives without it, and saves one if it is read before it is
//! evicted. So a value that only a cold path evicted is reloaded on that path, and one that a loop reads is reloaded
//! before the loop. A value whose edges bring different versions gets a new one, which is a block parameter in effect.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Span};
use regatta_machine::VReg;

use super::{LEAST_FREQUENCY, Spiller, sizes};
use crate::Point;
use crate::branchless::pair;
use crate::chordal::next_use::NextUse;
use crate::chordal::residence::{Resident, Version};

/// A reload on an edge has to be this much rarer than the one that it saves.
const MARGIN: f32 = 0.85;
/// What code on an otherwise empty edge counts for, since it brings a jump too.
const BARE_EDGE: f32 = 1.3;
/// The probability of keeping a register through calls while callee-saved ones are left.
const LIKELY_SURVIVAL: f32 = 0.8;
/// The same once they are spoken for.
const UNLIKELY_SURVIVAL: f32 = 0.1;
/// A value needs no callee-saved register if this share of its next uses come before any call.
const CLEAR_OF_CALLS: f32 = 0.7;
/// What needing a store adds to a value's claim, as a fraction of a reload.
const STORE_BONUS: f32 = 0.3;

#[derive(Default)]
pub(super) struct Buffers {
    /// The join's parameters in order, and then the other values.
    candidates: Vec<Candidate>,
    /// Where each value was last put among them.
    places: Vec<u32>,
    /// Where each value was last seen among an edge's residents.
    indices: Vec<u8>,
    /// The live candidates: each a sort key, a place, and a next use.
    ranking: Vec<(u32, u32, NextUse)>,
}

#[derive(Clone, Copy)]
struct Candidate {
    value: VReg,
    /// The end of a live range that an edge brings it in.
    until: Point,
    /// The weight of the edges that bring it in a register.
    present: f32,
    /// The part of that which has not been stored.
    unstored: f32,
    /// What the first edge brings, and the number and weight of the edges that bring the same.
    first: Option<(VReg, Version)>,
    agreeing: u32,
    agreeing_weight: f32,
    /// How often the first sweep kept it here only to evict it unread.
    waste: f32,
}

/// The edges into a join.
struct Edges {
    start: Point,
    count: u32,
    /// Whether any leads backwards.
    is_header: bool,
    /// The weight of those that have been swept, and of them all.
    known: f32,
    total: f32,
}

impl Candidate {
    /// Counts an edge that brings it in a register. A back edge's version is that of an earlier sweep.
    #[inline]
    fn arrive(&mut self, resident: &Resident, weight: f32, is_forward: bool) {
        self.present += weight;
        self.unstored += if resident.is_stored { 0.0 } else { weight };
        if is_forward && self.first.get_or_insert((resident.value, resident.version)).1 == resident.version {
            self.agreeing += 1;
            self.agreeing_weight += weight;
        }
    }
}

impl Buffers {
    #[inline]
    fn candidate(&mut self, value: VReg) -> &mut Candidate {
        let place = &mut self.places[value.index()];
        if self.candidates.get(*place as usize).is_none_or(|candidate| candidate.value != value) {
            *place = self.candidates.len() as u32;
            self.candidates.push(Candidate {
                value,
                until: Point(0),
                present: 0.0,
                unstored: 0.0,
                first: None,
                agreeing: 0,
                agreeing_weight: 0.0,
                waste: 0.0,
            });
        }
        &mut self.candidates[*place as usize]
    }
}

impl Spiller<'_> {
    #[inline(never)]
    pub(super) fn enter_join(&mut self, join: Block) {
        let edges = self.gather(join);
        if edges.is_header {
            self.next_uses.wanted_at(join).for_each(|value| _ = self.own.joins.candidate(value));
        }
        if self.is_informed {
            self.recall_waste(join);
        }
        self.clear();
        let first = self.out.versions.len();
        if self.list_live_candidates(&edges) {
            self.keep_all(join, &edges);
        } else {
            self.rank_candidates(join);
            self.keep_the_best(join, &edges);
        }
        self.out.merged[join.index()] = Span::between(first, self.out.versions.len());
        self.out.entries[join.index()] = self.record();
    }

    fn keep_all(&mut self, join: Block, edges: &Edges) {
        for index in 0..self.own.joins.ranking.len() {
            let place = self.own.joins.ranking[index].1;
            let candidate = self.own.joins.candidates[place as usize];
            self.keep(&candidate, Some(place).filter(|&place| place < self.func.blocks[join].params.len), edges);
        }
    }

    fn keep_the_best(&mut self, join: Block, edges: &Edges) {
        let mut survivors = sizes(self.out.palette & self.problem.callee_saved());
        for index in 0..self.own.joins.ranking.len() {
            let (_, place, next) = self.own.joins.ranking[index];
            let candidate = self.own.joins.candidates[place as usize];
            let class = self.func.vregs[candidate.value].class as usize;
            let param = Some(place).filter(|&place| place < self.func.blocks[join].params.len);
            let saving = next.saving(if survivors[class] > 0 { LIKELY_SURVIVAL } else { UNLIKELY_SURVIVAL });
            let fits = self.pressure[class] < self.capacity[class];
            if fits && is_worth_keeping(&candidate, param.is_some(), saving, edges) {
                self.keep(&candidate, param, edges);
                let crosses_call = next.before_call < next.chance * CLEAR_OF_CALLS;
                survivors[class] = survivors[class].saturating_sub(usize::from(crosses_call));
            } else {
                self.leave_in_memory(&candidate, param.is_some(), edges);
            }
        }
    }

    fn recall_waste(&mut self, join: Block) {
        for &(value, waste) in &self.own.earlier_waste[self.out.merged[join.index()]] {
            self.own.joins.candidate(value).waste = (waste / self.frequency).min(1.0);
        }
    }

    fn leave_in_memory(&mut self, candidate: &Candidate, is_param: bool, edges: &Edges) {
        self.own.values[candidate.value.index()].stores += if is_param { self.frequency } else { candidate.unstored };
        if let Some((value, version)) = candidate.first {
            self.note_waste(value, version, edges.start, self.frequency * candidate.agreeing_weight / edges.total);
        }
    }

    #[inline]
    fn keep(&mut self, candidate: &Candidate, param: Option<u32>, edges: &Edges) {
        let version = match candidate.first {
            Some((_, version)) if param.is_none() && candidate.agreeing == edges.count => version,
            _ => {
                let version = self.new_version(candidate.value, edges.start, candidate.until);
                let data = &mut self.out.versions[version];
                (data.heads_loop, data.param) = (edges.is_header, param);
                version
            }
        };
        let Candidate { value, until, unstored, .. } = *candidate;
        let (class, is_stored) = (self.func.vregs[value].class, param.is_none() && unstored == 0.0);
        self.insert(Resident { value, version, class, until, is_stored });
    }

    /// Finds what the edges bring.
    fn gather(&mut self, join: Block) -> Edges {
        let (func, liveness, start) = (self.func, self.liveness, self.liveness.outline(join).range.start);
        let (sources, joins) = (self.problem.flow.cfg.predecessors(join), &mut self.own.joins);
        joins.candidates.clear();
        joins.places.resize(func.vregs.len(), 0);
        joins.indices.resize(func.vregs.len(), 0);
        func.params(join).iter().for_each(|&param| _ = joins.candidate(param));
        let mut edges = Edges { start, count: sources.len() as u32, is_header: false, known: 0.0, total: 0.0 };
        for &from in sources {
            let outline = liveness.outline(from);
            let weight = outline.frequency.max(LEAST_FREQUENCY) * if outline.is_bare { BARE_EDGE } else { 1.0 };
            edges.total += weight;
            edges.is_header |= from >= join;
            if from >= join && !self.is_informed {
                continue;
            }
            edges.known += weight;
            let exit = self.out.exit(from);
            for (resident, index) in exit.iter().zip(0..) {
                joins.indices[resident.value.index()] = index;
                let life = liveness.value(resident.value);
                if (life.def >= start) | (life.end <= start) {
                    continue;
                }
                let candidate = joins.candidate(resident.value);
                candidate.arrive(resident, weight, from < join);
                candidate.until = if from < join { candidate.until.max(resident.until) } else { candidate.until };
            }
            for (candidate, &arg) in joins.candidates.iter_mut().zip(func.args(from)) {
                match exit.get(usize::from(joins.indices[arg.index()])).filter(|resident| resident.value == arg) {
                    Some(resident) => candidate.arrive(resident, weight, from < join),
                    None if liveness.value(arg).rematerialisable => candidate.present += weight,
                    None => {}
                }
            }
        }
        edges
    }

    /// Lists the live candidates, and says whether there is nothing to choose: all arrive in registers and fit.
    fn list_live_candidates(&mut self, edges: &Edges) -> bool {
        let joins = &mut self.own.joins;
        let (mut counts, mut is_settled) = ([0; 2], !edges.is_header);
        joins.ranking.clear();
        for (candidate, place) in joins.candidates.iter_mut().zip(0..) {
            if candidate.until <= edges.start {
                match self.liveness.live_until(candidate.value, edges.start) {
                    Some(until) if until > edges.start.next() || !self.liveness.uses(candidate.value).is_empty() => {
                        candidate.until = until
                    }
                    _ => continue,
                }
            }
            counts[self.func.vregs[candidate.value].class as usize] += 1;
            is_settled &= candidate.present == edges.total && candidate.waste == 0.0;
            joins.ranking.push((0, place, NextUse::NEVER));
        }
        is_settled && counts[0] <= self.capacity[0] && counts[1] <= self.capacity[1]
    }

    /// Puts the most deserving first.
    fn rank_candidates(&mut self, join: Block) {
        let params = self.func.blocks[join].params.len;
        for index in 0..self.own.joins.ranking.len() {
            let place = self.own.joins.ranking[index].1;
            let candidate = self.own.joins.candidates[place as usize];
            let next = self.next_uses.on_entry(join, candidate.value);
            let is_unstored = candidate.unstored > 0.0 || place < params;
            let priority =
                next.urgency() * (self.reload_cost(candidate.value) + if is_unstored { STORE_BONUS } else { 0.0 });
            self.own.joins.ranking[index] = (!priority.to_bits(), place, next);
        }
        self.own.joins.ranking.sort_unstable_by_key(|&(rank, place, _)| pair(rank, place));
    }
}

/// Weighs the reloads on the edges against `saving`, the probability of one later.
#[inline]
fn is_worth_keeping(candidate: &Candidate, is_param: bool, saving: f32, edges: &Edges) -> bool {
    let missing = (edges.known - candidate.present) / edges.total;
    // A header's next uses count two trips.
    let saving = saving * MARGIN / if edges.is_header { 2.0 } else { 1.0 };
    // A parameter that is evicted unread has to be stored as well.
    let stores = if is_param { candidate.waste } else { 0.0 };
    missing + stores <= saving.min(1.0 - candidate.waste)
}
