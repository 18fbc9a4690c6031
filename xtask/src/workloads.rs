//! Regenerates the files that let the built-in suite run without clang: each workload's IR and expected output.
//!
//! The IR comes from clang at `-O2`, for each target. The expected output comes from the system's own compiler, without
//! optimisation, so it owes nothing to that IR or to Regatta.

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use regatta_toolchain::Target;
use xshell::{Shell, cmd};

/// Pinned, so that regenerating changes only what was edited.
const CLANG: &str = "clang-22";

pub fn run(sh: &Shell, names: &[String]) -> Result<ExitCode> {
    cmd!(sh, "{CLANG} --version").read().with_context(|| format!("install the Debian package {CLANG}"))?;
    let suite = crate::root().join("workloads/suites/builtin");
    for name in names {
        ensure!(suite.join(name).is_dir(), "there is no built-in workload `{name}`");
    }
    for folder in sh.read_dir(&suite)?.into_iter().filter(|path| path.is_dir()) {
        let name = folder.file_name().and_then(|name| name.to_str()).context("a folder's name is not UTF-8")?;
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            // Working in the folder keeps local paths out of the IR.
            let _inside = sh.push_dir(&folder);
            regenerate(sh, name)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn regenerate(sh: &Shell, name: &str) -> Result<()> {
    let cpp = format!("{name}.cpp");
    let (source, reference) = if sh.path_exists(&cpp) { (cpp, "c++") } else { (format!("{name}.c"), "cc") };
    for target in Target::ALL {
        let (triple, flags, arch) = (target.triple(), target.portable_flags(), target.architecture());
        cmd!(sh, "{CLANG} --target={triple} -O2 {flags...} -Wall -Werror -S -emit-llvm {source} -o {arch}.ll").run()?;
    }
    let scratch = sh.create_temp_dir()?;
    let program = scratch.path().join(name);
    cmd!(sh, "{reference} {source} -o {program} -lm").quiet().run()?;
    Ok(sh.write_file("expected.txt", cmd!(sh, "{program}").output()?.stdout)?)
}
