//! What a generated program printed. The first word of a line names the check that it belongs to, such as a function.

use std::collections::BTreeMap;
use std::fmt;

/// A check prints this when it finds for itself that it has failed.
pub const WRONG: &str = "wrong";

/// The lines of each check.
pub struct Transcript(BTreeMap<String, Vec<String>>);

impl Transcript {
    pub fn parse(text: &str) -> Self {
        let mut checks = BTreeMap::<_, Vec<_>>::new();
        for (name, rest) in text.lines().filter_map(|line| line.split_once(' ')) {
            checks.entry(name.to_owned()).or_default().push(rest.to_owned());
        }
        Self(checks)
    }

    pub fn checks(&self) -> usize {
        self.0.len()
    }

    /// Keeps the checks that can be trusted. The rest met a fault in LLVM, or a call that clang and gcc make differently.
    pub fn agreed_with(mut self, other: &Self) -> Self {
        self.0.retain(|name, lines| other.0.get(name) == Some(lines) && !lines.iter().any(|l| l.starts_with(WRONG)));
        self
    }

    /// Describes the first of these checks that `actual` does not repeat.
    pub fn difference(&self, actual: &Self) -> Option<String> {
        self.0.iter().find_map(|(name, expected)| {
            let actual = actual.0.get(name).map_or(&[][..], Vec::as_slice);
            let index = (0..expected.len().max(actual.len())).find(|&i| expected.get(i) != actual.get(i))?;
            let [expected, actual] = [expected, actual].map(|lines| lines.get(index).map_or("nothing", String::as_str));
            Some(format!("{name}\n  expected {expected}\n  printed  {actual}"))
        })
    }
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(name, lines)| lines.iter().try_for_each(|line| writeln!(f, "{name} {line}")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_agreed_checks_are_compared() {
        let first = Transcript::parse("f 1\nf 2\ng 3\nh wrong\n");
        let expected = first.agreed_with(&Transcript::parse("f 1\nf 2\ng 4\nh wrong\n"));
        assert_eq!(expected.to_string(), "f 1\nf 2\n");
        assert_eq!(expected.difference(&Transcript::parse("f 1\nf 2\ng 5\n")), None);
    }

    #[test]
    fn missing_extra_and_changed_lines_differ() {
        let expected = Transcript::parse("f 1\n");
        for (text, printed) in [("", "nothing"), ("f 1\nf 2\n", "2"), ("f 3\n", "3")] {
            let difference = expected.difference(&Transcript::parse(text)).unwrap();
            assert!(difference.starts_with("f\n") && difference.ends_with(printed), "{difference}");
        }
    }
}
