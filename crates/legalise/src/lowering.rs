//! The state of one function's legalisation: the walk over a block, and the choice of a rule for each instruction.

use regatta_graph::Span;
use regatta_ir::{Block, Builder, Error, Facts, Function, Module, Op, Result, Slot, Type, Value};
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

/// One function being legalised. Each rule is a method, in the module of its subject.
pub struct Lowering<'a> {
    /// Adds instructions just as they are given, before the one being replaced.
    pub builder: Builder<'a>,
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
        Lowering {
            node_limit: func.value_count() + MAX_NEW_NODES,
            builder: Builder::at_end(func, Block::ENTRY),
            module,
            target,
            detours,
            old_results: None,
            result_pointer: None,
            finished_return: None,
            scratch: None,
            list_words: 0,
            error: None,
        }
    }

    /// Legalises a block's parameters, instructions and edges.
    pub fn block(&mut self, block: Block) -> Result<()> {
        if !all_legal(self.builder.func, self.builder.func.params(block)) {
            self.split_params(block);
            self.status()?;
        }
        let mut next = self.builder.func.first(block);
        while let Some(value) = next {
            next =
                if is_core(self.builder.func, value) { self.builder.func[value].next() } else { self.replace(value)? };
        }
        let func = &*self.builder.func;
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
        self.builder.move_before(value);
        let new = self.lower(value);
        let next = self.builder.func[value].next();
        if new != value {
            self.builder.func.remove(value);
            self.builder.func.alias(value, new);
        }
        self.is_exhausted();
        self.status().map(|()| next)
    }

    /// Returns what replaces `value`: itself, if it is legal or was changed in place.
    pub fn lower(&mut self, value: Value) -> Value {
        for index in 0..self.builder.func.args(value).len() {
            self.builder.func.args_mut(value)[index] = self.builder.func.resolve(self.builder.func.arg(value, index));
        }
        match self.builder.func[value].op {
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
    pub fn is_selectable(&self, value: Value) -> bool {
        let func = &*self.builder.func;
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
        let (node, given) = (&self.builder.func[value], self.builder.func.args(value));
        let args = std::array::from_fn(|index| given[index.min(given.len() - 1)]);
        Inst { op: node.op, ty: node.ty, facts: node.facts, args, arity: given.len(), from: self.ty(args[0]) }
    }

    /// Refuses the function, unless it has failed already.
    pub fn fail(&mut self, message: String) {
        self.error.get_or_insert_with(|| Error::at(self.builder.position, message));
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
        let is_exhausted = self.builder.func.value_count() + self.list_words > self.node_limit;
        if is_exhausted {
            self.fail(format!("the function's wide integers and vectors need over {MAX_NEW_NODES} operations"));
        }
        is_exhausted
    }
}
