//! The options of `compile` that `bench` takes lists of. Those that choose stages follow from the stage table.

use clap::{Arg, ArgAction, ArgMatches};
use regatta::{Preset, Stages, Switch};
use regatta_bench::matrix::Axis;
use regatta_bench::results::{PASSES, PGO};
use regatta_machine_descs::cpus_for;
use regatta_toolchain::Target;

use crate::{Failure, completions, machine, options};

/// The option whose stages race when the user chooses nothing, and those stages.
const MAIN_EVENT: (&str, &[&str]) = ("alloc", &["linear-scan", "chordal", "greedy"]);

fn all(stages: &Stages) -> Vec<Axis> {
    let plain = |option: &str, values: &[&str]| Axis {
        option: option.into(),
        all: values.iter().map(|&value| value.into()).collect(),
        ..Axis::default()
    };
    let of_stages = stages.axes().map(|axis| {
        let names: Vec<_> = axis.stages.iter().map(|stage| stage.name).collect();
        if axis.option == PASSES {
            let omissions = Stages::full_passes().into_iter().map(|pass| format!("full:{pass}=off"));
            return Axis {
                all: ["full".into(), "none".into()].into_iter().chain(omissions).collect(),
                ..plain(PASSES, &[])
            };
        }
        let contenders = MAIN_EVENT.1.iter().filter(|name| axis.option == MAIN_EVENT.0 && names.contains(name));
        Axis {
            notes: axis.stages.iter().filter_map(|stage| Some((stage.name.into(), stage.note?.into()))).collect(),
            contenders: contenders.map(|&name| name.into()).collect(),
            ..plain(axis.option, &names)
        }
    });
    let presets: Vec<_> = Preset::ALL.iter().map(|preset| preset.name()).collect();
    let others = [
        plain("preset", &presets),
        plain("machine", &machine::names()),
        plain("regs", &["6", "8", "10", "12", "14"]),
        plain(PGO, &["off", "on"]),
    ];
    of_stages.chain(others).chain(Switch::ALL.iter().map(|switch| plain(switch.name(), &["on", "off"]))).collect()
}

pub(super) fn declare(stages: &Stages) -> impl Iterator<Item = Arg> {
    all(stages).into_iter().map(|axis| {
        let subject = match axis.option.as_str() {
            PGO => "Whether to train a profile and compile with it".into(),
            option => format!("Values of `compile --{option}` to compare"),
        };
        let all =
            if axis.option == PASSES { "full, none, and full without each pass in turn" } else { &axis.all.join(", ") };
        let help = format!("{subject}; `all` is {all}");
        let list = Arg::new(&axis.option).long(axis.option).value_name("LIST").value_delimiter(',');
        completions::offer(list, axis.all.into_iter().chain(["all".into()]))
            .action(ArgAction::Append)
            .help(help)
            .help_heading("What to compare")
    })
}

/// Every axis, with the values that the user chose.
pub(super) fn chosen(matches: &ArgMatches, stages: &Stages) -> Result<Vec<Axis>, Failure> {
    let mut axes = all(stages);
    let target: &Target = matches.get_one("target").expect("it has a default");
    for axis in &mut axes {
        if axis.option == "machine" {
            axis.all = cpus_for(target.isa()).map(String::from).collect();
        }
        axis.chosen = matches.get_many(&axis.option).into_iter().flatten().cloned().collect();
        for value in axis.chosen.iter().filter(|&value| value != "all") {
            check(stages, &axis.option, value)?;
        }
    }
    Ok(axes)
}

/// Refuses what `compile` would. Otherwise a misspelt name would pass for a combination that cannot apply.
fn check(stages: &Stages, option: &str, value: &str) -> Result<(), Failure> {
    if option == PGO {
        return if matches!(value, "off" | "on") { Ok(()) } else { Err(Failure::usage("--pgo takes `off` and `on`")) };
    }
    options::parse("regatta bench", vec![format!("--{option}={value}")], stages).map(drop)
}
