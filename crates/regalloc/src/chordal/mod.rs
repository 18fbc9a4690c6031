//! Allocation by colouring the chordal interference graph of SSA form (Hack, Grund and Goos).
//!
//! Dominance order is a perfect elimination order of that graph, so one greedy pass colours it with no more colours
//! than there are values live at once, and the graph is never built. That separates the steps:
//!
//! 1. [`next_use`] finds how soon, and how surely, each value is next read.
//! 2. [`spill`] applies Belady's rule across blocks until the pressure fits everywhere (Braun and Hack). It repairs
//!    SSA form as it goes: each reload, and each merge of different ones, is a new [version](residence) of its value.
//! 3. [`preferences`] finds the colours that would save each version a copy (Braun, Mallon and Hack).
//! 4. [`colour`] gives each version a register, in dominance order.
//!
//! The shared finisher then leaves SSA form with parallel copies, and drops the reloads on edges that were in vain.

mod colour;
mod next_use;
mod preferences;
mod residence;
mod spill;

use regatta_machine::{Class, RegSet, Tally};

use crate::{Action, Allocation, Error, Liveness, Plan, Planner, Problem};

/// The chordal allocator.
#[derive(Default)]
pub struct Chordal {
    next_uses: next_use::NextUses,
    spiller: spill::Buffers,
    residence: residence::Residence,
    preferences: preferences::Preferences,
    colourer: colour::Buffers,
}

impl Planner for Chordal {
    fn plan(&mut self, problem: &Problem, liveness: &Liveness, plan: &mut Plan) -> Result<(), Error> {
        plan.guesses_at_joins = true;
        self.next_uses.compute(problem, liveness);
        self.spiller.spill(problem, liveness, &mut self.next_uses, &mut self.residence);
        self.preferences.compute(problem.func, liveness, &self.residence);
        self.colourer.colour(problem, liveness, &self.residence, &mut self.preferences, plan)
    }

    fn report(&mut self, problem: &Problem, liveness: &Liveness, answer: &Allocation, tally: &mut Tally) {
        let used: RegSet = answer.locations.iter().filter_map(|location| location.reg()).collect();
        let colours = Class::ALL.map(|class| (used & RegSet::of_class(class)).len());
        let copies = answer.edits.iter().filter(|edit| match edit.action {
            Action::Copy { from, to, .. } => from.reg().is_some() && to.reg().is_some(),
            Action::Swap { .. } => true,
            Action::Rematerialise { .. } => false,
        });
        tally.raise("greatest-pressure", greatest_pressure(problem, liveness));
        tally.raise("colours-used", colours[0].max(colours[1]));
        tally.add("copies-left", copies.count());
    }
}

/// The most values of one class that are live at once, before spilling: the size of the largest clique.
fn greatest_pressure(problem: &Problem, liveness: &Liveness) -> usize {
    let mut changes = Vec::new();
    for (value, data) in &problem.func.vregs {
        let bounds = liveness.ranges(value).iter().flat_map(|range| [(range.start, 1), (range.end, -1)]);
        changes.extend(bounds.map(|(at, change)| (data.class as u8, at, change)));
    }
    changes.sort_unstable();
    let pressures = changes.iter().scan(0_isize, |live, &(_, _, change)| {
        *live += change;
        Some(live.unsigned_abs())
    });
    pressures.max().unwrap_or(0)
}
