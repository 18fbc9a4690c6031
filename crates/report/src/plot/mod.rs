//! The plots, as SVG. Each is drawn only when the results have something for it to show.

mod canvas;
mod ratios;
mod scale;
mod scatter;
mod stages;
mod sweep;

use anyhow::Result;
use serde::Serialize;

use crate::comparison::Report;
use crate::metric::{
    CODE_SIZE, COMPILE_TIME, HOT_CODE, INSTRUCTIONS, MODEL_CYCLES, RUN_TIME, SPILL_CODE, TAKEN_BRANCHES, TRAFFIC,
};

#[derive(Serialize)]
pub(crate) struct Plot {
    /// Its file's name, without the extension.
    pub name: String,
    pub title: String,
    pub svg: String,
}

pub(crate) fn all(report: &Report) -> Result<Vec<Plot>> {
    let mut plots = vec![
        ratios::overview(report)?,
        ratios::draw(report, RUN_TIME)?,
        scatter::trade_off(report)?,
        ratios::draw(report, TRAFFIC)?,
    ];
    if report.shows_model() {
        plots.extend([ratios::draw(report, MODEL_CYCLES)?, ratios::draw(report, SPILL_CODE)?]);
    }
    for option in sweep::numeric_options(report) {
        plots.push(sweep::draw(report, option)?);
    }
    for metric in [INSTRUCTIONS, TAKEN_BRANCHES, CODE_SIZE, HOT_CODE, COMPILE_TIME] {
        plots.push(ratios::draw(report, metric)?);
    }
    plots.extend([stages::draw(report)?, scatter::allocation_scaling(report)?]);
    Ok(plots.into_iter().flatten().collect())
}
