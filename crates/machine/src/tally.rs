//! The named counts that stages report for `--stats`.

/// Counts by name, in order of first mention. While it is disabled, which is the default, nothing is computed.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    enabled: bool,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    name: &'static str,
    value: u64,
    combine: fn(u64, u64) -> u64,
}

impl Tally {
    /// An empty tally that records only if `enabled`.
    pub fn new(enabled: bool) -> Tally {
        Tally { enabled, entries: Vec::new() }
    }

    /// Whether anyone wants the counts, so that a costly one is worth finding.
    #[inline]
    pub fn is_enabled(&self) -> bool {
        self.enabled
    }

    /// Adds to a total.
    #[inline]
    pub fn add(&mut self, name: &'static str, amount: usize) {
        if self.enabled {
            self.record(Entry { name, value: amount as u64, combine: u64::saturating_add });
        }
    }

    /// Raises a maximum.
    #[inline]
    pub fn raise(&mut self, name: &'static str, to: usize) {
        if self.enabled {
            self.record(Entry { name, value: to as u64, combine: u64::max });
        }
    }

    /// Takes in another tally, adding totals and raising maxima.
    pub fn merge(&mut self, other: &Tally) {
        other.entries.iter().for_each(|&entry| self.record(entry));
    }

    fn record(&mut self, new: Entry) {
        match self.entries.iter_mut().find(|entry| entry.name == new.name) {
            Some(entry) => entry.value = (new.combine)(entry.value, new.value),
            None => self.entries.push(new),
        }
    }

    /// The count of this name, if anything has recorded it.
    pub fn get(&self, name: &str) -> Option<u64> {
        self.iter().find(|&(each, _)| each == name).map(|(_, value)| value)
    }

    /// Every count.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, u64)> {
        self.entries.iter().map(|entry| (entry.name, entry.value))
    }
}
