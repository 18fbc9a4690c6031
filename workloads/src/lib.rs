//! Workloads: the programs on which back ends are compared.
//!
//! A workload is a [`Manifest`] in a folder. Our two suites are embedded in the binary and unpacked into the cache,
//! after which they are treated exactly as a user's own. [`Workload::prepare`] turns one into LLVM IR.

#![warn(missing_docs)]

mod cache;
mod front_end;
mod manifest;
mod package;
mod prepare;
mod tool;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result, anyhow, bail};
use include_dir::{Dir, include_dir};

pub use cache::{Fingerprint, write_atomically};
pub use front_end::{FrontEnd, NoRustLibrary, UNOPTIMISED_FLAGS};
pub use manifest::{Input, Manifest, Package};
pub use prepare::Prepared;
pub use tool::{Tool, output_of};

static SUITES: Dir = include_dir!("$CARGO_MANIFEST_DIR/suites");
/// Where they are on disk. Finding that out takes a hash of them all.
static UNPACKED: LazyLock<Result<PathBuf>> = LazyLock::new(|| cache::unpack(&SUITES));

/// The name of the manifest in a workload's folder.
const MANIFEST: &str = "workload.toml";

/// One of the embedded suites.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suite {
    /// Our own short programs, whose IR is included, so that they need only `cc`.
    Builtin,
    /// Well-known libraries with our drivers. Cargo fetches their sources and clang or rustc makes their IR.
    Real,
}

impl Suite {
    /// Every suite.
    pub const ALL: [Suite; 2] = [Suite::Builtin, Suite::Real];

    /// The name that users type.
    pub fn name(self) -> &'static str {
        match self {
            Suite::Builtin => "builtin",
            Suite::Real => "real",
        }
    }

    /// What it is, in a line.
    pub fn summary(self) -> &'static str {
        match self {
            Suite::Builtin => "our own short programs, which need only cc",
            Suite::Real => "well-known libraries, which need Cargo and clang",
        }
    }

    /// The suite that has a workload of this name.
    pub fn of(workload: &str) -> Option<Suite> {
        Suite::ALL.into_iter().find(|suite| suite.names().any(|name| name == workload))
    }

    /// The names of its workloads, in alphabetical order.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let folders = SUITES.get_dir(self.name()).expect("every suite is embedded").dirs();
        folders.filter_map(|folder| folder.path().file_name()?.to_str())
    }

    /// The name and manifest of each workload. Touches no file.
    pub fn manifests(self) -> impl Iterator<Item = (&'static str, Manifest)> {
        self.names().map(move |name| (name, self.manifest(name)))
    }

    fn manifest(self, workload: &str) -> Manifest {
        let text =
            SUITES.get_file(format!("{}/{workload}/{MANIFEST}", self.name())).and_then(|file| file.contents_utf8());
        Manifest::parse(text.expect("every embedded workload has a manifest")).expect("embedded manifests are valid")
    }
}

/// A program to compile, and perhaps to run.
#[derive(Clone, Debug)]
pub struct Workload {
    /// Its name in results.
    pub name: String,
    /// The absolute folder that the manifest's paths start from, and in which the program runs.
    pub folder: PathBuf,
    /// What it is made of.
    pub manifest: Manifest,
    /// Whether it is from one of our suites. Then its sources never change, and its program writes no file.
    pub is_ours: bool,
}

impl Workload {
    /// Finds what a user typed: the name of one of our workloads, a source file, a manifest, or a manifest's folder.
    pub fn find(selector: &str) -> Result<Workload> {
        if let Some(suite) = Suite::of(selector) {
            let folder = UNPACKED.as_ref().map_err(|error| anyhow!("{error:#}"))?.join(suite.name()).join(selector);
            return Ok(Workload {
                name: selector.to_owned(),
                folder,
                manifest: suite.manifest(selector),
                is_ours: true,
            });
        }
        if !Path::new(selector).exists() {
            bail!("`{selector}` is neither a file nor one of the workloads that `regatta list` shows");
        }
        Self::open(Path::new(selector)).with_context(|| format!("cannot use {selector} as a workload"))
    }

    fn open(path: &Path) -> Result<Workload> {
        let path = std::path::absolute(if path.is_dir() { path.join(MANIFEST) } else { path.to_owned() })?;
        let folder = path.parent().context("it is not a file")?.canonicalize()?;
        let manifest = match path.extension() {
            Some(extension) if extension == "toml" => Manifest::parse(&std::fs::read_to_string(&path)?)?,
            _ => Manifest::of_source(&path)?,
        };
        let fallback = if path.ends_with(MANIFEST) { folder.file_name() } else { path.file_stem() };
        let name = manifest.name.clone().unwrap_or_else(|| fallback.unwrap_or_default().to_string_lossy().into_owned());
        Ok(Workload { name, folder, manifest, is_ours: false })
    }
}

#[cfg(test)]
mod tests {
    use regatta_toolchain::Target;

    use super::*;

    #[test]
    fn every_workload_of_ours_trains_on_another_input_and_knows_its_output() {
        for (name, manifest) in Suite::ALL.into_iter().flat_map(Suite::manifests) {
            assert_ne!(manifest.train.expect(name).args, manifest.measure.args, "{name}");
            assert!(manifest.measure.expected.is_some() && !manifest.about.is_empty(), "{name}");
        }
    }

    #[test]
    fn built_in_ir_names_no_local_path() {
        for (name, target) in Suite::Builtin.names().flat_map(|name| Target::ALL.map(|target| (name, target))) {
            let file = SUITES.get_file(format!("builtin/{name}/{}.ll", target.architecture()));
            let ir = file.expect(name).contents_utf8().unwrap();
            assert!(ir.contains(&format!("source_filename = \"{name}.c")) && ir.contains(target.triple()), "{name}");
            assert!(!ir.contains("c\"/") && !ir.contains("DIFile"), "{name}");
        }
    }
}
