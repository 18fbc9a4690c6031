//! Figures function by function: adding them up, and choosing which to keep.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::AddAssign;

use crate::results::{CODE_BYTES, Figures, FunctionFigures, IR_INSTRUCTIONS, STACK_TRAFFIC, total};

/// How many functions are kept for each reason.
const KEPT: usize = 20;

/// Adds named amounts to running totals.
pub(crate) fn accumulate<T: AddAssign + Default>(
    totals: &mut BTreeMap<String, T>,
    amounts: impl IntoIterator<Item = (String, T)>,
) {
    for (name, amount) in amounts {
        *totals.entry(name).or_default() += amount;
    }
}

/// Keeps the same functions in all of a heat's cells: those that are the busiest or largest in any of them, and an
/// even sample by size. Keeping all would make the results of a large program run to many megabytes.
pub(crate) fn keep_notable(cells: &mut [&mut Figures]) {
    let measures: [fn(&FunctionFigures) -> u64; 3] = [
        |function| total(&function.executed, &["instructions"]),
        |function| total(&function.executed, STACK_TRAFFIC),
        |function| total(&function.counts, &[CODE_BYTES]),
    ];
    let mut kept = BTreeSet::new();
    for figures in cells.iter() {
        for measure in measures {
            kept.extend(ranked(figures, measure).into_iter().take(KEPT).cloned());
        }
        let by_size = ranked(figures, |function| total(&function.counts, &[IR_INSTRUCTIONS]));
        kept.extend(by_size.iter().step_by(1 + by_size.len() / KEPT).map(|&name| name.clone()));
    }
    for figures in cells {
        figures.functions.retain(|name, _| kept.contains(name));
    }
}

/// The functions that have any of a measure, greatest first.
fn ranked(figures: &Figures, measure: fn(&FunctionFigures) -> u64) -> Vec<&String> {
    let mut ranked: Vec<_> = figures.functions.iter().filter(|(_, function)| measure(function) > 0).collect();
    ranked.sort_by_cached_key(|(_, function)| Reverse(measure(function)));
    ranked.into_iter().map(|(name, _)| name).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_function_that_is_busy_in_one_cell_is_kept_in_all() {
        let cell = |busy: u64| {
            let function = |number: u64| {
                let executed = [("reloads".into(), if number == busy { 1000 } else { number })].into();
                (number.to_string(), FunctionFigures { executed, ..FunctionFigures::default() })
            };
            Figures { functions: (0..100).map(function).collect(), ..Figures::default() }
        };
        let (mut calm, mut other) = (cell(99), cell(3));
        keep_notable(&mut [&mut calm, &mut other]);
        assert!(calm.functions.contains_key("3") && calm.functions.keys().eq(other.functions.keys()));
        assert_eq!(calm.functions.len(), KEPT + 1);
    }
}
