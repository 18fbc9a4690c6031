//! Turns a branch on `a && b` or `a || b` into two branches.
//!
//! The optimiser merges such tests into one `i1`, but a compare that feeds a branch directly costs one fused
//! instruction, and one that must be kept as a value costs three.

use regatta_graph::Block;
use regatta_ir::{Builder, Edge, Function, Op, Type, Value};
use smallvec::{SmallVec, smallvec};

use super::{branch, weighted};

/// The most branches that one is split into.
const MAX_SPLITS: usize = 6;

/// `first && second`, or `first || second`.
struct Compound {
    is_and: bool,
    first: Value,
    second: Value,
}

pub fn split(func: &mut Function, home: Block) {
    let mut pending: SmallVec<[Block; MAX_SPLITS + 1]> = smallvec![home];
    let mut splits = 0;
    while let Some(block) = pending.pop() {
        let Some(terminator) = func.last(block) else { continue };
        let Some(Compound { is_and, first, second }) = compound(func, func.arg(terminator, 0), home) else { continue };
        if splits == MAX_SPLITS || ![first, second].iter().all(|&part| is_test(func, part, home)) {
            continue;
        }
        splits += 1;

        // Either test alone can settle the outcome one way, and each is taken to do so equally often.
        let (settled, other) = if is_and { (1, 0) } else { (0, 1) };
        let mut edges = [func.edges(block)[0], func.edges(block)[1]];
        edges[settled] = weighted(edges[settled], edges[settled].probability / 2.0);
        let rest = func.new_block();
        let mut early = edges;
        early[other] = Edge::new(rest, 1.0 - edges[settled].probability);

        func.remove(terminator);
        let mut builder = Builder::at_end(func, block);
        branch(&mut builder, first, early);
        builder.move_to_end(rest);
        branch(&mut builder, second, edges);
        pending.extend([rest, block]);
    }
}

/// A condition from another block is left whole: it may be invariant in this one's loop.
#[inline]
fn compound(func: &Function, value: Value, home: Block) -> Option<Compound> {
    let node = &func[value];
    if !matches!(node.op, Op::And | Op::Or | Op::Select) || node.ty != Type::I1 || node.block() != Some(home) {
        return None;
    }
    let (is_and, first, second) = match *func.args(value) {
        [first, second] => (node.op == Op::And, first, second),
        [first, second, no] if func.constant(no) == Some(0) => (true, first, second),
        [first, yes, second] if func.constant(yes) == Some(-1) => (false, first, second),
        _ => return None,
    };
    Some(Compound { is_and, first, second })
}

fn is_test(func: &Function, value: Value, home: Block) -> bool {
    matches!(func[value].op, Op::ICmp(_) | Op::FCmp(_) | Op::Trunc) || compound(func, value, home).is_some()
}
