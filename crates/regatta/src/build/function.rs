//! Builds one body. It checks only what it must to go on safely, and leaves the rest to [`validate`](crate::validate).

use regatta_graph::FlowGraph;
use regatta_ir::{
    AbiValue, Access, Block, Builder, CallSite, Case, Edge, EntityRef, FloatCond, Function, IntCond, Op, Position,
    Signature, SlotData, SlotKind, Span, Symbol, Type, Value,
};

use super::{ModuleBuilder, Prototype};
use crate::validate::check_type;

/// Appends instructions to the current block of one function, which at first is the entry.
///
/// Values are in SSA form: each is made once, and may be used wherever all paths have passed its definition. For
/// anything that changes, use a [`Variable`] or give a block parameters. Every block that can be reached must end with
/// one of [`jump`](Self::jump), [`branch`](Self::branch), [`switch`](Self::switch), [`ret`](Self::ret) and
/// [`unreachable`](Self::unreachable).
pub struct FunctionBuilder<'m> {
    module: &'m mut ModuleBuilder,
    /// Which of the module's bodies this is.
    index: usize,
    block: Block,
}

/// A local variable. It lives in a stack slot, until the optimiser's pass `ssa` turns it into values.
#[derive(Clone, Copy, Debug)]
pub struct Variable {
    address: Value,
    ty: Type,
}

impl Variable {
    /// A pointer to it. A variable whose address escapes stays in memory.
    pub fn address(self) -> Value {
        self.address
    }
}

/// The function and its blocks.
impl<'m> FunctionBuilder<'m> {
    pub(super) fn new(module: &'m mut ModuleBuilder, symbol: Symbol) -> FunctionBuilder<'m> {
        let mut func = Function::default();
        (func.symbol, func.position) = (symbol, module.position);
        module.functions.push(func);
        let mut this = FunctionBuilder { index: module.functions.len() - 1, module, block: Block::ENTRY };
        let prototype = this.prototype_of(symbol);
        this.func_mut().signature = this.signature(&prototype, &[]);
        this.block(&Vec::from_iter(prototype.params.iter().map(|param| param.ty)));
        this
    }

    /// The module, to declare more functions and data while this body is under way.
    pub fn module(&mut self) -> &mut ModuleBuilder {
        self.module
    }

    /// Sets the position of all that is made from now on, as [`ModuleBuilder::at`] does.
    pub fn at(&mut self, position: Position) {
        self.module.at(position);
    }

    /// The function's parameters.
    pub fn params(&mut self) -> Vec<Value> {
        self.block_params(Block::ENTRY)
    }

    /// Adds an empty block, whose parameters have these types.
    pub fn block(&mut self, params: &[Type]) -> Block {
        let params: Vec<_> = params.iter().map(|&ty| self.raw().leaf(Op::Param, ty)).collect();
        let block = self.func_mut().new_block();
        self.func_mut().set_params(block, &params);
        block
    }

    /// A block's parameters, which take the arguments of the jump that enters it.
    pub fn block_params(&mut self, block: Block) -> Vec<Value> {
        if self.owns(block) { self.func().params(block).to_vec() } else { Vec::new() }
    }

    /// Makes `block` the current one.
    pub fn move_to(&mut self, block: Block) {
        if self.owns(block) {
            self.block = block;
        }
    }

    /// The type of `value`. That of a value from another function means nothing.
    pub fn type_of(&self, value: Value) -> Type {
        if value.index() < self.func().value_count() { self.func()[value].ty } else { Type::VOID }
    }

    /// The IR's own builder at the end of the current block, for what has no method here. Unlike this one, it panics
    /// if it is asked about an id that is out of range.
    pub fn raw(&mut self) -> Builder<'_> {
        let (block, position) = (self.block, self.module.position);
        let mut builder = Builder::at_end(self.func_mut(), block);
        builder.position = position;
        builder
    }
}

/// Computing.
impl FunctionBuilder<'_> {
    /// An integer constant, truncated or sign-extended to `ty`; for a vector, in every lane.
    pub fn int(&mut self, ty: Type, value: i64) -> Value {
        if ty.is_int() && check_type(ty).is_ok() {
            return self.raw().constant(ty, value);
        }
        self.complain(format!("an integer constant cannot have the type {ty}"));
        self.raw().leaf(Op::Undef, ty)
    }

    /// A constant of the type [`Type::F32`].
    pub fn f32(&mut self, value: f32) -> Value {
        self.raw().constant(Type::F32, value.to_bits().into())
    }

    /// A constant of the type [`Type::F64`].
    pub fn f64(&mut self, value: f64) -> Value {
        self.raw().constant(Type::F64, value.to_bits().cast_signed())
    }

    /// Any instruction that gives a value of the type `ty`, such as a conversion.
    pub fn inst(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        self.raw().inst(op, ty, args)
    }

    /// An operation whose result has the type of its one argument.
    pub fn unary(&mut self, op: Op, value: Value) -> Value {
        self.inst(op, self.type_of(value), &[value])
    }

    /// An operation whose result and two arguments have one type.
    pub fn binary(&mut self, op: Op, left: Value, right: Value) -> Value {
        self.inst(op, self.type_of(left), &[left, right])
    }

    /// Compares two integers or pointers, giving an `i1`.
    pub fn compare(&mut self, cond: IntCond, left: Value, right: Value) -> Value {
        self.inst(Op::ICmp(cond), self.type_of(left).with_lane(Type::I1), &[left, right])
    }

    /// Compares two floats, giving an `i1`.
    pub fn compare_floats(&mut self, cond: FloatCond, left: Value, right: Value) -> Value {
        self.inst(Op::FCmp(cond), self.type_of(left).with_lane(Type::I1), &[left, right])
    }

    /// Chooses between two values by an `i1`.
    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.inst(Op::Select, self.type_of(if_true), &[condition, if_true, if_false])
    }
}

/// Memory.
impl FunctionBuilder<'_> {
    /// The address of a function or of data.
    pub fn address(&mut self, symbol: Symbol) -> Value {
        self.raw().leaf(Op::Address(symbol, 0), Type::PTR)
    }

    /// The address of `bytes` bytes of this function's frame, at a multiple of `align`.
    pub fn stack(&mut self, bytes: u32, align: u32) -> Value {
        self.slot(bytes, align, SlotKind::Array)
    }

    /// A pointer `bytes` further on in the same object. For a distance that varies there is [`Op::PtrAdd`].
    pub fn offset(&mut self, pointer: Value, bytes: i64) -> Value {
        let bytes = self.int(Type::I64, bytes);
        self.binary(Op::PtrAdd, pointer, bytes)
    }

    /// Reads memory, which need not be aligned.
    pub fn load(&mut self, ty: Type, address: Value) -> Value {
        self.inst(Op::Load(Access::default()), ty, &[address])
    }

    /// Writes memory, which need not be aligned.
    pub fn store(&mut self, address: Value, value: Value) {
        self.inst(Op::Store(Access::default()), Type::VOID, &[address, value]);
    }

    /// Adds a variable, and sets it to `initial`, whose type it keeps.
    pub fn variable(&mut self, initial: Value) -> Variable {
        let ty = self.type_of(initial);
        let address = self.slot(ty.bytes(), ty.bytes().next_power_of_two().min(16), SlotKind::Scalar);
        self.store(address, initial);
        Variable { address, ty }
    }

    /// What a variable holds now.
    pub fn get(&mut self, variable: Variable) -> Value {
        self.load(variable.ty, variable.address)
    }

    /// Changes a variable.
    pub fn set(&mut self, variable: Variable, value: Value) {
        if self.type_of(value) != variable.ty {
            self.complain(format!("a variable of the type {} cannot hold {}", variable.ty, self.type_of(value)));
        }
        self.store(variable.address, value);
    }
}

/// Calls and terminators.
impl FunctionBuilder<'_> {
    /// Calls a function that the module has declared, and gives one value for each of its prototype's results.
    pub fn call(&mut self, function: Symbol, args: &[Value]) -> Vec<Value> {
        let (prototype, callee) = (self.prototype_of(function), self.address(function));
        self.call_indirect(callee, &prototype, args)
    }

    /// Calls the function that `callee` points to. Nothing can check that it has this prototype.
    pub fn call_indirect(&mut self, callee: Value, prototype: &Prototype, args: &[Value]) -> Vec<Value> {
        let types: Vec<_> = args.iter().map(|&arg| self.type_of(arg)).collect();
        let expected: Vec<_> = prototype.params.iter().map(|param| param.ty).collect();
        let unnamed = types.strip_prefix(&expected[..]).filter(|rest| rest.is_empty() || prototype.variadic);
        match unnamed {
            None => self.complain(format!("a function that takes {expected:?} is called with {types:?}")),
            Some(rest) if rest.iter().any(|ty| ty.bits() < if ty.is_float() { 64 } else { 32 }) => {
                self.complain(format!("the arguments for `...` must be widened as in C, but are {rest:?}"));
            }
            Some(_) => {}
        }
        let signature = self.signature(prototype, unnamed.unwrap_or_default());
        let site = self.func_mut().calls.push(CallSite { signature, ..CallSite::default() });
        let call = self.inst(Op::Call(site), Type::VOID, &[&[callee], args].concat());
        prototype.results.iter().enumerate().map(|(index, result)| self.raw().result(call, index, result.ty)).collect()
    }

    /// Ends the block with a jump, whose arguments become the target's parameters.
    pub fn jump(&mut self, to: Block, args: &[Value]) {
        self.raw().jump(to, args);
    }

    /// Ends the block with a choice, by an `i1`, between two blocks that have no parameters.
    pub fn branch(&mut self, condition: Value, if_true: Block, if_false: Block) {
        self.raw().terminate(Op::Branch, &[condition], &[Edge::new(if_true, 0.5), Edge::new(if_false, 0.5)]);
    }

    /// Ends the block with a choice, by an integer, among blocks that have no parameters.
    pub fn switch(&mut self, key: Value, cases: &[(i64, Block)], default: Block) {
        // Cases with the same target share an edge, and the default's is the first.
        let mut targets: Vec<_> = cases.iter().map(|case| case.1).filter(|&target| target != default).collect();
        targets.sort_unstable();
        targets.dedup();
        let (ty, edge_to) = (self.type_of(key), |target| targets.binary_search(&target).map_or(0, |at| at as u32 + 1));
        let cases =
            Vec::from_iter(cases.iter().map(|case| Case { value: self.int(ty, case.0), edge: edge_to(case.1) }));
        let cases = Span::append(&mut self.func_mut().cases, cases);
        let share = 1.0 / (1 + targets.len()) as f32;
        let edges: Vec<_> = std::iter::once(default).chain(targets).map(|to| Edge::new(to, share)).collect();
        self.raw().terminate(Op::Switch(cases), &[key], &edges);
    }

    /// Ends the block by returning one value for each of the prototype's results.
    pub fn ret(&mut self, results: &[Value]) {
        self.raw().terminate(Op::Return, results, &[]);
    }

    /// Ends a block whose end is never reached, as after a call of `exit`.
    pub fn unreachable(&mut self) {
        self.raw().terminate(Op::Unreachable, &[], &[]);
    }
}

impl FunctionBuilder<'_> {
    fn func(&self) -> &Function {
        &self.module.functions[self.index]
    }

    fn func_mut(&mut self) -> &mut Function {
        &mut self.module.functions[self.index]
    }

    fn owns(&mut self, block: Block) -> bool {
        let is_ours = block.index() < self.func().block_count();
        if !is_ours {
            self.complain(format!("{block} is not a block of this function"));
        }
        is_ours
    }

    fn prototype_of(&mut self, function: Symbol) -> Prototype {
        self.module.prototype(function).cloned().unwrap_or_else(|| {
            self.module.complain(format!("{function} was not declared as a function of this module"));
            Prototype::default()
        })
    }

    fn signature(&mut self, prototype: &Prototype, unnamed: &[Type]) -> Signature {
        let (pool, unnamed) = (&mut self.func_mut().abi_values, unnamed.iter().copied().map(AbiValue::plain));
        let params = Span::append(pool, prototype.params.iter().copied().chain(unnamed));
        Signature {
            params,
            results: Span::append(pool, prototype.results.iter().copied()),
            variadic: prototype.variadic,
        }
    }

    fn slot(&mut self, size: u32, align: u32, kind: SlotKind) -> Value {
        let align_log2 = self.module.align_log2(align);
        let slot = self.func_mut().slots.push(SlotData { size, align_log2, kind });
        self.raw().leaf(Op::Slot(slot), Type::PTR)
    }

    fn complain(&mut self, message: String) {
        let name = self.module.module.symbols.get(self.func().symbol).map_or("", |symbol| &symbol.name);
        self.module.complain(format!("in `{}`: {message}", name.escape_debug()));
    }
}
