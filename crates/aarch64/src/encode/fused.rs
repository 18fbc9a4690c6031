//! A compare and its consumer. The compare is left out if the flags already hold its answer.

use regatta_emit::Assembler;
use regatta_machine::{Class, Inst, Location, Reg, RegSet};

use super::branches::Condition;
use super::{Encoder, registers};
use crate::ZR;
use crate::code::{self, Code};
use crate::condition::{Against, Cc, Chain, Consumer, Fused};

/// The compare that last set the flags, while its registers are unchanged.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct KnownFlags {
    word: u32,
    compared: RegSet,
}

impl KnownFlags {
    pub const NONE: KnownFlags = KnownFlags { word: 0, compared: RegSet::EMPTY };

    #[inline]
    fn of(compare: &Inst, compared: &[Location]) -> KnownFlags {
        KnownFlags { word: code::word(compare, registers(compared)), compared: registers(compared).collect() }
    }

    /// The test of these flags that does for `compare`, which may be against the next constant up or down.
    #[inline]
    fn answer(self, compare: &Inst, fused: Fused, compared: &[Location]) -> Option<Cc> {
        let is_same = |inst: &Inst| code::word(inst, registers(compared)) == self.word;
        if !self.compared.contains(compared[0].expect_reg()) {
            return None;
        } else if is_same(compare) {
            return Some(fused.cc);
        }
        let (cc, step) = fused.cc.with_moved_bound()?;
        let moved = Inst { immediate: compare.immediate + step, ..*compare };
        let can_move =
            Code::of(compare) == Code::CmpImm && fused.chain.is_none() && (0..0x1000).contains(&moved.immediate);
        (can_move && is_same(&moved)).then_some(cc)
    }

    /// Follows an instruction that writes `written` and leaves the flags alone.
    #[inline]
    pub fn overwrite(&mut self, written: RegSet) {
        if !(self.compared & written).is_empty() {
            *self = KnownFlags::NONE;
        }
    }
}

impl Encoder<'_> {
    #[inline]
    pub(super) fn fused(&mut self, inst: &Inst, mut fused: Fused, places: &[Location]) {
        let code = Code::of(inst);
        if matches!(code, Code::Cbz | Code::Tbz) {
            let tested = places[0].expect_reg();
            let is_zero = match code {
                Code::Cbz => Condition::zero(inst.size, tested),
                _ => Condition::clear(inst.immediate as u32, tested),
            };
            return self.choose_edge(if fused.cc == Cc::EQ { is_zero } else { is_zero.negated() });
        }
        let (places, chained) = places.split_at(places.len() - fused.chain.map_or(0, |it| it.against.operand_count()));
        let (own, compared) = places.split_at(places.len() - code.row().fields.positions().len());
        match self.flags.answer(inst, fused, compared) {
            Some(cc) => fused.cc = cc,
            None => {
                self.flags = KnownFlags::of(inst, compared);
                self.word(self.flags.word);
            }
        }
        if let Some(chain) = fused.chain {
            self.compare_again(chain, fused.cc, if chained.is_empty() { compared } else { chained });
        }
        match own.split_first() {
            Some((to, from)) => self.choose(fused, to.expect_reg(), from),
            None => self.choose_edge(Condition::flags(fused.cc)),
        }
    }

    /// Encodes a subtraction so that it sets the flags, if that spares a compare soon after. Says whether it did.
    #[inline]
    pub(super) fn compares_too(&mut self, inst: &Inst, later: &[Inst]) -> bool {
        const SETS_FLAGS: u32 = 1 << 29;
        const WINDOW: usize = 3;
        if ![Code::Sub, Code::SubImm, Code::AddImm].map(Code::opcode).contains(&inst.opcode) {
            return false;
        }
        let places = self.func.locations(inst);
        let Some((next, fused)) = later.iter().take(WINDOW).find_map(|next| Some((next, Fused::of(next)?))) else {
            return false;
        };
        let word = code::word(inst, registers(places)) | SETS_FLAGS;
        let known = KnownFlags { word: word | u32::from(ZR.number()), compared: registers(&places[1..]).collect() };
        let (theirs, count) = (self.func.locations(next), Code::of(next).row().fields.positions().len());
        let spares = fused.chain.is_none()
            && !places[1..].contains(&places[0])
            && known.answer(next, fused, &theirs[theirs.len() - count..]).is_some();
        if spares {
            self.word(word);
            self.flags = known;
        }
        spares
    }

    pub(super) fn compare_again(
        &mut self,
        Chain { only_if, against, size, holds_otherwise }: Chain,
        cc: Cc,
        places: &[Location],
    ) {
        let inst = match against {
            Against::Register => Code::Ccmp.sized(size),
            Against::SameFloats => Code::Fccmp.sized(size),
            Against::Constant(constant @ ..0) => Code::CcmnImm.with(size, (-constant).into()),
            Against::Constant(constant) => Code::CcmpImm.with(size, constant.into()),
        };
        let otherwise = if holds_otherwise { cc } else { cc.negated() }.flags();
        self.word(code::word(&inst, registers(places)) | u32::from(only_if.0) << 12 | otherwise);
        self.forget_flags();
    }

    #[inline]
    pub(super) fn choose(&mut self, Fused { consumer, cc, size, .. }: Fused, to: Reg, from: &[Location]) {
        let code = match consumer {
            Consumer::Increment => Code::Csinc,
            Consumer::Invert => Code::Csinv,
            Consumer::Negate => Code::Csneg,
            _ if to.class() == Class::Float => Code::Fcsel,
            _ => Code::Csel,
        };
        let [first, second] = [0, 1].map(|index| from.get(index).map_or(ZR, |place| place.expect_reg()));
        self.word(code::word(&code.sized(size), [to, first, second]) | u32::from(cc.0) << 12);
        self.flags.overwrite(RegSet::of(to));
    }
}
