//! A function's flow graph as a profile sees it, and its counts.
//!
//! One more node stands for everything outside the function. An edge leads from it to the entry, and one leads to it
//! from each block that may end the function: by returning, or by a call that exits, unwinds or returns twice. Flow is
//! then conserved at every node.

use regatta_graph::{Block, Cfg};
use regatta_ir::{CallFlags, Function, Op, Type, Value};

/// The node of everything outside the function.
pub(crate) const OUTSIDE: u32 = 0;

/// The node of a block.
pub(crate) fn node(block: Block) -> u32 {
    block.as_u32() + 1
}

/// The parts of a function that are counted, in the order of its counts.
pub(crate) struct Outline {
    /// Each real edge, as a block and an index among its edges.
    pub edges: Vec<(Block, usize)>,
    pub selects: Vec<Value>,
    /// Changes with the edges or the selects, which makes a profile stale.
    pub hash: u32,
}

impl Outline {
    pub fn of(func: &Function, cfg: &Cfg) -> Outline {
        let (mut edges, mut selects, mut hasher) = (Vec::new(), Vec::new(), crc32fast::Hasher::new());
        for block in func.blocks().filter(|&block| cfg.is_reachable(block)) {
            let is_counted = |&value: &Value| func[value].op == Op::Select && func[func.arg(value, 0)].ty == Type::I1;
            selects.extend(func.instructions(block).filter(is_counted));
            edges.extend((0..func.edges(block).len()).map(|index| (block, index)));
            let targets = func.edges(block).iter().map(|edge| node(edge.to));
            for word in [node(block), selects.len() as u32, edges.len() as u32].into_iter().chain(targets) {
                hasher.update(&word.to_le_bytes());
            }
        }
        Outline { edges, selects, hash: hasher.finalize() }
    }
}

/// Whether control may enter `block` more or less often than it takes the block's edges.
pub(crate) fn may_leave(func: &Function, block: Block) -> bool {
    let is_sure_to_return = |flags: CallFlags| {
        flags.contains(CallFlags::WILL_RETURN | CallFlags::NO_UNWIND) && !flags.contains(CallFlags::RETURNS_TWICE)
    };
    func.edges(block).is_empty()
        || func.instructions(block).any(|value| match func[value].op {
            Op::Call(site) | Op::Invoke(site) => !is_sure_to_return(func.calls[site].flags),
            _ => false,
        })
}

/// What a profile says of one function.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FunctionCounts<'a> {
    /// Its symbol.
    pub name: &'a str,
    /// For a static function, the source file that it is in.
    pub source: Option<&'a str>,
    /// The hash of its flow graph.
    pub hash: u32,
    /// How often each part of it ran.
    pub counts: Counts,
}

/// How often each part of a function ran.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// How often it was called. Each call in it was made as often as its block was entered.
    pub calls: u64,
    /// Every edge, by block and then in the terminator's order.
    pub edges: Vec<EdgeCount>,
    /// For each `select`, how often its condition was true and how often false.
    pub selects: Vec<[u64; 2]>,
}

/// How often one edge was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EdgeCount {
    /// The block that it leaves.
    pub from: Block,
    /// The block that it leads to.
    pub to: Block,
    /// How often it was taken.
    pub count: u64,
}

impl Counts {
    /// Adds the counts of another copy of the same function.
    pub(crate) fn add(&mut self, other: &Counts) {
        self.calls = self.calls.saturating_add(other.calls);
        let own = self.edges.iter_mut().map(|edge| &mut edge.count).chain(self.selects.iter_mut().flatten());
        let theirs = other.edges.iter().map(|edge| &edge.count).chain(other.selects.iter().flatten());
        own.zip(theirs).for_each(|(own, theirs)| *own = own.saturating_add(*theirs));
    }
}
