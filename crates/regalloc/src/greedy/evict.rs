//! Finds registers for the nodes that colouring left out, as LLVM's greedy allocator does.
//!
//! A node takes a free register if there is one, and otherwise evicts lighter nodes, which queue again. One that can do
//! neither waits until the rest have settled, so that the interference is known, and is then split. The parts are
//! shorter and so heavier, down to those that one instruction needs, which outweigh everything.

use std::collections::BinaryHeap;

use regatta_machine::{Reg, RegSet};

use super::colour::rank;
use super::node::{Graph, Node, NodeId};
use super::occupancy::Occupancy;
use super::palette::{Palette, cost_without_register};
use super::split::{Outcome, Splitter};
use super::{Context, Statistics, knob};
use crate::Error;

/// A node that has been evicted this often no longer evicts others, which bounds chains of evictions.
const MOST_EVICTIONS: u8 = 3;

#[derive(Default)]
pub(super) struct Evictor {
    occupancy: Occupancy,
    splitter: Splitter,
    queue: BinaryHeap<(Step, u32, NodeId)>,
    waiting: Vec<(u64, NodeId)>,
    victims: Vec<NodeId>,
    parts: Vec<Outcome>,
}

/// What a queued node will try next. Later variants go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    SplitGlobal,
    SplitLocal,
    Evict,
}

impl Evictor {
    pub fn settle(
        &mut self,
        cx: Context,
        graph: &mut Graph,
        palette: &mut Palette,
        statistics: &mut Statistics,
    ) -> Result<(), Error> {
        let uncoloured = graph.nodes.iter().filter(|(_, node)| node.colour.is_none());
        self.waiting.clear();
        self.waiting.extend(uncoloured.map(|(id, node)| (rank(node), id)));
        if self.waiting.is_empty() {
            return Ok(());
        }
        self.occupancy.reset(cx, graph);
        self.splitter.reset(cx);
        self.queue.clear();
        self.waiting.sort_unstable();
        for index in 0..self.waiting.len() {
            let id = self.waiting[index].1;
            if !self.try_free(graph, palette, id) {
                self.enqueue(graph, id, Step::Evict);
            }
        }
        while let Some((step, _, id)) = self.queue.pop() {
            let node = graph.nodes[id];
            if step != Step::Evict {
                statistics.splits += 1;
                self.split(cx, graph, palette, id);
            } else if self.try_free(graph, palette, id) || self.try_evicting(graph, palette, id, statistics) {
                continue;
            } else if node.is_unspillable() {
                return Err(Error::OutOfRegisters(node.hull.start.inst()));
            } else {
                self.enqueue(graph, id, split_step(&node));
            }
        }
        Ok(())
    }

    fn enqueue(&mut self, graph: &Graph, id: NodeId, step: Step) {
        let node = &graph.nodes[id];
        let priority = if step == Step::SplitGlobal && knob(11, 0.0) == 0.0 { node.cost } else { node.weight };
        self.queue.push((step, priority.to_bits(), id));
    }

    fn assign(&mut self, graph: &mut Graph, palette: &mut Palette, id: NodeId, reg: Reg) {
        palette.open(reg);
        self.occupancy.assign(graph, id, reg);
    }

    fn free_for(&self, graph: &Graph, palette: &Palette, node: &Node) -> RegSet {
        self.occupancy.free(&graph.segments[node.segments], palette.allowed(node))
    }

    fn try_free(&mut self, graph: &mut Graph, palette: &mut Palette, id: NodeId) -> bool {
        let node = &graph.nodes[id];
        let choice = palette.choose(graph, node, self.free_for(graph, palette, node), RegSet::EMPTY);
        choice.inspect(|&reg| self.assign(graph, palette, id, reg)).is_some()
    }

    /// Takes the register whose heaviest holder is lightest, if that is lighter than the node.
    fn try_evicting(
        &mut self,
        graph: &mut Graph,
        palette: &mut Palette,
        id: NodeId,
        statistics: &mut Statistics,
    ) -> bool {
        let node = graph.nodes[id];
        if node.times_evicted >= MOST_EVICTIONS && !node.is_unspillable() {
            return false;
        }
        let (segments, allowed) = (&graph.segments[node.segments], palette.allowed(&node));
        let (mut best, mut limit) = (None, node.weight * if node.is_unspillable() { 1.0 } else { knob(12, 1.0) });
        for reg in (allowed - palette.unopened()).iter() {
            let mut weights = self.occupancy.holders(segments, reg).map(|holder| graph.nodes[holder].weight);
            if let Some(heaviest) = weights.try_fold(0.0, |most: f32, each| (each < limit).then_some(most.max(each))) {
                (best, limit) = (Some(reg), heaviest);
            }
        }
        self.victims.clear();
        self.victims.extend(best.into_iter().flat_map(|reg| self.occupancy.holders(segments, reg)));
        self.victims.sort_unstable();
        self.victims.dedup();
        if let Some(fresh) = (allowed & palette.unopened()).iter().next() {
            let harm: f32 = self.victims.iter().map(|&victim| cost_without_register(&graph.nodes[victim])).sum();
            if node.is_unspillable() && (best.is_none() || harm > palette.price()) {
                self.assign(graph, palette, id, fresh);
                return true;
            }
            if !node.is_unspillable() && harm >= cost_without_register(&node) {
                return false;
            }
        } else if !node.is_unspillable() && node.crossings > 0.0 {
            let harm: f32 = self.victims.iter().map(|&victim| cost_without_register(&graph.nodes[victim])).sum();
            if harm * knob(13, 0.0) > cost_without_register(&node) {
                return false;
            }
        }
        let Some(reg) = best else { return false };
        statistics.evictions += self.victims.len();
        while let Some(victim) = self.victims.pop() {
            self.occupancy.release(graph, victim);
            graph.nodes[victim].times_evicted = graph.nodes[victim].times_evicted.saturating_add(1);
            self.enqueue(graph, victim, Step::Evict);
        }
        self.assign(graph, palette, id, reg);
        true
    }

    fn split(&mut self, cx: Context, graph: &mut Graph, palette: &mut Palette, id: NodeId) {
        let node = graph.nodes[id];
        if node.generation == 0 {
            if self.try_free(graph, palette, id) {
                return;
            }
        }
        self.splitter.split(cx, graph, &self.occupancy, palette, id, &mut self.parts);
        if node.generation == 0 && !(palette.allowed(&node) & palette.unopened()).is_empty() {
            palette.regret(cost_without_register(&node));
        }
        while let Some(outcome) = self.parts.pop() {
            match outcome {
                Outcome::Fits(part, reg) => self.assign(graph, palette, part, reg),
                Outcome::Competes(part) => self.enqueue(graph, part, Step::Evict),
                Outcome::Remains(part) => self.enqueue(graph, part, split_step(&graph.nodes[part])),
            }
        }
    }
}

fn split_step(node: &Node) -> Step {
    if node.is_local && knob(14, 0.0) == 0.0 { Step::SplitLocal } else { Step::SplitGlobal }
}
