//! Drops the reloads on edges that nothing reads.
//!
//! A planner that chooses what a join starts with before it has seen the code beyond may then evict a value unread. So
//! each reload in front of a jump is followed through the finished code, along every path, until its register is read
//! or overwritten. Most are settled within a few instructions. An allowance in proportion to the function's size bounds
//! the rest, and once it is spent the reloads stay.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, refill};
use regatta_machine::{Function, Location, Opcode, Reg, RegSet};

use crate::{Action, Allocation, Edit, Liveness, Point};

/// How many instructions and edges may be looked at for each function, and for each of its instructions.
const BASE_ALLOWANCE: usize = 200;
const ALLOWANCE_PER_INST: usize = 4;

#[derive(Default)]
pub(super) struct Pruner {
    /// The indices of the edits that go, in order.
    unread: Vec<usize>,
    blocks: Vec<Findings>,
    pending: Vec<Block>,
    searches: u32,
    allowance: usize,
}

/// What is known of the start of a block.
#[derive(Clone, Copy, Default)]
struct Findings {
    /// The registers that may be read from there on, and those that are not.
    read: RegSet,
    unread: RegSet,
    /// The last search that came there.
    search: u32,
}

/// What some code first does with a register.
enum Touch {
    Reads,
    Overwrites,
}

impl Pruner {
    pub fn prune(&mut self, func: &Function, liveness: &Liveness, answer: &mut Allocation) {
        self.unread.clear();
        self.allowance = BASE_ALLOWANCE + ALLOWANCE_PER_INST * func.insts.len();
        self.searches = 0;
        refill(&mut self.blocks, func.blocks.len(), Findings::default());
        for (index, &Edit { before, action }) in answer.edits.iter().enumerate() {
            if let Action::Copy { from, to, .. } = action
                && let (None, Some(reg)) = (from.reg(), to.reg())
                && func.insts[before.index()].opcode == Opcode::JUMP
                && first_touch(func, answer, before.index()..before.index() + 1, index + 1, reg).is_none()
                && !self.may_be_read(func, answer, func.edges(liveness.block_at(Point::entry(before)))[0].to, reg)
            {
                self.unread.push(index);
            }
        }
        if !self.unread.is_empty() {
            let (mut unread, mut indices) = (self.unread.iter().copied().peekable(), 0..);
            answer.edits.retain(|_| indices.next().is_some_and(|index| unread.next_if_eq(&index).is_none()));
        }
    }

    /// Whether what `join` starts with in `reg` may be read.
    fn may_be_read(&mut self, func: &Function, answer: &Allocation, join: Block, reg: Reg) -> bool {
        let is_read = self.search(func, answer, join, reg);
        let Findings { read, unread, .. } = &mut self.blocks[join.index()];
        if is_read { read } else { unread }.insert(reg);
        is_read
    }

    /// A depth-first search for a reading, which errs towards finding one.
    fn search(&mut self, func: &Function, answer: &Allocation, join: Block, reg: Reg) -> bool {
        self.searches += 1;
        refill(&mut self.pending, 1, join);
        while let Some(block) = self.pending.pop() {
            let findings = &mut self.blocks[block.index()];
            if findings.unread.contains(reg) || std::mem::replace(&mut findings.search, self.searches) == self.searches
            {
                continue;
            }
            let (insts, edges) = (func.blocks[block].insts.range(), func.edges(block));
            if findings.read.contains(reg) || self.allowance == 0 {
                return true;
            }
            self.allowance = self.allowance.saturating_sub(insts.len() + edges.len());
            let first_edit = answer.edits.partition_point(|edit| edit.before.index() < insts.start);
            match first_touch(func, answer, insts, first_edit, reg) {
                Some(Touch::Reads) => return true,
                Some(Touch::Overwrites) => {}
                None => self.pending.extend(edges.iter().rev().map(|edge| edge.to)),
            }
        }
        false
    }
}

/// What `insts` first do with `reg`, together with their edits from `first_edit` on.
fn first_touch(
    func: &Function,
    answer: &Allocation,
    insts: std::ops::Range<usize>,
    first_edit: usize,
    reg: Reg,
) -> Option<Touch> {
    let (place, mut edits) = (Location::from(reg), answer.edits[first_edit..].iter().peekable());
    for (index, inst) in insts.clone().zip(&func.insts[insts]) {
        while let Some(edit) = edits.next_if(|edit| edit.before.index() == index) {
            match edit.action {
                Action::Copy { from, .. } if from == place => return Some(Touch::Reads),
                Action::Swap { first, second, .. } if first == reg || second == reg => return Some(Touch::Reads),
                Action::Copy { to, .. } | Action::Rematerialise { to, .. } if to == place => {
                    return Some(Touch::Overwrites);
                }
                _ => {}
            }
        }
        // Uses come after definitions, so the last operand in the register decides.
        match answer.locations[inst.operands].iter().rposition(|&location| location == place) {
            Some(position) if !func.operands(inst)[position].is_def() => return Some(Touch::Reads),
            None if !func.clobbers(inst).whole.contains(reg) => {}
            _ => return Some(Touch::Overwrites),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lab::{Case, Machine};
    use crate::{Chordal, Error, Plan, Planned, Planner, Problem};

    struct Unpruned(Chordal);

    impl Planner for Unpruned {
        fn plan(&mut self, problem: &Problem, liveness: &Liveness, plan: &mut Plan) -> Result<(), Error> {
            self.0.plan(problem, liveness, plan)?;
            plan.guesses_at_joins = false;
            Ok(())
        }
    }

    /// Counts the unread reloads in front of jumps, by iterating the registers' liveness to its fixed point.
    fn unread_reloads(case: &Case, answer: &Allocation) -> usize {
        let func = case.problem().func;
        let set = |location: &Location| -> RegSet { location.reg().into_iter().collect() };
        let (mut live_in, mut before, mut count) = (vec![RegSet::EMPTY; func.blocks.len()], Vec::new(), 0);
        while before != live_in {
            (before, count) = (live_in.clone(), 0);
            let mut edits = answer.edits.iter().rev().peekable();
            for (block, data) in func.blocks.iter().rev() {
                let mut live = func.edges(block).iter().fold(RegSet::EMPTY, |all, edge| all | live_in[edge.to.index()]);
                for (index, inst) in data.insts.range().zip(func.insts(block)).rev() {
                    live = live - func.clobbers(inst).whole;
                    for (operand, location) in func.operands(inst).iter().zip(&answer.locations[inst.operands]) {
                        live = if operand.is_def() { live - set(location) } else { live | set(location) };
                    }
                    while let Some(edit) = edits.next_if(|edit| edit.before.index() == index) {
                        live = match edit.action {
                            Action::Copy { from, to, .. } => {
                                let is_edge_reload = from.slot().is_some() && inst.opcode == Opcode::JUMP;
                                count += usize::from(is_edge_reload && (live & set(&to)).is_empty());
                                (live - set(&to)) | set(&from)
                            }
                            Action::Swap { first, second, .. } => live | RegSet::of(first) | RegSet::of(second),
                            Action::Rematerialise { to, .. } => live - set(&to),
                        };
                    }
                }
                live_in[block.index()] = live;
            }
        }
        count
    }

    #[test]
    fn reloads_that_nothing_reads_are_dropped() {
        let (mut before, mut after) = (0, 0);
        for seed in 0..30 {
            let mut case = Case::random(Machine::X86, seed, 8);
            case.set_budget(Some(8)).unwrap();
            before += unread_reloads(&case, &case.solve(&mut Planned::new(Unpruned(Chordal::default()))).unwrap());
            after += unread_reloads(&case, &case.solve(&mut Planned::new(Chordal::default())).unwrap());
        }
        assert!(before > 0 && after == 0, "{before} before, and {after} after");
    }
}
