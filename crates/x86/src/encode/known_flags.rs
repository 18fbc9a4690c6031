//! Follows what the flags say from one instruction to the next, so that a compare which would repeat that can be left out.
//!
//! Selection never counts on this. It only phrases its compares so that they are likely to be found here.

use regatta_machine::{Inst, Location, Reg};

use super::Encoder;
use crate::code::{Code, Flags};
use crate::condition::Cc;

/// What last set the flags, while its operands are unchanged.
#[derive(Clone, Copy)]
pub enum KnownFlags<'a> {
    /// The zero and sign flags describe `size` bytes of a register. With an `addend` it is the sum of that and something
    /// else, and the carry and overflow flags are those of subtracting the addend again.
    Result { register: Reg, size: u8, addend: Option<Reg> },
    /// They describe the memory that the instruction just before has updated.
    Updated(&'a Inst),
    /// All of them are as this compare left them.
    Compared(Compare),
}

/// A compare of one or two registers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Compare {
    pub code: Code,
    pub size: u8,
    pub immediate: i64,
    pub operands: [Reg; 2],
}

impl Compare {
    /// The compare `inst` of `places`, unless any is in memory.
    #[inline]
    pub fn of(code: Code, inst: &Inst, places: &[Location]) -> Option<Compare> {
        let operands = [places.first()?.reg()?, places.last()?.reg()?];
        (!inst.address.is_present()).then_some(Compare { code, size: inst.size, immediate: inst.immediate, operands })
    }
}

impl<'a> Encoder<'a> {
    /// Whether the flags already say if `cc` holds after the compare `inst` of `places`.
    #[inline]
    pub(super) fn flags_answer(&self, code: Code, inst: &Inst, places: &[Location], cc: Cc) -> bool {
        let Some(known) = self.flags else { return false };
        let compare = Compare::of(code, inst, places);
        let asks_zero_or_sign =
            code == Code::CmpImm && inst.immediate == 0 && matches!(cc, Cc::E | Cc::NE | Cc::S | Cc::NS);
        let asks_if_wrapped = code == Code::Cmp && matches!(cc, Cc::B | Cc::AE | Cc::O | Cc::NO);
        match (known, compare) {
            (KnownFlags::Compared(earlier), _) => Some(earlier) == compare,
            (KnownFlags::Result { register, size, addend }, Some(Compare { operands: [first, last], .. })) => {
                (register, size) == (first, inst.size) && (asks_zero_or_sign || asks_if_wrapped && addend == Some(last))
            }
            (KnownFlags::Result { .. }, None) => false,
            (KnownFlags::Updated(update), _) => {
                let is_same_place = update.address == inst.address && self.func.locations(update).ends_with(places);
                asks_zero_or_sign && update.size == inst.size && is_same_place
            }
        }
    }

    /// Follows the flags through an instruction that is encoded by its row of the table.
    #[inline]
    pub(super) fn follow_flags(&mut self, code: Code, inst: &'a Inst, places: &[Location]) {
        // A shift by zero leaves the flags alone.
        let shifts = matches!(code, Code::ShlImm | Code::ShrImm | Code::SarImm) && inst.immediate & 31 != 0;
        let defined = || self.func.operands(inst).iter().take_while(|operand| operand.is_def()).count();
        match if shifts { Flags::Describes } else { code.encoding().flags } {
            Flags::Describes if defined() == 0 => self.flags = Some(KnownFlags::Updated(inst)),
            Flags::Describes => self.flags_describe(places[0].expect_reg(), inst.size),
            Flags::Keeps if self.flags.is_some() => self.flags_survive(&places[..defined()]),
            Flags::Keeps | Flags::Spoils => self.flags = None,
        }
    }

    /// Follows an instruction that sets the flags by its result.
    #[inline]
    pub(super) fn flags_describe(&mut self, register: Reg, size: u8) {
        self.flags = Some(KnownFlags::Result { register, size, addend: None });
    }

    /// Follows an instruction that writes `defined` and leaves the flags alone.
    #[inline]
    pub(super) fn flags_survive(&mut self, defined: &[Location]) {
        let is_kept = |register: &Reg| !defined.contains(&(*register).into());
        match &mut self.flags {
            None => {}
            Some(KnownFlags::Result { register, addend, .. }) if is_kept(register) => {
                *addend = addend.filter(is_kept);
            }
            Some(KnownFlags::Compared(compare)) if compare.operands.iter().all(is_kept) => {}
            Some(_) => self.flags = None,
        }
    }
}
