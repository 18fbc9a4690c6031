//! The whole `regatta` command, with one more register allocator:
//!
//! ```text
//! cargo run --release -p new-allocator -- bench --alloc=promote,linear-scan
//! ```
//!
//! `promote` starts with every value in memory. Then, most used first, each value gets a register for its whole life
//! if one is free throughout. It only plans: copies, stores, reloads and slots are worked out from the plan.

use std::process::ExitCode;

use regatta::machine::{RegSet, VReg};
use regatta::regalloc::{Error, Liveness, Piece, Plan, Planned, Planner, Point, Problem, Range, SpillAll};
use regatta::{Stage, Stages};

fn main() -> ExitCode {
    let mut stages = Stages::builtin();
    let stage = Stage::new("promote", "a register for life, most used value first");
    stages.alloc.add(stage, |_| Box::new(Planned::new(Promote)));
    regatta_cli::run(&stages)
}

struct Promote;

impl Planner for Promote {
    fn plan(&mut self, problem: &Problem, liveness: &Liveness, plan: &mut Plan) -> Result<(), Error> {
        let (func, usable) = (problem.func, problem.usable());

        // For each position, the registers that instructions demand and those that values have.
        let mut demanded = vec![RegSet::EMPTY; 4 * func.insts.len()];
        let mut taken = demanded.clone();
        for demand in liveness.demands() {
            demanded[Point::early(demand.inst).0 as usize] = demand.early;
            demanded[Point::late(demand.inst).0 as usize] = demand.late | demand.clobbers.whole | demand.clobbers.upper;
        }

        // In memory a value still has a register for each instruction that needs one.
        SpillAll.plan(problem, liveness, plan)?;
        let mut pieces = vec![Vec::new(); func.vregs.len()];
        for piece in plan.pieces.drain(..) {
            toggle(&mut taken, &[piece]);
            pieces[piece.value.as_u32() as usize].push(piece);
        }

        for value in most_used_first(problem, liveness) {
            let own = &mut pieces[value.as_u32() as usize];
            toggle(&mut taken, own);
            // A tied definition needs its register from a little before its life starts.
            let mut ranges = liveness.ranges(value).to_vec();
            ranges[0].start = own.iter().fold(ranges[0].start, |start, piece| start.min(piece.start));

            let mut free = usable & RegSet::of_class(func.vregs[value].class);
            for position in ranges.iter().flat_map(|range| positions(range.start, range.end)) {
                free = free - demanded[position] - taken[position];
            }
            if let Some(reg) = (free - problem.callee_saved()).iter().chain(free.iter()).next() {
                *own = ranges.iter().map(|&Range { start, end }| Piece { value, reg, start, end }).collect();
            }
            toggle(&mut taken, own);
        }
        plan.pieces.extend(pieces.into_iter().flatten());
        Ok(())
    }
}

fn most_used_first(problem: &Problem, liveness: &Liveness) -> Vec<VReg> {
    let frequency = |point| problem.func.blocks[liveness.block_at(point)].frequency;
    let weight = |value| liveness.uses(value).iter().map(|each| frequency(each.point)).sum::<f32>();
    let mut values: Vec<_> = problem.func.vregs.keys().map(|value| (weight(value), value)).collect();
    values.sort_by(|a, b| b.0.total_cmp(&a.0));
    values.into_iter().filter(|&(weight, _)| weight > 0.0).map(|(_, value)| value).collect()
}

fn positions(start: Point, end: Point) -> std::ops::Range<usize> {
    start.0 as usize..end.0 as usize
}

/// Takes the registers of `pieces`, or gives them back.
fn toggle(taken: &mut [RegSet], pieces: &[Piece]) {
    for piece in pieces {
        taken[positions(piece.start, piece.end)].iter_mut().for_each(|set| set.0 ^= RegSet::of(piece.reg).0);
    }
}

#[test]
fn passes_the_checker() {
    use regatta::regalloc::lab::{Case, Machine};

    for seed in 0..100 {
        let mut case = Case::random(Machine::HalfSaved, seed, 12);
        case.set_budget(Some(5 + seed as usize % 10)).unwrap();
        case.solve(&mut Planned::new(Promote)).unwrap();
    }
}
