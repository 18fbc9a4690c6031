//! A quick seeded slice of each fuzzer. `cargo xtask fuzz` runs more.

use std::ops::Range;
use std::path::Path;

use regatta_fuzz::{Campaign, Kind};
use regatta_testkit::{Target, require, require_llvm, require_target};

fn assert_passes(kind: Kind, target: Target, seeds: Range<u64>, at_least: usize) {
    let Some(_) = require_llvm("clang").and(require_target(target)) else { return };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fuzz");
    let campaign = Campaign { regatta: env!("CARGO_BIN_EXE_regatta").into(), target, folder, options: None, round: 0 };
    let summary = campaign.run(kind, seeds, |_| ()).unwrap();
    assert!(summary.failures.is_empty(), "{}", summary.failures.concat());
    assert!(summary.passed >= at_least, "only {} checks were usable", summary.passed);
}

#[test]
fn csmith_programs() {
    let Some(_) = require("csmith", "csmith") else { return };
    assert_passes(Kind::Csmith, Target::X86_64, 0..10, 6);
    assert_passes(Kind::Csmith, Target::Aarch64, 0..3, 2);
}

#[test]
fn random_ir() {
    assert_passes(Kind::Ir, Target::X86_64, 0..8, 80);
    assert_passes(Kind::Ir, Target::Aarch64, 0..2, 16);
}

#[test]
fn expression_trees() {
    assert_passes(Kind::Trees, Target::X86_64, 0..3, 40);
    assert_passes(Kind::Trees, Target::Aarch64, 0..1, 12);
}

#[test]
fn array_loops() {
    assert_passes(Kind::Loops, Target::X86_64, 0..3, 60);
}

#[test]
fn call_signatures() {
    assert_passes(Kind::Signature, Target::X86_64, 0..4, 80);
    assert_passes(Kind::Signature, Target::Aarch64, 0..2, 40);
}
