//! Numbers and names as people read them.

/// What a figure counts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unit {
    Seconds,
    Bytes,
    Count,
}

impl Unit {
    /// Three significant digits and a prefix. Small counts are shown whole.
    pub fn show(self, value: f64) -> String {
        let (smallest, names): (f64, &[&str]) = match self {
            Unit::Seconds => (1e-9, &[" ns", " µs", " ms", " s"]),
            Unit::Bytes => (1.0, &[" B", " kB", " MB", " GB"]),
            Unit::Count => (1.0, &["", "k", "M", "G", "T"]),
        };
        let (mut value, mut step) = (value / smallest, 0);
        if self != Unit::Seconds && value.abs() < 10_000.0 {
            return format!("{value:.0}{}", names[0]);
        }
        while value.abs() >= 999.5 && step + 1 < names.len() {
            (value, step) = (value / 1000.0, step + 1);
        }
        format!("{}{}", significant(value), names[step])
    }

    /// The same without needless zeros, for an axis.
    pub fn tick(self, value: f64) -> String {
        let text = self.show(value);
        let (number, name) = text.split_at(text.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(text.len()));
        let number = if number.contains('.') { number.trim_end_matches('0').trim_end_matches('.') } else { number };
        if value == 0.0 { "0".into() } else { format!("{number}{name}") }
    }
}

/// A ratio, to a tenth of a per cent when it is near 1.
pub(crate) fn ratio(value: f64) -> String {
    match value {
        ..0.001 | 10_000.0.. => format!("{value:.1e}"),
        ..10.0 => format!("{value:.3}"),
        _ => significant(value),
    }
}

fn significant(value: f64) -> String {
    let decimals = [99.95, 9.995].iter().filter(|&&limit| value.abs() < limit).count();
    format!("{value:.decimals$}")
}

/// A user's text with its control characters spelled out: they would command a terminal, and are illegal in SVG.
pub(crate) fn printable(text: &str) -> String {
    let is_illegal = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.chars().map(|c| if is_illegal(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// A printable name of at most `limit` characters. The middle goes, since similar names often differ at the end.
pub(crate) fn shortened(text: &str, limit: usize) -> String {
    let mut characters: Vec<char> = printable(text).chars().collect();
    if characters.len() > limit {
        let end = characters.len() - (limit - 1) / 2;
        characters.splice(limit / 2..end, ['…']);
    }
    characters.into_iter().collect()
}

/// A number of things, as in "1 cell" and "2 cells".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_keep_three_digits() {
        assert_eq!([0.0812, 0.9996, 1234.0].map(|value| Unit::Seconds.show(value)), ["81.2 ms", "1.00 s", "1234 s"]);
        assert_eq!([9999.0, -12_345.0, 2e9].map(|value| Unit::Count.show(value)), ["9999", "-12.3k", "2.00G"]);
        assert_eq!([0.0, 0.01, 2.5].map(|value| Unit::Seconds.tick(value)), ["0", "10 ms", "2.5 s"]);
        assert_eq!([0.9876, 35.26, 2e-7].map(ratio), ["0.988", "35.3", "2.0e-7"]);
    }

    #[test]
    fn names_are_tamed() {
        assert_eq!(shortened("a\x1b[2J", 20), "a\\u{1b}[2J");
        assert_eq!(shortened("abcdefghij", 6), "abc…ij");
    }
}
