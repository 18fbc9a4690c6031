//! Chooses where spilled values are stored.
//!
//! An SSA value never changes, so one store at its definition serves every reload. So do stores at all the places where
//! it loses its last register, less those that another of them dominates. The less frequent choice wins.

use cranelift_entity::EntityRef;
use regatta_machine::InstId;

use super::slots::Slots;
use super::{Departure, Notes};
use crate::{Liveness, Point, Problem, Range, Value};

/// How many of a value's latest stores are asked whether they dominate the next.
const LOOK_BACK: usize = 4;

#[derive(Default)]
pub(super) struct Stores {
    chosen: Vec<Departure>,
}

impl Stores {
    pub(super) fn place(&mut self, problem: &Problem, liveness: &Liveness, notes: &mut Notes, slots: &Slots) {
        note_shared_arguments(notes, slots);
        let departures = &mut notes.departures;
        departures.retain(|each| slots.of(each.value).slot().is_some() && liveness.is_live(each.value, each.needed_at));
        departures.sort_unstable_by_key(|each| (each.value, each.at));

        let frequency = |at: Point| problem.func.blocks[liveness.block_at(at)].frequency;
        let dominates = |above: Point, below: Point| {
            problem.flow.dominators.dominates(liveness.block_at(above), liveness.block_at(below))
        };
        self.chosen.clear();
        for sites in departures.chunk_by(|a, b| a.value == b.value) {
            let value = sites[0].value;
            let Some(reg) = notes.born_in[value.index()] else { continue };
            let (first, mut cost) = (self.chosen.len(), 0.0);
            for site in sites {
                if !self.chosen[first..].iter().rev().take(LOOK_BACK).any(|store| dominates(store.at, site.at)) {
                    self.chosen.push(*site);
                    cost += frequency(site.at);
                }
            }
            // A lone store that is no hotter stays where it is, since paths that avoid it may exist.
            let at = first_chance(problem, liveness, liveness.value(value));
            if frequency(at) < cost || (frequency(at) == cost && self.chosen.len() > first + 1) {
                self.chosen.truncate(first);
                self.chosen.push(Departure { value, reg, at, needed_at: at });
            }
        }
        self.chosen.sort_unstable_by_key(|store| (store.at, store.value));
    }

    /// The stores, in order.
    pub(super) fn chosen(&self) -> &[Departure] {
        &self.chosen
    }
}

/// An argument that shares its parameter's slot is passed by being stored, wherever that is best done.
fn note_shared_arguments(notes: &mut Notes, slots: &Slots) {
    for gap in &notes.gaps {
        for transfer in notes.transfers[gap.transfers].iter().filter(|each| each.to.is_none() && !each.is_stored) {
            if let Some(reg) = transfer.from.filter(|_| slots.of(transfer.source) == slots.of(transfer.target)) {
                let at = Point::entry(gap.before);
                notes.departures.push(Departure { value: transfer.source, reg, at, needed_at: at });
            }
        }
    }
}

/// Where a value can first be stored. A terminator's result exists only on its first edge.
fn first_chance(problem: &Problem, liveness: &Liveness, value: Value) -> Point {
    let (func, block) = (problem.func, liveness.block_at(value.def));
    match Point::entry(InstId::new(value.def.inst().index() + 1)) {
        _ if value.is_param() => value.def,
        next if next == Range::of_block(func, block).end => Range::of_block(func, func.edges(block)[0].to).start,
        next => next,
    }
}
