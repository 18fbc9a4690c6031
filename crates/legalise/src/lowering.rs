//! The state of one function's legalisation: the walk over a block, the choice of rule, and the builder that the rules
//! use, which legalises whatever it is given.

use regatta_graph::Span;
use regatta_ir::{Block, Builder, CallFlags, Error, Facts, FloatCond, Function, IntCond, Module, Op, Result};
use regatta_ir::{Slot, Type, Value};
use smallvec::SmallVec;

use crate::Legality;
use crate::control::Detour;
use crate::legal::{all_legal, is_core, is_legal, is_machine_int};

/// The pieces of a value, least significant first.
pub type Parts = SmallVec<[Value; 4]>;

/// A copy of an instruction with at most three arguments.
#[derive(Clone, Copy)]
pub struct Inst {
    pub op: Op,
    pub ty: Type,
    pub facts: Facts,
    /// The arguments, padded with copies of the last.
    pub args: [Value; 3],
    arity: usize,
    /// The type of the first argument.
    pub from: Type,
}

impl Inst {
    pub fn args(&self) -> &[Value] {
        &self.args[..self.arity]
    }
}

pub struct Lowering<'a> {
    pub b: Builder<'a>,
    pub module: &'a Module,
    pub target: &'a dyn Legality,
    pub detours: &'a mut Vec<Detour>,
    /// The function's results as they were, if they have changed.
    pub old_results: Option<Span>,
    /// Where the results go if they do not fit in registers.
    pub result_pointer: Option<Value>,
    /// A return that was rewritten along with its tail call.
    pub finished_return: Option<Value>,
    /// The slot that values pass through to change their form.
    pub scratch: Option<Slot>,
    /// The number of nodes beyond which the function is refused.
    node_limit: usize,
    /// The pieces of the parameters and arguments so far, which count towards that limit too.
    list_words: usize,
    /// The first failure. Rules carry on with an undefined value, so that none of them returns a `Result`.
    error: Option<Box<Error>>,
}

/// The most nodes that legalisation may add to one function.
const MAX_NEW_NODES: usize = 1 << 23;

impl<'a> Lowering<'a> {
    pub fn new(
        func: &'a mut Function,
        module: &'a Module,
        target: &'a dyn Legality,
        detours: &'a mut Vec<Detour>,
    ) -> Lowering<'a> {
        let node_limit = func.value_count() + MAX_NEW_NODES;
        let b = Builder::at_end(func, Block::ENTRY);
        let (old_results, result_pointer, finished_return, scratch, list_words, error) = Default::default();
        Lowering {
            b,
            module,
            target,
            detours,
            old_results,
            result_pointer,
            finished_return,
            scratch,
            node_limit,
            list_words,
            error,
        }
    }

    /// Legalises a block's parameters, instructions and edges.
    pub fn block(&mut self, block: Block) -> Result<()> {
        if !all_legal(self.b.func, self.b.func.params(block)) {
            self.split_params(block);
            self.status()?;
        }
        let mut next = self.b.func.first(block);
        while let Some(value) = next {
            next = if is_core(self.b.func, value) { self.b.func[value].next() } else { self.replace(value)? };
        }
        let func = &*self.b.func;
        if !func.edges(block).iter().all(|edge| all_legal(func, func.list(edge.args))) {
            self.split_edge_args(block);
        }
        self.status()
    }

    /// The failure so far, if there is one.
    #[inline]
    pub fn status(&mut self) -> Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    /// Legalises one of the function's own instructions, and returns the next.
    #[inline(never)]
    fn replace(&mut self, value: Value) -> Result<Option<Value>> {
        self.b.move_before(value);
        let new = self.lower(value);
        let next = self.b.func[value].next();
        if new != value {
            self.b.func.remove(value);
            self.b.func.alias(value, new);
        }
        self.is_exhausted();
        self.status().map(|()| next)
    }

    /// Returns what replaces `value`: itself, if it is legal or was changed in place.
    fn lower(&mut self, value: Value) -> Value {
        for index in 0..self.b.func.args(value).len() {
            self.b.func.args_mut(value)[index] = self.b.func.resolve(self.b.func.arg(value, index));
        }
        match self.b.func[value].op {
            Op::Call(site) | Op::Invoke(site) => self.split_call(value, site),
            Op::Return => self.split_return(value),
            Op::Switch(cases) => self.switch(value, cases),
            Op::Asm(_) | Op::Intrinsic { .. } => return self.opaque(value),
            _ => return self.lower_operation(value),
        }
        value
    }

    fn lower_operation(&mut self, value: Value) -> Value {
        let inst = self.inst(value);
        if let Some(simpler) = self.recognise_splat(inst) {
            return simpler;
        }
        if self.is_selectable(value) {
            return value;
        }
        match inst.op {
            Op::Load(access) | Op::Store(access) => self.access(inst, access),
            Op::AtomicRmw(operation, access) => self.read_modify_write(inst, operation, access),
            Op::CompareExchange(access) => self.wide_compare_exchange(inst, access),
            Op::Bitcast => self.bitcast(inst.args[0], inst.ty),
            _ if inst.ty.is_vector() || inst.from.is_vector() => self.vector(inst),
            _ if inst.ty.is_float() || inst.from.is_float() => self.float(inst),
            _ => self.integer(inst),
        }
    }

    fn integer(&mut self, inst: Inst) -> Value {
        let ty = if inst.op == Op::Select { inst.ty } else { inst.from };
        let counts = matches!(inst.op, Op::Popcount | Op::LeadingZeros | Op::TrailingZeros);
        let direct = match inst.op {
            Op::Trunc | Op::ZExt | Op::SExt => Some(self.change_width(inst)),
            _ if ty.bits() > 64 && ty.bits().is_multiple_of(64) => self.split(inst),
            _ if !is_machine_int(ty) || counts && ty.bits() < 32 => self.promote(inst),
            _ => None,
        };
        direct.or_else(|| self.expand(inst)).unwrap_or_else(|| self.unsupported(inst))
    }

    /// Whether the target takes `value`, which is not in the scalar core, as it is.
    fn is_selectable(&self, value: Value) -> bool {
        let func = &*self.b.func;
        let (node, args) = (&func[value], func.args(value));
        if !is_legal(node.ty) || !all_legal(func, args) {
            return false;
        }
        let from = func[args[0]].ty;
        let is_lane = |index| func.constant(index).is_some_and(|index| (0..from.lanes().into()).contains(&index));
        match node.op {
            Op::And | Op::Or | Op::Xor | Op::Splat => true,
            Op::ExtractLane => is_lane(args[1]),
            Op::InsertLane => is_lane(args[2]),
            Op::UDiv | Op::SDiv | Op::URem | Op::SRem | Op::Load(_) | Op::Store(_) | Op::Bitcast => false,
            _ => from != Type::I1 && self.target.supports(func, value),
        }
    }

    fn inst(&self, value: Value) -> Inst {
        let (node, given) = (&self.b.func[value], self.b.func.args(value));
        let args = std::array::from_fn(|index| given[index.min(given.len() - 1)]);
        Inst { op: node.op, ty: node.ty, facts: node.facts, args, arity: given.len(), from: self.ty(args[0]) }
    }

    /// Refuses the function, unless it has failed already.
    pub fn fail(&mut self, message: String) {
        self.error.get_or_insert_with(|| Error::at(self.b.position, message));
    }

    pub fn unsupported(&mut self, inst: Inst) -> Value {
        self.fail(format!("the target does not support `{}` from {} to {}", inst.op, inst.from, inst.ty));
        self.undef(inst.ty)
    }

    /// Whether there is room to take apart a list of values of these types. If not, the function is refused.
    pub fn has_room_for(&mut self, types: impl IntoIterator<Item = Type>) -> bool {
        let words: usize = types.into_iter().map(|ty| (ty.lanes() * ty.lane_bits().div_ceil(64)) as usize).sum();
        self.list_words += words;
        !self.is_exhausted()
    }

    /// Whether the function has grown too large, in which case it is refused.
    pub fn is_exhausted(&mut self) -> bool {
        let is_exhausted = self.b.func.value_count() + self.list_words > self.node_limit;
        if is_exhausted {
            self.fail(format!("the function's wide integers and vectors need over {MAX_NEW_NODES} operations"));
        }
        is_exhausted
    }
}

/// Building. Every method takes and gives values of any type.
impl Lowering<'_> {
    pub fn ty(&self, value: Value) -> Type {
        self.b.ty(value)
    }

    /// Adds an operation, or the legal ones that do its work.
    pub fn op(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.op_with(op, ty, args, Facts::empty())
    }

    pub fn op_with(&mut self, op: Op, ty: Type, args: &[Value], facts: Facts) -> Value {
        if let Some(folded) = self.fold(op, ty, args) {
            return folded;
        }
        let value = self.b.inst(op, ty, args);
        self.b.func[value].facts = facts;
        let new = if is_core(self.b.func, value) { value } else { self.lower(value) };
        if new != value {
            self.b.func.remove(value);
        }
        new
    }

    /// Adds an operation on legal types only if the target takes it as it is.
    pub fn try_op(&mut self, op: Op, ty: Type, args: &[Value]) -> Option<Value> {
        let value = self.b.inst(op, ty, args);
        if is_core(self.b.func, value) || self.is_selectable(value) {
            return Some(value);
        }
        self.b.func.remove(value);
        None
    }

    pub fn constant(&mut self, ty: Type, bits: i64) -> Value {
        self.b.constant(ty, bits)
    }

    pub fn undef(&mut self, ty: Type) -> Value {
        self.b.leaf(Op::Undef, ty)
    }

    /// The integer with only its top bit set.
    pub fn sign_bit(&mut self, ty: Type) -> Value {
        let top = i64::from(ty.lane_bits()) - 1;
        if top < 64 {
            return self.constant(ty, 1 << top);
        }
        let one = self.constant(ty, 1);
        self.binary_constant(Op::Shl, one, top)
    }

    /// The value of type `ty` that is held as `parts`.
    pub fn join(&mut self, ty: Type, parts: &[Value]) -> Value {
        if is_legal(ty) { parts[0] } else { self.b.func.new_node(Op::Split, ty, parts, self.b.position) }
    }

    pub fn unary(&mut self, op: Op, value: Value) -> Value {
        self.op(op, self.ty(value), &[value])
    }

    pub fn binary(&mut self, op: Op, left: Value, right: Value) -> Value {
        self.op(op, self.ty(left), &[left, right])
    }

    pub fn binary_constant(&mut self, op: Op, left: Value, right: impl Into<i64>) -> Value {
        let right = self.constant(self.ty(left), right.into());
        self.binary(op, left, right)
    }

    pub fn not(&mut self, value: Value) -> Value {
        self.binary_constant(Op::Xor, value, -1)
    }

    pub fn negate(&mut self, value: Value) -> Value {
        let zero = self.constant(self.ty(value), 0);
        self.binary(Op::Sub, zero, value)
    }

    /// All ones if `value` is negative, and zero if not.
    pub fn sign_mask(&mut self, value: Value) -> Value {
        self.binary_constant(Op::AShr, value, self.ty(value).lane_bits() - 1)
    }

    /// Negates `value` where `mask` is all ones.
    pub fn negate_where(&mut self, mask: Value, value: Value) -> Value {
        let flipped = self.binary(Op::Xor, value, mask);
        self.binary(Op::Sub, flipped, mask)
    }

    pub fn compare(&mut self, cond: IntCond, left: Value, right: Value) -> Value {
        self.op(Op::ICmp(cond), self.ty(left).with_lane(Type::I1), &[left, right])
    }

    pub fn compare_constant(&mut self, cond: IntCond, left: Value, right: i64) -> Value {
        let right = self.constant(self.ty(left), right);
        self.compare(cond, left, right)
    }

    pub fn compare_floats(&mut self, cond: FloatCond, left: Value, right: Value) -> Value {
        self.op(Op::FCmp(cond), self.ty(left).with_lane(Type::I1), &[left, right])
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.op(Op::Select, self.ty(if_true), &[condition, if_true, if_false])
    }

    /// Applies the conversion `op`, unless `value` already has the type `ty`.
    pub fn convert(&mut self, op: Op, value: Value, ty: Type) -> Value {
        if self.ty(value) == ty { value } else { self.op(op, ty, &[value]) }
    }

    pub fn cast(&mut self, value: Value, ty: Type) -> Value {
        self.convert(Op::Bitcast, value, ty)
    }

    /// Brings an integer to the width of `ty`, truncating it or applying `extension` as needed.
    pub fn resize(&mut self, value: Value, ty: Type, extension: Op) -> Value {
        let narrows = ty.lane_bits() < self.ty(value).lane_bits();
        self.convert(if narrows { Op::Trunc } else { extension }, value, ty)
    }

    /// Combines `values`, of which there is at least one, from first to last.
    pub fn combine(&mut self, op: Op, values: &[Value]) -> Value {
        values[1..].iter().fold(values[0], |total, &value| self.binary(op, total, value))
    }

    /// Calls a routine of the runtime, whose arguments are few enough to travel in registers.
    pub fn call(&mut self, name: &str, args: &[Value], result: Type) -> Value {
        let args: Parts = args.iter().flat_map(|&arg| self.registers(arg)).collect();
        let types = crate::registers::register_types(result);
        let callee = self.routine(name);
        let call = self.b.call(callee, &args, &types, CallFlags::NO_UNWIND | CallFlags::WILL_RETURN);
        let results: Parts = types.iter().enumerate().map(|(index, &ty)| self.b.result(call, index, ty)).collect();
        if results.is_empty() { call } else { self.assemble(result, &mut results.into_iter()) }
    }

    pub fn routine(&mut self, name: &str) -> Value {
        self.b.leaf(Op::Address(self.module.runtime(name), 0), Type::PTR)
    }
}
