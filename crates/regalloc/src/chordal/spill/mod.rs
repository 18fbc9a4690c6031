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
use regatta_machine::{Class, Function, InstId, RegSet, VReg};

use super::knob;
use super::next_use::{NextUse, NextUses};
use super::preferences::Preference;
use super::residence::{Event, Residence, Resident, Version, VersionData};
use crate::{Demand, Liveness, Point, Problem, Range};

const ABSENT: u8 = u8::MAX;

#[derive(Default)]
pub(super) struct Buffers {
    working_set: Vec<Resident>,
    values: Vec<ValueState>,
    joins: joins::Buffers,
    saves: saves::Saves,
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
        spiller.sweep(usable);
        let needed = spiller.own.saves.needed(problem, usable);
        let worthwhile =
            if spiller.next_uses.has_calls() { spiller.own.saves.worthwhile(problem, needed) } else { needed };
        if worthwhile != needed || spiller.has_evicted_in_loop {
            spiller.is_informed = true;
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
        for (block, data) in &func.blocks {
            (self.block, self.frequency) = (block, data.frequency.max(1e-9));
            if self.problem.is_join(block) {
                self.enter_join(block);
            } else {
                self.carry_on(block);
            }
            self.peak = self.pressure;
            for (index, inst) in data.insts.range().zip(func.insts(block)) {
                self.instruction(InstId::new(index), inst);
            }
            self.own.saves.note_pressure(self.peak, self.frequency);
            self.out.exits[block.index()] = Span::append(&mut self.out.residents, self.own.working_set.iter().copied());
            let end = Range::of_block(func, block).end;
            for resident in &self.own.working_set {
                self.out.versions[resident.version].preference.end = end;
            }
        }
    }

    /// Starts a block with what its only predecessor ends with, less what is dead on this side of the branch.
    fn carry_on(&mut self, block: Block) {
        let (from, start) = (self.problem.flow.cfg.predecessors(block)[0], Range::of_block(self.func, block).start);
        if from.index() + 1 != block.index() {
            self.clear();
            self.out.exits[from.index()].range().for_each(|index| self.insert(self.out.residents[index]));
        }
        if self.func.edges(from).len() > 1 {
            for place in (0..self.own.working_set.len()).rev() {
                let value = self.own.working_set[place].value;
                if !self.liveness.is_live(value, start) {
                    self.remove(value);
                    self.out.events.push(Event { at: start, value, starts: None.into() });
                }
            }
        }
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
            let Resident { value, is_stored, .. } = self.own.working_set[place];
            if self.func.vregs[value].class == class && !is_pinned(value) {
                let priority = if is_sorted { self.priority(value, is_stored, at) } else { 0.0 };
                self.own.ranking.push((priority.to_bits(), value));
            }
        }
        self.own.ranking.sort_unstable();
    }

    /// How much `value` deserves a register after the instruction of `at`.
    fn priority(&mut self, value: VReg, is_stored: bool, at: Point) -> f32 {
        let store = if is_stored { 0.0 } else { self.store_cost(value) };
        let priority = (self.next_use(value, at).urgency() + 1e-9) * (self.reload_cost(value) + store * knob(4, 1.0));
        if self.is_informed && self.is_dropped_at_header(value, at) { priority * knob(5, 0.05) } else { priority }
    }

    /// Whether this trip has no more use for `value`, and the next will start without it.
    fn is_dropped_at_header(&self, value: VReg, at: Point) -> bool {
        let loops = &self.problem.flow.loops;
        let Some(inner) = loops.innermost(self.block) else { return false };
        let (header, last) = (loops.header(inner), Block::new(loops.positions(inner).end - 1));
        if self.liveness.value(value).def >= Range::of_block(self.func, header).start {
            return false;
        }
        let uses = self.liveness.uses(value);
        let next = uses.get(uses.partition_point(|each| each.point.inst() <= at.inst()));
        next.is_none_or(|next| next.point >= Range::of_block(self.func, last).end)
            && self.out.entry(header).iter().all(|resident| resident.value != value)
    }

    #[inline]
    fn next_use(&mut self, value: VReg, at: Point) -> NextUse {
        let rest = at.inst().index() + 1..self.func.blocks[self.block].insts.range().end;
        self.next_uses.within(self.liveness, self.block, rest, value)
    }

    #[inline]
    fn reload_cost(&self, value: VReg) -> f32 {
        if self.liveness.value(value).rematerialisable { knob(6, 0.3) } else { 1.0 }
    }

    /// What evicting `value` here would add to its stores, as a fraction of this block's frequency.
    #[inline]
    fn store_cost(&self, value: VReg) -> f32 {
        let life = self.liveness.value(value);
        let most =
            if life.rematerialisable { 0.0 } else { self.func.blocks[self.liveness.block_at(life.def)].frequency };
        ((most - self.own.values[value.index()].stores) / self.frequency).clamp(0.0, 1.0)
    }

    fn evict(&mut self, value: VReg, at: Point) {
        if self.resident(value).is_some_and(|resident| !resident.is_stored) {
            self.own.values[value.index()].stores += self.frequency;
        }
        self.has_evicted_in_loop |= self.problem.flow.loops.innermost(self.block).is_some();
        self.leave(value, at);
    }

    #[inline]
    fn resident(&self, value: VReg) -> Option<Resident> {
        self.own.working_set.get(usize::from(self.own.values[value.index()].place)).copied()
    }

    #[inline]
    fn new_version(&mut self, start: Point) -> Version {
        let preference = Preference::until(start);
        self.out.versions.push(VersionData {
            start,
            frequency: self.frequency,
            heir_of: None.into(),
            heads_loop: false,
            param: None,
            preference,
        })
    }

    /// Defines or reloads `value`.
    #[inline]
    fn enter(&mut self, value: VReg, at: Point, is_stored: bool) -> Version {
        let version = self.new_version(at);
        self.insert(Resident { value, version, is_stored });
        self.out.events.push(Event { at, value, starts: version.into() });
        version
    }

    #[inline]
    fn leave(&mut self, value: VReg, at: Point) {
        let version = self.remove(value);
        self.out.versions[version].preference.end = at;
        self.out.events.push(Event { at, value, starts: None.into() });
    }

    #[inline]
    fn insert(&mut self, resident: Resident) {
        self.own.values[resident.value.index()].place = self.own.working_set.len() as u8;
        self.own.working_set.push(resident);
        self.pressure[self.func.vregs[resident.value].class as usize] += 1;
    }

    #[inline]
    fn remove(&mut self, value: VReg) -> Version {
        let place = std::mem::replace(&mut self.own.values[value.index()].place, ABSENT);
        let removed = self.own.working_set.swap_remove(place.into());
        if let Some(moved) = self.own.working_set.get(usize::from(place)) {
            self.own.values[moved.value.index()].place = place;
        }
        self.pressure[self.func.vregs[value].class as usize] -= 1;
        removed.version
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
