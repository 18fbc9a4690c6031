//! A processor as schedulers see it: units, and for every [`Timing`] a latency and a reservation table.
//!
//! Each table is kept in two forms. [`Pattern::uses`] keeps the choices among units open. [`Pattern::rows`] counts
//! instead: every set of alternatives is a *resource* as large as its units together, and a use of some units counts
//! against every resource that holds them all.

mod file;

pub use file::CpuError;

use crate::{OpClass, Timing};

/// The most resources: units, and distinct sets of alternatives.
pub const MAX_RESOURCES: usize = 32;

/// One cycle of a reservation table: how much of each resource is taken.
pub type Row = [u8; MAX_RESOURCES];

/// A CPU description.
#[derive(Clone, Debug)]
pub struct Cpu {
    /// What `--machine` calls it.
    pub name: String,
    /// The name of the ISA that it runs. With none, it serves every target.
    pub isa: Option<String>,
    /// One line on what it is.
    pub about: String,
    /// Where its figures come from.
    pub source: String,
    /// The units, then the sets of alternatives.
    pub resources: Vec<Resource>,
    /// How much there is of each resource.
    pub capacity: Row,
    /// The length of the longest table.
    pub longest: usize,
    patterns: Vec<Pattern>,
}

/// A unit, or a set of alternative units.
#[derive(Clone, Debug)]
pub struct Resource {
    /// What the description calls it.
    pub name: String,
    /// A bit for each unit in it.
    pub units: u32,
}

/// What one instruction takes.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    /// The cycles from its issue until its result can be used.
    pub latency: u32,
    /// The units that it holds.
    pub uses: Vec<Use>,
    /// The same, as counts for each cycle.
    pub rows: Vec<Row>,
}

/// One of some units, held for some cycles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    /// A bit for each alternative.
    pub units: u32,
    /// The first cycle, counted from the issue.
    pub at: u32,
    /// How long it is held.
    pub cycles: u32,
}

impl Use {
    /// The rows that it covers.
    pub fn rows(self) -> std::ops::Range<usize> {
        self.at as usize..(self.at + self.cycles) as usize
    }
}

impl Cpu {
    /// What an instruction takes.
    #[inline]
    pub fn pattern(&self, timing: Timing) -> &Pattern {
        &self.patterns[timing.index()]
    }

    /// Whether `row` can be added to `taken`.
    #[inline]
    pub fn has_room(&self, taken: &Row, row: &Row) -> bool {
        // No early exit, so that this is a few vector instructions.
        (0..MAX_RESOURCES).fold(0, |excess, at| excess | (taken[at] + row[at]).saturating_sub(self.capacity[at])) == 0
    }

    /// Composes every timing's pattern from those of the classes.
    fn compose_all(&mut self, classes: &[Pattern]) {
        self.patterns = Timing::all().map(|timing| self.compose(classes, timing)).collect();
        self.longest = self.patterns.iter().map(|pattern| pattern.rows.len()).max().unwrap_or(0);
    }

    /// Folded accesses take their units beside the operation's. A consumer's table follows the operation's.
    fn compose(&self, classes: &[Pattern], timing: Timing) -> Pattern {
        let Some(class) = timing.class else { return Pattern::default() };
        let mut pattern = classes[class as usize].clone();
        let folded = [(timing.loads, OpClass::FoldedLoad), (timing.stores, OpClass::FoldedStore)];
        for (_, part) in folded.into_iter().filter(|&(is_present, _)| is_present) {
            pattern.latency += classes[part as usize].latency;
            classes[part as usize].uses.iter().for_each(|&new| fold_in(&mut pattern.uses, new));
        }
        if let Some(consumer) = timing.consumer.map(|consumer| &classes[consumer as usize]) {
            let after = length(&pattern.uses) as u32;
            pattern.latency += consumer.latency;
            pattern.uses.extend(consumer.uses.iter().map(|&each| Use { at: each.at + after, ..each }));
        }
        pattern.rows = vec![Row::default(); length(&pattern.uses)];
        for each in &pattern.uses {
            for (column, _) in self.resources.iter().enumerate().filter(|(_, set)| each.units & !set.units == 0) {
                pattern.rows[each.rows()].iter_mut().for_each(|row| row[column] += 1);
            }
        }
        pattern
    }
}

fn length(uses: &[Use]) -> usize {
    uses.iter().map(|each| each.rows().end).max().unwrap_or(0)
}

/// Adds a folded access's use. If the operation starts on a wider or narrower choice of the same units, both share one.
fn fold_in(uses: &mut Vec<Use>, new: Use) {
    let is_nested = |old: &Use| old.at == new.at && [old.units, new.units].contains(&(old.units & new.units));
    match uses.iter_mut().filter(|old| is_nested(old)).min_by_key(|old| old.units.count_ones()) {
        Some(old) => (old.units, old.cycles) = (old.units & new.units, old.cycles.max(new.cycles)),
        None => uses.push(new),
    }
}
