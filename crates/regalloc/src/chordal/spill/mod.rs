//! Spilling by Belady's rule across blocks (Braun and Hack, "Register spilling and live-range splitting for SSA-form
//! programs").
//!
//! One sweep keeps the working set, the values that are in registers. A value joins it when it is defined or must be
//! read, and when the set is too large the value whose next use is furthest leaves. A call is a point of pressure at
//! which only the callee-saved registers count.
//!
//! Two things are known only afterwards: what comes round each loop's back edges, and how many callee-saved registers
//! repay their saves. If either matters, a second sweep starts from what the first one found.

mod instruction;
mod joins;
mod saves;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Span, refill};
use regatta_machine::{Class, Function, RegSet, VReg};

use super::next_use::{NextUse, NextUses};
use super::preferences::Preference;
use super::residence::{Event, Residence, Resident, Version, VersionData};
use crate::branchless::pair;
use crate::{Demand, Liveness, Point, Problem, UseKind};

/// What a store counts for beside a reload, which can often be folded into its user.
const STORE_WEIGHT: f32 = 2.0;
/// The same for computing a value again.
const REMATERIALISATION_WEIGHT: f32 = 0.3;
/// Scales the priority of a value that its loop's header will evict anyway.
const DOOMED: f32 = 0.05;
/// Frequencies are divided by, so they are taken to be at least this.
const LEAST_FREQUENCY: f32 = 1e-9;
/// The place of a value that is not in the working set.
const ABSENT: u8 = u8::MAX;

#[derive(Default)]
pub(super) struct Buffers {
    working_set: Vec<Resident>,
    values: Vec<ValueState>,
    joins: joins::Buffers,
    saves: saves::Saves,
    /// For each version of the first sweep, its value and its waste.
    earlier_waste: Vec<(VReg, f32)>,
    /// Candidates for eviction, each with the bits of its priority.
    ranking: Vec<(u32, VReg)>,
}

#[derive(Clone, Copy)]
struct ValueState {
    /// Its index in the working set.
    place: u8,
    /// The frequency of its stores so far. Past that of its definition, one store there serves for all.
    stores: f32,
}

struct Spiller<'a> {
    problem: &'a Problem<'a>,
    func: &'a Function,
    liveness: &'a Liveness,
    next_uses: &'a mut NextUses,
    out: &'a mut Residence,
    own: &'a mut Buffers,
    /// The demands that are still ahead.
    demands: &'a [Demand],
    /// For each class, the size of the palette, that of the working set, and its greatest size in this block.
    capacity: [usize; 2],
    pressure: [usize; 2],
    peak: [usize; 2],
    block: Block,
    frequency: f32,
    /// Whether an earlier sweep has left the ends of all blocks.
    is_informed: bool,
    has_evicted_in_loop: bool,
}

impl Buffers {
    pub fn spill(&mut self, problem: &Problem, liveness: &Liveness, next_uses: &mut NextUses, out: &mut Residence) {
        let (func, usable) = (problem.func, problem.usable());
        out.residents.clear();
        refill(&mut out.entries, func.blocks.len(), Span::default());
        refill(&mut out.merged, func.blocks.len(), Span::default());
        refill(&mut out.exits, func.blocks.len(), Span::default());
        let mut spiller = Spiller {
            problem,
            func,
            liveness,
            next_uses,
            out,
            own: self,
            demands: &[],
            capacity: [0; 2],
            pressure: [0; 2],
            peak: [0; 2],
            block: Block::ENTRY,
            frequency: 1.0,
            is_informed: false,
            has_evicted_in_loop: false,
        };
        // With no calls nothing is spilled while a register is left.
        let has_calls = spiller.next_uses.has_calls();
        let offered = if has_calls { saves::promising(problem, liveness, usable) } else { usable };
        spiller.sweep(offered);
        let needed = spiller.own.saves.needed(problem, offered);
        let worthwhile = if has_calls { spiller.own.saves.worthwhile(problem, needed) } else { needed };
        if worthwhile != needed || spiller.has_evicted_in_loop {
            spiller.is_informed = true;
            spiller.own.earlier_waste.clear();
            spiller.own.earlier_waste.extend(spiller.out.versions.values().map(|it| (it.value, it.waste)));
            spiller.sweep(worthwhile);
        }
        out.palette = self.saves.needed(problem, usable);
    }
}

impl Spiller<'_> {
    fn sweep(&mut self, palette: RegSet) {
        let func = self.func;
        self.out.palette = palette;
        self.out.versions.clear();
        self.out.events.clear();
        self.own.working_set.clear();
        refill(&mut self.own.values, func.vregs.len(), ValueState { place: ABSENT, stores: 0.0 });
        self.own.saves.reset(self.problem, palette);
        self.demands = self.liveness.demands();
        self.capacity = sizes(palette);
        self.pressure = [0; 2];
        let mut current = Block::ENTRY;
        for (block, outline) in self.liveness.outlines() {
            (self.block, self.frequency) = (block, outline.frequency.max(LEAST_FREQUENCY));
            match outline.follows.expand() {
                Some(from) if outline.is_bare => {
                    self.out.exits[block.index()] = self.out.exits[from.index()];
                    continue;
                }
                Some(from) => self.carry_on(from, from == current, outline.range.start),
                None => self.enter_join(block),
            }
            (current, self.peak) = (block, self.pressure);
            for (id, inst, form) in self.liveness.insts(func, outline.range) {
                self.instruction(id, inst, form);
            }
            self.own.saves.note_pressure(self.peak, self.frequency, self.problem.flow.loops.innermost(block).is_some());
            self.out.exits[block.index()] = self.record();
        }
    }

    /// Starts a block with what its only predecessor ends with, less what is dead on this side of the branch.
    #[inline]
    fn carry_on(&mut self, from: Block, is_current: bool, start: Point) {
        if !is_current {
            self.clear();
            let (Buffers { working_set, values, .. }, mut floats) = (&mut *self.own, 0);
            working_set.extend_from_slice(self.out.exit(from));
            for (resident, place) in working_set.iter().zip(0..) {
                values[resident.value.index()].place = place;
                floats += usize::from(resident.class == Class::Float);
            }
            self.pressure = [working_set.len() - floats, floats];
        }
        let mut place = 0;
        while let Some(resident) = self.own.working_set.get_mut(place) {
            let value = resident.value;
            if resident.until <= start {
                let Some(until) = self.liveness.live_until(value, start) else {
                    self.leave(value, start);
                    continue;
                };
                resident.until = until;
            }
            place += 1;
        }
    }

    #[inline]
    fn record(&mut self) -> Span {
        let first = self.out.residents.len();
        self.out.residents.extend_from_slice(&self.own.working_set);
        Span::between(first, self.out.residents.len())
    }

    /// Belady's rule: evicts the least urgent values of `class` that are not pinned until only `room` are left.
    #[inline]
    fn limit(&mut self, class: Class, room: usize, at: Point, is_pinned: impl Fn(VReg) -> bool) {
        let excess = self.pressure[class as usize].saturating_sub(room);
        if excess > 0 {
            self.rank(class, at, room > 0, &is_pinned);
            for index in 0..excess.min(self.own.ranking.len()) {
                self.evict(self.own.ranking[index].1, at);
            }
        }
    }

    /// Lists the values that could be evicted, the least urgent first if `is_sorted`.
    fn rank(&mut self, class: Class, at: Point, is_sorted: bool, is_pinned: &dyn Fn(VReg) -> bool) {
        self.own.ranking.clear();
        for place in 0..self.own.working_set.len() {
            let Resident { value, class: own_class, is_stored, .. } = self.own.working_set[place];
            if own_class == class && !is_pinned(value) {
                let priority = if is_sorted { self.priority(value, is_stored, at) } else { 0.0 };
                self.own.ranking.push((priority.to_bits(), value));
            }
        }
        self.own.ranking.sort_unstable_by_key(|&(priority, value)| pair(priority, value.as_u32()));
    }

    /// How much `value` deserves a register after the instruction of `at`.
    fn priority(&mut self, value: VReg, is_stored: bool, at: Point) -> f32 {
        let store = if is_stored { 0.0 } else { self.store_cost(value) };
        let priority = (self.next_use(value, at).urgency() + 1e-9) * (self.reload_cost(value) + store * STORE_WEIGHT);
        if self.is_informed && self.is_dropped_at_header(value, at) { priority * DOOMED } else { priority }
    }

    /// Whether this trip has no more use for `value`, and the next will start without it.
    fn is_dropped_at_header(&self, value: VReg, at: Point) -> bool {
        let loops = &self.problem.flow.loops;
        let Some(inner) = loops.innermost(self.block) else { return false };
        let extent = self.liveness.extent(loops, inner);
        if self.liveness.value(value).def >= extent.start {
            return false;
        }
        let uses = self.liveness.uses(value);
        let next = uses.get(uses.partition_point(|each| each.point.inst() <= at.inst()));
        next.is_none_or(|next| next.point >= extent.end)
            && self.out.entry(loops.header(inner)).iter().all(|resident| resident.value != value)
    }

    #[inline]
    fn next_use(&mut self, value: VReg, at: Point) -> NextUse {
        let rest = at.inst().index() + 1..self.liveness.outline(self.block).range.end.inst().index();
        self.next_uses.within(self.liveness, self.block, rest, value)
    }

    #[inline]
    fn reload_cost(&self, value: VReg) -> f32 {
        if self.liveness.value(value).rematerialisable { REMATERIALISATION_WEIGHT } else { 1.0 }
    }

    /// What evicting `value` here would add to its stores, as a fraction of this block's frequency.
    #[inline]
    fn store_cost(&self, value: VReg) -> f32 {
        let life = self.liveness.value(value);
        let most = if life.rematerialisable { 0.0 } else { self.liveness.frequency_at(life.def) };
        ((most - self.own.values[value.index()].stores) / self.frequency).clamp(0.0, 1.0)
    }

    fn evict(&mut self, value: VReg, at: Point) {
        let resident = self.resident(value).expect("only residents are evicted");
        self.own.values[value.index()].stores += if resident.is_stored { 0.0 } else { self.frequency };
        self.note_waste(value, resident.version, Point::late(at.inst()).next(), self.frequency);
        let version = &mut self.out.versions[resident.version];
        if self.frequency > version.frequency * 0.5 {
            version.preference.end = at;
        }
        self.has_evicted_in_loop |= self.problem.flow.loops.innermost(self.block).is_some();
        self.leave(value, at);
    }

    /// Notes that `version` is evicted, if a join started it and nothing before `end` has read it.
    fn note_waste(&mut self, value: VReg, version: Version, end: Point, frequency: f32) {
        let (data, uses) = (&mut self.out.versions[version], self.liveness.uses(value));
        if data.start == Point::entry(data.start.inst()) {
            let next = uses.get(uses.partition_point(|each| each.point < data.start));
            if next.is_none_or(|next| next.point >= end || matches!(next.kind, UseKind::Argument(_))) {
                data.waste += frequency;
            }
        }
    }

    #[inline]
    fn resident(&self, value: VReg) -> Option<Resident> {
        self.own.working_set.get(usize::from(self.own.values[value.index()].place)).copied()
    }

    #[inline]
    fn new_version(&mut self, value: VReg, start: Point, end: Point) -> Version {
        let (frequency, preference) = (self.frequency, Preference::until(end));
        self.out.versions.push(VersionData {
            value,
            start,
            frequency,
            heir_of: None.into(),
            heads_loop: false,
            param: None,
            waste: 0.0,
            preference,
        })
    }

    #[inline(always)]
    fn define(&mut self, value: VReg, at: Point) -> Resident {
        self.enter(value, at, self.liveness.ranges(value)[0].end, false)
    }

    fn reload(&mut self, value: VReg, at: Point) {
        self.enter(value, at, self.liveness.live_until(value, at).expect("a value is live where it is read"), true);
    }

    #[inline(always)]
    fn enter(&mut self, value: VReg, at: Point, until: Point, is_stored: bool) -> Resident {
        let (version, class) = (self.new_version(value, at, until), self.func.vregs[value].class);
        let resident = Resident { value, version, class, until, is_stored };
        self.insert(resident);
        self.out.events.push(Event { at, value, starts: version.into() });
        resident
    }

    #[inline(always)]
    fn leave(&mut self, value: VReg, at: Point) {
        let Buffers { values, working_set, .. } = &mut *self.own;
        let place = std::mem::replace(&mut values[value.index()].place, ABSENT);
        self.pressure[working_set.swap_remove(place.into()).class as usize] -= 1;
        if let Some(moved) = working_set.get(usize::from(place)) {
            values[moved.value.index()].place = place;
        }
        self.out.events.push(Event { at, value, starts: None.into() });
    }

    #[inline(always)]
    fn insert(&mut self, resident: Resident) {
        self.own.values[resident.value.index()].place = self.own.working_set.len() as u8;
        self.own.working_set.push(resident);
        self.pressure[resident.class as usize] += 1;
    }

    fn clear(&mut self) {
        for resident in self.own.working_set.drain(..) {
            self.own.values[resident.value.index()].place = ABSENT;
        }
        self.pressure = [0; 2];
    }
}

/// How many of `regs` each class has.
#[inline]
fn sizes(regs: RegSet) -> [usize; 2] {
    Class::ALL.map(|class| (regs & RegSet::of_class(class)).len())
}
