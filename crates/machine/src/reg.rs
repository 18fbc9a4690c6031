//! Registers, virtual and physical, and the places where a value can be.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

regatta_graph::id! {
    /// A virtual register: one SSA value.
    VReg, "%"
}

regatta_graph::id! {
    /// A piece of the frame that the allocator keeps values in.
    SpillSlot, "spill"
}

/// A set of interchangeable registers. Vectors share the floats' class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Class {
    /// Integers and pointers.
    Int,
    /// Floats and vectors.
    Float,
}

impl Class {
    /// Both classes, in the order of their discriminants.
    pub const ALL: [Class; 2] = [Class::Int, Class::Float];
}

/// A physical register: up to 32 of each class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Reg(u8);

impl Reg {
    /// The bound of [`Reg::index`].
    pub const COUNT: usize = 64;

    /// The register of `class` that the hardware encodes as `number`.
    #[inline]
    pub const fn new(class: Class, number: u8) -> Reg {
        Reg(class as u8 * 32 + number)
    }

    /// The inverse of [`Reg::index`].
    #[inline]
    pub const fn from_index(index: usize) -> Reg {
        Reg(index as u8)
    }

    /// A number that is unique across classes.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Reg::COUNT
    }

    /// The hardware's encoding.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 % 32
    }

    /// The class that it belongs to.
    #[inline]
    pub const fn class(self) -> Class {
        if self.0 < 32 { Class::Int } else { Class::Float }
    }
}

/// A set of physical registers. It iterates in order of index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RegSet(pub u64);

impl RegSet {
    /// No register.
    pub const EMPTY: RegSet = RegSet(0);

    /// Just `reg`.
    #[inline]
    pub const fn of(reg: Reg) -> RegSet {
        RegSet(1 << reg.index())
    }

    /// Every register that `class` could have.
    #[inline]
    pub const fn of_class(class: Class) -> RegSet {
        RegSet(0xffff_ffff << (class as u8 * 32))
    }

    /// Whether `reg` is a member.
    #[inline]
    pub const fn contains(self, reg: Reg) -> bool {
        self.0 >> reg.index() & 1 != 0
    }

    /// Whether there are no members.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of members.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Adds `reg`.
    #[inline]
    pub fn insert(&mut self, reg: Reg) {
        *self |= RegSet::of(reg);
    }

    /// Takes `reg` out.
    #[inline]
    pub fn remove(&mut self, reg: Reg) {
        *self = *self - RegSet::of(reg);
    }

    /// The members, lowest index first.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Reg> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = (rest != 0).then(|| Reg(rest.trailing_zeros() as u8))?;
            rest &= rest - 1;
            Some(lowest)
        })
    }
}

impl BitOr for RegSet {
    type Output = RegSet;

    #[inline]
    fn bitor(self, other: RegSet) -> RegSet {
        RegSet(self.0 | other.0)
    }
}

impl BitOrAssign for RegSet {
    #[inline]
    fn bitor_assign(&mut self, other: RegSet) {
        self.0 |= other.0;
    }
}

impl BitAnd for RegSet {
    type Output = RegSet;

    #[inline]
    fn bitand(self, other: RegSet) -> RegSet {
        RegSet(self.0 & other.0)
    }
}

impl Sub for RegSet {
    type Output = RegSet;

    #[inline]
    fn sub(self, other: RegSet) -> RegSet {
        RegSet(self.0 & !other.0)
    }
}

impl FromIterator<Reg> for RegSet {
    fn from_iter<I: IntoIterator<Item = Reg>>(regs: I) -> RegSet {
        regs.into_iter().fold(RegSet::EMPTY, |set, reg| set | RegSet::of(reg))
    }
}

/// A register, a spill slot, or nowhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location(u32);

impl Location {
    /// No place.
    pub const NONE: Location = Location(u32::MAX);

    /// The register, if it is one.
    #[inline]
    pub fn reg(self) -> Option<Reg> {
        (self.index() < Reg::COUNT).then_some(Reg(self.0 as u8))
    }

    /// The register of an operand that cannot be in a slot.
    #[inline]
    pub fn expect_reg(self) -> Reg {
        self.reg().expect("the operand's constraint asks for a register")
    }

    /// The slot, if it is one.
    #[inline]
    pub fn slot(self) -> Option<SpillSlot> {
        (self.index() >= Reg::COUNT && self != Location::NONE).then(|| SpillSlot(self.0 - Reg::COUNT as u32))
    }

    /// A dense number: the registers first, then the slots.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl From<Reg> for Location {
    #[inline]
    fn from(reg: Reg) -> Location {
        Location(reg.index() as u32)
    }
}

impl From<SpillSlot> for Location {
    #[inline]
    fn from(slot: SpillSlot) -> Location {
        Location(slot.0 + Reg::COUNT as u32)
    }
}
