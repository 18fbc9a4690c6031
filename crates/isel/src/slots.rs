//! Stack colouring: slots whose lifetimes never overlap become one.
//!
//! Inlining leaves a function with many short-lived slots, and without this its frame is their sum. Two slots conflict if
//! one may be alive where the other's lifetime starts; the largest are then coloured first.

use regatta_graph::{Flow, Lists, refill};
use regatta_ir::{EntityRef, Function, Op, Slot, Value};

/// Only so many of the largest slots take part, which keeps the sets small and the work linear.
const MAX_CANDIDATES: usize = 128;

/// A set of candidates.
type Set = u128;

#[derive(Default)]
pub struct SlotColouring {
    /// Each block's lifetime markers, in order: the slot, and whether it starts.
    markers: Lists<(Slot, bool)>,
    candidates: Vec<Slot>,
    /// For each slot, the set that holds only itself, or an empty one if it is no candidate.
    singletons: Vec<Set>,
    live_in: Vec<Set>,
    /// For each candidate, what may be alive where it starts.
    conflicts: Vec<Set>,
    colours: Vec<Colour>,
    /// For each slot, the one that it has become.
    names: Vec<Slot>,
}

/// The candidates that share one slot.
struct Colour {
    /// The first and largest of them.
    slot: Slot,
    members: Set,
    /// What may be alive where any of them starts.
    conflicts: Set,
}

impl SlotColouring {
    pub fn run(&mut self, func: &mut Function, flow: &Flow) {
        if func.slots.len() < 2 {
            return;
        }
        self.choose_candidates(func, flow);
        if self.candidates.len() >= 2 {
            self.find_conflicts(flow);
            self.colour(func);
        }
    }

    /// A slot whose lifetime never starts is alive throughout.
    fn choose_candidates(&mut self, func: &Function, flow: &Flow) {
        self.markers.clear();
        self.candidates.clear();
        for &block in flow.loops.order() {
            self.markers.push(func.instructions(block).filter_map(|value| match func[value].op {
                Op::LifetimeStart(slot) => Some((slot, true)),
                Op::LifetimeEnd(slot) => Some((slot, false)),
                _ => None,
            }));
            let markers = self.markers.get(self.markers.keys() - 1);
            self.candidates.extend(markers.iter().filter_map(|&(slot, starts)| starts.then_some(slot)));
        }
        self.candidates.sort_unstable_by_key(|&slot| (std::cmp::Reverse(func.slots[slot].size), slot));
        self.candidates.dedup();
        self.candidates.truncate(MAX_CANDIDATES);
        refill(&mut self.singletons, func.slots.len(), 0);
        for (index, slot) in self.candidates.iter().enumerate() {
            self.singletons[slot.index()] = 1 << index;
        }
    }

    fn find_conflicts(&mut self, flow: &Flow) {
        refill(&mut self.live_in, flow.cfg.block_count(), 0);
        refill(&mut self.conflicts, self.candidates.len(), 0);
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (position, &block) in flow.loops.order().iter().enumerate() {
                let mut live = self.live_in[block.index()];
                for &(slot, starts) in self.markers.get(position) {
                    let itself = self.singletons[slot.index()];
                    live = if starts { live | itself } else { live & !itself };
                    if starts && itself != 0 {
                        self.conflicts[itself.trailing_zeros() as usize] |= live;
                    }
                }
                for &next in flow.cfg.successors(block) {
                    let known = &mut self.live_in[next.index()];
                    changed |= live & !*known != 0;
                    *known |= live;
                }
            }
        }
    }

    fn colour(&mut self, func: &mut Function) {
        self.names.clear();
        self.names.extend(func.slots.keys());
        self.colours.clear();
        for (&slot, &conflicts) in self.candidates.iter().zip(&self.conflicts) {
            let (itself, data) = (self.singletons[slot.index()], func.slots[slot]);
            let suits = |colour: &&mut Colour| colour.members & conflicts == 0 && colour.conflicts & itself == 0;
            let Some(colour) = self.colours.iter_mut().find(suits) else {
                self.colours.push(Colour { slot, members: itself, conflicts });
                continue;
            };
            colour.members |= itself;
            colour.conflicts |= conflicts;
            self.names[slot.index()] = colour.slot;
            let shared = &mut func.slots[colour.slot];
            (shared.align_log2, shared.kind) = (shared.align_log2.max(data.align_log2), shared.kind.max(data.kind));
            (func.slots[slot].size, func.slots[slot].align_log2) = (0, 0);
        }
        if self.colours.len() < self.candidates.len() {
            for value in (0..func.value_count()).map(Value::new) {
                if let Op::Slot(slot) = &mut func[value].op {
                    *slot = self.names[slot.index()];
                }
            }
        }
    }
}
