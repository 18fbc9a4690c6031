//! Decides how many callee-saved registers repay their saves and restores.
//!
//! A value that survives calls in a register saves a store and some reloads, which are shared among those calls by
//! frequency. At each call the largest share is credited to the first register, the next to the second, and so on.
//! A block that needs more than the caller-saved registers adds to the credit.

use cranelift_entity::EntityRef;
use regatta_graph::refill;
use regatta_machine::{Class, Reg, RegSet, VReg};

use super::sizes;
use crate::{Liveness, Problem};

/// What a register saves each time a block runs that needs it. Blocks in a row share their spills.
const PRESSURE_CREDIT: f32 = 0.5;
/// The least that it saves in a loop's block, since estimates are least sure of those.
const LOOP_CREDIT: f32 = 0.5;
/// What each call that a value survives earns however rarely it runs, since a reload is longer than a push.
const BYTES_CREDIT: f32 = 0.25;
/// The credit must exceed the price by this factor, which pays for the copies into the register and out.
const MARGIN: f32 = 1.3;

#[derive(Default)]
pub(super) struct Saves {
    /// For each class, the numbers of caller-saved registers in the palette and of callee-saved ones in use.
    volatile: [usize; 2],
    in_use: [usize; 2],
    /// For each class, what its first, second and later callee-saved registers save.
    credit: [[f32; Reg::COUNT / 2]; 2],
    /// Each call's frequency, and the end of its part of `survivors`.
    calls: Vec<(f32, usize)>,
    survivors: Vec<VReg>,
    savings: Vec<Saving>,
    shares: Vec<f32>,
}

/// What a value saves by surviving calls, and how often it does.
#[derive(Clone, Copy, Default)]
struct Saving {
    reloads: f32,
    store: f32,
    calls: f32,
}

impl Saves {
    pub fn reset(&mut self, problem: &Problem, palette: RegSet) {
        (self.volatile, self.in_use, self.credit) =
            (sizes(palette - problem.callee_saved()), [0; 2], Default::default());
        self.calls.clear();
        self.survivors.clear();
        refill(&mut self.savings, problem.func.vregs.len(), Saving::default());
    }

    #[inline]
    pub fn note_pressure(&mut self, peak: [usize; 2], frequency: f32, in_loop: bool) {
        for (class, peak) in peak.into_iter().enumerate() {
            let excess @ 1.. = peak.saturating_sub(self.volatile[class]) else { continue };
            self.in_use[class] = self.in_use[class].max(excess);
            self.credit[class].iter_mut().take(excess).for_each(|credit| {
                *credit += (frequency * PRESSURE_CREDIT).max(if in_loop { LOOP_CREDIT } else { 0.0 })
            });
        }
    }

    #[inline]
    pub fn note_survivor(&mut self, value: VReg, frequency: f32, reload: f32, store: f32) {
        let saving = &mut self.savings[value.index()];
        saving.reloads += reload * frequency;
        saving.store = saving.store.max(store);
        saving.calls += frequency;
        self.survivors.push(value);
    }

    /// Ends the list of one call's survivors.
    pub fn note_call(&mut self, survivors: [usize; 2], frequency: f32) {
        self.in_use = [0, 1].map(|class| self.in_use[class].max(survivors[class]));
        self.calls.push((frequency, self.survivors.len()));
    }

    /// The part of `palette` that the sweep needed.
    pub fn needed(&self, problem: &Problem, palette: RegSet) -> RegSet {
        with_callee_saved(problem, palette, self.in_use)
    }

    /// The part of `palette` that is worth its price.
    pub fn worthwhile(&mut self, problem: &Problem, palette: RegSet) -> RegSet {
        let counts = Class::ALL.map(|class| {
            if self.in_use[class as usize] == 0 {
                return 0;
            }
            self.credit_calls(problem, class);
            let repaid =
                self.credit[class as usize].iter().take_while(|&&credit| credit > problem.save_cost() * MARGIN);
            repaid.count().max(problem.isa.class(class).fewest.saturating_sub(self.volatile[class as usize]))
        });
        with_callee_saved(problem, palette, counts)
    }

    fn credit_calls(&mut self, problem: &Problem, class: Class) {
        let mut first = 0;
        for &(frequency, end) in &self.calls {
            let survivors =
                self.survivors[first..end].iter().filter(|&&value| problem.func.vregs[value].class == class);
            let savings = survivors.map(|value| self.savings[value.index()]);
            self.shares.clear();
            self.shares.extend(savings.map(|saving| (saving.reloads + saving.store) * (frequency / saving.calls)));
            self.shares.sort_unstable_by(|a, b| b.total_cmp(a));
            self.credit[class as usize]
                .iter_mut()
                .zip(&self.shares)
                .for_each(|(credit, share)| *credit += share + BYTES_CREDIT);
            first = end;
        }
    }
}

/// The part of `palette` that is worth a trial. With no loops, and about one call an entry, a value that is stored
/// and reloaded costs no more than a register that is saved and restored.
pub(super) fn promising(problem: &Problem, liveness: &Liveness, palette: RegSet) -> RegSet {
    let calls = liveness.demands().iter().filter(|demand| demand.is_call);
    let frequency: f32 = calls.map(|call| call.frequency + BYTES_CREDIT / 2.0).sum();
    if problem.flow.loops.all().len() > 0 || frequency > MARGIN {
        return palette;
    }
    let volatile = sizes(palette - problem.callee_saved());
    let fewest = Class::ALL.map(|class| problem.isa.class(class).fewest.saturating_sub(volatile[class as usize]));
    with_callee_saved(problem, palette, fewest)
}

/// `palette` with only so many callee-saved registers of each class.
fn with_callee_saved(problem: &Problem, palette: RegSet, counts: [usize; 2]) -> RegSet {
    let saved = palette & problem.callee_saved();
    let kept = |class: Class| (saved & RegSet::of_class(class)).iter().take(counts[class as usize]);
    (palette - saved) | Class::ALL.into_iter().flat_map(kept).collect()
}
