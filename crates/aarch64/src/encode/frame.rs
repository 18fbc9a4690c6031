//! Prologues, epilogues and variable-sized objects, with their unwind rows.
//!
//! The saved registers have the frame record lowest, and the store of the lowest makes room for them all. They are at the
//! top of the frame, unless that store can make room for the whole of it, with the locals above. The stack pointer never
//! passes a page without touching it, so that neither one large frame nor several can step over a guard page.

use regatta_emit::counts::Event;
use regatta_emit::{Assembler, Unwind};
use regatta_machine::{Class, Function, Isa, Reg, RegSet};
use smallvec::SmallVec;

use super::Encoder;
use super::branches::Condition;
use super::memory::{self, WriteBack};
use crate::code::Code;
use crate::condition::Cc;
use crate::immediate::Modifier;
use crate::{FP, LR, SP, X9, X17, ZR};

const WORD: i32 = 8;
const PAGE: i32 = 4096;
/// A call touches no memory, so this much above the stack pointer may be untouched on entry. GCC and LLVM agree.
const MAX_UNTOUCHED: i32 = 1024;
/// How far an access of two registers, or of one, can move the stack pointer.
const PAIR_REACH: i32 = 512;
const SINGLE_REACH: i32 = 256;

/// How the prologue builds the frame, and so where everything in it is.
#[derive(Clone, Copy)]
pub struct FrameShape {
    /// Those of the frame pointer and the link register that are saved, and then the other saved registers.
    saved: [RegSet; 2],
    /// The bytes that they take, with any locals above them.
    pushed: i32,
    /// What the prologue then takes from the stack pointer.
    allocated: i32,
    /// The alignment of the frame's bottom, at least the convention's.
    align: i32,
    /// The register and offset of the frame's bottom, and of the caller's arguments.
    bottom: (Reg, i32),
    incoming: (Reg, i32),
}

impl FrameShape {
    pub fn of(func: &Function, isa: &Isa) -> FrameShape {
        let (frame, stack_alignment) = (&func.frame, isa.convention.stack_alignment);
        let record = [frame.has_frame_pointer.then_some(FP), (frame.has_frame_pointer || !frame.is_leaf).then_some(LR)];
        let saved = [record.into_iter().flatten().collect(), frame.saved];
        let saves = (8 * (saved[0] | saved[1]).len() as u32).next_multiple_of(stack_alignment) as i32;
        let locals = frame.local_bytes.next_multiple_of(stack_alignment) as i32;
        let is_plain = saves > 0 && frame.outgoing_bytes == 0 && !frame.is_dynamic && !frame.is_realigned;
        let reach = if frame.has_frame_pointer { PAIR_REACH } else { SINGLE_REACH };
        let (pushed, allocated) =
            if is_plain && saves + locals < reach { (saves + locals, 0) } else { (saves, locals) };
        let bottom = match (frame.is_dynamic, frame.is_realigned) {
            (false, _) => (SP, if pushed > saves { saves } else { 0 }),
            (true, false) => (FP, -allocated),
            (true, true) => (isa.base_pointer, 0),
        };
        let incoming = if frame.has_frame_pointer { (FP, pushed) } else { (SP, pushed + allocated) };
        FrameShape { saved, pushed, allocated, align: frame.align.max(stack_alignment) as i32, bottom, incoming }
    }

    #[inline]
    pub fn local(&self, offset: i32) -> (Reg, i32) {
        (self.bottom.0, self.bottom.1 + offset)
    }

    pub fn incoming(&self, offset: i32) -> (Reg, i32) {
        (self.incoming.0, self.incoming.1 + offset)
    }

    /// Each saved register, with its offset from the lowest.
    fn saves(self) -> impl Iterator<Item = (Reg, i32)> {
        self.saved.into_iter().flat_map(RegSet::iter).zip((0..).step_by(WORD as usize))
    }

    /// The same, with the register above it if one instruction can move both.
    fn paired_saves(self) -> SmallVec<[(Reg, Option<Reg>, i32); 12]> {
        let mut saves = self.saves().peekable();
        let pairs = std::iter::from_fn(|| {
            let (low, offset) = saves.next()?;
            Some((low, saves.next_if(|(high, _)| high.class() == low.class()).map(|(high, _)| high), offset))
        });
        pairs.collect()
    }
}

impl Encoder<'_> {
    pub(super) fn build_frame(&mut self) {
        let (frame, shape) = (&self.func.frame, self.shape);
        for save in shape.paired_saves() {
            self.move_saved(save, Event::Save);
            if save.2 == 0 {
                self.buffer.unwind(Unwind::FrameOffset(shape.pushed as u32));
            }
        }
        self.state_saves(true);
        if frame.has_frame_pointer {
            self.add_offset(FP, (SP, 0));
            self.buffer.unwind(Unwind::FrameAddress(FP, shape.pushed as u32));
        }
        self.allocate();
        if shape.bottom.0 == self.isa.base_pointer {
            self.add_offset(shape.bottom.0, (SP, 0));
        }
        self.walk.has_frame = true;
    }

    /// Makes room below the saved registers.
    fn allocate(&mut self) {
        let (FrameShape { pushed, allocated, align, .. }, is_realigned) = (self.shape, self.func.frame.is_realigned);
        let depth = (pushed + allocated) as u32;
        let most = allocated + if is_realigned { align } else { 0 };
        if most > PAGE - MAX_UNTOUCHED {
            debug_assert!(is_realigned || self.func.frame.local_bytes > self.isa.convention.unprobed_frame);
            self.add_offset(X9, (SP, -allocated));
            if is_realigned {
                self.put(Code::AndImm.with(8, (-align).into()), [X9, X9]);
            }
            self.unwind_by_stack(Unwind::FrameAddress(X9, depth));
            self.probe_down_to(X9);
            return self.unwind_by_stack(Unwind::FrameAddress(SP, depth));
        }
        if is_realigned {
            self.add_offset(X17, (SP, -allocated));
            self.put(Code::AndImm.with(8, (-align).into()), [SP, X17]);
        } else if allocated > 0 {
            self.add_offset(SP, (SP, -allocated));
            self.unwind_by_stack(Unwind::FrameOffset(depth));
        }
        if most > MAX_UNTOUCHED {
            self.touch_stack();
        }
    }

    pub(super) fn restate_rows(&mut self, has_frame: bool) {
        let (register, offset) = if has_frame { self.shape.incoming } else { (SP, 0) };
        self.buffer.unwind(Unwind::FrameAddress(register, offset as u32));
        self.state_saves(has_frame);
    }

    fn state_saves(&mut self, are_saved: bool) {
        for (saved, offset) in self.shape.saves() {
            let row = if are_saved { Unwind::Saved(saved, offset - self.shape.pushed) } else { Unwind::Unsaved(saved) };
            self.buffer.unwind(row);
        }
    }

    /// Takes the frame down for the instruction that `exit` encodes. The code after it still has the frame.
    pub(super) fn leave(&mut self, exit: impl FnOnce(&mut Self)) {
        let (frame, shape) = (&self.func.frame, self.shape);
        if !self.walk.has_frame || shape.pushed + shape.allocated == 0 {
            return exit(self);
        }
        if self.walk.next.is_some() {
            self.buffer.unwind(Unwind::Remember);
        }
        if frame.is_dynamic || frame.is_realigned {
            self.add_offset(SP, (FP, 0));
        } else if shape.allocated > 0 {
            self.add_offset(SP, (SP, shape.allocated));
            self.unwind_by_stack(Unwind::FrameOffset(shape.pushed as u32));
        }
        if shape.pushed > 0 {
            shape.paired_saves().into_iter().rev().for_each(|save| self.move_saved(save, Event::Restore));
            // With no red zone, a signal may overwrite the saved values from here on.
            self.restate_rows(false);
        }
        exit(self);
        if self.walk.next.is_some() {
            self.buffer.unwind(Unwind::Restore);
        }
    }

    /// Saves or restores one register or two. The lowest move the stack pointer too.
    fn move_saved(&mut self, (low, high, offset): (Reg, Option<Reg>, i32), event: Event) {
        let own = [Some(low), high].into_iter().flatten().filter(|&register| self.shape.saved[1].contains(register));
        self.count(event, own.count() as i32);
        let (offset, write_back) = match (offset, event) {
            (0, Event::Save) => (-self.shape.pushed, WriteBack::Before),
            (0, _) => (self.shape.pushed, WriteBack::After),
            _ => (offset, WriteBack::Never),
        };
        let [single, double] = match (event, low.class()) {
            (Event::Save, Class::Int) => [Code::Str, Code::Stp],
            (Event::Save, Class::Float) => [Code::StrF, Code::StpF],
            (_, Class::Int) => [Code::Ldr, Code::Ldp],
            (_, Class::Float) => [Code::LdrF, Code::LdpF],
        };
        match (high, write_back) {
            (Some(high), _) => self.word(memory::pair(double, 8, [low, high, SP], offset, write_back)),
            (None, WriteBack::Never) => self.access(single, 8, low, (SP, offset)),
            (None, _) => self.word(memory::unscaled(memory::based(single, 8, low, SP), offset, write_back)),
        }
    }

    /// Takes `size` bytes from between the outgoing arguments and the rest of the frame.
    pub(super) fn alloca(&mut self, to: Reg, size: Reg, align: i64) {
        let outgoing = self.func.frame.outgoing_bytes as i32;
        let step = |this: &mut Self, offset| (offset != 0).then(|| this.add_offset(to, (to, offset)));
        self.put(Code::Sub.modified(8, (Modifier::UXTX, 0)), [to, SP, size]);
        step(self, outgoing);
        self.put(Code::AndImm.with(8, -align.max(self.shape.align.into())), [to, to]);
        step(self, -outgoing);
        self.probe_down_to(to);
        step(self, outgoing);
    }

    /// Lowers the stack pointer to `bottom` a page at a time. Where it stands now may not have been touched yet.
    fn probe_down_to(&mut self, bottom: Reg) {
        let again = self.buffer.new_label();
        self.bind(again);
        self.touch_stack();
        self.add_offset(SP, (SP, -PAGE));
        self.put(Code::Cmp.modified(8, (Modifier::UXTX, 0)), [SP, bottom]);
        self.branch(Condition::flags(Cc::HI), again);
        self.add_offset(SP, (bottom, 0));
        self.touch_stack();
        self.forget_flags();
    }

    fn touch_stack(&mut self) {
        self.access(Code::Ldr, 8, ZR, (SP, 0));
    }

    /// Notes a row that matters only if the frame is found from the stack pointer.
    fn unwind_by_stack(&mut self, row: Unwind) {
        if !self.func.frame.has_frame_pointer {
            self.buffer.unwind(row);
        }
    }
}
