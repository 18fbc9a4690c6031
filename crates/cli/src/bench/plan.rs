//! From the options of `bench` to the plan of a run.

use std::path::PathBuf;

use clap::Args;
use clap::builder::PossibleValuesParser;
use regatta_bench::matrix::{self, Axis};
use regatta_bench::peers;
use regatta_bench::results::{Configuration, Plan};
use regatta_workloads::{Suite, Tool};

use crate::front_end::Sources;
use crate::options::one_of;
use crate::{Failure, suggest};

const FEWEST_ROUNDS: u32 = 16;
/// With few workloads, spare time buys more rounds: this much in all, and at most this much for one.
const BUDGET_SECONDS: f64 = 80.0;
const WORKLOAD_BUDGET_SECONDS: f64 = 12.0;

#[derive(Args)]
#[group(skip)]
pub(super) struct Choices {
    /// Our workloads by name; .c, .cpp, .rs or .ll files; or manifests [default: the built-in suite]
    #[arg(value_name = "WORKLOAD")]
    workloads: Vec<String>,

    /// Ways of running llc to include, after opt -O2 if --passes runs any [default: llc-O2 in a timed run, and llc-O2-pgo too with --pgo=on]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = peer_names(), help_heading = "What to compare")]
    peers: Vec<String>,
    /// Another back end, as a command that turns the IR in {input} into the object {output}
    #[arg(long, value_name = "NAME=COMMAND", value_parser = peers::template, help_heading = "What to compare")]
    backend: Vec<Configuration>,
    /// The configuration that the others are divided by [default: the first]
    #[arg(long, value_name = "NAME", help_heading = "What to compare")]
    baseline: Option<String>,

    /// Add all the workloads of these suites
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = suites(), help_heading = "Workloads")]
    suite: Vec<Suite>,
    /// Take only every Nth workload, starting from the Kth
    #[arg(long, value_name = "K/N", value_parser = shard, help_heading = "Workloads")]
    shard: Option<(usize, usize)>,
    #[command(flatten)]
    sources: Sources,
    /// The llc to use [default: the one that matches clang]
    #[arg(long, value_name = "PATH", help_heading = "Workloads")]
    llc: Option<PathBuf>,

    /// Count, but do not time the programs
    #[arg(long, conflicts_with = "rounds", help_heading = "Measuring")]
    quick: bool,
    /// Time each cell exactly N times [default: 16, and more if there is time]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000), help_heading = "Measuring")]
    rounds: Option<u32>,
    /// Stop a program after this long; a compiler or a counting build gets ten times as long
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = seconds, help_heading = "Measuring")]
    timeout: f64,
    /// Run every verifier and checker too, in a compilation that is not timed
    #[arg(long, help_heading = "Measuring")]
    check: bool,
    /// The seed of run orders and layouts [default: a random one, which the results record]
    #[arg(long, value_name = "N", help_heading = "Measuring")]
    pub seed: Option<u64>,
    /// Keep every function's figures, not only those of the busiest and largest
    #[arg(long, help_heading = "Output")]
    all_functions: bool,
}

impl Choices {
    pub fn plan(&self, axes: &[Axis]) -> Result<Plan, Failure> {
        let mut configurations = matrix::configurations(axes).map_err(Failure::usage)?;
        let has_profiles = configurations.iter().any(Configuration::is_profiled);
        let unoptimised = configurations.iter().any(Configuration::runs_passes);
        for peer in self.llc_peers(has_profiles, unoptimised)?.into_iter().chain(self.backend.iter().cloned()) {
            matrix::add(&mut configurations, peer);
        }
        let baseline = match &self.baseline {
            Some(name) => suggest::baseline(&Vec::from_iter(&configurations), name)?,
            None => &configurations[0],
        };
        let workloads = self.selectors()?;
        let is_budgeted = !self.quick && self.rounds.is_none();
        let budget = WORKLOAD_BUDGET_SECONDS.min((BUDGET_SECONDS / workloads.len() as f64).round());
        let (shard, shards) = self.shard.unwrap_or((1, 1));
        Ok(Plan {
            workloads: workloads.into_iter().skip(shard - 1).step_by(shards).collect(),
            baseline: baseline.name.clone(),
            configurations,
            // Small enough to survive programs that read JSON's numbers as floats.
            seed: self.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            rounds: if self.quick { 0 } else { self.rounds.unwrap_or(FEWEST_ROUNDS) },
            budget_seconds: if is_budgeted { budget } else { 0.0 },
            timeout_seconds: self.timeout,
            check: self.check,
            all_functions: self.all_functions,
            target: self.sources.target.to_string(),
            clang: self.sources.clang.clone(),
            clang_flags: self.sources.clang_flags()?,
            unoptimised,
        })
    }

    /// Our workloads by name and the user's by absolute path, so that the run can be resumed from anywhere.
    fn selectors(&self) -> Result<Vec<String>, Failure> {
        let suites =
            if self.suite.is_empty() && self.workloads.is_empty() { &[Suite::Builtin] } else { &self.suite[..] };
        let mut selectors: Vec<String> = suites.iter().flat_map(|suite| suite.names()).map(String::from).collect();
        for typed in &self.workloads {
            suggest::workload(typed)?;
            let is_file = Suite::of(typed).is_none();
            selectors.push(if is_file { std::path::absolute(typed)?.to_string_lossy().into() } else { typed.clone() });
        }
        Ok(selectors)
    }

    fn llc_peers(&self, has_profiles: bool, unoptimised: bool) -> Result<Vec<Configuration>, Failure> {
        let is_wanted = |name: &str| match self.peers.is_empty() {
            true => !self.quick && (name == peers::USUAL || (name == peers::PROFILED && has_profiles)),
            false => self.peers.iter().any(|peer| peer == name || peer == "all"),
        };
        let wanted: Vec<_> = peers::LLC.iter().filter(|(name, _)| is_wanted(name)).collect();
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let llc = match &self.llc {
            Some(path) => Some(Tool::at(path)?),
            None => Tool::llc_matching(Tool::clang(self.sources.clang.as_deref()).ok().as_ref()),
        };
        match llc {
            Some(llc) if unoptimised => {
                let missing = "no opt matches llc; install it (Debian: `apt install llvm-22`) or give --peers=none";
                let opt = Tool::opt_matching(&llc).ok_or_else(|| Failure::usage(missing))?;
                Ok(wanted.into_iter().map(|peer| peers::after_opt(&opt, peers::llc(&llc, peer))).collect())
            }
            Some(llc) => Ok(wanted.into_iter().map(|peer| peers::llc(&llc, peer)).collect()),
            None if self.peers.iter().all(|peer| peer == "all") => Ok(Vec::new()),
            None => {
                Err(Failure::usage("no llc matches clang; install it (Debian: `apt install llvm-22`) or give --llc"))
            }
        }
    }
}

fn peer_names() -> PossibleValuesParser {
    peers::LLC.iter().map(|&(name, _)| name).chain(["all", "none"]).into()
}

fn suites() -> impl clap::builder::TypedValueParser<Value = Suite> {
    one_of(Suite::ALL.into_iter().map(|suite| (suite, suite.name(), suite.summary())))
}

fn shard(text: &str) -> Result<(usize, usize), &'static str> {
    let numbers = text.split_once('/').and_then(|(shard, shards)| Some((shard.parse().ok()?, shards.parse().ok()?)));
    numbers.filter(|&(shard, shards)| (1..=shards).contains(&shard)).ok_or("expected K/N, with K from 1 to N")
}

fn seconds(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|seconds| (0.01..=1e6).contains(seconds)).ok_or("expected from 0.01 to 1000000 seconds")
}
