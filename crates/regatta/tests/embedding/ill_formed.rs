//! The mistakes that a front end makes, and what it is told.

use regatta::Error;
use regatta::build::{FunctionBuilder, ModuleBuilder, Prototype};
use regatta::ir::{Block, Data, Edge, EntityRef, Linkage, Op, Slot, Span, Symbol, Type, Value};

use crate::{TRIPLE, config};

/// Has `mistake` add to `i32 f(i32 x)` at position 7, and then returns `x`.
#[track_caller]
fn refuses(cause: &str, mistake: impl FnOnce(&mut FunctionBuilder, Value)) {
    let mut module = ModuleBuilder::new("wrong");
    module.at(7);
    let f = module.function("f", Linkage::External, Prototype::new(&[Type::I32], &[Type::I32]));
    let mut body = module.define(f);
    let x = body.params()[0];
    mistake(&mut body, x);
    body.ret(&[x]);
    match module.compile(TRIPLE, &config()) {
        Err(Error::Input(error)) => assert!(error.message.contains(cause) && error.position == 7, "{error:?}"),
        other => panic!("expected `{cause}`, but got {other:?}"),
    }
}

/// Like [`refuses`], for one instruction whose result is dropped.
#[track_caller]
fn refuses_value(cause: &str, mistake: impl FnOnce(&mut FunctionBuilder, Value) -> Value) {
    refuses(cause, |body, x| _ = mistake(body, x));
}

#[test]
fn ids_out_of_range() {
    refuses_value("in `@f`: it uses a value that is not of", |body, x| body.binary(Op::Add, Value::new(99), x));
    refuses("an edge leads to a block that is not of", |body, x| {
        let next = body.block(&[]);
        body.switch(x, &[(1, Block::new(99))], next);
        body.move_to(next);
    });
    refuses("b99 is not a block of", |body, _| body.move_to(Block::new(99)));
    refuses_value("a symbol that is not of", |body, _| body.address(Symbol::new(99)));
    refuses("sym99 was not declared as a function", |body, _| _ = body.call(Symbol::new(99), &[]));
    refuses_value("a stack slot that is not of", |body, _| body.raw().leaf(Op::Slot(Slot::new(0)), Type::PTR));
    refuses("lies outside", |body, _| {
        let edge = Edge { args: Span { start: 99, len: 1 }, ..Edge::new(body.block(&[]), 1.0) };
        body.raw().terminate(Op::Jump, &[], &[edge]);
        body.move_to(edge.to);
    });
}

#[test]
fn broken_control_flow() {
    let leave = |body: &mut FunctionBuilder| {
        let elsewhere = body.block(&[]);
        body.move_to(elsewhere);
    };
    refuses("in `@f`: a block is empty", |body, _| leave(body));
    refuses("must end with its only terminator", |body, x| {
        body.unary(Op::Abs, x);
        leave(body);
    });
    refuses("must end with its only terminator", |body, x| body.ret(&[x]));
    refuses("the entry block has a predecessor", |body, x| {
        body.jump(Block::ENTRY, &[x]);
        leave(body);
    });
    refuses("do not match its target's parameters", |body, x| {
        let next = body.block(&[Type::I64]);
        body.jump(next, &[x]);
        body.move_to(next);
    });
    refuses("not defined on every path", |body, x| {
        let [side, join] = [(); 2].map(|()| body.block(&[]));
        body.switch(x, &[(0, side)], join);
        body.move_to(side);
        let sometimes = body.unary(Op::Abs, x);
        body.jump(join, &[]);
        body.move_to(join);
        body.unary(Op::Abs, sometimes);
    });
}

#[test]
fn lists_that_would_never_end() {
    refuses("more than one place", |body, x| {
        let value = body.unary(Op::Abs, x);
        body.raw().func.insert(value, Block::ENTRY, None);
    });
    refuses("form a cycle", |body, _| {
        let [one, other] = [1, 2].map(|number| body.int(Type::I32, number));
        body.raw().func.alias(one, other);
        body.raw().func.alias(other, one);
    });
}

#[test]
fn wrong_types() {
    refuses_value("`fadd` cannot take (i32, i32)", |body, x| body.binary(Op::FAdd, x, x));
    refuses_value("`load` cannot take (i32)", |body, x| body.load(Type::I8, x));
    refuses_value("cannot have the type void", |body, _| body.int(Type::VOID, 0));
    refuses_value("within the limits", |body, x| body.inst(Op::ZExt, Type::int(5000), &[x]));
    refuses_value("must be sign-extended", |body, _| body.raw().leaf(Op::Const(255), Type::I8));
    refuses("the type i32 cannot hold f64", |body, x| {
        let (variable, float) = (body.variable(x), body.f64(1.0));
        body.set(variable, float);
    });
    let call = |prototype: Prototype, argument: Type| {
        move |body: &mut FunctionBuilder, _| {
            let (callee, argument) = (body.module().function("g", Linkage::External, prototype), body.int(argument, 1));
            body.call(callee, &[argument]);
        }
    };
    refuses("takes [i64] is called with [i32]", call(Prototype::new(&[Type::I64], &[]), Type::I32));
    refuses("takes [] is called with [i32]", call(Prototype::default(), Type::I32));
    refuses("must be widened as in C", call(Prototype::default().variadic(), Type::I8));
}

#[test]
fn wrong_symbols_and_data() {
    refuses("does not match its earlier", |body, _| _ = body.module().global("f", Linkage::External));
    refuses("`@g`: it is never defined", |body, _| _ = body.module().global("g", Linkage::Internal));
    refuses("`@f`: it is defined twice", |body, _| _ = body.module().define(Symbol::new(0)));
    refuses("not a power of two", |body, _| _ = body.module().constant(b"abc", 3));
    refuses_value("under 2 GiB", |body, _| body.stack(u32::MAX, 1));
    refuses("more bytes than its size", |body, _| {
        let symbol = body.module().global("g", Linkage::External);
        body.module().initialise(Data { symbol, bytes: vec![1], ..Data::default() }, 1);
    });
}
