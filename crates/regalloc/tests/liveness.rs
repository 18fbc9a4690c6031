//! Live ranges, with all their shortcuts, agree with the textbook's iteration over sets.

use std::collections::BTreeSet;

use regatta_machine::{Function, VReg};
use regatta_regalloc::lab::{Case, Machine};
use regatta_regalloc::{Liveness, Range};

fn live_on_entry(func: &Function) -> Vec<BTreeSet<VReg>> {
    let mut sets = vec![BTreeSet::new(); func.blocks.len()];
    loop {
        let before = sets.clone();
        for block in func.blocks.keys().rev() {
            let beyond = func.edges(block).iter().flat_map(|edge| &sets[edge.to.as_u32() as usize]);
            let mut live: BTreeSet<VReg> = beyond.chain(func.args(block)).copied().collect();
            for operand in func.insts(block).iter().rev().flat_map(|inst| func.operands(inst)) {
                _ = if operand.is_def() { live.remove(&operand.vreg) } else { live.insert(operand.vreg) };
            }
            live.retain(|value| !func.params(block).contains(value));
            sets[block.as_u32() as usize] = live;
        }
        if sets == before {
            return sets;
        }
    }
}

#[test]
fn ranges_are_exact() {
    let mut liveness = Liveness::default();
    for seed in 0..300 {
        let case = Case::random(Machine::X86, seed, 2 + seed as usize % 20);
        let func = case.problem().func;
        liveness.compute(&case.problem(), true);
        for (block, expected) in func.blocks.keys().zip(live_on_entry(func)) {
            let start = Range::of_block(func, block).start;
            let is_live_in = |&value: &VReg| liveness.value(value).def < start && liveness.is_live(value, start);
            assert_eq!(func.vregs.keys().filter(is_live_in).collect::<BTreeSet<_>>(), expected, "{block}, seed {seed}");
        }
    }
}
