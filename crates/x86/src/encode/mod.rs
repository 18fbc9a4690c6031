//! From allocated, placed machine IR to bytes.

mod branches;
mod frame;
mod fused;
mod known_flags;
mod modrm;
mod pseudos;

use regatta_emit::counts::{Event, Recorder};
use regatta_emit::{Assembler, CodeBuffer, Encode, Fragment, FrameShape, Framing, Label, RelocKind, RelocTarget, Walk};
use regatta_machine::{Class, Control, Function, Inst, Isa, Location, Opcode, Reg};

use self::known_flags::KnownFlags;
use self::modrm::{Memory, Rm};
use crate::code::{Code, Form};
use crate::condition::{Cc, Fused};
use crate::{RAX, X86};

impl Encode for X86 {
    fn encode(&self, func: &Function, buffer: &mut CodeBuffer, recorder: Option<Recorder>) -> Fragment {
        let (isa, shape) = (&self.isa, frame::shape_of(func, &self.isa));
        Encoder { func, isa, shape, buffer, walk: Walk::new(recorder), flags: None }.assemble()
    }
}

struct Encoder<'a> {
    func: &'a Function,
    isa: &'a Isa,
    shape: FrameShape,
    buffer: &'a mut CodeBuffer,
    walk: Walk,
    /// What the flags say here, if a compare could use it.
    flags: Option<KnownFlags<'a>>,
}

impl<'a> Assembler<'a> for Encoder<'a> {
    type Condition = Cc;
    type Forms = branches::Forms;
    const ALWAYS: Cc = Cc::ALWAYS;
    const ALIGN_LOG2: [u8; 2] = [4, 0];

    #[inline]
    fn parts(&mut self) -> (&'a Function, &mut Walk, &mut CodeBuffer) {
        (self.func, &mut self.walk, self.buffer)
    }

    #[inline]
    fn instructions(&mut self, insts: &'a [Inst]) {
        for inst in insts {
            self.buffer.start_instruction();
            self.instruction(inst, self.func.locations(inst));
        }
    }

    #[inline]
    fn forget_flags(&mut self) {
        self.flags = None;
    }

    #[inline]
    fn negated(cc: Cc) -> Cc {
        cc.negated()
    }

    #[inline]
    fn branch(&mut self, cc: Cc, to: Label) {
        self.branch_on_flags(cc, to);
    }

    fn increment_counter(&mut self, offset: i32) {
        let counter = Rm::Memory(Memory::relative((RelocKind::X86Relative, RelocTarget::Counters), offset));
        let scratch = self.isa.class(Class::Float).scratch;
        self.between(Code::MovD, 8, scratch, RAX);
        self.on(Code::Mov, 8, RAX, counter);
        self.on(Code::Lea, 8, RAX, Rm::Memory(Memory::based(RAX, 1)));
        self.on(Code::MovTo, 8, RAX, counter);
        self.between(Code::MovDTo, 8, scratch, RAX);
    }
}

impl<'a> Encoder<'a> {
    #[inline]
    fn instruction(&mut self, inst: &'a Inst, places: &[Location]) {
        if self.walk.recorder.is_some() {
            self.count_origin(inst);
            self.count_folded_reload(inst, places);
        }
        match inst.opcode {
            Opcode::COPY => self.copy(inst.size, places[0], places[1]),
            Opcode::SWAP => {
                self.flags = None;
                self.between(Code::Xchg, 8, reg(places[0]), reg(places[1]));
            }
            Opcode::RECEIVE | Opcode::UNDEF => self.flags = None,
            Opcode::JUMP => self.jump(self.func.edges(self.walk.block)[0].to),
            Opcode::PROLOGUE => self.prologue(),
            Opcode::UNREACHABLE if self.needs_trap(Code::Ud2.sized(0).opcode) => self.bare(Code::Ud2.encoding().bytes),
            Opcode::UNREACHABLE => {}
            _ => match (Code::of(inst), Fused::of(inst)) {
                (code, Some(fused)) => self.fused(code, inst, fused, places),
                (code, None) if code.encoding().form == Form::Pseudo => self.pseudo(code, inst, places),
                (code, None) => self.plain(code, inst, places),
            },
        }
    }

    /// Encodes an instruction by its row of the table.
    #[inline]
    fn plain(&mut self, code: Code, inst: &'a Inst, places: &[Location]) {
        if matches!(code, Code::CvtSi2Ss | Code::CvtSi2Sd) {
            // Otherwise it would wait for whatever last wrote its destination.
            self.between(Code::XorPs, 16, reg(places[0]), reg(places[0]));
        }
        self.by_form(code, inst, places);
        self.follow_flags(code, inst, places);
        if inst.control != Control::Direct {
            self.jumped_indirectly(inst);
        }
    }

    #[inline]
    fn by_form(&mut self, code: Code, inst: &Inst, places: &[Location]) {
        let (explicit, address) = places.split_at(places.len() - inst.address.register_count());
        let (field, in_rm) = match code.encoding().form {
            Form::RegRm => (reg(explicit[0]).number(), explicit.last()),
            Form::RmReg => (reg(explicit[explicit.len() - 1]).number(), explicit.first()),
            Form::Digit(digit) => (digit, explicit.last()),
            Form::Bare | Form::Pseudo => return self.bare(code.encoding().bytes),
        };
        let rm = match in_rm {
            Some(&place) if !inst.address.is_present() => self.rm(place),
            _ => Rm::Memory(self.memory(code, inst.address, address)),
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
        self.flags_survive(&[to]);
    }

    /// A copy that an instruction needs because its destination is none of its sources.
    fn own_copy(&mut self, size: u8, to: Reg, from: Reg) {
        if to != from {
            self.count(Event::Copy, 1);
            self.copy(size, to.into(), from.into());
        }
    }

    /// Counts the spill slot that an instruction other than a copy reads.
    fn count_folded_reload(&mut self, inst: &Inst, places: &[Location]) {
        let has_code = inst.opcode != Code::Barrier.sized(0).opcode;
        if inst.opcode != Opcode::COPY && has_code && places.iter().any(|place| place.slot().is_some()) {
            self.count(Event::Reload, 1);
        }
    }
}

#[inline]
fn reg(place: Location) -> Reg {
    place.expect_reg()
}
