//! Turning one source file into LLVM IR with clang or rustc.
//!
//! Both run in the source's folder on a relative path, so the IR, and with it the input hash, is the same wherever
//! that folder lies.
//!
//! IR is cached under a hash of all that went into it. Finding that out takes a run of the preprocessor, or a whole one
//! of rustc, so for a source that never changes the answer is remembered too.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use anyhow::{Result, anyhow, bail};
use regatta_toolchain::Target;

use crate::cache::{self, Fingerprint, write_atomically};
use crate::{Tool, output_of};

/// What makes clang write unoptimised IR: with the hints and attributes of `-O2`, but through none of LLVM's passes.
pub const UNOPTIMISED_FLAGS: [&str; 3] = ["-O2", "-Xclang", "-disable-llvm-passes"];

const RUSTC_FLAGS: [&str; 5] =
    ["--crate-name=workload", "-Copt-level=2", "-Clto=fat", "-Ccodegen-units=1", "--emit=llvm-ir,link"];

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

/// One file to turn into IR.
pub(crate) struct Source<'a> {
    pub folder: &'a Path,
    /// It is relative to the folder.
    pub file: &'a Path,
    pub flags: &'a [String],
    /// Whether the same path always has the same contents, and so does everything that it includes.
    pub is_fixed: bool,
}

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

    /// The file that holds a source's IR.
    pub(crate) fn ir_of(&self, source: &Source) -> Result<PathBuf> {
        match Language::of(source.file)? {
            Language::Ir => Ok(source.folder.join(source.file)),
            Language::C | Language::Cpp => self.run_clang(source),
            Language::Rust => self.run_rustc(source),
        }
    }

    /// The cache key includes the preprocessed text, so an edit to any header is seen.
    fn run_clang(&self, source: &Source) -> Result<PathBuf> {
        let clang = self.clang()?;
        let mut args = vec![format!("--target={}", self.target), "-O2".into(), "-w".into()];
        args.extend(self.target.portable_flags().iter().map(|&flag| flag.into()));
        args.extend(UNOPTIMISED_FLAGS.into_iter().filter(|_| self.is_unoptimised).map(String::from));
        args.extend(source.flags.iter().chain(&self.clang_flags).cloned());
        self.unless_remembered(source, clang, &args, || {
            let mut key = Fingerprint::default();
            key.add(&clang.version).add(args.join("\0")).add(source.give_to(clang, &args, &["-E"])?);
            cached(source.file, &key, || source.give_to(clang, &args, &["-S", "-emit-llvm", "-o", "-"]))
        })
    }

    /// Fat link-time optimisation puts the standard library into the one module, which plain `cc` can then link.
    /// Only rustc knows which files a crate has, so the cache key is the IR itself.
    fn run_rustc(&self, source: &Source) -> Result<PathBuf> {
        let (rustc, triple) = (Tool::at("rustc")?, self.target.triple());
        let libraries = output_of(Command::new(&rustc.path).args(["--print=target-libdir", "--target", triple]))?;
        if !Path::new(String::from_utf8_lossy(&libraries).trim()).exists() {
            bail!(NoRustLibrary(self.target));
        }
        let mut args = Vec::from(RUSTC_FLAGS.map(String::from));
        if !source.flags.iter().any(|flag| flag.starts_with("--edition")) {
            args.push("--edition=2024".into());
        }
        args.extend(self.is_unoptimised.then(|| "-Cno-prepopulate-passes".into()));
        args.extend([format!("--target={triple}"), format!("-Clinker={}", self.target.cc())]);
        args.extend_from_slice(source.flags);
        self.unless_remembered(source, &rustc, &args, || {
            let scratch = tempfile::tempdir()?;
            source.give_to(&rustc, &args, &["--out-dir", &scratch.path().to_string_lossy()])?;
            let ir = std::fs::read(scratch.path().join("workload.ll"))?;
            cached(source.file, Fingerprint::default().add(&ir), || Ok(ir))
        })
    }

    fn unless_remembered(
        &self,
        source: &Source,
        compiler: &Tool,
        args: &[String],
        make: impl FnOnce() -> Result<PathBuf>,
    ) -> Result<PathBuf> {
        // The user's flags may bring in any header.
        if !source.is_fixed || !self.clang_flags.is_empty() {
            return make();
        }
        let (path, mut key) = (source.folder.join(source.file), Fingerprint::default());
        key.add(&compiler.version).add(args.join("\0")).add(path.as_os_str().as_encoded_bytes());
        cache::remembered(&key, make)
    }
}

impl Source<'_> {
    /// Runs a compiler on it, and returns what that prints.
    fn give_to(&self, compiler: &Tool, args: &[String], mode: &[&str]) -> Result<Vec<u8>> {
        // A name that starts with a dash must not be read as an option.
        let is_like_option = self.file.as_os_str().as_encoded_bytes().starts_with(b"-");
        let file = Path::new(if is_like_option { "." } else { "" }).join(self.file);
        output_of(Command::new(&compiler.path).current_dir(self.folder).args(args).args(mode).arg(file))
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
