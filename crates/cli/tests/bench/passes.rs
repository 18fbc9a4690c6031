//! `--passes` starts every configuration from unoptimised IR, and can price each pass.

use regatta_testkit::{require_llvm, run};

use crate::Desk;

const SQUARES: &str = "
static long square(long x) { return x * x; }
int main(int argc, char **argv) {
    long sum = 0;
    for (int i = 0; i < 1000 * argc; i++) sum += square(i);
    return sum == 0;
}";

#[test]
fn a_pass_is_priced_by_leaving_it_out_and_llc_comes_after_opt() {
    let (Some(_), Some(_)) = (require_llvm("clang"), require_llvm("opt")) else { return };
    let desk = Desk::new();
    desk.write("squares.c", SQUARES);
    let answer = desk.run("bench squares.c --passes=full,none,full:inline=off --peers=llc-O2 --quick --out run", 0);
    answer.says("unoptimised IR").says("opt+llc-O2: opt -O2, then llc -O2").says("What each pass is worth");
    assert!(std::fs::read_to_string(desk.path("run/report.html")).unwrap().contains("What each pass is worth"));

    let results = desk.results("run");
    let figures = |name| results.heats[0].outcome(name).unwrap().figures().unwrap();
    let executed =
        ["passes=full", "passes=full:inline=off", "passes=none"].map(|name| figures(name).executed["instructions"]);
    assert!(executed[0] + 1000 < executed[1] && executed[1] < executed[2], "{executed:?}");
    assert!(figures("opt+llc-O2").counts["code_bytes"] < figures("passes=none").counts["code_bytes"]);
}

#[test]
fn all_is_full_and_then_what_it_is_compared_with() {
    let cells = Desk::new().run("bench vm --passes=all --quick --dry-run", 0);
    cells.says("vm passes=full (baseline) vm passes=none").says("vm passes=full:licm=off");
}

#[test]
fn without_clang_the_built_in_suite_keeps_its_own_ir_and_says_so() {
    let desk = Desk::new();
    desk.run("bench queens --passes=none,licm --clang=./absent --quick --out run", 0).says("no clang to make");
    assert!(desk.results("run").heats[0].lacks_unoptimised_ir);
}

#[test]
fn the_ir_of_our_workloads_is_found_again_without_preprocessing() {
    let Some(clang) = require_llvm("clang") else { return };
    let desk = Desk::new();
    desk.write("clang", &format!("#!/bin/sh\necho \"$*\" >> \"$LOG\"\nexec {} \"$@\"", clang.display()));
    run(desk.command("chmod").args(["+x", "clang"]));
    let [first, second] = ["first", "second"].map(|log| {
        let mut explain = desk.regatta("explain queens --function main --unoptimised --clang ./clang");
        run(explain.env("REGATTA_CACHE", desk.path("cache")).env("LOG", desk.path(log)));
        std::fs::read_to_string(desk.path(log)).unwrap()
    });
    assert!(first.contains("-emit-llvm"), "{first}");
    assert_eq!(second, "--version\n");
}
