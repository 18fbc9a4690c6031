//! Mends the copies that colouring broke, the most frequent first.
//!
//! A node moves to the register at the far end of a copy if that saves more than it loses. The few nodes that are in
//! the way move aside, perhaps into the register that it leaves. Nothing is spilled or split.

use regatta_machine::{Reg, RegSet};

use super::Context;
use super::node::{Graph, NodeId};
use super::occupancy::Occupancy;
use super::palette::Palette;

/// A smaller saving is not worth an attempt.
const LEAST_GAIN: f32 = 0.02;
/// The most nodes that move aside for one.
const MOST_DISPLACED: usize = 3;
/// A node with more segments or copies than this stays where it is, so that each attempt takes bounded time.
const LARGEST_MOVED: u32 = 24;

#[derive(Default)]
pub(super) struct Recolourer {
    /// Each a saving, and the move that would make it.
    wanted: Vec<(f32, NodeId, Reg)>,
    /// The nodes in the way, and where each can go.
    displaced: Vec<(NodeId, Reg)>,
}

impl Recolourer {
    pub fn mend(&mut self, cx: Context, graph: &mut Graph, occupancy: &mut Occupancy, palette: &Palette) {
        self.wanted.clear();
        for (id, node) in graph.nodes.iter().filter(|&(id, _)| is_movable(graph, id)) {
            let Some(now) = node.colour else { continue };
            let mut untried = palette.allowed(node) - palette.unopened() - RegSet::of(now);
            for reg in graph.links[node.links].iter().filter_map(|link| graph.colour_of(link.partner)) {
                if untried.contains(reg) {
                    untried.remove(reg);
                    self.wanted.push((saving(graph, id, reg) - saving(graph, id, now), id, reg));
                }
            }
        }
        self.wanted.retain(|&(gain, ..)| gain > LEAST_GAIN);
        self.wanted.sort_by(|a, b| b.0.total_cmp(&a.0));
        for index in 0..self.wanted.len() {
            let (_, id, reg) = self.wanted[index];
            occupancy.prepare(cx, graph);
            if self.find_room(graph, occupancy, palette, id, reg) {
                self.displaced.push((id, reg));
                self.displaced.iter().for_each(|&(moved, _)| occupancy.release(graph, moved));
                self.displaced.iter().for_each(|&(moved, to)| occupancy.assign(graph, moved, to));
            }
        }
    }

    /// Finds other registers for the holders of `reg`, and says whether moving `id` there is then a gain.
    fn find_room(&mut self, graph: &Graph, occupancy: &Occupancy, palette: &Palette, id: NodeId, reg: Reg) -> bool {
        let node = &graph.nodes[id];
        let Some(now) = node.colour else { return false };
        let mut gain = saving(graph, id, reg) - saving(graph, id, now);
        self.displaced.clear();
        for holder in occupancy.holders(&graph.segments[node.segments], reg) {
            if self.displaced.iter().any(|&(known, _)| known == holder) {
                continue;
            }
            if gain <= 0.0 || self.displaced.len() == MOST_DISPLACED || !is_movable(graph, holder) {
                return false;
            }
            let segments = &graph.segments[graph.nodes[holder].segments];
            let allowed = palette.allowed(&graph.nodes[holder]) - palette.unopened();
            let mut free = occupancy.free(segments, allowed);
            if allowed.contains(now) && occupancy.holders(segments, now).all(|other| other == id) {
                free.insert(now);
            }
            let Some(to) = palette.choose(graph, &graph.nodes[holder], free, RegSet::EMPTY) else { return false };
            gain += saving(graph, holder, to) - saving(graph, holder, reg);
            // A copy between the two is not mended if they only change places.
            gain -= between(graph, id, holder) * if to == now { 2.0 } else { 1.0 };
            self.displaced.push((holder, to));
        }
        gain > 0.0
    }
}

fn is_movable(graph: &Graph, id: NodeId) -> bool {
    graph.nodes[id].segments.len.max(graph.nodes[id].links.len) <= LARGEST_MOVED
}

/// The cost of the copies that vanish if a node is in `reg`.
fn saving(graph: &Graph, id: NodeId, reg: Reg) -> f32 {
    let links = graph.links[graph.nodes[id].links].iter();
    links.filter(|link| graph.colour_of(link.partner) == Some(reg)).map(|link| link.cost).sum()
}

/// The cost of the copies between two nodes.
fn between(graph: &Graph, id: NodeId, other: NodeId) -> f32 {
    let links = graph.links[graph.nodes[id].links].iter();
    links.filter(|link| graph.node_at(link.partner) == Some(other)).map(|link| link.cost).sum()
}
