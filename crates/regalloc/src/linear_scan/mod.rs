//! Linear scan on SSA form, with lifetime holes, splitting and second chances (Traub, Holloway and Smith; Wimmer and
//! Franz).
//!
//! One sweep over the working order keeps the active intervals, one to a register. An interval takes a register when
//! it starts and gives it up when it ends or enters a hole. Under pressure the interval that is cheapest to lose is
//! split, and its next use gives it a second chance. In SSA form an interval that starts inside another's hole also
//! ends there, so the inactive ones need no test: they resume where the block's hottest predecessor left them.
//! At a loop's header the intervals are split or reloaded ahead of need, which keeps that code out of the loop.
//!
//! Without holes each value has one interval, from its definition to its last use (Poletto and Sarkar).

mod active;
mod choose;
mod conflicts;
mod demands;
mod edges;
mod header;
mod instruction;
mod intervals;
mod joins;
mod loops;
#[cfg(test)]
mod tests;

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::{Function, InstId, RegSet, Tally};

use self::active::{Active, Assignment};
use self::intervals::Intervals;
use crate::liveness::Form;
use crate::snapshots::Snapshots;
use crate::{Allocation, Demand, Error, Liveness, Plan, Planner, Point, Problem};

/// The linear-scan allocator.
pub struct LinearScan {
    holes: bool,
    intervals: Intervals,
    exits: Snapshots<Assignment>,
    loops: loops::LoopFacts,
}

/// The state of the sweep.
struct Scan<'a> {
    problem: &'a Problem<'a>,
    func: &'a Function,
    liveness: &'a Liveness,
    plan: &'a mut Plan,
    holes: bool,
    intervals: &'a mut Intervals,
    exits: &'a mut Snapshots<Assignment>,
    loops: &'a mut loops::LoopFacts,
    active: Active,
    /// The demands that are still ahead.
    demands: &'a [Demand],
    block: Block,
    frequency: f32,
    usable: RegSet,
    callee_saved: RegSet,
    /// The callee-saved registers that nothing has used yet.
    unopened: RegSet,
    /// What has been paid in spills since the last of those was opened.
    regret: f32,
    /// The registers that are taken at the header of the innermost loop.
    loop_registers: RegSet,
}

impl LinearScan {
    /// With `holes`, a value frees its register wherever it is not live.
    pub fn new(holes: bool) -> LinearScan {
        let (intervals, exits, loops) = Default::default();
        LinearScan { holes, intervals, exits, loops }
    }
}

impl Planner for LinearScan {
    fn plan(&mut self, problem: &Problem, liveness: &Liveness, plan: &mut Plan) -> Result<(), Error> {
        let (func, usable, callee_saved) = (problem.func, problem.usable(), problem.callee_saved());
        self.intervals.compute(problem, liveness);
        self.loops.compute(problem, liveness);
        self.exits.reset(func.blocks.len());
        let mut scan = Scan {
            problem,
            func,
            liveness,
            plan,
            holes: self.holes,
            intervals: &mut self.intervals,
            exits: &mut self.exits,
            loops: &mut self.loops,
            active: Active::default(),
            demands: liveness.demands(),
            block: Block::ENTRY,
            frequency: 1.0,
            usable,
            callee_saved,
            unopened: usable & callee_saved,
            regret: 0.0,
            loop_registers: RegSet::EMPTY,
        };
        for (block, data) in &func.blocks {
            if scan.skip_edge_block(block) {
                continue;
            }
            scan.enter_block(block);
            for ((index, inst), &form) in data.insts.range().zip(func.insts(block)).zip(liveness.forms(data.insts)) {
                // A rematerialisable value starts in memory, so that it is made only where it is wanted.
                if !matches!(form, Form::Empty | Form::Constant) && !scan.try_in_place(InstId::new(index), inst, form) {
                    scan.instruction(InstId::new(index), inst)?;
                }
            }
            scan.leave_block(block);
        }
        scan.release_all(scan.active.occupied(), Point::entry(InstId::new(func.insts.len())));
        Ok(())
    }

    fn report(&mut self, problem: &Problem, liveness: &Liveness, _: &Allocation, tally: &mut Tally) {
        let (real, apparent) = conflicts::count(problem.func, liveness);
        tally.add("conflicts", real);
        tally.add("false-conflicts", if self.holes { 0 } else { apparent - real });
        tally.add("false-conflicts-avoided", if self.holes { apparent - real } else { 0 });
    }
}
