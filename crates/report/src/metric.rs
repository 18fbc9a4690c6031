//! The measures that a report can compare, and how each is read from a cell.

use regatta_bench::results::{ALLOCATION_STAGE, CODE_BYTES, Counts, Figures, STACK_TRAFFIC, total};
use regatta_bench::statistics::Estimate;

use crate::units::Unit;

/// One measure. Less is better in all of them.
#[derive(Clone, Copy)]
pub(crate) struct Metric {
    /// Its name in files and options.
    pub key: &'static str,
    /// Its name in a table's heading.
    pub title: &'static str,
    pub unit: Unit,
    source: Source,
}

#[derive(Clone, Copy)]
enum Source {
    Sampled(fn(&Figures) -> Vec<f64>),
    Counter(&'static str),
    Static(&'static str),
    Executed(&'static [&'static str]),
    /// Predicted for each block, and weighted by exact counts.
    Modelled(&'static str),
}

const fn metric(key: &'static str, title: &'static str, unit: Unit, source: Source) -> Metric {
    Metric { key, title, unit, source }
}

const fn executed(key: &'static str, title: &'static str, names: &'static [&'static str]) -> Metric {
    metric(key, title, Unit::Count, Source::Executed(names))
}

pub(crate) const RUN_TIME: Metric = metric("run-time", "run time", Unit::Seconds, Source::Sampled(run_times));
pub(crate) const COMPILE_TIME: Metric =
    metric("compile-time", "compile time", Unit::Seconds, Source::Sampled(compile_times));
pub(crate) const ALLOCATION_TIME: Metric =
    metric("allocation-time", "allocation time", Unit::Seconds, Source::Sampled(allocation_times));
pub(crate) const MEMORY: Metric =
    metric("compile-memory", "compile memory", Unit::Bytes, Source::Sampled(peak_memories));
pub(crate) const CODE_SIZE: Metric = metric("code-size", "code size", Unit::Bytes, Source::Static(CODE_BYTES));
pub(crate) const HOT_CODE: Metric =
    metric("hot-code-size", "hot code size", Unit::Bytes, Source::Static("hot_code_bytes"));
pub(crate) const INSTRUCTIONS: Metric = executed("instructions", "instructions", &["instructions"]);
pub(crate) const TAKEN_BRANCHES: Metric = executed("taken-branches", "taken branches", &["taken_branches"]);
pub(crate) const TRAFFIC: Metric = executed("stack-traffic", "stack traffic", STACK_TRAFFIC);
pub(crate) const SPILL_CODE: Metric = executed("spills-and-reloads", "spills and reloads", &["spills", "reloads"]);
pub(crate) const COPIES: Metric = executed("copies", "copies", &["copies"]);

pub(crate) const EXECUTED: &[Metric] = &[
    INSTRUCTIONS,
    TAKEN_BRANCHES,
    executed("spills", "spills", &["spills"]),
    executed("reloads", "reloads", &["reloads"]),
    executed("saves-and-restores", "saves, restores", &["saves", "restores"]),
    executed("rematerialisations", "remats", &["rematerialisations"]),
    COPIES,
];

pub(crate) const MODEL_CYCLES: Metric =
    metric("model-cycles", "model cycles", Unit::Count, Source::Modelled("model_cycles"));
pub(crate) const UNAVOIDABLE_CYCLES: Metric =
    metric("unavoidable-model-cycles", "in the best order", Unit::Count, Source::Modelled("unavoidable_model_cycles"));

pub(crate) const STATIC: &[Metric] = &[
    CODE_SIZE,
    HOT_CODE,
    metric("frame-size", "frames", Unit::Bytes, Source::Static("frame_bytes")),
    metric("static-spills", "spills", Unit::Count, Source::Static("spills")),
    STATIC_RELOADS,
    metric("static-rematerialisations", "remats", Unit::Count, Source::Static("rematerialisations")),
    metric("static-copies", "copies", Unit::Count, Source::Static("copies")),
];
pub(crate) const STATIC_RELOADS: Metric = metric("static-reloads", "reloads", Unit::Count, Source::Static("reloads"));

pub(crate) const HARDWARE: &[Metric] = &[
    metric("cycles", "cycles", Unit::Count, Source::Counter("cycles")),
    metric("retired-instructions", "instructions", Unit::Count, Source::Counter("instructions")),
    metric("branch-misses", "branch misses", Unit::Count, Source::Counter("branch_misses")),
    metric("cache-misses", "cache misses", Unit::Count, Source::Counter("cache_misses")),
];

/// Every measure, once.
pub(crate) fn all() -> impl Iterator<Item = Metric> {
    let rest = [EXECUTED, &[MODEL_CYCLES, UNAVOIDABLE_CYCLES], STATIC, HARDWARE].into_iter().flatten().copied();
    [RUN_TIME, COMPILE_TIME, ALLOCATION_TIME, MEMORY, TRAFFIC, SPILL_CODE].into_iter().chain(rest)
}

impl Metric {
    /// Whether it repeats to the digit, on any machine.
    pub fn is_exact(&self) -> bool {
        matches!(self.source, Source::Static(_) | Source::Executed(_) | Source::Modelled(_))
    }

    /// Its title where no table says what kind of figure it is.
    pub fn full_title(&self) -> String {
        match (self.source, self.unit) {
            (Source::Executed(_), _) => format!("executed {}", self.title),
            (Source::Static(_), Unit::Count) => format!("{} in the code", self.title),
            _ => self.title.to_owned(),
        }
    }

    /// The exact figure, or the typical sample.
    pub fn value(&self, figures: &Figures) -> Option<f64> {
        match self.is_exact() {
            true => self.count(&figures.counts, &figures.executed).map(|count| count as f64),
            false => self.samples(figures).map(|samples| Estimate::typical(&samples)),
        }
    }

    /// The figure of an exact measure, among a cell's or a function's counts.
    pub fn count(&self, counts: &Counts, executed: &Counts) -> Option<u64> {
        match self.source {
            Source::Static(name) => counts.get(name).copied(),
            Source::Executed(names) => (!executed.is_empty()).then(|| total(executed, names)),
            Source::Modelled(name) => executed.get(name).copied(),
            Source::Sampled(_) | Source::Counter(_) => None,
        }
    }

    /// The ratio of two cells. `divide` estimates it from samples. Exact figures each get 1 added if either is 0.
    pub fn ratio(
        &self,
        figures: &Figures,
        baseline: &Figures,
        divide: fn(&[f64], &[f64]) -> Estimate,
    ) -> Option<Estimate> {
        if !self.is_exact() {
            return Some(divide(&self.samples(figures)?, &self.samples(baseline)?));
        }
        let (count, base) = (self.value(figures)?, self.value(baseline)?);
        Some(Estimate::exact(if count * base == 0.0 { (count + 1.0) / (base + 1.0) } else { count / base }))
    }

    fn samples(&self, figures: &Figures) -> Option<Vec<f64>> {
        let samples = match self.source {
            Source::Sampled(read) => read(figures),
            Source::Counter(name) => {
                figures.runs.iter().map(|run| Some(*run.counters.get(name)? as f64)).collect::<Option<_>>()?
            }
            Source::Static(_) | Source::Executed(_) | Source::Modelled(_) => return None,
        };
        (!samples.is_empty() && samples.iter().all(|&sample| sample > 0.0)).then_some(samples)
    }
}

fn run_times(figures: &Figures) -> Vec<f64> {
    figures.runs.iter().map(|run| run.seconds).collect()
}

fn compile_times(figures: &Figures) -> Vec<f64> {
    figures.compiles.iter().map(|compile| compile.seconds).collect()
}

fn peak_memories(figures: &Figures) -> Vec<f64> {
    figures.compiles.iter().map(|compile| compile.peak_bytes as f64).collect()
}

fn allocation_times(figures: &Figures) -> Vec<f64> {
    stage_times(figures, ALLOCATION_STAGE)
}

/// The samples of one stage's time.
pub(crate) fn stage_times(figures: &Figures, stage: &str) -> Vec<f64> {
    figures.compiles.iter().filter_map(|compile| compile.stages.get(stage).copied()).collect()
}
