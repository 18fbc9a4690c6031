//! Turns a parallel move into a sequence (after Rideau, Serpette and Leroy), in time linear in the number of moves.
//!
//! It needs no free register. A move runs once nothing else reads its destination, which leaves only cycles. A cycle
//! of registers is swapped round or broken through the class's scratch register. The scratch also carries moves from
//! slot to slot, so a cycle that has one of those is broken through a spare slot.

use regatta_graph::Span;
use regatta_machine::{Class, InstId, Location, Opcode, Reg, RegSet, SpillSlot};

use crate::{Action, Allocation, Edit, Problem};

/// The widest value.
const SPARE_SLOT_BYTES: u8 = 16;

#[derive(Clone, Copy, Debug)]
struct Move {
    from: Location,
    to: Location,
    class: Class,
    bytes: u8,
    done: bool,
}

#[derive(Clone, Copy, Debug)]
struct Repeat {
    def: InstId,
    to: Location,
    class: Class,
    bytes: u8,
}

#[derive(Clone, Copy, Default)]
struct Traffic {
    readers: u32,
    /// The move that writes here, as a span of at most one.
    writer: Span,
}

/// Collects one parallel move at a time. No two of its parts may have the same destination.
#[derive(Default)]
pub(crate) struct ParallelMove {
    moves: Vec<Move>,
    /// A bit for each location that they read, and for each that they write. Locations may share one.
    read: u64,
    written: u64,
    repeats: Vec<Repeat>,
    repeats_into_slot: bool,
    /// Indexed by location, and all zero between calls.
    traffic: Vec<Traffic>,
    cycle: Vec<Move>,
    spare_slot: Option<SpillSlot>,
}

/// Where a sequence goes.
pub(crate) struct Output<'a> {
    pub problem: &'a Problem<'a>,
    pub answer: &'a mut Allocation,
    pub before: InstId,
}

impl Output<'_> {
    #[inline]
    fn push(&mut self, action: Action) {
        self.answer.edits.push(Edit { before: self.before, action });
    }

    /// Copies between any two locations.
    #[inline]
    pub(crate) fn copy(&mut self, mut from: Location, to: Location, class: Class, bytes: u8) {
        if from.reg().is_none() && to.reg().is_none() {
            let scratch = self.problem.isa.class(class).scratch.into();
            self.push(Action::Copy { from, to: scratch, bytes });
            from = scratch;
        }
        self.push(Action::Copy { from, to, bytes });
    }
}

impl ParallelMove {
    /// Forgets the previous function.
    pub(crate) fn reset(&mut self) {
        self.spare_slot = None;
    }

    /// Adds a copy.
    #[inline]
    pub(crate) fn copy(&mut self, from: Location, to: Location, class: Class, bytes: u8) {
        if from != to {
            self.moves.push(Move { from, to, class, bytes, done: false });
            self.read |= 1 << (from.index() % 64);
            self.written |= 1 << (to.index() % 64);
        }
    }

    /// Adds a repetition of the definition `def`.
    #[inline]
    pub(crate) fn rematerialise(&mut self, def: InstId, to: Location, class: Class, bytes: u8) {
        self.repeats.push(Repeat { def, to, class, bytes });
        self.repeats_into_slot |= to.reg().is_none();
    }

    /// Emits all that was added. The registers in `dead` hold nothing that is wanted afterwards.
    #[inline]
    pub(crate) fn resolve(&mut self, dead: RegSet, out: &mut Output) {
        if std::mem::take(&mut self.read) & std::mem::take(&mut self.written) == 0 {
            self.moves.iter().for_each(|each| out.copy(each.from, each.to, each.class, each.bytes));
        } else {
            self.order_copies(out);
        }
        self.moves.clear();
        // Definitions read nothing, so they come last.
        if std::mem::take(&mut self.repeats_into_slot) {
            self.repeat_through_registers(dead, out);
        }
        self.repeats.iter().for_each(|&Repeat { def, to, .. }| out.push(Action::Rematerialise { def, to }));
        self.repeats.clear();
    }

    fn order_copies(&mut self, out: &mut Output) {
        self.traffic.resize(self.traffic.len().max(Reg::COUNT + out.answer.slots.len()), Traffic::default());
        for (index, each) in self.moves.iter().enumerate() {
            self.traffic[each.from.index()].readers += 1;
            self.traffic[each.to.index()].writer = Span::between(index, index + 1);
        }
        for first in 0..self.moves.len() {
            let mut next = Span::between(first, first + 1);
            while let [each] = &mut self.moves[next]
                && !each.done
                && self.traffic[each.to.index()].readers == 0
            {
                each.done = true;
                out.copy(each.from, each.to, each.class, each.bytes);
                self.traffic[each.from.index()].readers -= 1;
                next = self.traffic[each.from.index()].writer;
            }
        }
        for first in 0..self.moves.len() {
            let mut next = first;
            while !self.moves[next].done {
                self.moves[next].done = true;
                self.cycle.push(self.moves[next]);
                next = self.traffic[self.moves[next].from.index()].writer.start as usize;
            }
            if !self.cycle.is_empty() {
                self.break_cycle(out);
                self.cycle.clear();
            }
        }
        self.moves.iter().for_each(|each| self.traffic[each.to.index()] = Traffic::default());
    }

    /// Each move of the cycle reads what the next one writes.
    fn break_cycle(&mut self, out: &mut Output) {
        let (&last, rest) = self.cycle.split_last().expect("a cycle has moves");
        let class = out.problem.isa.class(last.class);
        if class.swap && self.cycle.iter().all(|each| each.to.reg().is_some()) {
            let bytes = self.cycle.iter().fold(0, |widest, each| each.bytes.max(widest));
            for (first, second) in rest.iter().filter_map(|each| each.to.reg().zip(each.from.reg())) {
                out.push(Action::Swap { first, second, bytes });
            }
            return;
        }
        let spare = match rest.iter().any(|each| each.from.reg().is_none() && each.to.reg().is_none()) {
            true => (*self.spare_slot.get_or_insert_with(|| out.answer.slots.push(SPARE_SLOT_BYTES))).into(),
            false => class.scratch.into(),
        };
        out.copy(last.from, spare, last.class, last.bytes);
        rest.iter().for_each(|each| out.copy(each.from, each.to, each.class, each.bytes));
        out.copy(spare, last.to, last.class, last.bytes);
    }

    /// Emits and removes the repetitions that are bound for slots, and so must pass through a register.
    fn repeat_through_registers(&mut self, dead: RegSet, out: &mut Output) {
        let Problem { func, isa, .. } = *out.problem;
        let dead = dead | self.repeats.iter().filter_map(|each| each.to.reg()).collect();
        let is_direct =
            |each: &Repeat| each.to.reg().is_some() || func.insts[each.def.as_u32() as usize].opcode == Opcode::UNDEF;
        for Repeat { def, to, class, bytes } in self.repeats.extract_if(.., |each| !is_direct(each)) {
            let (scratch, of_class) = (isa.class(class).scratch, RegSet::of_class(class));
            let free = ((dead & of_class).iter().next()).or((scratch.class() == class).then_some(scratch));
            let through = free.or_else(|| (out.problem.usable() & of_class).iter().next());
            let through = through.expect("a budget has registers of each class").into();
            if free.is_none() {
                out.copy(through, scratch.into(), class, 8);
            }
            out.push(Action::Rematerialise { def, to: through });
            out.copy(through, to, class, bytes);
            if free.is_none() {
                out.copy(scratch.into(), through, class, 8);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::{Case, Machine};

    /// Every way in which three registers and three slots can read each other, with no register to spare.
    #[test]
    fn every_small_parallel_move_keeps_its_meaning() {
        for (machine, class) in [(Machine::X86, Class::Int), (Machine::HalfSaved, Class::Float)] {
            let (case, mut answer, mut parallel) =
                (Case::random(machine, 0, 1), Allocation::default(), ParallelMove::default());
            let mut places: Vec<Location> = (0..3).map(|number| Reg::new(class, number).into()).collect();
            places.extend((0..3).map(|_| Location::from(answer.slots.push(8))));
            for choice in 0..6usize.pow(6) {
                let source = |index: usize| places[choice / 6usize.pow(index as u32) % 6];
                places.iter().enumerate().for_each(|(index, &to)| parallel.copy(source(index), to, class, 8));
                parallel.resolve(
                    RegSet::EMPTY,
                    &mut Output { problem: &case.problem(), answer: &mut answer, before: InstId::from_u32(0) },
                );

                let mut held: Vec<usize> = (0..Reg::COUNT + answer.slots.len()).collect();
                for edit in answer.edits.drain(..) {
                    match edit.action {
                        Action::Copy { from, to, .. } if from.reg().or(to.reg()).is_some() => {
                            held[to.index()] = held[from.index()]
                        }
                        Action::Swap { first, second, .. } => held.swap(first.index(), second.index()),
                        other => panic!("{other:?} cannot be encoded"),
                    }
                }
                assert!(
                    places.iter().enumerate().all(|(index, to)| held[to.index()] == source(index).index()),
                    "{choice}"
                );
            }
        }
    }
}
