//! How long a program that embeds the library waits for one small function, from the builder and from text.

use criterion::{Criterion, criterion_group, criterion_main};
use regatta::build::{ModuleBuilder, Prototype};
use regatta::ir::{IntCond, Linkage, Op, Type};
use regatta::{Config, Preset, Stages};

const TEXT: &str = "
define i64 @triangle(i64 %n) {
entry:
  br label %loop
loop:
  %left = phi i64 [ %n, %entry ], [ %fewer, %loop ]
  %sum = phi i64 [ 0, %entry ], [ %more, %loop ]
  %more = add i64 %sum, %left
  %fewer = sub i64 %left, 1
  %done = icmp sle i64 %fewer, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i64 %more
}";

/// The function of [`TEXT`].
fn triangle() -> ModuleBuilder {
    let mut module = ModuleBuilder::new("triangle");
    let function = module.function("triangle", Linkage::External, Prototype::new(&[Type::I64], &[Type::I64]));
    let mut body = module.define(function);
    let (head, again, exit) = (body.block(&[Type::I64; 2]), body.block(&[]), body.block(&[]));
    let (n, zero, one) = (body.params()[0], body.int(Type::I64, 0), body.int(Type::I64, 1));
    body.jump(head, &[n, zero]);
    body.move_to(head);
    let [left, sum] = body.block_params(head)[..] else { unreachable!("the block has two parameters") };
    let (more, fewer) = (body.binary(Op::Add, sum, left), body.binary(Op::Sub, left, one));
    let done = body.compare(IntCond::LessEqual, fewer, zero);
    body.branch(done, exit, again);
    body.move_to(again);
    body.jump(head, &[fewer, more]);
    body.move_to(exit);
    body.ret(&[more]);
    module
}

fn latency(criterion: &mut Criterion) {
    for &preset in Preset::ALL {
        let config = &Config::new(&Stages::builtin(), preset);
        let mut group = criterion.benchmark_group(format!("latency/{}", preset.name()));
        let build = || triangle().compile("x86_64-unknown-linux-gnu", config).expect("the function is well formed");
        group.bench_function("builder", |bencher| bencher.iter(build));
        let read = || regatta::compile(TEXT.as_bytes(), config).expect("the text is well formed");
        group.bench_function("text", |bencher| bencher.iter(read));
    }
}

criterion_group!(benches, latency);
criterion_main!(benches);
