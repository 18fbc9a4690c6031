//! Live ranges, with all their shortcuts, agree with the monotone framework's live sets.

use cranelift_entity::EntityRef;
use regatta_graph::dataflow::{BitVectorProblem, Confluence, Direction, fixed_point};
use regatta_machine::{Function, VReg};
use regatta_regalloc::lab::{Case, Machine};
use regatta_regalloc::{Liveness, Range};

fn liveness_problem(func: &Function) -> BitVectorProblem {
    let mut problem = BitVectorProblem::new(Direction::Backward, Confluence::May, func.vregs.len(), func.blocks.len());
    for (block, transfer) in func.blocks.keys().zip(&mut problem.blocks) {
        func.args(block).iter().for_each(|arg| transfer.generate(arg.index()));
        for operand in func.insts(block).iter().rev().flat_map(|inst| func.operands(inst)) {
            if operand.is_def() { transfer.kill(operand.vreg.index()) } else { transfer.generate(operand.vreg.index()) }
        }
        func.params(block).iter().for_each(|param| transfer.kill(param.index()));
    }
    problem
}

#[test]
fn ranges_are_exact() {
    let mut liveness = Liveness::default();
    for seed in 0..300 {
        let case = Case::random(Machine::X86, seed, 2 + seed as usize % 20);
        let func = case.problem().func;
        liveness.compute(&case.problem(), true);
        let solution = fixed_point(&liveness_problem(func), case.problem().flow);
        for block in func.blocks.keys() {
            let expected: Vec<VReg> = solution.before(block).iter().map(VReg::new).collect();
            let start = Range::of_block(func, block).start;
            let is_live_in = |&value: &VReg| liveness.value(value).def < start && liveness.is_live(value, start);
            assert_eq!(func.vregs.keys().filter(is_live_in).collect::<Vec<_>>(), expected, "{block}, seed {seed}");
        }
    }
}
