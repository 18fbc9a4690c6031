//! Every allocator passes the checker on generated problems, at every budget.
//!
//! A failing problem is saved. `REGATTA_REPLAY=FILE` runs just that one, and `REGATTA_CASES=N` runs more than usual.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::{env, fs};

use regatta_regalloc::lab::{Case, Machine, Shape};
use regatta_regalloc::*;

/// Makes a module of tests for each row.
macro_rules! allocators {
    ($($name:ident => $allocator:expr,)*) => {$(
        mod $name {
            use super::*;

            #[test]
            fn solves_random_problems() {
                solve_random_problems(stringify!($name), &|| Box::new($allocator));
            }

            #[test]
            fn solves_every_shape() {
                for shape in Shape::ALL {
                    solve(stringify!($name), &Case::of_shape(shape, 1500), &mut $allocator);
                }
            }
        }
    )*};
}

allocators! {
    greedy => Planned::new(Greedy::new(true)),
    greedy_without_cliques => Planned::new(Greedy::new(false)),
    greedy_without_remat => Planned::new(Greedy::new(true)).rematerialise(false),
    chordal => Planned::new(Chordal::default()),
    chordal_without_remat => Planned::new(Chordal::default()).rematerialise(false),
    linear_scan => Planned::new(LinearScan::new(true)),
    linear_scan_without_holes => Planned::new(LinearScan::new(false)),
    linear_scan_without_remat => Planned::new(LinearScan::new(true)).rematerialise(false),
    regalloc2 => Regalloc2::backtracking(Box::new(Planned::new(SpillAll))),
    regalloc2_fast => Regalloc2::fast(Box::new(Planned::new(SpillAll))),
    spill_all => Planned::new(SpillAll),
    spill_all_without_remat => Planned::new(SpillAll).rematerialise(false),
}

fn solve_random_problems(name: &str, make: &dyn Fn() -> Box<dyn Allocator>) {
    let mut allocator = make();
    if let Some(path) = env::var_os("REGATTA_REPLAY") {
        solve(name, &Case::load(&fs::read_to_string(path).unwrap()).unwrap(), &mut *allocator);
        return;
    }
    for seed in 0..env::var("REGATTA_CASES").map_or(240, |count| count.parse().unwrap()) {
        let machine = if seed % 5 < 3 { Machine::X86 } else { Machine::HalfSaved };
        let mut case = Case::random(machine, seed, 1 + seed as usize % 23);
        // The single-pass rival refuses a budget that leaves out a fixed register.
        case.set_budget((name != "regalloc2_fast").then_some(5 + seed as usize % 12)).unwrap();
        let answer = solve(name, &case, &mut *allocator);
        if seed % 7 == 0 {
            assert_eq!(answer, solve(name, &case, &mut *make()), "earlier problems changed the answer to {seed}");
        }
    }
}

fn solve(name: &str, case: &Case, allocator: &mut dyn Allocator) -> Allocation {
    let outcome = catch_unwind(AssertUnwindSafe(|| case.solve(allocator)));
    outcome.unwrap_or_else(|_| Err("it panicked".into())).unwrap_or_else(|error| {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.problem.json"));
        fs::write(&path, case.save()).unwrap();
        let replay =
            format!("cargo test -p regatta-regalloc --test allocators -- --exact {name}::solves_random_problems");
        panic!("{error}\nreplay it with: REGATTA_REPLAY={} {replay}", path.display());
    })
}
