//! The steps of the pipeline, and what they took and counted.

use std::mem::take;
use std::time::{Duration, Instant};

use regatta_machine::Tally;
use serde::{Serialize, Serializer};

use crate::config::named;

named! {
    /// A step of the pipeline: the unit of timing, of dumps and of blame.
    Step {
        Read = "read", "reading the text into SSA IR";
        Check = "check", "verifiers and checkers";
        Opt = "opt", "the optimiser's passes";
        Combine = "combine", "rewriting idioms and induction variables for the machine";
        Legalise = "legalise", "reducing types and operations to the target's";
        Isel = "isel", "instruction selection";
        Tidy = "tidy", "the machine passes";
        Sched = "sched", "instruction scheduling";
        Regalloc = "regalloc", "register allocation";
        Frame = "frame", "frame layout";
        Place = "place", "block placement";
        Encode = "encode", "encoding";
        Write = "write", "merging the functions and writing the output";
    }
}

impl Step {
    /// Whether it leaves a function in a form that can be dumped.
    pub fn is_printable(self) -> bool {
        !matches!(self, Step::Check | Step::Encode | Step::Write)
    }

    /// Whether it comes before selection, and so leaves a function in the SSA IR.
    pub(crate) fn leaves_ssa_ir(self) -> bool {
        (self as usize) < Step::Isel as usize
    }
}

/// What a compilation took and counted. With several threads, times are summed over them.
#[derive(Debug, Serialize)]
pub struct Stats {
    /// The version of this record's serialised form.
    pub format: u32,
    /// The whole module's.
    #[serde(flatten)]
    pub total: Measures,
    /// In source order.
    pub functions: Vec<FunctionStats>,
}

impl Stats {
    /// Totals the functions' measures and those of the steps that take the whole module.
    pub(crate) fn new(mut total: Measures, functions: Vec<FunctionStats>) -> Stats {
        for function in &functions {
            total.add(&function.measures);
        }
        Stats { format: 1, total, functions }
    }
}

/// One function's share.
#[derive(Debug, Serialize)]
pub struct FunctionStats {
    /// Its symbol.
    pub name: String,
    /// What it took and counted.
    #[serde(flatten)]
    pub measures: Measures,
}

/// Times by step and counts by name.
#[derive(Debug, Default, Serialize)]
pub struct Measures {
    #[serde(rename = "seconds", serialize_with = "serialize_times")]
    times: [Duration; Step::ALL.len()],
    /// The time of [`Step::Opt`], by pass.
    #[serde(serialize_with = "serialize_passes", skip_serializing_if = "Vec::is_empty")]
    pub passes: Vec<(&'static str, Duration)>,
    /// What the stages counted.
    #[serde(serialize_with = "serialize_counts")]
    pub counts: Tally,
}

impl Measures {
    /// The time spent in one step.
    pub fn time(&self, step: Step) -> Duration {
        self.times[step as usize]
    }

    fn add(&mut self, other: &Measures) {
        self.counts.merge(&other.counts);
        self.times.iter_mut().zip(other.times).for_each(|(sum, time)| *sum += time);
        other.passes.iter().for_each(|&(pass, time)| charge(&mut self.passes, pass, time));
    }
}

fn charge(passes: &mut Vec<(&'static str, Duration)>, pass: &'static str, time: Duration) {
    match passes.iter_mut().find(|entry| entry.0 == pass) {
        Some(entry) => entry.1 += time,
        None => passes.push((pass, time)),
    }
}

fn serialize_passes<S: Serializer>(passes: &[(&str, Duration)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(passes.iter().map(|(pass, time)| (pass, time.as_secs_f64())))
}

fn serialize_times<S: Serializer>(times: &[Duration], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(Step::ALL.iter().zip(times).map(|(step, time)| (step.name(), time.as_secs_f64())))
}

fn serialize_counts<S: Serializer>(counts: &Tally, out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(counts.iter())
}

/// Follows one thread through the steps. Unless it is enabled it only remembers the current one.
pub(crate) struct Meter {
    pub step: Step,
    /// The pass in hand, within [`Step::Opt`].
    pub pass: Option<&'static str>,
    pub counts: Tally,
    times: [Duration; Step::ALL.len()],
    passes: Vec<(&'static str, Duration)>,
    /// When the current step began, if the clock is running.
    since: Option<Instant>,
}

impl Meter {
    pub fn new(enabled: bool) -> Meter {
        let (times, passes) = Default::default();
        Meter { step: Step::Read, pass: None, counts: Tally::new(enabled), times, passes, since: None }
    }

    /// Charges time to `step` from now on.
    #[inline]
    pub fn enter(&mut self, step: Step) {
        if self.counts.is_enabled() {
            self.pause();
            self.since = Some(Instant::now());
        }
        (self.step, self.pass) = (step, None);
    }

    /// Charges time to one of the optimiser's passes from now on.
    pub fn enter_pass(&mut self, pass: &'static str) {
        self.enter(Step::Opt);
        self.pass = Some(pass);
    }

    /// Takes in what another meter measured.
    pub fn absorb(&mut self, other: &Measures) {
        let mut own = Measures { times: self.times, passes: take(&mut self.passes), counts: take(&mut self.counts) };
        own.add(other);
        Measures { times: self.times, passes: self.passes, counts: self.counts } = own;
    }

    /// Charges time to nothing until the next step.
    pub fn pause(&mut self) {
        if let Some(since) = self.since.take() {
            let time = since.elapsed();
            self.times[self.step as usize] += time;
            self.pass.into_iter().for_each(|pass| charge(&mut self.passes, pass, time));
        }
    }

    /// Takes back time that the current step spent on something else.
    pub fn excuse(&mut self, time: Duration) {
        self.since = self.since.map(|since| since + time);
    }

    /// Hands over what was measured, if it is enabled, and starts afresh.
    pub fn take(&mut self) -> Option<Measures> {
        self.counts.is_enabled().then(|| {
            self.pause();
            let Meter { times, passes, counts, .. } = std::mem::replace(self, Meter::new(true));
            Measures { times, passes, counts }
        })
    }
}
