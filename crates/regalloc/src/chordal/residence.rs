//! The program after spilling: which values are in registers where, but not yet in which.
//!
//! It is in SSA form again. A version is a value from one definition, reload or merge until it dies or is evicted;
//! versions are what get colours. The instructions are not rewritten, since a value has one version at a time.

use cranelift_entity::{EntityRef, PrimaryMap, packed_option::PackedOption};
use regatta_graph::{Block, Span};
use regatta_machine::{Class, Constraint, Operand, RegSet, VReg};

use super::preferences::Preference;
use crate::problem::is_tied;
use crate::{Liveness, Point};

regatta_graph::id! {
    /// One stay of a value in the registers. Versions are numbered in order of their starts.
    Version, "version"
}

#[derive(Default)]
pub(super) struct Residence {
    pub versions: PrimaryMap<Version, VersionData>,
    /// In the order of their instructions.
    pub events: Vec<Event>,
    /// The pool of `entries` and `exits`.
    pub residents: Vec<Resident>,
    /// For each join, what it starts with. Other blocks start as their predecessors end.
    pub entries: Vec<Span>,
    /// For each join, the versions that it starts.
    pub merged: Vec<Span>,
    /// For each block, what it ends with.
    pub exits: Vec<Span>,
    /// The registers that it fits in: the caller-saved ones, and the callee-saved ones that are worth their price.
    pub palette: RegSet,
}

#[derive(Clone, Copy)]
pub(super) struct VersionData {
    pub value: VReg,
    pub start: Point,
    /// How often it starts.
    pub frequency: f32,
    /// The operand that dies where this is defined, and whose register saves a copy.
    pub heir_of: PackedOption<Version>,
    /// Whether it starts at a block that an edge leads back to.
    pub heads_loop: bool,
    /// If it is a block parameter, its position in the list.
    pub param: Option<u32>,
    /// If a join starts it, how often it is evicted before it has been read.
    pub waste: f32,
    /// What its own instructions ask for.
    pub preference: Preference,
}

/// A value in some register.
#[derive(Clone, Copy)]
pub(super) struct Resident {
    pub value: VReg,
    pub version: Version,
    pub class: Class,
    /// The end of the live range that it is in.
    pub until: Point,
    /// Whether its slot is known to hold it too.
    pub is_stored: bool,
}

/// A value gains or loses its register.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub at: Point,
    pub value: VReg,
    /// The version that starts, or none if the current one ends.
    pub starts: PackedOption<Version>,
}

impl Residence {
    /// What a join starts with.
    #[inline]
    pub fn entry(&self, join: Block) -> &[Resident] {
        &self.residents[self.entries[join.index()]]
    }

    /// The versions that a join starts.
    #[inline]
    pub fn merged_at(&self, join: Block) -> impl Iterator<Item = (Version, &VersionData)> {
        let span = self.merged[join.index()];
        span.range().map(Version::new).zip(&self.versions.as_values_slice()[span.range()])
    }

    /// What a block ends with.
    #[inline]
    pub fn exit(&self, block: Block) -> &[Resident] {
        &self.residents[self.exits[block.index()]]
    }
}

/// Whether the use at `index` can be read only from a register that the allocator gives its value.
#[inline]
pub(super) fn needs_register(liveness: &Liveness, operands: &[Operand], index: usize) -> bool {
    match operands[index].constraint {
        Constraint::Fixed(_) => false,
        Constraint::RegOrSlot => liveness.value(operands[index].vreg).rematerialisable,
        _ => !is_tied(operands, index),
    }
}
