//! One step of the finisher's sweep: place the operands, fetch those that are elsewhere, and write the results.

use cranelift_entity::EntityRef;
use regatta_machine::{Constraint, Inst, InstId, Location, Operand, Reg, RegSet, Role, VReg};

use super::sweep::Sweep;
use super::{Departure, Transfer};
use crate::liveness::Form;
use crate::problem::defs_and_uses;
use crate::{Error, Point};

impl Sweep<'_> {
    /// Deals with a plain instruction whose operands are all in place, as most are, and says whether this is one.
    #[inline]
    pub fn try_without_moves(&mut self, id: InstId, inst: &Inst, form: Form) -> bool {
        if form == Form::Other {
            return false;
        }
        let (operands, first) = (self.func.operands(inst), inst.operands.start as usize);
        let first_use = usize::from(!matches!(form, Form::Reads | Form::Empty));
        let mut is_in_place = true;
        for (index, operand) in (first + first_use..).zip(&operands[first_use..]) {
            let (reg, is_there) = self.latest_piece(operand.vreg, Point::early(id));
            is_in_place &= is_there;
            self.locations[index] = reg.into();
        }
        match operands[..first_use].first().map(|def| (def.vreg, self.notes.born_in[def.vreg.index()])) {
            None if is_in_place => {}
            Some((_, None)) if form == Form::Constant => {}
            Some((value, Some(reg)))
                if is_in_place && (form != Form::Updates || self.locations[first + 1] == reg.into()) =>
            {
                self.locations[first] = reg.into();
                self.lose(reg, Point::early(id), Point::late(id));
                self.put(reg, value, form != Form::Constant);
                self.meet_pieces(Point::late(id));
            }
            _ => {
                self.locations[inst.operands.range()].fill(Location::NONE);
                return false;
            }
        }
        true
    }

    /// Deals with any instruction.
    pub fn instruction(&mut self, id: InstId, inst: &Inst) -> Result<(), Error> {
        let operands = self.func.operands(inst);
        let (defs, uses) = defs_and_uses(operands);
        let first = inst.operands.start as usize;
        let mut commuted = false;
        for (index, def) in defs.iter().enumerate() {
            let reg = self.place_def(id, *def)?;
            self.locations[first + index] = reg.map_or(Location::NONE, Location::from);
            if let (Constraint::Tied(tied), Some(reg)) = (def.constraint, reg) {
                let tied = usize::from(tied);
                let commutes = inst.commutes(tied) && self.should_commute(id, reg, operands[tied], operands[3 - tied]);
                self.fetch(id, operands[if commutes { 3 - tied } else { tied }].vreg, reg)?;
                self.locations[first + tied] = reg.into();
                commuted |= commutes;
            }
        }
        let mut unplaced = false;
        for (index, operand) in (first + defs.len()..).zip(uses) {
            if let Constraint::Fixed(reg) = operand.constraint {
                self.fetch(id, operand.vreg, reg)?;
                self.locations[index] = reg.into();
            } else if self.locations[index] == Location::NONE {
                let value = commuted_value(operands, index - first, commuted);
                match self.planned(value, if operand.role == Role::Use { Point::early(id) } else { Point::late(id) }) {
                    Some(reg) => self.locations[index] = reg.into(),
                    None => unplaced = true,
                }
            }
        }
        if !self.written.is_empty() {
            self.apply_transfers(id);
        }
        if commuted {
            self.commuted.push(id);
        }
        if unplaced {
            self.fold(id, inst, commuted)?;
        }
        self.write_results(id, inst, defs);
        Ok(())
    }

    /// The register in which the plan has `value` at `point` of the current instruction.
    #[inline]
    fn planned(&self, value: VReg, point: Point) -> Option<Reg> {
        let (reg, is_there) = self.latest_piece(value, point);
        is_there.then_some(reg)
    }

    #[inline]
    fn place_def(&mut self, id: InstId, def: Operand) -> Result<Option<Reg>, Error> {
        let born_in = &mut self.notes.born_in[def.vreg.index()];
        if let Constraint::Fixed(reg) = def.constraint {
            *born_in = Some(reg);
        }
        match *born_in {
            None if !self.liveness.value(def.vreg).rematerialisable => Err(Error::BadPlan(id, def.vreg)),
            reg => Ok(reg),
        }
    }

    /// Whether `other` should be the value that the definition in `reg` overwrites.
    fn should_commute(&self, id: InstId, reg: Reg, tied: Operand, other: Operand) -> bool {
        let (tied_in, other_in) =
            (self.planned(tied.vreg, Point::early(id)), self.planned(other.vreg, Point::early(id)));
        let folds = |value| other.constraint == Constraint::RegOrSlot && !self.liveness.value(value).rematerialisable;
        let can = tied.vreg != other.vreg && tied_in.map_or_else(|| folds(tied.vreg), |held| held != reg);
        let must = other_in.map_or_else(|| !folds(other.vreg), |held| held == reg);
        // Loading into the result saves copying the tied value there.
        let saves_copy = other_in.is_none() && tied_in.is_some() && !self.contents.holds(reg, tied.vreg);
        can && (must || saves_copy || self.contents.holds(reg, other.vreg))
    }

    /// Makes the contents those that the open parallel move leaves.
    fn apply_transfers(&mut self, id: InstId) {
        let transfers = self.close_gap(id, RegSet::EMPTY);
        for index in transfers.range() {
            let Transfer { target, to: Some(reg), is_stored, .. } = self.notes.transfers[index] else { continue };
            let old = self.contents.value(reg);
            let is_moving = || self.notes.transfers[transfers].iter().any(|each| each.source == old);
            if self.would_be_missed(reg, Point::early(id)) && !is_moving() {
                self.lose(reg, Point::entry(id), Point::early(id));
            }
            self.put(reg, target, !is_stored);
        }
    }

    /// Places the uses for which the plan has no register.
    fn fold(&mut self, id: InstId, inst: &Inst, commuted: bool) -> Result<(), Error> {
        let operands = self.func.operands(inst);
        for (index, operand) in inst.operands.range().zip(operands) {
            if operand.role == Role::EarlyDef
                && let Some(reg) = self.locations[index].reg()
            {
                self.lose(reg, Point::early(id), Point::early(id));
            } else if !operand.is_def() && self.locations[index] == Location::NONE {
                let value = commuted_value(operands, index - inst.operands.start as usize, commuted);
                if operand.constraint != Constraint::RegOrSlot || self.liveness.value(value).rematerialisable {
                    return Err(Error::BadPlan(id, value));
                }
                // A register that the plan has given up may not have been overwritten yet.
                match self.contents.find(value) {
                    Some(reg) if operand.role == Role::Use && self.usable.contains(reg) => {
                        self.locations[index] = reg.into()
                    }
                    found => {
                        self.notes.folded.push((index as u32, value));
                        if let Some(reg) = found {
                            let at = Point::early(id);
                            self.notes.departures.push(Departure { value, reg, at, needed_at: at });
                        }
                    }
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn write_results(&mut self, id: InstId, inst: &Inst, defs: &[Operand]) {
        let (early, late) = (Point::early(id), Point::late(id));
        if inst.clobbers != 0 {
            let clobbers = self.func.clobbers(inst);
            for reg in (self.contents.occupied() & (clobbers.whole | clobbers.upper)).iter() {
                if clobbers.whole.contains(reg) || self.func.vregs[self.contents.value(reg)].bytes > 8 {
                    self.lose(reg, early, late);
                }
            }
        }
        for (index, def) in inst.operands.range().zip(defs) {
            if let Some(reg) = self.locations[index].reg() {
                self.lose(reg, early, late);
                self.put(reg, def.vreg, !self.liveness.value(def.vreg).rematerialisable);
            }
        }
    }
}

/// The value that the operand at `index` reads.
#[inline]
fn commuted_value(operands: &[Operand], index: usize, commuted: bool) -> VReg {
    operands[if commuted && matches!(index, 1 | 2) { 3 - index } else { index }].vreg
}
