//! Allocation time for each instruction, on each large shape at two sizes. Equal rates mean linear time.

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use regatta_machine::Tally;
use regatta_regalloc::lab::{Case, Shape};
use regatta_regalloc::*;

fn allocators() -> Vec<(&'static str, Box<dyn Allocator>)> {
    vec![
        ("chordal", Box::new(Planned::new(Chordal::default()))),
        ("greedy", Box::new(Planned::new(Greedy::new(true)))),
        ("linear-scan", Box::new(Planned::new(LinearScan::new(true)))),
        ("spill-all", Box::new(Planned::new(SpillAll))),
    ]
}

fn shapes(criterion: &mut Criterion) {
    for shape in Shape::ALL {
        let mut group = criterion.benchmark_group(format!("{shape:?}").to_lowercase());
        for size in [5_000, 50_000] {
            let case = Case::of_shape(shape, size);
            group.sample_size(10).throughput(Throughput::Elements(case.problem().func.insts.len() as u64));
            for (name, mut allocator) in allocators() {
                let (mut answer, mut tally) = (Allocation::default(), Tally::default());
                group.bench_function(BenchmarkId::new(name, size), |bencher| {
                    bencher.iter(|| allocator.allocate(&case.problem(), &mut answer, &mut tally).unwrap());
                });
            }
        }
    }
}

criterion_group!(benches, shapes);
criterion_main!(benches);
