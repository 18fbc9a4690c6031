//! Instructions and their words.
//!
//! Every instruction is one word: the row's bits, with registers, a width and an immediate added in their fields, as in
//! chapter C4 of the Arm Architecture Reference Manual.

mod table;

use regatta_machine::{Effects, Inst, OpClass, Opcode, Reg};

pub use self::table::{Code, ROWS};
use crate::immediate::{self, Modifier};

/// How to encode an instruction.
#[derive(Clone, Copy)]
pub struct Row {
    pub name: &'static str,
    pub fields: Fields,
    pub width: Width,
    pub bits: u32,
    pub immediate: Immediate,
    /// `None` if it has no code.
    pub class: Option<OpClass>,
}

/// The register fields that the operands fill, in order. A tied operand fills its definition's field again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fields {
    D,
    Dn,
    Dm,
    Dnm,
    Dnma,
    Ddn,
    Ddnm,
    N,
    Nm,
    /// Two registers to load or store, and the base.
    Pair,
    /// The register to load or store, or none for zero. The encoder adds the address.
    Memory,
    Bare,
    /// The encoder expands it by itself.
    Pseudo,
}

impl Fields {
    /// The lowest bit of each field.
    #[inline]
    pub fn positions(self) -> &'static [u8] {
        match self {
            Fields::D | Fields::Memory => &[0],
            Fields::Dn => &[0, 5],
            Fields::Dm => &[0, 16],
            Fields::Dnm => &[0, 5, 16],
            Fields::Dnma => &[0, 5, 16, 10],
            Fields::Ddn => &[0, 0, 5],
            Fields::Ddnm => &[0, 0, 5, 16],
            Fields::N => &[5],
            Fields::Nm => &[5, 16],
            Fields::Pair => &[0, 10, 5],
            Fields::Bare | Fields::Pseudo => &[],
        }
    }
}

/// How the instruction's size shows in its encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Width {
    /// The top bit says eight bytes and not four.
    Int,
    /// Bit 22 does.
    Float,
    /// Both do.
    Both,
    /// The size is that of a lane, and its logarithm is in bits 22 and 23.
    Lanes,
    /// The size is that of a load or store.
    Access,
    /// Likewise, of each of two floats or vectors.
    FloatPair,
    /// It does not show.
    Fixed,
}

/// What the instruction's immediate means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Immediate {
    Absent,
    Arithmetic,
    Logical,
    /// The count by which the last operand is shifted, after or as its [`Modifier`] says.
    Modified,
    /// The lowest bit of a field to take from the source. The field's width is in the variant.
    Extract,
    /// The lowest bit of a field to fill in the result. Likewise.
    Insert,
    /// The bits of a float.
    Float,
    /// A number whose field starts at this bit.
    At(u8),
    /// The index of a lane. For a move between two lanes, sixteen times the source's is added.
    Lane,
    /// A count by which lanes are shifted to the left.
    Left,
    /// Likewise, to the right.
    Right,
    /// The eight bits of a vector constant, plus 256 times the byte of each lane that they go in.
    Byte,
}

impl Code {
    /// The code of an instruction that is not one of the common ones.
    #[inline]
    pub fn of(inst: &Inst) -> Code {
        ROWS[usize::from(inst.opcode.0) - Opcode::COMMON.len()].0
    }

    #[inline]
    pub fn row(self) -> &'static Row {
        &ROWS[self as usize].1
    }

    #[inline]
    pub const fn opcode(self) -> Opcode {
        Opcode(self as u16 + Opcode::COMMON.len() as u16)
    }

    /// An instruction that works on `size` bytes.
    #[inline]
    pub fn sized(self, size: u8) -> Inst {
        Inst::new(self.opcode(), size)
    }

    /// The same, with an immediate.
    #[inline]
    pub fn with(self, size: u8, immediate: i64) -> Inst {
        Inst { immediate, ..self.sized(size) }
    }

    /// The same, with its last operand modified.
    #[inline]
    pub fn modified(self, size: u8, (modifier, count): (Modifier, i64)) -> Inst {
        Inst { variant: modifier.variant(), ..self.with(size, count) }
    }

    /// A move of the `width` bits from `lowest` up.
    #[inline]
    pub fn on_field(self, size: u8, lowest: u32, width: u32) -> Inst {
        Inst { variant: [0, 0, width as u8], ..self.with(size, lowest.into()) }
    }

    /// An instruction that stays in order with every other that has an effect.
    #[inline]
    pub fn ordered(self, size: u8, immediate: i64) -> Inst {
        Inst { effects: Effects::ORDERED, ..self.with(size, immediate) }
    }

    /// Whether it multiplies 32 bits by 32 into 64.
    pub fn widens(self) -> bool {
        (Code::Smull as u16..=Code::Umsubl as u16).contains(&(self as u16))
    }
}

/// The width of a bit-field move's field.
#[inline]
pub fn field_width(variant: [u8; 3]) -> u32 {
    variant[2].into()
}

/// The word of `inst`, which is no pseudo-instruction, with these registers in its fields.
#[inline]
pub fn word(inst: &Inst, registers: impl IntoIterator<Item = Reg>) -> u32 {
    let row = Code::of(inst).row();
    let fields = row.fields.positions().iter().zip(registers);
    let bits = fields.fold(row.bits, |bits, (position, register)| bits | u32::from(register.number()) << position);
    bits | width_bits(row.width, inst.size) | immediate_bits(row.immediate, inst)
}

#[inline]
pub fn width_bits(width: Width, size: u8) -> u32 {
    let (is_long, log2) = (u32::from(size == 8), size.trailing_zeros());
    match width {
        Width::Int => is_long << 31,
        Width::Float => is_long << 22,
        Width::Both => is_long << 31 | is_long << 22,
        Width::Lanes => log2 << 22,
        Width::Access => (log2 & 3) << 30 | (log2 >> 2) << 23,
        Width::FloatPair => (log2 - 2) << 30,
        Width::Fixed => 0,
    }
}

#[inline]
fn immediate_bits(kind: Immediate, &Inst { size, immediate: value, variant, .. }: &Inst) -> u32 {
    const FITS: &str = "selection has checked the immediate";
    let number = value as u32;
    match kind {
        Immediate::Absent => 0,
        Immediate::Arithmetic => immediate::arithmetic(value).expect(FITS),
        Immediate::Logical => immediate::logical(value.cast_unsigned(), size).expect(FITS),
        Immediate::Modified => Modifier::in_variant(variant).operand_fields(number),
        Immediate::Extract => number << 16 | (number + field_width(variant) - 1) << 10,
        Immediate::Insert => {
            (number.wrapping_neg() & (8 * u32::from(size) - 1)) << 16 | (field_width(variant) - 1) << 10
        }
        Immediate::Float => immediate::float(value.cast_unsigned(), size).expect(FITS),
        Immediate::At(position) => number << position,
        Immediate::Lane => ((number % 16 * 2 + 1) << 16 | (number / 16) << 11) * u32::from(size),
        Immediate::Left => (8 * u32::from(size) + number) << 16,
        Immediate::Right => (16 * u32::from(size) - number) << 16,
        Immediate::Byte => (number >> 5 & 7) << 16 | (number >> 8) << 13 | (number & 31) << 5,
    }
}
