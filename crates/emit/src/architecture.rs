//! All that merging and writing know of an instruction set: its numbers in ELF and in unwind tables.

use object::elf;

use crate::RelocKind;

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
    };
}

impl RelocKind {
    pub(crate) fn elf_type(self) -> elf::RelocationType {
        match self {
            RelocKind::X86Relative => elf::R_X86_64_PC32,
            RelocKind::X86Call => elf::R_X86_64_PLT32,
            RelocKind::X86Got => elf::R_X86_64_REX_GOTPCRELX,
            RelocKind::X86TlsGeneralDynamic => elf::R_X86_64_TLSGD,
            RelocKind::X86TlsInitialExec => elf::R_X86_64_GOTTPOFF,
            RelocKind::X86TlsLocalExec => elf::R_X86_64_TPOFF32,
        }
    }

    /// Whether the field depends only on the distance to its target, so that any name for that place will do.
    pub(crate) fn is_distance(self) -> bool {
        matches!(self, RelocKind::X86Relative | RelocKind::X86Call)
    }

    /// Fills in a field that [is a distance](RelocKind::is_distance), at the start of `code`.
    pub(crate) fn patch(self, code: &mut [u8], distance: i64) {
        code[..4].copy_from_slice(&(distance as i32).to_le_bytes());
    }
}
