//! Ratios to the baseline, with their intervals: one measure workload by workload, or every measure's mean.

use anyhow::Result;
use plotters::prelude::Color;

use super::Plot;
use super::canvas::{Bands, Frame, INK, colour, legend};
use super::scale::Scale;
use crate::comparison::{Ratio, Report, Row};
use crate::metric::{CODE_SIZE, HOT_CODE, INSTRUCTIONS, MODEL_CYCLES, Metric, RUN_TIME, TAKEN_BRANCHES, TRAFFIC};
use crate::units::shortened;

/// A ratio for each configuration.
struct Band<'a> {
    label: String,
    ratios: Vec<Option<Ratio>>,
    /// The workload, if it is about one.
    row: Option<&'a Row<'a>>,
}

/// The configurations side by side, in time and in the counts that may explain it.
pub(super) fn overview(report: &Report) -> Result<Option<Plot>> {
    let band = |metric: Metric| Band {
        label: metric.full_title(),
        ratios: report.comparison(metric).mean_ratios(),
        row: None,
    };
    let mut bands = Vec::from([RUN_TIME, INSTRUCTIONS, TAKEN_BRANCHES, TRAFFIC, HOT_CODE, CODE_SIZE].map(band));
    bands.extend(report.shows_model().then(|| band(MODEL_CYCLES)));
    bands.retain(|band| band.ratios.iter().any(Option::is_some));
    draw_bands(report, "overview", "Geometric means", &bands)
}

pub(super) fn draw(report: &Report, metric: Metric) -> Result<Option<Plot>> {
    let comparison = report.comparison(metric);
    let rows = report.rows.iter().zip(&comparison.cells);
    let mut bands: Vec<_> =
        rows.map(|(row, ratios)| Band { label: row.marked_label(), ratios: ratios.clone(), row: Some(row) }).collect();
    if bands.len() > 1 {
        bands.push(Band { label: "geometric mean".into(), ratios: comparison.mean_ratios(), row: None });
    }
    let measure = metric.full_title();
    draw_bands(report, metric.key, &(measure[..1].to_uppercase() + &measure[1..]), &bands)
}

fn draw_bands(report: &Report, name: &str, subject: &str, rows: &[Band]) -> Result<Option<Plot>> {
    let ratios = || rows.iter().flat_map(|band| band.ratios.iter().flatten());
    if ratios().next().is_none() {
        return Ok(None);
    }
    // The baseline needs a lane only to say where it failed.
    let series = legend(report, |place| rows.iter().any(|band| band.ratios[place].is_some()));
    let bands = Bands::new(rows.iter().map(|band| band.label.as_str()), series.len());

    // One wild interval must not squash the rest; it runs off the edge instead.
    let extent = ratios().flat_map(|ratio| {
        let (low, high) = ratio.interval.unwrap_or((ratio.value, ratio.value));
        [low.max(ratio.value / 1.5), high.min(ratio.value * 1.5)]
    });
    let has_bars = ratios().any(|ratio| ratio.interval.is_some());
    let bars = if has_bars { " Bars are 99% intervals, corrected for the number of comparisons." } else { "" };
    let baseline = &report.baseline().name;
    let frame = Frame {
        name: name.into(),
        title: format!("{subject} against {baseline}"),
        subtitle: format!("Left of the line is better.{bars}"),
        legend: series.clone(),
        x: (Scale::of_ratios(extent), format!("ratio to {baseline} (logarithmic)")),
        y: bands.axis(),
        left: bands.left(),
        height: bands.height(),
    };
    frame.draw(|canvas| {
        bands.shade(canvas)?;
        canvas.line([(1.0, 0.5), (1.0, 0.5 - rows.len() as f64)], INK.into())?;
        for (index, band) in rows.iter().enumerate() {
            for (lane, &(place, _)) in series.iter().enumerate() {
                let (y, configuration) = (bands.y(index, lane), report.configurations[place]);
                let outcome = band.row.and_then(|row| row.outcome(configuration));
                if let Some(ratio) = band.ratios[place] {
                    if let Some((low, high)) = ratio.interval {
                        canvas.line([(low, y), (high, y)], colour(place).stroke_width(2))?;
                    }
                    canvas.mark((ratio.value, y), place)?;
                } else if let Some(outcome) = outcome.filter(|outcome| outcome.figures().is_none()) {
                    canvas.aside(y, &format!("{}: {}", shortened(&configuration.name, 48), outcome.label()))?;
                }
            }
        }
        Ok(())
    })
}
