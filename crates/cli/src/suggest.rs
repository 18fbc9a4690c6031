//! Guesses at what a wrong name meant.

use std::path::Path;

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
