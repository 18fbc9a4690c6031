//! Adds instructions to a function at a moving point.

use regatta_graph::{Block, Span};

use crate::{AbiValue, CallFlags, CallSite, Edge, Effects, Function, IntCond, Op, Position, Signature, Type, Value};

/// A place in a function where new instructions go. It checks nothing; the [`Verifier`](crate::Verifier) does.
pub struct Builder<'f> {
    /// The function being added to.
    pub func: &'f mut Function,
    /// The position that new nodes get.
    pub position: Position,
    block: Block,
    /// The instruction that new ones go before; none to append.
    next: Option<Value>,
}

impl<'f> Builder<'f> {
    /// Appends to `block`.
    #[inline]
    pub fn at_end(func: &'f mut Function, block: Block) -> Builder<'f> {
        Builder { position: func.position, func, block, next: None }
    }

    /// Moves to the end of `block`.
    #[inline]
    pub fn move_to_end(&mut self, block: Block) {
        (self.block, self.next) = (block, None);
    }

    /// Moves to just before the instruction `next`, and takes its position.
    #[inline]
    pub fn move_before(&mut self, next: Value) {
        self.block = self.func[next].block().expect("an instruction is in a block");
        (self.next, self.position) = (Some(next), self.func[next].position);
    }

    /// The block being added to.
    #[inline]
    pub fn block(&self) -> Block {
        self.block
    }

    /// The type of `value`.
    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.func[value].ty
    }

    /// Adds an instruction.
    #[inline]
    pub fn inst(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        if self.next.is_none() {
            return self.func.append(self.block, op, ty, args, self.position);
        }
        let value = self.func.new_node(op, ty, args, self.position);
        self.func.insert(value, self.block, self.next);
        value
    }

    /// Makes a node that is not an instruction: a constant, or a parameter for [`Function::set_params`].
    #[inline]
    pub fn leaf(&mut self, op: Op, ty: Type) -> Value {
        self.func.new_node(op, ty, &[], self.position)
    }

    /// A constant of any type, with `bits` truncated or sign-extended into each lane.
    #[inline]
    pub fn constant(&mut self, ty: Type, bits: i64) -> Value {
        if ty.is_vector() || ty.lane_bits() > 64 {
            return self.wide_splat(ty, bits);
        }
        self.leaf(Op::Const(ty.sign_extend(bits)), ty)
    }

    fn wide_splat(&mut self, ty: Type, bits: i64) -> Value {
        let lane = (0..ty.lane_bits()).step_by(64).map(|low| {
            let word = if low == 0 { bits } else { bits >> 63 };
            Type::int((ty.lane_bits() - low).min(64)).zero_extend(word)
        });
        let words = Span::append(&mut self.func.words, (0..ty.lanes()).flat_map(|_| lane.clone()));
        self.leaf(Op::Wide(words), ty)
    }

    /// An operation whose result has the type of its first argument.
    #[inline]
    pub fn binary(&mut self, op: Op, left: Value, right: Value) -> Value {
        self.inst(op, self.ty(left), &[left, right])
    }

    /// The same, with a constant for the second argument.
    #[inline]
    pub fn binary_constant(&mut self, op: Op, left: Value, right: i64) -> Value {
        let right = self.constant(self.ty(left), right);
        self.binary(op, left, right)
    }

    /// Compares two integers, giving `i1` lanes.
    pub fn compare(&mut self, cond: IntCond, left: Value, right: Value) -> Value {
        self.inst(Op::ICmp(cond), self.ty(left).with_lane(Type::I1), &[left, right])
    }

    /// Chooses between two values.
    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.inst(Op::Select, self.ty(if_true), &[condition, if_true, if_false])
    }

    /// Brings an integer to the width of `ty`, truncating it or applying `extension` as needed.
    #[inline]
    pub fn resize(&mut self, value: Value, ty: Type, extension: Op) -> Value {
        match self.ty(value).lane_bits().cmp(&ty.lane_bits()) {
            std::cmp::Ordering::Less => self.inst(extension, ty, &[value]),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.inst(Op::Trunc, ty, &[value]),
        }
    }

    /// A pointer `bytes` further on.
    #[inline]
    pub fn offset(&mut self, pointer: Value, bytes: i64) -> Value {
        if bytes == 0 { pointer } else { self.binary_constant(Op::PtrAdd, pointer, bytes) }
    }

    /// Calls `callee` with arguments that have no attributes. The results come from [`Builder::result`].
    pub fn call(&mut self, callee: Value, args: &[Value], results: &[Type], flags: CallFlags) -> Value {
        let start = self.func.abi_values.len();
        for &arg in args {
            self.func.abi_values.push(AbiValue::plain(self.ty(arg)));
        }
        let params = Span::between(start, start + args.len());
        let results = Span::append(&mut self.func.abi_values, results.iter().map(|&ty| AbiValue::plain(ty)));
        let signature = Signature { params, results, variadic: false };
        let site = self.func.calls.push(CallSite { signature, flags, effects: Effects::Writes, borrowed: 0 });
        self.inst(Op::Call(site), Type::VOID, &[&[callee], args].concat())
    }

    /// Takes one result of `producer`. No other instruction may come between them.
    #[inline]
    pub fn result(&mut self, producer: Value, index: usize, ty: Type) -> Value {
        self.inst(Op::Result(index as u32), ty, &[producer])
    }

    /// Ends the block.
    #[inline]
    pub fn terminate(&mut self, op: Op, args: &[Value], edges: &[Edge]) -> Value {
        self.func.set_edges(self.block, edges);
        self.inst(op, Type::VOID, args)
    }

    /// Ends the block with a jump.
    pub fn jump(&mut self, to: Block, args: &[Value]) {
        let args = self.func.new_list(args);
        self.terminate(Op::Jump, &[], &[Edge { to, args, probability: 1.0 }]);
    }
}
