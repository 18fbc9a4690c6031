//! The shape of a frame, and the steps from which [`Framing`] makes prologues and epilogues.
//!
//! The saved registers have the frame record lowest, and the store of the lowest makes room for them all. They are at the
//! top of the frame, unless that store can make room for the whole of it, with the locals above.

use regatta_emit::counts::Event;
use regatta_emit::{Assembler, Displaced, FrameShape, Framing, Label, Unwind};
use regatta_machine::{Class, Frame, Function, Isa, Reg};
use smallvec::SmallVec;

use super::Encoder;
use super::branches::Condition;
use super::memory::{self, WriteBack};
use crate::code::Code;
use crate::condition::Cc;
use crate::immediate::{self, Modifier};
use crate::{FP, LR, SP, X9, X17, ZR};

const WORD: usize = 8;
/// How far an access of two registers, or of one, can move the stack pointer.
const PAIR_REACH: i32 = 512;
const SINGLE_REACH: i32 = 256;

pub fn shape_of(func: &Function, isa: &Isa) -> FrameShape {
    let (frame, stack_alignment) = (&func.frame, isa.convention.stack_alignment);
    let saves = ((WORD * saved_registers(frame).count()) as u32).next_multiple_of(stack_alignment) as i32;
    let locals = frame.local_bytes.next_multiple_of(stack_alignment) as i32;
    let is_plain = saves > 0 && frame.outgoing_bytes == 0 && !frame.is_dynamic && !frame.is_realigned;
    let reach = if frame.has_frame_pointer { PAIR_REACH } else { SINGLE_REACH };
    let (pushed, allocated) = if is_plain && saves + locals < reach { (saves + locals, 0) } else { (saves, locals) };
    let bottom = match (frame.is_dynamic, frame.is_realigned) {
        (false, _) => (SP, if pushed > saves { saves } else { 0 }),
        (true, false) => (FP, -allocated),
        (true, true) => (isa.base_pointer, 0),
    };
    let incoming = if frame.has_frame_pointer { (FP, pushed) } else { (SP, pushed + allocated) };
    FrameShape { pushed, allocated, align: frame.align.max(stack_alignment) as i32, bottom, incoming }
}

/// Each saved register, with its offset from the lowest.
fn saved_registers(frame: &Frame) -> impl Iterator<Item = (Reg, i32)> + use<> {
    let record = [frame.has_frame_pointer.then_some(FP), (frame.has_frame_pointer || !frame.is_leaf).then_some(LR)];
    record.into_iter().flatten().chain(frame.saved.iter()).zip((0..).step_by(WORD))
}

/// A saved register, with the one above it if one instruction can move both.
#[derive(Clone, Copy)]
struct Save {
    low: Reg,
    high: Option<Reg>,
    offset: i32,
}

fn paired_saves(frame: &Frame) -> SmallVec<[Save; 12]> {
    let mut saves = saved_registers(frame).peekable();
    let pairs = std::iter::from_fn(|| {
        let (low, offset) = saves.next()?;
        let high = saves.next_if(|(high, _)| high.class() == low.class()).map(|(high, _)| high);
        Some(Save { low, high, offset })
    });
    pairs.collect()
}

impl<'a> Framing<'a> for Encoder<'a> {
    const ENTRY_DEPTH: i32 = 0;
    /// A call touches no memory. GCC and LLVM agree on this figure.
    const MAX_UNTOUCHED: i32 = 1024;
    const MAX_UNPROBED: i32 = 4096 - Self::MAX_UNTOUCHED;
    const SPARE: Reg = X9;

    #[inline]
    fn frame(&self) -> (&'a Isa, FrameShape) {
        (self.isa, self.shape)
    }

    fn saves(&self) -> impl Iterator<Item = (Reg, i32)> + use<'a> {
        let pushed = self.shape.pushed;
        saved_registers(&self.func.frame).map(move |(register, offset)| (register, offset - pushed))
    }

    fn save_registers(&mut self) {
        let (frame, pushed) = (&self.func.frame, self.shape.pushed as u32);
        for save in paired_saves(frame) {
            self.move_saved(save, Event::Save);
            if save.offset == 0 {
                self.buffer.unwind(Unwind::FrameOffset(pushed));
            }
        }
        self.describe_saves(true);
        if frame.has_frame_pointer {
            self.add_offset(FP, (SP, 0));
            self.buffer.unwind(Unwind::FrameAddress(FP, pushed));
        }
    }

    fn restore_registers(&mut self) {
        if self.shape.pushed > 0 {
            paired_saves(&self.func.frame).into_iter().rev().for_each(|save| self.move_saved(save, Event::Restore));
            // With no red zone, a signal may overwrite the saved values from here on.
            self.describe_frame(false);
        }
    }

    /// The register changes in one step, so that the stack pointer never has a value between.
    #[inline]
    fn add_offset(&mut self, to: Reg, (base, offset): Displaced) {
        if immediate::is_addend(offset.into()) {
            let code = if offset < 0 { Code::SubImm } else { Code::AddImm };
            return self.put(code.with(8, offset.abs().into()), [to, base]);
        }
        self.constant(X17, 8, offset.into());
        self.put(Code::Add.modified(8, (Modifier::UXTX, 0)), [to, base, X17]);
    }

    fn add_and_align(&mut self, to: Reg, sum: Displaced, align: i64) {
        // `and` can write the stack pointer, but not read it.
        let unaligned = if to == SP { X17 } else { to };
        if sum != (unaligned, 0) {
            self.add_offset(unaligned, sum);
        }
        self.put(Code::AndImm.with(8, -align), [to, unaligned]);
    }

    fn subtract_from_stack(&mut self, to: Reg, size: Reg) {
        self.put(Code::Sub.modified(8, (Modifier::UXTX, 0)), [to, SP, size]);
    }

    fn touch_stack(&mut self) {
        self.access(Code::Ldr, 8, ZR, (SP, 0));
    }

    fn branch_if_stack_above(&mut self, bottom: Reg, label: Label) {
        self.put(Code::Cmp.modified(8, (Modifier::UXTX, 0)), [SP, bottom]);
        self.branch(Condition::flags(Cc::HI), label);
    }
}

impl Encoder<'_> {
    /// Saves or restores one register or two. The lowest move the stack pointer too.
    fn move_saved(&mut self, Save { low, high, offset }: Save, event: Event) {
        let own = [Some(low), high].into_iter().flatten().filter(|&register| self.func.frame.saved.contains(register));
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
}
