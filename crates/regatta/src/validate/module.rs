//! Symbols and data: each name is used once, each definition suits its symbol, and each reference leads somewhere.

use regatta_ir::{Alias, Data, EntityRef, Error, Function, Linkage, Module, Result, Symbol, SymbolData, SymbolKind};
use rustc_hash::FxHashSet;

use super::{Verdict, check_extent, require};

/// What gives a symbol its address.
#[derive(Clone, Copy, PartialEq)]
enum Definition {
    Body,
    Label,
    Data,
    Alias,
}

pub(super) fn check(module: &mut Module, functions: &[Function]) -> Result<()> {
    let definitions = definitions(module, functions)?;
    let mut names = FxHashSet::default();
    for ((symbol, data), &definition) in module.symbols.iter().zip(&definitions) {
        let verdict = require(names.insert(&data.name), "another symbol has the same name");
        blame(module, symbol, verdict.and_then(|()| check_symbol(module, data, definition)))?;
    }
    for data in &module.data {
        blame(module, data.symbol, check_data(module, data))?;
    }
    for alias in &module.aliases {
        blame(module, alias.symbol, check_alias(module, alias, &definitions))?;
    }
    for initialiser in module.constructors.iter().chain(&module.destructors) {
        let is_function = module.symbols.get(initialiser.function).is_some_and(|it| it.kind == SymbolKind::Function);
        if !is_function || initialiser.associated.is_some_and(|symbol| !module.symbols.is_valid(symbol)) {
            return Err(Error::at(0, "a constructor or destructor must be a function of this module"));
        }
    }
    module.symbols.values_mut().zip(definitions).for_each(|(data, definition)| data.is_defined = definition.is_some());
    Ok(())
}

/// Each symbol's one definition, if it has any.
fn definitions(module: &Module, functions: &[Function]) -> Result<Vec<Option<Definition>>> {
    let bodies = functions.iter().map(|func| (func.symbol, Definition::Body));
    let labels = functions.iter().flat_map(|func| &func.labels).map(|label| (label.0, Definition::Label));
    let data = module.data.iter().map(|data| (data.symbol, Definition::Data));
    let aliases = module.aliases.iter().map(|alias| (alias.symbol, Definition::Alias));
    let mut definitions = vec![None; module.symbols.len()];
    for (symbol, definition) in bodies.chain(labels).chain(data).chain(aliases) {
        let stray = || Error::at(0, format!("{symbol} is defined, but is not a symbol of this module"));
        let earlier = definitions.get_mut(symbol.index()).ok_or_else(stray)?.replace(definition);
        blame(module, symbol, require(earlier.is_none(), "it is defined twice"))?;
    }
    Ok(definitions)
}

fn blame(module: &Module, symbol: Symbol, verdict: Verdict) -> Result<()> {
    verdict
        .map_err(|cause| Error::at(module.symbols[symbol].position, format!("`{}`: {cause}", module.display(symbol))))
}

fn check_symbol(module: &Module, data: &SymbolData, definition: Option<Definition>) -> Verdict {
    require(!data.name.is_empty(), "a name must not be empty")?;
    require(data.section.as_deref() != Some(""), "a section's name must not be empty")?;
    require(data.comdat.is_none_or(|group| module.comdats.is_valid(group)), "its group is not of this module")?;
    check_extent(0, data.align_log2)?;
    require(data.linkage != Linkage::Common || definition == Some(Definition::Data), "only data can be common")?;
    let suits = match definition {
        Some(Definition::Body) => data.kind == SymbolKind::Function,
        Some(Definition::Label) => data.kind == SymbolKind::Label && data.linkage == Linkage::Private,
        Some(Definition::Data) => matches!(data.kind, SymbolKind::Data | SymbolKind::ThreadLocal(_)),
        Some(Definition::Alias) => true,
        None => {
            require(
                !data.is_defined && !data.linkage.is_private() && data.kind != SymbolKind::Label,
                "it is never defined",
            )?;
            // No offset from the code can give the null address of a missing weak symbol.
            return require(!data.is_local || data.linkage != Linkage::Weak, "a weak reference cannot be local");
        }
    };
    require(suits, "its definition does not suit its kind")
}

fn check_data(module: &Module, data: &Data) -> Verdict {
    check_extent(data.size, 0)?;
    require(data.bytes.len() as u64 <= data.size, "it has more bytes than its size")?;
    require(
        data.is_zero() || module.symbols[data.symbol].linkage != Linkage::Common,
        "a common variable must be zero",
    )?;
    let mut relocs = data.relocs.clone();
    relocs.sort_by_key(|reloc| reloc.offset);
    let mut end = 0;
    for reloc in relocs {
        require(matches!(reloc.bytes, 4 | 8), "an address takes 4 or 8 bytes")?;
        require(reloc.offset >= end, "two of its addresses overlap")?;
        end = reloc.offset.saturating_add(reloc.bytes.into());
        require(end <= data.size, "one of its addresses lies past its end")?;
        std::iter::once(reloc.target).chain(reloc.base).try_for_each(|symbol| check_address(module, symbol))?;
    }
    Ok(())
}

fn check_alias(module: &Module, alias: &Alias, definitions: &[Option<Definition>]) -> Verdict {
    let target = find(module, alias.target)?;
    let is_placed = matches!(definitions[alias.target.index()], Some(Definition::Body | Definition::Data));
    require(
        is_placed && target.linkage != Linkage::Common,
        "an alias must lead to a function or variable defined here",
    )?;
    require(target.kind == module.symbols[alias.symbol].kind, "an alias must be of its target's kind")
}

/// The symbol, if it is one of the module's.
pub(super) fn find(module: &Module, symbol: Symbol) -> Verdict<&SymbolData> {
    module.symbols.get(symbol).ok_or("it uses a symbol that is not of this module")
}

/// Checks that the symbol has one address for all threads.
pub(super) fn check_address(module: &Module, symbol: Symbol) -> Verdict {
    let is_thread_local = matches!(find(module, symbol)?.kind, SymbolKind::ThreadLocal(_));
    require(!is_thread_local, "the address of a thread-local variable is not a constant")
}
