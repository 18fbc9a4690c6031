//! A node's life block by block, and the edge bundles that join the blocks.
//!
//! A bundle is the edges out of one branch or into one join. No code can go on an edge itself, so a value has one
//! place on all of a bundle's edges.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Span, refill};
use regatta_machine::{InstId, RegSet};

use super::Subject;
use crate::greedy::Context;
use crate::greedy::node::{Segment, Site};
use crate::{Point, Range};

#[derive(Default)]
pub(super) struct Runs {
    pub all: Vec<Run>,
    /// The function's number for each bundle that the node lives in. Runs refer to indices here.
    bundles: Vec<u32>,
    index_of: Vec<u32>,
    /// For each block, the function's numbers for the bundles at its two ends.
    ends: Vec<[u32; 2]>,
}

/// An unbroken stretch of the node's life within one block.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub block: Block,
    pub range: Range,
    /// What an instruction inserted in it costs.
    pub insertion_cost: f32,
    /// The node's segments that it touches, and its sites, leaving out an arrival.
    pub segments: Span,
    pub sites: Span,
    /// The stores that are saved if the value arrives in a register.
    pub arrival: f32,
    /// The bundles through which it enters and leaves, if it does.
    pub entry: Option<u32>,
    pub exit: Option<u32>,
    /// The registers that are not free throughout.
    pub blocked: RegSet,
}

/// The numbers of the blocks that `range` touches.
pub(super) fn blocks_of(cx: Context, range: Range) -> std::ops::Range<usize> {
    cx.liveness.block_at(range.start).index()..cx.liveness.block_at(Point(range.end.0 - 1)).index() + 1
}

impl Runs {
    pub fn reset(&mut self, cx: Context) {
        // The edges into a join have an even number, and those out of a branch an odd one.
        let (into, out_of) = (|join: Block| 2 * join.as_u32(), |branch: Block| 2 * branch.as_u32() + 1);
        self.ends.clear();
        self.ends.extend(cx.liveness.outlines().map(|(block, outline)| {
            [outline.follows.expand().map_or(into(block), out_of), outline.joins.expand().map_or(out_of(block), into)]
        }));
        refill(&mut self.index_of, 2 * self.ends.len(), 0);
    }

    pub fn find(&mut self, subject: Subject) {
        self.cut_at_blocks(subject);
        self.describe(subject);
    }

    fn cut_at_blocks(&mut self, Subject { cx, graph, node, .. }: Subject) {
        self.all.clear();
        for (index, segment) in node.segments.range().zip(&graph.segments[node.segments]) {
            for block in blocks_of(cx, segment.range).map(Block::new) {
                let whole = Range::of_block(cx.func, block);
                let range =
                    Range { start: whole.start.max(segment.range.start), end: whole.end.min(segment.range.end) };
                match self.all.last_mut() {
                    // A site may span the end of one value and the start of the next.
                    Some(run) if run.block == block && run.range.end.inst() == range.start.inst() => {
                        (run.range.end, run.segments.len) = (range.end, run.segments.len + 1);
                    }
                    _ => {
                        let (segments, sites) = (Span::between(index, index + 1), Span::default());
                        let (entry, exit, arrival, blocked) = Default::default();
                        let insertion_cost = cx.insertion_cost(block);
                        self.all.push(Run {
                            block,
                            range,
                            insertion_cost,
                            segments,
                            sites,
                            arrival,
                            entry,
                            exit,
                            blocked,
                        });
                    }
                }
            }
        }
    }

    /// Gives each run its sites, its bundles and its interference.
    fn describe(&mut self, subject: Subject) {
        let Subject { cx, graph, node, .. } = subject;
        self.bundles.clear();
        let (mut next, end) = (node.sites.range().start, node.sites.range().end);
        for index in 0..self.all.len() {
            let mut run = self.all[index];
            let (whole, [entry, exit]) = (Range::of_block(cx.func, run.block), self.ends[run.block.index()]);
            let is_inside = |site: &&Site| site.last() < run.range.end;
            if let Some(site) = graph.sites[next..end].first().filter(is_inside).filter(|site| site.is_arrival()) {
                (run.arrival, next) = (site.store, next + 1);
            }
            run.sites = Span::between(next, next + graph.sites[next..end].iter().take_while(is_inside).count());
            next = run.sites.range().end;
            run.entry = (run.range.start == whole.start).then(|| self.bundle(entry));
            run.exit = (run.range.end == whole.end).then(|| self.bundle(exit));
            run.blocked = run.blocked_in(subject, run.range);
            self.all[index] = run;
        }
    }

    fn bundle(&mut self, number: u32) -> u32 {
        let index = &mut self.index_of[number as usize];
        if self.bundles.get(*index as usize) != Some(&number) {
            *index = self.bundles.len() as u32;
            self.bundles.push(number);
        }
        *index
    }

    pub fn bundle_count(&self) -> usize {
        self.bundles.len()
    }

    /// Whether the block after a bundle says where the value is, rather than the block before it.
    pub fn is_join(&self, bundle: u32) -> bool {
        self.bundles[bundle as usize].is_multiple_of(2)
    }
}

impl Run {
    /// The registers that cannot hold the part of the run inside `range`.
    #[inline]
    pub fn blocked_in(&self, subject: Subject, range: Range) -> RegSet {
        if self.sites.is_empty() && self.segments.len == 1 {
            let value = subject.graph.segments[self.segments.start as usize].value;
            return subject.occupancy.taken(range)
                | subject.cx.precoloured.within(subject.cx, Segment { range, value });
        }
        subject.occupancy.blocked(subject.cx, &subject.graph.segments[self.segments], range)
    }

    /// The least that a register must cover for the value to enter the block in it.
    pub fn first_step(&self) -> Range {
        Range { start: self.range.start, end: self.range.start.next() }
    }

    /// The least that a register must cover for the value to leave the block in it.
    pub fn last_step(&self) -> Range {
        let terminator = InstId::new(self.range.end.inst().index() - 1);
        Range { start: Point::early(terminator).max(self.range.start), end: self.range.end }
    }
}
