//! Turns a function's calls to itself in tail position into a loop.
//!
//! The function is split into a prelude, which keeps the signature, and a loop over the parameters that vary. If no
//! recursion is left it can then be inlined. A call whose result is only combined by an associative and commutative
//! operation, as in `n * factorial(n - 1)`, counts too: the loop carries an accumulator.

use regatta_graph::Flow;
use regatta_ir::{Block, Builder, CallFlags, Function, Op, Shape, Type, Value};

use super::calls::{fits, has_must_tail, has_simple_params, invariant_params, kept};
use super::escape::Escapes;
use crate::{Changed, FunctionPass, Unit};

/// The `tail-recursion` pass.
#[derive(Default)]
pub struct TailRecursion {
    escapes: Escapes,
}

struct Recursion {
    call: Value,
    /// The instruction that combines the result, and its other argument.
    combiner: Option<(Value, Value)>,
}

impl FunctionPass for TailRecursion {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, unit: &Unit) -> Changed {
        let mut recursions: Vec<_> = flow.loops.order().iter().filter_map(|&block| recursion(func, block)).collect();
        if recursions.is_empty() || unit.module.is_interposable(func.symbol) || !has_simple_params(func) {
            return Changed::Nothing;
        }
        self.escapes.compute(func, flow.loops.order(), |_| false);
        recursions.retain(|recursion| !self.escapes.shows_frame(func, recursion.call));
        // Nothing may come between another `musttail` call and its return.
        let may_combine = !has_must_tail(func);
        let op_of = |recursion: &Recursion| recursion.combiner.map(|(combiner, _)| func[combiner].op);
        let op = recursions.iter().find_map(op_of).filter(|_| may_combine);
        recursions.retain(|recursion| recursion.combiner.is_none() || op_of(recursion) == op);
        if recursions.is_empty() {
            return Changed::Nothing;
        }
        make_loop(func, &recursions, op);
        Changed::Graph
    }
}

/// The call that ends a block, if it is to the function itself and its results are returned.
fn recursion(func: &Function, block: Block) -> Option<Recursion> {
    let returned: Vec<_> = func.returned_from(block)?.collect();
    let before = std::iter::successors(func[func.last(block)?].previous(), |&value| func[value].previous());
    let mut after = before.take_while(|&value| may_follow(func, value));
    let call = match after.clone().last() {
        Some(first) => func[first].previous()?,
        None => func[func.last(block)?].previous()?,
    };
    let Op::Call(site) = func[call].op else { return None };
    let is_recursive = func[func.arg(call, 0)].op == Op::Address(func.symbol, 0);
    if !is_recursive || !fits(func, call, func) || func.calls[site].flags.contains(CallFlags::NO_TAIL) {
        return None;
    }
    let is_result = |value: Value| matches!(func[value].op, Op::Result(_)) && func.arg(value, 0) == call;
    let combiner = match (&returned[..], returned.first().map(|&first| func.args(first))) {
        (&[combiner], Some(&[left, right]))
            if identity(func[combiner].op).is_some() && is_result(left) != is_result(right) =>
        {
            Some((combiner, if is_result(left) { right } else { left }))
                .filter(|_| func[combiner].block() == Some(block))
        }
        _ => None,
    };
    let is_passed_on =
        |(index, &value): (usize, &Value)| is_result(value) && func[value].op == Op::Result(index as u32);
    let is_stray_user = |value: Value| {
        let uses = |&arg: &Value| is_result(arg) || combiner.is_some_and(|(combiner, _)| combiner == arg);
        combiner.is_none_or(|(combiner, _)| combiner != value) && func.args(value).iter().any(uses)
    };
    let is_tail = combiner.is_some() || returned.iter().enumerate().all(is_passed_on);
    (is_tail && !after.any(is_stray_user)).then_some(Recursion { call, combiner })
}

/// Whether an instruction may as well run before the call that it follows.
fn may_follow(func: &Function, value: Value) -> bool {
    let op = func[value].op;
    let is_arithmetic = matches!(op.shape(), Shape::Int(_) | Shape::Conversion);
    matches!(op, Op::Result(_) | Op::LifetimeEnd(_)) || is_arithmetic && crate::edit::is_speculatable(func, value)
}

fn identity(op: Op) -> Option<i64> {
    match op {
        Op::Add | Op::Or | Op::Xor => Some(0),
        Op::Mul => Some(1),
        Op::And => Some(-1),
        _ => None,
    }
}

fn make_loop(func: &mut Function, recursions: &[Recursion], op: Option<Op>) {
    let calls: Vec<_> = recursions.iter().map(|recursion| recursion.call).collect();
    let varies: Vec<_> = invariant_params(func, &calls).iter().map(|is_invariant| !is_invariant).collect();
    let (header, accumulator) = split_prelude(func, &varies, op);
    let mut builder = Builder::at_end(func, header);
    for &Recursion { call, combiner } in recursions {
        let block = builder.func[call].block().expect("a call is in a block");
        let mut args: Vec<_> = kept(&builder.func.args(call)[1..], &varies).collect();
        let dead: Vec<_> =
            builder.func.results(call).map(|(_, result)| result).chain(builder.func.last(block)).collect();
        dead.into_iter().chain([call]).chain(combiner.map(|it| it.0)).for_each(|value| builder.func.remove(value));
        builder.move_to_end(block);
        builder.position = builder.func[call].position;
        args.extend(accumulator.map(|(op, total)| combiner.map_or(total, |(_, term)| builder.binary(op, total, term))));
        builder.jump(header, &args);
    }
    let Some((op, total)) = accumulator else { return };
    for block in builder.func.blocks() {
        if let Some(ret) = builder.func.last(block).filter(|&last| builder.func[last].op == Op::Return) {
            builder.move_before(ret);
            builder.func.args_mut(ret)[0] = builder.binary(op, total, builder.func.arg(ret, 0));
        }
    }
}

/// Moves the entry's code to a header, which takes over the varying parameters and has one more for any accumulator.
fn split_prelude(func: &mut Function, varies: &[bool], op: Option<Op>) -> (Block, Option<(Op, Value)>) {
    let (header, mut outer) = (func.new_block(), func.params(Block::ENTRY).to_vec());
    let marker = func.new_node(Op::Jump, Type::VOID, &[], func.position);
    func.insert(marker, Block::ENTRY, func.first(Block::ENTRY));
    func.split_block(marker, header);
    func.remove(marker);

    let mut inner: Vec<_> = kept(&outer, varies).collect();
    let mut builder = Builder::at_end(func, Block::ENTRY);
    for (param, _) in outer.iter_mut().zip(varies).filter(|&(_, &varies)| varies) {
        *param = builder.leaf(Op::Param, builder.ty(*param));
    }
    let mut start: Vec<_> = kept(&outer, varies).collect();
    let accumulator = op.zip(op.and_then(identity)).map(|(op, identity)| {
        let ty = builder.func.abi_values[builder.func.signature.results][0].ty;
        start.push(builder.constant(ty, identity));
        inner.push(builder.leaf(Op::Param, ty));
        (op, inner[inner.len() - 1])
    });
    builder.jump(header, &start);
    func.set_params(Block::ENTRY, &outer);
    func.set_params(header, &inner);
    (header, accumulator)
}
