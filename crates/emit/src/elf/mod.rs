//! Writes an image as a relocatable ELF file, through the `object` crate's encoder.
//!
//! The file is: the header; the image's sections; relocations, groups, symbols and names; the section headers. A
//! reference within one section is resolved here and costs the linker nothing.

mod symbols;

use cranelift_entity::{EntityRef, SecondaryMap};
use object::write::elf::{Encoder, FileHeader, FileHeaderLayout, Rel, SectionHeader};
use object::{LittleEndian, elf};
use regatta_ir::Comdat;

use self::symbols::{Strings, SymbolTable};
use crate::image::{Atom, Contents, Field, Function, Place, Reduced, Rigid, SectionId, Target, fill};
use crate::sections::Section;
use crate::{Image, Unsupported};

/// The [`ObjectWriter`](crate::ObjectWriter) that can express everything.
pub fn write_elf(mut image: Image) -> Result<Vec<u8>, Unsupported> {
    image.add_unwind_tables();
    let numbering = Numbering::new(&image);
    let mut writer = Writer::new(&image, &numbering);
    image.sections.keys().for_each(|section| writer.relocate(section));
    writer.add_groups();
    writer.add_symbols();
    Ok(writer.finish())
}

/// The section header indices. Groups must come before their members; relocation sections follow the image's.
struct Numbering {
    groups: SecondaryMap<Comdat, u32>,
    first_section: u32,
}

impl Numbering {
    /// The names of both symbols and sections.
    const STRINGS: u32 = 1;
    const SYMBOLS: u32 = 2;

    fn new(image: &Image) -> Numbering {
        let mut numbering = Numbering { groups: SecondaryMap::new(), first_section: Numbering::SYMBOLS + 1 };
        for group in image.sections.values().filter_map(|section| section.key.group) {
            if numbering.groups[group] == 0 {
                numbering.groups[group] = numbering.first_section;
                numbering.first_section += 1;
            }
        }
        numbering
    }

    fn section(&self, section: SectionId) -> u32 {
        self.first_section + section.index() as u32
    }
}

/// A field whose value needs no linker.
enum Patch {
    /// Its bits are added to those of the instruction.
    Code,
    Data {
        bytes: u8,
    },
}

struct Writer<'a> {
    image: &'a Image<'a>,
    encoder: Encoder<LittleEndian>,
    numbering: &'a Numbering,
    symbols: SymbolTable<'a>,
    headers: Vec<SectionHeader>,
    members: SecondaryMap<Comdat, Vec<u32>>,
    /// Each with its offset in the file, and its value.
    patches: Vec<(usize, Patch, i64)>,
    /// All that follows the image's sections, and where that is.
    tail: Vec<u8>,
    tail_offset: u64,
}

impl<'a> Writer<'a> {
    fn new(image: &'a Image, numbering: &'a Numbering) -> Writer<'a> {
        let encoder = Encoder::new(LittleEndian, true, image.architecture.machine);
        let mut symbols = SymbolTable::new(image, numbering, encoder);
        let mut headers = vec![SectionHeader::default(); numbering.first_section as usize];
        let mut end = encoder.file_header_size();
        for section in image.sections.values() {
            let header = section_header(section, end, &mut symbols.strings);
            end = if section.is_zeros() { end } else { header.sh_offset + section.size };
            headers.push(header);
        }
        let (members, patches, tail) = Default::default();
        Writer {
            image,
            encoder,
            numbering,
            symbols,
            headers,
            members,
            patches,
            tail,
            tail_offset: end.next_multiple_of(8),
        }
    }

    fn relocate(&mut self, id: SectionId) {
        let (image, index, start) = (self.image, self.numbering.section(id), self.tail.len());
        for &atom in &image.sections[id].atoms {
            match &image.atoms[atom].contents {
                Contents::Code(function) => self.relocate_code(&image.functions[*function]),
                Contents::Data(_, fields) => fields.iter().for_each(|field| self.relocate_field(atom, field)),
            }
        }
        let group = image.sections[id].key.group;
        if let Some(group) = group {
            self.members[group].push(index);
        }
        if self.tail.len() > start {
            let mut header = self.encoder.relocation_section_header(true);
            header.sh_name = self.headers[index as usize].sh_name - RELOCATIONS.len() as u32;
            (header.sh_link, header.sh_info) = (Numbering::SYMBOLS, index);
            if let Some(group) = group {
                header.sh_flags |= elf::SHF_GROUP;
                self.members[group].push(self.headers.len() as u32);
            }
            self.headers.push(self.placed(header, start));
        }
    }

    fn relocate_code(&mut self, function: &Function) {
        let image = self.image;
        for reloc in &function.fragment.relocs {
            let (here, addend) = (Place { atom: function.atom, offset: reloc.offset.into() }, reloc.addend.into());
            let target = image.target(function, reloc);
            let place = image.final_place(target).filter(|_| reloc.kind.is_distance());
            let distance = place.and_then(|place| image.distance(here, place, Rigid::Sections));
            match distance.and_then(|distance| reloc.kind.bits_for(distance + addend)) {
                Some(bits) => self.patches.push((self.file_offset(here), Patch::Code, bits.into())),
                None => self.add_relocation(here, reloc.kind.elf_type(), target, addend),
            }
        }
    }

    fn relocate_field(&mut self, atom: Atom, field: &Field) {
        let here = Place { atom, offset: field.offset as i64 };
        match self.image.reduce(atom, field, Rigid::Sections).expect("merging checked the differences") {
            Reduced::Known(value) => {
                self.patches.push((self.file_offset(here), Patch::Data { bytes: field.bytes }, value))
            }
            Reduced::Relocation { r_type, target, addend } => self.add_relocation(here, r_type, target, addend),
        }
    }

    fn add_relocation(&mut self, at: Place, r_type: elf::RelocationType, target: Target, addend: i64) {
        let (r_sym, beyond) = self.symbols.refer_to(target);
        let r_offset = self.image.section_offset(at) as u64;
        self.encoder.relocation(
            &mut self.tail,
            true,
            &Rel { r_offset, r_sym, r_type, r_addend: addend.wrapping_add(beyond) },
        );
    }

    fn add_groups(&mut self) {
        let sh_name = self.symbols.strings.add("", ".group");
        for (group, members) in self.members.iter().filter(|(_, members)| !members.is_empty()) {
            let start = self.tail.len();
            self.tail.extend([elf::GRP_COMDAT.0].iter().chain(members).flat_map(|word| word.to_le_bytes()));
            let (sh_link, sh_info) = (Numbering::SYMBOLS, self.symbols.signature(group));
            let header = SectionHeader { sh_name, sh_link, sh_info, ..self.encoder.comdat_section_header() };
            self.headers[self.numbering.groups[group] as usize] = self.placed(header, start);
        }
    }

    fn add_symbols(&mut self) {
        // Without this, the linker makes the stack executable.
        let stack = SectionHeader { sh_type: elf::SHT_PROGBITS, sh_addralign: 1, ..SectionHeader::default() };
        let stack = self.add_table(".note.GNU-stack", stack, &[]);
        self.headers.push(stack);

        let (entries, large_indices) = self.symbols.take_entries();
        let header = self.encoder.symtab_section_header(Numbering::STRINGS, self.symbols.local_count);
        self.headers[Numbering::SYMBOLS as usize] = self.add_table(".symtab", header, &entries);
        if !large_indices.is_empty() {
            let header = self.encoder.symtab_shndx_section_header(Numbering::SYMBOLS);
            let header = self.add_table(".symtab_shndx", header, &large_indices);
            self.headers.push(header);
        }

        let header =
            SectionHeader { sh_name: self.symbols.strings.add("", ".strtab"), ..self.encoder.strtab_section_header() };
        let start = self.tail.len();
        self.tail.append(&mut self.symbols.strings.0);
        self.headers[Numbering::STRINGS as usize] = self.placed(header, start);
    }

    fn add_table(&mut self, name: &str, header: SectionHeader, bytes: &[u8]) -> SectionHeader {
        let (sh_name, start) = (self.symbols.strings.add("", name), self.align_tail());
        self.tail.extend(bytes);
        self.placed(SectionHeader { sh_name, ..header }, start)
    }

    fn align_tail(&mut self) -> usize {
        self.tail.resize(self.tail.len().next_multiple_of(8), 0);
        self.tail.len()
    }

    /// The header of a section that is the tail from `start` on.
    fn placed(&self, header: SectionHeader, start: usize) -> SectionHeader {
        SectionHeader {
            sh_offset: self.tail_offset + start as u64,
            sh_size: (self.tail.len() - start) as u64,
            ..header
        }
    }

    fn file_offset(&self, place: Place) -> usize {
        let header = &self.headers[self.numbering.section(self.image.atoms[place.atom].section) as usize];
        header.sh_offset as usize + self.image.section_offset(place) as usize
    }

    fn finish(mut self) -> Vec<u8> {
        let layout = FileHeaderLayout {
            e_shoff: self.tail_offset + self.align_tail() as u64,
            section_num: self.headers.len() as u32,
            shstrtab_index: Numbering::STRINGS,
            ..FileHeaderLayout::default()
        };
        self.encoder.null_section_header(&mut self.tail, &layout);
        self.headers[1..].iter().for_each(|header| self.encoder.section_header(&mut self.tail, header));

        // Zeroed pages that are never written take no memory, however long a variable's run of zeros is.
        let mut file = vec![0; self.tail_offset as usize + self.tail.len()];
        self.encoder.file_header(&mut &mut file[..], &self.file_header(), &layout).expect("there are no segments");
        self.image.sections.values().filter(|section| !section.is_zeros()).for_each(|each| self.copy(each, &mut file));
        for (offset, patch, value) in self.patches {
            match patch {
                Patch::Code => {
                    file[offset..][..4].iter_mut().zip(value.to_le_bytes()).for_each(|(old, new)| *old |= new)
                }
                Patch::Data { bytes } => fill(&mut file[offset..], bytes, value),
            }
        }
        file[self.tail_offset as usize..].copy_from_slice(&self.tail);
        file
    }

    fn file_header(&self) -> FileHeader {
        // GNU ld heeds the flag only in an object that claims its ABI.
        let retains = self.image.sections.values().any(|section| section.key.is_retained);
        FileHeader {
            os_abi: if retains { elf::ELFOSABI_GNU } else { elf::ELFOSABI_NONE },
            e_type: elf::ET_REL,
            e_machine: self.image.architecture.machine,
            ..FileHeader::default()
        }
    }

    fn copy(&self, section: &Section, file: &mut [u8]) {
        let mut end_of_code = None;
        for &atom in &section.atoms {
            let (start, bytes) = (self.file_offset(Place { atom, offset: 0 }), self.image.bytes(atom));
            file[end_of_code.unwrap_or(start)..start].fill(self.image.architecture.padding);
            file[start..][..bytes.len()].copy_from_slice(bytes);
            end_of_code = matches!(self.image.atoms[atom].contents, Contents::Code(_)).then_some(start + bytes.len());
        }
    }
}

/// Stored before each section's name, so that one string names both it and its relocations.
const RELOCATIONS: &str = ".rela";

/// The header of one of the image's sections, which goes at or after `free`.
fn section_header(section: &Section, free: u64, strings: &mut Strings) -> SectionHeader {
    SectionHeader {
        sh_name: strings.add(RELOCATIONS, &section.key.name) + RELOCATIONS.len() as u32,
        sh_type: section.ty,
        sh_flags: section.flags,
        // Only the address needs the whole of a large alignment.
        sh_offset: free.next_multiple_of(1 << section.align_log2.min(6)),
        sh_size: section.size,
        sh_addralign: 1 << section.align_log2,
        sh_entsize: section.key.entry_size.into(),
        ..SectionHeader::default()
    }
}
