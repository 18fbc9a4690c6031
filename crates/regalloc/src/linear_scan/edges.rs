//! What happens between blocks: intervals enter holes and come out of them, and block parameters start.
//!
//! A block starts with the registers as its hottest predecessor left them, so any moves fall on the colder edges.

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::{Reg, RegSet, VReg};

use super::Scan;
use super::active::Assignment;
use super::choose::REMATERIALISATION_COST;
use crate::sets::select;
use crate::{Point, Range, UseKind};

/// The assignment at the end of each block that the sweep has passed.
#[derive(Default)]
pub(super) struct Exits {
    assignments: Vec<Assignment>,
    index_of: Vec<u32>,
    /// The parameters that did not get their first choice, by index.
    homeless: Vec<usize>,
}

impl Exits {
    pub fn clear(&mut self) {
        self.assignments.clear();
        self.index_of.clear();
    }

    #[inline]
    pub fn of(&self, block: Block) -> &Assignment {
        &self.assignments[self.index_of[block.index()] as usize]
    }
}

impl<'a> Scan<'a> {
    /// Passes over a block that only jumps to a join, since nothing can change in it.
    #[inline]
    pub(super) fn skip_edge_block(&mut self, block: Block) -> bool {
        let outline = self.liveness.outline(block);
        let Some(from) = outline.follows.expand() else { return false };
        let is_empty = outline.joins.is_some() & (self.func.blocks[block].insts.len == 1);
        if is_empty {
            self.exits.index_of.push(self.exits.index_of[from.index()]);
        }
        is_empty
    }

    #[inline]
    pub(super) fn leave_block(&mut self, block: Block) {
        self.exits.index_of.push(self.exits.assignments.len() as u32);
        self.exits.assignments.push(self.active.assignment);
        if let Some(join) = self.liveness.outline(block).joins.expand().filter(|&join| join > block) {
            for (&arg, &param) in self.func.args(block).iter().zip(self.func.params(join)) {
                self.intervals[param].wish = self.intervals[arg].reg.or(self.intervals[param].wish);
            }
        }
    }

    pub(super) fn enter_block(&mut self, block: Block) {
        let (func, flow) = (self.func, self.problem.flow);
        let outline = self.liveness.outline(block);
        let start = outline.range.start;
        (self.block, self.frequency) = (block, func.blocks[block].frequency);
        self.loop_registers = flow.loops.innermost(block).map_or(RegSet::EMPTY, |around| self.loops.registers(around));
        if let Some(from) = outline.follows.expand() {
            return self.resume(from, start);
        }
        let by_frequency = |best: Block, next: Block| {
            if func.blocks[next].frequency > func.blocks[best].frequency { next } else { best }
        };
        let Some(hottest) = self.passed_predecessors().reduce(by_frequency) else { return };
        self.resume(hottest, start);
        if let Some(headed) = flow.loops.headed_by(block) {
            return self.enter_loop(headed, hottest, start);
        }
        if flow.cfg.predecessors(block).len() > 1 {
            self.drop_unshared(start);
        }
        if !func.blocks[block].params.is_empty() {
            self.place_params(hottest, start);
        }
        if func.blocks[hottest].frequency < self.frequency * super::knob(14, 0.7) {
            self.adopt_shared(start);
        }
    }

    pub(super) fn passed_predecessors(&self) -> impl Iterator<Item = Block> + use<'a> {
        let block = self.block;
        self.problem.flow.cfg.predecessors(block).iter().copied().filter(move |&from| from < block)
    }

    /// Makes active the intervals that were so at the end of `from` and are live at `start`.
    #[inline]
    fn resume(&mut self, from: Block, start: Point) {
        let exit = self.exits.of(from);
        let goes_on =
            |reg: Reg| (self.active.value(reg) == exit.values[reg.index()]) & (self.active.until[reg.index()] > start);
        let kept = select(self.active.occupied() & exit.occupied, goes_on);
        let (resumed, mut others) = (exit.occupied - kept, self.active.occupied() - kept);
        if !self.holes {
            others = others.iter().filter(|&reg| resumed.contains(reg) || !self.is_in_hole(reg, from, start)).collect();
        }
        self.release_all(others, start);
        for reg in resumed.iter() {
            let value = self.exits.of(from).values[reg.index()];
            if let Some(until) = self.live_until(value, start) {
                self.occupy(value, reg, start, until);
            }
        }
    }

    /// Whether the value in `reg` is between two of its ranges, and so keeps its register only if holes are ignored.
    fn is_in_hole(&self, reg: Reg, from: Block, start: Point) -> bool {
        let value = self.active.value(reg);
        let resumes_elsewhere = self.exits.of(from).find(value, self.usable).is_some();
        self.active.until[reg.index()] > start && !self.liveness.is_live(value, start) && !resumes_elsewhere
    }

    /// Splits the intervals that other edges would reload more often than the code ahead would.
    fn drop_unshared(&mut self, start: Point) {
        let mut missing = [0.0; Reg::COUNT];
        let mut unshared = RegSet::EMPTY;
        for from in self.passed_predecessors() {
            let exit = self.exits.of(from);
            let shared = select(self.active.occupied() & exit.occupied, |reg| {
                exit.values[reg.index()] == self.active.value(reg)
            });
            for reg in (self.active.occupied() - shared).iter() {
                if exit.find(self.active.value(reg), RegSet::of_class(reg.class())).is_none() {
                    missing[reg.index()] += self.func.blocks[from].frequency;
                    unshared.insert(reg);
                }
            }
        }
        for reg in unshared.iter() {
            let value = self.active.value(reg);
            if missing[reg.index()]
                >= self.saving(value, reg, start, self.active.until[reg.index()]) * super::knob(6, 0.7)
            {
                self.spill(reg, start);
            }
        }
    }

    /// Resumes the intervals that the hottest edge has in memory, if enough of the others have them in registers.
    fn adopt_shared(&mut self, start: Point) {
        let mut untried = self.usable - self.active.occupied();
        for from in self.passed_predecessors() {
            for reg in (self.exits.of(from).occupied & untried).iter() {
                let value = self.exits.of(from).values[reg.index()];
                let Some(until) = self.live_until(value, start).filter(|_| self.intervals[value].reg.is_none()) else {
                    continue;
                };
                untried.remove(reg);
                let lacks = |&other: &Block| self.exits.of(other).find(value, RegSet::of_class(reg.class())).is_none();
                let missing: f32 =
                    self.passed_predecessors().filter(lacks).map(|other| self.func.blocks[other].frequency).sum();
                if missing < self.saving(value, reg, start, until) * super::knob(15, 0.7)
                    && self.liveness.is_live(value, start)
                {
                    self.occupy(value, reg, start, until);
                }
            }
        }
    }

    /// The accesses that are saved if `value` is in `reg` at the start of this block.
    fn saving(&mut self, value: VReg, reg: Reg, start: Point, until: Point) -> f32 {
        let cost = self.loss(value, start).cost;
        let cost = if self.liveness.value(value).rematerialisable { cost / REMATERIALISATION_COST } else { cost };
        if self.survivors(value).contains(reg) {
            return cost.min(self.frequency);
        }
        let end = self.uses_ahead(value, start).first().map_or(until, |next| next.point.min(until));
        cost.min(self.frequency - self.intervals.calls_across(Range { start, end }))
    }

    /// Each parameter would like the register of its hottest argument.
    fn place_params(&mut self, hottest: Block, start: Point) {
        let (params, args) = (self.func.params(self.block), self.func.args(hottest));
        let mut homeless = std::mem::take(&mut self.exits.homeless);
        for (index, (&param, &arg)) in params.iter().zip(args).enumerate() {
            if self.liveness.uses(param).is_empty() || self.is_better_in_memory(param, index, start) {
                self.intervals[param].is_stored = true;
                continue;
            }
            let free = self.class_of(param) - self.active.occupied();
            let goal = self.intervals[param]
                .goal
                .expand()
                .and_then(|goal| self.intervals[goal].wish)
                .filter(|&reg| free.contains(reg) && super::knob(11, 1.0) > 0.0);
            let interval = &self.intervals[param];
            let hint = interval
                .hint
                .filter(|&hint| free.contains(hint) && interval.calls == 0.0 && super::knob(17, 0.0) > 0.0);
            match goal.or(hint).or_else(|| self.exits.of(hottest).find(arg, free)) {
                Some(reg) => self.start_param(param, reg, start),
                None => homeless.push(index),
            }
        }
        for index in homeless.drain(..) {
            let (param, class) = (params[index], self.class_of(params[index]));
            let free = class - self.active.occupied();
            let passed_in = |from| self.exits.of(from).find(self.func.args(from)[index], free);
            let interval = self.intervals[param];
            let hint = interval
                .hint
                .filter(|&hint| free.contains(hint) && interval.calls == 0.0 && super::knob(16, 1.0) > 0.0);
            let reg = hint.or_else(|| self.passed_predecessors().find_map(passed_in));
            let reg = reg.or_else(|| self.free_register(param, class, self.intervals[param].calls)).or_else(|| {
                let urgency = self.loss(param, start).urgency;
                self.make_room(class, urgency, start)
            });
            match reg {
                Some(reg) => self.start_param(param, reg, start),
                None => self.intervals[param].is_stored = true,
            }
        }
        self.exits.homeless = homeless;
    }

    /// Whether the parameter's arguments mostly arrive in slots that it can share, and it is in no hurry to be read.
    fn is_better_in_memory(&mut self, param: VReg, index: usize, start: Point) -> bool {
        let (mut in_slots, mut others) = (0.0, 0.0);
        for from in self.passed_predecessors() {
            let (arg, frequency) = (self.func.args(from)[index], self.func.blocks[from].frequency);
            let is_in_slot = self.exits.of(from).find(arg, self.class_of(param)).is_none()
                && !self.liveness.value(arg).rematerialisable
                && self.live_until(arg, start).is_none();
            *if is_in_slot { &mut in_slots } else { &mut others } += frequency;
        }
        if in_slots == 0.0 {
            return false;
        }
        let next = self.liveness.uses(param)[0];
        let is_passed_on = matches!(next.kind, UseKind::Argument(_));
        let calls = self.intervals.calls_across(Range { start, end: next.point });
        let reloads = if is_passed_on {
            self.intervals[param].gain
        } else {
            self.reloads(self.liveness.uses(param), self.frequency)
        };
        others + reloads.min(self.frequency - calls).max(0.0) <= in_slots * super::knob(7, 1.5)
    }

    pub(super) fn start_param(&mut self, param: VReg, reg: Reg, start: Point) {
        let until = self.live_until(param, start).expect("a parameter is live where it starts");
        self.occupy(param, reg, start, until);
        self.settle(param, reg, start);
    }
}
