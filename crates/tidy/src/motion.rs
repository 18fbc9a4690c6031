//! Where each instruction is to go. The passes only record their decisions here, and the function is rebuilt once.

use regatta_graph::{Block, Span};
use regatta_machine::{Constraint, Effects, Function, Inst, Opcode, Role};

/// A place in the function as it was: just before the instruction of this index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub before: u32,
    pub block: Block,
}

impl Spot {
    /// The spot of a deleted instruction.
    pub const NOWHERE: Spot = Spot { before: u32::MAX, block: Block::ENTRY };

    /// Before the terminator.
    pub fn end_of(func: &Function, block: Block) -> Spot {
        Spot { before: func.blocks[block].insts.range().end as u32 - 1, block }
    }

    /// As early in the block as anything may go.
    pub fn start_of(func: &Function, block: Block) -> Spot {
        let receives = func.insts(block)[0].opcode == Opcode::RECEIVE;
        Spot { before: func.blocks[block].insts.start + u32::from(receives), block }
    }
}

#[derive(Default)]
pub struct Motion {
    spots: Vec<Spot>,
    /// The instructions that are not in their own spots.
    moved: Vec<u32>,
    has_deletions: bool,
    old: Vec<Inst>,
}

impl Motion {
    pub fn begin(&mut self, func: &Function) {
        self.spots.clear();
        for (block, data) in &func.blocks {
            self.spots.extend(data.insts.range().map(|index| Spot { before: index as u32, block }));
        }
        self.moved.clear();
        self.has_deletions = false;
    }

    #[inline]
    pub fn spot(&self, inst: usize) -> Spot {
        self.spots[inst]
    }

    #[inline]
    pub fn is_in_place(&self, inst: usize) -> bool {
        self.spots[inst].before == inst as u32
    }

    /// Moves an instruction that is still in place.
    pub fn move_to(&mut self, inst: usize, spot: Spot) {
        self.spots[inst] = spot;
        self.moved.push(inst as u32);
    }

    pub fn delete(&mut self, inst: usize) {
        (self.spots[inst], self.has_deletions) = (Spot::NOWHERE, true);
    }

    /// Instructions that share a spot keep their old order, in which definitions precede uses.
    pub fn apply(&mut self, func: &mut Function) {
        if self.moved.is_empty() && !self.has_deletions {
            return;
        }
        self.moved.sort_unstable_by_key(|&inst| (self.spots[inst as usize].before, inst));
        std::mem::swap(&mut self.old, &mut func.insts);
        func.insts.clear();
        let mut arrivals = self.moved.iter().map(|&inst| inst as usize).peekable();
        for block in func.blocks.values_mut() {
            let start = func.insts.len();
            for index in block.insts.range() {
                while let Some(arrival) = arrivals.next_if(|&arrival| self.spots[arrival].before == index as u32) {
                    func.insts.push(self.old[arrival]);
                }
                if self.is_in_place(index) {
                    func.insts.push(self.old[index]);
                }
            }
            block.insts = Span::between(start, func.insts.len());
        }
    }
}

/// Whether `inst` only computes one value in any register, with no effects beyond `allowed`.
#[inline]
pub fn is_movable(func: &Function, inst: &Inst, allowed: Effects) -> bool {
    if !(allowed | Effects::COMMUTES | Effects::REMATERIALISABLE).contains(inst.effects) || inst.clobbers != 0 {
        return false;
    }
    match func.operands(inst) {
        [def, rest @ ..] => {
            def.role == Role::Def
                && !matches!(def.constraint, Constraint::Fixed(_))
                && rest.first().is_none_or(|next| !next.is_def())
        }
        [] => false,
    }
}

/// Whether two instructions are the same but for their operands.
#[inline]
pub fn is_alike(one: &Inst, other: &Inst) -> bool {
    Inst { operands: other.operands, ..*one } == *other
}
