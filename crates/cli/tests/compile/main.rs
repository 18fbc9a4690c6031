//! `regatta compile`, `profile` and `list` as a user meets them.

mod passes;
mod profiles;
mod scheduling;
mod usage;

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

const GOOD: &str = "define i32 @twice(i32 %x) {\n  %y = add i32 %x, %x\n  ret i32 %y\n}\n";
const ELF: &[u8] = b"\x7fELF";

/// A folder that holds `in.ll`, which is also standard input.
struct Desk(TempDir);

impl Desk {
    fn with(text: &str) -> Desk {
        let desk = Desk(tempfile::tempdir().unwrap());
        fs::write(desk.path("in.ll"), text).unwrap();
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn mode(&self, name: &str) -> u32 {
        fs::metadata(self.path(name)).unwrap().permissions().mode() & 0o777
    }

    fn regatta(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_regatta"));
        command.args(arguments.split(' ')).current_dir(&self.0).env("REGATTA_CACHE", self.path("cache"));
        command
    }

    #[track_caller]
    fn expect(&self, status: i32, arguments: &str) -> Output {
        let output = self.regatta(arguments).stdin(fs::File::open(self.path("in.ll")).unwrap()).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {}", String::from_utf8_lossy(&output.stderr));
        output
    }

    #[track_caller]
    fn prints(&self, arguments: &str) -> String {
        String::from_utf8(self.expect(0, arguments).stdout).unwrap()
    }

    #[track_caller]
    fn complains(&self, status: i32, arguments: &str, about: &str) {
        let message = String::from_utf8(self.expect(status, arguments).stderr).unwrap();
        assert!(message.contains(about), "{arguments}: {message}");
    }
}

#[test]
fn files_and_streams_give_the_same_object() {
    let desk = Desk::with(GOOD);
    desk.expect(0, "compile in.ll");
    assert!(desk.read("in.o").starts_with(ELF));
    assert_eq!(desk.expect(0, "compile - -o -").stdout, desk.read("in.o"));
    assert_eq!(desk.prints("compile in.ll -o /dev/null --stats /dev/null"), "");
    assert!(!fs::metadata("/dev/null").unwrap().is_file());
}

#[test]
fn a_large_file_is_read_whole() {
    let (small, large) = (Desk::with(GOOD), Desk::with(&format!(";{}\n{GOOD}", " ".repeat(3 << 20))));
    assert_eq!(large.expect(0, "compile in.ll -o -").stdout, small.expect(0, "compile in.ll -o -").stdout);
}

#[test]
fn output_keeps_links_and_permissions() {
    let desk = Desk::with(GOOD);
    fs::create_dir(desk.path("folder")).unwrap();
    symlink("../real.o", desk.path("folder/link.o")).unwrap();
    desk.expect(0, "compile in.ll -o folder/link.o");
    assert_eq!(desk.mode("real.o"), desk.mode("in.ll"));

    fs::write(desk.path("real.o"), "old").unwrap();
    fs::set_permissions(desk.path("real.o"), Permissions::from_mode(0o604)).unwrap();
    desk.expect(0, "compile in.ll -o folder/link.o");
    assert!(desk.path("folder/link.o").is_symlink() && desk.read("real.o").starts_with(ELF));
    assert_eq!(desk.mode("real.o"), 0o604);
}

#[test]
fn a_failure_leaves_the_old_output_and_no_litter() {
    let desk = Desk::with(&GOOD.replace("ret i32 %y", "ret i32 %z"));
    fs::write(desk.path("out.o"), "old").unwrap();
    desk.complains(1, "compile in.ll -o out.o", "in.ll:3:11: ");
    desk.complains(1, "compile - -o out.o", "<stdin>:3:11: ");
    fs::write(desk.path("in.ll"), GOOD).unwrap();
    desk.complains(1, "compile in.ll -o out.o --stats absent/stats.json", "cannot write absent/stats.json");
    desk.complains(1, "compile absent.ll -o out.o", "cannot read absent.ll");
    desk.complains(1, "compile in.ll -o .", "cannot write .");
    assert_eq!((desk.read("out.o"), desk.0.path().read_dir().unwrap().count()), (b"old".to_vec(), 2));
}

#[test]
fn another_target_is_refused_where_it_is_named() {
    Desk::with("\ntarget triple = \"mips-unknown-linux-gnu\"").complains(
        1,
        "compile in.ll",
        "in.ll:2:17: the target `mips",
    );
}

#[test]
fn bad_usage_has_its_own_status() {
    let desk = Desk::with(GOOD);
    for (options, about) in [
        ("--alloc best", "choose from"),
        ("--alloc spill-all:oars=2", "`oars`"),
        ("--regs 1", "too small"),
        ("-j 0", "--jobs"),
        ("--print-after lunch", "possible values"),
        ("--object-writer faerie", "unwind tables, which `twice` needs"),
        ("-o ./in.ll", "would be overwritten"),
        ("-o - --stats -", "same place"),
    ] {
        desk.complains(2, &format!("compile in.ll {options}"), about);
    }
}

#[test]
fn each_form_of_text_goes_to_standard_output() {
    let desk = Desk::with(GOOD);
    assert!(desk.prints("compile in.ll --emit asm").contains("\ntwice:\n"));
    assert!(desk.prints("compile in.ll --emit ir").contains("= add v"));
    assert!(desk.prints("compile in.ll --emit mir").contains("rdi"));
    let dumps = String::from_utf8(desk.expect(0, "compile in.ll --print-after regalloc,read").stderr).unwrap();
    assert_eq!(
        dumps.lines().filter(|line| line.starts_with("; after")).collect::<Vec<_>>(),
        ["; after read", "; after regalloc"]
    );
}

#[test]
fn options_override_the_preset_in_any_order() {
    let desk = Desk::with(include_str!("../../../../examples/link-with-c/gcd.ll"));
    let stats = |options| -> serde_json::Value {
        serde_json::from_str(&desk.prints(&format!("compile in.ll --stats - {options}"))).unwrap()
    };
    let (fast, floor) = (stats("--preset fast"), stats("--alloc spill-all --preset fast"));
    assert!(fast["counts"]["spills"] == 0 && fast["functions"][0]["name"] == "gcd");
    assert!(floor["functions"][0]["counts"]["spills"].as_u64() > Some(0) && floor["seconds"]["regalloc"].is_f64());
}

#[test]
fn the_list_and_the_help_have_every_stage() {
    let desk = Desk::with("");
    let (list, help) = (desk.prints("list"), desk.prints("compile --help"));
    for axis in regatta::Stages::builtin().axes() {
        for stage in &axis.stages {
            assert!(list.lines().any(|line| line.split_whitespace().take(2).eq([axis.option, stage.name])));
            assert!(help.contains(&format!("- {}:", stage.name)));
        }
    }
}
