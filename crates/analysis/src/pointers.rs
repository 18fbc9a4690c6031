//! Where function pointers go: a flow-insensitive, inclusion-based analysis in the manner of Andersen's and of 0-CFA.
//!
//! Each SSA value, slot, global and function's result is a *cell* that holds a set of functions, and each assignment makes
//! one cell include another. When a function reaches a call, its arguments and results add further inclusions.
//!
//! Only pointers to functions are followed. So the heap, other modules, and every variable whose address is passed around
//! are one cell, the *outside*. What reaches it has *escaped*, and what is read from it may be any escaped function.

use std::collections::BTreeMap;

use cranelift_entity::EntityRef;
use regatta_graph::Span;
use regatta_ir::{Function, Module, Op, Symbol, SymbolKind, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Body, CallGraph, direct_callee};

/// The possible targets of every call through a pointer.
pub struct Pointers {
    calls: Vec<IndirectCall>,
    /// The escaped functions that each shape of call suits; the first list is empty.
    escaped: Vec<Vec<Symbol>>,
}

/// A call through a pointer.
pub struct IndirectCall {
    /// The function that holds the call.
    pub caller: Body,
    /// The call or invoke.
    pub site: Value,
    /// The functions that were followed all the way to it.
    pub named: Vec<Symbol>,
    /// Whether the pointer may come from the outside, and so be an escaped function or one of another module.
    pub is_open: bool,
    shape: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cell {
    Outside,
    Value(Body, Value),
    Slot(Body, regatta_ir::Slot),
    Global(Symbol),
    Result(Body),
}

/// A member of a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target {
    Function(Symbol),
    AnyEscaped,
}

impl Pointers {
    /// Analyses a whole module.
    pub fn compute(module: &Module, functions: &[Function]) -> Pointers {
        let graph = CallGraph::direct(module, functions);
        let (cells, known, exposed, pending, sites) = Default::default();
        let mut solver = Solver { module, functions, graph, cells, known, exposed, pending, sites };
        solver.constrain_globals();
        (0..functions.len()).for_each(|index| solver.constrain_body(Body::new(index)));
        solver.propagate();
        solver.answer()
    }

    /// The calls, in the order of their functions and blocks.
    pub fn calls(&self) -> &[IndirectCall] {
        &self.calls
    }

    /// Those that `caller` makes.
    pub fn calls_in(&self, caller: Body) -> &[IndirectCall] {
        let rest = &self.calls[self.calls.partition_point(|call| call.caller < caller)..];
        &rest[..rest.partition_point(|call| call.caller == caller)]
    }

    /// Each function that those may reach, with the first of them that may.
    pub fn reached_from(&self, caller: Body) -> BTreeMap<Symbol, Value> {
        let (mut reached, mut shapes) = (BTreeMap::new(), FxHashSet::default());
        for call in self.calls_in(caller) {
            let escaped = if shapes.insert(call.shape) { &self.escaped[call.shape][..] } else { &[] };
            call.named.iter().chain(escaped).for_each(|&callee| _ = reached.entry(callee).or_insert(call.site));
        }
        reached
    }

    /// If `call` is open, the other bodies that it may reach: the escaped ones with its types of arguments and results.
    pub fn escaped_targets<'a>(&'a self, call: &'a IndirectCall) -> impl Iterator<Item = &'a Symbol> {
        self.escaped[call.shape].iter().filter(|symbol| call.named.binary_search(symbol).is_err())
    }
}

struct Solver<'a> {
    module: &'a Module,
    functions: &'a [Function],
    graph: CallGraph,
    /// Most values never hold a function, so cells are made on demand.
    cells: FxHashMap<Cell, Contents>,
    known: FxHashSet<(Cell, Target)>,
    exposed: FxHashSet<Cell>,
    /// Members that have not been passed on yet.
    pending: Vec<(Cell, Target)>,
    sites: Vec<(Body, Value)>,
}

#[derive(Default)]
struct Contents {
    targets: Vec<Target>,
    included_in: Vec<Cell>,
    /// The calls through this cell.
    calls: Vec<(Body, Value)>,
}

/// The constraints.
impl Solver<'_> {
    fn constrain_globals(&mut self) {
        let module = self.module;
        for data in &module.data {
            data.relocs.iter().for_each(|reloc| self.take_address(reloc.target, Cell::Global(data.symbol)));
        }
        let exported = module.symbols.iter().filter(|(_, data)| !data.linkage.is_private() || data.is_pinned());
        let initialisers = module.constructors.iter().chain(&module.destructors).map(|each| each.function);
        for symbol in exported
            .map(|(symbol, _)| symbol)
            .chain(module.aliases.iter().map(|alias| alias.target))
            .chain(initialisers)
        {
            self.take_address(symbol, Cell::Outside);
        }
    }

    fn constrain_body(&mut self, body: Body) {
        let func = &self.functions[body.index()];
        for block in func.blocks() {
            func.instructions(block).for_each(|statement| self.constrain(body, statement));
            for edge in func.edges(block) {
                for (&arg, &param) in func.list(edge.args).iter().zip(func.params(edge.to)) {
                    self.assign(body, arg, Cell::Value(body, param));
                }
            }
        }
    }

    fn constrain(&mut self, body: Body, statement: Value) {
        let func = &self.functions[body.index()];
        let (args, own) = (func.args(statement), Cell::Value(body, statement));
        match func[statement].op {
            Op::Load(_) => self.include(self.variable_at(body, args[0]), own),
            Op::Store(_) => self.assign(body, args[1], self.variable_at(body, args[0])),
            Op::MemCopy(_) | Op::MemMove(_) => {
                self.include(self.variable_at(body, args[1]), self.variable_at(body, args[0]))
            }
            Op::Return => args.iter().for_each(|&arg| self.assign(body, arg, Cell::Result(body))),
            Op::Call(_) | Op::Invoke(_) => match direct_callee(func, statement) {
                Some(callee) => self.link(body, statement, Target::Function(callee)),
                None => {
                    // This gives the pointer's cell its contents even if it is a constant.
                    self.assign(body, args[0], Cell::Value(body, args[0]));
                    self.cells.entry(Cell::Value(body, args[0])).or_default().calls.push((body, statement));
                    self.sites.push((body, statement));
                }
            },
            // An offset from a variable is only an address until it is used as a value, and `assign` sees to that.
            Op::PtrAdd if self.variable_at(body, statement) != Cell::Outside => self.assign(body, args[1], own),
            Op::ICmp(_) | Op::FCmp(_) | Op::MemSet(_) | Op::Branch | Op::Switch(_) => {}
            op if op.has_effect() => {
                args.iter().for_each(|&arg| self.assign(body, arg, Cell::Outside));
                self.include(Cell::Outside, own);
            }
            Op::ThreadLocal(symbol) => self.take_address(symbol, own),
            _ => args.iter().for_each(|&arg| self.assign(body, arg, own)),
        }
    }

    /// The slot or global that `address` is plainly an offset into, and otherwise the outside.
    fn variable_at(&self, body: Body, address: Value) -> Cell {
        const MAX_OFFSETS: usize = 8;
        let func = &self.functions[body.index()];
        let bases =
            std::iter::successors(Some(address), |&each| (func[each].op == Op::PtrAdd).then(|| func.arg(each, 0)));
        match bases.take(MAX_OFFSETS).last().map(|base| func[base].op) {
            Some(Op::Slot(slot)) => Cell::Slot(body, slot),
            Some(Op::Address(symbol, _)) if self.module.symbols[symbol].kind != SymbolKind::Function => {
                Cell::Global(symbol)
            }
            _ => Cell::Outside,
        }
    }

    /// `to` may hold what `value` does.
    fn assign(&mut self, body: Body, value: Value, to: Cell) {
        let op = self.functions[body.index()][value].op;
        match (op, self.variable_at(body, value)) {
            (Op::Address(symbol, _), _) => self.take_address(symbol, to),
            (_, Cell::Outside) => {}
            (_, variable) => self.expose(variable),
        }
        if !op.is_constant() {
            self.include(Cell::Value(body, value), to);
        }
    }

    fn take_address(&mut self, symbol: Symbol, to: Cell) {
        match self.module.symbols[symbol].kind {
            SymbolKind::Function => self.add(to, Target::Function(symbol)),
            _ => self.expose(Cell::Global(symbol)),
        }
    }

    /// From now on, any load or store through a pointer may touch `variable`.
    fn expose(&mut self, variable: Cell) {
        if self.exposed.insert(variable) {
            self.include(variable, Cell::Outside);
            self.include(Cell::Outside, variable);
        }
    }

    /// The call at `site` may reach `target`.
    fn link(&mut self, caller: Body, site: Value, target: Target) {
        let callee = if let Target::Function(symbol) = target { self.graph.body_of(symbol) } else { None };
        let params = callee.map_or(&[][..], |callee| self.functions[callee.index()].params(regatta_ir::Block::ENTRY));
        for (index, &arg) in self.functions[caller.index()].args(site)[1..].iter().enumerate() {
            let param =
                callee.zip(params.get(index)).map_or(Cell::Outside, |(callee, &param)| Cell::Value(callee, param));
            self.assign(caller, arg, param);
        }
        self.include(callee.map_or(Cell::Outside, Cell::Result), Cell::Value(caller, site));
    }
}

/// Solving.
impl Solver<'_> {
    /// Reading the outside gives one token for all that it holds, which keeps the sets small.
    fn include(&mut self, from: Cell, to: Cell) {
        if from == Cell::Outside {
            return self.add(to, Target::AnyEscaped);
        }
        let contents = self.cells.entry(from).or_default();
        contents.included_in.push(to);
        contents.targets.clone().into_iter().for_each(|target| self.add(to, target));
    }

    fn add(&mut self, cell: Cell, target: Target) {
        if self.known.insert((cell, target)) {
            self.cells.entry(cell).or_default().targets.push(target);
            self.pending.push((cell, target));
        }
    }

    fn propagate(&mut self) {
        while let Some((cell, target)) = self.pending.pop() {
            let Contents { included_in, calls, .. } = &self.cells[&cell];
            let (included_in, calls) = (included_in.clone(), calls.clone());
            included_in.into_iter().for_each(|to| self.add(to, target));
            calls.into_iter().for_each(|(caller, site)| self.link(caller, site, target));
            if let (Cell::Outside, Target::Function(symbol)) = (cell, target) {
                self.graph.body_of(symbol).into_iter().for_each(|body| self.call_from_outside(body));
            }
        }
    }

    fn call_from_outside(&mut self, body: Body) {
        let params = self.functions[body.index()].params(regatta_ir::Block::ENTRY);
        params.iter().for_each(|&param| self.include(Cell::Outside, Cell::Value(body, param)));
        self.include(Cell::Result(body), Cell::Outside);
    }

    fn answer(&self) -> Pointers {
        let mut pointers = Pointers { calls: Vec::new(), escaped: vec![Vec::new()] };
        let mut shapes = FxHashMap::default();
        let has_escaped = |func: &&Function| self.known.contains(&(Cell::Outside, Target::Function(func.symbol)));
        for &(caller, site) in &self.sites {
            let func = &self.functions[caller.index()];
            let (Op::Call(call) | Op::Invoke(call)) = func[site].op else { unreachable!("a site is a call") };
            let targets = &self.cells[&Cell::Value(caller, func.arg(site, 0))].targets;
            let name = |target: &Target| if let &Target::Function(symbol) = target { Some(symbol) } else { None };
            let mut named: Vec<Symbol> = targets.iter().filter_map(name).collect();
            named.sort_unstable();
            let is_open = targets.contains(&Target::AnyEscaped);
            let signature = func.calls[call].signature;
            let wanted = (types(func, signature.params), types(func, signature.results));
            let shape = *shapes.entry(wanted).or_insert_with_key(|(args, results)| {
                let suited = self.functions.iter().filter(has_escaped).filter(|callee| accepts(callee, args, results));
                pointers.escaped.push(suited.map(|callee| callee.symbol).collect());
                pointers.escaped.len() - 1
            });
            pointers.calls.push(IndirectCall { caller, site, named, is_open, shape: if is_open { shape } else { 0 } });
        }
        pointers
    }
}

fn accepts(callee: &Function, args: &[Type], results: &[Type]) -> bool {
    let (signature, params) = (callee.signature, types(callee, callee.signature.params));
    types(callee, signature.results) == results
        && if signature.variadic { args.starts_with(&params) } else { args == params }
}

fn types(func: &Function, values: Span) -> Vec<Type> {
    func.abi_values[values].iter().map(|value| value.ty).collect()
}
