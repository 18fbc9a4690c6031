//! Instrumenting, running, and compiling again with the profile.

use std::fs;
use std::process::Command;

use regatta::profile::Profile;
use regatta_testkit::{Target, require, require_llvm, run};

use super::Desk;

const PROGRAM: &str = include_str!("program.ll");
const SUM: &str = "499000\n";

impl Desk {
    /// Compiles `in.ll` with these options and links it as `name`.
    fn build(&self, name: &str, options: &str, libraries: &[&str]) {
        self.expect(0, &format!("compile in.ll --check -o {name}.o {options}"));
        run(Command::new(Target::X86_64.cc())
            .args([&format!("{name}.o"), "-o", name])
            .args(libraries)
            .current_dir(&self.0));
    }

    fn program(&self, name: &str) -> Command {
        let mut command = Target::X86_64.run(self.path(name));
        command.current_dir(&self.0).env_remove("REGATTA_PROFILE");
        command
    }

    fn trained() -> Desk {
        let desk = Desk::with(PROGRAM);
        desk.build("train", "--instrument", &[]);
        assert_eq!(run(&mut desk.program("train")), SUM);
        desk
    }

    fn profile(&self, name: &str) -> Profile {
        let mut profile = Profile::default();
        profile.add_file(&self.read(name)).unwrap();
        profile
    }

    fn calls(&self, file: &str, function: &str) -> Vec<u64> {
        self.profile(file)
            .functions()
            .iter()
            .filter(|each| each.name == function)
            .map(|each| each.counts.calls)
            .collect()
    }
}

#[test]
fn a_run_counts_calls_edges_and_selects() {
    let desk = Desk::trained();
    let step = desk.prints("profile show regatta.prof --function step");
    assert!(step.starts_with("step (static in program.c): 1000 calls") && step.contains("1 true, 999 false"), "{step}");
    let main = desk.prints("profile show regatta.prof --function main");
    assert!(main.contains("b1 -> b1: 999\n  b1 -> b2: 1\n  b2 -> b4: 1\n  b2 -> b3: 0\n"), "{main}");
    assert!(desk.prints("profile show regatta.prof").contains("1002  main"));
}

#[test]
fn recovered_counts_equal_those_of_a_counter_on_every_edge() {
    let workload = |name| fs::read_to_string(format!("../../workloads/suites/builtin/{name}/x86_64.ll")).unwrap();
    for (text, arguments) in [(PROGRAM.to_owned(), &["odd"][..]), (workload("csv"), &[]), (workload("calc"), &[])] {
        let desk = Desk::with(&text);
        for edges in ["tree", "all"] {
            desk.build(edges, &format!("--instrument={edges}"), &["-lm"]);
            run(desk.program(edges).args(arguments).env("REGATTA_PROFILE", format!("{edges}.prof")));
        }
        assert!(desk.read("tree.prof").len() < desk.read("all.prof").len());
        assert_eq!(desk.profile("tree.prof").functions(), desk.profile("all.prof").functions());
    }
}

#[test]
fn concurrent_runs_and_forks_add_up_exactly() {
    let desk = Desk::trained();
    let size = desk.read("regatta.prof").len();
    let children: Vec<_> = (0..20).map(|_| desk.program("train").arg("odd").spawn().unwrap()).collect();
    children.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
    assert_eq!(desk.calls("regatta.prof", "step"), [21_000]);
    assert_eq!(desk.calls("regatta.prof", "leave"), [80]);
    assert_eq!(desk.read("regatta.prof").len(), size);

    desk.expect(0, "profile merge regatta.prof regatta.prof -o twice.prof");
    assert_eq!(desk.calls("twice.prof", "step"), [42_000]);
}

#[test]
fn static_functions_of_one_name_stay_apart() {
    let desk = Desk::trained();
    fs::write(desk.path("in.ll"), PROGRAM.replace("program.c", "other.c").replace("%next, 1000", "%next, 7")).unwrap();
    desk.build("other", "--instrument", &[]);
    run(&mut desk.program("other"));
    assert_eq!(desk.calls("regatta.prof", "step"), [7, 1000]);
    assert_eq!(desk.calls("regatta.prof", "main"), [2]);
}

#[test]
fn a_profile_moves_cold_code_and_turns_a_predictable_select_into_a_branch() {
    let desk = Desk::trained();
    assert!(desk.prints("compile in.ll --emit asm").contains("cmov"));
    let assembly = desk.prints("compile in.ll --emit asm --profile regatta.prof");
    let (hot, cold) = assembly.split_once(".text.unlikely").unwrap();
    assert!(!assembly.contains("cmov") && !hot.contains("fork") && cold.contains("main.cold:"), "{assembly}");
    for layout in ["source", "chains", "ext-tsp", "random"] {
        desk.build("fast", &format!("--profile regatta.prof --layout {layout}"), &[]);
        assert_eq!(run(&mut desk.program("fast")), SUM);
        assert_eq!(run(desk.program("fast").arg("odd")), "");
    }
}

#[test]
fn a_changed_function_is_estimated_with_one_warning() {
    let desk = Desk::trained();
    assert!(desk.expect(0, "compile in.ll --profile regatta.prof").stderr.is_empty());
    fs::write(desk.path("in.ll"), PROGRAM.replace("label %jump, label %end", "label %end, label %jump")).unwrap();
    desk.complains(0, "compile in.ll --profile regatta.prof", "compiled from estimates: 1\n");
}

#[test]
fn a_damaged_profile_is_an_error_and_another_file_is_left_alone() {
    let desk = Desk::trained();
    let whole = desk.read("regatta.prof");
    for position in 0..whole.len() {
        assert!(Profile::default().add_file(&whole[..position]).is_err(), "cut at {position}");
    }
    for position in [9, 50, whole.len() - 1] {
        let mut flipped = whole.clone();
        flipped[position] ^= 1;
        fs::write(desk.path("bad.prof"), flipped).unwrap();
        desk.complains(1, "compile in.ll --profile bad.prof", "cannot read the profile bad.prof");
    }
    let output = desk.program("train").env("REGATTA_PROFILE", "in.ll").output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("cannot add to the profile"));
    assert_eq!(desk.read("in.ll"), PROGRAM.as_bytes());
}

#[test]
fn a_stored_profile_of_format_1_still_opens() {
    let desk = Desk::with(PROGRAM);
    fs::write(desk.path("old.prof"), include_bytes!("format-1.prof")).unwrap();
    assert_eq!(desk.calls("old.prof", "step"), [1000]);
    assert!(desk.expect(0, "compile in.ll --profile old.prof").stderr.is_empty());
}

#[test]
fn exceptions_and_backtraces_pass_through_split_and_shrink_wrapped_functions() {
    let (Some(clang), Some(_), Some(gdb)) = (require_llvm("clang++"), require("g++", "g++"), require("gdb", "gdb"))
    else {
        return;
    };
    let desk = Desk::with(&run(Command::new(clang).args([
        "--target=x86_64-linux-gnu",
        "-O2",
        "-S",
        "-emit-llvm",
        "-o-",
        "tests/compile/profiles/throwing.cpp",
    ])));
    desk.build("train", "--instrument", &["-lstdc++"]);
    run(&mut desk.program("train"));
    assert!(desk.prints("compile in.ll --profile regatta.prof --emit mir").contains("prologue"));
    desk.build("fast", "--profile regatta.prof", &["-lstdc++"]);
    assert_eq!(run(desk.program("fast").arg("throw")), "20 2 thrown 2\n");

    // The debugger runs only the host's code.
    if !Target::X86_64.is_native() {
        return;
    }
    let commands = ["-batch", "-nx", "-ex", "catch throw", "-ex", "run throw", "-ex", "backtrace", "fast"];
    let trace = run(Command::new(gdb).args(commands).current_dir(&desk.0).env("DEBUGINFOD_URLS", ""));
    let frames: Vec<_> = trace.lines().filter(|line| line.starts_with('#')).collect();
    let [.., innermost, wrapped, main] = frames[..] else { panic!("{trace}") };
    assert!(
        innermost.contains("innermost")
            && wrapped.contains("wrapped")
            && wrapped.contains("cold")
            && main.contains("main"),
        "{trace}"
    );
}
