//! Compiles with every checker on. Input may be refused, but no stage may be at fault.

#![no_main]

use std::num::NonZeroUsize;

use regatta::{Config, Error, Preset, Stages};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    let mut config = Config::new(&Stages::builtin(), Preset::ALL[text.len() % Preset::ALL.len()]);
    config.check = true;
    config.threads = Some(NonZeroUsize::MIN);
    if let Err(Error::Fault(fault)) = regatta::compile(text, &config) {
        panic!("{fault}");
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    regatta_fuzz::mutate(data, size, max_size, seed)
});
