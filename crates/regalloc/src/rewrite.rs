//! Applies an allocation to its function, in one pass that copies the runs of instructions between the edits.

use cranelift_entity::EntityRef;
use regatta_graph::{BitSet, Span};
use regatta_machine::{Constraint, Function, Inst, InstId, Location, Opcode, Operand, Origin, VReg};

use crate::branchless::push_if;
use crate::{Action, Allocation, Edit};

/// Rewrites functions, keeping its buffers from one to the next.
#[derive(Default)]
pub struct Rewriter {
    selected: Vec<Inst>,
    /// For each of those, how long the new code is up to and including it.
    ends: Vec<u32>,
    /// No edit that is still to come is before this block.
    block: usize,
    /// The dropped definitions whose place a repetition has taken.
    replaced: BitSet,
}

impl Rewriter {
    /// Gives every operand its location, inserts the edits, drops what has become needless, and leaves SSA form. The
    /// virtual registers of inserted operands mean nothing.
    pub fn apply(&mut self, func: &mut Function, answer: &Allocation) {
        func.locations.clear();
        func.locations.reserve(answer.locations.len() + 2 * answer.edits.len());
        func.locations.extend_from_slice(&answer.locations);
        func.spill_slots.clone_from(&answer.slots);
        for inst in &answer.commuted {
            let operands = &mut func.operands[func.insts[inst.index()].operands];
            (operands[1].vreg, operands[2].vreg) = (operands[2].vreg, operands[1].vreg);
        }
        std::mem::swap(&mut self.selected, &mut func.insts);
        func.insts.clear();
        func.insts.reserve(self.selected.len() + answer.edits.len());
        self.ends.resize(self.selected.len(), 0);
        self.replaced.reset(self.selected.len());

        self.block = 0;
        let mut copied = 0;
        for edit in &answer.edits {
            self.copy(func, copied..edit.before.index());
            copied = edit.before.index();
            self.insert(func, *edit);
        }
        self.copy(func, copied..self.selected.len());

        let mut start = 0;
        for data in func.blocks.values_mut() {
            let end = self.ends[data.insts.range().end - 1] as usize;
            (data.insts, data.params, data.args) = (Span::between(start, end), Span::default(), Span::default());
            start = end;
        }
        func.block_values.clear();
    }

    /// Copies the instructions that are still needed.
    #[inline]
    fn copy(&mut self, func: &mut Function, run: std::ops::Range<usize>) {
        for (inst, end) in self.selected[run.clone()].iter().zip(&mut self.ends[run]) {
            push_if(&mut func.insts, *inst, !is_needless(inst, &func.locations));
            *end = func.insts.len() as u32;
        }
    }

    #[inline]
    fn insert(&mut self, func: &mut Function, Edit { before, action }: Edit) {
        match action {
            Action::Copy { from, to, bytes } => {
                let origin = match (from.reg(), to.reg()) {
                    (_, None) => Origin::Spill,
                    (None, _) => Origin::Reload,
                    _ => Origin::Copy,
                };
                push(func, Inst { origin, ..Inst::new(Opcode::COPY, bytes) }, [to, from]);
            }
            Action::Swap { first, second, bytes } => {
                let swap = Inst { origin: Origin::Copy, ..Inst::new(Opcode::SWAP, bytes) };
                push(func, swap, [first.into(), second.into()]);
            }
            Action::Rematerialise { def, to } => self.repeat(func, def, to, before),
        }
    }

    fn repeat(&mut self, func: &mut Function, def: InstId, to: Location, before: InstId) {
        let inst = self.selected[def.index()];
        let blocks = func.blocks.as_values_slice();
        self.block += blocks[self.block..].iter().take_while(|data| data.insts.range().end <= before.index()).count();
        // A definition that has only moved down its own block is no extra work.
        let has_moved = func.locations(&inst)[0] == Location::NONE && blocks[self.block].insts.start <= def.as_u32();
        let origin =
            if has_moved && self.replaced.insert(def.index()) { inst.origin } else { Origin::Rematerialisation };
        if inst.opcode != Opcode::UNDEF {
            push(func, Inst { origin, ..inst }, [to]);
        }
    }
}

/// Whether `inst` is a dropped or undefined definition, or a copy to where the value is. `all` are the function's.
#[inline]
fn is_needless(inst: &Inst, all: &[Location]) -> bool {
    let first = inst.operands.start as usize;
    if inst.opcode == Opcode::COPY {
        return matches!(all[inst.operands.range()], [to, from] if to == from);
    }
    (inst.opcode == Opcode::UNDEF) | (!inst.operands.is_empty() & (all.get(first) == Some(&Location::NONE)))
}

/// Appends an instruction that writes the first location and reads any other.
#[inline]
fn push<const N: usize>(func: &mut Function, inst: Inst, locations: [Location; N]) {
    let operands = [Operand::write, Operand::read].map(|make| make(VReg::new(0), Constraint::Reg));
    let start = func.operands.len();
    func.locations.extend_from_slice(&locations);
    func.operands.extend_from_slice(&operands[..N]);
    func.insts.push(Inst { operands: Span::between(start, start + N), ..inst });
}
