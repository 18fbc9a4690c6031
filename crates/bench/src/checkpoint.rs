//! What an unfinished heat keeps in its scratch folder, so that a resumed run repeats one cell's step or one round.
//!
//! Only the build that wrote these files reads them, since a run is never resumed by another, so they need no version.

use std::path::{Path, PathBuf};

use anyhow::Result;
use regatta_workloads::write_atomically;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::build::{Build, Material};
use crate::results::{CompileSample, Heat, Outcome, RunSample};

/// Something that is kept as one file in a folder, and replaced in one step.
pub(crate) trait Checkpoint: Serialize + DeserializeOwned {
    const FILE: &str;

    fn save(&self, folder: &Path) -> Result<()> {
        std::fs::create_dir_all(folder)?;
        write_atomically(&folder.join(Self::FILE), &serde_json::to_vec(self)?)
    }

    /// What was saved, unless it is missing or damaged. The work is then done again.
    fn load(folder: &Path) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(folder.join(Self::FILE)).ok()?).ok()
    }
}

/// Whose the folder is, and what has been learnt of the workload.
#[derive(Serialize, Deserialize)]
pub(crate) struct Notes {
    /// Where the folder was. The other checkpoints hold paths into it.
    pub home: PathBuf,
    /// It has no cells yet.
    pub heat: Heat,
}

impl Checkpoint for Notes {
    const FILE: &str = "notes.json";
}

/// How far one entrant has come.
#[derive(Serialize, Deserialize)]
pub(crate) struct Standing {
    pub reached: Milestone,
    /// `Ok` for as long as it is in the race.
    pub outcome: Outcome,
    pub material: Material,
    pub build: Option<Build>,
    /// Whether its counting build ran twice, and disagreed with itself.
    pub counts_vary: bool,
}

impl Checkpoint for Standing {
    const FILE: &str = "standing.json";
}

/// The steps that an entrant takes by itself, in order.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) enum Milestone {
    Entered,
    Trained,
    Compiled,
    Qualified,
}

/// The finished rounds. One that was cut short is dropped whole, since its samples are compared with each other.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Rounds {
    pub of_compilers: Laps,
    pub of_programs: Laps,
    /// Each entrant's, in the order of the plan.
    pub samples: Vec<(Vec<CompileSample>, Vec<RunSample>)>,
}

impl Checkpoint for Rounds {
    const FILE: &str = "rounds.json";
}

/// How many rounds of one kind there have been, and how much of their budget they took.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(crate) struct Laps {
    pub count: u32,
    pub seconds: f64,
}

/// Removes a folder, if there is one.
pub(crate) fn clear(folder: &Path) -> std::io::Result<()> {
    if folder.exists() { std::fs::remove_dir_all(folder) } else { Ok(()) }
}
