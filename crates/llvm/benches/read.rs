//! The scan and the bodies, in bytes of text a second. `REGATTA_BENCH_IR` names a module to use; by default it is the
//! largest built-in workload.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use regatta_ir::Function;
use regatta_llvm::{BodyReader, scan};

const DEFAULT_MODULE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../workloads/suites/builtin/ledger/x86_64.ll");

fn read(criterion: &mut Criterion) {
    let path = std::env::var("REGATTA_BENCH_IR").unwrap_or_else(|_| DEFAULT_MODULE.into());
    let text = std::fs::read(&path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"));
    let source = scan(&text).expect("the module is valid");
    let (mut reader, mut func) = (BodyReader::default(), Function::default());

    let mut group = criterion.benchmark_group("read");
    group.throughput(Throughput::Bytes(text.len() as u64));
    group.bench_function("scan", |bencher| bencher.iter(|| scan(&text).expect("the module is valid")));
    group.bench_function("bodies", |bencher| {
        bencher.iter(|| {
            (0..source.body_count())
                .for_each(|index| reader.read(&source, index, &mut func).expect("the body is valid"));
        });
    });
    group.finish();
}

criterion_group!(benches, read);
criterion_main!(benches);
