//! Cheap passes over the machine IR, which clean up after selection and after allocation.
//!
//! The input is expected to be optimised already. What is left to find is what selection has exposed: constants,
//! addresses and scaled indices that are computed afresh at each use, and moves on edges.

#![warn(missing_docs)]

mod edge_moves;
mod hoist;
mod live;
mod merge;
mod motion;
mod shrink_wrap;
mod sink;

use regatta_graph::Flow;
use regatta_machine::{Function, Isa, Tally};

/// The passes' reusable buffers.
#[derive(Default)]
pub struct Tidier {
    motion: motion::Motion,
    hoister: hoist::Hoister,
    sinker: sink::Sinker,
    edge_moves: edge_moves::EdgeMoves,
    merger: merge::Merger,
    wrapper: shrink_wrap::ShrinkWrapper,
    live: live::LiveRegisters,
}

impl Tidier {
    /// Merges common subexpressions, hoists from loops, sinks to colder blocks and delays induction variables'
    /// increments. The flow graph does not change.
    pub fn before_allocation(&mut self, func: &mut Function, flow: &Flow, isa: &Isa, tally: &mut Tally) {
        self.motion.begin(func);
        self.hoister.run(func, flow, isa, &mut self.motion, tally);
        self.sinker.run(func, flow, &mut self.motion, tally);
        self.motion.apply(func);
    }

    /// Moves the prologue of a function whose frame is laid out onto the paths that need it.
    pub fn shrink_wrap(&mut self, func: &mut Function, isa: &Isa, tally: &mut Tally) {
        self.wrapper.run(func, isa, &mut self.live, tally);
    }

    /// Empties the blocks that hold only moves, where it can, so that placement removes them and their jumps, and merges
    /// equal tails. It adds blocks outside the working order, so it comes just before placement.
    pub fn after_allocation(&mut self, func: &mut Function, flow: &Flow, isa: &Isa, tally: &mut Tally) {
        self.edge_moves.run(func, flow, &mut self.live, tally);
        self.merger.run(func, flow, isa, tally);
    }
}
