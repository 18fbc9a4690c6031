//! Reads a CPU description from TOML. `docs/machines.md` gives the format.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Deserialize;
use toml::Spanned;

use super::{Cpu, MAX_RESOURCES, Pattern, Resource, Row, Use};
use crate::{OpClass, Timing};

const FORMAT: u32 = 1;
/// The bound on latencies, and on when and how long a unit is held.
const MAX_CYCLES: u32 = 250;
/// The bound on a resource's size and on a class's uses, so that no sum of counts overflows a byte.
const MAX_COUNT: u32 = 32;

/// A mistake in a CPU description.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct CpuError {
    /// The line that it is on, counted from one.
    pub line: usize,
    /// What is wrong.
    pub cause: String,
}

/// A cause, and the bytes that it concerns.
type Result<T> = std::result::Result<T, (Range<usize>, String)>;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
struct CpuFile {
    format: Spanned<u32>,
    name: String,
    isa: Option<String>,
    #[serde(default)]
    about: String,
    #[serde(default)]
    source: String,
    issue_width: Option<Spanned<u32>>,
    units: BTreeMap<String, Spanned<u32>>,
    classes: Spanned<BTreeMap<String, Spanned<ClassFile>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ClassFile {
    latency: u32,
    uses: Vec<Spanned<String>>,
}

impl Cpu {
    /// Reads a description.
    pub fn parse(text: &str) -> std::result::Result<Cpu, CpuError> {
        let file = toml::from_str(text).map_err(|error| (error.span().unwrap_or(0..0), error.message().to_owned()));
        file.and_then(|file: CpuFile| file.cpu()).map_err(|(span, cause)| CpuError {
            line: 1 + text.bytes().take(span.start).filter(|&byte| byte == b'\n').count(),
            cause,
        })
    }

    fn add_resource(&mut self, name: &str, units: u32, count: u32, span: Range<usize>) -> Result<()> {
        if self.resources.len() == MAX_RESOURCES {
            return Err((span, format!("there are over {MAX_RESOURCES} units and sets of alternatives")));
        }
        if !(1..=MAX_COUNT).contains(&count) {
            return Err((span, format!("there must be from 1 to {MAX_COUNT} of `{name}`")));
        }
        self.capacity[self.resources.len()] = count as u8;
        self.resources.push(Resource { name: name.into(), units });
        Ok(())
    }

    /// Reads `UNIT|UNIT… [at N] [for N]`.
    fn read_use(&mut self, text: &Spanned<String>) -> Result<Use> {
        let malformed = || (text.span(), format!("expected `UNIT|UNIT at N for N`, with each N up to {MAX_CYCLES}"));
        let mut words = text.get_ref().split_whitespace();
        let (names, mut new) = (words.next().ok_or_else(malformed)?, Use { units: 0, at: 0, cycles: 1 });
        let mut count = 0;
        for name in names.split('|') {
            let unit = self.resources.iter().position(|unit| unit.name == name);
            let unit = unit.ok_or_else(|| (text.span(), format!("no unit is named `{}`", name.escape_debug())))?;
            new.units |= 1 << unit;
            count += u32::from(self.capacity[unit]);
        }
        while let Some(word) = words.next() {
            match (word, words.next().and_then(|number| number.parse().ok())) {
                ("at", Some(at @ 0..=MAX_CYCLES)) => new.at = at,
                ("for", Some(cycles @ 1..=MAX_CYCLES)) => new.cycles = cycles,
                _ => return Err(malformed()),
            }
        }
        if self.resources.iter().all(|known| known.units != new.units) {
            self.add_resource(names, new.units, count, text.span())?;
        }
        Ok(new)
    }
}

impl CpuFile {
    fn cpu(&self) -> Result<Cpu> {
        if *self.format.get_ref() != FORMAT {
            return Err((self.format.span(), format!("this version reads only format {FORMAT}")));
        }
        let mut cpu = Cpu {
            name: self.name.clone(),
            isa: self.isa.clone(),
            about: self.about.clone(),
            source: self.source.clone(),
            resources: Vec::new(),
            capacity: Row::default(),
            longest: 0,
            patterns: Vec::new(),
        };
        let issue = self.issue_width.iter().map(|width| ("issue", width));
        for (name, count) in issue.chain(self.units.iter().map(|(name, count)| (name.as_str(), count))) {
            cpu.add_resource(name, 1u32.unbounded_shl(cpu.resources.len() as u32), *count.get_ref(), count.span())?;
        }
        self.check_names()?;
        let classes: Vec<_> = OpClass::ALL.iter().map(|&class| self.pattern(&mut cpu, class)).collect::<Result<_>>()?;
        cpu.compose_all(&classes);
        let is_impossible = |&timing: &Timing| !fits_alone(&cpu, cpu.pattern(timing));
        match Timing::all().find(is_impossible).and_then(|timing| timing.class) {
            Some(class) => Err((self.class(class)?.span(), format!("`{}` needs more units than exist", class.name()))),
            None => Ok(cpu),
        }
    }

    fn check_names(&self) -> Result<()> {
        let known: Vec<_> = OpClass::ALL.iter().map(|class| class.name()).chain(["default"]).collect();
        match self.classes.get_ref().iter().find(|(name, _)| !known.contains(&name.as_str())) {
            Some((name, class)) => Err((
                class.span(),
                format!("no class is named `{}`; choose from {}", name.escape_debug(), known.join(", ")),
            )),
            None => Ok(()),
        }
    }

    fn class(&self, class: OpClass) -> Result<&Spanned<ClassFile>> {
        let classes = self.classes.get_ref();
        let missing = || (self.classes.span(), format!("`{}` is missing, and there is no `default`", class.name()));
        classes.get(class.name()).or(classes.get("default")).ok_or_else(missing)
    }

    fn pattern(&self, cpu: &mut Cpu, class: OpClass) -> Result<Pattern> {
        let entry = self.class(class)?;
        let ClassFile { latency, uses } = entry.get_ref();
        if *latency > MAX_CYCLES || uses.len() > MAX_COUNT as usize {
            return Err((entry.span(), format!("a class has a latency up to {MAX_CYCLES} and up to {MAX_COUNT} uses")));
        }
        let slot = self.issue_width.iter().map(|_| Ok(Use { units: 1, at: 0, cycles: 1 }));
        let uses = slot.chain(uses.iter().map(|text| cpu.read_use(text))).collect::<Result<_>>()?;
        Ok(Pattern { latency: *latency, uses, rows: Vec::new() })
    }
}

/// Whether an idle machine can issue it. Otherwise a scheduler would wait for ever.
fn fits_alone(cpu: &Cpu, pattern: &Pattern) -> bool {
    pattern.rows.iter().all(|row| cpu.has_room(&Row::default(), row))
}

#[cfg(test)]
mod tests {
    use regatta_machine_descs::{CPUS, cpus_for};

    use super::*;

    const TINY: &str = "format = 1\nname = 'tiny'\n[units]\na = 1\nb = 1\n[classes]\n\
        default = { latency = 1, uses = ['a|b'] }\nload = { latency = 3, uses = ['a at 1 for 2'] }\n";

    #[test]
    fn built_in_descriptions_have_their_names_and_sources() {
        for (name, text) in CPUS {
            let cpu = Cpu::parse(text).unwrap();
            assert!(cpu.name == *name && !cpu.source.is_empty(), "{name}");
            for isa in ["x86-64", "aarch64"] {
                let runs_it = cpu.isa.as_ref().is_none_or(|own| own == isa);
                assert_eq!(cpus_for(isa).any(|each| each == *name), runs_it, "{name}");
            }
        }
    }

    #[test]
    fn a_use_counts_against_every_set_that_holds_it() {
        let cpu = Cpu::parse(&format!("\u{feff}{}", TINY.replace('\n', "\r\n"))).unwrap();
        let rows: Vec<_> = cpu.pattern(Timing::of(OpClass::Load)).rows.iter().map(|row| &row[..3]).collect();
        assert_eq!(rows, [[0, 0, 0], [1, 0, 1], [1, 0, 1]]);
    }

    #[test]
    fn a_mistake_has_a_line_and_a_cause() {
        for (old, new, message) in [
            ("format = 1", "format = 2", "line 1: this version reads only format 1"),
            ("b = 1", "b = 0", "line 5: there must be from 1 to 32 of `b`"),
            ("a|b", "a|c", "line 7: no unit is named `c`"),
            ("for 2", "for ever", "line 8: expected `UNIT"),
            ("load", "lode", "line 8: no class is named `lode`"),
            ("latency = 3", "latency = -3", "line 8: invalid value"),
            ("'a at 1 for 2'", "'a', 'a'", "line 8: `load` needs more units than exist"),
            ("default", "alu", "line 6: `shift` is missing"),
        ] {
            let error = Cpu::parse(&TINY.replace(old, new)).unwrap_err().to_string();
            assert!(error.starts_with(message), "{error}");
        }
    }
}
