//! Sets of registers built without branches, since whether a register qualifies is hard to predict.

use regatta_machine::{Reg, RegSet};

/// Just `reg` if `condition` holds, and otherwise nothing.
#[inline]
pub(crate) fn only_if(reg: Reg, condition: bool) -> RegSet {
    RegSet(u64::from(condition) << reg.index())
}

/// The members of `regs` that qualify.
#[inline]
pub(crate) fn select(regs: RegSet, mut qualifies: impl FnMut(Reg) -> bool) -> RegSet {
    regs.iter().fold(RegSet::EMPTY, |chosen, reg| chosen | only_if(reg, qualifies(reg)))
}
