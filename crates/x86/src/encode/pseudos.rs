//! The instructions that become several, or different ones according to their registers.

use regatta_emit::{Assembler, Framing, RelocKind, RelocTarget};
use regatta_ir::{EntityRef, Symbol};
use regatta_machine::{Base, Inst, Location, Reg};

use super::known_flags::KnownFlags;
use super::modrm::{Memory, Rm};
use super::{Encoder, reg};
use crate::code::Code;
use crate::{R11, RBX, RDI, RDX, RSP};

const CALL: u8 = 0xe8;
const JUMP: u8 = 0xe9;

impl Encoder<'_> {
    #[inline]
    pub(super) fn pseudo(&mut self, code: Code, inst: &Inst, places: &[Location]) {
        let size = inst.size;
        match code {
            Code::Constant => return self.constant(reg(places[0]), size, inst.immediate),
            Code::Sum => return self.sum(size, reg(places[0]), reg(places[1]), places[2]),
            Code::SumImm => return self.sum_immediate(size, reg(places[0]), reg(places[1]), inst.immediate),
            Code::Call | Code::CallIndirect => self.call(inst, places),
            Code::Return => self.leave(|this| this.bare(&[0xc3])),
            Code::TailCall => self.leave(|this| match inst.address.base {
                Base::Symbol(callee) => this.transfer(&[JUMP], callee),
                _ => this.digit(Code::JumpRm, 8, Rm::Reg(R11), 0),
            }),
            Code::Zeros => self.between(Code::XorPs, 16, reg(places[0]), reg(places[0])),
            Code::Ones => self.between(Code::PcmpeqD, 16, reg(places[0]), reg(places[0])),
            Code::Bswap => self.with_register_in_opcode(&[0x0f, 0xc8], size, reg(places[0])),
            Code::Divide => self.divide(size, inst.immediate != 0, places[places.len() - 1]),
            Code::TlsAddress => self.thread_local_address(inst),
            Code::Alloca => self.alloca(reg(places[0]), reg(places[1]), inst.immediate),
            Code::SetStack => self.between(Code::Mov, 8, RSP, reg(places[0])),
            Code::Cpuid => {
                self.between(Code::Mov, 8, reg(places[0]), RBX);
                self.bare(&[0x0f, 0xa2]);
                self.between(Code::Xchg, 8, reg(places[0]), RBX);
            }
            Code::Align => self.buffer.align(inst.immediate as u8),
            Code::Barrier => {}
            _ => unreachable!("{code:?} is no pseudo-instruction"),
        }
        self.flags = None;
    }

    #[inline]
    fn constant(&mut self, to: Reg, size: u8, bits: i64) {
        const MOV: [u8; 1] = [0xb8];
        if bits == 0 {
            self.flags = None;
            return self.between(Code::Xor, 4, to, to);
        }
        if size == 4 || u32::try_from(bits).is_ok() {
            self.with_register_in_opcode(&MOV, 4, to);
            self.buffer.bytes.extend_from_slice(&(bits as u32).to_le_bytes());
        } else if i32::try_from(bits).is_ok() {
            self.digit(Code::MovImmTo, 8, Rm::Reg(to), bits);
        } else {
            self.with_register_in_opcode(&MOV, 8, to);
            self.buffer.bytes.extend_from_slice(&bits.to_le_bytes());
        }
        self.flags_survive(&[to.into()]);
    }

    #[inline]
    fn sum(&mut self, size: u8, to: Reg, left: Reg, right: Location) {
        let addend = match right.reg() {
            Some(right) if right == to => Rm::Reg(left),
            Some(right) if left != to => return self.lea(size, to, Memory::based(left, 0).indexed(right, 1)),
            _ => {
                self.own_copy(size, to, left);
                self.rm(right)
            }
        };
        self.on(Code::Add, size, to, addend);
        let addend = [Some(left), right.reg()].into_iter().flatten().rfind(|&each| each != to);
        self.flags = Some(KnownFlags::Result { register: to, size, addend });
    }

    #[inline]
    fn sum_immediate(&mut self, size: u8, to: Reg, from: Reg, addend: i64) {
        let (code, immediate) = match addend {
            _ if to != from => return self.lea(size, to, Memory::based(from, addend as i32)),
            1 => (Code::Inc, 0),
            -1 => (Code::Dec, 0),
            128 => (Code::SubImm, -128),
            _ => (Code::AddImm, addend),
        };
        self.digit(code, size, Rm::Reg(to), immediate);
        self.flags_describe(to, size);
    }

    #[inline]
    pub(super) fn lea(&mut self, size: u8, to: Reg, address: Memory) {
        self.on(Code::Lea, size, to, Rm::Memory(address));
        self.flags_survive(&[to.into()]);
    }

    fn divide(&mut self, size: u8, signed: bool, divisor: Location) {
        match (signed, size) {
            (true, 8) => self.bare(&[0x48, 0x99]),
            (true, _) => self.bare(&[0x99]),
            (false, _) => self.between(Code::Xor, 4, RDX, RDX),
        }
        self.digit(if signed { Code::Idiv } else { Code::Div }, size, self.rm(divisor), 0);
    }

    #[inline]
    fn call(&mut self, inst: &Inst, places: &[Location]) {
        let start = self.buffer.mark();
        match (Code::of(inst), inst.address.base) {
            (Code::Call, Base::Symbol(callee)) => self.transfer(&[CALL], callee),
            _ => self.by_form(Code::CallRm, inst, places),
        }
        self.called(inst, start);
    }

    fn transfer(&mut self, opcode: &[u8], callee: Symbol) {
        self.bare(opcode);
        self.buffer.field(RelocKind::X86Call, RelocTarget::Symbol(callee), -4);
    }

    /// The prefixes pad the sequence to the 16 bytes that the linker needs to relax it.
    fn thread_local_address(&mut self, inst: &Inst) {
        let Base::Symbol(symbol) = inst.address.base else { unreachable!("the address names the variable") };
        self.buffer.bytes.push(0x66);
        self.lea(8, RDI, Memory::relative((RelocKind::X86TlsGeneralDynamic, RelocTarget::Symbol(symbol)), 0));
        self.transfer(&[0x66, 0x66, 0x48, CALL], Symbol::new(inst.immediate as usize));
    }
}
