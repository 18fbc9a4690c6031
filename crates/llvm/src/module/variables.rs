//! Global variables, aliases, and the arrays with reserved names that list constructors and retained symbols.

use regatta_ir::{Alias, Data, Error, Initialiser, Linkage, Position, Result, Symbol, SymbolKind};
use rustc_hash::FxHashMap;

use super::Scanner;
use super::outline::Entity;
use super::symbols::Properties;
use crate::cursor::Name;
use crate::limits;
use crate::parser::Parser;
use crate::types::Ty;

enum Contents {
    Elsewhere,
    Data(Data),
    Alias(Alias),
}

impl<'t> Scanner<'t> {
    pub(super) fn variable(&mut self, entity: &Entity<'t>, name: Name<'t>, symbol: Symbol) -> Result<()> {
        let (properties, contents) = self.read(entity, |parser| parser.variable(name, symbol))?;
        let (position, module) = (entity.text.start as Position, &mut self.source.module);
        if properties.is_appending || properties.data.section.as_deref() == Some("llvm.metadata") {
            let Contents::Data(data) = contents else { return Ok(()) };
            return self.reserved_array(&data, properties.data.section.as_deref(), position);
        }
        properties.apply(&mut module.symbols[symbol], !matches!(contents, Contents::Elsewhere));
        let placed = &module.symbols[symbol];
        match contents {
            Contents::Data(data) if placed.is_defined => {
                let is_zero = data.is_zero();
                if placed.linkage == Linkage::Common && !is_zero {
                    return Err(Error::at(position, "a `common` variable must be zero"));
                }
                if !is_zero || data.is_constant || placed.section.is_some() {
                    self.data_bytes += data.size + (1 << placed.align_log2);
                }
                if self.data_bytes > limits::DATA_BYTES {
                    return Err(Error::at(position, "more than 1 GiB of initialised data is not supported"));
                }
                module.data.push(data);
            }
            Contents::Alias(alias) if placed.is_defined => module.aliases.push(alias),
            _ => {}
        }
        Ok(())
    }

    /// Acts on a variable that speaks to the compiler and is not itself emitted.
    fn reserved_array(&mut self, data: &Data, section: Option<&str>, position: Position) -> Result<()> {
        let module = &mut self.source.module;
        match &*module.symbols[data.symbol].name {
            "llvm.global_ctors" => module.constructors = initialisers(data, position)?,
            "llvm.global_dtors" => module.destructors = initialisers(data, position)?,
            "llvm.used" => data.relocs.iter().for_each(|reloc| module.symbols[reloc.target].is_retained = true),
            "llvm.compiler.used" => data.relocs.iter().for_each(|reloc| module.symbols[reloc.target].is_used = true),
            _ if section == Some("llvm.metadata") => {}
            _ => return Err(Error::at(position, "the linkage `appending` is not supported")),
        }
        Ok(())
    }

    /// Checks what could not be known until every global was read, and makes aliases point at their final targets.
    pub(super) fn check_references(&mut self) -> Result<()> {
        let module = &mut self.source.module;
        let by_symbol: FxHashMap<Symbol, Alias> = module.aliases.iter().map(|&alias| (alias.symbol, alias)).collect();
        for alias in &mut module.aliases {
            for _ in 0..limits::NESTING {
                let Some(next) = by_symbol.get(&alias.target) else { break };
                (alias.target, alias.offset) = (next.target, alias.offset.wrapping_add(next.offset));
            }
            let target = &module.symbols[alias.target];
            let is_placed = target.is_defined && target.linkage != Linkage::Common && target.kind != SymbolKind::Label;
            if !is_placed || by_symbol.contains_key(&alias.target) {
                let position = module.symbols[alias.symbol].position;
                return Err(Error::at(position, "an alias must lead to a function or variable defined in this module"));
            }
            module.symbols[alias.symbol].kind = target.kind;
        }
        for data in &module.data {
            let is_thread_local = |symbol: Symbol| matches!(module.symbols[symbol].kind, SymbolKind::ThreadLocal(_));
            if data.relocs.iter().flat_map(|reloc| [Some(reloc.target), reloc.base]).flatten().any(is_thread_local) {
                let position = module.symbols[data.symbol].position;
                return Err(Error::at(position, "an initialiser cannot hold the address of a thread-local variable"));
            }
        }
        let tables = &self.source.tables;
        let has_body = |function: Symbol| {
            tables.definitions.binary_search_by_key(&function, |definition| definition.symbol).is_ok()
        };
        let strays = tables.block_addresses.iter().filter(|&(&(function, _), _)| !has_body(function));
        match strays.map(|(_, &label)| module.symbols[label].position).min() {
            Some(position) => Err(Error::at(position, "`blockaddress` needs a function that this module defines")),
            None => Ok(()),
        }
    }
}

/// Decodes an array of `{ i32 priority, ptr function, ptr associated }`.
fn initialisers(data: &Data, position: Position) -> Result<Vec<Initialiser>> {
    const ENTRY_BYTES: u64 = 24;
    let mut list: Vec<Initialiser> = Vec::new();
    let mut last_entry = None;
    for reloc in &data.relocs {
        let entry = reloc.offset - reloc.offset % ENTRY_BYTES;
        match (reloc.offset - entry, list.last_mut()) {
            (8, _) if data.size.is_multiple_of(ENTRY_BYTES) => {
                let bytes = std::array::from_fn(|index| data.bytes.get(entry as usize + index).copied().unwrap_or(0));
                let priority = u32::from_le_bytes(bytes).try_into().unwrap_or(u16::MAX);
                list.push(Initialiser { function: reloc.target, priority, associated: None });
                last_entry = Some(entry);
            }
            (16, Some(last)) if last_entry == Some(entry) => last.associated = Some(reloc.target),
            _ => return Err(Error::at(position, "expected an array of `{ i32, ptr, ptr }`, each with a function")),
        }
    }
    Ok(list)
}

impl Parser<'_> {
    fn variable(&mut self, name: Name, symbol: Symbol) -> Result<(Properties, Contents)> {
        let mut properties = self.properties(SymbolKind::Data)?;
        let start = self.cursor;
        let is_constant = match self.cursor.word() {
            b"global" => false,
            b"constant" => true,
            b"alias" => return Ok((properties, Contents::Alias(self.alias(symbol)?))),
            b"ifunc" => return Err(start.unsupported("kind of symbol")),
            _ => return Err(start.expected("`global`, `constant` or `alias`")),
        };
        let ty = self.ty()?;
        let measures = self.measures(ty);
        properties.data.align_log2 = measures.align_log2;
        let mut contents = Contents::Elsewhere;
        if !properties.is_external {
            let size = self.object_size(measures.size, measures.align_log2)?.into();
            let is_mergeable = is_constant && properties.has_unnamed_address;
            let mut data = Data { symbol, size, is_constant, is_mergeable, ..Data::default() };
            self.initialiser(ty, &mut data)?;
            contents = Contents::Data(data);
        } else if properties.data.linkage.is_private() {
            return Err(self.error("a variable that is local to the module needs an initialiser"));
        }
        while self.more()? {
            if !self.placement(name, &mut properties.data)? {
                self.variable_hint()?;
            }
        }
        while self.cursor.peek() == b'#' {
            self.function_attribute(&mut Default::default())?;
        }
        Ok((properties, contents))
    }

    fn variable_hint(&mut self) -> Result<()> {
        let start = self.cursor;
        match self.cursor.word() {
            b"no_sanitize_address" | b"no_sanitize_hwaddress" | b"sanitize_address_dyninit" => Ok(()),
            b"code_model" if self.cursor.eat_keyword(b"\"small\"") => Ok(()),
            b"code_model" | b"partition" | b"sanitize_memtag" => Err(start.unsupported("variable property")),
            _ => Err(start.expected("`align`, `section` or `comdat`")),
        }
    }

    fn alias(&mut self, symbol: Symbol) -> Result<Alias> {
        self.result_type()?;
        self.cursor.skip_arguments()?;
        self.cursor.expect(b',')?;
        // An expression is written without its type.
        self.cursor.eat_keyword(b"ptr");
        let value = self.value(Ty::PTR)?;
        let (target, offset) = self.address_of(value).ok_or_else(|| self.error("an alias needs a symbol's address"))?;
        self.end_of_operands()?;
        Ok(Alias { symbol, target, offset })
    }
}
