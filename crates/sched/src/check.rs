//! The schedule checker. It works from the region and never from the dependence graph, so it finds a missing edge too.

use std::collections::{BTreeMap, BTreeSet};

use regatta_machine::{Cpu, Effects, Inst};

use crate::hazards::Counting;
use crate::{Cell, Region, Schedule};

/// What is wrong with a schedule. Operations are numbered in their block's original order.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    /// An operation is missing or repeated, or the cycles go backwards.
    #[error("the schedule does not hold every operation once, in order of cycles")]
    NotAnOrder,
    /// This operation's operand, or a value that it leaves, comes from another writer.
    #[error("operation {0} reads or leaves another value than it did")]
    WrongValue(usize),
    /// This operation does not wait for a latency.
    #[error("operation {0} issues before its operand is ready")]
    TooEarly(usize),
    /// The first operation comes before the second, on which it depends.
    #[error("operation {0} overtakes operation {1}, which it must follow")]
    Overtakes(usize, usize),
    /// This operation needs a unit that is taken.
    #[error("operation {0} over-books a unit")]
    OverBooked(usize),
    /// An instruction left its block, which this reason forbids.
    #[error("an instruction that {0} was moved to another block")]
    UnsafeMotion(&'static str),
}

/// Checks that `schedule` keeps the dependences of `region` and over-books no unit.
pub fn schedule(region: &Region, cpu: &Cpu, schedule: &Schedule) -> Result<(), Violation> {
    let count = region.operations.len();
    let order: Vec<usize> = schedule.order.iter().map(|&node| node as usize).collect();
    let is_permutation = order.len() == count && BTreeSet::from_iter(order.iter().copied()).into_iter().eq(0..count);
    if !is_permutation || !order.is_sorted_by_key(|&node| schedule.cycles[node]) {
        return Err(Violation::NotAnOrder);
    }
    values(region, cpu, schedule, &order)?;
    effects(region, &order)?;
    let mut table = Counting::default();
    let collides = |&node: &usize| !table.try_reserve_at(cpu, region.operations[node].timing, schedule.cycles[node]);
    order.into_iter().find(collides).map_or(Ok(()), |node| Err(Violation::OverBooked(node)))
}

/// Checks the move of `inst` to an earlier block, past `passed`. It is speculative if it may now run where it did not.
pub fn motion<'a>(inst: &Inst, passed: impl Iterator<Item = &'a Inst>, is_speculative: bool) -> Result<(), Violation> {
    let passed = passed.fold(Effects::empty(), |all, other| all | other.effects);
    let has = |effects| inst.effects.intersects(effects);
    let reason = if has(Effects::WRITES | Effects::ORDERED | Effects::CALLS) {
        "has an effect"
    } else if has(Effects::TRAPS) && (is_speculative || passed.contains(Effects::CALLS)) {
        "may trap"
    } else if has(Effects::READS) && passed.contains(Effects::WRITES) {
        "reads what may have changed"
    } else {
        return Ok(());
    };
    Err(Violation::UnsafeMotion(reason))
}

/// Runs both orders symbolically: every read must see the same writer, in time, and every cell end with the same one.
fn values(region: &Region, cpu: &Cpu, schedule: &Schedule, order: &[usize]) -> Result<(), Violation> {
    let run = |order: &mut dyn Iterator<Item = usize>| {
        let (mut seen, mut writers) = (vec![None; region.cells.len()], BTreeMap::<Cell, usize>::new());
        for node in order {
            region.operations[node].reads.range().for_each(|at| seen[at] = writers.get(&region.cells[at]).copied());
            writers.extend(region.writes(node).iter().map(|&cell| (cell, node)));
        }
        (seen, writers)
    };
    let ((was_seen, were_last), (seen, last)) = (run(&mut (0..order.len())), run(&mut order.iter().copied()));
    for (node, operation) in region.operations.iter().enumerate() {
        let leaves_same = region.writes(node).iter().all(|cell| were_last[cell] == last[cell]);
        if !leaves_same || was_seen[operation.reads] != seen[operation.reads] {
            return Err(Violation::WrongValue(node));
        }
        let ready = |&writer: &usize| schedule.cycles[writer] + cpu.pattern(region.operations[writer].timing).latency;
        if seen[operation.reads].iter().flatten().any(|writer| ready(writer) > schedule.cycles[node]) {
            return Err(Violation::TooEarly(node));
        }
    }
    Ok(())
}

/// Looks at what each operation overtakes: the earlier ones that are still pending when it issues.
fn effects(region: &Region, order: &[usize]) -> Result<(), Violation> {
    let operations = &region.operations;
    let those = |test: &dyn Fn(usize) -> bool| (0..order.len()).filter(|&node| test(node)).collect::<BTreeSet<_>>();
    let mut all = those(&|_| true);
    let mut barriers = those(&|node| operations[node].is_barrier);
    let mut accesses = those(&|node| operations[node].access.is_some());
    for &node in order {
        let uncrossable = if operations[node].is_barrier { &all } else { &barriers };
        let conflict = operations[node].access.and_then(|access| {
            accesses.range(..node).find(|&&other| operations[other].access.is_some_and(|it| it.conflicts(&access)))
        });
        if let Some(&other) = uncrossable.range(..node).next().or(conflict) {
            return Err(Violation::Overtakes(node, other));
        }
        for pending in [&mut all, &mut barriers, &mut accesses] {
            pending.remove(&node);
        }
    }
    Ok(())
}
