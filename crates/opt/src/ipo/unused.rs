//! Removes the functions and private variables that nothing uses, by marking from what other modules can see.
//!
//! The linker keeps or drops a COMDAT group whole, so its members live or die together.

use regatta_graph::{BitSet, Lists};
use regatta_ir::{Clause, EntityRef, Function, FunctionFlags, Module, Op, Symbol, SymbolData};

use super::calls::is_private;
use crate::{Cleanup, ModulePass, Program};

/// The `unused` pass.
#[derive(Default)]
pub struct RemoveUnused;

impl ModulePass for RemoveUnused {
    fn run(&mut self, program: &mut Program, _: &mut Cleanup) {
        let (references, mut pending) = (references(program), roots(program));
        let mut live = BitSet::empty(program.module.symbols.len());
        while let Some(symbol) = pending.pop() {
            if live.insert(symbol.index()) {
                pending.extend(references.get(symbol.index()));
            }
        }
        let Module { symbols, data, .. } = &mut program.module;
        let mut keep = |symbol: Symbol| {
            if !live.contains(symbol.index()) {
                symbols[symbol] = SymbolData::external(std::mem::take(&mut symbols[symbol].name), symbols[symbol].kind);
            }
            live.contains(symbol.index())
        };
        program.functions.retain(|func| keep(func.symbol));
        data.retain(|data| keep(data.symbol));
    }
}

fn roots(Program { module, functions, .. }: &Program) -> Vec<Symbol> {
    let is_needed = |func: &&Function| {
        let data = &module.symbols[func.symbol];
        let is_discardable = func.flags.contains(FunctionFlags::DISCARDABLE)
            && !data.is_pinned()
            && !(data.is_defined && module.is_runtime(func.symbol));
        !is_private(module, func.symbol) && !is_discardable || !func.labels.is_empty()
    };
    let mut roots: Vec<_> = functions.iter().filter(is_needed).map(|func| func.symbol).collect();
    let variables = module.data.iter().map(|data| data.symbol);
    roots.extend(variables.filter(|&symbol| !is_private(module, symbol) || module.symbols[symbol].section.is_some()));
    roots.extend(module.aliases.iter().flat_map(|alias| [alias.symbol, alias.target]));
    for initialiser in module.constructors.iter().chain(&module.destructors) {
        roots.extend([initialiser.function].into_iter().chain(initialiser.associated));
    }
    roots
}

/// For each symbol, those that it keeps alive.
fn references(Program { module, functions, .. }: &Program) -> Lists<Symbol> {
    let mut pairs = Vec::new();
    for func in functions {
        pairs.extend(symbols_in(func).map(|symbol| (func.symbol.as_u32(), symbol)));
    }
    for data in &module.data {
        let targets = data.relocs.iter().flat_map(|reloc| [reloc.target].into_iter().chain(reloc.base));
        pairs.extend(targets.map(|symbol| (data.symbol.as_u32(), symbol)));
    }
    let mut leaders = vec![None; module.comdats.len()];
    for (member, group) in module.symbols.iter().filter_map(|(symbol, data)| Some((symbol, data.comdat?))) {
        let leader: Symbol = *leaders[group.index()].get_or_insert(member);
        pairs.extend([(leader.as_u32(), member), (member.as_u32(), leader)]);
    }
    let mut references = Lists::default();
    references.group(module.symbols.len(), &pairs);
    references
}

fn symbols_in(func: &Function) -> impl Iterator<Item = Symbol> {
    let instructions = func.blocks().flat_map(|block| func.instructions(block));
    let passed = func.blocks().flat_map(|block| func.edges(block)).flat_map(|edge| func.list(edge.args)).copied();
    let nodes = instructions.flat_map(|value| func.args(value).iter().copied().chain([value])).chain(passed);
    let named = nodes.filter_map(|value| match func[value].op {
        Op::Address(symbol, _) | Op::ThreadLocal(symbol) | Op::TypeId(Some(symbol)) => Some(symbol),
        _ => None,
    });
    let caught = func.clauses.iter().flat_map(|clause| match clause {
        Clause::Catch(ty) => ty.as_slice(),
        Clause::Filter(types) => types,
        Clause::Cleanup => &[],
    });
    named.chain(caught.copied()).chain(func.personality)
}
