//! The TOML file that describes a workload. `docs/comparing.md` is its reference.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::front_end::Language;

const FORMAT: u32 = 1;

/// What a workload is made of and how it runs. Paths start from the manifest's folder.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    format: Option<u32>,
    /// Its name, if not that of the file or folder.
    pub name: Option<String>,
    /// What it is and what it stresses, in a line.
    pub about: String,
    /// The code under test: paths or glob patterns of C, C++, Rust or LLVM IR files.
    pub sources: Vec<String>,
    /// The sources' IR, made beforehand. `{arch}` stands for the target's architecture.
    pub prebuilt: Option<String>,
    /// Flags for the sources' front end.
    pub flags: Vec<String>,
    /// Files that `cc` builds, and that are therefore the same in every configuration.
    pub drivers: Vec<PathBuf>,
    /// Flags for `cc` when it builds the drivers.
    pub driver_flags: Vec<String>,
    /// Libraries to link, by the name that `-l` takes.
    pub libraries: Vec<String>,
    /// Further flags for `cc` when it links.
    pub link_flags: Vec<String>,
    /// A crate that holds the sources, instead of the manifest's folder.
    pub package: Option<Package>,
    /// The input that is counted and timed.
    pub measure: Input,
    /// The input from which a profile is gathered.
    pub train: Option<Input>,
}

/// A folder in a published crate.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Package {
    /// The crate's name.
    pub name: String,
    /// Its exact version.
    pub version: String,
    /// The folder that `sources` start from, and in which drivers find headers.
    pub folder: PathBuf,
}

/// One way to run the program.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Input {
    /// Its arguments.
    pub args: Vec<String>,
    /// A file for its standard input.
    pub stdin: Option<PathBuf>,
    /// Files that it opens by itself, so that they count towards the input hash.
    pub files: Vec<PathBuf>,
    /// A file with what it must print, when it must also exit with 0. Otherwise a reference build decides both.
    pub expected: Option<PathBuf>,
}

impl Manifest {
    /// Reads a manifest's text.
    pub fn parse(text: &str) -> Result<Manifest> {
        let manifest: Manifest = toml::from_str(text)?;
        let format = manifest.format.unwrap_or(FORMAT);
        ensure!(format == FORMAT, "the manifest has format {format}, and this version reads format {FORMAT}");
        ensure!(!manifest.sources.is_empty(), "the manifest lists no `sources`");
        Ok(manifest)
    }

    /// The manifest that a lone source file implies.
    pub(crate) fn of_source(path: &Path) -> Result<Manifest> {
        let uses_cpp_library = match Language::of(path)? {
            Language::Cpp => true,
            Language::C | Language::Rust => false,
            Language::Ir => {
                let ir = std::fs::read(path)?;
                let ir = String::from_utf8_lossy(&ir);
                ["@__gxx_personality", "@_ZSt", "@_ZNSt", "@_Zn", "@_Zd", "@_ZTV"].iter().any(|name| ir.contains(name))
            }
        };
        let file = path.file_name().and_then(|name| name.to_str()).context("its name is not UTF-8")?;
        let libraries = uses_cpp_library.then_some("stdc++").into_iter().chain(["m"]).map(String::from).collect();
        Ok(Manifest { sources: vec![file.to_owned()], libraries, ..Manifest::default() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mistakes_are_named() {
        let error = |text| Manifest::parse(text).unwrap_err().to_string();
        assert!(error("source = ['a.c']").contains("unknown field `source`"));
        assert!(error("format = 2\nsources = ['a.c']").contains("format 2"));
        assert!(error("name = 'x'").contains("no `sources`"));
    }

    #[test]
    fn a_byte_order_mark_and_crlf_change_nothing() {
        let manifest = Manifest::parse("\u{feff}sources = ['a.c']\r\n[measure]\r\nargs = ['1']\r\n").unwrap();
        assert_eq!((manifest.sources, manifest.measure.args), (vec!["a.c".into()], vec!["1".into()]));
    }
}
