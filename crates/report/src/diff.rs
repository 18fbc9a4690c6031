//! Two runs side by side, as a gate for continuous integration.
//!
//! Cells pair up by workload, input hash and configuration. An exact figure regresses when it grows past the
//! threshold; a sampled one only when its whole interval does.

use anyhow::{Context, Result};
use regatta_bench::results::{Outcome, Results};
use regatta_bench::statistics::Estimate;

use crate::comparison::{Ratio, Row};
use crate::metric::{self, Metric};
use crate::table::{Entry, Line, Style, Table};
use crate::units::{self, counted};

/// The measures that gate unless the user names others: those that repeat on any machine.
pub const DEFAULT_METRICS: [&str; 3] = [metric::INSTRUCTIONS.key, metric::TRAFFIC.key, metric::CODE_SIZE.key];

/// The name of every measure that can gate.
pub fn metric_names() -> impl Iterator<Item = &'static str> {
    metric::all().map(|metric| metric.key)
}

/// What changed between two runs.
#[derive(Default)]
pub struct Diff {
    threshold: f64,
    changes: Vec<Line>,
    notes: Vec<String>,
    compared: usize,
    regressions: usize,
}

/// A cell of the new run, and its counterpart.
struct Pair<'a> {
    workload: &'a str,
    configuration: &'a str,
    old: Option<&'a Outcome>,
    new: &'a Outcome,
}

impl Diff {
    /// Compares runs by the named measures. `threshold` is the growth allowed, in per cent.
    pub fn new(old: &Results, new: &Results, metrics: &[String], threshold: f64) -> Result<Diff> {
        let find = |key: &String| {
            metric::all().find(|metric| metric.key == key).with_context(|| format!("no measure is called `{key}`"))
        };
        let metrics: Vec<_> = metrics.iter().map(find).collect::<Result<_>>()?;
        let mut diff = Diff { threshold, ..Diff::default() };
        let (old_rows, new_rows) = (Row::all(old), Row::all(new));
        let mut pairs = Vec::new();
        for row in &new_rows {
            let counterpart = diff.counterpart(row, &old_rows, "new");
            for configuration in new.configurations() {
                let old = counterpart.and_then(|old| old.outcome(configuration));
                let pair = |new| Pair { workload: &row.label, configuration: &configuration.name, old, new };
                pairs.extend(row.outcome(configuration).map(pair));
            }
        }
        for row in &old_rows {
            diff.counterpart(row, &new_rows, "old");
        }
        for pair in &pairs {
            diff.compare_outcomes(pair);
        }
        for metric in metrics {
            diff.compare_figures(metric, &pairs);
        }
        if old.runs.iter().chain(&new.runs).any(|run| !run.finished) {
            diff.note("One of the runs is unfinished.".into());
        }
        Ok(diff)
    }

    /// Whether nothing regressed. A gate that could compare nothing does not pass.
    pub fn passes(&self) -> bool {
        self.regressions == 0 && self.compared > 0
    }

    /// The changes, what could not be compared, and the conclusion.
    pub fn text(self, style: Style) -> String {
        let (compared, threshold) = (counted(self.compared, "figure"), self.threshold);
        let conclusion = match (self.regressions, self.compared) {
            (0, 0) => "Nothing could be compared.".to_owned(),
            (0, _) => format!("No regression past {threshold}% in {compared}."),
            (regressions, _) => format!("{} past {threshold}% in {compared}.", counted(regressions, "regression")),
        };
        let header =
            ["workload", "configuration", "measure", "old", "new", "ratio", "verdict"].map(String::from).into();
        let table = Table { title: "Changes".into(), header, names: 3, rows: self.changes };
        let changes = if table.rows.is_empty() { String::new() } else { table.render(style) };
        self.notes.iter().chain([&conclusion]).fold(changes, |text, line| text + &style.paragraph(line))
    }

    fn counterpart<'r, 'a>(&mut self, row: &Row, others: &'r [Row<'a>], side: &str) -> Option<&'r Row<'a>> {
        let heat = row.heats[0];
        let namesakes: Vec<_> = others.iter().filter(|other| other.heats[0].workload == heat.workload).collect();
        let found = namesakes.iter().find(|other| other.heats[0].input_hash == heat.input_hash);
        match found {
            Some(_) if row.counts_vary() => self.note(format!("The executed counts of {} do not repeat.", row.label)),
            Some(_) => {}
            None if namesakes.is_empty() => self.note(format!("{} is only in the {side} run.", row.label)),
            None => self.note(format!("{} is not compared: its input hash differs.", row.label)),
        }
        found.copied()
    }

    /// A failure always regresses, as does a cell that used to work and is now skipped.
    fn compare_outcomes(&mut self, pair: &Pair) {
        let (old, new) = (pair.old.map_or("absent", Outcome::label), pair.new.label());
        let worked = pair.old.and_then(Outcome::figures).is_some();
        if pair.new.failure().is_some() || (worked && pair.new.figures().is_none()) {
            self.record(pair, ["status", old, new, ""], true);
        } else if pair.old.is_none() {
            self.note(format!("{} has cells with no counterpart in the old run.", pair.configuration));
        } else if !worked && pair.new.figures().is_some() {
            self.record(pair, ["status", old, new, ""], false);
        }
    }

    fn compare_figures(&mut self, metric: Metric, pairs: &[Pair]) {
        let measured = pairs.iter().filter_map(|pair| {
            let (old, new) = (pair.old?.figures()?, pair.new.figures()?);
            Some((pair, metric.value(old)?, metric.value(new)?, metric.ratio(new, old, Estimate::unpaired)?))
        });
        let measured: Vec<_> = measured.collect();
        let limit = 1.0 + self.threshold / 100.0;
        for &(pair, old, new, estimate) in &measured {
            let ratio = Ratio::new(estimate, measured.len());
            let bounds = if metric.is_exact() { Some((ratio.value, ratio.value)) } else { ratio.interval };
            let Some((low, high)) = bounds else {
                self.note(format!("There are too few samples of {} for an interval.", metric.title));
                continue;
            };
            self.compared += 1;
            // Logarithms must not round a change of exactly the threshold over it.
            if low > limit + 1e-12 || high < 1.0 / limit - 1e-12 {
                let (old, new) = (metric.unit.show(old), metric.unit.show(new));
                self.record(pair, [metric.key, &old, &new, &units::ratio(ratio.value)], low > 1.0);
            }
        }
    }

    fn record(&mut self, pair: &Pair, figures: [&str; 4], is_worse: bool) {
        self.regressions += usize::from(is_worse);
        let verdict = if is_worse { "regressed" } else { "improved" };
        let cells = [pair.workload, pair.configuration].into_iter().chain(figures).chain([verdict]).map(Entry::from);
        self.changes.push(Line { configuration: pair.configuration.into(), cells: cells.collect() });
    }

    fn note(&mut self, note: String) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
