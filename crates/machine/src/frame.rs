//! The stack frame. Selection says what it needs, and after allocation [`Function::lay_out_frame`] places everything.
//!
//! From high addresses to low: the caller's stack arguments; the return address and saved registers, which are the
//! target's business; the slots, with the guard first; the spill slots; outgoing arguments. Variable-sized objects come
//! between the last two.

use cranelift_entity::EntityRef;
use regatta_graph::refill;
use regatta_ir::{Slot, SlotKind};

use crate::{Effects, Function, Isa, RegSet, SpillSlot};

/// A function's frame. Offsets count up from its bottom, where the stack pointer stands after the prologue.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    /// The most stack that one call's arguments take.
    pub outgoing_bytes: u32,
    /// The alignment of the bottom.
    pub align: u32,
    /// Whether the stack pointer moves after the prologue.
    pub is_dynamic: bool,
    /// Whether the bottom needs more alignment than the convention gives the stack.
    pub is_realigned: bool,
    /// Whether the frame pointer is set up, and so cannot be allocated.
    pub has_frame_pointer: bool,
    /// Whether the function calls nothing, tail calls aside. Known once the frame is laid out, like what follows.
    pub is_leaf: bool,
    /// The callee-saved registers that the function changes, apart from the frame pointer.
    pub saved: RegSet,
    /// The bytes below the saved registers.
    pub local_bytes: u32,
    slot_offsets: Vec<u32>,
    spill_offsets: Vec<u32>,
}

impl Frame {
    /// The most that a function's slots may take, which keeps every offset within 32 signed bits.
    pub const MAX_BYTES: u64 = 1 << 30;

    pub(crate) fn reset(&mut self) {
        let (slot_offsets, spill_offsets) =
            (std::mem::take(&mut self.slot_offsets), std::mem::take(&mut self.spill_offsets));
        *self = Frame { slot_offsets, spill_offsets, ..Frame::default() };
    }

    /// Where a slot starts.
    #[inline]
    pub fn slot_offset(&self, slot: Slot) -> u32 {
        self.slot_offsets[slot.index()]
    }

    /// Where a spill slot starts.
    #[inline]
    pub fn spill_offset(&self, slot: SpillSlot) -> u32 {
        self.spill_offsets[slot.index()]
    }
}

impl Function {
    /// Every register that the allocated code may write.
    pub fn changed_registers(&self) -> RegSet {
        let clobbered = self.clobbers.iter().fold(self.reserved, |all, clobbers| all | clobbers.whole);
        clobbered | self.locations.iter().filter_map(|location| location.reg()).collect()
    }

    /// Finds the registers to save and gives every slot its offset.
    pub fn lay_out_frame(&mut self, isa: &Isa) {
        let changed = self.changed_registers();
        let frame = &mut self.frame;
        frame.saved = changed & (isa.convention.callee_saved | isa.convention.callee_saved_low);
        if frame.has_frame_pointer {
            frame.saved.remove(isa.frame_pointer);
        }
        frame.is_leaf = !self.insts.iter().any(|inst| inst.effects.contains(Effects::CALLS));

        if frame.is_dynamic {
            // Variable-sized objects start where the outgoing arguments end.
            frame.outgoing_bytes =
                frame.outgoing_bytes.next_multiple_of(frame.align.max(isa.convention.stack_alignment));
        }
        let mut top = frame.outgoing_bytes;
        let mut place = |size: u32, align: u32| {
            let offset = top.next_multiple_of(align);
            top = offset + size;
            offset
        };
        // What is small goes lowest, where offsets are shortest to encode.
        refill(&mut frame.spill_offsets, self.spill_slots.len(), 0);
        for wanted in [4, 8, 16] {
            for (slot, &size) in self.spill_slots.iter().filter(|&(_, &size)| size == wanted) {
                frame.spill_offsets[slot.index()] = place(size.into(), size.into());
                frame.align = frame.align.max(size.into());
            }
        }
        refill(&mut frame.slot_offsets, self.slots.len(), 0);
        for kind in [SlotKind::Scalar, SlotKind::Array, SlotKind::Guard] {
            for (slot, data) in self.slots.iter().filter(|(_, data)| data.kind == kind) {
                frame.slot_offsets[slot.index()] = place(data.size, 1 << data.align_log2);
            }
        }
        frame.local_bytes = top;
    }
}
