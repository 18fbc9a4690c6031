//! What the registers hold at one position.

use cranelift_entity::packed_option::ReservedValue;
use regatta_machine::{Reg, RegSet, VReg};

use crate::branchless::{GROUP, select_at_once};

/// The value in each register. One value may be in several.
pub(crate) struct Contents {
    /// An empty register has the reserved value.
    values: [VReg; Reg::COUNT],
    occupied: RegSet,
}

impl Default for Contents {
    fn default() -> Contents {
        Contents { values: [VReg::reserved_value(); Reg::COUNT], occupied: RegSet::EMPTY }
    }
}

impl Contents {
    /// Becomes the same as `other`. Most code has only the first group of registers to copy.
    #[inline]
    pub fn copy_from(&mut self, other: &Contents) {
        if (self.occupied | other.occupied).0 >> GROUP == 0 {
            self.values[..GROUP].copy_from_slice(&other.values[..GROUP]);
        } else {
            self.values = other.values;
        }
        self.occupied = other.occupied;
    }

    #[inline]
    pub fn occupied(&self) -> RegSet {
        self.occupied
    }

    /// The value in an occupied register.
    #[inline]
    pub fn value(&self, reg: Reg) -> VReg {
        self.values[reg.index()]
    }

    #[inline]
    pub fn holds(&self, reg: Reg, value: VReg) -> bool {
        self.value(reg) == value
    }

    /// The first register that holds `value`.
    #[inline]
    pub fn find(&self, value: VReg) -> Option<Reg> {
        select_at_once(self.occupied, |index| self.values[index] == value).iter().next()
    }

    /// The registers that hold the same value in both.
    #[inline]
    pub fn shared_with(&self, other: &Contents) -> RegSet {
        select_at_once(self.occupied & other.occupied, |index| self.values[index] == other.values[index])
    }

    #[inline]
    pub fn set(&mut self, reg: Reg, value: VReg) {
        self.values[reg.index()] = value;
        self.occupied.insert(reg);
    }

    #[inline]
    pub fn clear(&mut self, reg: Reg) {
        self.values[reg.index()] = VReg::reserved_value();
        self.occupied.remove(reg);
    }
}
