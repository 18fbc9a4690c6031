//! The active intervals, and the two things that can happen to one: it takes a register, or gives it up.

use cranelift_entity::packed_option::ReservedValue;
use regatta_machine::{Reg, RegSet, VReg};

use super::Scan;
use crate::Point;

/// Which value is in each register.
#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub values: [VReg; Reg::COUNT],
    pub occupied: RegSet,
}

impl Assignment {
    #[inline]
    pub fn find(&self, value: VReg, among: RegSet) -> Option<Reg> {
        (self.occupied & among).iter().find(|reg| self.values[reg.index()] == value)
    }
}

pub(super) struct Active {
    pub assignment: Assignment,
    /// Where the current range of each register's value ends.
    pub until: [Point; Reg::COUNT],
    /// Each register's open piece of the plan.
    pieces: [u32; Reg::COUNT],
}

impl Default for Active {
    fn default() -> Active {
        let assignment = Assignment { values: [VReg::reserved_value(); Reg::COUNT], occupied: RegSet::EMPTY };
        Active { assignment, until: [Point(0); Reg::COUNT], pieces: [0; Reg::COUNT] }
    }
}

impl Active {
    #[inline]
    pub fn occupied(&self) -> RegSet {
        self.assignment.occupied
    }

    /// The value in an occupied register.
    #[inline]
    pub fn value(&self, reg: Reg) -> VReg {
        self.assignment.values[reg.index()]
    }
}

impl Scan<'_> {
    /// Puts `value`, whose range ends at `until`, in the free register `reg` from `start` on.
    #[inline]
    pub(super) fn occupy(&mut self, value: VReg, reg: Reg, start: Point, until: Point) {
        self.active.assignment.values[reg.index()] = value;
        self.active.assignment.occupied.insert(reg);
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
        self.active.assignment.occupied.remove(reg);
    }

    #[inline]
    pub(super) fn release_all(&mut self, regs: RegSet, end: Point) {
        regs.iter().for_each(|reg| self.release(reg, end));
    }

    /// Splits the interval in `reg`, and sends the rest of it to memory.
    pub(super) fn spill(&mut self, reg: Reg, at: Point) {
        let value = self.active.value(reg);
        self.intervals[value].is_stored |= self.frequency >= self.frequency_at(self.liveness.value(value).def);
        self.release(reg, at);
    }

    /// Splits the interval in `from`, and gives the rest of it the free register `to`.
    pub(super) fn relocate(&mut self, from: Reg, to: Reg, at: Point) {
        let (value, until) = (self.active.value(from), self.active.until[from.index()]);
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

    #[inline]
    pub(super) fn frequency_at(&self, point: Point) -> f32 {
        self.func.blocks[self.liveness.block_at(point)].frequency
    }

    /// The usable registers of the class of `value`.
    #[inline]
    pub(super) fn class_of(&self, value: VReg) -> RegSet {
        self.usable & RegSet::of_class(self.func.vregs[value].class)
    }

    /// The registers in which `value` survives a call.
    #[inline]
    pub(super) fn survivors(&self, value: VReg) -> RegSet {
        self.usable - self.problem.isa.convention.call_clobbers.for_width(self.func.vregs[value].bytes)
    }
}
