//! Decides at a loop's header which intervals have registers all the way round.
//!
//! One that is split inside the loop must be reloaded on every trip, so it is better split before the loop, unless its
//! uses there are worth more. One that is in memory and used in the loop is better reloaded before it. Intervals are
//! taken in order of worth, and each is weighed against how often the loop would then be short of registers.

use regatta_graph::{Block, Loop};
use regatta_machine::{Class, Reg, RegSet, VReg};
use smallvec::SmallVec;

use super::Scan;
use crate::Point;
use crate::branchless::shun;

/// How much more a parameter is worth than its uses suggest: out of a register, its new values are stored as well.
const PARAMETER_BIAS: f32 = 1.4;
/// What a copy costs beside a reload.
const COPY_COST: f32 = 0.5;

/// An interval that could have a register at the header.
#[derive(Clone, Copy)]
struct Candidate {
    value: VReg,
    /// What a register saves.
    worth: f32,
    /// The frequency of the loop's calls that it crosses.
    calls: f32,
    /// Where it is on the way in.
    arrives_in: Option<Reg>,
    /// The registers that it may choose from; none if it is to be in memory.
    choice: RegSet,
}

type Candidates = SmallVec<[Candidate; 24]>;

impl Scan<'_> {
    /// Starts a loop, given the intervals that are active on the edge from `entrance`.
    pub(super) fn enter_loop(&mut self, headed: Loop, entrance: Block, start: Point) {
        let entries = self.passed_predecessors().map(|from| self.liveness.outline(from).frequency).sum();
        // What is lost on the way in is lost only that often.
        let trips = std::mem::replace(&mut self.frequency, entries);
        let mut candidates = self.gather(headed, entrance, start);
        self.frequency = trips;
        candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        Class::ALL.into_iter().for_each(|class| self.admit(headed, class, entries, &mut candidates));
        self.assign(&candidates, start);
        self.loops.keep(headed, &self.active.contents);
        self.loop_registers = self.active.occupied();
    }

    /// The parameters, the values from outside that the loop reads, and those that only pass through in registers.
    fn gather(&mut self, headed: Loop, entrance: Block, start: Point) -> Candidates {
        let (mut candidates, calls) = (Candidates::new(), self.timeline.calls_across(self.loops.extent(headed)));
        let mut add = |value, worth, calls, arrives_in| {
            candidates.push(Candidate { value, worth, calls, arrives_in, choice: RegSet::EMPTY });
        };
        for (&param, &arg) in self.func.params(self.block).iter().zip(self.func.args(entrance)) {
            if !self.liveness.uses(param).is_empty() {
                let (interval, arrives_in) = (&self.intervals[param], self.exits.of(entrance).find(arg));
                add(param, interval.gain * PARAMETER_BIAS, interval.calls.min(calls), arrives_in);
            }
        }
        let mut unread = self.active.occupied();
        for &(value, uses) in self.loops.invariants(headed) {
            let reg = self.intervals[value].reg;
            unread = unread - reg.map_or(RegSet::EMPTY, RegSet::of);
            add(value, self.fetch_cost(value) * if reg.is_some() { uses } else { uses - self.frequency }, calls, reg);
        }
        for reg in unread.iter() {
            let (value, outer) = (self.active.value(reg), self.problem.flow.loops.parent(headed));
            let is_wanted = outer.is_some_and(|outer| self.loops.is_kept(outer, value));
            let worth = self.loss(value, start).cost.max(if is_wanted { self.frequency } else { 0.0 });
            add(value, worth, calls, Some(reg));
        }
        candidates
    }

    /// Decides for each candidate of `class`, best first, between memory, a callee-saved register and any other.
    fn admit(&self, headed: Loop, class: Class, entries: f32, candidates: &mut [Candidate]) {
        let mut members = candidates.iter_mut().filter(|each| self.func.vregs[each.value].class == class).peekable();
        let Some(usable) = members.peek().map(|first| self.class_of(first.value)) else { return };
        let shortage = self.loops.shortage(self.problem, self.liveness, headed, class, usable);
        let (saved, volatile) = (usable & self.callee_saved, usable - self.callee_saved);
        let (mut in_saved, mut in_volatile) = (0, 0);
        for each in members {
            let Some(&crowding) = shortage.anywhere.get(in_saved + in_volatile + 1) else { return };
            let cost = |regs: RegSet, taken: usize, splits: f32| {
                let copy =
                    if each.arrives_in.is_some_and(|reg| !regs.contains(reg)) { entries * COPY_COST } else { 0.0 };
                let reloads = self.fetch_cost(each.value) * splits.max(crowding).min(self.frequency);
                if taken < regs.len() { reloads + copy } else { f32::INFINITY }
            };
            let survives = !(saved & self.survivors(each.value)).is_empty();
            let splits = if survives { shortage.at_calls[in_saved + 1].min(each.calls) } else { each.calls };
            let price = if in_saved < (saved - self.unopened).len() { 0.0 } else { self.problem.save_cost() };
            let (as_saved, as_volatile) =
                (cost(saved, in_saved, splits) + price, cost(volatile, in_volatile, each.calls));
            // A call on every trip is a certain loss, and a shortage only an estimate.
            let margin = if each.calls >= self.frequency { price + entries * COPY_COST } else { 0.0 };
            if each.worth > as_saved.min(as_volatile) {
                let is_saved = as_saved < as_volatile + margin;
                each.choice = if is_saved { saved } else { volatile };
                *if is_saved { &mut in_saved } else { &mut in_volatile } += 1;
            }
        }
    }

    /// Leaves each admitted candidate where it arrives if that will do, and finds the others a register.
    fn assign(&mut self, candidates: &[Candidate], start: Point) {
        for each in candidates {
            if let (Some(reg), None) = (self.intervals[each.value].reg, self.may_stay_in(each, start)) {
                self.release(reg, start);
            }
        }
        for each in candidates {
            if let Some(reg) = self.may_stay_in(each, start).filter(|&reg| !self.active.occupied().contains(reg)) {
                self.hold_from(each.value, reg, start);
            }
        }
        for each in candidates {
            if self.intervals[each.value].reg.is_none()
                && let Some(reg) = self.best_choice(each)
            {
                self.hold_from(each.value, reg, start);
            }
            let interval = &mut self.intervals[each.value];
            interval.wish = interval.reg.or(interval.wish);
            interval.is_stored |= interval.reg.is_none();
        }
    }

    fn may_stay_in(&self, candidate: &Candidate, start: Point) -> Option<Reg> {
        let is_busy = self.liveness.value(candidate.value).def == start || candidate.worth >= self.frequency;
        let avoid = if is_busy { self.intervals[candidate.value].avoid } else { RegSet::EMPTY };
        candidate.arrives_in.filter(|&reg| (candidate.choice - avoid).contains(reg))
    }

    fn best_choice(&self, candidate: &Candidate) -> Option<Reg> {
        let (interval, free) = (&self.intervals[candidate.value], candidate.choice - self.active.occupied());
        let open = shun(free, self.unopened);
        let wish = self.wish(candidate.value).or(interval.hint).filter(|&reg| (open - interval.avoid).contains(reg));
        wish.or_else(|| self.least_wanted(open, interval.avoid))
    }
}
