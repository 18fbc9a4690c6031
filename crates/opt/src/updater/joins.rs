//! Where one variable may need parameters: the iterated dominance frontier of its definitions.
//!
//! Most variables live briefly, and a walk over the blocks where one is live finds its frontier there. For many that live
//! throughout a large function that would be quadratic, and so would asking [`Frontiers`], whose cost does not
//! depend on how far a variable lives, for many that are deeply nested. So the two take turns, with a budget that grows.

use std::collections::BinaryHeap;

use regatta_graph::{Flow, Frontiers, refill};
use regatta_ir::{Block, EntityRef, Value};

/// At first the walk may cross so many edges, and so many more for each definition and use.
const BUDGET: usize = 64;
const BUDGET_PER_MENTION: usize = 16;

#[derive(Default)]
pub struct JoinFinder {
    /// The answer: the reachable blocks that define the variable or are joins, each once.
    pub sources: Vec<Block>,
    marks: Marks,
    /// Sources whose frontiers are still to find, by preorder in the dominator tree.
    roots: BinaryHeap<(u32, Block)>,
    pending: Vec<Block>,
    frontiers: Frontiers,
    has_frontiers: bool,
}

/// What is known of one block for the variable in hand.
#[derive(Clone, Copy, Default)]
pub struct Mark {
    /// What the variable holds at the block's end, if the block defines it.
    pub defined: Option<Value>,
    pub is_join: bool,
    /// For a join, its parameter once something has asked for it.
    pub param: Option<Value>,
    is_live_in: bool,
    is_seen: bool,
    turn: u32,
}

/// A mark for each block. A new turn blanks them all.
#[derive(Default)]
struct Marks {
    blocks: Vec<Mark>,
    turn: u32,
}

impl Marks {
    #[inline]
    fn of(&mut self, block: Block) -> &mut Mark {
        let mark = &mut self.blocks[block.index()];
        if mark.turn != self.turn {
            *mark = Mark { turn: self.turn, ..Mark::default() };
        }
        mark
    }

    /// Says whether this is the first sight of `block`.
    #[inline]
    fn see(&mut self, block: Block) -> bool {
        !std::mem::replace(&mut self.of(block).is_seen, true)
    }
}

impl JoinFinder {
    /// Starts on a function.
    pub fn begin(&mut self, flow: &Flow) {
        refill(&mut self.marks.blocks, flow.cfg.block_count(), Mark::default());
        (self.marks.turn, self.has_frontiers) = (0, false);
    }

    /// Marks the definitions and joins of the next variable. It may be dead at some of those joins.
    pub fn find(&mut self, flow: &Flow, definitions: &[(Block, Value)], uses: &[(Block, Value)]) {
        let mut budget = BUDGET + BUDGET_PER_MENTION * (definitions.len() + uses.len());
        loop {
            self.mark_definitions(flow, definitions);
            if self.mark_live(flow, uses, budget).is_some() {
                return self.walk_live_blocks(flow);
            }
            if self.ask_frontiers(flow, budget) {
                return;
            }
            budget *= 4;
        }
    }

    fn mark_definitions(&mut self, flow: &Flow, definitions: &[(Block, Value)]) {
        self.marks.turn += 1;
        self.sources.clear();
        for &(block, value) in definitions.iter().filter(|&&(block, _)| flow.cfg.is_reachable(block)) {
            self.marks.of(block).defined = Some(value);
            self.sources.extend(self.marks.see(block).then_some(block));
        }
    }

    #[inline]
    pub fn mark(&mut self, block: Block) -> &mut Mark {
        self.marks.of(block)
    }

    /// Goes back from the uses to the definitions; none if this and the walk forwards would pass the budget.
    fn mark_live(&mut self, flow: &Flow, uses: &[(Block, Value)], budget: usize) -> Option<()> {
        let leaving: usize = self.sources.iter().map(|&block| flow.cfg.successors(block).len()).sum();
        let mut budget = budget.checked_sub(leaving)?;
        self.pending.clear();
        self.pending.extend(uses.iter().map(|&(block, _)| block));
        while let Some(block) = self.pending.pop() {
            if !std::mem::replace(&mut self.marks.of(block).is_live_in, true) {
                let predecessors = flow.cfg.predecessors(block);
                budget = budget.checked_sub(predecessors.len() + flow.cfg.successors(block).len())?;
                self.pending.extend(predecessors.iter().filter(|&&from| self.marks.of(from).defined.is_none()));
            }
        }
        Some(())
    }

    /// Walks from each source through the live blocks that it dominates; where the walk leaves them is its frontier.
    /// Sources lower in the dominator tree go first, so no block is walked twice (Sreedhar and Gao).
    fn walk_live_blocks(&mut self, flow: &Flow) {
        let ranked = |block| (flow.dominators.subtree(block).start, block);
        self.roots.extend(self.sources.iter().copied().map(ranked));
        while let Some((_, root)) = self.roots.pop() {
            self.pending.push(root);
            while let Some(block) = self.pending.pop() {
                for &next in flow.cfg.successors(block) {
                    if !self.marks.of(next).is_live_in {
                        continue;
                    }
                    let is_new = self.marks.see(next);
                    if next != root && flow.dominators.dominates(root, next) {
                        self.pending.extend(is_new.then_some(next));
                        continue;
                    }
                    let mark = self.marks.of(next);
                    self.sources.extend((!mark.is_join && mark.defined.is_none()).then_some(next));
                    mark.is_join = true;
                    self.roots.extend(is_new.then(|| ranked(next)));
                }
            }
        }
    }

    /// Says whether it found all the joins within the budget.
    fn ask_frontiers(&mut self, flow: &Flow, budget: usize) -> bool {
        if !std::mem::replace(&mut self.has_frontiers, true) {
            self.frontiers.compute(&flow.cfg, &flow.dominators);
        }
        let mut done = 0;
        while let Some(&source) = self.sources.get(done).filter(|_| self.sources.len() <= budget) {
            self.frontiers.take(&flow.dominators, source, |join| {
                self.marks.of(join).is_join = true;
                self.sources.extend(self.marks.see(join).then_some(join));
            });
            done += 1;
        }
        self.frontiers.rewind();
        done == self.sources.len()
    }
}
