//! Loop rotation: a `while` loop becomes a guard and a `do`–`while` loop.
//!
//! The edges that enter the loop get a copy of its header, which leaves the header itself at the bottom. An iteration
//! then has one branch, and the body is sure to run once the guard is passed, so that invariant code which may trap can
//! leave it.

use regatta_graph::{Flow, Loop};
use regatta_ir::{Block, Edge, EntityRef, Function, FunctionFlags, Op, Type};

use super::replica::Replica;
use super::shape::{block_like, redirect_entries};
use crate::edit::{self, Values};
use crate::ipo::cost;
use crate::{Changed, FunctionPass, SsaUpdater, Unit};

/// The largest header to copy, and the most instructions, free ones included, that it may have.
const MOST_SIZE: u32 = 16;
const MOST_INSTRUCTIONS: usize = 48;

/// The `rotate` pass.
#[derive(Default)]
pub struct Rotate {
    replica: Replica,
    updater: SsaUpdater,
}

impl FunctionPass for Rotate {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        let ways_in: Vec<_> = flow.loops.all().map(|each| way_into_body(func, flow, each)).collect();
        if ways_in.iter().all(Option::is_none) {
            return Changed::Nothing;
        }
        let guard = |each: Loop| ways_in[each.index()].map(|_| block_like(func, flow.loops.header(each)));
        let guards: Vec<_> = flow.loops.all().map(guard).collect();
        redirect_entries(func, flow, &guards);

        self.replica.begin(func);
        let mut tests = Vec::new();
        for (each, pair) in flow.loops.all().zip(ways_in.into_iter().zip(guards)) {
            let ((Some(way_in), Some(guard)), header) = (pair, flow.loops.header(each)) else { continue };
            // The body's first block is about to head this loop, and must not head an inner one too.
            let is_shared_start = |&to: &Block| flow.loops.contains(each, to) && flow.cfg.predecessors(to).len() > 1;
            if flow.cfg.successors(header).iter().any(is_shared_start) {
                func.split_edge(header, way_in);
            }
            self.replica.fill(func, header, guard, |to| to);
            tests.extend([header, guard]);
            for (original, copy) in self.replica.drain().filter(|&(original, _)| func[original].ty != Type::VOID) {
                self.updater.add_copy(original, guard, copy);
            }
        }
        flow.compute(func);
        self.updater.repair(func, flow);
        tests.into_iter().for_each(|test| pass_outcomes(func, test));
        Changed::Graph
    }
}

/// Where a branch hands its own condition on, it hands on a constant instead, so that the loop need not carry it.
fn pass_outcomes(func: &mut Function, block: Block) {
    let condition = func.arg(edit::terminator(func, block), 0);
    for (index, outcome) in [(0, -1), (1, 0)] {
        let mut args = Values::from_slice(func.list(func.edges(block)[index].args));
        if let Some(at) = args.iter().position(|&arg| arg == condition) {
            args[at] = edit::constant(func, Type::I1, outcome);
            func.edges_mut(block)[index].args = func.new_list(&args);
        }
    }
}

/// The index of the header's edge that stays in the loop, if the loop should be rotated.
fn way_into_body(func: &Function, flow: &Flow, of: Loop) -> Option<usize> {
    let (header, is_inside) = (flow.loops.header(of), |block| flow.loops.contains(of, block));
    let &[Edge { to: first, .. }, Edge { to: second, .. }] = func.edges(header) else { return None };
    let tests_at_top = func[edit::terminator(func, header)].op == Op::Branch && is_inside(first) != is_inside(second);
    let mut latches = flow.cfg.predecessors(header).iter().filter(|&&from| is_inside(from));
    let tests_at_bottom = match (latches.next(), latches.next()) {
        (Some(&latch), None) => !flow.cfg.successors(latch).iter().all(|&to| is_inside(to)),
        _ => first == header || second == header,
    };
    let is_small = || {
        func.instructions(header).nth(MOST_INSTRUCTIONS).is_none()
            && func.instructions(header).map(|value| cost(func, value)).sum::<u32>() <= MOST_SIZE
            && func.instructions(header).all(|value| !matches!(func[value].op, Op::Asm(_)))
    };
    let is_wanted = !func.flags.contains(FunctionFlags::COLD);
    (flow.loops.is_reducible(of) && tests_at_top && !tests_at_bottom && is_wanted && is_small())
        .then_some(is_inside(second).into())
}
