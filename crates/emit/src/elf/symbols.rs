//! The ELF symbol table. Locals come first and are known beforehand; an undefined symbol is added at its first use.

use std::mem::take;

use cranelift_entity::{EntityRef, SecondaryMap};
use object::write::elf::{Encoder, Sym};
use object::{LittleEndian, elf};
use regatta_ir::{Comdat, Linkage, Symbol, SymbolKind, Visibility};

use super::Numbering;
use crate::Image;
use crate::image::{Atom, Contents, Definition, Place, Target};

/// After the null symbol and the file's.
const FIRST_SECTION_SYMBOL: u32 = 2;
/// The prefix of names that linkers drop from their output.
const TEMPORARY: &str = ".L";

/// A string table. It shares nothing, which is faster than finding what could be shared.
pub(super) struct Strings(pub Vec<u8>);

impl Strings {
    pub fn add(&mut self, prefix: &str, name: &str) -> u32 {
        let offset = self.0.len() as u32;
        self.0.extend(prefix.as_bytes());
        self.0.extend(name.as_bytes());
        self.0.push(0);
        offset
    }
}

pub(super) struct SymbolTable<'a> {
    pub strings: Strings,
    pub local_count: u32,
    image: &'a Image<'a>,
    numbering: &'a Numbering,
    encoder: Encoder<LittleEndian>,
    entries: Vec<u8>,
    count: u32,
    /// `.symtab_shndx`, as far as the last symbol whose section's index needs more than 16 bits.
    large_indices: Vec<u8>,
    /// Indices of entries, or zero.
    symbols: SecondaryMap<Symbol, u32>,
    constants: SecondaryMap<Atom, u32>,
    signatures: SecondaryMap<Comdat, Signature>,
}

/// The symbol whose name is a group's.
#[derive(Clone, Copy, Default)]
enum Signature {
    #[default]
    Missing,
    Member(Symbol),
    Entry(u32),
}

impl<'a> SymbolTable<'a> {
    /// A table of all that the image defines.
    pub fn new(image: &'a Image, numbering: &'a Numbering, encoder: Encoder<LittleEndian>) -> SymbolTable<'a> {
        let mut table = SymbolTable {
            strings: Strings(vec![0]),
            local_count: 0,
            image,
            numbering,
            encoder,
            entries: Vec::new(),
            count: 0,
            large_indices: Vec::new(),
            symbols: SecondaryMap::with_capacity(image.module.symbols.len()),
            constants: SecondaryMap::new(),
            signatures: SecondaryMap::new(),
        };
        table.push(local(elf::STT_NOTYPE, 0, None));
        let file = table.strings.add("", image.module.source_name.split('\0').next().unwrap_or_default());
        table.push(Sym { st_shndx: elf::SHN_ABS, ..local(elf::STT_FILE, file, None) });
        for section in image.sections.keys() {
            table.push(local(elf::STT_SECTION, 0, Some(numbering.section(section))));
        }
        table.add_constants();
        if image.architecture.has_mapping_symbols {
            table.add_mapping_symbols();
        }
        table.add_definitions(false);
        table.add_signatures();
        table.local_count = table.count;
        table.add_definitions(true);
        table
    }

    /// The entry that a relocation names to reach `target`, and how far beyond it the target is.
    pub fn refer_to(&mut self, target: Target) -> (u32, i64) {
        match (target, self.image.place(target)) {
            (Target::Symbol(symbol), _) if self.symbols[symbol] != 0 => (self.symbols[symbol], 0),
            (Target::Symbol(symbol), None) => (self.add(symbol), 0),
            (_, Some(place)) if self.constants[place.atom] != 0 => (self.constants[place.atom], place.offset),
            (_, place) => {
                let place = place.expect("only a symbol can be undefined");
                let section = self.image.atoms[place.atom].section;
                (FIRST_SECTION_SYMBOL + section.index() as u32, self.image.section_offset(place))
            }
        }
    }

    pub fn signature(&self, group: Comdat) -> u32 {
        match self.signatures[group] {
            Signature::Member(symbol) => self.symbols[symbol],
            Signature::Entry(index) => index,
            Signature::Missing => unreachable!("every group with a section has a signature"),
        }
    }

    /// The contents of `.symtab`, and of `.symtab_shndx` if that is needed.
    pub fn take_entries(&mut self) -> (Vec<u8>, Vec<u8>) {
        if !self.large_indices.is_empty() {
            self.large_indices.resize(4 * self.count as usize, 0);
        }
        (take(&mut self.entries), take(&mut self.large_indices))
    }

    /// Names each atom that the linker may merge. It tells which one is meant by the symbol, and not by the addend, which
    /// in code points a little before it.
    fn add_constants(&mut self) {
        let (image, name) = (self.image, self.strings.add(TEMPORARY, "constant"));
        for &atom in image.sections.values().filter(|section| section.is_mergeable()).flat_map(|each| &each.atoms) {
            self.constants[atom] = self.push(self.at(Place { atom, offset: 0 }, local(elf::STT_OBJECT, name, None)));
        }
    }

    /// Marks each change between code and data in an executable section. Linkers mend CPU errata only in marked code.
    fn add_mapping_symbols(&mut self) {
        let (image, names) = (self.image, ["$d", "$x"].map(|name| self.strings.add("", name)));
        let is_code = |atom: Atom| matches!(image.atoms[atom].contents, Contents::Code(_));
        for section in image.sections.values().filter(|section| section.has(elf::SHF_EXECINSTR)) {
            for atom in section.atoms.chunk_by(|&a, &b| is_code(a) == is_code(b)).map(|run| run[0]) {
                let entry = local(elf::STT_NOTYPE, names[usize::from(is_code(atom))], None);
                self.push(Sym { st_size: 0, ..self.at(Place { atom, offset: 0 }, entry) });
            }
        }
    }

    fn add_definitions(&mut self, global: bool) {
        let image = self.image;
        for (symbol, data) in image.module.symbols.iter().filter(|&(symbol, _)| image.is_global(symbol) == global) {
            // A section and an offset do as well, except for the linker's own tables and for people reading a profile.
            let is_nameless = data.linkage == Linkage::Private
                && data.is_local
                && matches!(data.kind, SymbolKind::Data | SymbolKind::Label);
            if !is_nameless && !matches!(image.definitions[symbol], Definition::Elsewhere) {
                self.add(symbol);
            }
        }
    }

    fn add_signatures(&mut self) {
        let (image, module) = (self.image, &self.image.module);
        for (symbol, data) in &module.symbols {
            if let Some(group) = data.comdat
                && module.comdats[group] == data.name
                && data.linkage != Linkage::Private
                && image.place(Target::Symbol(symbol)).is_some()
            {
                self.signatures[group] = Signature::Member(symbol);
            }
        }
        for (group, &section) in self.numbering.groups.iter().filter(|&(_, &section)| section != 0) {
            if matches!(self.signatures[group], Signature::Missing) {
                let name = self.strings.add("", &module.comdats[group]);
                self.signatures[group] = Signature::Entry(self.push(local(elf::STT_NOTYPE, name, Some(section))));
            }
        }
    }

    fn add(&mut self, symbol: Symbol) -> u32 {
        let (data, definition) = (&self.image.module.symbols[symbol], self.image.definitions[symbol]);
        let binding = match (data.linkage, definition) {
            (linkage, Definition::Elsewhere) if linkage != Linkage::Weak => elf::STB_GLOBAL,
            (Linkage::Private | Linkage::Internal, _) => elf::STB_LOCAL,
            (Linkage::External, _) | (_, Definition::Common { .. }) => elf::STB_GLOBAL,
            (Linkage::Weak | Linkage::WeakEquivalent | Linkage::Common, _) => elf::STB_WEAK,
        };
        let ty = match (data.kind, definition) {
            (SymbolKind::ThreadLocal(_), _) => elf::STT_TLS,
            (SymbolKind::Label, _) | (_, Definition::Elsewhere) => elf::STT_NOTYPE,
            (SymbolKind::Function, _) => elf::STT_FUNC,
            (SymbolKind::Data, _) => elf::STT_OBJECT,
        };
        let visibility = match data.visibility {
            Visibility::Default => elf::STV_DEFAULT,
            Visibility::Hidden => elf::STV_HIDDEN,
            Visibility::Protected => elf::STV_PROTECTED,
        };
        let entry = Sym {
            st_info: elf::SymbolInfo::new(binding, ty),
            st_other: elf::SymbolOther::default().with_visibility(visibility),
            ..local(ty, self.strings.add("", &data.name), None)
        };
        self.symbols[symbol] = self.push(match definition {
            Definition::Elsewhere => entry,
            Definition::Common { size } => {
                Sym { st_shndx: elf::SHN_COMMON, st_value: 1 << data.align_log2, st_size: size, ..entry }
            }
            Definition::Here(place) => self.at(place, entry),
        });
        self.symbols[symbol]
    }

    fn at(&self, place: Place, entry: Sym) -> Sym {
        let section = Some(self.numbering.section(self.image.atoms[place.atom].section));
        Sym {
            section,
            st_value: self.image.section_offset(place) as u64,
            st_size: self.image.symbol_size(place),
            ..entry
        }
    }

    fn push(&mut self, entry: Sym) -> u32 {
        if let Some(section) = self.encoder.symbol(&mut self.entries, &entry) {
            self.large_indices.resize(4 * self.count as usize, 0);
            self.large_indices.extend(section.to_le_bytes());
        }
        self.count += 1;
        self.count - 1
    }
}

fn local(ty: elf::SymbolType, st_name: u32, section: Option<u32>) -> Sym {
    let (st_info, st_other) = (elf::SymbolInfo::new(elf::STB_LOCAL, ty), elf::SymbolOther::default());
    Sym { section, st_name, st_info, st_other, st_shndx: elf::SHN_UNDEF, st_value: 0, st_size: 0 }
}
