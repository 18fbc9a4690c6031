//! What happens between blocks: intervals enter holes and come out of them.
//!
//! A block starts with the registers as its hottest predecessor left them, so any moves fall on the colder edges.

use regatta_graph::Block;
use regatta_machine::{Reg, RegSet};

use super::Scan;

use crate::Point;
use crate::sets::select;

impl<'a> Scan<'a> {
    /// Passes over a block that only jumps to a join, since nothing can change in it.
    #[inline]
    pub(super) fn skip_edge_block(&mut self, block: Block) -> bool {
        let outline = self.liveness.outline(block);
        let Some(from) = outline.follows.expand() else { return false };
        let is_empty = outline.joins.is_some() & (self.func.blocks[block].insts.len == 1);
        if is_empty {
            self.exits.share(block, from);
        }
        is_empty
    }

    #[inline]
    pub(super) fn leave_block(&mut self, block: Block) {
        // A successor that is skipped hands the assignment on to its join.
        let beyond = |&next: &Block| self.liveness.outline(next).joins.expand().unwrap_or(next).max(next);
        let last_reader = self.problem.flow.cfg.successors(block).iter().map(beyond).fold(block, Block::max);
        self.exits.save(block, &self.active.assignment, last_reader);
        if let Some(join) = self.liveness.outline(block).joins.expand().filter(|&join| join > block) {
            for (&arg, &param) in self.func.args(block).iter().zip(self.func.params(join)) {
                self.intervals[param].wish = self.intervals[arg].reg.or(self.intervals[param].wish);
            }
        }
    }

    pub(super) fn enter_block(&mut self, block: Block) {
        let (func, flow) = (self.func, self.problem.flow);
        let outline = self.liveness.outline(block);
        let start = outline.range.start;
        (self.block, self.frequency) = (block, func.blocks[block].frequency);
        self.loop_registers = flow.loops.innermost(block).map_or(RegSet::EMPTY, |around| self.loops.registers(around));
        if let Some(from) = outline.follows.expand() {
            return self.resume(from, start);
        }
        let by_frequency = |best: Block, next: Block| {
            if func.blocks[next].frequency > func.blocks[best].frequency { next } else { best }
        };
        let Some(hottest) = self.passed_predecessors().reduce(by_frequency) else { return };
        self.resume(hottest, start);
        match flow.loops.headed_by(block) {
            Some(headed) => self.enter_loop(headed, hottest, start),
            None => self.enter_join(hottest, start),
        }
    }

    /// The current block's predecessors that the sweep has already been through.
    pub(super) fn passed_predecessors(&self) -> impl Iterator<Item = Block> + use<'a> {
        let block = self.block;
        self.problem.flow.cfg.predecessors(block).iter().copied().filter(move |&from| from < block)
    }

    /// Makes active the intervals that were so at the end of `from` and are live at `start`.
    #[inline]
    fn resume(&mut self, from: Block, start: Point) {
        let exit = self.exits.of(from);
        let goes_on =
            |reg: Reg| (self.active.value(reg) == exit.values[reg.index()]) & (self.active.until[reg.index()] > start);
        let kept = select(self.active.occupied() & exit.occupied, goes_on);
        let (resumed, mut others) = (exit.occupied - kept, self.active.occupied() - kept);
        if !self.holes {
            others = others.iter().filter(|&reg| resumed.contains(reg) || !self.is_in_hole(reg, from, start)).collect();
        }
        self.release_all(others, start);
        for reg in resumed.iter() {
            let value = self.exits.of(from).values[reg.index()];
            if let Some(until) = self.live_until(value, start) {
                self.occupy(value, reg, start, until);
            }
        }
    }

    /// Whether the value in `reg` is between two of its ranges, and so keeps its register only if holes are ignored.
    fn is_in_hole(&self, reg: Reg, from: Block, start: Point) -> bool {
        let value = self.active.value(reg);
        let resumes_elsewhere = self.exits.of(from).find(value, self.usable).is_some();
        self.active.until[reg.index()] > start && !self.liveness.is_live(value, start) && !resumes_elsewhere
    }
}
