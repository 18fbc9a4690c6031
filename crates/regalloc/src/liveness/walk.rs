//! The live ranges of one SSA value, by walking backwards from its uses to its definition ("path exploration").
//!
//! The plain walk visits every block in which the value is live. Two shortcuts make the work depend on the number of
//! ranges instead. A value that is live in a loop and defined outside it is live throughout. And where every block
//! between a dominator and a block leads to that block, as in a chain of diamonds, the walk leaps over them all.
//! Irreducible loops are walked block by block.

use std::collections::BinaryHeap;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Flow, Loop, Loops};

use super::{Outline, Place, Use, last_block};
use crate::{Point, Range};

/// What the walk is over.
#[derive(Clone, Copy)]
pub(super) struct Graph<'a> {
    pub flow: &'a Flow,
    pub outlines: &'a [Outline],
    pub places: &'a [Place],
}

impl Graph<'_> {
    #[inline]
    pub fn block_at(self, point: Point) -> Block {
        self.places[point.inst().index()].block
    }

    #[inline]
    fn end_of(self, block: Block) -> Point {
        self.outlines[block.index()].range.end
    }
}

#[derive(Default)]
pub(super) struct Walker {
    blocks: Vec<Shortcut>,
    /// The ends of blocks at which the value is live.
    pending: BinaryHeap<Point>,
    walks: u32,
}

#[derive(Clone, Copy)]
struct Shortcut {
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
    /// Appends to `ranges` those of the value that is defined at `def` in `home`.
    #[inline]
    pub(super) fn walk(&mut self, graph: Graph, def: Point, home: Block, mut uses: &[Use], ranges: &mut Vec<Range>) {
        self.walks += 1;
        let (first, last_use) = (ranges.len(), uses[uses.len() - 1].point.next());
        // The latest position goes first, so in a reducible graph each stretch touches the open one or comes before it.
        let (mut open, mut is_in_order) = (Range { start: last_use, end: last_use }, true);
        while let Some(end) = self.take_latest(&mut uses) {
            if open.start == def && end.inst() < open.end.inst() {
                // All that is left lies between the definition and here.
                self.pending.clear();
                break;
            }
            if open.start < end && end <= open.end {
                continue;
            }
            let found = self.visit(graph, end, def, home);
            if found.start <= open.end && open.start <= found.end {
                is_in_order &= found.end <= open.end || ranges.len() == first;
                open = Range { start: open.start.min(found.start), end: open.end.max(found.end) };
            } else {
                is_in_order &= found.end < open.start;
                ranges.push(std::mem::replace(&mut open, found));
            }
        }
        ranges.push(open);
        ranges[first..].reverse();
        if !is_in_order {
            normalise(ranges, first);
        }
    }

    /// Takes the last of the uses and the pending blocks, and returns the position until which it makes the value live.
    #[inline]
    fn take_latest(&mut self, uses: &mut &[Use]) -> Option<Point> {
        match uses.split_last() {
            Some((last, rest)) if self.pending.peek().is_none_or(|&end| end <= last.point) => {
                *uses = rest;
                Some(last.point.next())
            }
            _ => self.pending.pop(),
        }
    }

    /// Follows a value that is live until `end`, and returns the stretch in which it must then be live.
    #[inline]
    fn visit(&mut self, graph: Graph, mut end: Point, def: Point, home: Block) -> Range {
        let (loops, mut block) = (&graph.flow.loops, graph.block_at(Point(end.0 - 1)));
        if self.blocks[block.index()].around.0 > home
            && let Some(whole) = loop_without(loops, block, home)
        {
            (block, end) = (loops.header(whole), graph.end_of(last_block(loops, whole)));
        }
        let Shortcut { top, near_top, .. } = self.blocks[block.index()];
        if top > home {
            block = top;
        } else if block <= self.blocks[home.index()].around.1 {
            return Range { start: def, end };
        } else if near_top > home {
            block = near_top;
        }
        let (here, outline) = (&mut self.blocks[block.index()], &graph.outlines[block.index()]);
        if std::mem::replace(&mut here.visited_by, self.walks) != self.walks {
            if let Some(only) = outline.follows.expand() {
                self.pending.push(graph.end_of(only));
            } else {
                // The back edges of a reducible loop come from blocks that are already covered.
                let covered = block..=if here.around.0 == block { here.around.1 } else { Block::ENTRY };
                for from in graph.flow.cfg.predecessors(block).iter().rev().filter(|from| !covered.contains(from)) {
                    self.pending.push(graph.end_of(*from));
                }
            }
        }
        Range { start: outline.range.start, end }
    }

    /// Finds each block's furthest leap.
    pub(super) fn prepare(&mut self, Graph { flow, outlines, .. }: Graph) {
        let loops = &flow.loops;
        self.walks = 0;
        self.blocks.clear();
        self.blocks.reserve(outlines.len());
        // No leap passes a block that an irreducible loop returns to.
        let mut barrier = Block::ENTRY;
        for (block, outline) in (0..).map(Block::from_u32).zip(outlines) {
            let around = match loops.innermost(block).filter(|&inner| loops.is_reducible(inner)) {
                Some(inner) => (loops.header(inner), last_block(loops, inner)),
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
            } else if let Some(dominator) = flow.dominators.immediate(block) {
                for &from in flow.cfg.predecessors(block).iter().rev() {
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
            self.blocks.push(Shortcut { around, run_start, top, near_top, visited_by: 0 });
        }
    }

    /// The first and last block of what `block` is to the later `viewer`: the outermost loop between them, or itself.
    #[inline]
    fn seen_from(&self, loops: &Loops, block: Block, viewer: Block) -> (Block, Block) {
        if self.blocks[block.index()].around.1 < viewer
            && let Some(left) = loop_without(loops, block, viewer)
        {
            return (loops.header(left), last_block(loops, left));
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
