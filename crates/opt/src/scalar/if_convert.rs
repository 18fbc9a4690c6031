//! If-conversion: a branch whose arms are short and harmless becomes selects, and two tests in a row that bound one value
//! become one. A branch that is known to go nearly always one way is kept, since the CPU predicts it.

use regatta_graph::Flow;
use regatta_ir::{Block, Edge, EntityRef, Facts, Function, Op, Value};

use super::simplify::range_of_both;
use crate::edit::{self, Values, terminator};
use crate::{Changed, FunctionPass, Unit};

/// The most instructions, the selects among them, that take the place of a branch.
const MAX_COST: usize = 5;
const PREDICTABLE: f32 = 0.95;
/// The most instructions in an arm, free ones too.
const MAX_LENGTH: usize = 8;

/// The `if-convert` pass.
#[derive(Default)]
pub struct ConvertIfs {
    /// How many edges lead to each block.
    ways_in: Vec<u32>,
}

/// One side of a branch: perhaps a block, and the edge by which it goes on.
#[derive(Clone, Copy)]
struct Arm {
    block: Option<Block>,
    onward: Edge,
    cost: usize,
}

impl FunctionPass for ConvertIfs {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        self.ways_in.clear();
        self.ways_in.extend(func.blocks().map(|block| flow.cfg.predecessors(block).len() as u32));
        let mut changed = false;
        // Inner branches first, so that what becomes of one may be an arm of the next.
        for &block in flow.cfg.reverse_postorder().iter().rev() {
            if func.last(block).is_some_and(|last| func[last].op == Op::Branch) {
                changed |= self.join_tests(func, block).is_some();
                changed |= self.convert(func, block).is_some();
            }
        }
        Changed::Graph.when(changed)
    }
}

impl ConvertIfs {
    fn convert(&mut self, func: &mut Function, block: Block) -> Option<()> {
        let (branch, edges) = (terminator(func, block), [func.edges(block)[0], func.edges(block)[1]]);
        if func[branch].facts.contains(Facts::WEIGHTED) && edges.iter().any(|edge| edge.probability > PREDICTABLE) {
            return None;
        }
        let [yes, no] = edges.map(|edge| self.arm(func, edge));
        let join = Some(yes.onward.to).filter(|&to| to == no.onward.to)?;
        let pairs = func.list(yes.onward.args).iter().zip(func.list(no.onward.args));
        let pairs: Vec<_> = pairs.map(|(&yes, &no)| (func.resolve(yes), func.resolve(no))).collect();
        let mut differing = pairs.iter().filter(|pair| !edit::same(func, pair.0, pair.1));
        let is_cheap = yes.cost + no.cost + differing.clone().count() <= MAX_COST;
        if !is_cheap || !differing.all(|pair| func[pair.0].ty.is_small_int()) {
            return None;
        }
        [yes, no].iter().filter_map(|arm| arm.block).for_each(|arm| hoist(func, arm, branch));
        let (condition, mut builder) = (func.arg(branch, 0), edit::before(func, branch));
        let select =
            |(yes, no)| if edit::same(builder.func, yes, no) { yes } else { builder.select(condition, yes, no) };
        let args: Values = pairs.into_iter().map(select).collect();
        let edge = Edge { to: join, args: func.new_list(&args), probability: 1.0 };
        edit::end_with(func, block, Op::Jump, &[], &[edge]);
        self.ways_in[join.index()] -= 1;
        // A long block is left for `cfg` to join, or a chain of ifs would be moved again for each of them.
        if self.ways_in[join.index()] == 1 && func.instructions(join).nth(MAX_LENGTH).is_none() {
            edit::absorb_successor(func, block);
        }
        Some(())
    }

    fn arm(&self, func: &Function, edge: Edge) -> Arm {
        match self.speculation_cost(func, edge).filter(|_| func[terminator(func, edge.to)].op == Op::Jump) {
            Some(cost) => Arm { block: Some(edge.to), onward: func.edges(edge.to)[0], cost },
            None => Arm { block: None, onward: edge, cost: 0 },
        }
    }

    /// The price of running the edge's target in any case, if it is the edge's own and can do no harm.
    fn speculation_cost(&self, func: &Function, edge: Edge) -> Option<usize> {
        if self.ways_in[edge.to.index()] != 1
            || !edge.args.is_empty()
            || func.instructions(edge.to).nth(MAX_LENGTH).is_some()
        {
            return None;
        }
        let cost = |value: Value| match func[value].op {
            _ if !edit::is_speculatable(func, value) => None,
            Op::Trunc | Op::ICmp(_) => Some(0),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem | Op::ThreadLocal(_) => None,
            Op::FNeg | Op::FAbs => Some(1),
            _ if func.args(value).iter().all(|&arg| func[arg].ty.is_small_int()) => Some(1),
            _ => None,
        };
        func.instructions(edge.to).filter(|&value| func[value].next().is_some()).map(cost).sum()
    }

    /// Turns `if a { if b { on } else { out } } else { out }` into one branch, whichever way round the tests are.
    fn join_tests(&mut self, func: &mut Function, block: Block) -> Option<()> {
        let outer = [func.edges(block)[0], func.edges(block)[1]];
        let (side, inner_side) = (0..2).flat_map(|side| [(side, 0), (side, 1)]).find(|&(side, inner_side)| {
            let inner = outer[side].to;
            func[terminator(func, inner)].op == Op::Branch
                && self.speculation_cost(func, outer[side]).is_some_and(|cost| cost <= 1)
                && edit::same_way(func, &func.edges(inner)[1 - inner_side], &outer[1 - side])
        })?;
        let inner = outer[side].to;
        let [first, second] = [block, inner].map(|block| terminator(func, block));
        let tests = [first, second].map(|branch| func.resolve(func.arg(branch, 0)));
        let (subject, region) = range_of_both(func, (tests[0], side == 0), (tests[1], inner_side == 0))?;
        hoist(func, inner, first);
        let mut builder = edit::before(func, first);
        let moved = builder.binary_constant(Op::Sub, subject, region.start.cast_signed());
        let span = builder.constant(builder.ty(subject), region.span.cast_signed());
        let condition = builder.compare(regatta_ir::IntCond::BelowEqual, moved, span);
        let on = func.edges(inner)[inner_side];
        let probability = outer[side].probability * on.probability;
        let edges = [Edge { probability, ..on }, Edge { probability: 1.0 - probability, ..outer[1 - side] }];
        let weighted = func[first].facts & func[second].facts;
        edit::end_with(func, block, Op::Branch, &[condition], &edges);
        func[first].facts = weighted;
        self.ways_in[edges[1].to.index()] -= 1;
        Some(())
    }
}

/// Moves all but the terminator of `arm` to just before `next`. What was true only inside the arm is forgotten.
fn hoist(func: &mut Function, arm: Block, next: Value) {
    let block = func[next].block().expect("an instruction is in a block");
    while let Some(value) = func.first(arm).filter(|&value| func[value].next().is_some()) {
        func.remove(value);
        func.insert(value, block, Some(next));
        func[value].facts &= !(Facts::NON_NEGATIVE | Facts::NONZERO | Facts::DISJOINT);
    }
}
