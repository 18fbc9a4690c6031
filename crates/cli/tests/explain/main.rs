//! `regatta explain`, run as a user runs it. The scripts beside this file use its page in a real browser.

use std::fmt::Write;
use std::process::Command;

use regatta_testkit::{browse, run};

const DOT: &str = include_str!("dot.ll");
/// Valid in a symbol, and trouble in a page, a script or a file's name.
const HOSTILE: &str = "</script><img src=x>&'/../";

/// A folder that holds a module as `in.ll`, and the command to run there.
fn desk(module: &str, options: &[&str]) -> (tempfile::TempDir, Command) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.ll"), module).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_regatta"));
    command.current_dir(&folder).args(["explain", "in.ll"]).args(options);
    (folder, command)
}

fn page(module: &str, options: &[&str]) -> String {
    run(desk(module, options).1.args(["-o", "-"]))
}

/// Runs a script that has the functions of `reader.js`, and requires every line that it logs to say `ok`.
#[track_caller]
fn visit(page: &str, script: &str) {
    let Some(seen) = browse(page, &[include_str!("reader.js"), script].concat()) else { return };
    let log: Vec<_> = seen.lines().filter(|line| line.starts_with("ok: ") || line.starts_with("wrong: ")).collect();
    assert!(log.last() == Some(&"ok: the visit ended") && log.iter().all(|line| line.starts_with("ok")), "{log:#?}");
}

#[test]
fn a_reader_follows_a_value_through_both_sides() {
    let module = DOT.replace("@weigh", &format!("@\"{HOSTILE}\""));
    visit(&page(&module, &["--function=dot", "--alloc=chordal,greedy", "--sched=list"]), include_str!("small.js"));
}

#[test]
fn a_variable_is_followed_through_the_optimiser_on_another_target() {
    visit(
        &page(include_str!("unoptimised.ll"), &["--function=triangle", "--passes=none,full"]),
        include_str!("passes.js"),
    );
}

#[test]
fn a_huge_function_gives_a_small_page_that_starts_at_the_hottest_loop() {
    let page = page(&huge_module(), &["--alloc=greedy"]);
    assert!(page.len() < 4 << 20, "{} bytes", page.len());
    visit(&page, include_str!("huge.js"));
}

/// 25,000 instructions in a row of blocks, one of which is a loop. Twenty values are live throughout.
fn huge_module() -> String {
    const BLOCKS: usize = 1250;
    let mut text = "define void @huge(ptr %p) {\n".to_owned();
    (0..20).for_each(|k| _ = writeln!(text, "  %k{k} = load volatile i64, ptr %p"));
    text += "  br label %step0\n";
    for block in 0..BLOCKS {
        _ = writeln!(text, "step{block}:\n  %x{block}.0 = load volatile i64, ptr %p");
        for nth in 1..18 {
            let operation = ["add", "xor", "mul"][nth % 3];
            _ = writeln!(text, "  %x{block}.{nth} = {operation} i64 %x{block}.{}, %k{}", nth - 1, (block + nth) % 20);
        }
        let (otherwise, next) = (if block == 3 { "step3" } else { "end" }, block + 1);
        _ = writeln!(
            text,
            "  %c{block} = icmp ne i64 %x{block}.17, 7\n  br i1 %c{block}, label %step{next}, label %{otherwise}"
        );
    }
    text.replace("%x3.", "%hot.").replace("step3:", "hot:").replace("%step3\n", "%hot\n").replace("%step3,", "%hot,")
        + &format!("step{BLOCKS}:\n  br label %end\nend:\n  ret void\n}}\n")
}

#[test]
fn a_symbol_stays_text_and_stays_in_the_folder() {
    let (folder, mut command) = desk(&DOT.replace("@dot", &format!("@\"{HOSTILE}\"")), &["--function", HOSTILE]);
    run(&mut command);
    let page = std::fs::read_to_string(folder.path().join("__script__img_src_x_______.html")).unwrap();
    assert!(!page.contains("<img") && page.contains("<h1>&lt;"));
}

#[test]
fn line_endings_do_not_change_the_page() {
    let options = ["--function=@dot", "--regs=,6"];
    assert!(page(DOT, &options) == page(&format!("\u{feff}{}", DOT.replace('\n', "\r\n")), &options));
}

#[test]
fn mistakes_are_explained_and_write_nothing() {
    let broken = DOT.replace("ret i64 %result", "ret i64 %missing");
    for (module, options, status, words) in [
        (DOT, &[][..], 2, "name a function with --function; choose from dot, half"),
        (DOT, &["--function=halff"], 2, "no function `halff`; did you mean `half`?"),
        (DOT, &["--function=weigh"], 2, "no function `weigh`; choose from dot, half"),
        (DOT, &["--function=dot", "--alloc=greedy,canoe"], 2, "no register allocator is named `canoe`"),
        (DOT, &["--function=dot", "--regs=6,8,10"], 2, "--regs takes one value, or two"),
        (DOT, &["--function=dot", "--regs=6,many"], 2, "invalid value 'many'"),
        (DOT, &["--function=dot", "-o", "in.ll"], 2, "in.ll is the input"),
        (&broken, &["--function=dot"], 1, "`%missing` is not defined"),
    ] {
        let (folder, mut command) = desk(module, options);
        let output = command.output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(status) && said.contains(words), "{options:?}: {said}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
