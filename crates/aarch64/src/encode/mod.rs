//! From allocated, placed machine IR to words.

mod atomics;
mod branches;
mod constants;
mod frame;
mod fused;
mod memory;
mod pairs;
mod pseudos;
#[cfg(test)]
mod tests;

pub use atomics::{Atomic, SWAP_PAIR_WRITES};
pub use constants::move_count;
use regatta_emit::counts::{Event, Recorder};
use regatta_emit::{Assembler, CodeBuffer, Encode, Fragment, FrameShape, Framing, Label, RelocKind, RelocTarget, Walk};
use regatta_machine::{Class, Control, Function, Inst, Isa, Location, Opcode, Reg, RegSet};

use self::branches::Condition;
use self::fused::KnownFlags;
use crate::code::{self, Code, Fields};
use crate::condition::Fused;
use crate::{AArch64, X16, X17};

impl Encode for AArch64 {
    fn encode(&self, func: &Function, buffer: &mut CodeBuffer, recorder: Option<Recorder>) -> Fragment {
        let (isa, shape) = (&self.isa, frame::shape_of(func, &self.isa));
        Encoder { func, isa, shape, buffer, walk: Walk::new(recorder), flags: KnownFlags::NONE }.assemble()
    }
}

struct Encoder<'a> {
    func: &'a Function,
    isa: &'a Isa,
    shape: FrameShape,
    buffer: &'a mut CodeBuffer,
    walk: Walk,
    flags: KnownFlags,
}

impl<'a> Assembler<'a> for Encoder<'a> {
    type Condition = Condition;
    type Forms = branches::Forms;
    const ALWAYS: Condition = Condition::ALWAYS;
    const ALIGN_LOG2: [u8; 2] = [2, 2];

    #[inline]
    fn parts(&mut self) -> (&'a Function, &mut Walk, &mut CodeBuffer) {
        (self.func, &mut self.walk, self.buffer)
    }

    fn instructions(&mut self, insts: &'a [Inst]) {
        // A bit for each of the next few instructions, set if an earlier access has done its work.
        let mut done = 0;
        for (index, inst) in insts.iter().enumerate() {
            self.buffer.start_instruction();
            self.count_origin(inst);
            if done & 1 == 0 {
                match self.transfer(inst) {
                    Some(transfer) => done |= self.combine(transfer, &insts[index + 1..], done >> 1) << 1,
                    None if self.compares_too(inst, &insts[index + 1..]) => {}
                    None => self.instruction(inst, self.func.locations(inst)),
                }
            }
            done >>= 1;
        }
    }

    #[inline]
    fn forget_flags(&mut self) {
        self.flags = KnownFlags::NONE;
    }

    #[inline]
    fn negated(condition: Condition) -> Condition {
        condition.negated()
    }

    #[inline]
    fn branch(&mut self, condition: Condition, to: Label) {
        self.buffer.branch(condition.0, to);
        self.branched(condition != Condition::ALWAYS);
    }

    /// Neither scratch register is live at a label, or after a branch or call.
    fn increment_counter(&mut self, offset: i32) {
        let (target, low) = (RelocTarget::Counters, RelocKind::a64_low(8));
        self.page(X17, RelocKind::A64Page, target, offset);
        self.linked(memory::based(Code::Ldr, 8, X16, X17), low, target, offset);
        self.put(Code::AddImm.with(8, 1), [X16, X16]);
        self.linked(memory::based(Code::Str, 8, X16, X17), low, target, offset);
    }
}

impl Encoder<'_> {
    /// Encodes any instruction but a [`Transfer`](pairs::Transfer).
    #[inline]
    fn instruction(&mut self, inst: &Inst, places: &[Location]) {
        match inst.opcode {
            Opcode::COPY => self.copy(inst.size, places[0].expect_reg(), places[1].expect_reg()),
            Opcode::RECEIVE | Opcode::UNDEF => self.forget_flags(),
            Opcode::JUMP => self.jump(self.func.edges(self.walk.block)[0].to),
            Opcode::PROLOGUE => self.prologue(),
            Opcode::UNREACHABLE if self.needs_trap(Code::Brk.opcode()) => self.put(Code::Brk.with(0, 1), []),
            Opcode::UNREACHABLE => {}
            _ => match (Fused::of(inst), Code::of(inst).row().fields) {
                (Some(fused), _) => return self.fused(inst, fused, places),
                (None, Fields::Pseudo) => self.pseudo(inst, places),
                (None, Fields::Memory) => self.indexed_access(inst, places),
                (None, _) => {
                    self.word(code::word(inst, registers(places)));
                    if inst.control != Control::Direct {
                        self.jumped_indirectly(inst);
                    }
                }
            },
        }
        // What defines more than its first operand forgets the flags by itself.
        if let Some(first) = places.first().and_then(|place| place.reg()) {
            self.flags.overwrite(RegSet::of(first));
        }
    }

    #[inline]
    fn copy(&mut self, size: u8, to: Reg, from: Reg) {
        match (to.class(), from.class()) {
            (Class::Int, Class::Int) => self.put(Code::Mov.sized(size), [to, from]),
            (Class::Float, Class::Float) if size == 16 => self.put(Code::OrrV.sized(16), [to, from, from]),
            (Class::Float, Class::Float) => self.put(Code::Fmov.sized(size), [to, from]),
            _ => unreachable!("each class has a scratch register of its own"),
        }
    }

    /// Adds `inst`, with these registers in its fields.
    #[inline]
    fn put<const N: usize>(&mut self, inst: Inst, registers: [Reg; N]) {
        self.word(code::word(&inst, registers));
    }

    #[inline]
    fn word(&mut self, word: u32) {
        self.count(Event::Instruction, 1);
        self.buffer.word(word);
    }

    /// Adds an instruction that the linker completes.
    #[inline]
    fn linked(&mut self, word: u32, kind: RelocKind, target: RelocTarget, addend: i32) {
        self.count(Event::Instruction, 1);
        self.buffer.relocated_word(word, kind, target, addend);
    }
}

/// The registers of operands that cannot be in slots.
#[inline]
fn registers(places: &[Location]) -> impl Iterator<Item = Reg> + Clone {
    places.iter().map(|place| place.expect_reg())
}
