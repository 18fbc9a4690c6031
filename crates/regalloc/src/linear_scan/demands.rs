//! Calls, divisions and the like: instructions that demand particular registers.

use cranelift_entity::EntityRef;
use regatta_machine::{Constraint, InstId, Operand, Reg, RegSet, Role, VReg};
use smallvec::SmallVec;

use super::Scan;
use super::instruction::Step;
use crate::{Demand, Point, Range};

impl Scan<'_> {
    /// The registers that `value` cannot have at the early point, if it is to be there until `until`.
    #[inline]
    pub(super) fn forbidden(&self, step: &Step, value: VReg, until: Point) -> RegSet {
        let Demand { early, late, clobbers, .. } = step.demand;
        if until > step.late { early | late | clobbers.for_width(self.func.vregs[value].bytes) } else { early }
    }

    /// Moves intervals out of the registers that the instruction takes, the most urgent first.
    pub(super) fn clear_demanded(&mut self, step: &Step, uses: &[Operand], is_call: bool) {
        self.release_dead(uses, step.early);
        let Demand { early, late, clobbers, .. } = step.demand;
        let mut threatened = SmallVec::<[(f32, Reg); 16]>::new();
        for reg in (self.active.occupied() & (early | late | clobbers.whole | clobbers.upper)).iter() {
            let (value, until) = (self.active.value(reg), self.active.until[reg.index()]);
            let is_fixed_here = uses.iter().any(|it| it.vreg == value && it.constraint == Constraint::Fixed(reg));
            let is_destroyed =
                until > step.late && (late | clobbers.for_width(self.func.vregs[value].bytes)).contains(reg);
            if is_destroyed || (early.contains(reg) && !is_fixed_here) {
                threatened.push((self.loss(value, step.early).urgency, reg));
            }
        }
        threatened.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
        for (_, reg) in threatened {
            let (value, until) = (self.active.value(reg), self.active.until[reg.index()]);
            let allowed = self.class_of(value) - self.forbidden(step, value, until);
            match self.refuge(value, allowed, until, step.early, is_call) {
                Some(refuge) => self.relocate(reg, refuge, step.early),
                // It can still be read from here if only the clobbers or the results displace it.
                None if !early.contains(reg) && is_read_only_early(uses, value) => {}
                None => self.spill(reg, step.early),
            }
        }
    }

    /// A register in `allowed` that is worth moving `value` to.
    fn refuge(&mut self, value: VReg, allowed: RegSet, until: Point, at: Point, is_call: bool) -> Option<Reg> {
        if allowed.is_empty() || self.liveness.value(value).rematerialisable {
            return None;
        }
        let (loss, calls) = (self.loss(value, at), self.intervals.calls_across(Range { start: at, end: until }));
        if !is_call || until <= at.next() {
            return self
                .free_register(value, allowed, calls)
                .or_else(|| self.make_room(allowed, Some(loss.urgency), at));
        }
        // A copy is worth making only to save at least one access.
        if loss.cost < self.frequency {
            return None;
        }
        let worth = loss.cost.max(calls.min(self.intervals[value].gain));
        self.free_survivor(value, allowed - self.active.occupied(), worth).or_else(|| {
            let reg = self.displaceable(value, allowed, at)?;
            self.spill(reg, at);
            Some(reg)
        })
    }

    /// Splits the intervals that stayed to be read in registers that the instruction destroys.
    pub(super) fn lose_clobbered(&mut self, step: &Step) {
        let Demand { late, clobbers, .. } = step.demand;
        for reg in (self.active.occupied() & (late | clobbers.whole | clobbers.upper)).iter() {
            let value = self.active.value(reg);
            let is_result = self.liveness.value(value).def >= step.early;
            if !is_result && (late | clobbers.for_width(self.func.vregs[value].bytes)).contains(reg) {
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
        let next = Point::entry(InstId::new(step.demand.inst.index() + 1));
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
