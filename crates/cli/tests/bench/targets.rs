//! `--target`, for a machine other than this one.

use regatta_testkit::{Target, require_target};

use crate::{Answer, CALLS_WORK, Desk, PRINTS_N, first_cell};

fn foreign() -> Target {
    Target::ALL.into_iter().find(|target| !target.is_native()).expect("at most one target is native")
}

/// A desk with the workload `hello.toml`, whose IR is for `target`.
fn desk_for(target: Target) -> Desk {
    let desk = Desk::new();
    desk.workload("hello", PRINTS_N).write("main.ll", &format!("target triple = \"{target}\"\n{CALLS_WORK}"));
    desk
}

#[test]
fn an_emulated_program_is_trained_and_counted_but_not_timed() {
    let Some(target) = require_target(foreign()) else { return };
    let desk = desk_for(target);
    let answer =
        desk.run(&format!("bench hello.toml --target {target} --pgo=off,on --peers=none --rounds=2 --out run"), 0);
    answer.says("checked and counted, but not timed").says("Modelled, not measured");
    let results = desk.results("run");
    let figures = first_cell(&results);
    assert_eq!(results.heats[0].emulator, target.emulator());
    assert!(figures.runs.is_empty() && figures.compiles.len() == 2 && !desk.path("run/run-time.svg").exists());
    assert!((3..12).contains(&figures.executed["instructions"]) && figures.executed["model_cycles"] > 0);
    assert!(results.heats[0].outcome("pgo=on").unwrap().figures().is_some());
    desk.run("diff run run", 0).says("No regression");
}

#[test]
fn missing_packages_are_named_and_the_code_is_still_measured() {
    let (target, desk) = (foreign(), Desk::new());
    let answer = Answer::of(desk.regatta(&format!("bench queens --target {target} --quick --out run")).env("PATH", ""));
    answer.says(&format!("`apt install {} qemu-user`", target.package("gcc")));
    assert!(answer.status == 0 && first_cell(&desk.results("run")).counts["code_bytes"] > 0, "{}", answer.text);
}

#[test]
fn machines_follow_the_target() {
    let desk = desk_for(Target::Aarch64);
    let cells = desk.run("bench vm --target aarch64-linux-gnu --machine all --quick --dry-run", 0);
    assert!(!cells.says("cortex-a55").says("teaching").text.contains("atom"));
    desk.run("compile main.ll -o main.o --machine atom", 2).says("describes a CPU for x86-64").says("neoverse-n1");
    desk.run("bench vm --target riscv64-linux-gnu", 2).says("aarch64-unknown-linux-gnu");
}
