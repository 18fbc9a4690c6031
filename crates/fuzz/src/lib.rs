//! Differential fuzzing: random programs must print the same whether Regatta or LLVM compiles them.
//!
//! A seed gives a plan, a plan gives a case (IR and its expected output), and a trial compiles, links and runs the case
//! under random stage choices. Cases are cached, so a second campaign over the same seeds pays only for its trials.

mod case;
mod csmith;
mod dice;
mod ir;
mod loops;
mod process;
mod reduce;
mod signature;
mod stages;
mod transcript;
mod trial;

use std::fmt;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use rayon::prelude::*;
use regatta_testkit::{DECLINED, Missing, Target, find, llvm_package, llvm_versions};

use case::Plan;
pub use reduce::{reduce, still_fails};
use trial::Outcome;

/// A generator of cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    /// Whole C programs from Csmith
    Csmith,
    /// Modules of random IR functions
    Ir,
    /// Dense trees of integer operations, for instruction selection
    Trees,
    /// C loops over arrays, for vectors and idioms
    Loops,
    /// Random call signatures, with one side built by gcc
    Signature,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// What stays the same over many seeds.
pub struct Campaign {
    /// The binary under test.
    pub regatta: PathBuf,
    /// What the cases are compiled for.
    pub target: Target,
    /// An absolute path, under which `cache` and `failures` are kept.
    pub folder: PathBuf,
    /// Options for `regatta compile`, in place of random ones.
    pub options: Option<String>,
    /// Another round gives the same cases other random options.
    pub round: u64,
}

/// The outcome of some seeds.
#[derive(Default)]
pub struct Summary {
    /// The programs, functions or signatures in the cases that passed.
    pub passed: usize,
    /// Seeds with no trustworthy expected output, such as programs that never end.
    pub unusable: usize,
    /// A report for each seed that failed.
    pub failures: Vec<String>,
}

impl Campaign {
    /// Tries each seed. Failures are saved, and given to `report` as they are found.
    pub fn run(&self, kind: Kind, seeds: Range<u64>, report: impl Fn(&str) + Sync) -> Result<Summary> {
        let clangs = llvm_versions("clang");
        ensure!(!clangs.is_empty(), "clang is missing: install the Debian package {}", llvm_package("clang"));
        let has_csmith = find("csmith").is_some() && Path::new(csmith::HEADERS).exists();
        ensure!(kind != Kind::Csmith || has_csmith, "install the Debian packages csmith and libcsmith-dev");
        Missing::explain(&self.target.missing(false)).map_or(Ok(()), |missing| Err(anyhow!(missing)))?;

        let summaries = seeds.into_par_iter().map(|seed| {
            let plan = match kind {
                Kind::Csmith => csmith::plan(seed, &clangs),
                Kind::Ir => ir::plan(ir::Style::Mixed, seed, &clangs[0], self.target),
                Kind::Trees => ir::plan(ir::Style::Trees, seed, &clangs[0], self.target),
                Kind::Loops => loops::plan(seed, &clangs),
                Kind::Signature => signature::plan(seed, &clangs, self.target),
            };
            let summary = self.try_seed(kind, seed, &plan)?;
            summary.failures.iter().for_each(|failure| report(failure));
            Ok(summary)
        });
        summaries.try_reduce(Summary::default, |first, second| {
            Ok(Summary {
                passed: first.passed + second.passed,
                unusable: first.unusable + second.unusable,
                failures: [first.failures, second.failures].concat(),
            })
        })
    }

    fn try_seed(&self, kind: Kind, seed: u64, plan: &Plan) -> Result<Summary> {
        let arch = self.target.architecture();
        let name =
            if self.target == Target::X86_64 { format!("{kind}-{seed}") } else { format!("{kind}-{arch}-{seed}") };
        let case = self.folder.join("cache").join(&name);
        let Some(expected) = plan.build(self.target, &case)? else {
            return Ok(Summary { unusable: 1, ..Summary::default() });
        };
        let (options, module, printed) = self.first_that_applies(seed, plan, &case)?;
        let Some(failure) = trial::judge(printed, &expected) else {
            return Ok(Summary { passed: expected.checks(), ..Summary::default() });
        };
        // LLVM's passes may have deleted an endless loop or an undefined read that the unoptimised module still has.
        let is_trusted =
            || case::reference(&plan.clang, &case, &module).is_ok_and(|it| expected.difference(&it).is_none());
        if failure.has_run() && !module.ends_with(case::MODULE) && !is_trusted() {
            return Ok(Summary { unusable: 1, ..Summary::default() });
        }
        let saved = self.folder.join("failures").join(&name);
        let report = format!(
            "{name}: {failure}\n  repeat: cargo xtask fuzz {kind} --target {arch} --seeds {seed} --options='{options}'\n  \
             reduce: cargo xtask fuzz --reduce {}\n",
            saved.display()
        );
        save(&case, &saved, &options, &report)?;
        fs::copy(module, saved.join(case::MODULE))?;
        Ok(Summary { failures: vec![report], ..Summary::default() })
    }

    /// A stage may decline a module or a budget, as faerie declines thread-local variables. Then others are drawn.
    fn first_that_applies(&self, seed: u64, plan: &Plan, case: &Path) -> Result<(String, PathBuf, Outcome)> {
        let mut draws = self
            .options
            .clone()
            .map_or_else(|| stages::random_options(seed, self.round, self.target), |fixed| vec![fixed]);
        loop {
            let options = draws.remove(0);
            let module = plan.module(self.target, case, stages::run_passes(&options))?;
            let outcome = trial::run(&self.regatta, &options, case, &module)?;
            if draws.is_empty() || !outcome.as_ref().is_err_and(|failure| failure.detail.contains(DECLINED)) {
                return Ok((options, module, outcome));
            }
        }
    }
}

/// Copies a case that failed out of the cache, with what it takes to repeat the failure.
fn save(case: &Path, saved: &Path, options: &str, report: &str) -> Result<()> {
    fs::create_dir_all(saved)?;
    for file in fs::read_dir(case)? {
        let file = file?;
        fs::copy(file.path(), saved.join(file.file_name()))?;
    }
    fs::write(saved.join(reduce::OPTIONS), options)?;
    Ok(fs::write(saved.join("failure.txt"), report)?)
}
