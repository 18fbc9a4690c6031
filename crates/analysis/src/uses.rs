//! Who uses each value. The IR keeps no such lists, so these are snapshots of the reachable blocks, in which an edge's
//! arguments count as uses by the terminator.

use regatta_graph::{Flow, Lists, refill};
use regatta_ir::edit::terminator;
use regatta_ir::{Block, EntityRef, Function, Value};

/// Calls `visit` with each value that is used and its user, once for each use.
#[inline]
fn for_each_use(func: &Function, flow: &Flow, mut visit: impl FnMut(Value, Value)) {
    for &block in flow.cfg.reverse_postorder() {
        for user in func.instructions(block) {
            func.args(user).iter().for_each(|&arg| visit(arg, user));
        }
        let terminator = terminator(func, block);
        for edge in func.edges(block) {
            func.list(edge.args).iter().for_each(|&arg| visit(arg, terminator));
        }
    }
}

/// Each value's users.
#[derive(Default)]
pub struct Uses {
    users: Lists<Value>,
    pairs: Vec<(u32, Value)>,
}

impl Uses {
    /// Takes the snapshot.
    pub fn compute(&mut self, func: &Function, flow: &Flow) {
        self.pairs.clear();
        for_each_use(func, flow, |value, user| self.pairs.push((value.as_u32(), user)));
        self.users.group(func.value_count(), &self.pairs);
    }

    /// The users of a value that existed then, once for each use, with dominators first.
    #[inline]
    pub fn of(&self, value: Value) -> &[Value] {
        self.users.get(value.index())
    }
}

/// How often each value is used.
#[derive(Default)]
pub struct UseCounts {
    counts: Vec<u32>,
}

impl UseCounts {
    /// Takes the snapshot.
    pub fn compute(&mut self, func: &Function, flow: &Flow) {
        refill(&mut self.counts, func.value_count(), 0);
        for_each_use(func, flow, |value, _| self.counts[value.index()] += 1);
    }

    /// The count; zero for a value made since.
    #[inline]
    pub fn of(&self, value: Value) -> u32 {
        self.counts.get(value.index()).copied().unwrap_or(0)
    }

    /// Notes that `value` has gained `count` uses.
    #[inline]
    pub fn add(&mut self, value: Value, count: u32) {
        if value.index() >= self.counts.len() {
            self.counts.resize(value.index() + 1, 0);
        }
        self.counts[value.index()] += count;
    }

    /// Notes that `value` has lost a use.
    #[inline]
    pub fn forget(&mut self, value: Value) {
        self.counts.get_mut(value.index()).into_iter().for_each(|count| *count = count.saturating_sub(1));
    }
}

/// The edges into each block.
#[derive(Default)]
pub struct InEdges {
    edges: Lists<(Block, u32)>,
    pairs: Vec<(u32, (Block, u32))>,
}

impl InEdges {
    /// Takes the snapshot.
    pub fn compute(&mut self, func: &Function, flow: &Flow) {
        self.pairs.clear();
        for &from in flow.cfg.reverse_postorder() {
            self.pairs.extend(func.edges(from).iter().zip(0..).map(|(edge, index)| (edge.to.as_u32(), (from, index))));
        }
        self.edges.group(flow.cfg.block_count(), &self.pairs);
    }

    /// Each edge into `block`, as its source and its index there.
    #[inline]
    pub fn of(&self, block: Block) -> impl Iterator<Item = (Block, usize)> + Clone {
        self.edges.get(block.index()).iter().map(|&(from, index)| (from, index as usize))
    }

    /// What those edges pass for the parameter at `index`.
    #[inline]
    pub fn args(&self, func: &Function, block: Block, index: usize) -> impl Iterator<Item = Value> + Clone {
        self.of(block).map(move |(from, edge)| func.list(func.edges(from)[edge].args)[index])
    }
}
