//! The live ranges of one SSA value, by walking backwards from its uses to its definition ("path exploration").
//!
//! The plain walk visits every block in which the value is live. Two shortcuts make the work depend on the number of
//! ranges instead. A value that is live in a loop and defined outside it is live throughout. And where every block
//! between a dominator and a block leads to that block, as in a chain of diamonds, the walk leaps over them all.
//! Irreducible loops are walked block by block.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Loop, Loops};

use super::Use;
use crate::{Point, Problem, Range};

#[derive(Default)]
pub(super) struct Walker {
    blocks: Vec<Shortcut>,
    /// Blocks, each with the position up to which the value is live in it.
    pending: Vec<(Block, Point)>,
    ranges: Vec<Range>,
    walks: u32,
}

#[derive(Clone, Copy)]
struct Shortcut {
    /// Every block from this one on leads here.
    run_start: Block,
    /// A dominator within the run: the furthest leap.
    top: Block,
    /// The last walk that found its value live on entry.
    visited_by: u32,
}

impl Walker {
    /// The ranges of the value that is defined at `def`.
    pub(super) fn ranges(&mut self, problem: &Problem, block_of: &[Block], def: Point, uses: &[Use]) -> &[Range] {
        self.walks += 1;
        self.ranges.clear();
        let home = block_of[def.inst().index()];
        for each in uses.iter().rev() {
            let end = each.point.next();
            if self.ranges.last().is_some_and(|last| last.start < end && end <= last.end) {
                continue;
            }
            self.pending.push((block_of[each.point.inst().index()], end));
            while let Some((block, end)) = self.pending.pop() {
                if block == home {
                    self.add(Range { start: def, end });
                } else {
                    self.visit(problem, block, end, def, home);
                }
            }
        }
        if self.ranges.len() > 1 {
            self.ranges.reverse();
            self.ranges.sort_unstable_by_key(|range| range.start);
            self.ranges.dedup_by(|next, kept| {
                let touches = next.start <= kept.end;
                kept.end = if touches { kept.end.max(next.end) } else { kept.end };
                touches
            });
        }
        &self.ranges
    }

    /// Follows a value that is live from the start of `block` until `end`.
    #[inline]
    fn visit(&mut self, problem: &Problem, mut block: Block, mut end: Point, def: Point, home: Block) {
        let Problem { func, flow, .. } = *problem;
        if let Some(whole) = loop_without(&flow.loops, block, home) {
            block = flow.loops.header(whole);
            end = Range::of_block(func, Block::new(flow.loops.positions(whole).end - 1)).end;
        }
        let top = self.blocks[block.index()].top;
        if top > home {
            block = top;
        } else if loop_without(&flow.loops, home, block).is_none() {
            return self.add(Range { start: def, end });
        }
        self.add(Range { start: Range::of_block(func, block).start, end });
        if std::mem::replace(&mut self.blocks[block.index()].visited_by, self.walks) != self.walks {
            // The back edges of a reducible loop come from blocks that are already covered.
            let sources =
                flow.cfg.predecessors(block).iter().filter(|&&from| !is_natural_back_edge(&flow.loops, from, block));
            self.pending.extend(sources.map(|&from| (from, Range::of_block(func, from).end)));
        }
    }

    #[inline]
    fn add(&mut self, range: Range) {
        match self.ranges.last_mut() {
            Some(last) if range.start <= last.end && last.start <= range.end => {
                *last = Range { start: last.start.min(range.start), end: last.end.max(range.end) };
            }
            _ => self.ranges.push(range),
        }
    }

    /// Finds each block's furthest leap.
    pub(super) fn prepare(&mut self, problem: &Problem) {
        let flow = problem.flow;
        let outside = |from, block| loop_without(&flow.loops, from, block);
        self.walks = 0;
        self.blocks.clear();
        // No leap passes a block that an irreducible loop returns to.
        let mut barrier = Block::ENTRY;
        for block in problem.func.blocks.keys() {
            let sources = flow.cfg.predecessors(block);
            let mut run_start = block;
            for &from in sources.iter().rev() {
                if from >= block {
                    barrier = if is_natural_back_edge(&flow.loops, from, block) { barrier } else { block };
                    continue;
                }
                let (first, end) = match outside(from, block) {
                    Some(left) => (flow.loops.header(left), flow.loops.positions(left).end),
                    None => (from, from.index() + 1),
                };
                if end >= run_start.index() {
                    run_start = run_start.min(self.blocks[first.index()].run_start);
                }
            }
            run_start = run_start.max(barrier);
            let above = flow.dominators.immediate(block);
            let above = above.map(|above| outside(above, block).map_or(above, |left| flow.loops.header(left)));
            let top = above.filter(|&above| above >= run_start).map_or(block, |above| self.blocks[above.index()].top);
            self.blocks.push(Shortcut { run_start, top, visited_by: 0 });
        }
    }
}

/// The outermost reducible loop that contains `block` but not `other`.
#[inline]
fn loop_without(loops: &Loops, block: Block, other: Block) -> Option<Loop> {
    let around = std::iter::successors(loops.innermost(block), |&inner| loops.parent(inner));
    around.take_while(|&each| loops.is_reducible(each) && !loops.positions(each).contains(&other.index())).last()
}

/// In an irreducible graph other edges may lead backwards too, even to the header of a reducible loop.
#[inline]
fn is_natural_back_edge(loops: &Loops, from: Block, to: Block) -> bool {
    let closes = |headed| loops.is_reducible(headed) && loops.positions(headed).contains(&from.index());
    from >= to && loops.headed_by(to).is_some_and(closes)
}
