//! Reads a plan in order of position.

use cranelift_entity::EntityRef;
use regatta_machine::{InstId, Reg, RegSet, VReg};

use crate::{Liveness, Piece, Plan, Point};

/// The plan's pieces, met in order.
pub(super) struct Cursor<'a> {
    ahead: &'a [Piece],
    /// The latest piece of each register.
    pub current: [(VReg, Point); Reg::COUNT],
    /// The registers whose latest pieces may not have ended.
    pub open: RegSet,
}

impl<'a> Cursor<'a> {
    pub fn new(pieces: &'a [Piece]) -> Cursor<'a> {
        Cursor { ahead: pieces, current: [(VReg::new(0), Point(0)); Reg::COUNT], open: RegSet::EMPTY }
    }

    /// Takes the next piece if it has started by `point`.
    #[inline]
    pub fn next(&mut self, point: Point) -> Option<&'a Piece> {
        let (piece, rest) = self.ahead.split_first().filter(|(piece, _)| piece.start <= point)?;
        self.ahead = rest;
        self.current[piece.reg.index()] = (piece.value, piece.end);
        self.open.insert(piece.reg);
        Some(piece)
    }

    /// The value that the plan has in `reg` at `point`.
    #[inline]
    pub fn value(&mut self, reg: Reg, point: Point) -> Option<VReg> {
        let (value, end) = self.current[reg.index()];
        if end <= point {
            self.open.remove(reg);
        }
        (end > point).then_some(value)
    }
}

/// Sorts the pieces, and finds the register that each value is defined in.
pub(super) fn order_pieces(liveness: &Liveness, plan: &mut Plan, born_in: &mut [Option<Reg>]) {
    plan.pieces.retain_mut(|piece| {
        let value = liveness.value(piece.value);
        if piece.start <= value.def && value.def < piece.end {
            match value.fixed {
                Some(fixed) if fixed != piece.reg => {
                    piece.start = Point::entry(InstId::new(value.def.inst().index() + 1))
                }
                _ => born_in[piece.value.index()] = Some(piece.reg),
            }
        }
        piece.start < piece.end
    });
    if !plan.pieces.is_sorted_by_key(|piece| piece.start) {
        plan.pieces.sort_unstable_by_key(|piece| piece.start);
    }
}
