//! Reads and verifies LLVM IR files, and prints the IR if `--print` comes first.

use std::process::ExitCode;

use regatta_graph::Flow;
use regatta_ir::{Function, Result, Verifier};
use regatta_llvm::BodyReader;

fn main() -> ExitCode {
    let mut paths = std::env::args().skip(1).peekable();
    let prints = paths.next_if_eq("--print").is_some();
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        let text = std::fs::read(&path).unwrap_or_else(|error| panic!("cannot read {path}: {error}"));
        if let Err(error) = read(&text, prints) {
            let line = text[..error.position as usize].split(|&byte| byte == b'\n').count();
            eprintln!("{path}:{line}: {error}");
            status = ExitCode::FAILURE;
        }
    }
    status
}

fn read(text: &[u8], prints: bool) -> Result<()> {
    let source = regatta_llvm::scan(text)?;
    let (mut reader, mut func, mut flow) = (BodyReader::default(), Function::default(), Flow::default());
    let mut verifier = Verifier::default();
    for index in 0..source.body_count() {
        reader.read(&source, index, &mut func)?;
        flow.compute(&func);
        verifier.verify(&func, &flow)?;
        if prints {
            println!("{}", func.display(&source.module));
        }
    }
    Ok(())
}
