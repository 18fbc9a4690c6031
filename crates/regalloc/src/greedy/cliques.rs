//! Cuts the interference graph at clique separators (Gupta, Soffa and Steele, "Register allocation via clique
//! separators").
//!
//! The nodes that are live at one position interfere with each other there, so they are a clique. They separate what
//! lies before from what lies after unless some other node lies on both sides, which is to say that the position is in
//! one of its holes. So counting the holes over each position finds every cut in one sweep.
//!
//! In a large function a few nodes with holes often lie over every position. So once a piece has grown long, such nodes
//! are pinned: they take their colours with them like precoloured nodes, and the clique separates the graph that is left.

use cranelift_entity::EntityRef;
use regatta_graph::{Lists, refill};
use regatta_machine::{Class, InstId};

use super::Context;
use super::node::{Graph, NodeId};
use crate::{Point, Range};

/// The fewest nodes that begin in a piece. A row of a smaller matrix would still take a whole word.
const SMALLEST_PIECE: u32 = 48;
/// When this many nodes have begun in a piece, those that prevent a cut are pinned.
const LONG_PIECE: u32 = 192;

/// The pieces of one class's graph, in order of position.
#[derive(Default)]
pub(super) struct Pieces {
    /// The position of each cut.
    pub cuts: Vec<Point>,
    /// The nodes pinned at each cut, added up.
    pub pinned: usize,
    /// The nodes of each piece. Those of a separator are in the pieces on both sides.
    nodes: Lists<NodeId>,
    /// The segments that touch each piece.
    segments: Lists<(Range, NodeId)>,
    changes: Vec<Change>,
    unsorted_nodes: Vec<(u32, NodeId)>,
    unsorted_segments: Vec<(u32, (Range, NodeId))>,
}

/// How the counts at an instruction's early point differ from those at the one before.
#[derive(Clone, Copy, Default)]
struct Change {
    begun: u32,
    ended: u32,
    holes: i32,
}

impl Pieces {
    pub fn cut(&mut self, cx: Context, graph: &Graph, class: Class, at_cliques: bool) {
        let members = || graph.nodes.iter().filter(move |(_, node)| node.class == class);
        self.cuts.clear();
        self.pinned = 0;
        if at_cliques && members().count() >= 2 * SMALLEST_PIECE as usize {
            self.find_cuts(cx, graph, class);
        }
        self.unsorted_nodes.clear();
        self.unsorted_segments.clear();
        // A piece includes the cuts at both of its ends.
        let touched = |range: Range| {
            let first = self.cuts.partition_point(|&cut| cut < range.start);
            first as u32..=(first + self.cuts[first..].iter().take_while(|&&cut| cut < range.end).count()) as u32
        };
        for (id, node) in members() {
            for segment in &graph.segments[node.segments] {
                for piece in touched(segment.range) {
                    self.unsorted_segments.push((piece, (segment.range, id)));
                    if self.unsorted_nodes.last().is_none_or(|&(latest, last)| last != id || latest < piece) {
                        self.unsorted_nodes.push((piece, id));
                    }
                }
            }
        }
        let count = if self.unsorted_nodes.is_empty() { 0 } else { self.cuts.len() + 1 };
        self.nodes.group(count, &self.unsorted_nodes);
        self.segments.group(count, &self.unsorted_segments);
    }

    fn find_cuts(&mut self, cx: Context, graph: &Graph, class: Class) {
        refill(&mut self.changes, cx.func.insts.len() + 1, Change::default());
        // The first instruction whose early point is not before a position.
        let at = |point: Point| point.next_early().inst().index();
        let mut total = 0;
        for node in graph.nodes.values().filter(|node| node.class == class) {
            total += 1;
            self.changes[at(node.hull.start)].begun += 1;
            self.changes[at(node.hull.end)].ended += 1;
            for pair in graph.segments[node.segments].windows(2) {
                self.changes[at(pair[0].range.end)].holes += 1;
                self.changes[at(pair[1].range.start)].holes -= 1;
            }
        }
        let (mut begun, mut ended, mut holes, mut begun_at_cut) = (0, 0, 0, 0);
        for (index, change) in self.changes.iter().enumerate() {
            (begun, ended, holes) = (begun + change.begun, ended + change.ended, holes + change.holes);
            // A separator is repeated in both pieces, so a large one must cut off more to be worth it.
            let fewest = SMALLEST_PIECE.max(2 * (begun - ended));
            let wanted = if holes == 0 { fewest } else { fewest.max(LONG_PIECE) };
            if begun - begun_at_cut >= wanted && total - begun >= fewest {
                self.cuts.push(Point::early(InstId::new(index)));
                (begun_at_cut, self.pinned) = (begun, self.pinned + holes as usize);
            }
        }
    }

    pub fn count(&self) -> usize {
        self.nodes.keys()
    }

    pub fn nodes(&self, piece: usize) -> &[NodeId] {
        self.nodes.get(piece)
    }

    /// The segments that touch a piece, in no order.
    pub fn segments(&self, piece: usize) -> &[(Range, NodeId)] {
        self.segments.get(piece)
    }
}
