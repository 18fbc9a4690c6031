//! The sizes past which input is refused, so that none can exhaust the stack or memory. `docs/input.md` states them.

/// The length of the text, so that a position fits in 32 bits.
pub const TEXT_BYTES: usize = u32::MAX as usize - 64;
/// The depth of brackets in a type or constant, on which the parser recurses, and of aliases of aliases.
pub const NESTING: u32 = 128;
/// The depth of a type through the names of others. A C++ tuple or variant has a level for each element.
pub const TYPE_NESTING: u32 = 1024;
/// The scalars in an aggregate that is used as a value. Aggregates in memory may have any number.
pub const LEAVES: u32 = 1024;
/// The size of a type.
pub const TYPE_BYTES: u64 = 1 << 61;
/// The size of a variable, stack slot or `byval` argument, all of which code reaches by 32-bit offsets.
pub const OBJECT_BYTES: u64 = i32::MAX as u64;
/// The alignment of those, and of functions.
pub const OBJECT_ALIGN_LOG2: u8 = 24;
/// The total size of the variables that take room in the object file.
pub const DATA_BYTES: u64 = 1 << 30;

/// The nodes, constant words and aggregate members that a text of `bytes` bytes may expand to.
pub fn expansion(bytes: usize) -> usize {
    (1 << 20) + 4 * bytes
}
