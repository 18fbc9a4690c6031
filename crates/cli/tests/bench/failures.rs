//! What goes wrong is reported as such, and costs only its own cell.

use regatta_bench::results::Outcome;

use crate::{Answer, Desk, PRINTS_N};

const TWO: &str = "--alloc=linear-scan,spill-all --peers=none";

#[test]
fn crashes_and_wrong_answers_come_with_a_command_that_repeats_them() {
    let desk = Desk::new();
    desk.workload("crashes", "return raise(SIGSEGV);").workload("lies", r#"puts("41"); return 0;"#);
    desk.workload("gives-up", r#"puts("42"); return 3;"#).workload("unlinked", "int lost(void); return lost();");
    desk.workload("fine", PRINTS_N).write("broken.ll", "define i32 @main() {\n ret i64 0\n}");
    let workloads = "crashes.toml lies.toml gives-up.toml unlinked.toml broken.ll fine.toml";
    let answer = desk.run(&format!("bench {workloads} {TWO} --rounds 5 --out run"), 1);
    answer.says("SIGSEGV").says(r#"line 1 has "41\n" where "42\n" was expected"#).says("exited with status 3");
    answer.says("10 cells failed").says("on 1 workload.");

    let results = desk.results("run");
    let labels: Vec<_> = results.heats.iter().map(|heat| heat.cells[1].outcome.label()).collect();
    assert_eq!(labels, ["crash", "wrong output", "wrong output", "link error", "compile error", "ok"]);
    for (heat, status) in results.heats.iter().zip([128 + 11, 1, 3, 1, 1]) {
        let repeat = &heat.cells[1].outcome.failure().unwrap().repeat;
        let again = Answer::of(desk.command("sh").current_dir("/").args(["-c", &format!("{repeat}; exit $?")]));
        assert_eq!(again.status, status, "{repeat}: {}", again.text);
        assert!(heat.workload != "lies" || again.text.contains("< 42 --- > 41"), "{}", again.text);
    }
    desk.run("report run", 1).says("10 cells failed");
}

#[test]
fn an_endless_loop_times_out() {
    let desk = Desk::new();
    desk.workload("endless", "for (;;) pause();");
    desk.run(&format!("bench endless.toml {TWO} --timeout 1 --out run"), 1).says("endless with spill-all: timeout");
}

#[test]
fn a_program_that_is_its_own_reference_must_be_steady() {
    let desk = Desk::new();
    desk.workload("pid", r#"printf("%d", getpid()); return 0;"#)
        .write("pid.toml", "sources = ['main.ll']\ndrivers = ['pid.c']");
    desk.run(&format!("bench pid.toml {TWO} --out run"), 1).says("differs from run to run").says("2 cells failed");
}

#[test]
fn a_cell_that_goes_wrong_late_loses_all_its_figures() {
    let desk = Desk::new();
    desk.workload(
        "flaky",
        r#"FILE *log = fopen("log", "a"); fputc(0, log); printf("%d\n", n + (ftell(log) == 9)); return 0;"#,
    );
    desk.run(&format!("bench flaky.toml {TWO} --rounds 5 --out run"), 1).says("1 cell failed");
    let results = desk.results("run");
    let runs: Vec<_> =
        results.heats[0].cells.iter().filter_map(|cell| Some(cell.outcome.figures()?.runs.len())).collect();
    assert_eq!(runs, [5]);
}

#[test]
fn a_combination_that_cannot_apply_is_skipped_and_no_failure() {
    let desk = Desk::new();
    desk.workload("fine", PRINTS_N);
    desk.run("bench fine.toml --regs=8,1 --quick --out run", 0).says("regs=1 was skipped on fine: ");
    let results = desk.results("run");
    assert!(matches!(&results.heats[0].cells[1].outcome, Outcome::Skipped { reason } if reason.contains("registers")));
}

#[test]
fn mistakes_in_options_are_found_before_anything_runs() {
    let desk = Desk::new();
    desk.run("bench --alloc=linear-scan,linear-scam", 2).says("linear-scam");
    desk.run("bench --regs=many", 2).says("many");
    desk.run("bench --quick --baseline=nobody", 2).says("`nobody` is not among");
    desk.run("bench --alloc=greedy,chordal --regs=6,8 --baseline=chrodal", 2).says("did you mean `chordal`?");
    desk.run("bench --shard 3/2", 2).says("K from 1 to N");
    desk.run("bench vm lost.c", 1).says("`lost.c` is neither a file nor");
    desk.run("bench --resume", 2).says("no unfinished run");
    assert!(!desk.path("results").exists());
}
