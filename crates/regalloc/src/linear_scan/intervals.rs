//! What the sweep knows of each interval in advance: what it is worth, what it crosses, and where it is heading.
//!
//! One backward pass carries each value's hints from the operands and block parameters that it flows into.

use std::ops::{Index, IndexMut};

use cranelift_entity::{EntityRef, packed_option::PackedOption};
use regatta_graph::{Block, refill};
use regatta_machine::{Constraint, Effects, InstId, Reg, RegSet, VReg};

use crate::{Liveness, Point, Problem, Range, Use, UseKind};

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
    /// How often it flows into the leader or the hint.
    pull: f32,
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
        for demand in liveness.demands() {
            self.link_fixed_uses(problem, liveness, demand.inst);
        }
        for (block, outline) in func.blocks.keys().map(|block| (block, liveness.outline(block))) {
            if let Some(join) = outline.joins.expand() {
                self.link_arguments(problem, liveness, block, join);
            }
        }
        for &value in liveness.defined().iter().rev() {
            self.describe(problem, liveness, value);
        }
    }

    /// Has `value` flow into `next` or into `hint`, unless it flows somewhere else more often.
    #[inline]
    fn link(&mut self, value: VReg, next: Option<VReg>, hint: Option<Reg>, frequency: f32) {
        let this = &mut self[value];
        if frequency >= this.pull {
            (this.leader, this.hint, this.pull) = (next.into(), hint, frequency);
        }
    }

    fn link_fixed_uses(&mut self, problem: &Problem, liveness: &Liveness, inst: InstId) {
        let frequency = problem.func.blocks[liveness.block_at(Point::entry(inst))].frequency;
        for operand in problem.func.operands(&problem.func.insts[inst.index()]) {
            // Of equally frequent uses the first wins, since it may destroy the register.
            if let (Constraint::Fixed(reg), false) = (operand.constraint, operand.is_def())
                && frequency > self[operand.vreg].pull
            {
                self.link(operand.vreg, None, Some(reg), frequency);
            }
        }
    }

    #[inline]
    fn link_arguments(&mut self, problem: &Problem, liveness: &Liveness, block: Block, join: Block) {
        let (func, frequency) = (problem.func, problem.func.blocks[block].frequency);
        for (&arg, &param) in func.args(block).iter().zip(func.params(join)) {
            self.link(arg, Some(param), None, frequency);
            // Round a loop, a new value would have to be stored, while an old one could stay in its slot.
            self[param].gain += if join <= block && !liveness.value(arg).is_param() { frequency } else { 0.0 };
        }
    }

    fn add_up(&mut self, problem: &Problem, liveness: &Liveness) {
        let func = problem.func;
        self.demands_before.clear();
        self.demands_before.reserve(func.insts.len() + 1);
        self.totals.clear();
        self.minor_demands.clear();
        let mut totals = Totals::default();
        for (count, demand) in liveness.demands().iter().enumerate() {
            self.demands_before.resize(demand.inst.index() + 1, count as u32);
            self.totals.push(totals);
            if func.insts[demand.inst.index()].effects.is_full_call() {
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

    /// Completes the interval of `value`, after those of all the values that are defined later.
    #[inline]
    fn describe(&mut self, problem: &Problem, liveness: &Liveness, value: VReg) {
        let (life, mut this) = (liveness.value(value), self[value]);
        (this.gain, this.is_stored) = (this.gain + life.weight, life.rematerialisable);
        if life.is_param() {
            this.gain += self.gain_passed_on(problem, liveness, value);
        } else {
            self.link_sources(problem, liveness, value, life.def.inst());
        }
        if self.totals_before(life.def.0 + 2) != self.totals_before(life.end.0 + 2) {
            for &range in liveness.ranges(value) {
                this.calls += self.calls_across(range);
                let [first, last] = [range.start, range.end].map(|each| self.totals[self.totals_before(each.0 + 2)]);
                let crossed = &self.minor_demands[first.minor_demands as usize..last.minor_demands as usize];
                crossed.iter().take(DEMANDS_SEEN).for_each(|&regs| this.avoid |= regs);
            }
            this.avoid = this.avoid - this.hint.map_or(RegSet::EMPTY, RegSet::of);
        }
        if let Some(next) = this.leader.expand() {
            let (after, next_life) = (&self[next], liveness.value(next));
            this.leader = if next_life.is_param() { next.into() } else { after.leader };
            this.goal = if next_life.def <= life.def { next.into() } else { after.goal };
            (this.hint, this.avoid, this.calls) = (after.hint, this.avoid | after.avoid, this.calls.max(after.calls));
        }
        self[value] = this;
    }

    /// Passing a parameter on from slot to slot is free, so such a use is worth what the next parameter is instead.
    fn gain_passed_on(&self, problem: &Problem, liveness: &Liveness, value: VReg) -> f32 {
        let correction = |each: &Use| {
            let UseKind::Argument(next) = each.kind else { return 0.0 };
            let def = liveness.value(next).def;
            let share = each.frequency / problem.func.blocks[liveness.block_at(def)].frequency.max(f32::MIN_POSITIVE);
            (if def > each.point { self[next].gain * share.min(1.0) } else { 0.0 }) - each.frequency
        };
        liveness.uses(value).iter().map(correction).sum()
    }

    /// An operand that dies in a two-address instruction flows into the result.
    #[inline]
    fn link_sources(&mut self, problem: &Problem, liveness: &Liveness, def: VReg, id: InstId) {
        let (func, inst) = (problem.func, &problem.func.insts[id.index()]);
        let operands = func.operands(inst);
        let (Constraint::Tied(source) | Constraint::Prefers(source)) = operands[0].constraint else { return };
        let sources =
            if inst.effects.contains(Effects::COMMUTES) { 1..3 } else { source.into()..usize::from(source) + 1 };
        let frequency = func.blocks[liveness.block_at(Point::late(id))].frequency;
        for source in operands[sources].iter().filter(|source| !liveness.is_live(source.vreg, Point::late(id))) {
            self.link(source.vreg, Some(def), None, frequency);
        }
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
