//! The built-in machine descriptions, embedded so that an installed binary needs no files.

/// Registers, classes and the System V calling convention of x86-64.
pub const X86_64: &str = include_str!("../isa/x86-64.toml");
