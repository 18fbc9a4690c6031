//! Branches to labels. A conditional one that cannot reach becomes its opposite, over a jump.

use regatta_emit::{BranchForms, RelocKind};
use regatta_machine::Reg;

use crate::code::{self, Code};
use crate::condition::Cc;

/// The word of a branch, with an offset of zero.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Condition(pub u32);

impl Condition {
    pub const ALWAYS: Condition = Condition(0x1400_0000);

    /// If the flags pass `cc`.
    #[inline]
    pub fn flags(cc: Cc) -> Condition {
        Condition(Code::BCond.row().bits | u32::from(cc.0))
    }

    /// If `size` bytes of `register` are zero.
    #[inline]
    pub fn zero(size: u8, register: Reg) -> Condition {
        Condition(code::word(&Code::Cbz.sized(size), [register]))
    }

    /// If one bit of `register` is.
    #[inline]
    pub fn clear(bit: u32, register: Reg) -> Condition {
        Condition(code::word(&Code::Tbz.sized(0), [register]) | (bit / 32) << 31 | (bit % 32) << 19)
    }

    #[inline]
    pub fn negated(self) -> Condition {
        Condition(self.0 ^ if self.0 >> 24 == Code::BCond.row().bits >> 24 { 1 } else { 1 << 24 })
    }

    /// The lowest bit and the width of the field that counts the words to the target.
    #[inline]
    fn offset_field(self) -> (u32, u32) {
        match self {
            Condition::ALWAYS => (0, 26),
            _ if self.0 & 0x7e00_0000 == Code::Tbz.row().bits => (5, 14),
            _ => (5, 19),
        }
    }

    /// The branch to `distance` bytes from itself.
    #[inline]
    pub fn by(self, distance: i64) -> u32 {
        assert!(Forms::short_reaches(self.0, distance), "a function is longer than the 128 MiB that a jump can cross");
        let (lowest, width) = self.offset_field();
        self.0 | ((distance >> 2) as u32 & ((1 << width) - 1)) << lowest
    }
}

pub struct Forms;

impl BranchForms for Forms {
    const FAR: (RelocKind, i32) = (RelocKind::A64Jump, 0);

    #[inline]
    fn size(condition: u32, long: bool) -> u32 {
        if long && Condition(condition) != Condition::ALWAYS { 8 } else { 4 }
    }

    #[inline]
    fn short_reaches(condition: u32, distance: i64) -> bool {
        let reach = 2 << Condition(condition).offset_field().1;
        (-reach..reach).contains(&distance)
    }

    #[inline]
    fn write(code: &mut Vec<u8>, condition: u32, long: bool, distance: i64) {
        if Forms::size(condition, long) == 4 {
            return code.extend_from_slice(&Condition(condition).by(distance).to_le_bytes());
        }
        code.extend_from_slice(&Condition(condition).negated().by(8).to_le_bytes());
        code.extend_from_slice(&Condition::ALWAYS.by(distance - 4).to_le_bytes());
    }

    fn pad(code: &mut Vec<u8>, bytes: usize) {
        (0..bytes / 4).for_each(|_| code.extend_from_slice(&Code::Hint.row().bits.to_le_bytes()));
    }
}
