//! Each block's dependence graph, and the cycles in which its instructions issue in the order that they have.

use std::collections::BTreeMap;

use regatta::ir::EntityRef;
use regatta::machine::{Cpu, Function, Timing};
use regatta::sched::{Setting, replay};
use serde::Serialize;

use crate::identity::{Id, MachineNames};

/// A function as one stage left it.
#[derive(Serialize)]
pub(crate) struct Timetable {
    /// An index into the side's stages.
    pub stage: usize,
    cpu: String,
    /// Each resource's name and capacity.
    resources: Vec<(String, u8)>,
    patterns: BTreeMap<usize, Pattern>,
    /// In the order of the stage's listing.
    blocks: Vec<TimedBlock>,
}

#[derive(Serialize)]
struct Pattern {
    latency: u32,
    /// For each cycle from its issue, how much it takes of each resource.
    rows: Vec<Vec<u8>>,
}

#[derive(Serialize)]
struct TimedBlock {
    id: Option<Id>,
    number: usize,
    cycles: u32,
    operations: Vec<Operation>,
}

/// Its cycle, its critical path, its pattern and its dependences, each of which is a target, a latency and a kind.
#[derive(Serialize)]
struct Operation(u32, u32, usize, Vec<(u32, u32, u8)>);

impl Timetable {
    pub fn new(stage: usize, func: &Function, setting: &Setting, names: &MachineNames) -> Timetable {
        let (cpu, mut patterns, mut blocks) = (setting.cpu, BTreeMap::new(), Vec::new());
        replay(func, setting, |block, graph, schedule| {
            let operation = |(node, &timing): (usize, &Timing)| {
                patterns.entry(timing.index()).or_insert_with(|| Pattern::new(cpu, timing));
                let edges = graph.successors(node).iter().map(|edge| (edge.to, edge.latency, edge.kind as u8));
                Operation(schedule.cycles[node], graph.heights[node], timing.index(), edges.collect())
            };
            let operations = graph.timings.iter().enumerate().map(operation).collect();
            blocks.push(TimedBlock {
                id: names.block(block),
                number: block.index(),
                cycles: schedule.length,
                operations,
            });
        });
        let resources = cpu.resources.iter().map(|resource| resource.name.clone()).zip(cpu.capacity).collect();
        Timetable { stage, cpu: cpu.name.clone(), resources, patterns, blocks }
    }
}

impl Pattern {
    fn new(cpu: &Cpu, timing: Timing) -> Pattern {
        let pattern = cpu.pattern(timing);
        let rows = pattern.rows.iter().map(|row| row[..cpu.resources.len()].to_vec()).collect();
        Pattern { latency: pattern.latency, rows }
    }
}
