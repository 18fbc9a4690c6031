//! The colours that would save each version a copy (Braun, Mallon and Hack, "Preference-guided register assignment").
//!
//! Fixed operands and calls give a version preferences of its own. Affinities, which are block parameters and ties,
//! pass those back to the versions that flow into it. While colouring, each colour chosen spreads along the affinities
//! as a wish, and is claimed where the wishing versions start so that the versions live there keep out of its way.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Lists, refill};
use regatta_machine::{Function, Reg, RegSet};

use super::residence::{Residence, Version};
use crate::branchless::push_if;
use crate::{Liveness, Point};

/// Calls outweigh a hint from this fraction of its weight, since ignoring them costs a copy each way.
const CALLS_OVER_HINT: f32 = 0.5;
/// Calls that a version is less likely than this to reach are ignored.
const RARE_CALLS: f32 = 0.02;
/// The share of executions from which a hint or an affinity affects other versions.
const LIKELY: f32 = 0.3;
/// A wish replaces another only if it is this much stronger, which bounds the work. It must exceed one.
const STRONGER: f32 = 1.5;
/// How many of a version's merges are searched for a wish.
const LOOK_AHEAD: usize = 4;

/// What a version asks of its register. Weights are the frequencies of the copies that would be saved.
#[derive(Clone, Copy)]
pub(super) struct Preference {
    /// The weight of a register that calls preserve.
    pub calls: f32,
    /// The register that its fixed uses want, and its weight.
    pub hint: Option<Reg>,
    pub hint_weight: f32,
    /// Registers that other operands demand while it is live.
    pub avoid: RegSet,
    /// Where it, or the last version that is likely to inherit its register, ends.
    pub end: Point,
}

impl Preference {
    #[inline]
    pub fn until(end: Point) -> Preference {
        Preference { calls: 0.0, hint: None, hint_weight: 0.0, avoid: RegSet::EMPTY, end }
    }

    #[inline]
    pub fn suggest(&mut self, reg: Reg, weight: f32) {
        if self.hint == Some(reg) {
            self.hint_weight += weight;
        } else if weight > self.hint_weight {
            (self.hint, self.hint_weight) = (Some(reg), weight);
        }
    }

    /// The same for a version that starts this often, where one copy would satisfy any preference.
    #[inline]
    fn capped(self, frequency: f32) -> Preference {
        Preference { calls: self.calls.min(frequency), hint_weight: self.hint_weight.min(frequency), ..self }
    }

    /// Takes its share of `theirs`, as the `source` of the version `heir`.
    #[inline]
    fn inherit(&mut self, residence: &Residence, heir: Version, source: Affinity, theirs: Preference) {
        let data = &residence.versions[heir];
        let share = source.frequency / data.frequency;
        // The edge into a loop answers for all its trips.
        let calls = theirs.calls * if data.heads_loop && source.other < heir { 1.0 } else { share };
        self.calls += calls.min(source.frequency);
        if let Some(hint) = theirs.hint {
            self.suggest(hint, theirs.hint_weight * share);
        }
        if source.frequency >= residence.versions[source.other].frequency * LIKELY {
            self.avoid |= theirs.avoid;
            self.end = self.end.max(theirs.end);
        }
    }

    #[inline]
    fn is_indifferent(&self) -> bool {
        self.calls == 0.0 && self.hint.is_none() && self.avoid.is_empty()
    }

    /// Whether a callee-saved register is the best for a version that starts this often.
    #[inline]
    pub fn wants_callee_saved(&self, frequency: f32) -> bool {
        self.calls >= self.hint_weight * CALLS_OVER_HINT && self.calls > frequency * RARE_CALLS
    }
}

/// One end of an affinity: a copy of this frequency is saved if both versions have one colour.
#[derive(Clone, Copy)]
struct Affinity {
    other: Version,
    frequency: f32,
}

/// The colour that a version's relatives have.
#[derive(Clone, Copy, Default)]
pub(super) struct Wish {
    pub reg: Option<Reg>,
    pub weight: f32,
}

#[derive(Default)]
pub(super) struct Preferences {
    inherited: Vec<Preference>,
    /// For each version, those that flow into it, and the merges further on that it flows into.
    sources: Lists<Affinity>,
    merges: Lists<Affinity>,
    /// The versions that may have sources, in order.
    heirs: Vec<Version>,
    unsorted_sources: Vec<(u32, Affinity)>,
    unsorted_merges: Vec<(u32, Affinity)>,
    /// What crosses back edges: each a version, and the header's that it becomes.
    returning: Vec<(Version, Affinity, Preference)>,
    wishes: Vec<Wish>,
    claims: Claims,
    pending: Vec<(Version, f32)>,
}

impl Preferences {
    #[inline(never)]
    pub fn compute(&mut self, func: &Function, liveness: &Liveness, residence: &Residence) {
        self.find_affinities(func, liveness, residence);
        self.returning.clear();
        self.inherit(residence);
        if !self.returning.is_empty() {
            self.inherit(residence);
        }
        refill(&mut self.wishes, residence.versions.len(), Wish::default());
        self.claims.reset(func.insts.len());
        for (version, preference) in residence.versions.values().zip(&mut self.inherited) {
            *preference = preference.capped(version.frequency);
            if let Some(hint) = preference.hint
                && preference.hint_weight >= version.frequency * LIKELY
                && !preference.wants_callee_saved(version.frequency)
            {
                self.claims.add(version.start, hint);
            }
        }
    }

    fn find_affinities(&mut self, func: &Function, liveness: &Liveness, residence: &Residence) {
        self.unsorted_sources.clear();
        self.unsorted_merges.clear();
        self.heirs.clear();
        for (version, data) in &residence.versions {
            let source = Affinity { other: data.heir_of.expand().unwrap_or(version), frequency: data.frequency };
            push_if(&mut self.unsorted_sources, (version.as_u32(), source), data.heir_of.is_some());
            push_if(&mut self.heirs, version, data.heir_of.is_some() | (data.start == Point::entry(data.start.inst())));
        }
        for (block, outline) in liveness.outlines() {
            if let Some(join) = outline.joins.expand() {
                self.note_edge(func, residence, block, join);
            }
        }
        self.sources.group(residence.versions.len(), &self.unsorted_sources);
        self.merges.group(residence.versions.len(), &self.unsorted_merges);
    }

    fn note_edge(&mut self, func: &Function, residence: &Residence, from: Block, join: Block) {
        let frequency = func.blocks[from].frequency;
        for (merged, data) in residence.merged_at(join) {
            let value = data.param.map_or(data.value, |position| func.args(from)[position as usize]);
            if let Some(source) = residence.exit(from).iter().find(|it| it.value == value) {
                self.unsorted_sources.push((merged.as_u32(), Affinity { other: source.version, frequency }));
                if from < join && frequency >= func.blocks[join].frequency * LIKELY {
                    self.unsorted_merges.push((source.version.as_u32(), Affinity { other: merged, frequency }));
                }
            }
        }
    }

    /// Passes preferences back along the affinities. Those that cross back edges wait for the next call.
    fn inherit(&mut self, residence: &Residence) {
        self.inherited.clear();
        self.inherited.extend(residence.versions.values().map(|version| version.preference));
        for (heir, source, preference) in self.returning.drain(..) {
            self.inherited[source.other.index()].inherit(
                residence,
                heir,
                source,
                Preference { end: Point(0), ..preference },
            );
        }
        for &heir in self.heirs.iter().rev() {
            let preference = self.inherited[heir.index()].capped(residence.versions[heir].frequency);
            self.inherited[heir.index()] = preference;
            for &source in self.sources.get(heir.index()) {
                if source.other < heir {
                    self.inherited[source.other.index()].inherit(residence, heir, source, preference);
                } else if source.other != heir && !preference.is_indifferent() {
                    self.returning.push((heir, source, preference));
                }
            }
        }
    }

    /// What `version` and its heirs ask for.
    #[inline]
    pub fn of(&self, version: Version) -> &Preference {
        &self.inherited[version.index()]
    }

    #[inline]
    pub fn wish(&self, version: Version) -> Wish {
        self.wishes[version.index()]
    }

    /// Whether `version` flows into a merge that wants `reg`, by an edge of at least this frequency.
    pub fn is_bound_for(&self, version: Version, reg: Reg, frequency: f32) -> bool {
        let mut merges = self.merges.get(version.index()).iter().take(LOOK_AHEAD);
        merges.any(|merge| merge.frequency >= frequency && self.wish(merge.other).reg == Some(reg))
    }

    /// The registers that versions starting strictly between these points would like.
    #[inline]
    pub fn claimed(&self, after: Point, before: Point) -> RegSet {
        self.claims.between(after.inst().index() + 1, before.inst().index())
    }

    /// Tells the uncoloured relatives of `version`, which has just started in `reg`.
    #[inline(always)]
    pub fn spread(&mut self, residence: &Residence, version: Version, reg: Reg) {
        if !self.merges.get(version.index()).is_empty() || residence.versions[version].heads_loop {
            self.spread_wish(residence, version, reg);
        }
    }

    #[inline(never)]
    fn spread_wish(&mut self, residence: &Residence, version: Version, reg: Reg) {
        let now = residence.versions[version].start;
        self.pending.extend(self.merges.get(version.index()).iter().map(|merge| (merge.other, merge.frequency)));
        if residence.versions[version].heads_loop {
            self.pending.extend(self.sources.get(version.index()).iter().map(|it| (it.other, it.frequency)));
        }
        while let Some((relative, weight)) = self.pending.pop() {
            let (start, wish) = (residence.versions[relative].start, &mut self.wishes[relative.index()]);
            if start > now && weight > wish.weight * STRONGER {
                *wish = Wish { reg: Some(reg), weight };
                self.claims.add(start, reg);
                let sources = self.sources.get(relative.index()).iter();
                self.pending.extend(sources.map(|source| (source.other, weight.min(source.frequency))));
            }
        }
    }
}

/// The registers claimed at each instruction, as a segment tree of unions.
#[derive(Default)]
struct Claims {
    nodes: Vec<RegSet>,
}

impl Claims {
    fn reset(&mut self, insts: usize) {
        refill(&mut self.nodes, 2 * insts, RegSet::EMPTY);
    }

    #[inline]
    fn add(&mut self, at: Point, reg: Reg) {
        let mut node = self.nodes.len() / 2 + at.inst().index();
        while node > 0 && !self.nodes[node].contains(reg) {
            self.nodes[node].insert(reg);
            node /= 2;
        }
    }

    #[inline]
    fn between(&self, first: usize, end: usize) -> RegSet {
        let (mut low, mut high, mut union) = (self.nodes.len() / 2 + first, self.nodes.len() / 2 + end, RegSet::EMPTY);
        while low < high {
            union |= self.nodes[low] | self.nodes[high - 1];
            (low, high) = (low.div_ceil(2), high / 2);
        }
        union
    }
}
