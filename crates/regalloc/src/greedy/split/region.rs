//! Region splitting: finds the register, and the part of the flow graph, in which a node saves most without disturbing
//! anything. Stores and loads go where the region ends, so it grows around hot uses and stops at cold edges.

use regatta_graph::refill;
use regatta_machine::{Reg, RegSet};

use super::Subject;
use super::divide::{Divider, REGION};
use super::min_cut::{IMPOSSIBLE, Network};
use super::runs::{Run, Runs};
use crate::branchless::NUMBER_BITS;
use crate::greedy::node::{REMATERIALISATION, Site};
use crate::{Point, Range};

/// How much a penalty away from any gain counts in the guess.
const DISTANT_PENALTY: f32 = 0.25;
/// The share of a node's cost that a region must save.
const LEAST_SAVING: f32 = 0.001;
/// How many registers get an exact answer.
const SHORTLIST: usize = 2;
/// How much of a copy's cost counts for its register, since the region may not reach the copy.
const HINT_SHARE: f32 = 0.2;
/// One store often serves several departures from the register, so each is charged this much of one.
const STORE_SHARE: f32 = 0.5;

#[derive(Default)]
pub(super) struct RegionSplitter {
    network: Network,
    /// The gains that all registers have.
    base: Vec<f32>,
    penalties: Vec<Penalty>,
    candidates: Vec<(f32, Reg)>,
    /// Whether each bundle is in the best region so far.
    chosen: Vec<bool>,
}

/// What a bundle gains less in some registers.
#[derive(Clone, Copy)]
struct Penalty {
    bundle: u32,
    regs: RegSet,
    amount: f32,
}

/// What matters of one run.
#[derive(Clone, Copy)]
struct Terms {
    /// The candidates that are not free throughout.
    blocked: RegSet,
    /// The cost of entering the register here, and of leaving it.
    load: f32,
    store: f32,
    /// The cost of storing what the run writes, if it writes.
    written: Option<f32>,
}

impl RegionSplitter {
    /// Describes the best split to `divider`, and returns its register, if any saves something.
    pub fn split(&mut self, subject: Subject, runs: &Runs, divider: &mut Divider) -> Option<Reg> {
        let Subject { graph, palette, node, .. } = subject;
        let regs = palette.of_class(node);
        let regs = (regs - palette.unopened()) | (regs & palette.unopened()).iter().take(1).collect();
        self.weigh(subject, runs, regs);
        let mut bonus = [0.0; 32];
        for link in &graph.links[node.links] {
            graph.colour_of(link.partner).inspect(|reg| bonus[usize::from(reg.number())] += link.cost * HINT_SHARE);
        }
        (regs & palette.unopened()).iter().for_each(|reg| bonus[usize::from(reg.number())] -= palette.price());
        self.shortlist(regs, &bonus);

        let mut best = None;
        for &(_, reg) in self.candidates.iter().take(SHORTLIST) {
            self.network.gains.clone_from(&self.base);
            for penalty in self.penalties.iter().filter(|penalty| penalty.regs.contains(reg)) {
                self.network.gains[penalty.bundle as usize] -= penalty.amount;
            }
            let least = node.cost * LEAST_SAVING;
            let to_beat = (best.map_or(least, |(saving, _)| saving) - bonus[usize::from(reg.number())]).max(least);
            if let Some(saving) = self.network.solve(reg, to_beat) {
                best = Some((saving + bonus[usize::from(reg.number())], reg));
                self.chosen.clear();
                self.chosen.extend((0..runs.bundle_count()).map(|bundle| self.network.contains(bundle)));
            }
        }
        let (_, reg) = best?;
        runs.all.iter().for_each(|run| self.share_out(subject, run, reg, divider));
        Some(reg)
    }

    /// Works out what each run makes its bundles gain, in each of `regs`.
    fn weigh(&mut self, subject: Subject, runs: &Runs, regs: RegSet) {
        refill(&mut self.base, runs.bundle_count(), 0.0);
        self.penalties.clear();
        self.network.clear();
        let load_cost = if subject.is_repeatable() { REMATERIALISATION } else { 1.0 };
        for run in &runs.all {
            let sites = &subject.graph.sites[run.sites];
            let terms = Terms {
                blocked: run.blocked & regs,
                load: run.insertion_cost * load_cost,
                // Storing at the definitions is always possible.
                store: run.insertion_cost.min(subject.node.store_cost) * STORE_SHARE,
                written: sites.iter().rev().find(|site| site.store > 0.0).map(|site| site.store * STORE_SHARE),
            };
            if let Some(entry) = run.entry {
                self.weigh_entry(subject, run, terms, entry, runs.is_join(entry));
            }
            if let Some(exit) = run.exit {
                self.weigh_exit(subject, run, terms, exit, !runs.is_join(exit));
            }
            if let (Some(entry), Some(exit), None) = (run.entry, run.exit, terms.written)
                && terms.blocked != regs
                && entry != exit
            {
                let load = if sites.iter().all(|site| site.is_fetch()) { terms.load } else { 0.0 };
                self.network.connect(entry, exit, terms.store, load, terms.blocked);
            }
        }
        self.network.seal(runs.bundle_count());
    }

    /// Entering in a register saves the first load, if the register lasts that far, and costs a store if it is lost.
    #[inline]
    fn weigh_entry(&mut self, subject: Subject, run: &Run, terms: Terms, bundle: u32, decides: bool) {
        let first = subject.graph.sites[run.sites].first();
        self.base[bundle as usize] += run.arrival + first.map_or(0.0, |first| first.load);
        if terms.blocked.is_empty() {
            return;
        }
        let mut short = terms.blocked;
        if let Some(first) = first {
            short = short & run.blocked_in(subject, Range { end: first.range.end, ..run.range });
            self.penalise(bundle, short, first.load);
        }
        self.penalise(bundle, if terms.written.is_some() { short } else { terms.blocked }, terms.store);
        if decides {
            self.penalise(bundle, short & subject.occupancy.taken(run.first_step()), -IMPOSSIBLE);
        }
    }

    /// Leaving in a register saves storing what was written, and costs a load if the register was not free since then.
    #[inline]
    fn weigh_exit(&mut self, subject: Subject, run: &Run, terms: Terms, bundle: u32, decides: bool) {
        let last = subject.graph.sites[run.sites].iter().rev().find(|site| !site.is_fetch());
        let written = terms.written.unwrap_or(0.0);
        let is_loaded = last.is_none() && run.entry.is_none() && !starts_at_def(subject, run);
        self.base[bundle as usize] += if is_loaded { -terms.load } else { written };
        if terms.blocked.is_empty() {
            return;
        }
        let since = |site: &Site| run.blocked_in(subject, Range { start: site.range.start, ..run.range });
        let short = terms.blocked & last.map_or(terms.blocked, since);
        if !is_loaded {
            self.penalise(bundle, short, terms.load + written);
        }
        if decides {
            self.penalise(bundle, terms.blocked & run.blocked_in(subject, run.last_step()), -IMPOSSIBLE);
        }
    }

    #[inline]
    fn penalise(&mut self, bundle: u32, regs: RegSet, amount: f32) {
        if !regs.is_empty() && amount > 0.0 {
            self.penalties.push(Penalty { bundle, regs, amount });
        }
    }

    /// Orders the registers by a rough guess at what they save: penalties count most where there is a gain to lose.
    fn shortlist(&mut self, regs: RegSet, bonus: &[f32; 32]) {
        let mut guess = *bonus;
        for penalty in &self.penalties {
            let lost = penalty.amount.min(self.base[penalty.bundle as usize].max(0.0));
            let amount = if penalty.amount >= -IMPOSSIBLE { lost } else { lost + penalty.amount * DISTANT_PENALTY };
            // One class's registers fit in 32 bits, and without branches this loop is a few vector operations.
            let bits = (penalty.regs.0 | penalty.regs.0 >> 32) as u32;
            guess
                .iter_mut()
                .zip(&NUMBER_BITS)
                .for_each(|(sum, bit)| *sum -= if bits & bit != 0 { amount } else { 0.0 });
        }
        self.candidates.clear();
        self.candidates.extend(regs.iter().map(|reg| (guess[usize::from(reg.number())], reg)));
        self.candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        // Registers that tie almost always meet the same obstacles.
        self.candidates.dedup_by_key(|&mut (guess, _)| guess);
    }

    /// Gives the region as much of a run as its bundles and the interference allow.
    fn share_out(&self, subject: Subject, run: &Run, reg: Reg, divider: &mut Divider) {
        let is_inside = |bundle: Option<u32>| bundle.is_some_and(|bundle| self.chosen[bundle as usize]);
        let (enters, leaves) = (is_inside(run.entry), is_inside(run.exit));
        let starts_inside = enters || (leaves && run.entry.is_none() && starts_at_def(subject, run));
        if starts_inside && (leaves || run.exit.is_none()) && !run.blocked.contains(reg) {
            return divider.give(run.range, REGION);
        }
        let is_free = |range| !run.blocked.contains(reg) || !run.blocked_in(subject, range).contains(reg);
        let mut sites = &subject.graph.sites[run.sites];
        let head = enters.then(|| end_of_head(run, &mut sites, is_free));
        let tail = leaves.then(|| start_of_tail(run, sites, is_free));
        divider.share(run, head, tail);
    }
}

/// How far a value that enters in the register can stay there to serve sites. Those are taken off `sites`.
fn end_of_head(run: &Run, sites: &mut &[Site], is_free: impl Fn(Range) -> bool) -> Point {
    if !is_free(run.first_step()) {
        return run.range.start;
    }
    let mut end = run.first_step().end;
    while let [site, rest @ ..] = *sites {
        // It must last until the value can be moved, or the instruction might overwrite the only copy.
        let until = site.range.end.next_early().min(run.range.end);
        if !is_free(Range { start: Point(end.0 - 1), end: until }) {
            break;
        }
        (end, *sites) = (until, rest);
    }
    end
}

/// The earliest site from which the value can stay in the register until it leaves, or else the terminator.
fn start_of_tail(run: &Run, sites: &[Site], is_free: impl Fn(Range) -> bool) -> Point {
    let step = run.last_step();
    if !is_free(step) {
        return step.end;
    }
    let (mut start, mut checked) = (step.start, step.start);
    for site in sites.iter().rev() {
        if site.range.start < checked && !is_free(Range { start: site.range.start, end: checked.next() }) {
            break;
        }
        checked = checked.min(site.range.start);
        start = if site.is_fetch() { start } else { checked };
    }
    start
}

fn starts_at_def(subject: Subject, run: &Run) -> bool {
    subject.cx.liveness.value(subject.graph.segments[run.segments][0].value).def >= run.range.start
}
