//! Hoisting of very busy expressions: what every path from a branch computes is computed once, before the branch.
//!
//! No path gets longer, and the code gets shorter. In SSA form an expression is killed only where an operand is defined,
//! so each one is followed by itself, backwards from where it is computed: a block has it very busy at its end once all
//! its successors have. Counting up like this gives the least fixed point, so nothing is hoisted over a loop, which might
//! not end. Loads and divisions also stop at any effect, and everything stops at a call, which it would have to outlive.

use regatta_graph::{Flow, refill};
use regatta_ir::{Block, EntityRef, Function, Op, Type, Value};
use rustc_hash::FxHashMap;

use crate::{Changed, FunctionPass, Unit, edit};

/// How many edges are followed for each computation of an expression. It keeps the work linear and lifetimes short.
const EDGES_PER_COMPUTATION: usize = 12;

/// The `hoist` pass.
#[derive(Default)]
pub struct Hoist {
    /// Each value's class, named by its first member. Members would be equal if their operands' classes were merged.
    classes: Vec<Value>,
    table: FxHashMap<(Op, Type, Operands), Value>,
    /// The members of the classes that have several, after their class's number in the order of definition.
    members: Vec<(u32, Operands, Value)>,
    ranks: Vec<u32>,
    blocks: Vec<BlockState>,
    pending: Vec<Block>,
    /// Tells apart what `blocks` says of different expressions.
    turn: u32,
}

type Operands = [u32; 3];

/// The worst thing that a stretch of code does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Barrier {
    #[default]
    None,
    Effect,
    Call,
}

#[derive(Clone, Copy, Default)]
struct BlockState {
    barrier: Barrier,
    turn: u32,
    /// How many of its edges lead to blocks with the expression very busy at their top.
    busy_edges: u32,
    /// The computation that every path from its top comes to first.
    computation: Option<Value>,
}

impl FunctionPass for Hoist {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        if flow.cfg.preorder().len() < 3 {
            return Changed::Nothing;
        }
        self.classify(func, flow);
        let (mut members, mut changed) = (std::mem::take(&mut self.members), Changed::Nothing);
        // Operands' classes come first, so by a class's turn it is known which of its members have equal operands.
        members.sort_unstable();
        for class in members.chunk_by_mut(|one, other| one.0 == other.0) {
            for (_, operands, value) in class.iter_mut() {
                edit::resolve_args(func, *value);
                *operands =
                    pack(func, *value, |arg| if func[arg].op.is_constant() { self.classes[arg.index()] } else { arg });
            }
            class.sort_unstable();
            for equals in class.chunk_by(|one, other| one.1 == other.1).filter(|equals| equals.len() > 1) {
                changed |= self.follow(func, flow, equals.iter().map(|&(_, _, value)| value));
            }
        }
        self.members = members;
        changed
    }
}

impl Hoist {
    /// Numbers by value the instructions that could move to the top of their blocks.
    fn classify(&mut self, func: &Function, flow: &Flow) {
        self.classes.clear();
        self.classes.extend((0..func.value_count()).map(Value::new));
        refill(&mut self.ranks, func.value_count(), 0);
        refill(&mut self.blocks, flow.cfg.block_count(), BlockState::default());
        // Clearing a table costs as much as it once held.
        self.table.clear();
        self.table.shrink_to(func.value_count());
        self.members.clear();
        self.turn = 0;
        for &block in &flow.cfg.reverse_postorder()[1..] {
            let mut barrier = Barrier::None;
            for value in func.instructions(block) {
                match func[value].op {
                    Op::Jump | Op::Branch | Op::Switch(_) => {}
                    Op::Call(_) | Op::MemCopy(_) | Op::MemMove(_) | Op::MemSet(_) => barrier = Barrier::Call,
                    op if op.has_effect() => barrier = barrier.max(Barrier::Effect),
                    _ if stopped_by(func, value) > barrier => self.enter(func, value),
                    _ => {}
                }
                if barrier == Barrier::Call {
                    break;
                }
            }
            self.blocks[block.index()].barrier = barrier;
        }
    }

    fn enter(&mut self, func: &Function, value: Value) {
        for &arg in func.args(value).iter().filter(|&&arg| func[arg].op.is_constant()) {
            self.classes[arg.index()] = *self.table.entry((func[arg].op, func[arg].ty, [0; 3])).or_insert(arg);
        }
        let operands = pack(func, value, |arg| self.classes[arg.index()]);
        let first = *self.table.entry((func[value].op, func[value].ty, operands)).or_insert(value);
        self.classes[value.index()] = first;
        if first == value {
            return;
        }
        if self.ranks[first.index()] == 0 {
            self.ranks[first.index()] = self.members.len() as u32 + 1;
            self.members.push((self.ranks[first.index()], operands, first));
        }
        self.members.push((self.ranks[first.index()], operands, value));
    }

    /// Spreads one expression backwards from its computations, merging them at each branch where it is very busy.
    fn follow(
        &mut self,
        func: &mut Function,
        flow: &Flow,
        computations: impl ExactSizeIterator<Item = Value>,
    ) -> Changed {
        let (mut budget, mut changed) = (computations.len() * EDGES_PER_COMPUTATION, Changed::Nothing);
        self.turn += 1;
        self.pending.clear();
        for computation in computations {
            self.arrive(func, func[computation].block().expect("a computation is in a block"), computation);
        }
        while let Some(block) = self.pending.pop() {
            for &from in flow.cfg.predecessors(block).iter().take(budget) {
                budget -= 1;
                let state = self.state(from);
                state.busy_edges += 1;
                if state.busy_edges as usize == func.edges(from).len()
                    && state.computation.is_none()
                    && let Some(computation) = self.merge(func, flow, from, &mut changed)
                    && stopped_by(func, computation) > self.blocks[from.index()].barrier
                {
                    self.arrive(func, from, computation);
                }
            }
        }
        changed
    }

    /// The expression is very busy at the top of `block`, unless an operand is defined there.
    fn arrive(&mut self, func: &Function, block: Block, computation: Value) {
        let is_killed = func.args(computation).iter().any(|&arg| func[arg].block() == Some(block));
        if !is_killed && self.state(block).computation.is_none() {
            self.state(block).computation = Some(computation);
            self.pending.push(block);
        }
    }

    /// The one computation that follows the end of `block`. If there were several, it is moved there to replace them.
    fn merge(&self, func: &mut Function, flow: &Flow, block: Block, changed: &mut Changed) -> Option<Value> {
        let terminator = edit::terminator(func, block);
        let beyond =
            |func: &Function, to: &Block| func.resolve(self.blocks[to.index()].computation.expect("it is very busy"));
        let successors = flow.cfg.successors(block);
        let kept = beyond(func, &successors[0]);
        // Another way into a successor might store to what a load reads.
        let has_side_entrance = || successors.iter().any(|&to| flow.cfg.predecessors(to).len() > 1);
        let is_plain = matches!(func[terminator].op, Op::Jump | Op::Branch | Op::Switch(_));
        if !is_plain || matches!(func[kept].op, Op::Load(_)) && has_side_entrance() {
            return None;
        }
        if successors.iter().all(|to| beyond(func, to) == kept) {
            return Some(kept);
        }
        // One that is also reached some other way would have to stay, and then nothing is saved.
        let is_ours = |to| func[beyond(func, to)].block().is_some_and(|home| flow.dominators.dominates(block, home));
        if !successors.iter().all(is_ours) {
            return None;
        }
        func.remove(kept);
        func.insert(kept, block, Some(terminator));
        for to in successors {
            let other = beyond(func, to);
            if other != kept {
                func[kept].facts = func[kept].facts & func[other].facts;
                edit::replace(func, other, kept);
            }
        }
        *changed = Changed::Code;
        Some(kept)
    }

    fn state(&mut self, block: Block) -> &mut BlockState {
        let state = &mut self.blocks[block.index()];
        if state.turn != self.turn {
            *state = BlockState { turn: self.turn, busy_edges: 0, computation: None, ..*state };
        }
        state
    }
}

/// The least barrier that `value` cannot move over.
#[inline]
fn stopped_by(func: &Function, value: Value) -> Barrier {
    match func[value].op {
        Op::Intrinsic { .. } => Barrier::None,
        _ if edit::is_speculatable(func, value) => Barrier::Call,
        op if edit::is_pure(op) || matches!(op, Op::Load(_)) => Barrier::Effect,
        _ => Barrier::None,
    }
}

/// The arguments, of which a pure instruction has at most three, each through `map`, and sorted if their order is free.
#[inline]
fn pack(func: &Function, value: Value, map: impl Fn(Value) -> Value) -> Operands {
    let mut operands = [0; 3];
    operands.iter_mut().zip(func.args(value)).for_each(|(operand, &arg)| *operand = map(arg).as_u32());
    if func[value].op.is_commutative() && operands[0] > operands[1] {
        operands.swap(0, 1);
    }
    operands
}
