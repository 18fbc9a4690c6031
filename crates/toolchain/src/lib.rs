//! How to link and run a program for each target, from whichever machine this is.
//!
//! The machine's own target takes `cc` and runs directly. On Linux any other takes GNU's cross compiler and runs under
//! QEMU's user-mode emulator. The harness, the fuzzers and the tests all ask here.

#![warn(missing_docs)]

use std::env::consts;
use std::ffi::OsStr;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::Command;
use std::str::FromStr;

/// A kind of machine that Regatta compiles for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// x86-64 Linux.
    X86_64,
    /// AArch64 Linux.
    Aarch64,
}

/// Something that must be installed first.
#[derive(Debug)]
pub struct Missing {
    /// The program or library.
    pub what: String,
    /// The Debian package that has it.
    pub package: String,
}

impl Target {
    /// Every target.
    pub const ALL: [Target; 2] = [Target::X86_64, Target::Aarch64];

    /// The target to use when none is named: this machine's processor, if Regatta compiles for that.
    pub const USUAL: Target = if cfg!(target_arch = "aarch64") { Target::Aarch64 } else { Target::X86_64 };

    /// Its triple, as clang and rustc both spell it.
    pub fn triple(self) -> &'static str {
        match self {
            Target::X86_64 => "x86_64-unknown-linux-gnu",
            Target::Aarch64 => "aarch64-unknown-linux-gnu",
        }
    }

    /// The first word of its triple.
    pub fn architecture(self) -> &'static str {
        self.triple().split('-').next().unwrap_or_default()
    }

    /// The name of its ISA description.
    pub fn isa(self) -> &'static str {
        match self {
            Target::X86_64 => "x86-64",
            Target::Aarch64 => "aarch64",
        }
    }

    /// What clang needs for a program to print the same here as on x86-64, whichever back end compiles its IR.
    pub fn portable_flags(self) -> &'static [&'static str] {
        match self {
            Target::X86_64 => &[],
            // Otherwise each back end may choose whether to round between a multiplication and an addition.
            Target::Aarch64 => &["-ffp-contract=off"],
        }
    }

    /// The target of a file of LLVM IR, if it is one of ours. A module with no triple is for x86-64.
    pub fn of_module(path: &Path) -> io::Result<Option<Target>> {
        for line in BufReader::new(File::open(path)?).split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            let mut words = line.trim_start_matches('\u{feff}').split([' ', '\t', '=']).filter(|word| !word.is_empty());
            if (words.next(), words.next()) == (Some("target"), Some("triple")) {
                let triple = line.split('"').nth(1).unwrap_or_default();
                return Ok(if triple.is_empty() { Some(Target::X86_64) } else { triple.parse().ok() });
            }
        }
        Ok(Some(Target::X86_64))
    }

    /// Whether this machine runs its programs directly.
    pub fn is_native(self) -> bool {
        (self.architecture(), "linux") == (consts::ARCH, consts::OS)
    }

    /// The C compiler that links its programs.
    pub fn cc(self) -> String {
        if self.is_native() { "cc".into() } else { self.tool("gcc") }
    }

    /// The name of one of its GNU tools, such as `g++` or `objdump`.
    pub fn tool(self, name: &str) -> String {
        if self.is_native() { name.into() } else { format!("{}-linux-gnu-{name}", self.architecture()) }
    }

    /// The Debian package that is its `gcc`, `g++` or `binutils`.
    pub fn package(self, name: &str) -> String {
        if self.is_native() { name.into() } else { format!("{name}-{}-linux-gnu", self.isa()) }
    }

    /// The program that runs its programs, unless they run directly.
    pub fn emulator(self) -> Option<String> {
        (!self.is_native()).then(|| format!("qemu-{}", self.architecture()))
    }

    /// The words that go before one of its programs on a command line.
    pub fn runner(self) -> Vec<String> {
        let libraries = format!("/usr/{}-linux-gnu", self.architecture());
        self.emulator().map_or_else(Vec::new, |emulator| vec![emulator, "-L".into(), libraries])
    }

    /// The command that runs one of its programs.
    pub fn run(self, program: impl AsRef<OsStr>) -> Command {
        let runner = self.runner();
        let mut words = runner.iter().map(OsStr::new).chain([program.as_ref()]);
        let mut command = Command::new(words.next().unwrap_or_default());
        command.args(words);
        command
    }

    /// What this machine lacks to link and run its programs, with the C++ library if `cpp`.
    pub fn missing(self, cpp: bool) -> Vec<Missing> {
        let ask = |program: &str, question: &str| Some(Command::new(program).arg(question).output().ok()?.stdout);
        // Each part of a compiler can be installed without the next. Asked for a file that it lacks, it echoes the name.
        let (library, package) = if cpp { ("libstdc++.so", "g++") } else { ("libc.so", "gcc") };
        let compiler = match ask(&self.cc(), &format!("-print-file-name={library}")) {
            None => Some((self.cc(), self.package(package))),
            Some(path) if path.starts_with(b"/") => None,
            Some(_) if cpp => Some((library.into(), self.package(package))),
            Some(_) => Some((library.into(), self.c_library_package())),
        };
        let emulator = self.emulator().filter(|emulator| ask(emulator, "--version").is_none());
        let all = compiler.into_iter().chain(emulator.map(|emulator| (emulator, "qemu-user".into())));
        all.map(|(what, package)| Missing { what, package }).collect()
    }

    fn c_library_package(self) -> String {
        let debian_name = match self {
            Target::X86_64 => "amd64",
            Target::Aarch64 => "arm64",
        };
        if self.is_native() { "libc6-dev".into() } else { format!("libc6-dev-{debian_name}-cross") }
    }
}

impl Missing {
    /// A phrase that names all of `list` and how to install it, unless it is empty.
    pub fn explain(list: &[Missing]) -> Option<String> {
        let things: Vec<_> = list.iter().map(|each| format!("`{}`", each.what)).collect();
        let packages: Vec<_> = list.iter().map(|each| each.package.as_str()).collect();
        let (things, packages) = (things.join(" or "), packages.join(" "));
        (!list.is_empty()).then(|| format!("there is no {things} (Debian: `apt install {packages}`)"))
    }
}

/// Takes an architecture alone, or any triple that has it and Linux.
impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Target, String> {
        let words: Vec<_> = text.split('-').collect();
        let is_linux = words.len() == 1 || words.contains(&"linux");
        Target::ALL
            .into_iter()
            .find(|target| is_linux && target.architecture() == words[0])
            .ok_or_else(|| format!("Regatta compiles for {}", Target::ALL.map(Target::triple).join(" and ")))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.triple())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_triple_needs_one_of_our_architectures_and_linux() {
        let targets =
            ["aarch64", "aarch64-linux-gnu", "x86_64-pc-linux-musl", "aarch64-apple-darwin", "aarch64_be-linux", ""];
        let [arm, x86] = [Target::Aarch64, Target::X86_64].map(Some);
        assert_eq!(targets.map(|text| text.parse().ok()), [arm, arm, x86, None, None, None]);
    }

    #[test]
    fn a_module_states_its_target_or_is_for_x86_64() {
        let of = |text: &str| {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, text).unwrap();
            Target::of_module(file.path()).unwrap()
        };
        assert_eq!(of("\u{feff} target  triple=\"aarch64-linux-gnu\"\r\n"), Some(Target::Aarch64));
        assert_eq!(of("; target triple = \"aarch64-linux-gnu\"\n"), Some(Target::X86_64));
        assert_eq!(of("target triple = \"riscv64-linux-gnu\"\n"), None);
    }
}
