//! What the theory promises of the chordal allocator: an SSA program needs no more colours than its greatest pressure.

use regatta_machine::Tally;
use regatta_regalloc::lab::{Case, Machine};
use regatta_regalloc::*;

/// The budgets that both of x86-64's classes can have, even with a frame pointer and a base pointer.
const BUDGETS: std::ops::RangeInclusive<usize> = 5..=13;

fn statistic(case: &Case, allocator: &mut dyn Allocator, name: &str) -> usize {
    let mut tally = Tally::new(true);
    allocator.allocate(&case.problem(), &mut Allocation::default(), &mut tally).unwrap();
    tally.iter().find(|&(each, _)| each == name).unwrap().1 as usize
}

#[test]
fn nothing_is_spilled_with_as_many_registers_as_the_greatest_pressure() {
    let mut tried = 0;
    for seed in 0..300 {
        let mut case = Case::random(Machine::X86, seed, 1 + seed as usize % 9).unconstrained();
        let mut allocator = Planned::new(Chordal::default()).rematerialise(seed % 2 == 0);
        // An invoke's results cannot be unconstrained.
        if check_problem(&case.problem()).is_err() {
            continue;
        }
        let pressure = statistic(&case, &mut allocator, "greatest-pressure");
        if BUDGETS.contains(&pressure) {
            case.set_budget(Some(pressure)).unwrap();
            assert!(
                case.solve(&mut allocator).unwrap().slots.is_empty(),
                "seed {seed} spills at a pressure of {pressure}"
            );
            assert!(statistic(&case, &mut allocator, "colours-used") <= pressure, "seed {seed}");
            tried += 1;
        }
    }
    assert!(tried >= 40, "only {tried} problems had a pressure that a budget can match");
}
