//! Puts variables that have several definitions into SSA form (Cytron, Ferrante, Rosen, Wegman and Zadeck).
//!
//! A variable gets a parameter at each block of its definitions' iterated dominance frontier where it is live, so the
//! form is pruned. The work for a variable is bounded by the blocks where it is live, and is next to none if one block
//! defines it and dominates its uses. One that may be read uninitialised is live from the entry, but is followed back
//! only to the stage of its first definition. All the new parameters and arguments are added together at the end.

use std::collections::BinaryHeap;
use std::mem::replace;

use cranelift_entity::packed_option::PackedOption;
use regatta_graph::{Flow, Lists, refill};
use regatta_ir::{Block, EntityRef, Function, Op, Value};

use crate::edit::{self, Cursor, Values};

/// Collects definitions and uses of numbered variables, and then connects them.
#[derive(Default)]
pub struct SsaUpdater {
    definitions: Vec<(u32, (Block, Value))>,
    uses: Vec<(u32, (Block, Value))>,
    variables: u32,
    /// Originals, with each one's variable; see [`SsaUpdater::add_copy`].
    copied: Vec<(Value, Block, Value)>,
    variable_of: Vec<u32>,

    definitions_of: Lists<(Block, Value)>,
    uses_of: Lists<(Block, Value)>,
    /// Definitions and new parameters whose frontiers are still to find, by preorder in the dominator tree.
    roots: BinaryHeap<(u32, Block)>,
    /// By block, a number that no edge lowers; see [`SsaUpdater::number_stages`].
    stages: Vec<u32>,
    /// No definition of the variable in hand reaches a stage before this.
    first_stage: u32,
    states: Vec<State>,
    pending: Vec<Block>,
    joins: Vec<Block>,
    /// By block: the new parameters, and the arguments for them as one row for each, in the order of the predecessors.
    params: Vec<(u32, (Value, u32))>,
    params_of: Lists<(Value, u32)>,
    args: Vec<Value>,
}

/// What is known of one block for the variable in hand.
#[derive(Clone, Copy, Default)]
struct State {
    /// One more than the variable that the rest is about.
    stamp: u32,
    is_live_in: bool,
    is_seen: bool,
    at_entry: PackedOption<Value>,
    defined: PackedOption<Value>,
}

const NO_VARIABLE: u32 = u32::MAX;

impl SsaUpdater {
    /// Says that `variable` holds `value` at the end of `block`. A later call for the same block overrides this.
    #[inline]
    pub fn define(&mut self, variable: u32, block: Block, value: Value) {
        self.variables = self.variables.max(variable + 1);
        self.definitions.push((variable, (block, value)));
    }

    /// Asks that `node`, which is in no block's instructions, stand for what `variable` holds on entry to `block`.
    #[inline]
    pub fn request(&mut self, variable: u32, block: Block, node: Value) {
        self.variables = self.variables.max(variable + 1);
        self.uses.push((variable, (block, node)));
    }

    /// Says that from the end of `block` on, `copy` takes the place of `original`. Call [`SsaUpdater::repair`] next.
    pub fn add_copy(&mut self, original: Value, block: Block, copy: Value) {
        self.copied.push((original, block, copy));
    }

    /// Redirects each use of an original outside its own block to whichever of it and its copies reaches there; a copy
    /// that is itself an original counts as such a use. `flow` describes the edited graph, and `func` has no aliases.
    pub fn repair(&mut self, func: &mut Function, flow: &Flow) {
        refill(&mut self.variable_of, func.value_count(), NO_VARIABLE);
        let mut copied = std::mem::take(&mut self.copied);
        for &(original, ..) in &copied {
            if self.variable_of[original.index()] == NO_VARIABLE {
                self.variable_of[original.index()] = self.variables;
                self.define(self.variables, func[original].block().expect("an original is in a block"), original);
            }
        }
        for (original, block, copy) in copied.drain(..).filter(|copy| flow.cfg.is_reachable(copy.1)) {
            let copy = self.reaching(func, copy, block);
            self.define(self.variable_of[original.index()], block, copy);
        }
        self.copied = copied;
        for &block in flow.cfg.reverse_postorder() {
            let mut cursor = Cursor::new(func, block);
            while let Some(user) = cursor.next(func) {
                for index in 0..func.args(user).len() {
                    func.args_mut(user)[index] = self.reaching(func, func.arg(user, index), block);
                }
            }
            for edge in 0..func.edges(block).len() {
                let args = func.edges(block)[edge].args;
                if func.list(args).iter().any(|&arg| self.variable_at(func, arg, block).is_some()) {
                    // Edges may share a list, so it is not changed in place.
                    let mut new = Values::from_slice(func.list(args));
                    new.iter_mut().for_each(|arg| *arg = self.reaching(func, *arg, block));
                    func.edges_mut(block)[edge].args = func.new_list(&new);
                }
            }
        }
        self.solve(func, flow);
        func.resolve_aliases();
    }

    #[inline]
    fn variable_at(&self, func: &Function, value: Value, block: Block) -> Option<u32> {
        let variable = self.variable_of.get(value.index()).copied().filter(|&variable| variable != NO_VARIABLE)?;
        (func[value].block() != Some(block)).then_some(variable)
    }

    #[inline]
    fn reaching(&mut self, func: &mut Function, value: Value, block: Block) -> Value {
        let Some(variable) = self.variable_at(func, value, block) else { return value };
        let node = func.new_node(Op::Undef, func[value].ty, &[], func[value].position);
        self.request(variable, block, node);
        node
    }

    /// Meets every request, by aliases, and starts afresh. Where no definition reaches, the value is undefined.
    pub fn solve(&mut self, func: &mut Function, flow: &Flow) {
        let variables = std::mem::take(&mut self.variables);
        self.definitions_of.group(variables as usize, &self.definitions);
        self.uses_of.group(variables as usize, &self.uses);
        self.definitions.clear();
        self.uses.clear();
        refill(&mut self.states, flow.cfg.block_count(), State::default());
        self.number_stages(flow);
        for variable in 0..variables {
            self.solve_variable(func, flow, variable);
        }
        self.add_params(func, flow);
    }

    /// Cuts the order of the blocks into stages, wherever no edge leads back. Each takes its last block's position.
    fn number_stages(&mut self, flow: &Flow) {
        let order = flow.loops.order();
        refill(&mut self.stages, flow.cfg.block_count(), u32::MAX);
        order.iter().zip(0..).for_each(|(block, position)| self.stages[block.index()] = position);
        let (mut stage, mut earliest_target) = (0, u32::MAX);
        for &block in order.iter().rev() {
            let position = self.stages[block.index()];
            if earliest_target > position {
                stage = position;
            }
            self.stages[block.index()] = stage;
            let targets = flow.cfg.successors(block).iter().map(|to| self.stages[to.index()]);
            earliest_target = targets.fold(earliest_target, u32::min);
        }
    }

    fn solve_variable(&mut self, func: &mut Function, flow: &Flow, variable: u32) {
        let (definitions, uses) = (self.definitions_of.get(variable as usize), self.uses_of.get(variable as usize));
        let Some(&(_, model)) = uses.first() else { return };
        if let Some(&(home, value)) = definitions.last()
            && definitions.iter().all(|&(block, _)| block == home)
            && uses.iter().all(|&(block, _)| block != home && flow.dominators.dominates(home, block))
        {
            return uses.iter().for_each(|&(_, node)| func.alias(node, value));
        }
        let (stamp, use_count) = (variable + 1, uses.len());
        for &(block, value) in definitions {
            state(&mut self.states, stamp, block).defined = value.into();
        }
        state(&mut self.states, stamp, Block::ENTRY).at_entry = edit::undef(func, func[model].ty).into();
        self.first_stage = definitions.iter().map(|(block, _)| self.stages[block.index()]).fold(u32::MAX, u32::min);
        self.mark_live(flow, variable);
        self.place_params(func, flow, variable, model);
        for index in 0..use_count {
            let (block, node) = self.uses_of.get(variable as usize)[index];
            func.alias(node, self.value_at_entry(flow, stamp, block));
        }
        while let Some(join) = self.joins.pop() {
            let param = self.value_at_entry(flow, stamp, join);
            self.params.push((join.as_u32(), (param, self.args.len() as u32)));
            for &from in flow.cfg.predecessors(join) {
                let defined = state(&mut self.states, stamp, from).defined.expand();
                let arg = defined.unwrap_or_else(|| self.value_at_entry(flow, stamp, from));
                self.args.push(arg);
            }
        }
    }

    fn mark_live(&mut self, flow: &Flow, variable: u32) {
        self.pending.extend(self.uses_of.get(variable as usize).iter().map(|&(block, _)| block));
        while let Some(block) = self.pending.pop() {
            let may_be_defined = self.stages[block.index()] >= self.first_stage;
            if may_be_defined && !replace(&mut state(&mut self.states, variable + 1, block).is_live_in, true) {
                let is_transparent = |&&from: &&Block| state(&mut self.states, variable + 1, from).defined.is_none();
                self.pending.extend(flow.cfg.predecessors(block).iter().filter(is_transparent));
            }
        }
    }

    /// Walks from each definition through the live blocks that it dominates; where the walk leaves them is its frontier.
    /// Definitions lower in the dominator tree go first, so no block is walked twice (Sreedhar and Gao).
    fn place_params(&mut self, func: &mut Function, flow: &Flow, variable: u32, model: Value) {
        let (stamp, ranked) = (variable + 1, |block| (flow.dominators.subtree(block).start, block));
        for &(block, _) in self.definitions_of.get(variable as usize) {
            if flow.cfg.is_reachable(block) && !replace(&mut state(&mut self.states, stamp, block).is_seen, true) {
                self.roots.push(ranked(block));
            }
        }
        while let Some((_, root)) = self.roots.pop() {
            self.pending.push(root);
            while let Some(block) = self.pending.pop() {
                for &next in flow.cfg.successors(block) {
                    let there = state(&mut self.states, stamp, next);
                    if !there.is_live_in {
                        continue;
                    }
                    let is_new = !replace(&mut there.is_seen, true);
                    if next != root && flow.dominators.dominates(root, next) {
                        self.pending.extend(is_new.then_some(next));
                    } else if there.at_entry.is_none() {
                        there.at_entry = func.new_node(Op::Param, func[model].ty, &[], func[model].position).into();
                        self.joins.push(next);
                        self.roots.extend(is_new.then(|| ranked(next)));
                    }
                }
            }
        }
    }

    /// Without a parameter, it is what the immediate dominator leaves.
    fn value_at_entry(&mut self, flow: &Flow, stamp: u32, mut block: Block) -> Value {
        let value = loop {
            if let Some(value) = state(&mut self.states, stamp, block).at_entry.expand() {
                break value;
            }
            self.pending.push(block);
            block = match self.stages[block.index()] < self.first_stage {
                true => Block::ENTRY,
                false => flow.dominators.immediate(block).expect("the entry has a value"),
            };
            if let Some(value) = state(&mut self.states, stamp, block).defined.expand() {
                break value;
            }
        };
        self.pending.drain(..).for_each(|block| self.states[block.index()].at_entry = value.into());
        value
    }

    fn add_params(&mut self, func: &mut Function, flow: &Flow) {
        if self.params.is_empty() {
            return;
        }
        self.params_of.group(flow.cfg.block_count(), &self.params);
        // Predecessors are listed in reverse postorder, so counting the edges into a block finds each one's column.
        let columns = &mut self.variable_of;
        refill(columns, flow.cfg.block_count(), 0);
        for &block in flow.cfg.reverse_postorder() {
            for index in 0..func.edges(block).len() {
                let edge = func.edges(block)[index];
                let (params, column) = (self.params_of.get(edge.to.index()), columns[edge.to.index()]);
                columns[edge.to.index()] += 1;
                if !params.is_empty() {
                    let args = params.iter().map(|&(_, row)| self.args[(row + column) as usize]);
                    func.edges_mut(block)[index].args = edit::extended(func, edge.args, args);
                }
            }
            if let new @ [_, ..] = self.params_of.get(block.index()) {
                let all: Values = func.params(block).iter().copied().chain(new.iter().map(|param| param.0)).collect();
                func.set_params(block, &all);
            }
        }
        self.params.clear();
        self.args.clear();
    }
}

#[inline]
fn state(states: &mut [State], stamp: u32, block: Block) -> &mut State {
    let state = &mut states[block.index()];
    if state.stamp != stamp {
        *state = State { stamp, ..State::default() };
    }
    state
}

#[cfg(test)]
mod tests {
    use regatta_ir::{Builder, Type};

    use super::*;

    #[test]
    fn an_uninitialised_variable_is_followed_round_its_loop_and_no_further() {
        let (mut func, mut flow, mut updater) = <(Function, Flow, SsaUpdater)>::default();
        let blocks: Vec<_> = (0..100).map(|_| func.new_block()).collect();
        for (&from, &to) in blocks.iter().zip(blocks[1..].iter().chain([&blocks[80]])) {
            Builder::at_end(&mut func, from).jump(to, &[]);
        }
        flow.compute(&func);
        let (stored, loaded) = (edit::constant(&mut func, Type::I32, 7), func.new_node(Op::Param, Type::I32, &[], 0));
        updater.request(0, blocks[90], loaded);
        updater.define(0, blocks[95], stored);
        updater.solve(&mut func, &flow);

        let passed = |from: usize| func.list(func.edges(blocks[from])[0].args)[0];
        assert_eq!(func.params(blocks[80]), [func.resolve(loaded)]);
        assert_eq!((func[passed(79)].op, passed(99)), (Op::Undef, stored));
        assert!(updater.states[1..79].iter().all(|state| state.stamp == 0));
    }
}
