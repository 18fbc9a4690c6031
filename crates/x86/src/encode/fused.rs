//! A compare and its consumer. The compare is left out if the flags already hold its answer.

use regatta_emit::Assembler;
use regatta_machine::{Class, Inst, Location, Reg};

use super::modrm::Rm;
use super::{Encoder, reg};
use crate::R11;
use crate::code::{Code, Flags};
use crate::condition::{Cc, Consumer, Fused};

/// What last set the flags, while its registers are unchanged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KnownFlags {
    /// The zero and sign flags describe this many bytes of this register.
    Result(Reg, u8),
    Compare {
        code: Code,
        size: u8,
        immediate: i64,
        operands: [Reg; 2],
    },
}

impl Encoder<'_> {
    /// Follows the flags through an instruction that writes `defined`.
    #[inline]
    pub(super) fn note_flags(&mut self, flags: Flags, size: u8, defined: &[Location]) {
        self.flags = match (flags, self.flags, defined) {
            (Flags::Describes, _, &[result]) => Some(KnownFlags::Result(reg(result), size)),
            (Flags::Keeps, Some(known), _) => {
                let operands = match known {
                    KnownFlags::Result(result, _) => [result; 2],
                    KnownFlags::Compare { operands, .. } => operands,
                };
                operands.iter().all(|&operand| !defined.contains(&operand.into())).then_some(known)
            }
            _ => None,
        };
    }

    #[inline]
    pub(super) fn fused(&mut self, code: Code, inst: &Inst, fused: Fused, places: &[Location]) {
        let (own, compared) = places.split_at(fused.operand_count());
        let compare = match (compared.first(), compared.last()) {
            (Some(first), Some(last)) if !inst.address.is_present() => first.reg().zip(last.reg()),
            _ => None,
        };
        let compare = compare.map(|(first, last)| KnownFlags::Compare {
            code,
            size: inst.size,
            immediate: inst.immediate,
            operands: [first, last],
        });
        let zero_test = compared
            .first()
            .and_then(|place| place.reg())
            .filter(|_| code == Code::CmpImm && inst.immediate == 0 && compare.is_some());
        let is_known = self.flags.is_some_and(|known| {
            let asks_zero_or_sign = matches!(fused.cc, Cc::E | Cc::NE | Cc::S | Cc::NS);
            Some(known) == compare
                || asks_zero_or_sign && zero_test.is_some_and(|tested| known == KnownFlags::Result(tested, inst.size))
        });

        // `setcc` writes one byte. Clearing the register first is better than extending it after, but spoils the flags.
        let is_trial = matches!(code, Code::TrialAdd | Code::TrialImul);
        let is_cleared = fused.consumer == Consumer::Set && !is_known && !is_trial && !compared.contains(&own[0]);
        if is_cleared {
            self.between(Code::Xor, 4, reg(own[0]), reg(own[0]));
        }
        if !is_known {
            match zero_test {
                Some(tested) => self.between(Code::Test, inst.size, tested, tested),
                None if is_trial => self.trial(code, inst.size, reg(compared[0]), compared[1]),
                None => self.by_form(code, inst, compared),
            }
            self.flags = compare;
        }
        if code == Code::Fucomip {
            self.bare(Code::Fpop.encoding().bytes);
        }
        self.consume(fused, own, is_cleared);
    }

    fn trial(&mut self, code: Code, size: u8, left: Reg, right: Location) {
        let (copied, other) = if right == R11.into() { (R11, Rm::Reg(left)) } else { (left, self.rm(right)) };
        self.own_copy(size, R11, copied);
        self.on(if code == Code::TrialAdd { Code::Add } else { Code::Imul }, size, R11, other);
    }

    #[inline]
    fn consume(&mut self, Fused { consumer, cc, size }: Fused, own: &[Location], is_cleared: bool) {
        let flags = match consumer {
            Consumer::Branch => return self.choose_edge(cc),
            Consumer::Set => {
                self.conditional(Code::Set, cc, 1, 0, reg(own[0]));
                if !is_cleared {
                    self.between(Code::MovZx, 1, reg(own[0]), reg(own[0]));
                }
                Flags::Keeps
            }
            Consumer::Choose => {
                self.choose(cc, size, [own[0], own[1], own[2]].map(reg));
                Flags::Keeps
            }
            Consumer::AddCarry | Consumer::SubtractCarry => {
                let code = if consumer == Consumer::AddCarry { Code::AdcImm } else { Code::SbbImm };
                self.digit(code, size, Rm::Reg(reg(own[0])), 0);
                Flags::Describes
            }
        };
        self.note_flags(flags, size, &own[..1]);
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
        let mut encoding = *code.encoding();
        encoding.parts.opcode += cc.0;
        self.modrm(&encoding, size, field, Rm::Reg(rm), 0);
    }
}
