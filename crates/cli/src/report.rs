//! `regatta report`: redraw one run, or merge several. `bench` ends the same way.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::Context;
use clap::{ArgMatches, Args, FromArgMatches};
use regatta::Stages;
use regatta_bench::Session;
use regatta_bench::results::{FILE_NAME, Results};
use regatta_report::{Report, Style};

use crate::{Failure, Subcommand, console, suggest};

pub(crate) const SUBCOMMAND: Subcommand = Subcommand {
    name: "report",
    summary: "Redraw the tables, plots and page of a run, or merge several runs",
    declare: |command, _| Options::augment_args(command).after_help(EXAMPLES),
    run,
};

/// Where runs go unless the user says otherwise.
pub(crate) const RESULTS: &str = "results";

const EXAMPLES: &str = "\
Examples:
  regatta report results/monday --baseline=greedy   redraw a run against another baseline
  regatta report shard-1 shard-2 --out merged       merge the shards of a run";

#[derive(Args)]
struct Options {
    /// The folders of runs, or their results.json
    #[arg(value_name = "RESULTS", required = true)]
    results: Vec<PathBuf>,
    /// The folder to write to [default: that of a single run; for several, a new one under results/]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The configuration that the others are divided by [default: that of the first run]
    #[arg(long, value_name = "NAME")]
    baseline: Option<String>,
    /// Print the tables as Markdown
    #[arg(long)]
    markdown: bool,
}

fn run(matches: &ArgMatches, _: &Stages) -> Result<(), Failure> {
    let options = Options::from_arg_matches(matches)?;
    let mut results = Results::load(&options.results[0])?;
    for path in &options.results[1..] {
        results.merge(Results::load(path)?);
    }
    let baseline = options.baseline.as_deref();
    suggest::baseline(&results.configurations(), baseline.unwrap_or(&results.runs[0].plan.baseline))?;
    let folder = match (options.out, &options.results[..]) {
        (Some(folder), _) => folder,
        (None, [only]) if only.is_dir() => only.clone(),
        (None, [only]) if only.ends_with(FILE_NAME) => Path::new(".").join(only.with_file_name("")),
        (None, _) => new_folder()?,
    };
    // A folder that holds these very results may be redrawn; any other run is left alone.
    if Results::load(&folder).ok().as_ref() != Some(&results) {
        Session::check_vacant(&folder)?;
        std::fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
        results.save(&folder)?;
    }
    present(&results, baseline, &folder, style(options.markdown))
}

/// A report whose commands start as this process's did, since `regatta` may not be on the path.
pub(crate) fn new<'a>(results: &'a Results, baseline: Option<&str>) -> Result<Report<'a>, Failure> {
    let program = std::env::args_os().next().unwrap_or_default();
    Ok(Report::new(results, baseline)?.with_program(&program.to_string_lossy()))
}

/// Prints the tables and writes the files. Fails if a cell failed. A skipped cell is no failure.
pub(crate) fn present(results: &Results, baseline: Option<&str>, folder: &Path, style: Style) -> Result<(), Failure> {
    let report = new(results, baseline)?;
    let written = report.write(folder)?;
    console::print(report.text(style))?;
    if style == Style::Terminal {
        let paths = [folder.join(FILE_NAME)].into_iter().chain(written);
        console::print(paths.fold("\nWrote\n".to_owned(), |text, path| format!("{text}  {}\n", path.display())))?;
    }
    conclude(&report)
}

/// Fails if a cell failed. The report has already said why.
pub(crate) fn conclude(report: &Report) -> Result<(), Failure> {
    if report.failures() > 0 { Err(Failure::silent(Failure::INPUT)) } else { Ok(()) }
}

/// Creates a folder under `results/`, named for the time.
pub(crate) fn new_folder() -> Result<PathBuf, Failure> {
    std::fs::create_dir_all(RESULTS).context("cannot create results/; name another folder with --out")?;
    let time = jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S").to_string();
    let mut folder = Path::new(RESULTS).join(&time);
    for attempt in 2.. {
        match std::fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => folder.set_file_name(format!("{time}-{attempt}")),
            created => {
                created.with_context(|| format!("cannot create {}", folder.display()))?;
                break;
            }
        }
    }
    Ok(folder)
}

pub(crate) fn style(markdown: bool) -> Style {
    if markdown { Style::Markdown } else { Style::Terminal }
}
