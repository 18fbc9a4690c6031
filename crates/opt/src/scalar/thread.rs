//! Jump threading (Mueller and Whalley). If the way into a small block settles the way out, that edge gets a copy of the
//! block which jumps straight there. Front ends make such blocks for `&&`, `||` and scopes' clean-up, and inlining does
//! wherever a caller tests what was returned.
//!
//! An edge that brings a comparison's result gets a copy too, with the branch, so that the result never needs a register.
//! Loop headers are left alone, since going past one would give its loop a second entrance.

use regatta_graph::{Flow, Frequencies, refill};
use regatta_ir::{Block, Edge, EntityRef, Function, Op, Type, Value};
use smallvec::SmallVec;

use crate::edit::{self, Values, terminator};
use crate::fold::{fold_with, is_foldable};
use crate::guards::{Guards, Known, Operand};
use crate::{Changed, FunctionPass, InEdges, SsaUpdater, Unit};

const MAX_ROUNDS: usize = 3;
/// The most instructions in a block that is looked at.
const MAX_LENGTH: usize = 24;
/// The most pairs of a case and an edge into its switch, since each edge searches the cases.
const MAX_SEARCH: usize = 1 << 20;
/// The most instructions that are left in one copy, and in all the copies of one block.
const MAX_COST: usize = 6;
const MAX_TOTAL_COST: usize = 30;

/// The `thread` pass.
#[derive(Default)]
pub struct ThreadJumps {
    in_edges: InEdges,
    guards: Guards,
    updater: SsaUpdater,
    frequencies: Frequencies,
    /// For the block's own values, as the edge in hand has them: the constant if there is one, and the stand-in.
    constants: Vec<Option<Op>>,
    stand_ins: Vec<Option<Value>>,
    body: Vec<Value>,
}

/// How a copy ends.
#[derive(Clone, Copy)]
enum Exit {
    Edge(usize),
    Branch,
}

impl FunctionPass for ThreadJumps {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, unit: &Unit) -> Changed {
        let mut changed = Changed::Nothing;
        for _ in 0..MAX_ROUNDS {
            self.prepare(func, flow);
            let blocks = flow.cfg.reverse_postorder().iter();
            if !blocks.fold(false, |any, &block| self.thread_block(func, flow, unit, block) | any) {
                break;
            }
            flow.compute(func);
            self.updater.repair(func, flow);
            changed = Changed::Graph;
        }
        changed
    }
}

impl ThreadJumps {
    fn prepare(&mut self, func: &Function, flow: &Flow) {
        self.in_edges.compute(func, flow);
        self.guards.reset(flow);
        flow.cfg.reverse_postorder().iter().for_each(|&block| _ = self.guards.enter(func, flow, block));
        refill(&mut self.constants, func.value_count(), None);
        refill(&mut self.stand_ins, func.value_count(), None);
        if func.entry_count.is_some() {
            self.frequencies.compute(flow.cfg.block_count(), &flow.loops, |block| func.weighted_successors(block));
        }
    }

    fn thread_block(&mut self, func: &mut Function, flow: &Flow, unit: &Unit, block: Block) -> bool {
        let cases = match func[terminator(func, block)].op {
            Op::Branch => 1,
            Op::Switch(cases) => cases.len as usize,
            _ => return false,
        };
        let ways_in = flow.cfg.predecessors(block).len();
        if ways_in < 2 || ways_in * cases > MAX_SEARCH || flow.loops.headed_by(block).is_some() {
            return false;
        }
        self.body.clear();
        self.body.extend(func.instructions(block).take(MAX_LENGTH + 1));
        // Assembly may define labels.
        if self.body.len() > MAX_LENGTH || self.body.iter().any(|&value| matches!(func[value].op, Op::Asm(_))) {
            return false;
        }
        self.body.pop();
        let (mut spent, mut changed) = (0, false);
        let mut remaining = if func.entry_count.is_some() { self.frequencies.of(block) } else { 0.0 };
        for (from, index) in self.in_edges.of(block).collect::<SmallVec<[_; 8]>>() {
            let Some(exit) = self.foresee(func, unit, from, index) else { continue };
            let cost = self.cost(func, block);
            if cost > MAX_COST || spent + cost > MAX_TOTAL_COST || matches!(exit, Exit::Branch) && cost > 1 {
                continue;
            }
            if let (Exit::Edge(taken), true) = (exit, remaining > 0.0) {
                let diverted = self.frequencies.of(from) * func.edges(from)[index].probability;
                divert(func.edges_mut(block), taken, diverted / remaining);
                remaining -= diverted;
            }
            self.copy_onto_edge(func, from, index, exit);
            (spent, changed) = (spent + cost, true);
        }
        changed
    }

    /// Runs the block on what is known on one edge into it.
    fn foresee(&mut self, func: &Function, unit: &Unit, from: Block, index: usize) -> Option<Exit> {
        let (edge, known) = (func.edges(from)[index], self.guards.on_edge(func, from, index));
        let block = edge.to;
        for (&param, &arg) in func.params(block).iter().zip(func.list(edge.args)) {
            self.stand_ins[param.index()] = Some(arg);
            self.constants[param.index()] = Some(func[arg].op).filter(|&op| is_foldable(op));
        }
        for turn in 0..self.body.len() {
            let value = self.body[turn];
            self.stand_ins[value.index()] = Some(value);
            self.constants[value.index()] = fold_with(func, unit, value, |arg| self.constant(func, block, arg))
                .or_else(|| self.compare(func, known, block, value).map(|holds| Op::Const(-i64::from(holds))));
        }
        let (last, key) = (terminator(func, block), func.arg(terminator(func, block), 0));
        let guarded = || self.outside(func, block, key).and_then(|key| self.guards.constant(func, known, key));
        match self.constant(func, block, key).or_else(|| guarded().map(Op::Const)) {
            Some(Op::Const(bits)) => Some(Exit::Edge(edit::edge_taken(func, last, bits))),
            _ => (func[last].op == Op::Branch && self.brings_test(func, block, key)).then_some(Exit::Branch),
        }
    }

    #[inline]
    fn constant(&self, func: &Function, block: Block, value: Value) -> Option<Op> {
        match func[value].block() {
            Some(home) if home == block => self.constants[value.index()],
            _ => Some(func[value].op).filter(|&op| is_foldable(op)),
        }
    }

    /// What `value` is before the block, unless the block computes it.
    fn outside(&self, func: &Function, block: Block, value: Value) -> Option<Value> {
        if func[value].block() != Some(block) {
            return Some(value);
        }
        self.stand_ins[value.index()].filter(|_| func[value].op == Op::Param)
    }

    fn compare(&self, func: &Function, known: Known, block: Block, value: Value) -> Option<bool> {
        let (Op::ICmp(cond), Type::I1, &[left, right]) = (func[value].op, func[value].ty, func.args(value)) else {
            return None;
        };
        let (left, right) = (self.outside(func, block, left)?, self.outside(func, block, right)?);
        self.guards.decide(known, cond, func[left].ty, left, Operand::of(func, right))
    }

    /// Whether the branch tests a parameter for which the edge brings a comparison's result, in some guise.
    fn brings_test(&self, func: &Function, block: Block, key: Value) -> bool {
        let tested = match (func[key].op, func.args(key)) {
            (Op::ICmp(_), &[left, right]) if func.constant(right).is_some() => left,
            _ => key,
        };
        let Some(arg) = self.outside(func, block, tested).filter(|&arg| arg != tested) else { return false };
        match (func[arg].op, func.args(arg)) {
            (Op::ICmp(_) | Op::FCmp(_), _) => true,
            (Op::ZExt | Op::SExt, &[from]) => func[from].ty == Type::I1,
            (Op::Select, &[_, yes, no]) => func.constant(yes).and(func.constant(no)).is_some(),
            _ => false,
        }
    }

    fn cost(&self, func: &Function, block: Block) -> usize {
        let cost = |&value: &Value| match func[value].op {
            _ if self.constant(func, block, value).is_some() => 0,
            Op::LifetimeStart(_) | Op::LifetimeEnd(_) | Op::Result(_) | Op::Trunc => 0,
            Op::PtrAdd if func.constant(func.arg(value, 1)).is_some() => 0,
            Op::Call(_) | Op::MemCopy(_) | Op::MemMove(_) | Op::MemSet(_) => 4,
            _ => 1,
        };
        self.body.iter().map(cost).sum()
    }

    fn copy_onto_edge(&mut self, func: &mut Function, from: Block, index: usize, exit: Exit) {
        let (edge, copy) = (func.edges(from)[index], func.new_block());
        let (block, stand_ins) = (edge.to, &mut self.stand_ins);
        let map = |func: &Function, stand_ins: &[Option<Value>], values: &[Value]| -> Values {
            let own = |value: Value| stand_ins[value.index()].expect("the block's values have been foreseen");
            values.iter().map(|&value| if func[value].block() == Some(block) { own(value) } else { value }).collect()
        };
        let duplicate = |func: &mut Function, stand_ins: &[Option<Value>], value| {
            let mut args = map(func, stand_ins, func.args(value)).into_iter();
            let new = edit::duplicate(func, value, |_| args.next().expect("there is one for each argument"));
            func.insert(new, copy, None);
            new
        };
        for &value in &self.body {
            stand_ins[value.index()] = Some(match self.constants[value.index()] {
                Some(op) => func.new_node(op, func[value].ty, &[], func[value].position),
                None => duplicate(func, stand_ins, value),
            });
        }
        let mut edges: SmallVec<[Edge; 2]> = match exit {
            Exit::Edge(taken) => SmallVec::from_slice(&[Edge { probability: 1.0, ..func.edges(block)[taken] }]),
            Exit::Branch => func.edges(block).into(),
        };
        for edge in &mut edges {
            edge.args = func.new_list(&map(func, stand_ins, func.list(edge.args)));
        }
        match exit {
            Exit::Edge(_) => func.append(copy, Op::Jump, Type::VOID, &[], func[terminator(func, block)].position),
            Exit::Branch => duplicate(func, stand_ins, terminator(func, block)),
        };
        func.set_edges(copy, &edges);
        func.edges_mut(from)[index] = Edge::new(copy, edge.probability);
        for &value in func.params(block).iter().chain(&self.body).filter(|&&value| func[value].ty != Type::VOID) {
            self.updater.add_copy(value, copy, stand_ins[value.index()].expect("it has just been set"));
        }
    }
}

/// Takes `share` of a block's flow off its edge number `taken`.
fn divert(edges: &mut [Edge], taken: usize, share: f32) {
    /// An edge keeps this much of its probability, since frequencies are inexact.
    const LEAST_KEPT: f32 = 0.01;
    let probability = &mut edges[taken].probability;
    *probability = (*probability - share).max(*probability * LEAST_KEPT);
    Edge::normalise(edges);
}
