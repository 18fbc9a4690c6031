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

use regatta_machine::Reg;

use self::divide::Divider;
use self::runs::Runs;
use super::node::{Graph, NodeId};
use super::occupancy::Occupancy;
use super::palette::Palette;
use super::{Context, knob};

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

/// A part of a split node, and what is to become of it.
#[derive(Clone, Copy)]
pub(super) enum Outcome {
    /// It was shaped to fit this register.
    Fits(NodeId, Reg),
    /// It may take any register, by eviction if need be.
    Competes(NodeId),
    /// It is what the others left, and is to be split again.
    Remains(NodeId),
}

/// What the ways of splitting read.
#[derive(Clone, Copy)]
struct Subject<'a> {
    cx: Context<'a>,
    graph: &'a Graph,
    occupancy: &'a Occupancy,
    palette: &'a Palette,
    node: &'a super::node::Node,
}

impl Splitter {
    pub fn reset(&mut self, cx: Context) {
        self.allowance = 2000 + knob(15, 16.0) as usize * cx.func.insts.len();
        let total: f32 = cx.func.blocks.values().map(|block| block.frequency).sum();
        self.least_cost = (total / cx.func.blocks.len() as f32).min(knob(31, 1.0)) * knob(32, 0.0);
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
        parts: &mut Vec<Outcome>,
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
        if node.is_local || node.generation >= knob(16, 12.0) as u8 || node.cost == 0.0 {
            return false;
        }
        let blocks = graph.segments[node.segments].iter().map(|segment| runs::blocks_of(cx, segment.range).len());
        let blocks: usize = blocks.sum();
        node.cost >= self.least_cost * blocks as f32
            && self.allowance.checked_sub(blocks).map(|left| self.allowance = left).is_some()
    }
}

impl Subject<'_> {
    /// The registers that cannot hold the node throughout `range`.
    fn blocked(&self, range: crate::Range) -> regatta_machine::RegSet {
        self.occupancy.blocked(self.cx, &self.graph.segments[self.node.segments], range)
    }
}
