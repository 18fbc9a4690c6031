use std::path::Path;
use std::process::Command;

use regatta_testkit::{require, run};

use crate::{EVERYTHING, Program, Writer, assert_everything_links, folder};

#[test]
fn every_linker_takes_everything() {
    assert_everything_links(Writer::Assembly);
}

#[test]
fn every_workload_runs() {
    Program::all()
        .filter(|program| !program.is_cpp || require("c++", "g++").is_some())
        .for_each(|program| program.assert_runs_through(Writer::Assembly));
}

#[test]
fn objdump_finds_the_same_instructions_in_the_object() {
    let Some(objdump) = require("objdump", "binutils") else { return };
    for text in Program::all().map(|program| program.text).chain([EVERYTHING.into()]) {
        let folder = folder();
        let [ours, assembled] =
            [Writer::Object, Writer::Assembly].map(|writer| instructions(&objdump, &writer.object(&text, &folder)));
        assert!(ours.len() > 50 && ours.len() == assembled.len());
        ours.iter().zip(&assembled).for_each(|(ours, assembled)| assert_eq!(ours, assembled));
    }
}

/// The disassembly of `object`, once it is linked so that every operand has its final value and name. Addresses and
/// padding are left out, because the assembler may choose other encodings.
fn instructions(objdump: &Path, object: &Path) -> Vec<String> {
    let library = object.with_extension("so");
    run(Command::new("cc")
        .args(["-nostdlib", "-Wl,--unresolved-symbols=ignore-all", "-shared", "-o"])
        .args([&library, object]));
    let listing =
        run(Command::new(objdump).args(["-d", "-j.text", "--no-addresses", "--no-show-raw-insn"]).arg(library));
    let lines = listing.lines().filter(|line| line.starts_with(['\t', '<']));
    lines
        .filter(|line| !["nop", "int3", "xchg   %ax,%ax"].iter().any(|padding| line.contains(padding)))
        .map(String::from)
        .collect()
}
