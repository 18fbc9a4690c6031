//! Splitting around loops. A long life may be light on the whole and yet heavy in one loop. Where no register is free
//! for that loop, its part becomes a node of its own, so that it can evict those that only pass through.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Loop, refill};
use regatta_machine::RegSet;

use super::Subject;
use super::divide::{Divider, REST, Share};
use super::runs::{Run, Runs};
use crate::greedy::knob;

#[derive(Default)]
pub(super) struct LoopSplitter {
    /// The part that each run and each bundle goes to.
    part_of_run: Vec<u32>,
    part_of_bundle: Vec<u32>,
}

impl LoopSplitter {
    /// Describes the split to `divider`, and says whether there is one.
    pub fn split(&mut self, subject: Subject, runs: &Runs, divider: &mut Divider) -> bool {
        let loops = &subject.cx.problem.flow.loops;
        let (Some(first), Some(last)) = (runs.all.first(), runs.all.last()) else { return false };
        if knob(23, 1.0) == 0.0 {
            return false;
        }
        // The outermost loop around a block that does not hold the whole node.
        let is_smaller = |&each: &Loop| !loops.contains(each, first.block) || !loops.contains(each, last.block);
        let around = |block: Block| {
            std::iter::successors(loops.innermost(block), |&inner| loops.parent(inner)).take_while(is_smaller).last()
        };
        refill(&mut self.part_of_run, runs.all.len(), REST);
        refill(&mut self.part_of_bundle, runs.bundle_count(), REST);
        let (mut next, mut parts) = (0, REST);
        while let Some(run) = runs.all.get(next) {
            let Some(found) = around(run.block) else {
                next += 1;
                continue;
            };
            let end = loops.positions(found).end;
            let inside = next..next + runs.all[next..].iter().take_while(|run| run.block.index() < end).count();
            next = inside.end;
            if is_contested(subject, &runs.all[inside.clone()]) {
                parts += 1;
                self.part_of_run[inside.clone()].fill(parts);
                let bundles = runs.all[inside].iter().flat_map(|run| [run.entry, run.exit]).flatten();
                bundles.for_each(|bundle| self.part_of_bundle[bundle as usize] = parts);
            }
        }
        if parts != REST {
            runs.all.iter().zip(&self.part_of_run).for_each(|(run, &part)| self.share_out(subject, run, part, divider));
        }
        parts != REST
    }

    fn share_out(&self, subject: Subject, run: &Run, part: u32, divider: &mut Divider) {
        if part != REST {
            return divider.give(run.range, part);
        }
        // A bundle at the loop's edge is the loop's. The blocks outside keep all of their own instructions.
        let part_of = |bundle: Option<u32>| bundle.map(|it| self.part_of_bundle[it as usize]).filter(|&it| it != REST);
        let head = part_of(run.entry).map(|part| Share { part, at: run.first_step().end });
        let is_plain = subject.graph.sites[run.sites].last().is_none_or(|site| site.range.end <= run.last_step().start);
        let tail = part_of(run.exit).filter(|_| is_plain).map(|part| Share { part, at: run.last_step().start });
        divider.share(subject.cx, run.range, head, tail);
    }
}

/// Whether the node is used in these runs, and only other nodes keep it from having one register throughout.
fn is_contested(subject: Subject, runs: &[Run]) -> bool {
    let Subject { cx, graph, palette, node, .. } = subject;
    let regs = palette.of_class(node);
    let free = runs.iter().fold(regs, |free, run| free - run.blocked);
    let cost: f32 = runs.iter().flat_map(|run| &graph.sites[run.sites]).map(|site| site.load + site.store).sum();
    if !free.is_empty() || cost <= knob(24, 0.0) * cx.frequency(runs[0].range.start) {
        return false;
    }
    let segments = runs.iter().flat_map(|run| graph.segments[run.segments].iter().filter_map(|it| it.clip(run.range)));
    let forbidden = segments.fold(RegSet::EMPTY, |all, segment| all | cx.precoloured.against(cx, segment));
    !(regs - forbidden).is_empty()
}
