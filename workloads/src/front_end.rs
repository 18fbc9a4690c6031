//! Turning one source file into LLVM IR with clang or rustc.
//!
//! Both run in the source's folder on a relative path, so the IR, and with it the input hash, is the same wherever
//! that folder lies.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Result, anyhow, bail};
use regatta_toolchain::Target;

use crate::cache::{self, Fingerprint, write_atomically};
use crate::{Tool, output_of};

/// What makes clang write unoptimised IR: with the hints and attributes of `-O2`, but through none of LLVM's passes.
pub const UNOPTIMISED_FLAGS: [&str; 3] = ["-O2", "-Xclang", "-disable-llvm-passes"];

#[derive(Clone, Copy)]
pub(crate) enum Language {
    C,
    Cpp,
    Rust,
    Ir,
}

impl Language {
    pub(crate) fn of(path: &Path) -> Result<Language> {
        Ok(match path.extension().and_then(|extension| extension.to_str()) {
            Some("c") => Language::C,
            Some("cpp" | "cc" | "cxx") => Language::Cpp,
            Some("rs") => Language::Rust,
            Some("ll") => Language::Ir,
            Some("bc") => bail!("{0} is bitcode; `llvm-dis {0}` turns it into text", path.display()),
            _ => bail!("{} is not a .c, .cpp, .rs or .ll file", path.display()),
        })
    }
}

/// The error for Rust sources when their target's standard library is not installed.
#[derive(Debug, thiserror::Error)]
#[error("rustc has no standard library for this target (`rustup target add {0}`)")]
pub struct NoRustLibrary(Target);

/// How sources become IR.
pub struct FrontEnd {
    pub(crate) target: Target,
    pub(crate) clang_flags: Vec<String>,
    pub(crate) is_unoptimised: bool,
    named_clang: Option<PathBuf>,
    clang: OnceLock<Result<Tool>>,
}

impl FrontEnd {
    /// A front end for a target. `clang_flags` follow `-O2` and the manifest's flags, and so override them.
    pub fn new(target: Target, clang: Option<PathBuf>, clang_flags: Vec<String>) -> FrontEnd {
        FrontEnd { target, clang_flags, is_unoptimised: false, named_clang: clang, clang: OnceLock::new() }
    }

    /// The same front end, with LLVM's passes left out if `is_unoptimised`.
    pub fn unoptimised(self, is_unoptimised: bool) -> FrontEnd {
        FrontEnd { is_unoptimised, ..self }
    }

    /// The clang in use, looked for when first needed.
    pub fn clang(&self) -> Result<&Tool> {
        let found = self.clang.get_or_init(|| Tool::clang(self.named_clang.as_deref()));
        found.as_ref().map_err(|error| anyhow!("{error:#}"))
    }

    /// The file that holds the IR of `source`, which is relative to `folder`.
    pub(crate) fn ir_of(&self, folder: &Path, source: &Path, flags: &[String]) -> Result<PathBuf> {
        // A name that starts with a dash must not be read as an option.
        let is_like_option = source.as_os_str().as_encoded_bytes().starts_with(b"-");
        let source = &Path::new(if is_like_option { "." } else { "" }).join(source);
        match Language::of(source)? {
            Language::Ir => Ok(folder.join(source)),
            Language::C | Language::Cpp => self.run_clang(folder, source, flags),
            Language::Rust => self.run_rustc(folder, source, flags),
        }
    }

    /// The cache key includes the preprocessed text, so an edit to any header is seen.
    fn run_clang(&self, folder: &Path, source: &Path, flags: &[String]) -> Result<PathBuf> {
        let clang = self.clang()?;
        let mut args = vec![format!("--target={}", self.target), "-O2".into(), "-w".into()];
        args.extend(self.target.portable_flags().iter().map(|&flag| flag.into()));
        args.extend(UNOPTIMISED_FLAGS.into_iter().filter(|_| self.is_unoptimised).map(String::from));
        args.extend(flags.iter().chain(&self.clang_flags).cloned());
        let run =
            |mode: &[&str]| output_of(Command::new(&clang.path).current_dir(folder).args(&args).args(mode).arg(source));
        let mut key = Fingerprint::default();
        key.add(&clang.version).add(args.join("\0")).add(run(&["-E"])?);
        cached(source, &key, || run(&["-S", "-emit-llvm", "-o", "-"]))
    }

    /// Fat link-time optimisation puts the standard library into the one module, which plain `cc` can then link.
    /// Only rustc knows which files a crate has, so it runs every time.
    fn run_rustc(&self, folder: &Path, source: &Path, flags: &[String]) -> Result<PathBuf> {
        let libraries =
            output_of(Command::new("rustc").args(["--print=target-libdir", "--target", self.target.triple()]))?;
        if !Path::new(String::from_utf8_lossy(&libraries).trim()).exists() {
            bail!(NoRustLibrary(self.target));
        }
        let scratch = tempfile::tempdir()?;
        let mut rustc = Command::new("rustc");
        rustc.args(["--crate-name=workload", "-Copt-level=2", "-Clto=fat", "-Ccodegen-units=1", "--emit=llvm-ir,link"]);
        if !flags.iter().any(|flag| flag.starts_with("--edition")) {
            rustc.arg("--edition=2024");
        }
        rustc.args(self.is_unoptimised.then_some("-Cno-prepopulate-passes"));
        rustc
            .args(["--target", self.target.triple(), &format!("-Clinker={}", self.target.cc()), "--out-dir"])
            .arg(scratch.path());
        output_of(rustc.current_dir(folder).args(flags).arg(source))?;
        let ir = std::fs::read(scratch.path().join("workload.ll"))?;
        cached(source, Fingerprint::default().add(&ir), || Ok(ir))
    }
}

fn cached(source: &Path, key: &Fingerprint, make: impl FnOnce() -> Result<Vec<u8>>) -> Result<PathBuf> {
    let stem = source.file_stem().unwrap_or_default().to_string_lossy();
    let path = cache::folder("ir")?.join(format!("{stem}-{}.ll", key.finish()));
    if !path.exists() {
        write_atomically(&path, &make()?)?;
    }
    Ok(path)
}
