//! Greedy colouring of a general interference graph, cut at clique separators.
//!
//! Leaving SSA form joins copy-related values into nodes, so the graph is not chordal and no order is sure to colour
//! it. It is cut where the nodes live at one point separate it (Gupta, Soffa and Steele), and each piece is coloured by
//! priority (Chow and Hennessy) on a bit matrix of its own. The nodes left over evict lighter ones or are split, as in
//! LLVM's greedy allocator. Splitting changes the graph, so that round answers interference from live ranges.

mod build;
mod cliques;
mod coalesce;
mod colour;
mod evict;
mod exhibit;
mod matrix;
mod node;
mod occupancy;
mod palette;
mod precoloured;
mod recolour;
mod split;
#[cfg(test)]
mod tests;
mod ties;
mod unions;

use regatta_graph::Block;
use regatta_machine::{Class, Function, Tally};

use self::node::Graph;
use self::palette::Palette;
use self::precoloured::Precoloured;
use crate::{Allocation, Error, Interference, Liveness, Plan, Planner, Problem};

/// What an instruction costs in a block that would otherwise vanish, since its jump must then run too.
const EDGE_BLOCK: f32 = 2.0;

/// The greedy allocator.
#[derive(Default)]
pub struct Greedy {
    cut_at_cliques: bool,
    precoloured: Precoloured,
    ties: ties::Ties,
    webs: coalesce::Webs,
    builder: build::Builder,
    graph: Graph,
    /// One for each class.
    pieces: [cliques::Pieces; 2],
    colourer: colour::Colourer,
    occupancy: occupancy::Occupancy,
    evictor: evict::Evictor,
    recolourer: recolour::Recolourer,
    statistics: Statistics,
}

/// What every step reads.
#[derive(Clone, Copy)]
struct Context<'a> {
    problem: &'a Problem<'a>,
    func: &'a Function,
    liveness: &'a Liveness,
    precoloured: &'a Precoloured,
}

/// What `--stats` is told of one function.
#[derive(Default)]
struct Statistics {
    pieces: usize,
    largest_piece: usize,
    pieces_without_matrix: usize,
    matrix_bytes: usize,
    /// What the matrices would take if no piece were refused one.
    unlimited_matrix_bytes: usize,
    pinned: usize,
    renamings: usize,
    evictions: usize,
    splits: usize,
}

impl Greedy {
    /// Without `cut_at_cliques`, each register class is one piece.
    pub fn new(cut_at_cliques: bool) -> Greedy {
        Greedy { cut_at_cliques, ..Greedy::default() }
    }
}

impl Planner for Greedy {
    fn plan(&mut self, problem: &Problem, liveness: &Liveness, plan: &mut Plan) -> Result<(), Error> {
        let Greedy { precoloured, ties, webs, graph, pieces, statistics, .. } = self;
        *statistics = Statistics::default();
        precoloured.compute(liveness);
        let cx = Context { problem, func: problem.func, liveness, precoloured };
        let mut palette = Palette::new(problem);

        ties.choose(cx);
        webs.coalesce(cx, ties);
        self.builder.build(cx, ties, webs, graph);
        for (class, pieces) in Class::ALL.into_iter().zip(pieces) {
            pieces.cut(cx, graph, class, self.cut_at_cliques);
            self.colourer.colour(graph, pieces, &mut palette, statistics);
        }
        self.occupancy.forget();
        self.evictor.settle(cx, graph, &mut self.occupancy, &mut palette, statistics)?;
        self.recolourer.mend(cx, graph, &mut self.occupancy, &palette);

        for node in graph.nodes.values() {
            let Some(reg) = node.colour else { continue };
            for segment in &graph.segments[node.segments] {
                // A tied definition takes its register before it is written.
                let start = segment.range.start.max(liveness.value(segment.value).def);
                plan.hold(segment.value, reg, start, segment.range.end);
            }
        }
        Ok(())
    }

    fn report(&mut self, _: &Problem, _: &Liveness, _: &Allocation, tally: &mut Tally) {
        let counts = &self.statistics;
        tally.add("pieces", counts.pieces);
        tally.raise("largest-piece", counts.largest_piece);
        tally.add("pieces-without-matrix", counts.pieces_without_matrix);
        tally.add("matrix-bytes", counts.matrix_bytes);
        tally.add("unlimited-matrix-bytes", counts.unlimited_matrix_bytes);
        tally.add("pinned", counts.pinned);
        tally.add("renamings", counts.renamings);
        tally.add("evictions", counts.evictions);
        tally.add("splits", counts.splits);
    }

    fn interference(&self) -> Option<Interference> {
        Some(exhibit::interference(&self.graph, &self.pieces))
    }
}

impl Context<'_> {
    /// What an instruction inserted in `block` costs. One that is only a jump would otherwise vanish.
    #[inline]
    fn insertion_cost(&self, block: Block) -> f32 {
        let block = &self.func.blocks[block];
        let is_empty = block.insts.len == 1 && block.edges.len == 1;
        block.frequency * if is_empty { EDGE_BLOCK } else { 1.0 }
    }
}
