//! Sets of registers, sort keys and lists, made without branches, since an allocator's comparisons are hard to predict.

use regatta_machine::{Reg, RegSet};

/// How many registers [`select_at_once`] tests together.
pub(crate) const GROUP: usize = 16;
/// For each register, the bit of its number. Without a table the compiler finds no vector instructions.
pub(crate) const NUMBER_BITS: [u32; Reg::COUNT] = {
    let (mut bits, mut index) = ([0; Reg::COUNT], 0);
    while index < Reg::COUNT {
        bits[index] = 1 << (index % 32);
        index += 1;
    }
    bits
};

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

/// The same, for a test that only compares arrays at a register's index. It is put to the members' neighbours too, a
/// group at a time, which takes a few vector instructions in place of a loop of unpredictable length.
#[inline(always)]
pub(crate) fn select_at_once(regs: RegSet, qualifies: impl Fn(usize) -> bool) -> RegSet {
    let (mut untested, mut chosen) = (regs.0, 0);
    loop {
        let (first, mut bits) = (untested.trailing_zeros() as usize & (Reg::COUNT - GROUP), 0);
        for lane in 0..GROUP {
            bits |= NUMBER_BITS[first + lane] & u32::from(qualifies(first + lane)).wrapping_neg();
        }
        chosen |= u64::from(bits) << (first & 32);
        untested &= !(u64::from(u16::MAX) << first);
        if untested == 0 {
            return RegSet(chosen) & regs;
        }
    }
}

/// Those of `regs` that are `wanted`, or all of them if none is.
#[inline]
pub(crate) fn narrow(regs: RegSet, wanted: RegSet) -> RegSet {
    std::hint::select_unpredictable((regs & wanted).is_empty(), regs, regs & wanted)
}

/// Those of `regs` that are not `unwanted`, or all of them if all are.
#[inline]
pub(crate) fn shun(regs: RegSet, unwanted: RegSet) -> RegSet {
    narrow(regs, regs - unwanted)
}

/// A key that sorts as the pair would, and compares without a branch.
#[inline]
pub(crate) fn pair(first: u32, second: u32) -> u64 {
    u64::from(first) << 32 | u64::from(second)
}

/// Appends `item` if `condition` holds.
#[inline(always)]
pub(crate) fn push_if<T>(list: &mut Vec<T>, item: T, condition: bool) {
    let len = list.len() + usize::from(condition);
    list.push(item);
    list.truncate(len);
}
