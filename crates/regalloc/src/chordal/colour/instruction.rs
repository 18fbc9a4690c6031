//! One step of the colourer: follow the spiller's events, and meet the instruction's constraints.

use cranelift_entity::EntityRef;
use regatta_machine::{Constraint, Inst, InstId, Operand, Reg, RegSet, Role, VReg};
use smallvec::SmallVec;

use super::Colourer;
use crate::branchless::narrow;
use crate::chordal::residence::{Event, needs_register};
use crate::liveness::Form;
use crate::problem::{defs_and_uses, is_tied};
use crate::{Demand, Error, Point};

/// A copy is made early if it is this likely to be needed later.
const DUE: f32 = 0.6;
/// A version does not step aside for a wish if its own is this fraction as strong.
const STRONG_CLAIM: f32 = 0.3;

/// What is known of the instruction in hand.
struct Step<'a> {
    inst: &'a Inst,
    operands: &'a [Operand],
    /// The number of definitions.
    defs: usize,
    demand: Demand,
    early: Point,
    late: Point,
    /// The registers that are spoken for at the early point, and at the late point.
    busy_early: RegSet,
    busy_late: RegSet,
    /// Where the spiller's evictions have left the tied use.
    abandoned: RegSet,
}

impl<'a> Step<'a> {
    fn new(inst: &'a Inst, operands: &'a [Operand], demand: Demand) -> Step<'a> {
        Step {
            inst,
            operands,
            defs: defs_and_uses(operands).0.len(),
            demand,
            early: Point::early(demand.inst),
            late: Point::late(demand.inst),
            busy_early: demand.early,
            busy_late: demand.late,
            abandoned: RegSet::EMPTY,
        }
    }

    /// The uses in this role, other than fixed ones, with their indices.
    #[inline]
    fn uses(&self, role: Role) -> impl Iterator<Item = (usize, &'a Operand)> + use<'a> {
        let all = self.operands.iter().enumerate();
        all.filter(move |(_, operand)| (operand.role == role) & operand.constraint.fixed().is_none())
    }
}

impl<'a> Colourer<'a> {
    #[inline]
    pub(super) fn instruction(&mut self, id: InstId, inst: &'a Inst, form: Form) -> Result<(), Error> {
        if matches!(form, Form::Empty | Form::Constant) {
            return Ok(());
        }
        let events;
        (events, self.events) = self.events.split_at(self.events.iter().take_while(|it| it.at.inst() == id).count());
        if form != Form::Other && self.colour_plain(self.func.operands(inst), form, events, Point::late(id)) {
            return Ok(());
        }
        self.colour_constrained(id, inst, events)
    }

    /// Handles the common case, in which the uses have registers and the definition's choice involves no copy, or does
    /// nothing and returns false.
    #[inline]
    fn colour_plain(&mut self, operands: &[Operand], form: Form, events: &[Event], late: Point) -> bool {
        let (defs, uses) = operands.split_at(usize::from(form != Form::Reads));
        if uses.iter().any(|it| self.reg_of(it.vreg).is_none()) || events.first().is_some_and(|it| it.at != late) {
            return false;
        }
        // A definition's event is the last, unless nothing reads it.
        let ([def], Some((last, deaths))) = (defs, events.split_last()) else {
            self.release_leaving(events, late);
            return true;
        };
        let Some(version) = last.starts.expand() else { return false };
        let freed: RegSet = deaths.iter().filter_map(|death| self.reg_of(death.value)).collect();
        let (free, wish) = (self.class_of(def.vreg) - (self.occupied - freed), self.preferences.wish(version).reg);
        let reg = match def.constraint {
            Constraint::Tied(tied) => {
                let held = self.reg_of(operands[usize::from(tied)].vreg);
                held.filter(|&reg| freed.contains(reg) && (wish == held || (wish.is_none() && deaths.len() == 1)))
            }
            _ if wish.is_some_and(|reg| !free.contains(reg)) => None,
            Constraint::Prefers(_) => self.choose(version, free, freed, late),
            _ => self.choose(version, free, RegSet::EMPTY, late),
        };
        let Some(reg) = reg else { return false };
        for death in deaths {
            self.release(death.value, late);
        }
        self.own.values[def.vreg.index()].version = version;
        self.settle(def.vreg, reg, late);
        true
    }

    #[inline(never)]
    fn colour_constrained(&mut self, id: InstId, inst: &'a Inst, events: &[Event]) -> Result<(), Error> {
        let demand = self.demands.first().filter(|demand| demand.inst == id).copied();
        let mut step = Step::new(inst, self.func.operands(inst), demand.unwrap_or(Demand::nothing(id)));
        let late = step.late;
        self.note_events(&mut step, events);
        if demand.is_some() {
            self.demands = &self.demands[1..];
            self.clear_demanded(&mut step)?;
        } else {
            self.read_late(&mut step)?;
        }
        self.read(&mut step, Role::Use)?;
        self.write_early(&mut step)?;
        let before = self.occupied;
        self.release_leaving(events, late);
        if demand.is_some() {
            self.lose_destroyed(&step);
        }
        self.write(&mut step, before - self.occupied)?;
        self.release_leaving(events, late.next());
        if demand.is_some() {
            self.write_fixed(&step);
        }
        Ok(())
    }

    #[inline]
    fn note_events(&mut self, step: &mut Step, events: &[Event]) {
        for event in events {
            let state = &mut self.own.values[event.value.index()];
            match event.starts.expand() {
                Some(version) => (state.version, state.enters) = (version, event.at),
                None => state.leaves = event.at,
            }
            if let Some(reg) = state.reg.filter(|_| event.at == step.early && event.starts.is_none()) {
                let is_tied = |(index, it): (usize, &Operand)| it.vreg == event.value && is_tied(step.operands, index);
                if step.operands.iter().enumerate().any(is_tied) {
                    step.abandoned.insert(reg);
                }
                self.release(event.value, step.early);
            }
        }
    }

    #[inline]
    fn release_leaving(&mut self, events: &[Event], at: Point) {
        for event in events.iter().filter(|event| event.at == at && event.starts.is_none()) {
            self.release(event.value, at);
        }
    }

    /// Whether `value` gives up its register before the instruction writes.
    #[inline]
    fn is_leaving(&self, step: &Step, value: VReg) -> bool {
        self.own.values[value.index()].leaves == step.late
    }

    /// Moves values out of the registers that the instruction takes. One that it reads gets another when it is read.
    fn clear_demanded(&mut self, step: &mut Step) -> Result<(), Error> {
        let (mut movers, mut yielding) = (SmallVec::<[VReg; 16]>::new(), RegSet::EMPTY);
        for reg in self.occupied.iter() {
            let value = self.holder(reg);
            let is_own = |it: &Operand| it.vreg == value && it.constraint == Constraint::Fixed(reg);
            let is_wanted = step.demand.early.contains(reg) && !step.operands.iter().any(is_own);
            let is_leaving = self.is_leaving(step, value);
            if is_wanted || (!is_leaving && step.demand.destroys(self.func.vregs[value].bytes).contains(reg)) {
                self.release(value, step.early);
                movers.extend(Some(value).filter(|_| !is_leaving));
            } else if is_leaving {
                yielding.insert(reg);
            }
        }
        self.read_late(step)?;
        // Those that the paths ahead want somewhere choose first.
        movers.sort_by_key(|&value| self.preferences.wish(self.version_of(value)).reg.is_none());
        for value in movers {
            let safe = self.class_of(value) - step.busy_early - step.demand.destroys(self.func.vregs[value].bytes);
            let open = narrow(safe & ((self.usable - self.occupied) | yielding), self.residence.palette);
            if self.reg_of(value).is_none()
                && let Some(reg) = self.choose(self.version_of(value), open, RegSet::EMPTY, step.early)
            {
                self.vacate_all(self.occupied & RegSet::of(reg), step.early);
                yielding.remove(reg);
                self.occupy(value, reg, step.early);
            }
        }
        Ok(())
    }

    /// Late uses have the least choice, so choose first.
    #[inline]
    fn read_late(&mut self, step: &mut Step) -> Result<(), Error> {
        if step.operands.iter().any(|it| it.role == Role::LateUse) { self.read(step, Role::LateUse) } else { Ok(()) }
    }

    /// Gives a register to each use in this role that needs one, or that the spiller reloads.
    #[inline]
    fn read(&mut self, step: &mut Step, role: Role) -> Result<(), Error> {
        let mut is_complete = true;
        for (index, operand) in step.uses(role) {
            match self.reg_of(operand.vreg) {
                Some(reg) if !is_tied(step.operands, index) => pin(step, reg, role),
                Some(_) => {}
                None => is_complete = false,
            }
        }
        if is_complete { Ok(()) } else { self.reload(step, role) }
    }

    fn reload(&mut self, step: &mut Step, role: Role) -> Result<(), Error> {
        for (index, operand) in step.uses(role) {
            let (value, is_needed) = (operand.vreg, needs_register(self.liveness, step.operands, index));
            let is_new = self.own.values[value.index()].enters == step.early;
            if self.reg_of(value).is_none() && (is_needed || is_new) {
                let readable = self.class_of(value) - step.busy_early;
                let lasting = readable - step.demand.destroys(self.func.vregs[value].bytes);
                let allowed = match role {
                    Role::LateUse => lasting,
                    _ if self.is_leaving(step, value) || (lasting - self.occupied).is_empty() => readable,
                    _ => lasting,
                };
                if !is_needed && (allowed - self.occupied).is_empty() {
                    continue;
                }
                let allowed = narrow(allowed, (allowed - self.occupied) - step.abandoned);
                let reg = self.obtain(step, value, allowed, RegSet::EMPTY, step.early)?;
                if is_new { self.settle(value, reg, step.early) } else { self.occupy(value, reg, step.early) }
            }
            if let Some(reg) = self.reg_of(value).filter(|_| !is_tied(step.operands, index)) {
                pin(step, reg, role);
            }
        }
        Ok(())
    }

    /// A free register among `allowed`. If fixed registers have left none, the value that lasts longest is evicted.
    #[inline]
    fn obtain(&mut self, step: &Step, value: VReg, allowed: RegSet, handy: RegSet, at: Point) -> Result<Reg, Error> {
        if let Some(reg) = self.choose(self.version_of(value), allowed - self.occupied, handy, at) {
            return Ok(reg);
        }
        let end = |&reg: &Reg| self.residence.versions[self.version_of(self.holder(reg))].preference.end;
        let reg = allowed.iter().max_by_key(end).ok_or(Error::OutOfRegisters(step.demand.inst))?;
        self.release(self.holder(reg), at);
        Ok(reg)
    }

    /// Places the definitions that need their registers while the uses are read.
    #[inline]
    fn write_early(&mut self, step: &mut Step) -> Result<(), Error> {
        for def in &step.operands[..step.defs] {
            let value = def.vreg;
            match def.constraint {
                Constraint::Tied(tied) => self.write_tied(step, value, tied.into())?,
                Constraint::Fixed(_) => {}
                _ if def.role == Role::EarlyDef => {
                    let lost = if self.liveness.uses(value).is_empty() {
                        RegSet::EMPTY
                    } else {
                        step.demand.destroys(self.func.vregs[value].bytes)
                    };
                    let allowed = self.class_of(value) - step.busy_early - step.busy_late - lost;
                    let reg = self.obtain(step, value, allowed, RegSet::EMPTY, step.early)?;
                    self.settle(value, reg, step.early);
                    pin(step, reg, Role::EarlyDef);
                }
                _ => _ = self.step_aside(step, value),
            }
        }
        Ok(())
    }

    #[inline]
    fn write_tied(&mut self, step: &mut Step, value: VReg, tied: usize) -> Result<(), Error> {
        let (source, version) = (step.operands[tied].vreg, self.version_of(value));
        let vacated = self.step_aside(step, value);
        let dying = |value| self.reg_of(value).filter(|_| self.is_leaving(step, value)).into_iter().collect();
        let mut reusable: RegSet = dying(source);
        if step.inst.commutes(tied) {
            let other = step.operands[3 - tied];
            let folds = other.constraint == Constraint::RegOrSlot && !self.liveness.value(source).rematerialisable;
            reusable |= if folds || self.reg_of(source).is_some() { dying(other.vreg) } else { RegSet::EMPTY };
        }
        let (fresh, wish) = (self.class_of(value) - step.busy_early - step.busy_late, self.preferences.wish(version));
        // A copy that is due anyway is better made here than on an edge.
        let is_due = wish.weight >= self.frequency * DUE;
        let due = wish.reg.filter(|&reg| is_due && (fresh - self.occupied).contains(reg));
        let reusable = (reusable - step.busy_late) | (step.abandoned & (fresh - self.occupied));
        let reg = match vacated.or(due).or_else(|| self.choose(version, reusable, RegSet::EMPTY, step.late)) {
            Some(reg) => reg,
            None => self.obtain(step, value, fresh, RegSet::EMPTY, step.early)?,
        };
        let is_reused = self.occupied.contains(reg);
        if is_reused {
            self.release(self.holder(reg), step.late);
            step.busy_early |= self.reg_of(source).into_iter().collect();
        }
        self.settle(value, reg, if is_reused { step.late } else { step.early });
        pin(step, reg, Role::Def);
        Ok(())
    }

    /// If the register that `value` is due in holds another version, moves that out and returns it.
    /// This is the copy that a variable's overlapping old and new values would otherwise leave on a back edge.
    #[inline]
    fn step_aside(&mut self, step: &mut Step, value: VReg) -> Option<Reg> {
        let wish = self.preferences.wish(self.version_of(value));
        let reg = wish.reg.filter(|&reg| self.occupied.contains(reg) && wish.weight >= self.frequency * DUE)?;
        let old = self.holder(reg);
        let end = self.residence.versions[self.version_of(old)].preference.end;
        let is_plain = step.defs == 1 && step.inst.clobbers == 0 && (step.demand.early | step.busy_late).is_empty();
        let outlives_block = end > self.liveness.outline(self.block).range.end;
        let has_better_claim =
            outlives_block && self.preferences.is_bound_for(self.version_of(old), reg, wish.weight * STRONG_CLAIM);
        if !is_plain || self.is_leaving(step, old) || has_better_claim {
            return None;
        }
        let free = self.class_of(old) & (self.residence.palette - self.occupied);
        let aside = self.choose(self.version_of(old), free, RegSet::EMPTY, step.early)?;
        self.release(old, step.early);
        self.occupy(old, aside, step.early);
        step.busy_early.insert(aside);
        Some(reg)
    }

    /// Evicts what had to be read from a register that the instruction destroys.
    fn lose_destroyed(&mut self, step: &Step) {
        for reg in (self.occupied & step.demand.destroys(u8::MAX)).iter() {
            let value = self.holder(reg);
            if self.liveness.value(value).def < step.early
                && step.demand.destroys(self.func.vregs[value].bytes).contains(reg)
            {
                self.release(value, step.late);
            }
        }
    }

    /// Places the ordinary definitions. `freed` are the registers of the uses that have just ended.
    #[inline]
    fn write(&mut self, step: &mut Step, freed: RegSet) -> Result<(), Error> {
        for def in step.operands[..step.defs].iter().filter(|def| def.role == Role::Def) {
            let handy = match def.constraint {
                Constraint::Reg => RegSet::EMPTY,
                Constraint::Prefers(_) => freed,
                _ => continue,
            };
            let reg = self.obtain(step, def.vreg, self.class_of(def.vreg) - step.busy_late, handy, step.late)?;
            self.settle(def.vreg, reg, step.late);
            step.busy_late.insert(reg);
        }
        Ok(())
    }

    /// A fixed definition stays where it lands, unless it is nearly sure to have to leave.
    fn write_fixed(&mut self, step: &Step) {
        let mut movers = SmallVec::<[(VReg, Reg); 8]>::new();
        for def in &step.operands[..step.defs] {
            let (Some(reg), state) = (def.constraint.fixed(), self.own.values[def.vreg.index()]) else { continue };
            if state.leaves == step.late.next() {
                continue;
            }
            let (wish, sure) = (self.preferences.wish(state.version), self.frequency * DUE);
            let is_due = wish.weight >= sure && wish.reg.is_some_and(|it| it != reg && !self.occupied.contains(it));
            if self.usable.contains(reg) && !is_due && self.preferences.of(state.version).calls < sure {
                self.settle(def.vreg, reg, step.late);
            } else {
                movers.push((def.vreg, reg));
            }
        }
        let next = step.late.next_entry();
        for (value, landed) in movers {
            let version = self.version_of(value);
            let free = self.class_of(value) - self.occupied - (step.demand.late - RegSet::of(landed));
            let wish = self.preferences.wish(version).reg;
            let best = self.choose(version, free, RegSet::EMPTY, step.late);
            let is_better = |&reg: &Reg| self.callee_saved.contains(reg) || wish == Some(reg) || !free.contains(landed);
            if let Some(reg) = best.map(|best| Some(best).filter(is_better).unwrap_or(landed)) {
                self.settle(value, reg, next);
            }
        }
    }
}

#[inline]
fn pin(step: &mut Step, reg: Reg, role: Role) {
    step.busy_early.insert(reg);
    if role != Role::Use {
        step.busy_late.insert(reg);
    }
}
