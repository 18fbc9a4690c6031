//! The time that each step of the pipeline takes for each IR instruction, over the built-in workloads on one thread.
//!
//! A step needs what the steps before it leave, so each iteration is a whole compilation and reports one step's share.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput, criterion_group, criterion_main};
use regatta::{Config, Measures, Preset, Stages, Step};

struct Suite(Vec<Vec<u8>>);

impl Suite {
    fn load() -> Suite {
        let folders = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../workloads/suites/builtin").read_dir().unwrap();
        Suite(folders.map(|folder| std::fs::read(folder.unwrap().path().join("x86_64.ll")).unwrap()).collect())
    }

    fn measures(&self, config: &Config) -> impl Iterator<Item = Measures> {
        let config = Config { stats: true, ..config.clone() };
        self.0.iter().map(move |text| regatta::compile(text, &config).unwrap().stats.unwrap().total)
    }

    fn time(&self, config: &Config, step: Step, iterations: u64) -> Duration {
        (0..iterations).flat_map(|_| self.measures(config)).map(|measures| measures.time(step)).sum()
    }

    fn instructions(&self, config: &Config) -> u64 {
        self.measures(config).filter_map(|measures| measures.counts.get("ir_instructions")).sum()
    }
}

fn steps(criterion: &mut Criterion) {
    let (suite, stages) = (Suite::load(), Stages::builtin());
    let preset = |preset| Config { threads: NonZeroUsize::new(1), ..Config::new(&stages, preset) };
    let default = preset(Preset::Default);
    let mut group = criterion.benchmark_group("pipeline");
    group
        .throughput(Throughput::Elements(suite.instructions(&default)))
        .sampling_mode(SamplingMode::Flat)
        .sample_size(20);

    for &each in Preset::ALL {
        let config = preset(each);
        let compile_all =
            || suite.0.iter().map(|text| regatta::compile(text, &config).unwrap().bytes.len()).sum::<usize>();
        group.bench_function(format!("whole/{}", each.name()), |bencher| bencher.iter(compile_all));
    }
    for &step in Step::ALL {
        let axis = stages.axes().find(|axis| axis.step == step);
        let mut bench = |name: String, config: &Config| {
            group
                .bench_function(name, |bencher| bencher.iter_custom(|iterations| suite.time(config, step, iterations)));
        };
        let Some(axis) = axis else {
            bench(step.name().into(), &default);
            continue;
        };
        for stage in &axis.stages {
            let mut config = default.clone();
            config.choose(&stages, axis.option, stage.name).unwrap();
            if suite.0.iter().all(|text| regatta::compile(text, &config).is_ok()) {
                bench(format!("{}/{}", step.name(), stage.name), &config);
            }
        }
    }
}

criterion_group!(benches, steps);
criterion_main!(benches);
