//! Takes out the blocks that only jump, which are mostly split edges that turned out to need no moves.

use cranelift_entity::EntityRef;
use regatta_graph::{BitSet, Block};
use regatta_machine::{Function, Opcode};

#[derive(Default)]
pub(crate) struct Bypass {
    /// Where an edge into each block should really lead.
    targets: Vec<Block>,
    /// The targets of backward jumps. Keeping these keeps at least one block of every cycle.
    loop_headers: BitSet,
    is_entered: BitSet,
}

impl Bypass {
    /// Redirects edges past the empty blocks, and lists the other blocks in `kept`.
    pub fn run(&mut self, func: &mut Function, kept: &mut Vec<Block>) {
        self.targets.clear();
        self.targets.extend(func.blocks.keys());
        self.loop_headers.reset(func.blocks.len());
        kept.clear();
        for block in func.blocks.keys().rev() {
            let to = match func.edges(block) {
                [edge] => edge.to,
                _ => {
                    kept.push(block);
                    continue;
                }
            };
            if to <= block {
                self.loop_headers.insert(to.index());
            }
            if block != Block::ENTRY && !self.loop_headers.contains(block.index()) && only_jumps(func, block) {
                self.targets[block.index()] = self.targets[to.index()];
            } else {
                kept.push(block);
            }
        }
        kept.reverse();
        for edge in &mut func.edges {
            edge.to = self.targets[edge.to.index()];
        }
        for (_, block) in &mut func.labels {
            *block = self.targets[block.index()];
        }

        // Shrink-wrapping may have copied a return into all of its predecessors.
        self.is_entered.reset(func.blocks.len());
        for edge in kept.iter().flat_map(|&block| func.edges(block)) {
            self.is_entered.insert(edge.to.index());
        }
        kept.retain(|&block| block == Block::ENTRY || self.is_entered.contains(block.index()));
    }
}

/// A landing pad opens with a `RECEIVE`, so it stays, and its clauses with it.
fn only_jumps(func: &Function, block: Block) -> bool {
    func.insts(block).iter().all(|inst| matches!(inst.opcode, Opcode::JUMP | Opcode::UNDEF))
}
