//! Global next-use distances (Braun and Hack), weighted by branch probabilities.
//!
//! This is a backward data-flow problem. Each block keeps only its most urgent values, since the others would never
//! be given a register, so the work does not depend on how many are live. A loop nest is visited twice, which shows
//! each block the rest of this trip and the whole of the next.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Span, refill};
use regatta_machine::{Class, Constraint, Edge, Function, Operand, RegSet, Role, VReg};

use crate::branchless::push_if;
use crate::{Liveness, Problem, UseKind};

/// The assumed probability that a value keeps its register through calls.
const SURVIVAL: f32 = 0.5;
/// The length of a call, in instructions.
const CALL_LENGTH: f32 = 8.0;
/// The assumed length of a trip round a loop.
const TRIP_LENGTH: f32 = 8.0;
/// The length of an edge out of a loop, which puts the uses after it behind those in it.
const EXIT_LENGTH: f32 = 40.0;
/// A use that is less probable than this is forgotten.
const NEGLIGIBLE: f32 = 0.001;
/// How many values a block's table is cut back to when it has grown by a third more.
const TABLE_SIZE: usize = 24;
/// How many of a value's uses are searched for one that gains from a register.
const LOOK_AHEAD: usize = 4;

/// When a value is next read.
#[derive(Clone, Copy)]
pub(super) struct NextUse {
    /// The probability that it is read at all.
    pub chance: f32,
    /// The probability that it is read before the next call.
    pub before_call: f32,
    /// In instructions. Where paths part it is their harmonic mean.
    pub distance: f32,
}

impl NextUse {
    pub const NEVER: NextUse = NextUse { chance: 0.0, before_call: 0.0, distance: 1.0 };
    const NOW: NextUse = NextUse { chance: 1.0, before_call: 1.0, distance: 1.0 };

    /// The probability that a register saves a reload, given that of keeping it through calls.
    #[inline]
    pub fn saving(self, survival: f32) -> f32 {
        self.before_call + (self.chance - self.before_call) * survival
    }

    /// The reloads that a register saves, for each instruction that it is held. Belady's rule evicts the least.
    #[inline]
    pub fn urgency(self) -> f32 {
        self.saving(SURVIVAL) / self.distance
    }

    /// The same use, seen from further back.
    #[inline]
    fn behind(self, insts: usize, calls: u32) -> NextUse {
        let distance = self.distance + insts as f32 + calls as f32 * CALL_LENGTH;
        NextUse { distance, before_call: if calls == 0 { self.before_call } else { 0.0 }, ..self }
    }

    /// What an edge of this probability and length adds to a merge. Its distance is a reciprocal, so that it sums.
    #[inline]
    fn share(self, probability: f32, length: f32) -> NextUse {
        let chance = self.chance * probability.max(1e-6);
        NextUse { chance, before_call: self.before_call * probability, distance: chance / (self.distance + length) }
    }

    /// Adds another edge's share to this one.
    #[inline]
    fn add(&mut self, share: NextUse) {
        self.chance += share.chance;
        self.before_call += share.before_call;
        self.distance += share.distance;
    }

    /// The use that this sum of shares stands for.
    #[inline]
    fn merged(self) -> NextUse {
        let chance = self.chance.clamp(1e-12, 1.0);
        NextUse { chance, before_call: self.before_call.min(1.0), distance: (chance / self.distance).clamp(1.0, 1e6) }
    }

    /// The same use, seen from outside a loop that gives it `trips` times the chances.
    #[inline]
    fn repeated(self, trips: f32) -> NextUse {
        let gain = trips.min(1.0 / self.chance);
        let distance = self.distance + (gain - 1.0) * TRIP_LENGTH;
        NextUse { chance: self.chance * gain, before_call: self.before_call * gain, distance }
    }
}

/// The next uses at both ends of every block.
#[derive(Default)]
pub(super) struct NextUses {
    pool: Vec<(VReg, NextUse)>,
    entries: Vec<Span>,
    exits: Vec<Span>,
    /// Where each value was last put in the pool, which makes any one table a sparse set.
    places: Vec<u32>,
    /// For each value, the last visit to a block that read or defined it, and the number of visits.
    met_in: Vec<u32>,
    visits: u32,
    /// The table that `places` describes.
    indexed: Span,
    /// Each parameter's position in its block's list.
    positions: Vec<u32>,
    /// For each instruction, the number of calls before it.
    calls: Vec<u32>,
    /// For each class, whether calls leave it no register.
    is_volatile: [bool; 2],
}

impl NextUses {
    #[inline(never)]
    pub fn compute(&mut self, problem: &Problem, liveness: &Liveness) {
        let (func, loops) = (problem.func, &problem.flow.loops);
        self.prepare(problem, liveness);
        let mut end = func.blocks.len();
        while end > 0 {
            let nest = std::iter::successors(loops.innermost(Block::new(end - 1)), |&inner| loops.parent(inner)).last();
            let blocks = nest.map_or(end - 1..end, |nest| loops.positions(nest));
            if nest.is_some() {
                let first = self.pool.len();
                self.visit(problem, liveness, blocks.clone());
                self.keep_only_headers(problem, blocks.clone(), first);
            }
            self.visit(problem, liveness, blocks.clone());
            end = blocks.start;
        }
        self.indexed = Span::default();
    }

    fn visit(&mut self, problem: &Problem, liveness: &Liveness, blocks: std::ops::Range<usize>) {
        for block in blocks.rev().map(Block::new) {
            self.exits[block.index()] = self.merge_successors(problem, liveness, block);
            self.entries[block.index()] = self.pass_through(problem.func, liveness, block);
        }
    }

    /// Frees the pool from `first` on, except for the tables that a second visit reads before it writes them.
    fn keep_only_headers(&mut self, problem: &Problem, blocks: std::ops::Range<usize>, first: usize) {
        let end = self.pool.len();
        for block in blocks.map(Block::new) {
            if problem.flow.cfg.predecessors(block).iter().any(|&from| from >= block) {
                let (table, moved_to) = (&mut self.entries[block.index()], first + self.pool.len() - end);
                self.pool.extend_from_within(table.range());
                table.start = moved_to as u32;
            }
        }
        self.pool.drain(first..end);
    }

    fn prepare(&mut self, problem: &Problem, liveness: &Liveness) {
        let func = problem.func;
        self.pool.clear();
        refill(&mut self.entries, func.blocks.len(), Span::default());
        refill(&mut self.exits, func.blocks.len(), Span::default());
        self.places.resize(func.vregs.len(), 0);
        refill(&mut self.met_in, func.vregs.len(), 0);
        self.visits = 0;
        self.positions.resize(func.vregs.len(), 0);
        for &block in liveness.joins() {
            func.params(block).iter().zip(0..).for_each(|(param, position)| self.positions[param.index()] = position);
        }
        refill(&mut self.calls, 1, 0);
        let mut calls = 0;
        self.calls.extend(func.insts.iter().map(|inst| {
            calls += u32::from(inst.effects.is_full_call());
            calls
        }));
        self.is_volatile = Class::ALL.map(|class| (problem.callee_saved() & RegSet::of_class(class)).is_empty());
    }

    /// The table at the end of `block`.
    fn merge_successors(&mut self, problem: &Problem, liveness: &Liveness, block: Block) -> Span {
        let (func, loops, first) = (problem.func, &problem.flow.loops, self.pool.len());
        for &Edge { to, probability } in func.edges(block) {
            let (is_level, table) = (loops.innermost(to) == loops.innermost(block), self.entries[to.index()]);
            if !is_level {
                let enters = to > block && loops.headed_by(to).is_some();
                // The header's table counts two trips already.
                let trips = if enters { func.blocks[to].frequency / func.blocks[block].frequency / 2.0 } else { 1.0 };
                let length = if loops.depth(to) < loops.depth(block) { EXIT_LENGTH } else { 0.0 };
                let share =
                    |next: NextUse| if trips > 1.0 { next.repeated(trips) } else { next }.share(probability, length);
                self.add_edge(liveness, first, to, func.args(block), share);
            } else if func.edges(block).len() > 1 || !func.args(block).is_empty() {
                self.add_edge(liveness, first, to, func.args(block), |next| next.share(probability, 0.0));
            } else {
                return table;
            }
        }
        self.pool[first..].iter_mut().for_each(|(_, next)| *next = next.merged());
        self.truncate(first)
    }

    /// Adds a share of the table of `to` to the one that starts at `first`. An argument is as urgent as its parameter.
    #[inline(always)]
    fn add_edge(
        &mut self,
        liveness: &Liveness,
        first: usize,
        to: Block,
        args: &[VReg],
        share: impl Fn(NextUse) -> NextUse,
    ) {
        let (old, start) = (self.pool.len(), liveness.outline(to).range.start);
        self.pool.extend_from_within(self.entries[to.index()].range());
        let (pool, places, mut end) = (&mut self.pool[..], &mut self.places[..], old);
        if old == first && args.is_empty() {
            for ((value, next), place) in pool[first..].iter_mut().zip(first as u32..) {
                (*next, places[value.index()]) = (share(*next), place);
            }
            return;
        }
        for index in old..pool.len() {
            let (mut value, next) = (pool[index].0, share(pool[index].1));
            if !args.is_empty() && liveness.value(value).def == start {
                value = args[self.positions[value.index()] as usize];
                if liveness.value(value).rematerialisable {
                    continue;
                }
            }
            let place = &mut places[value.index()];
            match pool[..end].get_mut(*place as usize).filter(|known| *place as usize >= first && known.0 == value) {
                Some((_, sum)) => sum.add(next),
                None => (pool[end], *place, end) = ((value, next), end as u32, end + 1),
            }
        }
        self.pool.truncate(end);
    }

    /// The table at the start of `block`, its parameters included.
    fn pass_through(&mut self, func: &Function, liveness: &Liveness, block: Block) -> Span {
        let (insts, exit, first) = (func.blocks[block].insts.range(), self.exits[block.index()], self.pool.len());
        if liveness.outline(block).is_bare {
            return exit;
        }
        self.visits += 1;
        let (met_in, calls_before, visit) = (&mut self.met_in[..], self.calls[insts.start], self.visits);
        let is_lost = |value, calls| calls > 0 && self.is_volatile[func.vregs[value].class as usize];
        for (offset, (inst, calls)) in func.insts(block).iter().zip(&self.calls[insts.clone()]).enumerate() {
            let (calls, next) = (calls - calls_before, NextUse::NOW.behind(offset, calls - calls_before));
            for &Operand { vreg, role, constraint } in func.operands(inst) {
                let is_use = matches!(role, Role::Use | Role::LateUse);
                if is_use & matches!(constraint, Constraint::Fixed(_)) && liveness.value(vreg).rematerialisable {
                    // It is made in place, so a register saves nothing.
                    continue;
                }
                let is_first = std::mem::replace(&mut met_in[vreg.index()], visit) != visit;
                push_if(&mut self.pool, (vreg, next), is_use & is_first & !is_lost(vreg, calls));
            }
        }
        // The rest of the table is that of the exit, further off.
        let (rest, calls) = (self.pool.len(), self.calls[insts.end] - calls_before);
        self.pool.extend_from_within(exit.range());
        let (pool, mut kept) = (&mut self.pool[..], rest);
        for index in rest..pool.len() {
            let (value, next) = pool[index];
            pool[kept] = (value, next.behind(insts.len(), calls));
            kept += usize::from((met_in[value.index()] != visit) & (next.chance > NEGLIGIBLE) & !is_lost(value, calls));
        }
        self.pool.truncate(kept);
        self.truncate(first)
    }

    fn truncate(&mut self, first: usize) -> Span {
        if self.pool.len() > first + TABLE_SIZE + TABLE_SIZE / 3 {
            self.pool[first..].select_nth_unstable_by_key(TABLE_SIZE, |(_, next)| !next.urgency().to_bits());
            self.pool.truncate(first + TABLE_SIZE);
        }
        Span::between(first, self.pool.len())
    }

    #[inline]
    fn look_up(&mut self, table: Span, value: VReg) -> NextUse {
        if std::mem::replace(&mut self.indexed, table) != table {
            table.range().for_each(|place| self.places[self.pool[place].0.index()] = place as u32);
        }
        let entry = self.pool[table].get(self.places[value.index()].wrapping_sub(table.start) as usize);
        entry.filter(|entry| entry.0 == value).map_or(NextUse::NEVER, |entry| entry.1)
    }

    /// The most urgent values at the start of `block`.
    #[inline]
    pub fn wanted_at(&self, block: Block) -> impl Iterator<Item = VReg> {
        self.pool[self.entries[block.index()]].iter().map(|&(value, _)| value)
    }

    /// The next use of `value` from the start of `block`.
    #[inline]
    pub fn on_entry(&mut self, block: Block, value: VReg) -> NextUse {
        self.look_up(self.entries[block.index()], value)
    }

    /// The next use of `value` by the instructions `rest`, which end `block`, or beyond them.
    #[inline(always)]
    pub fn within(&mut self, liveness: &Liveness, block: Block, rest: std::ops::Range<usize>, value: VReg) -> NextUse {
        let (uses, is_repeatable) = (liveness.uses(value), liveness.value(value).rematerialisable);
        let ahead = uses[uses.partition_point(|each| each.point.inst().index() < rest.start)..].iter();
        let mut local = ahead.take(LOOK_AHEAD).take_while(|each| each.point.inst().index() < rest.end);
        let found = local.find(|each| match each.kind {
            UseKind::Reg | UseKind::RegOrSlot => true,
            UseKind::Fixed(_) | UseKind::Tied(_) => !is_repeatable,
            UseKind::Argument(_) => false,
        });
        let (next, at) = match found {
            Some(each) => (NextUse::NOW, each.point.inst().index()),
            None => (self.look_up(self.exits[block.index()], value), rest.end),
        };
        next.behind(at - rest.start, self.calls[at] - self.calls[rest.start])
    }

    /// Whether the function calls another.
    pub fn has_calls(&self) -> bool {
        self.calls.last() != Some(&0)
    }
}
