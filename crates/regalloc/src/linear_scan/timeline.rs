//! Running totals along the working order, which tell in constant time what lies between two positions.

use cranelift_entity::EntityRef;
use regatta_machine::RegSet;

use crate::{Liveness, Point, Range};

/// How many of the divisions, shifts and the like that a range crosses are looked at.
const DEMANDS_SEEN: usize = 6;

#[derive(Default)]
pub(super) struct Buffers {
    totals: Vec<Totals>,
    minor_demands: Vec<RegSet>,
    clock: Vec<f64>,
}

#[derive(Clone, Copy)]
pub(super) struct Timeline<'a> {
    liveness: &'a Liveness,
    /// For each demand and the end, the totals of those before.
    totals: &'a [Totals],
    /// The registers of each demand that is not a call.
    minor_demands: &'a [RegSet],
    /// For each block, how many instructions are expected to run in the blocks before it.
    clock: &'a [f64],
}

#[derive(Clone, Copy, Default)]
struct Totals {
    call_frequency: f64,
    minor_demands: usize,
}

impl Buffers {
    pub fn add_up<'a>(&'a mut self, liveness: &'a Liveness) -> Timeline<'a> {
        let Buffers { totals, minor_demands, clock } = self;
        let (mut sum, mut time) = (Totals::default(), 0.0);
        minor_demands.resize(liveness.demands().len(), RegSet::EMPTY);
        totals.clear();
        totals.push(sum);
        totals.extend(liveness.demands().iter().map(|demand| {
            minor_demands[sum.minor_demands] = demand.early | demand.late | demand.clobbers.whole;
            sum.minor_demands += usize::from(!demand.is_call);
            sum.call_frequency += f64::from(demand.frequency) * f64::from(demand.is_call);
            sum
        }));
        clock.clear();
        clock.extend(liveness.outlines().map(|(_, block)| {
            let start = time;
            time += f64::from(block.frequency) * insts_between(block.range.start, block.range.end);
            start
        }));
        Timeline { liveness, totals, minor_demands, clock }
    }
}

impl Timeline<'_> {
    /// Whether `range` has the early point of some demand.
    #[inline]
    pub fn meets_demand(&self, range: Range) -> bool {
        self.demands_until(range.start) != self.demands_until(range.end)
    }

    /// The registers that the first few such demands take, other than calls.
    #[inline]
    pub fn minor_demands(&self, range: Range) -> RegSet {
        let [first, end] = [range.start, range.end].map(|point| self.totals[self.demands_until(point)].minor_demands);
        self.minor_demands[first..end].iter().take(DEMANDS_SEEN).fold(RegSet::EMPTY, |all, &regs| all | regs)
    }

    /// The frequency of the calls whose early and late points both lie in `range`.
    #[inline]
    pub fn calls_across(&self, range: Range) -> f32 {
        let (first, end) = (self.demands_until(range.start), self.liveness.demands_before(range.end.next().inst()));
        (self.totals[end].call_frequency - self.totals[first].call_frequency) as f32
    }

    /// How many instructions are expected to run before `point`, counting in the working order.
    #[inline]
    pub fn time(&self, point: Point) -> f64 {
        let block = self.liveness.block_at(point);
        let outline = self.liveness.outline(block);
        self.clock[block.index()] + f64::from(outline.frequency) * insts_between(outline.range.start, point)
    }

    /// How many demands have their early points before `point`.
    #[inline]
    fn demands_until(&self, point: Point) -> usize {
        self.liveness.demands_before(point.next_early().inst())
    }
}

#[inline]
fn insts_between(first: Point, second: Point) -> f64 {
    f64::from(second.inst().as_u32() - first.inst().as_u32())
}
