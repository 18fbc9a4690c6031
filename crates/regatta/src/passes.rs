//! The value of `--passes`: rows of the table joined by `+`, where a list such as `full` stands for its members and
//! `full:gvn=off` leaves one of them out.

use std::fmt::{self, Display};

use regatta_opt::Pass;

use crate::stage::position;
use crate::{Choice, ConfigError, Table};

/// The passes to run, in order. It is displayed as the user wrote it.
#[derive(Clone, Debug)]
pub struct Passes {
    text: String,
    list: Vec<Choice<Pass>>,
}

impl Passes {
    /// The passes that `text` names.
    pub fn choose(table: &Table<Pass>, text: &str) -> Result<Passes, ConfigError> {
        let mut list = Vec::new();
        for item in text.split('+') {
            let mut words = item.split(':');
            let row = table.choose(words.next().unwrap_or_default())?;
            let Pass::List(members) = row.instantiate() else {
                list.push(table.choose(item)?);
                continue;
            };
            let left_out = left_out(row.stage.name, members, words)?;
            for member in members.iter().filter(|member| !left_out.contains(&name_of(member))) {
                list.push(table.choose(member)?);
            }
        }
        Ok(Passes { text: text.into(), list })
    }

    /// Whether there is nothing to run.
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    /// Each pass, as often as it runs. None of them is a list.
    pub fn list(&self) -> &[Choice<Pass>] {
        &self.list
    }
}

impl Display for Passes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// A member of a list may have arguments.
fn name_of(member: &'static str) -> &'static str {
    member.split(':').next().unwrap_or_default()
}

/// The distinct names of a list's members, in order of first mention.
pub(crate) fn names(members: &[&'static str]) -> Vec<&'static str> {
    let mut names = Vec::new();
    for name in members.iter().map(|member| name_of(member)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn left_out<'a>(
    list: &str,
    members: &[&'static str],
    settings: impl Iterator<Item = &'a str>,
) -> Result<Vec<&'static str>, ConfigError> {
    let (names, mut left_out) = (names(members), Vec::new());
    for setting in settings {
        let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
        let name = names[position(name, names.iter().copied(), format_args!("pass of `{list}`"))?];
        left_out.retain(|&other| other != name);
        if position(value, ["on", "off"].into_iter(), format_args!("value of `{name}`"))? == 1 {
            left_out.push(name);
        }
    }
    Ok(left_out)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stages;

    fn chosen(text: &str) -> Result<Vec<&'static str>, String> {
        let passes = Passes::choose(&Stages::builtin().passes, text).map_err(|error| error.to_string())?;
        Ok(passes.list().iter().map(|pass| pass.stage.name).collect())
    }

    #[test]
    fn lists_are_expanded_and_members_left_out() {
        assert_eq!(chosen("none+ssa+ssa").unwrap(), ["ssa", "ssa"]);
        let mut expected = chosen("full").unwrap();
        assert!(expected.contains(&"ssa"));
        assert_eq!(chosen("full:ssa=off:ssa=on").unwrap(), expected);
        expected.retain(|&name| name != "ssa");
        assert_eq!(chosen("full:ssa=off").unwrap(), expected);
    }

    #[test]
    fn mistakes_are_named() {
        assert!(chosen("ssa+").unwrap_err().starts_with("no pass is named ``"));
        assert!(chosen("full:magic=off").unwrap_err().starts_with("no pass of `full` is named `magic`"));
        assert!(chosen("full:ssa").unwrap_err().starts_with("no value of `ssa` is named ``"));
    }
}
