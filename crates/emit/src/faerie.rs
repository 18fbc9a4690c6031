//! Writes an image through the `faerie` crate, as a second opinion on the main writer.
//!
//! `faerie` gives every definition a section of its own and refers to it by that section. It has no thread-local storage,
//! groups, aliases, weak references or allocated sections of other names, so there are no unwind tables either. A module
//! whose meaning depends on any of these is refused.

use std::borrow::Cow;

use ::faerie::{Artifact, Decl, Link, Reloc, Scope};
use cranelift_entity::EntityRef;
use object::elf;
use regatta_ir::{Linkage, Symbol, SymbolKind, Visibility};

use crate::image::{Atom, Contents, Definition, Reduced, Rigid, Target, fill};
use crate::{Image, Unsupported};

const CONSISTENT: &str = "every name is declared once, before it is used";
/// The largest variable that is written out, zeros and all.
const MOST_BYTES: u64 = 1 << 28;

/// An [`ObjectWriter`](crate::ObjectWriter) for plain C.
pub fn write_faerie(image: Image) -> Result<Vec<u8>, Unsupported> {
    check(&image)?;
    let triple = image.architecture.triple.parse().expect("the triple is well known");
    let mut writer = Writer { image: &image, artifact: Artifact::new(triple, image.module.source_name.clone()) };
    image.atoms.keys().for_each(|atom| writer.declare(atom));
    // A table follows its function, so the last symbol seen is the one to blame.
    let mut owner = Symbol::default();
    for (atom, data) in &image.atoms {
        owner = data.symbol.unwrap_or(owner);
        writer.define(atom).map_err(|feature| image.unsupported(feature, owner))?;
    }
    Ok(writer.artifact.emit().expect(CONSISTENT))
}

fn check(image: &Image) -> Result<(), Unsupported> {
    let refuse_if = |holds, feature, symbol| if holds { Err(image.unsupported(feature, symbol)) } else { Ok(()) };
    for function in &image.functions {
        let fragment = &function.fragment;
        refuse_if(!fragment.never_unwinds || function.handler.is_some(), "unwind tables", fragment.symbol)?;
        refuse_if(function.counters.is_some(), "the section of counters", fragment.symbol)?;
    }
    image.module.aliases.iter().try_for_each(|alias| refuse_if(true, "aliases", alias.symbol))?;
    for (symbol, data) in &image.module.symbols {
        match image.definitions[symbol] {
            Definition::Elsewhere => continue,
            Definition::Common { .. } => refuse_if(true, "common symbols", symbol)?,
            Definition::Here(_) => refuse_if(data.comdat.is_some(), "COMDAT groups", symbol)?,
        }
        refuse_if(matches!(data.kind, SymbolKind::ThreadLocal(_)), "thread-local storage", symbol)?;
        refuse_if(data.section.is_some(), "named sections", symbol)?;
        refuse_if(data.is_retained, "retained sections", symbol)?;
    }
    for data in image.atoms.values() {
        if matches!(image.sections[data.section].ty, elf::SHT_INIT_ARRAY | elf::SHT_FINI_ARRAY)
            && let Contents::Data(_, fields) = &data.contents
            && let Some(Target::Symbol(function)) = fields.first().map(|field| field.target)
        {
            refuse_if(true, "constructors and destructors", function)?;
        }
    }
    Ok(())
}

struct Writer<'a> {
    image: &'a Image<'a>,
    artifact: Artifact,
}

/// The feature that `faerie` lacks.
type Outcome = Result<(), &'static str>;

impl<'a> Writer<'a> {
    fn name(&self, atom: Atom) -> Cow<'a, str> {
        match self.image.atoms[atom].symbol {
            Some(symbol) => Cow::Borrowed(&self.image.module.symbols[symbol].name),
            None => format!(".LA{}", atom.index()).into(),
        }
    }

    fn declare(&mut self, atom: Atom) {
        let data = &self.image.atoms[atom];
        let symbol = data.symbol.map(|symbol| &self.image.module.symbols[symbol]);
        let scope = match symbol.map(|symbol| symbol.linkage) {
            Some(Linkage::External) => Scope::Global,
            Some(Linkage::Weak | Linkage::WeakEquivalent | Linkage::Common) => Scope::Weak,
            Some(Linkage::Private | Linkage::Internal) | None => Scope::Local,
        };
        let visibility = match symbol.map(|symbol| symbol.visibility) {
            Some(Visibility::Hidden) => ::faerie::Visibility::Hidden,
            Some(Visibility::Protected) => ::faerie::Visibility::Protected,
            Some(Visibility::Default) | None => ::faerie::Visibility::Default,
        };
        let (align, is_writable) = (Some(1 << data.align_log2), self.image.sections[data.section].has(elf::SHF_WRITE));
        let declaration: Decl = match data.contents {
            Contents::Code(_) => {
                Decl::function().with_scope(scope).with_visibility(visibility).with_align(align).into()
            }
            Contents::Data(..) => Decl::data()
                .with_scope(scope)
                .with_visibility(visibility)
                .with_align(align)
                .with_writable(is_writable)
                .into(),
        };
        self.artifact.declare(self.name(atom), declaration).expect(CONSISTENT);
    }

    fn define(&mut self, atom: Atom) -> Outcome {
        let (image, data) = (self.image, &self.image.atoms[atom]);
        // Zeros are written out too: `define_zero_init` gives a section of no size and no alignment.
        if data.size > MOST_BYTES {
            return Err("variables of over 256 MiB");
        }
        let mut bytes = image.bytes(atom).to_vec();
        bytes.resize(data.size as usize, 0);
        match &data.contents {
            Contents::Code(function) => {
                let function = &image.functions[*function];
                for reloc in &function.fragment.relocs {
                    let target = image.target(function, reloc);
                    self.link(atom, reloc.offset.into(), reloc.kind.elf_type(), target, reloc.addend.into())?;
                }
            }
            Contents::Data(_, fields) => {
                for field in fields {
                    match image.reduce(atom, field, Rigid::Atoms).ok_or("differences between definitions")? {
                        Reduced::Known(value) => fill(&mut bytes[field.offset as usize..], field.bytes, value),
                        Reduced::Relocation { r_type, target, addend } => {
                            self.link(atom, field.offset, r_type, target, addend)?
                        }
                    }
                }
            }
        }
        self.artifact.define(self.name(atom), bytes).expect(CONSISTENT);
        Ok(())
    }

    fn link(&mut self, from: Atom, at: u64, r_type: elf::RelocationType, target: Target, addend: i64) -> Outcome {
        let (to, addend) = match (self.image.final_place(target), target) {
            (Some(place), _) => (self.name(place.atom), addend.wrapping_add(place.offset)),
            (None, Target::Symbol(symbol)) => (self.import(symbol)?.into(), addend),
            (None, Target::Place(_)) => unreachable!("a place is final"),
        };
        let reloc = Reloc::Raw { reloc: r_type.0, addend: addend.try_into().map_err(|_| "addends of over 32 bits")? };
        self.artifact.link_with(Link { from: &self.name(from), to: &to, at }, reloc).expect(CONSISTENT);
        Ok(())
    }

    fn import(&mut self, symbol: Symbol) -> Result<&'a str, &'static str> {
        let data = &self.image.module.symbols[symbol];
        if self.image.place(Target::Symbol(symbol)).is_some() {
            return Err("references to a definition that another module may replace");
        }
        match (data.kind, data.linkage) {
            (SymbolKind::ThreadLocal(_), _) => return Err("thread-local storage"),
            (_, Linkage::Weak) => return Err("weak references"),
            // Both kinds of import give the same symbol.
            _ => self.artifact.declare(&data.name, Decl::data_import()).expect(CONSISTENT),
        }
        Ok(&data.name)
    }
}
