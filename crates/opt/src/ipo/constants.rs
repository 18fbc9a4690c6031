//! Interprocedural constant propagation (after Callahan, Cooper, Kennedy and Torczon), with literal and pass-through jump
//! functions.
//!
//! Callers first, a parameter for which every call passes one constant becomes that constant. Then, callees first, so
//! does a result that is always the same.

use regatta_analysis::{Body, CallGraph};
use regatta_ir::{Block, EntityRef, Function, Op, Passing, Value};

use super::calls::{fits, has_known_callers, is_exact};
use crate::{Cleanup, ModulePass, Program, is_off_limits};

/// The `ipcp` pass.
#[derive(Default)]
pub struct PropagateConstants;

impl ModulePass for PropagateConstants {
    fn run(&mut self, program: &mut Program, cleanup: &mut Cleanup) {
        let graph = CallGraph::direct(&program.module, &program.functions);
        let order: Vec<Body> = graph.bottom_up().flatten().copied().collect();
        let mut changed = Vec::new();
        order.iter().rev().for_each(|&body| propagate_arguments(program, &graph, body, &mut changed));
        let is_frozen: Vec<_> = program.functions.iter().map(is_off_limits).collect();
        order.iter().for_each(|&body| propagate_result(program, &graph, body, &is_frozen, &mut changed));
        changed.sort_unstable();
        changed.dedup();
        changed.iter().for_each(|&index| program.functions[index].resolve_aliases());
        cleanup(program, &changed);
    }
}

/// `value` as a constant that means the same in any function.
pub(super) fn portable(func: &Function, value: Value) -> Option<Op> {
    Some(func[func.resolve(value)].op).filter(|op| matches!(op, Op::Const(_) | Op::Address(..)))
}

fn unanimous(mut constants: impl Iterator<Item = Option<Op>>) -> Option<Op> {
    let first = constants.next()??;
    constants.all(|other| other == Some(first)).then_some(first)
}

fn propagate_arguments(program: &mut Program, graph: &CallGraph, body: Body, changed: &mut Vec<usize>) {
    if !has_known_callers(program, graph, body) {
        return;
    }
    let func = &program.functions[body.index()];
    let mut params = func.params(Block::ENTRY).to_vec();
    let constant = |(index, abi): (usize, &regatta_ir::AbiValue)| {
        let args =
            graph.calls_to(body).iter().map(|call| (call.caller, &program.functions[call.caller.index()], call.site));
        let others = args.filter(|&(from, caller, site)| from != body || caller.arg(site, 1 + index) != params[index]);
        let constant = unanimous(others.map(|(_, caller, site)| portable(caller, caller.arg(site, 1 + index))));
        Some(index).zip(constant).filter(|_| !matches!(abi.passing, Passing::ByValue { .. }))
    };
    let constants: Vec<_> = func.abi_values[func.signature.params].iter().enumerate().filter_map(constant).collect();
    if constants.is_empty() {
        return;
    }
    let func = &mut program.functions[body.index()];
    for (index, constant) in constants {
        let old = params[index];
        params[index] = func.new_node(Op::Param, func[old].ty, &[], func[old].position);
        stand_in(func, old, constant);
    }
    func.set_params(Block::ENTRY, &params);
    changed.push(body.index());
}

fn propagate_result(
    program: &mut Program,
    graph: &CallGraph,
    body: Body,
    is_frozen: &[bool],
    changed: &mut Vec<usize>,
) {
    let func = &program.functions[body.index()];
    if func.signature.results.len != 1 || !is_exact(&program.module, func) || is_frozen[body.index()] {
        return;
    }
    let returns = func.blocks().filter_map(|block| func.last(block)).filter(|&last| func[last].op == Op::Return);
    let Some(constant) = unanimous(returns.map(|ret| portable(func, func.arg(ret, 0)))) else { return };
    for call in graph.calls_to(body) {
        let caller = &program.functions[call.caller.index()];
        let may_change = fits(caller, call.site, &program.functions[body.index()]) && !is_frozen[call.caller.index()];
        let result = caller.results(call.site).next().filter(|_| may_change);
        if let Some((_, result)) = result {
            let caller = &mut program.functions[call.caller.index()];
            caller.remove(result);
            stand_in(caller, result, constant);
            changed.push(call.caller.index());
        }
    }
}

fn stand_in(func: &mut Function, old: Value, constant: Op) {
    let new = func.new_node(constant, func[old].ty, &[], func[old].position);
    func.alias(old, new);
}
