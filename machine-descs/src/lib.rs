//! The built-in machine descriptions, embedded so that an installed binary needs no files.

/// Registers, classes and the System V calling convention of x86-64.
pub const X86_64: &str = include_str!("../isa/x86-64.toml");

/// The CPU for which x86-64 code is scheduled unless another is named.
pub const GENERIC_X86_64: &str = include_str!("../cpu/generic.toml");

/// Every CPU description, by name.
pub const CPUS: &[(&str, &str)] = &[
    ("generic", GENERIC_X86_64),
    ("zen3", include_str!("../cpu/zen3.toml")),
    ("skylake", include_str!("../cpu/skylake.toml")),
    ("atom", include_str!("../cpu/atom.toml")),
    ("teaching", include_str!("../cpu/teaching.toml")),
];
