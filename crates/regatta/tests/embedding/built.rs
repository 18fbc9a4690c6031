//! A program that uses all of the builder.

use regatta::build::{FunctionBuilder, ModuleBuilder, Prototype};
use regatta::ir::{Data, DataReloc, FloatCond, IntCond, Linkage, Op, Symbol, Type, Value};

use crate::{TRIPLE, config};

fn print(body: &mut FunctionBuilder, format: &str, values: &[Value]) {
    let prototype = Prototype::new(&[Type::PTR], &[Type::I32]).variadic();
    let (printf, format) =
        (body.module().function("printf", Linkage::External, prototype), body.module().c_string(format));
    let format = body.address(format);
    body.call(printf, &[&[format], values].concat());
}

/// Gives the quotient and the remainder.
fn divide(module: &mut ModuleBuilder) -> (Symbol, Prototype) {
    let prototype = Prototype::new(&[Type::I32; 2], &[Type::I32; 2]);
    let symbol = module.function("divide", Linkage::Internal, prototype.clone());
    let mut body = module.define(symbol);
    let params = body.params();
    let results = [Op::SDiv, Op::SRem].map(|op| body.binary(op, params[0], params[1]));
    body.ret(&results);
    (symbol, prototype)
}

/// Prints a letter for each number from 0 to 4, with the counter as a block parameter and the sum as a variable.
fn count(body: &mut FunctionBuilder) {
    let [zero, one, five] = [0, 1, 5].map(|number| body.int(Type::I8, number));
    let (sum, top, next) = (body.variable(zero), body.block(&[Type::I8]), body.block(&[]));
    let [test, odd, two, other, done] = [(); 5].map(|()| body.block(&[]));
    body.jump(top, &[zero]);

    body.move_to(top);
    let counter = body.block_params(top)[0];
    let goes_on = body.compare(IntCond::Less, counter, five);
    body.branch(goes_on, test, done);
    body.move_to(test);
    body.switch(counter, &[(3, odd), (2, two), (1, odd), (4, other)], other);
    for (block, letter) in [(odd, "o"), (two, "t"), (other, "-")] {
        body.move_to(block);
        print(body, letter, &[]);
        body.jump(next, &[]);
    }
    body.move_to(next);
    let old = body.get(sum);
    let [new, counter] = [(old, counter), (counter, one)].map(|(left, right)| body.binary(Op::Add, left, right));
    body.set(sum, new);
    body.jump(top, &[counter]);

    body.move_to(done);
    let sum = body.load(Type::I8, sum.address());
    let sum = body.inst(Op::ZExt, Type::I32, &[sum]);
    print(body, " %d\n", &[sum]);
}

fn floats(body: &mut FunctionBuilder) {
    let (narrow, wide, buffer) = (body.f32(-1.5), body.f64(2.25), body.stack(24, 8));
    let field = body.offset(buffer, 16);
    body.store(field, narrow);
    let loaded = body.load(Type::F32, field);
    let (widened, root) = (body.inst(Op::FpExt, Type::F64, &[loaded]), body.unary(Op::Sqrt, wide));
    let is_less = body.compare_floats(FloatCond::LESS, widened, root);
    let least = body.select(is_less, widened, root);
    print(body, "%g %g\n", &[root, least]);
}

#[test]
fn a_built_program_runs() {
    let mut module = ModuleBuilder::new("everything");
    let ((divide, prototype), symbol) = (divide(&mut module), module.global("table", Linkage::Internal));
    let relocs = vec![DataReloc { offset: 8, bytes: 8, target: divide, base: None, addend: 0 }];
    module.initialise(Data { symbol, size: 16, bytes: vec![47], relocs, ..Data::default() }, 8);
    let exit = module.function("exit", Linkage::External, Prototype::new(&[Type::I32], &[]));
    let main = module.function("main", Linkage::External, Prototype::new(&[], &[Type::I32]));

    let mut body = module.define(main);
    let (table, ten, zero) = (body.address(symbol), body.int(Type::I32, 10), body.int(Type::I32, 0));
    let (dividend, entry) = (body.load(Type::I32, table), body.offset(table, 8));
    let callee = body.load(Type::PTR, entry);
    let results = body.call_indirect(callee, &prototype, &[dividend, ten]);
    print(&mut body, "%d %d\n", &results);
    count(&mut body);
    floats(&mut body);
    body.call(exit, &[zero]);
    body.unreachable();
    // Nothing leads here, so it need not be finished.
    body.block(&[]);

    let object = module.compile(TRIPLE, &config()).unwrap().bytes;
    assert_eq!(regatta_testkit::run_object(&object, &[]), "4 7\n-oto- 10\n1.5 -1.5\n");
}
