//! Interference from live ranges: which registers are taken at each position, and by which nodes.

use regatta_graph::refill;
use regatta_machine::{Reg, RegSet};

use super::Context;
use super::node::{Graph, NodeId, Segment, clipped};
use super::unions::Unions;
use crate::Range;

/// The positions in a bucket.
const BUCKET: usize = 128;
const END: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Occupancy {
    is_ready: bool,
    taken: Unions,
    /// For each bucket and register, the first of a list of the segments that touch it.
    heads: Vec<u32>,
    tenants: Vec<Tenant>,
    /// The list of tenants that can be used again.
    vacant: u32,
}

#[derive(Clone, Copy)]
struct Tenant {
    range: Range,
    node: NodeId,
    next: u32,
}

fn positions(range: Range) -> std::ops::Range<usize> {
    range.start.0 as usize..range.end.0 as usize
}

/// The indices of the lists that `range` touches.
fn lists(range: Range, reg: Reg) -> impl Iterator<Item = usize> {
    let buckets = range.start.0 as usize / BUCKET..(range.end.0 as usize).div_ceil(BUCKET);
    buckets.map(move |bucket| bucket * Reg::COUNT + reg.index())
}

impl Occupancy {
    /// Starts a new function. Many are coloured without ever needing this.
    pub fn forget(&mut self) {
        self.is_ready = false;
    }

    /// Takes in the nodes that have colours, unless that is done.
    pub fn prepare(&mut self, cx: Context, graph: &Graph) {
        if std::mem::replace(&mut self.is_ready, true) {
            return;
        }
        let count = cx.func.insts.len() * 4;
        refill(&mut self.heads, count.div_ceil(BUCKET) * Reg::COUNT, END);
        self.tenants.clear();
        self.vacant = END;
        let coloured =
            || graph.nodes.iter().filter_map(|(id, node)| Some((id, &graph.segments[node.segments], node.colour?)));
        self.taken.rebuild(|sets| {
            sets.resize(count, RegSet::EMPTY);
            for (_, segments, reg) in coloured() {
                segments.iter().for_each(|each| sets[positions(each.range)].iter_mut().for_each(|set| set.insert(reg)));
            }
        });
        for (id, segments, reg) in coloured() {
            segments.iter().for_each(|segment| self.add_tenant(segment.range, id, reg));
        }
    }

    /// Gives an uncoloured node a register that is free for it.
    pub fn assign(&mut self, graph: &mut Graph, id: NodeId, reg: Reg) {
        graph.nodes[id].colour = Some(reg);
        for segment in &graph.segments[graph.nodes[id].segments] {
            self.taken.insert(positions(segment.range), RegSet::of(reg));
            self.add_tenant(segment.range, id, reg);
        }
    }

    /// Takes away a node's colour.
    pub fn release(&mut self, graph: &mut Graph, id: NodeId) {
        let Some(reg) = graph.nodes[id].colour.take() else { return };
        for segment in &graph.segments[graph.nodes[id].segments] {
            self.taken.remove(positions(segment.range), RegSet::of(reg));
            for list in lists(segment.range, reg) {
                let (mut before, mut at) = (END, self.heads[list]);
                while self.tenants[at as usize].range != segment.range {
                    (before, at) = (at, self.tenants[at as usize].next);
                }
                let next = std::mem::replace(&mut self.tenants[at as usize].next, self.vacant);
                *self.tenants.get_mut(before as usize).map_or(&mut self.heads[list], |it| &mut it.next) = next;
                self.vacant = at;
            }
        }
    }

    #[inline]
    fn add_tenant(&mut self, range: Range, node: NodeId, reg: Reg) {
        for list in lists(range, reg) {
            let tenant = Tenant { range, node, next: self.heads[list] };
            if let Some(vacant) = self.tenants.get_mut(self.vacant as usize) {
                self.heads[list] = std::mem::replace(&mut self.vacant, std::mem::replace(vacant, tenant).next);
            } else {
                self.heads[list] = self.tenants.len() as u32;
                self.tenants.push(tenant);
            }
        }
    }

    /// Those of `regs` that no node has anywhere in `segments`.
    pub fn free(&self, segments: &[Segment], mut regs: RegSet) -> RegSet {
        for segment in segments {
            regs = regs - self.taken.over(positions(segment.range));
            if regs.is_empty() {
                break;
            }
        }
        regs
    }

    /// The registers that some node has somewhere in `range`.
    #[inline]
    pub fn taken(&self, range: Range) -> RegSet {
        self.taken.over(positions(range))
    }

    /// The registers that cannot hold the part of `segments` inside `range`, for either reason.
    #[inline]
    pub fn blocked(&self, cx: Context, segments: &[Segment], range: Range) -> RegSet {
        let against = |each: Segment| self.taken.over(positions(each.range)) | cx.precoloured.against(cx, each);
        clipped(segments, range).fold(RegSet::EMPTY, |all, segment| all | against(segment))
    }

    /// The nodes that have `reg` somewhere in `segments`. They may repeat.
    pub fn holders(&self, segments: &[Segment], reg: Reg) -> impl Iterator<Item = NodeId> {
        segments.iter().flat_map(move |&Segment { range, .. }| {
            let tenant = |index: u32| self.tenants.get(index as usize);
            let chain = move |list: usize| std::iter::successors(tenant(self.heads[list]), move |it| tenant(it.next));
            let near = lists(range, reg).flat_map(chain);
            near.filter(move |it| it.range.start < range.end && range.start < it.range.end).map(|it| it.node)
        })
    }
}
