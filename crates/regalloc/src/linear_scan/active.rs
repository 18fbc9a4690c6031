//! The active intervals, and the two things that can happen to one: it takes a register, or gives it up.

use regatta_machine::{Reg, RegSet, VReg};

use super::Scan;
use crate::Point;
use crate::branchless::select_at_once;
use crate::contents::Contents;

pub(super) struct Active {
    pub contents: Contents,
    /// Where the current range of each register's value ends.
    until: [Point; Reg::COUNT],
    /// Each register's open piece of the plan.
    pieces: [u32; Reg::COUNT],
}

impl Default for Active {
    fn default() -> Active {
        Active { contents: Contents::default(), until: [Point(0); Reg::COUNT], pieces: [0; Reg::COUNT] }
    }
}

impl Active {
    #[inline]
    pub fn occupied(&self) -> RegSet {
        self.contents.occupied()
    }

    /// The value in an occupied register.
    #[inline]
    pub fn value(&self, reg: Reg) -> VReg {
        self.contents.value(reg)
    }

    /// Where the current range of that value ends.
    #[inline]
    pub fn until(&self, reg: Reg) -> Point {
        self.until[reg.index()]
    }

    /// The registers whose values' current ranges have ended by `point`.
    #[inline]
    pub fn expired(&self, point: Point) -> RegSet {
        select_at_once(self.occupied(), |index| self.until[index] <= point)
    }
}

impl Scan<'_> {
    /// Puts `value`, whose range ends at `until`, in the free register `reg` from `start` on.
    #[inline]
    pub(super) fn occupy(&mut self, value: VReg, reg: Reg, start: Point, until: Point) {
        self.active.contents.set(reg, value);
        self.active.until[reg.index()] = until;
        self.active.pieces[reg.index()] = self.plan.pieces.len() as u32;
        self.plan.hold(value, reg, start, until);
        self.intervals[value].reg = Some(reg);
        self.unopened.remove(reg);
    }

    /// Frees the occupied register `reg` from `end` on.
    #[inline]
    pub(super) fn release(&mut self, reg: Reg, end: Point) {
        self.plan.pieces[self.active.pieces[reg.index()] as usize].end = end;
        self.intervals[self.active.value(reg)].reg = None;
        self.active.contents.clear(reg);
    }

    #[inline]
    pub(super) fn release_all(&mut self, regs: RegSet, end: Point) {
        regs.iter().for_each(|reg| self.release(reg, end));
    }

    /// Splits the interval in `reg`, and sends the rest of it to memory.
    pub(super) fn spill(&mut self, reg: Reg, at: Point) {
        let value = self.active.value(reg);
        self.intervals[value].is_stored |= self.frequency >= self.liveness.frequency_at(self.liveness.value(value).def);
        self.release(reg, at);
    }

    /// Splits the interval in `from`, and gives the rest of it the free register `to`.
    pub(super) fn relocate(&mut self, from: Reg, to: Reg, at: Point) {
        let (value, until) = (self.active.value(from), self.active.until(from));
        self.release(from, at);
        self.occupy(value, to, at, until);
    }

    /// The end of the range of `value` that covers `point`, if one does. The points asked about never decrease.
    #[inline]
    pub(super) fn live_until(&mut self, value: VReg, point: Point) -> Option<Point> {
        let end = self.liveness.value(value).end;
        if end <= point || !self.holes {
            return (point < end).then_some(end);
        }
        let (ranges, next) = (self.liveness.ranges(value), &mut self.intervals[value].next_range);
        while ranges[*next as usize].end <= point {
            *next += 1;
        }
        Some(ranges[*next as usize]).filter(|range| range.start <= point).map(|range| range.end)
    }

    /// The usable registers of the class of `value`.
    #[inline]
    pub(super) fn class_of(&self, value: VReg) -> RegSet {
        self.usable & RegSet::of_class(self.func.vregs[value].class)
    }

    /// The registers in which `value` survives a call.
    #[inline]
    pub(super) fn survivors(&self, value: VReg) -> RegSet {
        self.usable - self.call_clobbers.for_width(self.func.vregs[value].bytes)
    }
}
