//! The report's tables, which the terminal and the page share.

use regatta_bench::results::Outcome;
use regatta_bench::statistics::Verdict;

use crate::comparison::{Ratio, Report};
use crate::metric::*;
use crate::table::{Entry, Line, Table, Tone};
use crate::units;

/// What a column says of a measure.
#[derive(Clone, Copy)]
enum Column {
    Value(Metric),
    Ratio(Metric),
    Interval(Metric),
    Verdict(Metric),
}

/// A line for every cell, in each table that has any figures.
pub(crate) fn details(report: &Report) -> Vec<Table> {
    let values = |metrics: &[Metric]| metrics.iter().map(|&metric| Column::Value(metric)).collect::<Vec<_>>();
    let timed =
        |metric| vec![Column::Value(metric), Column::Ratio(metric), Column::Interval(metric), Column::Verdict(metric)];
    let baseline = &report.baseline().name;
    let modelled =
        [Column::Value(MODEL_CYCLES), Column::Ratio(MODEL_CYCLES), Column::Value(UNAVOIDABLE_CYCLES)].into_iter();
    let tables = [
        ("In the code".to_owned(), values(STATIC)),
        ("Executed, counted exactly".to_owned(), values(EXECUTED)),
        (format!("Modelled, not measured, against {baseline}"), modelled.filter(|_| report.shows_model()).collect()),
        ("Hardware counters".to_owned(), values(HARDWARE)),
        (format!("Compiling, against {baseline}"), [timed(COMPILE_TIME), values(&[ALLOCATION_TIME, MEMORY])].concat()),
        (format!("Running, against {baseline}"), timed(RUN_TIME)),
    ];
    tables.into_iter().filter_map(|(title, columns)| detail(report, title, columns)).collect()
}

fn detail(report: &Report, title: String, mut columns: Vec<Column>) -> Option<Table> {
    let has_ratio =
        |metric, test: fn(&Ratio) -> bool| report.comparison(metric).cells.iter().flatten().flatten().any(test);
    columns.retain(|&column| match column {
        Column::Value(metric) => report.has(metric),
        Column::Ratio(metric) => has_ratio(metric, |_| true),
        // Compiling has more columns than a terminal has room for; its intervals are in the plot and the CSV.
        Column::Interval(metric) if metric.key == COMPILE_TIME.key => false,
        Column::Interval(metric) | Column::Verdict(metric) => has_ratio(metric, |ratio| ratio.interval.is_some()),
    });
    if columns.is_empty() {
        return None;
    }
    let mut rows = Vec::new();
    for (index, row) in report.rows.iter().enumerate() {
        for (place, configuration) in report.configurations.iter().enumerate() {
            let mut entries = vec![Entry::default(); columns.len()];
            match row.outcome(configuration) {
                Some(Outcome::Ok(figures)) => {
                    for (entry, column) in entries.iter_mut().zip(&columns) {
                        let metric = column.metric();
                        *entry = column.entry(metric.value(figures), report.comparison(metric).cells[index][place]);
                    }
                }
                Some(outcome) => entries[0] = mishap(outcome.label(), outcome.failure().is_some()),
                None => {}
            }
            if entries.iter().any(|entry| !entry.text.is_empty()) {
                let names = [row.marked_label(), configuration.name.clone()].map(Entry::from);
                rows.push(Line { configuration: configuration.name.clone(), cells: [&names[..], &entries].concat() });
            }
        }
    }
    let header = ["workload", "configuration"].into_iter().chain(columns.iter().map(Column::title));
    Some(Table { title, header: header.map(String::from).collect(), names: 2, rows })
}

/// A line for each configuration, of geometric means: one table for times and one for exact figures. The one that
/// holds the answer comes last.
pub(crate) fn summary(report: &Report) -> Vec<Table> {
    let exact = [INSTRUCTIONS, TAKEN_BRANCHES, TRAFFIC, COPIES, CODE_SIZE].map(Column::Ratio);
    let costs = [COMPILE_TIME, ALLOCATION_TIME].map(Column::Ratio);
    let timed =
        [&[Column::Ratio(RUN_TIME), Column::Interval(RUN_TIME), Column::Verdict(RUN_TIME)][..], &costs].concat();
    let modelled = [MODEL_CYCLES, SPILL_CODE].map(Column::Ratio);
    let model = report.shows_model().then(|| means(report, "The model", modelled.into())).flatten();
    let mut tables = [means(report, "Counts", exact.into()), model, means(report, "Times", timed)];
    if !report.has(RUN_TIME) {
        tables.reverse();
    }
    tables.into_iter().chain([worth_of_passes(report)]).flatten().collect()
}

/// The passes that the run leaves out one at a time, the most valuable first. Exact counts rank them, as they repeat.
fn worth_of_passes(report: &Report) -> Option<Table> {
    let timed = [Column::Ratio(RUN_TIME), Column::Interval(RUN_TIME)];
    let rest = [INSTRUCTIONS, TRAFFIC, CODE_SIZE, COMPILE_TIME].map(Column::Ratio);
    let mut table = means(report, "", [&timed[..], &rest].concat())?;
    let mut omissions = report.omissions();
    let loss = |place: usize| report.comparison(INSTRUCTIONS).means[place].map_or(0.0, |(ratio, _)| ratio.value);
    omissions.sort_by(|one, other| loss(other.0).total_cmp(&loss(one.0)));
    let line = |&(place, pass): &(usize, &str)| {
        let Line { configuration, cells } = &table.rows[place];
        let name = Entry { text: cells[0].text.replacen(configuration, pass, 1), ..cells[0].clone() };
        Line { configuration: configuration.clone(), cells: [&[name], &cells[1..]].concat() }
    };
    table.rows = omissions.iter().map(line).collect();
    table.header[0] = "without".into();
    table.title = format!("What each pass is worth: ratios to {} when it is left out", report.baseline().name);
    (!table.rows.is_empty()).then_some(table)
}

fn means(report: &Report, subject: &str, mut columns: Vec<Column>) -> Option<Table> {
    let mean = |column: &Column, place: usize| report.comparison(column.metric()).means[place];
    let entry = |column: &Column, place| column.entry(None, mean(column, place).map(|(ratio, _)| ratio));
    let places = 0..report.configurations.len();
    columns.retain(|column| places.clone().any(|place| !entry(column, place).text.is_empty()));
    if columns.is_empty() {
        return None;
    }
    let line = |place: usize| {
        let configuration = report.configurations[place];
        let name = match report.mishaps(configuration) {
            Some(mishaps) => mishap(&format!("{} ({mishaps})", configuration.name), has_failed(report, place)),
            None => Entry::from(&configuration.name),
        };
        let figures = columns.iter().map(|column| match (place, column) {
            (0, Column::Ratio(_)) => Entry::figure(1.0, "1"),
            _ => entry(column, place),
        });
        // Columns can cover different workloads, when some are only compiled.
        let counts: Vec<_> = columns.iter().filter_map(|column| Some(mean(column, place)?.1)).collect();
        let workloads = match (counts.iter().min(), counts.iter().max()) {
            (Some(fewest), Some(most)) if fewest < most => format!("{fewest}–{most}"),
            (fewest, _) => fewest.map(usize::to_string).unwrap_or_default(),
        };
        Line {
            configuration: configuration.name.clone(),
            cells: [name, workloads.into()].into_iter().chain(figures).collect(),
        }
    };
    let titles =
        columns.iter().map(|column| if let Column::Ratio(metric) = column { metric.title } else { column.title() });
    Some(Table {
        title: format!("{subject}: geometric means of ratios to {}; less is better", report.baseline().name),
        header: ["configuration", "workloads"].into_iter().chain(titles).map(String::from).collect(),
        names: 1,
        rows: places.map(line).collect(),
    })
}

fn has_failed(report: &Report, place: usize) -> bool {
    report.rows.iter().any(|row| row.outcome(report.configurations[place]).and_then(Outcome::failure).is_some())
}

fn mishap(text: &str, is_failure: bool) -> Entry {
    Entry { tone: is_failure.then_some(Tone::Failed), ..Entry::from(text) }
}

impl Column {
    fn metric(&self) -> Metric {
        let (Column::Value(metric) | Column::Ratio(metric) | Column::Interval(metric) | Column::Verdict(metric)) =
            *self;
        metric
    }

    fn title(&self) -> &'static str {
        match self {
            Column::Value(metric) => metric.title,
            Column::Ratio(_) => "ratio",
            Column::Interval(_) => "interval",
            Column::Verdict(_) => "verdict",
        }
    }

    fn entry(&self, value: Option<f64>, ratio: Option<Ratio>) -> Entry {
        let entry = match self {
            Column::Value(metric) => value.map(|value| Entry::figure(value, metric.unit.show(value))),
            Column::Ratio(_) => ratio.map(|ratio| Entry::figure(ratio.value, units::ratio(ratio.value))),
            Column::Interval(_) => ratio.and_then(|ratio| Some(Entry::figure(ratio.value, ratio.range()?))),
            Column::Verdict(_) => ratio.and_then(|ratio| ratio.verdict()).map(|verdict| {
                let tone = match verdict {
                    Verdict::Faster => Some(Tone::Better),
                    Verdict::Slower => Some(Tone::Worse),
                    Verdict::NoDifferenceFound => None,
                };
                Entry { tone, ..verdict.label().into() }
            }),
        };
        entry.unwrap_or_default()
    }
}
