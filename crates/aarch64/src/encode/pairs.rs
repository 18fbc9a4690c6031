//! Combines an access with a neighbour in memory into `ldp` or `stp`, or with a step of its base into one that writes the
//! base back.
//!
//! This waits until encoding because only then are spills, reloads and the frame's offsets known, and because no other
//! stage then meets an instruction with two results. The later instruction moves up past at most [`WINDOW`] others.

use regatta_machine::{Class, Effects, Inst, Location, Opcode, Reg, RegSet};

use super::Encoder;
use super::memory::{self, WriteBack, is_pair_offset, moved_register};
use crate::code::Code;
use crate::immediate::is_unscaled_offset;

const WINDOW: usize = 4;

/// A load, store, spill or reload at a register plus an offset, which is neither volatile nor atomic.
#[derive(Clone, Copy)]
pub struct Transfer {
    code: Code,
    size: u8,
    register: Reg,
    base: Reg,
    offset: i32,
}

impl Transfer {
    #[inline]
    fn stores(self) -> bool {
        matches!(self.code, Code::Str | Code::StrF)
    }

    #[inline]
    fn loaded(self) -> RegSet {
        if self.stores() { RegSet::EMPTY } else { RegSet::of(self.register) }
    }

    /// The instruction that does this and `other` at once, if there is one.
    #[inline]
    fn paired_with(self, other: Transfer) -> Option<u32> {
        let (low, high) = if self.offset < other.offset { (self, other) } else { (other, self) };
        let are_neighbours = (low.code, low.size, low.base) == (high.code, high.size, high.base)
            && low.offset + i32::from(low.size) == high.offset
            && is_pair_offset(low.offset, low.size)
            && (self.stores() || low.register != high.register);
        let code = match (are_neighbours, self.code, self.size) {
            (false, ..) | (_, _, ..4) => return None,
            (_, Code::Ldr, _) => Code::Ldp,
            (_, Code::Ldrs64, _) => Code::Ldpsw,
            (_, Code::Str, _) => Code::Stp,
            (_, Code::LdrF, _) => Code::LdpF,
            _ => Code::StpF,
        };
        Some(memory::pair(code, low.size, [low.register, high.register, low.base], low.offset, WriteBack::Never))
    }

    /// The instruction that does this and then `inst`, if that only steps the base.
    #[inline]
    fn stepped_by(self, inst: &Inst, places: &[Location]) -> Option<u32> {
        const ADD: Opcode = Code::AddImm.opcode();
        const SUB: Opcode = Code::SubImm.opcode();
        let step = match inst.opcode {
            ADD => inst.immediate,
            SUB => -inst.immediate,
            _ => return None,
        };
        let is_step = inst.size == 8 && places == [Location::from(self.base); 2] && self.register != self.base;
        let write_back = match i64::from(self.offset) {
            _ if !is_step || !is_unscaled_offset(step) => return None,
            0 => WriteBack::After,
            offset if offset == step => WriteBack::Before,
            _ => return None,
        };
        Some(memory::unscaled(memory::based(self.code, self.size, self.register, self.base), step as i32, write_back))
    }

    /// Whether this may touch the bytes just before or after `first`, where a partner would be.
    #[inline]
    fn may_touch_partner(self, first: Transfer) -> bool {
        let reach = i32::from(first.size);
        self.base != first.base
            || self.offset < first.offset + 2 * reach && first.offset - reach < self.offset + i32::from(self.size)
    }
}

impl Encoder<'_> {
    #[inline]
    pub(super) fn transfer(&self, inst: &Inst) -> Option<Transfer> {
        if inst.opcode == Opcode::COPY {
            return self.spill_or_reload(inst);
        }
        if !inst.address.is_present() || inst.address.scale != 0 || inst.effects.contains(Effects::ORDERED) {
            return None;
        }
        let (code, places) = (Code::of(inst), self.func.locations(inst));
        matches!(code, Code::Ldr | Code::Ldrs32 | Code::Ldrs64 | Code::Str | Code::LdrF | Code::StrF).then_some(())?;
        let (base, offset) = self.resolve(inst.address, places)?;
        Some(Transfer { code, size: inst.size, register: moved_register(inst, places), base, offset })
    }

    #[inline]
    fn spill_or_reload(&self, copy: &Inst) -> Option<Transfer> {
        let &[to, from] = self.func.locations(copy) else { return None };
        let (slot, register, codes) = match (to.slot(), from.slot()) {
            (Some(slot), _) => (slot, from.expect_reg(), [Code::Str, Code::StrF]),
            (_, slot) => (slot?, to.expect_reg(), [Code::Ldr, Code::LdrF]),
        };
        let (base, offset) = self.shape.local(self.func.frame.spill_offset(slot) as i32);
        Some(Transfer {
            code: codes[usize::from(register.class() == Class::Float)],
            size: copy.size,
            register,
            base,
            offset,
        })
    }

    /// Encodes `first`, perhaps with one of the `later` instructions that are not `done`. Gives that one's bit.
    #[inline]
    pub(super) fn combine(&mut self, first: Transfer, later: &[Inst], done: u32) -> u32 {
        self.flags.overwrite(first.loaded());
        let Some((index, word, written)) = self.find_partner(first, later, done) else {
            self.access(first.code, first.size, first.register, (first.base, first.offset));
            return 0;
        };
        self.word(word);
        self.flags.overwrite(written);
        1 << index
    }

    /// The partner's index, the word that does the work of both, and the register that the partner writes.
    #[inline]
    fn find_partner(&self, first: Transfer, later: &[Inst], done: u32) -> Option<(usize, u32, RegSet)> {
        // What the instructions in between do.
        let (mut read, mut written, mut may_pair) = (RegSet::EMPTY, RegSet::EMPTY, true);
        for (index, inst) in later.iter().take(WINDOW).enumerate() {
            let is_stuck = (first.loaded() | written).contains(first.base);
            if is_stuck || inst.effects.contains(Effects::ORDERED) {
                break;
            }
            let places = self.func.locations(inst);
            match self.transfer(inst) {
                _ if done >> index & 1 != 0 => continue,
                Some(second) => {
                    let is_free = !(if first.stores() { written } else { read | written }).contains(second.register);
                    if let (true, Some(word)) = (may_pair && is_free, first.paired_with(second)) {
                        return Some((index, word, second.loaded()));
                    }
                    may_pair &= !((first.stores() || second.stores()) && second.may_touch_partner(first));
                }
                None => {
                    if let (false, Some(word)) = (read.contains(first.base), first.stepped_by(inst, places)) {
                        return Some((index, word, RegSet::of(first.base)));
                    }
                    let conflicts = if first.stores() { Effects::READS | Effects::WRITES } else { Effects::WRITES };
                    may_pair &= !inst.effects.intersects(conflicts);
                }
            }
            for (operand, place) in self.func.operands(inst).iter().zip(places) {
                *if operand.is_def() { &mut written } else { &mut read } |=
                    place.reg().map_or(RegSet::EMPTY, RegSet::of);
            }
        }
        None
    }
}
