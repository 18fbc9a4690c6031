//! The small vocabulary in which every target's tiles describe their operands, sizes and effects.

use regatta_ir::{Access, Type};
use regatta_machine::{Address, Base, Constraint, Effects, Inst, Operand, VReg};

use crate::Place;

/// A definition in any register.
#[inline]
pub fn def(vreg: VReg) -> Operand {
    Operand::write(vreg, Constraint::Reg)
}

/// A definition that overwrites the next operand.
#[inline]
pub fn tied(vreg: VReg) -> Operand {
    Operand::write(vreg, Constraint::Tied(1))
}

/// A definition that is best placed in the next operand's register.
#[inline]
pub fn preferring(vreg: VReg) -> Operand {
    Operand::write(vreg, Constraint::Prefers(1))
}

/// A use in any register.
#[inline]
pub fn read(vreg: VReg) -> Operand {
    Operand::read(vreg, Constraint::Reg)
}

/// The size of the instructions that compute an integer type.
#[inline]
pub fn word_size(ty: Type) -> u8 {
    if ty == Type::I64 { 8 } else { 4 }
}

/// The size of a legal type in memory.
#[inline]
pub fn size_of(ty: Type) -> u8 {
    ty.bytes() as u8
}

/// The effects of an ordinary read of `place`.
#[inline]
pub fn read_effects(place: Place) -> Effects {
    match place.address {
        Address { base: Base::Constant(_) | Base::Got(_), .. } => Effects::empty(),
        Address { base: Base::Slot(_) | Base::Incoming, scale: 0, .. } => Effects::READS,
        _ => Effects::READS | Effects::TRAPS,
    }
}

/// The effects of taking the address of `place`. That of the outgoing arguments moves with the stack pointer.
#[inline]
pub fn address_effects(place: Place) -> Effects {
    match place.address {
        Address { base: Base::Outgoing, .. } => Effects::ORDERED,
        address if address.register_count() == 0 => Effects::REMATERIALISABLE,
        _ => Effects::empty(),
    }
}

/// What being volatile or atomic adds to an access's effects.
#[inline]
pub fn order_effects(access: Access) -> Effects {
    if access.is_plain() { Effects::empty() } else { Effects::ORDERED }
}

/// `inst` as something that gives the same value wherever it is repeated.
#[inline]
pub fn repeatable(inst: Inst) -> Inst {
    Inst { effects: Effects::REMATERIALISABLE, ..inst }
}

/// `inst` as an operation whose two sources may change places.
#[inline]
pub fn commuting(inst: Inst) -> Inst {
    Inst { effects: Effects::COMMUTES, ..inst }
}

/// `inst` as a store.
#[inline]
pub fn writing(inst: Inst, access: Access) -> Inst {
    Inst { effects: inst.effects | Effects::WRITES | Effects::TRAPS | order_effects(access), ..inst }
}

/// `inst` as a load and a store.
#[inline]
pub fn updating(inst: Inst, access: Access) -> Inst {
    writing(Inst { effects: Effects::READS, ..inst }, access)
}

/// `inst` as something that no access to memory may cross, as barriers and the ways out of a function are.
#[inline]
pub fn fencing(inst: Inst) -> Inst {
    Inst { effects: Effects::ORDERED | Effects::READS | Effects::WRITES, ..inst }
}
