//! Condition codes, and the consumers that are fused with a compare so that flags never outlive an instruction.

use std::fmt;

use regatta_ir::{FloatCond, IntCond};
use regatta_machine::Inst;

/// A test of the flags. The first sixteen are the hardware's, in which the lowest bit negates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cc(pub u8);

impl Cc {
    pub const O: Cc = Cc(0);
    pub const NO: Cc = Cc(1);
    pub const B: Cc = Cc(2);
    pub const AE: Cc = Cc(3);
    pub const E: Cc = Cc(4);
    pub const NE: Cc = Cc(5);
    pub const BE: Cc = Cc(6);
    pub const A: Cc = Cc(7);
    pub const S: Cc = Cc(8);
    pub const NS: Cc = Cc(9);
    pub const P: Cc = Cc(10);
    pub const NP: Cc = Cc(11);
    pub const L: Cc = Cc(12);
    pub const GE: Cc = Cc(13);
    pub const LE: Cc = Cc(14);
    pub const G: Cc = Cc(15);
    /// Equality of floats takes two flags, and so two branches.
    pub const E_AND_NP: Cc = Cc(16);
    pub const NE_OR_P: Cc = Cc(17);
    pub const ALWAYS: Cc = Cc(18);

    /// What `cmp` leaves when `cond` holds.
    pub fn of(cond: IntCond) -> Cc {
        [Cc::E, Cc::NE, Cc::L, Cc::LE, Cc::G, Cc::GE, Cc::B, Cc::BE, Cc::A, Cc::AE][cond as usize]
    }

    pub fn negated(self) -> Cc {
        Cc(self.0 ^ 1)
    }

    pub fn takes_two_flags(self) -> bool {
        self.0 >= Cc::E_AND_NP.0
    }
}

/// The immediate of `cmpps` and its kin that tests `cond`.
pub fn predicate(cond: FloatCond) -> Option<i64> {
    let direct = [FloatCond::EQUAL, FloatCond::LESS, FloatCond::LESS | FloatCond::EQUAL, FloatCond::UNORDERED];
    direct.into_iter().chain(direct.map(|each| !each)).position(|each| each == cond).map(|index| index as i64)
}

/// What reads a compare's flags. Its operands come before the compare's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consumer {
    /// No operands: it chooses the block's edge.
    Branch = 1,
    /// Defines zero or one.
    Set,
    /// Defines the second operand if the condition holds and the third if not.
    Choose,
    /// Adds the carry to a tied operand.
    AddCarry,
    /// Subtracts it.
    SubtractCarry,
    /// Adds the third operand and the carry to the second, which is tied.
    AddWithCarry,
    /// Subtracts them.
    SubtractWithCarry,
}

/// A consumer with its condition and size, as an instruction's variant holds them.
#[derive(Clone, Copy, Debug)]
pub struct Fused {
    pub consumer: Consumer,
    pub cc: Cc,
    pub size: u8,
}

impl Fused {
    #[inline]
    pub fn of(inst: &Inst) -> Option<Fused> {
        use Consumer::*;
        let [consumer, cc, size] = inst.variant;
        const ALL: [Consumer; 7] = [Branch, Set, Choose, AddCarry, SubtractCarry, AddWithCarry, SubtractWithCarry];
        let consumer = ALL[usize::from(consumer.checked_sub(1)?)];
        Some(Fused { consumer, cc: Cc(cc), size })
    }

    #[inline]
    pub fn variant(self) -> [u8; 3] {
        [self.consumer as u8, self.cc.0, self.size]
    }

    #[inline]
    pub fn operand_count(self) -> usize {
        match self.consumer {
            Consumer::Branch => 0,
            Consumer::Set => 1,
            Consumer::AddCarry | Consumer::SubtractCarry => 2,
            Consumer::Choose | Consumer::AddWithCarry | Consumer::SubtractWithCarry => 3,
        }
    }
}

impl fmt::Display for Fused {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: &str = "o no b ae e ne be a s ns p np l ge le g e&np ne|p";
        let cc = NAMES.split(' ').nth(self.cc.0.into()).unwrap_or_default();
        match self.consumer {
            Consumer::Branch => write!(out, "j{cc}"),
            Consumer::Set => write!(out, "set{cc}"),
            Consumer::Choose => write!(out, "cmov{cc}"),
            Consumer::AddCarry | Consumer::AddWithCarry => out.write_str("adc"),
            Consumer::SubtractCarry | Consumer::SubtractWithCarry => out.write_str("sbb"),
        }
    }
}
