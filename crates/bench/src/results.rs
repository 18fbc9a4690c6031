//! The stored form of a run, `results.json`. `docs/formats.md` describes it for other programs.
//!
//! It holds what was measured and no conclusion: ratios, intervals and verdicts are computed when it is read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};

/// The version of the format that this build reads and writes.
pub const FORMAT: u32 = 1;
/// The file's name in a run's folder.
pub const FILE_NAME: &str = "results.json";

/// The one option that is the harness's own and not the compiler's: `on` trains a profile and compiles with it.
pub const PGO: &str = "pgo";

/// The option that chooses the optimiser's passes. It decides which IR a run starts from.
pub const PASSES: &str = "passes";

/// Exact counts by name.
pub type Counts = BTreeMap<String, u64>;
/// Seconds by the name of a compiler stage.
pub type StageSeconds = BTreeMap<String, f64>;

/// One run, or several merged.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Results {
    /// Always [`FORMAT`].
    pub format: u32,
    /// How and where the measurements were made.
    pub runs: Vec<Run>,
    /// The measurements.
    pub heats: Vec<Heat>,
}

/// One use of `regatta bench`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Run {
    /// When it began, in RFC 3339 form.
    pub started: String,
    /// False if it was interrupted, or is still going.
    pub finished: bool,
    /// What was asked for.
    pub plan: Plan,
    /// Where it ran.
    pub machine: Machine,
    /// The version of each program involved.
    pub tools: BTreeMap<String, String>,
    /// The size and date of Regatta's executable, so that a run is not resumed by another build.
    pub executable_stamp: String,
}

/// Everything that decides what a run does.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// Names of our workloads and absolute paths of the user's.
    pub workloads: Vec<String>,
    /// What is compared.
    pub configurations: Vec<Configuration>,
    /// The name of the configuration that the others are divided by.
    pub baseline: String,
    /// The source of every random order and layout.
    pub seed: u64,
    /// The fewest timed runs of each cell; 0 for counts alone.
    pub rounds: u32,
    /// More rounds follow until a workload's have taken this long.
    pub budget_seconds: f64,
    /// The time limit of one run of a program. Compilers and counting builds get a multiple of it.
    pub timeout_seconds: f64,
    /// Whether Regatta runs its verifiers in a compilation that is not timed.
    pub check: bool,
    /// Whether every function's figures are kept, rather than those of the notable ones.
    pub all_functions: bool,
    /// The triple that sources are compiled for.
    pub target: String,
    /// The clang that the user named.
    pub clang: Option<PathBuf>,
    /// Flags that override each workload's own.
    pub clang_flags: Vec<String>,
    /// Whether every configuration starts from IR that LLVM has not optimised.
    #[serde(default)]
    pub unoptimised: bool,
}

/// A back end with its options fixed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Configuration {
    /// Unique in a run, and the same in every run that uses these options.
    pub name: String,
    /// Regatta's stage options, without their dashes, and perhaps [`PGO`].
    pub options: BTreeMap<String, String>,
    /// For a back end other than Regatta, its command, with `{input}` and `{output}`.
    pub command: Option<Vec<String>>,
    /// A command of the same form that runs first, and whose output is the other's input.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub optimiser: Option<Vec<String>>,
    /// What a reader should know of it, such as a rival's version and what it lacks.
    pub notes: Vec<String>,
}

/// The computer that did the measuring.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// Its host name.
    pub name: String,
    /// Its processor's model.
    pub cpu: String,
    /// How many logical processors it has.
    pub cpus: usize,
    /// How much memory it has.
    pub memory_bytes: u64,
    /// Its operating system and kernel.
    pub system: String,
}

/// Every configuration on one workload, interleaved on one machine. Times are compared only within a heat.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// The workload's name.
    pub workload: String,
    /// Its entry in [`Plan::workloads`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
    /// What the workload is.
    pub about: String,
    /// A hash of the IR, drivers and input. Cells with different hashes are never compared.
    pub input_hash: String,
    /// An index into [`Results::runs`].
    pub run: usize,
    /// Why the program was only compiled, if it was.
    pub not_run: Option<String>,
    /// The emulator that ran it, if one did. Then it was checked and counted, but not timed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub emulator: Option<String>,
    /// The compiler whose build supplied the expected output, if the workload came with none.
    pub reference: Option<String>,
    /// Where the profile that Regatta compiled with is kept, if it used one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub profile: Option<PathBuf>,
    /// Whether profiles came from the measuring input, for want of a training input.
    pub trained_on_measured: bool,
    /// Whether the plan wanted unoptimised IR, and there was no clang to make it.
    #[serde(default)]
    pub lacks_unoptimised_ir: bool,
    /// Whether two runs of one counting build disagreed.
    pub counts_vary: bool,
    /// One for each configuration.
    pub cells: Vec<Cell>,
}

/// One configuration on one workload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// The configuration's name.
    pub configuration: String,
    /// What came of it.
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// What came of a cell. Only a cell that was right every time has figures.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Outcome {
    /// It worked.
    Ok(Figures),
    /// The options cannot apply.
    Skipped {
        /// The compiler's explanation.
        reason: String,
    },
    /// It went wrong.
    Failed(Failure),
}

/// How a cell went wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Failure {
    /// The kind of fault.
    pub kind: FailureKind,
    /// What was seen.
    pub reason: String,
    /// A shell command that repeats it.
    pub repeat: String,
}

/// The kinds of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FailureKind {
    /// The compiler refused the input or crashed.
    CompileError,
    /// `cc` could not make a program.
    LinkError,
    /// The program printed the wrong thing or exited with the wrong status.
    WrongOutput,
    /// The program was killed by a signal.
    Crash,
    /// The compiler or the program did not finish in time.
    Timeout,
}

/// A cell's measurements.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figures {
    /// Static counts: the compiler's own, and `code_bytes` from its objects.
    pub counts: Counts,
    /// Executed counts, from the counting build.
    pub executed: Counts,
    /// One compilation of every module, per round.
    pub compiles: Vec<CompileSample>,
    /// One run per round. Samples at the same position in a heat's cells belong to the same round.
    pub runs: Vec<RunSample>,
    /// The same counts function by function. Zeros are left out.
    pub functions: BTreeMap<String, FunctionFigures>,
}

/// One compilation of all a workload's modules.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CompileSample {
    /// Wall time, summed over the processes.
    pub seconds: f64,
    /// The greatest resident size of any of them.
    pub peak_bytes: u64,
    /// The compiler's own account, from a separate compilation.
    pub stages: StageSeconds,
}

/// One timed run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RunSample {
    /// Wall time.
    pub seconds: f64,
    /// User and system time.
    pub cpu_seconds: f64,
    /// The seed of its code layout and environment size.
    pub layout_seed: u32,
    /// The performance counters that the machine offers.
    pub counters: Counts,
}

/// A function's share of a cell's figures. Static functions with one name in several modules are added together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FunctionFigures {
    /// Static counts.
    pub counts: Counts,
    /// Executed counts.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub executed: Counts,
    /// Seconds in register allocation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allocation_seconds: Option<f64>,
}

/// The stage whose time is the allocation time.
pub const ALLOCATION_STAGE: &str = "regalloc";
/// The static count of a cell's or a function's code.
pub const CODE_BYTES: &str = "code_bytes";
/// The static count that is a function's size as it was read. Only what Regatta compiled from IR has one.
pub const IR_INSTRUCTIONS: &str = "ir_instructions";
/// The counts that add up to stack traffic: every stack access that allocation causes.
pub const STACK_TRAFFIC: &[&str] = &["spills", "reloads", "saves", "restores"];

/// The sum of some counts, taking absent ones as zero.
pub fn total(counts: &Counts, names: &[&str]) -> u64 {
    names.iter().filter_map(|&name| counts.get(name)).sum()
}

impl Results {
    /// Reads a results file, or the one in a folder.
    pub fn load(path: &Path) -> Result<Results> {
        let path = if path.is_dir() { &path.join(FILE_NAME) } else { path };
        let read = || Self::parse(&std::fs::read_to_string(path)?);
        read().with_context(|| format!("cannot read results from {}", path.display()))
    }

    fn parse(text: &str) -> Result<Results> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }
        let text = text.trim_start_matches('\u{feff}');
        let Header { format } = serde_json::from_str(text)?;
        ensure!(format == FORMAT, "they have format {format}, and this version reads format {FORMAT}");
        let results: Results = serde_json::from_str(text)?;
        ensure!(!results.runs.is_empty(), "they hold no run");
        ensure!(results.heats.iter().all(|heat| heat.run < results.runs.len()), "a heat names a run that is not there");
        Ok(results)
    }

    /// Replaces the results file in a folder, atomically.
    pub fn save(&self, folder: &Path) -> Result<()> {
        regatta_workloads::write_atomically(&folder.join(FILE_NAME), &serde_json::to_vec(self)?)
    }

    /// Adds other results, keeping every heat whole.
    pub fn merge(&mut self, other: Results) {
        let first_run = self.runs.len();
        self.runs.extend(other.runs);
        self.heats.extend(other.heats.into_iter().map(|heat| Heat { run: first_run + heat.run, ..heat }));
    }

    /// Every configuration once, in order of first appearance.
    pub fn configurations(&self) -> Vec<&Configuration> {
        let mut seen = std::collections::HashSet::new();
        let all = self.runs.iter().flat_map(|run| &run.plan.configurations);
        all.filter(|configuration| seen.insert(&configuration.name)).collect()
    }
}

impl Configuration {
    /// Whether the back end is Regatta, and no peer.
    pub fn is_regatta(&self) -> bool {
        self.command.is_none()
    }

    /// Whether it compiles with a profile.
    pub fn is_profiled(&self) -> bool {
        self.options.get(PGO).is_some_and(|value| value == "on")
    }

    /// Whether it runs any of Regatta's optimiser.
    pub fn runs_passes(&self) -> bool {
        self.options.get(PASSES).is_some_and(|value| value != "none")
    }
}

impl Heat {
    pub(crate) fn has_same_input(&self, other: &Heat) -> bool {
        (&self.workload, &self.input_hash) == (&other.workload, &other.input_hash)
    }

    /// What came of a configuration, if it took part.
    pub fn outcome(&self, configuration: &str) -> Option<&Outcome> {
        self.cells.iter().find(|cell| cell.configuration == configuration).map(|cell| &cell.outcome)
    }
}

impl Outcome {
    /// The figures of a cell that worked.
    pub fn figures(&self) -> Option<&Figures> {
        if let Outcome::Ok(figures) = self { Some(figures) } else { None }
    }

    /// The failure of a cell that went wrong.
    pub fn failure(&self) -> Option<&Failure> {
        if let Outcome::Failed(failure) = self { Some(failure) } else { None }
    }

    /// A word or two for tables and plots.
    pub fn label(&self) -> &'static str {
        match self {
            Outcome::Ok(_) => "ok",
            Outcome::Skipped { .. } => "skipped",
            Outcome::Failed(failure) => match failure.kind {
                FailureKind::CompileError => "compile error",
                FailureKind::LinkError => "link error",
                FailureKind::WrongOutput => "wrong output",
                FailureKind::Crash => "crash",
                FailureKind::Timeout => "timeout",
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn one_cell() -> Results {
        let figures = Figures { executed: [("spills".into(), u64::MAX)].into(), ..Figures::default() };
        let cells = vec![Cell { configuration: "a".into(), outcome: Outcome::Ok(figures) }];
        Results { format: FORMAT, runs: vec![Run::default()], heats: vec![Heat { cells, ..Heat::default() }] }
    }

    #[test]
    fn counts_survive_storage_to_the_digit() {
        let text = serde_json::to_string(&one_cell()).unwrap();
        assert_eq!(Results::parse(&format!("\u{feff}{text}\r\n")).unwrap(), one_cell());
    }

    #[test]
    fn other_formats_and_damage_are_refused() {
        let error = |text: &str| Results::parse(text).unwrap_err().to_string();
        assert!(error(r#"{"format": 2, "laps": []}"#).contains("format 2"));
        let text = serde_json::to_string(&one_cell()).unwrap();
        assert!(error(&text[..text.len() / 2]).contains("EOF"));
        assert!(error(&text.replace(r#""run":0"#, r#""run":1"#)).contains("not there"));
    }

    #[test]
    fn merged_heats_keep_their_own_run() {
        let mut merged = one_cell();
        merged.merge(one_cell());
        assert_eq!(merged.heats.iter().map(|heat| heat.run).collect::<Vec<_>>(), [0, 1]);
    }
}
