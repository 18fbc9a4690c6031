//! Splitting per block and per use. The node stays in memory between blocks, and each group of its sites within a block
//! becomes a node. One that fails again is cut at its longest crowded gaps, until single sites are left.

use regatta_machine::RegSet;

use super::Subject;
use super::divide::Divider;
use crate::greedy::node::{Site, clipped};
use crate::{Point, Range};

#[derive(Default)]
pub(super) struct LocalSplitter {
    /// For each site, whether a new group starts with it.
    starts_group: Vec<bool>,
    /// For each gap between two sites, the registers that are free across it and both of them.
    free: Vec<RegSet>,
}

impl LocalSplitter {
    /// Describes the split to `divider`.
    pub fn split(&mut self, subject: Subject, divider: &mut Divider) {
        let sites = &subject.graph.sites[subject.node.sites];
        self.starts_group.clear();
        self.starts_group.push(true);
        self.starts_group.extend(sites.windows(2).map(|pair| must_part(subject, pair[0], pair[1])));
        // A site may stick out of its node, if it has absorbed another value's.
        let are_at_both_ends = extent(sites).is_some_and(|extent| extent.covers(subject.node.hull));
        let is_whole = are_at_both_ends && !self.starts_group[1..].contains(&true);
        if is_whole && sites.len() > 1 {
            self.cut_crowded_gaps(subject, sites);
        }
        let (mut first, mut part) = (0, 0);
        for end in (1..=sites.len()).filter(|&end| end == sites.len() || self.starts_group[end]) {
            let group = &sites[first..end];
            let group = &group[group.iter().take_while(|site| site.is_fetch()).count()..];
            first = end;
            if let Some(range) = extent(group).filter(|_| group.len() > 1 || group[0].is_required) {
                part += 1;
                divider.give(range, part);
            }
        }
    }

    /// Makes at least one cut.
    fn cut_crowded_gaps(&mut self, subject: Subject, sites: &[Site]) {
        let regs = subject.palette.of_class(subject.node) - subject.palette.unopened();
        self.free.clear();
        self.free.extend(sites.windows(2).map(|pair| regs - subject.blocked(span(pair[0], pair[1]))));
        let length = |gap: usize| u64::from(sites[gap + 1].range.start.0 - sites[gap].range.start.0);
        let crowded = || (0..self.free.len()).filter(|&gap| self.free[gap].is_empty());
        let (count, total) = crowded().fold((0, 0), |(count, total), gap| (count + 1, total + length(gap)));
        if count > 0 {
            // Belady's rule: a long gap frees a register for longer at the same price.
            crowded().filter(|&gap| length(gap) * count >= total).for_each(|gap| self.starts_group[gap + 1] = true);
            return;
        }
        // Each gap has a free register, so the node changes register as seldom as it can.
        let mut common = regs;
        for (gap, &free) in self.free.iter().enumerate() {
            self.starts_group[gap + 1] = (common & free).is_empty();
            common = if self.starts_group[gap + 1] { regs } else { common & free };
        }
        if !self.starts_group[1..].contains(&true) {
            self.starts_group[sites.len() / 2] = true;
        }
    }
}

fn span(first: Site, last: Site) -> Range {
    Range { start: first.range.start, end: last.range.end }
}

/// From the first site to the last, if there are any.
fn extent(sites: &[Site]) -> Option<Range> {
    Some(span(*sites.first()?, *sites.last()?))
}

/// Whether two sites are in different blocks, or have a hole or an unavoidable clobber between them.
fn must_part(Subject { cx, graph, palette, node, .. }: Subject, first: Site, second: Site) -> bool {
    if cx.liveness.block_at(first.range.start) != cx.liveness.block_at(second.range.start) {
        return true;
    }
    let between = Range { start: first.last(), end: second.range.start.max(Point(second.range.end.0 - 1)) };
    let (mut forbidden, mut reached) = (RegSet::EMPTY, between.start);
    for segment in clipped(&graph.segments[node.segments], between) {
        if segment.range.start.inst() > reached.inst() {
            return true;
        }
        (forbidden, reached) = (forbidden | cx.precoloured.against(cx, segment), segment.range.end);
    }
    reached.inst() < between.end.inst() || (palette.of_class(node) - forbidden).is_empty()
}
