//! The call graph of the module, or of what one function can reach.

use std::collections::BTreeSet;

use regatta::graph::BitSet;
use regatta::ir::{EntityRef, Function, Symbol};
use regatta::opt::Program;
use regatta_analysis::{Body, CallGraph, IndirectCall, Pointers, direct_callee};

use super::sheet::{Cell, Sheet, Table, Text};
use super::subject::Input;
use crate::Failure;

pub fn call_graph(input: &Input) -> Result<Sheet, Failure> {
    let Program { module, functions } = &input.program()?;
    let pointers = Pointers::compute(module, functions);
    let graph = CallGraph::with_pointers(module, functions, &pointers);
    let names: Vec<Text> = module.symbols.keys().map(|symbol| module.display(symbol).to_string().into()).collect();
    let name = |symbol: Symbol| names[symbol.index()].clone();
    let set = |symbols: &mut dyn Iterator<Item = Symbol>| Cell::Set(symbols.map(name).collect());

    let mut sheet = Sheet { title: "Call graph".into(), ..Sheet::default() };
    let mut shown = BitSet::full(functions.len());
    if input.function.is_some() {
        let root =
            input.choose(&functions.iter().map(|func| &*module.symbols[func.symbol].name).collect::<Vec<_>>())?;
        sheet.title = format!("Call graph from {}", name(functions[root].symbol));
        shown = reachable(&graph, Body::new(root), functions.len());
    }

    let (lines, mut drawn) = (input.lines(), BTreeSet::new());
    let (mut function_rows, mut site_rows) = (Vec::new(), Vec::new());
    for (body, func) in shown.iter().map(|index| (Body::new(index), &functions[index])) {
        let (direct, mut indirect) = (direct_callees(func), BTreeSet::new());
        for call in calls_through_pointers(&pointers, body) {
            indirect.extend(call.named.iter().chain(pointers.escaped_targets(call)));
            let escaped = if call.is_open { set(&mut pointers.escaped_targets(call).copied()) } else { Cell::Nothing };
            let line = Cell::Number(lines.of(func, call.site));
            site_rows.push(vec![Cell::Text(name(func.symbol)), line, set(&mut call.named.iter().copied()), escaped]);
        }
        for (callees, label) in [(&direct, ""), (&indirect, "pointer")] {
            callees.iter().for_each(|callee| sheet.graph.edge(func.symbol, callee, label));
            drawn.extend(callees.iter().copied().chain([func.symbol]));
        }
        function_rows.push(vec![
            Cell::Text(name(func.symbol)),
            set(&mut direct.into_iter()),
            set(&mut indirect.into_iter()),
            Cell::Number(graph.component(body)),
            Cell::text_of(if graph.is_recursive(body) { "yes" } else { "no" }),
        ]);
    }
    for symbol in drawn {
        match graph.body_of(symbol) {
            Some(_) => sheet.graph.node(symbol, [name(symbol)]),
            None => sheet.graph.oval(symbol, &name(symbol)),
        }
    }
    let columns = &["function", "calls", "through pointers", "component", "recursive"];
    sheet.tables.push(Table { name: "functions", columns, rows: function_rows });
    sheet.tables.push(Table {
        name: "pointer_calls",
        columns: &["function", "line", "followed", "escaped"],
        rows: site_rows,
    });
    sheet.notes.push(
        "Components are numbered bottom-up. A pointer from the heap or from another module may be any escaped function \
        of the call's type, or one that is defined elsewhere; `-` marks a call whose pointer cannot come from there."
            .into(),
    );
    Ok(sheet)
}

/// Declared functions too, which the graph of bodies leaves out.
fn direct_callees(func: &Function) -> BTreeSet<Symbol> {
    func.blocks().flat_map(|block| func.instructions(block)).filter_map(|site| direct_callee(func, site)).collect()
}

fn calls_through_pointers(pointers: &Pointers, caller: Body) -> impl Iterator<Item = &IndirectCall> {
    let calls = pointers.calls();
    calls[calls.partition_point(|call| call.caller < caller)..].iter().take_while(move |call| call.caller == caller)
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
