//! Finding the outside programs that make and compile IR.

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

    /// Where [`Tool::clang`] is. Starting clang takes as long as compiling a small file, so a numbered one is not asked.
    pub fn clang_path(named: Option<&Path>) -> Result<PathBuf> {
        let major = |path: &PathBuf| {
            let numbered = path.to_str().and_then(|path| path.rsplit_once("clang-")?.1.parse().ok());
            numbered.or_else(|| Tool::at(path).ok()?.major())
        };
        (named.map(Path::to_owned).or_else(|| Tool::installed("clang").into_iter().max_by_key(major)))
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
        Tool::installed(name)
            .into_iter()
            .filter_map(|path| Tool::at(path).ok())
            .filter(|tool| other.is_none_or(|other| other.major() == tool.major()))
            .max_by_key(Tool::major)
    }

    /// Every `NAME` and `NAME-N` on the path. Of equal versions, the one that the path prefers comes last.
    fn installed(name: &str) -> Vec<PathBuf> {
        let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
        let files = folders.into_iter().rev().flat_map(std::fs::read_dir).flatten().flatten().map(|entry| entry.path());
        let mut files: Vec<_> = files.filter(|path| is_release_of(path, name)).collect();
        // Asking takes a while, and `/bin` is often `/usr/bin` again.
        let mut seen = std::collections::HashSet::new();
        files.retain(|path| seen.insert(path.canonicalize().ok()));
        files
    }

    fn major(&self) -> Option<u32> {
        self.version.split_once("version ")?.1.split('.').next()?.parse().ok()
    }
}

fn is_release_of(path: &Path, name: &str) -> bool {
    let file = path.file_name().and_then(|file| file.to_str()).unwrap_or_default();
    let suffix = file.strip_suffix(std::env::consts::EXE_SUFFIX).and_then(|file| file.strip_prefix(name));
    suffix.is_some_and(|suffix| suffix.is_empty() || suffix.strip_prefix('-').is_some_and(|n| n.parse::<u32>().is_ok()))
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
        assert_eq!(files.map(|file| is_release_of(Path::new(file), "clang")), [true, true, false, false, false, false]);
    }

    #[test]
    fn versions_compare_as_numbers() {
        let major = |version: &str| Tool { path: PathBuf::new(), version: version.into() }.major();
        assert!(major("Debian clang version 22.1.0 (3)") > major("LLVM version 9.0.1"));
    }
}
