//! Tidy CSV: one observation a line, for R, pandas and spreadsheets.

use anyhow::Result;
use regatta_bench::results::{Counts, Figures};

use crate::comparison::{Ratio, Report};
use crate::metric;
use crate::units::Unit;

/// Every raw figure of every cell. A cell without figures has one line, which gives its status.
pub(crate) fn measurements(report: &Report) -> Result<String> {
    let options: std::collections::BTreeSet<_> = report.configurations.iter().flat_map(|c| c.options.keys()).collect();
    let mut sheet = Sheet::default();
    let header =
        ["workload", "input_hash", "run", "configuration"].into_iter().chain(options.iter().map(|name| name.as_str()));
    sheet.line(header.chain(["status", "measure", "round", "value"]))?;
    for heat in report.rows.iter().flat_map(|row| &row.heats) {
        for configuration in &report.configurations {
            let Some(outcome) = heat.outcome(&configuration.name) else { continue };
            let run = heat.run.to_string();
            let mut key = vec![heat.workload.as_str(), &heat.input_hash, &run, &configuration.name];
            key.extend(options.iter().map(|&option| configuration.options.get(option).map_or("", String::as_str)));
            key.push(outcome.label());
            for observation in outcome.figures().map_or_else(|| vec![Observation::default()], observations) {
                sheet.line(key.iter().copied().chain(observation.iter().map(String::as_str)))?;
            }
        }
    }
    sheet.finish()
}

/// A measure, a round and a value.
type Observation = [String; 3];

fn observations(figures: &Figures) -> Vec<Observation> {
    let mut lines: Vec<_> =
        exact(&figures.counts, &figures.executed).map(|(name, count)| [name, String::new(), count]).collect();
    let mut sample = |name: &str, round: usize, value: &dyn ToString| {
        lines.push([name.into(), round.to_string(), value.to_string()])
    };
    for (round, compile) in figures.compiles.iter().enumerate() {
        sample("compile_seconds", round, &compile.seconds);
        sample("compile_peak_bytes", round, &compile.peak_bytes);
        compile.stages.iter().for_each(|(stage, seconds)| sample(&format!("stage_seconds.{stage}"), round, seconds));
    }
    for (round, run) in figures.runs.iter().enumerate() {
        sample("run_seconds", round, &run.seconds);
        sample("run_cpu_seconds", round, &run.cpu_seconds);
        run.counters.iter().for_each(|(counter, count)| sample(&format!("counter.{counter}"), round, count));
    }
    lines
}

fn exact<'a>(counts: &'a Counts, executed: &'a Counts) -> impl Iterator<Item = (String, String)> + 'a {
    let named = |(kind, counts): (&'static str, &'a Counts)| {
        counts.iter().map(move |(name, count)| (format!("{kind}.{name}"), count.to_string()))
    };
    [("static", counts), ("executed", executed)].into_iter().flat_map(named)
}

/// Every ratio to the baseline. Geometric means have an empty workload.
pub(crate) fn ratios(report: &Report) -> Result<String> {
    let mut sheet = Sheet::default();
    sheet.line(["workload", "configuration", "baseline", "measure", "ratio", "low", "high", "verdict"])?;
    let baseline = &report.baseline().name;
    for metric in metric::all() {
        let comparison = report.comparison(metric);
        let means = comparison.mean_ratios();
        let labels = report.rows.iter().map(|row| row.label.as_str());
        for (workload, ratios) in labels.zip(&comparison.cells).chain([("", &means)]) {
            for (configuration, ratio) in report.configurations.iter().zip(ratios) {
                let Some(ratio @ Ratio { value, interval }) = *ratio else { continue };
                let numbers = [Some(value), interval.map(|(low, _)| low), interval.map(|(_, high)| high)];
                let [value, low, high] =
                    numbers.map(|number| number.map(|number| format!("{number:.6}")).unwrap_or_default());
                let verdict = ratio.verdict().filter(|_| metric.unit == Unit::Seconds);
                let verdict = verdict.map_or("", |verdict| verdict.label());
                sheet.line([workload, &configuration.name, baseline, metric.key, &value, &low, &high, verdict])?;
            }
        }
    }
    sheet.finish()
}

/// The counts of each function that the run kept.
pub(crate) fn functions(report: &Report) -> Result<String> {
    let mut sheet = Sheet::default();
    sheet.line(["workload", "configuration", "function", "measure", "value"])?;
    for (row, configuration, outcome) in report.cells() {
        for (name, function) in outcome.figures().iter().flat_map(|figures| &figures.functions) {
            let seconds = function.allocation_seconds.map(|seconds| ("allocation_seconds".into(), seconds.to_string()));
            for (measure, value) in exact(&function.counts, &function.executed).chain(seconds) {
                sheet.line([&row.label, &configuration.name, name, &measure, &value].map(String::as_str))?;
            }
        }
    }
    sheet.finish()
}

struct Sheet(csv::Writer<Vec<u8>>);

impl Default for Sheet {
    fn default() -> Sheet {
        Sheet(csv::Writer::from_writer(Vec::new()))
    }
}

impl Sheet {
    /// A spreadsheet would run a field that starts like a formula, quoted or not; an apostrophe makes it text.
    /// None of our numbers is negative.
    fn line<'a>(&mut self, fields: impl IntoIterator<Item = &'a str>) -> Result<()> {
        let is_like_formula =
            |field: &str| field.starts_with(['\t', '\r']) || field.trim_start().starts_with(['=', '+', '-', '@']);
        for field in fields {
            if is_like_formula(field) { self.0.write_field(format!("'{field}")) } else { self.0.write_field(field) }?;
        }
        Ok(self.0.write_record(None::<&str>)?)
    }

    fn finish(self) -> Result<String> {
        Ok(String::from_utf8(self.0.into_inner()?)?)
    }
}
