//! The precoloured nodes: one for each physical register, live wherever an instruction fixes or clobbers it.
//!
//! A node's edges to all of them fit in one register set.

use cranelift_entity::EntityRef;
use regatta_machine::{Function, RegSet};

use super::Context;
use super::node::Segment;
use super::unions::Unions;
use crate::{Demand, Liveness, Point, Range, UseKind};

/// Each demand is three steps: its early registers, its clobbers and its late registers.
const STEPS: usize = 3;

#[derive(Default)]
pub(super) struct Precoloured {
    /// For each instruction and the end, how many demands come before it.
    rank: Vec<u32>,
    /// The steps as values of up to eight bytes see them, and as wider ones do.
    steps: [Unions; 2],
    /// For each step and the end, the total frequency of the calls before it.
    calls_before: Vec<f64>,
}

impl Precoloured {
    pub fn compute(&mut self, func: &Function, liveness: &Liveness) {
        let demands = liveness.demands();
        self.rank.clear();
        self.calls_before.clear();
        let mut calls = 0.0;
        for (rank, demand) in demands.iter().enumerate() {
            self.rank.resize(demand.inst.index() + 1, rank as u32);
            self.calls_before.extend([calls; 2]);
            if func.insts[demand.inst.index()].effects.is_full_call() {
                calls += f64::from(func.blocks[liveness.block_at(Point::early(demand.inst))].frequency);
            }
            self.calls_before.push(calls);
        }
        self.calls_before.push(calls);
        self.rank.resize(func.insts.len() + 2, demands.len() as u32);
        for (steps, bytes) in self.steps.iter_mut().zip([8, 16]) {
            let of = |demand: &Demand| [demand.early, demand.clobbers.for_width(bytes), demand.late];
            steps.rebuild(|sets| sets.extend(demands.iter().flat_map(of)));
        }
    }

    /// The steps that lie within `range`.
    #[inline]
    fn steps_in(&self, range: Range) -> (usize, usize) {
        let step = |point: Point, passed: [u32; 4]| {
            let (rank, next) = (self.rank[point.inst().index()], self.rank[point.inst().index() + 1]);
            rank as usize * STEPS + ((next - rank) * passed[point.0 as usize % 4]) as usize
        };
        // The clobbers strike between the early point and the late one, so only a range with both meets them.
        (step(range.start, [0, 0, 2, 3]), step(range.end, [0, 0, 1, 3]))
    }

    /// How often a call is made within `range`.
    #[inline]
    pub fn crossings(&self, range: Range) -> f32 {
        let (first, end) = self.steps_in(range);
        (self.calls_before[end] - self.calls_before[first]) as f32
    }

    /// The registers that cannot hold `segment`, in which its value is neither read nor written.
    #[inline]
    pub fn within(&self, cx: Context, segment: Segment) -> RegSet {
        let (first, end) = self.steps_in(segment.range);
        if first >= end {
            return RegSet::EMPTY;
        }
        self.steps[usize::from(cx.func.vregs[segment.value].bytes > 8)].over(first..end)
    }

    /// The registers that cannot hold `segment`.
    #[inline]
    pub fn against(&self, cx: Context, segment: Segment) -> RegSet {
        match self.steps_in(segment.range) {
            (first, end) if first >= end => RegSet::EMPTY,
            (first, end) => self.against_steps(cx, segment, first, end),
        }
    }

    fn against_steps(&self, cx: Context, Segment { range, value }: Segment, mut next: usize, end: usize) -> RegSet {
        let steps = &self.steps[usize::from(cx.func.vregs[value].bytes > 8)];
        let (life, uses) = (cx.liveness.value(value), cx.liveness.uses(value));
        let early_step = |point: Point| self.rank[point.inst().index()] as usize * STEPS;
        let mut found = RegSet::EMPTY;
        if life.fixed.is_some() && range.start == life.def {
            // It moves to its own register only after the instruction.
            next = self.rank[life.def.inst().index() + 1] as usize * STEPS;
        } else if (range.start < life.def || uses.is_empty()) && next == early_step(life.def) && next + 2 < end {
            // Clobbers do no harm to a tied definition, nor to an early one that nothing reads.
            let is_here = self.rank[life.def.inst().index()] != self.rank[life.def.inst().index() + 1];
            if is_here && !life.is_param() {
                (found, next) = (steps.over(next..next + 1), next + 2);
            }
        }
        let first = uses.partition_point(|each| each.point.inst() < range.start.inst());
        for each in uses[first..].iter().take_while(|each| each.point < range.end) {
            // A value may stay in the register in which it is read.
            if let UseKind::Fixed(reg) = each.kind
                && let own = early_step(each.point)
                && (next..end).contains(&own)
            {
                found |= steps.over(next..own) | (steps.over(own..own + 1) - RegSet::of(reg));
                next = own + 1;
            }
        }
        found | steps.over(next.min(end)..end)
    }
}
