//! Simplifies the flow graph: folds branches that can go only one way, sends edges past blocks that only jump, and joins
//! a block to its only predecessor. What nothing reaches any more is thereby removed.

use regatta_graph::{Flow, refill};
use regatta_ir::{Block, Case, Edge, EntityRef, Facts, Function, IntCond, Op, Span, Value};
use smallvec::SmallVec;

use crate::edit::{self, Values, terminator};
use crate::{Changed, FunctionPass, Unit, UseCounts};

/// Joining blocks may make a condition constant or a block empty, but seldom twice over.
const MAX_ROUNDS: usize = 2;
/// Edges do not go past a block with more parameters than this, since each argument is looked up among them.
const MAX_PARAMS: usize = 64;

/// The `cfg` pass.
#[derive(Default)]
pub struct SimplifyCfg {
    counts: UseCounts,
    /// For each block, whether edges may go past it.
    is_detour: Vec<bool>,
    /// For each block, the new index of the last edge to it from the switch in hand.
    edge_to: Vec<u32>,
}

impl FunctionPass for SimplifyCfg {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        // Unreachable blocks go when the function is next compacted.
        let mut changed = flow.cfg.reverse_postorder().len() < flow.cfg.block_count();
        for round in 1..=MAX_ROUNDS {
            let redirected = self.redirect(func, flow);
            if redirected {
                flow.cfg.compute(func);
            }
            let merged = merge_blocks(func, flow);
            changed |= redirected || merged;
            if !merged || round == MAX_ROUNDS {
                break;
            }
            func.resolve_aliases();
            flow.cfg.compute(func);
            flow.loops.compute(&flow.cfg);
        }
        Changed::Graph.when(changed)
    }
}

impl SimplifyCfg {
    /// Goes in postorder, so that a chain of detours is already short when an edge comes to it.
    fn redirect(&mut self, func: &mut Function, flow: &Flow) -> bool {
        let may_pass_on = |&block: &Block| !func.params(block).is_empty() && only_jumps(func, block);
        if flow.cfg.reverse_postorder().iter().any(may_pass_on) {
            self.counts.compute(func, flow);
        }
        refill(&mut self.is_detour, flow.cfg.block_count(), false);
        refill(&mut self.edge_to, flow.cfg.block_count(), 0);
        let mut changed = false;
        for &block in flow.cfg.reverse_postorder().iter().rev() {
            let last = terminator(func, block);
            // An invoke and an indirect jump keep their private successors.
            if !matches!(func[last].op, Op::Jump | Op::Branch | Op::Switch(_)) {
                continue;
            }
            let owns_params = self.passes_on_params(func, block);
            for index in 0..func.edges(block).len() {
                changed |= self.skip_detour(func, block, index);
            }
            if let Op::Switch(cases) = func[last].op {
                changed |= self.share_edges(func, block, cases);
            }
            changed |= fold_terminator(func, block, last);
            // Skipping a header would run two loops into one.
            self.is_detour[block.index()] =
                only_jumps(func, block) && owns_params && flow.loops.headed_by(block).is_none();
        }
        changed
    }

    /// Whether the block's parameters are used by nothing but a jump that is all that it has.
    fn passes_on_params(&self, func: &Function, block: Block) -> bool {
        let params = func.params(block);
        if params.is_empty() || !only_jumps(func, block) {
            return params.is_empty();
        }
        let edge = func.edges(block)[0];
        let own = func.list(edge.args).iter().filter(|&&arg| edit::is_param_of(func, arg, block));
        let all: usize = params.iter().map(|&param| self.counts.of(param) as usize).sum();
        params.len() <= MAX_PARAMS && all == own.count()
    }

    fn skip_detour(&self, func: &mut Function, block: Block, index: usize) -> bool {
        let edge = func.edges(block)[index];
        if !self.is_detour[edge.to.index()] {
            return false;
        }
        let (onward, params) = (func.edges(edge.to)[0], func.params(edge.to));
        let map = |&arg: &Value| match edit::is_param_of(func, arg, edge.to) {
            true => func.list(edge.args)[params.iter().position(|&param| param == arg).expect("it is a parameter")],
            false => arg,
        };
        let args: Values = func.list(onward.args).iter().map(map).collect();
        func.edges_mut(block)[index] = Edge { to: onward.to, args: func.new_list(&args), ..edge };
        true
    }

    /// Makes one edge of a switch's equal ones, and drops the cases that go where the default does.
    fn share_edges(&mut self, func: &mut Function, block: Block, cases: Span) -> bool {
        let (mut edges, mut indices) = (SmallVec::<[Edge; 8]>::new(), SmallVec::<[u32; 8]>::new());
        for &edge in func.edges(block) {
            let index = &mut self.edge_to[edge.to.index()];
            match edges.get_mut(*index as usize).filter(|earlier| edit::same_way(func, earlier, &edge)) {
                Some(earlier) => earlier.probability += edge.probability,
                None => {
                    *index = edges.len() as u32;
                    edges.push(edge);
                }
            }
            indices.push(*index);
        }
        if edges.len() == indices.len() {
            return false;
        }
        let start = func.cases.len();
        for index in cases.range() {
            let case = Case { edge: indices[func.cases[index].edge as usize], ..func.cases[index] };
            func.cases.extend((case.edge != 0).then_some(case));
        }
        let last = terminator(func, block);
        func[last].op = Op::Switch(Span::between(start, func.cases.len()));
        func.set_edges(block, &edges);
        true
    }
}

fn only_jumps(func: &Function, block: Block) -> bool {
    func.first(block).is_some_and(|first| matches!(func[first].op, Op::Jump))
}

fn fold_terminator(func: &mut Function, block: Block, last: Value) -> bool {
    let Some(&key) = func.args(last).first() else { return false };
    let is_dead_end = |edge: &Edge| edit::is_dead_end(func, edge.to);
    let only = match (func[key].op, func.edges(block)) {
        (Op::Const(bits), _) => edit::edge_taken(func, last, bits),
        (Op::Undef, _) | (_, [_]) => 0,
        (_, [one, other]) if edit::same_way(func, one, other) || is_dead_end(other) => 0,
        (_, [one, _]) if is_dead_end(one) => 1,
        _ => return switch_to_branch(func, block, last),
    };
    edit::fold_to_jump(func, block, only);
    true
}

/// A switch of one case is a branch, and so is one of two whose default cannot be taken.
fn switch_to_branch(func: &mut Function, block: Block, last: Value) -> bool {
    let Op::Switch(cases) = func[last].op else { return false };
    let edges = func.edges(block);
    let (case, otherwise) = match func.cases[cases] {
        [only] => (only, 0),
        [one, other] if edit::is_dead_end(func, edges[0].to) => (one, other.edge),
        _ => return false,
    };
    let (mut edges, weighted) =
        ([edges[case.edge as usize], edges[otherwise as usize]], func[last].facts & Facts::WEIGHTED);
    Edge::normalise(&mut edges);
    let key = func.arg(last, 0);
    let condition = edit::before(func, last).compare(IntCond::Equal, key, case.value);
    edit::end_with(func, block, Op::Branch, &[condition], &edges);
    func[last].facts = weighted;
    true
}

fn merge_blocks(func: &mut Function, flow: &Flow) -> bool {
    let mut changed = false;
    for &block in flow.cfg.reverse_postorder() {
        // A block that has joined an earlier one is empty.
        while func.last(block).is_some_and(|last| func[last].op == Op::Jump)
            && flow.cfg.predecessors(func.edges(block)[0].to).len() == 1
        {
            edit::absorb_successor(func, block);
            changed = true;
        }
    }
    changed
}
