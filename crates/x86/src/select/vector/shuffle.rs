//! Shuffles. SSE2 has no general one, so each is matched against its fixed patterns, cheapest first.
//!
//! What matches nothing is taken apart: two sources into one each and a blend, and bytes into words.

use std::array::from_fn;

use regatta_ir::{Type, Value};
use regatta_isel::vector::{ANY, Picks, every_other, interleaved, repeated};
use regatta_machine::VReg;

use crate::code::Code;
use crate::select::{Tiler, read, tied};

pub const UNPACK_LOW: [Code; 4] = [Code::PunpcklBw, Code::PunpcklWd, Code::PunpcklDq, Code::PunpcklQdq];
const UNPACK_HIGH: [Code; 4] = [Code::PunpckhBw, Code::PunpckhWd, Code::PunpckhDq, Code::PunpckhQdq];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Reg(VReg),
    Zero,
}

/// The immediate that picks among four lanes. One that does not matter stays where it is.
fn selector(lanes: [u8; 4]) -> i64 {
    (0..).zip(lanes).map(|(place, lane)| i64::from(if lane == ANY { place } else { lane % 4 }) << (2 * place)).sum()
}

/// The different lanes among `lanes`, if there are at most two.
fn two_distinct(lanes: impl IntoIterator<Item = u8>) -> Option<[u8; 2]> {
    let mut found = [ANY; 2];
    for lane in lanes.into_iter().filter(|&lane| lane != ANY) {
        *found.iter_mut().find(|known| [lane, ANY].contains(known))? = lane;
    }
    Some(found)
}

impl Tiler<'_> {
    pub(super) fn shuffle_lanes(&mut self, value: Value) -> VReg {
        let (args, picks) = (self.args::<2>(value), Picks::of_shuffle(self.func, value).expect("it is a shuffle"));
        let is_needed = [0, 1].map(|side| picks.side(side).mask() != 0);
        let sources = [0, 1].map(|side| if is_needed[side] { self.source(args[side]) } else { Source::Zero });
        self.shuffle(sources, picks)
    }

    pub(super) fn source(&mut self, value: Value) -> Source {
        if self.vector_bits(value) == Some(0) { Source::Zero } else { Source::Reg(self.xmm(value)) }
    }

    pub(super) fn shuffle(&mut self, sources: [Source; 2], picks: Picks) -> VReg {
        let is_used = [0, 1].map(|side| picks.side(side).mask() != 0);
        match (sources, is_used) {
            ([Source::Reg(only), _], [_, false]) | ([_, Source::Reg(only)], [false, _]) => {
                self.permute(only, picks.map(|pick| pick % 16))
            }
            ([Source::Reg(a), Source::Reg(b)], _) if a == b => self.permute(a, picks.map(|pick| pick % 16)),
            ([Source::Reg(a), Source::Reg(b)], _) => self.merge(a, b, picks),
            ([Source::Reg(a), Source::Zero], _) => self.merge_with_zero(a, picks),
            ([Source::Zero, Source::Reg(b)], _) => self.merge_with_zero(b, picks.map(|pick| pick ^ 16)),
            ([Source::Zero, Source::Zero], _) => self.constant_xmm(0),
        }
    }

    /// Shuffles two different registers.
    fn merge(&mut self, a: VReg, b: VReg, picks: Picks) -> VReg {
        for (a, b, picks) in [(a, b, picks), (b, a, picks.map(|pick| pick ^ 16))] {
            if let Some(code) = find_unpack(picks, |pick| pick) {
                return self.sse(code, a, b);
            }
            let is_from = |lanes: &[u8], side| lanes.iter().all(|&lane| lane == ANY || lane / 4 == side);
            if let Some(lanes) = picks.lanes::<4>().filter(|lanes| is_from(&lanes[..2], 0) && is_from(&lanes[2..], 1)) {
                return self.sse_with(Code::ShufPs, a, b, selector(lanes));
            }
            if picks.fit(|byte| if byte < 4 { byte + 16 } else { byte }) {
                // From memory, `movss` would clear the other lanes.
                let to = self.temporary(Type::F32X4);
                self.emit(Code::MovS.sized(4), &[tied(to), read(a), read(b)]);
                return to;
            }
            if let Some(packed) = self.pack(a, b, picks, 32) {
                return packed;
            }
        }
        if let Some(lanes) = picks.lanes::<4>() {
            return self.merge_doublewords(a, b, lanes);
        }
        let [a, b] = [(a, 0), (b, 1)]
            .map(|(from, side)| self.permute_and_clear(from, picks.side(side), picks.side(1 - side).mask()));
        self.sse(Code::Por, a, b)
    }

    /// `shufps` takes its low half from one register and its high half from another, so each is first gathered in one.
    fn merge_doublewords(&mut self, a: VReg, b: VReg, lanes: [u8; 4]) -> VReg {
        let source = |lane: u8| if lane < 4 { a } else { b };
        let [(low, [first, second]), (high, [third, fourth])] =
            [[lanes[0], lanes[1]], [lanes[2], lanes[3]]].map(|pair| match pair {
                [one, other] if one == ANY || other == ANY || one / 4 == other / 4 => (source(one.min(other)), pair),
                [one, other] => {
                    (self.sse_with(Code::ShufPs, source(one), source(other), selector([one, ANY, other, ANY])), [0, 2])
                }
            });
        self.sse_with(Code::ShufPs, low, high, selector([first, second, third, fourth]))
    }

    fn merge_with_zero(&mut self, from: VReg, picks: Picks) -> VReg {
        // One zero is as good as another.
        let (picks, alike) = (picks.map(|pick| pick.min(16)), |pick: u8| pick.min(16));
        match find_unpack(picks, alike) {
            Some(code) => self.sse_constant(code, from, 0),
            None => self.permute_and_clear(from, picks.side(0), picks.side(1).mask()),
        }
    }

    /// Rearranges one register, and makes the bytes `zeros` zero.
    fn permute_and_clear(&mut self, from: VReg, picks: Picks, zeros: u128) -> VReg {
        let (moved, cleared) = match find_shift(picks) {
            Some((code, bytes, cleared)) => (self.sse_shift(code, from, bytes), cleared),
            None => (self.permute(from, picks), 0),
        };
        if zeros & !cleared == 0 { moved } else { self.sse_constant(Code::Pand, moved, !zeros) }
    }

    /// Rearranges one register.
    pub(super) fn permute(&mut self, from: VReg, picks: Picks) -> VReg {
        if let Some(lanes) = picks.lanes::<4>() {
            return self.permute_doublewords(from, lanes);
        }
        if let Some(code) = find_unpack(picks, |pick| pick % 16) {
            return self.sse(code, from, from);
        }
        if let Some((code, bytes, _)) = find_shift(picks) {
            return self.sse_shift(code, from, bytes);
        }
        let words = picks.lanes::<8>();
        if let Some(permuted) = words.and_then(|words| self.permute_words(from, words)) {
            return permuted;
        }
        if let Some(packed) = self.pack(from, from, picks, 16) {
            return packed;
        }
        if words.is_none() {
            return self.permute_bytes(from, picks);
        }
        // Either half of the source has only two doublewords, so can be permuted at will.
        let halves = [0, 1].map(|half| picks.map(|pick| if pick / 8 == half { pick } else { ANY }));
        let [low, high] = [0, 1].map(|half| self.permute_and_clear(from, halves[half], halves[1 - half].mask()));
        self.sse(Code::Por, low, high)
    }

    pub(super) fn permute_doublewords(&mut self, from: VReg, lanes: [u8; 4]) -> VReg {
        self.permute_four(Code::PshufD, from, lanes)
    }

    fn permute_four(&mut self, code: Code, from: VReg, lanes: [u8; 4]) -> VReg {
        if selector(lanes) == selector([ANY; 4]) { from } else { self.sse_from(code, from, selector(lanes)) }
    }

    /// Brings the doublewords that each half needs into it, if there are only two, and then orders its words.
    fn permute_words(&mut self, from: VReg, words: [u8; 8]) -> Option<VReg> {
        if let Some([only, ANY]) = two_distinct(words).filter(|_| words[4..] != [ANY; 4]) {
            let filled = self.permute_four(if only < 4 { Code::PshuflW } else { Code::PshufhW }, from, [only; 4]);
            return Some(self.permute_doublewords(filled, [only / 2; 4]));
        }
        let (mut doublewords, mut orders) = ([ANY; 4], [[ANY; 4]; 2]);
        for half in 0..2 {
            let wanted: [u8; 4] = from_fn(|place| words[4 * half + place]);
            let own = [2 * half as u8, 2 * half as u8 + 1];
            let needed = two_distinct(wanted.map(|word| if word == ANY { ANY } else { word / 2 }))?;
            let held = if needed.iter().all(|lane| *lane == ANY || own.contains(lane)) { own } else { needed };
            doublewords[2 * half..][..2].copy_from_slice(&held);
            orders[half] =
                wanted.map(|word| if word == ANY { ANY } else { 2 * u8::from(word / 2 != held[0]) + word % 2 });
        }
        let gathered = self.permute_doublewords(from, doublewords);
        let low_done = self.permute_four(Code::PshuflW, gathered, orders[0]);
        Some(self.permute_four(Code::PshufhW, low_done, orders[1]))
    }

    fn permute_bytes(&mut self, from: VReg, picks: Picks) -> VReg {
        if let Some(words) = picks.map(|pick| pick ^ 1).lanes::<8>() {
            let moved = self.permute(from, Picks::of(&words));
            let (raised, lowered) =
                (self.sse_shift(Code::PsllWImm, moved, 8), self.sse_shift(Code::PsrlWImm, moved, 8));
            return self.sse(Code::Por, raised, lowered);
        }
        // If each word is one byte twice, double the bytes and move those.
        let doubled: [u8; 8] = from_fn(|word| picks.0[2 * word].min(picks.0[2 * word + 1]));
        let is_doubled = picks.fit(|byte| doubled[usize::from(byte / 2)]);
        let filler = if is_doubled { from } else { self.constant_xmm(0) };
        let halves = [(Code::PunpcklBw, 0), (Code::PunpckhBw, 1)].map(|(code, half)| {
            let is_needed = picks.0.iter().any(|&pick| pick / 8 == half);
            if is_needed { Source::Reg(self.sse(code, from, filler)) } else { Source::Zero }
        });
        if is_doubled {
            return self.shuffle(halves, Picks::of(&doubled));
        }
        let (low, high) = picks.0.split_at(8);
        let low = self.shuffle(halves, Picks::of(low));
        let high = if high == [ANY; 8] { low } else { self.shuffle(halves, Picks::of(high)) };
        self.sse(Code::PackusWb, low, high)
    }

    /// Takes every other byte or word of the `length` bytes of `a` and `b`, by making saturation harmless.
    fn pack(&mut self, a: VReg, b: VReg, picks: Picks, length: u8) -> Option<VReg> {
        let takes = |&(size, odd): &(u8, u8)| picks.fit(|byte| every_other(byte, size, odd) % length);
        let kind = [(1, 0), (1, 1), (2, 0), (2, 1)].into_iter().find(takes)?;
        let mut prepare = |from| match kind {
            (1, 0) => self.sse_constant(Code::Pand, from, repeated(Type::I16, 0xff)),
            (1, _) => self.sse_shift(Code::PsrlWImm, from, 8),
            (_, odd) => {
                let raised = if odd == 0 { self.sse_shift(Code::PsllDImm, from, 16) } else { from };
                self.sse_shift(Code::PsraDImm, raised, 16)
            }
        };
        let low = prepare(a);
        let high = if a == b { low } else { prepare(b) };
        Some(self.sse(if kind.0 == 1 { Code::PackusWb } else { Code::PackssDw }, low, high))
    }
}

/// The unpack that makes `picks`, where `alike` maps bytes that are known to be equal to one of them.
fn find_unpack(picks: Picks, alike: impl Fn(u8) -> u8) -> Option<Code> {
    let fits = |rank: usize, start: u8| picks.fit(|byte| alike(interleaved(byte, 1 << rank, start)));
    (0..4).rev().find_map(|rank| {
        [(UNPACK_LOW, 0), (UNPACK_HIGH, 8)]
            .into_iter()
            .find(|&(_, start)| fits(rank, start))
            .map(|(codes, _)| codes[rank])
    })
}

/// The shift of the whole register that makes `picks`: its code, its count, and the bytes that it clears.
fn find_shift(picks: Picks) -> Option<(Code, u32, u128)> {
    let (place, pick) = picks.first()?;
    let bytes = u32::from(pick.abs_diff(place));
    let shift = if pick > place {
        (Code::PsrlDq, bytes, !(u128::MAX >> (8 * bytes)))
    } else {
        (Code::PsllDq, bytes, !(u128::MAX << (8 * bytes)))
    };
    (bytes > 0 && picks.fit(|byte| (byte + pick).checked_sub(place).unwrap_or(ANY))).then_some(shift)
}
