//! The built-in machine descriptions, embedded so that an installed binary needs no files.

mod isa;

pub use isa::{ClassFile, ConventionFile, IsaFile};

/// Registers, classes and the System V calling convention of x86-64.
pub const X86_64: &str = include_str!("../isa/x86-64.toml");

/// Registers, classes and the AAPCS64 calling convention of AArch64.
pub const AARCH64: &str = include_str!("../isa/aarch64.toml");

impl IsaFile {
    /// What [`X86_64`] says.
    pub fn x86_64() -> IsaFile {
        IsaFile::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/x86-64")))
    }

    /// What [`AARCH64`] says.
    pub fn aarch64() -> IsaFile {
        IsaFile::unpack(include_bytes!(concat!(env!("OUT_DIR"), "/aarch64")))
    }

    fn unpack(bytes: &[u8]) -> IsaFile {
        postcard::from_bytes(bytes).expect("the build script packed the same type")
    }
}

/// The CPU for which x86-64 code is scheduled unless another is named.
pub const GENERIC_X86_64: &str = include_str!("../cpu/generic.toml");

/// Likewise for AArch64.
pub const GENERIC_AARCH64: &str = include_str!("../cpu/generic-aarch64.toml");

/// Every CPU description, by name.
pub const CPUS: &[(&str, &str)] = &[
    ("generic", GENERIC_X86_64),
    ("zen3", include_str!("../cpu/zen3.toml")),
    ("skylake", include_str!("../cpu/skylake.toml")),
    ("atom", include_str!("../cpu/atom.toml")),
    ("generic-aarch64", GENERIC_AARCH64),
    ("cortex-a55", include_str!("../cpu/cortex-a55.toml")),
    ("neoverse-n1", include_str!("../cpu/neoverse-n1.toml")),
    ("teaching", include_str!("../cpu/teaching.toml")),
];

/// The names of the CPUs that run the ISA of this name: those that say so, and those that name no ISA.
pub fn cpus_for(isa: &str) -> impl Iterator<Item = &'static str> {
    let stated = |text: &'static str| text.lines().find_map(|line| line.strip_prefix("isa = \"")?.strip_suffix('"'));
    CPUS.iter().filter(move |(_, text)| stated(text).is_none_or(|stated| stated == isa)).map(|&(name, _)| name)
}
