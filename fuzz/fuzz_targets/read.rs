//! Reads and verifies. Any error will do, provided that its place is in the text.

#![no_main]

use regatta_graph::Flow;
use regatta_ir::{Function, Result, Verifier};
use regatta_llvm::BodyReader;

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    if let Err(error) = read(text) {
        assert!(error.position as usize <= text.len());
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    regatta_fuzz::mutate(data, size, max_size, seed)
});

fn read(text: &[u8]) -> Result<()> {
    let source = regatta_llvm::scan(text)?;
    let (mut reader, mut func, mut flow) = (BodyReader::default(), Function::default(), Flow::default());
    // A worker goes on to other bodies after an error, with the same buffers.
    let outcomes = (0..source.body_count()).map(|index| {
        reader.read(&source, index, &mut func)?;
        flow.compute(&func);
        Verifier::default().verify(&func, &flow).map(drop)
    });
    outcomes.fold(Ok(()), Result::and)
}
