//! What a loop's header needs to know of its body: which values from outside it reads, and how crowded it gets.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Lists, Loop, Span, refill};
use regatta_machine::{Class, Reg, RegSet, VReg};

use super::active::Assignment;
use crate::{Demand, Liveness, Point, Problem, Range, UseKind};

/// Loops nested deeper than this are judged by their headers alone, which keeps the work linear.
const DEEPEST: u32 = 8;
/// The most registers in a class.
const CLASS_SIZE: usize = Reg::COUNT / 2;

#[derive(Default)]
pub(super) struct LoopFacts {
    loops: Vec<LoopData>,
    /// For each loop, the values from outside that it reads, and how often.
    invariants: Lists<(VReg, f32)>,
    unsorted: Vec<(u32, (VReg, f32))>,
    /// For each instruction and class, the number of values live as it is reached.
    pressure: Vec<[i32; 2]>,
    /// For each block, the most of those.
    peaks: Vec<[i32; 2]>,
    /// The pool of the loops' `kept`.
    kept: Vec<VReg>,
}

#[derive(Clone, Copy)]
struct LoopData {
    extent: Range,
    /// What the registers hold at the header.
    kept: Span,
    registers: RegSet,
    /// The loop's latest entry in `unsorted`.
    latest: usize,
}

/// For one class of one loop, by the number of intervals that keep registers all the way round: how often that is too
/// many.
pub(super) struct Shortage {
    pub anywhere: [f32; CLASS_SIZE + 1],
    /// The same for callee-saved registers at calls.
    pub at_calls: [f32; CLASS_SIZE + 1],
}

impl LoopFacts {
    pub fn compute(&mut self, problem: &Problem, liveness: &Liveness) {
        let (func, loops) = (problem.func, &problem.flow.loops);
        self.kept.clear();
        self.loops.clear();
        self.loops.extend(loops.all().map(|each| {
            let end = Range::of_block(func, Block::new(loops.positions(each).end - 1)).end;
            let extent = Range { start: Range::of_block(func, loops.header(each)).start, end };
            LoopData { extent, kept: Span::default(), registers: RegSet::EMPTY, latest: usize::MAX }
        }));
        if !self.loops.is_empty() {
            self.survey_values(problem, liveness);
            self.add_up_pressure(problem);
        }
    }

    /// Finds the invariants, and leaves in `pressure` the change at each instruction.
    fn survey_values(&mut self, problem: &Problem, liveness: &Liveness) {
        let (func, loops) = (problem.func, &problem.flow.loops);
        self.unsorted.clear();
        refill(&mut self.pressure, func.insts.len() + 2, [0; 2]);
        let mut headers = func.blocks.keys().filter(|&block| loops.headed_by(block).is_some());
        let mut next_loop = Point(0);
        for &value in liveness.defined() {
            let (data, life) = (func.vregs[value], liveness.value(value));
            while next_loop <= life.def {
                next_loop = headers.next().map_or(Point::NEVER, |header| liveness.outline(header).range.start);
            }
            // What starts and ends between loops does not matter.
            let matters = life.end > next_loop || loops.innermost(liveness.block_at(life.def)).is_some();
            if matters && !life.rematerialisable {
                for range in liveness.ranges(value) {
                    self.pressure[range.start.0.div_ceil(4) as usize][data.class as usize] += 1;
                    self.pressure[range.end.0.div_ceil(4) as usize][data.class as usize] -= 1;
                }
            }
            if life.end > next_loop {
                self.note_invariant(problem, liveness, value);
            }
        }
        self.invariants.group(self.loops.len(), &self.unsorted);
    }

    fn add_up_pressure(&mut self, problem: &Problem) {
        let mut live = [0; 2];
        self.peaks.clear();
        self.peaks.extend(problem.func.blocks.values().map(|data| {
            self.pressure[data.insts].iter_mut().fold([0; 2], |peak, here| {
                live = [live[0] + here[0], live[1] + here[1]];
                *here = live;
                [peak[0].max(live[0]), peak[1].max(live[1])]
            })
        }));
    }

    #[inline]
    fn note_invariant(&mut self, problem: &Problem, liveness: &Liveness, value: VReg) {
        let (life, loops) = (liveness.value(value), &problem.flow.loops);

        for each in liveness.uses(value) {
            let block = liveness.block_at(each.point);
            let frequency = each.frequency;
            // Making a constant in a fixed register costs no more than copying it there.
            if life.rematerialisable && !matches!(each.kind, UseKind::Reg) {
                continue;
            }
            for around in
                std::iter::successors(loops.innermost(block), |&inner| loops.parent(inner)).take(DEEPEST as usize)
            {
                let data = &mut self.loops[around.index()];
                if data.extent.start <= life.def {
                    break;
                }
                match self.unsorted.get_mut(data.latest) {
                    Some((_, (known, total))) if *known == value => *total += frequency,
                    _ => {
                        data.latest = self.unsorted.len();
                        self.unsorted.push((around.as_u32(), (value, frequency)));
                    }
                }
            }
        }
    }

    #[inline]
    pub fn extent(&self, of: Loop) -> Range {
        self.loops[of.index()].extent
    }

    /// The registers that are taken at the loop's header.
    #[inline]
    pub fn registers(&self, of: Loop) -> RegSet {
        self.loops[of.index()].registers
    }

    /// Whether `value` has a register at the loop's header.
    #[inline]
    pub fn is_kept(&self, of: Loop, value: VReg) -> bool {
        self.kept[self.loops[of.index()].kept].contains(&value)
    }

    /// Records what the registers hold at the loop's header.
    pub fn keep(&mut self, of: Loop, assignment: &Assignment) {
        let (data, values) =
            (&mut self.loops[of.index()], assignment.occupied.iter().map(|reg| assignment.values[reg.index()]));
        (data.kept, data.registers) = (Span::append(&mut self.kept, values), assignment.occupied);
    }

    /// The values from outside that the loop reads, and how often it does.
    pub fn invariants(&self, of: Loop) -> &[(VReg, f32)] {
        self.invariants.get(of.index())
    }

    /// How crowded the loop gets in the registers `usable` of `class`. `demands` are those from its header on.
    pub fn shortage(&self, problem: &Problem, of: Loop, class: Class, usable: RegSet, demands: &[Demand]) -> Shortage {
        let (func, loops) = (problem.func, &problem.flow.loops);
        let at_header = self.pressure[self.extent(of).start.inst().index()][class as usize];
        let first_too_many = |registers: RegSet, live: i32| {
            (registers.len() + 1).saturating_sub((live - at_header).max(0) as usize).min(CLASS_SIZE)
        };
        let mut shortage = Shortage { anywhere: [0.0; CLASS_SIZE + 1], at_calls: [0.0; CLASS_SIZE + 1] };
        let mut demands = demands.iter().peekable();
        for block in loops.positions(of).take(if loops.depth(loops.header(of)) > DEEPEST { 1 } else { usize::MAX }) {
            let data = &func.blocks[Block::new(block)];
            shortage.anywhere[first_too_many(usable, self.peaks[block][class as usize])] += data.frequency;
            while let Some(demand) = demands.next_if(|demand| demand.inst.index() < data.insts.range().end) {
                if func.insts[demand.inst.index()].effects.is_full_call() {
                    let results = (demand.late & RegSet::of_class(class)).len() as i32;
                    let across = self.pressure[demand.inst.index() + 1][class as usize] - results;
                    shortage.at_calls[first_too_many(usable & problem.callee_saved(), across)] += data.frequency;
                }
            }
        }
        for table in [&mut shortage.anywhere, &mut shortage.at_calls] {
            (1..table.len()).for_each(|count| table[count] += table[count - 1]);
        }
        shortage
    }
}
