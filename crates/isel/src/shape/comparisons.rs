//! Expands `bcmp` of a short, known length, which is what optimisers make of `memcmp(…) == 0` and of matching a string.

use regatta_graph::Block;
use regatta_ir::{Access, Builder, CallFlags, CallSite, Effects, Function, IntCond, Module, Op, Type, Value};

use crate::memory::pieces;

const MAX_BYTES: i64 = 32;

pub fn expand(module: &Module, func: &mut Function, blocks: &[Block]) {
    if !func.calls.values().any(could_be_bcmp) {
        return;
    }
    let bcmp = module.runtime("bcmp");
    for &block in blocks.iter().filter(|_| !module.symbols[bcmp].is_defined) {
        let mut next = func.first(block);
        while let Some(call) = next {
            next = func[call].next();
            let (Op::Call(site), &[callee, left, right, length]) = (func[call].op, func.args(call)) else { continue };
            let is_bcmp = func[callee].op == Op::Address(bcmp, 0) && could_be_bcmp(&func.calls[site]);
            let result = func.results(call).next().filter(|&(_, result)| func[result].ty == Type::I32);
            let are_pointers = [left, right].iter().all(|&each| func[each].ty == Type::PTR);
            if let (true, Some(length @ 1..=MAX_BYTES), Some((_, result))) =
                (is_bcmp && are_pointers, func.constant(length), result)
            {
                let mut builder = Builder::at_end(func, block);
                builder.move_before(call);
                let differs = differ(&mut builder, [left, right], length.cast_unsigned());
                func.remove(call);
                func[result].op = Op::ZExt;
                func.set_args(result, &[differs]);
            }
        }
    }
}

fn could_be_bcmp(site: &CallSite) -> bool {
    let is_special = site.flags.intersects(CallFlags::NO_BUILTIN | CallFlags::MUST_TAIL);
    site.effects == Effects::Reads && (site.signature.params.len, site.signature.results.len) == (3, 1) && !is_special
}

fn differ(builder: &mut Builder<'_>, pointers: [Value; 2], length: u64) -> Value {
    let load_both = |builder: &mut Builder<'_>, (offset, ty): (i32, Type)| {
        pointers.map(|pointer| {
            let address = builder.offset(pointer, offset.into());
            builder.inst(Op::Load(Access::default()), ty, &[address])
        })
    };
    let pieces = pieces(length, 8);
    let [mut left, mut right] = load_both(builder, pieces[0]);
    for (index, &piece) in pieces.iter().enumerate().skip(1) {
        let so_far = if index == 1 { builder.binary(Op::Xor, left, right) } else { left };
        let [one, other] = load_both(builder, piece);
        let difference = builder.binary(Op::Xor, one, other);
        let difference = builder.resize(difference, pieces[0].1, Op::ZExt);
        (left, right) = (builder.binary(Op::Or, so_far, difference), builder.constant(pieces[0].1, 0));
    }
    builder.compare(IntCond::NotEqual, left, right)
}
