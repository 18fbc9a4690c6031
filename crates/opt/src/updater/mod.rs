//! Puts variables that have several definitions into SSA form (Cytron, Ferrante, Rosen, Wegman and Zadeck).
//!
//! A variable gets a parameter at each block of its definitions' iterated dominance frontier that a use turns out to
//! need, so the form is pruned. The work for a variable follows its definitions, uses and frontier, and not the size of the
//! function. All the new parameters and arguments are added together at the end.

mod joins;
mod nearest;

use regatta_graph::{Flow, Lists, refill};
use regatta_ir::{Block, EntityRef, Function, Op, Value};

use self::joins::JoinFinder;
use self::nearest::Nearest;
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
    renamer: Renamer,
    /// By block: the new parameters, and the arguments for them as one row for each, in the order of the predecessors.
    params: Vec<(u32, (Value, u32))>,
    params_of: Lists<(Value, u32)>,
    args: Vec<Value>,
}

/// Says what one variable holds where.
#[derive(Default)]
struct Renamer {
    finder: JoinFinder,
    nearest: Nearest,
    /// The joins that have been given a parameter, and no arguments for it yet.
    unfinished: Vec<(Block, Value)>,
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
        self.renamer.finder.begin(flow);
        for variable in 0..variables {
            self.solve_variable(func, flow, variable);
        }
        self.add_params(func, flow);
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
        let renamer = &mut self.renamer;
        renamer.finder.find(flow, definitions, uses);
        renamer.nearest.choose(&flow.dominators, &mut renamer.finder.sources);
        let undefined = func.new_node(Op::Undef, func[model].ty, &[], func[model].position);
        for &(block, node) in uses {
            let value = renamer.at_entry(func, flow, block, undefined);
            func.alias(node, value);
        }
        while let Some((join, param)) = renamer.unfinished.pop() {
            self.params.push((join.as_u32(), (param, self.args.len() as u32)));
            self.args
                .extend(flow.cfg.predecessors(join).iter().map(|&from| renamer.at_end(func, flow, from, undefined)));
        }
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

/// Each question comes with the value that the variable has before any definition.
impl Renamer {
    /// Unless the block is a join, it is what the immediate dominator leaves.
    fn at_entry(&mut self, func: &mut Function, flow: &Flow, block: Block, undefined: Value) -> Value {
        match flow.dominators.immediate(block) {
            _ if self.finder.mark(block).is_join => self.param(func, block, undefined),
            Some(above) => self.at_end(func, flow, above, undefined),
            None => undefined,
        }
    }

    fn at_end(&mut self, func: &mut Function, flow: &Flow, block: Block, undefined: Value) -> Value {
        let Some(source) = self.nearest.dominator_of(&flow.dominators, block) else { return undefined };
        self.finder.mark(source).defined.unwrap_or_else(|| self.param(func, source, undefined))
    }

    fn param(&mut self, func: &mut Function, join: Block, like: Value) -> Value {
        *self.finder.mark(join).param.get_or_insert_with(|| {
            let param = func.new_node(Op::Param, func[like].ty, &[], func[like].position);
            self.unfinished.push((join, param));
            param
        })
    }
}
