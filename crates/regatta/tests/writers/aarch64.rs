//! The same writers for AArch64. An emulator is slow, so most of these compare code and do not run it.

use std::path::Path;
use std::process::Command;

use regatta_testkit::{Target, require_target, run};

use crate::{Program, Writer, assert_everything_links, everything_for, folder};

#[test]
fn every_linker_takes_everything() {
    let Some(target) = require_target(Target::Aarch64) else { return };
    assert_everything_links(Writer::Object, target);
}

#[test]
fn every_workload_runs() {
    let Some(target) = require_target(Target::Aarch64) else { return };
    Program::all(target).for_each(|program| program.assert_runs_through(Writer::Object));
}

#[test]
fn a_workload_with_a_jump_table_and_one_with_constants_run_through_faerie() {
    let Some(target) = require_target(Target::Aarch64) else { return };
    let is_chosen = |program: &Program| ["\"vm.c\"", "\"nbody.c\""].iter().any(|name| program.text.contains(name));
    assert_eq!(Program::all(target).filter(is_chosen).map(|each| each.assert_runs_through(Writer::Faerie)).count(), 2);
}

/// Every instruction has one encoding, so nothing may differ.
#[test]
fn the_assembly_gives_the_same_words_as_the_object() {
    let Some(target) = require_target(Target::Aarch64) else { return };
    for text in Program::all(target).map(|program| program.text).chain([everything_for(target)]) {
        let folder = folder();
        let [ours, assembled] =
            [Writer::Object, Writer::Assembly].map(|writer| linked_code(&writer.object(&text, &folder)));
        assert!(ours.len() > 50 && ours.len() == assembled.len());
        ours.iter().zip(&assembled).for_each(|(ours, assembled)| assert_eq!(ours, assembled));
    }
}

#[test]
fn mapping_symbols_tell_code_from_data() {
    let Some(target) = require_target(Target::Aarch64) else { return };
    let text = format!(
        "target triple = \"{target}\"\ndefine void @f() {{ ret void }}\n@x = constant i32 7, section \".text\""
    );
    let listing = run(Command::new(target.tool("objdump")).arg("-d").arg(Writer::Object.object(&text, &folder())));
    assert!(listing.contains("\tret") && listing.contains(".word\t0x00000007"), "{listing}");
}

/// The address and word of each instruction of `object`, once the linker has filled in every field.
fn linked_code(object: &Path) -> Vec<String> {
    let (target, library) = (Target::Aarch64, object.with_extension("so"));
    let fixed =
        "-Wl,--section-start=.text=0x100000,--section-start=.rodata=0x200000,--section-start=.init_array=0x300000";
    run(Command::new(target.cc()).args(["-shared", fixed, "-o"]).args([&library, object]));
    let listing = run(Command::new(target.tool("objdump")).args(["-dz", "-j.text"]).arg(library));
    listing.lines().filter_map(|line| Some(line.split_once(" \t")?.0.to_owned())).collect()
}
