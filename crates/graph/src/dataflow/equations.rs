//! A problem's equations and the current guess at their solution. Solvers differ only in the order that they visit them.
//!
//! Blocks are named here by the flow of facts: a block's *input* comes from the blocks *upstream* of it.

use cranelift_entity::EntityRef;

use super::{Confluence, Direction, Phase, Problem, Solution, Step};
use crate::lattice::{Lattice, update};
use crate::{Block, Cfg, EdgeClass, Lists};

pub(super) struct Equations<'a, P: Problem> {
    pub problem: &'a P,
    /// The reachable blocks, upstream ones first except along back edges.
    pub order: Vec<Block>,
    pub inputs: Vec<P::Fact>,
    pub outputs: Vec<P::Fact>,
    pub visits: usize,
    pub rounds: u32,
    cfg: &'a Cfg,
    /// The edges that bring facts to each block, back edges last.
    inflows: Lists<Inflow>,
    observer: &'a mut dyn FnMut(Step<P::Fact>),
}

#[derive(Clone, Copy)]
struct Inflow {
    upstream: Block,
    /// The edge's source in the flow of control, and its index there.
    edge: (Block, usize),
    /// Every cycle has a back edge, so these are the places to widen.
    is_back: bool,
}

/// What a visit did.
#[derive(Clone, Copy)]
pub(super) struct Outcome {
    pub changed: bool,
    pub widened: bool,
}

impl<'a, P: Problem> Equations<'a, P> {
    pub fn new(problem: &'a P, cfg: &'a Cfg, observer: &'a mut dyn FnMut(Step<P::Fact>)) -> Self {
        let is_forward = problem.direction() == Direction::Forward;
        let mut order = cfg.reverse_postorder().to_vec();
        let mut pairs = Vec::new();
        for &from in &order {
            for (index, &to) in cfg.successors(from).iter().enumerate() {
                let (upstream, downstream) = if is_forward { (from, to) } else { (to, from) };
                let is_back = cfg.edge_class(from, to) == EdgeClass::Back;
                pairs.push((downstream.as_u32(), Inflow { upstream, edge: (from, index), is_back }));
            }
        }
        pairs.sort_by_key(|(_, inflow)| inflow.is_back);
        let mut inflows = Lists::default();
        inflows.group(cfg.block_count(), &pairs);
        if !is_forward {
            order.reverse();
        }
        let outputs = vec![problem.initial(); cfg.block_count()];
        let mut inputs = outputs.clone();
        for block in order.iter().filter(|block| inflows.get(block.index()).is_empty()) {
            inputs[block.index()] = problem.boundary();
        }
        Equations { problem, order, inputs, outputs, visits: 0, rounds: 0, cfg, inflows, observer }
    }

    /// Makes both equations of `block` hold.
    pub fn visit(&mut self, block: Block) -> Outcome {
        let widened = self.gather(block);
        Outcome { changed: self.transfer(block), widened }
    }

    /// Takes the facts from upstream into the block's input, and says whether widening went beyond the join. Only what
    /// comes round a loop is widened, so that an inner loop does not spoil what an outer one knows.
    pub fn gather(&mut self, block: Block) -> bool {
        let confluence = self.problem.confluence();
        let mut widened = false;
        for &inflow in self.inflows.get(block.index()) {
            let arriving = self.arriving(inflow);
            let input = &mut self.inputs[block.index()];
            if P::Fact::NEEDS_WIDENING && inflow.is_back && confluence == Confluence::May {
                let mut joined = input.clone();
                joined.join(&arriving);
                input.widen(&arriving);
                widened |= *input != joined;
            } else {
                confluence.combine(input, &arriving);
            }
        }
        widened
    }

    /// Recomputes the block's input from nothing, which may lower it. Where back edges arrive it is only narrowed.
    pub fn regather(&mut self, block: Block) {
        let inflows = self.inflows.get(block.index());
        let Some(last) = inflows.last() else { return };
        let mut fresh = self.problem.initial();
        for &inflow in inflows {
            self.problem.confluence().combine(&mut fresh, &self.arriving(inflow));
        }
        let input = &mut self.inputs[block.index()];
        _ = if last.is_back { input.narrow(&fresh) } else { input.meet(&fresh) };
    }

    fn arriving(&self, Inflow { upstream, edge: (from, index), .. }: Inflow) -> P::Fact {
        let mut fact = self.outputs[upstream.index()].clone();
        self.problem.transfer_edge(from, index, &mut fact);
        fact
    }

    /// Recomputes the block's output, and says whether it changed.
    pub fn transfer(&mut self, block: Block) -> bool {
        self.visits += 1;
        let mut fact = self.inputs[block.index()].clone();
        self.problem.transfer(block, &mut fact);
        update(&mut self.outputs[block.index()], fact)
    }

    /// The blocks whose equations read the output of `block`.
    pub fn downstream(&self, block: Block) -> &'a [Block] {
        match self.problem.direction() {
            Direction::Forward => self.cfg.successors(block),
            Direction::Backward => self.cfg.predecessors(block),
        }
    }

    /// Shows a visit to the observer.
    pub fn report(&mut self, phase: Phase, block: Block, Outcome { changed, widened }: Outcome, queued: &[Block]) {
        let facts = (&self.inputs[block.index()], &self.outputs[block.index()]);
        let (before, after) = top_first(self.problem.direction(), facts);
        (self.observer)(Step { phase, block, before, after, changed, widened, queued });
    }

    pub fn into_solution(self) -> Solution<P::Fact> {
        let (before, after) = top_first(self.problem.direction(), (self.inputs, self.outputs));
        Solution { before, after, visits: self.visits, rounds: self.rounds }
    }
}

fn top_first<T>(direction: Direction, (input, output): (T, T)) -> (T, T) {
    if direction == Direction::Forward { (input, output) } else { (output, input) }
}
