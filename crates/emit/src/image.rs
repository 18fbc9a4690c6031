//! The finished module, from which every writer works.
//!
//! It is a set of sections, each a row of atoms: a function, a variable, a constant or a table. Atoms keep the bytes that
//! they came with, which are copied once, into the output. Every reference stays symbolic, even one within a function's
//! own tables, because assembly text must survive an assembler that chooses other encodings.

use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
use regatta_ir::{Linkage, Module, Symbol};
use regatta_machine::Isa;

use crate::sections::Section;
use crate::{Architecture, Fragment, Reloc, RelocTarget};

regatta_graph::id! {
    /// An entry of [`Image::sections`].
    SectionId, "section"
}

regatta_graph::id! {
    /// A piece of a section that is never split.
    Atom, "atom"
}

/// A module's code and data, placed in sections and ready to be written.
pub struct Image<'a> {
    pub(crate) isa: &'a Isa,
    pub(crate) architecture: &'a Architecture,
    /// Its data has moved into atoms.
    pub(crate) module: Module,
    pub(crate) sections: PrimaryMap<SectionId, Section>,
    pub(crate) atoms: PrimaryMap<Atom, AtomData>,
    pub(crate) functions: Vec<Function>,
    pub(crate) definitions: SecondaryMap<Symbol, Definition>,
}

/// Something in the module that a writer cannot express.
#[derive(Debug, thiserror::Error)]
#[error("it cannot express {feature}, which `{}` needs", symbol.escape_debug())]
pub struct Unsupported {
    pub feature: &'static str,
    pub symbol: String,
}

/// Turns an image into the bytes of an object file.
pub type ObjectWriter = fn(Image) -> Result<Vec<u8>, Unsupported>;

pub(crate) struct AtomData {
    pub section: SectionId,
    pub offset: u64,
    pub size: u64,
    pub align_log2: u8,
    /// The function or variable that it is. Constants and tables have none.
    pub symbol: Option<Symbol>,
    pub contents: Contents,
}

pub(crate) enum Contents {
    /// An index into [`Image::functions`].
    Code(usize),
    /// The first bytes, after which come zeros, and the fields in order of offset.
    Data(Vec<u8>, Vec<Field>),
}

/// A fragment, and the atoms that were made for it.
pub(crate) struct Function {
    pub fragment: Fragment,
    pub atom: Atom,
    pub parts: Parts,
    pub constants: Vec<Atom>,
    pub tables: Vec<Atom>,
    pub counters: Option<Atom>,
    pub handler: Option<Handler>,
}

/// Where a function's code is.
#[derive(Clone, Copy)]
pub(crate) struct Parts {
    pub hot: Atom,
    /// With the offset in the function at which it starts.
    pub cold: Option<(u32, Atom)>,
}

impl Parts {
    /// The place at an offset in the whole function.
    pub fn place(self, offset: u32) -> Place {
        let (start, atom) = self.cold.filter(|&(start, _)| offset >= start).unwrap_or((0, self.hot));
        Place { atom, offset: (offset - start).into() }
    }

    pub fn at(self, offset: u32) -> Target {
        let place = self.place(offset);
        place.atom.at(place.offset as u32)
    }
}

/// How the unwinder finds a function's landing pads.
#[derive(Clone, Copy)]
pub(crate) struct Handler {
    /// A pointer to the personality routine.
    pub personality: Target,
    pub table: Atom,
}

#[derive(Clone, Copy, Default)]
pub(crate) enum Definition {
    #[default]
    Elsewhere,
    /// The linker makes room for it.
    Common {
        size: u64,
    },
    Here(Place),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub atom: Atom,
    pub offset: i64,
}

/// What a field refers to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Symbol(Symbol),
    Place(Place),
}

impl Atom {
    pub(crate) fn at(self, offset: impl Into<i64>) -> Target {
        Target::Place(Place { atom: self, offset: offset.into() })
    }
}

/// 4 or 8 bytes of data that hold `target + addend - base`.
#[derive(Clone, Copy)]
pub(crate) struct Field {
    pub offset: u64,
    pub bytes: u8,
    pub target: Target,
    pub base: Base,
    pub addend: i64,
}

#[derive(Clone, Copy)]
pub(crate) enum Base {
    Zero,
    /// The field's own address.
    Field,
    Other(Target),
}

impl Field {
    /// Four bytes that hold the distance from `base` to `target`.
    pub fn distance(offset: usize, target: Target, base: Base) -> Field {
        Field { offset: offset as u64, bytes: 4, target, base, addend: 0 }
    }

    /// A whole atom that holds the address of `symbol`.
    pub fn pointer(symbol: Symbol) -> Field {
        Field { offset: 0, bytes: 8, target: Target::Symbol(symbol), base: Base::Zero, addend: 0 }
    }
}

/// What is left of a field for the linker to do.
pub(crate) enum Reduced {
    Known(i64),
    Relocation { r_type: object::elf::RelocationType, target: Target, addend: i64 },
}

/// The pieces that the linker may move apart.
#[derive(Clone, Copy)]
pub(crate) enum Rigid {
    Sections,
    Atoms,
}

impl Image<'_> {
    /// An atom's first bytes. The rest are zero.
    pub(crate) fn bytes(&self, atom: Atom) -> &[u8] {
        match &self.atoms[atom].contents {
            Contents::Code(function) => &self.functions[*function].fragment.code,
            Contents::Data(bytes, _) => bytes,
        }
    }

    /// Where this module's definition of `target` is, even if another module's may replace it.
    #[inline]
    pub(crate) fn place(&self, target: Target) -> Option<Place> {
        match target {
            Target::Place(place) => Some(place),
            Target::Symbol(symbol) => match self.definitions[symbol] {
                Definition::Here(place) => Some(place),
                Definition::Elsewhere | Definition::Common { .. } => None,
            },
        }
    }

    /// Where `target` is, if no other definition can replace it.
    #[inline]
    pub(crate) fn final_place(&self, target: Target) -> Option<Place> {
        let is_final = |symbol| {
            let data = &self.module.symbols[symbol];
            data.linkage.is_private() || data.is_local && data.linkage == Linkage::External && data.comdat.is_none()
        };
        self.place(target).filter(|_| !matches!(target, Target::Symbol(symbol) if !is_final(symbol)))
    }

    /// The offset of a place in its section.
    #[inline]
    pub(crate) fn section_offset(&self, place: Place) -> i64 {
        (self.atoms[place.atom].offset as i64).wrapping_add(place.offset)
    }

    /// How far it is from one place to another, if the linker cannot change that.
    #[inline]
    pub(crate) fn distance(&self, from: Place, to: Place, rigid: Rigid) -> Option<i64> {
        let section = self.atoms[from.atom].section;
        let is_fixed = from.atom == to.atom
            || matches!(rigid, Rigid::Sections)
                && section == self.atoms[to.atom].section
                && !self.sections[section].is_mergeable();
        is_fixed.then(|| self.section_offset(to).wrapping_sub(self.section_offset(from)))
    }

    /// Brings a field of `atom` to a form that ELF has, if there is one.
    pub(crate) fn reduce(&self, atom: Atom, field: &Field, rigid: Rigid) -> Option<Reduced> {
        let (target, addend) = (self.field_target(field), field.addend);
        let (here, width) = (Place { atom, offset: field.offset as i64 }, usize::from(field.bytes == 8));
        let base = match field.base {
            Base::Zero => {
                return Some(Reduced::Relocation { r_type: self.architecture.absolute[width], target, addend });
            }
            Base::Field => here,
            Base::Other(base) => self.place(base)?,
        };
        if let Some(distance) = self.final_place(target).and_then(|place| self.distance(base, place, rigid)) {
            return Some(Reduced::Known(distance.wrapping_add(addend)));
        }
        let addend = addend.wrapping_add(self.distance(base, here, rigid)?);
        Some(Reduced::Relocation { r_type: self.architecture.relative[width], target, addend })
    }

    /// What a field of data refers to.
    pub(crate) fn field_target(&self, field: &Field) -> Target {
        if matches!(field.base, Base::Zero) { field.target } else { self.nearest(field.target) }
    }

    /// What a field of a function's code refers to.
    #[inline]
    pub(crate) fn target(&self, function: &Function, reloc: &Reloc) -> Target {
        match reloc.target {
            RelocTarget::Symbol(symbol) if reloc.kind.takes_any_name() => self.nearest(Target::Symbol(symbol)),
            RelocTarget::Symbol(symbol) => Target::Symbol(symbol),
            RelocTarget::Constant(constant) => function.constants[constant.index()].at(0),
            RelocTarget::Table(table) => function.tables[table.index()].at(0),
            RelocTarget::Code(offset) => function.parts.at(offset),
            RelocTarget::Counters => function.counters.expect("code that counts has counters").at(0),
        }
    }

    /// How to name `target` when only its place matters. In a shared library the linker takes any exported symbol to
    /// be replaceable, so one that the front end promises is not goes by its place.
    #[inline]
    fn nearest(&self, target: Target) -> Target {
        match target {
            Target::Symbol(symbol) if !self.module.is_executable && self.is_global(symbol) => {
                self.final_place(target).filter(|place| place.offset == 0).map_or(target, Target::Place)
            }
            _ => target,
        }
    }

    /// Whether other modules can see a symbol.
    #[inline]
    pub(crate) fn is_global(&self, symbol: Symbol) -> bool {
        !self.module.symbols[symbol].linkage.is_private()
    }

    /// The size that the symbol table gives: the rest of the atom. A program copies that much of a library's variable.
    pub(crate) fn symbol_size(&self, place: Place) -> u64 {
        self.atoms[place.atom].size.saturating_sub(place.offset as u64)
    }

    pub(crate) fn unsupported(&self, feature: &'static str, symbol: Symbol) -> Unsupported {
        Unsupported { feature, symbol: self.module.symbols[symbol].name.to_string() }
    }
}

/// Writes a known value into a field at the start of `data`.
pub(crate) fn fill(data: &mut [u8], bytes: u8, value: i64) {
    data[..bytes.into()].copy_from_slice(&value.to_le_bytes()[..bytes.into()]);
}
