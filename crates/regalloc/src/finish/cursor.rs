//! Reads a plan in order of position.

use std::hint::select_unpredictable;

use cranelift_entity::EntityRef;
use regatta_machine::{Reg, RegSet, VReg};

use crate::branchless::select_at_once;
use crate::contents::Contents;
use crate::{Liveness, Piece, Plan, Point};

/// The plan's pieces, met in order.
pub(super) struct Cursor<'a> {
    ahead: &'a [Piece],
    /// The value of each register's latest piece, and where that ends.
    pub latest: Contents,
    ends: [Point; Reg::COUNT],
}

impl<'a> Cursor<'a> {
    pub fn new(pieces: &'a [Piece]) -> Cursor<'a> {
        Cursor { ahead: pieces, latest: Contents::default(), ends: [Point(0); Reg::COUNT] }
    }

    /// Takes the next piece if it has started by `point`.
    #[inline]
    pub fn next(&mut self, point: Point) -> Option<&'a Piece> {
        let (piece, rest) = self.ahead.split_first().filter(|(piece, _)| piece.start <= point)?;
        self.ahead = rest;
        self.latest.set(piece.reg, piece.value);
        self.ends[piece.reg.index()] = piece.end;
        Some(piece)
    }

    /// Whether the plan has `value` in `reg` at `point`.
    #[inline]
    pub fn holds(&self, reg: Reg, value: VReg, point: Point) -> bool {
        self.latest.holds(reg, value) & (self.ends[reg.index()] > point)
    }

    /// The registers in which the plan has something at `point`.
    #[inline]
    pub fn occupied_at(&self, point: Point) -> RegSet {
        select_at_once(self.latest.occupied(), |index| self.ends[index] > point)
    }
}

/// Sorts the pieces and drops the empty ones, and finds the register that each value is defined in.
pub(super) fn order_pieces(liveness: &Liveness, plan: &mut Plan, born_in: &mut [Option<Reg>]) {
    let (pieces, mut kept) = (&mut plan.pieces[..], 0);
    let (mut previous, mut is_sorted) = (Point(0), true);
    for index in 0..pieces.len() {
        let mut piece = pieces[index];
        let value = liveness.value(piece.value);
        let is_first = (piece.start <= value.def) & (value.def < piece.end);
        let is_copied = is_first & (value.fixed.unwrap_or(piece.reg) != piece.reg);
        piece.start = select_unpredictable(is_copied, value.def.next_entry(), piece.start);
        let born_in = &mut born_in[piece.value.index()];
        *born_in = select_unpredictable(is_first & !is_copied, Some(piece.reg), *born_in);
        is_sorted &= std::mem::replace(&mut previous, piece.start) <= piece.start;
        pieces[kept] = piece;
        kept += usize::from(piece.start < piece.end);
    }
    plan.pieces.truncate(kept);
    if !is_sorted {
        plan.pieces.sort_unstable_by_key(|piece| piece.start);
    }
}
