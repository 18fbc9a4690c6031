//! The profile file, format 1: one record for each instrumented object that has run.
//!
//! A record describes its own flow graphs and says which edges it counts, so it does not depend on how the release that
//! reads it would choose them. `docs/formats.md` gives the layout.

use std::collections::BTreeSet;

use regatta_graph::Block;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::flow::OUTSIDE;
use crate::{Counts, EdgeCount, FunctionCounts, tree};

pub(crate) const MAGIC: [u8; 8] = *b"RGTPROF\n";
const VERSION: u32 = 1;

/// The offsets of the header's words, after the magic. The first two together tell one object's record from another's.
pub(crate) mod header {
    /// The version, and the directory's CRC-32 in the upper half.
    pub const IDENTITY: i64 = 8;
    pub const RECORD_BYTES: i64 = 16;
    /// The wrapping sum of the counters, which shows a write that was cut short.
    pub const SUM: i64 = 32;
    pub const BYTES: i64 = 40;
}

/// What one object counts. Its counters follow in this order: for each function the counted edges, then the selects.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Directory {
    pub source: String,
    pub functions: Vec<StoredFunction>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StoredFunction {
    pub name: String,
    pub is_static: bool,
    pub hash: u32,
    /// Each edge's two nodes, and whether it has a counter: the entry's, the real ones, then those that leave.
    pub edges: Vec<([u32; 2], bool)>,
    /// The node that each select is in. Its counter says how often its condition was true.
    pub selects: Vec<u32>,
}

impl StoredFunction {
    pub fn counter_count(&self) -> usize {
        self.edges.iter().filter(|&&(_, counted)| counted).count() + self.selects.len()
    }

    fn recover(&self, counters: &[u64]) -> Counts {
        // Nodes are renumbered densely, so that no number in a file decides how much memory is taken.
        let mut numbers = FxHashMap::default();
        let mut dense = |node: u32| {
            let next = numbers.len() as u32;
            *numbers.entry(node).or_insert(next)
        };
        let mut counters = counters.iter().copied();
        let known: Vec<_> = self
            .edges
            .iter()
            .map(|&(ends, counted)| (ends.map(&mut dense), if counted { counters.next() } else { None }))
            .collect();
        let select_nodes: Vec<_> = self.selects.iter().map(|&node| dense(node) as usize).collect();
        let counts = tree::recover(numbers.len(), &known);

        let mut entered = vec![0u64; numbers.len()];
        for (&([_, to], _), &count) in known.iter().zip(&counts) {
            entered[to as usize] = entered[to as usize].saturating_add(count);
        }
        let block = |node: u32| Block::from_u32(node - 1);
        let real = self.edges.iter().zip(&counts).filter(|((ends, _), _)| !ends.contains(&OUTSIDE));
        Counts {
            calls: counts.first().copied().unwrap_or(0),
            edges: real
                .map(|(&([from, to], _), &count)| EdgeCount { from: block(from), to: block(to), count })
                .collect(),
            selects: select_nodes
                .iter()
                .zip(counters)
                .map(|(&node, held)| [held, entered[node].saturating_sub(held)])
                .collect(),
        }
    }
}

impl Directory {
    pub fn counter_count(&self) -> usize {
        self.functions.iter().map(StoredFunction::counter_count).sum()
    }

    /// A record up to its counters, whose sum is `sum`.
    pub fn record_start(&self, sum: u64) -> Vec<u8> {
        let directory = postcard::to_allocvec(self).expect("a vector has room for anything");
        let start = (header::BYTES as usize + directory.len()).next_multiple_of(8);
        let identity = u64::from(crc32fast::hash(&directory)) << 32 | u64::from(VERSION);
        let words = [identity, (start + 8 * self.counter_count()) as u64, directory.len() as u64, sum];
        let mut bytes = [&MAGIC, words.map(u64::to_le_bytes).as_flattened(), &directory].concat();
        bytes.resize(start, 0);
        bytes
    }
}

/// Why a file cannot be read as a profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProfileError {
    /// The file does not start as a profile does.
    #[error("it is not a Regatta profile")]
    NotAProfile,
    /// It has this format, which is not the one that is read.
    #[error("it has format {0}, and this release reads format {VERSION}")]
    Version(u32),
    /// The record at this offset fails its checks.
    #[error("the record at byte {0} is damaged or cut short")]
    Damaged(usize),
}

/// The counts of some runs of some objects.
#[derive(Clone, Debug, Default)]
pub struct Profile {
    records: Vec<(Directory, Vec<u64>)>,
    /// The record, function and first counter of each function of a name.
    by_name: FxHashMap<String, Vec<[usize; 3]>>,
    /// Each record, by what it starts with when its counters are zero.
    by_start: FxHashMap<Vec<u8>, usize>,
}

impl Profile {
    /// Adds the counts in a profile file. After an error, some of them may have been added.
    pub fn add_file(&mut self, file: &[u8]) -> Result<(), ProfileError> {
        if !file.starts_with(&MAGIC) {
            return Err(ProfileError::NotAProfile);
        }
        let mut rest = file;
        while !rest.is_empty() {
            let damaged = ProfileError::Damaged(file.len() - rest.len());
            let Some(&[MAGIC, identity, length, directory_bytes, sum]) = rest.as_chunks().0.first_chunk() else {
                return Err(damaged);
            };
            let [identity, length, directory_bytes, sum] =
                [identity, length, directory_bytes, sum].map(u64::from_le_bytes);
            if identity as u32 != VERSION {
                return Err(ProfileError::Version(identity as u32));
            }
            let record = rest.split_off(..length as usize).ok_or(damaged)?;
            let (directory, counters) =
                parse(record, directory_bytes as usize, (identity >> 32) as u32, sum).ok_or(damaged)?;
            self.add_record(directory, counters);
        }
        Ok(())
    }

    fn add_record(&mut self, directory: Directory, counters: Vec<u64>) {
        let record = *self.by_start.entry(directory.record_start(0)).or_insert(self.records.len());
        if let Some((_, totals)) = self.records.get_mut(record) {
            return totals.iter_mut().zip(counters).for_each(|(total, count)| *total = total.saturating_add(count));
        }
        let mut first_counter = 0;
        for (index, function) in directory.functions.iter().enumerate() {
            self.by_name.entry(function.name.clone()).or_default().push([record, index, first_counter]);
            first_counter += function.counter_count();
        }
        self.records.push((directory, counters));
    }

    /// The profile as one file.
    pub fn to_file(&self) -> Vec<u8> {
        let records = self.records.iter().flat_map(|(directory, counters)| {
            let start = directory.record_start(wrapping_sum(counters));
            start.into_iter().chain(counters.iter().flat_map(|count| count.to_le_bytes()))
        });
        records.collect()
    }

    /// Every function, in order of name. Copies of one function in several objects are added up.
    pub fn functions(&self) -> Vec<FunctionCounts<'_>> {
        let mut keys = BTreeSet::new();
        for (directory, _) in &self.records {
            for function in &directory.functions {
                keys.insert((
                    function.name.as_str(),
                    function.is_static.then_some(directory.source.as_str()),
                    function.hash,
                ));
            }
        }
        let counted = |(name, source, hash)| {
            Some(FunctionCounts { name, source, hash, counts: self.counts(name, source, hash)? })
        };
        keys.into_iter().filter_map(counted).collect()
    }

    /// The counts of the function with this name and flow graph. A static function is also known by its source file.
    pub(crate) fn counts(&self, name: &str, source: Option<&str>, hash: u32) -> Option<Counts> {
        let copies = self.by_name.get(name)?.iter().filter_map(|&[record, index, first_counter]| {
            let (directory, counters) = &self.records[record];
            let function = &directory.functions[index];
            let is_same = function.hash == hash && function.is_static.then_some(directory.source.as_str()) == source;
            is_same.then(|| function.recover(&counters[first_counter..][..function.counter_count()]))
        });
        copies.reduce(|mut total, copy| {
            total.add(&copy);
            total
        })
    }
}

fn parse(record: &[u8], directory_bytes: usize, checksum: u32, sum: u64) -> Option<(Directory, Vec<u64>)> {
    let body = record.get(header::BYTES as usize..)?;
    let directory = body.get(..directory_bytes).filter(|bytes| crc32fast::hash(bytes) == checksum)?;
    let directory: Directory = postcard::from_bytes(directory).ok()?;
    let (counters, []) = body.get(directory_bytes.next_multiple_of(8)..)?.as_chunks() else { return None };
    let counters: Vec<u64> = counters.iter().copied().map(u64::from_le_bytes).collect();
    (counters.len() == directory.counter_count() && wrapping_sum(&counters) == sum).then_some((directory, counters))
}

fn wrapping_sum(counters: &[u64]) -> u64 {
    counters.iter().fold(0, |sum, &count| sum.wrapping_add(count))
}
