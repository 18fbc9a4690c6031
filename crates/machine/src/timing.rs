//! Scheduling classes: the words in which a target describes its instructions and a CPU description prices them.

use crate::{Class, Inst, Location, Opcode};

macro_rules! classes {
    ($($(#[$doc:meta])* $variant:ident $name:literal,)*) => {
        /// A kind of operation, whose instructions all take about the same time and units.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum OpClass {
            $($(#[$doc])* $variant,)*
        }

        impl OpClass {
            /// Every class, in the order of their discriminants.
            pub const ALL: &[OpClass] = &[$(OpClass::$variant),*];

            /// What descriptions call it.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

classes! {
    /// Addition, logic, compares and moves of integers.
    Alu "alu",
    /// Shifts and rotations.
    Shift "shift",
    /// A change of width, from a register.
    Extend "extend",
    /// Address arithmetic that touches no memory.
    Address "address",
    /// A product of at most 32 bits.
    Multiply "multiply",
    /// A product of 64 bits.
    Multiply64 "multiply64",
    /// A quotient of at most 32 bits.
    Divide "divide",
    /// A quotient of 64 bits.
    Divide64 "divide64",
    /// Finding the first or last set bit.
    BitScan "bit-scan",
    /// A value that depends on a condition.
    Select "select",
    /// A jump, conditional or not.
    Branch "branch",
    /// A call, without the callee.
    Call "call",
    /// A load into an integer register.
    Load "load",
    /// A load into a float register.
    FloatLoad "float-load",
    /// A store from any register.
    Store "store",
    /// What a memory source adds to another operation.
    FoldedLoad "folded-load",
    /// What a memory destination adds.
    FoldedStore "folded-store",
    /// Sums and differences of floats.
    FloatAdd "float-add",
    /// Products of floats.
    FloatMultiply "float-multiply",
    /// Square roots too.
    FloatDivide "float-divide",
    /// Compares of floats.
    FloatCompare "float-compare",
    /// Conversions to, from and between floats.
    Convert "convert",
    /// A move between the classes of registers.
    Transfer "transfer",
    /// Simple arithmetic on integer lanes.
    Vector "vector",
    /// Products of integer lanes.
    VectorMultiply "vector-multiply",
    /// Moves between lanes.
    Shuffle "shuffle",
    /// Atomics, fences and the rest of what is rare.
    Other "other",
}

/// What one instruction is made of. The default has no code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timing {
    /// The operation, unless it has no code.
    pub class: Option<OpClass>,
    /// Whether a load is folded into the operation.
    pub loads: bool,
    /// Whether a store is.
    pub stores: bool,
    /// What reads the operation's flags: [`OpClass::Branch`] or [`OpClass::Select`].
    pub consumer: Option<OpClass>,
}

impl Timing {
    /// Just one operation.
    #[inline]
    pub const fn of(class: OpClass) -> Timing {
        Timing { class: Some(class), loads: false, stores: false, consumer: None }
    }

    /// The timing of an instruction that is common to all targets. `places` is empty before allocation.
    #[inline]
    pub fn of_common(inst: &Inst, places: &[Location]) -> Option<Timing> {
        let class = |place: Location| place.reg().map(|reg| reg.class());
        Some(Timing::of(match (inst.opcode, places) {
            (Opcode::COPY, &[to, from]) => match (class(to), class(from)) {
                (None, _) => OpClass::Store,
                (_, None) => OpClass::Load,
                (Some(Class::Int), Some(Class::Int)) => OpClass::Alu,
                (Some(Class::Float), Some(Class::Float)) => OpClass::Vector,
                _ => OpClass::Transfer,
            },
            (Opcode::COPY | Opcode::SWAP, _) => OpClass::Alu,
            (Opcode::JUMP, _) => OpClass::Branch,
            (Opcode(number), _) => return (usize::from(number) < Opcode::COMMON.len()).then(Timing::default),
        }))
    }

    /// Every timing, in the order of [`Timing::index`].
    pub fn all() -> impl Iterator<Item = Timing> {
        let variants = |class| {
            [None, Some(OpClass::Branch), Some(OpClass::Select)].into_iter().flat_map(move |consumer| {
                (0..4).map(move |bits| Timing { class: Some(class), loads: bits & 1 != 0, stores: bits > 1, consumer })
            })
        };
        std::iter::once(Timing::default()).chain(OpClass::ALL.iter().copied().flat_map(variants))
    }

    /// A dense number.
    #[inline]
    pub fn index(self) -> usize {
        let consumer = self.consumer.map_or(0, |consumer| if consumer == OpClass::Branch { 4 } else { 8 });
        let variant = consumer + 2 * usize::from(self.stores) + usize::from(self.loads);
        self.class.map_or(0, |class| 1 + 12 * class as usize + variant)
    }
}

#[test]
fn timings_are_listed_by_index() {
    assert!(Timing::all().enumerate().all(|(index, timing)| timing.index() == index));
}
