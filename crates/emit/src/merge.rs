//! Merges a module's data and its functions' fragments into an [`Image`], and refuses what no object could hold.
//!
//! This is the serial part of a compilation, so it moves buffers, and looks at no byte or relocation of the code.

use std::mem::take;

use cranelift_entity::{PrimaryMap, SecondaryMap};
use regatta_ir::{
    Comdat, Data, Error, Initialiser, Linkage, Module, Result, Symbol, SymbolData, SymbolKind, Visibility,
};
use regatta_machine::{Constant, Isa};
use rustc_hash::FxHashMap;

use crate::image::{
    Atom, AtomData, Base, Contents, Definition, Field, Function, Handler, Parts, Place, Rigid, SectionId, Target,
};
use crate::sections::{Home, Section, SectionKey, type_of};
use crate::{Architecture, ExceptionTable, Fragment, Image, exceptions};

/// The most code and initialised data in one module. Code reaches no further with its 32-bit offsets.
const MOST_FILE_BYTES: u64 = 1 << 31;
/// The most zeroed data, which is all the address space of a process.
const MOST_ZERO_BYTES: u64 = 1 << 47;

impl<'a> Image<'a> {
    /// Places the module's data and `fragments`, each in the order given.
    pub fn merge(
        module: Module,
        fragments: Vec<Fragment>,
        isa: &'a Isa,
        architecture: &'a Architecture,
    ) -> Result<Image<'a>> {
        let image = Image {
            isa,
            architecture,
            sections: PrimaryMap::new(),
            atoms: PrimaryMap::with_capacity(fragments.len() * 5 / 4 + module.data.len()),
            functions: Vec::with_capacity(fragments.len()),
            definitions: SecondaryMap::with_capacity(module.symbols.len()),
            module,
        };
        let mut merger = Merger {
            image,
            sections: FxHashMap::default(),
            constants: FxHashMap::default(),
            pointers: FxHashMap::default(),
            totals: [0; 2],
        };
        fragments.into_iter().try_for_each(|fragment| merger.add_function(fragment))?;
        take(&mut merger.image.module.data).into_iter().try_for_each(|data| merger.add_variable(data))?;
        for initialiser in take(&mut merger.image.module.constructors) {
            merger.add_initialiser(".init_array", initialiser);
        }
        for initialiser in take(&mut merger.image.module.destructors) {
            merger.add_initialiser(".fini_array", initialiser);
        }
        merger.image.define_aliases()?;
        merger.image.check_symbols()?;
        merger.image.check_differences()?;
        Ok(merger.image)
    }

    /// Puts an atom at the end of a section.
    pub(crate) fn append(&mut self, id: SectionId, size: u64, align_log2: u8, contents: Contents) -> Atom {
        let section = &mut self.sections[id];
        let offset = section.size.next_multiple_of(1 << align_log2);
        let atom = self.atoms.push(AtomData { section: id, offset, size, align_log2, symbol: None, contents });
        section.size = offset.saturating_add(size);
        section.align_log2 = section.align_log2.max(align_log2);
        section.atoms.push(atom);
        atom
    }

    fn define_aliases(&mut self) -> Result<()> {
        for alias in &self.module.aliases {
            let Some(place) = self.place(Target::Symbol(alias.target)) else {
                return Err(self.error(alias.symbol, "is an alias of something that is not defined here"));
            };
            self.definitions[alias.symbol] = Definition::Here(Place { offset: place.offset + alias.offset, ..place });
        }
        Ok(())
    }

    fn check_symbols(&self) -> Result<()> {
        for (symbol, data) in &self.module.symbols {
            let group = data.comdat.map(|group| &self.module.comdats[group]);
            if [Some(&data.name), data.section.as_ref(), group].into_iter().flatten().any(|name| name.contains('\0')) {
                return Err(self.error(symbol, "has a zero byte in its name, its section's or its group's"));
            }
            // A label may belong to a body that is there only to be inlined.
            if !self.is_global(symbol) && data.kind != SymbolKind::Label && self.place(Target::Symbol(symbol)).is_none()
            {
                return Err(self.error(symbol, "is private to the module, but has no definition"));
            }
        }
        Ok(())
    }

    fn check_differences(&self) -> Result<()> {
        for (atom, data) in &self.atoms {
            if let (Some(symbol), Contents::Data(_, fields)) = (data.symbol, &data.contents)
                && fields.iter().any(|field| self.reduce(atom, field, Rigid::Sections).is_none())
            {
                return Err(self.error(symbol, "holds a difference between sections, which ELF cannot express"));
            }
        }
        Ok(())
    }

    fn error(&self, symbol: Symbol, complaint: &str) -> Box<Error> {
        Error::at(self.module.symbols[symbol].position, format!("`{}` {complaint}", self.module.display(symbol)))
    }
}

struct Merger<'a> {
    image: Image<'a>,
    sections: FxHashMap<SectionKey, SectionId>,
    constants: FxHashMap<Constant, Atom>,
    /// The few symbols that exception tables reach through a pointer.
    pointers: FxHashMap<Symbol, Target>,
    /// The bytes so far that are in the file, and that are not.
    totals: [u64; 2],
}

impl Merger<'_> {
    fn add_function(&mut self, mut fragment: Fragment) -> Result<()> {
        let group = self.image.module.symbols[fragment.symbol].comdat;
        let hot = self.add_code(&fragment, 0)?;
        let mut cold_part = fragment.cold_part.take().map(|part| *part);
        let mut parts = Parts { hot, cold: None };
        if let Some(part) = &mut cold_part {
            part.symbol = self.declare_cold_part(fragment.symbol);
            parts.cold = Some((fragment.code.len() as u32, self.add_code(part, 1)?));
        }
        for &(label, offset) in &fragment.labels {
            self.image.definitions[label] = Definition::Here(parts.place(offset));
        }

        // Whatever refers to the code is in its group: nothing may be left pointing into a discarded section.
        let constants: Vec<_> = fragment.constants.iter().map(|&constant| self.add_constant(constant)).collect();
        let tables: Vec<_> = fragment.tables.iter().map(|table| self.add_jump_table(table, parts, group)).collect();
        let counters = Some(take(&mut fragment.counters))
            .filter(|bytes| !bytes.is_empty())
            .map(|bytes| self.add_bytes(Home::writable("regatta_counts").within(group), 3, bytes, Vec::new()));
        for (fragment, atom) in [(fragment, hot)].into_iter().chain(cold_part.zip(parts.cold.map(|cold| cold.1))) {
            let handler = fragment.exceptions.as_ref().map(|table| self.add_handler(table, atom, group));
            let (constants, tables) = (constants.clone(), tables.clone());
            self.image.functions.push(Function { fragment, atom, parts, constants, tables, counters, handler });
        }
        Ok(())
    }

    /// Defines the symbol of a fragment that will join the image's functions after so many others.
    fn add_code(&mut self, fragment: &Fragment, others_first: usize) -> Result<Atom> {
        let symbol = &self.image.module.symbols[fragment.symbol];
        let (home, align_log2) =
            (Home::of_function(symbol, fragment.is_cold), symbol.align_log2.max(fragment.align_log2));
        let contents = Contents::Code(self.image.functions.len() + others_first);
        let atom = self.add(home, fragment.code.len() as u64, align_log2, contents);
        self.define(fragment.symbol, atom).map(|()| atom)
    }

    /// Debuggers know `NAME.cold` as part of `NAME`.
    fn declare_cold_part(&mut self, function: Symbol) -> Symbol {
        let symbols = &mut self.image.module.symbols;
        let whole = symbols[function].clone();
        let name = format!("{}.cold", whole.name).into();
        symbols.push(SymbolData {
            name,
            linkage: Linkage::Internal,
            visibility: Visibility::Default,
            is_local: true,
            align_log2: 0,
            ..whole
        })
    }

    fn add_constant(&mut self, constant: Constant) -> Atom {
        if let Some(&atom) = self.constants.get(&constant) {
            return atom;
        }
        let bytes = constant.bits.to_le_bytes()[..constant.bytes.into()].to_vec();
        let atom = self.add_bytes(Home::of_constant(constant.bytes), constant.bytes.ilog2() as u8, bytes, Vec::new());
        self.constants.insert(constant, atom);
        atom
    }

    fn add_jump_table(&mut self, entries: &[u32], code: Parts, group: Option<Comdat>) -> Atom {
        let table = Base::Other(self.image.atoms.next_key().at(0));
        let fields = entries.iter().enumerate().map(|(index, &to)| Field::distance(4 * index, code.at(to), table));
        let contents = Contents::Data(Vec::new(), fields.collect());
        self.add(Home::read_only(".rodata").within(group), 4 * entries.len() as u64, 2, contents)
    }

    fn add_handler(&mut self, table: &ExceptionTable, code: Atom, group: Option<Comdat>) -> Handler {
        let code_size = self.image.atoms[code].size as u32;
        let (bytes, fields) = exceptions::encode(table, code, code_size, |symbol| self.pointer_to(symbol));
        Handler {
            personality: self.pointer_to(table.personality),
            table: self.add_bytes(Home::read_only(".gcc_except_table").within(group), 2, bytes, fields),
        }
    }

    /// A word that holds the address of `symbol`, through which read-only tables reach it. For a global symbol it is the
    /// customary `DW.ref.NAME`, of which the linker keeps one.
    fn pointer_to(&mut self, symbol: Symbol) -> Target {
        if let Some(&pointer) = self.pointers.get(&symbol) {
            return pointer;
        }
        let shared = self.image.is_global(symbol).then(|| self.declare_shared_pointer(symbol));
        let group = self.image.module.symbols[shared.unwrap_or(symbol)].comdat;
        let atom = self.add_pointer(Home::writable(".data.rel.ro").within(group), symbol);
        if let Some(shared) = shared {
            self.name(shared, atom);
        }
        *self.pointers.entry(symbol).or_insert(shared.map_or(atom.at(0), Target::Symbol))
    }

    fn declare_shared_pointer(&mut self, symbol: Symbol) -> Symbol {
        let module = &mut self.image.module;
        let name = format!("DW.ref.{}", module.symbols[symbol].name);
        module.symbols.push(SymbolData {
            linkage: Linkage::WeakEquivalent,
            visibility: Visibility::Hidden,
            comdat: Some(module.comdats.push(name.as_str().into())),
            position: module.symbols[symbol].position,
            ..SymbolData::external(name, SymbolKind::Data)
        })
    }

    fn add_variable(&mut self, data: Data) -> Result<()> {
        let symbol = &self.image.module.symbols[data.symbol];
        if symbol.linkage == Linkage::Common && symbol.kind == SymbolKind::Data && symbol.section.is_none() {
            self.image.definitions[data.symbol] = Definition::Common { size: data.size.max(1) };
            return Ok(());
        }
        let (home, align_log2) = (Home::of_variable(symbol, &data), symbol.align_log2);
        let fields = data.relocs.iter().map(|reloc| Field {
            offset: reloc.offset,
            bytes: reloc.bytes,
            target: Target::Symbol(reloc.target),
            base: reloc.base.map_or(Base::Zero, |base| Base::Other(Target::Symbol(base))),
            addend: reloc.addend,
        });
        let mut fields: Vec<_> = fields.collect();
        fields.sort_by_key(|field| field.offset);
        let atom = self.add(home, data.size, align_log2, Contents::Data(data.bytes, fields));
        self.define(data.symbol, atom)
    }

    fn add_initialiser(&mut self, array: &'static str, initialiser: Initialiser) {
        let associated = initialiser.associated.map(|symbol| &self.image.module.symbols[symbol]);
        // The module that defines the associated symbol is the one that initialises it.
        if associated.is_none_or(|symbol| symbol.is_defined) {
            let group = associated.and_then(|symbol| symbol.comdat);
            self.add_pointer(Home::of_initialiser(array, initialiser.priority).within(group), initialiser.function);
        }
    }

    fn add_pointer(&mut self, home: Home, to: Symbol) -> Atom {
        self.add(home, 8, 3, Contents::Data(Vec::new(), vec![Field::pointer(to)]))
    }

    fn add_bytes(&mut self, home: Home, align_log2: u8, bytes: Vec<u8>, fields: Vec<Field>) -> Atom {
        self.add(home, bytes.len() as u64, align_log2, Contents::Data(bytes, fields))
    }

    fn add(&mut self, home: Home, size: u64, align_log2: u8, contents: Contents) -> Atom {
        let sections = &mut self.image.sections;
        let new = |key: &SectionKey| sections.push(Section::new(key.clone(), type_of(&key.name)));
        let id = *self.sections.entry(home.key).or_insert_with_key(new);
        let before = self.image.sections[id].size;
        let atom = self.image.append(id, size, align_log2, contents);
        let section = &mut self.image.sections[id];
        section.flags |= home.permissions;
        let total = &mut self.totals[usize::from(section.is_zeros())];
        *total = total.saturating_add(section.size - before);
        atom
    }

    fn name(&mut self, symbol: Symbol, atom: Atom) {
        self.image.atoms[atom].symbol = Some(symbol);
        self.image.definitions[symbol] = Definition::Here(Place { atom, offset: 0 });
    }

    /// Gives one of the module's own symbols its atom, if there was room for that.
    fn define(&mut self, symbol: Symbol, atom: Atom) -> Result<()> {
        let image = &self.image;
        let is_zero = |contents: &Contents| match contents {
            Contents::Code(_) => false,
            Contents::Data(bytes, fields) => fields.is_empty() && bytes.iter().all(|&byte| byte == 0),
        };
        if image.sections[image.atoms[atom].section].is_zeros() && !is_zero(&image.atoms[atom].contents) {
            return Err(image.error(symbol, "is not all zeros, but its section can hold nothing else"));
        }
        if self.totals[0] > MOST_FILE_BYTES {
            return Err(image.error(symbol, "takes the module's code and initialised data past 2 GiB"));
        }
        if self.totals[1] > MOST_ZERO_BYTES {
            return Err(image.error(symbol, "takes the module's zeroed data past 128 TiB"));
        }
        self.name(symbol, atom);
        Ok(())
    }
}
