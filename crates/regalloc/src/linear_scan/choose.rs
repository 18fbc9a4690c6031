//! Which register an interval gets, and which interval gives one up. Costs are frequencies of memory accesses.

use regatta_machine::{Reg, RegSet, VReg};

use super::Scan;
use crate::branchless::shun;
use crate::{Point, Range, Use};

/// What repeating a definition costs beside a reload.
const REMATERIALISATION_COST: f32 = 0.4;
/// How many of an interval's next uses decide whether it will be reloaded.
const USES_SEEN: usize = 4;
/// Calls that are rarer than this, beside the current block, do not decide a value's register.
const RARE_CALLS: f32 = 0.1;

/// What splitting an interval at the current position would come to.
#[derive(Clone, Copy)]
pub(super) struct Loss {
    /// The store and the reload.
    pub cost: f32,
    /// The cost for each instruction during which the register is then free.
    pub urgency: f32,
}

impl<'a> Scan<'a> {
    /// The best register in `allowed` that is free and, if it must be saved, worth its price. `calls` is the frequency
    /// of the calls that the value will cross.
    #[inline]
    pub(super) fn free_register(&mut self, value: VReg, allowed: RegSet, calls: f32) -> Option<Reg> {
        let free = allowed - self.active.occupied();
        let (open, interval) = (free - self.unopened, self.intervals[value]);
        let leader = || {
            interval.leader.expand().and_then(|leader| self.intervals[leader].wish).filter(|&wish| open.contains(wish))
        };
        if let Some(wish) = self.wish(value).filter(|&wish| open.contains(wish)).or_else(leader)
            && (calls < self.frequency || self.survivors(value).contains(wish))
        {
            return Some(wish);
        }
        let hint = interval.hint.filter(|&hint| (open - interval.avoid).contains(hint));
        if calls > self.frequency * RARE_CALLS && (hint.is_none() || calls >= self.frequency) {
            let worth = calls.min(interval.gain) + if interval.is_stored { 0.0 } else { calls.min(self.frequency) };
            if let Some(reg) = self.free_survivor(value, free, worth) {
                return Some(reg);
            }
        }
        hint.or_else(|| self.least_wanted(open, interval.avoid))
    }

    /// A register of `free` in which `value` survives calls, if `worth` pays for one.
    pub(super) fn free_survivor(&mut self, value: VReg, free: RegSet, worth: f32) -> Option<Reg> {
        let survivors = free & self.survivors(value);
        self.least_wanted(survivors - self.unopened, RegSet::EMPTY).or_else(|| self.open(survivors, worth))
    }

    /// Opens a callee-saved register once going without has cost as much as saving it.
    fn open(&mut self, among: RegSet, worth: f32) -> Option<Reg> {
        let reg = (among & self.unopened).iter().next()?;
        self.regret += worth;
        (self.regret >= self.problem.save_cost()).then(|| {
            self.regret = 0.0;
            reg
        })
    }

    /// The register that other intervals are least likely to ask for.
    #[inline]
    pub(super) fn least_wanted(&self, choice: RegSet, avoid: RegSet) -> Option<Reg> {
        let demanded = self.demands.first().map_or(RegSet::EMPTY, |next| next.early);
        [avoid, self.loop_registers, self.callee_saved, demanded].into_iter().fold(choice, shun).iter().next()
    }

    /// Where `value` is expected: where it was before, or where the block parameters are that it flows into.
    #[inline]
    pub(super) fn wish(&self, value: VReg) -> Option<Reg> {
        let interval = &self.intervals[value];
        let [leader, goal] =
            [interval.leader, interval.goal].map(|each| each.expand().and_then(|each| self.intervals[each].wish));
        interval.wish.or(goal).or(leader)
    }

    /// Has `value`, and the parameter ahead that it flows into, expected in `reg`.
    #[inline]
    pub(super) fn settle(&mut self, value: VReg, reg: Reg, now: Point) {
        self.intervals[value].wish = Some(reg);
        if let Some(leader) = self.intervals[value].leader.expand()
            && self.liveness.value(leader).def > now
        {
            self.intervals[leader].wish.get_or_insert(reg);
        }
    }

    /// A register in `allowed` for `value`, from `at` on, splitting another interval if need be.
    #[inline]
    pub(super) fn any_register(&mut self, value: VReg, allowed: RegSet, calls: f32, at: Point) -> Option<Reg> {
        self.free_register(value, allowed, calls).or_else(|| self.make_room(allowed, None, at))
    }

    /// Frees a register in `allowed` from `at` on, unless every interval there is at least as urgent as `limit`.
    pub(super) fn make_room(&mut self, allowed: RegSet, limit: Option<f32>, at: Point) -> Option<Reg> {
        let victim = self.weakest(allowed, at).filter(|(_, loss)| limit.is_none_or(|limit| loss.urgency < limit));
        let cost = victim
            .map_or(if limit.is_some() { self.frequency } else { self.problem.save_cost() }, |(_, loss)| loss.cost);
        self.open(allowed, cost).or_else(|| {
            let (reg, _) = victim?;
            self.spill(reg, at);
            Some(reg)
        })
    }

    /// The occupied register in `among` whose interval is least urgent.
    pub(super) fn weakest(&mut self, among: RegSet, at: Point) -> Option<(Reg, Loss)> {
        let losses = (among & self.active.occupied()).iter().map(|reg| (reg, self.loss(self.active.value(reg), at)));
        losses.reduce(|best, next| if next.1.urgency < best.1.urgency { next } else { best })
    }

    /// The uses of `value` from the instruction at `now` on.
    #[inline]
    pub(super) fn uses_ahead(&mut self, value: VReg, now: Point) -> &'a [Use] {
        let (uses, next) = (self.liveness.uses(value), &mut self.intervals[value].next_use);
        while uses.get(*next as usize).is_some_and(|each| each.point < now) {
            *next += 1;
        }
        &uses[*next as usize..]
    }

    /// How often a value would be reloaded for `uses` if it went to memory now.
    #[inline]
    pub(super) fn reloads(&self, uses: &[Use]) -> f32 {
        uses.iter().take(USES_SEEN).map(|each| each.frequency).sum::<f32>().min(self.frequency)
    }

    /// What fetching `value` from memory costs, beside a reload.
    #[inline]
    pub(super) fn fetch_cost(&self, value: VReg) -> f32 {
        if self.liveness.value(value).rematerialisable { REMATERIALISATION_COST } else { 1.0 }
    }

    /// What it would come to if `value` went to memory at `now`.
    pub(super) fn loss(&mut self, value: VReg, now: Point) -> Loss {
        let (uses, life) = (self.uses_ahead(value, now), self.liveness.value(value));
        let time = |point| self.timeline.time(point);
        let mut reloads = self.reloads(uses);
        let mut next_use = uses.first().map_or(f64::INFINITY, |each| time(each.point));
        if let Some(around) = self.innermost
            && let Range { start, end } = self.loops.extent(around)
            && life.def < start
            && self.loops.is_kept(around, value)
        {
            // The back edge reloads it, for a use at some time during the next trip.
            let last = time(Point(end.0 - 1));
            (reloads, next_use) = (self.frequency, next_use.min(last + (last - time(start))));
        }
        let store = if self.intervals[value].is_stored {
            0.0
        } else {
            self.liveness.frequency_at(life.def).min(self.frequency)
        };
        let cost = reloads * self.fetch_cost(value) + store;
        let distance = (next_use - time(now)) as f32 + self.frequency;
        Loss { cost, urgency: cost / distance.max(f32::MIN_POSITIVE) }
    }
}
