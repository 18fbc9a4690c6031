//! Making a plan's workloads ready, and finding out which of them can run here.

use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use regatta_toolchain::Target;
use regatta_workloads::{FrontEnd, NoRustLibrary, Prepared, Workload};

use crate::host;
use crate::results::{Heat, Plan};

/// A plan's workloads, made ready.
pub struct Lineup {
    pub(crate) front_end: FrontEnd,
    pub(crate) target: Target,
    pub(crate) entries: Vec<Entry>,
    /// The workloads whose IR cannot be made here, and why.
    left_out: Vec<(String, String)>,
}

pub(crate) struct Entry {
    pub workload: Prepared,
    /// What it is linked and run for, unless it can only be compiled.
    pub target: Option<Target>,
    /// It has no cells yet.
    pub heat: Heat,
}

impl Lineup {
    /// Makes every workload's IR, so that a bad one is found before anything is measured.
    pub fn prepare(plan: &Plan) -> Result<Lineup> {
        let target = plan.target.parse().map_err(anyhow::Error::msg)?;
        let front_end =
            FrontEnd::new(target, plan.clang.clone(), plan.clang_flags.clone()).unoptimised(plan.unoptimised);
        let spinner = ProgressBar::new_spinner();
        spinner.enable_steady_tick(Duration::from_millis(200));
        let (mut entries, mut left_out) = (Vec::<Entry>::new(), Vec::new());
        for selector in &plan.workloads {
            spinner.set_message(format!("preparing {}", selector.escape_debug()));
            let prepared = match Workload::find(selector)?.prepare(&front_end) {
                Err(error) if error.is::<NoRustLibrary>() && left_out.len() + 1 < plan.workloads.len() => {
                    left_out.push((selector.clone(), error.to_string()));
                    continue;
                }
                prepared => prepared.with_context(|| format!("cannot prepare {selector}"))?,
            };
            let entry = Entry::new(selector, prepared)?;
            if !entries.iter().any(|earlier| earlier.heat.has_same_input(&entry.heat)) {
                entries.push(entry);
            }
        }
        spinner.finish_and_clear();
        Ok(Lineup { front_end, target, entries, left_out })
    }

    /// The workloads that cannot even be compiled, and why.
    pub fn left_out(&self) -> &[(String, String)] {
        &self.left_out
    }

    /// The workloads that can only be compiled, and why.
    pub fn not_run(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().filter_map(|Entry { heat, .. }| Some((heat.workload.as_str(), heat.not_run.as_deref()?)))
    }
}

impl Entry {
    fn new(selector: &str, workload: Prepared) -> Result<Entry> {
        let runs_on = host::target_of(&workload)?;
        let heat = Heat {
            workload: workload.workload.name.clone(),
            selector: Some(selector.into()),
            about: workload.workload.manifest.about.clone(),
            input_hash: workload.input_hash.clone(),
            lacks_unoptimised_ir: workload.lacks_unoptimised_ir,
            not_run: runs_on.clone().err(),
            emulator: runs_on.as_ref().ok().and_then(|target| target.emulator()),
            ..Heat::default()
        };
        Ok(Entry { workload, target: runs_on.ok(), heat })
    }
}
