//! What the registers hold at one position.

use cranelift_entity::packed_option::ReservedValue;
use regatta_machine::{Class, Reg, RegSet, VReg};

use crate::sets::only_if;

/// The value in each register. One value may be in several, and may be dead.
#[derive(Clone, Copy)]
pub(super) struct Contents {
    values: [VReg; Reg::COUNT],
    pub occupied: RegSet,
    /// The registers whose values may not have been stored yet.
    pub unsaved: RegSet,
}

impl Default for Contents {
    fn default() -> Contents {
        Contents { values: [VReg::reserved_value(); Reg::COUNT], occupied: RegSet::EMPTY, unsaved: RegSet::EMPTY }
    }
}

impl Contents {
    /// The value in an occupied register.
    #[inline]
    pub fn value(&self, reg: Reg) -> VReg {
        self.values[reg.index()]
    }

    #[inline]
    pub fn holds(&self, reg: Reg, value: VReg) -> bool {
        self.value(reg) == value
    }

    #[inline]
    pub fn find(&self, value: VReg, class: Class) -> Option<Reg> {
        (self.occupied & RegSet::of_class(class)).iter().find(|&reg| self.holds(reg, value))
    }

    #[inline]
    pub fn set(&mut self, reg: Reg, value: VReg, unsaved: bool) {
        self.values[reg.index()] = value;
        self.occupied.insert(reg);
        self.unsaved = (self.unsaved - RegSet::of(reg)) | only_if(reg, unsaved);
    }

    #[inline]
    pub fn clear(&mut self, reg: Reg) {
        self.values[reg.index()] = VReg::reserved_value();
        self.occupied.remove(reg);
        self.unsaved.remove(reg);
    }
}
