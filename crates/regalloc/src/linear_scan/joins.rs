//! Where paths meet. The hottest edge has set the registers; here the other edges get their say, and the block's
//! parameters start.

use regatta_graph::Block;
use regatta_machine::{Reg, RegSet, VReg};
use smallvec::SmallVec;

use super::Scan;
use crate::{Point, Range, UseKind};

/// A reload on an edge must be this much rarer than the one that it saves, which may never be reached.
const EARLY_RELOAD_MARGIN: f32 = 0.65;
/// An edge that brings this share of a block's entries decides alone.
const DECISIVE_SHARE: f32 = 0.7;
/// What a parameter that stays in its slot is worth, in accesses: it also leaves a register to others.
const SLOT_BIAS: f32 = 2.5;

impl Scan<'_> {
    pub(super) fn enter_join(&mut self, hottest: Block, start: Point) {
        self.drop_unshared(start);
        self.place_params(hottest, start);
        if self.liveness.outline(hottest).frequency < self.frequency * DECISIVE_SHARE {
            self.adopt_shared(start);
        }
    }

    /// Splits the intervals that other edges would reload more often than the code ahead would.
    fn drop_unshared(&mut self, start: Point) {
        let contents = &self.active.contents;
        let lacking = |from| contents.occupied() - contents.shared_with(self.exits.of(from));
        let unshared = self.passed_predecessors().fold(RegSet::EMPTY, |all, from| all | lacking(from));
        for reg in unshared.iter() {
            if !self.is_worth_sharing(self.active.value(reg), reg, start, self.active.until(reg)) {
                self.spill(reg, start);
            }
        }
    }

    /// Resumes the intervals that the hottest edge has in memory, if enough of the others have them in registers.
    fn adopt_shared(&mut self, start: Point) {
        let mut untried = self.usable - self.active.occupied();
        for from in self.passed_predecessors() {
            for reg in (self.exits.of(from).occupied() & untried).iter() {
                let value = self.exits.of(from).value(reg);
                if let (None, Some(until)) = (self.intervals[value].reg, self.live_until(value, start)) {
                    untried.remove(reg);
                    if self.is_worth_sharing(value, reg, start, until) {
                        self.occupy(value, reg, start, until);
                    }
                }
            }
        }
    }

    /// Whether having `value` in `reg` here saves more than the reloads on the edges that lack it.
    fn is_worth_sharing(&mut self, value: VReg, reg: Reg, start: Point, until: Point) -> bool {
        let lacks = |&from: &Block| self.exits.of(from).find(value).is_none();
        let missing: f32 =
            self.passed_predecessors().filter(lacks).map(|from| self.liveness.outline(from).frequency).sum();
        if missing == 0.0 {
            return true;
        }
        let end = self.uses_ahead(value, start).first().map_or(until, |next| next.point.min(until));
        let survives = self.survivors(value).contains(reg);
        let lost_to_calls = if survives { 0.0 } else { self.timeline.calls_across(Range { start, end }) };
        let saving = (self.loss(value, start).cost / self.fetch_cost(value)).min(self.frequency - lost_to_calls);
        missing < saving * EARLY_RELOAD_MARGIN
    }

    /// Each parameter would like the register that it is heading for, or else that of its hottest argument.
    fn place_params(&mut self, hottest: Block, start: Point) {
        let (params, args) = (self.func.params(self.block), self.func.args(hottest));
        let mut homeless = SmallVec::<[usize; 16]>::new();
        for (index, (&param, &arg)) in params.iter().zip(args).enumerate() {
            if self.liveness.uses(param).is_empty() || self.is_better_in_memory(param, index, start) {
                self.intervals[param].is_stored = true;
                continue;
            }
            let free = self.class_of(param) - self.active.occupied();
            let goal = self.intervals[param].goal.expand().and_then(|goal| self.intervals[goal].wish);
            match goal.filter(|&reg| free.contains(reg)).or_else(|| self.passed_in(hottest, arg, free)) {
                Some(reg) => self.start(param, reg, start),
                None => homeless.push(index),
            }
        }
        for index in homeless {
            match self.second_choice(params[index], index, start) {
                Some(reg) => self.start(params[index], reg, start),
                None => self.intervals[params[index]].is_stored = true,
            }
        }
    }

    /// The register in which `from` leaves `arg`, if that is `free`.
    fn passed_in(&self, from: Block, arg: VReg, free: RegSet) -> Option<Reg> {
        self.exits.of(from).find(arg).filter(|&reg| free.contains(reg))
    }

    fn second_choice(&mut self, param: VReg, index: usize, start: Point) -> Option<Reg> {
        let (class, interval) = (self.class_of(param), self.intervals[param]);
        let free = class - self.active.occupied();
        let passed_in = |from| self.passed_in(from, self.func.args(from)[index], free);
        let hint = interval.hint.filter(|&hint| free.contains(hint) && interval.calls == 0.0);
        let reg = hint.or_else(|| self.passed_predecessors().find_map(passed_in));
        reg.or_else(|| self.free_register(param, class, interval.calls)).or_else(|| {
            let urgency = self.loss(param, start).urgency;
            self.make_room(class, Some(urgency), start)
        })
    }

    /// Whether the parameter's arguments mostly arrive in slots that it can share, and it is in no hurry to be read.
    fn is_better_in_memory(&mut self, param: VReg, index: usize, start: Point) -> bool {
        let (mut in_slots, mut others) = (0.0, 0.0);
        for from in self.passed_predecessors() {
            let (arg, frequency) = (self.func.args(from)[index], self.liveness.outline(from).frequency);
            let is_in_slot = self.exits.of(from).find(arg).is_none()
                && !self.liveness.value(arg).rematerialisable
                && self.live_until(arg, start).is_none();
            *if is_in_slot { &mut in_slots } else { &mut others } += frequency;
        }
        if in_slots == 0.0 {
            return false;
        }
        let uses = self.liveness.uses(param);
        let is_passed_on = matches!(uses[0].kind, UseKind::Argument(_));
        let reloads = if is_passed_on { self.intervals[param].gain } else { self.reloads(uses) };
        let calls = self.timeline.calls_across(Range { start, end: uses[0].point });
        others + reloads.min(self.frequency - calls).max(0.0) <= in_slots * SLOT_BIAS
    }
}
