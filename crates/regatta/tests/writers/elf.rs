use std::fmt::Write;
use std::process::Command;

use regatta::Error;
use regatta_testkit::{Target, link_and_run, require, run};

use crate::{EVERYTHING, Writer, assert_everything_links, folder};

#[test]
fn every_linker_takes_everything() {
    assert_everything_links(Writer::Object, Target::X86_64);
}

#[test]
fn the_linker_is_left_only_what_it_must_do() {
    let Some(readelf) = require("readelf", "binutils") else { return };
    let text = "
        declare void @unused()
        declare void @outside()
        define internal void @inner() { call void @outside()  ret void }
        define weak void @replaceable() { ret void }
        define void @outer() { call void @inner()  call void @replaceable()  ret void }";
    let folder = folder();
    let show =
        |what, text| run(Command::new(&readelf).args(["--wide", what]).arg(Writer::Object.object(text, &folder)));
    let relocations = show("--relocs", text);
    let called: Vec<_> = relocations.lines().filter(|line| line.contains("PLT32")).collect();
    assert!(called.len() == 2 && called[0].contains("outside") && called[1].contains("replaceable"), "{relocations}");
    for symbols in [show("--syms", text), show("--syms", EVERYTHING)] {
        assert!(!symbols.contains("used") && !symbols.contains("memcpy"), "{symbols}");
    }
}

#[test]
fn huge_zeroed_data_takes_no_room() {
    let text = "
        @variable = global [2000000000 x i8] zeroinitializer
        @constant = constant [1000000000 x i8] zeroinitializer
        @each_thread = thread_local global [1000000000 x i8] zeroinitializer";
    assert!(Writer::Object.compile(text).unwrap().len() < 2000);
}

#[test]
fn sections_may_outnumber_sixteen_bits() {
    let mut text = String::from(
        "define i32 @main() {\n  %last = load i32, ptr @v39999\n  %wrong = sub i32 %last, 39999\n  ret i32 %wrong\n}\n",
    );
    for index in 0..40_000 {
        writeln!(text, "$v{index} = comdat any\n@v{index} = weak_odr global i32 {index}, comdat").unwrap();
    }
    assert_eq!(link_and_run([Writer::Object.object(&text, &folder())]), "");
}

#[test]
fn what_no_object_can_hold_is_refused_at_its_definition() {
    let difference = "i64 sub (i64 ptrtoint (ptr @a to i64), i64 ptrtoint (ptr @b to i64))";
    for (definition, complaint) in [
        (format!("@x = global {difference}"), "difference between sections"),
        ("@x = global i32 1, section \".bss.mine\"".into(), "not all zeros"),
        ("@x = global i32 1, section \"a\\00b\"".into(), "zero byte"),
    ] {
        let before = "@a = external global i8\n@b = external global i8\n";
        let Err(Error::Input(error)) = Writer::Object.compile(&format!("{before}{definition}")) else {
            panic!("{definition}")
        };
        assert!(error.message.contains(complaint) && error.position as usize >= before.len(), "{definition}: {error}");
    }
}
