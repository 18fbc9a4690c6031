//! Tail merging: of two blocks that end alike and jump to the same place, the longer jumps into the shorter instead.
//!
//! Only whole blocks are shared, so no block is split: one block's code must be the whole of the other's tail. Blocks
//! that leave the function, which shrink-wrapping copies, are shared if they are the same throughout.

use std::hash::{Hash, Hasher};

use regatta_graph::{Block, Flow, Span};
use regatta_machine::{Edge, Effects, Function, Inst, Opcode, Tally};
use rustc_hash::FxHasher;

/// Blocks that run more often than this, for each entry to the function, keep their own code and their chance to fall
/// through.
const HOTTEST: f32 = 4.0;
/// The same with a profile, as a number of runs in all.
const HOTTEST_COUNT: f32 = 10.0;
/// How many shorter blocks with the same last instruction each one is compared with.
const MAX_TRIES: usize = 6;

#[derive(Default)]
pub struct Merger {
    /// One block's predecessors: a hash of the last instruction before the jump, the length, and the block.
    sources: Vec<(u32, u32, Block)>,
    /// The distinct blocks among those of one hash.
    kept: Vec<Block>,
}

impl Merger {
    pub fn run(&mut self, func: &mut Function, flow: &Flow, tally: &mut Tally) {
        let hottest = func.entry_count.map_or(HOTTEST, |calls| HOTTEST_COUNT / calls as f32);
        for join in func.blocks.keys().filter(|&join| flow.cfg.predecessors(join).len() > 1) {
            self.sources.clear();
            for &block in flow.cfg.predecessors(join) {
                let data = func.blocks[block];
                if let ([.., last, _], true) =
                    (func.insts(block), data.frequency <= hottest && block < join && !data.edges.is_empty())
                {
                    self.sources.push((hash(func, last), data.insts.len, block));
                }
            }
            self.sources.sort_unstable();
            for alike in self.sources.chunk_by(|one, other| one.0 == other.0).filter(|alike| alike.len() > 1) {
                self.kept.clear();
                for &(.., block) in alike {
                    match self.kept.iter().rev().take(MAX_TRIES).find(|&&tail| ends_with(func, block, tail)) {
                        Some(&tail) => {
                            jump_into(func, block, tail);
                            tally.add("tails_merged", 1);
                        }
                        None if func.insts(block)[0].opcode == Opcode::RECEIVE => {}
                        None => self.kept.push(block),
                    }
                }
            }
        }
        self.merge_exits(func, hottest, tally);
    }

    /// Keeps the last of each kind, so that the new jumps lead forwards.
    fn merge_exits(&mut self, func: &mut Function, hottest: f32, tally: &mut Tally) {
        self.sources.clear();
        for (block, data) in func.blocks.iter().skip(1).filter(|(_, data)| data.edges.is_empty()) {
            let first = &func.insts(block)[0];
            if data.frequency <= hottest && !matches!(first.opcode, Opcode::RECEIVE | Opcode::PROLOGUE) {
                self.sources.push((hash(func, first) ^ u32::from(data.is_frameless), data.insts.len, block));
            }
        }
        self.sources.sort_unstable();
        for alike in self.sources.chunk_by(|one, other| (one.0, one.1) == (other.0, other.1)) {
            let [earlier @ .., (.., kept)] = alike else { continue };
            for &(.., block) in earlier {
                if func.blocks[block].is_frameless == func.blocks[*kept].is_frameless && ends_with(func, block, *kept) {
                    replace_by_jump(func, block, *kept);
                    tally.add("tails_merged", 1);
                }
            }
        }
    }
}

fn replace_by_jump(func: &mut Function, block: Block, to: Block) {
    let data = &mut func.blocks[block];
    data.insts = Span::append(&mut func.insts, [Inst { effects: Effects::ORDERED, ..Inst::new(Opcode::JUMP, 0) }]);
    data.edges = Span::append(&mut func.edges, [Edge { to, probability: 1.0 }]);
    func.blocks[to].frequency += func.blocks[block].frequency;
}

fn hash(func: &Function, inst: &Inst) -> u32 {
    let mut hasher = FxHasher::default();
    (inst.opcode, inst.immediate, inst.address, func.locations(inst)).hash(&mut hasher);
    hasher.finish() as u32
}

fn ends_with(func: &Function, block: Block, tail: Block) -> bool {
    let is_same = |(one, other): (&Inst, &Inst)| {
        Inst { operands: other.operands, ..*one } == *other && func.locations(one) == func.locations(other)
    };
    func.insts(block).iter().rev().zip(func.insts(tail).iter().rev()).all(is_same)
}

/// Replaces the end of `block`, which is the same as all of `tail`, by a jump to `tail`.
fn jump_into(func: &mut Function, block: Block, tail: Block) {
    let data = func.blocks[block];
    let kept = Span { len: data.insts.len - func.blocks[tail].insts.len + 1, ..data.insts };
    func.insts[kept.range().end - 1] = *func.terminator(block);
    func.blocks[block].insts = kept;
    func.edges[data.edges][0].to = tail;
    func.blocks[tail].frequency += data.frequency;
}
