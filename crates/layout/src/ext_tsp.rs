//! Ext-TSP, from Newell and Pupyrev, "Improved basic block reordering".
//!
//! A layout scores an edge's whole weight if it falls through, and up to a tenth if it is a short jump. Chains of blocks
//! are merged greedily, best gain first, and a short chain may be cut in two to take the other chain into its middle.

use std::collections::BinaryHeap;

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::{Control, Function};

use crate::Layout;

/// A guess, since nothing is encoded yet.
const BYTES_PER_INST: u32 = 4;
/// The paper's parameters: what the shortest jump scores, and the bytes over which that falls to nothing.
const JUMP_SHARE: f32 = 0.1;
const FORWARD_REACH: f32 = 1024.0;
const BACKWARD_REACH: f32 = 640.0;
/// These bound the work of one merge, which keeps the whole near-linear.
const MAX_CUT_BLOCKS: usize = 16;
const MAX_CHAIN_BLOCKS: usize = 512;
const MAX_NEIGHBOURS: usize = 24;

/// The Ext-TSP layout.
#[derive(Default)]
pub struct ExtTsp {
    nodes: Vec<Node>,
    /// Heaviest first.
    jumps: Vec<Jump>,
    /// Indexed by the block that each began as.
    chains: Vec<Chain>,
    candidates: BinaryHeap<Candidate>,
    /// The jumps from one chain to others, as the other chain and the jump.
    outward: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    chain: u32,
    /// From the start of its chain.
    offset: u32,
    bytes: u32,
}

#[derive(Clone, Copy)]
struct Jump {
    from: Block,
    to: Block,
    weight: f32,
    /// What it scores if it falls through.
    adjacent_weight: f32,
}

#[derive(Default)]
struct Chain {
    blocks: Vec<Block>,
    /// Every jump with an end in it.
    jumps: Vec<u32>,
    bytes: u32,
    /// Changes at each merge, which outdates the chain's candidates.
    version: u32,
}

/// Putting the chain `guest` into the chain `host`, `cut` bytes from its start.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The bits of a positive float, which sort as it does.
    gain: u32,
    host: u32,
    guest: u32,
    cut: u32,
    versions: u32,
}

impl Layout for ExtTsp {
    fn order(&mut self, func: &Function, blocks: &mut Vec<Block>) {
        self.begin(func, blocks);
        for &block in blocks.iter() {
            self.propose_merges(block.as_u32(), true);
        }
        while let Some(candidate) = self.candidates.pop() {
            if candidate.versions == self.versions(candidate.host, candidate.guest) {
                self.merge(candidate);
                self.propose_merges(candidate.host, false);
            }
        }
        self.concatenate(func, blocks);
    }
}

impl ExtTsp {
    fn begin(&mut self, func: &Function, blocks: &[Block]) {
        self.nodes.clear();
        self.nodes.extend(func.blocks.iter().map(|(block, data)| Node {
            chain: block.as_u32(),
            offset: 0,
            bytes: data.insts.len * BYTES_PER_INST,
        }));
        self.chains.resize_with(self.chains.len().max(self.nodes.len()), Chain::default);
        self.jumps.clear();
        for &from in blocks {
            let chain = &mut self.chains[from.index()];
            chain.blocks.clear();
            chain.blocks.push(from);
            chain.jumps.clear();
            (chain.bytes, chain.version) = (self.nodes[from.index()].bytes, 0);
            let falls = func.fall_through_edges(from).len();
            let edges = if func.terminator(from).control == Control::Indirect { &[] } else { func.edges(from) };
            self.jumps.extend(edges.iter().enumerate().filter(|(_, edge)| edge.to != from).map(|(index, edge)| {
                let weight = func.blocks[from].frequency * edge.probability;
                let adjacent_weight =
                    if index < falls { crate::fall_through_weight(func, from, edge) } else { weight * JUMP_SHARE };
                Jump { from, to: edge.to, weight, adjacent_weight }
            }));
        }
        self.jumps.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        for (index, jump) in self.jumps.iter().enumerate() {
            for end in [jump.from, jump.to] {
                self.chains[end.index()].jumps.push(index as u32);
            }
        }
    }

    /// Finds the best merge of `chain` with each of its heaviest neighbours. At the start, each pair is tried only once.
    fn propose_merges(&mut self, chain: u32, only_later: bool) {
        let mut outward = std::mem::take(&mut self.outward);
        outward.clear();
        let leaving = self.chains[chain as usize].jumps.iter().filter_map(|&index| {
            let Jump { from, to, .. } = self.jumps[index as usize];
            let other = [from, to].map(|end| self.nodes[end.index()].chain).into_iter().find(|&each| each != chain)?;
            Some((other, index))
        });
        outward.extend(leaving.take(MAX_NEIGHBOURS));
        // A block with many neighbours proposes only to the heaviest, so the others must propose to it.
        outward.retain(|&(other, _)| {
            !only_later || other > chain || self.chains[other as usize].jumps.len() > MAX_NEIGHBOURS
        });
        outward.sort_unstable();
        for between in outward.chunk_by(|one, other| one.0 == other.0) {
            let other = between[0].0;
            if self.chains[chain as usize].blocks.len() + self.chains[other as usize].blocks.len() <= MAX_CHAIN_BLOCKS {
                let best = self.best_merge(chain, other, between).max(self.best_merge(other, chain, between));
                self.candidates.extend(best);
            }
        }
        self.outward = outward;
    }

    /// Tries `guest` after `host`, and next to each block of `host` that it has a jump with.
    fn best_merge(&self, host: u32, guest: u32, between: &[(u32, u32)]) -> Option<Candidate> {
        if guest == self.nodes[0].chain {
            return None;
        }
        let own = &self.chains[host as usize];
        let between = between.iter().map(|&(_, index)| self.jumps[index as usize]);
        let beside = between
            .clone()
            .filter(|_| own.blocks.len() <= MAX_CUT_BLOCKS && own.jumps.len() <= 4 * MAX_CUT_BLOCKS)
            .map(|jump| {
                let [from, to] = [jump.from, jump.to].map(|end| self.nodes[end.index()]);
                if from.chain == host { from.offset + from.bytes } else { to.offset }
            });
        let cuts = beside.filter(|cut| (1..own.bytes).contains(cut)).chain([own.bytes]);
        let candidates = cuts.filter_map(|cut| {
            let address = |node: Node| merged_offset(node, host, cut, self.chains[guest as usize].bytes);
            let mut gain: f32 = between.clone().map(|jump| self.score(jump, address)).sum();
            if cut < own.bytes {
                let jumps = own.jumps.iter().map(|&index| self.jumps[index as usize]);
                let inside =
                    jumps.filter(|jump| self.nodes[jump.from.index()].chain == self.nodes[jump.to.index()].chain);
                gain +=
                    inside.map(|jump| self.score(jump, address) - self.score(jump, |node| node.offset)).sum::<f32>();
            }
            (gain > 0.0).then(|| Candidate {
                gain: gain.to_bits(),
                host,
                guest,
                cut,
                versions: self.versions(host, guest),
            })
        });
        candidates.max()
    }

    fn score(&self, jump: Jump, address: impl Fn(Node) -> u32) -> f32 {
        let [from, to] = [jump.from, jump.to].map(|end| self.nodes[end.index()]);
        let (start, end) = (address(from) + from.bytes, address(to));
        let reach = if end > start { FORWARD_REACH } else { BACKWARD_REACH };
        if start == end {
            jump.adjacent_weight
        } else {
            jump.weight * JUMP_SHARE * (1.0 - start.abs_diff(end) as f32 / reach).max(0.0)
        }
    }

    fn merge(&mut self, Candidate { host, guest, cut, .. }: Candidate) {
        let [own, other] =
            self.chains.get_disjoint_mut([host as usize, guest as usize]).expect("a chain is not its own neighbour");
        let position = own.blocks.partition_point(|block| self.nodes[block.index()].offset < cut);
        own.blocks.splice(position..position, other.blocks.drain(..));
        for block in &own.blocks[position..] {
            let node = &mut self.nodes[block.index()];
            (node.offset, node.chain) = (merged_offset(*node, host, cut, other.bytes), host);
        }
        own.jumps.append(&mut other.jumps);
        own.jumps.sort();
        own.jumps.dedup();
        own.bytes += other.bytes;
        (own.version, other.version) = (own.version + 1, other.version + 1);
    }

    /// Versions only grow, so their sum changes whenever either does.
    fn versions(&self, host: u32, guest: u32) -> u32 {
        self.chains[host as usize].version + self.chains[guest as usize].version
    }

    /// The entry's chain comes first, then the others by how much runs in each of their bytes.
    fn concatenate(&mut self, func: &Function, blocks: &mut Vec<Block>) {
        let chains = blocks.iter().map(|block| &self.chains[block.index()]).filter(|chain| !chain.blocks.is_empty());
        let density = |chain: &Chain| match chain.blocks[0] {
            Block::ENTRY => f32::INFINITY,
            _ => chain.blocks.iter().map(|&block| func.blocks[block].frequency).sum::<f32>() / chain.bytes as f32,
        };
        let mut chains: Vec<_> = chains.map(|chain| (density(chain), chain)).collect();
        chains.sort_by(|one, other| other.0.total_cmp(&one.0));
        blocks.clear();
        blocks.extend(chains.iter().flat_map(|(_, chain)| &chain.blocks));
    }
}

/// Where a block of either chain would start after the merge.
fn merged_offset(node: Node, host: u32, cut: u32, guest_bytes: u32) -> u32 {
    match node.chain == host {
        true if node.offset < cut => node.offset,
        true => node.offset + guest_bytes,
        false => cut + node.offset,
    }
}
