//! Adds counters to a module's functions.

use regatta_graph::{Block, Flow};
use regatta_ir::{Access, Builder, Data, Function, Module, Op, Result, Symbol, SymbolKind, Type, Value, Verifier};

use crate::file::{Directory, StoredFunction};
use crate::flow::{OUTSIDE, Outline, may_leave, node};
use crate::{Estimates, runtime, tree};

/// Which edges get a counter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counters {
    /// As few and as cold as will do.
    OffSpanningTree,
    /// All of them, as a control.
    EveryEdge,
}

/// Where one counter's increment goes.
#[derive(Clone, Copy)]
enum Site {
    Start(Block),
    End(Block),
    /// In a new block on this edge.
    Edge(Block, usize),
    Select(Value),
}

/// Makes `functions` count their edges, and adds the functions that save the counts when the program ends.
pub fn instrument(module: &mut Module, functions: &mut Vec<Function>, counters: Counters) -> Result<()> {
    let (mut flow, mut verifier) = (Flow::default(), Verifier::default());
    let (mut stored, mut sites) = (Vec::new(), Vec::new());
    for func in functions.iter_mut() {
        func.resolve_aliases();
        flow.compute(func);
        verifier.verify(func, &flow)?;
        let (description, places) = plan(module, func, &flow, counters);
        stored.push(description);
        sites.push(places);
    }

    let directory = Directory { source: module.source_name.clone(), functions: stored };
    let start = directory.record_start(0);
    let record = runtime::Record {
        symbol: runtime::define(module, "__regatta_profile", SymbolKind::Data),
        counters_offset: start.len() as i64,
        bytes: (start.len() + 8 * directory.counter_count()) as i64,
    };
    module.data.push(Data { symbol: record.symbol, size: record.bytes as u64, bytes: start, ..Data::default() });
    let mut offsets = (record.counters_offset..).step_by(8);
    for (func, sites) in functions.iter_mut().zip(sites) {
        for (site, offset) in sites.into_iter().zip(&mut offsets) {
            increment(func, site, record.symbol, offset);
        }
    }
    functions.extend(runtime::functions(module, record));
    Ok(())
}

/// Whether a function is known to a profile by its source file as well as by its name.
pub(crate) fn is_static(module: &Module, func: &Function) -> bool {
    module.symbols[func.symbol].linkage.is_private()
}

fn plan(module: &Module, func: &mut Function, flow: &Flow, counters: Counters) -> (StoredFunction, Vec<Site>) {
    let mut estimates = Estimates::default();
    estimates.compute(func, flow);

    // Each edge's nodes, where it could be counted, and how hot it is. Those that leave cannot be, so the tree takes them.
    let outline = Outline::of(func, &flow.cfg);
    let mut edges = vec![([OUTSIDE, node(Block::ENTRY)], Some(Site::Start(Block::ENTRY)), 1.0)];
    edges.extend(outline.edges.iter().map(|&(block, index)| {
        let edge = func.edges(block)[index];
        (
            [node(block), node(edge.to)],
            Some(edge_site(func, flow, block, index)),
            estimates.of(block) * edge.probability,
        )
    }));
    let leaving = flow.cfg.preorder().iter().filter(|&&block| may_leave(func, block));
    edges.extend(leaving.map(|&block| ([node(block), OUTSIDE], None, f32::INFINITY)));

    let mut hottest_first: Vec<usize> = (0..edges.len()).collect();
    hottest_first.sort_by(|&one, &other| edges[other].2.total_cmp(&edges[one].2));
    let needed: Vec<bool> =
        tree::needs_counters(flow.cfg.block_count() + 1, hottest_first.iter().map(|&index| edges[index].0)).collect();
    for (&index, needed) in hottest_first.iter().zip(needed) {
        edges[index].1 = edges[index].1.filter(|_| needed || counters == Counters::EveryEdge);
    }

    let stored = StoredFunction {
        name: module.symbols[func.symbol].name.to_string(),
        is_static: is_static(module, func),
        hash: outline.hash,
        edges: edges.iter().map(|&(ends, site, _)| (ends, site.is_some())).collect(),
        selects: outline.selects.iter().filter_map(|&select| func[select].block().map(node)).collect(),
    };
    (stored, edges.iter().filter_map(|edge| edge.1).chain(outline.selects.into_iter().map(Site::Select)).collect())
}

/// The edges that must not be split, those of invokes and indirect jumps, lead to blocks of their own.
fn edge_site(func: &Function, flow: &Flow, block: Block, index: usize) -> Site {
    match func.edges(block) {
        edges if flow.cfg.predecessors(edges[index].to).len() == 1 => Site::Start(edges[index].to),
        [_] => Site::End(block),
        _ => Site::Edge(block, index),
    }
}

fn increment(func: &mut Function, site: Site, record: Symbol, offset: i64) {
    let before = match site {
        Site::Start(block) => {
            func.instructions(block).find(|&value| !matches!(func[value].op, Op::Result(_) | Op::LandingPad(_)))
        }
        Site::End(block) => func.last(block),
        Site::Select(select) => Some(select),
        Site::Edge(block, index) => {
            let between = func.split_edge(block, index);
            func.last(between)
        }
    };
    let mut builder = Builder::at_end(func, Block::ENTRY);
    builder.move_before(before.expect("a verified block has a terminator"));
    let amount = match site {
        Site::Select(select) => builder.inst(Op::ZExt, Type::I64, &[builder.func.arg(select, 0)]),
        _ => builder.constant(Type::I64, 1),
    };
    let (counter, access) =
        (builder.leaf(Op::Address(record, offset), Type::PTR), Access { align_log2: 3, ..Access::default() });
    let old = builder.inst(Op::Load(access), Type::I64, &[counter]);
    let new = builder.binary(Op::Add, old, amount);
    builder.inst(Op::Store(access), Type::VOID, &[counter, new]);
}
