//! `cargo xtask gate`: fails if the built-in suite's executed counts or code size have grown past `regatta diff`'s
//! threshold, for either preset on either target. With `--accept` today's figures become the baseline.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

/// Each target and its workloads. None means all, which emulation is too slow for.
const RUNS: [(&str, &[&str]); 2] = [("x86_64", &[]), ("aarch64", &["avl", "csv", "image", "ledger", "sha256"])];

pub fn run(sh: &Shell, args: &[String]) -> Result<ExitCode> {
    let accepts = args == ["--accept"];
    ensure!(accepts || args.is_empty(), "usage: cargo xtask gate [--accept]");
    sh.change_dir(crate::root());
    // The figures are exact, so the quickest build to make will do.
    let regatta = || cmd!(sh, "cargo run --quiet --package regatta-cli --");
    let mut passes = true;
    for (target, workloads) in RUNS {
        let (scratch, baseline) = (sh.create_temp_dir()?, format!(".ci/baseline/{target}.json"));
        let out = scratch.path().join("run");
        let bench = regatta().args(["bench", "--quick", "--preset=default,fast", "--target", target, "--out"]);
        bench.arg(&out).args(workloads).ignore_stdout().run()?;
        if accepts {
            sh.copy_file(out.join("results.json"), baseline)?;
        } else {
            passes &= crate::hand_over(regatta().args(["diff", &baseline]).arg(out))? == ExitCode::SUCCESS;
        }
    }
    Ok(if passes { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
