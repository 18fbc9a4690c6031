//! Live-range splitting, from the coarsest kind to the finest.
//!
//! First the region in which some free register saves most gets that register, and the rest tries again. When no region
//! saves anything, the node stays in memory between blocks, and within a block is cut between its uses.
//!
//! Finding a region looks at every block in which the node lives. That draws on an allowance in proportion to the
//! function's size, costliest node first, so that thousands of long lives do not take quadratic time.

mod divide;
mod local;
mod min_cut;
mod region;
mod runs;
#[cfg(test)]
mod tests;

use regatta_machine::{Reg, RegSet};

use self::divide::Divider;
use self::runs::Runs;
use super::Context;
use super::node::{Graph, Node, NodeId};
use super::occupancy::Occupancy;
use super::palette::Palette;
use crate::Range;

/// A node that has come through this many splits is no longer split into regions.
const MOST_GENERATIONS: u8 = 12;
/// The blocks that may be looked at for each function, and for each of its instructions.
const BASE_ALLOWANCE: usize = 2000;
const ALLOWANCE_PER_INST: usize = 8;
/// A node is not worth a look if it costs less for each block than this share of the mean frequency.
const NEGLIGIBLE: f32 = 0.002;
/// The mean counts only up to this, since estimates for deep loops would make all else look negligible.
const HOT: f32 = 8.0;

#[derive(Default)]
pub(super) struct Splitter {
    runs: Runs,
    region: region::RegionSplitter,
    local: local::LocalSplitter,
    divider: Divider,
    /// How many more blocks may be looked at.
    allowance: usize,
    /// What a node must cost for each of its blocks to be worth the look.
    least_cost: f32,
}

/// What the ways of splitting read.
#[derive(Clone, Copy)]
struct Subject<'a> {
    cx: Context<'a>,
    graph: &'a Graph,
    occupancy: &'a Occupancy,
    palette: &'a Palette,
    node: &'a Node,
}

impl Splitter {
    pub fn reset(&mut self, cx: Context) {
        self.allowance = BASE_ALLOWANCE + ALLOWANCE_PER_INST * cx.func.insts.len();
        let total: f32 = cx.func.blocks.values().map(|block| block.frequency).sum();
        self.least_cost = (total / cx.func.blocks.len() as f32).min(HOT) * NEGLIGIBLE;
        self.runs.reset(cx);
    }

    /// Replaces a node with parts, which together cover every site that requires a register.
    pub fn split(
        &mut self,
        cx: Context,
        graph: &mut Graph,
        occupancy: &Occupancy,
        palette: &Palette,
        id: NodeId,
        parts: &mut Vec<(NodeId, Option<Reg>)>,
    ) {
        let node = graph.nodes[id];
        let subject = Subject { cx, graph, occupancy, palette, node: &node };
        self.divider.clear();
        if self.can_afford(subject) {
            self.runs.find(subject);
            if let Some(reg) = self.region.split(subject, &self.runs, &mut self.divider) {
                return self.divider.divide(cx, graph, id, Some(reg), parts);
            }
        }
        self.local.split(subject, &mut self.divider);
        self.divider.divide(cx, graph, id, None, parts);
    }

    /// Pays for a look at all of the node's blocks, if it has several and there is enough left.
    fn can_afford(&mut self, Subject { cx, graph, node, .. }: Subject) -> bool {
        if node.is_local || node.generation >= MOST_GENERATIONS || node.cost == 0.0 {
            return false;
        }
        let blocks = graph.segments[node.segments].iter().map(|segment| runs::blocks_of(cx, segment.range).len());
        let blocks: usize = blocks.sum();
        node.cost >= self.least_cost * blocks as f32
            && self.allowance.checked_sub(blocks).map(|left| self.allowance = left).is_some()
    }
}

impl Subject<'_> {
    /// Whether the node is a value that is computed again in place of being loaded.
    fn is_repeatable(&self) -> bool {
        let value = self.graph.segments[self.node.segments][0].value;
        self.node.store_cost == 0.0 && self.cx.liveness.value(value).rematerialisable
    }

    /// The registers that cannot hold the node throughout `range`.
    fn blocked(&self, range: Range) -> RegSet {
        self.occupancy.blocked(self.cx, &self.graph.segments[self.node.segments], range)
    }
}
