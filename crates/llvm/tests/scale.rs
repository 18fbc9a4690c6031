//! Inputs ten times larger give IR ten times larger, and overflow no stack.

use regatta_ir::Function;
use regatta_llvm::BodyReader;

fn each(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

fn function(body: String) -> String {
    format!("define void @f(i32 %x, ptr %p) {{\nentry:\n{body}\nret void\n}}\n")
}

/// The number of things that reading `text` makes.
fn size(text: &str) -> usize {
    let source = regatta_llvm::scan(text.as_bytes()).unwrap();
    let (mut reader, mut func) = (BodyReader::default(), Function::default());
    let bodies = (0..source.body_count()).map(|index| {
        reader.read(&source, index, &mut func).unwrap();
        let edges = func.blocks().flat_map(|block| func.edges(block));
        func.value_count() + edges.map(|edge| 1 + edge.args.len as usize).sum::<usize>()
    });
    bodies.sum::<usize>() + source.module.data.iter().map(|data| data.bytes.len() + data.relocs.len()).sum::<usize>()
}

#[track_caller]
fn grows_linearly(module: impl Fn(usize) -> String) {
    let (small, large) = (size(&module(3_000)), size(&module(30_000)));
    assert!(small >= 3_000 && large <= 10 * small + 100, "{small} became {large}");
}

#[test]
fn a_chain_of_blocks() {
    grows_linearly(|n| function(each(4 * n, |i| format!("br label %b{i}\nb{i}:\n"))));
}

#[test]
fn a_switch_into_one_phi() {
    grows_linearly(|n| {
        let cases = each(n, |i| format!("i32 {i}, label %b{i}\n"));
        let blocks = each(n, |i| format!("b{i}: br label %end\n"));
        let operands = each(n, |i| format!(", [ {i}, %b{i} ]"));
        function(format!("switch i32 %x, label %end [\n{cases}]\n{blocks}end: phi i32 [ 0, %entry ]{operands}"))
    });
}

#[test]
fn many_phis_in_one_block() {
    grows_linearly(|n| function(format!("br label %b\nb:\n{}", each(n, |i| format!("phi i32 [ {i}, %entry ]\n")))));
}

#[test]
fn a_chain_of_casts_that_each_precede_their_operand() {
    grows_linearly(|n| {
        let casts = each(n, |i| format!("%v{i} = bitcast ptr %v{} to ptr\n", i + 1));
        function(format!("unreachable\n{casts}%v{n} = bitcast ptr %p to ptr"))
    });
}

#[test]
fn many_aggregate_types_on_one_line() {
    grows_linearly(|n| function(each(n, |i| format!("alloca {{ [{i} x i8] }} "))));
}

#[test]
fn many_functions_and_one_table_of_them() {
    grows_linearly(|n| {
        let table = format!("@t = constant [{} x ptr] [ptr null{}]\n", n + 1, each(n, |i| format!(",\nptr @f{i}")));
        table + &each(n, |i| format!("define void @f{i}(i8 %999999) {{ ret void }}\n"))
    });
}
