//! `regatta diff`'s decisions.

use regatta_bench::results::{Cell, Heat};
use regatta_report::Style;
use regatta_report::diff::Diff;

use crate::{cell, crash, heat, results};

/// Whether a heat passes at 2% against the usual one, and what is said.
fn gate(new: Heat, measure: &str) -> (bool, String) {
    let diff = Diff::new(&results([heat("w", [cell("base", 1.0)])]), &results([new]), &[measure.into()], 2.0).unwrap();
    (diff.passes(), diff.text(Style::Markdown))
}

fn passes(cell: Cell, measure: &str) -> bool {
    gate(heat("w", [cell]), measure).0
}

#[test]
fn a_count_may_grow_to_the_threshold_and_no_further() {
    assert_eq!([0.5, 1.0, 1.02, 1.021].map(|scale| passes(cell("base", scale), "spills")), [true, true, true, false]);
    let (_, text) = gate(heat("w", [cell("base", 1.5)]), "spills");
    assert!(text.contains("| 1000 | 1500 | 1.500 | regressed |"), "{text}");
}

#[test]
fn a_time_regresses_only_if_its_whole_interval_does() {
    assert_eq!([1.0205, 1.05].map(|scale| passes(cell("base", scale), "run-time")), [true, false]);
}

#[test]
fn a_failure_regresses() {
    let (passes, text) = gate(heat("w", [cell("base", 1.0), crash("quick")]), "spills");
    assert!(!passes && text.contains("crash"), "{text}");
}

#[test]
fn another_input_is_not_compared_and_does_not_pass() {
    let (passes, text) = gate(Heat { input_hash: "other".into(), ..heat("w", [cell("base", 9.0)]) }, "spills");
    assert!(!passes && text.contains("input hash differs") && !text.contains("regress"), "{text}");
}
