//! Edge classes, components, frontiers, post-dominators and control dependence.

use cranelift_entity::EntityRef;
use proptest::prelude::*;
use regatta_graph::{
    Block, Components, Condition, ControlDependence, Controllers, EdgeClass, Flow, FlowGraph, Frontiers, PostDominators,
};

use crate::{Graph, graphs, seeded};

const NOWHERE: usize = 1000;

fn post_dominators(graph: &Graph) -> PostDominators {
    let mut post = PostDominators::default();
    post.compute(&graph.analyse().cfg);
    post
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn edge_classes_agree_with_the_two_orders(graph in graphs()) {
        let cfg = graph.analyse().cfg;
        let place = |order: &[Block], block| order.iter().position(|&other| other == block);
        for &to in &cfg.preorder()[1..] {
            let mut parents = Vec::new();
            for &from in cfg.predecessors(to) {
                let entered_later = place(cfg.preorder(), from) < place(cfg.preorder(), to);
                let finished_first = place(cfg.reverse_postorder(), from) < place(cfg.reverse_postorder(), to);
                let class = cfg.edge_class(from, to);
                prop_assert_eq!(class == EdgeClass::Back, !finished_first);
                prop_assert_eq!(class == EdgeClass::Cross, finished_first && !entered_later);
                parents.extend((class == EdgeClass::Tree).then_some(from));
            }
            parents.dedup();
            prop_assert_eq!(parents.len(), 1);
        }
    }

    #[test]
    fn a_component_is_the_nodes_that_reach_each_other(graph in graphs()) {
        let mut components = Components::default();
        components.compute(&graph);
        let reaches = |from, to| graph.reaches_without(from, to, Block::new(NOWHERE));
        let nodes = || (0..graph.block_count()).map(Block::new);
        for one in nodes() {
            prop_assert!(components.members(components.of(one)).contains(&one));
            for other in nodes().filter(|&other| reaches(one, other)) {
                prop_assert!(components.of(other) <= components.of(one));
                prop_assert_eq!(components.of(other) == components.of(one), reaches(other, one));
            }
        }
    }

    #[test]
    fn a_post_dominator_lies_on_every_path_to_an_exit(graph in graphs()) {
        let (cfg, post) = (graph.analyse().cfg, post_dominators(&graph));
        for &later in cfg.preorder() {
            for &block in cfg.preorder() {
                let avoidable = post.exits().iter().any(|&exit| graph.reaches_without(block, exit, later));
                prop_assert_eq!(post.post_dominates(later, block), !avoidable);
            }
        }
    }

    #[test]
    fn control_dependence_meets_its_definition(graph in graphs(), shift in 0..14usize) {
        let (cfg, post) = (graph.analyse().cfg, post_dominators(&graph));
        let (mut dependence, mut controllers) = (ControlDependence::default(), Controllers::default());
        dependence.compute(&cfg, &post);
        controllers.compute(&post);
        let (mut blocks, mut handed_out) = (cfg.preorder().to_vec(), Vec::new());
        blocks.rotate_left(shift % cfg.preorder().len());
        for block in blocks {
            let mut expected = Vec::from_iter(post.post_dominates(block, Block::ENTRY).then_some(Condition::Start));
            for &from in cfg.reverse_postorder().iter().filter(|&&from| from == block || !post.post_dominates(block, from)) {
                for (_, index) in graph.successors(from).zip(0..).filter(|&(to, _)| post.post_dominates(block, to)) {
                    expected.push(Condition::Edge(from, index));
                }
            }
            let region = dependence.region(block).unwrap();
            prop_assert!(dependence.members(region).contains(&block));
            let same: Vec<_> = dependence.regions().filter(|&each| dependence.conditions(each) == expected).collect();
            prop_assert_eq!(same, [region]);
            let mut taken = Vec::new();
            controllers.take(&post, block, |from| taken.push(from));
            handed_out.extend_from_slice(&taken);
            let sources: Vec<_> = expected.iter().filter_map(|&each| if let Condition::Edge(from, _) = each { Some(from) } else { None }).collect();
            prop_assert!(taken.iter().all(|from| sources.contains(from)) && sources.iter().all(|from| handed_out.contains(from)));
        }
    }

    #[test]
    fn a_frontier_meets_its_definition_after_each_rewind(graph in graphs()) {
        let (Flow { cfg, dominators, .. }, mut frontiers) = (graph.analyse(), Frontiers::default());
        frontiers.compute(&cfg, &dominators);
        for &block in cfg.preorder() {
            let is_in_frontier = |&join: &Block| {
                cfg.predecessors(join).iter().any(|&from| dominators.dominates(block, from))
                    && (join == block || !dominators.dominates(block, join))
            };
            let (mut expected, mut taken) = (Vec::from_iter(cfg.preorder().iter().copied().filter(is_in_frontier)), Vec::new());
            // The second time there is nothing left to give.
            (0..2).for_each(|_| frontiers.take(&dominators, block, |join| taken.push(join)));
            frontiers.rewind();
            expected.sort();
            taken.sort();
            prop_assert_eq!(taken, expected);
        }
    }
}
