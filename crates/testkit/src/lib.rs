//! Helpers for tests that drive outside tools.
//!
//! Only `cc` may be taken for granted. A test asks for anything else with [`require`] and returns early without it:
//!
//! ```no_run
//! let Some(objdump) = regatta_testkit::require("objdump", "binutils") else { return };
//! ```

use std::ffi::OsStr;
use std::io::Write;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use regatta_toolchain::{Missing, Target};

/// What `regatta` says when a stage declines a module or a register budget that it cannot serve.
pub const DECLINED: &str = "cannot be used here";

/// The LLVM releases whose IR Regatta reads.
const LLVM_VERSIONS: RangeInclusive<u32> = 15..=22;

/// Finds `tool` on the path, or reports a skip that names the Debian `package`.
///
/// # Panics
/// If the tool is missing and the `CI` environment variable is set.
pub fn require(tool: &str, package: &str) -> Option<PathBuf> {
    find(tool).or_else(|| skip(tool, package))
}

/// Like [`require`], for the newest version of an LLVM tool such as `clang`, `clang++` or `llc`.
pub fn require_llvm(tool: &str) -> Option<PathBuf> {
    llvm_versions(tool).into_iter().next().or_else(|| skip(tool, &llvm_package(tool)))
}

/// Like [`require`], for all that it takes to link and run programs for `target`. A cross compiler must have C++ too.
pub fn require_target(target: Target) -> Option<Target> {
    let missing = target.missing(!target.is_native());
    missing.iter().for_each(|each| drop(skip(&each.what, &each.package)));
    missing.is_empty().then_some(target)
}

/// The targets whose programs can run here. Each of the others is reported as a skip.
pub fn targets() -> impl Iterator<Item = Target> {
    Target::ALL.into_iter().filter_map(require_target)
}

/// Finds `tool` on the path.
pub fn find(tool: &str) -> Option<PathBuf> {
    which::which(tool).ok()
}

/// Every installed version of an LLVM tool, newest first. The bare name counts only where no numbered one exists.
pub fn llvm_versions(tool: &str) -> Vec<PathBuf> {
    let mut found: Vec<_> = LLVM_VERSIONS.rev().filter_map(|version| find(&format!("{tool}-{version}"))).collect();
    if found.is_empty() {
        found.extend(find(tool));
    }
    found
}

/// The Debian package that holds the newest supported version of an LLVM tool.
pub fn llvm_package(tool: &str) -> String {
    let family = match tool {
        "clang" | "clang++" => "clang",
        "ld.lld" => "lld",
        _ => "llvm",
    };
    format!("{family}-{}", LLVM_VERSIONS.end())
}

/// Reports a skip for want of `tool`, or panics under CI.
pub fn skip(tool: &str, package: &str) -> Option<PathBuf> {
    let message = format!("`{tool}` is missing: install the Debian package {package}");
    assert!(std::env::var_os("CI").is_none(), "{message} (CI allows no skipped test)");
    // Not `eprintln!`, which the test runner hides when the test passes.
    writeln!(std::io::stderr(), "skipped: {message}").expect("standard error is writable");
    None
}

/// Runs `command` and returns its standard output.
///
/// # Panics
/// If it cannot start or does not succeed, showing the command and all that it printed.
#[track_caller]
pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    let stdout = String::from_utf8_lossy(&output.stdout).into_owned();
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{command:?} failed ({})\n{stdout}{stderr}", output.status);
    stdout
}

/// [`link_and_run_on`] x86-64, which is the target of IR that names none.
#[track_caller]
pub fn link_and_run(inputs: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    link_and_run_on(Target::X86_64, inputs)
}

/// Links a program from `inputs` (objects, C files, `cc` options), runs it and returns its standard output.
///
/// # Panics
/// If linking fails or warns, or the program does not succeed.
#[track_caller]
pub fn link_and_run_on(target: Target, inputs: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let program = folder.path().join("program");
    run(Command::new(target.cc()).args(inputs).args(["-Wl,--fatal-warnings", "-lm", "-o"]).arg(&program));
    run(&mut target.run(program))
}

/// Opens a page in headless Chromium with a script added to it, and returns the document as the script leaves it.
/// Reports a skip if there is no Chromium.
#[track_caller]
pub fn browse(page: &str, script: &str) -> Option<String> {
    let chromium = require("chromium", "chromium")?;
    let folder = tempfile::tempdir().expect("a temporary folder");
    let file = folder.path().join("page.html");
    std::fs::write(&file, page.replace("</body>", &format!("<script>{script}</script></body>"))).expect("a new file");
    // The sandbox cannot start as root, which is what CI often is. The budget lets the script's promises settle.
    let mut browser = Command::new(chromium);
    browser.args(["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    browser.args(["--window-size=1400,900", "--virtual-time-budget=60000"]);
    Some(run(browser.arg(format!("--user-data-dir={}", folder.path().join("profile").display())).arg(file)))
}

/// [`link_and_run`] for the bytes of one object, and any `others`.
#[track_caller]
pub fn run_object(bytes: &[u8], others: &[&Path]) -> String {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let object = folder.path().join("code.o");
    std::fs::write(&object, bytes).expect("the folder is writable");
    link_and_run([&[object.as_path()], others].concat())
}

/// Has `compile` make an object from the IR of a built-in workload in C, checks what it prints, and returns it.
#[track_caller]
pub fn check_workload(name: &str, compile: impl FnOnce(&[u8]) -> Vec<u8>) -> Vec<u8> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../workloads/suites/builtin").join(name);
    let read = |file| std::fs::read_to_string(folder.join(file)).expect("the workload has its files");
    let object = compile(read("x86_64.ll").as_bytes());
    assert_eq!(run_object(&object, &[]), read("expected.txt"), "{name}");
    object
}
