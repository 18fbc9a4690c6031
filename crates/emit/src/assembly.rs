//! Writes an image as assembly for the GNU assembler.
//!
//! The instructions are the encoder's own bytes, disassembled, so the text cannot drift from the object. No offset into
//! the code appears as a number: branches and tables use labels and unwind rows are directives.

use std::fmt::{self, Display, Write};

use cranelift_entity::EntityRef;
use object::elf;
use regatta_ir::{Linkage, Symbol, SymbolKind, Visibility};
use rustc_hash::FxHashSet;

use crate::image::{Atom, Base, Contents, Definition, Field, Function, Place, Target};
use crate::sections::Section;
use crate::unwind::{INDIRECT, RELATIVE};
use crate::{Image, Reloc, Unsupported, Unwind};

/// A target's way of turning one function back into text.
pub type Disassembler = fn(&Listing) -> Vec<Line>;

/// A function to disassemble.
pub struct Listing<'a> {
    pub code: &'a [u8],
    pub relocs: &'a [Reloc],
    /// The name of each relocation's target.
    pub targets: &'a [String],
    /// The label at an offset into the code is this, and then the offset in decimal.
    pub label_prefix: &'a str,
}

/// One instruction.
pub struct Line {
    pub offset: u32,
    pub text: String,
    /// The offset whose label it mentions.
    pub refers_to: Option<u32>,
}

/// The whole module as text.
pub fn write_assembly(image: &Image, disassemble: Disassembler) -> Result<String, Unsupported> {
    let mut writer = Writer { image, disassemble, used: used_targets(image), out: String::new() };
    for (symbol, data) in image.module.symbols.iter().filter(|&(symbol, _)| writer.mentions(symbol)) {
        let group = data.comdat.map_or("", |group| &image.module.comdats[group]);
        let names = [&data.name, group, data.section.as_deref().unwrap_or_default()];
        if data.kind != SymbolKind::Label && names.iter().any(|name| name.contains(is_unspellable)) {
            return Err(image.unsupported("names that hold quotes, backslashes or control characters", symbol));
        }
    }
    writer.module().expect("a string takes any text");
    Ok(writer.out)
}

/// Everything that a field or directive refers to.
fn used_targets(image: &Image) -> FxHashSet<Target> {
    let mut used = FxHashSet::default();
    for function in &image.functions {
        used.extend(function.fragment.relocs.iter().map(|reloc| image.target(function, reloc)));
        used.extend(function.fragment.labels.iter().map(|&(_, offset)| function.parts.at(offset)));
    }
    for atom in image.atoms.values() {
        let Contents::Data(_, fields) = &atom.contents else { continue };
        for field in fields {
            used.insert(image.field_target(field));
            if let Base::Other(base) = field.base {
                used.insert(base);
            }
        }
    }
    used
}

struct Writer<'a> {
    image: &'a Image<'a>,
    disassemble: Disassembler,
    used: FxHashSet<Target>,
    out: String,
}

impl Writer<'_> {
    fn module(&mut self) -> fmt::Result {
        let image = self.image;
        writeln!(self.out, "\t.file {}", string(image.module.source_name.as_bytes()))?;
        for section in image.sections.values() {
            self.section(section)?;
            section.atoms.iter().try_for_each(|&atom| self.atom(atom))?;
        }
        writeln!(self.out)?;
        for alias in &image.module.aliases {
            let place = image.place(Target::Symbol(alias.symbol)).expect("merging defined the aliases");
            let (name, target) = (symbol_name(image, alias.symbol), symbol_name(image, alias.target));
            self.declare(alias.symbol)?;
            writeln!(self.out, "\t.set {name}, {target}{}", addend(alias.offset))?;
            writeln!(self.out, "\t.size {name}, {}", image.symbol_size(place))?;
        }
        for (symbol, data) in &image.module.symbols {
            match image.definitions[symbol] {
                Definition::Common { size } => {
                    self.visibility(symbol)?;
                    writeln!(self.out, "\t.comm {}, {size}, {}", symbol_name(image, symbol), 1u64 << data.align_log2)?;
                }
                Definition::Elsewhere if self.mentions(symbol) => self.import(symbol)?,
                Definition::Elsewhere | Definition::Here(_) => {}
            }
        }
        writeln!(self.out, "\t.section .note.GNU-stack, \"\", @progbits")
    }

    fn mentions(&self, symbol: Symbol) -> bool {
        !matches!(self.image.definitions[symbol], Definition::Elsewhere) || self.used.contains(&Target::Symbol(symbol))
    }

    fn section(&mut self, section: &Section) -> fmt::Result {
        let letters = [
            (elf::SHF_ALLOC, 'a'),
            (elf::SHF_WRITE, 'w'),
            (elf::SHF_EXECINSTR, 'x'),
            (elf::SHF_MERGE, 'M'),
            (elf::SHF_STRINGS, 'S'),
            (elf::SHF_TLS, 'T'),
            (elf::SHF_GROUP, 'G'),
            (elf::SHF_GNU_RETAIN, 'R'),
        ];
        let flags: String = letters.iter().filter(|&&(flag, _)| section.has(flag)).map(|&(_, letter)| letter).collect();
        let ty = match section.ty {
            elf::SHT_NOBITS => "nobits",
            elf::SHT_INIT_ARRAY => "init_array",
            elf::SHT_FINI_ARRAY => "fini_array",
            elf::SHT_PREINIT_ARRAY => "preinit_array",
            elf::SHT_NOTE => "note",
            _ => "progbits",
        };
        write!(self.out, "\n\t.section {}, \"{flags}\", @{ty}", quoted(&section.key.name))?;
        if section.is_mergeable() {
            write!(self.out, ", {}", section.key.entry_size)?;
        }
        if let Some(group) = section.key.group {
            write!(self.out, ", {}, comdat", quoted(&self.image.module.comdats[group]))?;
        }
        writeln!(self.out)
    }

    fn atom(&mut self, atom: Atom) -> fmt::Result {
        let (image, data) = (self.image, &self.image.atoms[atom]);
        match data.contents {
            Contents::Code(_) => {
                writeln!(self.out, "\n\t.p2align {}, {:#x}", data.align_log2, image.architecture.padding)?
            }
            Contents::Data(..) if data.align_log2 > 0 => writeln!(self.out, "\t.p2align {}", data.align_log2)?,
            Contents::Data(..) => {}
        }
        if let Some(symbol) = data.symbol {
            self.declare(symbol)?;
            writeln!(self.out, "{}:", symbol_name(image, symbol))?;
        }
        match &data.contents {
            Contents::Code(function) => self.function(&image.functions[*function])?,
            Contents::Data(bytes, fields) => self.data(atom, bytes, fields)?,
        }
        let name = data.symbol.map(|symbol| symbol_name(image, symbol));
        name.map_or(Ok(()), |name| writeln!(self.out, "\t.size {name}, .-{name}"))
    }

    fn function(&mut self, function: &Function) -> fmt::Result {
        let (image, fragment) = (self.image, &function.fragment);
        let targets: Vec<_> = fragment.relocs.iter().map(|each| name(image, image.target(function, each))).collect();
        let label_prefix = &label_prefix(function.atom);
        let listing = Listing { code: &fragment.code, relocs: &fragment.relocs, targets: &targets, label_prefix };
        let lines = (self.disassemble)(&listing);
        self.used.extend(lines.iter().filter_map(|line| line.refers_to).map(|offset| function.atom.at(offset)));

        writeln!(self.out, "\t.cfi_startproc")?;
        if let Some(handler) = function.handler {
            writeln!(self.out, "\t.cfi_personality {:#x}, {}", INDIRECT.0, name(image, handler.personality))?;
            writeln!(self.out, "\t.cfi_lsda {:#x}, {}", RELATIVE.0, name(image, handler.table.at(0)))?;
        }
        let mut rows = fragment.unwind.iter().peekable();
        let lines = lines.iter().map(|line| (line.offset, line.text.as_str()));
        for (offset, text) in lines.chain([(fragment.code.len() as u32, ".cfi_endproc")]) {
            while let Some(&(_, row)) = rows.next_if(|&&(from, _)| from <= offset) {
                self.unwind_row(row)?;
            }
            if self.used.contains(&function.atom.at(offset)) {
                writeln!(self.out, "{label_prefix}{offset}:")?;
            }
            writeln!(self.out, "\t{text}")?;
        }
        Ok(())
    }

    fn unwind_row(&mut self, row: Unwind) -> fmt::Result {
        let column = |reg| self.image.isa.dwarf_number(reg);
        match row {
            Unwind::FrameAddress(reg, offset) => writeln!(self.out, "\t.cfi_def_cfa {}, {offset}", column(reg)),
            Unwind::FrameOffset(offset) => writeln!(self.out, "\t.cfi_def_cfa_offset {offset}"),
            Unwind::Saved(reg, offset) => writeln!(self.out, "\t.cfi_offset {}, {offset}", column(reg)),
            Unwind::Unsaved(reg) => writeln!(self.out, "\t.cfi_restore {}", column(reg)),
            Unwind::Remember => writeln!(self.out, "\t.cfi_remember_state"),
            Unwind::Restore => writeln!(self.out, "\t.cfi_restore_state"),
        }
    }

    fn data(&mut self, atom: Atom, bytes: &[u8], fields: &[Field]) -> fmt::Result {
        let image = self.image;
        if image.atoms[atom].symbol.is_none() || self.used.contains(&atom.at(0)) {
            writeln!(self.out, "{}:", name(image, atom.at(0)))?;
        }
        let mut done = 0;
        for field in fields {
            self.bytes(bytes, done, field.offset)?;
            write!(self.out, "\t.{}byte {}", field.bytes, name(image, image.field_target(field)))?;
            match field.base {
                Base::Zero => {}
                Base::Field => write!(self.out, "-.")?,
                Base::Other(base) => write!(self.out, "-{}", name(image, base))?,
            }
            writeln!(self.out, "{}", addend(field.addend))?;
            done = field.offset + u64::from(field.bytes);
        }
        self.bytes(bytes, done, image.atoms[atom].size)
    }

    /// The part from `start` to `end` of `bytes` and the zeros that follow them.
    fn bytes(&mut self, bytes: &[u8], start: u64, end: u64) -> fmt::Result {
        let bytes = bytes.get(start as usize..bytes.len().min(end as usize)).unwrap_or_default();
        let bytes = &bytes[..bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)];
        if bytes.len() > 1 && bytes.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()) {
            bytes.chunks(96).try_for_each(|text| writeln!(self.out, "\t.ascii {}", string(text)))?;
        } else {
            for row in bytes.chunks(16) {
                write!(self.out, "\t.byte {}", row[0])?;
                row[1..].iter().try_for_each(|byte| write!(self.out, ", {byte}"))?;
                writeln!(self.out)?;
            }
        }
        match end.saturating_sub(start) - bytes.len() as u64 {
            0 => Ok(()),
            zeros => writeln!(self.out, "\t.zero {zeros}"),
        }
    }

    fn declare(&mut self, symbol: Symbol) -> fmt::Result {
        let (data, name) = (&self.image.module.symbols[symbol], symbol_name(self.image, symbol));
        match data.linkage {
            Linkage::Private => return Ok(()),
            Linkage::Internal => {}
            Linkage::External => writeln!(self.out, "\t.globl {name}")?,
            Linkage::Weak | Linkage::WeakEquivalent | Linkage::Common => writeln!(self.out, "\t.weak {name}")?,
        }
        self.visibility(symbol)?;
        writeln!(self.out, "\t.type {name}, @{}", if data.kind == SymbolKind::Function { "function" } else { "object" })
    }

    fn import(&mut self, symbol: Symbol) -> fmt::Result {
        if self.image.module.symbols[symbol].linkage == Linkage::Weak {
            writeln!(self.out, "\t.weak {}", symbol_name(self.image, symbol))?;
        }
        self.visibility(symbol)
    }

    fn visibility(&mut self, symbol: Symbol) -> fmt::Result {
        let name = symbol_name(self.image, symbol);
        match self.image.module.symbols[symbol].visibility {
            Visibility::Default => Ok(()),
            Visibility::Hidden => writeln!(self.out, "\t.hidden {name}"),
            Visibility::Protected => writeln!(self.out, "\t.protected {name}"),
        }
    }
}

fn name(image: &Image, target: Target) -> String {
    match target {
        Target::Symbol(symbol) => symbol_name(image, symbol),
        Target::Place(Place { atom, offset }) => match image.atoms[atom].contents {
            Contents::Code(_) => format!("{}{offset}", label_prefix(atom)),
            Contents::Data(..) => format!(".LD{}", atom.index()),
        },
    }
}

fn symbol_name(image: &Image, symbol: Symbol) -> String {
    let data = &image.module.symbols[symbol];
    match image.definitions[symbol] {
        Definition::Here(place) if data.kind == SymbolKind::Label => name(image, Target::Place(place)),
        // The separator keeps these apart from our own labels.
        _ if data.linkage == Linkage::Private => quoted(&format!(".L_{}", data.name)),
        _ => quoted(&data.name),
    }
}

fn label_prefix(function: Atom) -> String {
    format!(".LB{}_", function.index())
}

/// An addend as it follows a name.
pub fn addend(value: i64) -> impl Display {
    fmt::from_fn(move |out| if value == 0 { Ok(()) } else { write!(out, "{value:+}") })
}

/// The GNU assembler reads no escapes in an instruction's operands.
fn is_unspellable(character: char) -> bool {
    character.is_control() || matches!(character, '"' | '\\')
}

/// A name, in quotes if it needs them.
fn quoted(name: &str) -> String {
    let is_plain = name.starts_with(|first: char| first.is_ascii_alphabetic() || "._".contains(first))
        && name.chars().all(|each| each.is_ascii_alphanumeric() || "._$".contains(each));
    if is_plain { name.into() } else { format!("\"{name}\"") }
}

fn string(bytes: &[u8]) -> impl Display {
    fmt::from_fn(move |out| {
        out.write_char('"')?;
        for &byte in bytes {
            match byte {
                b'"' | b'\\' | b'\n' | b'\t' => write!(out, "{}", byte.escape_ascii())?,
                b' '..=b'~' => out.write_char(byte.into())?,
                _ => write!(out, "\\{byte:03o}")?,
            }
        }
        out.write_char('"')
    })
}
