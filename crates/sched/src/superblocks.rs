//! Superblocks (Hwu and others): a trace loses a side entrance when the join is copied into the predecessor on the trace.
//!
//! Only a small join is copied, and only if it ends in a jump or leaves the function and no other block reads its
//! values. The copy then needs fresh names, but no repair of SSA form and no new block.

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Flow, Span, refill};
use regatta_machine::{BlockData, Function, Inst, Opcode, Operand, Tally, VReg};

use crate::describe::is_barrier;
use crate::motion::{ON_TRACE, passes_exactly};

const MAX_INSTRUCTIONS: usize = 12;

#[derive(Default)]
pub(crate) struct Duplicator {
    homes: Vec<Block>,
    /// Whether a block must stay as it is: others read its values, or the flow graph around it has changed.
    is_fixed: Vec<bool>,
    names: Vec<VReg>,
    numbers: Vec<Block>,
    blocks: Vec<BlockData>,
}

impl Duplicator {
    /// Says whether anything changed. If so `flow` is computed afresh, and the instructions are out of order.
    pub fn run(&mut self, func: &mut Function, flow: &mut Flow, tally: &mut Tally) -> bool {
        self.find_escapes(func);
        self.names.clear();
        self.names.extend(func.vregs.keys());
        let mut has_changed = false;
        for join in func.blocks.keys() {
            if let Some(source) = self.source_on_trace(func, flow, join) {
                self.duplicate(func, source, join, tally);
                func.edges(join).iter().for_each(|edge| self.is_fixed[edge.to.index()] = true);
                has_changed = true;
            }
        }
        if has_changed {
            self.renumber(func, flow);
        }
        has_changed
    }

    fn find_escapes(&mut self, func: &Function) {
        refill(&mut self.homes, func.vregs.len(), Block::ENTRY);
        refill(&mut self.is_fixed, func.blocks.len(), false);
        for block in func.blocks.keys() {
            func.params(block).iter().for_each(|param| self.homes[param.index()] = block);
            let operands = func.insts(block).iter().flat_map(|inst| func.operands(inst));
            operands.clone().filter(|each| each.is_def()).for_each(|def| self.homes[def.vreg.index()] = block);
            for value in operands.map(|operand| operand.vreg).chain(func.args(block).iter().copied()) {
                let home = self.homes[value.index()];
                self.is_fixed[home.index()] |= home != block;
            }
        }
    }

    /// The predecessor that should get a copy of `join`.
    fn source_on_trace(&self, func: &Function, flow: &Flow, join: Block) -> Option<Block> {
        let (sources, (terminator, body)) = (flow.cfg.predecessors(join), func.insts(join).split_last()?);
        let is_copyable = !self.is_fixed[join.index()]
            && sources.len() > 1
            && sources.iter().all(|&source| source < join)
            && (terminator.opcode == Opcode::JUMP || func.edges(join).is_empty())
            && (1..=MAX_INSTRUCTIONS).contains(&body.len())
            && !body.iter().any(is_barrier);
        let is_hot = |source: Block| func.blocks[source].frequency >= ON_TRACE * func.blocks[join].frequency;
        sources.iter().copied().find(|&source| is_copyable && is_hot(source) && passes_exactly(func, source, join))
    }

    fn duplicate(&mut self, func: &mut Function, source: Block, join: Block, tally: &mut Tally) {
        for (param, &arg) in func.params(join).iter().zip(func.args(source)) {
            self.names[param.index()] = arg;
        }
        let (own, tail, start) = (func.blocks[source], func.blocks[join], func.insts.len());
        func.insts.extend_from_within(own.insts.range().start..own.insts.range().end - 1);
        for index in tail.insts.range() {
            let copy = self.renamed(func, func.insts[index], tally);
            func.insts.push(copy);
        }
        let (first_arg, first_edge) = (func.block_values.len(), func.edges.len());
        tail.args.range().for_each(|at| func.block_values.push(self.names[func.block_values[at].index()]));
        func.edges.extend_from_within(tail.edges.range());
        func.blocks[source] = BlockData {
            insts: Span::between(start, func.insts.len()),
            args: Span::between(first_arg, func.block_values.len()),
            edges: Span::between(first_edge, func.edges.len()),
            ..own
        };
        func.blocks[join].frequency = (tail.frequency - own.frequency).max(0.0);
        tally.add("duplicated_tails", 1);
    }

    fn renamed(&mut self, func: &mut Function, inst: Inst, tally: &mut Tally) -> Inst {
        let start = func.operands.len();
        for index in inst.operands.range() {
            let operand = func.operands[index];
            if operand.is_def() {
                self.names[operand.vreg.index()] = func.vregs.push(func.vregs[operand.vreg]);
                tally.add("renamings", 1);
            }
            func.operands.push(Operand { vreg: self.names[operand.vreg.index()], ..operand });
        }
        Inst { operands: Span::between(start, func.operands.len()), ..inst }
    }

    /// Restores the working order.
    fn renumber(&mut self, func: &mut Function, flow: &mut Flow) {
        flow.compute(func);
        refill(&mut self.numbers, func.blocks.len(), Block::ENTRY);
        self.blocks.clear();
        for (position, &block) in flow.loops.order().iter().enumerate() {
            self.numbers[block.index()] = Block::new(position);
            self.blocks.push(func.blocks[block]);
        }
        func.blocks.values_mut().zip(&self.blocks).for_each(|(data, new)| *data = *new);
        let mentions =
            func.edges.iter_mut().map(|edge| &mut edge.to).chain(func.labels.iter_mut().map(|label| &mut label.1));
        mentions.for_each(|block| *block = self.numbers[block.index()]);
        flow.compute(func);
    }
}
