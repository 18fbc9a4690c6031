//! Induction variables: fewer of them, and cheaper ones.
//!
//! Three rewrites apply to a loop with one way in and one back edge. Variables that step together become one. A product
//! of a variable and an invariant becomes a variable of its own (strength reduction, as in Allen, Cocke and Kennedy).
//! A variable that only ends the loop counts down to zero, which needs neither a bound nor a compare. All of this is
//! exact in wrapping arithmetic, so it relies on no promise of the front end.

use regatta_analysis::UseCounts;
use regatta_analysis::induction::{Cycle, EdgeAt};
use regatta_graph::{Flow, Loop};
use regatta_ir::edit::{before, replace, terminator};
use regatta_ir::{Builder, Function, IntCond, Op, Type, Value};
use smallvec::SmallVec;

use crate::address::peel;

/// A loop that carries more values than this is left alone, so that comparing them in pairs stays cheap.
const MAX_CARRIED: usize = 24;
/// Each reduced product takes a register, so a loop gets none once it carries this many values.
const CROWDED: usize = 8;

/// The simplification of induction variables, with its reusable buffer.
#[derive(Default)]
pub struct Simplifier {
    uses: UseCounts,
}

/// A value that a loop carries.
#[derive(Clone, Copy)]
struct Carried {
    param: Value,
    start: Value,
    next: Value,
    /// The constant that each iteration adds, if it is an induction variable.
    step: Option<i64>,
}

/// The products `(variable + constant) * factor` of one variable and one factor.
struct Family {
    variable: Value,
    factor: Factor,
    /// Its own entry in [`Rewrite::carried`].
    index: usize,
    /// The constant for which that entry will stand on the next iteration.
    next_constant: i64,
    /// The latest member, with its constant.
    latest: (Value, i64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Factor {
    Constant(Type, i64),
    Invariant(Value),
}

/// One loop being rewritten.
struct Rewrite<'a> {
    func: &'a mut Function,
    flow: &'a Flow,
    uses: &'a mut UseCounts,
    cycle: Cycle,
    carried: SmallVec<[Carried; 8]>,
}

impl Simplifier {
    /// Rewrites the loops of `func`, which has no aliases and which `flow` describes. Says whether any changed.
    pub fn run(&mut self, func: &mut Function, flow: &Flow) -> bool {
        let (mut changed, mut is_counted) = (false, false);
        for around in flow.loops.all() {
            if let Some(mut rewrite) = Rewrite::of(func, flow, &mut self.uses, around) {
                if !std::mem::replace(&mut is_counted, true) {
                    rewrite.uses.compute(rewrite.func, flow);
                }
                rewrite.merge_variables();
                rewrite.reduce_products();
                rewrite.count_down();
                changed |= rewrite.finish();
            }
        }
        func.resolve_aliases();
        changed
    }
}

impl Rewrite<'_> {
    /// A variable that starts a constant away from another of the same step is that one plus the constant.
    fn merge_variables(&mut self) {
        let header = self.cycle.header;
        for index in (0..self.carried.len()).rev() {
            let (func, this) = (&*self.func, self.carried[index]);
            let (ty, Some(start)) = (func[this.param].ty, this.step.and(func.constant(this.start))) else { continue };
            let leader = self.carried.iter().find_map(|other| {
                let leads =
                    other.param != this.param && other.step == this.step && func[other.param].ty.bits() >= ty.bits();
                Some((other.param, start.wrapping_sub(func.constant(other.start).filter(|_| leads)?)))
            });
            let (Some((leader, distance)), Some(first)) = (leader, func.first(header)) else { continue };
            // One that only feeds its own increment is better counted down, unless that increment comes free.
            if self.uses.of(this.param) == 1 && (distance != 0 || func[leader].ty != ty) {
                continue;
            }
            let mut builder = before(self.func, first);
            let resized = builder.resize(leader, ty, Op::Trunc);
            let same = plus(&mut builder, resized, distance);
            self.func.alias(this.param, same);
            self.uses.add(leader, 1);
            self.carried.remove(index);
        }
    }

    /// Only the products that every iteration of a simple inner loop computes are sure to repay a register.
    fn reduce_products(&mut self) {
        let Flow { loops, dominators, .. } = self.flow;
        let blocks = &loops.order()[loops.positions(self.cycle.of)];
        if blocks.iter().any(|&block| loops.innermost(block) != Some(self.cycle.of)) {
            return;
        }
        let mut products = SmallVec::<[Value; 8]>::new();
        for &block in blocks.iter().filter(|&&block| dominators.dominates(block, self.cycle.latch.0)) {
            for value in self.func.instructions(block) {
                match self.func[value].op {
                    Op::Mul | Op::Shl => products.push(value),
                    Op::Call(_) | Op::Invoke(_) => return,
                    _ => {}
                }
            }
        }
        let mut families = SmallVec::<[Family; 2]>::new();
        for product in products {
            self.reduce(product, &mut families);
        }
        for family in families {
            let end = self.terminator(self.cycle.latch);
            self.carried[family.index].next = self.member(&family, family.next_constant, end);
        }
    }

    fn reduce(&mut self, product: Value, families: &mut SmallVec<[Family; 2]>) -> Option<()> {
        let (term, factor) = self.factors(product)?;
        let (variable, constant) = self.as_variable(term)?;
        let member = match families.iter_mut().find(|it| (it.variable, it.factor) == (variable.param, factor)) {
            Some(family) => {
                family.latest = (self.member(family, constant, product), constant);
                family.latest.0
            }
            None if self.carried.len() < CROWDED => {
                let (index, next_constant) = (self.carried.len(), constant.wrapping_add(variable.step?));
                let (ty, end) = (self.func[product].ty, self.terminator(self.cycle.entry));
                let mut builder = before(self.func, end);
                let first = match builder.func.constant(variable.start) {
                    Some(start) => builder.constant(ty, start),
                    None => builder.resize(variable.start, ty, Op::Trunc),
                };
                let first = plus(&mut builder, first, constant);
                let (start, param) = (factor.times(&mut builder, first), builder.leaf(Op::Param, ty));
                self.carried.push(Carried { param, start, next: param, step: None });
                families.push(Family {
                    variable: variable.param,
                    factor,
                    index,
                    next_constant,
                    latest: (param, constant),
                });
                param
            }
            None => return None,
        };
        replace(self.func, product, member);
        self.release(term);
        Some(())
    }

    /// The varying and the invariant factor of a product that no address could absorb.
    fn factors(&self, product: Value) -> Option<(Value, Factor)> {
        let ty = Some(self.func[product].ty).filter(|&ty| is_word(ty))?;
        let [left, right] = [0, 1].map(|index| self.func.resolve(self.func.arg(product, index)));
        match (self.func[product].op, self.func.constant(right)) {
            (Op::Shl, Some(count @ 4..31)) => Some((left, Factor::Constant(ty, 1 << count))),
            (Op::Shl, _) | (_, Some(0..=9)) => None,
            (_, Some(factor)) => i32::try_from(factor).is_ok().then_some((left, Factor::Constant(ty, factor))),
            _ if self.is_invariant(right) => Some((left, Factor::Invariant(right))),
            _ => self.is_invariant(left).then_some((right, Factor::Invariant(left))),
        }
    }

    /// `term` as an induction variable, perhaps truncated, plus a constant.
    fn as_variable(&self, term: Value) -> Option<(Carried, i64)> {
        let (mut rest, mut constant) = (term, 0_i64);
        for _ in 0..3 {
            let (inner, addend) = peel(self.func, self.func.resolve(rest));
            rest = if self.func[inner].op == Op::Trunc { self.func.arg(inner, 0) } else { inner };
            constant = constant.wrapping_add(addend);
        }
        self.carried.iter().find(|each| each.param == rest && each.step.is_some()).map(|&each| (each, constant))
    }

    /// The member of `family` for `constant`, computed before `next` from the latest one.
    fn member(&mut self, family: &Family, constant: i64, next: Value) -> Value {
        let ((latest, its_constant), end) = (family.latest, self.terminator(self.cycle.entry));
        if constant == its_constant {
            return latest;
        }
        let mut builder = before(self.func, end);
        let distance = builder.constant(builder.ty(latest), constant.wrapping_sub(its_constant));
        let addend = family.factor.times(&mut builder, distance);
        builder.move_before(next);
        builder.binary(Op::Add, latest, addend)
    }

    fn count_down(&mut self) -> Option<()> {
        let end = self.terminator(self.cycle.latch);
        let test = (self.func[end].op == Op::Branch).then(|| self.func.arg(end, 0))?;
        let Op::ICmp(cond @ (IntCond::Equal | IntCond::NotEqual)) = self.func[test].op else { return None };
        let [counted, bound] = [0, 1].map(|index| self.func.resolve(self.func.arg(test, index)));
        let index = self.carried.iter().position(|each| each.next == counted)?;
        let Carried { param, start, step, .. } = self.carried[index];
        let has_no_other_use = [param, counted, test].map(|value| self.uses.of(value)) == [1, 2, 1];
        let step =
            step.filter(|_| has_no_other_use && self.is_invariant(bound) && self.func.constant(bound) != Some(0))?;

        let (ty, entry_end) = (self.func[param].ty, self.terminator(self.cycle.entry));
        let mut builder = before(self.func, entry_end);
        let start = match builder.func.constant(start) {
            Some(start) => plus(&mut builder, bound, start.wrapping_neg()),
            None => builder.binary(Op::Sub, bound, start),
        };
        builder.move_before(end);
        let (left, zero) = (builder.leaf(Op::Param, ty), builder.constant(ty, 0));
        let next = plus(&mut builder, left, step.wrapping_neg());
        builder.func.args_mut(end)[0] = builder.compare(cond, next, zero);
        // The old variable's users are dead, but still need a definition.
        builder.move_before(builder.func.first(self.cycle.header)?);
        let old = builder.binary(Op::Sub, bound, left);
        self.func.alias(param, old);
        self.carried[index] = Carried { param: left, start, next, step: None };
        Some(())
    }
}

impl<'a> Rewrite<'a> {
    fn of(func: &'a mut Function, flow: &'a Flow, uses: &'a mut UseCounts, around: Loop) -> Option<Rewrite<'a>> {
        let cycle = Cycle::of(func, flow, around).filter(|cycle| func.params(cycle.header).len() <= MAX_CARRIED)?;
        // An unrolled loop may take its step in several additions.
        let carry = |[param, start, next]: [Value; 3]| {
            let (rest, step) = peel(func, next);
            let steps = rest == param && step != 0 && is_word(func[param].ty) && func[start].op != Op::Undef;
            Carried { param, start: func.resolve(start), next, step: steps.then_some(step) }
        };
        let carried: SmallVec<[Carried; 8]> = cycle.carried(func).map(carry).collect();
        carried.iter().find(|each| each.step.is_some())?;
        Some(Rewrite { func, flow, uses, cycle, carried })
    }

    /// Gives the header and its two edges what the loop now carries, and says whether that is new.
    fn finish(self) -> bool {
        let column = |pick: fn(&Carried) -> Value| self.carried.iter().map(pick).collect::<SmallVec<[Value; 8]>>();
        let (header, params) = (self.cycle.header, column(|each| each.param));
        if self.func.params(header) == &params[..] {
            return false;
        }
        self.func.set_params(header, &params);
        for ((from, index), args) in
            [(self.cycle.entry, column(|each| each.start)), (self.cycle.latch, column(|each| each.next))]
        {
            self.func.edges_mut(from)[index].args = self.func.new_list(&args);
        }
        true
    }

    fn terminator(&self, (block, _): EdgeAt) -> Value {
        terminator(self.func, block)
    }

    fn is_invariant(&self, value: Value) -> bool {
        let node = &self.func[value];
        node.block().map_or(node.op.is_constant(), |home| !self.flow.loops.contains(self.cycle.of, home))
    }

    /// Notes that `term`, and what only it uses on the way to its variable, has lost a use.
    fn release(&mut self, mut term: Value) {
        while self.uses.of(term) > 0 {
            self.uses.forget(term);
            let (0, Some(&inner)) = (self.uses.of(term), self.func.args(term).first()) else { break };
            term = inner;
        }
    }
}

impl Factor {
    fn times(self, builder: &mut Builder<'_>, value: Value) -> Value {
        match (self, builder.func.constant(value)) {
            (Factor::Constant(ty, factor), Some(bits)) => builder.constant(ty, bits.wrapping_mul(factor)),
            (Factor::Constant(_, factor), None) => builder.binary_constant(Op::Mul, value, factor),
            (Factor::Invariant(_), Some(0)) => value,
            (Factor::Invariant(factor), Some(1)) => factor,
            (Factor::Invariant(factor), _) => builder.binary(Op::Mul, factor, value),
        }
    }
}

fn plus(builder: &mut Builder<'_>, value: Value, addend: i64) -> Value {
    match builder.func.constant(value) {
        _ if addend == 0 => value,
        Some(bits) => builder.constant(builder.ty(value), bits.wrapping_add(addend)),
        None => builder.binary_constant(Op::Add, value, addend),
    }
}

fn is_word(ty: Type) -> bool {
    ty == Type::I32 || ty == Type::I64
}
