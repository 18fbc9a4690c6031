//! One step of the sweep: clear the registers that the instruction demands, reload its uses, place its definitions.

use cranelift_entity::EntityRef;
use regatta_machine::{Clobbers, Constraint, Effects, Inst, InstId, Operand, Reg, RegSet, Role, VReg};

use super::Scan;
use crate::liveness::Form;
use crate::sets::only_if;
use crate::{Demand, Error, Point, Range};

/// What is known of the instruction in hand.
struct Step<'a> {
    demand: Demand,
    early: Point,
    late: Point,
    operands: &'a [Operand],
    commutes: bool,
    /// The operand whose value the tied definition overwrites, which needs no register of its own.
    overwritten: usize,
    /// The registers that are spoken for at the early point, and at the late point.
    busy_early: RegSet,
    busy_late: RegSet,
}

impl Step<'_> {
    fn full(&self) -> Error {
        Error::OutOfRegisters(self.demand.inst)
    }
}

impl<'a> Scan<'a> {
    /// Deals with a plain instruction that needs no split and no reload, as most do, and says whether this is one.
    #[inline]
    pub(super) fn try_in_place(&mut self, id: InstId, inst: &Inst, form: Form) -> bool {
        if form == Form::Other {
            return false;
        }
        let (operands, late) = (self.func.operands(inst), Point::late(id));
        let (mut dying, mut is_complete) = (RegSet::EMPTY, true);
        for operand in &operands[usize::from(form != Form::Reads)..] {
            let reg = self.intervals[operand.vreg].reg;
            is_complete &= reg.is_some();
            let reg = reg.unwrap_or(Reg::from_index(0));
            dying |= only_if(reg, self.active.until[reg.index()] <= late);
        }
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
        if self.active.until[reg.index()] <= late.next() {
            self.release(reg, late.next());
        }
        true
    }

    pub(super) fn instruction(&mut self, id: InstId, inst: &Inst) -> Result<(), Error> {
        let operands = self.func.operands(inst);
        let demand = self.demands.first().filter(|demand| demand.inst == id).copied();
        let (defs, uses) = operands.split_at(operands.iter().take_while(|operand| operand.is_def()).count());
        let none = Demand { inst: id, early: RegSet::EMPTY, late: RegSet::EMPTY, clobbers: Clobbers::default() };
        let Demand { early: busy_early, late: busy_late, .. } = demand.unwrap_or(none);
        let mut step = Step {
            demand: demand.unwrap_or(none),
            early: Point::early(id),
            late: Point::late(id),
            operands,
            commutes: inst.effects.contains(Effects::COMMUTES),
            overwritten: usize::MAX,
            busy_early,
            busy_late,
        };
        if demand.is_some() {
            self.demands = &self.demands[1..];
            self.clear_demanded(&step, uses, inst.effects.contains(Effects::CALLS));
        }
        if let Some(Operand { constraint: Constraint::Tied(tied), .. }) = defs.first() {
            step.overwritten = self.choose_overwritten(inst, step.late, usize::from(*tied));
        }
        self.read(&mut step, defs.len())?;
        for def in defs.iter().filter(|def| !matches!(def.constraint, Constraint::Fixed(_))) {
            match def.constraint {
                Constraint::Tied(tied) => {
                    let tied = if def.vreg == defs[0].vreg { step.overwritten } else { tied.into() };
                    self.write_tied(&mut step, def.vreg, operands[tied].vreg)?;
                }
                _ if def.role == Role::EarlyDef => self.write_early(&mut step, def.vreg)?,
                _ => {}
            }
        }
        let dying = self.release_dead(uses, step.late);
        if demand.is_some() {
            self.lose_clobbered(&step);
        }
        for def in defs.iter().filter(|def| def.role == Role::Def) {
            if matches!(def.constraint, Constraint::Reg | Constraint::Prefers(_)) {
                let reg = self
                    .result_register(*def, self.class_of(def.vreg) - step.busy_late, dying, step.late)
                    .ok_or_else(|| step.full())?;
                let late = step.late;
                self.define(&mut step, def.vreg, reg, late);
            }
        }
        if demand.is_some() {
            self.write_fixed(&step, defs);
        }
        for reg in (step.busy_late & self.active.occupied()).iter() {
            if self.active.until[reg.index()] <= step.late.next() {
                self.release(reg, step.late.next());
            }
        }
        Ok(())
    }

    /// Frees the registers of the operands that are not live at `point`, and returns them.
    #[inline]
    fn release_dead(&mut self, operands: &[Operand], point: Point) -> RegSet {
        let mut released = RegSet::EMPTY;
        for operand in operands {
            if let Some(reg) = self.intervals[operand.vreg].reg.filter(|reg| self.active.until[reg.index()] <= point) {
                self.release(reg, point);
                released.insert(reg);
            }
        }
        released
    }

    /// The registers that `value` cannot have at the early point, if it is to be there until `until`.
    #[inline]
    fn forbidden(&self, step: &Step, value: VReg, until: Point) -> RegSet {
        let Demand { early, late, clobbers, .. } = step.demand;
        if until > step.late { early | late | clobbers.for_width(self.func.vregs[value].bytes) } else { early }
    }

    /// Moves intervals out of the registers that the instruction takes, the most urgent first.
    fn clear_demanded(&mut self, step: &Step, uses: &[Operand], is_call: bool) {
        self.release_dead(uses, step.early);
        let Demand { early, late, clobbers, .. } = step.demand;
        let mut threatened = smallvec::SmallVec::<[(f32, Reg); 16]>::new();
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
            return self.free_register(value, allowed, calls).or_else(|| self.make_room(allowed, loss.urgency, at));
        }
        // The copy has a price too.
        if loss.cost < self.frequency * super::knob(4, 0.3) {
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
    fn lose_clobbered(&mut self, step: &Step) {
        let Demand { late, clobbers, .. } = step.demand;
        for reg in (self.active.occupied() & (late | clobbers.whole | clobbers.upper)).iter() {
            let value = self.active.value(reg);
            let is_result = self.liveness.value(value).def >= step.early;
            if !is_result && (late | clobbers.for_width(self.func.vregs[value].bytes)).contains(reg) {
                self.spill(reg, step.late);
            }
        }
    }

    /// Of two operands that commute, the one that is cheaper to overwrite.
    #[inline]
    fn choose_overwritten(&self, inst: &Inst, late: Point, tied: usize) -> usize {
        if !inst.effects.contains(Effects::COMMUTES) || !matches!(tied, 1 | 2) {
            return tied;
        }
        let operands = self.func.operands(inst);
        let def = operands[0].vreg;
        let merit = |index: usize| match self.intervals[operands[index].vreg].reg {
            Some(reg) if self.active.until[reg.index()] <= late => {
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
        if is_complete { Ok(()) } else { self.reload(step, first) }
    }

    fn reload(&mut self, step: &mut Step, first: usize) -> Result<(), Error> {
        // Late uses have the least choice.
        for (role, index) in [Role::LateUse, Role::Use]
            .into_iter()
            .flat_map(|role| (first..step.operands.len()).map(move |index| (role, index)))
        {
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
            let calls = self.intervals.calls_across(Range { start: step.early, end: until });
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
        let next = self.liveness.uses(value).len() - self.uses_ahead(value, Point::early(late.inst())).len() + 1;
        let uses = self.liveness.uses(value).get(next..)?;
        let next = uses.first().filter(|next| next.point < until)?.point;
        let is_interrupted = self.intervals.calls_across(Range { start: late, end: next }) * 2.0 > self.frequency;
        let is_worth_it = !is_interrupted && self.reloads(uses, self.frequency) * 2.0 >= self.frequency;
        is_worth_it.then(|| self.free_register(value, allowed - self.unopened, calls))?
    }

    /// Starts the interval of a value that the instruction defines.
    #[inline]
    fn start(&mut self, value: VReg, reg: Reg, start: Point) {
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
        if let Some(reg) = held.filter(|reg| self.active.until[reg.index()] <= step.late) {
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
        let dies_soon = self.active.until[reg.index()] < Range::of_block(self.func, self.block).end;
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

    /// A fixed definition stays where it lands, unless it will soon have to leave.
    fn write_fixed(&mut self, step: &Step, defs: &[Operand]) {
        let next = Point::entry(InstId::new(step.demand.inst.index() + 1));
        let mut movers = smallvec::SmallVec::<[(VReg, Reg, Point); 8]>::new();
        for def in defs {
            let (Constraint::Fixed(reg), value) = (def.constraint, def.vreg) else { continue };
            let Some(until) = self.live_until(value, step.late).filter(|&until| until > step.late.next()) else {
                continue;
            };
            let is_expected_elsewhere =
                self.wish(value).is_some_and(|wish| wish != reg && !self.active.occupied().contains(wish));
            let crosses_calls = self.intervals[value].calls * super::knob(5, 2.0) > self.frequency;
            if self.usable.contains(reg) && !crosses_calls && !is_expected_elsewhere {
                self.occupy(value, reg, step.late, until);
                self.settle(value, reg, step.late);
            } else {
                movers.push((value, reg, until));
            }
        }
        movers.sort_by(|a, b| self.intervals[b.0].gain.total_cmp(&self.intervals[a.0].gain));
        for (value, landed, until) in movers {
            let allowed = self.class_of(value) - (step.busy_late - RegSet::of(landed));
            let better = self.free_register(value, allowed, self.intervals[value].calls);
            let is_better = |reg: &Reg| self.survivors(value).contains(*reg) || self.wish(value) == Some(*reg);
            let stays = Some(landed).filter(|&reg| (allowed - self.active.occupied()).contains(reg));
            if let Some(reg) = better.filter(is_better).or(stays).or(better) {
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

#[inline]
fn pin(step: &mut Step, reg: Reg, role: Role) {
    step.busy_early.insert(reg);
    if role == Role::LateUse {
        step.busy_late.insert(reg);
    }
}
