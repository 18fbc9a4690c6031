//! What a loop's header needs to know of its body: which values from outside it reads, and how crowded it gets.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Lists, Loop, Span, refill};
use regatta_machine::{Class, InstId, Reg, RegSet, VReg};

use crate::contents::Contents;
use crate::{Liveness, Point, Problem, Range, UseKind};

/// Loops nested deeper than this are judged by their headers alone, which keeps the work linear.
const DEEPEST: usize = 8;
/// The most registers in a class.
const CLASS_SIZE: usize = Reg::COUNT / 2;

#[derive(Default)]
pub(super) struct LoopFacts {
    loops: Vec<LoopData>,
    /// For each loop, the values from outside that it reads, and how often.
    invariants: Lists<(VReg, f32)>,
    unsorted: Vec<(u32, (VReg, f32))>,
    /// The outermost loops, in order.
    nests: Vec<Range>,
    /// For each instruction in a loop and each class, how many more values are live than where its nest is entered.
    pressure: Vec<[i32; 2]>,
    /// For each block in a loop, the most of those.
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
        let loops = &problem.flow.loops;
        self.kept.clear();
        self.loops.clear();
        self.loops.extend(loops.all().map(|each| LoopData {
            extent: liveness.extent(loops, each),
            kept: Span::default(),
            registers: RegSet::EMPTY,
            latest: usize::MAX,
        }));
        if !self.loops.is_empty() {
            let outermost = loops.all().filter(|&each| loops.parent(each).is_none());
            self.nests.clear();
            self.nests.extend(outermost.map(|each| self.loops[each.index()].extent));
            self.nests.sort_unstable();
            self.survey_values(problem, liveness);
            self.add_up_pressure(problem, liveness);
        }
    }

    /// Finds the invariants, and leaves in `pressure` the change at each instruction.
    fn survey_values(&mut self, problem: &Problem, liveness: &Liveness) {
        let (func, mut values) = (problem.func, liveness.defined().iter().copied().peekable());
        self.unsorted.clear();
        refill(&mut self.pressure, func.insts.len() + 2, [0; 2]);
        for index in 0..self.nests.len() {
            let nest = self.nests[index];
            while let Some(value) = values.next_if(|&value| liveness.value(value).def < nest.end) {
                let life = liveness.value(value);
                // What starts and ends between loops does not matter.
                if life.end <= nest.start {
                    continue;
                }
                let (class, change) = (func.vregs[value].class as usize, i32::from(!life.rematerialisable));
                for range in liveness.ranges(value) {
                    self.pressure[range.start.0.div_ceil(4) as usize][class] += change;
                    self.pressure[range.end.0.div_ceil(4) as usize][class] -= change;
                }
                if life.end > liveness.outline(liveness.block_at(life.def)).range.end {
                    self.note_invariant(problem, liveness, value);
                }
            }
        }
        self.invariants.group(self.loops.len(), &self.unsorted);
    }

    fn add_up_pressure(&mut self, problem: &Problem, liveness: &Liveness) {
        refill(&mut self.peaks, problem.func.blocks.len(), [i32::MIN; 2]);
        for nest in &self.nests {
            let (insts, mut live) = (nest.start.inst().index()..nest.end.inst().index(), [0; 2]);
            for (index, here) in insts.clone().zip(&mut self.pressure[insts]) {
                live = [live[0] + here[0], live[1] + here[1]];
                *here = live;
                let peak = &mut self.peaks[liveness.block_at(Point::entry(InstId::new(index))).index()];
                *peak = [peak[0].max(live[0]), peak[1].max(live[1])];
            }
        }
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
            for around in std::iter::successors(loops.innermost(block), |&inner| loops.parent(inner)).take(DEEPEST) {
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
    pub fn keep(&mut self, of: Loop, contents: &Contents) {
        let (data, registers) = (&mut self.loops[of.index()], contents.occupied());
        let kept = Span::append(&mut self.kept, registers.iter().map(|reg| contents.value(reg)));
        (data.kept, data.registers) = (kept, registers);
    }

    /// The values from outside that the loop reads, and how often it does.
    pub fn invariants(&self, of: Loop) -> &[(VReg, f32)] {
        self.invariants.get(of.index())
    }

    /// How crowded the loop gets in the registers `usable` of `class`.
    pub fn shortage(&self, problem: &Problem, liveness: &Liveness, of: Loop, class: Class, usable: RegSet) -> Shortage {
        let (loops, saved) = (&problem.flow.loops, usable & problem.callee_saved());
        let at_header = self.pressure[self.extent(of).start.inst().index()][class as usize];
        let first_too_many = |registers: usize, live: i32| {
            (registers + 1).saturating_sub((live - at_header).max(0) as usize).min(CLASS_SIZE)
        };
        let (mut blocks, mut extent) = (loops.positions(of), self.extent(of));
        if loops.depth(loops.header(of)) as usize > DEEPEST {
            (blocks.end, extent) = (blocks.start + 1, liveness.outline(loops.header(of)).range);
        }
        let (usable, saved) = (usable.len(), saved.len());
        let mut shortage = Shortage { anywhere: [0.0; CLASS_SIZE + 1], at_calls: [0.0; CLASS_SIZE + 1] };
        for (block, peak) in blocks.clone().map(Block::new).zip(&self.peaks[blocks]) {
            shortage.anywhere[first_too_many(usable, peak[class as usize])] += liveness.outline(block).frequency;
        }
        let demands = liveness.demands_before(extent.start.inst())..liveness.demands_before(extent.end.inst());
        for call in liveness.demands()[demands].iter().filter(|demand| demand.is_call) {
            let results = (call.late & RegSet::of_class(class)).len() as i32;
            let across = self.pressure[call.inst.index() + 1][class as usize] - results;
            shortage.at_calls[first_too_many(saved, across)] += call.frequency;
        }
        for (table, registers) in [(&mut shortage.anywhere, usable), (&mut shortage.at_calls, saved)] {
            (1..table.len().min(registers + 2)).for_each(|count| table[count] += table[count - 1]);
        }
        shortage
    }
}
