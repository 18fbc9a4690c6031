//! Global copy propagation. In SSA form the only copies are the edges' arguments, so this finds the parameters that
//! always hold one other value, and those that repeat a neighbour.
//!
//! It is optimistic, after Simpson's reverse postorder algorithm: a back edge counts for nothing until its argument has
//! been seen, so a value that only goes round a nest of loops is found too.

use std::hash::{Hash, Hasher};

use regatta_graph::{Flow, refill};
use regatta_ir::{Block, EntityRef, Function, Op, Value};
use rustc_hash::FxHasher;

use crate::{Changed, FunctionPass, InEdges, Unit, edit};

/// It takes about as many rounds as loops are nested. Past this it gives up.
const MAX_ROUNDS: usize = 24;

/// The `copies` pass.
#[derive(Default)]
pub struct PropagateCopies {
    in_edges: InEdges,
    /// What each parameter that has been seen is a copy of, which may be itself.
    sources: Vec<Option<Value>>,
    hashes: Vec<(u64, usize)>,
}

impl FunctionPass for PropagateCopies {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        let blocks = &flow.cfg.reverse_postorder()[1..];
        if blocks.iter().all(|&block| func.params(block).is_empty()) {
            return Changed::Nothing;
        }
        self.in_edges.compute(func, flow);
        refill(&mut self.sources, func.value_count(), None);
        func.params(Block::ENTRY).iter().for_each(|&param| self.sources[param.index()] = Some(param));
        if (0..MAX_ROUNDS).all(|_| self.round(func, flow, blocks)) {
            return Changed::Nothing;
        }
        for &block in blocks {
            for index in 0..func.params(block).len() {
                let param = func.params(block)[index];
                if let Some(source) = self.sources[param.index()].filter(|&source| source != param) {
                    func.alias(param, source);
                }
            }
        }
        blocks.iter().for_each(|&block| self.merge_twins(func, block));
        Changed::Code.when(edit::drop_aliased_params(func, &flow.cfg))
    }
}

impl PropagateCopies {
    /// Says whether anything changed.
    fn round(&mut self, func: &Function, flow: &Flow, blocks: &[Block]) -> bool {
        let mut changed = false;
        for &block in blocks {
            for (index, &param) in func.params(block).iter().enumerate() {
                let source = Some(self.only_source(func, flow, block, index).unwrap_or(param));
                changed |= std::mem::replace(&mut self.sources[param.index()], source) != source;
            }
        }
        changed
    }

    fn only_source(&self, func: &Function, flow: &Flow, block: Block, index: usize) -> Option<Value> {
        let source_of =
            |arg: Value| if matches!(func[arg].op, Op::Param) { self.sources[arg.index()] } else { Some(arg) };
        let (param, mut only, mut undefined) = (func.params(block)[index], None, None);
        for source in self.in_edges.args(func, block, index).filter(|&arg| arg != param).filter_map(source_of) {
            if matches!(func[source].op, Op::Undef) {
                undefined = Some(source);
            } else if source != param && !edit::same(func, *only.get_or_insert(source), source) {
                return None;
            }
        }
        // An undefined argument may as well be the other one, if that is there to be had.
        let is_available = |home| home != block && flow.dominators.dominates(home, block);
        only.or(undefined).filter(|&source| func[source].block().is_none_or(is_available))
    }

    fn merge_twins(&mut self, func: &mut Function, block: Block) {
        if func.params(block).len() < 2 {
            return;
        }
        let in_edges = &self.in_edges;
        let hash = |index| {
            let mut hasher = FxHasher::default();
            in_edges.args(func, block, index).map(|arg| func.resolve(arg)).for_each(|arg| match func[arg].op {
                op if op.is_constant() => op.hash(&mut hasher),
                _ => arg.hash(&mut hasher),
            });
            (hasher.finish(), index)
        };
        self.hashes.clear();
        let remaining = (0..func.params(block).len()).filter(|&index| func[func.params(block)[index]].op == Op::Param);
        self.hashes.extend(remaining.map(hash));
        self.hashes.sort_unstable();
        for pair in self.hashes.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            let (first, second) = (pair[0].1, pair[1].1);
            let are_same = |(one, other)| edit::same(func, func.resolve(one), func.resolve(other));
            if in_edges.args(func, block, first).zip(in_edges.args(func, block, second)).all(are_same) {
                func.alias(func.params(block)[second], func.params(block)[first]);
            }
        }
    }
}
