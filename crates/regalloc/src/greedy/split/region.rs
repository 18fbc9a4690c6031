//! Region splitting: finds the register, and the part of the flow graph, in which a node saves most without disturbing
//! anything. Stores and loads go where the region ends, so it grows around hot uses and stops at cold edges.

use regatta_graph::refill;
use regatta_machine::{Reg, RegSet};

use super::Subject;
use super::divide::{Divider, REGION, next_gap};
use super::min_cut::Network;
use super::runs::{Run, Runs};
use crate::greedy::knob;
use crate::greedy::node::Site;
use crate::{Point, Range};

/// The gain of a bundle at which the register is taken.
const IMPOSSIBLE: f32 = -1e25;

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

impl RegionSplitter {
    /// Describes the best split to `divider`, and returns its register, if any saves something.
    pub fn split(&mut self, subject: Subject, runs: &Runs, divider: &mut Divider) -> Option<Reg> {
        let Subject { graph, palette, node, .. } = subject;
        let regs = palette.of_class(node);
        let regs = (regs - palette.unopened()) | (regs & palette.unopened()).iter().take(1).collect();
        self.weigh(subject, runs, regs);
        let mut bonus = [0.0; Reg::COUNT];
        for link in &graph.links[node.links] {
            graph.colour_of(link.partner).inspect(|reg| bonus[reg.index()] += link.cost * knob(17, 0.2));
        }
        (regs & palette.unopened()).iter().for_each(|reg| bonus[reg.index()] -= palette.price());
        self.shortlist(regs, &bonus);

        let mut best = None;
        for &(_, reg) in self.candidates.iter().take(knob(18, 4.0) as usize) {
            self.network.gains.clone_from(&self.base);
            for penalty in self.penalties.iter().filter(|penalty| penalty.regs.contains(reg)) {
                self.network.gains[penalty.bundle as usize] -= penalty.amount;
            }
            let least = node.cost * knob(19, 0.001);
            let to_beat = (best.map_or(least, |(saving, _)| saving) - bonus[reg.index()]).max(least);
            if let Some(saving) = self.network.solve(reg, to_beat) {
                best = Some((saving + bonus[reg.index()], reg));
                self.chosen.clear();
                self.chosen.extend((0..runs.bundle_count()).map(|bundle| self.network.contains(bundle)));
            }
        }
        let (_, reg) = best?;
        runs.all.iter().for_each(|run| self.share_out(subject, run, reg, divider));
        Some(reg)
    }

    /// Works out what each run makes its bundles gain, in each of `regs`.
    #[inline(never)]
    fn weigh(&mut self, subject: Subject, runs: &Runs, regs: RegSet) {
        let Subject { cx, graph, node, .. } = subject;
        refill(&mut self.base, runs.bundle_count(), 0.0);
        self.penalties.clear();
        self.network.clear();
        let is_repeatable =
            cx.liveness.value(graph.segments[node.segments][0].value).rematerialisable && node.store_cost == 0.0;
        for run in &runs.all {
            let (sites, blocked) = (&graph.sites[run.sites], run.blocked & regs);
            let frequency = cx.insertion_cost(run.range.start);
            let load = frequency * if is_repeatable { knob(4, 0.4) } else { 1.0 };
            // Storing at the definitions is always possible, and one store may serve many departures.
            let store = frequency.min(node.store_cost) * knob(20, 0.5);
            let written =
                sites.iter().rev().map(|site| site.store).find(|&store| store > 0.0).map(|it| it * knob(21, 0.5));
            let blocked_in = |range| if blocked.is_empty() { blocked } else { run.blocked_in(subject, range) & regs };
            let mut penalise = |bundle, regs: RegSet, amount: f32| {
                if !regs.is_empty() && amount > 0.0 {
                    self.penalties.push(Penalty { bundle, regs, amount });
                }
            };
            if let Some(bundle) = run.entry {
                self.base[bundle as usize] += run.arrival + sites.first().map_or(0.0, |first| first.load);
                let short = sites.first().map_or(blocked, |it| blocked_in(Range { end: it.range.end, ..run.range }));
                penalise(bundle, short, sites.first().map_or(0.0, |first| first.load));
                penalise(bundle, if written.is_some() { short } else { blocked }, store);
                if runs.is_join(bundle) {
                    penalise(bundle, blocked_in(run.first_step()), -IMPOSSIBLE);
                }
            }
            if let Some(bundle) = run.exit {
                // Without a site to load it, the value is in the register only if it came in one.
                let last = sites.iter().rev().find(|site| !site.is_fetch());
                let short = last.map_or(blocked, |it| blocked_in(Range { start: it.range.start, ..run.range }));
                self.base[bundle as usize] += written.unwrap_or(0.0);
                let is_born = last.is_none() && run.entry.is_none();
                penalise(bundle, if is_born && !is_repeatable { regs } else { short }, load + written.unwrap_or(0.0));
                if !runs.is_join(bundle) {
                    penalise(bundle, blocked_in(run.last_step()), -IMPOSSIBLE);
                }
            }
            if let (Some(entry), Some(exit), None) = (run.entry, run.exit, written)
                && blocked != regs
                && entry != exit
            {
                let is_loaded = sites.iter().any(|site| !site.is_fetch());
                self.network.connect(entry, exit, store, if is_loaded { 0.0 } else { load }, blocked);
            }
        }
        self.network.seal(runs.bundle_count());
    }

    /// Orders the registers by a rough guess at what they save: penalties count most where there is a gain to lose.
    #[inline(never)]
    fn shortlist(&mut self, regs: RegSet, bonus: &[f32; Reg::COUNT]) {
        let mut guess = *bonus;
        for penalty in &self.penalties {
            let gain = self.base[penalty.bundle as usize];
            let amount = if penalty.amount >= -IMPOSSIBLE {
                gain
            } else {
                penalty.amount.min(gain) + penalty.amount * knob(22, 0.25)
            };
            penalty.regs.iter().for_each(|reg| guess[reg.index()] -= amount);
        }
        self.candidates.clear();
        self.candidates.extend(regs.iter().map(|reg| (guess[reg.index()], reg)));
        self.candidates.sort_by(|a, b| b.0.total_cmp(&a.0));
        // Registers that tie almost always meet the same obstacles.
        self.candidates.dedup_by_key(|&mut (guess, _)| guess);
    }

    /// Gives the region as much of a run as its bundles and the interference allow.
    #[inline(never)]
    fn share_out(&self, subject: Subject, run: &Run, reg: Reg, divider: &mut Divider) {
        let is_inside = |bundle: Option<u32>| bundle.is_some_and(|bundle| self.chosen[bundle as usize]);
        let (enters, leaves) = (is_inside(run.entry), is_inside(run.exit));
        let is_free = |start: Point, end: Point| {
            !run.blocked.contains(reg) || !run.blocked_in(subject, Range { start, end }).contains(reg)
        };
        if !run.blocked.contains(reg)
            && ((enters && (leaves || run.exit.is_none()))
                || (leaves && run.entry.is_none() && starts_at_def(subject, run)))
        {
            return divider.give(run.range, REGION);
        }
        let mut sites: &[Site] = &subject.graph.sites[run.sites];
        let head = enters.then(|| {
            let mut end = run.first_step().end;
            if !is_free(run.range.start, end) {
                return run.range.start;
            }
            // It must last until the value can be moved, or the instruction might overwrite the only copy.
            while let Some(site) = sites.first() {
                let until = next_gap(site.range.end).min(run.range.end);
                if !is_free(Point(end.0 - 1), until) {
                    break;
                }
                (end, sites) = (until, &sites[1..]);
            }
            end
        });
        let tail = leaves.then(|| {
            let step = run.last_step();
            if !is_free(step.start, step.end) {
                return step.end;
            }
            let (mut start, mut checked) = (step.start, step.start);
            for site in sites.iter().rev() {
                if site.range.start < checked && !is_free(site.range.start, checked.next()) {
                    break;
                }
                checked = checked.min(site.range.start);
                start = if site.is_fetch() { start } else { checked };
            }
            start
        });
        divider.share(subject.cx, run.range, head, tail);
    }
}

fn starts_at_def(subject: Subject, run: &Run) -> bool {
    subject.cx.liveness.value(subject.graph.segments[run.segments][0].value).def >= run.range.start
}
