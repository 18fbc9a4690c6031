//! A function body: flat arrays of nodes, blocks and edges, and the primitive edits on them.
//!
//! Lists are spans of shared pools. Changing a list's length appends a new span and abandons the old one, which costs
//! nothing that matters because the whole function is cleared and its buffers reused once it is compiled.

use std::ops::{Index, IndexMut};

use cranelift_entity::{PrimaryMap, packed_option::PackedOption};
use regatta_graph::{Block, FlowGraph, Span};

use crate::{AbiValue, CallId, CallSite, Clause, Facts, InlineAsm, Op, Position, Signature, Symbol, Type};

regatta_graph::id! {
    /// A node, and the value that it computes.
    Value, "v"
}

regatta_graph::id! {
    /// A fixed piece of the stack frame.
    Slot, "slot"
}

/// One function's body. Its first block is the entry.
#[derive(Clone, Default)]
pub struct Function {
    /// The symbol that this body defines.
    pub symbol: Symbol,
    /// Where the definition starts.
    pub position: Position,
    /// Its parameters and results.
    pub signature: Signature,
    /// Its attributes.
    pub flags: FunctionFlags,
    /// How often a profile saw it called.
    pub entry_count: Option<u64>,
    /// The routine that the unwinder asks about this function's landing pads.
    pub personality: Option<Symbol>,
    /// The fixed pieces of its frame.
    pub slots: PrimaryMap<Slot, SlotData>,
    /// What its calls carry beside their arguments.
    pub calls: PrimaryMap<CallId, CallSite>,
    /// The blocks whose addresses are taken, each with the symbol that names it.
    pub labels: Vec<(Symbol, Block)>,
    /// The pool of signatures' parameters and results.
    pub abi_values: Vec<AbiValue>,
    /// The pool of shuffle indices and wide constants. A constant has its lanes in order, each in as many little-endian
    /// words as it needs, with the spare bits zero.
    pub words: Vec<u64>,
    /// The pool of switch cases.
    pub cases: Vec<Case>,
    /// The pool of landing pads' clauses.
    pub clauses: Vec<Clause>,
    /// What its [`Op::Asm`] nodes stand for.
    pub assembly: Vec<InlineAsm>,
    nodes: PrimaryMap<Value, Node>,
    blocks: PrimaryMap<Block, BlockData>,
    edges: Vec<Edge>,
    /// The pool of nodes' arguments, blocks' parameters and edges' arguments.
    values: Vec<Value>,
    has_aliases: bool,
}

/// An instruction, a constant or a block parameter.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// What it computes.
    pub op: Op,
    /// `VOID` if there is no value, or if the values come through [`Op::Result`].
    pub ty: Type,
    /// What is promised about it.
    pub facts: Facts,
    /// Where it came from, for errors.
    pub position: Position,
    args: Span,
    block: PackedOption<Block>,
    previous: PackedOption<Value>,
    next: PackedOption<Value>,
}

#[derive(Clone, Copy, Default)]
struct BlockData {
    first: PackedOption<Value>,
    last: PackedOption<Value>,
    params: Span,
    edges: Span,
}

/// A way out of a block.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// The block that it leads to.
    pub to: Block,
    /// The values for the target's parameters, made by [`Function::new_list`].
    pub args: Span,
    /// The chance that control leaves the block this way.
    pub probability: f32,
}

impl Edge {
    /// Scales the probabilities of a block's edges to add up to one.
    #[inline]
    pub fn normalise(edges: &mut [Edge]) {
        const LEAST: f32 = 1e-12;
        let total: f32 = edges.iter().map(|edge| edge.probability.max(LEAST)).sum();
        edges.iter_mut().for_each(|edge| edge.probability = edge.probability.max(LEAST) / total);
    }

    /// An edge with no arguments.
    #[inline]
    pub fn new(to: Block, probability: f32) -> Edge {
        Edge { to, args: Span::default(), probability }
    }
}

/// One case of a switch. Cases with the same target share an edge.
#[derive(Clone, Copy, Debug)]
pub struct Case {
    /// A constant of the key's type.
    pub value: Value,
    /// An index into the block's edges.
    pub edge: u32,
}

/// The size and purpose of a stack slot.
#[derive(Clone, Copy, Debug)]
pub struct SlotData {
    /// Its size in bytes.
    pub size: u32,
    /// It is aligned to two to this power.
    pub align_log2: u8,
    /// What it holds.
    pub kind: SlotKind,
}

/// What a slot holds, ordered from the bottom of the frame up, so that an overrun reaches the guard and no scalar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SlotKind {
    /// Holds no array.
    Scalar,
    /// Is or contains an array.
    Array,
    /// The stack protector's copy of [`Op::StackGuard`].
    Guard,
}

bitflags::bitflags! {
    /// A function's attributes.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct FunctionFlags: u16 {
        /// No exception leaves it.
        const NO_UNWIND = 1;
        /// It sets up a frame pointer.
        const KEEP_FRAME_POINTER = 1 << 1;
        /// It does so if it makes a call.
        const KEEP_FRAME_POINTER_UNLESS_LEAF = 1 << 2;
        /// It keeps nothing below the stack pointer.
        const NO_RED_ZONE = 1 << 3;
        /// It is rarely called.
        const COLD = 1 << 4;
        /// Small code matters more than fast code.
        const OPTIMISE_FOR_SIZE = 1 << 5;
        /// The optimiser must leave it alone.
        const OPTIMISE_NOTHING = 1 << 6;
        /// Calls of it must stay calls.
        const NO_INLINE = 1 << 7;
        /// It is to be inlined wherever it can be.
        const ALWAYS_INLINE = 1 << 8;
        /// Guard the frame if it holds an array, as `-fstack-protector` asks.
        const PROTECT_ARRAYS = 1 << 9;
        /// Guard it if the address of any slot escapes, too.
        const PROTECT_STRONG = 1 << 10;
        /// Guard it whatever it holds.
        const PROTECT_ALWAYS = 1 << 11;
        /// The source declared it `inline`.
        const INLINE_HINT = 1 << 12;
        /// Every module that needs it has a definition, so this one may go if nothing here uses it.
        const DISCARDABLE = 1 << 13;
    }
}

impl Index<Value> for Function {
    type Output = Node;

    #[inline]
    fn index(&self, value: Value) -> &Node {
        &self.nodes[value]
    }
}

impl IndexMut<Value> for Function {
    #[inline]
    fn index_mut(&mut self, value: Value) -> &mut Node {
        &mut self.nodes[value]
    }
}

impl FlowGraph for Function {
    #[inline]
    fn block_count(&self) -> usize {
        self.blocks.len()
    }

    #[inline]
    fn successors(&self, block: Block) -> impl Iterator<Item = Block> {
        self.edges(block).iter().map(|edge| edge.to)
    }
}

impl Node {
    /// The block that holds the node. Constants and removed instructions have none.
    #[inline]
    pub fn block(&self) -> Option<Block> {
        self.block.expand()
    }

    /// The instruction before this one in its block.
    #[inline]
    pub fn previous(&self) -> Option<Value> {
        self.previous.expand()
    }

    /// The instruction after this one in its block.
    #[inline]
    pub fn next(&self) -> Option<Value> {
        self.next.expand()
    }
}

/// Reading.
impl Function {
    /// The number of nodes ever made, which bounds every [`Value`].
    #[inline]
    pub fn value_count(&self) -> usize {
        self.nodes.len()
    }

    /// Every node ever made, in the order of their values.
    #[inline]
    pub fn nodes(&self) -> impl ExactSizeIterator<Item = &Node> {
        self.nodes.values()
    }

    /// Every block, reachable or not, in the order of creation.
    #[inline]
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + use<> {
        self.blocks.keys()
    }

    /// A block's instructions, first to last.
    #[inline]
    pub fn instructions(&self, block: Block) -> impl Iterator<Item = Value> {
        std::iter::successors(self.first(block), |&value| self[value].next())
    }

    /// A block's first instruction.
    #[inline]
    pub fn first(&self, block: Block) -> Option<Value> {
        self.blocks[block].first.expand()
    }

    /// A block's last instruction, which in a finished block is its terminator.
    #[inline]
    pub fn last(&self, block: Block) -> Option<Value> {
        self.blocks[block].last.expand()
    }

    /// A block's parameters.
    #[inline]
    pub fn params(&self, block: Block) -> &[Value] {
        self.list(self.blocks[block].params)
    }

    /// The edges out of a block.
    #[inline]
    pub fn edges(&self, block: Block) -> &[Edge] {
        &self.edges[self.blocks[block].edges]
    }

    /// The targets of a block's edges, with their probabilities.
    #[inline]
    pub fn weighted_successors(&self, block: Block) -> impl Iterator<Item = (Block, f32)> {
        self.edges(block).iter().map(|edge| (edge.to, edge.probability))
    }

    /// A node's arguments.
    #[inline]
    pub fn args(&self, value: Value) -> &[Value] {
        self.list(self[value].args)
    }

    /// One of a node's arguments.
    #[inline]
    pub fn arg(&self, value: Value, index: usize) -> Value {
        debug_assert!(index < self.args(value).len());
        self.values[self[value].args.start as usize + index]
    }

    /// The values of a list, such as an edge's arguments.
    #[inline]
    pub fn list(&self, list: Span) -> &[Value] {
        &self.values[list]
    }

    /// Every list that was ever stored, end to end. A list's span is of this.
    pub fn list_pool(&self) -> &[Value] {
        &self.values
    }

    /// The sign-extended bits of `value`, if it is an [`Op::Const`].
    #[inline]
    pub fn constant(&self, value: Value) -> Option<i64> {
        if let Op::Const(bits) = self[value].op { Some(bits) } else { None }
    }

    /// Whether `value` is the sum of its two arguments.
    #[inline]
    pub fn is_addition(&self, value: Value) -> bool {
        match self[value].op {
            Op::Add | Op::PtrAdd => true,
            Op::Or => self[value].facts.contains(Facts::DISJOINT),
            _ => false,
        }
    }

    /// `value` as another value plus a constant, if it is that.
    #[inline]
    pub fn added_constant(&self, value: Value) -> Option<(Value, i64)> {
        let addend = self.is_addition(value).then(|| self.constant(self.arg(value, 1)))??;
        Some((self.arg(value, 0), addend))
    }

    /// The [`Op::Result`] nodes of `producer`, each with its index.
    pub fn results(&self, producer: Value) -> impl Iterator<Item = (usize, Value)> {
        let first = match (self[producer].op, self[producer].block()) {
            (Op::Invoke(_), Some(block)) => self.first(self.edges(block)[0].to),
            _ => self[producer].next(),
        };
        std::iter::successors(first, |&value| self[value].next()).map_while(|value| match self[value].op {
            Op::Result(index) => Some((index as usize, value)),
            _ => None,
        })
    }

    /// What the function returns from `block`, if that ends in a return or jumps to one with only lifetimes to end first.
    pub fn returned_from(&self, block: Block) -> Option<impl Iterator<Item = Value>> {
        let (last, params, args) = match self.edges(block) {
            [edge] => {
                let mut first_few = self.instructions(edge.to).take(8);
                let first = first_few.find(|&value| !matches!(self[value].op, Op::LifetimeEnd(_)))?;
                (first, self.params(edge.to), self.list(edge.args))
            }
            _ => (self.last(block)?, &[][..], &[][..]),
        };
        let passed = |&value: &Value| params.iter().position(|&param| param == value).map_or(value, |at| args[at]);
        (self[last].op == Op::Return).then(|| self.args(last).iter().map(passed))
    }
}

/// Editing.
impl Function {
    /// Empties the function, keeping its buffers, to hold the body of `symbol`.
    pub fn reset(&mut self, symbol: Symbol) {
        (self.symbol, self.position, self.personality, self.has_aliases) = (symbol, 0, None, false);
        (self.signature, self.flags, self.entry_count) = Default::default();
        self.slots.clear();
        self.calls.clear();
        self.labels.clear();
        self.abi_values.clear();
        self.words.clear();
        self.cases.clear();
        self.clauses.clear();
        self.assembly.clear();
        self.nodes.clear();
        self.blocks.clear();
        self.edges.clear();
        self.values.clear();
    }

    /// Adds an empty block.
    #[inline]
    pub fn new_block(&mut self) -> Block {
        self.blocks.push(BlockData::default())
    }

    /// Adds a node that is in no block yet.
    #[inline]
    pub fn new_node(&mut self, op: Op, ty: Type, args: &[Value], position: Position) -> Value {
        let args = if args.is_empty() { Span::default() } else { self.new_list(args) };
        let (block, previous, next) = Default::default();
        self.nodes.push(Node { op, ty, facts: Facts::empty(), position, args, block, previous, next })
    }

    /// Adds an instruction at the end of `block`: [`Function::new_node`] and [`Function::insert`] in one cheaper step.
    #[inline(always)]
    pub fn append(&mut self, block: Block, op: Op, ty: Type, args: &[Value], position: Position) -> Value {
        let (value, args) = (self.nodes.next_key(), self.new_list(args));
        let previous = std::mem::replace(&mut self.blocks[block].last, value.into());
        *self.link_after(block, previous.expand()) = value.into();
        let (facts, block, next) = (Facts::empty(), block.into(), None.into());
        self.nodes.push(Node { op, ty, facts, position, args, block, previous, next })
    }

    /// Stores a list of values.
    #[inline(always)]
    pub fn new_list(&mut self, values: &[Value]) -> Span {
        let start = self.values.len();
        self.values.extend_from_slice(values);
        Span::between(start, self.values.len())
    }

    /// The values of a list, to change in place.
    #[inline]
    pub fn list_mut(&mut self, list: Span) -> &mut [Value] {
        &mut self.values[list]
    }

    /// A node's arguments, to change in place.
    #[inline]
    pub fn args_mut(&mut self, value: Value) -> &mut [Value] {
        self.list_mut(self[value].args)
    }

    /// Gives a node other arguments.
    #[inline]
    pub fn set_args(&mut self, value: Value, args: &[Value]) {
        self[value].args = self.new_list(args);
    }

    /// Makes `params`, which are [`Op::Param`] nodes, the block's parameters.
    pub fn set_params(&mut self, block: Block, params: &[Value]) {
        for &param in params {
            self[param].block = block.into();
        }
        self.blocks[block].params = self.new_list(params);
    }

    /// Gives a block other edges.
    #[inline]
    pub fn set_edges(&mut self, block: Block, edges: &[Edge]) {
        self.blocks[block].edges = Span::append(&mut self.edges, edges.iter().copied());
    }

    /// The edges out of a block, to change in place.
    #[inline]
    pub fn edges_mut(&mut self, block: Block) -> &mut [Edge] {
        &mut self.edges[self.blocks[block].edges]
    }

    /// Puts `value` into `block`, before the instruction `next` or else at the end.
    #[inline]
    pub fn insert(&mut self, value: Value, block: Block, next: Option<Value>) {
        let previous = std::mem::replace(self.link_before(block, next), value.into());
        *self.link_after(block, previous.expand()) = value.into();
        let node = &mut self[value];
        (node.block, node.previous, node.next) = (block.into(), previous, next.into());
    }

    /// Takes an instruction out of its block.
    pub fn remove(&mut self, value: Value) {
        let Node { previous, next, .. } = self[value];
        let block = self[value].block.take().expect("only an instruction in a block can be removed");
        *self.link_before(block, next.expand()) = previous;
        *self.link_after(block, previous.expand()) = next;
    }

    #[inline]
    fn link_before(&mut self, block: Block, next: Option<Value>) -> &mut PackedOption<Value> {
        next.map_or(&mut self.blocks[block].last, |next| &mut self.nodes[next].previous)
    }

    #[inline]
    fn link_after(&mut self, block: Block, previous: Option<Value>) -> &mut PackedOption<Value> {
        previous.map_or(&mut self.blocks[block].first, |previous| &mut self.nodes[previous].next)
    }

    /// Moves what follows the instruction `last`, and the edges of its block, to the empty block `rest`.
    pub fn split_block(&mut self, last: Value, rest: Block) {
        let block = self[last].block().expect("an instruction is in a block");
        while let Some(value) = self[last].next() {
            self.remove(value);
            self.insert(value, rest, None);
        }
        self.blocks[rest].edges = std::mem::take(&mut self.blocks[block].edges);
    }

    /// Puts a block that only jumps on one of the edges of `from`, and returns it.
    #[inline]
    pub fn split_edge(&mut self, from: Block, index: usize) -> Block {
        let (between, edge) = (self.new_block(), self.edges(from)[index]);
        let jump = self.new_node(Op::Jump, Type::VOID, &[], self.position);
        self.insert(jump, between, None);
        self.set_edges(between, &[Edge { probability: 1.0, ..edge }]);
        self.edges_mut(from)[index] = Edge::new(between, edge.probability);
        between
    }

    /// Makes `old`, which is in no block's instructions, stand for `new`. Aliases must not form a cycle.
    pub fn alias(&mut self, old: Value, new: Value) {
        self[old].op = Op::Alias;
        self.set_args(old, &[new]);
        self.has_aliases = true;
    }

    /// What `value` stands for.
    #[inline]
    pub fn resolve(&self, mut value: Value) -> Value {
        while matches!(self[value].op, Op::Alias) {
            value = self.arg(value, 0);
        }
        value
    }

    /// Replaces every use of an alias by what it stands for, in one sweep.
    pub fn resolve_aliases(&mut self) {
        if !std::mem::take(&mut self.has_aliases) {
            return;
        }
        for index in 0..self.values.len() {
            let mut step = self.values[index];
            if !matches!(self[step].op, Op::Alias) {
                continue;
            }
            let target = self.resolve(step);
            self.values[index] = target;
            // Shorten the chain, so that a long one is walked only once.
            while matches!(self[step].op, Op::Alias) {
                step = std::mem::replace(&mut self.args_mut(step)[0], target);
            }
        }
    }
}
