//! List scheduling: cycle by cycle, issue the ready operations in order of critical path while their units are free.
//!
//! Only the best [`ATTEMPTS`] that fail are tried in one cycle, which keeps the time at n log n however many are ready.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use regatta_graph::refill;
use regatta_machine::Cpu;

use crate::Graph;
use crate::hazards::Hazards;

const ATTEMPTS: usize = 8;
const UNSCHEDULED: u32 = u32::MAX;

/// An order of a region's operations, and when each issues.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// The nodes, in the order that they issue.
    pub order: Vec<u32>,
    /// Indexed by node.
    pub cycles: Vec<u32>,
    /// The cycles until every result is ready.
    pub length: u32,
}

/// Watches a scheduler, and may hold operations back. `()` does neither.
pub trait Policy {
    /// Whether `node` may overtake an earlier operation.
    fn may_overtake(&self, _node: usize) -> bool {
        true
    }
    /// A cycle begins with these operations ready, in no order.
    fn cycle(&mut self, _cycle: u32, _ready: impl Iterator<Item = usize>) {}
    /// `node` found a unit taken.
    fn collided(&mut self, _node: usize) {}
    /// `node` has issued.
    fn issued(&mut self, _node: usize) {}
}

impl Policy for () {}

/// The longest critical path; then whatever needs most of the machine; then the original order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    height: u32,
    demand: u32,
    node: Reverse<u32>,
}

/// The scheduler's reusable buffers.
#[derive(Default)]
pub struct ListScheduler {
    /// How many predecessors have yet to issue.
    awaited: Vec<u32>,
    earliest: Vec<u32>,
    /// What waits only for latencies, by the cycle in which it will be ready.
    waiting: BinaryHeap<Reverse<(u32, u32)>>,
    ready: BinaryHeap<Priority>,
    deferred: Vec<Priority>,
}

impl ListScheduler {
    /// Schedules `graph`.
    pub fn run(
        &mut self,
        graph: &Graph,
        cpu: &Cpu,
        table: &mut dyn Hazards,
        policy: &mut impl Policy,
        out: &mut Schedule,
    ) {
        let count = self.begin(graph, table, out);
        graph.count_predecessors(&mut self.awaited);
        self.ready.clear();
        self.waiting
            .extend((0..count as u32).filter(|&node| self.awaited[node as usize] == 0).map(|node| Reverse((0, node))));
        let (mut cycle, mut oldest) = (0, 0);
        while out.order.len() < count {
            self.wake(graph, cpu, cycle);
            let ready = self.ready.iter().map(|priority| priority.node.0 as usize);
            policy.cycle(cycle, ready.filter(|&node| out.cycles[node] == UNSCHEDULED));
            while let Some(priority) = self.next(graph, cpu, oldest, cycle) {
                let node = priority.node.0 as usize;
                if out.cycles[node] != UNSCHEDULED {
                    continue;
                }
                if node != oldest && !policy.may_overtake(node) {
                    self.deferred.push(priority);
                } else if table.try_reserve(cpu, graph.timings[node]) {
                    policy.issued(node);
                    self.issue(graph, cpu, node, cycle, out);
                    self.release_successors(graph, node);
                    self.wake(graph, cpu, cycle);
                    while out.cycles.get(oldest).is_some_and(|&issued| issued != UNSCHEDULED) {
                        oldest += 1;
                    }
                } else {
                    policy.collided(node);
                    self.deferred.push(priority);
                }
            }
            self.ready.extend(self.deferred.drain(..).take(ATTEMPTS));
            table.advance();
            cycle += 1;
        }
    }

    /// Times the original order on a machine that issues in order.
    pub fn replay(&mut self, graph: &Graph, cpu: &Cpu, table: &mut dyn Hazards, out: &mut Schedule) {
        self.replay_in(0..graph.timings.len(), graph, cpu, table, out);
    }

    /// Times any order that keeps the dependences.
    pub(crate) fn replay_in(
        &mut self,
        order: impl Iterator<Item = usize>,
        graph: &Graph,
        cpu: &Cpu,
        table: &mut dyn Hazards,
        out: &mut Schedule,
    ) {
        self.begin(graph, table, out);
        let mut cycle = 0;
        for node in order {
            while cycle < self.earliest[node] || !table.try_reserve(cpu, graph.timings[node]) {
                table.advance();
                cycle += 1;
            }
            self.issue(graph, cpu, node, cycle, out);
        }
    }

    fn begin(&mut self, graph: &Graph, table: &mut dyn Hazards, out: &mut Schedule) -> usize {
        let count = graph.timings.len();
        table.reset();
        refill(&mut self.earliest, count, 0);
        refill(&mut out.cycles, count, UNSCHEDULED);
        out.order.clear();
        out.length = 0;
        count
    }

    /// The next operation to try in this cycle. The oldest always gets a turn, so no policy can stall the schedule.
    /// It then stays in the ready list, and is skipped when it surfaces.
    fn next(&mut self, graph: &Graph, cpu: &Cpu, oldest: usize, cycle: u32) -> Option<Priority> {
        match self.deferred.len() {
            ..ATTEMPTS => self.ready.pop(),
            ATTEMPTS if self.earliest.get(oldest).is_some_and(|&at| at <= cycle) => Some(priority(graph, cpu, oldest)),
            _ => None,
        }
    }

    fn issue(&mut self, graph: &Graph, cpu: &Cpu, node: usize, cycle: u32, out: &mut Schedule) {
        out.order.push(node as u32);
        out.cycles[node] = cycle;
        out.length = out.length.max(cycle + cpu.pattern(graph.timings[node]).latency);
        for edge in graph.successors(node) {
            let earliest = &mut self.earliest[edge.to as usize];
            *earliest = (*earliest).max(cycle + edge.latency);
        }
    }

    fn release_successors(&mut self, graph: &Graph, node: usize) {
        for edge in graph.successors(node) {
            self.awaited[edge.to as usize] -= 1;
            if self.awaited[edge.to as usize] == 0 {
                self.waiting.push(Reverse((self.earliest[edge.to as usize], edge.to)));
            }
        }
    }

    fn wake(&mut self, graph: &Graph, cpu: &Cpu, cycle: u32) {
        while let Some(&Reverse((_, node))) = self.waiting.peek().filter(|Reverse((ready, _))| *ready <= cycle) {
            self.waiting.pop();
            self.ready.push(priority(graph, cpu, node as usize));
        }
    }
}

fn priority(graph: &Graph, cpu: &Cpu, node: usize) -> Priority {
    let first_row = cpu.pattern(graph.timings[node]).rows.first();
    let demand = first_row.map_or(0, |row| row.iter().map(|&count| u32::from(count)).sum());
    Priority { height: graph.heights[node], demand, node: Reverse(node as u32) }
}
