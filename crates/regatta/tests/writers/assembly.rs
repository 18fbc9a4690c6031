use std::path::Path;
use std::process::Command;

use regatta_testkit::{Target, require, run};

use crate::{EVERYTHING, Program, Writer, assert_everything_links, folder};

#[test]
fn every_linker_takes_everything() {
    assert_everything_links(Writer::Assembly, Target::X86_64);
}

#[test]
fn every_workload_runs() {
    Program::all(Target::X86_64)
        .filter(|program| !program.is_cpp || require("c++", "g++").is_some())
        .for_each(|program| program.assert_runs_through(Writer::Assembly));
}

#[test]
fn objdump_finds_the_same_instructions_in_the_object() {
    let Some(objdump) = require(&Target::X86_64.tool("objdump"), &Target::X86_64.package("binutils")) else { return };
    for text in Program::all(Target::X86_64).map(|program| program.text).chain([EVERYTHING.into()]) {
        let folder = folder();
        let [ours, assembled] =
            [Writer::Object, Writer::Assembly].map(|writer| instructions(&objdump, &writer.object(&text, &folder)));
        assert!(ours.len() > 50 && ours.len() == assembled.len());
        ours.iter().zip(&assembled).for_each(|(ours, assembled)| assert_eq!(ours, assembled));
    }
}

#[test]
fn a_name_that_cannot_be_spelled_is_refused() {
    let error = Writer::Assembly.compile("@\"a\\0A.byte 1\" = global i8 1").unwrap_err();
    assert!(error.to_string().contains("control characters"), "{error}");
}

/// The disassembly of `object`, once it is linked so that every operand has a name. The assembler may choose other
/// encodings, so padding is left out and a place in the code is given as a count of instructions.
fn instructions(objdump: &Path, object: &Path) -> Vec<String> {
    let library = object.with_extension("so");
    run(Command::new(Target::X86_64.cc())
        .args(["-shared", "-Wl,-Bsymbolic,--section-start=.rodata=0x1000000", "-o"])
        .args([&library, object]));
    let listing = run(Command::new(objdump).args(["-d", "-j.text", "--no-show-raw-insn"]).arg(library));
    let hex = |digits: &str| u64::from_str_radix(digits.trim(), 16).unwrap();
    let is_padding = |text: &str| ["nop", "int3", "xchg   %ax,%ax"].iter().any(|padding| text.contains(padding));
    let lines = listing.lines().filter_map(|line| line.split_once(":\t")).filter(|(_, text)| !is_padding(text));
    let (addresses, texts): (Vec<_>, Vec<_>) = lines.map(|(address, text)| (hex(address), text)).unzip();

    let normalise = |text: &str| {
        let Some((operation, name)) = text.split_once(" <") else { return canonical(text) };
        let (operation, target) = operation.rsplit_once(' ').unwrap();
        let operation: Vec<_> = operation.split([' ', ',']).filter(|word| !word.ends_with("(%rip)")).collect();
        match addresses.partition_point(|&address| address < hex(target)) {
            index if hex(target) >= addresses[0] && index < addresses.len() => format!("{operation:?} {index}"),
            // A constant has no name, so `objdump` counts from the end of the code.
            _ if name.starts_with("_fini") => format!("{operation:?} {target}"),
            _ => format!("{operation:?} {name}"),
        }
    };
    texts.into_iter().map(normalise).collect()
}

/// One spelling for the instructions that have a short form which reads differently.
fn canonical(text: &str) -> String {
    let mut words: Vec<_> = text.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    match words[0] {
        "xchg" => words[1..].sort_unstable(),
        shift if ["sh", "sar", "ro"].iter().any(|start| shift.starts_with(start)) => {
            words.retain(|&word| word != "$0x1")
        }
        _ => {}
    }
    words.join(" ")
}
