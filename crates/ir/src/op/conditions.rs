//! The conditions of comparisons.

/// A comparison of integers: signed, or unsigned as `Below` and `Above`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntCond {
    /// `==`.
    Equal,
    /// `!=`.
    NotEqual,
    /// Signed `<`.
    Less,
    /// Signed `<=`.
    LessEqual,
    /// Signed `>`.
    Greater,
    /// Signed `>=`.
    GreaterEqual,
    /// Unsigned `<`.
    Below,
    /// Unsigned `<=`.
    BelowEqual,
    /// Unsigned `>`.
    Above,
    /// Unsigned `>=`.
    AboveEqual,
}

impl IntCond {
    /// The condition that holds exactly when this one does not.
    pub fn negated(self) -> IntCond {
        use IntCond::*;
        [NotEqual, Equal, GreaterEqual, Greater, LessEqual, Less, AboveEqual, Above, BelowEqual, Below][self as usize]
    }

    /// The same condition with the arguments exchanged.
    pub fn swapped(self) -> IntCond {
        use IntCond::*;
        [Equal, NotEqual, Greater, GreaterEqual, Less, LessEqual, Above, AboveEqual, Below, BelowEqual][self as usize]
    }

    /// Whether the arguments are read as signed.
    pub fn is_signed(self) -> bool {
        matches!(self, IntCond::Less | IntCond::LessEqual | IntCond::Greater | IntCond::GreaterEqual)
    }
}

bitflags::bitflags! {
    /// A comparison of floats, as the set of outcomes for which it holds. The bits are LLVM's predicate numbers.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct FloatCond: u8 {
        /// The two are equal.
        const EQUAL = 1;
        /// The first is the greater.
        const GREATER = 2;
        /// The first is the lesser.
        const LESS = 4;
        /// One of them is NaN.
        const UNORDERED = 8;
    }
}

impl FloatCond {
    /// The same condition with the arguments exchanged.
    pub fn swapped(self) -> FloatCond {
        let sided = FloatCond::GREATER | FloatCond::LESS;
        if self.contains(FloatCond::GREATER) == self.contains(FloatCond::LESS) { self } else { self ^ sided }
    }
}
