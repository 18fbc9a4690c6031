//! Plots of one quantity against another.

use anyhow::Result;
use plotters::prelude::Color;
use regatta_bench::results::IR_INSTRUCTIONS;

use super::Plot;
use super::canvas::{Frame, colour, legend};
use super::scale::Scale;
use crate::comparison::{Ratio, Report};
use crate::metric::{CODE_SIZE, COMPILE_TIME, INSTRUCTIONS, RUN_TIME};
use crate::units::Unit;

/// Compile time against run time, or against the nearest thing to it that was measured.
pub(super) fn trade_off(report: &Report) -> Result<Option<Plot>> {
    let has_means = |metric| report.comparison(metric).means.iter().any(Option::is_some);
    let Some(quality) = [RUN_TIME, INSTRUCTIONS, CODE_SIZE].into_iter().find(|&metric| has_means(metric)) else {
        return Ok(None);
    };
    let mean = |metric, place: usize| match place {
        0 => Some(Ratio { value: 1.0, interval: None }),
        _ => report.comparison(metric).means[place].map(|(ratio, _)| ratio),
    };
    let point = |place| Some((place, mean(COMPILE_TIME, place)?, mean(quality, place)?));
    let points: Vec<_> = (0..report.configurations.len()).filter_map(point).collect();
    let bounds = |ratio: Ratio| ratio.interval.map_or([ratio.value; 2], Into::into);
    let frame = Frame {
        name: "trade-off".into(),
        title: format!("Compile time against {}", quality.full_title()),
        subtitle: format!("Geometric means of ratios to {}. Down and left is better.", report.baseline().name),
        legend: legend(report, |place| point(place).is_some()),
        x: (Scale::of_ratios(points.iter().flat_map(|point| bounds(point.1))), "compile time (logarithmic)".into()),
        y: (Scale::of_ratios(points.iter().flat_map(|point| bounds(point.2))), quality.full_title()),
        left: 76,
        height: 340,
    };
    frame.draw(|canvas| {
        for &(place, x, y) in &points {
            canvas.line(bounds(x).map(|end| (end, y.value)), colour(place).stroke_width(1))?;
            canvas.line(bounds(y).map(|end| (x.value, end)), colour(place).stroke_width(1))?;
            canvas.mark((x.value, y.value), place)?;
        }
        Ok(())
    })
}

/// Each function's allocation time against its size.
pub(super) fn allocation_scaling(report: &Report) -> Result<Option<Plot>> {
    let mut points = Vec::new();
    for row in &report.rows {
        for (place, configuration) in report.configurations.iter().enumerate() {
            let functions = row.figures(configuration).into_iter().flat_map(|figures| figures.functions.values());
            points.extend(functions.filter_map(|function| {
                let (size, seconds) = (*function.counts.get(IR_INSTRUCTIONS)? as f64, function.allocation_seconds?);
                (size > 0.0 && seconds > 0.0).then_some((place, size, seconds))
            }));
        }
    }
    if points.is_empty() {
        return Ok(None);
    }
    // In order of size, no configuration's marks all lie on top of another's.
    points.sort_by(|a, b| a.1.total_cmp(&b.1));
    let frame = Frame {
        name: "allocation-scaling".into(),
        title: "Allocation time against function size".into(),
        subtitle: "A mark is one function, timed once. Linear growth is tenfold up for tenfold across.".into(),
        legend: legend(report, |place| points.iter().any(|point| point.0 == place)),
        x: (
            Scale::of_magnitudes(points.iter().map(|point| point.1), Unit::Count),
            "IR instructions (logarithmic)".into(),
        ),
        y: (
            Scale::of_magnitudes(points.iter().map(|point| point.2), Unit::Seconds),
            "allocation time (logarithmic)".into(),
        ),
        left: 80,
        height: 400,
    };
    frame.draw(|canvas| points.iter().try_for_each(|&(place, size, seconds)| canvas.faint_mark((size, seconds), place)))
}
