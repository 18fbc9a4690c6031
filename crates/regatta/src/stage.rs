//! Interchangeable stages: an axis offers several, and a user chooses one by writing `name:parameter=value`.

use std::fmt::{self, Display};

use crate::{ConfigError, Step};

/// What users are told of one stage.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// What users call it.
    pub name: &'static str,
    /// One line, as a lower-case phrase.
    pub summary: &'static str,
    /// What a report should say beside its results, such as a rival's version and what it lacks.
    pub note: Option<&'static str>,
    /// Its settings, which users write after its name.
    pub parameters: &'static [Parameter],
}

impl Stage {
    /// A stage with no note and no parameters.
    pub const fn new(name: &'static str, summary: &'static str) -> Stage {
        Stage { name, summary, note: None, parameters: &[] }
    }

    /// The same stage with a note for reports.
    pub const fn with_note(self, note: &'static str) -> Stage {
        Stage { note: Some(note), ..self }
    }

    /// The same stage with parameters.
    pub const fn with_parameters(self, parameters: &'static [Parameter]) -> Stage {
        Stage { parameters, ..self }
    }
}

/// A setting of one stage.
#[derive(Clone, Copy, Debug)]
pub struct Parameter {
    /// What users call it.
    pub name: &'static str,
    /// One line, as a lower-case phrase.
    pub summary: &'static str,
    /// The first is the default.
    pub values: &'static [&'static str],
}

impl Parameter {
    /// A parameter that is `on` unless it is turned `off`.
    pub const fn switch(name: &'static str, summary: &'static str) -> Parameter {
        Parameter { name, summary, values: &["on", "off"] }
    }
}

/// A value for each of a stage's parameters.
#[derive(Clone, Debug)]
pub struct Arguments(Vec<(&'static Parameter, &'static str)>);

impl Arguments {
    /// The value of the parameter `name`.
    ///
    /// # Panics
    /// If the stage declares no such parameter.
    pub fn get(&self, name: &str) -> &'static str {
        let found = self.0.iter().find(|(parameter, _)| parameter.name == name);
        found.unwrap_or_else(|| panic!("the stage does not declare the parameter `{name}`")).1
    }

    /// Whether a [`Parameter::switch`] is on.
    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == "on"
    }

    fn parse<'a>(stage: &Stage, settings: impl Iterator<Item = &'a str>) -> Result<Arguments, ConfigError> {
        let mut all: Vec<_> = stage.parameters.iter().map(|parameter| (parameter, parameter.values[0])).collect();
        for setting in settings {
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            let names = stage.parameters.iter().map(|parameter| parameter.name);
            let (parameter, chosen) = &mut all[position(name, names, format_args!("parameter of `{}`", stage.name))?];
            let values = parameter.values;
            *chosen = values[position(value, values.iter().copied(), format_args!("value of `{name}`"))?];
        }
        Ok(Arguments(all))
    }
}

/// One decision of the pipeline, and the stages that can make it.
#[derive(Clone, Debug)]
pub struct Axis {
    /// The option's name, without dashes.
    pub option: &'static str,
    /// What one of its stages is, as a noun.
    pub noun: &'static str,
    /// Where in the pipeline it acts.
    pub step: Step,
    /// Those that can be chosen.
    pub stages: Vec<Stage>,
}

/// Makes a fresh instance of a stage. Each worker has its own.
pub type Constructor<T> = fn(&Arguments) -> T;

/// An axis whose stages are of type `T`, with their constructors.
#[derive(Clone, Debug)]
pub struct Table<T> {
    axis: Axis,
    constructors: Vec<Constructor<T>>,
}

impl<T> Table<T> {
    pub(crate) fn new(option: &'static str, noun: &'static str, step: Step) -> Table<T> {
        Table { axis: Axis { option, noun, step, stages: Vec::new() }, constructors: Vec::new() }
    }

    /// Adds a row.
    ///
    /// # Panics
    /// If the name is taken.
    pub fn add(&mut self, stage: Stage, constructor: Constructor<T>) -> &mut Table<T> {
        assert!(self.axis.stages.iter().all(|old| old.name != stage.name), "two stages are named `{}`", stage.name);
        self.axis.stages.push(stage);
        self.constructors.push(constructor);
        self
    }

    /// What users are told of the rows.
    pub fn axis(&self) -> &Axis {
        &self.axis
    }

    /// The stage that `text` names, as in `greedy:cliques=off`.
    pub fn choose(&self, text: &str) -> Result<Choice<T>, ConfigError> {
        let mut words = text.split(':');
        let names = self.axis.stages.iter().map(|stage| stage.name);
        let row = position(words.next().unwrap_or_default(), names, self.axis.noun)?;
        let stage = self.axis.stages[row];
        Ok(Choice { stage, arguments: Arguments::parse(&stage, words)?, constructor: self.constructors[row] })
    }
}

/// A stage with its arguments. It is displayed as a user would write it.
pub struct Choice<T> {
    /// The stage.
    pub stage: Stage,
    /// A value for each of its parameters.
    pub arguments: Arguments,
    constructor: Constructor<T>,
}

impl<T> Choice<T> {
    /// A fresh instance.
    pub fn instantiate(&self) -> T {
        (self.constructor)(&self.arguments)
    }
}

impl<T> Clone for Choice<T> {
    fn clone(&self) -> Choice<T> {
        Choice { arguments: self.arguments.clone(), ..*self }
    }
}

impl<T> PartialEq for Choice<T> {
    fn eq(&self, other: &Choice<T>) -> bool {
        let values = |choice: &Choice<T>| choice.arguments.0.iter().map(|argument| argument.1).collect::<Vec<_>>();
        self.stage.name == other.stage.name && values(self) == values(other)
    }
}

impl<T> Display for Choice<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.stage.name)?;
        let mut changed = self.arguments.0.iter().filter(|(parameter, value)| parameter.values[0] != *value);
        changed.try_for_each(|(parameter, value)| write!(out, ":{}={value}", parameter.name))
    }
}

impl<T> fmt::Debug for Choice<T> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, out)
    }
}

/// Where `given` is among `known`, which are each a `what`.
pub(crate) fn position(
    given: &str,
    known: impl Iterator<Item = &'static str> + Clone,
    what: impl Display,
) -> Result<usize, ConfigError> {
    let unknown =
        || ConfigError::Unknown { what: what.to_string(), given: given.into(), known: known.clone().collect() };
    known.clone().position(|name| name == given).ok_or_else(unknown)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn boats() -> Table<(bool, &'static str)> {
        const RIG: &[Parameter] =
            &[Parameter::switch("keel", ""), Parameter { name: "masts", summary: "", values: &["1", "2"] }];
        let mut table = Table::new("boat", "boat", Step::Place);
        table.add(Stage::new("raft", ""), |_| (false, "0"));
        table.add(Stage::new("yacht", "").with_parameters(RIG), |rig| (rig.is_on("keel"), rig.get("masts")));
        table
    }

    #[test]
    fn parameters_have_defaults_and_any_order() {
        assert_eq!(boats().choose("yacht").unwrap().instantiate(), (true, "1"));
        let choice = boats().choose("yacht:masts=2:keel=off").unwrap();
        assert_eq!(choice.instantiate(), (false, "2"));
        assert_eq!(choice.to_string(), "yacht:keel=off:masts=2");
    }

    #[test]
    fn a_mistake_is_shown_with_the_alternatives() {
        let error = |text| boats().choose(text).unwrap_err().to_string();
        assert_eq!(error("canoe"), "no boat is named `canoe`; choose from raft, yacht");
        assert_eq!(error("raft:keel=on"), "no parameter of `raft` is named `keel`; there are none");
        assert_eq!(error("yacht:masts=3"), "no value of `masts` is named `3`; choose from 1, 2");
    }
}
