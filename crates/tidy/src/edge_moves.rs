//! Lifts the moves of a likely edge above its branch, where the other edge does not need the registers that they write.
//!
//! The edge's own block is then empty, and the branch can go straight to its target.

use regatta_graph::{Block, Flow, Span};
use regatta_machine::{Control, Effects, Function, Inst, Opcode, Tally};

use crate::live::{LiveRegisters, Registers};

const MAX_MOVES: usize = 3;
/// What a taken jump costs, in moves.
const JUMP_COST: f32 = 3.0;

#[derive(Default)]
pub struct EdgeMoves {
    candidates: Vec<(Block, usize)>,
}

impl EdgeMoves {
    pub fn run(&mut self, func: &mut Function, flow: &Flow, live: &mut LiveRegisters, tally: &mut Tally) {
        self.candidates.clear();
        for block in func.blocks.keys().filter(|&block| func.terminator(block).control == Control::Branch) {
            let likelier = usize::from(func.edges(block)[1].probability > func.edges(block)[0].probability);
            let side = [likelier, 1 - likelier].into_iter().find(|&side| is_worth_lifting(func, flow, block, side));
            self.candidates.extend(side.map(|side| (block, side)));
        }
        if self.candidates.is_empty() {
            return;
        }
        live.compute(func);
        for &(block, side) in &self.candidates {
            let [edge, other] = [side, 1 - side].map(|side| func.edges(block)[side].to);
            let branch = Registers::of(func, func.terminator(block));
            let needed = live.of(other).read | branch.read | branch.written;
            if (live.of(edge).written & needed).is_empty() {
                lift(func, edge, block);
                tally.add("lifted", 1);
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

/// Moves all but the jump of `from` to just before the terminator of `to`.
fn lift(func: &mut Function, from: Block, to: Block) {
    let (moves, own) = (func.blocks[from].insts.range(), func.blocks[to].insts.range());
    func.reassemble(to, [own.start..own.end - 1, moves.start..moves.end - 1, own.end - 1..own.end]);
    func.blocks[from].insts = Span::between(moves.end - 1, moves.end);
}
