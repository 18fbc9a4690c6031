//! What every target's vector tiles ask about the IR, and the byte-by-byte form in which they match shuffles.

use std::array::from_fn;

use regatta_ir::{Function, Op, Type, Value};
use regatta_machine::VReg;

use crate::{Patterns, Selection};

/// A lane whose contents do not matter.
pub const ANY: u8 = u8::MAX;

/// A mask, or its inverse, which a select can use as well.
pub struct Mask {
    /// Each is all ones or all zeros.
    pub lanes: VReg,
    /// Whether the ones are where the condition is false.
    pub is_inverse: bool,
}

/// For each byte of a shuffle's result, a byte of the first source, or 16 plus one of the second, or [`ANY`].
///
/// Forgetting the type lets a shuffle of bytes that moves whole words be done as one of words.
#[derive(Clone, Copy)]
pub struct Picks(pub [u8; 16]);

impl Picks {
    /// From the picks of 2, 4, 8 or 16 lanes.
    pub fn of(lanes: &[u8]) -> Picks {
        let size = 16 / lanes.len();
        Picks(from_fn(|byte| match lanes[byte / size] {
            ANY => ANY,
            lane => lane * size as u8 + (byte % size) as u8,
        }))
    }

    /// The picks of the shuffle `value`, if it is one. Those of an undefined source do not matter.
    pub fn of_shuffle(func: &Function, value: Value) -> Option<Picks> {
        let Op::Shuffle(picks) = func[value].op else { return None };
        let words = &func.words[picks];
        let lanes: [u8; 16] = from_fn(|lane| words.get(lane).map_or(ANY, |&pick| pick as u8));
        let is_undefined = |pick: u8| func[func.arg(value, usize::from(pick / 16))].op == Op::Undef;
        Some(Picks::of(&lanes[..words.len()]).map(|pick| if is_undefined(pick) { ANY } else { pick }))
    }

    /// The picks of `N` lanes, if lanes of that size move whole.
    pub fn lanes<const N: usize>(self) -> Option<[u8; N]> {
        let size = 16 / N;
        let lanes = from_fn(|lane| {
            self.0[lane * size..][..size].iter().find(|&&pick| pick != ANY).map_or(ANY, |pick| pick / size as u8)
        });
        self.fit(|byte| Picks::of(&lanes).0[usize::from(byte)]).then_some(lanes)
    }

    /// Whether each byte that matters is the one that `pattern` gives for its place.
    pub fn fit(self, pattern: impl Fn(u8) -> u8) -> bool {
        (0..).zip(self.0).all(|(byte, pick)| pick == ANY || pick == pattern(byte))
    }

    /// Changes each pick that matters.
    pub fn map(self, change: impl Fn(u8) -> u8) -> Picks {
        Picks(self.0.map(|pick| if pick == ANY { ANY } else { change(pick) }))
    }

    /// The picks from one source, as if it were the only one.
    pub fn side(self, side: u8) -> Picks {
        self.map(|pick| if pick / 16 == side { pick % 16 } else { ANY })
    }

    /// Ones in the bytes that matter.
    pub fn mask(self) -> u128 {
        u128::from_le_bytes(self.0.map(|pick| if pick == ANY { 0 } else { 0xff }))
    }

    /// The place and the pick of the first byte that matters.
    pub fn first(self) -> Option<(u8, u8)> {
        (0..).zip(self.0).find(|&(_, pick)| pick != ANY)
    }
}

/// The pick for `byte` when two sources' lanes of `size` bytes alternate, from byte `start` of each.
pub fn interleaved(byte: u8, size: u8, start: u8) -> u8 {
    start + byte / size / 2 * size + byte % size + byte / size % 2 * 16
}

/// The pick for `byte` when only the even (0) or odd (1) lanes of `size` bytes are kept.
pub fn every_other(byte: u8, size: u8, odd: u8) -> u8 {
    (byte / size * 2 + odd) * size + byte % size
}

/// `lane` in every lane of `ty`.
pub fn repeated(ty: Type, lane: u64) -> u128 {
    let ones = u128::from(ty.zero_extend(-1));
    u128::MAX / ones * (u128::from(lane) & ones)
}

/// The constant in every lane of a shift's `counts`.
pub fn common_count(func: &Function, counts: Value) -> Option<u32> {
    let Op::Wide(words) = func[counts].op else { return None };
    let lanes = &func.words[words];
    lanes.iter().all(|&lane| lane == lanes[0]).then(|| lanes[0] as u32 % func[counts].ty.lane_bits())
}

/// `value`, or the vector that it is a view of.
pub fn uncast(func: &Function, value: Value) -> Value {
    if func[value].op == Op::Bitcast && func[value].ty.is_vector() { func.arg(value, 0) } else { value }
}

/// A register that holds the vector `value`. One with only a float in its first lane is that float's register.
pub fn vector_reg<'a>(patterns: &mut impl Patterns<'a>, value: Value) -> VReg {
    let func = patterns.func;
    let inner = uncast(func, value);
    match (func[inner].op, func.args(inner)) {
        (Op::InsertLane, &[rest, scalar, index])
            if func[rest].op == Op::Undef && func[scalar].ty.is_float() && func.constant(index) == Some(0) =>
        {
            patterns.reg(scalar)
        }
        _ => patterns.reg(value),
    }
}

impl Selection<'_> {
    /// The bits of a constant vector.
    pub fn vector_bits(&self, value: Value) -> Option<u128> {
        self.constant_bits(uncast(self.func, value))
    }

    /// What the vector `value` inverts, if it is a `not` worth absorbing.
    pub fn inverse_of(&self, value: Value) -> Option<Value> {
        let is_not = self.op(value) == Op::Xor && self.vector_bits(self.func.arg(value, 1)) == Some(u128::MAX);
        (is_not && self.should_absorb(value)).then(|| self.func.arg(value, 0))
    }

    /// The lane that an extraction or an insertion names.
    pub fn lane_index(&self, value: Value) -> usize {
        let index = self.func.args(value).last().and_then(|&index| self.func.constant(index));
        index.expect("the legaliser leaves only constant indices") as usize
    }

    /// Absorbs the chain of insertions that ends at `value`. Gives the vector that it starts from, and each new lane.
    pub fn insertions(&self, value: Value) -> (Value, [Option<Value>; 16]) {
        let (mut base, mut scalars) = (value, [None; 16]);
        while base == value || self.op(base) == Op::InsertLane && self.should_absorb(base) {
            scalars[self.lane_index(base)].get_or_insert(self.func.arg(base, 1));
            base = self.func.arg(base, 0);
        }
        (base, scalars)
    }
}
