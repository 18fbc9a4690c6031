//! The shape of a frame, and the steps from which [`Framing`] makes prologues and epilogues.
//!
//! Registers are pushed one by one, the frame pointer first. A leaf whose locals fit the red zone allocates nothing.

use regatta_emit::counts::Event;
use regatta_emit::{Assembler, Displaced, FrameShape, Framing, Label, Unwind};
use regatta_ir::FunctionFlags;
use regatta_machine::{Function, Isa, Reg};
use smallvec::SmallVec;

use super::Encoder;
use super::modrm::{Memory, Rm};
use crate::code::Code;
use crate::condition::Cc;
use crate::{R11, RAX, RBP, RSP};

const WORD: i32 = 8;
const PUSH: [u8; 1] = [0x50];
const POP: [u8; 1] = [0x58];

pub fn shape_of(func: &Function, isa: &Isa) -> FrameShape {
    let (frame, convention) = (&func.frame, &isa.convention);
    let pushed = WORD * (1 + frame.saved.len() as i32 + i32::from(frame.has_frame_pointer));
    let is_still = frame.is_leaf && !frame.is_dynamic && !frame.is_realigned;
    let needed_align = if is_still { frame.align.max(WORD as u32) } else { convention.stack_alignment };
    let size = (pushed as u32 + frame.local_bytes).next_multiple_of(needed_align) as i32 - pushed;
    let in_red_zone =
        is_still && size as u32 <= convention.red_zone && !func.flags.contains(FunctionFlags::NO_RED_ZONE);
    let allocated = if in_red_zone { 0 } else { size };
    let bottom = match (frame.is_dynamic, frame.is_realigned) {
        (false, _) => (RSP, allocated - size),
        (true, false) => (RBP, 2 * WORD - pushed - size),
        (true, true) => (isa.base_pointer, 0),
    };
    let incoming = if frame.has_frame_pointer { (RBP, 2 * WORD) } else { (RSP, pushed + allocated) };
    FrameShape { pushed, allocated, align: frame.align.max(convention.stack_alignment) as i32, bottom, incoming }
}

impl Encoder<'_> {
    /// The memory `offset` bytes above the frame's bottom.
    #[inline]
    pub(super) fn local(&self, offset: i32) -> Memory {
        let ((base, displacement), frame) = (self.shape.local(offset), &self.func.frame);
        if base == RSP && frame.has_frame_pointer && !frame.is_realigned {
            // `rsp` takes a byte more to name than `rbp` does, but a short displacement saves three.
            let below_rbp = displacement + 2 * WORD - self.shape.pushed - self.shape.allocated;
            if i8::try_from(below_rbp).is_ok() || i8::try_from(displacement).is_err() {
                return Memory::based(RBP, below_rbp);
            }
        }
        Memory::based(base, displacement)
    }

    /// The memory `offset` bytes into the caller's arguments.
    pub(super) fn incoming(&self, offset: i32) -> Memory {
        let (base, offset) = self.shape.incoming(offset);
        Memory::based(base, offset)
    }
}

impl<'a> Framing<'a> for Encoder<'a> {
    const ENTRY_DEPTH: i32 = WORD;
    /// A call touches the stack by itself, so anything less than a page will do.
    const MAX_UNTOUCHED: i32 = 4095;
    const MAX_UNPROBED: i32 = Self::MAX_UNTOUCHED;
    const SPARE: Reg = R11;

    #[inline]
    fn frame(&self) -> (&'a Isa, FrameShape) {
        (self.isa, self.shape)
    }

    fn saves(&self) -> impl Iterator<Item = (Reg, i32)> + use<'a> {
        let frame = &self.func.frame;
        let pushed = frame.has_frame_pointer.then_some(RBP).into_iter().chain(frame.saved.iter());
        pushed.zip((2..).map(|words| -words * WORD))
    }

    fn save_registers(&mut self) {
        let has_frame_pointer = self.func.frame.has_frame_pointer;
        for (register, offset) in self.saves() {
            let (depth, is_frame_pointer) = (offset.unsigned_abs(), has_frame_pointer && register == RBP);
            self.count(Event::Save, i32::from(!is_frame_pointer));
            self.with_register_in_opcode(&PUSH, 4, register);
            if is_frame_pointer || !has_frame_pointer {
                self.buffer.unwind(Unwind::FrameOffset(depth));
            }
            self.buffer.unwind(Unwind::Saved(register, offset));
            if is_frame_pointer {
                self.between(Code::Mov, 8, RBP, RSP);
                self.buffer.unwind(Unwind::FrameAddress(RBP, depth));
            }
        }
        // Allocating the rest of the frame may change them.
        self.forget_flags();
    }

    fn restore_registers(&mut self) {
        for (register, offset) in self.saves().collect::<SmallVec<[_; 8]>>().into_iter().rev() {
            let depth = (offset + WORD).unsigned_abs();
            self.with_register_in_opcode(&POP, 4, register);
            if self.func.frame.has_frame_pointer && register == RBP {
                self.buffer.unwind(Unwind::FrameAddress(RSP, depth));
            } else {
                self.count(Event::Restore, 1);
                self.unwind_by_stack(Unwind::FrameOffset(depth));
            }
        }
    }

    fn add_offset(&mut self, to: Reg, (from, offset): Displaced) {
        match ([to, from], offset) {
            (_, 0) if to == from => {}
            (_, 0) => self.between(Code::Mov, 8, to, from),
            ([RSP, RSP], _) if offset == -WORD => self.with_register_in_opcode(&PUSH, 4, RAX),
            ([RSP, RSP], ..0) => self.digit(Code::SubImm, 8, Rm::Reg(RSP), (-offset).into()),
            ([RSP, RSP], _) => self.digit(Code::AddImm, 8, Rm::Reg(RSP), offset.into()),
            _ => self.lea(8, to, Memory::based(from, offset)),
        }
    }

    fn add_and_align(&mut self, to: Reg, sum: Displaced, align: i64) {
        self.add_offset(to, sum);
        self.digit(Code::AndImm, 8, Rm::Reg(to), -align);
    }

    fn subtract_from_stack(&mut self, to: Reg, size: Reg) {
        self.between(Code::Mov, 8, to, RSP);
        self.between(Code::Sub, 8, to, size);
    }

    fn touch_stack(&mut self) {
        self.on(Code::Test, 4, RSP, Rm::Memory(Memory::based(RSP, 0)));
    }

    fn branch_if_stack_above(&mut self, bottom: Reg, label: Label) {
        self.between(Code::Cmp, 8, RSP, bottom);
        self.branch(Cc::A, label);
    }
}
