//! The toy compiler as its users meet it, and what it costs them in dependencies.

use std::process::Command;

use regatta_testkit::run;

/// What the program prints, or what the compiler says against it.
fn outcome(program: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("p.toy"), program).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_toy")).args(["p.toy", "p"]).current_dir(&folder).output().unwrap();
    match output.status.success() {
        true => Ok(run(&mut Command::new(folder.path().join("p")))),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn programs_run() {
    assert_eq!(outcome(include_str!("../primes.toy")).unwrap(), "1229\n9973\n");
    let program = "
        fn ackermann(m, n) {
            if m == 0 { return n + 1; } else { if n == 0 { return ackermann(m - 1, 1); } }
            return ackermann(m - 1, ackermann(m, n - 1));
        }
        fn main() { let x = 1; if x { let x = 2; print x; } print (x - 8) / 2 * 3; print ackermann(2, 3); }";
    assert_eq!(outcome(program).unwrap(), "2\n-9\n9\n");
}

#[test]
fn mistakes_are_reported_with_their_line() {
    let complaint = |body| outcome(&format!("fn one(x) {{ }}\nfn main() {{\n{body}\n}}")).unwrap_err();
    assert_eq!(complaint("print y;"), "p.toy:3: no variable is named `y`\n");
    assert_eq!(complaint("print 1"), "p.toy:3: expected `;`\n");
    assert_eq!(complaint("print two();"), "p.toy:3: `@toy.two`: it is never defined\n");
    assert_eq!(complaint("print one(1, 2);"), "p.toy:3: `toy.one` does not match its earlier declaration\n");
}

#[test]
fn embedding_pulls_in_nothing_of_the_command_line_or_the_plots() {
    let mut cargo = Command::new(env!("CARGO"));
    let tree = run(cargo.args(["tree", "--offline", "--package=regatta", "--edges=normal,build", "--prefix=none"]));
    let crates: Vec<_> = tree.lines().filter_map(|line| line.split(' ').next()).collect();
    assert!(crates.contains(&"regatta-regalloc"), "{tree}");
    let ours = ["regatta-bench", "regatta-cli", "regatta-explain", "regatta-report", "regatta-workloads"];
    let theirs =
        ["annotate-snippets", "anstream", "anyhow", "clap", "comfy-table", "indicatif", "minijinja", "plotters"];
    for unwanted in ours.into_iter().chain(theirs) {
        assert!(!crates.iter().any(|name| name.starts_with(unwanted)), "{unwanted} is in:\n{tree}");
    }
}
