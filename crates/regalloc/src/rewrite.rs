//! Applies an allocation to its function.

use cranelift_entity::EntityRef;
use regatta_graph::{BitSet, Span};
use regatta_machine::{Constraint, Function, Inst, InstId, Location, Opcode, Operand, Origin, VReg};

use crate::{Action, Allocation};

/// Rewrites functions, keeping its buffers from one to the next.
#[derive(Default)]
pub struct Rewriter {
    selected: Vec<Inst>,
    /// The dropped definitions whose place a repetition has taken.
    replaced: BitSet,
}

impl Rewriter {
    /// Gives every operand its location, inserts the edits, drops what has become needless, and leaves SSA form. The
    /// virtual registers of inserted operands mean nothing.
    pub fn apply(&mut self, func: &mut Function, answer: &Allocation) {
        func.locations.clone_from(&answer.locations);
        func.spill_slots.clone_from(&answer.slots);
        for inst in &answer.commuted {
            let operands = &mut func.operands[func.insts[inst.index()].operands];
            (operands[1].vreg, operands[2].vreg) = (operands[2].vreg, operands[1].vreg);
        }
        std::mem::swap(&mut self.selected, &mut func.insts);
        func.insts.clear();
        self.replaced.reset(self.selected.len());
        let mut edits = answer.edits.iter().peekable();
        for block in func.blocks.keys() {
            let (old, start) = (func.blocks[block].insts, func.insts.len());
            for index in old.range() {
                while let Some(edit) = edits.next_if(|edit| edit.before.index() == index) {
                    self.insert(func, edit.action, old);
                }
                let inst = &self.selected[index];
                if !is_needless(inst, func.locations(inst)) {
                    func.insts.push(*inst);
                }
            }
            let data = &mut func.blocks[block];
            (data.insts, data.params, data.args) =
                (Span::between(start, func.insts.len()), Span::default(), Span::default());
        }
        func.block_values.clear();
    }

    fn insert(&mut self, func: &mut Function, action: Action, block: Span) {
        match action {
            Action::Copy { from, to, bytes } => {
                let origin = match (from.reg(), to.reg()) {
                    (_, None) => Origin::Spill,
                    (None, _) => Origin::Reload,
                    _ => Origin::Copy,
                };
                push(func, Inst { origin, ..Inst::new(Opcode::COPY, bytes) }, &[to, from]);
            }
            Action::Swap { first, second, bytes } => {
                push(
                    func,
                    Inst { origin: Origin::Copy, ..Inst::new(Opcode::SWAP, bytes) },
                    &[first.into(), second.into()],
                );
            }
            Action::Rematerialise { def, to } => self.repeat(func, def, to, block),
        }
    }

    fn repeat(&mut self, func: &mut Function, def: InstId, to: Location, block: Span) {
        let inst = self.selected[def.index()];
        // A definition that has only moved down its own block is no extra work.
        let has_moved = func.locations(&inst)[0] == Location::NONE && block.range().contains(&def.index());
        let origin =
            if has_moved && self.replaced.insert(def.index()) { inst.origin } else { Origin::Rematerialisation };
        if inst.opcode != Opcode::UNDEF {
            push(func, Inst { origin, ..inst }, &[to]);
        }
    }
}

#[inline]
fn is_needless(inst: &Inst, locations: &[Location]) -> bool {
    match *locations {
        [only] => only == Location::NONE || inst.opcode == Opcode::UNDEF,
        [to, from] => inst.opcode == Opcode::COPY && to == from,
        _ => false,
    }
}

/// Appends an instruction that writes the first location and reads any other.
#[inline]
fn push(func: &mut Function, inst: Inst, locations: &[Location]) {
    let operands = [Operand::write, Operand::read].map(|make| make(VReg::new(0), Constraint::Reg));
    func.locations.extend_from_slice(locations);
    let operands = Span::append(&mut func.operands, operands.into_iter().take(locations.len()));
    func.insts.push(Inst { operands, ..inst });
}
