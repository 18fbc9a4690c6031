//! Copies a body with given arguments, for inlining and cloning.
//!
//! Constants are folded on the way and only the blocks that can then be reached are copied, so a large function with a
//! constant argument costs only the part that is left. A block is copied after one of its predecessors, and so after all
//! its dominators.

use regatta_ir::{Block, Builder, Edge, EntityRef, Function, Op, Type, Value};
use smallvec::SmallVec;

use super::Copier;
use crate::edit;

/// A [`Copier`] that folds.
#[derive(Default)]
pub(crate) struct FoldingCopier {
    /// The copies of calls, invokes, landing pads, returns and lifetimes' starts, in order within each block.
    pub landmarks: Vec<Value>,
    copier: Copier,
    /// The blocks that have been reached.
    reached: Vec<Block>,
    args: Vec<Value>,
}

impl FoldingCopier {
    /// Copies `from`, which has no labels, with `args` for its parameters. Its entry block goes where `to` stands.
    pub fn copy(&mut self, from: &Function, args: &[Value], to: &mut Builder) {
        self.copier.forget(from);
        self.landmarks.clear();
        self.reached.clear();
        for (param, &arg) in from.params(Block::ENTRY).iter().zip(args) {
            self.copier.values[param.index()] = arg.into();
        }
        self.instructions(from, Block::ENTRY, to);
        let mut done = 0;
        while let Some(&block) = self.reached.get(done) {
            to.move_to_end(self.copier.block(block));
            self.instructions(from, block, to);
            done += 1;
        }
    }

    /// A copy of a whole function, in which each parameter that `constant` gives a value for is unused.
    pub fn specialise(&mut self, from: &Function, constant: impl Fn(usize) -> Option<Op>) -> Function {
        let (mut func, mut args) = like(from);
        for (index, arg) in args.iter_mut().enumerate() {
            *arg = constant(index).map_or(*arg, |op| func.new_node(op, func[*arg].ty, &[], func.position));
        }
        self.copy(from, &args, &mut Builder::at_end(&mut func, Block::ENTRY));
        func
    }

    fn instructions(&mut self, from: &Function, block: Block, to: &mut Builder) {
        for value in from.instructions(block) {
            to.position = from[value].position;
            self.gather(from, from.args(value), to.func);
            let bits = |index: usize| self.args.get(index).and_then(|&arg| to.func.constant(arg));
            let copy = match outcome(from, value, bits) {
                Outcome::Bits(bits) => to.leaf(Op::Const(bits), from[value].ty),
                Outcome::Argument(index) => self.args[index],
                Outcome::Edge(index) => {
                    let edge = self.edge(from, from.edges(block)[index], to.func);
                    to.terminate(Op::Jump, &[], &[Edge { probability: 1.0, ..edge }])
                }
                Outcome::Unknown => self.instruction(from, block, value, to),
            };
            self.copier.values[value.index()] = copy.into();
        }
    }

    fn instruction(&mut self, from: &Function, block: Block, value: Value, to: &mut Builder) -> Value {
        let node = &from[value];
        let op = self.copier.op(from, node.op, to.func);
        let copy = to.inst(op, node.ty, &self.args);
        to.func[copy].facts = node.facts;
        if matches!(op, Op::Call(_) | Op::Invoke(_) | Op::LandingPad(_) | Op::Return | Op::LifetimeStart(_)) {
            self.landmarks.push(copy);
        }
        // A lone return may be copied into the middle of a block, whose edges must stay.
        if node.next().is_none() && op != Op::Return {
            let edges: SmallVec<[Edge; 2]> =
                from.edges(block).iter().map(|&edge| self.edge(from, edge, to.func)).collect();
            to.func.set_edges(to.block(), &edges);
        }
        copy
    }

    fn edge(&mut self, from: &Function, edge: Edge, to: &mut Function) -> Edge {
        if self.copier.blocks[edge.to.index()].is_none() {
            self.copier.open_block(from, edge.to, to);
            self.reached.push(edge.to);
        }
        self.gather(from, from.list(edge.args), to);
        Edge { to: self.copier.block(edge.to), args: to.new_list(&self.args), ..edge }
    }

    /// Puts the copies of `values` in `self.args`.
    #[inline]
    fn gather(&mut self, from: &Function, values: &[Value], to: &mut Function) {
        self.args.clear();
        self.args.extend(values.iter().map(|&value| self.copier.operand(from, value, to)));
    }
}

/// A function with the name, signature and attributes of `from` and an empty entry block; and its parameters.
pub(crate) fn like(from: &Function) -> (Function, Vec<Value>) {
    let mut func = Function::default();
    super::begin_like(from, &mut func);
    let param = |&param: &Value| func.new_node(Op::Param, from[param].ty, &[], from[param].position);
    let params: Vec<_> = from.params(Block::ENTRY).iter().map(param).collect();
    let entry = func.new_block();
    func.set_params(entry, &params);
    (func, params)
}

/// What an instruction comes to when some of its arguments are constants.
pub(crate) enum Outcome {
    Bits(i64),
    /// The argument at this index.
    Argument(usize),
    /// A jump along the edge at this index.
    Edge(usize),
    Unknown,
}

/// `bits` gives the argument at an index, if there is one and it is a known scalar.
#[inline]
pub(crate) fn outcome(func: &Function, value: Value, bits: impl Fn(usize) -> Option<i64>) -> Outcome {
    let (Some(first), node) = (bits(0), &func[value]) else { return Outcome::Unknown };
    match node.op {
        Op::Branch | Op::Switch(_) => Outcome::Edge(edit::edge_taken(func, value, first)),
        Op::Select => Outcome::Argument(if first != 0 { 1 } else { 2 }),
        _ if node.ty == Type::VOID => Outcome::Unknown,
        op => {
            let all: Option<SmallVec<[i64; 3]>> = (0..func.args(value).len()).map(bits).collect();
            let folded = all.and_then(|all| op.evaluate(func[func.arg(value, 0)].ty, node.ty, &all));
            folded.map_or(Outcome::Unknown, Outcome::Bits)
        }
    }
}
