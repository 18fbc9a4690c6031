//! A whole run: hold its heats one after another, and save after each.
//!
//! The results file is replaced atomically, so whenever the run is stopped it holds every heat that was finished. The
//! heat in progress keeps [checkpoints](crate::checkpoint) of its own.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use crate::heat::Race;
use crate::lineup::{Entry, Lineup};
use crate::results::{FILE_NAME, FORMAT, Heat, Plan, Results, Run};
use crate::workshop::Workshop;
use crate::{checkpoint, host};

/// The folder for objects and programs, inside a run's own. It stays only for the sake of failures.
const SCRATCH: &str = "regatta-scratch";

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
        let workshop = Workshop::new(&plan, &self.executable);

        for (held, (index, Entry { workload, target, heat })) in (1..).zip(to_hold) {
            let home = scratch.join(index.to_string());
            let race = Race::new(&workshop, workload, heat.clone(), &home, &progress)?;
            let mut heat = race.run(&lineup.front_end, *target)?;
            if let Some(profile) = &mut heat.profile {
                let kept = self.folder.join(format!("workload-{}.prof", index + 1));
                std::fs::copy(&profile, &kept).with_context(|| format!("cannot write {}", kept.display()))?;
                *profile = kept;
            }
            let has_failure = heat.cells.iter().any(|cell| cell.outcome.failure().is_some());
            self.results.heats.push(heat);
            self.results.save(&self.folder)?;
            // Only now are its checkpoints needless.
            if !has_failure {
                checkpoint::clear(&home)?;
            }
            progress.set_position(held * steps_per_heat);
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
