//! Prologues, epilogues and variable-sized objects, with their unwind rows.
//!
//! The stack pointer never passes a page without touching it, so that a large frame cannot step over a guard page.

use regatta_emit::counts::Event;
use regatta_emit::{Assembler, Unwind};
use regatta_ir::FunctionFlags;
use regatta_machine::{Function, Isa, Reg};
use smallvec::SmallVec;

use super::Encoder;
use super::modrm::{Memory, Rm};
use crate::code::Code;
use crate::condition::Cc;
use crate::{R11, RAX, RBP, RSP};

const WORD: u32 = 8;
const PAGE: u32 = 4096;
const PUSH: [u8; 1] = [0x50];
const POP: [u8; 1] = [0x58];

/// How the prologue builds the frame, and so where everything in it is.
#[derive(Clone, Copy)]
pub struct FrameShape {
    /// The bytes of the return address and the pushed registers.
    pushed: u32,
    /// What the prologue then takes from the stack pointer.
    allocated: u32,
    /// The alignment of the frame's bottom, at least the convention's.
    align: u32,
    is_realigned: bool,
    /// The register and displacement of the frame's bottom, and of the caller's arguments.
    bottom: (Reg, i32),
    incoming: (Reg, i32),
}

impl FrameShape {
    pub fn of(func: &Function, isa: &Isa) -> FrameShape {
        let (frame, convention) = (&func.frame, &isa.convention);
        let pushed = WORD * (1 + frame.saved.len() as u32 + u32::from(frame.has_frame_pointer));
        let (align, is_realigned) =
            (frame.align.max(convention.stack_alignment), frame.align > convention.stack_alignment);
        let is_still = frame.is_leaf && !frame.is_dynamic && !is_realigned;
        let needed_align = if is_still { frame.align.max(WORD) } else { convention.stack_alignment };
        let size = (pushed + frame.local_bytes).next_multiple_of(needed_align) - pushed;
        let in_red_zone = is_still && size <= convention.red_zone && !func.flags.contains(FunctionFlags::NO_RED_ZONE);
        let allocated = if in_red_zone { 0 } else { size };
        let bottom = match (frame.is_dynamic, is_realigned) {
            (false, _) => (RSP, allocated as i32 - size as i32),
            (true, false) => (RBP, 2 * WORD as i32 - (pushed + size) as i32),
            (true, true) => (isa.base_pointer, 0),
        };
        let incoming =
            if frame.has_frame_pointer { (RBP, 2 * WORD as i32) } else { (RSP, (pushed + allocated) as i32) };
        FrameShape { pushed, allocated, align, is_realigned, bottom, incoming }
    }

    #[inline]
    pub fn local(&self, offset: i32) -> Memory {
        Memory::based(self.bottom.0, self.bottom.1 + offset)
    }

    pub fn incoming(&self, offset: i32) -> Memory {
        Memory::based(self.incoming.0, self.incoming.1 + offset)
    }
}

impl Encoder<'_> {
    pub(super) fn build_frame(&mut self) {
        let (frame, shape) = (&self.func.frame, self.shape);
        let mut depth = WORD;
        if frame.has_frame_pointer {
            self.push(RBP, &mut depth, true);
            self.between(Code::Mov, 8, RBP, RSP);
            self.buffer.unwind(Unwind::FrameAddress(RBP, depth));
        }
        for saved in frame.saved.iter() {
            self.count(Event::Save, 1);
            self.push(saved, &mut depth, !frame.has_frame_pointer);
        }

        let slack = if shape.is_realigned { shape.align } else { 0 };
        if shape.allocated + slack >= PAGE {
            debug_assert!(shape.is_realigned || frame.local_bytes > self.isa.convention.unprobed_frame);
            self.lea(8, R11, Memory::based(RSP, -(shape.allocated as i32)));
            self.realign(R11);
            self.unwind_by_stack(Unwind::FrameAddress(R11, depth + shape.allocated));
            self.probe_down_to(R11);
            self.unwind_by_stack(Unwind::FrameAddress(RSP, depth + shape.allocated));
        } else {
            self.move_stack(Code::SubImm, depth + shape.allocated);
            self.realign(RSP);
        }
        if shape.bottom.0 == self.isa.base_pointer {
            self.between(Code::Mov, 8, shape.bottom.0, RSP);
        }
        (self.flags, self.walk.has_frame) = (None, true);
    }

    pub(super) fn restate_rows(&mut self, has_frame: bool) {
        let frame = &self.func.frame;
        self.buffer.unwind(match (has_frame, frame.has_frame_pointer) {
            (true, true) => Unwind::FrameAddress(RBP, 2 * WORD),
            (true, false) => Unwind::FrameOffset(self.shape.pushed + self.shape.allocated),
            (false, true) => Unwind::FrameAddress(RSP, WORD),
            (false, false) => Unwind::FrameOffset(WORD),
        });
        for (saved, depth) in frame.has_frame_pointer.then_some(RBP).into_iter().chain(frame.saved.iter()).zip(2..) {
            self.buffer.unwind(if has_frame {
                Unwind::Saved(saved, -depth * WORD as i32)
            } else {
                Unwind::Unsaved(saved)
            });
        }
    }

    /// Takes the frame down for the instruction that `exit` encodes. The code after it still has the frame.
    pub(super) fn leave(&mut self, exit: impl FnOnce(&mut Self)) {
        if !self.walk.has_frame {
            return exit(self);
        }
        let (frame, shape) = (&self.func.frame, self.shape);
        let changes_rows = self.walk.next.is_some() && shape.pushed + shape.allocated > WORD;
        if changes_rows {
            self.buffer.unwind(Unwind::Remember);
        }
        let mut depth = shape.pushed;
        if frame.is_dynamic || shape.is_realigned {
            self.lea(8, RSP, Memory::based(RBP, 2 * WORD as i32 - depth as i32));
        } else {
            self.move_stack(Code::AddImm, depth);
        }
        for saved in frame.saved.iter().collect::<SmallVec<[Reg; 8]>>().into_iter().rev() {
            self.count(Event::Restore, 1);
            self.with_register_in_opcode(&POP, 4, saved);
            depth -= WORD;
            self.unwind_by_stack(Unwind::FrameOffset(depth));
        }
        if frame.has_frame_pointer {
            self.with_register_in_opcode(&POP, 4, RBP);
            self.buffer.unwind(Unwind::FrameAddress(RSP, WORD));
        }
        exit(self);
        if changes_rows {
            self.buffer.unwind(Unwind::Restore);
        }
    }

    /// Takes `size` bytes from between the outgoing arguments and the rest of the frame.
    pub(super) fn alloca(&mut self, to: Reg, size: Reg, align: i64) {
        let outgoing = self.func.frame.outgoing_bytes as i32;
        self.lea(8, to, Memory::based(RSP, outgoing));
        self.between(Code::Sub, 8, to, size);
        self.digit(Code::AndImm, 8, Rm::Reg(to), -align.max(self.shape.align.into()));
        self.lea(8, to, Memory::based(to, -outgoing));
        self.probe_down_to(to);
        self.lea(8, to, Memory::based(to, outgoing));
    }

    /// Lowers the stack pointer to `bottom` a page at a time. Where it stands now may not have been touched yet.
    fn probe_down_to(&mut self, bottom: Reg) {
        let again = self.buffer.new_label();
        let top = Rm::Memory(Memory::based(RSP, 0));
        self.bind(again);
        self.on(Code::Test, 4, RSP, top);
        self.digit(Code::SubImm, 8, Rm::Reg(RSP), PAGE.into());
        self.between(Code::Cmp, 8, RSP, bottom);
        self.branch(Cc::A, again);
        self.between(Code::Mov, 8, RSP, bottom);
        self.on(Code::Test, 4, RSP, top);
    }

    fn push(&mut self, register: Reg, depth: &mut u32, moves_frame_address: bool) {
        self.with_register_in_opcode(&PUSH, 4, register);
        *depth += WORD;
        if moves_frame_address {
            self.buffer.unwind(Unwind::FrameOffset(*depth));
        }
        self.buffer.unwind(Unwind::Saved(register, -(*depth as i32)));
    }

    /// Adds or subtracts the allocated part of the frame, which leaves the stack `depth` bytes deep.
    fn move_stack(&mut self, code: Code, depth: u32) {
        if self.shape.allocated > 0 {
            if (code, self.shape.allocated) == (Code::SubImm, WORD) {
                self.with_register_in_opcode(&PUSH, 4, RAX);
            } else {
                self.digit(code, 8, Rm::Reg(RSP), self.shape.allocated.into());
            }
            self.unwind_by_stack(Unwind::FrameOffset(depth));
        }
    }

    fn realign(&mut self, register: Reg) {
        if self.shape.is_realigned {
            self.digit(Code::AndImm, 8, Rm::Reg(register), -i64::from(self.shape.align));
        }
    }

    /// Notes a row that matters only if the frame is found from the stack pointer.
    fn unwind_by_stack(&mut self, row: Unwind) {
        if !self.func.frame.has_frame_pointer {
            self.buffer.unwind(row);
        }
    }
}
