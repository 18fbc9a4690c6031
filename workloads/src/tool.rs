//! Finding the outside programs that make and compile IR.
//!
//! Starting one of LLVM's takes as long as compiling a small file, so none is asked for a version that its name gives.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};

/// An installed program.
#[derive(Clone, Debug)]
pub struct Tool {
    /// What to run.
    pub path: PathBuf,
    /// The line of `--version` that gives its version.
    pub version: String,
}

impl Tool {
    /// Asks a program for its version.
    pub fn at(path: impl AsRef<Path>) -> Result<Tool> {
        let path = path.as_ref();
        // A relative path must still work from a workload's folder; a bare name is left to the search path.
        let path = if path.components().count() > 1 { std::path::absolute(path)? } else { path.to_owned() };
        let text = String::from_utf8_lossy(&output_of(Command::new(&path).arg("--version"))?).into_owned();
        let line = text.lines().find(|line| line.contains(|c: char| c.is_ascii_digit()));
        Ok(Tool { path, version: line.unwrap_or_default().trim().to_owned() })
    }

    /// The named clang, or else the newest on the path.
    pub fn clang(named: Option<&Path>) -> Result<Tool> {
        Tool::at(Tool::clang_path(named)?)
    }

    /// Where [`Tool::clang`] is.
    pub fn clang_path(named: Option<&Path>) -> Result<PathBuf> {
        let newest = || {
            // A lone one is compared with nothing, and so is not asked.
            Release::all("clang").into_iter().max_by(|one, other| one.major().cmp(&other.major()))
        };
        (named.map(Path::to_owned).or_else(|| Some(newest()?.path)))
            .context("clang is not on the path; install it (Debian: `apt install clang-22`) or name it by --clang")
    }

    /// The `llc` of the same release as a clang, or the newest on the path if there is no clang.
    pub fn llc_matching(clang: Option<&Tool>) -> Option<Tool> {
        Tool::matching("llc", clang)
    }

    /// The `opt` of this `llc`'s release: the one beside it, or else one on the path.
    pub fn opt_matching(llc: &Tool) -> Option<Tool> {
        let beside = llc.path.canonicalize().ok().and_then(|path| Tool::at(path.with_file_name("opt")).ok());
        beside.or_else(|| Tool::matching("opt", Some(llc)))
    }

    fn matching(name: &str, other: Option<&Tool>) -> Option<Tool> {
        let releases = Release::all(name).into_iter().map(|release| (release.major(), release.path));
        let matching = releases.filter(|(major, _)| other.is_none_or(|other| other.major() == *major));
        Tool::at(matching.max_by_key(|&(major, _)| major)?.1).ok()
    }

    fn major(&self) -> Option<u32> {
        self.version.split_once("version ")?.1.split('.').next()?.parse().ok()
    }
}

/// A program on the path that is called `NAME` or `NAME-N`.
struct Release {
    path: PathBuf,
    number: Option<u32>,
}

impl Release {
    /// Those that the path prefers come last. A bare name is left out if it only leads to a numbered one.
    fn all(name: &str) -> Vec<Release> {
        // `/bin` is often `/usr/bin` again, and long.
        let (path, mut seen) = (std::env::var_os("PATH").unwrap_or_default(), HashSet::new());
        let folders = std::env::split_paths(&path).filter(|folder| seen.insert(folder.canonicalize().ok()));
        let entries = folders.flat_map(std::fs::read_dir).flatten().flatten();
        let releases = entries.filter_map(|entry| {
            release_number(&entry.file_name(), name).map(|number| Release { number, path: entry.path() })
        });
        let mut releases: Vec<_> = releases.filter_map(|it| Some((it.path.canonicalize().ok()?, it))).collect();
        let numbered: Vec<_> =
            releases.iter().filter(|(_, release)| release.number.is_some()).map(|(file, _)| file.clone()).collect();
        releases.retain(|(file, release)| release.number.is_some() || !numbered.contains(file));
        releases.into_iter().rev().map(|(_, release)| release).collect()
    }

    fn major(&self) -> Option<u32> {
        self.number.or_else(|| Tool::at(&self.path).ok()?.major())
    }
}

/// If a file is a release of the program `name`, the number that it may have after that.
fn release_number(file: &OsStr, name: &str) -> Option<Option<u32>> {
    match file.to_str()?.strip_prefix(name)?.strip_suffix(std::env::consts::EXE_SUFFIX)? {
        "" => Some(None),
        suffix => suffix.strip_prefix('-')?.parse().ok().map(Some),
    }
}

/// Runs a command to its end and returns what it printed, or an error with its complaints.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = match command.output() {
        Ok(output) => output,
        Err(error) => bail!("cannot run `{program}`: {error}"),
    };
    ensure!(output.status.success(), "`{program}` failed:\n{}", String::from_utf8_lossy(&output.stderr).trim_end());
    Ok(output.stdout)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn releases_are_told_from_other_tools() {
        let files = ["clang", "clang-22", "clang++", "clang-format", "clang-cpp-22", "clangd"];
        let numbers = files.map(|file| release_number(file.as_ref(), "clang"));
        assert_eq!(numbers, [Some(None), Some(Some(22)), None, None, None, None]);
    }

    #[test]
    fn versions_compare_as_numbers() {
        let major = |version: &str| Tool { path: PathBuf::new(), version: version.into() }.major();
        assert!(major("Debian clang version 22.1.0 (3)") > major("LLVM version 9.0.1"));
    }
}
