//! The analyses on small functions, and the soundness of the interval transfer functions.

mod calls;
mod instances;
mod soundness;

use regatta_ir::{Function, Module, Names};
use regatta_llvm::BodyReader;

fn read(text: &str) -> (Module, Vec<Function>, Vec<Names>) {
    let source = regatta_llvm::scan(text.as_bytes()).unwrap();
    let read = |index| {
        let mut func = Function::default();
        let names = BodyReader::default().read_named(&source, index, &mut func).unwrap();
        (func, names)
    };
    let (functions, names) = (0..source.body_count()).map(read).unzip();
    (source.module, functions, names)
}
