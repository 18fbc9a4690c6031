//! Reads the comments in which a test file says how it is checked. `docs/testing.md` describes them.

use std::path::Path;

/// Directives with a value, after a colon. `library` has none, and driver lines start with `|`.
const KEYS: &[&str] = &[
    "expect", "prints", "link", "needs", "options", "clang", "rustc", "error", "asm", "asm-not", "ir", "ir-not", "mir",
    "mir-not", "elf", "elf-not", "target",
];

const DRIVER_HEADERS: &[&str] = &["limits", "math", "setjmp", "stdarg", "stdint", "stdio", "stdlib", "string"];

pub struct Directives<'a> {
    /// Line number, key and value.
    entries: Vec<(usize, &'a str, &'a str)>,
}

impl<'a> Directives<'a> {
    pub fn parse(text: &'a str) -> Self {
        let comments = text
            .lines()
            .zip(1..)
            .filter_map(|(line, number)| Some((number, line.strip_prefix(';').or_else(|| line.strip_prefix("//"))?)));
        let entries = comments.filter_map(|(number, comment)| match (comment.strip_prefix('|'), comment.trim()) {
            (Some(code), _) => Some((number, "|", code)),
            (_, "library") => Some((number, "library", "")),
            (_, comment) => {
                let is_key = |key: &str| key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
                let (key, value) = comment.split_once(':').filter(|(key, _)| is_key(key))?;
                // A misspelt directive would otherwise check nothing, silently.
                assert!(KEYS.contains(&key), "line {number}: unknown directive `{key}`");
                Some((number, key, value.trim()))
            }
        });
        Self { entries: entries.collect() }
    }

    pub fn values(&self, key: &str) -> Vec<&'a str> {
        self.entries.iter().filter(|entry| entry.1 == key).map(|entry| entry.2).collect()
    }

    /// Like [`Self::values`], but a directive that is left out counts as one with no value.
    pub fn variants(&self, key: &str) -> Vec<&'a str> {
        if self.has(key) { self.values(key) } else { vec![""] }
    }

    pub fn has(&self, key: &str) -> bool {
        self.entries.iter().any(|entry| entry.1 == key)
    }

    /// The C driver, if there is one. Its line numbers are those of the test at `path`.
    pub fn driver(&self, path: &Path) -> Option<String> {
        let lines = |key: &str, write: &dyn Fn(&str) -> String| -> String {
            let entries = self.entries.iter().filter(|entry| entry.1 == key);
            entries.map(|(number, _, value)| format!("#line {number} {path:?}\n{}\n", write(value))).collect()
        };
        let mut text: String = DRIVER_HEADERS.iter().map(|header| format!("#include <{header}.h>\n")).collect();
        text += &lines("|", &str::to_owned);
        if self.has("expect") {
            let check = |holds: &str| format!("if (!({holds})) failed = printf(\"false: %s\\n\", {holds:?});");
            text += &format!("int main(void) {{\nint failed = 0;\n{}return !!failed;\n}}\n", lines("expect", &check));
        }
        (self.has("|") || self.has("expect")).then_some(text)
    }
}
