//! Counting only the edges off a spanning tree, and recovering the rest (Knuth; Ball and Larus, "Optimally profiling and
//! tracing programs").

use regatta_graph::Partition;

/// Says which edges need counters. The tree takes edges in the order given, so the hottest should come first.
pub(crate) fn needs_counters(nodes: usize, edges: impl Iterator<Item = [u32; 2]>) -> impl Iterator<Item = bool> {
    let mut components = Partition::new(nodes);
    edges.map(move |[from, to]| !components.join(from, to))
}

/// Fills in the counts of the tree's edges from the conservation of flow, working inwards from its leaves.
///
/// Racing threads lose increments, which can leave a count below zero; such a count becomes zero.
pub(crate) fn recover(nodes: usize, edges: &[([u32; 2], Option<u64>)]) -> Vec<u64> {
    #[derive(Clone, Copy, Default)]
    struct Node {
        /// What is known to flow in, less what is known to flow out.
        surplus: i128,
        unknown: u32,
        /// The exclusive or of the unknown edges' indices, which is the index of the last one left.
        last_unknown: usize,
    }

    let mut state = vec![Node::default(); nodes];
    for (index, &(ends, count)) in edges.iter().enumerate() {
        for (end, sign) in ends.into_iter().zip([-1, 1]) {
            let node = &mut state[end as usize];
            match count {
                Some(count) => node.surplus += sign * i128::from(count),
                None => (node.unknown, node.last_unknown) = (node.unknown + 1, node.last_unknown ^ index),
            }
        }
    }
    let mut counts: Vec<u64> = edges.iter().map(|&(_, count)| count.unwrap_or(0)).collect();
    for mut leaf in 0..nodes {
        while let Node { surplus, unknown: 1, last_unknown: index } = state[leaf] {
            let [from, to] = edges[index].0.map(|end| end as usize);
            let (count, other) = if from == leaf { (surplus, to) } else { (-surplus, from) };
            counts[index] = count.clamp(0, u64::MAX.into()) as u64;
            state[leaf].unknown = 0;
            let node = &mut state[other];
            (node.surplus, node.unknown, node.last_unknown) =
                (node.surplus + surplus, node.unknown - 1, node.last_unknown ^ index);
            leaf = other;
        }
    }
    counts
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_count_of_a_closed_walk_is_recovered(walk in vec(0..8u32, 1..200)) {
            let mut taken = BTreeMap::new();
            for (&from, &to) in walk.iter().zip(walk.iter().cycle().skip(1)) {
                *taken.entry([from, to]).or_insert(0) += 1;
            }
            let counted = needs_counters(8, taken.keys().copied());
            let edges: Vec<_> = taken.iter().zip(counted).map(|((&ends, &count), counted)| (ends, counted.then_some(count))).collect();
            prop_assert_eq!(recover(8, &edges), taken.into_values().collect::<Vec<u64>>());
        }
    }

    #[test]
    fn lost_increments_give_no_negative_count() {
        // Five enter the node 1, and seven are seen to leave by one of its two edges.
        let edges = [([0, 1], Some(5)), ([1, 0], Some(7)), ([1, 0], None)];
        assert_eq!(recover(2, &edges), [5, 7, 0]);
    }
}
