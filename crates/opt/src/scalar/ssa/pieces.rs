//! Divides a slot into the pieces that will each be one variable.
//!
//! Loads and stores that overlap make one piece. Bytes that only block copies and fills touch become integers, cut
//! wherever such an operation starts or ends.

use std::cmp::Reverse;
use std::ops::Range;

use regatta_ir::Type;

use crate::scalar::bytes::{is_integral, is_interchangeable};

/// The most bytes of a slot that are copied or filled piece by piece. [`Blocks::cuts`] has a bit for each.
const MAX_COPIED_BYTES: u32 = 120;

/// One access to a slot. A block copy or fill has no type.
#[derive(Clone, Copy)]
pub struct Touch {
    pub start: u32,
    pub end: u32,
    pub ty: Type,
}

impl Touch {
    pub fn is_typed(&self) -> bool {
        self.ty != Type::VOID
    }
}

/// Calls `add` with the start and type of each piece, in order, but gives up at one that would be of no usable type.
/// It sorts `touches`, none of which is empty.
pub fn divide(touches: &mut [Touch], mut add: impl FnMut(u32, Type)) -> Option<()> {
    touches.sort_unstable_by_key(|touch| (touch.start, !touch.is_typed(), Reverse(touch.end)));
    let blocks = Blocks::of(touches)?;
    let (mut typed, mut done) = (touches.iter().filter(|touch| touch.is_typed()).peekable(), 0);
    while let Some(&first) = typed.next() {
        let (mut end, mut is_uniform, mut are_integral) = (first.end, true, is_integral(first.ty));
        while let Some(other) = typed.next_if(|other| other.start < end) {
            is_uniform &= other.start == first.start && is_interchangeable(other.ty, first.ty);
            are_integral &= is_integral(other.ty);
            end = end.max(other.end);
        }
        let bytes = end - first.start;
        let ty = match is_uniform && !blocks.cut(first.start..end) {
            true => first.ty,
            false => (are_integral && bytes <= 8).then(|| Type::int(8 * bytes))?,
        };
        // A copy must keep the spare bits of an `i1`'s byte.
        if blocks.cuts != 0 && ty.bits() != 8 * bytes {
            return None;
        }
        blocks.fill(done..first.start, &mut add);
        add(first.start, ty);
        done = end;
    }
    blocks.fill(done..u32::MAX, &mut add);
    Some(())
}

/// The part of a slot that block operations touch.
struct Blocks {
    low: u32,
    high: u32,
    /// Bit *n* says that one starts or ends at `low + n`.
    cuts: u128,
}

impl Blocks {
    /// None if they span too much.
    fn of(touches: &[Touch]) -> Option<Blocks> {
        let ends = || touches.iter().filter(|touch| !touch.is_typed()).flat_map(|touch| [touch.start, touch.end]);
        let (low, high) = (ends().min().unwrap_or(0), ends().max().unwrap_or(0));
        (high - low <= MAX_COPIED_BYTES).then(|| Blocks {
            low,
            high,
            cuts: ends().fold(0, |cuts, at| cuts | 1 << (at - low)),
        })
    }

    /// Whether one starts or ends strictly inside `bytes`.
    fn cut(&self, bytes: Range<u32>) -> bool {
        ((bytes.start + 1).max(self.low)..bytes.end.min(self.high + 1)).any(|at| self.cuts >> (at - self.low) & 1 != 0)
    }

    /// Covers with integers what they touch of `gap`.
    fn fill(&self, gap: Range<u32>, add: &mut impl FnMut(u32, Type)) {
        let (mut start, end) = (gap.start.max(self.low), gap.end.min(self.high));
        while start < end {
            let to_cut = (self.cuts >> (start - self.low + 1)).trailing_zeros() + 1;
            let bytes = 1 << (end - start).min(to_cut).min(8).ilog2();
            add(start, Type::int(8 * bytes));
            start += bytes;
        }
    }
}
