//! `regatta bench`: compare configurations over workloads.

mod axes;
mod plan;

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Args, Command, FromArgMatches};
use regatta::Stages;
use regatta_bench::results::{Plan, Results};
use regatta_bench::{Lineup, Session, supervisor};
use regatta_report::Style;
use regatta_toolchain::Target;
use regatta_workloads::Workload;

use crate::{Failure, Subcommand, console, report};
use plan::Choices;

pub(crate) const SUBCOMMAND: Subcommand =
    Subcommand { name: "bench", summary: "Compare configurations over workloads, and report which wins", declare, run };

pub(crate) const SUPERVISOR: Subcommand = Subcommand {
    name: supervisor::SUBCOMMAND,
    summary: "Run and measure processes for `bench`",
    declare: |command, _| command.hide(true),
    run: |_, _| Ok(supervisor::serve()?),
};

/// The race is on an in-order processor, where a schedule shows.
const SCHEDULER_RACE: [&str; 4] = match Target::USUAL {
    Target::X86_64 => ["bench", "--quick", "--machine=atom", "--sched=all"],
    Target::Aarch64 => ["bench", "--quick", "--machine=cortex-a55", "--sched=all"],
};

const EXAMPLES: &str = "\
Examples:
  regatta bench                                   our allocators, then our schedulers, on the built-in suite
  regatta bench --alloc=chordal,greedy mine.c     two of them on your own program
  regatta bench --alloc=all --regs=6,10 --quick   exact counts alone, under register pressure
  regatta bench --passes=all --quick              what each of the optimiser's passes is worth
  regatta bench --suite=real --peers=all          SQLite, Lua, zlib and more, beside llc";

#[derive(Args)]
#[group(skip)]
struct Options {
    #[command(flatten)]
    choices: Choices,
    /// The folder to write to, which must hold no earlier run [default: a new one under results/]
    #[arg(long, value_name = "DIR", help_heading = "Output")]
    out: Option<PathBuf>,
    /// Go on with an interrupted run [default: the one in --out, or else the latest under results/]
    #[arg(long, value_name = "DIR", help_heading = "Output", conflicts_with = "dry_run")]
    resume: Option<Option<PathBuf>>,
    /// List the cells, and do nothing
    #[arg(long, help_heading = "Output")]
    dry_run: bool,
}

fn declare(command: Command, stages: &Stages) -> Command {
    Options::augment_args(command.args(axes::declare(stages))).after_help(EXAMPLES)
}

fn run(matches: &ArgMatches, stages: &Stages) -> Result<(), Failure> {
    let options = Options::from_arg_matches(matches)?;
    let plan = options.choices.plan(&axes::chosen(matches, stages)?)?;
    if options.dry_run {
        return list_cells(&plan);
    }
    let (folder, results) = match &options.resume {
        None => start(plan, options.out)?,
        Some(folder) => {
            let folder = folder.clone().or(options.out).map_or_else(latest_unfinished, Ok)?;
            let results = resume(&folder, states_a_plan(matches).then_some(plan), options.choices.seed)?;
            (folder, results)
        }
    };
    report::present(&results, None, &folder, Style::Terminal)?;
    if options.resume.is_none() && !states_a_plan(matches) {
        compare_schedulers(&folder.join("schedulers"), stages)?;
    }
    Ok(())
}

/// The second race of a run with no options. It is a run of its own, since it is for another CPU and is not timed.
fn compare_schedulers(folder: &Path, stages: &Stages) -> Result<(), Failure> {
    let matches = declare(Command::new("bench"), stages).try_get_matches_from(SCHEDULER_RACE)?;
    let plan = Options::from_arg_matches(&matches)?.choices.plan(&axes::chosen(&matches, stages)?)?;
    let (folder, results) = start(plan, Some(folder.to_owned()))?;
    let report = report::new(&results, None)?;
    report.write(&folder)?;
    console::print(report.brief(Style::Terminal))?;
    report::conclude(&report)
}

fn start(plan: Plan, out: Option<PathBuf>) -> Result<(PathBuf, Results), Failure> {
    if let Some(folder) = &out {
        Session::check_vacant(folder)?;
    }
    let lineup = prepare(&plan)?;
    let folder = out.map_or_else(report::new_folder, Ok)?;
    let session = Session::start(&folder, plan, &lineup)?;
    say(&format!("Measuring into {}. If interrupted, --resume goes on from there.", folder.display()))?;
    let results = session.run(&lineup)?;
    Ok((folder, results))
}

/// The user may repeat the first command's options, or give none; other options would be silently ignored.
fn resume(folder: &Path, stated: Option<Plan>, seed: Option<u64>) -> Result<Results, Failure> {
    let session = Session::resume(folder)?;
    let stored = session.plan();
    if stated.is_some_and(|stated| Plan { seed: seed.unwrap_or(stored.seed), ..stated } != *stored) {
        let folder = folder.display();
        return Err(Failure::usage(format_args!("the run in {folder} has other options; give --resume alone")));
    }
    let lineup = prepare(stored)?;
    Ok(session.run(&lineup)?)
}

fn states_a_plan(matches: &ArgMatches) -> bool {
    let is_typed = |id: &str| matches.value_source(id) == Some(clap::parser::ValueSource::CommandLine);
    matches.ids().map(|id| id.as_str()).any(|id| is_typed(id) && !["resume", "out"].contains(&id))
}

/// Says at once what cannot be run, rather than leaving it to be found in the report.
fn prepare(plan: &Plan) -> Result<Lineup, Failure> {
    let lineup = Lineup::prepare(plan)?;
    for (workload, reason) in lineup.left_out() {
        say(&format!("note: {workload} is left out, as {reason}"))?;
    }
    for (workload, reason) in lineup.not_run() {
        say(&format!("note: {workload} cannot be run, as {reason}; it gets compile time, size and static counts"))?;
    }
    Ok(lineup)
}

fn say(text: &str) -> Result<(), Failure> {
    console::say(Style::Terminal.paragraph(text))
}

fn latest_unfinished() -> Result<PathBuf, Failure> {
    let folders = std::fs::read_dir(report::RESULTS).into_iter().flatten().flatten().map(|entry| entry.path());
    let runs = folders.filter_map(|folder| Some((Results::load(&folder).ok()?.runs.pop()?, folder)));
    let latest = runs.filter(|(run, _)| !run.finished).map(|(run, folder)| (run.started, folder)).max();
    Ok(latest.ok_or_else(|| Failure::usage("results/ holds no unfinished run; name the folder after --resume"))?.1)
}

fn list_cells(plan: &Plan) -> Result<(), Failure> {
    let mut text = String::new();
    for selector in &plan.workloads {
        let workload = Workload::find(selector)?.name;
        for configuration in &plan.configurations {
            let role = if configuration.name == plan.baseline { "  (baseline)" } else { "" };
            text += &Style::Terminal.paragraph(&format!("{workload:<12}  {}{role}", configuration.name));
        }
    }
    console::print(text)
}
