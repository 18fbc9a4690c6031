//! Exact counts of what a program executes.
//!
//! A counting build has the same instructions as the ordinary one, cut into straight runs at every label, branch and
//! call, with a counter at the start of each run. Every count is then a weighted sum of the counters. A conditional
//! branch adds one taken branch to its own run and takes one away from the run that it falls into. The counters' own
//! instructions and alignment padding are not counted.
//!
//! Each function adds one record to the section `regatta_counts`, all little-endian: the length of its name and the
//! number of runs, as `u32`s; the name, padded to a multiple of 8; a `u64` counter for each run; and for each run an
//! `i32` weight for each [`Event`].

use regatta_graph::Block;
use regatta_machine::Origin;

/// What is counted. A spill, a copy or the like is an [`Event::Instruction`] as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Instruction,
    /// A jump, or a conditional branch that is taken. Calls and returns are not included.
    TakenBranch,
    Spill,
    /// Any read of a spill slot, whether by a move or folded into another instruction.
    Reload,
    Save,
    Restore,
    Rematerialisation,
    Copy,
    /// A cycle of the scheduling model, which is no measurement.
    ModelCycle,
    /// A model cycle that no order of its block's instructions could avoid.
    UnavoidableCycle,
}

const EVENTS: usize = 10;
const CYCLES: [Event; 2] = [Event::ModelCycle, Event::UnavoidableCycle];

impl Event {
    /// What an instruction of this origin counts as, besides an instruction.
    pub fn of(origin: Origin) -> Option<Event> {
        match origin {
            Origin::Selected => None,
            Origin::Spill => Some(Event::Spill),
            Origin::Reload => Some(Event::Reload),
            Origin::Copy => Some(Event::Copy),
            Origin::Rematerialisation => Some(Event::Rematerialisation),
            Origin::Save => Some(Event::Save),
            Origin::Restore => Some(Event::Restore),
        }
    }
}

/// The weights of one function's runs, gathered while it is encoded.
pub struct Recorder {
    name: Vec<u8>,
    runs: Vec<[i32; EVENTS]>,
    block_cycles: Vec<[u32; 2]>,
}

impl Recorder {
    /// A recorder for the function of this name, given each block's model cycles and unavoidable cycles.
    pub fn new(name: &str, block_cycles: Vec<[u32; 2]>) -> Recorder {
        Recorder { name: name.into(), runs: Vec::new(), block_cycles }
    }

    /// Charges a block's cycles to the current run, which is its first.
    pub fn enter(&mut self, block: Block) {
        for (event, cycles) in CYCLES.into_iter().zip(self.block_cycles[block.as_u32() as usize]) {
            self.add(event, cycles.cast_signed());
        }
    }

    /// Starts a run, and gives the offset in the record of the counter that it must increment.
    pub fn start_run(&mut self) -> i32 {
        self.runs.push([0; EVENTS]);
        (8 + self.name.len().next_multiple_of(8) + 8 * (self.runs.len() - 1)) as i32
    }

    /// Adds to the current run's weight.
    pub fn add(&mut self, event: Event, weight: i32) {
        if let Some(run) = self.runs.last_mut() {
            run[event as usize] += weight;
            // Pushes and pops are in no block, and the model gives each a cycle.
            if matches!(event, Event::Save | Event::Restore) {
                CYCLES.iter().for_each(|&cycle| run[cycle as usize] += weight);
            }
        }
    }

    /// The record, with its counters at zero.
    pub fn finish(self) -> Vec<u8> {
        let mut record: Vec<u8> =
            [self.name.len(), self.runs.len()].iter().flat_map(|&n| (n as u32).to_le_bytes()).collect();
        record.extend(&self.name);
        record.resize(record.len().next_multiple_of(8) + 8 * self.runs.len(), 0);
        record.extend(self.runs.iter().flatten().flat_map(|weight| weight.to_le_bytes()));
        record
    }
}

/// What one function executed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Executed {
    pub function: String,
    counts: [u64; EVENTS],
}

impl Executed {
    /// How often `event` happened.
    pub fn count(&self, event: Event) -> u64 {
        self.counts[event as usize]
    }
}

/// Reads the section's contents after a run. Gives `None` if they are cut short.
pub fn decode(mut section: &[u8]) -> Option<Vec<Executed>> {
    let mut functions = Vec::new();
    while !section.is_empty() {
        let (&[name_bytes, runs], _) = section.split_off(..8)?.as_chunks() else { return None };
        let [name_bytes, runs] = [name_bytes, runs].map(|field| u32::from_le_bytes(field) as usize);
        let name = &section.split_off(..name_bytes.next_multiple_of(8))?[..name_bytes];
        let counters = section.split_off(..8 * runs)?.as_chunks().0;
        let weights = section.split_off(..4 * EVENTS * runs)?.as_chunks().0;
        let mut counts = [0u64; EVENTS];
        for (&counter, weights) in counters.iter().zip(weights.chunks(EVENTS)) {
            for (count, &weight) in counts.iter_mut().zip(weights) {
                let weight = i64::from(i32::from_le_bytes(weight)).cast_unsigned();
                *count = count.wrapping_add(u64::from_le_bytes(counter).wrapping_mul(weight));
            }
        }
        functions.push(Executed { function: String::from_utf8_lossy(name).into_owned(), counts });
    }
    Some(functions)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_branch_is_taken_whenever_it_does_not_fall_through() {
        let mut recorder = Recorder::new("f", Vec::new());
        let before = recorder.start_run() as usize;
        recorder.add(Event::Instruction, 2);
        recorder.add(Event::TakenBranch, 1);
        let after = recorder.start_run() as usize;
        recorder.add(Event::TakenBranch, -1);
        let mut record = recorder.finish();
        (record[before], record[after]) = (10, 3);

        let [executed] = &decode(&record).unwrap()[..] else { panic!("one record is one function") };
        assert_eq!(executed.function, "f");
        assert_eq!(
            [Event::Instruction, Event::TakenBranch, Event::Spill].map(|event| executed.count(event)),
            [20, 7, 0]
        );
        assert_eq!(decode(&record[..record.len() - 1]), None);
    }
}
