//! The small questions and edits that many passes need.
//!
//! A value is replaced by making it an alias, which costs nothing at once. Until the pass ends its users still name it,
//! so a pass that reads arguments after replacing something calls [`resolve_args`] or [`Function::resolve`] first.

use regatta_graph::Cfg;
pub use regatta_ir::edit::{before, replace, terminator};
use regatta_ir::{Block, Builder, CallFlags, Edge, Effects, Facts, Function, Op, Shape, Span, Type, Value};
use smallvec::SmallVec;

/// A short list of values.
pub type Values = SmallVec<[Value; 8]>;

/// A constant of any type, with `bits` in each lane.
#[inline]
pub fn constant(func: &mut Function, ty: Type, bits: i64) -> Value {
    Builder::at_end(func, Block::ENTRY).constant(ty, bits)
}

/// An undefined value.
#[inline]
pub fn undef(func: &mut Function, ty: Type) -> Value {
    func.new_node(Op::Undef, ty, &[], func.position)
}

/// Whether two values are one node, or equal constants. Each use of a constant may have a node of its own.
#[inline]
pub fn same(func: &Function, one: Value, other: Value) -> bool {
    let (a, b) = (&func[one], &func[other]);
    one == other || a.op.is_constant() && a.ty == b.ty && a.op == b.op
}

/// Makes the arguments of `value` name what they stand for.
#[inline]
pub fn resolve_args(func: &mut Function, value: Value) {
    for index in 0..func.args(value).len() {
        func.args_mut(value)[index] = func.resolve(func.arg(value, index));
    }
}

/// A copy of the instruction `value` that is in no block yet, with each argument passed through `map`. A terminator's
/// edges belong to its block, and are not copied.
pub fn duplicate(func: &mut Function, value: Value, map: impl FnMut(Value) -> Value) -> Value {
    let (mut node, args): (_, Values) = (func[value], func.args(value).iter().copied().map(map).collect());
    match &mut node.op {
        Op::Call(site) | Op::Invoke(site) => *site = func.calls.push(func.calls[*site]),
        Op::Switch(cases) => {
            func.cases.extend_from_within(cases.range());
            cases.start = func.cases.len() as u32 - cases.len;
        }
        _ => {}
    }
    let copy = func.new_node(node.op, node.ty, &args, node.position);
    func[copy].facts = node.facts;
    copy
}

/// Whether the instruction may run where it did not: it depends only on its arguments, and cannot trap. It may then
/// give poison where its facts fail, which is harmless as long as it has the same users.
#[inline]
pub fn is_speculatable(func: &Function, value: Value) -> bool {
    let divisor = || func.constant(func.resolve(func.arg(value, 1)));
    match func[value].op {
        Op::UDiv | Op::URem => divisor().is_some_and(|divisor| divisor != 0),
        Op::SDiv | Op::SRem => divisor().is_some_and(|divisor| divisor != 0 && divisor != -1),
        // A target's intrinsic may be guarded by a test of the CPU's features.
        Op::Intrinsic { .. } => false,
        op => is_pure(op),
    }
}

/// Whether the operation's value depends only on its arguments, though it may trap.
#[inline]
pub fn is_pure(op: Op) -> bool {
    matches!(op.shape(), Shape::Int(_) | Shape::Float(_) | Shape::Conversion | Shape::Pure)
}

/// Whether the instruction must run even if nothing uses its value or its results.
#[inline]
pub fn is_necessary(func: &Function, value: Value) -> bool {
    match func[value].op {
        Op::Call(site) => {
            let call = &func.calls[site];
            call.effects == Effects::Writes || !call.flags.contains(CallFlags::NO_UNWIND | CallFlags::WILL_RETURN)
        }
        op => op.has_effect(),
    }
}

/// Makes `block` end with `op` on `args`, with these edges, whose probabilities are yet to be estimated.
pub fn end_with(func: &mut Function, block: Block, op: Op, args: &[Value], edges: &[Edge]) {
    let last = terminator(func, block);
    (func[last].op, func[last].facts) = (op, Facts::empty());
    func.set_args(last, args);
    func.set_edges(block, edges);
}

/// Makes `block`, which does not end with an invoke, always take its edge number `index`.
pub fn fold_to_jump(func: &mut Function, block: Block, index: usize) {
    let edge = Edge { probability: 1.0, ..func.edges(block)[index] };
    end_with(func, block, Op::Jump, &[], &[edge]);
}

/// The edge that the branch or switch `terminator` takes if its argument is `bits`.
pub fn edge_taken(func: &Function, terminator: Value, bits: i64) -> usize {
    match func[terminator].op {
        Op::Switch(cases) => {
            let case = func.cases[cases].iter().find(|case| func.constant(case.value) == Some(bits));
            case.map_or(0, |case| case.edge as usize)
        }
        _ => usize::from(bits == 0),
    }
}

/// Drops the parameters that `keep` does not want, with their arguments, in every reachable block but the entry.
/// Returns whether there were any.
pub fn retain_params(func: &mut Function, cfg: &Cfg, keep: impl Fn(&Function, Value) -> bool) -> bool {
    let blocks = cfg.reverse_postorder();
    let loses = |func: &Function, block| func.params(block).iter().any(|&param| !keep(func, param));
    if !blocks[1..].iter().any(|&block| loses(func, block)) {
        return false;
    }
    let mut kept = Values::new();
    for &block in blocks {
        for index in 0..func.edges(block).len() {
            let edge = func.edges(block)[index];
            if loses(func, edge.to) {
                let pairs = func.list(edge.args).iter().zip(func.params(edge.to));
                kept.clear();
                kept.extend(pairs.filter(|&(_, &param)| keep(func, param)).map(|(&arg, _)| arg));
                func.edges_mut(block)[index].args = func.new_list(&kept);
            }
        }
    }
    for &block in &blocks[1..] {
        if loses(func, block) {
            kept.clear();
            kept.extend(func.params(block).iter().filter(|&&param| keep(func, param)).copied());
            func.set_params(block, &kept);
        }
    }
    true
}

/// A new list: `list`, and then `more`.
pub fn extended(func: &mut Function, list: Span, more: impl IntoIterator<Item = Value>) -> Span {
    let all: Values = func.list(list).iter().copied().chain(more).collect();
    func.new_list(&all)
}

/// Steps through a block's instructions while they are being edited. The one in hand may be removed or replaced.
pub struct Cursor(Option<Value>);

impl Cursor {
    /// Starts at the first instruction.
    #[inline]
    pub fn new(func: &Function, block: Block) -> Cursor {
        Cursor(func.first(block))
    }

    /// The next instruction.
    #[inline]
    pub fn next(&mut self, func: &Function) -> Option<Value> {
        let value = self.0?;
        self.0 = func[value].next();
        Some(value)
    }
}

/// Drops the parameters that have been made aliases, and says whether there were any.
pub fn drop_aliased_params(func: &mut Function, cfg: &Cfg) -> bool {
    retain_params(func, cfg, |func, param| matches!(func[param].op, Op::Param))
}

/// Whether `value` is one of the parameters of `block`.
#[inline]
pub fn is_param_of(func: &Function, value: Value, block: Block) -> bool {
    matches!(func[value].op, Op::Param) && func[value].block() == Some(block)
}

/// Whether `block` starts with [`Op::Unreachable`], so that no edge to it is ever taken.
pub fn is_dead_end(func: &Function, block: Block) -> bool {
    func.first(block).is_some_and(|first| func[first].op == Op::Unreachable)
}

/// Whether two edges lead to one block with the same arguments.
pub fn same_way(func: &Function, one: &Edge, other: &Edge) -> bool {
    let mut pairs = func.list(one.args).iter().zip(func.list(other.args));
    one.to == other.to && pairs.all(|(&one, &other)| same(func, func.resolve(one), func.resolve(other)))
}

/// Appends to `block` the block that it jumps to, which nothing else reaches and which is left empty.
pub fn absorb_successor(func: &mut Function, block: Block) {
    let (jump, edge) = (terminator(func, block), func.edges(block)[0]);
    for index in 0..edge.args.len as usize {
        func.alias(func.params(edge.to)[index], func.list(edge.args)[index]);
    }
    func.set_params(edge.to, &[]);
    func.remove(jump);
    func.insert(jump, edge.to, func.first(edge.to));
    func.split_block(jump, block);
    func.remove(jump);
}
