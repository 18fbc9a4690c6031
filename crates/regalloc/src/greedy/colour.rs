//! Colours each piece by priority on its own bit matrix, and rejoins the pieces by renaming colours.
//!
//! Rows are in order of priority, so a node's row of the triangle is exactly the neighbours that chose before it. A
//! separator is a clique, so its nodes have distinct colours on both sides and some permutation makes the sides agree.
//! Where fixed registers forbid that, the node loses its colour; the next round finds it another or splits it, which
//! joins the pieces by a copy.

use cranelift_entity::EntityRef;
use regatta_graph::refill;
use regatta_machine::{Reg, RegSet};

use super::Statistics;
use super::cliques::Pieces;
use super::matrix::Matrix;
use super::node::{Graph, Node, NodeId};
use super::palette::Palette;
use crate::branchless::pair;
use crate::{Point, Range};

/// A piece with more nodes than this gets no matrix, so none takes more than about a megabyte.
const MOST_ROWS: usize = 4096;
/// Nor does a piece with a larger clique than this, whose edges would take quadratic time to enter.
const LARGEST_CLIQUE: usize = 128;
/// The row of a node that is in the piece, but waits for the next round.
const NO_ROW: u32 = u32::MAX;

#[derive(Default)]
pub(super) struct Colourer {
    matrix: Matrix,
    order: Vec<(u64, NodeId)>,
    rows: Vec<Row>,
    /// For each node, its row in the latest piece that has it.
    row_of: Vec<Option<u32>>,
    sorted: Vec<(Range, u32)>,
    live: Vec<(Point, u32)>,
}

#[derive(Clone, Copy)]
struct Row {
    node: NodeId,
    /// Its colour in the piece before, if it is in the separator or pinned.
    inherited: Option<Reg>,
    /// The register that it would like, and those that its neighbours would.
    wish: RegSet,
    neighbours_wishes: RegSet,
    colour: RegSet,
}

impl Colourer {
    pub fn colour(&mut self, graph: &mut Graph, pieces: &Pieces, palette: &mut Palette, statistics: &mut Statistics) {
        refill(&mut self.row_of, graph.nodes.len(), None);
        statistics.pinned += pieces.pinned;
        for piece in 0..pieces.count() {
            self.make_rows(graph, pieces.nodes(piece));
            let size = pieces.nodes(piece).len();
            statistics.pieces += 1;
            statistics.largest_piece = statistics.largest_piece.max(size);
            statistics.unlimited_matrix_bytes += Matrix::bytes(self.rows.len());
            if size <= MOST_ROWS && self.fill_matrix(pieces.segments(piece), statistics) {
                self.colour_rows(graph, palette);
                statistics.renamings += self.rejoin(graph);
            } else {
                statistics.pieces_without_matrix += 1;
            }
        }
    }

    /// Gives the piece's nodes their rows, and takes away their colours.
    fn make_rows(&mut self, graph: &mut Graph, nodes: &[NodeId]) {
        self.order.clear();
        self.order.extend(nodes.iter().map(|&id| (rank(&graph.nodes[id]), id)));
        self.order.sort_unstable_by_key(|&(rank, _)| rank);
        self.rows.clear();
        for &(_, id) in &self.order {
            let node = &mut graph.nodes[id];
            let is_shared = self.row_of[id.index()].take().is_some();
            let inherited = node.colour.take();
            // A node that an earlier piece could not colour must wait for the next round.
            let waits = is_shared && inherited.is_none();
            self.row_of[id.index()] = Some(if waits { NO_ROW } else { self.rows.len() as u32 });
            if !waits {
                let (wish, empty) = (inherited.or(node.wish).into_iter().collect(), RegSet::EMPTY);
                self.rows.push(Row { node: id, inherited, wish, neighbours_wishes: empty, colour: empty });
            }
        }
    }

    /// Enters an edge wherever a segment starts while another is live. Gives up if too many are.
    fn fill_matrix(&mut self, segments: &[(Range, NodeId)], statistics: &mut Statistics) -> bool {
        self.matrix.reset(self.rows.len());
        statistics.matrix_bytes += Matrix::bytes(self.rows.len());
        let with_rows = segments.iter().filter_map(|&(range, node)| Some((range, self.row_of[node.index()]?)));
        self.sorted.clear();
        self.sorted.extend(with_rows.filter(|&(_, row)| row != NO_ROW));
        self.sorted.sort_unstable_by_key(|(range, _)| range.start);
        self.live.clear();
        for &(range, row) in &self.sorted {
            let (wish, mut wishes) = (self.rows[row as usize].wish, RegSet::EMPTY);
            self.live.retain(|&(end, _)| end > range.start);
            if self.live.len() >= LARGEST_CLIQUE {
                return false;
            }
            for &(_, other) in &self.live {
                self.matrix.insert(row as usize, other as usize);
                let other = &mut self.rows[other as usize];
                other.neighbours_wishes |= wish;
                wishes |= other.wish;
            }
            self.rows[row as usize].neighbours_wishes |= wishes;
            self.live.push((range.end, row));
        }
        true
    }

    fn colour_rows(&mut self, graph: &mut Graph, palette: &mut Palette) {
        for index in 0..self.rows.len() {
            let row = self.rows[index];
            let node = &graph.nodes[row.node];
            let mut free = palette.allowed(node);
            self.matrix.for_each_earlier(index, |neighbour| free = free - self.rows[neighbour].colour);
            let kept = row.inherited.filter(|&reg| free.contains(reg));
            if let Some(reg) = kept.or_else(|| palette.choose(graph, node, free, row.neighbours_wishes)) {
                palette.open(reg);
                (graph.nodes[row.node].colour, self.rows[index].colour) = (Some(reg), RegSet::of(reg));
            }
        }
    }

    /// Renames the piece's colours until the separator has those that it had before. Counts the exchanges.
    fn rejoin(&mut self, graph: &mut Graph) -> usize {
        let mut exchanges = 0;
        for row in &self.rows {
            let (Some(before), Some(now)) = (row.inherited, graph.nodes[row.node].colour) else { continue };
            if before == now {
                continue;
            }
            let renamed = |colour| match colour {
                Some(reg) if reg == now => Some(before),
                Some(reg) if reg == before => Some(now),
                other => other,
            };
            let objects = |each: &Row| {
                let node = &graph.nodes[each.node];
                // A pinned node need not interfere with this one, so may already have agreed on either colour.
                let is_settled = each.inherited == node.colour && renamed(node.colour) != node.colour;
                is_settled || renamed(node.colour).is_some_and(|reg| node.forbidden.contains(reg))
            };
            if self.rows.iter().any(objects) {
                graph.nodes[row.node].colour = None;
                continue;
            }
            for each in &self.rows {
                graph.nodes[each.node].colour = renamed(graph.nodes[each.node].colour);
            }
            exchanges += 1;
        }
        exchanges
    }
}

/// Lower ranks choose first: nodes that span blocks by falling cost, then the others in order of position, which
/// colours intervals optimally.
pub(super) fn rank(node: &Node) -> u64 {
    let first = if node.is_local && node.crossings == 0.0 { u32::MAX } else { !node.cost.to_bits() - 1 };
    pair(first, node.hull.start.0)
}
