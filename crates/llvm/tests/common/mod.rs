//! The one way in which tests run the reader.

use std::fmt::Write;

use regatta_graph::Flow;
use regatta_ir::{Function, Module, Result, SymbolData, Verifier};
use regatta_llvm::BodyReader;

/// Reads and verifies a module, and prints all that came of it.
pub fn read(text: impl AsRef<[u8]>) -> Result<String> {
    let source = regatta_llvm::scan(text.as_ref())?;
    let mut out = String::new();
    print_module(&source.module, &mut out).expect("a string can be written to");
    let (mut reader, mut func, mut flow) = (BodyReader::default(), Function::default(), Flow::default());
    for index in 0..source.body_count() {
        reader.read(&source, index, &mut func)?;
        flow.compute(&func);
        Verifier::default().verify(&func, &flow)?;
        print_function(&func, &source.module, &mut out).expect("a string can be written to");
    }
    Ok(out)
}

fn print_module(module: &Module, out: &mut String) -> std::fmt::Result {
    for (symbol, data) in module.symbols.iter().filter(|(_, data)| is_notable(data)) {
        write!(out, "{}: {:?}, {:?}, {:?}", module.display(symbol), data.kind, data.linkage, data.visibility)?;
        for (holds, word) in [(data.is_defined, "defined"), (data.is_local, "local"), (data.is_retained, "retained")] {
            if holds {
                write!(out, ", {word}")?;
            }
        }
        data.section.iter().try_for_each(|section| write!(out, ", section {section}"))?;
        data.comdat.iter().try_for_each(|&comdat| write!(out, ", comdat {}", module.comdats[comdat]))?;
        writeln!(out, ", align {}", 1 << data.align_log2)?;
    }
    module.data.iter().try_for_each(|data| writeln!(out, "{}", data.display(module)))?;
    for alias in &module.aliases {
        writeln!(out, "alias {} = {}{:+}", module.display(alias.symbol), module.display(alias.target), alias.offset)?;
    }
    for (kind, list) in [("constructor", &module.constructors), ("destructor", &module.destructors)] {
        for entry in list {
            let associated = entry.associated.map(|symbol| format!(" with {}", module.display(symbol)));
            writeln!(
                out,
                "{kind} {} at {}{}",
                module.display(entry.function),
                entry.priority,
                associated.unwrap_or_default()
            )?;
        }
    }
    Ok(())
}

/// Whether a symbol is anything but a function with all the defaults.
fn is_notable(data: &SymbolData) -> bool {
    let plain = SymbolData::external(data.name.clone(), regatta_ir::SymbolKind::Function);
    format!("{data:?}") != format!("{:?}", SymbolData { is_defined: data.is_defined, position: data.position, ..plain })
}

fn print_function(func: &Function, module: &Module, out: &mut String) -> std::fmt::Result {
    write!(out, "\n{}", func.display(module))?;
    if !func.flags.is_empty() {
        writeln!(out, "{:?}", func.flags)?;
    }
    for (call, site) in func.calls.iter() {
        let values = [site.signature.params, site.signature.results].map(|values| {
            func.abi_values[values].iter().map(|value| format!("{:?}", value.passing)).collect::<Vec<_>>().join(", ")
        });
        let flags: Vec<_> = site.flags.iter_names().map(|flag| flag.0).collect();
        let variadic = if site.signature.variadic { ", ..." } else { "" };
        writeln!(
            out,
            "{call}: ({}{variadic}) -> ({}), {:?}, [{}]",
            values[0],
            values[1],
            site.effects,
            flags.join(" ")
        )?;
    }
    func.labels.iter().try_for_each(|&(symbol, block)| writeln!(out, "{} is {block}", module.display(symbol)))
}
