//! Stops passing what a private function never uses, or only passes on to itself. Constant propagation and cloning leave
//! many such parameters.

use regatta_analysis::CallGraph;
use regatta_graph::BitSet;
use regatta_ir::{Block, EntityRef, Function, Op};

use super::calls::{has_known_callers, has_must_tail, has_simple_params, retain_args, retain_params, site_of};
use crate::{Cleanup, ModulePass, Program, is_off_limits};

/// The `dead-args` pass.
#[derive(Default)]
pub struct RemoveDeadArguments {
    used: BitSet,
}

impl ModulePass for RemoveDeadArguments {
    fn run(&mut self, program: &mut Program, _: &mut Cleanup) {
        let graph = CallGraph::direct(&program.module, &program.functions);
        let is_frozen: Vec<_> = program.functions.iter().map(is_off_limits).collect();
        // Callees come first, since what one of them drops may have been its caller's last use.
        for &body in graph.bottom_up().flatten() {
            let (func, calls) = (&program.functions[body.index()], graph.calls_to(body));
            let may_change = has_known_callers(program, &graph, body)
                && has_simple_params(func)
                && !has_must_tail(func)
                && calls.iter().all(|call| !is_frozen[call.caller.index()]);
            if let Some(keeps) = may_change.then(|| self.used_params(func)).filter(|keeps| keeps.contains(&false)) {
                calls
                    .iter()
                    .for_each(|call| retain_args(&mut program.functions[call.caller.index()], call.site, &keeps));
                retain_params(&mut program.functions[body.index()], &keeps);
            }
        }
    }
}

impl RemoveDeadArguments {
    fn used_params(&mut self, func: &Function) -> Vec<bool> {
        let params = func.params(Block::ENTRY);
        self.used.reset(func.value_count());
        for block in func.blocks() {
            for value in func.instructions(block) {
                let args = func.args(value);
                let recurses = site_of(func, value).is_some() && func[args[0]].op == Op::Address(func.symbol, 0);
                for (index, &arg) in args.iter().enumerate() {
                    if !(recurses && index > 0 && params[index - 1] == arg) {
                        self.used.insert(arg.index());
                    }
                }
            }
            func.edges(block)
                .iter()
                .flat_map(|edge| func.list(edge.args))
                .for_each(|arg| _ = self.used.insert(arg.index()));
        }
        params.iter().map(|param| self.used.contains(param.index())).collect()
    }
}
