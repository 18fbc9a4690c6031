//! `regatta cc` and `regatta c++`, as people and build systems call them.

use std::fs;
use std::process::Command;

use regatta_testkit::{require, require_llvm, run};
use tempfile::TempDir;

const REGATTA: &str = env!("CARGO_BIN_EXE_regatta");

const FILES: &[(&str, &str)] = &[
    ("answer.h", "#define ANSWER 40\n"),
    ("answer.c", "#include \"answer.h\"\nint answer(void) { return ANSWER; }\n"),
    ("two.S", "#define TWO 2\n.globl two\ntwo: mov $TWO, %eax\nret\n.section .note.GNU-stack,\"\",@progbits\n"),
    (
        "main.c",
        "#include <stdio.h>\nint answer(void), two(void);\nint main(void) { printf(\"%d\", answer() + two()); }\n",
    ),
    (
        "main.cpp",
        "#include <iostream>\nextern \"C\" int answer();\nint main() { try { throw answer(); } catch (int n) { std::cout << n; } }\n",
    ),
    ("Makefile", "CFLAGS = -O2 -g -Wall -Werror -MMD\nmain: main.o answer.o two.o\n-include answer.d\n"),
    (
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.16)\nproject(example C CXX)\nadd_library(answer SHARED answer.c)\n\
         add_executable(main main.cpp)\ntarget_link_libraries(main answer)\n",
    ),
];

/// A folder with a small project in it.
struct Project(TempDir);

impl Project {
    fn new() -> Option<Project> {
        require_llvm("clang")?;
        let project = Project(tempfile::tempdir().unwrap());
        FILES.iter().for_each(|(name, text)| project.write(name, text));
        Some(project)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.0.path().join(name)).unwrap()).into_owned()
    }

    /// A shell command, in which `regatta` is the binary under test.
    fn shell(&self, script: &str) -> Command {
        let folder = std::path::Path::new(REGATTA).parent().unwrap();
        let mut command = Command::new("sh");
        command.args(["-ec", &format!("PATH=$0:$PATH\n{script}")]).arg(folder).current_dir(self.0.path());
        command
    }

    fn run(&self, script: &str) -> String {
        run(&mut self.shell(script))
    }

    /// The status and message of a command that fails.
    fn failure(&self, script: &str) -> (i32, String) {
        let output = self.shell(script).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    }
}

#[test]
fn objects_come_from_regatta_under_its_options() {
    let Some(project) = Project::new() else { return };
    project.run(
        "regatta cc -O2 -S -emit-llvm main.c
         regatta compile main.ll --alloc spill-all -o expected.o
         regatta cc --alloc spill-all -O2 -flto -c main.c --check -j1
         cmp main.o expected.o",
    );
    assert_eq!(project.run("regatta cc -O2 -S main.c -o -"), project.run("regatta compile main.ll --emit asm"));
}

#[test]
fn passes_start_from_unoptimised_ir() {
    let Some(project) = Project::new() else { return };
    project.write("f.c", "static int helper(int x) { return x + 1; }\nint f(int x) { return helper(x); }");
    assert!(project.run("regatta cc --passes ssa -O2 -S f.c -o -").contains("call helper"));
    for level in ["", "-O3"] {
        let assembly = project.run(&format!("regatta cc --passes full {level} -S f.c -o - 2>&1"));
        assert!(!assembly.contains("helper") && !assembly.contains("optnone"), "{assembly}");
    }
    assert_eq!(project.run("regatta cc --passes full -Werror main.c two.S answer.c 2>&1; ./a.out"), "42");
    assert_eq!(
        project.run("regatta cc --passes full -Werror -c two.S 2>&1; regatta cc --passes full -E two.S >&2"),
        ""
    );
}

#[test]
fn a_profile_has_hot_calls_inlined_and_cold_ones_left() {
    let Some(project) = Project::new() else { return };
    let function =
        |name: &str| format!("static int {name}(int x) {{ {} return x; }}\n", "sink = x *= sink;".repeat(40));
    let main = "int main(int n) { for (int i = 0; i < 999; i++) n > 1 ? cold(cold(i)) : hot(hot(i)); }";
    project.write("p.c", &format!("volatile int sink;\n{}{}{main}", function("hot"), function("cold")));
    let compile = "regatta cc -w --passes full p.c";
    assert!(project.run(&format!("{compile} -S -o -")).contains("call hot"));
    let assembly = project.run(&format!("{compile} --instrument; ./a.out; {compile} --profile regatta.prof -S -o -"));
    assert!(!assembly.contains("call hot") && assembly.contains("call cold"), "{assembly}");
}

#[test]
fn sources_assembly_and_libraries_link_in_one_command() {
    let Some(project) = Project::new() else { return };
    assert_eq!(project.run("regatta cc -Werror -O1 -I . main.c two.S answer.c -lm -Wl,-z,now 2>&1; ./a.out"), "42");
    assert_eq!(project.run("regatta cc -Werror -c main.c two.S answer.c 2>&1; regatta cc *.o -o p; ./p"), "42");
    let shared = "regatta cc -shared -fPIC answer.c two.S -o libanswer.so; regatta cc main.c -L. -lanswer -o p";
    assert_eq!(project.run(&format!("{shared}; LD_LIBRARY_PATH=. ./p")), "42");
}

#[test]
fn each_target_is_chosen_as_clang_chooses_it() {
    let Some(project) = Project::new() else { return };
    for target in regatta_testkit::targets() {
        project.run(&format!("regatta cc --target={target} -O2 -c answer.c"));
        project.run(&format!("regatta c++ -target {target} -O2 --instrument main.cpp answer.o -o main"));
        assert_eq!(run(target.run("./main").current_dir(&project.0)), "40");
        assert!(project.run("regatta profile show regatta.prof && rm regatta.prof").contains("main"));
    }
}

#[test]
fn languages_streams_and_response_files_are_understood() {
    let Some(project) = Project::new() else { return };
    project.write("outer", "-x c - -x none\r\n@inner\r\n");
    project.write("inner", "two.S 'answer.c' -o \"a program\"");
    assert_eq!(project.run("regatta cc @outer < main.c; './a program'"), "42");
    assert!(project.run("regatta cc -E answer.c").contains("return 40;"));
    assert_eq!(project.run("regatta cc -MM answer.c"), "answer.o: answer.c answer.h\n");
    assert!(project.run("regatta cc -c answer.c -o /dev/null; regatta cc --version").contains("clang"));
    assert!(project.run("regatta c++ --help").contains("--alloc"));
}

#[test]
fn dependency_files_name_the_real_output() {
    let Some(project) = Project::new() else { return };
    for (arguments, file, target) in [
        ("-MMD -c", "answer.d", "answer.o"),
        ("-MMD -c -o 'out/a b.obj'", "out/a b.d", "out/a\\ b.obj"),
        ("-MMD -MF given -MT chosen -c", "given", "chosen"),
        ("-Wp,-MMD,kernel -c -o out/k.o", "kernel", "out/k.o"),
        ("-MMD -shared -o library.so", "library.d", "library.so"),
    ] {
        project.run(&format!("mkdir -p out; regatta cc answer.c {arguments}"));
        assert_eq!(project.read(file), format!("{target}: answer.c answer.h\n"));
    }
}

#[test]
fn failures_say_why_and_leave_the_old_output() {
    let Some(project) = Project::new() else { return };
    project.write("typo.c", "int f(void) { return missing; }");
    project.write("exotic.c", "void f(void) { __asm__(\"wbinvd\"); }");
    project.write("endless", "@endless");
    project.write("old.o", "old");
    for (arguments, expected_status, cause) in [
        ("-c typo.c -o old.o", 1, "undeclared identifier"),
        ("-c exotic.c -o old.o", 1, "wbinvd"),
        ("-c main.c answer.c -o old.o", 2, "several inputs"),
        ("-c main.c -o old.o --alloc=best", 2, "linear-scan"),
        ("-c main.c -o old.o --aloc=greedy", 1, "did you mean `--alloc`?"),
        ("-c main.c -o old.o --prest fast", 2, "did you mean `--preset`?"),
        ("-c main.c -o old.o --clang ./absent", 1, "absent"),
        ("main.c -o main.c", 2, "overwritten"),
        ("@endless", 2, "nest"),
        ("main.c", 1, "undefined reference"),
    ] {
        let (status, message) = project.failure(&format!("regatta cc {arguments}"));
        assert!(status == expected_status && message.contains(cause), "{arguments}: {status}: {message}");
        assert_eq!(project.read("old.o"), "old");
    }
}

#[test]
fn several_sources_report_in_order_and_one_failure_stops_no_other() {
    let Some(project) = Project::new() else { return };
    project.write("slow.cpp", "#include <iostream>\nint f() { return first; }");
    project.write("exotic.c", "void f(void) { __asm__(\"wbinvd\"); }");
    project.write("quick.c", "int f(void) { return last; }");
    let [serial, parallel] = [1, 4].map(|jobs| {
        let failure = project.failure(&format!("regatta cc -j{jobs} --shared -c slow.cpp exotic.c quick.c answer.c"));
        project.run("rm answer.o");
        failure
    });
    assert_eq!(serial, parallel);
    let places = ["first", "wbinvd", "last"].map(|word| parallel.1.find(word).expect(word));
    assert!(places.is_sorted() && !parallel.1.contains("did you mean `--"), "{}", parallel.1);
}

#[test]
fn clang_is_not_started_only_to_learn_its_version() {
    let Some(project) = Project::new() else { return };
    project.write("log", "#!/bin/sh\necho \"$0\" >> started\n");
    for (names, chosen) in [("clang", "clang"), ("clang clang-9 clang-15", "clang-15")] {
        let install =
            format!("rm -rf bin started; mkdir bin; chmod +x log; for n in {names}; do ln -s ../log bin/$n; done");
        let started = project.run(&format!("{install}; PATH=bin '{REGATTA}' cc -E main.c; cat started"));
        assert_eq!(started, format!("bin/{chosen}\n"));
    }
}

#[test]
fn make_builds_and_then_rebuilds_what_a_header_changes() {
    let (Some(project), Some(_)) = (Project::new(), require("make", "make")) else { return };
    assert_eq!(project.run("make -s CC='regatta cc'; ./main"), "42");
    project.write("answer.h", "#define ANSWER 50\n");
    let log = project.run("make -W answer.h CC='regatta cc'; ./main");
    assert!(log.contains("answer.c") && !log.contains("main.c") && log.ends_with("52"), "{log}");
}

#[test]
fn cmake_builds_a_cpp_program_and_a_shared_c_library() {
    let (Some(project), Some(_), Some(_)) = (Project::new(), require("cmake", "cmake"), require("make", "make")) else {
        return;
    };
    project.run("CC='regatta cc' CXX='regatta c++' cmake -B build -DCMAKE_BUILD_TYPE=Release; cmake --build build");
    assert_eq!(project.run("build/main"), "40");
}
