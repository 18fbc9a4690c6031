use regatta::Error;
use regatta_testkit::Target;

use crate::{Program, Writer};

#[test]
fn every_c_workload_runs() {
    Program::all(Target::X86_64)
        .filter(|program| !program.is_cpp)
        .for_each(|program| program.assert_runs_through(Writer::Faerie));
}

#[test]
fn what_it_cannot_express_is_refused_by_name() {
    let user = "define ptr @f() nounwind { ret ptr @x }";
    for (definition, feature) in [
        ("define void @x() { ret void }", "unwind tables"),
        ("@x = thread_local global i32 0", "thread-local storage"),
        ("@x = external thread_local global i32", "thread-local storage"),
        ("$x = comdat any\n@x = linkonce_odr global i32 0, comdat", "COMDAT groups"),
        ("@x = alias i8, ptr @f", "aliases"),
        ("@x = common global i32 0", "common symbols"),
        ("@x = global i32 1, section \"mine\"", "named sections"),
        ("@x = extern_weak global i32", "weak references"),
        ("@x = weak global i32 1", "another module may replace"),
        (
            "declare void @x()\n@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @x, ptr null }]",
            "constructors",
        ),
    ] {
        let Err(Error::Config(error)) = Writer::Faerie.compile(&format!("{definition}\n{user}")) else {
            panic!("{definition}")
        };
        assert!(error.to_string().contains(feature), "{definition}: {error}");
    }
}
