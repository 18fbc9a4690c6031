//! Help with names: a guess at what a wrong one meant, and the right ones for a shell to complete.

use std::ffi::OsStr;
use std::path::Path;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Command};
use regatta_bench::matrix;
use regatta_bench::results::Configuration;
use regatta_workloads::{Suite, Workload};

use crate::Failure;

/// The end of a message about the unknown name `given`. It is empty if none of `known` is close.
pub(crate) fn hint<'a>(given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    regatta::did_you_mean(given, known).map(|meant| format!("; did you mean `{meant}`?")).unwrap_or_default()
}

/// The complaint that `--function` is missing, or names none of the `functions` that `input` defines.
pub(crate) fn function(input: &str, given: Option<&str>, functions: &[&str]) -> Failure {
    const LISTED: usize = 20;
    let listed: Vec<_> = functions.iter().take(LISTED).map(|name| name.escape_debug().to_string()).collect();
    let likely = given.and_then(|given| regatta::did_you_mean(given, functions.iter().copied()));
    let help = match (likely, functions.len().saturating_sub(LISTED)) {
        (Some(name), _) => format!("did you mean `{}`?", name.escape_debug()),
        _ if functions.is_empty() => "there are none".into(),
        (None, 0) => format!("choose from {}", listed.join(", ")),
        (None, rest) => format!("choose from {} and {rest} more", listed.join(", ")),
    };
    Failure::usage(match given {
        Some(given) => format!("{input} defines no function `{}`; {help}", given.escape_debug()),
        None => format!("name a function with --function; {help}"),
    })
}

/// [`matrix::select`], with a guess at a configuration's name or at one of its values.
pub(crate) fn baseline<'a>(configurations: &[&'a Configuration], given: &str) -> Result<&'a Configuration, Failure> {
    matrix::select(configurations, given).map_err(|error| {
        let names = configurations.iter().flat_map(|each| [&each.name].into_iter().chain(each.options.values()));
        Failure::usage(format_args!("{error:#}{}", hint(given, names.map(String::as_str))))
    })
}

/// [`Workload::find`], with a guess if there is no such thing.
pub(crate) fn workload(selector: &str) -> Result<Workload, Failure> {
    Workload::find(selector).map_err(|error| {
        let ours = Suite::ALL.into_iter().flat_map(Suite::names);
        let is_unknown = Suite::of(selector).is_none() && !Path::new(selector).exists();
        let hint = if is_unknown { hint(selector, ours.map(|name| -> &str { name })) } else { String::new() };
        Failure::new(Failure::INPUT, format_args!("{error:#}{hint}"))
    })
}

/// Has shells offer `names` for an option that takes other text too, such as parameters or a path.
pub(crate) fn offer(option: Arg, names: impl IntoIterator<Item = impl Into<PossibleValue>>) -> Arg {
    option.value_parser(Offer(names.into_iter().map(Into::into).collect())).hide_possible_values(true)
}

#[derive(Clone)]
struct Offer(Vec<PossibleValue>);

impl TypedValueParser for Offer {
    type Value = String;

    fn parse_ref(&self, command: &Command, option: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, option, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().cloned()))
    }
}
