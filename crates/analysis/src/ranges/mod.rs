//! What instructions and branches do to intervals. Interval analysis and the `ranges` pass share these.
//!
//! An integer of up to 64 bits is read as signed, so `i1` true is -1. A range holds unless the value is poison. Floats,
//! vectors and wider integers always have the range ⊤.

mod branches;
mod transfer;

use regatta_graph::lattice::{Bounded, Interval};
use regatta_ir::{Function, Type, Value};

pub use self::branches::{Knowledge, MAX_TEST_DEPTH, assume, guards, satisfying};
pub use self::transfer::transfer;

/// Every value of the type.
#[inline]
pub fn full(ty: Type) -> Interval {
    if !ty.is_small_int() {
        return Interval::TOP;
    }
    let least = i64::MIN >> (64 - ty.lane_bits());
    Interval::new(least, !least)
}

/// The same values of the type, with each bound that is at the type's limit moved to infinity.
pub fn open(ty: Type, range: Interval) -> Interval {
    let (all, range) = (full(ty), range.intersection(full(ty)));
    if !ty.is_small_int() {
        return all;
    }
    let low = if range.low() == all.low() { i64::MIN } else { range.low() };
    Interval::new(low, if range.high() == all.high() { i64::MAX } else { range.high() })
}

/// The range of the instruction `value`, given that of each argument by its index.
#[inline]
pub fn of_instruction(func: &Function, value: Value, range_of: impl Fn(usize) -> Interval) -> Interval {
    let (node, args) = (&func[value], func.args(value));
    if !node.ty.is_small_int() || !(1..=3).contains(&args.len()) || !func[args[0]].ty.is_small_int() {
        return full(node.ty);
    }
    let mut ranges = [Interval::TOP; 3];
    for (index, &arg) in args.iter().enumerate() {
        ranges[index] = range_of(index).intersection(full(func[arg].ty));
    }
    transfer(node.op, node.facts, func[args[0]].ty, node.ty, &ranges[..args.len()])
}

/// Bounds in exact arithmetic, which may lie outside any type.
#[derive(Clone, Copy)]
struct Exact(i128, i128);

impl Exact {
    #[inline]
    fn signed(range: Interval) -> Exact {
        Exact(range.low().into(), range.high().into())
    }

    /// The same bits read as unsigned. A range with both signs then covers both ends, and so everything.
    #[inline]
    fn unsigned(ty: Type, range: Interval) -> Exact {
        let (low, high) = if range.low() < 0 && range.high() >= 0 { (0, -1) } else { (range.low(), range.high()) };
        Exact(ty.zero_extend(low).into(), ty.zero_extend(high).into())
    }

    /// These numbers modulo the size of the type.
    #[inline]
    fn wrap(self, ty: Type) -> Interval {
        let (low, high) = (ty.sign_extend(self.0 as i64), ty.sign_extend(self.1 as i64));
        let is_unbroken = self.1.checked_sub(self.0) == Some(i128::from(high) - i128::from(low));
        if is_unbroken { Interval::new(low, high) } else { full(ty) }
    }

    /// Those of these numbers that `limits` has too.
    #[inline]
    fn within(self, limits: Exact) -> Option<Exact> {
        Some(Exact(self.0.max(limits.0), self.1.min(limits.1))).filter(|both| both.0 <= both.1)
    }
}
