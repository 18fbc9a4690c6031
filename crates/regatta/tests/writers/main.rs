//! The three writers, tried with real linkers and assemblers.

mod aarch64;
mod assembly;
mod elf;
mod faerie;

use std::path::{Path, PathBuf};
use std::process::Command;

use regatta::{Config, Emit, Error, Preset, Stages};
use regatta_testkit::{Target, link_and_run_on, run};
use tempfile::TempDir;

/// One of everything that a writer must express. `everything.cpp` checks it.
const EVERYTHING: &str = include_str!("everything.ll");

#[derive(Clone, Copy)]
enum Writer {
    Object,
    Faerie,
    Assembly,
}

impl Writer {
    fn compile(self, text: &str) -> Result<Vec<u8>, Error> {
        let stages = Stages::builtin();
        let mut config = Config::new(&stages, Preset::Default);
        match self {
            Writer::Object => {}
            Writer::Faerie => config.choose(&stages, "object-writer", "faerie")?,
            Writer::Assembly => config.emit = Emit::Assembly,
        }
        Ok(regatta::compile(text.as_bytes(), &config)?.bytes)
    }

    /// An object file in `folder`.
    fn object(self, text: &str, folder: &TempDir) -> PathBuf {
        let object = folder.path().join(format!("{}.o", self as u8));
        let bytes = self.compile(text).unwrap();
        if matches!(self, Writer::Assembly) {
            let source = object.with_extension("s");
            std::fs::write(&source, bytes).unwrap();
            run(Command::new(target_of(text).cc()).args(["-c", "-Wa,--fatal-warnings", "-o"]).args([&object, &source]));
        } else {
            std::fs::write(&object, bytes).unwrap();
        }
        object
    }
}

fn target_of(text: &str) -> Target {
    Target::ALL.into_iter().find(|target| text.contains(target.triple())).unwrap_or(Target::X86_64)
}

fn everything_for(target: Target) -> String {
    format!("target triple = \"{target}\"\n{EVERYTHING}")
}

fn folder() -> TempDir {
    tempfile::tempdir().unwrap()
}

/// A built-in workload.
struct Program {
    text: String,
    expected: String,
    is_cpp: bool,
}

impl Program {
    fn all(target: Target) -> impl Iterator<Item = Program> {
        let suite = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../workloads/suites/builtin");
        suite.read_dir().unwrap().map(move |entry| {
            let folder = entry.unwrap().path();
            let read = |name: &str| std::fs::read_to_string(folder.join(name)).unwrap();
            Program {
                text: read(&format!("{}.ll", target.architecture())),
                expected: read("expected.txt"),
                is_cpp: read("workload.toml").contains(".cpp"),
            }
        })
    }

    fn assert_runs_through(&self, writer: Writer) {
        let folder = folder();
        let inputs = [writer.object(&self.text, &folder)].into_iter().chain(self.is_cpp.then(|| "-lstdc++".into()));
        assert_eq!(link_and_run_on(target_of(&self.text), inputs), self.expected);
    }
}

/// Links [`EVERYTHING`] with each linker, into a program and into a shared library.
fn assert_everything_links(writer: Writer, target: Target) {
    let Some(compiler) = regatta_testkit::require(&target.tool("g++"), &target.package("g++")) else { return };
    let folder = folder();
    let object = writer.object(&everything_for(target), &folder);
    let build =
        |args: &[&str]| run(Command::new(&compiler).current_dir(&folder).arg("-Wl,--fatal-warnings").args(args));
    std::fs::write(folder.path().join("driver.cpp"), include_str!("everything.cpp")).unwrap();
    build(&["-c", "driver.cpp"]);

    for (name, path) in [
        ("bfd", regatta_testkit::require(&target.tool("ld.bfd"), &target.package("binutils"))),
        ("lld", regatta_testkit::require_llvm("ld.lld")),
        ("mold", regatta_testkit::require("mold", "mold")),
    ] {
        let Some(path) = path else { continue };
        // The compiler looks for this exact name.
        std::os::unix::fs::symlink(path, folder.path().join(format!("ld.{name}"))).unwrap();
        let link = |args: &[&str]| build(&[&["-B.", &format!("-fuse-ld={name}"), "-Wl,--gc-sections"], args].concat());
        link(&["driver.o", object.to_str().unwrap(), "-o", "whole"]);
        link(&["-shared", "-Wl,-z,text", object.to_str().unwrap(), "-o", "library.so"]);
        link(&["driver.o", "./library.so", "-o", "split"]);
        for program in ["whole", "split"] {
            let output = run(target.run(folder.path().join(program)).current_dir(&folder));
            assert_eq!(output, "right\n", "{program} from {name}");
            let bytes =
                std::fs::read(folder.path().join(if program == "whole" { program } else { "library.so" })).unwrap();
            assert!(bytes.windows(12).any(|window| window == b"keep me here"), "{name} dropped a retained variable");
        }
    }
}
