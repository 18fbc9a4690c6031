//! Atomic updates, as loops of an exclusive load and an exclusive store.
//!
//! Any other store in such a loop could make it fail for ever. So each is one instruction until now, and a counting
//! build puts no counter in it and counts it as one whole turn.

use regatta_emit::Assembler;
use regatta_ir::Ordering;
use regatta_machine::{Inst, Location, Reg};

use super::Encoder;
use super::branches::Condition;
use crate::code::{Code, ROWS};
use crate::condition::{Against, Cc, Chain, Consumer, Fused};
use crate::immediate::Modifier;
use crate::{X16, X17, x};

/// What [`Code::SwapPair`] overwrites: the halves of its result, those that it stores, and the store's status.
pub const SWAP_PAIR_WRITES: [Reg; 5] = [x(0), x(1), x(5), x(6), x(7)];

/// What the immediate of an exclusive loop says.
#[derive(Clone, Copy)]
pub struct Atomic {
    /// What makes the new value from the old and the operand, unless the operand is the new value.
    update: Option<Code>,
    acquires: bool,
    releases: bool,
}

impl Atomic {
    /// The immediate of a loop with this update and ordering.
    pub fn immediate(update: Option<Code>, ordering: Ordering) -> i64 {
        let acquires = matches!(ordering, Ordering::Acquire | Ordering::AcquireRelease | Ordering::Sequential);
        let releases = matches!(ordering, Ordering::Release | Ordering::AcquireRelease | Ordering::Sequential);
        update.map_or(0, |code| code as i64 + 1) << 2 | i64::from(acquires) << 1 | i64::from(releases)
    }

    fn of(inst: &Inst) -> Atomic {
        let update = (inst.immediate as usize >> 2).checked_sub(1).map(|index| ROWS[index].0);
        Atomic { update, acquires: inst.immediate & 2 != 0, releases: inst.immediate & 1 != 0 }
    }
}

impl Encoder<'_> {
    pub(super) fn exclusive_loop(&mut self, inst: &Inst, places: &[Location]) {
        let (Atomic { update, acquires, releases }, size) = (Atomic::of(inst), inst.size);
        let [old, address, operand, mut new] = [0, 1, 2, places.len() - 1].map(|index| places[index].expect_reg());
        let start = self.buffer.bytes.len() as i64;
        self.put(if acquires { Code::Ldaxr } else { Code::Ldxr }.sized(size), [old, address]);
        if let Some(update) = update {
            new = X16;
            self.put(update.sized(size.max(4)), [new, old, operand]);
        } else if Code::of(inst) == Code::CompareSwap {
            let narrowing = if size < 4 { Modifier::extension(8 * u32::from(size), false) } else { Modifier::LSL };
            self.put(Code::Cmp.modified(size.max(4), (narrowing, 0)), [old, operand]);
            self.word(Condition::flags(Cc::NE).by(12));
            self.forget_flags();
        }
        self.put(if releases { Code::Stlxr } else { Code::Stxr }.sized(size), [new, address, X17]);
        self.retry_from(start, X17);
    }

    /// Only a store that succeeds proves that the two halves were read at once, so a mismatch stores the old value back.
    pub(super) fn swap_pair(&mut self) {
        let [old_low, old_high, low, high, status] = SWAP_PAIR_WRITES;
        let [new_low, new_high, address] = [2, 3, 4].map(x);
        self.copy(8, X16, old_low);
        self.copy(8, X17, old_high);
        let start = self.buffer.bytes.len() as i64;
        self.put(Code::Ldaxp.sized(8), [old_low, old_high, address]);
        self.put(Code::Cmp.sized(8), [old_low, X16]);
        let chain = Chain { only_if: Cc::EQ, against: Against::Register, size: 8, holds_otherwise: false };
        self.compare_again(chain, Cc::EQ, &[old_high, X17].map(Location::from));
        let choice = Fused { chain: None, consumer: Consumer::Select, cc: Cc::EQ, size: 8 };
        self.choose(choice, low, &[new_low, old_low].map(Location::from));
        self.choose(choice, high, &[new_high, old_high].map(Location::from));
        self.put(Code::Stlxp.sized(8), [low, address, status, high]);
        self.retry_from(start, status);
    }

    fn retry_from(&mut self, start: i64, status: Reg) {
        self.word(Condition::zero(4, status).negated().by(start - self.buffer.bytes.len() as i64));
    }
}
