//! The call graph of the module, or of what one function can reach.

use std::collections::BTreeSet;

use regatta::graph::BitSet;
use regatta::ir::{EntityRef, Function, Symbol};
use regatta::opt::Program;
use regatta_analysis::{Body, CallGraph, IndirectCall, Pointers, direct_callee};

use super::sheet::{Cell, Format, Graph, Sheet, Table, Text};
use super::subject::{Input, Lines};
use crate::Failure;

const NOTE: &str = "Components are numbered bottom-up. A pointer from the heap or from another module may be any escaped \
    function of the call's type, or one that is defined elsewhere; `-` marks a call whose pointer cannot come from there.";

/// The calls of a module, and the functions that are shown.
struct Calls<'a> {
    pointers: Pointers,
    graph: CallGraph,
    shown: Vec<(Body, &'a Function)>,
    names: Vec<Text>,
}

pub fn call_graph(input: &Input, format: Format) -> Result<Sheet, Failure> {
    let Program { module, functions } = &input.program()?;
    let pointers = Pointers::compute(module, functions);
    let graph = CallGraph::with_pointers(module, functions, &pointers);
    let names: Vec<Text> = module.symbols.keys().map(|symbol| module.display(symbol).to_string().into()).collect();
    let (mut title, mut shown) = ("Call graph".into(), BitSet::full(functions.len()));
    if input.function.is_some() {
        let root =
            input.choose(&functions.iter().map(|func| &*module.symbols[func.symbol].name).collect::<Vec<_>>())?;
        title = format!("Call graph from {}", names[functions[root].symbol.index()]);
        shown = reachable(&graph, Body::new(root), functions.len());
    }
    let shown = shown.iter().map(|index| (Body::new(index), &functions[index])).collect();
    let (calls, mut sheet) = (Calls { pointers, graph, shown, names }, Sheet { title, ..Sheet::default() });
    match format {
        Format::Dot => sheet.graph = calls.picture(),
        _ => sheet.tables.extend([calls.by_function(format), calls.through_pointers(format, &input.lines())]),
    }
    sheet.notes.push(NOTE.into());
    Ok(sheet)
}

impl Calls<'_> {
    fn by_function(&self, format: Format) -> Table {
        let row = |&(body, func): &(Body, &Function)| {
            vec![
                Cell::Text(self.name(func.symbol)),
                self.set(format, direct_callees(func).into_iter()),
                self.set(format, self.pointers.reached_from(body).into_keys()),
                Cell::Number(self.graph.component(body)),
                Cell::text_of(if self.graph.is_recursive(body) { "yes" } else { "no" }),
            ]
        };
        let columns = &["function", "calls", "through pointers", "component", "recursive"];
        Table { name: "functions", columns, rows: self.shown.iter().map(row).collect() }
    }

    fn through_pointers(&self, format: Format, lines: &Lines) -> Table {
        let row = |func: &Function, call: &IndirectCall| {
            vec![
                Cell::Text(self.name(func.symbol)),
                Cell::Number(lines.of(func, call.site)),
                self.set(format, call.named.iter().copied()),
                if call.is_open {
                    self.set(format, self.pointers.escaped_targets(call).copied())
                } else {
                    Cell::Nothing
                },
            ]
        };
        let rows = self
            .shown
            .iter()
            .flat_map(|&(body, func)| self.pointers.calls_in(body).iter().map(move |call| row(func, call)));
        Table { name: "pointer_calls", columns: &["function", "line", "followed", "escaped"], rows: rows.collect() }
    }

    fn picture(&self) -> Graph {
        let (mut picture, mut drawn) = (Graph::default(), BTreeSet::new());
        for &(body, func) in &self.shown {
            let direct = direct_callees(func).into_iter().map(|callee| (callee, ""));
            for (callee, label) in
                direct.chain(self.pointers.reached_from(body).into_keys().map(|callee| (callee, "pointer")))
            {
                picture.edge(func.symbol, callee, label);
                drawn.insert(callee);
            }
            drawn.insert(func.symbol);
        }
        for symbol in drawn {
            match self.graph.body_of(symbol) {
                Some(_) => picture.node(symbol, [self.name(symbol)]),
                None => picture.oval(symbol, &self.name(symbol)),
            }
        }
        picture
    }

    fn name(&self, symbol: Symbol) -> Text {
        self.names[symbol.index()].clone()
    }

    fn set(&self, format: Format, symbols: impl Iterator<Item = Symbol>) -> Cell {
        Cell::long_set(format, symbols, |symbol| self.name(symbol))
    }
}

/// Declared functions too, which the graph of bodies leaves out.
fn direct_callees(func: &Function) -> BTreeSet<Symbol> {
    func.blocks().flat_map(|block| func.instructions(block)).filter_map(|site| direct_callee(func, site)).collect()
}

fn reachable(graph: &CallGraph, root: Body, count: usize) -> BitSet {
    let (mut reached, mut pending) = (BitSet::empty(count), vec![root]);
    while let Some(body) = pending.pop() {
        if reached.insert(body.index()) {
            pending.extend(graph.calls_from(body).iter().map(|call| call.callee));
        }
    }
    reached
}
