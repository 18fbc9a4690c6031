//! Copies out the graph and its pieces, for whoever wants to see them.

use cranelift_entity::EntityRef;
use regatta_machine::Class;

use super::cliques::Pieces;
use super::node::{Graph, Node};
use crate::{Interference, InterferenceNode, InterferencePiece, Point, Range};

pub(super) fn interference(graph: &Graph, pieces: &[Pieces; 2]) -> Interference {
    let of_class = |class: Class| {
        let pieces = &pieces[class as usize];
        (0..pieces.count()).map(move |piece| {
            let start = pieces.cuts[..piece].last().copied().unwrap_or_default();
            let range = Range { start, end: pieces.cuts.get(piece).copied().unwrap_or(Point::NEVER) };
            InterferencePiece { class, range, nodes: pieces.nodes(piece).iter().map(|id| id.index()).collect() }
        })
    };
    let pieces: Vec<_> = Class::ALL.into_iter().flat_map(of_class).collect();
    // The nodes that splitting made come after all of these.
    let count = pieces.iter().flat_map(|piece| &piece.nodes).max().map_or(0, |last| last + 1);
    Interference { nodes: graph.nodes.values().take(count).map(|node| describe(graph, node)).collect(), pieces }
}

fn describe(graph: &Graph, node: &Node) -> InterferenceNode {
    let segments = &graph.segments[node.segments];
    let mut values: Vec<_> = segments.iter().map(|segment| segment.value).collect();
    values.sort_unstable();
    values.dedup();
    let ranges = segments.iter().map(|segment| segment.range).collect();
    InterferenceNode { class: node.class, values, ranges, cost: node.cost, colour: node.colour }
}
