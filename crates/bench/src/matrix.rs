//! From lists of option values to the configurations that are compared.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use crate::results::Configuration;

/// More than this would take days, and is surely a slip.
const MOST_CONFIGURATIONS: usize = 4096;

/// An option of the compiler whose values can be compared.
#[derive(Clone, Debug, Default)]
pub struct Axis {
    /// Its name, without dashes.
    pub option: String,
    /// The values that `all` stands for.
    pub all: Vec<String>,
    /// What to say beside the results of a value, whatever parameters follow it.
    pub notes: BTreeMap<String, String>,
    /// The values that race when the user chooses nothing. One axis has them, and its values name configurations
    /// without the option's name.
    pub contenders: Vec<String>,
    /// The values that the user chose.
    pub chosen: Vec<String>,
}

/// The product of the chosen values. The first is the natural baseline.
///
/// With nothing chosen, the contenders race. A lone configuration is given a partner to be compared with: the first
/// other contender if it names a value of their axis, and otherwise the compiler's defaults.
pub fn configurations(axes: &[Axis]) -> Result<Vec<Configuration>> {
    let mut values: Vec<Vec<&str>> = axes.iter().map(Axis::values).collect();
    let size = values.iter().try_fold(1, |size: usize, list| size.checked_mul(list.len().max(1)));
    ensure!(size.is_some_and(|size| size <= MOST_CONFIGURATIONS), "that is over {MOST_CONFIGURATIONS} configurations");

    let mut rows = Vec::new();
    if size == Some(1) {
        let nothing_chosen = values.iter().all(Vec::is_empty);
        match axes.iter().zip(&mut values).find(|(axis, _)| !axis.contenders.is_empty()) {
            Some((axis, list)) if nothing_chosen => list.extend(axis.contenders.iter().map(String::as_str)),
            Some((axis, list)) if !list.is_empty() => {
                let partner = axis.contenders.iter().find(|&contender| contender != list[0]);
                list.splice(..0, partner.map(String::as_str));
            }
            _ => rows.push(Vec::new()),
        }
    }
    rows.extend(product(axes, &values));

    let mut configurations = Vec::new();
    for row in rows {
        add(&mut configurations, describe(&row));
    }
    Ok(configurations)
}

/// Adds a configuration, numbering its name if that is taken: comparing one with itself is a useful control.
pub fn add(configurations: &mut Vec<Configuration>, mut new: Configuration) {
    let name = new.name.clone();
    for copy in 2.. {
        if configurations.iter().all(|old| old.name != new.name) {
            break;
        }
        new.name = format!("{name} #{copy}");
    }
    configurations.push(new);
}

/// The configuration that a user means by its name, or by some of its words or values, as in `greedy,regs=6`.
pub fn select<'a>(configurations: &[&'a Configuration], wanted: &str) -> Result<&'a Configuration> {
    let has = |candidate: &Configuration, word: &str| {
        let mut options = candidate.options.iter();
        options.any(|(option, value)| word == value || word.split_once('=') == Some((option, value)))
    };
    let exact = configurations.iter().find(|candidate| candidate.name == wanted);
    let partial = || configurations.iter().find(|candidate| wanted.split([' ', ',']).all(|word| has(candidate, word)));
    match exact.or_else(partial) {
        Some(found) => Ok(found),
        None => {
            let names: Vec<_> = configurations.iter().map(|candidate| format!("`{}`", candidate.name)).collect();
            bail!("`{wanted}` is not among the configurations, which are {}", names.join(", "))
        }
    }
}

impl Axis {
    fn values(&self) -> Vec<&str> {
        let expanded = self.chosen.iter().flat_map(|value| match value.as_str() {
            "all" => self.all.as_slice(),
            _ => std::slice::from_ref(value),
        });
        expanded.map(String::as_str).collect()
    }
}

/// A value for each axis that has any.
type Row<'a> = Vec<(&'a Axis, &'a str)>;

fn product<'a>(axes: &'a [Axis], values: &[Vec<&'a str>]) -> Vec<Row<'a>> {
    axes.iter().zip(values).filter(|(_, list)| !list.is_empty()).fold(vec![Vec::new()], |rows, (axis, list)| {
        rows.iter().flat_map(|row: &Row| list.iter().map(|&value| [row, &[(axis, value)][..]].concat())).collect()
    })
}

fn describe(row: &Row) -> Configuration {
    let word = |&(axis, value): &(&Axis, &str)| match axis.contenders.is_empty() {
        true => format!("{}={value}", axis.option),
        false => value.to_owned(),
    };
    let note = |&(axis, value): &(&Axis, &str)| {
        let stage = value.split(':').next()?;
        Some(format!("{stage}: {}", axis.notes.get(stage)?))
    };
    let mut words = row.clone();
    words.sort_by_key(|(axis, _)| axis.contenders.is_empty());
    Configuration {
        name: if row.is_empty() { "default".into() } else { words.iter().map(word).collect::<Vec<_>>().join(" ") },
        options: row.iter().map(|&(axis, value)| (axis.option.clone(), value.to_owned())).collect(),
        notes: row.iter().filter_map(note).collect(),
        ..Configuration::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn matrix(boats: &str, oars: &str) -> Vec<Configuration> {
        let list = |text: &str| text.split_terminator(',').map(String::from).collect();
        let oars = Axis { option: "oars".into(), all: list("2,4"), chosen: list(oars), ..Axis::default() };
        let notes = [("d".into(), "borrowed".into())].into();
        let boat =
            Axis { option: "boat".into(), all: list("a,b,c,d"), notes, contenders: list("a,b,c"), chosen: list(boats) };
        configurations(&[oars, boat]).unwrap()
    }

    fn names(boats: &str, oars: &str) -> Vec<String> {
        matrix(boats, oars).into_iter().map(|configuration| configuration.name).collect()
    }

    #[test]
    fn lists_multiply() {
        assert_eq!(names("b,c", "all"), ["b oars=2", "c oars=2", "b oars=4", "c oars=4"]);
        assert_eq!(names("all", ""), ["a", "b", "c", "d"]);
        assert_eq!(names("b,b,b", ""), ["b", "b #2", "b #3"]);
    }

    #[test]
    fn there_is_always_something_to_compare() {
        assert_eq!(names("", ""), ["a", "b", "c"]);
        assert_eq!(names("c", ""), ["a", "c"]);
        assert_eq!(names("a", "2"), ["b oars=2", "a oars=2"]);
        assert_eq!(names("", "2"), ["default", "oars=2"]);
    }

    #[test]
    fn notes_follow_a_value_with_parameters() {
        assert_eq!(matrix("d:sail=on", "")[1].notes, ["d: borrowed"]);
    }

    #[test]
    fn a_baseline_may_be_named_in_part() {
        let all = matrix("b,c", "all");
        let all: Vec<_> = all.iter().collect();
        assert_eq!(select(&all, "c").unwrap().name, "c oars=2");
        assert_eq!(select(&all, "oars=4,boat=c").unwrap().name, "c oars=4");
        assert!(select(&all, "e").unwrap_err().to_string().contains("`b oars=2`"));
    }
}
