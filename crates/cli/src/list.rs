//! `regatta list`: everything that can be chosen, a line each.

use clap::ArgMatches;
use regatta::{Config, Preset, Stage, Stages, Switch};
use regatta_workloads::Suite;

use crate::{Failure, Subcommand, console, machine};

pub(crate) const SUBCOMMAND: Subcommand = Subcommand {
    name: "list",
    summary: "List every preset, stage, machine and workload, a line each",
    declare: |command, _| command.after_help(EXAMPLES),
    run,
};

const EXAMPLES: &str = "\
Examples:
  regatta list                 everything
  regatta list | grep ^alloc   the allocators, with their parameters";

/// The kind of thing, its name and its description.
type Row = (&'static str, String, String);

fn run(_: &ArgMatches, stages: &Stages) -> Result<(), Failure> {
    let mut rows: Vec<Row> = Preset::ALL.iter().map(|&preset| preset_row(stages, preset)).collect();
    rows.extend(stages.axes().flat_map(|axis| axis.stages.iter().map(|stage| stage_row(axis.option, stage))));
    for name in machine::names() {
        let cpu = machine::load(name)?;
        rows.push(("machine", cpu.name, format!("{} (figures: {})", cpu.about, cpu.source)));
    }
    rows.extend(Suite::ALL.into_iter().flat_map(workload_rows));
    let kinds = rows.iter().map(|row| row.0.len()).max().unwrap_or(0);
    let names = rows.iter().map(|row| row.1.len()).max().unwrap_or(0);
    let lines = rows.iter().map(|(kind, name, description)| format!("{kind:kinds$}  {name:names$}  {description}\n"));
    console::print(lines.collect::<String>())
}

fn preset_row(stages: &Stages, preset: Preset) -> Row {
    let config = Config::new(stages, preset);
    let choices: String = config.choices().map(|(option, choice)| format!("--{option} {choice} ")).collect();
    let off = Switch::ALL.iter().filter(|&&switch| !config.switches[switch]);
    let off: String = off.map(|switch| format!("--{} off ", switch.name())).collect();
    ("preset", preset.name().into(), format!("{}: {choices}{off}", preset.summary()).trim_end().into())
}

fn stage_row(option: &'static str, stage: &Stage) -> Row {
    let parameters = stage.parameters.iter().map(|each| format!(" [:{}={}]", each.name, each.values.join("|")));
    let note = stage.note.map(|note| format!(" ({note})"));
    (option, stage.name.into(), std::iter::once(stage.summary.into()).chain(parameters).chain(note).collect())
}

fn workload_rows(suite: Suite) -> impl Iterator<Item = Row> {
    suite.manifests().map(move |(name, manifest)| {
        ("workload", name.into(), format!("{} (--suite {})", manifest.about, suite.name()))
    })
}
