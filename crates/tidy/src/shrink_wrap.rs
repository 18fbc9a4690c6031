//! Shrink-wrapping, after Chow, "Minimizing register usage penalty at procedure calls".
//!
//! A block has the frame if it is available there, because some path to it needed it, or anticipated, because every path
//! from it will. Prologues go where that region is entered, and its returns take the frame down.
//!
//! An allocator moves arguments into callee-saved registers at once, which would put the whole function in the region.
//! So those copies are first pushed down past the opening tests.

use cranelift_entity::EntityRef;
use regatta_graph::{BitSet, Block, Span};
use regatta_machine::{Base, Class, Constraint, Control, Effects, Function, Inst, Isa, Opcode, RegSet, Tally};

use crate::live::{LiveRegisters, Registers};

/// The share of calls that must avoid the frame to pay for more code and unwind rows.
const LEAST_SAVING: f32 = 0.1;
const MAX_PROLOGUES: usize = 2;
/// How many blocks copies are pushed through.
const MAX_OPENING_BLOCKS: usize = 12;
/// A return that is shared with the region is copied if it is this short.
const MAX_RETURN_INSTS: usize = 4;

#[derive(Default)]
pub struct ShrinkWrapper {
    /// The blocks near the entry that need no frame except for callee-saved registers, parents first.
    opening: Vec<Block>,
    has_frame: BitSet,
    sites: Vec<Block>,
    /// The copies into callee-saved registers that are being pushed down.
    pending: Vec<Inst>,
}

impl ShrinkWrapper {
    pub fn run(&mut self, func: &mut Function, isa: &Isa, live: &mut LiveRegisters, tally: &mut Tally) {
        let frame = &func.frame;
        let has_prologue = !frame.is_leaf || !frame.saved.is_empty();
        let is_fixed = !frame.is_dynamic && !frame.is_realigned;
        let may_probe = frame.local_bytes > isa.convention.unprobed_frame;
        if !has_prologue || !is_fixed || may_probe || !self.find_opening(func) {
            return;
        }
        if !func.frame.saved.is_empty() {
            live.compute(func);
        }
        for index in 0..self.opening.len() {
            self.push_copies_down(func, live, self.opening[index]);
        }
        self.find_region(func);
        let framed_share: f32 = self.sites.iter().map(|&site| func.blocks[site].frequency).sum();
        if self.has_frame.contains(0) || self.sites.len() > MAX_PROLOGUES || framed_share > 1.0 - LEAST_SAVING {
            return;
        }
        for block in func.blocks.keys() {
            func.blocks[block].is_frameless = !self.has_frame.contains(block.index());
        }
        for &site in &self.sites {
            let prologue = Inst { effects: Effects::ORDERED, ..Inst::new(Opcode::PROLOGUE, 0) };
            prepend(func, site, [prologue]);
            func.blocks[site].is_frameless = true;
        }
        tally.add("shrink_wrapped", 1);
    }

    /// Says whether enough calls could get from the entry to a return without the frame.
    fn find_opening(&mut self, func: &Function) -> bool {
        let is_open = |block| !func.insts(block).iter().any(|inst| needs_stack(func, inst));
        self.opening.clear();
        self.opening.extend(Some(Block::ENTRY).filter(|&entry| is_open(entry) && func.edges(entry).len() > 1));
        let (mut escaping, mut index) = (0.0, 0);
        while let Some(&block) = self.opening.get(index) {
            index += 1;
            match func.edges(block) {
                [] => escaping += func.blocks[block].frequency,
                [edge] if is_open(edge.to) => escaping += func.blocks[block].frequency,
                [_] => {}
                edges => self.opening.extend(
                    edges
                        .iter()
                        .map(|edge| edge.to)
                        .filter(|&to| is_open(to))
                        .take(MAX_OPENING_BLOCKS.saturating_sub(self.opening.len())),
                ),
            }
        }
        escaping >= LEAST_SAVING
    }

    /// Leaves `block` as it is unless all its uses of callee-saved registers can be taken out.
    fn push_copies_down(&mut self, func: &mut Function, live: &LiveRegisters, block: Block) {
        let (start, saved) = (func.insts.len(), func.frame.saved);
        let shared_return = match func.edges(block) {
            [edge] if func.edges(edge.to).is_empty() && func.insts(edge.to).len() <= MAX_RETURN_INSTS => Some(edge.to),
            _ => None,
        };
        let own = func.blocks[block].insts.range();
        let indices = match shared_return {
            Some(shared) => (own.start..own.end - 1).chain(func.blocks[shared].insts.range()),
            None => own.chain(0..0),
        };
        self.pending.clear();
        let is_clear = indices.into_iter().all(|index| self.rename(func, func.insts[index], saved));
        let goes_on = shared_return.is_none()
            && func.terminator(block).control == Control::Direct
            && !func.edges(block).is_empty();
        if !is_clear || goes_on {
            return func.insts.truncate(start);
        }
        func.blocks[block].insts = Span::between(start, func.insts.len());
        if shared_return.is_some() {
            func.blocks[block].edges = Span::default();
        }
        for index in (0..func.edges(block).len()).filter(|_| !self.pending.is_empty()) {
            let to = func.edges(block)[index].to;
            let wanted =
                self.pending.iter().filter(|copy| !(Registers::of(func, copy).written & live.of(to).read).is_empty());
            let wanted: Vec<Inst> = wanted.copied().collect();
            prepend(func, to, wanted);
        }
    }

    /// Holds `inst` back if it is such a copy, and otherwise appends it, reading the pending copies' sources in place of
    /// their destinations. Says whether that leaves it free of the frame.
    fn rename(&mut self, func: &mut Function, inst: Inst, saved: RegSet) -> bool {
        let renamed = Inst { operands: Span { start: func.operands.len() as u32, ..inst.operands }, ..inst };
        func.operands.extend_from_within(inst.operands.range());
        func.locations.extend_from_within(inst.operands.range());
        for index in renamed.operands.range() {
            let (operand, place) = (func.operands[index], func.locations[index]);
            let copy = self.pending.iter().find(|copy| func.locations(copy)[0] == place);
            if let (Some(copy), false) = (copy, operand.is_def() || matches!(operand.constraint, Constraint::Fixed(_)))
            {
                func.locations[index] = func.locations(copy)[1];
            }
        }
        let Registers { read, written } = Registers::of(func, &renamed);
        let held = self
            .pending
            .iter()
            .map(|copy| Registers::of(func, copy))
            .fold(RegSet::EMPTY, |all, each| all | each.read | each.written);
        if needs_stack(func, &renamed) || !(read & saved).is_empty() || !(written & held).is_empty() {
            return false;
        }
        if (written & saved).is_empty() {
            func.insts.push(renamed);
        } else if inst.opcode == Opcode::COPY && (read & RegSet::of_class(Class::Float)).is_empty() {
            // A float register may be the scratch, which must not be live from one block to the next.
            self.pending.push(renamed);
        } else {
            return false;
        }
        true
    }

    fn find_region(&mut self, func: &Function) {
        let needs_frame = |inst: &Inst| {
            let Registers { read, written } = Registers::of(func, inst);
            needs_stack(func, inst) || !((read | written) & func.frame.saved).is_empty()
        };
        self.has_frame.reset(func.blocks.len());
        self.sites.clear();
        for block in func.blocks.keys() {
            if !self.has_frame.contains(block.index()) && func.insts(block).iter().any(needs_frame) {
                self.spread_forwards(func, block);
            }
        }
        // One sweep will do: a block that closes a loop has the frame already if the loop's header has.
        for block in func.blocks.keys().rev() {
            if !func.edges(block).is_empty()
                && func.edges(block).iter().all(|edge| self.has_frame.contains(edge.to.index()))
            {
                self.has_frame.insert(block.index());
            }
        }
        let frameless = func.blocks.keys().filter(|block| !self.has_frame.contains(block.index()));
        let targets = frameless.flat_map(|block| func.edges(block)).map(|edge| edge.to);
        self.sites.extend(targets.filter(|to| self.has_frame.contains(to.index())));
    }

    /// Gives the frame to everything that `from` reaches. It borrows `sites` as its stack.
    fn spread_forwards(&mut self, func: &Function, from: Block) {
        self.has_frame.insert(from.index());
        self.sites.push(from);
        while let Some(block) = self.sites.pop() {
            self.sites
                .extend(func.edges(block).iter().map(|edge| edge.to).filter(|to| self.has_frame.insert(to.index())));
        }
    }
}

fn needs_stack(func: &Function, inst: &Inst) -> bool {
    inst.effects.contains(Effects::CALLS)
        || matches!(inst.address.base, Base::Slot(_) | Base::Incoming | Base::Outgoing)
        || func.locations(inst).iter().any(|place| place.slot().is_some())
}

fn prepend(func: &mut Function, block: Block, insts: impl IntoIterator<Item = Inst>) {
    let start = func.insts.len();
    func.insts.extend(insts);
    func.reassemble(block, [start..func.insts.len(), func.blocks[block].insts.range()]);
}
