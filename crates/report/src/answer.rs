//! The report's sentences: the answer, what qualifies it, and what went wrong.

use regatta_bench::results::{Configuration, Outcome};
use regatta_bench::statistics::Verdict;
use serde::Serialize;

use crate::comparison::{Ratio, Report};
use crate::metric::{CODE_SIZE, COMPILE_TIME, MODEL_CYCLES, Metric, RUN_TIME, TRAFFIC};
use crate::units::{self, counted};

/// A failed cell.
#[derive(Serialize)]
pub(crate) struct Fault<'a> {
    pub workload: &'a str,
    pub configuration: &'a str,
    pub label: &'a str,
    pub reason: &'a str,
    pub repeat: &'a str,
}

/// Which configuration wins, by the best evidence there is: time, or else stack traffic, or else size.
pub(crate) fn headline(report: &Report) -> String {
    let finding =
        by_time(report).or_else(|| [TRAFFIC, CODE_SIZE].into_iter().find_map(|metric| by_count(report, metric)));
    let finding = finding.unwrap_or_else(|| format!("Nothing could be compared with {}.", report.baseline().name));
    let prediction = by_count(report, MODEL_CYCLES).filter(|_| report.shows_model());
    let finding = prediction.into_iter().fold(finding, |finding, it| format!("{finding} By the model alone, {it}"));
    match report.failures() {
        0 => finding,
        failures => format!("{} failed, and no mean includes a failure. {finding}", counted(failures, "cell")),
    }
}

/// Each configuration's mean ratio and number of workloads, best first. The question is about Regatta's own
/// configurations, if there are several; peers only give it a scale.
fn ranking<'a>(report: &Report<'a>, metric: Metric) -> Vec<(&'a str, Ratio, usize)> {
    let means = report.configurations.iter().zip(&report.comparison(metric).means);
    let mut ranking: Vec<_> = means.filter_map(|(&configuration, &mean)| Some((configuration, mean?))).collect();
    if ranking.iter().any(|(configuration, _)| configuration.is_regatta()) {
        ranking.retain(|(configuration, _)| configuration.is_regatta());
    }
    ranking.sort_by(|(_, (a, _)), (_, (b, _))| a.value.total_cmp(&b.value));
    ranking.into_iter().map(|(configuration, (ratio, count))| (configuration.name.as_str(), ratio, count)).collect()
}

fn by_time(report: &Report) -> Option<String> {
    let (baseline, ranking) = (&report.baseline().name, ranking(report, RUN_TIME));
    let with = |verdict| ranking.iter().find(|(_, ratio, _)| ratio.verdict() == Some(verdict));
    let (name, ratio, count) = with(Verdict::Faster).or(with(Verdict::NoDifferenceFound)).or(with(Verdict::Slower))?;
    let claim = match (ratio.verdict()?, ranking.len()) {
        (Verdict::Faster, _) => format!("{name} is faster than {baseline}: its code"),
        (Verdict::Slower, 1) => format!("{baseline} is faster than {name}, whose code"),
        (Verdict::Slower, _) => format!("{baseline} is the fastest. Next is {name}, whose code"),
        (_, 1) => format!("No difference was found between {baseline} and {name}, whose code"),
        _ => format!("Nothing was found to beat {baseline}. The closest is {name}, whose code"),
    };
    let (value, range, workloads) = (units::ratio(ratio.value), ratio.range()?, counted(*count, "workload"));
    Some(format!("{claim} takes {value} times as long ({range}) on {workloads}."))
}

fn by_count(report: &Report, metric: Metric) -> Option<String> {
    let (baseline, measure) = (&report.baseline().name, metric.full_title());
    let &(name, ratio, count) = ranking(report, metric).first()?;
    let (value, workloads) = (units::ratio(ratio.value), counted(count, "workload"));
    Some(match ratio.value.total_cmp(&1.0) {
        std::cmp::Ordering::Less => format!("{name} has the least {measure}: {value} of {baseline}'s on {workloads}."),
        std::cmp::Ordering::Equal => format!("{name} and {baseline} have the same {measure} on {workloads}."),
        std::cmp::Ordering::Greater => {
            format!("{baseline} has the least {measure}; next is {name}, with {value} times as much on {workloads}.")
        }
    })
}

/// What a reader must know before trusting the figures, each thing once.
pub(crate) fn notes(report: &Report) -> Vec<String> {
    let mut notes = Vec::new();
    if report.results.runs.iter().any(|run| !run.finished) {
        notes.push("The run is unfinished; `regatta bench --resume` completes it.".to_owned());
    }
    for row in &report.rows {
        let (label, heat) = (&row.label, row.heats[row.heats.len() - 1]);
        notes.extend(heat.not_run.iter().map(|reason| format!("{label} was compiled but not run: {reason}.")));
        notes.extend(heat.emulator.iter().map(|by| {
            format!("Programs that ran under {by} were checked and counted, but not timed: an emulator's time is no processor's.")
        }));
        notes.extend(
            heat.reference.iter().map(|by| format!("{label} was checked against the output of its build by {by}.")),
        );
        if heat.trained_on_measured {
            notes.push(format!("{label} has no training input. Profiles of the measured input flatter it."));
        }
        if heat.lacks_unoptimised_ir {
            notes.push(
                "There was no clang to make unoptimised IR, so the passes ran on IR from `clang -O2`.".to_owned(),
            );
        }
        if row.counts_vary() {
            notes.push(format!("* The executed counts of {label} differ between two runs of one program."));
        }
        if *label != heat.workload {
            notes.push(format!("{} has several inputs, which are kept apart by their hashes.", heat.workload));
        }
    }
    if report.rows.iter().flat_map(|row| &row.heats).any(|heat| report.starts_unoptimised(heat)) {
        notes.push("Sources became unoptimised IR (`clang -O2 -Xclang -disable-llvm-passes`).".to_owned());
    }
    notes.extend(report.configurations.iter().filter_map(|configuration| skips(report, configuration)));
    if report.comparison(COMPILE_TIME).means.iter().flatten().any(|(mean, _)| mean.interval.is_none()) {
        notes.push("Times without an interval rest on very few samples, and are only a rough guide.".to_owned());
    }
    if report.shows_model() {
        notes.push(
            "Model cycles are not measured: each block is replayed in order on the CPU description, with no misses. \
            The best order of a block is exact up to 15 instructions, and a lower bound beyond."
                .to_owned(),
        );
    }
    notes.extend(report.configurations.iter().flat_map(|configuration| configuration.notes.clone()));
    let mut seen = std::collections::HashSet::new();
    notes.retain(|note| seen.insert(note.clone()));
    notes
}

/// The first reason stands for the rest, which tend to differ only in a function's name.
fn skips(report: &Report, configuration: &Configuration) -> Option<String> {
    let mut reasons = report.rows.iter().filter_map(|row| match row.outcome(configuration)? {
        Outcome::Skipped { reason } => Some((&row.label, reason.lines().next().unwrap_or_default())),
        _ => None,
    });
    let (workload, reason) = reasons.next()?;
    let others = match reasons.count() {
        0 => String::new(),
        count => format!(" and {}", counted(count, "other")),
    };
    Some(format!("{} was skipped on {workload}{others}: {reason}", configuration.name))
}

pub(crate) fn faults<'a>(report: &'a Report) -> Vec<Fault<'a>> {
    let cells = report.cells().filter_map(|(row, configuration, outcome)| {
        let failure = outcome.failure()?;
        let (reason, repeat) = (&failure.reason, &failure.repeat);
        Some(Fault { workload: &row.label, configuration: &configuration.name, label: outcome.label(), reason, repeat })
    });
    cells.collect()
}
