//! Decides at a loop's header which intervals have registers all the way round.
//!
//! One that is split inside the loop must be reloaded on every trip, so it is better split before the loop, unless its
//! uses there are worth more. One that is in memory and used in the loop is better reloaded before it. Intervals are
//! taken in order of worth, and each is weighed against how often the loop would then be short of registers.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Lists, Loop, Span, refill};
use regatta_machine::{Class, Effects, Reg, RegSet, VReg};

use super::Scan;
use super::choose::REMATERIALISATION_COST;
use crate::{Liveness, Point, Problem, Range, SAVE_COST, UseKind};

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
    kept: Vec<(Reg, VReg)>,
    candidates: Vec<Candidate>,
}

#[derive(Clone, Copy)]
struct LoopData {
    extent: Range,
    /// What the registers hold at the header, in order of register.
    kept: Span,
    registers: RegSet,
    /// The loop's latest entry in `unsorted`.
    latest: usize,
}

#[derive(Clone, Copy)]
struct Candidate {
    value: VReg,
    /// What a register saves.
    worth: f32,
    /// The frequency of the calls that it crosses.
    calls: f32,
    /// Where it is on the way in.
    arrives_in: Option<Reg>,
    /// The registers that it should choose from; none if it is to be in memory.
    choice: RegSet,
}

/// For one class of one loop, how often `n` intervals kept all the way round would be too many.
struct Shortage {
    anywhere: [f32; CLASS_SIZE + 1],
    at_calls: [f32; CLASS_SIZE + 1],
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
        if self.loops.is_empty() {
            return;
        }
        self.unsorted.clear();
        refill(&mut self.pressure, func.insts.len() + 2, [0; 2]);
        let mut headers = func.blocks.keys().filter(|&block| loops.headed_by(block).is_some());
        let mut next_loop = Point(0);
        for &value in liveness.defined() {
            let (data, life) = (func.vregs[value], liveness.value(value));
            while next_loop <= life.def {
                next_loop = headers.next().map_or(Point::NEVER, |header| liveness.outline(header).range.start);
            }
            if !life.rematerialisable {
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
        let mut live = [0; 2];
        self.peaks.clear();
        self.peaks.extend(func.blocks.values().map(|data| {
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
        self.kept[self.loops[of.index()].kept].iter().any(|&(_, each)| each == value)
    }
}

impl Scan<'_> {
    /// Starts a loop, given the intervals that are active on the edge from `entrance`.
    pub(super) fn enter_loop(&mut self, headed: Loop, entrance: Block, start: Point) {
        let mut candidates = std::mem::take(&mut self.loops.candidates);
        let entries = self.passed_predecessors().map(|from| self.func.blocks[from].frequency).sum();
        self.gather(headed, entrance, entries, start, &mut candidates);
        candidates.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        for class in Class::ALL {
            let of_class = |each: &&mut Candidate| self.func.vregs[each.value].class == class;
            let mut members = candidates.iter_mut().filter(of_class).peekable();
            if members.peek().is_some() {
                self.admit(&self.shortage(headed, class), class, entries, members);
            }
        }
        self.assign(&candidates, start);
        candidates.clear();
        self.loops.candidates = candidates;

        self.loop_registers = self.active.occupied();
        let kept = self.loop_registers.iter().map(|reg| (reg, self.active.value(reg)));
        let data = &mut self.loops.loops[headed.index()];
        (data.kept, data.registers) = (Span::append(&mut self.loops.kept, kept), self.loop_registers);
    }

    fn gather(&mut self, headed: Loop, entrance: Block, entries: f32, start: Point, candidates: &mut Vec<Candidate>) {
        let calls = self.intervals.calls_across(self.loops.extent(headed));
        let candidate =
            |value, worth, calls, arrives_in| Candidate { value, worth, calls, arrives_in, choice: RegSet::EMPTY };
        for (&param, &arg) in self.func.params(self.block).iter().zip(self.func.args(entrance)) {
            if !self.liveness.uses(param).is_empty() {
                let (interval, arrives_in) = (&self.intervals[param], self.exits.of(entrance).find(arg, self.usable));
                candidates.push(candidate(
                    param,
                    interval.gain * super::knob(26, 1.0),
                    interval.calls.min(calls),
                    arrives_in,
                ));
            }
        }
        let mut unused = self.active.occupied();
        for &(value, uses) in self.loops.invariants.get(headed.index()) {
            let reg = self.intervals[value].reg;
            unused = unused - reg.map_or(RegSet::EMPTY, RegSet::of);
            let weight =
                if self.liveness.value(value).rematerialisable { super::knob(25, REMATERIALISATION_COST) } else { 1.0 };
            candidates.push(candidate(value, weight * (uses - if reg.is_some() { 0.0 } else { entries }), calls, reg));
        }
        self.frequency = entries;
        for reg in unused.iter() {
            let value = self.active.value(reg);
            let outer = self.problem.flow.loops.parent(headed);
            let is_wanted = outer.is_some_and(|outer| self.loops.is_kept(outer, value));
            let worth = self.loss(value, start).cost.max(if is_wanted { entries } else { 0.0 });
            candidates.push(candidate(value, worth, calls, Some(reg)));
        }
        self.frequency = self.func.blocks[self.block].frequency;
    }

    fn shortage(&self, headed: Loop, class: Class) -> Shortage {
        let (func, loops, facts) = (self.func, &self.problem.flow.loops, &*self.loops);
        let of_class = self.usable & RegSet::of_class(class);
        let at_header = facts.pressure[func.blocks[self.block].insts.start as usize][class as usize];
        let mut shortage = Shortage { anywhere: [0.0; CLASS_SIZE + 1], at_calls: [0.0; CLASS_SIZE + 1] };
        let first_too_many = |registers: RegSet, live: i32| {
            (registers.len() as i32 + 1 - (live - at_header).max(0)).clamp(0, CLASS_SIZE as i32) as usize
        };
        let blocks = loops.positions(headed).take(if loops.depth(self.block) > DEEPEST { 1 } else { usize::MAX });
        let mut demands = self.demands.iter().peekable();
        for block in blocks {
            let data = &func.blocks[Block::new(block)];
            shortage.anywhere
                [first_too_many(of_class, facts.peaks[block][class as usize] + super::knob(8, 0.0) as i32)] +=
                data.frequency;
            while let Some(demand) = demands.next_if(|demand| demand.inst.index() < data.insts.range().end) {
                let inst = &func.insts[demand.inst.index()];
                if inst.effects.contains(Effects::CALLS) {
                    let results = (demand.late & RegSet::of_class(class)).len() as i32;
                    let across = facts.pressure[demand.inst.index() + 1][class as usize] - results;
                    shortage.at_calls[first_too_many(of_class & self.callee_saved, across)] += data.frequency;
                }
            }
        }
        for table in [&mut shortage.anywhere, &mut shortage.at_calls] {
            (1..table.len()).for_each(|count| table[count] += table[count - 1]);
        }
        shortage
    }

    /// Decides for each candidate, best first, between memory, a callee-saved register and any other.
    fn admit<'c>(
        &self,
        shortage: &Shortage,
        class: Class,
        entries: f32,
        members: impl Iterator<Item = &'c mut Candidate>,
    ) {
        let of_class = self.usable & RegSet::of_class(class);
        let (saved, volatile) = (of_class & self.callee_saved, of_class - self.callee_saved);
        let (mut in_saved, mut in_volatile, opened) = (0, 0, (saved - self.unopened).len());
        for each in members {
            let move_to =
                |regs: RegSet| if each.arrives_in.is_some_and(|reg| !regs.contains(reg)) { entries * 0.5 } else { 0.0 };
            let weight = if self.liveness.value(each.value).rematerialisable {
                super::knob(25, REMATERIALISATION_COST)
            } else {
                1.0
            };
            let cost = |splits: f32| {
                weight * splits.max(shortage.anywhere[(in_saved + in_volatile + 1).min(CLASS_SIZE)]).min(self.frequency)
            };
            let survives = !(saved & self.survivors(each.value)).is_empty();
            let splits_in_saved =
                if survives { shortage.at_calls[(in_saved + 1).min(CLASS_SIZE)].min(each.calls) } else { each.calls };
            let price = if in_saved < opened { 0.0 } else { SAVE_COST };
            let as_saved = (in_saved < saved.len()).then(|| cost(splits_in_saved) + price + move_to(saved));
            let as_volatile = (in_volatile < volatile.len()).then(|| cost(each.calls) + move_to(volatile));
            let [as_saved, as_volatile] = [as_saved, as_volatile].map(|cost| cost.unwrap_or(f32::INFINITY));
            // With equal costs a callee-saved register is the better bet, since calls are the likelier danger.
            let prefers_saved = as_saved < as_volatile
                || (each.calls > 0.0
                    && as_saved <= as_volatile + entries * 0.5 + price
                    && each.calls >= self.frequency);
            if each.worth > as_saved.min(as_volatile) * super::knob(9, 1.0) {
                each.choice = if prefers_saved { saved } else { volatile };
                *if prefers_saved { &mut in_saved } else { &mut in_volatile } += 1;
            }
        }
    }

    /// Leaves each admitted candidate where it arrives if that will do, and finds the others a register.
    fn assign(&mut self, candidates: &[Candidate], start: Point) {
        let stays_in = |scan: &Scan, each: &Candidate| {
            let is_new = scan.liveness.value(each.value).def == start;
            let avoid =
                if is_new || each.worth >= scan.frequency { scan.intervals[each.value].avoid } else { RegSet::EMPTY };
            each.arrives_in.filter(|&reg| (each.choice - avoid).contains(reg))
        };
        for each in candidates {
            if let (Some(reg), None) = (self.intervals[each.value].reg, stays_in(self, each)) {
                self.release(reg, start);
            }
        }
        for has_moved in [false, true] {
            for each in candidates {
                let (interval, free) = (self.intervals[each.value], each.choice - self.active.occupied());
                let reg = match has_moved {
                    _ if interval.reg.is_some() => interval.reg,
                    false => stays_in(self, each).filter(|&reg| free.contains(reg)),
                    true => {
                        let open = if (free - self.unopened).is_empty() { free } else { free - self.unopened };
                        let wish = self
                            .wish(each.value)
                            .or(interval.hint)
                            .filter(|&reg| (open - interval.avoid).contains(reg));
                        wish.or_else(|| self.least_wanted(open, interval.avoid))
                    }
                };
                if let (Some(reg), None) = (reg, interval.reg)
                    && let Some(until) = self.live_until(each.value, start)
                {
                    self.occupy(each.value, reg, start, until);
                }
                let interval = &mut self.intervals[each.value];
                interval.wish = reg.or(interval.wish);
                interval.is_stored |= has_moved && reg.is_none();
            }
        }
    }
}
