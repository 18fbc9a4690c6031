//! Results arranged as workloads by configurations, with every ratio to the baseline.
//!
//! Merged results may hold several heats of one workload. Those with the same input hash form one row, in which the
//! latest cell counts. Exact figures may be divided across heats; samples only within one.

use std::collections::HashMap;

use anyhow::Result;
use regatta_bench::matrix;
use regatta_bench::results::{Configuration, Figures, Heat, Outcome, PASSES, Results};
use regatta_bench::statistics::{Estimate, Verdict};

use crate::metric::{self, Metric};

/// Results, ready to be shown.
pub struct Report<'a> {
    pub(crate) results: &'a Results,
    /// The baseline comes first.
    pub(crate) configurations: Vec<&'a Configuration>,
    pub(crate) rows: Vec<Row<'a>>,
    /// What the commands that it offers start with.
    pub(crate) program: String,
    comparisons: HashMap<&'static str, Comparison>,
}

/// The heats of one workload on one input.
pub(crate) struct Row<'a> {
    /// The workload's name, and its hash too if the name alone is ambiguous.
    pub label: String,
    pub heats: Vec<&'a Heat>,
}

/// One measure's ratios. The baseline has none.
pub(crate) struct Comparison {
    /// By row, then by configuration.
    pub cells: Vec<Vec<Option<Ratio>>>,
    /// By configuration: the geometric mean, and the number of workloads in it.
    pub means: Vec<Option<(Ratio, usize)>>,
}

/// A figure divided by the baseline's.
#[derive(Clone, Copy)]
pub(crate) struct Ratio {
    pub value: f64,
    pub interval: Option<(f64, f64)>,
}

impl<'a> Report<'a> {
    /// Compares with the named configuration, or else with the first run's baseline.
    pub fn new(results: &'a Results, baseline: Option<&str>) -> Result<Report<'a>> {
        let mut configurations = results.configurations();
        let baseline = matrix::select(&configurations, baseline.unwrap_or(&results.runs[0].plan.baseline))?;
        configurations.sort_by_key(|configuration| configuration.name != baseline.name);
        let rows = Row::all(results);
        let comparisons =
            metric::all().map(|metric| (metric.key, Comparison::new(metric, &rows, &configurations))).collect();
        Ok(Report { results, configurations, rows, program: "regatta".into(), comparisons })
    }

    /// The same report, with commands that call Regatta by this name or path.
    pub fn with_program(self, program: &str) -> Report<'a> {
        Report { program: program.into(), ..self }
    }

    /// How many cells went wrong.
    pub fn failures(&self) -> usize {
        self.cells().filter(|(_, _, outcome)| outcome.failure().is_some()).count()
    }

    pub(crate) fn baseline(&self) -> &'a Configuration {
        self.configurations[0]
    }

    pub(crate) fn comparison(&self, metric: Metric) -> &Comparison {
        &self.comparisons[metric.key]
    }

    /// Every cell, row by row.
    pub(crate) fn cells(&self) -> impl Iterator<Item = (&Row<'a>, &'a Configuration, &'a Outcome)> {
        self.rows.iter().flat_map(|row| {
            self.configurations
                .iter()
                .filter_map(move |&configuration| Some((row, configuration, row.outcome(configuration)?)))
        })
    }

    /// Whether the run varies what the scheduling model is about, or was emulated and so has no times.
    /// Otherwise the model's figures are only in the CSV files.
    pub(crate) fn shows_model(&self) -> bool {
        let mut options = self.configurations.iter().flat_map(|configuration| configuration.options.keys());
        let is_emulated = self.results.heats.iter().any(|heat| heat.emulator.is_some());
        (is_emulated || options.any(|option| ["sched", "machine"].contains(&option.as_str())))
            && self.has(metric::MODEL_CYCLES)
    }

    pub(crate) fn starts_unoptimised(&self, heat: &Heat) -> bool {
        self.results.runs[heat.run].plan.unoptimised && !heat.lacks_unoptimised_ir
    }

    /// The place of each configuration that is the baseline less one pass, with that pass's name.
    pub(crate) fn omissions(&self) -> Vec<(usize, &'a str)> {
        let omitted = |configuration: &'a Configuration| {
            let (mut own, mut baseline) = (configuration.options.clone(), self.baseline().options.clone());
            let whole = own.remove(PASSES).and(baseline.remove(PASSES))?;
            configuration.options[PASSES]
                .strip_prefix(&whole)?
                .strip_prefix(':')?
                .strip_suffix("=off")
                .filter(|_| own == baseline)
        };
        self.configurations.iter().enumerate().filter_map(|(place, &each)| Some((place, omitted(each)?))).collect()
    }

    /// Whether any cell has a figure for a measure.
    pub(crate) fn has(&self, metric: Metric) -> bool {
        self.cells().any(|(_, _, outcome)| outcome.figures().and_then(|figures| metric.value(figures)).is_some())
    }

    /// The places of the configurations that have some kind of figure at all, and the rows in which every one of
    /// them has it. Totals over these rows can be compared.
    pub(crate) fn common_ground(&self, has_figure: impl Fn(&Figures) -> bool) -> (Vec<usize>, Vec<&Row<'a>>) {
        let has = |row: &Row, place: usize| row.figures(self.configurations[place]).is_some_and(&has_figure);
        let places: Vec<_> =
            (0..self.configurations.len()).filter(|&place| self.rows.iter().any(|row| has(row, place))).collect();
        let rows = self.rows.iter().filter(|row| places.iter().all(|&place| has(row, place))).collect();
        (places, rows)
    }

    /// What befell a configuration's cells that have no figures, as in "crash: 2, skipped: 1".
    pub(crate) fn mishaps(&self, configuration: &Configuration) -> Option<String> {
        let mut counts = std::collections::BTreeMap::new();
        for outcome in self.rows.iter().filter_map(|row| row.outcome(configuration)) {
            if outcome.figures().is_none() {
                *counts.entry(outcome.label()).or_insert(0) += 1;
            }
        }
        let parts: Vec<_> = counts.iter().map(|(label, count)| format!("{label}: {count}")).collect();
        (!parts.is_empty()).then(|| parts.join(", "))
    }
}

impl<'a> Row<'a> {
    /// The rows of some results, by name, so that the order of merging does not show.
    pub fn all(results: &'a Results) -> Vec<Row<'a>> {
        let mut heats: Vec<_> = results.heats.iter().collect();
        heats.sort_by_key(|heat| (&heat.workload, &heat.input_hash));
        let mut rows = Vec::new();
        for namesakes in heats.chunk_by(|a, b| a.workload == b.workload) {
            for heats in namesakes.chunk_by(|a, b| a.input_hash == b.input_hash) {
                let Heat { workload, input_hash, .. } = heats[0];
                let is_alone = heats.len() == namesakes.len();
                let label = if is_alone { workload.clone() } else { format!("{workload}@{input_hash:.6}") };
                rows.push(Row { label, heats: heats.to_vec() });
            }
        }
        rows
    }

    pub fn outcome(&self, configuration: &Configuration) -> Option<&'a Outcome> {
        self.heat_of(configuration)?.outcome(&configuration.name)
    }

    /// The latest heat in which a configuration took part.
    pub fn heat_of(&self, configuration: &Configuration) -> Option<&'a Heat> {
        self.heats.iter().rev().find(|heat| heat.outcome(&configuration.name).is_some()).copied()
    }

    pub fn figures(&self, configuration: &Configuration) -> Option<&'a Figures> {
        self.outcome(configuration)?.figures()
    }

    pub fn counts_vary(&self) -> bool {
        self.heats.iter().any(|heat| heat.counts_vary)
    }

    /// Its label, starred if its counts do not repeat.
    pub fn marked_label(&self) -> String {
        format!("{}{}", self.label, if self.counts_vary() { "*" } else { "" })
    }

    fn estimate(&self, metric: Metric, configuration: &Configuration, baseline: &Configuration) -> Option<Estimate> {
        let latest = (self.figures(configuration)?, self.figures(baseline)?);
        let divide = |(figures, base)| metric.ratio(figures, base, Estimate::paired);
        if metric.is_exact() {
            return divide(latest);
        }
        let pair = |heat: &'a Heat| {
            Some((heat.outcome(&configuration.name)?.figures()?, heat.outcome(&baseline.name)?.figures()?))
        };
        self.heats.iter().rev().find_map(|heat| divide(pair(heat)?))
    }
}

impl Comparison {
    fn new(metric: Metric, rows: &[Row], configurations: &[&Configuration]) -> Comparison {
        let estimates_of = |row: &Row| {
            let others = configurations[1..].iter().map(|other| row.estimate(metric, other, configurations[0]));
            [None].into_iter().chain(others).collect()
        };
        let cells: Vec<Vec<Option<Estimate>>> = rows.iter().map(estimates_of).collect();
        let mean_of = |column: usize| {
            let estimates: Vec<_> = cells.iter().filter_map(|row| row[column]).collect();
            Some((Estimate::geometric_mean(&estimates)?, estimates.len()))
        };
        let means: Vec<_> = (0..configurations.len()).map(mean_of).collect();

        // The mean of one workload is that workload's ratio again, and no further chance to be wrong.
        let comparisons = means.iter().flatten().map(|&(_, count)| count + usize::from(count > 1)).sum();
        let bound = |estimate| Ratio::new(estimate, comparisons);
        Comparison {
            cells: cells.into_iter().map(|row| row.into_iter().map(|cell| cell.map(bound)).collect()).collect(),
            means: means.into_iter().map(|mean| mean.map(|(estimate, count)| (bound(estimate), count))).collect(),
        }
    }

    /// By configuration: the geometric mean alone.
    pub fn mean_ratios(&self) -> Vec<Option<Ratio>> {
        self.means.iter().map(|mean| mean.map(|(ratio, _)| ratio)).collect()
    }
}

impl Ratio {
    pub fn new(estimate: Estimate, comparisons: usize) -> Ratio {
        Ratio { value: estimate.value(), interval: estimate.interval(comparisons) }
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.interval.map(Verdict::of)
    }

    /// Its interval, as in "0.950–0.972".
    pub fn range(&self) -> Option<String> {
        self.interval.map(|(low, high)| format!("{}–{}", crate::units::ratio(low), crate::units::ratio(high)))
    }
}
