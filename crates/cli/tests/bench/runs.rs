//! A run's folder: listing, keeping, interrupting and resuming.

use std::path::Path;
use std::time::Duration;

use regatta_bench::results::Figures;

use crate::{Desk, PRINTS_N};

#[test]
fn a_dry_run_lists_the_cells_and_writes_nothing() {
    let desk = Desk::new();
    let answer = desk.run("bench vm --alloc=spill-all --quick --dry-run", 0);
    assert_eq!(answer.text, "vm linear-scan (baseline) vm spill-all");
    let answer = desk.run("bench vm fft --regs=6,8 --tidy=all --baseline=off,regs=8 --peers=none --dry-run", 0);
    assert_eq!(answer.says("fft regs=8 tidy=off (baseline)").text.matches("regs=").count(), 8);
    assert_eq!(desk.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn an_earlier_run_is_never_overwritten() {
    let desk = Desk::new();
    desk.workload("fine", PRINTS_N);
    for _ in 0..2 {
        desk.run("bench fine.toml --quick", 0).says("report.html");
    }
    assert_eq!(desk.path("results").read_dir().unwrap().count(), 2);

    desk.run("bench fine.toml --quick --out a", 0);
    desk.run("bench fine.toml --quick --out b", 0);
    let before = desk.results("a");
    desk.run("bench fine.toml --quick --out a", 1).says("already holds a run");
    desk.run("report b --out a", 1).says("already holds a run");
    desk.run("report a/results.json --markdown", 0).says("| workload |");
    assert_eq!(desk.results("a"), before);
}

#[test]
fn a_killed_run_leaves_no_process_behind_and_resumes() {
    let desk = Desk::new();
    let wait = r#"if (access("go", F_OK)) { dprintf(fileno(fopen("new", "w")), "%d", getpid()); rename("new", "pid"); pause(); }"#;
    desk.workload("first", PRINTS_N).workload("second", &format!("{wait}{PRINTS_N}"));
    let line = "bench first.toml second.toml --peers=none --rounds=2 --timeout=600";
    let mut bench = desk.regatta(&format!("{line} --out results/run")).spawn().unwrap();
    wait_until(|| desk.path("pid").exists());
    desk.run("bench --resume results/run", 1).says("another run is writing");
    bench.kill().unwrap();
    bench.wait().unwrap();
    let status = Path::new("/proc").join(std::fs::read_to_string(desk.path("pid")).unwrap()).join("status");
    wait_until(|| std::fs::read_to_string(&status).map_or(true, |status| status.contains("zombie")));

    let kept = desk.results("results/run");
    assert_eq!((kept.heats.len(), kept.runs[0].finished), (1, false));
    desk.run("report results/run", 0).says("unfinished");
    desk.write("go", "").run("bench first.toml --quick --resume", 2).says("other options");
    desk.run(&format!("{line} --resume"), 0);
    let whole = desk.results("results/run");
    assert_eq!((whole.heats.len(), whole.runs[0].finished), (2, true));
    assert_eq!(whole.heats[0], kept.heats[0]);
    assert!(!desk.path("results/run/regatta-scratch").exists());
}

/// Kills a run of three cells during its program's `nth` run, and resumes it. Gives how often the program ran after that.
fn runs_after_resuming(desk: &Desk, options: &str, nth: usize) -> usize {
    let wait =
        format!(r#"FILE *log = fopen("log", "a"); fputc('.', log); fflush(log); if (ftell(log) == {nth}) pause();"#);
    desk.workload("logged", &format!("{wait}{PRINTS_N}"));
    let line = format!("bench logged.toml --peers=none --timeout=600 --seed=1 {options}");
    let mut bench = desk.regatta(&format!("{line} --out resumed")).spawn().unwrap();
    let runs = || std::fs::read(desk.path("log")).unwrap_or_default().len();
    wait_until(|| runs() == nth);
    bench.kill().unwrap();
    bench.wait().unwrap();
    desk.run("bench --resume resumed", 0);
    let after = runs() - nth;

    desk.run(&format!("{line} --out whole"), 0);
    let [resumed, whole] = ["resumed", "whole"].map(|folder| {
        let cells = desk.results(folder).heats.remove(0).cells;
        let figures = cells.iter().map(|cell| cell.outcome.figures().unwrap());
        let layouts = |figures: &Figures| Vec::from_iter(figures.runs.iter().map(|run| run.layout_seed));
        Vec::from_iter(figures.map(|it| (it.counts.clone(), it.executed.clone(), it.compiles.len(), layouts(it))))
    });
    assert_eq!(resumed, whole);
    after
}

/// A cell runs once to be checked and once to count, and the first cell of each sitting counts twice.
#[test]
fn resuming_repeats_only_the_cell_that_was_cut_short() {
    assert_eq!(runs_after_resuming(&Desk::new(), "--quick", 3 + 2 + 1), 3);
}

#[test]
fn resuming_repeats_only_the_round_that_was_cut_short() {
    assert_eq!(runs_after_resuming(&Desk::new(), "--rounds=2", 7 + 3 + 2), 3);
}

fn wait_until(is_done: impl Fn() -> bool) {
    let has_happened = (0..12_000).any(|_| {
        std::thread::sleep(Duration::from_millis(10));
        is_done()
    });
    assert!(has_happened, "gave up waiting");
}
