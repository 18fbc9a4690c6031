//! The few steps that every rewrite of the IR is made of.

use crate::{Block, Builder, Function, Value};

/// The last instruction of a finished block.
#[inline]
pub fn terminator(func: &Function, block: Block) -> Value {
    func.last(block).expect("a reachable block has a terminator")
}

/// A builder that adds instructions just before `next`.
#[inline]
pub fn before(func: &mut Function, next: Value) -> Builder<'_> {
    let mut builder = Builder::at_end(func, Block::ENTRY);
    builder.move_before(next);
    builder
}

/// Removes the instruction `old`, whose users get `new`.
#[inline]
pub fn replace(func: &mut Function, old: Value, new: Value) {
    func.remove(old);
    func.alias(old, new);
}
