//! From allocated, placed machine IR to bytes.

mod branches;
mod frame;
mod fused;
mod modrm;
mod pseudos;

use regatta_emit::counts::{Event, Recorder};
use regatta_emit::{CodeBuffer, Encode, Fragment, RelocKind, RelocTarget};
use regatta_graph::Block;
use regatta_ir::FunctionFlags;
use regatta_machine::{Class, Control, Effects, Function, Inst, Isa, Location, Opcode, Origin, Reg};

use self::frame::FrameShape;
use self::fused::KnownFlags;
use self::modrm::{Memory, Rm};
use crate::code::{Code, Flags, Form};
use crate::condition::Fused;
use crate::{RAX, X86};

const FUNCTION_ALIGN_LOG2: u8 = 4;

impl Encode for X86 {
    fn encode(&self, func: &Function, buffer: &mut CodeBuffer, recorder: Option<Recorder>) -> Fragment {
        buffer.begin(func);
        let (isa, shape) = (&self.isa, FrameShape::of(func, &self.isa));
        let mut encoder = Encoder {
            func,
            isa,
            shape,
            buffer,
            recorder,
            flags: None,
            has_frame: false,
            block: Block::ENTRY,
            next: None,
        };
        encoder.function();
        let counters = encoder.recorder.map(Recorder::finish).unwrap_or_default();
        let align_log2 = if func.flags.intersects(FunctionFlags::OPTIMISE_FOR_SIZE | FunctionFlags::COLD) {
            0
        } else {
            FUNCTION_ALIGN_LOG2
        };
        Fragment { counters, ..buffer.finish::<branches::Forms>(func, align_log2) }
    }
}

struct Encoder<'a> {
    func: &'a Function,
    isa: &'a Isa,
    shape: FrameShape,
    buffer: &'a mut CodeBuffer,
    recorder: Option<Recorder>,
    /// What the flags say here, if a compare could use it.
    flags: Option<KnownFlags>,
    /// Whether the frame is built here, as the unwind rows say too.
    has_frame: bool,
    block: Block,
    /// The block that follows in memory.
    next: Option<Block>,
}

impl Encoder<'_> {
    fn function(&mut self) {
        let func = self.func;
        for (position, placed) in func.placement.iter().enumerate() {
            let next = func.placement.get(position + 1).filter(|next| next.is_cold == placed.is_cold);
            (self.block, self.next) = (placed.block, next.map(|next| next.block));
            let data = &func.blocks[placed.block];
            if placed.is_cold && !func.placement[position - 1].is_cold {
                self.start_cold_part(data.landing_pad.is_some());
            }
            if placed.align_log2 > 0 {
                self.buffer.align(placed.align_log2);
            }
            if placed.is_jumped_to {
                self.flags = None;
            }
            if position > 0 && self.has_frame == data.is_frameless {
                self.describe_frame(!data.is_frameless);
            }
            self.bind(placed.block.into());
            if let Some(recorder) = &mut self.recorder {
                recorder.enter(placed.block);
            }
            if position == 0 && !data.is_frameless {
                self.prologue();
            }
            for inst in func.insts(placed.block) {
                self.buffer.start_instruction();
                self.instruction(inst, func.locations(inst));
            }
        }
    }

    fn start_cold_part(&mut self, opens_with_landing_pad: bool) {
        self.buffer.start_cold_part();
        self.has_frame = false;
        if opens_with_landing_pad {
            // In an exception table, a landing pad at offset zero means none.
            self.buffer.bytes.extend_from_slice(Code::Nop.encoding().bytes);
        }
    }

    #[inline]
    fn instruction(&mut self, inst: &Inst, places: &[Location]) {
        if self.recorder.is_some() {
            self.count_origin(inst, places);
        }
        match inst.opcode {
            Opcode::COPY => self.copy(inst.size, places[0], places[1]),
            Opcode::SWAP => {
                self.flags = None;
                self.between(Code::Xchg, 8, reg(places[0]), reg(places[1]));
            }
            Opcode::RECEIVE | Opcode::UNDEF => self.flags = None,
            Opcode::JUMP => self.jump(self.func.edges(self.block)[0].to),
            Opcode::PROLOGUE => self.prologue(),
            Opcode::UNREACHABLE => self.unreachable(),
            _ => match (Code::of(inst), Fused::of(inst)) {
                (code, Some(fused)) => self.fused(code, inst, fused, places),
                (code, None) if code.encoding().form == Form::Pseudo => self.pseudo(code, inst, places),
                (code, None) => self.plain(code, inst, places),
            },
        }
    }

    /// Encodes an instruction by its row of the table.
    #[inline]
    fn plain(&mut self, code: Code, inst: &Inst, places: &[Location]) {
        if matches!(code, Code::CvtSi2Ss | Code::CvtSi2Sd) {
            // Otherwise it would wait for whatever last wrote its destination.
            self.between(Code::XorPs, 16, reg(places[0]), reg(places[0]));
        }
        self.by_form(code, inst, places);
        let defs = self.func.operands(inst).iter().take_while(|operand| operand.is_def()).count();
        self.note_flags(code.encoding().flags, inst.size, &places[..defs]);
        if inst.control != Control::Direct {
            self.jumped_indirectly(inst);
        }
    }

    #[inline]
    fn by_form(&mut self, code: Code, inst: &Inst, places: &[Location]) {
        let (explicit, address) = places.split_at(places.len() - inst.address.register_count());
        let rm = |this: &Self, otherwise: Option<&Location>| match otherwise {
            Some(&place) if !inst.address.is_present() => this.rm(place),
            _ => Rm::Memory(this.memory(code, inst.address, address)),
        };
        let (field, rm) = match code.encoding().form {
            Form::RegRm => (reg(explicit[0]).number(), rm(self, explicit.last())),
            Form::RmReg => (reg(explicit[explicit.len() - 1]).number(), rm(self, explicit.first())),
            Form::Digit(digit) => (digit, rm(self, explicit.last())),
            Form::Bare | Form::Pseudo => return self.bare(code.encoding().bytes),
        };
        self.modrm(code.encoding(), inst.size, field, rm, inst.immediate);
    }

    #[inline]
    fn copy(&mut self, size: u8, to: Location, from: Location) {
        let (code, register, rm) = match (to.reg(), from.reg()) {
            (Some(to), Some(from)) => match (to.class(), from.class()) {
                (Class::Int, Class::Int) => (Code::Mov, to, Rm::Reg(from)),
                (Class::Float, Class::Float) => (Code::MovAps, to, Rm::Reg(from)),
                (Class::Float, Class::Int) => (Code::MovD, to, Rm::Reg(from)),
                (Class::Int, Class::Float) => (Code::MovDTo, from, Rm::Reg(to)),
            },
            (Some(to), None) if to.class() == Class::Int => (Code::Mov, to, self.rm(from)),
            (Some(to), None) => (if size == 16 { Code::MovUps } else { Code::MovS }, to, self.rm(from)),
            (None, _) if reg(from).class() == Class::Int => (Code::MovTo, reg(from), self.rm(to)),
            (None, _) => (if size == 16 { Code::MovUpsTo } else { Code::MovSTo }, reg(from), self.rm(to)),
        };
        self.modrm(code.encoding(), size, register.number(), rm, 0);
        self.note_flags(Flags::Keeps, size, &[to]);
    }

    /// A copy that an instruction needs because its destination is none of its sources.
    fn own_copy(&mut self, size: u8, to: Reg, from: Reg) {
        if to != from {
            self.count(Event::Copy, 1);
            self.copy(size, to.into(), from.into());
        }
    }

    /// Control that gets here by mistake traps, unless a call that does not return has just been made.
    fn unreachable(&mut self) {
        let before = self.func.insts(self.block).iter().rev().nth(1);
        if !before.is_some_and(|inst| inst.effects.contains(Effects::CALLS) || inst.opcode == Code::Ud2.sized(0).opcode)
        {
            self.bare(Code::Ud2.encoding().bytes);
        }
    }
}

/// The counting build.
impl Encoder<'_> {
    #[inline]
    fn count(&mut self, event: Event, weight: i32) {
        if let Some(recorder) = &mut self.recorder {
            recorder.add(event, weight);
        }
    }

    fn count_origin(&mut self, inst: &Inst, places: &[Location]) {
        let reads_slot = inst.opcode != Opcode::COPY
            && inst.opcode != Code::Barrier.sized(0).opcode
            && places.iter().any(|place| place.slot().is_some());
        let origin = match (inst.opcode, inst.origin) {
            (Opcode::COPY, Origin::Selected) => Origin::Copy,
            (Opcode::UNDEF, _) => Origin::Selected,
            (_, origin) => origin,
        };
        for event in Event::of(origin).into_iter().chain(reads_slot.then_some(Event::Reload)) {
            self.count(event, 1);
        }
    }

    /// Starts a run of straight code, with a counter that disturbs no register in use and no flag.
    #[inline]
    fn start_run(&mut self) {
        if let Some(mut recorder) = self.recorder.take() {
            let target = (RelocKind::X86Relative, RelocTarget::Counters);
            let (counter, scratch) =
                (Rm::Memory(Memory::relative(target, recorder.start_run())), self.isa.class(Class::Float).scratch);
            self.between(Code::MovD, 8, scratch, RAX);
            self.on(Code::Mov, 8, RAX, counter);
            self.on(Code::Lea, 8, RAX, Rm::Memory(Memory::based(RAX, 1)));
            self.on(Code::MovTo, 8, RAX, counter);
            self.between(Code::MovDTo, 8, scratch, RAX);
            self.recorder = Some(recorder);
        }
    }
}

/// The register of an operand that cannot be in a slot.
#[inline]
fn reg(place: Location) -> Reg {
    place.reg().expect("the operand's constraint asks for a register")
}
