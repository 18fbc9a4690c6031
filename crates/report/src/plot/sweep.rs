//! Spill code against an option whose values are numbers, such as the number of registers.

use std::collections::BTreeSet;

use anyhow::Result;
use plotters::prelude::Color;
use regatta_bench::results::Configuration;

use super::Plot;
use super::canvas::{Frame, colour};
use super::scale::Scale;
use crate::comparison::Report;
use crate::metric::{SPILL_CODE, STATIC_RELOADS};
use crate::units::{Unit, counted, shortened};

/// The configurations that differ only in the swept option.
struct Curve {
    name: String,
    points: Vec<(f64, f64)>,
    mishaps: Vec<String>,
}

/// The options that take at least two numbers. Their names go into file names, so only plain ones qualify.
pub(super) fn numeric_options<'a>(report: &Report<'a>) -> BTreeSet<&'a str> {
    let options = report.configurations.iter().flat_map(|configuration| configuration.options.keys());
    let is_plain = |option: &&str| option.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    options.map(String::as_str).filter(is_plain).filter(|option| values(report, option).len() > 1).collect()
}

fn values(report: &Report, option: &str) -> BTreeSet<u32> {
    report.configurations.iter().filter_map(|configuration| value(configuration, option)).collect()
}

fn value(configuration: &Configuration, option: &str) -> Option<u32> {
    configuration.options.get(option)?.parse().ok()
}

pub(super) fn draw(report: &Report, option: &str) -> Result<Option<Plot>> {
    let metric = if report.has(SPILL_CODE) { SPILL_CODE } else { STATIC_RELOADS };
    let (places, rows) = report.common_ground(|figures| metric.value(figures).is_some());
    if rows.is_empty() || places.is_empty() {
        return Ok(None);
    }
    let mut curves: Vec<Curve> = Vec::new();
    for configuration in &report.configurations {
        let Some(x) = value(configuration, option) else { continue };
        let word = format!("{option}={x}");
        let others: Vec<_> = configuration.name.split(' ').filter(|&other| other != word).collect();
        let name = if others.is_empty() { "default".into() } else { shortened(&others.join(" "), 48) };
        let index = curves.iter().position(|curve| curve.name == name).unwrap_or_else(|| {
            curves.push(Curve { name, points: Vec::new(), mishaps: Vec::new() });
            curves.len() - 1
        });
        let total: Option<f64> = rows.iter().map(|row| metric.value(row.figures(configuration)?)).sum();
        curves[index].points.extend(total.map(|total| (f64::from(x), total)));
        curves[index].points.sort_by(|a, b| a.0.total_cmp(&b.0));
        curves[index].mishaps.extend(report.mishaps(configuration).map(|mishaps| format!("at {x}, {mishaps}")));
    }

    let name = |curve: &Curve| match curve.mishaps.is_empty() {
        true => curve.name.clone(),
        false => shortened(&format!("{} ({})", curve.name, curve.mishaps.join("; ")), 110),
    };
    let totals = curves.iter().flat_map(|curve| &curve.points).map(|point| point.1);
    let ticks = values(report, option).into_iter().map(|x| (f64::from(x), x.to_string())).collect();
    let frame = Frame {
        name: format!("spills-by-{option}"),
        title: format!("Spill code against --{option}"),
        subtitle: format!(
            "Totals over the {} on which all these worked. Lower is better.",
            counted(rows.len(), "workload")
        ),
        legend: curves.iter().map(name).enumerate().collect(),
        x: (Scale::of_labels(ticks, 0.5), format!("--{option}")),
        y: (Scale::of_amounts(totals, Unit::Count), metric.full_title()),
        left: 76,
        height: 340,
    };
    frame.draw(|canvas| {
        for (series, curve) in curves.iter().enumerate() {
            canvas.line(curve.points.iter().copied(), colour(series).stroke_width(2))?;
            curve.points.iter().try_for_each(|&point| canvas.mark(point, series))?;
        }
        Ok(())
    })
}
