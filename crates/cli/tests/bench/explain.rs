//! The `explain` commands that a report offers work as they stand, once the run has ended.

use regatta_testkit::{require_llvm, run};

use crate::Desk;

/// Runs a benchmark, and then in a shell the first command that it prints. Gives the command.
fn follow_first_command(desk: &Desk, line: &str) -> String {
    let report = run(&mut desk.regatta(line));
    let command = report.lines().find(|line| line.contains(" explain ")).expect(&report).trim();
    run(desk.command("sh").args(["-c", &format!("{command} -o page.html")]));
    assert!(std::fs::read_to_string(desk.path("page.html")).unwrap().contains("Regatta explains"));
    command.to_owned()
}

#[test]
fn for_ones_own_source_with_its_flags_and_profile() {
    let Some(_) = require_llvm("clang") else { return };
    let desk = Desk::new();
    let source =
        "int main(void) { volatile int n = LAPS; int s = 0; for (int i = 0; i < n; i++) s += i * n; return !s; }";
    desk.write("my prog.c", source);
    let options = r#"--quick --alloc=chordal,spill-all --pgo=on --clang-flags="'-DLAPS=9 + 1'" --out 'a, b'"#;
    let command = follow_first_command(&desk, &format!("bench 'my prog.c' {options}"));
    assert!(
        command.contains(" --function=main --alloc=chordal,spill-all ") && command.contains("--profile=/"),
        "{command}"
    );
    let page = std::fs::read_to_string(desk.path("a, b/report.html")).unwrap();
    assert!(page.contains("--function=main --alloc=chordal,spill-all"));
}

#[test]
fn for_a_workload_of_ours_against_the_defaults() {
    let command = follow_first_command(&Desk::new(), "bench dijkstra --quick --regs=6 --out run");
    assert!(command.contains(" explain dijkstra --function=") && command.ends_with(" --regs=,6"), "{command}");
}
