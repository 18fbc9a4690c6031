//! Chooses where spilled values are stored.
//!
//! An SSA value never changes, so one store at its definition serves every reload. So do stores at all the places where
//! it loses its last register, less those that another of them dominates. The less frequent choice wins.

use cranelift_entity::EntityRef;

use super::slots::Slots;
use super::{Departure, Notes};
use crate::branchless::pair;
use crate::{Liveness, Point, Problem, Range, Value};

/// How many of a value's latest stores are asked whether they dominate the next.
const LOOK_BACK: usize = 4;

#[derive(Default)]
pub(super) struct Stores {
    chosen: Vec<Departure>,
}

impl Stores {
    pub(super) fn place(&mut self, problem: &Problem, liveness: &Liveness, notes: &mut Notes, slots: &Slots) {
        let departures = &mut notes.departures;
        // An argument that shares its parameter's slot is passed by being stored, wherever that is best done.
        let shared = notes.stored_arguments.iter().filter(|(arg, param)| slots.of(arg.value) == slots.of(*param));
        departures.extend(shared.map(|&(arg, _)| arg));
        departures.retain(|each| slots.of(each.value).slot().is_some() && liveness.is_live(each.value, each.needed_at));
        departures.sort_unstable_by_key(|each| pair(each.value.as_u32(), each.at.0));

        let frequency = |at: Point| liveness.frequency_at(at);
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
        self.chosen.sort_unstable_by_key(|store| pair(store.at.0, store.value.as_u32()));
    }

    /// The stores, in order.
    pub(super) fn chosen(&self) -> &[Departure] {
        &self.chosen
    }
}

/// Where a value can first be stored. A terminator's result exists only on its first edge.
fn first_chance(problem: &Problem, liveness: &Liveness, value: Value) -> Point {
    let (func, block) = (problem.func, liveness.block_at(value.def));
    match value.def.next_entry() {
        _ if value.is_param() => value.def,
        next if next == Range::of_block(func, block).end => Range::of_block(func, func.edges(block)[0].to).start,
        next => next,
    }
}
