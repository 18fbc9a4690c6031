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
mod timeline;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Loop};
use regatta_machine::{Clobbers, Function, InstId, RegSet, Tally};

use self::active::Active;
use self::intervals::{Interval, Intervals};
use self::timeline::Timeline;
use crate::liveness::Form;
use crate::snapshots::Snapshots;
use crate::{Allocation, Demand, Error, Liveness, Plan, Planner, Point, Problem};

/// The linear-scan allocator.
pub struct LinearScan {
    holes: bool,
    intervals: Vec<Interval>,
    timeline: timeline::Buffers,
    exits: Snapshots,
    loops: loops::LoopFacts,
}

/// The state of the sweep.
struct Scan<'a> {
    problem: &'a Problem<'a>,
    func: &'a Function,
    liveness: &'a Liveness,
    plan: &'a mut Plan,
    holes: bool,
    intervals: Intervals<'a>,
    timeline: Timeline<'a>,
    exits: &'a mut Snapshots,
    loops: &'a mut loops::LoopFacts,
    active: Active,
    /// The demands that are still ahead.
    demands: &'a [Demand],
    block: Block,
    innermost: Option<Loop>,
    frequency: f32,
    usable: RegSet,
    callee_saved: RegSet,
    call_clobbers: Clobbers,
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
        let (intervals, timeline, exits, loops) = Default::default();
        LinearScan { holes, intervals, timeline, exits, loops }
    }
}

impl Planner for LinearScan {
    fn plan(&mut self, problem: &Problem, liveness: &Liveness, plan: &mut Plan) -> Result<(), Error> {
        let (func, usable, callee_saved) = (problem.func, problem.usable(), problem.callee_saved());
        let timeline = self.timeline.add_up(liveness);
        self.loops.compute(problem, liveness);
        self.exits.reset(func.blocks.len());
        let mut scan = Scan {
            problem,
            func,
            liveness,
            plan,
            holes: self.holes,
            intervals: Intervals::new(&mut self.intervals, func, liveness, timeline),
            timeline,
            exits: &mut self.exits,
            loops: &mut self.loops,
            active: Active::default(),
            demands: liveness.demands(),
            block: Block::ENTRY,
            innermost: None,
            frequency: 1.0,
            usable,
            callee_saved,
            call_clobbers: problem.isa.convention.call_clobbers,
            unopened: usable & callee_saved,
            regret: 0.0,
            loop_registers: RegSet::EMPTY,
        };
        for (block, outline) in liveness.outlines() {
            if let Some(from) = outline.follows.expand().filter(|_| outline.is_bare) {
                scan.exits.share(block, from);
                continue;
            }
            scan.enter_block(block, outline);
            for (id, inst, form) in liveness.insts(func, outline.range) {
                // A rematerialisable value starts in memory, so that it is made only where it is wanted.
                if !matches!(form, Form::Empty | Form::Constant) && !scan.try_in_place(id, inst, form) {
                    scan.instruction(id, inst)?;
                }
            }
            scan.leave_block(block, outline);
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
