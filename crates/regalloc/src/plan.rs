//! The small interface that most allocators implement: which register holds each value when.

use std::time::{Duration, Instant};

use regatta_machine::{Reg, Tally, VReg};

use crate::finish::Finisher;
use crate::{Allocation, Allocator, Error, Interference, Liveness, Point, Problem};

/// The heart of an allocator. [`Planned`] makes it an [`Allocator`].
pub trait Planner: Send {
    /// Fills `plan`, which starts empty.
    fn plan(&mut self, problem: &Problem, liveness: &Liveness, plan: &mut Plan) -> Result<(), Error>;

    /// Adds the allocator's own statistics for the function that it last planned. This is called only if they are
    /// wanted, and does not count as allocation time.
    fn report(&mut self, _problem: &Problem, _liveness: &Liveness, _answer: &Allocation, _tally: &mut Tally) {}

    /// The interference graph of the function that it last planned, if it builds one.
    fn interference(&self) -> Option<Interference> {
        None
    }
}

/// Which register holds each value when. Wherever no piece covers a live value, it is in memory: in its spill slot,
/// or nowhere if it is rematerialisable. Every copy, store, reload and rematerialisation follows from this.
///
/// The rules:
/// 1. The pieces of one register do not overlap, nor do those of one value. They may cover holes in the value's life.
/// 2. A piece starts at its value's definition, at the start of a block, or at an early point. It ends anywhere.
/// 3. A piece covers each [`UseKind::Reg`](crate::UseKind::Reg), and for a late use the early point too.
/// 4. A piece covers each definition, unless it is a block parameter, fixed or rematerialisable. A fixed definition
///    is copied to its piece, if that has another register, before the next instruction.
/// 5. Pieces respect every [`Demand`](crate::Demand).
/// 6. At the early point, the register of a tied definition holds nothing but the tied use's value. If the
///    instruction commutes it may hold the other value instead, provided that the tied value is placed as the other
///    operand requires.
/// 7. Pieces have [usable](Problem::usable) registers.
#[derive(Default)]
pub struct Plan {
    /// In any order, though sorting is saved if they are in order of start.
    pub pieces: Vec<Piece>,
    /// Whether a join may start with values that nothing reads before they lose their registers. Time is then spent on
    /// finding and dropping the reloads for those.
    pub guesses_at_joins: bool,
}

/// A stay of one value in one register.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// The value.
    pub value: VReg,
    /// The register.
    pub reg: Reg,
    /// The first position.
    pub start: Point,
    /// One past the last.
    pub end: Point,
}

impl Plan {
    /// Keeps `value` in `reg` from `start` up to, but not including, `end`.
    #[inline]
    pub fn hold(&mut self, value: VReg, reg: Reg, start: Point, end: Point) {
        self.pieces.push(Piece { value, reg, start, end });
    }
}

/// A [`Planner`] with the shared work before and after it.
pub struct Planned<P> {
    planner: P,
    rematerialise: bool,
    liveness: Liveness,
    plan: Plan,
    finisher: Finisher,
    overhead: Duration,
}

impl<P: Planner> Planned<P> {
    /// An allocator that rematerialises.
    pub fn new(planner: P) -> Planned<P> {
        let (liveness, plan, finisher) = Default::default();
        Planned { planner, rematerialise: true, liveness, plan, finisher, overhead: Duration::ZERO }
    }

    /// Turns rematerialisation on or off.
    pub fn rematerialise(self, rematerialise: bool) -> Planned<P> {
        Planned { rematerialise, ..self }
    }
}

impl<P: Planner> Allocator for Planned<P> {
    fn allocate(&mut self, problem: &Problem, answer: &mut Allocation, tally: &mut Tally) -> Result<(), Error> {
        self.liveness.compute(problem, self.rematerialise);
        self.plan.pieces.clear();
        self.plan.guesses_at_joins = false;
        self.plan.pieces.reserve(2 * problem.func.vregs.len());
        self.planner.plan(problem, &self.liveness, &mut self.plan)?;
        self.finisher.finish(problem, &self.liveness, &mut self.plan, answer)?;
        self.overhead = Duration::ZERO;
        if tally.is_enabled() {
            let start = Instant::now();
            self.planner.report(problem, &self.liveness, answer, tally);
            self.overhead = start.elapsed();
        }
        Ok(())
    }

    fn overhead(&self) -> Duration {
        self.overhead
    }

    fn interference(&self) -> Option<Interference> {
        self.planner.interference()
    }
}
