//! Hazard tables: four ways to know whether an instruction's units are free.
//!
//! A list scheduler never returns to an earlier cycle, so all four can hide behind one small trait, and give the same
//! schedule for any machine that they all express exactly.

mod automaton;
mod boolean;
mod counting;
mod ring;

pub use counting::Counting;
use regatta_machine::{Cpu, Timing};

/// The units that are taken, from the current cycle on. A table serves one CPU.
pub trait Hazards {
    /// Frees every unit.
    fn reset(&mut self);
    /// Reserves an instruction's units from the current cycle, unless they collide.
    fn try_reserve(&mut self, cpu: &Cpu, timing: Timing) -> bool;
    /// Moves to the next cycle.
    fn advance(&mut self);
    /// The memory that it holds.
    fn bytes(&self) -> usize;
}

/// A kind of table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Counts, in a ring as long as the longest instruction.
    Ring,
    /// A growing matrix of bits, for a machine with one of each unit.
    Boolean,
    /// A growing matrix of counts.
    Counting,
    /// Sets of matrices as states, made as they are needed.
    Automaton,
}

/// A CPU that a form cannot express.
#[derive(Debug, thiserror::Error)]
#[error(
    "`hazards=boolean` needs a machine with one of each unit, such as `teaching`, but `{cpu}` has {count} of `{unit}`"
)]
pub struct Inexpressible {
    cpu: String,
    unit: String,
    count: u8,
}

impl Form {
    /// Every form, the default first.
    pub const ALL: [Form; 4] = [Form::Ring, Form::Boolean, Form::Counting, Form::Automaton];
    /// Their names.
    pub const NAMES: &[&str] = &["ring", "boolean", "counting", "automaton"];

    /// The form of this name.
    pub fn named(name: &str) -> Option<Form> {
        Form::NAMES.iter().position(|&each| each == name).map(|index| Form::ALL[index])
    }

    /// Says whether the form can express `cpu`.
    pub fn admit(self, cpu: &Cpu) -> Result<(), Inexpressible> {
        match cpu.resources.iter().zip(cpu.capacity).find(|&(_, count)| self == Form::Boolean && count > 1) {
            Some((unit, count)) => Err(Inexpressible { cpu: cpu.name.clone(), unit: unit.name.clone(), count }),
            None => Ok(()),
        }
    }

    /// An empty table for a CPU that the form admits.
    pub fn table(self, cpu: &Cpu) -> Box<dyn Hazards> {
        match self {
            Form::Ring => Box::new(ring::Ring::new(cpu)),
            Form::Boolean => Box::new(boolean::Boolean::new(cpu)),
            Form::Counting => Box::new(Counting::default()),
            Form::Automaton => Box::new(automaton::Automaton::new()),
        }
    }
}
