//! Tells when two accesses are a known distance apart.

use regatta_ir::{Function, Op, Slot, Symbol, Value};

/// The most additions looked through, so that a long chain of them is not quadratic.
const MAX_STEPS: usize = 4;

/// A pointer as an unknown origin and a known offset.
#[derive(Clone, Copy)]
pub struct Address {
    pub origin: Origin,
    pub offset: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Symbol(Symbol),
    Slot(Slot),
    Pointer(Value),
    Sum(Value, Value),
}

impl Address {
    pub fn of(func: &Function, pointer: Value) -> Address {
        let (rest, offset) = peel(func, pointer);
        let (origin, more) = match func[rest].op {
            Op::Address(symbol, more) => (Origin::Symbol(symbol), more),
            Op::Slot(slot) => (Origin::Slot(slot), 0),
            Op::PtrAdd => {
                let [(base, one), (index, other)] = [0, 1].map(|index| peel(func, func.arg(rest, index)));
                (Origin::Sum(base, index), one.wrapping_add(other))
            }
            _ => (Origin::Pointer(rest), 0),
        };
        Address { origin, offset: offset.wrapping_add(more) }
    }
}

/// `value` as something plus a constant.
#[inline]
pub fn peel(func: &Function, mut value: Value) -> (Value, i64) {
    let mut total = 0_i64;
    for _ in 0..MAX_STEPS {
        let Some((rest, addend)) = func.added_constant(value) else { break };
        (value, total) = (rest, total.wrapping_add(addend));
    }
    (value, total)
}

/// How the pieces of an integer lie in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ByteOrder {
    Little,
    Big,
}

/// Some bytes of an integer, in memory.
#[derive(Clone, Copy)]
pub struct Piece {
    pub offset: i64,
    pub bytes: u32,
    /// The position of its lowest bit in the integer.
    pub shift: u32,
}

/// The bytes that `pieces` cover, if they follow each other and one access can do that.
pub fn width(mut pieces: impl Iterator<Item = Piece>) -> Option<u32> {
    let first = pieces.next()?;
    let follow = |so_far: u32, piece: Piece| {
        (piece.offset.wrapping_sub(first.offset) == so_far.into()).then_some(so_far + piece.bytes)
    };
    pieces.try_fold(first.bytes, follow).filter(|&bytes| bytes > first.bytes && matches!(bytes, 2 | 4 | 8))
}

/// The order in which neighbouring `pieces` make up one field of an integer, and the position of its lowest bit.
pub fn field(pieces: &[Piece]) -> Option<(ByteOrder, u32)> {
    let pairs = || pieces.iter().zip(&pieces[1..]);
    if pairs().all(|(low, high)| high.shift == low.shift + 8 * low.bytes) {
        return Some((ByteOrder::Little, pieces[0].shift));
    }
    let is_reversed = pairs().all(|(high, low)| (high.bytes, low.bytes, high.shift) == (1, 1, low.shift + 8));
    is_reversed.then(|| (ByteOrder::Big, pieces[pieces.len() - 1].shift))
}
