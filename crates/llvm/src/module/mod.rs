//! The scan: everything in a module but the insides of its function bodies.
//!
//! Names may be used before they are defined, so there are three steps. The text is outlined; every name is given its
//! number, and every named type its layout; then each other entity is read in source order.

mod data;
mod functions;
mod named_types;
mod outline;
mod symbols;
mod variables;

use regatta_ir::{
    AbiValue, Comdat, EntityRef, Error, Function, Linkage, Position, Result, Symbol, SymbolData, SymbolKind,
};
use rustc_hash::FxHashMap;

pub use self::functions::{Callee, Definition};
use self::outline::{Entity, Kind, Outline};
use crate::attributes::FunctionAttributes;
use crate::cursor::{Cursor, Name, as_text, decode, name_bytes};
use crate::layout::DataLayout;
use crate::parser::{Buffers, Parser};
use crate::types::{Ty, TypeTable};
use crate::{Source, limits};

/// What bodies need to know of their module, beyond the [`regatta_ir::Module`].
#[derive(Default)]
pub struct Tables<'t> {
    pub layout: DataLayout,
    pub types: TypeTable,
    pub named_types: FxHashMap<Name<'t>, Ty>,
    pub attribute_groups: FxHashMap<u64, FunctionAttributes>,
    /// Where the weights start in each `branch_weights` node.
    pub branch_weights: FxHashMap<u64, Position>,
    pub globals: FxHashMap<Name<'t>, Symbol>,
    /// One for each of the `globals`, by symbol.
    pub callees: Vec<Callee>,
    /// The pool of the functions' declared parameters and results.
    pub abi_values: Vec<AbiValue>,
    pub definitions: Vec<Definition>,
    /// The `available_externally` functions.
    pub borrowed: Vec<Definition>,
    /// The symbol of each block whose address is taken, by function and label.
    pub block_addresses: FxHashMap<(Symbol, Name<'t>), Symbol>,
    /// The same, listed by function in order of appearance.
    pub taken_labels: FxHashMap<Symbol, Vec<(Name<'t>, Symbol)>>,
    /// None for a group whose members the linker must not merge, which is as good as no group.
    comdats: FxHashMap<Name<'t>, Option<Comdat>>,
}

#[derive(Default)]
struct Scanner<'t> {
    source: Source<'t>,
    buffers: Buffers,
    scratch: Function,
    /// The room that the variables so far take in the object file.
    data_bytes: u64,
}

pub fn scan(text: &[u8]) -> Result<Source<'_>> {
    let Outline { entities, branch_weights, is_executable, is_position_independent } =
        Outline::of(text, first_token(text)?)?;
    let mut scanner = Scanner::default();
    scanner.source.text = text;
    scanner.source.tables.branch_weights = branch_weights;
    scanner.source.module.is_executable = is_executable;
    scanner.source.module.is_shared_library = is_position_independent && !is_executable;

    scanner.source.tables.globals.reserve(entities.len());
    entities.iter().try_for_each(|entity| scanner.declare(entity))?;
    scanner.define_types(&entities)?;
    scanner.declare_block_addresses(&entities)?;
    let mut symbols = (0..).map(Symbol::new);
    entities.iter().try_for_each(|entity| scanner.define(entity, &mut symbols))?;
    scanner.check_references()?;

    let Scanner { mut source, buffers, .. } = scanner;
    source.tables.types = buffers.types;
    source.module.declare_runtime(|name| source.tables.globals.get(&Name::Text(name.as_bytes())).copied());
    Ok(source)
}

fn first_token(text: &[u8]) -> Result<Cursor<'_>> {
    let refusal = match text {
        [b'B', b'C', 0xc0, 0xde, ..] | [0xde, 0xc0, 0x17, 0x0b, ..] => {
            "this is LLVM bitcode; turn it into text with `llvm-dis FILE.bc -o FILE.ll`"
        }
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "this is UTF-16; LLVM IR must be UTF-8",
        _ if text.len() > limits::TEXT_BYTES => "a module of 4 GiB or more is not supported",
        [0xef, 0xbb, 0xbf, ..] => return Ok(Cursor::new(text, 3)),
        _ => return Ok(Cursor::new(text, 0)),
    };
    Err(Error::at(0, refusal))
}

impl<'t> Scanner<'t> {
    /// Enters an entity's name in its table, and reads those entities that refer to no others.
    fn declare(&mut self, entity: &Entity<'t>) -> Result<()> {
        let position = entity.text.start as Position;
        let is_new = match entity.kind {
            Kind::Variable(name) | Kind::Declaration(name) | Kind::Definition(name) => {
                let data = SymbolData::external(symbol_name(name, position)?, SymbolKind::Data);
                let symbol = self.source.module.symbols.push(SymbolData { position, ..data });
                self.source.tables.callees.push(Callee::default());
                if self.source.tables.globals.insert(name, symbol).is_some() {
                    let name = self.source.module.display(symbol);
                    return Err(Error::at(position, format!("`{name}` is defined twice")));
                }
                true
            }
            Kind::Comdat(name) => {
                let merges = self.read(entity, |parser| parser.comdat_kind())?;
                let group = symbol_name(name, position)?;
                let comdat = merges.then(|| self.source.module.comdats.push(group));
                self.source.tables.comdats.insert(name, comdat).is_none()
            }
            Kind::Attributes => {
                let (number, attributes) = self.read(entity, |parser| parser.attribute_group())?;
                self.source.tables.attribute_groups.entry(number).or_default().merge(attributes);
                true
            }
            Kind::Target | Kind::SourceName => return self.setting(entity),
            Kind::Type(_) | Kind::Metadata => true,
        };
        if is_new { Ok(()) } else { Err(Cursor::new(self.source.text, entity.text.start).complain("is defined twice")) }
    }

    /// Reads the source file's name, the triple or the data layout.
    fn setting(&mut self, entity: &Entity<'t>) -> Result<()> {
        let mut cursor = Cursor::new(self.source.text, entity.rest);
        let (start, key) = (cursor, cursor.word());
        cursor.expect(b'=')?;
        let (position, raw) = (cursor.position(), cursor.string()?);
        let text = || str::from_utf8(raw).map_err(|_| Error::at(position, "this string is not UTF-8"));
        match (entity.kind, key) {
            (Kind::SourceName, b"") => {
                self.source.module.source_name = decode(raw, position).unwrap_or_default().into()
            }
            (Kind::Target, b"triple") => self.source.triple = Some((text()?, position)).filter(|_| !raw.is_empty()),
            (Kind::Target, b"datalayout") => {
                self.source.tables.layout = DataLayout::parse(text()?).map_err(|part| {
                    let part = part.escape_debug();
                    Error::at(
                        position,
                        format!("`{part}` is not supported in a data layout: targets are 64-bit little-endian"),
                    )
                })?;
            }
            _ => return Err(start.expected("`triple` or `datalayout`")),
        }
        expect_end(cursor, entity)
    }

    /// Makes a symbol for each `blockaddress`, wherever it is, since the bodies' readers cannot add any.
    fn declare_block_addresses(&mut self, entities: &[Entity<'t>]) -> Result<()> {
        let text = self.source.text;
        for entity in entities.iter().filter(|entity| entity.may_take_labels) {
            let mut cursor = Cursor::new(text, entity.rest);
            while cursor.offset() < entity.text.end {
                let position = cursor.position();
                if !cursor.eat_keyword(b"blockaddress") {
                    cursor.skip_token()?;
                } else if let Ok(key) = self.source.tables.block_address(&mut cursor) {
                    self.declare_label(key, position);
                }
            }
        }
        Ok(())
    }

    fn declare_label(&mut self, (function, label): (Symbol, Name<'t>), position: Position) {
        let Source { module, tables, .. } = &mut self.source;
        let name = format!("blockaddress.{}", tables.block_addresses.len());
        tables.block_addresses.entry((function, label)).or_insert_with(|| {
            let data = SymbolData::external(name, SymbolKind::Label);
            let data = SymbolData { linkage: Linkage::Private, is_defined: true, is_local: true, position, ..data };
            let symbol = module.symbols.push(data);
            tables.taken_labels.entry(function).or_default().push((label, symbol));
            symbol
        });
    }

    /// Reads an entity that may refer to others. `symbols` counts off the symbols as [`Scanner::declare`] made them.
    fn define(&mut self, entity: &Entity<'t>, symbols: &mut impl Iterator<Item = Symbol>) -> Result<()> {
        let mut symbol = || symbols.next().expect("the numbers do not run out");
        match entity.kind {
            Kind::Variable(name) => self.variable(entity, name, symbol()),
            Kind::Declaration(name) | Kind::Definition(name) => self.function(entity, name, symbol()),
            Kind::Metadata => self.read(entity, |parser| parser.metadata_definition()),
            Kind::Target | Kind::SourceName | Kind::Attributes | Kind::Comdat(_) | Kind::Type(_) => Ok(()),
        }
    }

    /// Runs a parser over the rest of an entity, all of which it must take.
    fn read<T>(&mut self, entity: &Entity, read: impl FnOnce(&mut Parser) -> Result<T>) -> Result<T> {
        self.scratch.reset(Symbol::default());
        self.scratch.position = entity.text.start as Position;
        let mut parser = Parser::new(&self.source, entity.rest, &mut self.buffers, &mut self.scratch);
        parser.budget = limits::expansion(entity.text.len());
        let result = read(&mut parser)?;
        expect_end(parser.cursor, entity).map(|()| result)
    }
}

impl<'t> Tables<'t> {
    /// Takes a global's name.
    #[inline]
    pub fn global(&self, cursor: &mut Cursor<'t>) -> Result<Symbol> {
        let start = *cursor;
        self.globals.get(&cursor.expect_name(b'@')?).copied().ok_or_else(|| start.complain("is not defined"))
    }

    /// Takes the `(@function, %label)` of a `blockaddress`.
    pub fn block_address(&self, cursor: &mut Cursor<'t>) -> Result<(Symbol, Name<'t>)> {
        cursor.expect(b'(')?;
        let function = self.global(cursor)?;
        cursor.expect(b',')?;
        let label = cursor.expect_name(b'%')?;
        cursor.expect(b')').map(|()| (function, label))
    }
}

impl Parser<'_> {
    /// Reads a group's kind, and says whether the linker merges its copies.
    fn comdat_kind(&mut self) -> Result<bool> {
        self.cursor.expect_keyword(b"comdat")?;
        if self.cursor.eat_keyword(b"nodeduplicate") {
            return Ok(false);
        }
        if self.cursor.eat_keyword(b"any") { Ok(true) } else { Err(self.cursor.unsupported("kind of comdat")) }
    }

    fn attribute_group(&mut self) -> Result<(u64, FunctionAttributes)> {
        self.cursor.expect(b'#')?;
        let number = self.cursor.number()?;
        self.cursor.expect(b'=')?;
        self.cursor.expect(b'{')?;
        let mut attributes = FunctionAttributes::default();
        while !self.cursor.eat(b'}') {
            self.function_attribute(&mut attributes)?;
        }
        Ok((number, attributes))
    }

    /// Skips a metadata node or an entry of a ThinLTO summary.
    fn metadata_definition(&mut self) -> Result<()> {
        self.cursor.eat_keyword(b"distinct");
        if self.cursor.eat_label().is_some() { self.cursor.skip_group() } else { self.cursor.metadata().map(drop) }
    }
}

fn expect_end(cursor: Cursor, entity: &Entity) -> Result<()> {
    if cursor.offset() == entity.text.end { Ok(()) } else { Err(cursor.expected("a top-level entity on a new line")) }
}

/// The name that the linker sees. A first byte of 1 only tells LLVM to add no prefix, and ELF has none.
fn symbol_name(name: Name, position: Position) -> Result<Box<str>> {
    match name {
        Name::Number(number) => Ok(format!("__unnamed_{number}").into()),
        Name::Text(text) => match &*name_bytes(text) {
            [] | [1] => Err(Error::at(position, "a name must not be empty")),
            [1, bytes @ ..] | bytes => as_text(bytes.to_vec(), position),
        },
    }
}
