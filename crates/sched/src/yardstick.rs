//! How short a schedule could be: exactly, by branch and bound, for a small block, and a lower bound for the rest.
//!
//! The search tries every order that the graph allows, issuing each operation as early as an in-order machine would. It
//! cuts off a branch that the critical path or a unit's load shows to be no better, or that reaches a known state no sooner.

use regatta_machine::{Cpu, MAX_RESOURCES, Row};
use rustc_hash::FxHashMap;

use crate::Graph;
use crate::hazards::Counting;

/// The most operations that are searched.
pub const MAX_EXACT: usize = 15;
/// The search gives up after so many states.
const MAX_STATES: usize = 20_000;

/// How short a block could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    /// No order takes fewer cycles than this.
    pub cycles: u32,
    /// Whether some order is known to take just so many.
    pub is_exact: bool,
}

/// The best bound for `graph`, of which some order takes `known` cycles.
pub fn bound(graph: &Graph, cpu: &Cpu, known: u32) -> Bound {
    let count = graph.timings.len();
    let path = graph.heights.iter().copied().max().unwrap_or(0);
    let lower = path.max(load_bound(graph, cpu, 0..count));
    if lower >= known || count > MAX_EXACT {
        return Bound { cycles: lower.min(known), is_exact: lower >= known };
    }
    let mut predecessors = [0; MAX_EXACT];
    for node in 0..count {
        graph.successors(node).iter().for_each(|edge| predecessors[edge.to as usize] |= 1 << node);
    }
    let mut search =
        Search { graph, cpu, predecessors, table: Counting::default(), seen: FxHashMap::default(), best: known };
    search.extend(Partial { pending: (1 << count) - 1, earliest: [0; MAX_EXACT], length: 0 }, 0);
    let is_exact = search.seen.len() < MAX_STATES;
    Bound { cycles: if is_exact { search.best } else { lower }, is_exact }
}

/// The cycles that the busiest resource needs for `nodes`. A unit that is held past its result delays no result.
fn load_bound(graph: &Graph, cpu: &Cpu, nodes: impl Iterator<Item = usize>) -> u32 {
    let mut load = [0u32; MAX_RESOURCES];
    for pattern in nodes.map(|node| cpu.pattern(graph.timings[node])) {
        for row in pattern.rows.iter().take(pattern.latency as usize) {
            load.iter_mut().zip(row).for_each(|(load, &count)| *load += u32::from(count));
        }
    }
    (0..cpu.resources.len()).map(|each| load[each].div_ceil(cpu.capacity[each].into())).max().unwrap_or(0)
}

/// A schedule in the making, with its times counted from the current cycle.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Partial {
    /// A bit for each operation that has not issued.
    pending: u16,
    earliest: [u32; MAX_EXACT],
    length: u32,
}

struct Search<'a> {
    graph: &'a Graph,
    cpu: &'a Cpu,
    predecessors: [u16; MAX_EXACT],
    table: Counting,
    /// The soonest cycle in which each state was reached.
    seen: FxHashMap<(Partial, Vec<Row>), u32>,
    best: u32,
}

impl Search<'_> {
    /// Recurses once for each operation, so at most [`MAX_EXACT`] deep.
    fn extend(&mut self, partial: Partial, now: u32) {
        let (graph, cpu) = (self.graph, self.cpu);
        let pending = (0..graph.timings.len()).filter(|node| partial.pending >> node & 1 != 0);
        let path =
            pending.clone().map(|node| partial.earliest[node] + graph.heights[node]).fold(partial.length, u32::max);
        if now + path.max(load_bound(graph, cpu, pending.clone())) >= self.best || self.seen.len() >= MAX_STATES {
            return;
        }
        if partial.pending == 0 {
            self.best = now + partial.length;
            return;
        }
        let soonest = self.seen.entry((partial, self.table.rows_from(now).to_vec())).or_insert(u32::MAX);
        if *soonest <= now {
            return;
        }
        *soonest = now;
        for node in pending {
            if self.predecessors[node] & partial.pending == 0 {
                let mut wait = partial.earliest[node];
                while !self.table.try_reserve_at(cpu, graph.timings[node], now + wait) {
                    wait += 1;
                }
                self.extend(self.after(partial, node, wait), now + wait);
                self.table.release(cpu, graph.timings[node], now + wait);
            }
        }
    }

    fn after(&self, partial: Partial, node: usize, wait: u32) -> Partial {
        let mut earliest = partial.earliest.map(|cycle| cycle.saturating_sub(wait));
        for edge in self.graph.successors(node) {
            earliest[edge.to as usize] = earliest[edge.to as usize].max(edge.latency);
        }
        let length = partial.length.saturating_sub(wait).max(self.cpu.pattern(self.graph.timings[node]).latency);
        Partial { pending: partial.pending & !(1 << node), earliest, length }
    }
}
