//! The bytes of one instruction: prefixes, REX, opcode, ModRM, SIB, displacement and immediate, as in volume 2, chapter 2
//! of the Intel manual.

use regatta_emit::counts::Event;
use regatta_emit::{Assembler, RelocKind, RelocTarget};
use regatta_machine::{Address, Base, Location, Reg};

use super::{Encoder, reg};
use crate::code::{Code, Encoding, Form, Immediate, Width};
use crate::{RAX, RSP};

const REX: u8 = 0x40;
const REX_W: u8 = 0x48;
const OPERAND_SIZE: u8 = 0x66;
const FS: u8 = 0x64;
/// The opcodes with an immediate that have shorter forms.
const ARITHMETIC: u8 = 0x81;
const SHIFT: u8 = 0xc1;
const TEST: u8 = 0xf7;
/// From a shift by an immediate to the shift by one.
const BY_ONE: u8 = 0x10;
/// In the `r/m` field it calls for a SIB byte, and as an index it means none.
const SIB: u8 = 4;
/// As a base with no displacement, it means `rip` in the `r/m` field and no base in a SIB byte.
const NO_BASE: u8 = 5;

/// What fills the `r/m` field.
#[derive(Clone, Copy)]
pub enum Rm {
    Reg(Reg),
    Memory(Memory),
}

/// An address with physical registers.
#[derive(Clone, Copy, Default)]
pub struct Memory {
    base: Option<Reg>,
    /// With its scale.
    index: Option<(Reg, u8)>,
    displacement: i32,
    /// What the linker adds to the displacement. Without an index, the address is relative to `rip`.
    link: Option<(RelocKind, RelocTarget)>,
    in_thread_segment: bool,
}

impl Memory {
    #[inline]
    pub fn based(base: Reg, displacement: i32) -> Memory {
        Memory { base: Some(base), displacement, ..Memory::default() }
    }

    #[inline]
    pub fn relative(link: (RelocKind, RelocTarget), displacement: i32) -> Memory {
        Memory { link: Some(link), displacement, ..Memory::default() }
    }

    #[inline]
    pub fn indexed(self, index: Reg, scale: u8) -> Memory {
        match self.base {
            // As a base, `rbp` or `r13` takes a displacement even of zero.
            Some(base) if base.number() & 7 == NO_BASE && (scale, self.displacement) == (1, 0) => {
                Memory { base: Some(index), index: Some((base, 1)), ..self }
            }
            _ => Memory { index: Some((index, scale)), ..self },
        }
    }
}

impl Encoder<'_> {
    #[inline]
    pub(super) fn rm(&self, place: Location) -> Rm {
        match place.slot() {
            Some(slot) => Rm::Memory(self.local(self.func.frame.spill_offset(slot) as i32)),
            None => Rm::Reg(reg(place)),
        }
    }

    /// Resolves an address whose base and index, if it has them, are in `registers`.
    #[inline]
    pub(super) fn memory(&self, code: Code, address: Address, registers: &[Location]) -> Memory {
        let offset = address.offset;
        let relative = |target| Memory::relative((RelocKind::X86Relative, target), offset);
        let memory = match address.base {
            Base::Reg => Memory::based(reg(registers[0]), offset),
            Base::Slot(slot) => self.local(self.func.frame.slot_offset(slot) as i32 + offset),
            Base::Incoming => self.incoming(offset),
            Base::Outgoing => Memory::based(RSP, offset),
            Base::Symbol(symbol) => relative(RelocTarget::Symbol(symbol)),
            Base::Constant(constant) => relative(RelocTarget::Constant(constant)),
            Base::Table(table) => relative(RelocTarget::Table(table)),
            Base::Got(symbol) => {
                let kind = if code == Code::AddThreadOffset { RelocKind::X86TlsInitialExec } else { RelocKind::X86Got };
                Memory::relative((kind, RelocTarget::Symbol(symbol)), offset)
            }
            Base::ThreadLocal(symbol) => {
                Memory::relative((RelocKind::X86TlsLocalExec, RelocTarget::Symbol(symbol)), offset)
            }
            Base::Thread => Memory { displacement: offset, in_thread_segment: true, ..Memory::default() },
            Base::Zero | Base::Absent => Memory { displacement: offset, ..Memory::default() },
        };
        match address.scale {
            0 => memory,
            scale => memory.indexed(reg(registers[registers.len() - 1]), scale),
        }
    }

    /// An instruction with these `reg` and `r/m` fields.
    #[inline]
    pub(super) fn on(&mut self, code: Code, size: u8, register: Reg, rm: Rm) {
        self.modrm(code.encoding(), size, register.number(), rm, 0);
    }

    #[inline]
    pub(super) fn between(&mut self, code: Code, size: u8, register: Reg, rm: Reg) {
        self.on(code, size, register, Rm::Reg(rm));
    }

    /// An instruction whose `reg` field extends its opcode.
    #[inline]
    pub(super) fn digit(&mut self, code: Code, size: u8, rm: Rm, immediate: i64) {
        let Form::Digit(digit) = code.encoding().form else { unreachable!("{code:?} has no opcode extension") };
        self.modrm(code.encoding(), size, digit, rm, immediate);
    }

    /// An instruction that is just these bytes.
    #[inline]
    pub(super) fn bare(&mut self, bytes: &[u8]) {
        self.count(Event::Instruction, 1);
        self.buffer.bytes.extend_from_slice(bytes);
    }

    /// An instruction with its register in the low bits of its last opcode byte.
    #[inline]
    pub(super) fn with_register_in_opcode(&mut self, opcode: &[u8], size: u8, register: Reg) {
        let rex = if size == 8 { REX_W } else { REX } | register.number() >> 3;
        if rex != REX {
            self.buffer.bytes.push(rex);
        }
        self.bare(opcode);
        *self.buffer.bytes.last_mut().expect("an opcode has a byte") |= register.number() & 7;
    }

    pub(super) fn modrm(&mut self, encoding: &Encoding<'_>, size: u8, field: u8, rm: Rm, immediate: i64) {
        self.count(Event::Instruction, 1);
        let is_short = encoding.immediate == Immediate::Shortest && size > 1 && i8::try_from(immediate).is_ok();
        let shifts_by_one = immediate == 1 && encoding.bytes == [SHIFT];
        let immediate_bytes = match encoding.immediate {
            Immediate::Absent => 0,
            Immediate::Byte => u8::from(!shifts_by_one),
            _ if is_short => 1,
            _ => size.min(4),
        };
        self.opcode(encoding, size, field, rm, if shifts_by_one { BY_ONE } else { 2 * u8::from(is_short) });
        match rm {
            Rm::Reg(RAX) if !is_short && immediate_bytes > 0 && self.use_accumulator_form(encoding, field) => {}
            Rm::Reg(register) => self.buffer.bytes.push(fields(3, field, register.number())),
            Rm::Memory(memory) => self.address(field, memory, immediate_bytes),
        }
        match immediate_bytes {
            0 => {}
            1 => self.buffer.bytes.push(immediate as u8),
            2 => self.buffer.bytes.extend_from_slice(&(immediate as u16).to_le_bytes()),
            _ => self.buffer.bytes.extend_from_slice(&(immediate as u32).to_le_bytes()),
        }
    }

    /// Changes the opcode just written to the one that implies `rax` and needs no ModRM byte, if there is one.
    fn use_accumulator_form(&mut self, encoding: &Encoding<'_>, field: u8) -> bool {
        let for_bytes = match encoding.bytes {
            [ARITHMETIC] => field << 3 | 4,
            [TEST] => 0xa8,
            _ => return false,
        };
        let opcode = self.buffer.bytes.last_mut().expect("an opcode has a byte");
        *opcode = for_bytes | *opcode & 1;
        true
    }

    /// Everything before the ModRM byte. `adjustment` is added to the opcode, for a shorter immediate.
    #[inline]
    fn opcode(&mut self, encoding: &Encoding<'_>, size: u8, field: u8, rm: Rm, mut adjustment: u8) {
        let out = &mut self.buffer.bytes;
        let high_bit = |register: Option<Reg>| register.map_or(0, |register| register.number() >> 3);
        let mut rex = (field >> 3) << 2
            | match rm {
                Rm::Reg(register) => high_bit(Some(register)),
                Rm::Memory(memory) => {
                    if memory.in_thread_segment {
                        out.push(FS);
                    }
                    high_bit(memory.index.map(|(index, _)| index)) << 1 | high_bit(memory.base)
                }
            };
        match (encoding.width, size) {
            (Width::Int, 8) | (Width::To64, 2..) => rex |= REX_W,
            (Width::Int, 2) => out.push(OPERAND_SIZE),
            (Width::Scalar, _) => out.push(if size == 4 { 0xf3 } else { 0xf2 }),
            (Width::Int | Width::To32 | Width::To64, 1) => {
                adjustment = adjustment.wrapping_sub(1);
                // Without REX, the byte registers 4 to 7 are `ah` to `bh`.
                let field_is_byte = encoding.width == Width::Int && !matches!(encoding.form, Form::Digit(_));
                if matches!(rm, Rm::Reg(register) if register.number() >= 4) || field_is_byte && field >= 4 {
                    rex |= REX;
                }
                if encoding.width == Width::To64 {
                    rex |= REX_W;
                }
            }
            _ => {}
        }
        let mut bytes = encoding.bytes;
        if let [prefix @ (0x66 | 0xf0 | 0xf2 | 0xf3), rest @ ..] = bytes {
            out.push(*prefix);
            bytes = rest;
        }
        if rex != 0 {
            out.push(REX | rex);
        }
        match *bytes {
            [escape, _] => out.push(escape),
            [escape, map, _] => out.extend_from_slice(&[escape, map]),
            _ => {}
        }
        out.push(bytes[bytes.len() - 1].wrapping_add(adjustment));
    }

    /// ModRM, SIB and the displacement.
    #[inline]
    fn address(&mut self, field: u8, memory: Memory, immediate_bytes: u8) {
        let Memory { base, index, displacement, link, .. } = memory;
        let out = &mut self.buffer.bytes;
        let (scale_log2, index_number) =
            index.map_or((0, SIB), |(index, scale)| (scale.trailing_zeros() as u8, index.number()));
        let Some(base) = base.map(|base| base.number() & 7) else {
            if let (Some((kind, target)), None) = (link, index) {
                out.push(fields(0, field, NO_BASE));
                return self.buffer.field(kind, target, displacement - 4 - i32::from(immediate_bytes));
            }
            out.extend_from_slice(&[fields(0, field, SIB), fields(scale_log2, index_number, NO_BASE)]);
            return match link {
                Some((kind, target)) => self.buffer.field(kind, target, displacement),
                None => out.extend_from_slice(&displacement.to_le_bytes()),
            };
        };
        let mode = match displacement {
            0 if base != NO_BASE => 0,
            -128..=127 => 1,
            _ => 2,
        };
        if index.is_some() || base == SIB {
            out.extend_from_slice(&[fields(mode, field, SIB), fields(scale_log2, index_number, base)]);
        } else {
            out.push(fields(mode, field, base));
        }
        match mode {
            0 => {}
            1 => out.push(displacement as u8),
            _ => out.extend_from_slice(&displacement.to_le_bytes()),
        }
    }
}

/// A ModRM or SIB byte.
#[inline]
fn fields(top: u8, middle: u8, bottom: u8) -> u8 {
    top << 6 | (middle & 7) << 3 | bottom & 7
}
