//! Constant propagation (Kildall) and interval analysis (Cousot and Cousot): one abstract interpreter, in two domains.
//!
//! A fact maps variables to elements of the domain, or says that control does not get there. Neither problem is
//! distributive, so the fixed point is only a safe bound on the meet over all paths.

use cranelift_entity::EntityRef;
use regatta_graph::dataflow::{Confluence, Direction, Opaque, Problem, fixed_point};
use regatta_graph::lattice::{Bounded, Flat, Interval, Lifted, Map};
use regatta_graph::{Block, FlowGraph, Lists};
use regatta_ir::{Function, Type, Value};
use smallvec::SmallVec;

use crate::ranges::{self, Knowledge};
use crate::{TooLarge, Variable, Variables, liveness};

/// What is known of each variable.
pub type Environment<D> = Map<Variable, D>;

/// A lattice whose elements stand for sets of a scalar's values.
pub trait Domain: Bounded + Copy {
    /// Just these bits.
    fn constant(ty: Type, bits: i64) -> Self;

    /// What the instruction `value` may give for such arguments.
    fn evaluate(func: &Function, value: Value, args: &[Self]) -> Self;

    /// Learns that the argument of `terminator` is within `guard`, and says whether it can be.
    fn assume(variables: &Variables, known: &mut Environment<Self>, terminator: Value, guard: Interval) -> bool;
}

/// The forward problem of what each variable may hold: constants if `D` is [`Flat`], and ranges if it is [`Interval`].
pub struct Numeric<'a, D> {
    variables: &'a Variables<'a>,
    /// The SSA values that are live after each block, in order. The others are forgotten, to keep facts small.
    live: Lists<Value>,
    /// For each edge of each block, the values of its terminator's argument that lead there.
    guards: Lists<Interval>,
    domain: std::marker::PhantomData<D>,
}

impl<D: Domain> Problem for Numeric<'_, D> {
    type Fact = Lifted<Environment<D>>;
    type Summary = Opaque;

    fn direction(&self) -> Direction {
        Direction::Forward
    }

    fn confluence(&self) -> Confluence {
        Confluence::May
    }

    /// Arguments and unwritten slots may hold anything.
    fn boundary(&self) -> Self::Fact {
        Lifted::Reached(Environment::default())
    }

    fn initial(&self) -> Self::Fact {
        Lifted::Unreached
    }

    fn transfer(&self, block: Block, fact: &mut Self::Fact) {
        let Lifted::Reached(known) = fact else { return };
        let (variables, func) = (self.variables, self.variables.func);
        for statement in func.instructions(block) {
            if let Some(slot) = variables.stored_by(statement) {
                known.set(slot, read(func, known, func.arg(statement, 1)));
            } else if let Some(slot) = variables.loaded_by(statement) {
                known.set(Variable::Value(statement), known.get(slot));
            } else {
                let args: SmallVec<[D; 3]> = func.args(statement).iter().map(|&arg| read(func, known, arg)).collect();
                known.set(Variable::Value(statement), D::evaluate(func, statement, &args));
            }
        }
        // The edges still need what the terminator tests and passes.
        let needed = self.needed_on_edges(block);
        self.forget_dead(block, known, |value| needed.binary_search(&value).is_ok());
    }

    fn transfer_edge(&self, from: Block, index: usize, fact: &mut Self::Fact) {
        let Lifted::Reached(known) = fact else { return };
        let func = self.variables.func;
        let terminator = func.last(from).expect("a reachable block has a terminator");
        if let Some(&guard) = self.guards.get(from.index()).get(index)
            && !D::assume(self.variables, known, terminator, guard)
        {
            *fact = Lifted::Unreached;
            return;
        }
        // Parameters are all assigned at once.
        let edge = func.edges(from)[index];
        let passed: Vec<D> = func.list(edge.args).iter().map(|&arg| read(func, known, arg)).collect();
        self.forget_dead(from, known, |_| false);
        for (&param, element) in func.params(edge.to).iter().zip(passed) {
            known.set(Variable::Value(param), element);
        }
    }
}

impl<'a, D: Domain> Numeric<'a, D> {
    /// States the problem.
    pub fn new(variables: &'a Variables<'a>) -> Result<Self, TooLarge> {
        let func = variables.func;
        let liveness = liveness(variables)?;
        let solution = fixed_point(&liveness.problem, variables.flow);
        let slots = variables.all().take_while(|variable| matches!(variable, Variable::Slot(_))).count();
        let (mut live, mut guards, mut buffer) = (Lists::default(), Lists::default(), Vec::new());
        for block in func.blocks() {
            let mut values = Vec::new();
            for variable in liveness.members(solution.after(block)) {
                values.extend(if let &Variable::Value(value) = variable { Some(value) } else { None });
            }
            TooLarge::check(func.block_count(), slots + values.len(), TooLarge::NUMBERS)?;
            values.sort_unstable();
            live.push(values);
            ranges::guards(func, block, &mut buffer);
            guards.push(buffer.drain(..));
        }
        Ok(Numeric { variables, live, guards, domain: std::marker::PhantomData })
    }

    /// The terminator's operands, and theirs as far back as a test is followed, in order.
    fn needed_on_edges(&self, block: Block) -> Vec<Value> {
        let func = self.variables.func;
        let mut needed = Vec::new();
        let mut level =
            func.last(block).filter(|_| !self.guards.get(block.index()).is_empty()).into_iter().collect::<Vec<_>>();
        for _ in 0..=ranges::MAX_TEST_DEPTH {
            level = level.iter().flat_map(|&value| func.args(value).iter().take(2)).copied().collect();
            needed.extend(&level);
        }
        needed.extend(func.edges(block).iter().flat_map(|edge| func.list(edge.args)));
        needed.sort_unstable();
        needed
    }

    fn forget_dead(&self, block: Block, known: &mut Environment<D>, is_needed: impl Fn(Value) -> bool) {
        known.retain(|variable| match variable {
            Variable::Slot(_) => true,
            Variable::Value(value) => self.live.get(block.index()).binary_search(&value).is_ok() || is_needed(value),
        });
    }
}

fn read<D: Domain>(func: &Function, known: &Environment<D>, operand: Value) -> D {
    func.constant(operand)
        .map_or_else(|| known.get(Variable::Value(operand)), |bits| D::constant(func[operand].ty, bits))
}

impl Domain for Flat<i64> {
    fn constant(_: Type, bits: i64) -> Self {
        Flat::Constant(bits)
    }

    fn evaluate(func: &Function, value: Value, args: &[Self]) -> Self {
        let bits = args.iter().map(|arg| if let &Flat::Constant(bits) = arg { Some(bits) } else { None });
        let fold = |bits: SmallVec<[i64; 3]>| {
            func[value].op.evaluate(func[*func.args(value).first()?].ty, func[value].ty, &bits)
        };
        bits.collect::<Option<_>>().and_then(fold).map_or(Flat::Top, Flat::Constant)
    }

    /// The classic analysis takes every edge. The `sccp` pass is the one that does not.
    fn assume(_: &Variables, _: &mut Environment<Self>, _: Value, _: Interval) -> bool {
        true
    }
}

impl Domain for Interval {
    fn constant(ty: Type, bits: i64) -> Self {
        ranges::open(ty, Interval::point(bits))
    }

    fn evaluate(func: &Function, value: Value, args: &[Self]) -> Self {
        ranges::open(func[value].ty, ranges::of_instruction(func, value, |index| args[index]))
    }

    fn assume(variables: &Variables, known: &mut Environment<Self>, terminator: Value, guard: Interval) -> bool {
        let func = variables.func;
        ranges::assume(func, &mut AtTerminator { variables, known, terminator }, func.arg(terminator, 0), guard)
    }
}

/// What is learnt of a loaded value is also learnt of the slot that still holds it.
struct AtTerminator<'a> {
    variables: &'a Variables<'a>,
    known: &'a mut Environment<Interval>,
    terminator: Value,
}

impl Knowledge for AtTerminator<'_> {
    fn range(&self, value: Value) -> Interval {
        let func = self.variables.func;
        read(func, self.known, value).intersection(ranges::full(func[value].ty))
    }

    fn restrict(&mut self, value: Value, range: Interval) {
        let range = ranges::open(self.variables.func[value].ty, range);
        let holders = self.variables.slot_holding(value, self.terminator).into_iter().chain([Variable::Value(value)]);
        holders.for_each(|holder| self.known.set(holder, self.known.get(holder).intersection(range)));
    }
}
