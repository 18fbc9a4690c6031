//! One step of the sweep: clear the registers that the instruction demands, reload its uses, place its definitions.

use regatta_machine::{Clobbers, Constraint, Effects, Inst, InstId, Operand, Reg, RegSet, Role, VReg};

use super::Scan;
use crate::branchless::{only_if, select};
use crate::liveness::Form;
use crate::problem::defs_and_uses;
use crate::{Demand, Error, Point, Range};

/// What is known of the instruction in hand.
pub(super) struct Step<'a> {
    pub demand: Demand,
    pub early: Point,
    pub late: Point,
    operands: &'a [Operand],
    commutes: bool,
    /// The operand whose value the tied definition overwrites, which needs no register of its own.
    overwritten: usize,
    /// The registers that are spoken for at the early point, and at the late point.
    busy_early: RegSet,
    pub busy_late: RegSet,
}

impl<'a> Step<'a> {
    fn new(demand: Demand, operands: &'a [Operand], inst: &Inst) -> Step<'a> {
        let (early, late, commutes) =
            (Point::early(demand.inst), Point::late(demand.inst), inst.effects.contains(Effects::COMMUTES));
        Step {
            demand,
            early,
            late,
            operands,
            commutes,
            overwritten: usize::MAX,
            busy_early: demand.early,
            busy_late: demand.late,
        }
    }

    fn full(&self) -> Error {
        Error::OutOfRegisters(self.demand.inst)
    }
}

impl Scan<'_> {
    /// Deals with a plain instruction that needs no split and no reload, as most do, and says whether this is one.
    #[inline]
    pub(super) fn try_in_place(&mut self, id: InstId, inst: &Inst, form: Form) -> bool {
        if form == Form::Other {
            return false;
        }
        let (operands, late) = (self.func.operands(inst), Point::late(id));
        let (dying, is_complete) = self.dying(&operands[usize::from(form != Form::Reads)..], late);
        if !is_complete {
            return false;
        }
        let def = operands[0];
        let reg = match form {
            Form::Reads => {
                self.release_all(dying, late);
                return true;
            }
            Form::Updates => {
                let overwritten = self.choose_overwritten(inst, late, 1);
                let Some(reg) = self.intervals[operands[overwritten].vreg].reg.filter(|&reg| dying.contains(reg))
                else {
                    return false;
                };
                self.release_all(dying, late);
                reg
            }
            _ => {
                self.release_all(dying, late);
                self.result_register(def, self.class_of(def.vreg), dying, late)
                    .expect("a budget has registers of each class")
            }
        };
        self.start(def.vreg, reg, late);
        if self.active.until(reg) <= late.next() {
            self.release(reg, late.next());
        }
        true
    }

    /// Deals with any instruction.
    pub(super) fn instruction(&mut self, id: InstId, inst: &Inst) -> Result<(), Error> {
        let operands = self.func.operands(inst);
        let (defs, uses) = defs_and_uses(operands);
        let demand = self.demands.first().filter(|demand| demand.inst == id).copied();
        let mut step = Step::new(demand.unwrap_or(Demand::nothing(id)), operands, inst);
        if demand.is_some() {
            self.demands = &self.demands[1..];
            self.clear_demanded(&step, uses);
        }
        if let Some(Operand { constraint: Constraint::Tied(tied), .. }) = defs.first() {
            step.overwritten = self.choose_overwritten(inst, step.late, usize::from(*tied));
        }
        self.read(&mut step, defs.len())?;
        self.write_early_results(&mut step, defs)?;
        let dying = self.release_dead(uses, step.late);
        self.lose_clobbered(&step);
        self.write_late_results(&mut step, defs, dying)?;
        self.write_fixed(&step, defs);
        let end = step.late.next();
        self.release_all(select(step.busy_late & self.active.occupied(), |reg| self.active.until(reg) <= end), end);
        Ok(())
    }

    /// Places the definitions whose registers must be found while the uses still have theirs.
    fn write_early_results(&mut self, step: &mut Step, defs: &[Operand]) -> Result<(), Error> {
        for (index, def) in defs.iter().enumerate() {
            match def.constraint {
                Constraint::Fixed(_) => {}
                Constraint::Tied(tied) => {
                    let source = step.operands[if index == 0 { step.overwritten } else { tied.into() }];
                    self.write_tied(step, def.vreg, source.vreg)?;
                }
                _ if def.role == Role::EarlyDef => self.write_early(step, def.vreg)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn write_late_results(&mut self, step: &mut Step, defs: &[Operand], dying: RegSet) -> Result<(), Error> {
        for def in defs {
            if let (Role::Def, Constraint::Reg | Constraint::Prefers(_)) = (def.role, def.constraint) {
                let reg = self.result_register(*def, self.class_of(def.vreg) - step.busy_late, dying, step.late);
                self.define(step, def.vreg, reg.ok_or_else(|| step.full())?, step.late);
            }
        }
        Ok(())
    }

    /// Frees the registers of the operands that are not live at `point`, and returns them.
    #[inline]
    pub(super) fn release_dead(&mut self, operands: &[Operand], point: Point) -> RegSet {
        let (dying, _) = self.dying(operands, point);
        self.release_all(dying, point);
        dying
    }

    /// The registers of the operands that are not live at `point`, and whether every operand has a register.
    #[inline(always)]
    fn dying(&self, operands: &[Operand], point: Point) -> (RegSet, bool) {
        operands.iter().fold((RegSet::EMPTY, true), |(dying, is_complete), operand| {
            let held = self.intervals[operand.vreg].reg;
            let reg = held.unwrap_or(Reg::from_index(0));
            (dying | only_if(reg, held.is_some() & (self.active.until(reg) <= point)), is_complete & held.is_some())
        })
    }

    /// Of two operands that commute, the one that is cheaper to overwrite.
    #[inline]
    fn choose_overwritten(&self, inst: &Inst, late: Point, tied: usize) -> usize {
        if !inst.commutes(tied) {
            return tied;
        }
        let operands = self.func.operands(inst);
        let def = operands[0].vreg;
        let merit = |index: usize| match self.intervals[operands[index].vreg].reg {
            Some(reg) if self.active.until(reg) <= late => {
                let interval = &self.intervals[def];
                let survives = interval.calls > 0.0 && self.callee_saved.contains(reg);
                3 + 4 * u8::from(self.wish(def).or(interval.hint) == Some(reg)) + u8::from(survives)
            }
            Some(_) => 0,
            None => 1 + u8::from(self.liveness.value(operands[index].vreg).rematerialisable),
        };
        let [first, second] = [merit(tied), merit(3 - tied)];
        if second > first { 3 - tied } else { tied }
    }

    /// Gives a register to each use that needs one.
    #[inline]
    fn read(&mut self, step: &mut Step, first: usize) -> Result<(), Error> {
        let mut is_complete = true;
        for (index, operand) in step.operands.iter().enumerate().skip(first) {
            if index != step.overwritten && !matches!(operand.constraint, Constraint::Fixed(_)) {
                match self.intervals[operand.vreg].reg {
                    Some(reg) => pin(step, reg, operand.role),
                    None => is_complete = false,
                }
            }
        }
        if is_complete {
            return Ok(());
        }
        // Late uses have the least choice.
        if step.operands.iter().any(|operand| operand.role == Role::LateUse) {
            self.reload(step, first, Role::LateUse)?;
        }
        self.reload(step, first, Role::Use)
    }

    fn reload(&mut self, step: &mut Step, first: usize, role: Role) -> Result<(), Error> {
        for index in first..step.operands.len() {
            let Operand { vreg: value, role: own_role, mut constraint } = step.operands[index];
            if own_role != role || index == step.overwritten || matches!(constraint, Constraint::Fixed(_)) {
                continue;
            }
            if let Some(reg) = self.intervals[value].reg {
                pin(step, reg, role);
                continue;
            }
            if step.commutes && matches!((index, step.overwritten), (1, 2) | (2, 1)) {
                let is_tied = step.operands[0].constraint == Constraint::Tied(index as u8);
                constraint = if is_tied { step.operands[step.overwritten].constraint } else { constraint };
            }
            let until = self.live_until(value, step.early).expect("a value is live where it is read");
            let calls = self.timeline.calls_across(Range { start: step.early, end: until });
            let needed_until = if role == Role::LateUse { until } else { step.late };
            let allowed = self.class_of(value) - step.busy_early - self.forbidden(step, value, needed_until);
            let lasting = allowed - self.forbidden(step, value, until);
            let reg = if constraint == Constraint::RegOrSlot && !self.liveness.value(value).rematerialisable {
                let Some(reg) = self.worth_loading(value, lasting, until, step.late, calls) else { continue };
                reg
            } else {
                let reg = self.free_register(value, lasting, calls);
                reg.or_else(|| self.any_register(value, allowed, 0.0, step.early)).ok_or_else(|| step.full())?
            };
            self.occupy(value, reg, step.early, until);
            self.intervals[value].wish.get_or_insert(reg);
            pin(step, reg, role);
        }
        Ok(())
    }

    /// A free register for a value that could be read from its slot, if it is soon read again.
    fn worth_loading(&mut self, value: VReg, allowed: RegSet, until: Point, late: Point, calls: f32) -> Option<Reg> {
        let uses = self.uses_ahead(value, Point::early(late.inst())).get(1..)?;
        let next = uses.first().filter(|next| next.point < until)?.point;
        let is_interrupted = self.timeline.calls_across(Range { start: late, end: next }) * 2.0 > self.frequency;
        let is_worth_it = !is_interrupted && self.reloads(uses) * 2.0 >= self.frequency;
        is_worth_it.then(|| self.free_register(value, allowed - self.unopened, calls))?
    }

    /// Starts the interval of a value that is defined at `start`.
    #[inline]
    pub(super) fn start(&mut self, value: VReg, reg: Reg, start: Point) {
        let until = if self.holes { self.liveness.ranges(value)[0].end } else { self.liveness.value(value).end };
        self.occupy(value, reg, start, until);
        self.settle(value, reg, start);
    }

    fn define(&mut self, step: &mut Step, value: VReg, reg: Reg, start: Point) {
        self.start(value, reg, start);
        step.busy_late.insert(reg);
    }

    #[inline]
    fn write_tied(&mut self, step: &mut Step, def: VReg, source: VReg) -> Result<(), Error> {
        let held = self.intervals[source].reg.filter(|&reg| !step.busy_late.contains(reg));
        if let Some(reg) = held.filter(|&reg| self.active.until(reg) <= step.late) {
            self.release(reg, step.late);
            self.define(step, def, reg, step.late);
            step.busy_early.insert(reg);
            return Ok(());
        }
        let allowed = self.class_of(def) - step.busy_early - step.busy_late;
        let reg = match held.filter(|&reg| self.should_step_aside(step, def, reg)) {
            Some(reg) if let Some(aside) = self.free_register(source, allowed - self.unopened, 0.0) => {
                self.relocate(reg, aside, step.early);
                reg
            }
            _ => self.any_register(def, allowed, self.intervals[def].calls, step.early).ok_or_else(|| step.full())?,
        };
        self.define(step, def, reg, step.early);
        step.busy_early.insert(reg);
        Ok(())
    }

    /// Whether the old value of a variable, which is soon to die, should leave `reg` to the new one.
    fn should_step_aside(&self, step: &Step, def: VReg, reg: Reg) -> bool {
        let is_plain = step.demand.clobbers == Clobbers::default() && !step.busy_early.contains(reg);
        let dies_soon = self.active.until(reg) < self.liveness.outline(self.block).range.end;
        is_plain && dies_soon && self.wish(def) == Some(reg)
    }

    fn write_early(&mut self, step: &mut Step, def: VReg) -> Result<(), Error> {
        let until = if self.liveness.uses(def).is_empty() { step.late } else { Point::NEVER };
        let allowed = self.class_of(def) - step.busy_early - step.busy_late - self.forbidden(step, def, until);
        let reg = self.any_register(def, allowed, self.intervals[def].calls, step.early).ok_or_else(|| step.full())?;
        self.define(step, def, reg, step.early);
        step.busy_early.insert(reg);
        Ok(())
    }

    /// The register for an ordinary definition. `dying` are those that the instruction has just freed.
    #[inline]
    fn result_register(&mut self, def: Operand, allowed: RegSet, dying: RegSet, late: Point) -> Option<Reg> {
        let interval = &self.intervals[def.vreg];
        let open = allowed - self.active.occupied() - self.unopened;
        if (interval.calls == 0.0) & interval.hint.is_none() & interval.leader.is_none() & !open.is_empty() {
            let preferred = if matches!(def.constraint, Constraint::Prefers(_)) { dying } else { RegSet::EMPTY };
            let preferred = (preferred & open) - interval.avoid - self.loop_registers;
            return self.least_wanted(if preferred.is_empty() { open } else { preferred }, interval.avoid);
        }
        self.any_register(def.vreg, allowed, interval.calls, late)
    }
}

#[inline]
fn pin(step: &mut Step, reg: Reg, role: Role) {
    step.busy_early.insert(reg);
    if role == Role::LateUse {
        step.busy_late.insert(reg);
    }
}
