//! The integers that satisfy a comparison with a constant: always one run of them, if it may wrap around.

use regatta_ir::{IntCond, Type};

/// The integers from `start` to `start + span`, both included, modulo the width of a type of at most 64 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub start: u64,
    pub span: u64,
    /// The type's greatest unsigned value.
    mask: u64,
}

impl Region {
    /// From zero to `greatest`.
    pub fn up_to(ty: Type, greatest: u64) -> Region {
        Region { start: 0, span: greatest, mask: ty.zero_extend(-1) }
    }

    /// The values that stand in `cond` to `bits`; none if no value does.
    pub fn of(cond: IntCond, ty: Type, bits: i64) -> Option<Region> {
        let mask = ty.zero_extend(-1);
        // Flipping the top bit turns signed order into unsigned.
        let bias = if cond.is_signed() { mask / 2 + 1 } else { 0 };
        let bound = ty.zero_extend(bits) ^ bias;
        let (start, span) = match cond {
            IntCond::Equal => (bound, 0),
            IntCond::NotEqual => (bound.wrapping_add(1) & mask, mask - 1),
            IntCond::Less | IntCond::Below => (0, bound.checked_sub(1)?),
            IntCond::LessEqual | IntCond::BelowEqual => (0, bound),
            IntCond::Greater | IntCond::Above => (bound.wrapping_add(1), (mask - bound).checked_sub(1)?),
            IntCond::GreaterEqual | IntCond::AboveEqual => (bound, mask - bound),
        };
        Some(Region { start: start ^ bias, span, mask })
    }

    /// The outcome of comparing any of these values with `bits`, if it is the same for all.
    pub fn decide(self, cond: IntCond, ty: Type, bits: i64) -> Option<bool> {
        let always = |cond| Region::of(cond, ty, bits).is_some_and(|region| region.includes(self));
        if always(cond) { Some(true) } else { always(cond.negated()).then_some(false) }
    }

    /// Each of these values plus `addend`.
    pub fn plus(self, addend: i64) -> Region {
        Region { start: self.start.wrapping_add_signed(addend) & self.mask, ..self }
    }

    fn includes(self, other: Region) -> bool {
        let offset = other.start.wrapping_sub(self.start) & self.mask;
        self.span == self.mask || offset <= self.span && other.span <= self.span - offset
    }

    /// The values in both, if they are one run.
    pub fn intersection(self, other: Region) -> Option<Region> {
        let offset = other.start.wrapping_sub(self.start) & self.mask;
        let (first, last) = match other.span.checked_sub(self.mask - offset).and_then(|over| over.checked_sub(1)) {
            None if offset <= self.span => (offset, offset + other.span),
            Some(wrapped_end) if offset > self.span => (0, wrapped_end),
            _ => return None,
        };
        Some(Region { start: self.start.wrapping_add(first) & self.mask, span: last.min(self.span) - first, ..self })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use IntCond::*;

    const TY: Type = Type::int(3);

    /// Every comparison of three bits with a constant, and the set of values that pass it.
    fn tests() -> impl Iterator<Item = (IntCond, i64, u8)> {
        let conds = [Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual, Below, BelowEqual, Above, AboveEqual];
        let passing = |cond: IntCond, bits| (0..8).map(|x| u8::from(cond.holds(TY.sign_extend(x), bits)) << x).sum();
        conds.into_iter().flat_map(move |cond| (-4..4).map(move |bits| (cond, bits, passing(cond, bits))))
    }

    fn members(region: Region) -> u8 {
        (0..=region.span).map(|step| 1 << ((region.start + step) % 8)).sum()
    }

    #[test]
    fn regions_agree_with_sets() {
        for (cond, bits, set) in tests() {
            assert_eq!(Region::of(cond, TY, bits).map_or(0, members), set);
            let Some(region) = Region::of(cond, TY, bits) else { continue };
            for (other_cond, other_bits, other_set) in tests() {
                let expected = if set & !other_set == 0 { Some(true) } else { (set & other_set == 0).then_some(false) };
                assert_eq!(region.decide(other_cond, TY, other_bits), expected);
                let both = Region::of(other_cond, TY, other_bits).and_then(|other| region.intersection(other));
                assert!(both.is_none_or(|both| members(both) == set & other_set));
            }
        }
    }
}
