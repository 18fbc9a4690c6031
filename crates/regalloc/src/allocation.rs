//! What an allocator answers.

use cranelift_entity::PrimaryMap;
use regatta_graph::refill;
use regatta_machine::{Function, InstId, Location, Reg, SpillSlot};

/// A location for every operand, and the code that brings values there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Allocation {
    /// Indexed like [`Function::operands`]. A rematerialisable definition that is nowhere is dropped.
    pub locations: Vec<Location>,
    /// In the order that they run.
    pub edits: Vec<Edit>,
    /// The instructions, in order, whose operands 1 and 2 exchange values. Locations stay with the constraints.
    pub commuted: Vec<InstId>,
    /// Each slot's size.
    pub slots: PrimaryMap<SpillSlot, u8>,
    /// Whether a value may stay on in a register outside the budget once an operand has fixed it there, which
    /// `regalloc2` cannot be kept from.
    pub lingers: bool,
}

impl Allocation {
    /// Starts an answer for `func` with every operand nowhere.
    pub fn reset(&mut self, func: &Function) {
        refill(&mut self.locations, func.operands.len(), Location::NONE);
        self.edits.clear();
        self.commuted.clear();
        self.slots.clear();
        self.lingers = false;
    }
}

/// One inserted instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The instruction that it precedes.
    pub before: InstId,
    /// What it does.
    pub action: Action,
}

/// What an inserted instruction does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Copies the low `bytes` bytes. At least one side is a register.
    Copy {
        /// The source.
        from: Location,
        /// The destination.
        to: Location,
        /// The width.
        bytes: u8,
    },
    /// Exchanges the low `bytes` bytes of two registers.
    Swap {
        /// One register.
        first: Reg,
        /// The other, of the same class.
        second: Reg,
        /// The width.
        bytes: u8,
    },
    /// Repeats a definition. Only an undefined value, which takes no code, may go straight to a slot.
    Rematerialise {
        /// The instruction that defines the value.
        def: InstId,
        /// The destination.
        to: Location,
    },
}
