//! The interference graph, as each node's live ranges. Its edges could be quadratic, so the page finds those it draws.

use regatta::ir::EntityRef;
use regatta::regalloc::{Interference, InterferenceNode, Liveness, Problem, Range};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Graph {
    /// Whether the allocator built it. Otherwise it is the graph of the SSA values, in no pieces.
    is_own: bool,
    nodes: Vec<Node>,
    pieces: Vec<Piece>,
}

#[derive(Serialize)]
struct Node {
    class: usize,
    values: Vec<usize>,
    ranges: Vec<[u32; 2]>,
    cost: f32,
    register: Option<usize>,
}

#[derive(Serialize)]
struct Piece {
    class: usize,
    range: [u32; 2],
    nodes: Vec<usize>,
}

impl Graph {
    pub fn new(problem: &Problem, liveness: &Liveness, own: Option<Interference>) -> Graph {
        let is_own = own.is_some();
        let Interference { nodes, pieces } = own.unwrap_or_else(|| of_values(problem, liveness));
        let points = |range: Range| [range.start.0, range.end.0];
        let nodes = nodes.into_iter().map(|node| Node {
            class: node.class as usize,
            values: node.values.into_iter().map(EntityRef::index).collect(),
            ranges: node.ranges.into_iter().map(points).collect(),
            cost: node.cost,
            register: node.colour.map(|reg| reg.index()),
        });
        let pieces = pieces.into_iter();
        let pieces =
            pieces.map(|piece| Piece { class: piece.class as usize, range: points(piece.range), nodes: piece.nodes });
        Graph { is_own, nodes: nodes.collect(), pieces: pieces.collect() }
    }
}

fn of_values(problem: &Problem, liveness: &Liveness) -> Interference {
    let nodes = liveness.defined().iter().map(|&value| InterferenceNode {
        class: problem.func.vregs[value].class,
        values: vec![value],
        ranges: liveness.ranges(value).to_vec(),
        cost: liveness.value(value).weight,
        colour: None,
    });
    Interference { nodes: nodes.collect(), pieces: Vec::new() }
}
