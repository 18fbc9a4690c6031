//! What the sweep knows of each interval in advance: what it is worth, what it crosses, and where it is heading.
//!
//! One backward pass carries each value's hints from the operands and block parameters that it flows into.

use std::ops::{Index, IndexMut};

use cranelift_entity::{EntityRef, packed_option::PackedOption};
use regatta_graph::refill;
use regatta_machine::{Constraint, Effects, Inst, InstId, Reg, RegSet, VReg};

use crate::{Liveness, Point, Problem, Range, UseKind};

/// How many of the divisions, shifts and the like that a range crosses are looked at.
const DEMANDS_SEEN: usize = 6;

#[derive(Clone, Copy, Default)]
pub(super) struct Interval {
    /// Registers that instructions other than calls demand while it is live.
    pub avoid: RegSet,
    /// The frequency of the calls that it crosses, or that the value does into which it flows.
    pub calls: f32,
    /// The frequency of the memory accesses that a register saves it.
    pub gain: f32,
    /// The block parameter that it flows into. Until its definition is met, the value that it flows into.
    pub leader: PackedOption<VReg>,
    /// The loop's parameter that it flows into in the end, round a back edge.
    pub goal: PackedOption<VReg>,
    /// The fixed register that it flows into.
    pub hint: Option<Reg>,
    /// The register where others expect it.
    pub wish: Option<Reg>,
    /// The register that it has now.
    pub reg: Option<Reg>,
    /// Whether its store has been paid for.
    pub is_stored: bool,
    /// Cursors that only advance.
    pub next_use: u32,
    pub next_range: u32,
}

/// Running totals up to a demand.
#[derive(Clone, Copy, Default)]
struct Totals {
    call_frequency: f64,
    minor_demands: u32,
}

#[derive(Default)]
pub(super) struct Intervals {
    intervals: Vec<Interval>,
    /// For each instruction and one more, the number of demands before it.
    demands_before: Vec<u32>,
    totals: Vec<Totals>,
    /// The registers of each demand that is not a call.
    minor_demands: Vec<RegSet>,
    /// For each block, how many instructions are expected to run in the blocks before it.
    clock: Vec<f64>,
}

impl Index<VReg> for Intervals {
    type Output = Interval;

    #[inline]
    fn index(&self, value: VReg) -> &Interval {
        &self.intervals[value.index()]
    }
}

impl IndexMut<VReg> for Intervals {
    #[inline]
    fn index_mut(&mut self, value: VReg) -> &mut Interval {
        &mut self.intervals[value.index()]
    }
}

impl Intervals {
    pub fn compute(&mut self, problem: &Problem, liveness: &Liveness) {
        let func = problem.func;
        refill(&mut self.intervals, func.vregs.len(), Interval::default());
        self.add_up(problem, liveness);
        for (block, data) in func.blocks.iter().rev() {
            for (index, inst) in data.insts.range().zip(func.insts(block)).rev() {
                for def in func.operands(inst).iter().take_while(|operand| operand.is_def()) {
                    self.describe(problem, liveness, def.vreg);
                    if let Constraint::Tied(source) | Constraint::Prefers(source) = def.constraint {
                        self.link_sources(problem, liveness, InstId::new(index), inst, def.vreg, source.into());
                    }
                }
            }
            func.params(block).iter().for_each(|&param| self.describe(problem, liveness, param));
        }
    }

    fn add_up(&mut self, problem: &Problem, liveness: &Liveness) {
        let func = problem.func;
        self.demands_before.clear();
        self.totals.clear();
        self.minor_demands.clear();
        let mut totals = Totals::default();
        for (count, demand) in liveness.demands().iter().enumerate() {
            self.demands_before.resize(demand.inst.index() + 1, count as u32);
            self.totals.push(totals);
            if func.insts[demand.inst.index()].effects.contains(Effects::CALLS) {
                totals.call_frequency += f64::from(func.blocks[liveness.block_at(Point::entry(demand.inst))].frequency);
            } else {
                totals.minor_demands += 1;
                self.minor_demands.push(demand.early | demand.late | demand.clobbers.whole);
            }
        }
        self.demands_before.resize(func.insts.len() + 1, self.totals.len() as u32);
        self.totals.push(totals);

        self.clock.clear();
        self.clock.extend(func.blocks.values().scan(0.0, |time, data| {
            Some(std::mem::replace(time, *time + f64::from(data.frequency) * f64::from(data.insts.len)))
        }));
    }

    /// An operand that dies in a two-address instruction flows into the result.
    #[inline]
    fn link_sources(
        &mut self,
        problem: &Problem,
        liveness: &Liveness,
        id: InstId,
        inst: &Inst,
        def: VReg,
        tied: usize,
    ) {
        let operands = problem.func.operands(inst);
        let sources = if inst.effects.contains(Effects::COMMUTES) { &operands[1..3] } else { &operands[tied..=tied] };
        for source in sources.iter().filter(|source| {
            liveness.value(source.vreg).end <= Point::late(id)
                || (super::knob(12, 1.0) > 0.0 && !liveness.is_live(source.vreg, Point::late(id)))
        }) {
            let at = |value| problem.func.blocks[liveness.block_at(liveness.value(value).def)].frequency;
            if self[source.vreg].leader.expand().is_none_or(|other| at(other) <= at(def)) {
                self[source.vreg].leader = def.into();
            }
        }
    }

    #[inline]
    fn describe(&mut self, problem: &Problem, liveness: &Liveness, value: VReg) {
        let (func, life) = (problem.func, liveness.value(value));
        let frequency_at = |point| func.blocks[liveness.block_at(point)].frequency;
        let mut this = Interval { gain: self[value].gain, is_stored: life.rematerialisable, ..Interval::default() };
        let (mut next, mut strongest) = (self[value].leader.expand(), 0.0);
        if next.is_some() {
            strongest = frequency_at(liveness.value(next.unwrap()).def);
        }
        for each in liveness.uses(value) {
            let frequency = frequency_at(each.point);
            match each.kind {
                UseKind::Argument(param) => {
                    if life.is_param() {
                        // Passing from slot to slot is free, so the value is worth what the parameter is.
                        let share = frequency / frequency_at(liveness.value(param).def).max(f32::MIN_POSITIVE);
                        this.gain +=
                            if liveness.value(param).def > life.def { self[param].gain * share.min(1.0) } else { 0.0 };
                    } else {
                        this.gain += frequency;
                        self[param].gain += if liveness.value(param).def < life.def { frequency } else { 0.0 };
                    }
                    if frequency > strongest {
                        (next, strongest, this.hint) = (Some(param), frequency, None);
                    }
                    continue;
                }
                UseKind::Fixed(reg) if frequency > strongest => {
                    (next, strongest, this.hint) = (None, frequency, Some(reg))
                }
                _ => {}
            }
            this.gain += frequency;
        }
        for &range in liveness.ranges(value) {
            let (first, last) = (self.totals_before(range.start.0 + 2), self.totals_before(range.end.0 + 2));
            if first != last {
                this.calls += self.calls_across(range);
                let minor = self.totals[first].minor_demands as usize..self.totals[last].minor_demands as usize;
                self.minor_demands[minor].iter().take(DEMANDS_SEEN).for_each(|&regs| this.avoid |= regs);
            }
        }
        this.avoid = this.avoid - this.hint.map_or(RegSet::EMPTY, RegSet::of);
        if let Some(next) = next.filter(|&next| next != value) {
            let after = &self[next];
            this.leader = if liveness.value(next).is_param() { next.into() } else { after.leader };
            this.goal = if liveness.value(next).def <= life.def { next.into() } else { after.goal };
            (this.hint, this.avoid, this.calls) = (after.hint, this.avoid | after.avoid, this.calls.max(after.calls));
        }
        self[value] = this;
    }

    /// The index of the totals before the instruction in which the position numbered `position` lies.
    #[inline]
    fn totals_before(&self, position: u32) -> usize {
        self.demands_before[Point(position).inst().index()] as usize
    }

    /// The frequency of the calls whose early and late points both lie in `range`.
    #[inline]
    pub fn calls_across(&self, range: Range) -> f32 {
        let [first, last] = [range.start.0 + 2, range.end.0 + 1].map(|each| self.totals[self.totals_before(each)]);
        (last.call_frequency - first.call_frequency) as f32
    }

    /// How many instructions are expected to run before `point`, counting in the working order.
    #[inline]
    pub fn time(&self, problem: &Problem, liveness: &Liveness, point: Point) -> f64 {
        let block = liveness.block_at(point);
        let data = &problem.func.blocks[block];
        self.clock[block.index()] + f64::from(data.frequency) * f64::from(point.inst().as_u32() - data.insts.start)
    }
}
