//! Which section each thing goes in, with the names, types and flags that ELF linkers expect.
//!
//! Sections are told apart by group and flags as well as by name, so a COMDAT function's is plain `.text`.

use std::borrow::Cow;

use object::elf::{self, SectionFlags, SectionType};
use regatta_ir::{Comdat, Data, SymbolData, SymbolKind};

use crate::image::Atom;

/// A constant that is all zeros and at least this large goes with the variables that take no room in the file.
const LARGE_ZEROS: u64 = 1 << 16;

pub(crate) struct Section {
    pub key: SectionKey,
    pub ty: SectionType,
    pub flags: SectionFlags,
    pub align_log2: u8,
    pub size: u64,
    pub atoms: Vec<Atom>,
}

/// What two things must share to be in one section.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct SectionKey {
    pub name: Cow<'static, str>,
    pub group: Option<Comdat>,
    /// The size of the units that the linker merges, or zero.
    pub entry_size: u8,
    pub is_retained: bool,
    pub is_thread_local: bool,
}

impl Section {
    /// An empty section, with nothing but what its key and type imply.
    pub fn new(key: SectionKey, ty: SectionType) -> Section {
        let implied = [
            (key.group.is_some(), elf::SHF_GROUP),
            (key.entry_size != 0, elf::SHF_MERGE),
            (key.entry_size == 1, elf::SHF_STRINGS),
            (key.is_retained, elf::SHF_GNU_RETAIN),
            (key.is_thread_local, elf::SHF_TLS),
        ];
        let flags = implied.iter().filter(|(holds, _)| *holds).fold(elf::SHF_ALLOC, |all, &(_, flag)| all | flag);
        Section { key, ty, flags, align_log2: 0, size: 0, atoms: Vec::new() }
    }

    #[inline]
    pub fn has(&self, flag: SectionFlags) -> bool {
        self.flags.0 & flag.0 != 0
    }

    #[inline]
    pub fn is_mergeable(&self) -> bool {
        self.key.entry_size != 0
    }

    /// Whether it takes no room in the file.
    pub fn is_zeros(&self) -> bool {
        self.ty == elf::SHT_NOBITS
    }
}

/// The section that one atom asks for. A section has the permissions of all its atoms.
pub(crate) struct Home {
    pub key: SectionKey,
    pub permissions: SectionFlags,
}

const READ_ONLY: SectionFlags = SectionFlags(0);

impl Home {
    fn new(name: impl Into<Cow<'static, str>>, permissions: SectionFlags) -> Home {
        let key =
            SectionKey { name: name.into(), group: None, entry_size: 0, is_retained: false, is_thread_local: false };
        Home { key, permissions }
    }

    pub fn read_only(name: &'static str) -> Home {
        Home::new(name, READ_ONLY)
    }

    pub fn writable(name: impl Into<Cow<'static, str>>) -> Home {
        Home::new(name, elf::SHF_WRITE)
    }

    /// The same, but kept or discarded with a group.
    pub fn within(mut self, group: Option<Comdat>) -> Home {
        self.key.group = group;
        self
    }

    pub fn of_function(symbol: &SymbolData, is_cold: bool) -> Home {
        Home::new(if is_cold { ".text.unlikely" } else { ".text" }, elf::SHF_EXECINSTR).adjusted_for(symbol)
    }

    pub fn of_variable(symbol: &SymbolData, data: &Data) -> Home {
        let home = match symbol.kind {
            SymbolKind::ThreadLocal(_) => Home::writable(if data.is_zero() { ".tbss" } else { ".tdata" }),
            _ if !data.is_constant => Home::writable(if data.is_zero() { ".bss" } else { ".data" }),
            // The loader writes addresses, and then protects the page. Differences are fixed at link time.
            _ if data.relocs.iter().any(|reloc| reloc.base.is_none()) => Home::writable(".data.rel.ro"),
            _ if data.size >= LARGE_ZEROS && symbol.section.is_none() && data.is_zero() => Home::writable(".bss"),
            _ => Home::of_mergeable(symbol, data).unwrap_or(Home::read_only(".rodata")),
        };
        home.adjusted_for(symbol)
    }

    /// For constants of 4, 8, 16 or 32 bytes that are aligned to their size.
    pub fn of_constant(bytes: u8) -> Home {
        let names = [".rodata.cst4", ".rodata.cst8", ".rodata.cst16", ".rodata.cst32"];
        Home::read_only(names[bytes.ilog2() as usize - 2]).merged_by(bytes)
    }

    /// For `.init_array` or `.fini_array`.
    pub fn of_initialiser(array: &'static str, priority: u16) -> Home {
        if priority == u16::MAX { Home::writable(array) } else { Home::writable(format!("{array}.{priority:05}")) }
    }

    fn of_mergeable(symbol: &SymbolData, data: &Data) -> Option<Home> {
        let is_plain = symbol.section.is_none() && symbol.comdat.is_none() && !symbol.is_retained;
        if !(data.is_mergeable && is_plain && symbol.linkage.is_private() && data.relocs.is_empty()) {
            return None;
        }
        if matches!(data.size, 4 | 8 | 16 | 32) && data.size.ilog2() == symbol.align_log2.into() {
            return Some(Home::of_constant(data.size as u8));
        }
        let names = [".rodata.str1.1", ".rodata.str1.2", ".rodata.str1.4", ".rodata.str1.8", ".rodata.str1.16"];
        let name = names.get(usize::from(symbol.align_log2))?;
        let length = memchr::memchr(0, &data.bytes).unwrap_or(data.bytes.len());
        (length as u64 + 1 == data.size).then(|| Home::read_only(name).merged_by(1))
    }

    fn merged_by(mut self, entry_size: u8) -> Home {
        self.key.entry_size = entry_size;
        self
    }

    fn adjusted_for(mut self, symbol: &SymbolData) -> Home {
        if let Some(name) = &symbol.section {
            self.key.name = name.to_string().into();
        }
        self.key.is_retained = symbol.is_retained;
        self.key.is_thread_local = matches!(symbol.kind, SymbolKind::ThreadLocal(_));
        self.within(symbol.comdat)
    }
}

/// The type that goes with a section's name, by the gABI's table of special sections.
pub(crate) fn type_of(name: &str) -> SectionType {
    match name.strip_prefix('.').and_then(|rest| rest.split('.').next()) {
        Some("bss" | "tbss") => elf::SHT_NOBITS,
        Some("init_array") => elf::SHT_INIT_ARRAY,
        Some("fini_array") => elf::SHT_FINI_ARRAY,
        Some("preinit_array") => elf::SHT_PREINIT_ARRAY,
        Some("note") => elf::SHT_NOTE,
        _ => elf::SHT_PROGBITS,
    }
}
