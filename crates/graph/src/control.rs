//! Control dependence (Ferrante, Ottenstein and Warren).
//!
//! A block depends on an edge if taking that edge makes sure that it runs, while reaching the edge's source does not.
//! Those blocks are a path up the post-dominator tree, from the edge's target to just below the source's parent.
//!
//! This is the whole graph, whose size can be quadratic. [`Controllers`](crate::Controllers) answers the one question that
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
