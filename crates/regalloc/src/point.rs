//! Positions in the working order. Each instruction has three:
//!
//! ```text
//! entry   values are where the code before left them; block parameters begin; fixed uses and arguments are read
//!         ... one parallel move ...
//! early   early definitions are written; other uses are read
//!         ... clobbers ...
//! late    definitions are written; late uses are read
//! ```

use regatta_graph::{Block, Span};
use regatta_machine::{Function, InstId};

/// A position. The number is four times the instruction's, plus the step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(pub u32);

impl Point {
    /// Later than every position.
    pub const NEVER: Point = Point(u32::MAX);

    /// Where `inst` is reached, before the moves in front of it.
    #[inline]
    pub fn entry(inst: InstId) -> Point {
        Point(inst.as_u32() * 4)
    }

    /// Where `inst` reads.
    #[inline]
    pub fn early(inst: InstId) -> Point {
        Point(inst.as_u32() * 4 + 1)
    }

    /// Where `inst` writes.
    #[inline]
    pub fn late(inst: InstId) -> Point {
        Point(inst.as_u32() * 4 + 2)
    }

    /// The instruction that it belongs to.
    #[inline]
    pub fn inst(self) -> InstId {
        InstId::from_u32(self.0 / 4)
    }

    /// Where the instruction after its own is reached.
    #[inline]
    pub(crate) fn next_entry(self) -> Point {
        Point((self.0 | 3).wrapping_add(1))
    }

    /// The first early point that is not before it. Only there can a value change places.
    #[inline]
    pub(crate) fn next_early(self) -> Point {
        Point::early(Point(self.0 + 2).inst())
    }

    /// The end of a range whose last position is this.
    #[inline]
    pub fn next(self) -> Point {
        Point(self.0 + 1)
    }
}

/// The positions from `start` up to, but not including, `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Range {
    /// The first position.
    pub start: Point,
    /// One past the last.
    pub end: Point,
}

impl Range {
    /// Whether every point of `other` is in this too.
    #[inline]
    pub fn covers(self, other: Range) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// The whole of a block. It ends where the next block starts.
    #[inline]
    pub fn of_block(func: &Function, block: Block) -> Range {
        Range::of_insts(func.blocks[block].insts)
    }

    #[inline]
    pub(crate) fn of_insts(insts: Span) -> Range {
        Range { start: Point(insts.start * 4), end: Point((insts.start + insts.len) * 4) }
    }

    /// Whether `point` is inside.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.start <= point && point < self.end
    }
}
