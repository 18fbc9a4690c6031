//! Integer constants, in the fewest instructions.
//!
//! One move fills a register with zeros or with ones but for a piece of 16 bits, and each further move replaces another
//! piece. One `orr` can also make any [logical immediate](immediate::logical).

use regatta_machine::Reg;

use super::Encoder;
use crate::code::Code;
use crate::{ZR, immediate};

/// A constant as moves of 16 bits.
struct Moves {
    /// The size of the narrowest moves that make it.
    size: u8,
    /// The constant, with the background above its size.
    bits: u64,
    /// All zeros or all ones, whichever leaves fewer pieces to move in.
    background: u64,
}

impl Moves {
    #[inline]
    fn of(size: u8, bits: i64) -> Moves {
        let (bits, low) = (bits.cast_unsigned(), bits.cast_unsigned() & 0xffff_ffff);
        let (size, over_zeros, over_ones) =
            if size == 4 || bits == low { (4, low, low | !0xffff_ffff) } else { (8, bits, bits) };
        let zeros = Moves { size, bits: over_zeros, background: 0 };
        let ones = Moves { size, bits: over_ones, background: !0 };
        if ones.pieces().count() < zeros.pieces().count() { ones } else { zeros }
    }

    /// The positions of the pieces that differ from the background.
    #[inline]
    fn pieces(&self) -> impl Iterator<Item = u32> + use<> {
        let differences = self.bits ^ self.background;
        (0..4).filter(move |piece| differences >> (16 * piece) & 0xffff != 0)
    }

    /// Whether one `orr` does what would take several moves.
    #[inline]
    fn is_pattern(&self) -> bool {
        self.pieces().count() > 1 && immediate::logical(self.bits, self.size).is_some()
    }
}

/// How many instructions make this constant.
#[inline]
pub fn move_count(size: u8, bits: i64) -> usize {
    let moves = Moves::of(size, bits);
    if moves.is_pattern() { 1 } else { moves.pieces().count().max(1) }
}

impl Encoder<'_> {
    #[inline]
    pub(super) fn constant(&mut self, to: Reg, size: u8, bits: i64) {
        let moves @ Moves { size, bits, background } = Moves::of(size, bits);
        if moves.is_pattern() {
            return self.put(Code::OrrImm.with(size, bits.cast_signed()), [to, ZR]);
        }
        let operand = |bits: u64, piece: u32| i64::from(piece << 16 | (bits >> (16 * piece)) as u32 & 0xffff);
        let (opener, mut pieces) = (if background == 0 { Code::Movz } else { Code::Movn }, moves.pieces());
        self.put(opener.with(size, operand(bits ^ background, pieces.next().unwrap_or(0))), [to]);
        for piece in pieces {
            self.put(Code::Movk.with(size, operand(bits, piece)), [to]);
        }
    }
}
