//! The sweep that gives each operand its register and finds the transfers.
//!
//! It follows what the registers really hold, and fetches a value only where the plan or an operand wants it somewhere
//! else. A block with one predecessor carries on from that one's end, so an edge's moves merge with those of the next
//! instruction. A join starts as the plan says, and each jump to it makes that true.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Span, refill};
use regatta_machine::{
    Constraint, Effects, Function, Inst, InstId, Location, Opcode, Operand, Reg, RegSet, Role, VReg,
};

use super::contents::Contents;
use super::cursor::{Cursor, order_pieces};
use super::{Departure, Gap, Notes, Transfer};
use crate::liveness::Form;
use crate::sets::{only_if, select};
use crate::snapshots::Snapshots;
use crate::{Allocation, Error, Liveness, Piece, Plan, Point, Problem};

#[derive(Default)]
pub(super) struct Buffers {
    /// The contents with which each join starts.
    joins: Vec<Join>,
    join_of: Vec<u32>,
    /// The contents at the ends of blocks.
    exits: Snapshots<Contents>,
    /// The register of each value's latest piece.
    latest: Vec<Reg>,
}

struct Join {
    contents: Contents,
    /// The registers whose values were defined before it.
    inherited: RegSet,
}

struct Sweep<'a> {
    problem: &'a Problem<'a>,
    func: &'a Function,
    liveness: &'a Liveness,
    buffers: &'a mut Buffers,
    notes: &'a mut Notes,
    answer: &'a mut Allocation,
    cursor: Cursor<'a>,
    contents: Contents,
    /// The registers that may not hold what the plan says.
    doubtful: RegSet,
    /// The registers that the open parallel move writes, and where it starts among the transfers.
    written: RegSet,
    gap_start: usize,
    usable: RegSet,
}

impl Buffers {
    pub(super) fn run(
        &mut self,
        problem: &Problem,
        liveness: &Liveness,
        plan: &mut Plan,
        notes: &mut Notes,
        answer: &mut Allocation,
    ) -> Result<(), Error> {
        let func = problem.func;
        notes.gaps.clear();
        notes.transfers.clear();
        notes.departures.clear();
        notes.folded.clear();
        refill(&mut notes.born_in, func.vregs.len(), None);
        refill(&mut self.latest, func.vregs.len(), Reg::from_index(0));
        self.exits.reset(func.blocks.len());
        order_pieces(liveness, plan, &mut notes.born_in);
        self.find_joins(problem, liveness, &plan.pieces);
        let mut sweep = Sweep {
            problem,
            func,
            liveness,
            buffers: self,
            notes,
            answer,
            cursor: Cursor::new(&plan.pieces),
            contents: Contents::default(),
            doubtful: RegSet::EMPTY,
            written: RegSet::EMPTY,
            gap_start: 0,
            usable: problem.usable(),
        };
        func.blocks.keys().try_for_each(|block| sweep.block(block))
    }

    fn find_joins(&mut self, problem: &Problem, liveness: &Liveness, pieces: &[Piece]) {
        let mut cursor = Cursor::new(pieces);
        self.joins.clear();
        self.joins.reserve(problem.func.blocks.len() / 3);
        refill(&mut self.join_of, problem.func.blocks.len(), 0);
        for block in problem.func.blocks.keys().filter(|&block| liveness.outline(block).follows.is_none()) {
            let start = liveness.outline(block).range.start;
            while cursor.next(start).is_some() {}
            cursor.open = select(cursor.open, |reg| cursor.current[reg.index()].1 > start);
            self.join_of[block.index()] = self.joins.len() as u32;
            let join = self.joins.push_mut(Join { contents: Contents::default(), inherited: RegSet::EMPTY });
            for reg in cursor.open.iter() {
                let value = cursor.current[reg.index()].0;
                join.contents.set(reg, value, !liveness.value(value).rematerialisable);
                join.inherited |= only_if(reg, liveness.value(value).def < start);
            }
        }
    }
}

impl Sweep<'_> {
    fn block(&mut self, block: Block) -> Result<(), Error> {
        let (func, outline) = (self.func, self.liveness.outline(block));
        self.enter(block, outline.follows.expand());
        let mut insts = func.blocks[block].insts;
        insts.len -= u32::from(outline.joins.is_some());
        for ((index, inst), &form) in insts.range().zip(&func.insts[insts]).zip(self.liveness.forms(insts)) {
            let id = InstId::new(index);
            // What the caller or the unwinder left must be taken before any move.
            if inst.opcode != Opcode::RECEIVE {
                self.follow_plan(id)?;
            }
            if !self.written.is_empty() || !self.try_without_moves(id, inst, form) {
                self.instruction(id, inst)?;
            }
        }

        match outline.joins.expand() {
            Some(join) => self.jump(block, InstId::new(insts.range().end), join),
            None => {
                let last_reader = func.edges(block).iter().map(|edge| edge.to).fold(block, Block::max);
                self.buffers.exits.save(block, &self.contents, last_reader);
            }
        }
        Ok(())
    }

    #[inline]
    fn enter(&mut self, block: Block, follows: Option<Block>) {
        let Some(from) = follows else {
            self.contents = self.buffers.joins[self.buffers.join_of[block.index()] as usize].contents;
            self.doubtful = RegSet::EMPTY;
            return;
        };
        if from.index() + 1 != block.index() {
            self.contents = *self.buffers.exits.of(from);
            self.doubtful = self.cursor.open;
        }
    }

    /// Deals with a plain instruction whose operands are all in place, as most are, and says whether this is one.
    #[inline]
    fn try_without_moves(&mut self, id: InstId, inst: &Inst, form: Form) -> bool {
        if form == Form::Other {
            return false;
        }
        let (operands, locations) = (self.func.operands(inst), &mut self.answer.locations[inst.operands]);
        let first_use = usize::from(!matches!(form, Form::Reads | Form::Empty));
        let mut is_in_place = true;
        for (operand, location) in operands.iter().zip(&mut *locations).skip(first_use) {
            let reg = self.buffers.latest[operand.vreg.index()];
            let (held, end) = self.cursor.current[reg.index()];
            is_in_place &= (held == operand.vreg) & (end > Point::early(id));
            *location = reg.into();
        }
        let def =
            operands.first().filter(|_| first_use == 1).map(|def| (def.vreg, self.notes.born_in[def.vreg.index()]));
        match def {
            None if is_in_place => {}
            Some((_, None)) if form == Form::Constant => {}
            Some((value, Some(reg))) if is_in_place && (form != Form::Updates || locations[1] == reg.into()) => {
                locations[0] = reg.into();
                self.lose(reg, Point::early(id), Point::late(id));
                self.contents.set(reg, value, form != Form::Constant);
            }
            _ => {
                locations.fill(Location::NONE);
                return false;
            }
        }
        true
    }

    fn instruction(&mut self, id: InstId, inst: &Inst) -> Result<(), Error> {
        let operands = self.func.operands(inst);
        let (defs, uses) = operands.split_at(operands.iter().take_while(|operand| operand.is_def()).count());
        let first = inst.operands.start as usize;
        let mut commuted = false;
        for (index, def) in defs.iter().enumerate() {
            let reg = self.place_def(id, *def)?;
            self.answer.locations[first + index] = reg.map_or(Location::NONE, Location::from);
            if let (Constraint::Tied(tied), Some(reg)) = (def.constraint, reg) {
                let tied = usize::from(tied);
                let may_commute = inst.effects.contains(Effects::COMMUTES) && matches!(tied, 1 | 2);
                let commutes = may_commute && self.should_commute(id, reg, operands[tied], operands[3 - tied]);
                self.fetch(id, operands[if commutes { 3 - tied } else { tied }].vreg, reg)?;
                self.answer.locations[first + tied] = reg.into();
                commuted |= commutes;
            }
        }
        let mut unplaced = false;
        for (index, operand) in (first + defs.len()..).zip(uses) {
            if let Constraint::Fixed(reg) = operand.constraint {
                self.fetch(id, operand.vreg, reg)?;
                self.answer.locations[index] = reg.into();
            } else if self.answer.locations[index] == Location::NONE {
                let value = commuted_value(operands, index - first, commuted);
                match self.planned(value, if operand.role == Role::Use { Point::early(id) } else { Point::late(id) }) {
                    Some(reg) => self.answer.locations[index] = reg.into(),
                    None => unplaced = true,
                }
            }
        }
        if !self.written.is_empty() {
            self.apply_transfers(id);
        }
        if commuted {
            self.answer.commuted.push(id);
        }
        if unplaced {
            self.fold(id, inst, commuted)?;
        }
        self.write_results(id, inst, defs);
        Ok(())
    }

    /// Fetches the values whose pieces start here.
    #[inline]
    fn follow_plan(&mut self, id: InstId) -> Result<(), Error> {
        let early = Point::early(id);
        while let Some(piece) = self.cursor.next(early) {
            self.buffers.latest[piece.value.index()] = piece.reg;
            self.doubtful |= only_if(piece.reg, !self.contents.holds(piece.reg, piece.value));
        }
        let differs = |reg: Reg| !self.contents.holds(reg, self.cursor.current[reg.index()].0);
        for reg in select(std::mem::take(&mut self.doubtful), differs).iter() {
            if let Some(value) = self.cursor.value(reg, early)
                && self.liveness.value(value).def < early
                && self.liveness.is_live(value, early)
            {
                self.fetch(id, value, reg)?;
            }
        }
        Ok(())
    }

    /// The register in which the plan has `value` at `point` of the current instruction.
    #[inline]
    fn planned(&self, value: VReg, point: Point) -> Option<Reg> {
        let reg = self.buffers.latest[value.index()];
        let (held, end) = self.cursor.current[reg.index()];
        (held == value && end > point).then_some(reg)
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

    /// Adds to the open parallel move whatever brings `value` into `reg`.
    #[inline]
    fn fetch(&mut self, id: InstId, value: VReg, reg: Reg) -> Result<(), Error> {
        if self.written.contains(reg) {
            let mut open = self.notes.transfers[self.gap_start..].iter();
            let agrees = open.any(|each| each.to == Some(reg) && each.target == value);
            return if agrees { Ok(()) } else { Err(Error::BadPlan(id, value)) };
        }
        if !self.contents.holds(reg, value) {
            self.written.insert(reg);
            self.transfer(value, value, Some(reg));
        }
        Ok(())
    }

    fn transfer(&mut self, source: VReg, target: VReg, to: Option<Reg>) {
        let likely = Some(self.buffers.latest[source.index()]).filter(|&reg| self.contents.holds(reg, source));
        let from = likely.or_else(|| self.contents.find(source, self.func.vregs[source].class));
        let is_stored = from.is_none_or(|from| !self.contents.unsaved.contains(from));
        // An undefined value takes no code to make again.
        let from = from.filter(|_| !self.is_undefined(source));
        self.notes.transfers.push(Transfer { source, from, target, to, is_stored });
    }

    fn is_undefined(&self, value: VReg) -> bool {
        let value = self.liveness.value(value);
        value.rematerialisable && self.func.insts[value.def.inst().index()].opcode == Opcode::UNDEF
    }

    /// Ends the open parallel move, and returns its transfers.
    fn close_gap(&mut self, before: InstId, dead: RegSet) -> Span {
        let transfers = Span::between(self.gap_start, self.notes.transfers.len());
        self.notes.gaps.push(Gap { before, transfers, dead });
        (self.gap_start, self.written) = (self.notes.transfers.len(), RegSet::EMPTY);
        transfers
    }

    fn apply_transfers(&mut self, id: InstId) {
        let transfers = self.close_gap(id, RegSet::EMPTY);
        for index in transfers.range() {
            let Transfer { target, to: Some(reg), is_stored, .. } = self.notes.transfers[index] else { continue };
            let old = self.contents.value(reg);
            let is_moving = self.notes.transfers[transfers].iter().any(|each| each.source == old);
            if !is_moving {
                self.lose(reg, Point::entry(id), Point::early(id));
            }
            self.contents.set(reg, target, !is_stored);
        }
    }

    /// Places the uses for which the plan has no register.
    fn fold(&mut self, id: InstId, inst: &Inst, commuted: bool) -> Result<(), Error> {
        let operands = self.func.operands(inst);
        for (index, operand) in inst.operands.range().zip(operands) {
            if operand.role == Role::EarlyDef
                && let Some(reg) = self.answer.locations[index].reg()
            {
                self.lose(reg, Point::early(id), Point::early(id));
            } else if !operand.is_def() && self.answer.locations[index] == Location::NONE {
                let value = commuted_value(operands, index - inst.operands.start as usize, commuted);
                if operand.constraint != Constraint::RegOrSlot || self.liveness.value(value).rematerialisable {
                    return Err(Error::BadPlan(id, value));
                }
                // A register that the plan has given up may not have been overwritten yet.
                match self.contents.find(value, self.func.vregs[value].class) {
                    Some(reg) if operand.role == Role::Use && self.usable.contains(reg) => {
                        self.answer.locations[index] = reg.into()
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
            for reg in (self.contents.occupied & (clobbers.whole | clobbers.upper)).iter() {
                if clobbers.whole.contains(reg) || self.func.vregs[self.contents.value(reg)].bytes > 8 {
                    self.lose(reg, early, late);
                }
            }
        }
        for (index, def) in inst.operands.range().zip(defs) {
            if let Some(reg) = self.answer.locations[index].reg() {
                self.lose(reg, early, late);
                self.contents.set(reg, def.vreg, !self.liveness.value(def.vreg).rematerialisable);
            }
        }
    }

    /// Empties `reg`, noting the chance to store its value if this was the last copy.
    #[inline]
    fn lose(&mut self, reg: Reg, at: Point, needed_at: Point) {
        let (value, unsaved) = (self.contents.value(reg), self.contents.unsaved.contains(reg));
        self.contents.clear(reg);
        if unsaved && self.liveness.value(value).end > needed_at && self.contents.find(value, reg.class()).is_none() {
            self.notes.departures.push(Departure { value, reg, at, needed_at });
        }
    }

    /// Makes the contents those with which `join` starts.
    fn jump(&mut self, block: Block, id: InstId, join: Block) {
        let (func, start) = (self.func, self.liveness.outline(join).range.start);
        let index = self.buffers.join_of[join.index()] as usize;
        let Join { contents: target, inherited } = &self.buffers.joins[index];
        let (held, kept) = (target.occupied, select(*inherited, |reg| self.contents.holds(reg, target.value(reg))));
        for reg in (*inherited - kept).iter() {
            let value = self.buffers.joins[index].contents.value(reg);
            if self.liveness.is_live(value, start) {
                self.transfer(value, value, Some(reg));
            }
        }
        for (&arg, &param) in func.args(block).iter().zip(func.params(join)) {
            let to = self.notes.born_in[param.index()];
            if !to.is_some_and(|reg| self.contents.holds(reg, arg)) && !self.liveness.uses(param).is_empty() {
                self.transfer(arg, param, to);
            }
        }
        let spans_start = |reg| {
            let life = self.liveness.value(self.contents.value(reg));
            (life.def < start) & (start < life.end)
        };
        for reg in select(self.contents.unsaved - kept, spans_start).iter() {
            let value = self.contents.value(reg);
            if self.buffers.joins[index].contents.find(value, reg.class()).is_none() {
                self.notes.departures.push(Departure { value, reg, at: Point::entry(id), needed_at: start });
            }
        }
        if self.gap_start != self.notes.transfers.len() {
            self.close_gap(id, self.usable - self.problem.callee_saved() - held);
        }
    }
}

/// The value that the operand at `index` reads.
#[inline]
fn commuted_value(operands: &[Operand], index: usize, commuted: bool) -> VReg {
    operands[if commuted && matches!(index, 1 | 2) { 3 - index } else { index }].vreg
}
