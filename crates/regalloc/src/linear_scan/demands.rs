//! Calls, divisions and the like: instructions that demand particular registers.

use regatta_machine::{Constraint, Operand, Reg, RegSet, Role, VReg};
use smallvec::SmallVec;

use super::Scan;
use super::choose::Loss;
use super::instruction::Step;
use crate::{Demand, Point, Range};

/// How much more urgent an interval must be than one whose callee-saved register it takes.
const DISPLACEMENT_MARGIN: f32 = 3.0;

/// A set of registers, the one with the least urgent interval, and that interval's loss.
type Weakest = (RegSet, Reg, Loss);

impl Scan<'_> {
    /// The registers that `value` cannot have at the early point, if it is to be there until `until`.
    #[inline]
    pub(super) fn forbidden(&self, step: &Step, value: VReg, until: Point) -> RegSet {
        let destroyed = step.demand.destroys(self.func.vregs[value].bytes);
        step.demand.early | if until > step.late { destroyed } else { RegSet::EMPTY }
    }

    /// Moves intervals out of the registers that the instruction takes, the most urgent first.
    pub(super) fn clear_demanded(&mut self, step: &Step, uses: &[Operand]) {
        self.release_dead(uses, step.early);
        let Demand { early, is_call, .. } = step.demand;
        let mut threatened = SmallVec::<[(Reg, RegSet, Loss); 16]>::new();
        for reg in (self.active.occupied() & (early | step.demand.destroys(u8::MAX))).iter() {
            let (value, until) = (self.active.value(reg), self.active.until(reg));
            let is_fixed_here = || uses.iter().any(|it| it.vreg == value && it.constraint == Constraint::Fixed(reg));
            let destroyed = step.demand.destroys(self.func.vregs[value].bytes);
            if (until > step.late && destroyed.contains(reg)) || (early.contains(reg) && !is_fixed_here()) {
                let allowed = self.class_of(value) - self.forbidden(step, value, until);
                if allowed.is_empty() || self.liveness.value(value).rematerialisable {
                    self.give_up(step, uses, reg);
                } else {
                    threatened.push((reg, allowed, self.loss(value, step.early)));
                }
            }
        }
        threatened.sort_unstable_by(|a, b| b.2.urgency.total_cmp(&a.2.urgency));
        let mut weakest = None;
        for (reg, allowed, loss) in threatened {
            let (value, until) = (self.active.value(reg), self.active.until(reg));
            let calls = self.timeline.calls_across(Range { start: step.early, end: until });
            let refuge = if !is_call || until <= step.late {
                weakest = None;
                let free = self.free_register(value, allowed, calls);
                free.or_else(|| self.make_room(allowed, Some(loss.urgency), step.early))
            } else if loss.cost > self.frequency {
                let worth = loss.cost.max(calls.min(self.intervals[value].gain));
                let free = self.free_survivor(value, allowed - self.active.occupied(), worth);
                free.or_else(|| self.displace(loss, allowed, &mut weakest, step.early))
            } else {
                // The copy would not save even one access.
                None
            };
            match refuge {
                Some(refuge) => self.relocate(reg, refuge, step.early),
                None => self.give_up(step, uses, reg),
            }
        }
    }

    /// Frees the register in `among` whose interval is so much less urgent than `own` that it should give way.
    /// `known` keeps the last search, since a call's values mostly get the same answer.
    fn displace(&mut self, own: Loss, among: RegSet, known: &mut Option<Weakest>, at: Point) -> Option<Reg> {
        let (reg, other) = match known.take() {
            Some((searched, reg, loss)) if searched == among => (reg, loss),
            _ => self.weakest(among, at)?,
        };
        if other.urgency * DISPLACEMENT_MARGIN < own.urgency && other.cost <= own.cost {
            self.spill(reg, at);
            return Some(reg);
        }
        *known = Some((among, reg, other));
        None
    }

    /// Sends the interval in `reg` to memory. If only the clobbers or results displace it, it may first be read there.
    fn give_up(&mut self, step: &Step, uses: &[Operand], reg: Reg) {
        if step.demand.early.contains(reg) || !is_read_only_early(uses, self.active.value(reg)) {
            self.spill(reg, step.early);
        }
    }

    /// Splits the intervals that stayed to be read in registers that the instruction destroys.
    pub(super) fn lose_clobbered(&mut self, step: &Step) {
        for reg in (self.active.occupied() & step.demand.destroys(u8::MAX)).iter() {
            let value = self.active.value(reg);
            let is_result = self.liveness.value(value).def >= step.early;
            if !is_result && step.demand.destroys(self.func.vregs[value].bytes).contains(reg) {
                self.spill(reg, step.late);
            }
        }
    }

    /// A fixed definition stays where it lands unless it is expected elsewhere. Even one that crosses calls moves only
    /// when it must, so that paths without a call touch no callee-saved register.
    pub(super) fn write_fixed(&mut self, step: &Step, defs: &[Operand]) {
        let mut movers = SmallVec::<[(VReg, Reg, Point); 8]>::new();
        for def in defs {
            let (Constraint::Fixed(reg), value) = (def.constraint, def.vreg) else { continue };
            let until = self.live_until(value, step.late).filter(|&until| until > step.late.next());
            let is_expected_elsewhere =
                self.wish(value).is_some_and(|wish| wish != reg && !self.active.occupied().contains(wish));
            match until {
                Some(until) if is_expected_elsewhere || !self.usable.contains(reg) => movers.push((value, reg, until)),
                Some(_) => self.start(value, reg, step.late),
                None => {}
            }
        }
        let next = step.late.next_entry();
        for (value, landed, until) in movers {
            let allowed = self.class_of(value) - (step.busy_late - RegSet::of(landed));
            if let Some(reg) = self.free_register(value, allowed, self.intervals[value].calls) {
                self.occupy(value, reg, next, until);
                self.settle(value, reg, next);
            }
        }
    }
}

fn is_read_only_early(uses: &[Operand], value: VReg) -> bool {
    let mut roles = uses.iter().filter(|each| each.vreg == value).map(|each| each.role).peekable();
    roles.peek().is_some() && roles.all(|role| role == Role::Use)
}
