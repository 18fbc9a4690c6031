//! Algebraic simplification: one sweep in reverse postorder replaces each instruction by something simpler where a rule
//! applies, and then removes what has fallen out of use.
//!
//! A rule sees arguments that are already simplified, and the bits of each that are known to be zero. What it makes goes
//! through the rules in turn, to a small depth. Constants stand on the right, subtracting one is adding, and comparisons
//! with one are strict, so that each rule has one form to match. A rule that takes an argument apart to build more than one
//! instruction asks that the argument have no other use.

mod arithmetic;
mod bits;
mod casts;
mod compare;
mod logic;
mod memory;
mod select;

use regatta_graph::{Flow, refill};
use regatta_ir::{Block, Facts, Function, IntCond, Op, Type, Value};

pub(super) use compare::range_of_both;

use crate::edit::{self, Cursor};
use crate::fold::{fold, is_foldable};
use crate::{Changed, FunctionPass, Sweeper, Unit, UseCounts};

/// How many rules may be at work inside one another.
const MAX_DEPTH: u32 = 6;

/// The `simplify` pass.
#[derive(Default)]
pub struct Simplify {
    counts: UseCounts,
    zeros: Vec<u64>,
    sweeper: Sweeper,
}

impl FunctionPass for Simplify {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, unit: &Unit) -> Changed {
        self.counts.compute(func, flow);
        refill(&mut self.zeros, func.value_count(), 0);
        let at = edit::terminator(func, Block::ENTRY);
        let mut rules = Rules { func, unit, counts: &mut self.counts, zeros: &mut self.zeros, at, depth: 0 };
        let mut changed = false;
        for &block in flow.cfg.reverse_postorder() {
            rules.note_params(flow, block);
            let mut cursor = Cursor::new(rules.func, block);
            while let Some(value) = cursor.next(rules.func) {
                changed |= rules.visit(value);
            }
        }
        func.resolve_aliases();
        Changed::Code.when(self.sweeper.run(func, flow) || changed)
    }
}

/// A pure instruction that may not exist yet. Arguments that it lacks repeat the first.
#[derive(Clone, Copy)]
struct Inst {
    op: Op,
    ty: Type,
    facts: Facts,
    args: [Value; 3],
    arity: usize,
}

impl Inst {
    #[inline]
    fn new(op: Op, ty: Type, facts: Facts, args: &[Value]) -> Inst {
        let arg = |index: usize| *args.get(index).unwrap_or(&args[0]);
        Inst { op, ty, facts, args: [arg(0), arg(1), arg(2)], arity: args.len() }
    }
}

/// The rules, and what they work on.
struct Rules<'a> {
    func: &'a mut Function,
    unit: &'a Unit<'a>,
    counts: &'a mut UseCounts,
    /// For each small integer, the bits that are known to be zero.
    zeros: &'a mut Vec<u64>,
    /// The instruction in hand, which new ones go before.
    at: Value,
    depth: u32,
}

impl Rules<'_> {
    fn visit(&mut self, value: Value) -> bool {
        edit::resolve_args(self.func, value);
        self.at = value;
        let (node, args) = (self.func[value], self.func.args(value));
        if !edit::is_pure(node.op) || !(1..=3).contains(&args.len()) {
            return self.simplify_effect(value);
        }
        let inst = self.ordered(Inst::new(node.op, node.ty, node.facts, args));
        let Some(simpler) = self.simplify(&inst) else {
            self.func[value].op = inst.op;
            self.func.args_mut(value).copy_from_slice(&inst.args[..inst.arity]);
            self.note_zeros(value, &inst);
            return false;
        };
        self.replace(value, simpler);
        true
    }

    fn replace(&mut self, old: Value, new: Value) {
        self.counts.add(new, self.counts.of(old));
        self.func.args(old).iter().for_each(|&arg| self.counts.forget(arg));
        edit::replace(self.func, old, new);
    }

    /// Puts a constant on the right, where that is allowed.
    #[inline]
    fn ordered(&self, mut inst: Inst) -> Inst {
        let rank = |value: Value| match self.func[value].op {
            Op::Const(_) => 2,
            op => u8::from(op.is_constant()),
        };
        if (inst.op.is_commutative() || matches!(inst.op, Op::ICmp(_))) && rank(inst.args[0]) > rank(inst.args[1]) {
            inst.args.swap(0, 1);
            if let Op::ICmp(cond) = &mut inst.op {
                *cond = cond.swapped();
            }
        }
        inst
    }

    fn simplify(&mut self, inst: &Inst) -> Option<Value> {
        let (ops, from) = (inst.args.map(|arg| self.func[arg].op), self.ty(inst.args[0]));
        if ops.iter().all(|&op| is_foldable(op))
            && let Some(constant) = fold(self.unit, inst.op, from, inst.ty, &ops[..inst.arity])
        {
            return Some(self.leaf(constant, inst.ty));
        }
        if self.depth >= MAX_DEPTH {
            return None;
        }
        self.depth += 1;
        let simpler = self.apply_rules(inst, from);
        self.depth -= 1;
        simpler
    }

    fn apply_rules(&mut self, inst: &Inst, from: Type) -> Option<Value> {
        match inst.op {
            Op::Select => return self.select(inst),
            Op::Trunc | Op::ZExt | Op::SExt | Op::Bitcast | Op::FpTrunc | Op::UiToFp => return self.cast(inst),
            Op::FDiv | Op::FMul | Op::FNeg => return self.float(inst),
            Op::ExtractLane | Op::InsertLane => return self.lane(inst),
            _ if !from.is_small_int() || !inst.ty.is_small_int() => return None,
            _ if self.derive_zeros(inst) == inst.ty.zero_extend(-1) => return Some(self.int(inst.ty, 0)),
            _ => {}
        }
        match inst.op {
            Op::Add => self.add(inst),
            Op::Sub => self.subtract(inst),
            Op::PtrAdd => self.offset(inst),
            Op::Mul => self.multiply(inst),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem => self.divide(inst),
            Op::And => self.and(inst),
            Op::Or => self.or(inst),
            Op::Xor => self.xor(inst),
            Op::Shl | Op::LShr | Op::AShr => self.shift(inst),
            Op::ICmp(cond) => self.compare(cond, inst.args[0], inst.args[1]),
            _ => None,
        }
    }
}

/// Making.
impl Rules<'_> {
    fn make_with(&mut self, op: Op, ty: Type, facts: Facts, args: &[Value]) -> Value {
        let inst = self.ordered(Inst::new(op, ty, facts, args));
        self.simplify(&inst).unwrap_or_else(|| {
            let value = edit::before(self.func, self.at).inst(inst.op, ty, &inst.args[..inst.arity]);
            self.func[value].facts = facts;
            args.iter().for_each(|&arg| self.counts.add(arg, 1));
            self.note_zeros(value, &inst);
            value
        })
    }

    fn make(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.make_with(op, ty, Facts::empty(), args)
    }

    fn binary(&mut self, op: Op, left: Value, right: Value) -> Value {
        self.make(op, self.ty(left), &[left, right])
    }

    fn binary_with(&mut self, op: Op, facts: Facts, left: Value, bits: i64) -> Value {
        let right = self.int(self.ty(left), bits);
        self.make_with(op, self.ty(left), facts, &[left, right])
    }

    fn binary_int(&mut self, op: Op, left: Value, bits: i64) -> Value {
        self.binary_with(op, Facts::empty(), left, bits)
    }

    fn test(&mut self, cond: IntCond, left: Value, right: Value) -> Value {
        self.make(Op::ICmp(cond), Type::I1, &[left, right])
    }

    fn test_int(&mut self, cond: IntCond, left: Value, bits: i64) -> Value {
        let right = self.int(self.ty(left), bits);
        self.test(cond, left, right)
    }

    fn not(&mut self, value: Value) -> Value {
        self.binary_int(Op::Xor, value, -1)
    }

    fn resize(&mut self, value: Value, ty: Type, extension: Op) -> Value {
        match self.ty(value).lane_bits().cmp(&ty.lane_bits()) {
            std::cmp::Ordering::Less => self.make(extension, ty, &[value]),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.make(Op::Trunc, ty, &[value]),
        }
    }

    fn int(&mut self, ty: Type, bits: i64) -> Value {
        edit::constant(self.func, ty, bits)
    }

    fn truth(&mut self, holds: bool) -> Value {
        self.int(Type::I1, holds.into())
    }

    fn leaf(&mut self, op: Op, ty: Type) -> Value {
        self.func.new_node(op, ty, &[], self.func[self.at].position)
    }
}

/// Matching.
impl Rules<'_> {
    #[inline]
    fn ty(&self, value: Value) -> Type {
        self.func[value].ty
    }

    #[inline]
    fn bits(&self, value: Value) -> Option<i64> {
        self.func.constant(value)
    }

    #[inline]
    fn has(&self, value: Value, facts: Facts) -> bool {
        self.func[value].facts.contains(facts)
    }

    #[inline]
    fn is_used_once(&self, value: Value) -> bool {
        self.counts.of(value) <= 1
    }

    /// The operation of `value` and its one argument.
    #[inline]
    fn unary(&self, value: Value) -> Option<(Op, Value)> {
        if let &[only] = self.func.args(value) { Some((self.func[value].op, only)) } else { None }
    }

    /// The kind of extension that `value` is, and its argument.
    #[inline]
    fn extension(&self, value: Value) -> Option<(Op, Value)> {
        self.unary(value).filter(|(op, _)| matches!(op, Op::ZExt | Op::SExt))
    }

    /// The arguments of `value`, if it is an `op`.
    #[inline]
    fn parts(&self, op: Op, value: Value) -> Option<(Value, Value)> {
        (self.func[value].op == op).then(|| (self.func.arg(value, 0), self.func.arg(value, 1)))
    }

    /// The same, if the second is a constant.
    #[inline]
    fn with_int(&self, op: Op, value: Value) -> Option<(Value, i64)> {
        self.parts(op, value).and_then(|(left, right)| Some((left, self.bits(right)?)))
    }

    /// The same, for a shift by a count that is in range.
    #[inline]
    fn shifted(&self, op: Op, value: Value) -> Option<(Value, i64)> {
        self.with_int(op, value).filter(|&(_, count)| (0..self.ty(value).bits().into()).contains(&count))
    }
}

/// The exponent, if the integer of type `ty` is a power of two.
fn log2(ty: Type, bits: i64) -> Option<i64> {
    ty.zero_extend(bits).is_power_of_two().then(|| bits.trailing_zeros().into())
}
