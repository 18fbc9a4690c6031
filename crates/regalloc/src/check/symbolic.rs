//! The symbolic half of the answer's checker.
//!
//! It runs the allocated code on the names of values. A fact says that a location holds the low bytes of a value; a
//! location may have several, since an argument is also its parameter. A join keeps the facts that all its edges agree
//! on, until nothing changes. Liveness serves only to forget facts, so a fault in it cannot hide a wrong answer.

use std::collections::BTreeSet;

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::{Inst, InstId, Location, Reg, Role, VReg};
use smallvec::{SmallVec, smallvec};

use super::{CheckError, ensure};
use crate::{Action, Allocation, Liveness, Problem, Range};

/// The values in one location, each with how many of its bytes are right.
type Held = SmallVec<[(VReg, u8); 2]>;

/// Facts in order of location and value.
type Facts = Vec<((Location, VReg), u8)>;

struct Machine<'a> {
    problem: &'a Problem<'a>,
    answer: &'a Allocation,
    /// Indexed by location.
    held: Vec<Held>,
    /// The locations that may hold something, perhaps repeated.
    touched: Vec<Location>,
}

pub(super) fn check(problem: &Problem, answer: &Allocation) -> Result<(), CheckError> {
    let func = problem.func;
    let mut liveness = Liveness::default();
    liveness.compute(problem, true);
    let held = vec![Held::new(); Reg::COUNT + answer.slots.len()];
    let mut machine = Machine { problem, answer, held, touched: Vec::new() };
    let mut entries: Vec<Option<Facts>> = vec![None; func.blocks.len()];
    entries[0] = Some(Facts::new());
    // Facts only ever go, so a use that fails in any round fails at the fixed point too.
    let mut pending = BTreeSet::from([Block::ENTRY]);
    let mut position = Block::ENTRY;
    while let Some(&block) = pending.range(position..).next().or(pending.first()) {
        pending.remove(&block);
        position = block;
        machine.load(entries[block.index()].as_deref().unwrap_or_default());
        machine.run(block)?;
        for (index, edge) in func.edges(block).iter().enumerate() {
            let facts = machine.facts_on_edge(&liveness, block, index);
            if meet(&mut entries[edge.to.index()], facts) {
                pending.insert(edge.to);
            }
        }
    }
    Ok(())
}

/// Keeps in `known` only what `new` agrees with, and says whether that changed it.
fn meet(known: &mut Option<Facts>, new: Facts) -> bool {
    let Some(known) = known else {
        *known = Some(new);
        return true;
    };
    let mut changed = false;
    known.retain_mut(|(key, bytes)| {
        let agreed = new.binary_search_by_key(key, |fact| fact.0).map_or(0, |index| new[index].1.min(*bytes));
        changed |= std::mem::replace(bytes, agreed) != agreed;
        agreed != 0
    });
    changed
}

impl Machine<'_> {
    fn load(&mut self, facts: &[((Location, VReg), u8)]) {
        self.touched.drain(..).for_each(|location| self.held[location.index()].clear());
        for &((location, value), bytes) in facts {
            self.held[location.index()].push((value, bytes));
            self.touched.push(location);
        }
    }

    fn run(&mut self, block: Block) -> Result<(), CheckError> {
        let (func, edits) = (self.problem.func, &self.answer.edits);
        let insts = func.blocks[block].insts.range();
        let mut edits = edits[edits.partition_point(|edit| edit.before.index() < insts.start)..].iter().peekable();
        for index in insts {
            while let Some(edit) = edits.next_if(|edit| edit.before.index() == index) {
                self.edit(edit.action);
            }
            self.instruction(InstId::new(index), &func.insts[index])?;
        }
        self.touched.sort_unstable();
        self.touched.dedup();
        Ok(())
    }

    fn edit(&mut self, action: Action) {
        match action {
            Action::Copy { from, to, bytes } => self.write(to, self.read(from, bytes)),
            Action::Swap { first, second, bytes } => {
                let saved = self.read(first.into(), bytes);
                self.write(first.into(), self.read(second.into(), bytes));
                self.write(second.into(), saved);
            }
            Action::Rematerialise { def, to } => {
                let func = self.problem.func;
                self.define(to, func.operands(&func.insts[def.index()])[0].vreg);
            }
        }
    }

    fn instruction(&mut self, id: InstId, inst: &Inst) -> Result<(), CheckError> {
        self.step(id, inst, Role::EarlyDef)?;
        self.step(id, inst, Role::Use)?;
        let clobbers = self.problem.func.clobbers(inst);
        clobbers.whole.iter().for_each(|reg| self.held[reg.index()].clear());
        clobbers.upper.iter().for_each(|reg| self.held[reg.index()] = self.read(reg.into(), 8));
        self.step(id, inst, Role::Def)?;
        self.step(id, inst, Role::LateUse)
    }

    /// Reads or writes the operands that have `role`.
    fn step(&mut self, id: InstId, inst: &Inst, role: Role) -> Result<(), CheckError> {
        let (func, answer) = (self.problem.func, self.answer);
        let operands = func.operands(inst);
        for (index, &location) in answer.locations[inst.operands].iter().enumerate() {
            if operands[index].role != role || location == Location::NONE {
                continue;
            }
            let is_commuted = matches!(index, 1 | 2) && answer.commuted.binary_search(&id).is_ok();
            let value = operands[if is_commuted { 3 - index } else { index }].vreg;
            if operands[index].is_def() {
                self.define(location, value);
                continue;
            }
            let (held, bytes) = (&self.held[location.index()], func.vregs[value].bytes);
            let fits = location.slot().is_none_or(|slot| answer.slots[slot] >= bytes);
            let is_whole = fits && held.iter().any(|&(each, right)| each == value && right >= bytes);
            ensure!(
                is_whole,
                id,
                "operand {index} needs {value}, but {} holds {held:?}",
                self.problem.isa.location_name(location)
            );
        }
        Ok(())
    }

    fn read(&self, from: Location, bytes: u8) -> Held {
        self.held[from.index()].iter().map(|&(value, right)| (value, right.min(bytes))).collect()
    }

    fn write(&mut self, to: Location, held: Held) {
        self.held[to.index()] = held;
        self.touched.push(to);
    }

    /// No stale copy of `value` can be believed here: some path reaches its definition without one.
    fn define(&mut self, location: Location, value: VReg) {
        self.write(location, smallvec![(value, self.problem.func.vregs[value].bytes)]);
    }

    fn facts_on_edge(&self, liveness: &Liveness, block: Block, edge: usize) -> Facts {
        let func = self.problem.func;
        let to = func.edges(block)[edge].to;
        let start = Range::of_block(func, to).start;
        let mut passed: Vec<_> = func.args(block).iter().copied().zip(func.params(to).iter().copied()).collect();
        passed.sort_unstable();
        let mut facts = Facts::new();
        for &location in &self.touched {
            for &(value, right) in &self.held[location.index()] {
                if liveness.value(value).def != start && liveness.is_live(value, start) {
                    facts.push(((location, value), right));
                }
                let from = passed.partition_point(|&(arg, _)| arg < value);
                for &(_, param) in passed[from..].iter().take_while(|&&(arg, _)| arg == value) {
                    // The bytes by which a parameter is wider than its argument may be anything.
                    let (given, wanted) = (func.vregs[value].bytes, func.vregs[param].bytes);
                    facts.push(((location, param), if right >= given { wanted } else { right.min(wanted) }));
                }
            }
        }
        facts.sort_unstable();
        facts
    }
}
