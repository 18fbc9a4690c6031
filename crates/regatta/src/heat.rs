//! The call graph that a profile gives, and the order of functions that follows from it.

use regatta_ir::{EntityRef, Module, Symbol};
use regatta_layout::{CallGraphNode, order_functions};
use regatta_machine::{Base, Effects, Function};

use crate::pipeline::Compiled;

/// How much of one function ran, and what it called.
pub(crate) struct Heat {
    executed: f32,
    calls: Vec<(Symbol, f32)>,
}

impl Heat {
    /// The heat of a placed function, if it has a profile.
    pub fn of(func: &Function) -> Option<Heat> {
        let entries = func.entry_count? as f32;
        let mut heat = Heat { executed: 0.0, calls: Vec::new() };
        for block in func.placement.iter().filter(|placed| !placed.is_cold && entries > 0.0).map(|placed| placed.block)
        {
            let (count, insts) = (entries * func.blocks[block].frequency, func.insts(block));
            heat.executed += count * insts.len() as f32;
            // A tail call is the last instruction of a block with no edges.
            let tail_call = insts.last().filter(|_| func.edges(block).is_empty());
            for inst in insts.iter().filter(|inst| inst.effects.contains(Effects::CALLS)).chain(tail_call) {
                if let (Base::Symbol(callee), 0.5..) = (inst.address.base, count) {
                    heat.calls.push((callee, count));
                }
            }
        }
        Some(heat)
    }
}

/// Puts the functions that call each other most side by side. Without a profile they stay in source order.
pub(crate) fn place_functions(module: &Module, functions: Vec<Compiled>) -> Vec<Compiled> {
    if functions.iter().all(|function| function.heat.is_none()) {
        return functions;
    }
    let mut indices = vec![None; module.symbols.len()];
    for (index, fragment) in
        functions.iter().enumerate().filter_map(|(index, each)| Some((index, each.fragment.as_ref()?)))
    {
        indices[fragment.symbol.index()] = Some(index);
    }
    let node = |function: &Compiled| {
        let (heat, fragment) = function.heat.as_ref().zip(function.fragment.as_ref())?;
        let calls = heat.calls.iter().filter_map(|&(callee, count)| Some((indices[callee.index()]?, count)));
        Some(CallGraphNode { bytes: fragment.code.len(), executed: heat.executed, calls: calls.collect() })
    };
    let order =
        order_functions(&functions.iter().map(|function| node(function).unwrap_or_default()).collect::<Vec<_>>());
    let mut functions: Vec<_> = functions.into_iter().map(Some).collect();
    order.into_iter().filter_map(|index| functions[index].take()).collect()
}
