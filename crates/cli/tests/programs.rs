//! Whole programs: the example, the built-in workloads, and functions of great size.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use regatta_testkit::{link_and_run, run};
use tempfile::NamedTempFile;

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn compile(module: &Path, options: &[&str]) -> NamedTempFile {
    let object = NamedTempFile::with_suffix(".o").unwrap();
    run(Command::new(env!("CARGO_BIN_EXE_regatta"))
        .arg("compile")
        .arg(module)
        .args(options)
        .arg("-o")
        .arg(object.path()));
    object
}

/// The folder of each built-in workload.
fn workloads() -> impl Iterator<Item = PathBuf> {
    regatta_workloads::Suite::Builtin.names().map(|name| workspace().join("workloads/suites/builtin").join(name))
}

#[test]
fn an_object_without_main_links_into_a_c_program() {
    let example = workspace().join("examples/link-with-c");
    let object = compile(&example.join("gcd.ll"), &[]);
    assert_eq!(link_and_run([&example.join("test.c"), object.path()]), "gcd(1071, 462) = 21\n");
}

#[test]
fn objects_are_the_same_for_any_number_of_threads() {
    for workload in workloads() {
        let [one, two, many] =
            ["1", "2", "7"].map(|jobs| fs::read(compile(&workload.join("x86_64.ll"), &["-j", jobs])));
        let one = one.unwrap();
        assert!(one == two.unwrap() && one == many.unwrap(), "{}", workload.display());
    }
}

#[test]
fn every_c_workload_runs_through_faerie() {
    let is_c = |folder: &PathBuf| {
        folder.read_dir().unwrap().any(|file| file.unwrap().path().extension() == Some("c".as_ref()))
    };
    let workloads: Vec<_> = workloads().filter(is_c).collect();
    assert!(workloads.len() >= 12);
    for workload in workloads {
        let object = compile(&workload.join("x86_64.ll"), &["--object-writer", "faerie"]);
        let expected = fs::read_to_string(workload.join("expected.txt")).unwrap();
        assert_eq!(link_and_run([object.path()]), expected, "{}", workload.display());
    }
}

/// Compiles a `main` of `count` steps, each taking `%vN` to `%vN+1`, and returns the last value.
fn run_steps(count: u32, step: impl Fn(u32, u32) -> String) -> String {
    let mut text = String::from("@format = constant [3 x i8] c\"%d\\00\"\ndeclare i32 @printf(ptr, ...)\n");
    text += "define i32 @main(i32 %v0) {\n";
    (0..count).for_each(|index| writeln!(text, "{}", step(index, index + 1)).unwrap());
    writeln!(text, "call i32 (ptr, ...) @printf(ptr @format, i32 %v{count})\nret i32 0\n}}").unwrap();
    let module = NamedTempFile::new().unwrap();
    fs::write(&module, text).unwrap();
    link_and_run([compile(module.path(), &[]).path()])
}

// These overflow the stack if a pass recurses, and never finish if one is quadratic.

#[test]
fn a_hundred_thousand_chained_blocks() {
    assert_eq!(run_steps(100_000, |i, next| format!("br label %b{i}\nb{i}: %v{next} = add i32 %v{i}, %v0")), "100001");
}

#[test]
fn a_hundred_thousand_instructions_in_one_chain_of_uses() {
    assert_eq!(run_steps(100_000, |i, next| format!("%v{next} = add i32 %v{i}, 2")), "200001");
}

#[test]
fn ten_thousand_loops_in_a_row() {
    let step = |i, next| {
        format!(
            "br label %before{i}\nbefore{i}: br label %loop{i}
             loop{i}: %n{i} = phi i32 [ %v{i}, %before{i} ], [ %v{next}, %loop{i} ]
             %v{next} = add i32 %n{i}, %v0\n%odd{i} = trunc i32 %v{next} to i1
             br i1 %odd{i}, label %after{i}, label %loop{i}\nafter{i}:"
        )
    };
    assert_eq!(run_steps(10_000, step), "20001");
}
