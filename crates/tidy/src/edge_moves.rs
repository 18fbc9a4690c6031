//! Lifts the moves of a likely edge above its branch, where the other edge does not need the registers that they write.
//!
//! The edge's own block is then empty, and the branch can go straight to its target.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Flow, Span, refill};
use regatta_machine::{Control, Effects, Function, Inst, Opcode, RegSet, Tally};

const MAX_MOVES: usize = 3;
/// What a taken jump costs, in moves.
const JUMP_COST: f32 = 3.0;

#[derive(Default)]
pub struct EdgeMoves {
    candidates: Vec<(Block, usize)>,
    blocks: Vec<Registers>,
}

/// What a block or an instruction does with the physical registers.
#[derive(Clone, Copy, Default)]
struct Registers {
    /// For a block, in the end, all that are live on entry.
    read: RegSet,
    written: RegSet,
}

impl EdgeMoves {
    pub fn run(&mut self, func: &mut Function, flow: &Flow, tally: &mut Tally) {
        self.candidates.clear();
        for block in func.blocks.keys().filter(|&block| func.terminator(block).control == Control::Branch) {
            let likelier = usize::from(func.edges(block)[1].probability > func.edges(block)[0].probability);
            let side = [likelier, 1 - likelier].into_iter().find(|&side| is_worth_lifting(func, flow, block, side));
            self.candidates.extend(side.map(|side| (block, side)));
        }
        if self.candidates.is_empty() {
            return;
        }
        self.find_live_registers(func);
        for &(block, side) in &self.candidates {
            let [edge, other] = [side, 1 - side].map(|side| func.edges(block)[side].to);
            let needed = self.blocks[other.index()].read | registers(func, func.terminator(block)).read;
            if (self.blocks[edge.index()].written & needed).is_empty() {
                lift(func, edge, block);
                tally.add("lifted", 1);
            }
        }
    }

    fn find_live_registers(&mut self, func: &Function) {
        refill(&mut self.blocks, func.blocks.len(), Registers::default());
        for (block, summary) in func.blocks.keys().zip(&mut self.blocks) {
            for each in func.insts(block).iter().map(|inst| registers(func, inst)) {
                summary.read |= each.read - summary.written;
                summary.written |= each.written;
            }
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for block in func.blocks.keys().rev() {
                let live_out =
                    func.edges(block).iter().fold(RegSet::EMPTY, |live, edge| live | self.blocks[edge.to.index()].read);
                let summary = &mut self.blocks[block.index()];
                let added = live_out - summary.written - summary.read;
                summary.read |= added;
                changed |= !added.is_empty();
            }
        }
    }
}

fn is_worth_lifting(func: &Function, flow: &Flow, block: Block, side: usize) -> bool {
    let edge = func.edges(block)[side];
    let [moves @ .., last] = func.insts(edge.to) else { return false };
    let is_move = |inst: &Inst| {
        let is_copy = inst.opcode == Opcode::COPY || inst.effects.contains(Effects::REMATERIALISABLE);
        is_copy && func.locations(inst)[0].reg().is_some()
    };
    last.opcode == Opcode::JUMP
        && (1..=MAX_MOVES).contains(&moves.len())
        && moves.iter().all(is_move)
        && flow.cfg.predecessors(func.edges(edge.to)[0].to).len() > 1
        && edge.probability * JUMP_COST >= (1.0 - edge.probability) * moves.len() as f32
}

#[inline]
fn registers(func: &Function, inst: &Inst) -> Registers {
    let mut registers = Registers { read: RegSet::EMPTY, written: func.clobbers(inst).whole };
    for (operand, reg) in func
        .operands(inst)
        .iter()
        .zip(func.locations(inst))
        .filter_map(|(operand, place)| Some((operand, place.reg()?)))
    {
        if operand.is_def() && inst.opcode != Opcode::SWAP { &mut registers.written } else { &mut registers.read }
            .insert(reg);
    }
    registers
}

/// Moves all but the jump of `from` to just before the terminator of `to`.
fn lift(func: &mut Function, from: Block, to: Block) {
    let (moves, own) = (func.blocks[from].insts.range(), func.blocks[to].insts.range());
    let start = func.insts.len();
    for part in [own.start..own.end - 1, moves.start..moves.end - 1, own.end - 1..own.end] {
        func.insts.extend_from_within(part);
    }
    func.blocks[to].insts = Span::between(start, func.insts.len());
    func.blocks[from].insts = Span::between(moves.end - 1, moves.end);
}
