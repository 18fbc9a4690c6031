//! `report.html`: one file that needs nothing else. The template escapes every name; only our own SVG goes in raw.

use anyhow::Result;
use minijinja::value::Serde;
use regatta_bench::results::Run;
use serde::Serialize;

use crate::answer::{self, Fault};
use crate::blame::Blame;
use crate::comparison::{Report, Row};
use crate::plot::Plot;
use crate::table::Table;
use crate::{blame, tables};

#[derive(Serialize)]
struct Page<'a> {
    headline: String,
    baseline: &'a str,
    rivals: Vec<&'a str>,
    summary: Vec<Table>,
    notes: Vec<String>,
    faults: Vec<Fault<'a>>,
    plots: &'a [Plot],
    workloads: Vec<Workload<'a>>,
    details: Vec<Table>,
    runs: &'a [Run],
    style: &'a str,
    script: &'a str,
}

#[derive(Serialize)]
struct Workload<'a> {
    label: String,
    about: &'a str,
    input_hash: &'a str,
    /// A table of functions for each configuration that differs from the baseline.
    differences: Vec<Blame>,
}

pub(crate) fn render(report: &Report, plots: &[Plot]) -> Result<String> {
    let page = Page {
        headline: answer::headline(report),
        baseline: &report.baseline().name,
        rivals: report.configurations[1..].iter().map(|configuration| configuration.name.as_str()).collect(),
        summary: tables::summary(report).into_iter().rev().collect(),
        notes: answer::notes(report),
        faults: answer::faults(report),
        plots,
        workloads: report.rows.iter().map(|row| workload(report, row)).collect(),
        details: tables::details(report).into_iter().rev().collect(),
        runs: &report.results.runs,
        style: include_str!("style.css"),
        script: include_str!("script.js"),
    };
    // The name's extension turns HTML escaping on.
    Ok(minijinja::Environment::new().render_named_str("report.html", include_str!("report.html"), Serde(&page))?)
}

fn workload<'a>(report: &Report, row: &Row<'a>) -> Workload<'a> {
    let tables = (1..report.configurations.len()).filter_map(|place| blame::functions(report, row, place));
    Workload {
        label: row.marked_label(),
        about: &row.heats[0].about,
        input_hash: &row.heats[0].input_hash,
        differences: tables.filter(|blame| !blame.table.rows.is_empty()).collect(),
    }
}
