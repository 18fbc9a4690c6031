//! The two edits that every rewrite of the IR is made of.

use crate::{Block, Builder, Function, Value};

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
