//! Which physical registers are live, after allocation.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, refill};
use regatta_machine::{Function, Inst, Opcode, RegSet};

/// What an instruction or a block does with the physical registers.
#[derive(Clone, Copy, Default)]
pub struct Registers {
    /// For a block, all that are live on entry.
    pub read: RegSet,
    pub written: RegSet,
}

impl Registers {
    #[inline]
    pub fn of(func: &Function, inst: &Inst) -> Registers {
        let mut registers = Registers { read: RegSet::EMPTY, written: func.clobbers(inst).whole };
        for (operand, place) in func.operands(inst).iter().zip(func.locations(inst)) {
            let reg = place.reg().map_or(RegSet::EMPTY, RegSet::of);
            *if operand.is_def() { &mut registers.written } else { &mut registers.read } |= reg;
        }
        if inst.opcode == Opcode::SWAP {
            let both = registers.read | registers.written;
            registers = Registers { read: both, written: both };
        }
        registers
    }
}

#[derive(Default)]
pub struct LiveRegisters {
    blocks: Vec<Registers>,
}

impl LiveRegisters {
    pub fn compute(&mut self, func: &Function) {
        refill(&mut self.blocks, func.blocks.len(), Registers::default());
        for (block, summary) in func.blocks.keys().zip(&mut self.blocks) {
            for each in func.insts(block).iter().map(|inst| Registers::of(func, inst)) {
                summary.read |= each.read - summary.written;
                summary.written |= each.written;
            }
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for block in func.blocks.keys().rev() {
                let live_out = func.edges(block).iter().fold(RegSet::EMPTY, |live, edge| live | self.of(edge.to).read);
                let summary = &mut self.blocks[block.index()];
                let added = live_out - summary.written - summary.read;
                summary.read |= added;
                changed |= !added.is_empty();
            }
        }
    }

    #[inline]
    pub fn of(&self, block: Block) -> Registers {
        self.blocks[block.index()]
    }
}
