//! Gives the SSA IR the flow graph that the machine code will have.

mod comparisons;
mod conditions;
mod library;
mod orderings;
mod selects;
mod switch;
mod tail_calls;

use regatta_graph::{Block, Flow, FlowGraph, refill};
use regatta_ir::{Builder, CallFlags, Edge, EntityRef, Function, Module, Op, Value};
use regatta_machine::Isa;

#[derive(Default)]
pub struct Shaper {
    switches: switch::SwitchLowering,
    /// For each block, the block of the source that it is or came out of.
    origins: Vec<Block>,
    predecessor_counts: Vec<u32>,
}

impl Shaper {
    pub fn run(&mut self, module: &Module, func: &mut Function, flow: &mut Flow, isa: &Isa, tail_calls: bool) {
        self.origins.clear();
        self.origins.extend(func.blocks());
        if func.calls.values().any(|site| library::may_expand(func, site)) {
            self.split_blocks(func, flow, |func, block| library::expand(module, func, block));
        }
        if func.entry_count.is_some() {
            self.split_blocks(func, flow, selects::split);
        }
        let source_blocks = func.block_count();
        let mut edges_dropped = false;
        let tail_calls = tail_calls::Policy::of(func, isa, tail_calls);
        for &block in flow.loops.order() {
            let Some(terminator) = func.last(block) else { continue };
            match func[terminator].op {
                Op::Switch(_) => {
                    // A default that cannot be taken loses its edge.
                    self.switches.lower(func, block, terminator);
                    edges_dropped = true;
                }
                Op::Branch => conditions::split(func, block),
                Op::Jump | Op::Return => edges_dropped |= tail_calls.expose(func, block, terminator),
                Op::Unreachable => drop_selector(func, terminator),
                _ => {}
            }
            self.origins.resize(func.block_count(), self.origins[block.index()]);
        }
        let new_blocks = (source_blocks..func.block_count()).map(Block::new);
        self.split_critical_edges(func, flow.loops.order().iter().copied().chain(new_blocks));
        if edges_dropped || func.block_count() > source_blocks {
            flow.cfg.compute(func);
            flow.loops.compute(&flow.cfg);
        }
    }

    /// Applies a rewrite that may put new branches in the middle of a block.
    fn split_blocks(&mut self, func: &mut Function, flow: &mut Flow, rewrite: impl Fn(&mut Function, Block)) {
        for &block in flow.loops.order() {
            rewrite(func, block);
            self.origins.resize(func.block_count(), self.origins[block.index()]);
        }
        if func.block_count() > flow.cfg.block_count() {
            flow.cfg.compute(func);
            flow.loops.compute(&flow.cfg);
        }
    }

    /// Makes every edge that could need moves the only edge of its block.
    fn split_critical_edges(&mut self, func: &mut Function, blocks: impl Iterator<Item = Block> + Clone) {
        refill(&mut self.predecessor_counts, func.block_count(), 0);
        for edge in blocks.clone().flat_map(|block| func.edges(block)) {
            self.predecessor_counts[edge.to.index()] += 1;
        }
        for block in blocks {
            if func.last(block).is_some_and(|last| matches!(func[last].op, Op::Jump)) {
                continue;
            }
            for index in 0..func.edges(block).len() {
                let edge = func.edges(block)[index];
                if self.predecessor_counts[edge.to.index()] > 1 || !edge.args.is_empty() {
                    func.split_edge(block, index);
                    self.origins.push(self.origins[block.index()]);
                }
            }
        }
    }

    /// A key that sorts a block of the last function shaped into the source's order. A new block follows its origin.
    pub fn source_order(&self, block: Block) -> u32 {
        let origin = self.origins[block.index()];
        origin.as_u32() * 2 + u32::from(origin != block)
    }
}

/// The routine that resumes unwinding takes only the exception.
fn drop_selector(func: &mut Function, terminator: Value) {
    if let Some(call) = func[terminator].previous()
        && let (Op::Call(site), &[routine, exception, _]) = (func[call].op, func.args(call))
        && func.calls[site].flags.contains(CallFlags::RESUMES)
    {
        func.set_args(call, &[routine, exception]);
        func.calls[site].signature.params.len = 1;
    }
}

/// Ends the block at the instruction `value`, which becomes the parameter of a new block with all that followed it.
fn rejoin_at(func: &mut Function, value: Value) -> Block {
    let rest = func.new_block();
    func.split_block(value, rest);
    func.remove(value);
    func[value].op = Op::Param;
    func.set_args(value, &[]);
    func.set_params(rest, &[value]);
    rest
}

/// Appends a conditional branch. Each edge's probability is a weight, and the two are scaled to add up to one.
fn branch(builder: &mut Builder<'_>, condition: Value, mut edges: [Edge; 2]) {
    Edge::normalise(&mut edges);
    builder.terminate(Op::Branch, &[condition], &edges);
}

fn weighted(edge: Edge, probability: f32) -> Edge {
    Edge { probability, ..edge }
}
