//! The bytes of one instruction: prefixes, REX, opcode, ModRM, SIB, displacement and immediate, as in volume 2, chapter 2
//! of the Intel manual.

use regatta_emit::counts::Event;
use regatta_emit::{Assembler, RelocKind, RelocTarget};
use regatta_machine::{Address, Base, Location, Reg};

use super::{Encoder, reg};
use crate::code::{Code, Encoding, Form, Immediate, Parts, Width};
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

    /// Any instruction with a ModRM byte. `field` is a register's number or the opcode's extension.
    #[inline]
    pub(super) fn modrm(&mut self, encoding: &Encoding, size: u8, field: u8, rm: Rm, immediate: i64) {
        self.count(Event::Instruction, 1);
        match rm {
            Rm::Reg(register) => self.on_register(encoding, size, field, register.number(), immediate),
            Rm::Memory(memory) => self.on_memory(encoding, size, field, &memory, immediate),
        }
    }

    fn on_register(&mut self, encoding: &Encoding, size: u8, field: u8, number: u8, immediate: i64) {
        let (opcode, immediate) = shortest_form(encoding, size, immediate);
        // Without REX, the byte registers 4 to 7 are `ah` to `bh`.
        let rex = number >> 3 | if number >= 4 && has_byte_operand(encoding, size) { REX } else { 0 };
        let head = self.prefixes(encoding, size, field, rex);
        let head = match accumulator_form(opcode, field).filter(|_| number == RAX.number() && immediate.len > 0) {
            Some(opcode) if encoding.parts.escape == 0 => head.then(opcode),
            _ => head.then(opcode).then(fields(3, field, number)),
        };
        head.write(&mut self.buffer.bytes);
        immediate.write(&mut self.buffer.bytes);
    }

    fn on_memory(&mut self, encoding: &Encoding, size: u8, field: u8, memory: &Memory, immediate: i64) {
        let (opcode, immediate) = shortest_form(encoding, size, immediate);
        let (scale_log2, index) =
            memory.index.map_or((0, SIB), |(index, scale)| (scale.trailing_zeros() as u8, index.number()));
        if memory.in_thread_segment {
            self.buffer.bytes.push(FS);
        }
        let base = memory.base.map_or(NO_BASE, Reg::number);
        let head = self.prefixes(encoding, size, field, (index >> 3) << 1 | base >> 3).then(opcode);

        let (mode, displacement_bytes) = match memory.displacement {
            _ if memory.base.is_none() => (0, 4),
            0 if base & 7 != NO_BASE => (0, 0),
            -128..=127 => (1, 1),
            _ => (2, 4),
        };
        let is_relative = memory.link.is_some() && memory.index.is_none();
        let head = if is_relative || memory.base.is_some() && memory.index.is_none() && base & 7 != SIB {
            head.then(fields(mode, field, base))
        } else {
            head.then(fields(mode, field, SIB)).then(fields(scale_log2, index, base))
        };
        head.write(&mut self.buffer.bytes);
        match memory.link {
            Some((kind, target)) => {
                // `rip` is the end of the instruction, and the linker counts from the field.
                let to_end = if is_relative { 4 + i32::from(immediate.len) } else { 0 };
                self.buffer.field(kind, target, memory.displacement - to_end);
            }
            None => Bytes::of(memory.displacement.into(), displacement_bytes).write(&mut self.buffer.bytes),
        }
        immediate.write(&mut self.buffer.bytes);
    }

    /// Everything before the opcode's last byte. `rex` has the bits that the `r/m` field needs.
    #[inline]
    fn prefixes(&mut self, encoding: &Encoding, size: u8, field: u8, mut rex: u8) -> Bytes {
        rex |= (field >> 3) << 2;
        match (encoding.width, size) {
            (Width::Int, 8) | (Width::To64, _) => rex |= REX_W,
            (Width::Int, 2) => self.buffer.bytes.push(OPERAND_SIZE),
            (Width::Int, 1) if field >= 4 && !matches!(encoding.form, Form::Digit(_)) => rex |= REX,
            (Width::Scalar, _) => self.buffer.bytes.push(if size == 4 { 0xf3 } else { 0xf2 }),
            _ => {}
        }
        let rex = if rex == 0 { 0 } else { REX | rex };
        let Parts { prefix, escape, map, .. } = encoding.parts;
        let head = Bytes::default().unless_zero(prefix).unless_zero(rex).unless_zero(escape);
        if map == 0 { head } else { head.then(map) }
    }
}

/// Up to eight bytes in a register. Gathering them there takes no branch and no test of the buffer's room for each.
#[derive(Clone, Copy, Default)]
struct Bytes {
    bits: u64,
    len: u8,
}

impl Bytes {
    /// The low `len` bytes of `number`. No more may be added.
    #[inline]
    fn of(number: i64, len: u8) -> Bytes {
        Bytes { bits: number.cast_unsigned(), len }
    }

    #[inline]
    fn then(self, byte: u8) -> Bytes {
        Bytes { bits: self.bits | u64::from(byte) << (8 * self.len), len: self.len + 1 }
    }

    #[inline]
    fn unless_zero(self, byte: u8) -> Bytes {
        Bytes { len: self.len + u8::from(byte != 0), ..self.then(byte) }
    }

    #[inline]
    fn write(self, out: &mut Vec<u8>) {
        let end = out.len() + usize::from(self.len);
        out.extend_from_slice(&self.bits.to_le_bytes());
        out.truncate(end);
    }
}

#[inline]
fn has_byte_operand(encoding: &Encoding, size: u8) -> bool {
    size == 1 && matches!(encoding.width, Width::Int | Width::To32 | Width::To64)
}

/// The opcode's last byte for this size and this immediate, and the immediate's bytes.
#[inline]
fn shortest_form(encoding: &Encoding, size: u8, immediate: i64) -> (u8, Bytes) {
    let opcode = encoding.parts.opcode - u8::from(has_byte_operand(encoding, size));
    let (opcode, len) = match encoding.immediate {
        Immediate::Absent => (opcode, 0),
        Immediate::Byte if immediate == 1 && encoding.bytes == [SHIFT] => (opcode + BY_ONE, 0),
        Immediate::Byte => (opcode, 1),
        Immediate::Shortest if size > 1 && i8::try_from(immediate).is_ok() => (opcode + 2, 1),
        Immediate::Shortest | Immediate::Full => (opcode, size.min(4)),
    };
    (opcode, Bytes::of(immediate, len))
}

/// What takes the place of a one-byte `opcode` with a full immediate and its ModRM byte, when the operand is `rax`.
#[inline]
fn accumulator_form(opcode: u8, field: u8) -> Option<u8> {
    let for_bytes = match opcode | 1 {
        ARITHMETIC => field << 3 | 4,
        TEST => 0xa8,
        _ => return None,
    };
    Some(for_bytes | opcode & 1)
}

/// A ModRM or SIB byte.
#[inline]
fn fields(top: u8, middle: u8, bottom: u8) -> u8 {
    top << 6 | (middle & 7) << 3 | bottom & 7
}
