//! What happens between blocks: intervals enter holes and come out of them.
//!
//! A block starts with the registers as its hottest predecessor left them, so any moves fall on the colder edges.

use std::hint::select_unpredictable;

use regatta_graph::Block;
use regatta_machine::{Reg, RegSet, VReg};

use super::Scan;
use crate::Point;
use crate::liveness::Outline;

impl<'a> Scan<'a> {
    #[inline]
    pub(super) fn enter_block(&mut self, block: Block, outline: &Outline) {
        let (loops, start) = (&self.problem.flow.loops, outline.range.start);
        let previous = self.block;
        (self.block, self.frequency, self.innermost) = (block, outline.frequency, loops.innermost(block));
        self.loop_registers = self.innermost.map_or(RegSet::EMPTY, |around| self.loops.registers(around));
        if let Some(from) = outline.follows.expand() {
            let is_current = from == previous && self.holes;
            return if is_current { self.refresh(start) } else { self.resume(from, start) };
        }
        let frequency = |block| self.liveness.outline(block).frequency;
        let hotter = |best, next| select_unpredictable(frequency(next) > frequency(best), next, best);
        let Some(hottest) = self.passed_predecessors().reduce(hotter) else { return };
        self.resume(hottest, start);
        match loops.headed_by(block) {
            Some(headed) => self.enter_loop(headed, hottest, start),
            None => self.enter_join(hottest, start),
        }
    }

    #[inline]
    pub(super) fn leave_block(&mut self, block: Block, outline: &Outline) {
        self.exits.save(block, &self.active.contents, outline.last_reader);
        if let Some(join) = outline.joins.expand().filter(|&join| join > block) {
            for (&arg, &param) in self.func.args(block).iter().zip(self.func.params(join)) {
                self.intervals[param].wish = self.intervals[arg].reg.or(self.intervals[param].wish);
            }
        }
    }

    /// The current block's predecessors that the sweep has already been through.
    pub(super) fn passed_predecessors(&self) -> impl Iterator<Item = Block> + use<'a> {
        let block = self.block;
        self.problem.flow.cfg.predecessors(block).iter().copied().filter(move |&from| from < block)
    }

    /// The same as [`Scan::resume`] for the block that has just ended.
    #[inline]
    fn refresh(&mut self, start: Point) {
        for reg in self.active.expired(start).iter() {
            let value = self.active.value(reg);
            self.release(reg, start);
            self.hold_from(value, reg, start);
        }
    }

    /// Gives `value` the free register `reg`, if it is live at `start`.
    #[inline]
    pub(super) fn hold_from(&mut self, value: VReg, reg: Reg, start: Point) {
        if let Some(until) = self.live_until(value, start) {
            self.occupy(value, reg, start, until);
        }
    }

    /// Makes active the intervals that were so at the end of `from` and are live at `start`.
    #[inline]
    fn resume(&mut self, from: Block, start: Point) {
        let exit = self.exits.of(from);
        let kept = self.active.contents.shared_with(exit) - self.active.expired(start);
        let (resumed, mut others) = (exit.occupied() - kept, self.active.occupied() - kept);
        if !self.holes {
            others = others.iter().filter(|&reg| resumed.contains(reg) || !self.is_in_hole(reg, from, start)).collect();
        }
        self.release_all(others, start);
        for reg in resumed.iter() {
            self.hold_from(self.exits.of(from).value(reg), reg, start);
        }
    }

    /// Whether the value in `reg` is between two of its ranges, and so keeps its register only if holes are ignored.
    fn is_in_hole(&self, reg: Reg, from: Block, start: Point) -> bool {
        let value = self.active.value(reg);
        let resumes_elsewhere = self.exits.of(from).find(value).is_some();
        self.active.until(reg) > start && !self.liveness.is_live(value, start) && !resumes_elsewhere
    }
}
