//! Narrows a block's `i128` parameter whose upper half is zero on every edge, as the carry of long arithmetic is.
//!
//! Legalisation drops the terms of a product that are multiplied by zero, but cannot see a zero that comes round a loop.

use regatta_graph::{Block, Flow};
use regatta_ir::edit::before;
use regatta_ir::{Function, Op, Type, Value};

/// Bounds the work, which is the product of the parameters and the edges.
const MAX_PREDECESSORS: usize = 8;
const MAX_PARAMS: usize = 64;

#[inline]
pub fn narrow(func: &mut Function, flow: &Flow, block: Block) {
    for index in 0..func.params(block).len().min(MAX_PARAMS) {
        if func[func.params(block)[index]].ty == Type::I128 && block != Block::ENTRY {
            narrow_one(func, flow.cfg.predecessors(block), block, index);
        }
    }
}

fn narrow_one(func: &mut Function, sources: &[Block], block: Block, index: usize) -> Option<()> {
    let sources = Some(sources).filter(|sources| sources.len() <= MAX_PREDECESSORS)?;
    let mut arrivals = Vec::new();
    for &from in sources {
        let &[edge] = &func.edges(from).iter().filter(|edge| edge.to == block).collect::<Vec<_>>()[..] else {
            return None;
        };
        arrivals.push((func.last(from)?, edge.args));
    }
    if !arrivals.iter().all(|&(_, args)| has_zero_upper_half(func, func.resolve(func.list(args)[index]))) {
        return None;
    }
    for (terminator, args) in arrivals {
        let wide = func.list(args)[index];
        func.list_mut(args)[index] = before(func, terminator).inst(Op::Trunc, Type::I64, &[wide]);
    }
    let (mut params, first) = (func.params(block).to_vec(), func.first(block)?);
    let mut builder = before(func, first);
    let narrow = builder.leaf(Op::Param, Type::I64);
    let wide = builder.inst(Op::ZExt, Type::I128, &[narrow]);
    func.alias(std::mem::replace(&mut params[index], narrow), wide);
    func.set_params(block, &params);
    Some(())
}

fn has_zero_upper_half(func: &Function, value: Value) -> bool {
    let words = |value: Value| if let Op::Wide(words) = func[value].op { &func.words[words] } else { &[] };
    match (func[value].op, func.args(value)) {
        (Op::ZExt, &[narrow]) => func[narrow].ty.bits() <= 64,
        (Op::LShr, &[_, count]) => matches!(words(count), [64..128, 0]),
        (Op::And, &[_, mask]) => matches!(words(mask), [_, 0]),
        _ => matches!(words(value), [_, 0]),
    }
}
