//! A compare and its consumer. The compare is left out if the flags already hold its answer.

use regatta_emit::Assembler;
use regatta_machine::{Class, Inst, Location, Reg};

use super::known_flags::{Compare, KnownFlags};
use super::modrm::Rm;
use super::{Encoder, reg};
use crate::R11;
use crate::code::{Code, Encoding};
use crate::condition::{Cc, Consumer, Fused};

impl Encoder<'_> {
    #[inline]
    pub(super) fn fused(&mut self, code: Code, inst: &Inst, fused: Fused, places: &[Location]) {
        let (own, compared) = places.split_at(fused.operand_count());
        let is_known = self.flags_answer(code, inst, compared, fused.cc);
        // `setcc` writes one byte. Clearing the register first is better than extending it after, but spoils the flags.
        let is_cleared =
            fused.consumer == Consumer::Set && !is_known && code != Code::TrialImul && !compared.contains(&own[0]);
        if is_cleared {
            self.between(Code::Xor, 4, reg(own[0]), reg(own[0]));
        }
        if !is_known {
            self.compare(code, inst, compared);
        }
        self.consume(fused, own, is_cleared);
    }

    #[inline]
    fn compare(&mut self, code: Code, inst: &Inst, places: &[Location]) {
        let compare = Compare::of(code, inst, places);
        match (code, compare) {
            (Code::CmpImm, Some(Compare { immediate: 0, operands: [tested, _], .. })) => {
                self.between(Code::Test, inst.size, tested, tested);
            }
            (Code::TrialImul, _) => self.trial_product(inst.size, reg(places[0]), places[1]),
            _ => self.by_form(code, inst, places),
        }
        if code == Code::Fucomip {
            self.bare(Code::Fpop.encoding().bytes);
        }
        self.flags = compare.map(KnownFlags::Compared);
    }

    fn trial_product(&mut self, size: u8, left: Reg, right: Location) {
        let (copied, other) = if right == R11.into() { (R11, Rm::Reg(left)) } else { (left, self.rm(right)) };
        self.own_copy(size, R11, copied);
        self.on(Code::Imul, size, R11, other);
    }

    #[inline]
    fn consume(&mut self, Fused { consumer, cc, size }: Fused, own: &[Location], is_cleared: bool) {
        let Some(to) = own.first().copied().map(reg) else { return self.choose_edge(cc) };
        match consumer {
            Consumer::Branch => unreachable!("a branch has no operand of its own"),
            Consumer::Set => {
                self.conditional(Code::Set, cc, 1, 0, to);
                if !is_cleared {
                    self.between(Code::MovZx, 1, to, to);
                }
            }
            Consumer::Choose => self.choose(cc, size, [to, reg(own[1]), reg(own[2])]),
            Consumer::AddCarry => self.digit(Code::AdcImm, size, Rm::Reg(to), 0),
            Consumer::SubtractCarry => self.digit(Code::SbbImm, size, Rm::Reg(to), 0),
            Consumer::AddWithCarry => self.between(Code::Adc, size, to, reg(own[2])),
            Consumer::SubtractWithCarry => self.between(Code::Sbb, size, to, reg(own[2])),
        }
        match consumer {
            Consumer::Set | Consumer::Choose => self.flags_survive(&own[..1]),
            _ => self.flags_describe(to, size),
        }
    }

    fn choose(&mut self, cc: Cc, size: u8, [to, if_true, if_false]: [Reg; 3]) {
        let (cc, moved, kept) =
            if to == if_false { (cc, if_true, if_false) } else { (cc.negated(), if_false, if_true) };
        self.own_copy(size, to, kept);
        if to.class() == Class::Int && !cc.takes_two_flags() {
            return self.conditional(Code::Cmov, cc, size, to.number(), moved);
        }
        let done = self.buffer.new_label();
        self.branch(cc.negated(), done);
        self.copy(size, to.into(), moved.into());
        self.bind(done);
        if to.class() == Class::Int && size == 4 {
            // Selection counts on a 32-bit choice clearing the upper half, as `cmov` does either way.
            self.between(Code::Mov, 4, to, to);
        }
    }

    fn conditional(&mut self, code: Code, cc: Cc, size: u8, field: u8, rm: Reg) {
        let encoding = code.encoding();
        let bytes = [encoding.bytes[0], encoding.bytes[1] + cc.0];
        self.modrm(&Encoding { bytes: &bytes, ..*encoding }, size, field, Rm::Reg(rm), 0);
    }
}
