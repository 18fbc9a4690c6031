//! Sparse conditional constant propagation (Wegman and Zadeck).
//!
//! Every value starts as never computed and every edge as never taken, and only evidence raises them. So it finds the
//! constants that depend on a branch which depends on them, as folding and pruning by turns cannot.

use regatta_graph::lattice::{Flat, Lattice};
use regatta_graph::{BitSet, Flow, refill};
use regatta_ir::{Block, EntityRef, Function, Op, Shape, Value};

use crate::edit::{self, Cursor};
use crate::fold::{fold_with, is_foldable};
use crate::{Changed, FunctionPass, Unit, Uses};

/// The `sccp` pass.
#[derive(Default)]
pub struct PropagateConstants {
    values: Vec<Flat<Op>>,
    reached: BitSet,
    uses: Uses,
    /// Blocks that have just been reached.
    blocks: Vec<Block>,
    /// Instructions with an argument that has risen.
    pending: Vec<Value>,
    /// Terminators wait for the rest, so that one with many edges is not gone through for each of their arguments.
    exits: Vec<Value>,
    is_pending: BitSet,
}

impl FunctionPass for PropagateConstants {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, unit: &Unit) -> Changed {
        self.start(func, flow);
        loop {
            if let Some(block) = self.blocks.pop() {
                func.instructions(block).for_each(|value| self.visit(func, unit, value));
            } else if let Some(value) = self.pending.pop().or_else(|| self.exits.pop()) {
                self.is_pending.remove(value.index());
                self.visit(func, unit, value);
            } else {
                return self.rewrite(func, flow);
            }
        }
    }
}

impl PropagateConstants {
    fn start(&mut self, func: &Function, flow: &Flow) {
        self.uses.compute(func, flow);
        refill(&mut self.values, func.value_count(), Flat::Bottom);
        self.is_pending.reset(func.value_count());
        self.reached.reset(flow.cfg.block_count());
        func.params(Block::ENTRY).iter().for_each(|param| self.values[param.index()] = Flat::Top);
        self.reached.insert(Block::ENTRY.index());
        self.blocks.push(Block::ENTRY);
    }

    #[inline]
    fn get(&self, func: &Function, value: Value) -> Flat<Op> {
        match func[value].op {
            op if is_foldable(op) => Flat::Constant(op),
            op if op.is_constant() => Flat::Top,
            _ => self.values[value.index()],
        }
    }

    fn visit(&mut self, func: &Function, unit: &Unit, value: Value) {
        if func[value].op.shape() == Shape::Terminator {
            self.raise(func, value, Flat::Top);
            self.follow_edges(func, value);
        } else if self.values[value.index()] != Flat::Top {
            self.raise(func, value, self.evaluate(func, unit, value));
        }
    }

    fn evaluate(&self, func: &Function, unit: &Unit, value: Value) -> Flat<Op> {
        let get = |arg| self.get(func, arg);
        match (func[value].op, func.args(value)) {
            (_, args) if args.iter().any(|&arg| get(arg) == Flat::Bottom) => Flat::Bottom,
            (Op::Select, &[condition, yes, no]) => match get(condition) {
                Flat::Constant(Op::Const(bits)) => get(if bits != 0 { yes } else { no }),
                _ if get(yes) == get(no) => get(yes),
                _ => Flat::Top,
            },
            (Op::And | Op::Mul, args) if args.iter().any(|&arg| get(arg) == Flat::Constant(Op::Const(0))) => {
                Flat::Constant(Op::Const(0))
            }
            _ => {
                let constant = |arg| if let Flat::Constant(op) = get(arg) { Some(op) } else { None };
                fold_with(func, unit, value, constant).map_or(Flat::Top, Flat::Constant)
            }
        }
    }

    fn raise(&mut self, func: &Function, value: Value, to: Flat<Op>) {
        let was_bottom = self.values[value.index()] == Flat::Bottom;
        // The first result for a value comes before any of its users is visited.
        if !self.values[value.index()].join(&to) || was_bottom {
            return;
        }
        for &user in self.uses.of(value) {
            if self.values[user.index()] != Flat::Bottom && self.is_pending.insert(user.index()) {
                if func[user].next().is_none() { &mut self.exits } else { &mut self.pending }.push(user);
            }
        }
    }

    fn only_edge(&self, func: &Function, terminator: Value) -> Option<usize> {
        let key =
            func.args(terminator).first().filter(|_| matches!(func[terminator].op, Op::Branch | Op::Switch(_)))?;
        let Flat::Constant(Op::Const(bits)) = self.get(func, *key) else { return None };
        Some(edit::edge_taken(func, terminator, bits))
    }

    fn follow_edges(&mut self, func: &Function, terminator: Value) {
        let edges = func.edges(func[terminator].block().expect("a terminator is in a block"));
        for edge in self.only_edge(func, terminator).map_or(edges, |index| &edges[index..=index]) {
            for (&param, &arg) in func.params(edge.to).iter().zip(func.list(edge.args)) {
                self.raise(func, param, self.get(func, arg));
            }
            if self.reached.insert(edge.to.index()) {
                self.blocks.push(edge.to);
            }
        }
    }

    fn rewrite(&self, func: &mut Function, flow: &Flow) -> Changed {
        let mut changed = Changed::Nothing;
        for &block in flow.cfg.reverse_postorder().iter().filter(|block| self.reached.contains(block.index())) {
            if let Some(index) = self.only_edge(func, edit::terminator(func, block)) {
                edit::fold_to_jump(func, block, index);
                changed = Changed::Graph;
            }
            let mut cursor = Cursor::new(func, block);
            while let Some(value) = cursor.next(func) {
                if let Flat::Constant(op) = self.values[value.index()] {
                    let constant = func.new_node(op, func[value].ty, &[], func[value].position);
                    edit::replace(func, value, constant);
                    changed |= Changed::Code;
                }
            }
            for index in 0..func.params(block).len() {
                let param = func.params(block)[index];
                if let Flat::Constant(op) = self.values[param.index()] {
                    let constant = func.new_node(op, func[param].ty, &[], func[param].position);
                    func.alias(param, constant);
                }
            }
        }
        changed | Changed::Code.when(edit::drop_aliased_params(func, &flow.cfg))
    }
}
