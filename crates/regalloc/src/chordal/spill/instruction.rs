//! One step of the spiller: reload what the instruction reads, then make room for what it destroys and defines.
//!
//! Only the numbers of registers matter here. Where particular ones make the count too hopeful, the colourer evicts.

use cranelift_entity::EntityRef;
use regatta_machine::{Class, Constraint, Inst, InstId, Operand, RegSet, Role, VReg};

use super::{ABSENT, Spiller, sizes};
use crate::chordal::residence::{Version, needs_register};
use crate::liveness::Form;
use crate::problem::{defs_and_uses, is_tied};
use crate::{Demand, Point};

/// An operand that could stay in memory is reloaded if it is this likely to be read again before any call.
const SURE_REREAD: f32 = 0.85;
/// It then evicts only a value with less than this fraction of its priority.
const DISPLACEMENT: f32 = 0.5;
/// A version avoids the registers of demands that are at least this frequent, relative to its start.
const FREQUENT_DEMAND: f32 = 0.3;

impl Spiller<'_> {
    #[inline]
    pub(super) fn instruction(&mut self, id: InstId, inst: &Inst, form: Form) {
        // A rematerialisable value starts in memory, so it is made only where it is wanted.
        if matches!(form, Form::Empty | Form::Constant) {
            return;
        }
        let operands = self.func.operands(inst);
        if form == Form::Other || !self.fits_as_it_is(inst, operands, form, Point::late(id)) {
            self.make_room(id, inst, operands);
        }
    }

    /// Handles the common case, in which nothing is reloaded or evicted, or does nothing and returns false.
    #[inline]
    fn fits_as_it_is(&mut self, inst: &Inst, operands: &[Operand], form: Form, late: Point) -> bool {
        let (defs, uses) = operands.split_at(usize::from(form != Form::Reads));
        if !uses.iter().all(|operand| self.own.values[operand.vreg.index()].place != ABSENT) {
            return false;
        }
        let [def] = defs else {
            self.release_dead(uses, late);
            return true;
        };
        let (class, heir_of) = (self.func.vregs[def.vreg].class as usize, self.dying_source(inst, operands, def, late));
        let before = self.pressure[class];
        if heir_of.is_none() && before >= self.capacity[class] {
            return false;
        }
        self.release_dead(uses, late);
        let resident = self.define(def.vreg, late);
        self.out.versions[resident.version].heir_of = heir_of.into();
        let is_extra = heir_of.is_none() && form == Form::Updates;
        self.peak[class] = self.peak[class].max(self.pressure[class]).max(before + usize::from(is_extra));
        if resident.until <= late.next() {
            self.leave(def.vreg, late.next());
        }
        true
    }

    #[inline(never)]
    fn make_room(&mut self, id: InstId, inst: &Inst, operands: &[Operand]) {
        let demand = self.demands.first().filter(|demand| demand.inst == id);
        let (defs, uses) = defs_and_uses(operands);
        let (early, late) = (Point::early(id), Point::late(id));
        let (mut room, mut spared) = (self.capacity, RegSet::EMPTY);
        if let Some(demand) = demand {
            self.demands = &self.demands[1..];
            spared = self.read_fixed(demand, uses);
            room = sizes(self.out.palette - (demand.early - spared));
        }
        let heir_of = self.read(inst, operands, defs.len(), room, early);
        self.release_dead(uses, late);
        if let Some(demand) = demand {
            self.survive(demand, spared, uses);
            room = sizes(self.out.palette - demand.late);
        }
        if !defs.is_empty() {
            let version = self.write(defs, uses, room, late);
            self.out.versions[version].heir_of = heir_of.into();
        }
        for operand in operands.iter().filter(|operand| operand.role != Role::Use) {
            self.release_if_dead(operand.vreg, late.next());
        }
        if demand.is_some() {
            for class in Class::ALL {
                self.limit(class, self.capacity[class as usize], late.next(), |_| false);
            }
        }
        self.note_peak([0; 2]);
    }

    /// Notes where the fixed uses would like their values, and returns the registers in which those could then stay.
    fn read_fixed(&mut self, demand: &Demand, uses: &[Operand]) -> RegSet {
        let mut spared = RegSet::EMPTY;
        for operand in uses {
            if let (Constraint::Fixed(reg), Some(resident)) = (operand.constraint, self.resident(operand.vreg)) {
                self.out.versions[resident.version].preference.suggest(reg, self.frequency);
                self.release_if_dead(operand.vreg, Point::early(demand.inst));
                if self.resident(operand.vreg).is_some() {
                    spared.insert(reg);
                }
            }
        }
        spared
    }

    /// Fits the uses, and the definitions that cannot share with them, into `room`. Returns the version whose
    /// register the first definition should take.
    #[inline]
    fn read(
        &mut self,
        inst: &Inst,
        operands: &[Operand],
        first: usize,
        room: [usize; 2],
        at: Point,
    ) -> Option<Version> {
        let (liveness, late, mut is_complete) = (self.liveness, at.next(), true);
        for (index, operand) in operands.iter().enumerate().skip(first) {
            if self.resident(operand.vreg).is_none() {
                if needs_register(liveness, operands, index) {
                    self.reload(operand.vreg, at);
                } else {
                    is_complete = false;
                }
            }
        }
        let (mut extra, mut heir_of) = ([0; 2], None);
        for (index, def) in operands[..first].iter().enumerate() {
            let source = self.dying_source(inst, operands, def, late);
            heir_of = if index == 0 { source } else { heir_of };
            let is_extra = match def.constraint {
                Constraint::Tied(_) => source.is_none(),
                Constraint::Fixed(_) => false,
                _ => def.role == Role::EarlyDef,
            };
            extra[self.func.vregs[def.vreg].class as usize] += usize::from(is_extra);
        }
        // A tied use that lives on may as well be overwritten as anything else be evicted.
        let is_pinned = |value| {
            operands.iter().enumerate().any(|(index, it)| {
                let is_free = || is_tied(operands, index) && liveness.is_live(value, late);
                it.vreg == value && !matches!(it.constraint, Constraint::Fixed(_)) && !is_free()
            })
        };
        let room = [0, 1].map(|class| room[class].saturating_sub(extra[class]));
        for class in Class::ALL {
            self.limit(class, room[class as usize], at, is_pinned);
        }
        if !is_complete && inst.clobbers == 0 {
            for operand in operands[first..].iter().filter(|it| !matches!(it.constraint, Constraint::Fixed(_))) {
                self.load_if_worthwhile(operand.vreg, operands, room, at);
            }
        }
        self.note_peak(extra);
        heir_of
    }

    /// The operand whose register `def` would like, or the one that it commutes with, if that dies here.
    #[inline(always)]
    fn dying_source(&self, inst: &Inst, operands: &[Operand], def: &Operand, late: Point) -> Option<Version> {
        let (Constraint::Tied(index) | Constraint::Prefers(index)) = def.constraint else { return None };
        let (index, class) = (usize::from(index), self.func.vregs[def.vreg].class);
        let dying =
            |value| self.resident(value).filter(|it| it.until <= late && it.class == class).map(|it| it.version);
        dying(operands[index].vreg).or_else(|| {
            let other = operands[3 - Some(index).filter(|_| inst.commutes(index))?];
            let folds = other.constraint == Constraint::RegOrSlot;
            let is_placed =
                |value| self.resident(value).is_some() || (folds && !self.liveness.value(value).rematerialisable);
            dying(other.vreg).filter(|_| is_placed(operands[index].vreg))
        })
    }

    /// Reloads a value that could be read from memory, if it is soon read again.
    fn load_if_worthwhile(&mut self, value: VReg, operands: &[Operand], room: [usize; 2], at: Point) {
        if self.resident(value).is_some() || self.liveness.value(value).rematerialisable {
            return;
        }
        let class = self.func.vregs[value].class;
        if !self.liveness.is_live(value, at.next()) || self.next_use(value, at).before_call < SURE_REREAD {
            return;
        }
        if self.pressure[class as usize] >= room[class as usize] {
            self.rank(class, at, true, &|held| operands.iter().any(|operand| operand.vreg == held));
            let bar = (self.priority(value, true, at) * DISPLACEMENT).to_bits();
            let Some(&(_, victim)) = self.own.ranking.first().filter(|(priority, _)| *priority < bar) else { return };
            self.evict(victim, at);
        }
        self.reload(value, at);
    }

    /// Fits what lives through the instruction into the registers that it leaves alone.
    fn survive(&mut self, demand: &Demand, spared: RegSet, uses: &[Operand]) {
        let (late, is_call) = (Point::late(demand.inst), demand.is_call);
        let taken = (demand.early - spared) | demand.late | demand.clobbers.whole;
        if !demand.clobbers.upper.is_empty() {
            let (vregs, room) = (&self.func.vregs, self.out.palette - taken - demand.clobbers.upper);
            if sizes(room)[Class::Float as usize] == 0 {
                self.limit(Class::Float, 0, late, |value| vregs[value].bytes <= 8 || is_read_late(uses, value));
            }
        }
        for (class, room) in Class::ALL.into_iter().zip(sizes(self.out.palette - taken)) {
            self.limit(class, room, late, |value| is_read_late(uses, value));
        }
        for place in 0..self.own.working_set.len() {
            let resident = self.own.working_set[place];
            let version = &mut self.out.versions[resident.version];
            if is_call {
                version.preference.calls += self.frequency;
            } else if self.frequency >= version.frequency * FREQUENT_DEMAND {
                let own = uses.iter().filter(|it| it.vreg == resident.value).filter_map(|it| it.constraint.fixed());
                version.preference.avoid |= taken | (spared - own.collect());
            }
            if is_call && !self.is_informed {
                let reload = self.next_use(resident.value, late).before_call * self.reload_cost(resident.value);
                let store = if resident.is_stored { 0.0 } else { self.store_cost(resident.value) * self.frequency };
                self.own.saves.note_survivor(resident.value, self.frequency, reload, store);
            }
        }
        if is_call {
            self.own.saves.note_call(self.pressure, self.frequency);
        }
    }

    /// Starts the definitions' versions, and returns the first. Fixed ones bring their own registers.
    #[inline]
    fn write(&mut self, defs: &[Operand], uses: &[Operand], mut room: [usize; 2], late: Point) -> Version {
        for def in defs.iter().filter(|def| def.constraint.fixed().is_none()) {
            let class = self.func.vregs[def.vreg].class;
            room[class as usize] = room[class as usize].saturating_sub(1);
            self.limit(class, room[class as usize], late, |value| is_read_late(uses, value));
        }
        let first = self.out.versions.next_key();
        for def in defs {
            self.define(def.vreg, late);
        }
        self.note_peak([0; 2]);
        first
    }

    #[inline]
    fn note_peak(&mut self, extra: [usize; 2]) {
        self.peak = [0, 1].map(|class| self.peak[class].max(self.pressure[class] + extra[class]));
    }

    #[inline(always)]
    fn release_dead(&mut self, operands: &[Operand], at: Point) {
        operands.iter().for_each(|operand| self.release_if_dead(operand.vreg, at));
    }

    #[inline(always)]
    fn release_if_dead(&mut self, value: VReg, at: Point) {
        if self.resident(value).is_some_and(|resident| resident.until <= at) {
            self.leave(value, at);
        }
    }
}

#[inline]
fn is_read_late(uses: &[Operand], value: VReg) -> bool {
    uses.iter().any(|it| it.vreg == value && it.role == Role::LateUse && it.constraint.fixed().is_none())
}
