//! The instructions that become several.

use regatta_emit::{Assembler, Framing, RelocKind, RelocTarget};
use regatta_machine::{Base, Inst, Location, Reg};

use super::{Encoder, memory};
use crate::code::{self, Code};
use crate::immediate;
use crate::{FP, SP, X9, ZR, x};

/// How many of the 16-bit pieces of `bits` differ from those of `background`.
#[inline]
fn moves_over(background: u64, bits: u64) -> usize {
    (0..4).filter(|piece| (bits ^ background) >> (16 * piece) & 0xffff != 0).count()
}

/// A constant as the narrowest move that makes it: its size, and its bits with ones or zeros above that.
#[inline]
fn narrowed(size: u8, bits: i64) -> (u8, [u64; 2]) {
    let low = bits.cast_unsigned() & 0xffff_ffff;
    if size == 4 || bits.cast_unsigned() == low {
        (4, [low, low | !0xffff_ffff])
    } else {
        (8, [bits.cast_unsigned(); 2])
    }
}

/// How many instructions make this constant.
#[inline]
pub fn move_count(size: u8, bits: i64) -> usize {
    let (size, [over_zeros, over_ones]) = narrowed(size, bits);
    let count = moves_over(0, over_zeros).min(moves_over(!0, over_ones));
    if count <= 1 || immediate::logical(over_zeros, size).is_some() { 1 } else { count }
}

impl Encoder<'_> {
    #[inline]
    pub(super) fn pseudo(&mut self, inst: &Inst, places: &[Location]) {
        let reg = |index: usize| places[index].expect_reg();
        match Code::of(inst) {
            Code::Constant => self.constant(reg(0), inst.size, inst.immediate),
            Code::Address => self.address(reg(0), inst, places),
            Code::Page => self.page(reg(0), RelocKind::A64Page, target(inst), inst.address.offset),
            Code::LoadGot => self.load_entry([reg(0); 2], [RelocKind::A64GotPage, RelocKind::A64GotLow], inst),
            Code::TlsOffset => {
                self.load_entry([reg(0); 2], [RelocKind::A64TlsInitialExecPage, RelocKind::A64TlsInitialExecLow], inst)
            }
            Code::TlsCall => self.call_descriptor(inst),
            Code::Call => self.call(inst, places),
            Code::Return => self.leave(|this| this.put(Code::Ret.sized(0), [])),
            Code::TailCall => self.leave(|this| match inst.address.base {
                Base::Symbol(_) => this.linked(Code::B.row().bits, RelocKind::A64Jump, target(inst), 0),
                _ => this.put(Code::Br.sized(8), [X9]),
            }),
            Code::Update | Code::CompareSwap => self.exclusive_loop(inst, places),
            Code::SwapPair => self.swap_pair(),
            Code::Alloca => self.alloca(reg(0), reg(1), inst.immediate),
            Code::SetStack => self.add_offset(SP, (reg(0), 0)),
            Code::FrameRecord => self.copy(8, reg(0), FP),
            Code::Align => self.buffer.align(inst.immediate as u8),
            Code::Barrier => {}
            code => unreachable!("{code:?} is no pseudo-instruction"),
        }
    }

    /// Starts from all zeros or all ones, whichever leaves fewer pieces to move in, unless the bits are a pattern.
    #[inline]
    pub(super) fn constant(&mut self, to: Reg, size: u8, bits: i64) {
        let (size, [over_zeros, over_ones]) = narrowed(size, bits);
        let counts = [moves_over(0, over_zeros), moves_over(!0, over_ones)];
        if counts[0].min(counts[1]) > 1 && immediate::logical(over_zeros, size).is_some() {
            return self.put(Code::OrrImm.with(size, over_zeros.cast_signed()), [to, ZR]);
        }
        let (opener, bits, background) =
            if counts[1] < counts[0] { (Code::Movn, over_ones, !0) } else { (Code::Movz, over_zeros, 0) };
        let piece = |bits: u64, index: u32| i64::from(index << 16 | (bits >> (16 * index)) as u32 & 0xffff);
        let first = (bits ^ background).trailing_zeros() / 16 % 4;
        self.put(opener.with(size, piece(bits ^ background, first)), [to]);
        for index in (first + 1..4).filter(|&index| piece(bits, index) != piece(background, index)) {
            self.put(Code::Movk.with(size, piece(bits, index)), [to]);
        }
    }

    #[inline]
    fn address(&mut self, to: Reg, inst: &Inst, places: &[Location]) {
        let add = |from| code::word(&Code::AddImm.sized(8), [to, from]);
        if let Base::ThreadLocal(_) = inst.address.base {
            const SHIFTED: u32 = 1 << 22;
            self.linked(add(places[1].expect_reg()) | SHIFTED, RelocKind::A64TlsLocalExecHigh, target(inst), 0);
            self.linked(add(to), RelocKind::A64TlsLocalExecLow, target(inst), 0);
        } else if let Some(sum) = self.resolve(inst.address, places) {
            self.add_offset(to, sum);
        } else {
            self.page(to, RelocKind::A64Page, target(inst), inst.address.offset);
            self.linked(add(to), RelocKind::A64Low, target(inst), inst.address.offset);
        }
    }

    /// Loads a word that the linker makes for the symbol of `inst`, by way of its page.
    fn load_entry(&mut self, [to, page]: [Reg; 2], [of_page, of_load]: [RelocKind; 2], inst: &Inst) {
        self.page(page, of_page, target(inst), 0);
        self.linked(memory::based(Code::Ldr, 8, to, page), of_load, target(inst), 0);
    }

    #[inline]
    fn call(&mut self, inst: &Inst, places: &[Location]) {
        let start = self.buffer.mark();
        match (inst.address.base, places) {
            (Base::Absent, [.., callee]) => self.put(Code::Blr.sized(8), [callee.expect_reg()]),
            _ => self.linked(Code::Bl.row().bits, RelocKind::A64Call, target(inst), 0),
        }
        self.forget_flags();
        self.called(inst, start);
    }

    /// Linkers relax just this sequence, with these registers.
    fn call_descriptor(&mut self, inst: &Inst) {
        self.load_entry([x(1), x(0)], [RelocKind::A64TlsDescPage, RelocKind::A64TlsDescLoad], inst);
        self.linked(code::word(&Code::AddImm.sized(8), [x(0); 2]), RelocKind::A64TlsDescAdd, target(inst), 0);
        self.linked(code::word(&Code::Blr.sized(8), [x(1)]), RelocKind::A64TlsDescCall, target(inst), 0);
        self.forget_flags();
    }
}

/// What the address of `inst` asks the linker for.
#[inline]
fn target(inst: &Inst) -> RelocTarget {
    match inst.address.base {
        Base::Symbol(symbol) | Base::Got(symbol) | Base::ThreadLocal(symbol) => RelocTarget::Symbol(symbol),
        Base::Table(table) => RelocTarget::Table(table),
        base => unreachable!("{base:?} needs no linker"),
    }
}
