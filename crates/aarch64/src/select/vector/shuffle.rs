//! Shuffles. Each is matched against NEON's fixed patterns at every size of lane, and otherwise looked up in a table.

use regatta_ir::Value;
use regatta_isel::vector::{ANY, Picks, every_other, interleaved};
use regatta_machine::{Inst, VReg};

use super::widening::Extension;
use crate::code::Code;
use crate::select::Tiler;

const LANE_SIZES: [u8; 4] = [8, 4, 2, 1];

/// For a byte of the result and a size of lane, the byte of the two sources that it gets.
type Pattern = fn(u8, u8) -> u8;

const PERMUTES: [(Code, Pattern); 6] = [
    (Code::Zip1, |byte, size| interleaved(byte, size, 0)),
    (Code::Zip2, |byte, size| interleaved(byte, size, 8)),
    (Code::Uzp1, |byte, size| every_other(byte, size, 0)),
    (Code::Uzp2, |byte, size| every_other(byte, size, 1)),
    (Code::Trn1, |byte, size| (byte & !size) + byte / size % 2 * 16),
    (Code::Trn2, |byte, size| (byte | size) + byte / size % 2 * 16),
];

/// Each reverses the lanes within so many bytes.
const REVERSALS: [(Code, u8); 3] = [(Code::Rev16V, 2), (Code::Rev32V, 4), (Code::Rev64V, 8)];

impl Tiler<'_> {
    pub(super) fn shuffle_lanes(&mut self, value: Value) -> VReg {
        if let Some(extension) = [1, 2, 4].into_iter().find_map(|size| Extension::of(self.func, value, size)) {
            return self.extend_half(extension);
        }
        let ([a, b], picks) = (self.args(value), Picks::of_shuffle(self.func, value).expect("it is a shuffle"));
        match [0, 1].map(|side| picks.side(side).mask() != 0) {
            [true, true] if a != b => self.merge_lanes(a, b, picks),
            [uses_first, _] => {
                let from = self.lanes(if uses_first { a } else { b });
                self.permute_lanes(from, picks.map(|pick| pick % 16))
            }
        }
    }

    /// Rearranges one register.
    fn permute_lanes(&mut self, from: VReg, picks: Picks) -> VReg {
        if picks.fit(|byte| byte) {
            from
        } else if let Some(inst) = find_unary(picks) {
            self.neon(inst, &[from])
        } else if let Some(inst) = find_binary(picks, 16).or_else(|| find_insertion(picks, 0)) {
            self.neon(inst, &[from, from])
        } else {
            self.look_up(from, picks)
        }
    }

    /// Shuffles two different vectors.
    fn merge_lanes(&mut self, a: Value, b: Value, picks: Picks) -> VReg {
        let both_ways = [(a, b, picks), (b, a, picks.map(|pick| pick ^ 16))];
        for (a, b, picks) in both_ways {
            if let Some(inst) = find_binary(picks, 32).or_else(|| find_insertion(picks, 1)) {
                return self.neon_on(inst, [a, b]);
            }
        }
        // A table of two registers needs neighbours, which allocators do not offer, so the second has a lookup of its own.
        let (a, b, picks) = both_ways[usize::from(self.vector_bits(a) == Some(0))];
        let first = self.lanes(a);
        let started = self.look_up(first, picks.side(0));
        if self.vector_bits(b) == Some(0) {
            return started;
        }
        let operands = [started, self.lanes(b), self.constant_lanes(u128::from_le_bytes(picks.side(1).0))];
        self.neon(Code::Tbx.sized(1), &operands)
    }

    /// The bytes that do not matter become zero.
    fn look_up(&mut self, from: VReg, picks: Picks) -> VReg {
        let indices = self.constant_lanes(u128::from_le_bytes(picks.0));
        self.neon(Code::Tbl.sized(1), &[from, indices])
    }
}

/// The instruction with one source that makes `picks`: a copy of one lane, or a reversal.
fn find_unary(picks: Picks) -> Option<Inst> {
    let (_, first) = picks.first()?;
    LANE_SIZES.into_iter().find_map(|size| {
        if picks.fit(|byte| first / size * size + byte % size) {
            return Some(Code::DupLane.with(size, (first / size).into()));
        }
        let reverses = |&(_, group): &(Code, u8)| size < group && picks.fit(|byte| byte ^ (group - size));
        REVERSALS.into_iter().find(reverses).map(|(code, _)| code.sized(size))
    })
}

/// The instruction with two sources that makes `picks`. They have `length` different bytes: 16 if they are the same.
fn find_binary(picks: Picks, length: u8) -> Option<Inst> {
    let (place, first) = picks.first()?;
    let start = first.wrapping_sub(place) % length;
    if start < 16 && picks.fit(|byte| (start + byte) % length) {
        return Some(Code::Ext.with(1, start.into()));
    }
    LANE_SIZES.into_iter().find_map(|size| {
        let (code, _) = PERMUTES.iter().find(|(_, pattern)| picks.fit(|byte| pattern(byte, size) % length))?;
        Some(code.sized(size))
    })
}

/// The instruction that makes `picks` by replacing one lane of the first source with one of the source `side`.
fn find_insertion(picks: Picks, side: u8) -> Option<Inst> {
    let (place, pick) = (0..).zip(picks.0).find(|&(place, pick)| pick != ANY && pick != place)?;
    LANE_SIZES.into_iter().find_map(|size| {
        let (to, from) = (place / size, pick % 16 / size);
        let pattern = |byte| if byte / size == to { 16 * side + from * size + byte % size } else { byte };
        picks.fit(pattern).then(|| Code::InsLane.with(size, i64::from(from) << 4 | i64::from(to)))
    })
}
