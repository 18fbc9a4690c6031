//! What a function pass may know of the module around its function.

use regatta_graph::BitSet;
use regatta_ir::{Data, EntityRef, Module, Op, Symbol, SymbolKind, Type};

/// A frozen module, with its variables indexed by symbol.
pub struct Unit<'a> {
    /// The symbols and data.
    pub module: &'a Module,
    /// The variables whose definitions here are the ones that the program will have.
    data: Vec<Option<&'a Data>>,
    aliases: BitSet,
}

impl<'a> Unit<'a> {
    /// Indexes `module`.
    pub fn new(module: &'a Module) -> Unit<'a> {
        let mut data = vec![None; module.symbols.len()];
        let is_known =
            |each: &&Data| !module.is_interposable(each.symbol) && each.relocs.is_sorted_by_key(|reloc| reloc.offset);
        for each in module.data.iter().filter(is_known) {
            data[each.symbol.index()] = Some(each);
        }
        let mut aliases = BitSet::empty(module.symbols.len());
        module.aliases.iter().for_each(|alias| _ = aliases.insert(alias.symbol.index()));
        Unit { module, data, aliases }
    }

    /// The definition of a variable, unless it is elsewhere or another may replace it.
    #[inline]
    pub fn data(&self, symbol: Symbol) -> Option<&'a Data> {
        self.data[symbol.index()].filter(|_| self.module.symbols[symbol].kind == SymbolKind::Data)
    }

    /// The same, if it never changes.
    #[inline]
    pub fn constant_data(&self, symbol: Symbol) -> Option<&'a Data> {
        self.data(symbol).filter(|data| data.is_constant)
    }

    /// Whether `symbol` is a second name for a place in some other object.
    #[inline]
    pub fn is_alias(&self, symbol: Symbol) -> bool {
        self.aliases.contains(symbol.index())
    }

    /// Whether the address of `symbol` cannot be null.
    pub fn is_present(&self, symbol: Symbol) -> bool {
        let data = &self.module.symbols[symbol];
        data.is_defined || data.linkage != regatta_ir::Linkage::Weak
    }

    /// The constant that a plain load of `ty` from `symbol + offset` gives, if it is known and is a small scalar.
    pub fn load_constant(&self, symbol: Symbol, offset: i64, ty: Type) -> Option<Op> {
        let data = self.constant_data(symbol).filter(|_| !ty.is_vector() && ty.bits() <= 64)?;
        let start = u64::try_from(offset).ok()?;
        let end = Some(start + u64::from(ty.bytes())).filter(|&end| end <= data.size)?;
        let after = data.relocs.partition_point(|reloc| reloc.offset + u64::from(reloc.bytes) <= start);
        if let Some(reloc) = data.relocs.get(after).filter(|reloc| reloc.offset < end) {
            let is_pointer = ty == Type::PTR && reloc.offset == start && reloc.bytes == 8 && reloc.base.is_none();
            let is_fixed = !matches!(self.module.symbols[reloc.target].kind, SymbolKind::ThreadLocal(_));
            return (is_pointer && is_fixed).then_some(Op::Address(reloc.target, reloc.addend));
        }
        let byte = |index: u64| i64::from(data.bytes.get(index as usize).copied().unwrap_or(0));
        Some(Op::Const(ty.sign_extend((start..end).rfold(0, |high, index| high << 8 | byte(index)))))
    }
}
