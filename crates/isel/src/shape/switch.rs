//! Lowers a switch to a search tree whose leaves are compares, bit tests and jump tables.
//!
//! The sorted cases are merged into ranges, runs of ranges are grouped greedily into clusters, and the tree over the
//! clusters is balanced by probability. What remains an [`Op::Switch`] is a jump table: its key is an `i64` that is in
//! range, and its cases are the table's entries in order.

use std::ops::Range;

use regatta_graph::{Block, Span, refill};
use regatta_ir::{Builder, Case, Edge, EntityRef, Function, IntCond, Op, Type, Value};
use smallvec::SmallVec;

use super::orderings::ThreeWay;
use super::{branch, weighted};

const MIN_TABLE_RANGES: usize = 4;
/// A table may have this many entries for each range that it serves.
const MAX_ENTRIES_PER_RANGE: i128 = 10;
/// A case that is taken this often is tested before all others.
const USUAL_SHARE: f32 = 0.66;
/// This many clusters are tested one after another.
const MAX_CHAIN: usize = 3;
/// The compares that bit tests must replace to pay, by their number of targets.
const MIN_COMPARES_FOR_BITS: [usize; 3] = [3, 5, 6];

#[derive(Default)]
pub struct SwitchLowering {
    /// The switch's own edges, the default first.
    edges: Vec<Edge>,
    ranges: Vec<CaseRange>,
    clusters: Vec<Cluster>,
    pending: Vec<Subtree>,
    /// For each edge, its number of cases at first, and later its index among the edges of the current table.
    per_edge: Vec<u32>,
    default_is_unreachable: bool,
}

/// Consecutive values with one target.
#[derive(Clone, Copy)]
struct CaseRange {
    low: i64,
    high: i64,
    edge: usize,
    weight: f32,
}

#[derive(Clone)]
struct Cluster {
    kind: Kind,
    ranges: Range<usize>,
    low: i64,
    high: i64,
    weight: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Range,
    Bits,
    Table,
}

/// Clusters still to be told apart in `block`, where the key is known to lie in `low..=high`.
struct Subtree {
    block: Block,
    clusters: Range<usize>,
    low: i64,
    high: i64,
    default_weight: f32,
}

impl SwitchLowering {
    pub fn lower(&mut self, func: &mut Function, block: Block, switch: Value) {
        let (key, first_new) = (func.arg(switch, 0), func.value_count());
        self.collect_ranges(func, block, switch);
        func.remove(switch);
        // One from another block would keep two values alive in place of one.
        let order = ThreeWay::of(func, key).filter(|_| func[key].block() == Some(block));
        let block = self.peel_usual_case(func, block, key);
        self.form_clusters();

        let high = (func[key].ty.zero_extend(-1) >> 1).cast_signed();
        let default_weight = self.edges[0].probability;
        self.pending.push(Subtree { block, clusters: 0..self.clusters.len(), low: !high, high, default_weight });
        let mut builder = Builder::at_end(func, block);
        while let Some(subtree) = self.pending.pop() {
            builder.move_to_end(subtree.block);
            if subtree.clusters.len() > MAX_CHAIN {
                self.bisect(&mut builder, key, subtree);
            } else {
                self.chain(&mut builder, key, subtree);
            }
        }
        if let Some(order) = order {
            (first_new..func.value_count()).for_each(|test| _ = order.bypass(func, key, Value::new(test)));
        }
    }

    fn collect_ranges(&mut self, func: &Function, block: Block, switch: Value) {
        let Op::Switch(cases) = func[switch].op else { return };
        self.edges.clear();
        self.edges.extend_from_slice(func.edges(block));
        self.default_is_unreachable = func.cases[cases].iter().all(|case| case.edge != 0)
            && func.first(self.edges[0].to).is_some_and(|first| func[first].op == Op::Unreachable);
        refill(&mut self.per_edge, self.edges.len(), 0);
        for case in &func.cases[cases] {
            self.per_edge[case.edge as usize] += 1;
        }
        self.ranges.clear();
        self.ranges.extend(func.cases[cases].iter().filter(|case| case.edge != 0).filter_map(|case| {
            let (value, edge) = (func.constant(case.value)?, case.edge as usize);
            Some(CaseRange {
                low: value,
                high: value,
                edge,
                weight: self.edges[edge].probability / self.per_edge[edge] as f32,
            })
        }));
        self.ranges.sort_unstable_by_key(|range| range.low);
        self.ranges.dedup_by(|next, range| {
            let continues = next.edge == range.edge && next.low - 1 == range.high;
            if continues {
                (range.high, range.weight) = (next.high, range.weight + next.weight);
            }
            continues
        });
        self.per_edge.fill(u32::MAX);
    }

    /// Returns the block in which the other cases are to be told apart.
    fn peel_usual_case(&mut self, func: &mut Function, block: Block, key: Value) -> Block {
        let is_usual = |range: &CaseRange| range.low == range.high && range.weight >= USUAL_SHARE;
        let Some(index) = self.ranges.iter().position(is_usual).filter(|_| self.ranges.len() > MAX_CHAIN) else {
            return block;
        };
        let (usual, rest) = (self.ranges.remove(index), func.new_block());
        let mut builder = Builder::at_end(func, block);
        let is_equal = compare(&mut builder, IntCond::Equal, key, usual.low);
        branch(
            &mut builder,
            is_equal,
            [weighted(self.edges[usual.edge], usual.weight), Edge::new(rest, 1.0 - usual.weight)],
        );
        rest
    }

    fn form_clusters(&mut self) {
        self.clusters.clear();
        let mut start = 0;
        while let Some(first) = self.ranges.get(start) {
            let is_dense = |&(index, range): &(usize, &CaseRange)| {
                i128::from(range.high) - i128::from(first.low) < (MAX_ENTRIES_PER_RANGE * (index as i128 + 1)).max(64)
            };
            let run = &self.ranges[start..][..self.ranges[start..].iter().enumerate().take_while(is_dense).count()];
            let (kind, run) = match run {
                _ if suits_bit_tests(run) => (Kind::Bits, run),
                _ if run.len() >= MIN_TABLE_RANGES => (Kind::Table, run),
                _ => (Kind::Range, &self.ranges[start..=start]),
            };
            let (high, weight) = (run[run.len() - 1].high, run.iter().map(|range| range.weight).sum());
            self.clusters.push(Cluster { kind, ranges: start..start + run.len(), low: first.low, high, weight });
            start += run.len();
        }
    }

    /// Splits the clusters where the weight is halved, but within the middle half, so that the tree stays shallow.
    fn bisect(&mut self, builder: &mut Builder<'_>, key: Value, tree: Subtree) {
        let clusters = &self.clusters[tree.clusters.clone()];
        let total = weight(clusters);
        let mut sum = 0.0;
        let below_half = clusters.iter().take_while(|cluster| {
            sum += cluster.weight;
            sum - cluster.weight / 2.0 < total / 2.0
        });
        let margin = clusters.len() / 4;
        let split = below_half.count().clamp(margin, clusters.len() - margin);
        let (pivot, middle) = (clusters[split].low, tree.clusters.start + split);

        let default_weight = tree.default_weight / 2.0;
        let halves =
            [(tree.clusters.start..middle, tree.low, pivot - 1), (middle..tree.clusters.end, pivot, tree.high)];
        let edges = halves.map(|(clusters, low, high)| {
            let edge = Edge::new(builder.func.new_block(), weight(&self.clusters[clusters.clone()]) + default_weight);
            self.pending.push(Subtree { block: edge.to, clusters, low, high, default_weight });
            edge
        });
        let is_below = compare(builder, IntCond::Less, key, pivot);
        branch(builder, is_below, edges);
    }

    /// Tests the clusters in turn, the likeliest first.
    fn chain(&mut self, builder: &mut Builder<'_>, key: Value, tree: Subtree) {
        let mut clusters: SmallVec<[Cluster; MAX_CHAIN]> = self.clusters[tree.clusters].iter().cloned().collect();
        clusters.sort_by(|one, other| other.weight.total_cmp(&one.weight));
        if clusters.is_empty() {
            jump(builder, self.edges[0]);
        }
        for (index, cluster) in clusters.iter().enumerate() {
            let rest = &clusters[index + 1..];
            let covers_all = cluster.low <= tree.low && cluster.high >= tree.high;
            let miss = match rest {
                [] if covers_all || self.default_is_unreachable => None,
                [] => Some(weighted(self.edges[0], tree.default_weight)),
                _ => Some(Edge::new(builder.func.new_block(), weight(rest) + tree.default_weight)),
            };
            self.test_cluster(builder, key, cluster, miss, (tree.low, tree.high));
            if let Some(miss) = miss.filter(|_| !rest.is_empty()) {
                builder.move_to_end(miss.to);
            }
        }
    }

    /// Ends the block with the test of one cluster. With no `miss`, the key is known to be in it.
    fn test_cluster(
        &mut self,
        builder: &mut Builder<'_>,
        key: Value,
        cluster: &Cluster,
        miss: Option<Edge>,
        known: (i64, i64),
    ) {
        let Cluster { low, high, weight, .. } = *cluster;
        if cluster.kind == Kind::Range {
            let hit = weighted(self.edges[self.ranges[cluster.ranges.start].edge], weight);
            let Some(miss) = miss else { return jump(builder, hit) };
            let is_inside = match () {
                () if low == high => compare(builder, IntCond::Equal, key, low),
                () if low == known.0 => compare(builder, IntCond::LessEqual, key, high),
                () if high == known.1 => compare(builder, IntCond::GreaterEqual, key, low),
                () => {
                    let distance = subtract(builder, key, low);
                    compare(builder, IntCond::BelowEqual, distance, high.wrapping_sub(low))
                }
            };
            return branch(builder, is_inside, [hit, miss]);
        }

        // Starting from zero saves the subtraction, but sends the keys below the cluster to the default.
        let spare = if cluster.kind == Kind::Bits { 63 - (high - low) } else { 3 };
        let nothing_below = cluster.ranges.start == 0;
        let low = if nothing_below && (0..=spare).contains(&low) { 0 } else { low };
        let distance = subtract(builder, key, low);
        if let Some(miss) = miss {
            let inside = Edge::new(builder.func.new_block(), weight);
            let is_inside = compare(builder, IntCond::BelowEqual, distance, high - low);
            branch(builder, is_inside, [inside, miss]);
            builder.move_to_end(inside.to);
        }
        let index = builder.resize(distance, Type::I64, Op::ZExt);
        match cluster.kind {
            Kind::Bits => self.test_bits(builder, index, cluster, low),
            _ => self.jump_through_table(builder, index, cluster, low),
        }
    }

    fn test_bits(&self, builder: &mut Builder<'_>, index: Value, cluster: &Cluster, low: i64) {
        let ranges = &self.ranges[cluster.ranges.clone()];
        let mut remaining = cluster.weight;
        let targets = targets(ranges);
        for (position, &edge) in targets.iter().enumerate() {
            let own = ranges.iter().filter(|range| range.edge == edge);
            let mask =
                own.clone().flat_map(|range| range.low..=range.high).fold(0, |mask, value| mask | 1 << (value - low));
            let hit = weighted(self.edges[edge], own.map(|range| range.weight).sum());
            remaining -= hit.probability;
            let is_last = position + 1 == targets.len();
            let miss = if is_last { self.edges[0] } else { Edge::new(builder.func.new_block(), 0.0) };
            let mask = builder.constant(Type::I64, mask);
            let shifted = builder.binary(Op::LShr, mask, index);
            let is_set = builder.inst(Op::Trunc, Type::I1, &[shifted]);
            branch(builder, is_set, [hit, weighted(miss, remaining + self.edges[0].probability / 2.0)]);
            builder.move_to_end(miss.to);
        }
    }

    fn jump_through_table(&mut self, builder: &mut Builder<'_>, index: Value, cluster: &Cluster, low: i64) {
        let ranges = &self.ranges[cluster.ranges.clone()];
        let mut edges: SmallVec<[Edge; 16]> = SmallVec::new();
        let start = builder.func.cases.len();
        let mut next = ranges.iter().peekable();
        for key in low..=cluster.high {
            next.next_if(|range| range.high < key);
            let range = next.peek().filter(|range| range.low <= key);
            let edge = range.map_or(0, |range| range.edge);
            if self.per_edge[edge] == u32::MAX {
                self.per_edge[edge] = edges.len() as u32;
                edges.push(weighted(self.edges[edge], if edge == 0 { self.edges[0].probability / 2.0 } else { 0.0 }));
            }
            if let Some(range) = range.filter(|range| range.low == key) {
                edges[self.per_edge[edge] as usize].probability += range.weight;
            }
            let value = builder.constant(Type::I64, key - low);
            builder.func.cases.push(Case { value, edge: self.per_edge[edge] });
        }
        for edge in ranges.iter().map(|range| range.edge).chain([0]) {
            self.per_edge[edge] = u32::MAX;
        }
        Edge::normalise(&mut edges);
        builder.terminate(Op::Switch(Span::between(start, builder.func.cases.len())), &[index], &edges);
    }
}

fn suits_bit_tests(run: &[CaseRange]) -> bool {
    let [first, .., last] = run else { return false };
    let compares = || run.iter().map(|range| 1 + usize::from(range.low != range.high)).sum::<usize>();
    last.high - first.low < 64
        && MIN_COMPARES_FOR_BITS.get(targets(run).len() - 1).is_some_and(|&least| compares() >= least)
}

/// The edges that a few ranges lead to.
fn targets(ranges: &[CaseRange]) -> SmallVec<[usize; 4]> {
    let mut edges: SmallVec<[usize; 4]> = ranges.iter().map(|range| range.edge).collect();
    edges.sort_unstable();
    edges.dedup();
    edges
}

fn weight(clusters: &[Cluster]) -> f32 {
    clusters.iter().map(|cluster| cluster.weight).sum()
}

fn jump(builder: &mut Builder<'_>, edge: Edge) {
    builder.terminate(Op::Jump, &[], &[weighted(edge, 1.0)]);
}

fn compare(builder: &mut Builder<'_>, cond: IntCond, value: Value, constant: i64) -> Value {
    let constant = builder.constant(builder.ty(value), constant);
    builder.compare(cond, value, constant)
}

fn subtract(builder: &mut Builder<'_>, value: Value, constant: i64) -> Value {
    if constant == 0 { value } else { builder.binary_constant(Op::Add, value, constant.wrapping_neg()) }
}
