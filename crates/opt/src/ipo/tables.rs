//! Turns a switch that only chooses constants into loads from tables, which saves an indirect jump that is hard to predict.
//!
//! The cases' edges must lead straight to one block, as `cfg` leaves them. Each parameter of that block that the cases
//! disagree about gets a table. This is a module pass only because tables are symbols.

use regatta_graph::Cfg;
use regatta_ir::edit::terminator;
use regatta_ir::{
    Access, Block, Builder, Case, Data, DataReloc, Edge, Facts, Function, IntCond, Linkage, Module, Op, Symbol,
    SymbolData, SymbolKind, Type, Value,
};

use crate::edit::{self, Values};
use crate::{Cleanup, ModulePass, Program, is_off_limits};

/// Fewer cases are as quickly told apart by comparisons.
const LEAST_CASES: usize = 4;
/// A table may have this many entries for each case.
const MOST_SPARSENESS: usize = 4;
/// The most tables for one switch.
const MOST_TABLES: usize = 4;

/// The `tables` pass.
#[derive(Default)]
pub struct MakeTables {
    cfg: Cfg,
}

/// What a switch comes to for the keys from its least case to its greatest.
struct Lookup {
    least: i64,
    /// How far the greatest is above the least.
    span: i64,
    join: Block,
    /// One for each of the join's parameters.
    columns: Vec<Column>,
}

enum Column {
    Same(Value),
    /// The constant for each key.
    Table(Type, Vec<Op>),
}

impl ModulePass for MakeTables {
    fn run(&mut self, Program { module, functions }: &mut Program, _: &mut Cleanup) {
        for func in functions.iter_mut().filter(|func| func.cases.len() >= LEAST_CASES && !is_off_limits(func)) {
            self.cfg.compute(func);
            for &block in self.cfg.preorder() {
                if let Some(lookup) = plan(module, func, block) {
                    replace_switch(module, func, block, lookup);
                }
            }
        }
    }
}

fn plan(module: &Module, func: &Function, block: Block) -> Option<Lookup> {
    let (least, rows) = rows(func, block)?;
    let join = Some(rows[0].to).filter(|&join| rows.iter().all(|row| row.to == join))?;
    let column = |index: usize| {
        let (first, args) = (func.list(rows[0].args)[index], rows.iter().map(|row| func.list(row.args)[index]));
        if args.clone().all(|arg| edit::same(func, first, arg)) {
            return Some(Column::Same(first));
        }
        Some(Column::Table(func[first].ty, args.map(|arg| entry(module, func, arg)).collect::<Option<_>>()?))
    };
    let columns: Vec<_> = (0..func.params(join).len()).map(column).collect::<Option<_>>()?;
    let tables = columns.iter().filter(|column| matches!(column, Column::Table(..))).count();
    (1..=MOST_TABLES).contains(&tables).then_some(Lookup { least, span: rows.len() as i64 - 1, join, columns })
}

/// If `block` ends with a dense switch: its least case, and the edge for each key from that to its greatest.
fn rows(func: &Function, block: Block) -> Option<(i64, Vec<Edge>)> {
    let (Op::Switch(cases), edges) = (func[terminator(func, block)].op, func.edges(block)) else { return None };
    let case = |case: &Case| Some((func.constant(case.value)?, edges[case.edge as usize]));
    let cases: Vec<_> = func.cases[cases].iter().map(case).collect::<Option<_>>()?;
    let keys = || cases.iter().map(|&(key, _)| key);
    let (least, greatest) = (keys().min()?, keys().max()?);
    if cases.len() < LEAST_CASES || greatest.abs_diff(least) >= (MOST_SPARSENESS * cases.len()) as u64 {
        return None;
    }
    let for_holes = if edit::is_dead_end(func, edges[0].to) { cases[0].1 } else { edges[0] };
    let mut rows = vec![for_holes; (greatest - least) as usize + 1];
    cases.iter().rev().for_each(|&(key, edge)| rows[(key - least) as usize] = edge);
    Some((least, rows))
}

/// `value` as a table can hold it. A table is in no COMDAT group, so it cannot name what the linker may drop with one.
fn entry(module: &Module, func: &Function, value: Value) -> Option<Op> {
    match func[value].op {
        Op::Undef if func[value].ty.is_small_int() => Some(Op::Const(0)),
        op @ Op::Const(_) => Some(op),
        op @ Op::Address(symbol, _) => {
            let data = &module.symbols[symbol];
            let may_go = data.kind == SymbolKind::Label || data.comdat.is_some() && data.linkage.is_private();
            (!may_go).then_some(op)
        }
        _ => None,
    }
}

fn replace_switch(module: &mut Module, func: &mut Function, block: Block, lookup: Lookup) {
    let (switch, default) = (terminator(func, block), func.edges(block)[0]);
    let (key, facts) = (func.arg(switch, 0), func[switch].facts);
    let mut builder = edit::before(func, switch);
    let distance = builder.binary_constant(Op::Sub, key, lookup.least);
    let span = builder.constant(builder.ty(key), lookup.span);
    let is_inside = builder.compare(IntCond::BelowEqual, distance, span);

    let inside = builder.func.new_block();
    builder.move_to_end(inside);
    let index = builder.resize(distance, Type::I64, Op::ZExt);
    let look_up = |column: &Column| match *column {
        Column::Same(value) => value,
        Column::Table(ty, ref entries) => {
            let stored = stored_type(ty, entries);
            let table = add_table(module, builder.func.symbol, stored, entries);
            load(&mut builder, table, index, stored, ty)
        }
    };
    let args: Values = lookup.columns.iter().map(look_up).collect();
    builder.jump(lookup.join, &args);

    // If the default cannot be taken, `cfg` removes this test.
    edit::end_with(func, block, Op::Branch, &[is_inside], &[Edge::new(inside, 1.0 - default.probability), default]);
    func[switch].facts = facts & Facts::WEIGHTED;
}

/// Integers are stored in the fewest bytes from which a sign extension restores them.
fn stored_type(ty: Type, entries: &[Op]) -> Type {
    let holds_all = |narrow: &Type| {
        entries.iter().all(|entry| matches!(*entry, Op::Const(bits) if narrow.sign_extend(bits) == bits))
    };
    let narrowest = || [Type::I8, Type::I16, Type::I32].into_iter().find(holds_all).unwrap_or(Type::I64);
    if ty.is_small_int() { narrowest() } else { ty }
}

fn add_table(module: &mut Module, owner: Symbol, stored: Type, entries: &[Op]) -> Symbol {
    let name = format!("{}.table.{}", module.symbols[owner].name, module.symbols.len());
    let symbol = module.symbols.push(SymbolData {
        linkage: Linkage::Private,
        is_defined: true,
        is_local: true,
        align_log2: stored.bytes().ilog2() as u8,
        ..SymbolData::external(name, SymbolKind::Data)
    });
    let mut data = Data { symbol, is_constant: true, ..Data::default() };
    for &entry in entries {
        if let Op::Address(target, addend) = entry {
            data.relocs.push(DataReloc { offset: data.size, bytes: 8, target, base: None, addend });
        }
        let bits = if let Op::Const(bits) = entry { bits } else { 0 };
        data.bytes.extend(&bits.to_le_bytes()[..stored.bytes() as usize]);
        data.size = data.bytes.len() as u64;
    }
    module.data.push(data);
    symbol
}

fn load(builder: &mut Builder, table: Symbol, index: Value, stored: Type, ty: Type) -> Value {
    let (start, log2) = (builder.leaf(Op::Address(table, 0), Type::PTR), stored.bytes().ilog2());
    let offset = builder.binary_constant(Op::Shl, index, log2.into());
    let address = builder.binary(Op::PtrAdd, start, offset);
    let entry = builder.inst(Op::Load(Access { align_log2: log2 as u8, ..Access::default() }), stored, &[address]);
    builder.resize(entry, ty, Op::SExt)
}
