//! The precoloured nodes: one for each physical register, live wherever an instruction fixes or clobbers it.
//!
//! A node's edges to all of them fit in one register set.

use regatta_machine::RegSet;

use super::Context;
use super::node::Segment;
use super::unions::Unions;
use crate::{Demand, Liveness, Point, Range, UseKind};

/// Each demand is three steps: its early registers, its clobbers and its late registers.
const STEPS: usize = 3;

#[derive(Default)]
pub(super) struct Precoloured {
    /// The steps as values of up to eight bytes see them, and as wider ones do.
    steps: [Unions; 2],
    /// For each step and the end, the total frequency of the calls before it.
    calls_before: Vec<f64>,
}

impl Precoloured {
    pub fn compute(&mut self, liveness: &Liveness) {
        let (demands, mut calls) = (liveness.demands(), 0.0);
        self.calls_before.clear();
        for demand in demands {
            self.calls_before.extend([calls; 2]);
            calls += if demand.is_call { f64::from(demand.frequency) } else { 0.0 };
            self.calls_before.push(calls);
        }
        self.calls_before.push(calls);
        for (steps, bytes) in self.steps.iter_mut().zip([8, 16]) {
            let of = |demand: &Demand| [demand.early, demand.clobbers.for_width(bytes), demand.late];
            steps.rebuild(|sets| sets.extend(demands.iter().flat_map(of)));
        }
    }

    /// How often a call is made within `range`.
    #[inline]
    pub fn crossings(&self, cx: Context, range: Range) -> f32 {
        let (first, end) = steps_in(cx, range);
        (self.calls_before[end] - self.calls_before[first]) as f32
    }

    /// The registers that cannot hold `segment`, in which its value is neither read nor written.
    #[inline]
    pub fn within(&self, cx: Context, segment: Segment) -> RegSet {
        let (first, end) = steps_in(cx, segment.range);
        if first >= end {
            return RegSet::EMPTY;
        }
        self.steps[usize::from(cx.func.vregs[segment.value].bytes > 8)].over(first..end)
    }

    /// The registers that cannot hold `segment`.
    #[inline]
    pub fn against(&self, cx: Context, segment: Segment) -> RegSet {
        match steps_in(cx, segment.range) {
            (first, end) if first >= end => RegSet::EMPTY,
            (first, end) => self.against_steps(cx, segment, first, end),
        }
    }

    fn against_steps(&self, cx: Context, Segment { range, value }: Segment, mut next: usize, end: usize) -> RegSet {
        let steps = &self.steps[usize::from(cx.func.vregs[value].bytes > 8)];
        let (life, uses) = (cx.liveness.value(value), cx.liveness.uses(value));
        let mut found = RegSet::EMPTY;
        if life.fixed.is_some() && range.start == life.def {
            // It moves to its own register only after the instruction.
            next = first_step(cx, life.def.next_entry());
        } else if (range.start < life.def || uses.is_empty()) && next == first_step(cx, life.def) && next + 2 < end {
            // Clobbers do no harm to a tied definition, nor to an early one that nothing reads.
            let is_here = first_step(cx, life.def) != first_step(cx, life.def.next_entry());
            if is_here && !life.is_param() {
                (found, next) = (steps.over(next..next + 1), next + 2);
            }
        }
        let first = uses.partition_point(|each| each.point.inst() < range.start.inst());
        for each in uses[first..].iter().take_while(|each| each.point < range.end) {
            // A value may stay in the register in which it is read.
            if let UseKind::Fixed(reg) = each.kind
                && let own = first_step(cx, each.point)
                && (next..end).contains(&own)
            {
                found |= steps.over(next..own) | (steps.over(own..own + 1) - RegSet::of(reg));
                next = own + 1;
            }
        }
        found | steps.over(next.min(end)..end)
    }
}

/// The number of steps before the instruction of `point`.
#[inline]
fn first_step(cx: Context, point: Point) -> usize {
    cx.liveness.demands_before(point.inst()) * STEPS
}

/// The steps that lie within `range`.
#[inline]
fn steps_in(cx: Context, range: Range) -> (usize, usize) {
    let step = |point: Point, passed: [usize; 4]| {
        let (first, next) = (first_step(cx, point), first_step(cx, point.next_entry()));
        next.min(first + passed[point.0 as usize % 4])
    };
    // The clobbers strike between the early point and the late one, so only a range with both meets them.
    (step(range.start, [0, 0, 2, 3]), step(range.end, [0, 0, 1, 3]))
}
