//! Turns a [`Plan`] into an [`Allocation`].
//!
//! One sweep follows what each register really holds, and notes the transfers that the plan and the operands call for.
//! That shows which values are ever read from memory. Only those get slots and stores. Then the transfers in front of
//! each instruction are put in sequence.

mod cursor;
mod instruction;
mod slots;
mod stores;
mod sweep;
mod unread;

use cranelift_entity::EntityRef;
use regatta_graph::{Span, refill};
use regatta_machine::{Function, InstId, Location, Reg, RegSet, VReg, VRegData};

use self::slots::Slots;
use crate::moves::{Output, ParallelMove};
use crate::{Allocation, Error, Liveness, Plan, Point, Problem};

#[derive(Default)]
pub(crate) struct Finisher {
    sweep: sweep::Buffers,
    notes: Notes,
    slots: Slots,
    stores: stores::Stores,
    parallel: ParallelMove,
    pruner: unread::Pruner,
}

/// What the sweep finds.
#[derive(Default)]
struct Notes {
    /// For each value, the register that it is defined in. A parameter that has none is born in its slot.
    born_in: Vec<Option<Reg>>,
    gaps: Vec<Gap>,
    transfers: Vec<Transfer>,
    departures: Vec<Departure>,
    /// The arguments that go from a register to a slot and may not have been stored, with their parameters.
    stored_arguments: Vec<(Departure, VReg)>,
    /// The operands that read a slot, by index, and their values.
    folded: Vec<(u32, VReg)>,
}

impl Notes {
    fn reset(&mut self, func: &Function) {
        refill(&mut self.born_in, func.vregs.len(), None);
        self.gaps.clear();
        self.transfers.clear();
        self.departures.clear();
        self.stored_arguments.clear();
        self.folded.clear();
    }
}

/// The parallel move in front of an instruction.
#[derive(Clone, Copy)]
struct Gap {
    before: InstId,
    transfers: Span,
    /// Registers that it may use as it likes.
    dead: RegSet,
}

/// One part of a parallel move. No register means the value's memory.
#[derive(Clone, Copy)]
struct Transfer {
    source: VReg,
    from: Option<Reg>,
    /// The same as `source`, unless that is an argument and this its parameter.
    target: VReg,
    to: Option<Reg>,
    /// Whether the source's slot is known to hold it.
    is_stored: bool,
    /// Whether it is read from there.
    needs_slot: bool,
}

/// A place where a value may lose its last register, and so the last chance to store it.
#[derive(Clone, Copy)]
struct Departure {
    value: VReg,
    reg: Reg,
    /// The entry point, for a store before an instruction's parallel move, or the early point for one after it.
    at: Point,
    /// The store is needed only if the value is live here.
    needed_at: Point,
}

impl Finisher {
    pub(crate) fn finish(
        &mut self,
        problem: &Problem,
        liveness: &Liveness,
        plan: &mut Plan,
        answer: &mut Allocation,
    ) -> Result<(), Error> {
        answer.reset(problem.func);
        self.sweep.run(problem, liveness, plan, &mut self.notes, answer)?;
        self.slots.assign(problem, liveness, &self.notes, answer);
        for &(operand, value) in &self.notes.folded {
            answer.locations[operand as usize] = self.slots.of(value);
        }
        self.stores.place(problem, liveness, &mut self.notes, &self.slots);
        self.emit(problem, liveness, answer);
        if plan.guesses_at_joins {
            self.pruner.prune(problem.func, liveness, answer);
        }
        Ok(())
    }

    /// Turns the stores and the transfers into edits.
    fn emit(&mut self, problem: &Problem, liveness: &Liveness, answer: &mut Allocation) {
        let (Finisher { notes, slots, stores, parallel, .. }, func) = (self, problem.func);
        let mut stores = stores.chosen().iter().peekable();
        answer.edits.reserve(notes.transfers.len() + stores.len());
        let mut out = Output { problem, answer, before: InstId::new(0) };
        parallel.reset();
        for gap in &notes.gaps {
            while let Some(store) = stores.next_if(|store| store.at <= Point::entry(gap.before)) {
                store.emit(slots, &mut out);
            }
            for transfer in &notes.transfers[gap.transfers] {
                transfer.add_to(parallel, func, liveness, slots);
            }
            out.before = gap.before;
            parallel.resolve(gap.dead, &mut out);
        }
        stores.for_each(|store| store.emit(slots, &mut out));
    }
}

impl Departure {
    fn emit(&self, slots: &Slots, out: &mut Output) {
        let data = out.problem.func.vregs[self.value];
        out.before = self.at.inst();
        out.copy(self.reg.into(), slots.of(self.value), data.class, data.bytes);
    }
}

impl Transfer {
    #[inline]
    fn add_to(&self, parallel: &mut ParallelMove, func: &Function, liveness: &Liveness, slots: &Slots) {
        let VRegData { class, bytes } = func.vregs[self.target];
        let to = self.to.map_or_else(|| slots.of(self.target), Location::from);
        match self.from {
            _ if self.to.is_none() && to == slots.of(self.source) => {}
            Some(from) => parallel.copy(from.into(), to, class, bytes),
            None if self.needs_slot => {
                parallel.copy(slots.of(self.source), to, class, bytes.min(func.vregs[self.source].bytes));
            }
            None => parallel.rematerialise(liveness.value(self.source).def.inst(), to, class, bytes),
        }
    }
}
