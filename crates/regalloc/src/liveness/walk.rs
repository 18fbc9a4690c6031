//! The live ranges of one SSA value, by walking backwards from its uses to its definition ("path exploration").
//!
//! The plain walk visits every block in which the value is live. Two shortcuts make the work depend on the number of
//! ranges instead. A value that is live in a loop and defined outside it is live throughout. And where every block
//! between a dominator and a block leads to that block, as in a chain of diamonds, the walk leaps over them all.
//! Irreducible loops are walked block by block.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Loop, Loops};

use super::{Outline, Use};
use crate::{Point, Problem, Range};

#[derive(Default)]
pub(super) struct Walker {
    blocks: Vec<Shortcut>,
    /// Blocks at whose ends the value is live.
    pending: Vec<Block>,
    walks: u32,
}

#[derive(Clone, Copy)]
struct Shortcut {
    range: Range,
    /// Its only predecessor, or itself if it has others.
    follows: Block,
    /// The first and last block of the innermost loop around it, if that is reducible, or else of the function.
    around: (Block, Block),
    /// Every block from this one on leads here.
    run_start: Block,
    /// A dominator within the run: the furthest leap.
    top: Block,
    /// The furthest leap that passes over no loop on the way to a dominator, for values defined in such a loop.
    near_top: Block,
    /// The last walk that found its value live on entry.
    visited_by: u32,
}

impl Walker {
    /// Appends to `ranges` those of the value that is defined at `def`.
    pub(super) fn walk(
        &mut self,
        problem: &Problem,
        block_of: &[Block],
        def: Point,
        uses: &[Use],
        ranges: &mut Vec<Range>,
    ) {
        self.walks += 1;
        let (home, first) = (block_of[def.inst().index()], ranges.len());
        let last_use = uses[uses.len() - 1].point.next();
        // The walk mostly runs backwards, so each stretch touches the open one or comes before it.
        let (mut open, mut is_in_order) = (Range { start: last_use, end: last_use }, true);
        for each in uses.iter().rev() {
            if open.contains(each.point) {
                continue;
            }
            let mut next = Some((block_of[each.point.inst().index()], each.point.next()));
            while let Some((block, end)) = next {
                let found = self.visit(problem, block, end, def, home);
                if found.start <= open.end && open.start <= found.end {
                    is_in_order &= found.end <= open.end || ranges.len() == first;
                    open = Range { start: open.start.min(found.start), end: open.end.max(found.end) };
                } else {
                    is_in_order &= found.end < open.start;
                    ranges.push(std::mem::replace(&mut open, found));
                }
                next = self.pending.pop().map(|block| (block, self.blocks[block.index()].range.end));
            }
        }
        ranges.push(open);
        ranges[first..].reverse();
        if !is_in_order {
            normalise(ranges, first);
        }
    }

    /// Follows a value that is live in `block` until `end`, and returns the stretch in which it must then be live.
    #[inline]
    fn visit(&mut self, problem: &Problem, mut block: Block, mut end: Point, def: Point, home: Block) -> Range {
        let loops = &problem.flow.loops;
        if self.blocks[block.index()].around.0 > home
            && let Some(whole) = loop_without(loops, block, home)
        {
            (block, end) = (loops.header(whole), self.blocks[loops.positions(whole).end - 1].range.end);
        }
        let Shortcut { top, near_top, .. } = self.blocks[block.index()];
        if top > home {
            block = top;
        } else if block <= self.blocks[home.index()].around.1 {
            return Range { start: def, end };
        } else if near_top > home {
            block = near_top;
        }
        let here = &mut self.blocks[block.index()];
        if std::mem::replace(&mut here.visited_by, self.walks) != self.walks {
            if here.follows != block {
                self.pending.push(here.follows);
            } else {
                // The back edges of a reducible loop come from blocks that are already covered.
                let covered = if here.around.0 == block { block..=here.around.1 } else { block..=Block::ENTRY };
                self.pending.extend(problem.flow.cfg.predecessors(block).iter().filter(|from| !covered.contains(from)));
            }
        }
        Range { start: here.range.start, end }
    }

    /// Finds each block's furthest leap.
    pub(super) fn prepare(&mut self, problem: &Problem, outlines: &[Outline]) {
        let loops = &problem.flow.loops;
        self.walks = 0;
        self.blocks.clear();
        self.blocks.reserve(outlines.len());
        // No leap passes a block that an irreducible loop returns to.
        let mut barrier = Block::ENTRY;
        for (block, outline) in problem.func.blocks.keys().zip(outlines) {
            let around = match loops.innermost(block).filter(|&inner| loops.is_reducible(inner)) {
                Some(inner) => (loops.header(inner), Block::new(loops.positions(inner).end - 1)),
                None => (Block::ENTRY, Block::new(outlines.len() - 1)),
            };
            let (mut run_start, mut above) = (block, block);
            let mut extend_run = |from: Block| {
                let (first, last) = self.seen_from(loops, from, block);
                if last.index() + 1 >= run_start.index() {
                    run_start = run_start.min(self.blocks[first.index()].run_start);
                }
                first
            };
            if let Some(only) = outline.follows.expand() {
                above = extend_run(only);
            } else if let Some(dominator) = problem.flow.dominators.immediate(block) {
                for &from in problem.flow.cfg.predecessors(block).iter().rev() {
                    if from < block {
                        extend_run(from);
                    } else if around.0 != block || from > around.1 {
                        barrier = block;
                    }
                }
                above = self.seen_from(loops, dominator, block).0;
            }
            run_start = run_start.max(barrier);
            let leap = (run_start..block).contains(&above).then(|| &self.blocks[above.index()]);
            let top = leap.map_or(block, |above| above.top);
            let near_top = leap.filter(|above| block <= above.around.1).map_or(block, |above| above.near_top);
            let follows = outline.follows.expand().unwrap_or(block);
            self.blocks.push(Shortcut {
                range: outline.range,
                follows,
                around,
                run_start,
                top,
                near_top,
                visited_by: 0,
            });
        }
    }

    /// The first and last block of what `block` is to the later `viewer`: the outermost loop between them, or itself.
    #[inline]
    fn seen_from(&self, loops: &Loops, block: Block, viewer: Block) -> (Block, Block) {
        if self.blocks[block.index()].around.1 < viewer
            && let Some(left) = loop_without(loops, block, viewer)
        {
            return (loops.header(left), Block::new(loops.positions(left).end - 1));
        }
        (block, block)
    }
}

/// Sorts the ranges from `first` on, and merges those that touch.
fn normalise(ranges: &mut Vec<Range>, first: usize) {
    ranges[first..].sort_by_key(|range| range.start);
    let mut kept = first;
    for next in first + 1..ranges.len() {
        if ranges[next].start <= ranges[kept].end {
            ranges[kept].end = ranges[kept].end.max(ranges[next].end);
        } else {
            kept += 1;
            ranges[kept] = ranges[next];
        }
    }
    ranges.truncate(kept + 1);
}

/// The outermost reducible loop that contains `block` but not `other`.
fn loop_without(loops: &Loops, block: Block, other: Block) -> Option<Loop> {
    let around = std::iter::successors(loops.innermost(block), |&inner| loops.parent(inner));
    around.take_while(|&each| loops.is_reducible(each) && !loops.positions(each).contains(&other.index())).last()
}
