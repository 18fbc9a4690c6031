//! `--pgo=on` trains by itself, and on the training input.

use regatta_bench::results::{Outcome, Results};
use regatta_testkit::require_llvm;

use crate::Desk;

/// A loop that takes one arm when the program has no arguments, and the other when it has.
const TWO_WAYS: &str = r#"target triple = "x86_64-unknown-linux-gnu"
declare i32 @getpid()
declare i32 @getppid()
define i32 @main(i32 %argc) {
entry:
  br label %loop
loop:
  %n = phi i32 [0, %entry], [%next, %join]
  %alone = icmp eq i32 %argc, 1
  br i1 %alone, label %left, label %right
left:
  call i32 @getpid()
  br label %join
right:
  call i32 @getppid()
  br label %join
join:
  %next = add i32 %n, 1
  %more = icmp ult i32 %next, 1000
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}"#;

fn taken_branches(results: &Results, workload: usize) -> u64 {
    results.heats[workload].outcome("pgo=on").unwrap().figures().unwrap().executed["taken_branches"]
}

#[test]
fn the_training_input_decides_the_layout() {
    let desk = Desk::new();
    desk.write("alone.ll", TWO_WAYS).write("misled.toml", "sources = ['alone.ll']\ntrain.args = ['other']");
    desk.write("library.ll", "define void @f() {\n ret void\n}");
    let answer = desk.run("bench alone.ll misled.toml library.ll --pgo=off,on --quick --out run", 0);
    answer.says("alone has no training input").says("skipped on library: a program that cannot run");
    let results = desk.results("run");
    assert!(!results.heats[1].trained_on_measured);
    assert!(taken_branches(&results, 0) + 900 < taken_branches(&results, 1));
    let overview = std::fs::read_to_string(desk.path("run/overview.svg")).unwrap();
    assert!(overview.contains("taken branches") && overview.contains("hot code size"));
}

#[test]
fn a_failure_in_training_costs_only_the_cells_that_need_it() {
    let desk = Desk::new();
    desk.workload("fragile", r#"if (n != 42) raise(SIGSEGV); puts("42"); return 0;"#);
    desk.write("fragile.toml", "sources = ['main.ll']\ndrivers = ['fragile.c']\ntrain.args = ['other']");
    desk.run("bench fragile.toml --pgo=off,on --regs=8,10 --quick --out run", 1)
        .says("in training")
        .says("2 cells failed");
}

#[test]
fn llc_gets_a_profile_of_its_own() {
    let (Some(_), Some(_)) = (require_llvm("clang"), require_llvm("llc")) else { return };
    let desk = Desk::new();
    desk.run("bench csv --pgo=on --rounds=1 --out run", 0);
    let results = desk.results("run");
    let outcome = |name| results.heats[0].outcome(name).unwrap();
    if let Outcome::Skipped { .. } = outcome("llc-O2-pgo") {
        regatta_testkit::skip("libclang_rt.profile", "libclang-rt-22-dev");
        return;
    }
    let size = |name| outcome(name).figures().unwrap().counts["code_bytes"];
    assert_ne!(size("llc-O2-pgo"), size("llc-O2"));
}
