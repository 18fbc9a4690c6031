//! Removes the loads whose values are already at hand, from a store, a fill or an earlier load.
//!
//! Each load searches backwards, within a budget, until every path has met a source or one has met a possible write.
//! Different sources are joined by the [`SsaUpdater`]. A load that lacks a source on just one forward edge into its block
//! moves onto that edge, which is the simplest case of partial redundancy elimination.

use regatta_graph::{Flow, refill};
use regatta_ir::{Block, Builder, EntityRef, Function, Op, Type, Value};

use super::bytes::{extract, is_integral, is_interchangeable, repeated};
use crate::alias::{Base, Footprint, Kind, Place};
use crate::edit::{self, Cursor};
use crate::{Aliases, Changed, FunctionPass, SsaUpdater, Unit};

/// The most instructions that one load's search looks at.
const BUDGET: u32 = 400;

/// The `loads` pass.
#[derive(Default)]
pub struct ForwardLoads {
    aliases: Aliases,
    updater: SsaUpdater,
    /// Loads to be replaced at the end, each by its variable's value. Until then they serve as sources.
    joined: Vec<(Value, Value)>,
    sources: Vec<(Block, Value)>,
    pending: Vec<Block>,
    /// The number of the last search that came to each block's end.
    visits: Vec<u32>,
    searches: u32,
    budget: u32,
}

struct Query<'a> {
    unit: &'a Unit<'a>,
    place: Place,
    ty: Type,
}

enum Scan {
    /// An instruction that knows the value.
    Source(Value),
    Blocked,
    Clear,
}

impl FunctionPass for ForwardLoads {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, unit: &Unit) -> Changed {
        self.aliases.compute(func, flow);
        refill(&mut self.visits, flow.cfg.block_count(), 0);
        self.searches = 0;
        let mut changed = false;
        for &block in flow.cfg.reverse_postorder() {
            let mut cursor = Cursor::new(func, block);
            while let Some(load) = cursor.next(func) {
                if matches!(func[load].op, Op::Load(access) if access.is_plain()) {
                    let query = Query { unit, place: self.aliases.accessed(func, unit, load), ty: func[load].ty };
                    changed |= self.forward(func, flow, &query, block, load).is_some();
                }
            }
        }
        if !self.joined.is_empty() {
            self.updater.solve(func, flow);
            self.joined.drain(..).for_each(|(load, value)| edit::replace(func, load, value));
        }
        Changed::Code.when(changed)
    }
}

impl ForwardLoads {
    fn forward(&mut self, func: &mut Function, flow: &Flow, query: &Query, block: Block, load: Value) -> Option<()> {
        self.budget = BUDGET;
        match self.scan(func, query, block, func[load].previous()) {
            Scan::Source(source) => {
                let value = self.value_from(&mut edit::before(func, load), query, source);
                edit::replace(func, load, value);
                return Some(());
            }
            Scan::Blocked => return None,
            Scan::Clear => {}
        }
        self.sources.clear();
        self.searches += 1;
        let mut lacking = None;
        for &from in flow.cfg.predecessors(block) {
            let found = self.sources.len();
            if !self.search(func, flow, query, from) {
                if lacking.replace(from).is_some() || !can_move_to(func, flow, load, from) {
                    return None;
                }
                // What the failed search saw proves nothing.
                self.sources.truncate(found);
                self.searches += 1;
            }
        }
        if let Some(from) = lacking {
            let copy = copy_onto(func, query, load, from);
            self.sources.push((from, copy));
        }
        self.join_sources(func, query, block, load);
        Some(())
    }

    /// Whether every path to the end of `start` has a source.
    fn search(&mut self, func: &Function, flow: &Flow, query: &Query, start: Block) -> bool {
        self.pending.clear();
        self.pending.push(start);
        while let Some(block) = self.pending.pop() {
            if std::mem::replace(&mut self.visits[block.index()], self.searches) == self.searches {
                continue;
            }
            match self.scan(func, query, block, func.last(block)) {
                Scan::Source(source) => self.sources.push((block, source)),
                Scan::Blocked => return false,
                Scan::Clear if flow.cfg.predecessors(block).len() > self.budget as usize => return false,
                Scan::Clear => self.pending.extend(flow.cfg.predecessors(block)),
            }
        }
        true
    }

    /// Looks from `start` back to the top of `block`. Above the address's definition it would mean another address.
    fn scan(&mut self, func: &Function, query: &Query, block: Block, start: Option<Value>) -> Scan {
        let Query { unit, place, .. } = query;
        for value in std::iter::successors(start, |&value| func[value].previous()) {
            if self.budget == 0 || place.base == Base::Value(value) {
                return Scan::Blocked;
            }
            self.budget -= 1;
            let op = func[value].op;
            if matches!(op, Op::Load(access) if access.is_plain()) {
                if holds(func[value].ty, &self.aliases.accessed(func, unit, value), query) {
                    return Scan::Source(value);
                }
            } else if op.has_effect() && place.kind != Kind::Constant {
                let written = self.aliases.writes(func, unit, value);
                if written.may_overlap(place) {
                    return match (op, written) {
                        (Op::Store(_), Footprint::Place(own)) if holds(func[func.arg(value, 1)].ty, &own, query) => {
                            Scan::Source(value)
                        }
                        (Op::MemSet(_), Footprint::Place(own)) if own.covers(place) && is_integral(query.ty) => {
                            Scan::Source(value)
                        }
                        _ => Scan::Blocked,
                    };
                }
            }
        }
        let defines_address = matches!(place.base, Base::Value(base) if func[base].block() == Some(block));
        if defines_address || block == Block::ENTRY { Scan::Blocked } else { Scan::Clear }
    }

    fn value_from(&self, builder: &mut Builder, query: &Query, source: Value) -> Value {
        let func = &*builder.func;
        let whole = func.resolve(func.args(source).get(1).copied().unwrap_or(source));
        if matches!(func[source].op, Op::MemSet(_)) {
            return repeated(builder, whole, query.ty);
        }
        let offset = query.place.offset - self.aliases.accessed(func, query.unit, source).offset;
        extract(builder, whole, offset as u32, query.ty)
    }

    fn join_sources(&mut self, func: &mut Function, query: &Query, block: Block, load: Value) {
        for index in 0..self.sources.len() {
            let (from, source) = self.sources[index];
            self.sources[index].1 =
                self.value_from(&mut edit::before(func, edit::terminator(func, from)), query, source);
        }
        let mut others = self.sources.iter().map(|source| source.1).filter(|&value| value != load);
        let first = others.next().expect("the way in from the entry has a source");
        if others.all(|other| edit::same(func, first, other)) {
            return edit::replace(func, load, first);
        }
        let (variable, value) =
            (self.joined.len() as u32, func.new_node(Op::Undef, query.ty, &[], func[load].position));
        self.sources.iter().for_each(|&(from, value)| self.updater.define(variable, from, value));
        self.updater.request(variable, block, value);
        self.joined.push((load, value));
    }
}

/// Whether a value of type `ty` at `place` has what the query wants.
#[inline]
fn holds(ty: Type, place: &Place, query: &Query) -> bool {
    place.covers(&query.place) && (is_interchangeable(ty, query.ty) || is_integral(ty) && is_integral(query.ty))
}

/// Whether `from` is one of several forward ways into the load's block, and always goes on to the load.
fn can_move_to(func: &Function, flow: &Flow, load: Value, from: Block) -> bool {
    let block = func[load].block().expect("a load is in a block");
    let may_leave =
        |value: Value| func[value].op.has_effect() && !matches!(func[value].op, Op::Store(access) if access.is_plain());
    matches!(func[edit::terminator(func, from)].op, Op::Jump)
        && flow.cfg.predecessors(block).len() > 1
        && !flow.cfg.descends_from(from, block)
        && !func.instructions(block).take_while(|&value| value != load).any(may_leave)
}

/// Repeats `load` at the end of `from`. Its address may have been computed later, but the base was not.
fn copy_onto(func: &mut Function, query: &Query, load: Value, from: Block) -> Value {
    let (op, position) = (func[load].op, func[load].position);
    let mut builder = edit::before(func, edit::terminator(func, from));
    builder.position = position;
    let (base, offset) = match query.place.base {
        Base::Value(base) => (base, query.place.offset),
        Base::Slot(slot) => (builder.leaf(Op::Slot(slot), Type::PTR), query.place.offset),
        Base::Symbol(symbol) => (builder.leaf(Op::Address(symbol, query.place.offset), Type::PTR), 0),
    };
    let address = builder.offset(base, offset);
    builder.inst(op, query.ty, &[address])
}
