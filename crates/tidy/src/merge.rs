//! Tail merging, or cross-jumping: blocks that end alike and jump to the same place share one copy of that end.
//!
//! Blocks that leave the function, which shrink-wrapping copies, are shared if they are the same throughout. Candidates
//! are grouped by a hash of one instruction, and each is compared with only a few of its group.

use std::hash::{Hash, Hasher};

use regatta_graph::{Block, Flow, Span};
use regatta_machine::{BlockData, Class, Edge, Effects, Function, Inst, Isa, Opcode, RegSet, Tally};
use rustc_hash::FxHasher;

use crate::live::Registers;
use crate::motion::is_alike;

/// Blocks that run more often than this, for each entry to the function, keep their own code and their chance to fall
/// through.
const HOTTEST: f32 = 4.0;
/// The same with a profile, as a number of runs in all.
const HOTTEST_COUNT: f32 = 10.0;
/// How many shorter blocks with the same last instruction each one is compared with.
const MAX_TRIES: usize = 6;
/// The fewest instructions, apart from the jump, that are worth a new block.
const LEAST_SHARED: usize = 2;

#[derive(Default)]
pub struct Merger {
    candidates: Vec<Candidate>,
    /// The distinct blocks among those of one hash.
    kept: Vec<Block>,
}

/// Sorting brings together those that may be alike, the shortest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    hash: u32,
    length: u32,
    block: Block,
}

impl Merger {
    pub fn run(&mut self, func: &mut Function, flow: &Flow, isa: &Isa, tally: &mut Tally) {
        let hottest = func.entry_count.map_or(HOTTEST, |calls| HOTTEST_COUNT / calls as f32);
        let scratch = Class::ALL.into_iter().map(|class| isa.class(class).scratch).collect();
        for join in func.blocks.keys().filter(|&join| flow.cfg.predecessors(join).len() > 1) {
            self.candidates.clear();
            for &block in flow.cfg.predecessors(join).iter().filter(|&&block| block < join) {
                let data = func.blocks[block];
                if let ([.., last, _], true) = (func.insts(block), data.frequency <= hottest && !data.edges.is_empty())
                {
                    self.candidates.push(Candidate { hash: hash(func, last), length: data.insts.len, block });
                }
            }
            self.merge_tails(func, scratch, tally);
        }
        self.merge_exits(func, hottest, tally);
    }

    fn merge_tails(&mut self, func: &mut Function, scratch: RegSet, tally: &mut Tally) {
        self.candidates.sort_unstable();
        for alike in self.candidates.chunk_by(|one, other| one.hash == other.hash).filter(|alike| alike.len() > 1) {
            self.kept.clear();
            for &Candidate { block, .. } in alike {
                let recent = self.kept.iter().copied().enumerate().rev().take(MAX_TRIES);
                let offers = recent.map(|(index, other)| (shared_length(func, block, other, scratch), index));
                let is_worthwhile = |&(length, index): &(usize, usize)| {
                    length > LEAST_SHARED || length == func.insts(self.kept[index]).len()
                };
                let Some((length, index)) = offers.filter(is_worthwhile).max() else {
                    self.kept.push(block);
                    continue;
                };
                if length < func.insts(self.kept[index]).len() {
                    self.kept[index] = split_off(func, self.kept[index], length);
                }
                jump_into(func, block, self.kept[index]);
                tally.add("tails_merged", 1);
            }
        }
    }

    /// Keeps the last of each kind, so that the new jumps lead forwards.
    fn merge_exits(&mut self, func: &mut Function, hottest: f32, tally: &mut Tally) {
        self.candidates.clear();
        for (block, data) in func.blocks.iter().skip(1).filter(|(_, data)| data.edges.is_empty()) {
            let first = &func.insts(block)[0];
            if data.frequency <= hottest && !opens_block(first) {
                let hash = hash(func, first) ^ u32::from(data.is_frameless);
                self.candidates.push(Candidate { hash, length: data.insts.len, block });
            }
        }
        self.candidates.sort_unstable();
        for alike in self.candidates.chunk_by(|one, other| (one.hash, one.length) == (other.hash, other.length)) {
            let [earlier @ .., Candidate { block: kept, .. }] = alike else { continue };
            for &Candidate { block, .. } in earlier {
                let is_copy = func.insts(block).iter().zip(func.insts(*kept)).all(|pair| is_same(func, pair));
                if is_copy && func.blocks[block].is_frameless == func.blocks[*kept].is_frameless {
                    replace_by_jump(func, block, *kept);
                    tally.add("tails_merged", 1);
                }
            }
        }
    }
}

/// How many instructions at the ends of two blocks, their jumps included, could be one block that both jump to.
/// A scratch register must not be live from one block to the next.
fn shared_length(func: &Function, one: Block, other: Block, scratch: RegSet) -> usize {
    let pairs = func.insts(one).iter().rev().zip(func.insts(other).iter().rev());
    let (mut live, mut length) = (RegSet::EMPTY, 0);
    for (index, (inst, _)) in pairs.take_while(|&pair| is_same(func, pair) && !opens_block(pair.0)).enumerate() {
        let Registers { read, written } = Registers::of(func, inst);
        live = (live - written) | read;
        if (live & scratch).is_empty() {
            length = index + 1;
        }
    }
    length
}

/// Moves the last `length` instructions of `block` to a new block.
fn split_off(func: &mut Function, block: Block, length: usize) -> Block {
    let (data, edge) = (func.blocks[block], func.edges(block)[0]);
    let (end, start) = (data.insts.range().end, func.insts.len());
    func.insts.extend_from_within(end - length..end);
    let tail = func.blocks.push(BlockData {
        insts: Span::between(start, start + length),
        edges: Span::append(&mut func.edges, [edge]),
        source_order: data.source_order,
        is_frameless: func.blocks[edge.to].is_frameless,
        ..BlockData::default()
    });
    jump_into(func, block, tail);
    tail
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

fn replace_by_jump(func: &mut Function, block: Block, to: Block) {
    let data = &mut func.blocks[block];
    data.insts = Span::append(&mut func.insts, [Inst { effects: Effects::ORDERED, ..Inst::new(Opcode::JUMP, 0) }]);
    data.edges = Span::append(&mut func.edges, [Edge { to, probability: 1.0 }]);
    func.blocks[to].frequency += func.blocks[block].frequency;
}

/// Whether `inst` belongs to the way into its block, so that no other block may jump to it.
fn opens_block(inst: &Inst) -> bool {
    matches!(inst.opcode, Opcode::RECEIVE | Opcode::PROLOGUE)
}

fn is_same(func: &Function, (one, other): (&Inst, &Inst)) -> bool {
    is_alike(one, other) && func.locations(one) == func.locations(other)
}

fn hash(func: &Function, inst: &Inst) -> u32 {
    let mut hasher = FxHasher::default();
    (inst.opcode, inst.immediate, inst.address, func.locations(inst)).hash(&mut hasher);
    hasher.finish() as u32
}
