//! The same writers for AArch64. An emulator is slow, so most of these compare code and do not run it.

use std::path::Path;
use std::process::Command;

use regatta_testkit::{Target, require_target, run};

use crate::{Program, Writer, assert_everything_links, everything_for, folder};

#[test]
fn every_linker_takes_everything() {
    let Some(target) = require_target(Target::Aarch64) else { return };
    assert_everything_links(Writer::Object, target);
    assert_everything_links(Writer::Assembly, target);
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
        let [ours, assembled] = [Writer::Object, Writer::Assembly].map(|writer| code(&writer.object(&text, &folder)));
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
    let symbols =
        run(Command::new(target.tool("nm")).arg("--special-syms").arg(Writer::Object.object(&text, &folder())));
    assert!(symbols.contains("0000 t $x") && symbols.contains("0004 t $d"), "{symbols}");
}

/// Each word of `object`, and the kind of each relocation. The writers leave different branches to the linker, so a
/// branch is given as its target.
fn code(object: &Path) -> Vec<String> {
    let listing = run(Command::new(Target::Aarch64.tool("objdump")).arg("-drz").arg(object));
    let entry = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [_, "R_AARCH64_CALL26" | "R_AARCH64_JUMP26", _] => None,
        [_, _, kind @ ("b" | "bl"), _, target] => Some(format!("{kind} {target}")),
        [offset, word_or_kind, ..] if offset.ends_with(':') && line.starts_with([' ', '\t']) => {
            Some(word_or_kind.into())
        }
        _ => None,
    };
    listing.lines().filter_map(entry).collect()
}
