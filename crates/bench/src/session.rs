//! A whole run: prepare the workloads, hold their heats one after another, and save after each.
//!
//! The results file is replaced atomically, so whenever the run is stopped it holds every heat that was finished. The
//! heat in progress keeps [checkpoints](crate::checkpoint) of its own.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use regatta_toolchain::Target;
use regatta_workloads::{FrontEnd, NoRustLibrary, Prepared, Workload};

use crate::heat::Race;
use crate::results::{FILE_NAME, FORMAT, Heat, Plan, Results, Run};
use crate::supervisor::Supervisor;
use crate::workshop::Workshop;
use crate::{checkpoint, host};

/// The folder for objects and programs, inside a run's own. It stays only for the sake of failures.
const SCRATCH: &str = "regatta-scratch";

/// A plan's workloads, made ready.
pub struct Lineup {
    front_end: FrontEnd,
    target: Target,
    entries: Vec<Entry>,
    /// The workloads whose IR cannot be made here, and why.
    left_out: Vec<(String, String)>,
}

struct Entry {
    workload: Prepared,
    /// What it is linked and run for, unless it can only be compiled.
    target: Option<Target>,
    /// It has no cells yet.
    heat: Heat,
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
            let runs_on = host::target_of(&prepared)?;
            let heat = Heat {
                workload: prepared.workload.name.clone(),
                selector: Some(selector.clone()),
                about: prepared.workload.manifest.about.clone(),
                input_hash: prepared.input_hash.clone(),
                lacks_unoptimised_ir: prepared.lacks_unoptimised_ir,
                not_run: runs_on.clone().err(),
                emulator: runs_on.as_ref().ok().and_then(|target| target.emulator()),
                ..Heat::default()
            };
            if !entries.iter().any(|earlier| earlier.heat.has_same_input(&heat)) {
                entries.push(Entry { workload: prepared, target: runs_on.ok(), heat });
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

/// A run and its folder.
pub struct Session {
    folder: PathBuf,
    executable: PathBuf,
    results: Results,
    /// Held so that no second process writes to the folder.
    lock: File,
}

impl Session {
    /// Starts a run in a folder that holds no other. The running executable must offer `compile` and the
    /// [supervisor](crate::supervisor::SUBCOMMAND).
    pub fn start(folder: &Path, plan: Plan, lineup: &Lineup) -> Result<Session> {
        let executable = std::env::current_exe()?;
        let run = Run {
            started: format!("{:.0}", jiff::Timestamp::now()),
            finished: false,
            plan,
            machine: host::describe(),
            tools: host::tool_versions(&lineup.front_end, lineup.target),
            executable_stamp: stamp(&executable)?,
        };
        let session = Self::open(folder, executable, Results { format: FORMAT, runs: vec![run], heats: Vec::new() })?;
        Self::check_vacant(folder)?;
        session.results.save(folder)?;
        Ok(session)
    }

    /// Refuses a folder that holds a run, since an earlier run is never overwritten.
    pub fn check_vacant(folder: &Path) -> Result<()> {
        ensure!(!folder.join(FILE_NAME).exists(), "{} already holds a run; choose another --out", folder.display());
        Ok(())
    }

    /// Goes on with the run in a folder, by its own plan.
    pub fn resume(folder: &Path) -> Result<Session> {
        let (results, executable) = (Results::load(folder)?, std::env::current_exe()?);
        ensure!(results.runs.len() == 1, "{} holds merged runs; resume each by itself", folder.display());
        ensure!(
            results.runs[0].executable_stamp == stamp(&executable)?,
            "Regatta has been rebuilt since the run in {} began; start a new run",
            folder.display()
        );
        ensure!(results.runs[0].machine.cpu == host::describe().cpu, "the run began on another kind of processor");
        Self::open(folder, executable, results)
    }

    fn open(folder: &Path, executable: PathBuf, results: Results) -> Result<Session> {
        let folder = std::path::absolute(folder)?;
        std::fs::create_dir_all(folder.join(SCRATCH)).with_context(|| format!("cannot create {}", folder.display()))?;
        let lock = File::create(folder.join(SCRATCH).join("lock"))?;
        lock.try_lock().with_context(|| format!("another run is writing to {}", folder.display()))?;
        Ok(Session { folder, executable, results, lock })
    }

    /// What the run is to do.
    pub fn plan(&self) -> &Plan {
        &self.results.runs[0].plan
    }

    /// Holds every heat that has not been held, and returns the complete results.
    pub fn run(mut self, lineup: &Lineup) -> Result<Results> {
        let (plan, scratch) = (self.plan().clone(), self.folder.join(SCRATCH));
        let is_new = |heat: &Heat| !self.results.heats.iter().any(|held| held.has_same_input(heat));
        let to_hold: Vec<_> = lineup.entries.iter().enumerate().filter(|(_, entry)| is_new(&entry.heat)).collect();
        let style = ProgressStyle::with_template("{bar:30} {percent:>3}%  {eta:>4} left  {wide_msg}")?;
        let steps_per_heat = 1 + u64::from(plan.rounds);
        let progress = ProgressBar::new(to_hold.len() as u64 * steps_per_heat).with_style(style);
        let supervisor = Supervisor::start(&self.executable)?;
        let mut workshop = Workshop { plan: &plan, executable: &self.executable, supervisor };

        for (held, (index, Entry { workload, target, heat })) in (1..).zip(to_hold) {
            let home = scratch.join(index.to_string());
            let race = Race::new(&mut workshop, workload, heat.clone(), &home, &progress)?;
            let mut heat = race.run(&lineup.front_end, *target)?;
            if let Some(profile) = &mut heat.profile {
                let kept = self.folder.join(format!("workload-{}.prof", index + 1));
                std::fs::copy(&profile, &kept).with_context(|| format!("cannot write {}", kept.display()))?;
                *profile = kept;
            }
            if heat.cells.iter().all(|cell| cell.outcome.failure().is_none()) {
                checkpoint::clear(&home)?;
            }
            progress.set_position(held * steps_per_heat);
            self.results.heats.push(heat);
            self.results.save(&self.folder)?;
        }
        progress.finish_and_clear();
        self.results.runs[0].finished = true;
        self.results.save(&self.folder)?;

        drop(self.lock);
        std::fs::remove_file(scratch.join("lock"))?;
        if scratch.read_dir()?.next().is_none() {
            std::fs::remove_dir(scratch)?;
        }
        Ok(self.results)
    }
}

fn stamp(executable: &Path) -> Result<String> {
    let file = executable.metadata()?;
    Ok(format!("{} bytes, {}", file.len(), jiff::Timestamp::try_from(file.modified()?)?))
}
