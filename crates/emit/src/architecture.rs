//! All that merging and writing know of an instruction set: its numbers in ELF and in unwind tables.

use object::elf;

/// What an instruction set's ELF supplement lays down.
#[derive(Debug)]
pub struct Architecture {
    pub(crate) machine: elf::Machine,
    /// A triple for tools that want one.
    pub(crate) triple: &'static str,
    /// Fills the gaps between functions, and traps.
    pub(crate) padding: u8,
    /// The relocations for fields of data of 4 and of 8 bytes.
    pub(crate) absolute: [elf::RelocationType; 2],
    pub(crate) relative: [elf::RelocationType; 2],
    pub(crate) unwind_section: elf::SectionType,
    /// The DWARF column of the return address.
    pub(crate) return_address: u16,
    /// How many bytes a call pushes, which are the return address.
    pub(crate) pushed_by_call: i32,
    /// Every instruction's size is a multiple of this.
    pub(crate) instruction_unit: u8,
    /// Whether the symbols `$x` and `$d` must mark where code and data start in an executable section.
    pub(crate) has_mapping_symbols: bool,
}

impl Architecture {
    /// x86-64 under the System V psABI.
    pub const X86_64: Architecture = Architecture {
        machine: elf::EM_X86_64,
        triple: "x86_64-unknown-linux-gnu",
        padding: 0xcc,
        absolute: [elf::R_X86_64_32, elf::R_X86_64_64],
        relative: [elf::R_X86_64_PC32, elf::R_X86_64_PC64],
        unwind_section: elf::SHT_X86_64_UNWIND,
        return_address: 16,
        pushed_by_call: 8,
        instruction_unit: 1,
        has_mapping_symbols: false,
    };

    /// Little-endian AArch64 with 64-bit pointers.
    pub const AARCH64: Architecture = Architecture {
        machine: elf::EM_AARCH64,
        triple: "aarch64-unknown-linux-gnu",
        padding: 0,
        absolute: [elf::R_AARCH64_ABS32, elf::R_AARCH64_ABS64],
        relative: [elf::R_AARCH64_PREL32, elf::R_AARCH64_PREL64],
        unwind_section: elf::SHT_PROGBITS,
        return_address: 30,
        pushed_by_call: 0,
        instruction_unit: 4,
        has_mapping_symbols: true,
    };
}
