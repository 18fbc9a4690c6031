//! Where compile time goes.

use std::collections::BTreeMap;

use anyhow::Result;
use regatta_bench::statistics::Estimate;

use super::Plot;
use super::canvas::{Bands, Frame, colour, legend};
use super::scale::Scale;
use crate::comparison::Report;
use crate::metric::stage_times;
use crate::units::{Unit, counted};

pub(super) fn draw(report: &Report) -> Result<Option<Plot>> {
    let has_stages =
        |figures: &regatta_bench::results::Figures| figures.compiles.iter().any(|sample| !sample.stages.is_empty());
    let (places, rows) = report.common_ground(has_stages);
    let mut totals: BTreeMap<&str, Vec<f64>> = BTreeMap::new();
    for (lane, &place) in places.iter().enumerate() {
        for figures in rows.iter().filter_map(|row| row.figures(report.configurations[place])) {
            for stage in figures.compiles.iter().take(1).flat_map(|sample| sample.stages.keys()) {
                let times = stage_times(figures, stage);
                totals.entry(stage).or_insert_with(|| vec![0.0; places.len()])[lane] += Estimate::typical(&times);
            }
        }
    }
    let mut stages: Vec<_> = totals.into_iter().collect();
    if stages.is_empty() {
        return Ok(None);
    }
    stages.sort_by(|a, b| b.1.iter().sum::<f64>().total_cmp(&a.1.iter().sum()));

    let bands = Bands::new(stages.iter().map(|stage| stage.0), places.len());
    let frame = Frame {
        name: "stages".into(),
        title: "Compile time by stage".into(),
        subtitle: format!(
            "Totals over the {} on which all these worked, on one thread.",
            counted(rows.len(), "workload")
        ),
        legend: legend(report, |place| places.contains(&place)),
        x: (Scale::of_amounts(stages.iter().flat_map(|stage| stage.1.iter().copied()), Unit::Seconds), "time".into()),
        y: bands.axis(),
        left: bands.left(),
        height: bands.height(),
    };
    frame.draw(|canvas| {
        bands.shade(canvas)?;
        for (band, (_, times)) in stages.iter().enumerate() {
            for (lane, (&seconds, &place)) in times.iter().zip(&places).enumerate() {
                let (y, half) = (bands.y(band, lane), bands.lane_height() / 6.0);
                canvas.rectangle([(0.0, y + half), (seconds, y - half)], colour(place))?;
                canvas.mark((seconds, y), place)?;
            }
        }
        Ok(())
    })
}
