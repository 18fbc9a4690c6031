//! Where linear scan puts its code in a loop with one rare branch:
//!
//! ```text
//! b0 -> b1 (header) -> b2 (rare) or b3 (usual) -> b4 -> b5 (back edge) or b6 (exit)
//! ```

use cranelift_entity::EntityRef;
use regatta_graph::Block;
use regatta_machine::{Class, Constraint, Effects, Opcode, Operand, Tally, VReg};

use super::LinearScan;
use crate::lab::draft::{Draft, OPAQUE};
use crate::lab::{Case, Machine};
use crate::{Allocation, Allocator, Planned};

const FREQUENCIES: [f32; 7] = [1.0, 100.0, 0.1, 99.9, 100.0, 99.0, 1.0];

/// The entry defines `busy` values that the header reads and `idle` ones that only the exit reads. The rare branch
/// makes a call.
fn loop_with_rare_call(busy: usize, idle: usize) -> Case {
    let (description, isa) = Machine::X86.describe();
    let mut draft = Draft::new(vec![vec![1], vec![2, 3], vec![4], vec![4], vec![5, 6], vec![1], vec![]]);
    let call = draft.clobbers(isa.convention.call_clobbers);
    let values: Vec<VReg> = (0..busy + idle).map(|_| draft.value(Class::Int, 8)).collect();
    for (index, frequency) in FREQUENCIES.into_iter().enumerate() {
        let (block, touch): (_, fn(_, _) -> _) =
            (Block::new(index), if index == 0 { Operand::write } else { Operand::read });
        let touched = match index {
            0 => &values[..],
            1 => &values[..busy],
            6 => &values[busy..],
            _ => &[],
        };
        for &value in touched {
            draft.push(OPAQUE, Effects::ORDERED, &[touch(value, Constraint::Reg)]);
        }
        if index == 2 {
            draft.push(OPAQUE, Effects::CALLS, &[]).clobbers = call;
        }
        draft.push(if draft.func.edges(block).len() == 1 { Opcode::JUMP } else { OPAQUE }, Effects::ORDERED, &[]);
        draft.end_block(block, Vec::new());
        draft.func.blocks[block].frequency = frequency;
    }
    Case::new((description, isa), draft.func)
}

fn edits_in_each_block(case: &Case) -> Vec<usize> {
    let answer = case.solve(&mut Planned::new(LinearScan::new(true))).unwrap();
    let count =
        |insts: std::ops::Range<usize>| answer.edits.iter().filter(|edit| insts.contains(&edit.before.index())).count();
    case.problem().func.blocks.values().map(|data| count(data.insts.range())).collect()
}

#[test]
fn a_rare_call_is_paid_for_where_it_is_made() {
    assert_eq!(edits_in_each_block(&loop_with_rare_call(8, 0)), [0, 0, 16, 0, 0, 0, 0]);
}

#[test]
fn what_a_loop_does_not_read_is_spilled_outside_it() {
    let edits = edits_in_each_block(&loop_with_rare_call(14, 20));
    assert_eq!([edits[1], edits[3], edits[4], edits[5]], [0; 4], "{edits:?}");
}

#[test]
fn only_ignoring_holes_makes_false_conflicts() {
    let case = Case::random(Machine::X86, 7, 20);
    let [with, without] = [true, false].map(|holes| {
        let mut tally = Tally::new(true);
        Planned::new(LinearScan::new(holes)).allocate(&case.problem(), &mut Allocation::default(), &mut tally).unwrap();
        tally.iter().map(|(_, count)| count as usize).collect::<Vec<_>>()
    });
    let (func, mut liveness) = (case.problem().func, crate::Liveness::default());
    liveness.compute(&case.problem(), true);
    let (mut real, mut apparent) = (0, 0);
    for (index, &later) in liveness.defined().iter().enumerate() {
        let def = liveness.value(later).def;
        for &earlier in
            liveness.defined()[..index].iter().filter(|&&it| func.vregs[it].class == func.vregs[later].class)
        {
            let life = liveness.value(earlier);
            real += usize::from(liveness.is_live(earlier, def) || liveness.is_live(later, life.def));
            apparent += usize::from(def < life.end);
        }
    }
    assert!(apparent > real);
    assert_eq!([with, without], [[real, 0, apparent - real], [real, apparent - real, 0]]);
}
