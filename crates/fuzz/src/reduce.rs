//! Shrinks a saved failure with `llvm-reduce`, which calls this program back to judge each candidate.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use regatta_testkit::{llvm_package, llvm_versions};

use crate::case::{CLANG, MODULE, reference};
use crate::trial::{self, Failure, Step};

/// The options that the saved case failed under.
pub const OPTIONS: &str = "options.txt";
/// The [`symptom`] of the whole case.
const SYMPTOM: &str = "symptom.txt";

/// Passes that would introduce poison, change a signature that the partner relies on, or drop ABI attributes.
const SKIPPED_PASSES: &str = "operands-poison,operands-nan,operands-to-args,arguments,arguments-to-return,\
                              instructions-to-return,attributes,module-data";

/// Reduces the failure saved in `folder`, and returns the path of the smallest module that still fails.
///
/// `judge` is a program that takes `--regatta BINARY --reduce FOLDER --candidate MODULE` and calls [`still_fails`].
pub fn reduce(judge: &Path, regatta: &Path, folder: &Path) -> Result<PathBuf> {
    let reducer = llvm_versions("llvm-reduce").into_iter().next();
    let reducer = reducer.with_context(|| format!("install the Debian package {}", llvm_package("llvm-reduce")))?;
    let (module, reduced) = (folder.join(MODULE), folder.join("reduced.ll"));
    fs::write(folder.join(SYMPTOM), symptom(regatta, folder, &module)?.context("the case no longer fails")?)?;

    let mut command = Command::new(reducer);
    command.arg("--test").arg(judge).arg(format!("--skip-delta-passes={SKIPPED_PASSES}"));
    for argument in ["--regatta".as_ref(), regatta, "--reduce".as_ref(), folder, "--candidate".as_ref()] {
        command.arg("--test-arg").arg(argument);
    }
    let log = folder.join("reduce.log");
    command.arg(&module).arg("-o").arg(&reduced).stdout(Stdio::null()).stderr(fs::File::create(&log)?);
    ensure!(command.status()?.success(), "llvm-reduce failed: see {}", log.display());
    Ok(if reduced.exists() { reduced } else { module })
}

/// Whether `candidate` fails as the case in `folder` does.
pub fn still_fails(regatta: &Path, folder: &Path, candidate: &Path) -> Result<bool> {
    Ok(symptom(regatta, folder, candidate)? == Some(fs::read_to_string(folder.join(SYMPTOM))?))
}

/// How `module` fails, without the names and numbers that change as it shrinks.
fn symptom(regatta: &Path, folder: &Path, module: &Path) -> Result<Option<String>> {
    let options = fs::read_to_string(folder.join(OPTIONS)).context("this folder holds no saved failure")?;
    let outcome = trial::run(regatta, &options, folder, module)?;
    if let Err(Failure { step: Step::Compile, detail }) = &outcome {
        let words = detail.lines().take(3).flat_map(str::split_whitespace);
        let plain = words.filter(|word| word.chars().all(char::is_alphabetic));
        return Ok(Some(plain.take(8).collect::<Vec<_>>().join(" ")));
    }
    // A candidate counts only while LLVM's two builds agree on it: the best sign that its behaviour is still defined.
    let clang = fs::read_to_string(folder.join(CLANG))?;
    let Ok(expected) = reference(clang.as_ref(), folder, module) else { return Ok(None) };
    Ok(trial::judge(outcome, &expected).map(|failure| format!("{:?}", failure.step)))
}
