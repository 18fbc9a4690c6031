//! The functions that account for a difference between a configuration and the baseline.

use std::cmp::Reverse;

use regatta_bench::results::Figures;
use serde::Serialize;

use crate::comparison::{Report, Row};
use crate::explain;
use crate::metric::{CODE_SIZE, COPIES, INSTRUCTIONS, Metric, TAKEN_BRANCHES, TRAFFIC};
use crate::table::{Entry, Line, Table, Tone};

const MEASURES: [Metric; 5] = [INSTRUCTIONS, TRAFFIC, COPIES, TAKEN_BRANCHES, CODE_SIZE];
const LISTED: usize = 12;
/// How many functions the terminal is shown.
const FOREMOST: usize = 3;

/// Where one configuration parts from the baseline on one workload.
#[derive(Serialize)]
pub(crate) struct Blame {
    pub table: Table,
    pub suspects: Vec<Suspect>,
}

/// A function of the table that `regatta explain` can show.
#[derive(Serialize)]
pub(crate) struct Suspect {
    /// Its name, and how it changed.
    pub story: String,
    pub command: String,
    /// Its change in the leading measure, as a part of the baseline's whole.
    weight: f64,
}

/// The functions that changed most, at most one for each workload and configuration unless there are few of those.
pub(crate) fn foremost(report: &Report) -> Vec<Suspect> {
    let places = 1..report.configurations.len();
    let blames = report.rows.iter().flat_map(|row| places.clone().filter_map(|place| functions(report, row, place)));
    let mut ranked: Vec<_> = blames.flat_map(|blame| blame.suspects.into_iter().enumerate()).collect();
    ranked.sort_by(|(rank, one), (other_rank, other)| rank.cmp(other_rank).then(other.weight.total_cmp(&one.weight)));
    ranked.into_iter().take(FOREMOST).map(|(_, suspect)| suspect).collect()
}

/// A workload's table for one configuration: the largest changes, and a line for the rest so that the columns add
/// up to the whole difference.
pub(crate) fn functions(report: &Report, row: &Row, place: usize) -> Option<Blame> {
    let configuration = report.configurations[place];
    let (figures, base) = (row.figures(configuration)?, row.figures(report.baseline())?);
    let (measures, mut rest): (Vec<Metric>, Vec<f64>) =
        MEASURES.into_iter().filter_map(|metric| Some((metric, metric.value(figures)? - metric.value(base)?))).unzip();
    let leading = measures.first()?;
    let mut listed = largest_changes(figures, base, &measures);

    let suspect = |Change { function, amounts }: &Change| {
        let changed = measures.iter().zip(amounts.iter().copied()).filter(|&(_, amount)| amount != 0.0);
        let words: Vec<_> = changed.map(|change| format!("{} {}", change.0.title, signed(change).text)).collect();
        Some(Suspect {
            story: format!("{function} in {}, with {}: {}", row.label, configuration.name, words.join(", ")),
            command: explain::command(report, row, configuration, function)?,
            weight: amounts[0].abs() / leading.value(base)?.max(1.0),
        })
    };
    let suspects = listed.iter().filter_map(suspect).collect();

    for change in &listed {
        rest.iter_mut().zip(&change.amounts).for_each(|(rest, amount)| *rest -= amount);
    }
    listed.extend(Some(Change { function: "(all other code)", amounts: rest }).filter(Change::is_any));
    let line = |Change { function, amounts }| {
        let before = base.functions.contains_key(function).then(|| share(base, function, leading));
        let before = before.map(|value| Entry::figure(value, leading.unit.show(value))).unwrap_or_default();
        let cells = [function.into(), before].into_iter().chain(measures.iter().zip(amounts).map(signed)).collect();
        Line { configuration: configuration.name.clone(), cells }
    };
    let header = ["function".to_owned(), format!("baseline's {}", leading.title)];
    let table = Table {
        title: format!("{} minus {}", configuration.name, report.baseline().name),
        header: header.into_iter().chain(measures.iter().map(|metric| format!("Δ {}", metric.title))).collect(),
        names: 1,
        rows: listed.into_iter().map(line).collect(),
    };
    Some(Blame { table, suspects })
}

/// How much of each measure a function has gained.
struct Change<'a> {
    function: &'a str,
    amounts: Vec<f64>,
}

impl Change<'_> {
    fn is_any(&self) -> bool {
        self.amounts.iter().any(|&amount| amount != 0.0)
    }
}

/// The functions that changed most, by the first measure and then by the next.
fn largest_changes<'a>(figures: &'a Figures, base: &Figures, measures: &[Metric]) -> Vec<Change<'a>> {
    // Merged cells may have kept different functions.
    let shared = figures.functions.keys().filter(|&name| base.functions.contains_key(name));
    let change = |function: &'a String| {
        let amounts = measures.iter().map(|metric| share(figures, function, metric) - share(base, function, metric));
        Change { function, amounts: amounts.collect() }
    };
    let mut changes: Vec<_> = shared.map(change).filter(Change::is_any).collect();
    changes.sort_by_cached_key(|change| Reverse(Vec::from_iter(change.amounts.iter().map(|it| it.abs() as u64))));
    changes.truncate(LISTED);
    changes
}

fn share(figures: &Figures, function: &str, metric: &Metric) -> f64 {
    figures.functions.get(function).and_then(|function| metric.count(&function.counts, &function.executed)).unwrap_or(0)
        as f64
}

fn signed((metric, change): (&Metric, f64)) -> Entry {
    let (sign, tone) = match change {
        0.0 => ("", None),
        ..0.0 => ("−", Some(Tone::Better)),
        _ => ("+", Some(Tone::Worse)),
    };
    Entry { text: format!("{sign}{}", metric.unit.show(change.abs())), value: Some(change), tone }
}
