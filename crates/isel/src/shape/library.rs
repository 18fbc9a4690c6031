//! Calls to the C library that a few instructions can replace: `bcmp`, `memcmp` and `sqrt`.

use regatta_graph::Block;
use regatta_ir::{Builder, CallFlags, CallSite, Edge, Effects, FloatCond, Function, Module, Op, Type, Value};

use super::comparisons::{MAX_DIFFER_BYTES, MAX_ORDER_BYTES, differ, order};
use super::orderings::ThreeWay;
use super::{branch, rejoin_at};

const CHANCE_OF_NEGATIVE_ROOT: f32 = 1e-4;

/// Whether the call has the type of one of those functions, which is quicker to tell than its name.
#[inline]
pub fn may_expand(func: &Function, site: &CallSite) -> bool {
    let has_type = match (&func.abi_values[site.signature.params], &func.abi_values[site.signature.results]) {
        ([a, b, _], [result]) => {
            site.effects == Effects::Reads && [a.ty, b.ty, result.ty] == [Type::PTR, Type::PTR, Type::I32]
        }
        ([square], [root]) => square.ty == root.ty && matches!(root.ty, Type::F32 | Type::F64),
        _ => false,
    };
    has_type && !site.flags.intersects(CallFlags::NO_BUILTIN | CallFlags::MUST_TAIL)
}

/// Expands the calls of `block`, last first, so that an instruction moves only once when the block is split.
pub fn expand(module: &Module, func: &mut Function, block: Block) {
    let mut next = func.last(block);
    while let Some(call) = next {
        next = func[call].previous();
        if matches!(func[call].op, Op::Call(site) if may_expand(func, &func.calls[site])) {
            expand_call(module, func, block, call);
        }
    }
}

fn expand_call(module: &Module, func: &mut Function, block: Block, call: Value) -> Option<()> {
    let Op::Address(callee, 0) = func[func.arg(call, 0)].op else { return None };
    let callee = Some(&module.symbols[callee]).filter(|callee| !callee.is_defined)?;
    let (_, result) = func.results(call).next()?;
    let length = func.args(call).get(3).and_then(|&length| func.constant(length));
    let mut builder = Builder::at_end(func, block);
    builder.move_before(call);
    let (op, args) = match (&*callee.name, builder.func.args(call), length, builder.ty(result)) {
        ("bcmp", &[_, left, right, _], Some(length @ 1..=MAX_DIFFER_BYTES), _) => {
            (Op::ZExt, &[differ(&mut builder, [left, right], length.cast_unsigned())][..])
        }
        ("memcmp", &[_, left, right, _], Some(length @ 1..=MAX_ORDER_BYTES), _) => {
            (Op::Sub, &order(&mut builder, [left, right], length.cast_unsigned())[..])
        }
        ("sqrtf", &[_, square], _, Type::F32) | ("sqrt", &[_, square], _, Type::F64) => {
            take_root(builder, call, square, result);
            return Some(());
        }
        _ => return None,
    };
    func.remove(call);
    func[result].op = op;
    func.set_args(result, args);
    if let (Some(order), Some(next)) = (ThreeWay::of(func, result), func[result].next()) {
        order.bypass(func, result, next);
    }
    Some(())
}

/// The library is needed only to set `errno`, for a negative argument.
fn take_root(mut builder: Builder<'_>, call: Value, square: Value, result: Value) {
    let (block, ty) = (builder.block(), builder.ty(square));
    let (rest, aside) = (rejoin_at(builder.func, result), builder.func.new_block());
    builder.func.remove(call);
    builder.func.insert(call, aside, None);
    builder.move_to_end(aside);
    let reported = builder.result(call, 0, ty);
    builder.jump(rest, &[reported]);

    builder.move_to_end(block);
    let (root, zero) = (builder.inst(Op::Sqrt, ty, &[square]), builder.constant(ty, 0));
    let is_negative = builder.inst(Op::FCmp(FloatCond::LESS), Type::I1, &[square, zero]);
    let usual = Edge { to: rest, args: builder.func.new_list(&[root]), probability: 1.0 };
    branch(&mut builder, is_negative, [Edge::new(aside, CHANCE_OF_NEGATIVE_ROOT), usual]);
}
