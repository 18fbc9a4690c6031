//! The whole `regatta` command, with one more scheduler:
//!
//! ```text
//! cargo run --release -p new-scheduler -- bench --quick --machine=atom --sched=none,list,urgent
//! ```
//!
//! `urgent` is list scheduling without the reservation table: of the operations whose predecessors have all been taken,
//! it takes the one with the longest critical path. Racing it against `list` shows what the table is worth.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::process::ExitCode;

use regatta::sched::{Orderer, Problem, Strategy};
use regatta::{Stage, Stages};

fn main() -> ExitCode {
    regatta_cli::run(&stages())
}

fn stages() -> Stages {
    let mut stages = Stages::builtin();
    let stage = Stage::new("urgent", "the longest critical path first, whatever the units");
    stages.sched.add(stage, |_| Some(Strategy::custom(Urgent)));
    stages
}

struct Urgent;

impl Orderer for Urgent {
    fn order(&mut self, &Problem { graph, .. }: &Problem, order: &mut Vec<u32>) {
        let nodes = 0..graph.heights.len();
        let mut awaited = vec![0; nodes.len()];
        nodes.clone().flat_map(|node| graph.successors(node)).for_each(|edge| awaited[edge.to as usize] += 1);

        let by_urgency = |node: usize| (graph.heights[node], Reverse(node));
        let mut ready: BinaryHeap<_> = nodes.filter(|&node| awaited[node] == 0).map(by_urgency).collect();
        while let Some((_, Reverse(node))) = ready.pop() {
            order.push(node as u32);
            for successor in graph.successors(node).iter().map(|edge| edge.to as usize) {
                awaited[successor] -= 1;
                if awaited[successor] == 0 {
                    ready.push(by_urgency(successor));
                }
            }
        }
    }
}

#[test]
fn it_changes_the_code_and_not_the_output() {
    let compile = |sched, text: &[u8]| {
        let mut config = regatta::Config { check: true, ..regatta::Config::new(&stages(), regatta::Preset::Default) };
        config.choose(&stages(), "sched", sched).unwrap();
        regatta::compile(text, &config).unwrap().bytes
    };
    let object = regatta_testkit::check_workload("sha256", |text| compile("urgent", text));
    assert_ne!(object, regatta_testkit::check_workload("sha256", |text| compile("none", text)));
}
