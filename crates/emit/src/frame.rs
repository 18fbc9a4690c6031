//! Prologues, epilogues and variable-sized objects, with their unwind rows, in terms of a few steps that each target has.
//!
//! The stack grows down. Its pointer never passes a page without touching it, so that neither one large frame nor
//! several can step over a guard page.

use regatta_machine::{Isa, Reg};

use crate::{Assembler, Label, Unwind};

const PAGE: i32 = 4096;

/// A register plus an offset.
pub type Displaced = (Reg, i32);

/// How the prologue builds the frame, and so where everything in it is.
#[derive(Clone, Copy)]
pub struct FrameShape {
    /// How far the stack pointer is below the caller's arguments once the registers are saved.
    pub pushed: i32,
    /// What the prologue then takes from the stack pointer.
    pub allocated: i32,
    /// The alignment of the frame's bottom, at least the convention's.
    pub align: i32,
    /// Where the frame's bottom is.
    pub bottom: Displaced,
    /// Where the caller's arguments are, which is what unwind rows call the frame's address.
    pub incoming: Displaced,
}

impl FrameShape {
    /// The place `offset` bytes above the frame's bottom.
    #[inline]
    pub fn local(&self, offset: i32) -> Displaced {
        (self.bottom.0, self.bottom.1 + offset)
    }

    /// The place `offset` bytes into the caller's arguments.
    #[inline]
    pub fn incoming(&self, offset: i32) -> Displaced {
        (self.incoming.0, self.incoming.1 + offset)
    }
}

/// The half of an encoder that moves the stack pointer. A target supplies the methods that have no body here.
pub trait Framing<'a>: Assembler<'a> {
    /// What a call leaves on the stack.
    const ENTRY_DEPTH: i32;
    /// How much above the stack pointer may be untouched at a call.
    const MAX_UNTOUCHED: i32;
    /// The most that a prologue may allocate in one step.
    const MAX_UNPROBED: i32;
    /// A register that is free in a prologue.
    const SPARE: Reg;

    /// The target's description, and this function's frame.
    fn frame(&self) -> (&'a Isa, FrameShape);
    /// Each saved register, with its offset from the frame's address.
    fn saves(&self) -> impl Iterator<Item = (Reg, i32)> + use<'a, Self>;
    /// Saves them and sets the frame pointer, with unwind rows.
    fn save_registers(&mut self);
    /// Undoes that, likewise.
    fn restore_registers(&mut self);
    /// Puts `sum` in `to`. Either register may be the stack pointer.
    fn add_offset(&mut self, to: Reg, sum: Displaced);
    /// The same, rounded down to a multiple of `align`.
    fn add_and_align(&mut self, to: Reg, sum: Displaced, align: i64);
    /// Puts the stack pointer less `size` in `to`, which is another register.
    fn subtract_from_stack(&mut self, to: Reg, size: Reg);
    /// Reads the word that the stack pointer points to.
    fn touch_stack(&mut self);
    /// Goes to `label` if the stack pointer is above `bottom`.
    fn branch_if_stack_above(&mut self, bottom: Reg, label: Label);

    /// Builds the frame.
    fn prologue(&mut self) {
        self.save_registers();
        allocate(self);
        let (isa, shape) = self.frame();
        if shape.bottom.0 == isa.base_pointer {
            self.add_offset(isa.base_pointer, (isa.stack_pointer, 0));
        }
        self.parts().1.has_frame = true;
    }

    /// Takes the frame down for the instruction that `exit` encodes. The code after it still has the frame.
    fn leave(&mut self, exit: impl FnOnce(&mut Self)) {
        let ((isa, shape), (func, walk, buffer)) = (self.frame(), self.parts());
        if !walk.has_frame || shape.pushed + shape.allocated == Self::ENTRY_DEPTH {
            return exit(self);
        }
        let is_last = walk.next.is_none();
        if !is_last {
            buffer.unwind(Unwind::Remember);
        }
        if func.frame.is_dynamic || func.frame.is_realigned {
            self.add_offset(isa.stack_pointer, shape.incoming(-shape.pushed));
        } else if shape.allocated > 0 {
            self.add_offset(isa.stack_pointer, (isa.stack_pointer, shape.allocated));
            self.unwind_by_stack(Unwind::FrameOffset(shape.pushed as u32));
        }
        self.restore_registers();
        exit(self);
        if !is_last {
            self.parts().2.unwind(Unwind::Restore);
        }
    }

    /// Takes `size` bytes from between the outgoing arguments and the rest of the frame, and puts their address in `to`.
    fn alloca(&mut self, to: Reg, size: Reg, align: i64) {
        let outgoing = self.parts().0.frame.outgoing_bytes as i32;
        let step = |this: &mut Self, offset| {
            if offset != 0 {
                this.add_offset(to, (to, offset));
            }
        };
        self.subtract_from_stack(to, size);
        self.add_and_align(to, (to, outgoing), align.max(self.frame().1.align.into()));
        step(self, -outgoing);
        probe_down_to(self, to);
        step(self, outgoing);
    }

    /// States all the unwind rows afresh, for code that has the frame or has not.
    fn describe_frame(&mut self, has_frame: bool) {
        let ((isa, shape), (func, _, buffer)) = (self.frame(), self.parts());
        let (register, depth) = if has_frame { shape.incoming } else { (isa.stack_pointer, Self::ENTRY_DEPTH) };
        buffer.unwind(if func.frame.has_frame_pointer {
            Unwind::FrameAddress(register, depth as u32)
        } else {
            Unwind::FrameOffset(depth as u32)
        });
        self.describe_saves(has_frame);
    }

    /// States that every saved register is in the frame, or that none is.
    fn describe_saves(&mut self, are_saved: bool) {
        for (register, offset) in self.saves() {
            self.parts().2.unwind(if are_saved { Unwind::Saved(register, offset) } else { Unwind::Unsaved(register) });
        }
    }

    /// Notes a row that matters only if the frame is found from the stack pointer.
    fn unwind_by_stack(&mut self, row: Unwind) {
        let (func, _, buffer) = self.parts();
        if !func.frame.has_frame_pointer {
            buffer.unwind(row);
        }
    }
}

/// Makes room below the saved registers.
fn allocate<'a, F: Framing<'a>>(encoder: &mut F) {
    let ((isa, FrameShape { pushed, allocated, align, .. }), frame) = (encoder.frame(), &encoder.parts().0.frame);
    let (stack, depth) = (isa.stack_pointer, (pushed + allocated) as u32);
    let most = allocated + if frame.is_realigned { align } else { 0 };
    let is_probed = most > F::MAX_UNPROBED;
    let bottom = if is_probed { F::SPARE } else { stack };
    if frame.is_realigned {
        encoder.add_and_align(bottom, (stack, -allocated), align.into());
    } else if allocated > 0 {
        encoder.add_offset(bottom, (stack, -allocated));
    }
    if is_probed {
        debug_assert!(frame.is_realigned || frame.local_bytes > isa.convention.unprobed_frame);
        encoder.unwind_by_stack(Unwind::FrameAddress(bottom, depth));
        probe_down_to(encoder, bottom);
        encoder.unwind_by_stack(Unwind::FrameAddress(stack, depth));
    } else if most > 0 {
        encoder.unwind_by_stack(Unwind::FrameOffset(depth));
        if most > F::MAX_UNTOUCHED {
            encoder.touch_stack();
        }
    }
}

/// Lowers the stack pointer to `bottom` a page at a time. Where it stands now may not have been touched yet.
fn probe_down_to<'a>(encoder: &mut impl Framing<'a>, bottom: Reg) {
    let (stack, again) = (encoder.frame().0.stack_pointer, encoder.parts().2.new_label());
    encoder.bind(again);
    encoder.touch_stack();
    encoder.add_offset(stack, (stack, -PAGE));
    encoder.branch_if_stack_above(bottom, again);
    encoder.add_offset(stack, (bottom, 0));
    encoder.touch_stack();
    encoder.forget_flags();
}
