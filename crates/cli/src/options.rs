//! The options that decide what code is generated. Those that choose stages follow from the stage table.

use std::fmt::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use regatta::profile::Counters;
use regatta::{Axis, Config, Preset, Stages, Switch};

use crate::{Failure, completions, machine, profile};

/// The options that [`config`] reads.
pub(crate) fn declare(stages: &Stages) -> Vec<Arg> {
    let switch = |switch: &Switch| {
        let help = format!("On or off: {}", switch.summary());
        option(switch.name(), "SWITCH", help).value_parser(["on", "off"]).hide_possible_values(true)
    };
    let counters =
        [(Counters::OffSpanningTree, "tree", "the fewest edges"), (Counters::EveryEdge, "all", "every edge")];
    let instrument = option("instrument", "EDGES", "Make the program add to the profile $REGATTA_PROFILE when it ends");
    let [preset, profile, jobs] = declare_everyday();
    let mut options = vec![preset];
    options.extend(stages.axes().map(axis_option).chain(Switch::ALL.iter().map(switch)));
    options.extend([
        instrument
            .value_parser(one_of(counters.into_iter()))
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("tree")
            .conflicts_with("profile"),
        profile,
        machine::declare("generic"),
        option("regs", "N", "Allocate only the first N registers of each class").value_parser(value_parser!(usize)),
        flag("check", "Run every verifier and checker"),
        flag("count", "Make code that counts what it executes"),
        jobs,
    ]);
    options.into_iter().map(|option| option.help_heading("Code generation")).collect()
}

/// Those of them that builds pass all day. [`config`] can do without the rest.
pub(crate) fn declare_everyday() -> [Arg; 3] {
    let presets = one_of(Preset::ALL.iter().map(|&preset| (preset, preset.name(), preset.summary())));
    let preset = option("preset", "NAME", "The starting point, which the other options override");
    let jobs = "Use at most N threads; the output never depends on it [default: one per processor]";
    [
        preset.value_parser(presets).default_value(Preset::Default.name()),
        option("profile", "FILE", "Use the counts that an instrumented build wrote")
            .value_parser(value_parser!(PathBuf)),
        option("jobs", "N", jobs).short('j').value_parser(value_parser!(NonZeroUsize)),
    ]
}

/// The configuration that the options describe.
pub(crate) fn config(matches: &ArgMatches, stages: &Stages) -> Result<Config, Failure> {
    let mut config = Config::new(stages, *matches.get_one("preset").expect("it has a default"));
    for axis in stages.axes() {
        if let Some(text) = given::<String>(matches, axis.option) {
            config.choose(stages, axis.option, text).map_err(Failure::usage)?;
        }
    }
    for &switch in Switch::ALL {
        if let Some(setting) = given::<String>(matches, switch.name()) {
            config.switches[switch] = setting == "on";
        }
    }
    config.instrument = given(matches, "instrument").copied();
    config.profile = matches.get_one("profile").map(|path| profile::load([path])).transpose()?.map(Arc::new);
    config.machine = given::<String>(matches, "machine").map(|name| machine::load(name).map(Into::into)).transpose()?;
    config.regs = given(matches, "regs").copied();
    config.check = given(matches, "check") == Some(&true);
    config.count = given(matches, "count") == Some(&true);
    config.threads = matches.get_one("jobs").copied();
    Ok(config)
}

/// The value of an option that may not have been declared.
pub(crate) fn given<'a, T: Clone + Send + Sync + 'static>(matches: &'a ArgMatches, name: &str) -> Option<&'a T> {
    matches.try_contains_id(name).is_ok().then(|| matches.get_one(name)).flatten()
}

/// The configuration that some words describe. Errors name the `command` that they were given to.
pub(crate) fn parse(command: &'static str, words: Vec<String>, stages: &Stages) -> Result<Config, Failure> {
    let parsed = Command::new(command).no_binary_name(true).args(declare(stages)).try_get_matches_from(words);
    config(&parsed.map_err(|error| Failure { status: Failure::USAGE, text: error.to_string() })?, stages)
}

fn axis_option(axis: &Axis) -> Arg {
    let names: Vec<_> = axis.stages.iter().map(|stage| stage.name).collect();
    let mut details = format!("The {}, with any parameters after it, as in NAME:PARAMETER=VALUE\n", axis.noun);
    for stage in &axis.stages {
        _ = write!(details, "\n- {}: {}", stage.name, stage.summary);
        for parameter in stage.parameters {
            _ = write!(details, "\n    :{}={}  {}", parameter.name, parameter.values.join("|"), parameter.summary);
        }
    }
    let help = format!("The {}: {}", axis.noun, names.join(", "));
    completions::offer(option(axis.option, "STAGE", help).long_help(details), names)
}

/// `--name VALUE`. If it is repeated the last one counts, so that a build system can append to its flags.
pub(crate) fn option(name: &'static str, value: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(name).long(name).value_name(value).help(help.into()).overrides_with(name)
}

pub(crate) fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).help(help).action(ArgAction::SetTrue).overrides_with(name)
}

/// Parses the name of one of `items`, each given with its name and summary.
pub(crate) fn one_of<T: Copy + Send + Sync + 'static>(
    items: impl Iterator<Item = (T, &'static str, &'static str)>,
) -> impl TypedValueParser<Value = T> {
    let items: Vec<_> = items.collect();
    PossibleValuesParser::new(items.iter().map(|&(_, name, summary)| PossibleValue::new(name).help(summary)))
        .map(move |given| items.iter().find(|&&(_, name, _)| name == given).expect("it is a possible value").0)
}
