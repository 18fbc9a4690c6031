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
use super::split::Splitter;
use super::{Context, Statistics};
use crate::Error;

/// A node that has been evicted this often no longer evicts others, which bounds chains of evictions.
const MOST_EVICTIONS: u8 = 3;

#[derive(Default)]
pub(super) struct Evictor {
    splitter: Splitter,
    /// Each node with its step, and the bits of its priority, which order as the number does.
    queue: BinaryHeap<(Step, u32, NodeId)>,
    waiting: Vec<(u64, NodeId)>,
    victims: Vec<NodeId>,
    /// The parts of a split node, each with the register that it was shaped to fit, if any.
    parts: Vec<(NodeId, Option<Reg>)>,
}

/// What a queued node will try next. Later variants go first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Split,
    Evict,
}

struct Round<'a> {
    cx: Context<'a>,
    graph: &'a mut Graph,
    occupancy: &'a mut Occupancy,
    palette: &'a mut Palette,
    statistics: &'a mut Statistics,
    buffers: &'a mut Evictor,
}

impl Evictor {
    pub fn settle(
        &mut self,
        cx: Context,
        graph: &mut Graph,
        occupancy: &mut Occupancy,
        palette: &mut Palette,
        statistics: &mut Statistics,
    ) -> Result<(), Error> {
        let uncoloured = graph.nodes.iter().filter(|(_, node)| node.colour.is_none());
        self.waiting.clear();
        self.waiting.extend(uncoloured.map(|(id, node)| (rank(node), id)));
        if self.waiting.is_empty() {
            return Ok(());
        }
        self.waiting.sort_unstable();
        self.queue.clear();
        self.splitter.reset(cx);
        occupancy.prepare(cx, graph);
        Round { cx, graph, occupancy, palette, statistics, buffers: self }.run()
    }
}

impl Round<'_> {
    fn run(&mut self) -> Result<(), Error> {
        // This is where the nodes of a piece that had no matrix are coloured.
        for index in 0..self.buffers.waiting.len() {
            let id = self.buffers.waiting[index].1;
            if !self.try_free(id) {
                self.enqueue(id, Step::Evict);
            }
        }
        while let Some((step, _, id)) = self.buffers.queue.pop() {
            let node = self.graph.nodes[id];
            if (step == Step::Evict || node.generation == 0) && self.try_free(id) {
                continue;
            }
            match step {
                Step::Evict if self.try_evicting(id) => {}
                Step::Evict if node.is_unspillable() => return Err(Error::OutOfRegisters(node.hull.start.inst())),
                Step::Evict => self.enqueue(id, Step::Split),
                Step::Split => self.split(id),
            }
        }
        Ok(())
    }

    fn enqueue(&mut self, id: NodeId, step: Step) {
        let node = &self.graph.nodes[id];
        let priority = if step == Step::Split { node.cost } else { node.weight };
        self.buffers.queue.push((step, priority.to_bits(), id));
    }

    fn assign(&mut self, id: NodeId, reg: Reg) {
        self.palette.open(reg);
        self.occupancy.assign(self.graph, id, reg);
    }

    fn try_free(&mut self, id: NodeId) -> bool {
        let node = &self.graph.nodes[id];
        let free = self.occupancy.free(&self.graph.segments[node.segments], self.palette.allowed(node));
        let choice = self.palette.choose(self.graph, node, free, RegSet::EMPTY);
        choice.inspect(|&reg| self.assign(id, reg)).is_some()
    }

    fn try_evicting(&mut self, id: NodeId) -> bool {
        let node = self.graph.nodes[id];
        if node.times_evicted >= MOST_EVICTIONS && !node.is_unspillable() {
            return false;
        }
        let best = self.find_victims(&node);
        let harm: f32 = self.buffers.victims.iter().map(|&each| cost_without_register(&self.graph.nodes[each])).sum();
        let fresh = (self.palette.allowed(&node) & self.palette.unopened()).iter().next();
        if node.is_unspillable() {
            if let Some(fresh) = fresh.filter(|_| best.is_none() || harm > self.palette.price()) {
                self.assign(id, fresh);
                return true;
            }
        } else if (fresh.is_some() || node.crossings > 0.0) && harm >= cost_without_register(&node) {
            // Being heavier is not enough where splitting around the calls is cheap.
            return false;
        }
        let Some(reg) = best else { return false };
        self.statistics.evictions += self.buffers.victims.len();
        while let Some(victim) = self.buffers.victims.pop() {
            self.occupancy.release(self.graph, victim);
            let times = &mut self.graph.nodes[victim].times_evicted;
            *times = times.saturating_add(1);
            self.enqueue(victim, Step::Evict);
        }
        self.assign(id, reg);
        true
    }

    /// Finds the register whose heaviest holder is lightest, if that is lighter than `node`, and lists its holders.
    fn find_victims(&mut self, node: &Node) -> Option<Reg> {
        let segments = &self.graph.segments[node.segments];
        let (mut best, mut limit) = (None, node.weight);
        for reg in (self.palette.allowed(node) - self.palette.unopened()).iter() {
            let mut weights = self.occupancy.holders(segments, reg).map(|holder| self.graph.nodes[holder].weight);
            if let Some(heaviest) = weights.try_fold(0.0, |most: f32, each| (each < limit).then_some(most.max(each))) {
                (best, limit) = (Some(reg), heaviest);
            }
        }
        let victims = &mut self.buffers.victims;
        victims.clear();
        victims.extend(best.into_iter().flat_map(|reg| self.occupancy.holders(segments, reg)));
        victims.sort_unstable();
        victims.dedup();
        best
    }

    fn split(&mut self, id: NodeId) {
        let (node, Evictor { splitter, parts, .. }) = (self.graph.nodes[id], &mut *self.buffers);
        self.statistics.splits += 1;
        splitter.split(self.cx, self.graph, self.occupancy, self.palette, id, parts);
        if node.generation == 0 && !(self.palette.allowed(&node) & self.palette.unopened()).is_empty() {
            self.palette.regret(cost_without_register(&node));
        }
        while let Some((part, reg)) = self.buffers.parts.pop() {
            match reg {
                Some(reg) => self.assign(part, reg),
                None => self.enqueue(part, Step::Evict),
            }
        }
    }
}
