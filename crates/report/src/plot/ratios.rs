//! One measure's ratios to the baseline, workload by workload, with their intervals.

use anyhow::Result;
use plotters::prelude::Color;

use super::Plot;
use super::canvas::{Bands, Frame, INK, colour, legend};
use super::scale::Scale;
use crate::comparison::{Ratio, Report};
use crate::metric::Metric;
use crate::units::shortened;

pub(super) fn draw(report: &Report, metric: Metric) -> Result<Option<Plot>> {
    let comparison = report.comparison(metric);
    let means: Vec<_> = comparison.means.iter().map(|mean| mean.map(|(ratio, _)| ratio)).collect();
    if means.iter().all(Option::is_none) {
        return Ok(None);
    }
    let mut labels: Vec<_> = report.rows.iter().map(|row| row.marked_label()).collect();
    let mut rows: Vec<&Vec<Option<Ratio>>> = comparison.cells.iter().collect();
    if rows.len() > 1 {
        labels.push("geometric mean".into());
        rows.push(&means);
    }
    // The baseline needs a lane only to say where it failed.
    let series = legend(report, |place| means[place].is_some());
    let bands = Bands::new(labels.iter().map(String::as_str), series.len());

    // One wild interval must not squash the rest; it runs off the edge instead.
    let ratios = rows.iter().flat_map(|row| row.iter().flatten());
    let extent = ratios.flat_map(|ratio| {
        let (low, high) = ratio.interval.unwrap_or((ratio.value, ratio.value));
        [low.max(ratio.value / 1.5), high.min(ratio.value * 1.5)]
    });
    let (measure, baseline) = (metric.full_title(), &report.baseline().name);
    let precision = match means.iter().flatten().any(|mean| mean.interval.is_some()) {
        true => "Bars are 99% intervals, corrected for the number of comparisons.",
        false if metric.is_exact() => "Counts are exact.",
        false => "There are too few samples for intervals.",
    };
    let frame = Frame {
        name: metric.key.into(),
        title: format!("{}{} against {baseline}", measure[..1].to_uppercase(), &measure[1..]),
        subtitle: format!("Left of the line is better. {precision}"),
        legend: series.clone(),
        x: (Scale::of_ratios(extent), format!("ratio to {baseline} (logarithmic)")),
        y: bands.axis(),
        left: bands.left(),
        height: bands.height(),
    };
    frame.draw(|canvas| {
        bands.shade(canvas)?;
        canvas.line([(1.0, 0.5), (1.0, 0.5 - rows.len() as f64)], INK.into())?;
        for (band, ratios) in rows.iter().enumerate() {
            for (lane, &(place, _)) in series.iter().enumerate() {
                let y = bands.y(band, lane);
                let outcome = report.rows.get(band).and_then(|row| row.outcome(report.configurations[place]));
                if let Some(ratio) = ratios[place] {
                    if let Some((low, high)) = ratio.interval {
                        canvas.line([(low, y), (high, y)], colour(place).stroke_width(2))?;
                    }
                    canvas.mark((ratio.value, y), place)?;
                } else if let Some(outcome) = outcome.filter(|outcome| outcome.figures().is_none()) {
                    let name = shortened(&report.configurations[place].name, 48);
                    canvas.aside(y, &format!("{name}: {}", outcome.label()))?;
                }
            }
        }
        Ok(())
    })
}
