//! What the sweep knows of each interval in advance: what it is worth, what it crosses, and where it is heading.
//!
//! One backward pass carries each value's hints from the operands and block parameters that it flows into.

use std::ops::{Index, IndexMut};

use cranelift_entity::{EntityRef, packed_option::PackedOption};
use regatta_graph::{Block, refill};
use regatta_machine::{Constraint, Effects, Function, Reg, RegSet, VReg};

use super::timeline::Timeline;
use crate::{Demand, Liveness, Point, Range, Use, UseKind};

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

/// The interval of each value.
pub(super) struct Intervals<'a>(&'a mut [Interval]);

impl Index<VReg> for Intervals<'_> {
    type Output = Interval;

    #[inline]
    fn index(&self, value: VReg) -> &Interval {
        &self.0[value.index()]
    }
}

impl IndexMut<VReg> for Intervals<'_> {
    #[inline]
    fn index_mut(&mut self, value: VReg) -> &mut Interval {
        &mut self.0[value.index()]
    }
}

impl<'a> Intervals<'a> {
    pub fn new(buffer: &'a mut Vec<Interval>, func: &Function, liveness: &Liveness, timeline: Timeline) -> Self {
        refill(buffer, func.vregs.len(), Interval::default());
        let mut intervals = Intervals(buffer);
        for demand in liveness.demands() {
            intervals.link_fixed_uses(func, demand);
        }
        for (block, _) in func.blocks.iter().filter(|(_, data)| !data.args.is_empty()) {
            intervals.link_arguments(func, liveness, block);
        }
        for &value in liveness.defined().iter().rev() {
            intervals.describe(func, liveness, timeline, value);
        }
        intervals
    }

    /// Has `value` flow into `next` or into `hint`, unless it flows somewhere else more often.
    #[inline]
    fn link(&mut self, value: VReg, next: Option<VReg>, hint: Option<Reg>, frequency: f32) {
        let this = &mut self[value];
        if frequency >= this.pull {
            (this.leader, this.hint, this.pull) = (next.into(), hint, frequency);
        }
    }

    fn link_fixed_uses(&mut self, func: &Function, &Demand { inst, frequency, .. }: &Demand) {
        for operand in func.operands(&func.insts[inst.index()]) {
            // Of equally frequent uses the first wins, since it may destroy the register.
            if let (Constraint::Fixed(reg), false) = (operand.constraint, operand.is_def())
                && frequency > self[operand.vreg].pull
            {
                self.link(operand.vreg, None, Some(reg), frequency);
            }
        }
    }

    #[inline]
    fn link_arguments(&mut self, func: &Function, liveness: &Liveness, block: Block) {
        let (join, frequency) = (func.edges(block)[0].to, func.blocks[block].frequency);
        for (&arg, &param) in func.args(block).iter().zip(func.params(join)) {
            self.link(arg, Some(param), None, frequency);
            // Round a loop, a new value would have to be stored, while an old one could stay in its slot.
            self[param].gain += if join <= block && !liveness.value(arg).is_param() { frequency } else { 0.0 };
        }
    }

    /// Completes the interval of `value`, after those of all the values that are defined later.
    #[inline]
    fn describe(&mut self, func: &Function, liveness: &Liveness, timeline: Timeline, value: VReg) {
        let life = liveness.value(value);
        self[value].gain += life.weight;
        if life.is_param() {
            self[value].gain += self.gain_passed_on(liveness, value);
        } else {
            self.link_sources(func, liveness, value, life.def);
        }
        let this = &mut self[value];
        this.is_stored = life.rematerialisable;
        if timeline.meets_demand(Range { start: life.def, end: life.end }) {
            for &range in liveness.ranges(value) {
                this.calls += timeline.calls_across(range);
                this.avoid |= timeline.minor_demands(range);
            }
            this.avoid = this.avoid - this.hint.into_iter().collect();
        }
        if let Some(next) = this.leader.expand() {
            let (Interval { leader, goal, hint, avoid, calls, .. }, next_life) = (self[next], liveness.value(next));
            let this = &mut self[value];
            this.leader = if next_life.is_param() { next.into() } else { leader };
            this.goal = if next_life.def <= life.def { next.into() } else { goal };
            (this.hint, this.avoid, this.calls) = (hint, this.avoid | avoid, this.calls.max(calls));
        }
    }

    /// Passing a parameter on from slot to slot is free, so such a use is worth what the next parameter is instead.
    fn gain_passed_on(&self, liveness: &Liveness, value: VReg) -> f32 {
        let correction = |each: &Use| {
            let UseKind::Argument(next) = each.kind else { return 0.0 };
            let def = liveness.value(next).def;
            let share = each.frequency / liveness.frequency_at(def).max(f32::MIN_POSITIVE);
            (if def > each.point { self[next].gain * share.min(1.0) } else { 0.0 }) - each.frequency
        };
        liveness.uses(value).iter().map(correction).sum()
    }

    /// An operand that dies in a two-address instruction flows into the result.
    #[inline]
    fn link_sources(&mut self, func: &Function, liveness: &Liveness, def: VReg, at: Point) {
        let (inst, late) = (&func.insts[at.inst().index()], Point::late(at.inst()));
        let operands = func.operands(inst);
        let (Constraint::Tied(source) | Constraint::Prefers(source)) = operands[0].constraint else { return };
        let sources =
            if inst.effects.contains(Effects::COMMUTES) { 1..3 } else { source.into()..usize::from(source) + 1 };
        let frequency = liveness.frequency_at(at);
        for source in operands[sources].iter().filter(|source| !liveness.is_live(source.vreg, late)) {
            self.link(source.vreg, Some(def), None, frequency);
        }
    }
}
