//! The instructions that become several.

use regatta_emit::{Assembler, Framing, RelocKind, RelocTarget};
use regatta_machine::{Base, Inst, Location, Reg};

use super::{Encoder, memory};
use crate::code::{self, Code};
use crate::{FP, SP, X9, x};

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
