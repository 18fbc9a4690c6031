//! The analyses against their definitions, on random graphs that are often irreducible.

mod control;
mod dataflow;
mod lattices;

use cranelift_entity::EntityRef;
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};
use regatta_graph::{Block, Flow, FlowGraph, Frequencies};

#[derive(Clone, Debug)]
struct Graph(Vec<Vec<usize>>);

impl FlowGraph for Graph {
    fn block_count(&self) -> usize {
        self.0.len()
    }

    fn successors(&self, block: Block) -> impl Iterator<Item = Block> {
        self.0[block.index()].iter().map(|&to| Block::new(to))
    }
}

impl Graph {
    fn analyse(&self) -> Flow {
        let mut flow = Flow::default();
        flow.compute(self);
        flow
    }

    fn reaches_without(&self, from: Block, to: Block, avoided: Block) -> bool {
        let mut seen = vec![false; self.0.len()];
        let mut pending = vec![from];
        while let Some(block) = pending.pop() {
            if block != avoided && !std::mem::replace(&mut seen[block.index()], true) {
                pending.extend(self.successors(block));
            }
        }
        seen[to.index()]
    }
}

fn graphs() -> impl Strategy<Value = Graph> {
    (2..14usize).prop_flat_map(|count| vec(vec(1..count, 0..4), count)).prop_map(Graph)
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_dominator_lies_on_every_path(graph in graphs()) {
        let flow = graph.analyse();
        for &above in flow.cfg.preorder() {
            for &below in flow.cfg.preorder() {
                let unavoidable = !graph.reaches_without(Block::ENTRY, below, above);
                prop_assert_eq!(flow.dominators.dominates(above, below), unavoidable);
            }
        }
    }

    #[test]
    fn the_order_keeps_loops_whole_and_dominators_first(graph in graphs()) {
        let Flow { cfg, dominators, loops } = graph.analyse();
        let position = |block| loops.order().iter().position(|&other| other == block).unwrap();
        for &block in cfg.preorder() {
            prop_assert!(dominators.immediate(block).is_none_or(|above| position(above) < position(block)));
            for each in loops.all() {
                prop_assert_eq!(loops.contains(each, block), loops.positions(each).contains(&position(block)));
            }
        }
    }

    #[test]
    fn renumbering_comes_to_the_same_as_starting_again(graph in graphs()) {
        let mut flow = graph.analyse();
        let order = flow.loops.order();
        let number = |to| order.iter().position(|&block| block == to).unwrap();
        let renumbered = Graph(order.iter().map(|&block| graph.successors(block).map(number).collect()).collect());
        flow.renumber(&renumbered);
        let summary = |Flow { cfg, dominators, loops }: Flow| {
            let block = |&block: &Block| {
                let classes = Vec::from_iter(cfg.successors(block).iter().map(|&to| cfg.edge_class(block, to)));
                (cfg.predecessors(block).to_vec(), classes, dominators.subtree(block), loops.innermost(block), loops.headed_by(block))
            };
            (Vec::from_iter(cfg.preorder().iter().map(block)), [cfg.preorder(), cfg.reverse_postorder(), loops.order()].concat())
        };
        prop_assert_eq!(summary(flow), summary(renumbered.analyse()));
    }

    #[test]
    fn reducible_loops_are_the_natural_loops(graph in graphs()) {
        let Flow { cfg, dominators, loops } = graph.analyse();
        for each in loops.all().filter(|&each| loops.is_reducible(each)) {
            let header = loops.header(each);
            for &block in cfg.preorder().iter().filter(|&&block| block != header) {
                let mut latches = cfg.predecessors(header).iter().filter(|&&from| dominators.dominates(header, from));
                let natural = latches.any(|&latch| graph.reaches_without(block, latch, header));
                prop_assert_eq!(loops.contains(each, block), natural);
            }
        }
    }
}

#[test]
fn a_long_chain_with_one_exit_overflows_no_stack() {
    let exit = 200_000;
    let graph = Graph((0..exit).map(|block| vec![exit, block + 1]).chain([vec![]]).collect());
    let flow = graph.analyse();
    assert_eq!(flow.dominators.immediate(Block::new(exit)), Some(Block::ENTRY));
    assert!(flow.dominators.dominates(Block::new(1), Block::new(exit - 1)));
}

#[test]
fn two_long_paths_with_edges_between_them_take_no_quadratic_time() {
    // The odd blocks are a chain, and each also leads to an even one that the entry reaches directly.
    let last = 200_000;
    let edges = |block: usize| if block % 2 == 1 { vec![block + 1, (block + 2).min(last)] } else { Vec::new() };
    let entry = (2..=last).step_by(2).chain([1]).collect();
    let flow = Graph([entry].into_iter().chain((1..=last).map(edges)).collect()).analyse();
    assert!((2..=last).step_by(2).all(|even| flow.dominators.immediate(Block::new(even)) == Some(Block::ENTRY)));
    assert!(flow.dominators.dominates(Block::new(1), Block::new(last - 1)));
}

#[test]
fn nested_loops_multiply_their_trip_counts() {
    // With even odds at every branch, the loops 1..=3 and 2 each run twice for one entry.
    let graph = Graph(vec![vec![1], vec![2], vec![2, 3], vec![1, 4], vec![]]);
    let mut frequencies = Frequencies::default();
    frequencies.compute(5, &graph.analyse().loops, |block| {
        let odds = 1.0 / graph.successors(block).count() as f32;
        graph.successors(block).map(move |to| (to, odds))
    });
    assert_eq!([0, 1, 2, 3, 4].map(|block| frequencies.of(Block::new(block))), [1.0, 2.0, 4.0, 2.0, 1.0]);
}
