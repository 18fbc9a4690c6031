//! The nodes of the interference graph: where each is live, where it is read and written, and its copies.
//!
//! Costs are in units of one stack access at the frequency of the function's entry.

use cranelift_entity::{PrimaryMap, packed_option::PackedOption};
use regatta_graph::Span;
use regatta_machine::{Class, Reg, RegSet, VReg};

use super::Context;
use crate::{Point, Range};

/// Added to a node's length in positions, so that chance differences between short ones count for little.
const LENGTH_BIAS: f32 = 40.0;
/// What repeating a definition costs.
pub(super) const REMATERIALISATION: f32 = 0.4;
/// The weight of a node that cannot be split or spilled, which no other weight reaches.
const UNSPILLABLE: f32 = 1e30;

regatta_graph::id! {
    /// A node.
    NodeId, "node"
}

/// Every node so far, and the pools that they point into.
#[derive(Default)]
pub(super) struct Graph {
    pub nodes: PrimaryMap<NodeId, Node>,
    pub segments: Vec<Segment>,
    pub sites: Vec<Site>,
    pub links: Vec<Link>,
    /// The node at each end of each copy. The ends of one copy differ in their lowest bit.
    ends: Vec<PackedOption<NodeId>>,
}

/// Values, or parts of their lives, that get one register. Its lists are in order of position.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub segments: Span,
    pub sites: Span,
    pub links: Span,
    pub class: Class,
    pub colour: Option<Reg>,
    /// The precoloured nodes that it interferes with.
    pub forbidden: RegSet,
    /// The fixed register that it is most often copied to or from.
    pub wish: Option<Reg>,
    /// From its first position to its last.
    pub hull: Range,
    /// Whether the hull is within one block.
    pub is_local: bool,
    /// What keeping it in memory would cost.
    pub cost: f32,
    /// The part of that which is stores.
    pub store_cost: f32,
    /// How often it lives through an instruction that clobbers registers.
    pub crossings: f32,
    /// Its claim to a register: its cost over the square root of its length.
    pub weight: f32,
    /// How many splits led to it.
    pub generation: u8,
    pub times_evicted: u8,
}

/// A stretch of one value's life.
#[derive(Clone, Copy)]
pub(super) struct Segment {
    pub range: Range,
    pub value: VReg,
}

/// What one instruction, or the start of a block, does with a node.
#[derive(Clone, Copy)]
pub(super) struct Site {
    /// Where a register serves it. This is empty, at the early point, if the value is only fetched to somewhere else.
    pub range: Range,
    /// What is saved if the value comes here in a register.
    pub load: f32,
    /// What is saved if a value that is written here need not be stored.
    pub store: f32,
    /// Whether it must have a register.
    pub is_required: bool,
}

/// One end of a copy, which is free if both ends have the same colour.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// A position at which the node holds the value.
    pub at: Point,
    pub cost: f32,
    pub partner: Partner,
}

/// The far end of a copy.
#[derive(Clone, Copy)]
pub(super) enum Partner {
    Fixed(Reg),
    End(u32),
}

impl Site {
    /// The last position that it needs, which decides where it belongs when a node is split.
    #[inline]
    pub fn last(self) -> Point {
        Point(self.range.end.0 - 1)
    }

    /// Whether the value is only fetched, so that loading it first would gain nothing.
    #[inline]
    pub fn is_fetch(self) -> bool {
        self.range.start == self.range.end
    }

    /// Whether it stands for the copies that reach a block parameter from other nodes.
    #[inline]
    pub fn is_arrival(self) -> bool {
        self.range.start == Point::entry(self.range.start.inst())
    }

    /// Takes in another site of the same instruction.
    #[inline]
    pub fn absorb(&mut self, other: Site) {
        self.range = Range { start: self.range.start.min(other.range.start), end: self.range.end.max(other.range.end) };
        self.load = self.load.max(other.load);
        self.store += other.store;
        self.is_required |= other.is_required;
    }
}

impl Segment {
    /// The part inside `range`, if any.
    #[inline]
    pub fn clip(self, range: Range) -> Option<Segment> {
        let range = Range { start: self.range.start.max(range.start), end: self.range.end.min(range.end) };
        (range.start < range.end).then_some(Segment { range, ..self })
    }
}

/// The parts of `segments` inside `range`.
#[inline]
pub(super) fn clipped(segments: &[Segment], range: Range) -> impl Iterator<Item = Segment> {
    let first = segments.partition_point(|segment| segment.range.end <= range.start);
    segments[first..].iter().map_while(move |segment| segment.clip(range))
}

impl Node {
    /// Whether it is only what one instruction needs.
    #[inline]
    pub fn is_unspillable(&self) -> bool {
        self.weight >= UNSPILLABLE
    }
}

impl Graph {
    pub fn clear(&mut self) {
        self.nodes.clear();
        self.segments.clear();
        self.sites.clear();
        self.links.clear();
        self.ends.clear();
    }

    /// Makes a copy, and returns the partner for each end's link.
    pub fn new_copy(&mut self) -> [Partner; 2] {
        let first = self.ends.len() as u32;
        self.ends.extend([PackedOption::default(); 2]);
        [Partner::End(first + 1), Partner::End(first)]
    }

    /// The node at the far end of a copy, unless that is in memory.
    #[inline]
    pub fn node_at(&self, partner: Partner) -> Option<NodeId> {
        let Partner::End(end) = partner else { return None };
        self.ends[end as usize].expand()
    }

    /// The register at the far end of a copy.
    #[inline]
    pub fn colour_of(&self, partner: Partner) -> Option<Reg> {
        match partner {
            Partner::Fixed(reg) => Some(reg),
            Partner::End(_) => self.nodes[self.node_at(partner)?].colour,
        }
    }

    /// Adds an uncoloured node, which has at least one segment.
    pub fn add(&mut self, cx: Context, segments: Span, sites: Span, links: Span, generation: u8) -> NodeId {
        let (id, life) = (self.nodes.next_key(), &self.segments[segments]);
        let hull = Range { start: life[0].range.start, end: life[life.len() - 1].range.end };
        let (mut forbidden, mut crossings, mut length) = (RegSet::EMPTY, 0.0, 0);
        for &segment in life {
            length += segment.range.end.0 - segment.range.start.0;
            forbidden |= cx.precoloured.against(cx, segment);
            crossings += cx.precoloured.crossings(cx, segment.range);
        }
        let (load_cost, store_cost) =
            self.sites[sites].iter().fold((0.0, 0.0), |(loads, stores), site| (loads + site.load, stores + site.store));
        let cost: f32 = load_cost + store_cost;
        let weight = match self.sites[sites] {
            // Of these, the one with the least choice must win.
            [only] if only.is_required && only.range.covers(hull) => {
                UNSPILLABLE * (length as usize * Reg::COUNT + forbidden.len()) as f32
            }
            _ => (cost / (length as f32 + LENGTH_BIAS).sqrt()).min(UNSPILLABLE / 2.0),
        };
        let mut wish = (0.0, None);
        for link in &self.links[links] {
            match link.partner {
                Partner::Fixed(reg) if link.cost > wish.0 && !forbidden.contains(reg) => wish = (link.cost, Some(reg)),
                Partner::Fixed(_) => {}
                Partner::End(far) => self.ends[far as usize ^ 1] = id.into(),
            }
        }
        self.nodes.push(Node {
            segments,
            sites,
            links,
            class: cx.func.vregs[life[0].value].class,
            colour: None,
            forbidden,
            wish: wish.1,
            hull,
            is_local: cx.liveness.block_at(hull.start) == cx.liveness.block_at(Point(hull.end.0 - 1)),
            cost,
            store_cost,
            crossings,
            weight,
            generation,
            times_evicted: 0,
        })
    }
}
