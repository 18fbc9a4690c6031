//! Condition codes, and what is fused with a compare so that flags never outlive an instruction: perhaps a second,
//! conditional compare, and then the consumer.

use std::fmt;
use std::ops::RangeInclusive;

use regatta_ir::IntCond;
use regatta_machine::Inst;

/// A test of the flags, as the hardware numbers them. The lowest bit negates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cc(pub u8);

impl Cc {
    pub const EQ: Cc = Cc(0);
    pub const NE: Cc = Cc(1);
    pub const HS: Cc = Cc(2);
    pub const LO: Cc = Cc(3);
    pub const MI: Cc = Cc(4);
    pub const VS: Cc = Cc(6);
    pub const VC: Cc = Cc(7);
    pub const HI: Cc = Cc(8);
    pub const LS: Cc = Cc(9);
    pub const GE: Cc = Cc(10);
    pub const LT: Cc = Cc(11);
    pub const GT: Cc = Cc(12);
    pub const LE: Cc = Cc(13);

    /// What `cmp` leaves when `cond` holds.
    #[inline]
    pub fn of(cond: IntCond) -> Cc {
        [Cc::EQ, Cc::NE, Cc::LT, Cc::LE, Cc::GT, Cc::GE, Cc::LO, Cc::LS, Cc::HI, Cc::HS][cond as usize]
    }

    #[inline]
    pub fn negated(self) -> Cc {
        Cc(self.0 ^ 1)
    }

    /// The test that means the same against a bound that is one more or one less, and that step.
    #[inline]
    pub fn with_moved_bound(self) -> Option<(Cc, i64)> {
        Some(match self {
            Cc::LT => (Cc::LE, -1),
            Cc::GE => (Cc::GT, -1),
            Cc::LO => (Cc::LS, -1),
            Cc::HS => (Cc::HI, -1),
            Cc::LE => (Cc::LT, 1),
            Cc::GT => (Cc::GE, 1),
            Cc::LS => (Cc::LO, 1),
            Cc::HI => (Cc::HS, 1),
            _ => return None,
        })
    }

    /// Flags under which it holds, as the bits N, Z, C and V.
    pub fn flags(self) -> u32 {
        [4, 0, 2, 0, 8, 0, 1, 0, 2, 0, 0, 8, 0, 4][usize::from(self.0)]
    }
}

impl fmt::Display for Cc {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&"eqnehslomiplvsvchilsgeltgtle"[2 * usize::from(self.0)..][..2])
    }
}

/// What reads a compare's flags. Its operands come before the compare's own. All but a branch define the second operand
/// if the condition holds, and otherwise something made from the third. An operand that is left out is zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consumer {
    /// No operands: it chooses the block's edge.
    Branch = 1,
    Select,
    Increment,
    Invert,
    Negate,
}

/// A second compare, which happens only if the first one's flags pass a test. Its operands come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain {
    pub only_if: Cc,
    pub against: Against,
    pub size: u8,
    /// Whether the consumer's condition holds when the second compare does not happen.
    pub holds_otherwise: bool,
}

/// What a second compare compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    /// Two operands.
    Register,
    /// The first compare's floats again.
    SameFloats,
    /// One operand with a constant in [`Against::CONSTANTS`].
    Constant(i8),
}

impl Against {
    /// The hardware goes down to -31, but the variant needs three numbers for other things.
    pub const CONSTANTS: RangeInclusive<i64> = -29..=31;

    #[inline]
    pub fn operand_count(self) -> usize {
        match self {
            Against::Register => 2,
            Against::SameFloats => 0,
            Against::Constant(_) => 1,
        }
    }
}

/// All that follows a compare. An instruction's variant holds it, beside the compare's modifier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fused {
    pub chain: Option<Chain>,
    pub consumer: Consumer,
    pub cc: Cc,
    pub size: u8,
}

impl Fused {
    #[inline]
    pub fn of(inst: &Inst) -> Option<Fused> {
        use Consumer::*;
        let [first, consumer, second] = inst.variant;
        let size = |bit: u8| if bit == 0 { 4 } else { 8 };
        let kind = [Branch, Select, Increment, Invert, Negate][usize::from((consumer & 7).checked_sub(1)?)];
        let against = match second & 0x3f {
            0 => None,
            1 => Some(Against::Register),
            2 => Some(Against::SameFloats),
            biased => Some(Against::Constant(biased.cast_signed() - 32)),
        };
        let (only_if, holds_otherwise) = (Cc(first >> 4), second >= 0x80);
        let chain = against.map(|against| Chain { only_if, against, size: size(second & 0x40), holds_otherwise });
        Some(Fused { chain, consumer: kind, cc: Cc(consumer >> 4), size: size(consumer & 8) })
    }

    /// `compare` with this after it.
    #[inline]
    pub fn after(self, mut compare: Inst) -> Inst {
        compare.variant[1] = self.cc.0 << 4 | self.size & 8 | self.consumer as u8;
        if let Some(Chain { only_if, against, size, holds_otherwise }) = self.chain {
            let against = match against {
                Against::Register => 1,
                Against::SameFloats => 2,
                Against::Constant(constant) => (constant + 32).cast_unsigned(),
            };
            compare.variant[0] |= only_if.0 << 4;
            compare.variant[2] = u8::from(holds_otherwise) << 7 | (size & 8) << 3 | against;
        }
        compare
    }
}

impl fmt::Display for Fused {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.chain {
            Some(Chain { only_if, against: Against::Constant(constant), .. }) => {
                write!(out, "ccmp{only_if}({constant})+")?
            }
            Some(Chain { only_if, .. }) => write!(out, "ccmp{only_if}+")?,
            None => {}
        }
        write!(out, "{}{}", ["b", "csel", "csinc", "csinv", "csneg"][self.consumer as usize - 1], self.cc)
    }
}

#[test]
fn a_variant_holds_all_that_is_fused() {
    let constants = Against::CONSTANTS.map(|constant| Against::Constant(constant as i8));
    for (index, against) in constants.chain([Against::Register, Against::SameFloats]).enumerate() {
        let (cc, size) = (Cc(index as u8 % 14), [4, 8][index % 2]);
        let chain = Some(Chain { only_if: cc.negated(), against, size: 12 - size, holds_otherwise: index % 3 == 0 });
        let fused = Fused { chain, consumer: Consumer::Negate, cc, size };
        assert_eq!(Fused::of(&fused.after(crate::code::Code::Cmp.sized(4))), Some(fused));
    }
}
