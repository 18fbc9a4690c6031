//! The addressing modes of loads and stores.

use regatta_emit::{RelocKind, RelocTarget};
use regatta_machine::{Address, Base, Inst, Location, Reg};

use super::Encoder;
use crate::code::{self, Code};
use crate::immediate::{Modifier, is_scaled_offset, is_unscaled_offset};
use crate::{SP, X17, ZR};

/// In a single access, clearing this bit leaves the mode with a scaled offset for one of the others.
const SCALED: u32 = 1 << 24;

/// When an access adds its offset to the base register itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteBack {
    Never,
    Before,
    After,
}

/// An access at `base` itself, or at an offset that the linker fills in.
#[inline]
pub fn based(code: Code, size: u8, register: Reg, base: Reg) -> u32 {
    let row = code.row();
    row.bits | code::width_bits(row.width, size) | u32::from(base.number()) << 5 | u32::from(register.number())
}

/// `access`, which is [`based`], with an offset of nine bits.
#[inline]
pub fn unscaled(access: u32, offset: i32, write_back: WriteBack) -> u32 {
    access & !SCALED | (offset.cast_unsigned() & 0x1ff) << 12 | [0, 3, 1][write_back as usize] << 10
}

/// `access`, which is [`based`], with an index that is perhaps scaled by its size.
#[inline]
pub fn indexed(access: u32, index: Reg, modifier: Modifier, is_scaled: bool) -> u32 {
    let index = u32::from(index.number()) << 16 | modifier.index_field() | u32::from(is_scaled) << 12;
    access & !SCALED | 1 << 21 | 1 << 11 | index
}

/// An access to two registers. The offset is a multiple of `size` that [`is_pair_offset`].
#[inline]
pub fn pair(code: Code, size: u8, registers: [Reg; 3], offset: i32, write_back: WriteBack) -> u32 {
    let mode = [0, 1, 3][write_back as usize] << 23;
    code::word(&code.sized(size), registers) ^ mode | ((offset >> size.ilog2()).cast_unsigned() & 0x7f) << 15
}

#[inline]
pub fn is_pair_offset(offset: i32, size: u8) -> bool {
    offset & (i32::from(size) - 1) == 0 && (-64..64).contains(&(offset >> size.ilog2()))
}

impl Encoder<'_> {
    /// The base register and offset of an address that has no index and needs no relocation.
    #[inline]
    pub(super) fn resolve(&self, Address { base, offset, .. }: Address, places: &[Location]) -> Option<(Reg, i32)> {
        Some(match base {
            Base::Reg => (places[places.len() - 1].expect_reg(), offset),
            Base::Slot(slot) => self.shape.local(self.func.frame.slot_offset(slot) as i32 + offset),
            Base::Incoming => self.shape.incoming(offset),
            Base::Outgoing => (SP, offset),
            _ => return None,
        })
    }

    /// An access at any offset. Only those in the frame, which selection could not know, need a second instruction.
    #[inline]
    pub(super) fn access(&mut self, code: Code, size: u8, register: Reg, (base, offset): (Reg, i32)) {
        let access = based(code, size, register, base);
        if is_scaled_offset(offset, size) {
            self.word(access | (offset.cast_unsigned() >> size.ilog2()) << 10);
        } else if is_unscaled_offset(offset.into()) {
            self.word(unscaled(access, offset, WriteBack::Never));
        } else {
            self.constant(X17, 8, offset.into());
            self.word(indexed(access, X17, Modifier::LSL, false));
        }
    }

    /// Any load, store or prefetch that cannot be combined with another.
    pub(super) fn indexed_access(&mut self, inst: &Inst, places: &[Location]) {
        let (code, size, address) = (Code::of(inst), inst.size, inst.address);
        let register = match code {
            Code::Prfm => crate::x(inst.immediate as u8),
            _ => moved_register(inst, places),
        };
        let (target, page) = match (address.base, places) {
            (Base::Symbol(symbol), [.., page]) => (RelocTarget::Symbol(symbol), page.expect_reg()),
            (Base::Constant(constant), _) => {
                self.page(X17, RelocKind::A64Page, RelocTarget::Constant(constant), 0);
                (RelocTarget::Constant(constant), X17)
            }
            (_, [.., base, index]) if address.scale != 0 => {
                let access = based(code, size, register, base.expect_reg());
                return self.word(indexed(access, index.expect_reg(), Modifier::of(inst), address.scale > 1));
            }
            _ => {
                let at = self.resolve(address, places).expect("selection gives an access no other base");
                return self.access(code, size, register, at);
            }
        };
        self.linked(based(code, size, register, page), RelocKind::a64_low(size), target, address.offset);
    }

    /// Puts the page of `target` in `to`.
    #[inline]
    pub(super) fn page(&mut self, to: Reg, kind: RelocKind, target: RelocTarget, addend: i32) {
        self.linked(code::word(&Code::Adrp.sized(8), [to]), kind, target, addend);
    }
}

/// The register that a load or store moves.
#[inline]
pub fn moved_register(inst: &Inst, places: &[Location]) -> Reg {
    if places.len() > inst.address.register_count() { places[0].expect_reg() } else { ZR }
}
