//! Jumps and conditional branches.

use regatta_emit::{Assembler, BranchForms, Label, RelocKind};

use super::Encoder;
use crate::condition::Cc;

/// The multi-byte `nop`s that the Intel manual recommends, by length.
const NOPS: [&[u8]; 9] = [
    &[0x90],
    &[0x66, 0x90],
    &[0x0f, 0x1f, 0],
    &[0x0f, 0x1f, 0x40, 0],
    &[0x0f, 0x1f, 0x44, 0, 0],
    &[0x66, 0x0f, 0x1f, 0x44, 0, 0],
    &[0x0f, 0x1f, 0x80, 0, 0, 0, 0],
    &[0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
    &[0x66, 0x0f, 0x1f, 0x84, 0, 0, 0, 0, 0],
];

pub struct Forms;

impl BranchForms for Forms {
    const FAR: (RelocKind, i32) = (RelocKind::X86Relative, -4);

    #[inline]
    fn size(condition: u32, long: bool) -> u32 {
        if long { 5 + u32::from(Cc(condition as u8) != Cc::ALWAYS) } else { 2 }
    }

    #[inline]
    fn short_reaches(_: u32, distance: i64) -> bool {
        i8::try_from(distance - 2).is_ok()
    }

    #[inline]
    fn write(code: &mut Vec<u8>, condition: u32, long: bool, distance: i64) {
        let [b0, b1, b2, b3] = ((distance - i64::from(Forms::size(condition, long))) as i32).to_le_bytes();
        let condition = condition as u8;
        match (Cc(condition), long) {
            (Cc::ALWAYS, false) => code.extend_from_slice(&[0xeb, b0]),
            (Cc::ALWAYS, true) => code.extend_from_slice(&[0xe9, b0, b1, b2, b3]),
            (_, false) => code.extend_from_slice(&[0x70 | condition, b0]),
            (_, true) => code.extend_from_slice(&[0x0f, 0x80 | condition, b0, b1, b2, b3]),
        }
    }

    fn pad(code: &mut Vec<u8>, mut bytes: usize) {
        while bytes > 0 {
            let nop = NOPS[bytes.min(NOPS.len()) - 1];
            code.extend_from_slice(nop);
            bytes -= nop.len();
        }
    }
}

impl Encoder<'_> {
    #[inline]
    pub(super) fn branch_on_flags(&mut self, cc: Cc, to: Label) {
        match cc {
            Cc::NE_OR_P => {
                self.single_branch(Cc::NE, to);
                self.single_branch(Cc::P, to);
            }
            Cc::E_AND_NP => {
                let unequal = self.buffer.new_label();
                self.single_branch(Cc::NE, unequal);
                self.single_branch(Cc::NP, to);
                self.bind(unequal);
            }
            _ => self.single_branch(cc, to),
        }
    }

    #[inline]
    fn single_branch(&mut self, cc: Cc, to: Label) {
        self.buffer.branch(cc.0.into(), to);
        self.branched(cc != Cc::ALWAYS);
    }
}
