//! The command behind `cargo xtask fuzz`.

use std::env::current_exe;
use std::ops::Range;
use std::path::{PathBuf, absolute};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::Parser;
use regatta_fuzz::{Campaign, Kind};
use regatta_testkit::Target;

/// Compares Regatta with LLVM on random programs, under random stage choices
#[derive(Parser)]
#[command(bin_name = "cargo xtask fuzz")]
struct Arguments {
    #[arg(value_enum, default_values_t = [Kind::Csmith, Kind::Ir, Kind::Trees, Kind::Loops, Kind::Signature])]
    kinds: Vec<Kind>,
    /// x86_64 or aarch64; another machine's programs run under QEMU
    #[arg(long, default_value_t = Target::USUAL)]
    target: Target,
    /// One seed, or a range that leaves out its end
    #[arg(long, default_value = "0..100", value_parser = parse_seeds)]
    seeds: Range<u64>,
    /// Another round gives the same programs other stage choices
    #[arg(long, default_value_t = 0)]
    round: u64,
    /// Options for `regatta compile`, in place of random ones
    #[arg(long, allow_hyphen_values = true)]
    options: Option<String>,
    /// The binary to test [default: the one that was just built]
    #[arg(long)]
    regatta: Option<PathBuf>,
    /// Where cases are cached and failures saved [default: target/fuzz]
    #[arg(long)]
    folder: Option<PathBuf>,
    /// Seeds to try at once [default: one for each core]
    #[arg(short, long)]
    jobs: Option<usize>,
    /// Reduce the failure that was saved in this folder
    #[arg(long, value_name = "FOLDER")]
    reduce: Option<PathBuf>,
    /// Succeed if this module fails as the one being reduced does
    #[arg(long, hide = true, requires = "reduce")]
    candidate: Option<PathBuf>,
}

fn main() -> Result<ExitCode> {
    let arguments = Arguments::parse();
    let this = current_exe()?;
    let regatta = absolute(arguments.regatta.unwrap_or_else(|| this.with_file_name("regatta")))?;
    ensure!(regatta.exists(), "{} does not exist", regatta.display());

    if let Some(folder) = arguments.reduce.map(absolute).transpose()? {
        if let Some(candidate) = arguments.candidate {
            return Ok(status(regatta_fuzz::still_fails(&regatta, &folder, &absolute(candidate)?)?));
        }
        println!("{}", regatta_fuzz::reduce(&this, &regatta, &folder)?.display());
        return Ok(ExitCode::SUCCESS);
    }

    rayon::ThreadPoolBuilder::new().num_threads(arguments.jobs.unwrap_or(0)).build_global()?;
    let target = this.ancestors().nth(2).unwrap_or(&this);
    let folder = absolute(arguments.folder.unwrap_or_else(|| target.join("fuzz")))?;
    let campaign =
        Campaign { regatta, target: arguments.target, folder, options: arguments.options, round: arguments.round };
    let mut all_passed = true;
    for kind in arguments.kinds {
        let summary = campaign.run(kind, arguments.seeds.clone(), |failure| println!("{failure}"))?;
        let unit = match kind {
            Kind::Csmith => "programs",
            Kind::Ir | Kind::Trees | Kind::Loops => "functions",
            Kind::Signature => "signatures",
        };
        let (passed, failed, unusable) = (summary.passed, summary.failures.len(), summary.unusable);
        println!("{kind}: {passed} {unit} passed; {failed} seeds failed, {unusable} were unusable");
        all_passed &= failed == 0;
    }
    Ok(status(all_passed))
}

fn status(success: bool) -> ExitCode {
    if success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn parse_seeds(text: &str) -> Result<Range<u64>> {
    let seeds = match text.split_once("..") {
        Some((start, end)) => start.parse()?..end.parse()?,
        None => text.parse().map(|seed: u64| seed..seed.saturating_add(1))?,
    };
    ensure!(!seeds.is_empty(), "the range is empty");
    Ok(seeds)
}
