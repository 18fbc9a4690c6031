//! Turns a [`Plan`] into an [`Allocation`].
//!
//! One sweep follows what each register really holds, and notes the transfers that the plan and the operands call for.
//! That shows which values are ever read from memory. Only those get slots and stores. Last, the transfers in front of
//! each instruction are put in sequence.

mod contents;
mod cursor;
mod slots;
mod stores;
mod sweep;

use cranelift_entity::EntityRef;
use regatta_graph::Span;
use regatta_machine::{InstId, Location, Reg, RegSet, VReg};

use crate::moves::{Output, ParallelMove};
use crate::{Allocation, Error, Liveness, Plan, Point, Problem};

#[derive(Default)]
pub(crate) struct Finisher {
    sweep: sweep::Buffers,
    notes: Notes,
    slots: slots::Slots,
    stores: stores::Stores,
    parallel: ParallelMove,
}

/// What the sweep finds.
#[derive(Default)]
struct Notes {
    /// For each value, the register that it is defined in. A parameter that has none is born in its slot.
    born_in: Vec<Option<Reg>>,
    gaps: Vec<Gap>,
    transfers: Vec<Transfer>,
    departures: Vec<Departure>,
    /// The operands that read a slot, by index, and their values.
    folded: Vec<(u32, VReg)>,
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
        Ok(())
    }

    fn emit(&mut self, problem: &Problem, liveness: &Liveness, answer: &mut Allocation) {
        let Finisher { notes, slots, parallel, .. } = self;
        let vregs = &problem.func.vregs;
        let mut out = Output { problem, answer, before: InstId::new(0) };
        let mut stores = self.stores.chosen().iter().peekable();
        let mut store_until = |limit: Point, out: &mut Output| {
            while let Some(store) = stores.next_if(|store| store.at <= limit) {
                let data = vregs[store.value];
                out.before = store.at.inst();
                out.copy(store.reg.into(), slots.of(store.value), data.class, data.bytes);
            }
        };
        parallel.reset();
        for gap in &notes.gaps {
            store_until(Point::entry(gap.before), &mut out);
            for transfer in &notes.transfers[gap.transfers] {
                let (source, target) = (liveness.value(transfer.source), vregs[transfer.target]);
                let to = transfer.to.map_or_else(|| slots.of(transfer.target), Location::from);
                match transfer.from {
                    _ if transfer.to.is_none() && to == slots.of(transfer.source) => {}
                    Some(from) => parallel.copy(from.into(), to, target.class, target.bytes),
                    None if source.rematerialisable => {
                        parallel.rematerialise(source.def.inst(), to, target.class, target.bytes);
                    }
                    None => {
                        let bytes = target.bytes.min(vregs[transfer.source].bytes);
                        parallel.copy(slots.of(transfer.source), to, target.class, bytes);
                    }
                }
            }
            out.before = gap.before;
            parallel.resolve(gap.dead, &mut out);
        }
        store_until(Point::NEVER, &mut out);
    }
}
