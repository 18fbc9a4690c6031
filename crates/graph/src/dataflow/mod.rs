//! The monotone data-flow framework (Kam and Ullman), and its solvers.
//!
//! A [`Problem`] gives a lattice, a direction, and a monotone transfer function for each block. These make two equations
//! a block:
//!
//! ```text
//! input[b]  = the confluence of output[a], for each a upstream of b
//! output[b] = transfer[b](input[b])
//! ```
//!
//! Every [`Solver`] starts from the most hopeful guess and stops at a fixed point. On a lattice of finite height they all
//! reach the same one. Where the lattice needs widening, each reaches a sound one.
//!
//! The framework keeps whole facts for each block, and so is for study and for checking. The passes and the register
//! allocators use sparse forms of the same analyses.

mod bit_vector;
mod equations;
mod iterative;
mod regions;

pub use bit_vector::{BitVectorProblem, GenKill};
use cranelift_entity::EntityRef;
pub use regions::{Opaque, Summary};

use self::equations::Equations;
use crate::lattice::Lattice;
use crate::{Block, Flow};

/// Finds a fixed point of `problem` on the reachable blocks of `flow`, showing each step to `observer`.
pub fn solve<P: Problem>(
    problem: &P,
    flow: &Flow,
    solver: Solver,
    observer: &mut dyn FnMut(Step<P::Fact>),
) -> Result<Solution<P::Fact>, Inapplicable> {
    let mut equations = Equations::new(problem, &flow.cfg, observer);
    match solver {
        Solver::RoundRobin => iterative::round_robin(&mut equations),
        Solver::Worklist(discipline) => iterative::worklist(&mut equations, discipline),
        Solver::Chaotic { seed } => iterative::chaotic(&mut equations, seed),
        Solver::Regions => regions::solve(&mut equations, flow)?,
    }
    if P::Fact::NEEDS_WIDENING {
        iterative::narrow(&mut equations);
    }
    Ok(equations.into_solution())
}

/// The same with nobody watching, by a solver that suits every problem.
pub fn fixed_point<P: Problem>(problem: &P, flow: &Flow) -> Solution<P::Fact> {
    solve(problem, flow, Solver::Worklist(Discipline::ReversePostorder), &mut |_| {})
        .expect("a worklist always applies")
}

/// An instance of the framework.
pub trait Problem {
    /// What is known at one point.
    type Fact: Lattice;
    /// A transfer function as a value, which the region-based solver needs; [`Opaque`] if there is no such form.
    type Summary: Summary<Self::Fact>;

    /// Which way facts flow.
    fn direction(&self) -> Direction;

    /// How facts combine where paths come together. Only a [`Confluence::May`] problem is widened.
    fn confluence(&self) -> Confluence;

    /// The fact at the entry or, going backward, at each exit.
    fn boundary(&self) -> Self::Fact;

    /// The first guess everywhere else, which confluence ignores: ⊥ for may, and ⊤ for must.
    fn initial(&self) -> Self::Fact;

    /// Takes `fact` through `block`.
    fn transfer(&self, block: Block, fact: &mut Self::Fact);

    /// Takes `fact` along one of the edges out of a block, given by its index, as when a branch tests something.
    fn transfer_edge(&self, _from: Block, _index: usize, _fact: &mut Self::Fact) {}

    /// The block's transfer function. A problem that has these does nothing on edges.
    fn summary(&self, _block: Block) -> Option<&Self::Summary> {
        None
    }
}

/// Which way facts flow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// With control: a fact is about the past.
    Forward,
    /// Against control: a fact is about the future.
    Backward,
}

/// What a fact says of the paths through its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confluence {
    /// It holds on some path: facts are joined, and the least fixed point is wanted.
    May,
    /// It holds on every path: facts are met, and the greatest fixed point is wanted.
    Must,
}

impl Confluence {
    /// Makes `fact` allow for `other` too, and says whether it changed.
    pub fn combine<L: Lattice>(self, fact: &mut L, other: &L) -> bool {
        match self {
            Confluence::May => fact.join(other),
            Confluence::Must => fact.meet(other),
        }
    }
}

/// A way to a fixed point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    /// Visits every block in reverse postorder (postorder, going backward), until a round changes nothing.
    RoundRobin,
    /// Visits a block at random from those whose equations may not hold.
    Chaotic {
        /// Decides the order.
        seed: u64,
    },
    /// Visits only the blocks downstream of a change.
    Worklist(Discipline),
    /// Summarises loops from the inside out, and never iterates.
    Regions,
}

/// Which block a worklist gives up next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discipline {
    /// The newest.
    Stack,
    /// The oldest.
    Queue,
    /// The one furthest upstream.
    ReversePostorder,
}

impl Solver {
    /// Every solver with its name; `seed` is for the chaotic one.
    pub const fn all(seed: u64) -> [(&'static str, Solver); 6] {
        [
            ("round-robin", Solver::RoundRobin),
            ("chaotic", Solver::Chaotic { seed }),
            ("stack", Solver::Worklist(Discipline::Stack)),
            ("queue", Solver::Worklist(Discipline::Queue)),
            ("rpo", Solver::Worklist(Discipline::ReversePostorder)),
            ("regions", Solver::Regions),
        ]
    }
}

/// Why the region-based solver cannot take a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inapplicable {
    /// The loop with this header has a second entrance.
    Irreducible(Block),
    /// The transfer functions have no [`Summary`].
    NoSummaries,
}

/// One visit to a block.
#[derive(Debug)]
pub struct Step<'a, F> {
    /// What the solver is doing.
    pub phase: Phase,
    /// The block.
    pub block: Block,
    /// The fact at its top.
    pub before: &'a F,
    /// The fact at its bottom.
    pub after: &'a F,
    /// Whether the fact that it passes on has changed.
    pub changed: bool,
    /// Whether widening took the incoming fact higher than a join would have.
    pub widened: bool,
    /// The blocks that this visit put on the worklist.
    pub queued: &'a [Block],
}

/// The part of a solver's work that a [`Step`] belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A round over all blocks, counted from one.
    Round(u32),
    /// Emptying a worklist.
    Worklist,
    /// A sweep over the loop with this header, or over the whole function.
    Region(Option<Block>),
    /// A round of narrowing, counted from one.
    Narrowing(u32),
}

/// A fixed point, and the work that it took. Unreachable blocks keep the first guess.
#[derive(Clone, Debug)]
pub struct Solution<F> {
    before: Vec<F>,
    after: Vec<F>,
    /// How often a block's transfer function was applied or composed.
    pub visits: usize,
    /// The rounds of the round-robin solver, with the last, which changes nothing.
    pub rounds: u32,
}

impl<F: PartialEq> Solution<F> {
    /// The fact at the top of `block`, whichever way facts flow: the textbook's IN.
    pub fn before(&self, block: Block) -> &F {
        &self.before[block.index()]
    }

    /// The fact at its bottom: OUT.
    pub fn after(&self, block: Block) -> &F {
        &self.after[block.index()]
    }

    /// Whether the two have the same facts everywhere.
    pub fn agrees_with(&self, other: &Solution<F>) -> bool {
        self.before == other.before && self.after == other.after
    }
}
