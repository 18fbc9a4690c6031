//! From a manifest to the IR files that back ends are given, and the hash that identifies them.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use crate::front_end::Source;
use crate::{Fingerprint, FrontEnd, Workload};

/// A workload whose IR exists.
#[derive(Clone, Debug)]
pub struct Prepared {
    /// The workload itself.
    pub workload: Workload,
    /// The folder that its sources start from.
    pub source_folder: PathBuf,
    /// The IR of each source under test.
    pub modules: Vec<PathBuf>,
    /// Whether unoptimised IR was wanted, and for want of clang IR made beforehand stands in for it.
    pub lacks_unoptimised_ir: bool,
    /// A hash of everything that decides what is measured: IR, drivers, libraries and inputs.
    pub input_hash: String,
}

impl Workload {
    /// Fetches the sources and makes their IR, as far as the cache does not have them.
    pub fn prepare(self, front_end: &FrontEnd) -> Result<Prepared> {
        let source_folder =
            self.manifest.package.as_ref().map_or(Ok(self.folder.clone()), |package| package.fetch())?;
        let prebuilt = self.prebuilt(front_end);
        let lacks_unoptimised_ir = front_end.is_unoptimised && prebuilt.is_some();
        let modules = match prebuilt {
            Some(ir) => vec![ir],
            None => {
                let make = |file: &PathBuf| {
                    let flags = &self.manifest.flags;
                    front_end.ir_of(&Source { folder: &source_folder, file, flags, is_fixed: self.is_ours })
                };
                expand(&source_folder, &self.manifest.sources)?.par_iter().map(make).collect::<Result<_>>()?
            }
        };
        let input_hash = self.input_hash(&modules)?;
        Ok(Prepared { workload: self, source_folder, modules, lacks_unoptimised_ir, input_hash })
    }

    /// IR made beforehand serves unless the user asks for other flags, or for unoptimised IR that a clang can make.
    fn prebuilt(&self, front_end: &FrontEnd) -> Option<PathBuf> {
        let arch = front_end.target.architecture();
        let path = self.folder.join(self.manifest.prebuilt.as_ref()?.replace("{arch}", arch));
        let is_remade = !front_end.clang_flags.is_empty() || front_end.is_unoptimised && front_end.clang().is_ok();
        (!is_remade && path.exists()).then_some(path)
    }

    fn input_hash(&self, modules: &[PathBuf]) -> Result<String> {
        let (manifest, mut hash) = (&self.manifest, Fingerprint::default());
        for words in [&manifest.driver_flags, &manifest.libraries, &manifest.link_flags] {
            hash.add(words.join("\0"));
        }
        let mut files: Vec<_> = modules.iter().chain(&manifest.drivers).map(|path| self.folder.join(path)).collect();
        for input in [&manifest.measure].into_iter().chain(&manifest.train) {
            hash.add(input.args.join("\0"));
            files.extend(
                input.stdin.iter().chain(&input.files).chain(&input.expected).map(|path| self.folder.join(path)),
            );
            files.extend(input.args.iter().map(|arg| self.folder.join(arg)).filter(|path| path.is_file()));
        }
        for file in files {
            hash.add(std::fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?);
        }
        Ok(hash.finish())
    }
}

/// The files that paths and patterns name, relative to `folder`, each once and in order.
fn expand(folder: &Path, patterns: &[String]) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for pattern in patterns {
        let found = if folder.join(pattern).is_file() {
            vec![folder.join(pattern)]
        } else {
            let anchored = Path::new(&glob::Pattern::escape(&folder.to_string_lossy())).join(pattern);
            glob::glob(&anchored.to_string_lossy())?.collect::<Result<_, _>>()?
        };
        ensure!(!found.is_empty(), "no file in {} matches `{pattern}`", folder.display());
        for file in found {
            let file = file.strip_prefix(folder).unwrap_or(&file).to_owned();
            if !files.contains(&file) {
                files.push(file);
            }
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hash_of(manifest: &str, data: &str) -> Result<String> {
        let folder = tempfile::Builder::new().prefix("odd [name]").tempdir()?;
        for (name, text) in [("workload.toml", manifest), ("a.ll", "; a"), ("b.ll", "; b"), ("data", data)] {
            std::fs::write(folder.path().join(name), text)?;
        }
        let workload = Workload::find(folder.path().to_str().unwrap())?;
        Ok(workload.prepare(&FrontEnd::new(regatta_toolchain::Target::USUAL, None, Vec::new()))?.input_hash)
    }

    #[test]
    fn the_hash_follows_contents_and_not_places() {
        let manifest = "sources = ['*.ll']\nmeasure.args = ['data']";
        let hash = hash_of(manifest, "1").unwrap();
        assert_eq!(hash, hash_of("sources = ['a.ll', '?.ll']\nmeasure.args = ['data']", "1").unwrap());
        assert_ne!(hash, hash_of(manifest, "2").unwrap());
        assert_ne!(hash, hash_of("sources = ['a.ll']\nmeasure.args = ['data']", "1").unwrap());
    }

    #[test]
    fn a_pattern_that_matches_nothing_is_an_error() {
        assert!(hash_of("sources = ['*.c']", "").unwrap_err().to_string().contains("matches `*.c`"));
    }
}
