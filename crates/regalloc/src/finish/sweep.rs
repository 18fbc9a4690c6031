//! The sweep that gives each operand its register and finds the transfers.
//!
//! It follows what the registers really hold, and fetches a value only where the plan or an operand wants it somewhere
//! else. A block with one predecessor carries on from that one's end, so an edge's moves merge with those of the next
//! instruction. A join starts as the plan says, and each jump to it makes that true.

use std::hint::select_unpredictable;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Span, refill};
use regatta_machine::{Function, InstId, Location, Opcode, Reg, RegSet, VReg};

use super::cursor::{Cursor, order_pieces};
use super::{Departure, Gap, Notes, Transfer};
use crate::branchless::{only_if, select};
use crate::contents::Contents;
use crate::liveness::Outline;
use crate::snapshots::Snapshots;
use crate::{Allocation, Error, Liveness, Piece, Plan, Point, Problem, Range};

#[derive(Default)]
pub(super) struct Buffers {
    joins: Vec<Join>,
    join_of: Vec<u32>,
    exits: Snapshots,
    unsaved_at_exits: Vec<RegSet>,
    latest: Vec<Reg>,
}

/// How a join starts.
#[derive(Default)]
struct Join {
    contents: Contents,
    unsaved: RegSet,
    /// The registers whose values were defined before it.
    inherited: RegSet,
}

/// The state of the sweep.
pub(super) struct Sweep<'a> {
    pub func: &'a Function,
    pub liveness: &'a Liveness,
    pub usable: RegSet,
    pub notes: &'a mut Notes,
    pub locations: &'a mut [Location],
    pub commuted: &'a mut Vec<InstId>,
    /// What the registers hold, which may be dead, and those whose values may not have been stored yet.
    pub contents: Contents,
    unsaved: RegSet,
    /// The registers that the open parallel move writes, and where it starts among the transfers.
    pub written: RegSet,
    gap_start: usize,
    callee_saved: RegSet,
    cursor: Cursor<'a>,
    /// The register of each value's latest piece.
    latest: &'a mut [Reg],
    /// The registers that may not hold what the plan says.
    doubtful: RegSet,
    joins: &'a [Join],
    join_of: &'a [u32],
    exits: &'a mut Snapshots,
    unsaved_at_exits: &'a mut [RegSet],
    /// The block whose end `contents` describe, between blocks.
    previous: Block,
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
        notes.reset(func);
        refill(&mut self.latest, func.vregs.len(), Reg::from_index(0));
        self.exits.reset(func.blocks.len());
        self.unsaved_at_exits.resize(func.blocks.len(), RegSet::EMPTY);
        self.join_of.resize(func.blocks.len(), 0);
        order_pieces(liveness, plan, &mut notes.born_in);
        self.find_joins(liveness, &plan.pieces);
        let mut sweep = Sweep {
            func,
            liveness,
            usable: problem.usable(),
            notes,
            locations: &mut answer.locations,
            commuted: &mut answer.commuted,
            contents: Contents::default(),
            unsaved: RegSet::EMPTY,
            written: RegSet::EMPTY,
            gap_start: 0,
            callee_saved: problem.callee_saved(),
            cursor: Cursor::new(&plan.pieces),
            latest: &mut self.latest,
            doubtful: RegSet::EMPTY,
            joins: &self.joins,
            join_of: &self.join_of,
            exits: &mut self.exits,
            unsaved_at_exits: &mut self.unsaved_at_exits,
            previous: Block::ENTRY,
        };
        liveness.outlines().try_for_each(|(block, outline)| sweep.block(block, outline))
    }

    fn find_joins(&mut self, liveness: &Liveness, pieces: &[Piece]) {
        let mut cursor = Cursor::new(pieces);
        self.joins.clear();
        self.joins.resize_with(liveness.joins().len(), Join::default);
        for ((block, join), index) in liveness.joins().iter().zip(&mut self.joins).zip(0..) {
            let start = liveness.outline(*block).range.start;
            while cursor.next(start).is_some() {}
            self.join_of[block.index()] = index;
            for reg in cursor.occupied_at(start).iter() {
                let value = cursor.latest.value(reg);
                let life = liveness.value(value);
                join.contents.set(reg, value);
                join.unsaved |= only_if(reg, !life.rematerialisable);
                join.inherited |= only_if(reg, life.def < start);
            }
        }
    }
}

impl Sweep<'_> {
    /// Sweeps one block. A jump to a join only reads the contents, so an edge leaves them as its predecessor did.
    #[inline]
    fn block(&mut self, block: Block, outline: &Outline) -> Result<(), Error> {
        self.enter(block, outline.follows.expand());
        let last = Point(outline.range.end.0 - 1).inst();
        if !outline.is_edge() {
            self.previous = block;
            let end = if outline.joins.is_some() { Point::entry(last) } else { outline.range.end };
            for (id, inst, form) in self.liveness.insts(self.func, Range { end, ..outline.range }) {
                // What the caller or the unwinder left must be taken before any move.
                if inst.opcode != Opcode::RECEIVE {
                    self.follow_plan(id)?;
                }
                if !self.written.is_empty() || !self.try_without_moves(id, inst, form) {
                    self.instruction(id, inst)?;
                    self.meet_pieces(Point::late(id));
                }
            }
        }
        match outline.joins.expand() {
            Some(join) => self.jump(block, last, join),
            None => {
                self.exits.save(block, &self.contents, outline.last_follower);
                self.unsaved_at_exits[block.index()] = self.unsaved;
            }
        }
        Ok(())
    }

    #[inline]
    fn enter(&mut self, block: Block, follows: Option<Block>) {
        match follows {
            Some(from) if from == self.previous => {}
            Some(from) => {
                self.contents.copy_from(self.exits.of(from));
                (self.previous, self.unsaved) = (from, self.unsaved_at_exits[from.index()]);
                self.doubtful = self.cursor.latest.occupied();
            }
            None => {
                let join = &self.joins[self.join_of[block.index()] as usize];
                self.contents.copy_from(&join.contents);
                (self.unsaved, self.doubtful) = (join.unsaved, RegSet::EMPTY);
            }
        }
    }

    /// Passes the starts of the pieces up to `point`.
    #[inline(always)]
    pub fn meet_pieces(&mut self, point: Point) {
        while let Some(piece) = self.cursor.next(point) {
            self.latest[piece.value.index()] = piece.reg;
            self.doubtful |= only_if(piece.reg, !self.contents.holds(piece.reg, piece.value));
        }
    }

    /// Fetches the values whose pieces start here.
    #[inline]
    fn follow_plan(&mut self, id: InstId) -> Result<(), Error> {
        let early = Point::early(id);
        self.meet_pieces(early);
        if self.doubtful.is_empty() {
            return Ok(());
        }
        // After a leap to another block every register is in doubt, and it pays to test them all at once.
        let mut doubtful = std::mem::take(&mut self.doubtful);
        if doubtful == self.cursor.latest.occupied() {
            doubtful = self.cursor.occupied_at(early) - self.contents.shared_with(&self.cursor.latest);
        }
        for reg in doubtful.iter() {
            let value = self.cursor.latest.value(reg);
            if self.cursor.holds(reg, value, early)
                && self.liveness.value(value).def < early
                && self.liveness.is_live(value, early)
            {
                self.fetch(id, value, reg)?;
            }
        }
        Ok(())
    }

    /// The register of the latest piece of `value`, and whether that covers `point` of the current instruction.
    #[inline]
    pub fn latest_piece(&self, value: VReg, point: Point) -> (Reg, bool) {
        let reg = self.latest[value.index()];
        (reg, self.cursor.holds(reg, value, point))
    }

    /// Adds to the open parallel move whatever brings `value` into `reg`.
    #[inline]
    pub fn fetch(&mut self, id: InstId, value: VReg, reg: Reg) -> Result<(), Error> {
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

    #[inline]
    fn transfer(&mut self, source: VReg, target: VReg, to: Option<Reg>) -> Transfer {
        let (contents, life) = (&self.contents, self.liveness.value(source));
        let likely = Some(self.latest[source.index()]).filter(|&reg| contents.holds(reg, source));
        let from = likely.or_else(|| contents.find(source));
        let is_stored = from.is_none_or(|from| !self.unsaved.contains(from));
        // An undefined value takes no code to make again.
        let is_undefined = || life.rematerialisable && self.func.insts[life.def.inst().index()].opcode == Opcode::UNDEF;
        let from = from.filter(|_| !is_undefined());
        let needs_slot = from.is_none() & !life.rematerialisable;
        *self.notes.transfers.push_mut(Transfer { source, from, target, to, is_stored, needs_slot })
    }

    /// Ends the open parallel move, and returns its transfers.
    #[inline]
    pub fn close_gap(&mut self, before: InstId, dead: RegSet) -> Span {
        let transfers = Span::between(self.gap_start, self.notes.transfers.len());
        self.notes.gaps.push(Gap { before, transfers, dead });
        (self.gap_start, self.written) = (self.notes.transfers.len(), RegSet::EMPTY);
        transfers
    }

    /// Overwrites `reg` with `value`.
    #[inline]
    pub fn put(&mut self, reg: Reg, value: VReg, is_unsaved: bool) {
        self.contents.set(reg, value);
        self.unsaved = (self.unsaved - RegSet::of(reg)) | only_if(reg, is_unsaved);
    }

    /// Whether `reg` holds a value that may not have been stored, and may be live at `point`.
    #[inline]
    pub fn would_be_missed(&self, reg: Reg, point: Point) -> bool {
        let is_unsaved = self.unsaved.contains(reg);
        // The register may be empty, and then any value will do for the look-up.
        let value = select_unpredictable(is_unsaved, self.contents.value(reg), VReg::new(0));
        is_unsaved & (self.liveness.value(value).end > point)
    }

    /// Empties `reg`, noting the chance to store its value if this was the last copy.
    #[inline]
    pub fn lose(&mut self, reg: Reg, at: Point, needed_at: Point) {
        let (value, is_missed) = (self.contents.value(reg), self.would_be_missed(reg, needed_at));
        self.contents.clear(reg);
        self.unsaved.remove(reg);
        if is_missed && self.contents.find(value).is_none() {
            self.notes.departures.push(Departure { value, reg, at, needed_at });
        }
    }

    /// Adds the transfers that leave the registers as `join` starts with them.
    #[inline]
    fn jump(&mut self, block: Block, id: InstId, join: Block) {
        let (func, liveness, at) = (self.func, self.liveness, Point::entry(id));
        let Join { contents: target, inherited, .. } = &self.joins[self.join_of[join.index()] as usize];
        let (start, kept) = (liveness.outline(join).range.start, *inherited & self.contents.shared_with(target));
        for reg in (*inherited - kept).iter().filter(|&reg| liveness.is_live(target.value(reg), start)) {
            self.transfer(target.value(reg), target.value(reg), Some(reg));
        }
        for (&arg, &param) in func.args(block).iter().zip(func.params(join)) {
            let to = self.notes.born_in[param.index()];
            if !to.is_some_and(|reg| self.contents.holds(reg, arg))
                && !liveness.uses(param).is_empty()
                && let Transfer { from: Some(reg), to: None, is_stored: false, .. } = self.transfer(arg, param, to)
            {
                self.notes.stored_arguments.push((Departure { value: arg, reg, at, needed_at: at }, param));
            }
        }
        let spans_start = |reg| {
            let life = liveness.value(self.contents.value(reg));
            (life.def < start) & (start < life.end)
        };
        for reg in select(self.unsaved - kept, spans_start).iter() {
            let value = self.contents.value(reg);
            if target.find(value).is_none() {
                self.notes.departures.push(Departure { value, reg, at, needed_at: start });
            }
        }
        if self.gap_start != self.notes.transfers.len() {
            self.close_gap(id, self.usable - self.callee_saved - target.occupied());
        }
    }
}
