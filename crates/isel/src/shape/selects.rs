//! Turns a `select` that a profile shows to be predictable into a branch.
//!
//! A conditional move waits for its condition and both alternatives. A predicted branch waits for neither the condition
//! nor the alternative that it does not take, and sinking can then move the work of that one out of the way.

use regatta_graph::Block;
use regatta_ir::{Builder, Edge, Facts, Function, Op, Type};

use super::{branch, rejoin_at};

const RARELY: f32 = 0.01;

/// Splits `block` at each such select, last first, so that an instruction moves only once.
pub fn split(func: &mut Function, block: Block) {
    let mut next = func.last(block);
    while let Some(select) = next {
        next = func[select].previous();
        let facts = func[select].facts;
        let (Op::Select, &[condition, if_true, if_false]) = (func[select].op, func.args(select)) else { continue };
        let is_logical = func[select].ty == Type::I1;
        if is_logical || !facts.intersects(Facts::NEARLY_ALWAYS | Facts::HARDLY_EVER) {
            continue;
        }
        let rest = rejoin_at(func, select);
        let chance = if facts.contains(Facts::NEARLY_ALWAYS) { 1.0 - RARELY } else { RARELY };
        let edges = [(if_true, chance), (if_false, 1.0 - chance)];
        let edges = edges.map(|(value, probability)| Edge { to: rest, args: func.new_list(&[value]), probability });
        branch(&mut Builder::at_end(func, block), condition, edges);
    }
}
