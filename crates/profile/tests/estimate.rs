//! The static estimate, judged by the frequencies that follow from it.

use regatta_graph::{Block, Flow};
use regatta_ir::{Builder, Case, Edge, Function, Op, Span, Type};
use regatta_profile::Estimates;

#[test]
fn an_interpreter_runs_each_handler_though_every_one_may_leave() {
    let mut func = Function::default();
    let [entry, dispatch, exit] = [(); 3].map(|()| func.new_block());
    let handlers: Vec<Block> = (0..200).map(|_| func.new_block()).collect();
    let mut builder = Builder::at_end(&mut func, entry);
    let (opcode, failed) = (builder.leaf(Op::Undef, Type::I32), builder.leaf(Op::Undef, Type::I1));
    builder.jump(dispatch, &[]);
    builder.move_to_end(exit);
    builder.terminate(Op::Return, &[], &[]);
    for (edge, &handler) in (0..).zip(&handlers) {
        let value = builder.constant(Type::I32, edge.into());
        builder.func.cases.push(Case { value, edge });
        builder.move_to_end(handler);
        builder.terminate(Op::Branch, &[failed], &[Edge::new(exit, 0.5), Edge::new(dispatch, 0.5)]);
    }
    let edges: Vec<_> = handlers.iter().map(|&handler| Edge::new(handler, 0.0)).collect();
    builder.move_to_end(dispatch);
    builder.terminate(Op::Switch(Span::between(0, handlers.len())), &[opcode], &edges);

    let (mut flow, mut frequencies) = (Flow::default(), Estimates::default());
    flow.compute(&func);
    frequencies.compute(&mut func, &flow);
    assert!(handlers.iter().all(|&handler| frequencies.of(handler) > 1.0));
    assert!((frequencies.of(exit) - 1.0).abs() < 0.01);
}
