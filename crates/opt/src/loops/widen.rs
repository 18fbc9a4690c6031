//! Induction-variable widening: an `int` counter that is extended to index memory becomes a 64-bit counter.
//!
//! The extension of a sum is the sum of the extensions if it does not wrap, which the front end promises of signed
//! arithmetic. The narrow counter lives on as the low half of the wide one, which costs nothing.

use regatta_analysis::induction::{Counter, Cycle, EdgeAt, edge};
use regatta_graph::{Flow, refill};
use regatta_ir::{EntityRef, Facts, Function, Op, Type, Value};

use crate::edit::{self, Cursor, Values};
use crate::{Changed, FunctionPass, Unit};

/// The most additions between a counter and its extension.
const MOST_DEPTH: usize = 3;
/// A header with more parameters is left alone, since each widening rewrites them all.
const MOST_PARAMS: usize = 64;

/// The `widen` pass.
#[derive(Default)]
pub struct Widen {
    variables: Vec<Variable>,
    /// For the parameter and the next value of each counter, its index among the variables.
    variable_of: Vec<Option<u32>>,
}

struct Variable {
    cycle: Cycle,
    counter: Counter,
    /// What the increment promises.
    facts: Facts,
    /// Once it is widened, the extension that the wide counter stands for.
    extension: Option<Op>,
}

impl FunctionPass for Widen {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, _: &Unit) -> Changed {
        self.find_variables(func, flow);
        let mut changed = Changed::Nothing;
        for &block in flow.loops.order().iter().filter(|&&block| flow.loops.innermost(block).is_some()) {
            let mut cursor = Cursor::new(func, block);
            while let Some(value) = cursor.next(func).filter(|_| !self.variables.is_empty()) {
                let extensions: &[Op] = match func[value].op {
                    Op::ZExt if func[value].facts.contains(Facts::NON_NEGATIVE) => &[Op::SExt, Op::ZExt],
                    Op::ZExt => &[Op::ZExt],
                    Op::SExt => &[Op::SExt],
                    _ => continue,
                };
                let narrow = func.arg(value, 0);
                let found =
                    extensions.iter().find_map(|&op| Some((op, self.source(func, flow, narrow, op, MOST_DEPTH)?)));
                if let Some((extension, variable)) = found.filter(|_| func[value].ty == Type::I64) {
                    self.widen_counter(func, variable, extension);
                    let wide = self.widened(func, variable, narrow, value);
                    edit::replace(func, value, wide);
                    changed = Changed::Code;
                }
            }
        }
        changed
    }
}

impl Widen {
    fn find_variables(&mut self, func: &Function, flow: &Flow) {
        self.variables.clear();
        for cycle in flow.loops.all().filter_map(|each| Cycle::of(func, flow, each)) {
            let counters = cycle.counters(func, flow).filter(|_| func.params(cycle.header).len() <= MOST_PARAMS);
            let variable =
                |counter: Counter| Variable { cycle, counter, facts: func[counter.next].facts, extension: None };
            self.variables.extend(counters.filter(|counter| func[counter.param].ty == Type::I32).map(variable));
        }
        refill(&mut self.variable_of, if self.variables.is_empty() { 0 } else { func.value_count() }, None);
        for (Variable { counter, .. }, index) in self.variables.iter().zip(0..) {
            [counter.param, counter.next].into_iter().for_each(|value| self.variable_of[value.index()] = Some(index));
        }
    }

    fn variable_at(&self, value: Value) -> Option<usize> {
        Some((*self.variable_of.get(value.index())?)? as usize)
    }

    /// The variable that `value` is, give or take invariants, if `extension` passes through all of that arithmetic.
    fn source(&self, func: &Function, flow: &Flow, value: Value, extension: Op, depth: usize) -> Option<usize> {
        let no_wrap = if extension == Op::SExt { Facts::NO_SIGNED_WRAP } else { Facts::NO_UNSIGNED_WRAP };
        if let Some(index) = self.variable_at(value) {
            let variable = &self.variables[index];
            return (variable.facts.contains(no_wrap) && variable.extension.is_none_or(|op| op == extension))
                .then_some(index);
        }
        let (Op::Add | Op::Sub, &[left, right], 1..) = (func[value].op, func.args(value), depth) else { return None };
        let through = |(varying, fixed): (Value, Value)| {
            let index = self.source(func, flow, varying, extension, depth - 1)?;
            let entry = self.variables[index].cycle.entry.0;
            func[fixed].block().is_none_or(|home| flow.dominators.dominates(home, entry)).then_some(index)
        };
        [(left, right), (right, left)].into_iter().find_map(through).filter(|_| func[value].facts.contains(no_wrap))
    }

    /// The parameter and its next value become truncations of new wide ones.
    fn widen_counter(&mut self, func: &mut Function, index: usize, extension: Op) {
        if self.variables[index].extension.replace(extension).is_some() {
            return;
        }
        let Variable { cycle, counter, .. } = self.variables[index];
        let [start, step] = [counter.start, counter.step].map(|value| self.extend_before_loop(func, index, value));
        let (op, mut builder) = (func[counter.next].op, edit::before(func, counter.next));
        let param = builder.leaf(Op::Param, Type::I64);
        let next = builder.binary(op, param, step);

        let mut params = Values::from_slice(func.params(cycle.header));
        params[counter.index] = param;
        func.set_params(cycle.header, &params);
        pass(func, cycle.entry, counter.index, start);
        pass(func, cycle.latch, counter.index, next);
        for (narrow, wide) in [(counter.param, param), (counter.next, next)] {
            (func[narrow].op, func[narrow].facts) = (Op::Trunc, Facts::empty());
            func.set_args(narrow, &[wide]);
        }
        func.insert(counter.param, cycle.header, func.first(cycle.header));
    }

    /// The extension of `narrow`, whose [source](Widen::source) is the variable at `index`, computed before `user`.
    fn widened(&self, func: &mut Function, index: usize, narrow: Value, user: Value) -> Value {
        if self.variable_at(narrow) == Some(index) {
            return func.arg(narrow, 0);
        }
        let args = [0, 1].map(|at| func.arg(narrow, at));
        let varying = usize::from(!self.leads_to(func, index, args[0], MOST_DEPTH));
        let mut wide = args;
        wide[varying] = self.widened(func, index, args[varying], user);
        wide[1 - varying] = self.extend_before_loop(func, index, args[1 - varying]);
        let op = func[narrow].op;
        edit::before(func, user).binary(op, wide[0], wide[1])
    }

    fn leads_to(&self, func: &Function, index: usize, value: Value, depth: usize) -> bool {
        let is_sum = matches!(func[value].op, Op::Add | Op::Sub) && depth > 0;
        self.variable_at(value) == Some(index)
            || is_sum && func.args(value).iter().any(|&arg| self.leads_to(func, index, arg, depth - 1))
    }

    fn extend_before_loop(&self, func: &mut Function, index: usize, value: Value) -> Value {
        let Variable { cycle, extension, .. } = self.variables[index];
        let extension = extension.expect("the variable is being widened");
        match func.constant(value).and_then(|bits| extension.evaluate(Type::I32, Type::I64, &[bits])) {
            Some(bits) => edit::constant(func, Type::I64, bits),
            None => {
                let end = edit::terminator(func, cycle.entry.0);
                edit::before(func, end).inst(extension, Type::I64, &[value])
            }
        }
    }
}

/// Replaces one of an edge's arguments.
fn pass(func: &mut Function, at: EdgeAt, index: usize, value: Value) {
    let mut args = Values::from_slice(func.list(edge(func, at).args));
    args[index] = value;
    func.edges_mut(at.0)[at.1].args = func.new_list(&args);
}
