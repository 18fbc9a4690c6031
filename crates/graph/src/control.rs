//! Control dependence (Ferrante, Ottenstein and Warren).
//!
//! A block depends on an edge if taking that edge makes sure that it runs, while reaching the edge's source does not.
//! Those blocks are a path up the post-dominator tree, from the edge's target to just below the source's parent.
//!
//! [`ControlDependence`] is the whole graph, whose size can be quadratic. [`Controllers`] answers the one question that
//! marking asks, in near-linear time.

use std::collections::HashMap;

use cranelift_entity::{EntityRef, packed_option::PackedOption};

use crate::{Block, Cfg, Lists, PostDominators, refill};

crate::id! {
    /// A region node: it stands for one set of conditions, and so for blocks that run together.
    Region, "R"
}

/// What a block can depend on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Condition {
    /// The function is called.
    Start,
    /// This block takes its edge with this index.
    Edge(Block, u32),
}

/// The control dependence graph: conditions lead to region nodes, and region nodes to blocks.
#[derive(Default)]
pub struct ControlDependence {
    regions: Vec<PackedOption<Region>>,
    conditions: Lists<Condition>,
    members: Lists<Block>,
}

impl ControlDependence {
    /// Builds the graph of the reachable blocks.
    pub fn compute(&mut self, cfg: &Cfg, post: &PostDominators) {
        let mut dependences = Vec::new();
        let mut climb = |condition, from: Block, stop: Option<Block>| {
            let path = std::iter::successors(Some(from), |&block| post.immediate(block));
            dependences.extend(path.take_while(|&block| Some(block) != stop).map(|block| (block.as_u32(), condition)));
        };
        climb(Condition::Start, Block::ENTRY, None);
        for &block in cfg.reverse_postorder() {
            for (&to, index) in cfg.successors(block).iter().zip(0..) {
                climb(Condition::Edge(block, index), to, post.immediate(block));
            }
        }
        let mut by_block = Lists::default();
        by_block.group(cfg.block_count(), &dependences);
        self.insert_regions(cfg, &by_block);
    }

    /// Blocks with the same conditions share a region node.
    fn insert_regions(&mut self, cfg: &Cfg, by_block: &Lists<Condition>) {
        refill(&mut self.regions, cfg.block_count(), None.into());
        self.conditions.clear();
        let (mut known, mut members) = (HashMap::new(), Vec::new());
        for &block in cfg.reverse_postorder() {
            let conditions = by_block.get(block.index());
            let region = *known.entry(conditions).or_insert_with(|| {
                self.conditions.push(conditions.iter().copied());
                Region::new(self.conditions.keys() - 1)
            });
            self.regions[block.index()] = region.into();
            members.push((region.as_u32(), block));
        }
        self.members.group(self.conditions.keys(), &members);
    }

    /// Every region node; the first holds the entry.
    pub fn regions(&self) -> impl Iterator<Item = Region> + use<> {
        (0..self.conditions.keys()).map(Region::new)
    }

    /// The region node of a reachable block.
    pub fn region(&self, block: Block) -> Option<Region> {
        self.regions[block.index()].expand()
    }

    /// The conditions, any of which makes the region's blocks run.
    pub fn conditions(&self, region: Region) -> &[Condition] {
        self.conditions.get(region.index())
    }

    /// The region's blocks, in reverse postorder.
    pub fn members(&self, region: Region) -> &[Block] {
        self.members.get(region.index())
    }
}

/// Hands out the edges that blocks depend on, each edge once only.
///
/// Edges are sorted by their targets' places in the post-dominator tree, so those whose paths start below a block are a
/// range. A tournament tree over them finds those whose paths also end above it.
#[derive(Default)]
pub struct Controllers {
    /// Each edge as its target's preorder number, and its source.
    edges: Vec<(u32, Block)>,
    /// A leaf holds the preorder number of the block at which its edge's path stops; a parent, its children's least.
    stops: Vec<u32>,
    pending: Vec<usize>,
}

const TAKEN: u32 = u32::MAX;

impl Controllers {
    /// Starts again with all the edges of `branches`, which are reachable blocks.
    pub fn compute(&mut self, cfg: &Cfg, post: &PostDominators, branches: impl Iterator<Item = Block>) {
        self.edges.clear();
        for branch in branches {
            self.edges.extend(cfg.successors(branch).iter().map(|&to| (post.subtree(to).start, branch)));
        }
        self.edges.sort_unstable();
        refill(&mut self.stops, self.edges.len(), TAKEN);
        let stop = |&(_, branch): &(u32, Block)| post.immediate(branch).map_or(0, |parent| post.subtree(parent).start);
        self.stops.extend(self.edges.iter().map(stop));
        for parent in (1..self.edges.len()).rev() {
            self.replay(parent);
        }
    }

    /// Calls `found` with the source of each edge that `block` depends on, unless that edge was handed out before.
    pub fn take(&mut self, post: &PostDominators, block: Block, mut found: impl FnMut(Block)) {
        let (subtree, leaves) = (post.subtree(block), self.edges.len());
        let leaf_of = |number| leaves + self.edges.partition_point(|&(target, _)| target < number);
        let (mut left, mut right) = (leaf_of(subtree.start), leaf_of(subtree.end));
        while left < right {
            self.pending.extend((left % 2 == 1).then_some(left));
            self.pending.extend((right % 2 == 1).then_some(right - 1));
            (left, right) = (left.div_ceil(2), right / 2);
        }
        while let Some(node) = self.pending.pop() {
            if self.stops[node] >= subtree.start {
                continue;
            }
            if node < leaves {
                self.pending.extend([2 * node, 2 * node + 1]);
                continue;
            }
            found(self.edges[node - leaves].1);
            self.stops[node] = TAKEN;
            (1..=node.ilog2()).for_each(|level| self.replay(node >> level));
        }
    }

    #[inline]
    fn replay(&mut self, parent: usize) {
        self.stops[parent] = self.stops[2 * parent].min(self.stops[2 * parent + 1]);
    }
}
