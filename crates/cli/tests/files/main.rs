//! Every `.ll`, `.c`, `.cpp` and `.rs` file in the folders beside this one is a test, whose comments say how it is checked.

mod directives;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use libtest_mimic::{Arguments, Trial};
use regatta_testkit::{DECLINED, Target, require, require_llvm, require_target, run};
use tempfile::TempDir;

use directives::Directives;

/// The fewest registers that the targets allow, so that even a small test spills.
const FEW_REGISTERS: &str = "--regs=5";

/// What can be searched for patterns: three forms of `--emit`, and the object's sections and symbols.
const LISTINGS: [&str; 4] = ["ir", "mir", "asm", "elf"];

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files");
    let entries = |folder: &Path| fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = entries(&root).flat_map(|folder| entries(&folder)).collect();
    paths.sort();
    let trials = paths.iter().flat_map(|path| {
        let text = fs::read_to_string(path).unwrap();
        let named = Directives::parse(&text).values("target").first().map(|name| name.parse().unwrap());
        let targets = Target::ALL.into_iter().filter(move |&target| named.is_none_or(|named: Target| named == target));
        let name = path.strip_prefix(&root).unwrap().display().to_string();
        targets.enumerate().map(move |(index, target)| {
            let (path, text) = (path.clone(), text.clone());
            Trial::test(format!("{name} {}", target.architecture()), move || {
                let (directives, folder) = (Directives::parse(&text), tempfile::tempdir()?);
                Test { path, directives, target, is_home: index == 0, folder }.check();
                Ok(())
            })
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

struct Test<'a> {
    path: PathBuf,
    directives: Directives<'a>,
    target: Target,
    /// Whether this is the first of its targets, the one that its listings describe and that tries every allocator.
    is_home: bool,
    /// Where every command runs.
    folder: TempDir,
}

impl Test<'_> {
    fn check(&self) {
        let has = |key: &str| self.directives.has(key);
        let runs = has("expect") || has("prints");
        let listings: Vec<_> = LISTINGS.into_iter().filter(|key| has(key) || has(&format!("{key}-not"))).collect();
        assert!(runs || has("error") || !listings.is_empty(), "the test checks nothing");
        if require_target(self.target).is_none() {
            return;
        }
        for need in self.directives.values("needs") {
            let (tool, found) = match need.split_once(' ') {
                Some((tool, package)) => (tool, require(tool, package)),
                None => (need, require_llvm(need)),
            };
            let Some(found) = found else { return };
            // Debian numbers LLVM's tools. Here `cc -B.` finds one under its plain name.
            std::os::unix::fs::symlink(found, self.folder.path().join(tool)).unwrap();
        }
        if let Some(driver) = self.directives.driver(&self.path) {
            fs::write(self.folder.path().join("driver.c"), driver).unwrap();
            run(self.cc("-O1 -w -D_GNU_SOURCE -c driver.c").args(self.target.portable_flags()));
        }
        for flags in self.directives.variants(if has("rustc") { "rustc" } else { "clang" }) {
            let Some(module) = self.module(flags) else { return };
            if has("error") {
                self.check_error(&module);
            }
            let applies = |listing: &&&str| self.is_home || matches!(**listing, "ir" | "elf");
            listings.iter().filter(applies).for_each(|listing| self.check_listing(&module, listing));
            if runs {
                self.check_runs(&module);
            }
        }
    }

    /// The IR under test, by way of a front end if the file is not IR itself.
    fn module(&self, flags: &str) -> Option<PathBuf> {
        let mut front_end = match self.path.extension().and_then(|extension| extension.to_str()) {
            Some("ll") if self.target == Target::X86_64 => return Some(self.path.clone()),
            Some("ll") => {
                // The triple goes last, so that the lines keep their numbers. `long double` is another type here.
                let text = fs::read_to_string(&self.path).unwrap().replace("target triple", "; target triple");
                let text = if self.is_home { text } else { text.replace("x86_fp80", "fp128").replace(".f80", ".f128") };
                let text = format!("{text}target triple = \"{}\"\n", self.target.triple());
                let name = self.path.file_name()?;
                fs::write(self.folder.path().join(name), text).unwrap();
                return Some(name.into());
            }
            Some("rs") => self.with("rustc", "--edition=2024 -Clto=fat --emit=llvm-ir,link --crate-name=case"),
            _ => self.with(require_llvm("clang")?, "-S -emit-llvm -o case.ll"),
        };
        front_end.arg(format!("--target={}", self.target.triple())).args(self.target.portable_flags());
        run(front_end.args(flags.split_whitespace()).arg(&self.path));
        Some("case.ll".into())
    }

    /// The message holds each expected piece, the status is 1, and the old output stays.
    fn check_error(&self, module: &Path) {
        let object = self.folder.path().join("case.o");
        fs::write(&object, "old").unwrap();
        let output = self.compile(module, "-o case.o").output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{message}");
        for piece in self.directives.values("error") {
            assert!(message.contains(piece), "`{piece}` is not in:\n{message}");
        }
        assert_eq!(fs::read(object).unwrap(), b"old");
    }

    /// The patterns appear in order, each on a later line, and the forbidden ones nowhere.
    fn check_listing(&self, module: &Path, key: &str) {
        let listing = if key == "elf" {
            run(&mut self.compile(module, "--check -o case.o"));
            run(&mut self.with(self.target.tool("objdump"), "--section-headers --syms --reloc case.o"))
        } else {
            run(&mut self.compile(module, &format!("--check --emit {key} -o listing")));
            fs::read_to_string(self.folder.path().join("listing")).unwrap()
        };
        let spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let lines: Vec<_> = listing.lines().map(spaced).collect();
        let mut rest = lines.iter();
        for pattern in self.directives.values(key) {
            // The order of an object's symbols means nothing.
            if key == "elf" {
                rest = lines.iter();
            }
            assert!(rest.any(|line| line.contains(&spaced(pattern))), "`{pattern}` is missing from:\n{listing}");
        }
        for pattern in self.directives.values(&format!("{key}-not")) {
            assert!(!lines.iter().any(|line| line.contains(&spaced(pattern))), "`{pattern}` is in:\n{listing}");
        }
    }

    /// The program prints what it should under every allocator, after the optimiser, and when linked in every way.
    fn check_runs(&self, module: &Path) {
        let expected: String = self.directives.values("prints").iter().map(|line| format!("{line}\n")).collect();
        let plain = allocators().into_iter().map(|allocator| format!("--alloc={allocator}"));
        let starved = plain.clone().map(|options| format!("{options} {FEW_REGISTERS}"));
        let mut all: Vec<_> = plain.chain(starved).chain(["--passes=full".into()]).collect();
        if !self.is_home {
            // Emulation is slow. The tests share the other choices out among themselves.
            all = vec![String::new(), all.swap_remove(fs::read(&self.path).unwrap().len() % all.len())];
        }
        for options in all {
            let output = self.compile(module, &format!("--check -o case.o {options}")).output().unwrap();
            let message = String::from_utf8_lossy(&output.stderr);
            if options.ends_with(FEW_REGISTERS) && message.contains(DECLINED) {
                continue;
            }
            assert!(output.status.success(), "with {options}: {message}");
            for flags in self.directives.variants("link") {
                self.link(flags);
                let output = self.target.run("./program").current_dir(self.folder.path()).output().unwrap();
                let printed = String::from_utf8_lossy(&output.stdout);
                let right = output.status.success() && printed == expected;
                assert!(right, "with {options} {flags}: {}\nprinted:\n{printed}expected:\n{expected}", output.status);
            }
        }
    }

    fn link(&self, flags: &str) {
        let mut subject = "case.o";
        if self.directives.has("library") {
            run(&mut self.cc(&format!("-shared -Wl,--fatal-warnings,-z,text case.o {flags} -o case.so")));
            subject = "./case.so";
        }
        let driver = if self.folder.path().join("driver.o").exists() { "driver.o" } else { "" };
        run(&mut self.cc(&format!("-Wl,--fatal-warnings {driver} {subject} {flags} -lm -o program")));
    }

    fn compile(&self, module: &Path, options: &str) -> Command {
        let own = self.directives.values("options").join(" ");
        let mut command = self.with(env!("CARGO_BIN_EXE_regatta"), "compile");
        command.arg(module).args(options.split_whitespace()).args(own.split_whitespace());
        command
    }

    fn cc(&self, arguments: &str) -> Command {
        self.with(self.target.cc(), arguments)
    }

    fn with(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = self.command(program);
        command.args(arguments.split_whitespace());
        command
    }

    fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(self.folder.path());
        command
    }
}

fn allocators() -> Vec<&'static str> {
    let stages = regatta::Stages::builtin();
    let axis = stages.axes().find(|axis| axis.option == "alloc").expect("an axis of allocators");
    axis.stages.iter().map(|stage| stage.name).collect()
}
