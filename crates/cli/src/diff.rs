//! `regatta diff`: fail if a run is worse than an earlier one.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;
use clap::{ArgMatches, Args, FromArgMatches};
use regatta::Stages;
use regatta_bench::results::Results;
use regatta_report::diff::{DEFAULT_METRICS, Diff, metric_names};

use crate::{Failure, Subcommand, console, report};

pub(crate) const SUBCOMMAND: Subcommand = Subcommand {
    name: "diff",
    summary: "Compare two runs, and exit with 1 if the new one has regressed",
    declare: |command, _| Options::augment_args(command).after_help(EXAMPLES),
    run,
};

const EXAMPLES: &str = "\
Examples:
  regatta diff results/monday results/tuesday     fail if an exact count has grown by over 1%
  regatta diff old new --threshold=2 --markdown   the same at 2%, for a pull request
  regatta diff old new --measures=run-time        gate on time";

#[derive(Args)]
struct Options {
    /// The earlier run's folder, or its results.json
    old: PathBuf,
    /// The later run's
    new: PathBuf,
    /// How much a figure may grow, in per cent
    #[arg(long, value_name = "PERCENT", default_value = "1", value_parser = percentage)]
    threshold: f64,
    /// The measures that must not grow
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_values = DEFAULT_METRICS)]
    #[arg(value_parser = PossibleValuesParser::new(metric_names()))]
    measures: Vec<String>,
    /// Print Markdown, for a pull request
    #[arg(long)]
    markdown: bool,
}

fn run(matches: &ArgMatches, _: &Stages) -> Result<(), Failure> {
    let options = Options::from_arg_matches(matches)?;
    let (old, new) = (Results::load(&options.old)?, Results::load(&options.new)?);
    let diff = Diff::new(&old, &new, &options.measures, options.threshold)?;
    let passes = diff.passes();
    console::print(diff.text(report::style(options.markdown)))?;
    if passes { Ok(()) } else { Err(Failure::silent(Failure::INPUT)) }
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|number: &f64| number.is_finite() && *number >= 0.0).ok_or("expected a percentage, such as 2.5")
}
