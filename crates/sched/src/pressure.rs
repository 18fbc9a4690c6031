//! Scheduling that backs off near the register limit, after Goodman and Hsu's integrated prepass scheduling.
//!
//! It counts the live values that the block touches. Near the limit, an operation that would add to them must wait
//! for its turn in the original order.

use cranelift_entity::EntityRef;
use regatta_graph::refill;
use regatta_machine::{Function, VReg};

use crate::{Cell, Policy, Region};

/// The share of the registers that is left for values that pass through the block untouched, as a divisor.
const PASSING_THROUGH: usize = 3;

/// How often each value of a function is read.
#[derive(Default)]
pub(crate) struct Uses {
    total: Vec<u32>,
    /// For the block being scheduled, the reads that have issued.
    issued: Vec<u32>,
    is_counted: Vec<bool>,
}

impl Uses {
    pub fn count(&mut self, func: &Function) {
        refill(&mut self.total, func.vregs.len(), 0);
        let operands = func.insts.iter().flat_map(|inst| func.operands(inst)).filter(|operand| !operand.is_def());
        let arguments = func.blocks.keys().flat_map(|block| func.args(block)).copied();
        operands.map(|operand| operand.vreg).chain(arguments).for_each(|value| self.total[value.index()] += 1);
    }

    /// Whether at most one operand reads `value`.
    pub fn is_single(&self, value: VReg) -> bool {
        self.total.get(value.index()).is_none_or(|&total| total <= 1)
    }
}

/// The policy for one block.
pub(crate) struct Pressure<'a> {
    func: &'a Function,
    region: &'a Region,
    uses: &'a mut Uses,
    /// How many more values of each class fit.
    room: [isize; 2],
}

impl<'a> Pressure<'a> {
    pub fn new(func: &'a Function, region: &'a Region, uses: &'a mut Uses, registers: [usize; 2]) -> Pressure<'a> {
        // A compensation copy's value is read once, by its block's jump.
        uses.total.resize(func.vregs.len(), 1);
        uses.issued.resize(func.vregs.len(), 0);
        uses.is_counted.resize(func.vregs.len(), false);
        for &cell in &region.cells {
            (uses.issued[cell as usize], uses.is_counted[cell as usize]) = (0, false);
        }
        let room = registers.map(|count| (count - count / PASSING_THROUGH) as isize);
        let mut pressure = Pressure { func, region, uses, room };
        for node in 0..region.operations.len() {
            for &cell in region.reads(node) {
                let is_live_in = !std::mem::replace(&mut pressure.uses.is_counted[cell as usize], true);
                pressure.room[pressure.class(cell)] -= isize::from(is_live_in);
            }
            region.writes(node).iter().for_each(|&cell| pressure.uses.is_counted[cell as usize] = true);
        }
        pressure
    }

    /// How many more values of each class would fit at this point of the schedule.
    pub fn room(&self) -> [isize; 2] {
        self.room
    }

    fn class(&self, cell: Cell) -> usize {
        self.func.vregs[VReg::from_u32(cell)].class as usize
    }

    fn unread(&self, cell: Cell) -> u32 {
        self.uses.total[cell as usize].saturating_sub(self.uses.issued[cell as usize])
    }
}

impl Policy for Pressure<'_> {
    fn may_overtake(&self, node: usize) -> bool {
        self.region.writes(node).iter().all(|&def| {
            let frees_one = |&cell: &Cell| self.unread(cell) == 1 && self.class(cell) == self.class(def);
            self.room[self.class(def)] > 0 || self.region.reads(node).iter().any(frees_one)
        })
    }

    fn issued(&mut self, node: usize) {
        for &cell in self.region.reads(node) {
            self.room[self.class(cell)] += isize::from(self.unread(cell) == 1);
            self.uses.issued[cell as usize] += 1;
        }
        for &cell in self.region.writes(node) {
            self.room[self.class(cell)] -= isize::from(self.unread(cell) > 0);
        }
    }
}
