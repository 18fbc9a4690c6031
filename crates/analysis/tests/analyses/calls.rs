//! The call graph, with and without pointers.

use regatta_analysis::{Body, CallGraph, Pointers};
use regatta_ir::{EntityRef, Symbol};

const MODULE: &str = "
@table = internal constant [2 x ptr] [ptr @in_table, ptr @leaf]
@variable = internal global ptr null
declare void @keep(ptr)

define internal void @leaf() { ret void
}
define internal void @even() {
  call void @odd()
  ret void
}
define internal void @odd() {
  call void @even()
  call void @leaf()
  ret void
}
define internal void @in_table() { ret void
}
define internal void @passed() { ret void
}
define internal void @escaped() { ret void
}
define internal ptr @identity(ptr %f) { ret ptr %f
}
define internal i32 @other_type() { ret i32 0
}
define i64 @main(i64 %index, ptr %heap) {
  call void @even()
  %slot = alloca ptr
  store ptr @identity, ptr %slot
  %identity = load ptr, ptr %slot
  %same = call ptr %identity(ptr @passed)
  store ptr %same, ptr @variable
  %first = load ptr, ptr @variable
  call void %first()
  %entry = getelementptr ptr, ptr @table, i64 %index
  %second = load ptr, ptr %entry
  call void %second()
  %box = alloca ptr
  store ptr @escaped, ptr %box
  call void @keep(ptr %box)
  call void @keep(ptr @other_type)
  %third = load ptr, ptr %heap
  call void %third()
  ret i64 0
}";

#[test]
fn components_come_callees_first() {
    let (module, functions, _) = crate::read(MODULE);
    let graph = CallGraph::direct(&module, &functions);
    let [leaf, even, odd, main] = [0, 1, 2, 8].map(Body::new);
    assert_eq!(graph.component(even), graph.component(odd));
    assert!(graph.component(leaf) < graph.component(odd) && graph.component(odd) < graph.component(main));
    assert_eq!([leaf, even, main].map(|body| graph.is_recursive(body)), [false, true, false]);
    assert_eq!([leaf, even, Body::new(4)].map(|body| graph.is_address_taken(body)), [true, false, true]);
    assert_eq!(graph.calls_to(even).iter().map(|call| call.caller).collect::<Vec<_>>(), [odd, main]);
}

#[test]
fn pointers_are_followed_through_variables_arguments_and_results() {
    let (module, functions, _) = crate::read(MODULE);
    let pointers = Pointers::compute(&module, &functions);
    let names = |symbols: &mut dyn Iterator<Item = &Symbol>| {
        let mut names: Vec<_> = symbols.map(|&symbol| &*module.symbols[symbol].name).collect();
        names.sort_unstable();
        names.join(" ")
    };
    let targets = pointers.calls().iter().map(|call| {
        format!("{} / {} / {}", names(&mut call.named.iter()), names(&mut pointers.escaped_targets(call)), call.is_open)
    });
    let expected = ["identity /  / false", "passed /  / false", "in_table leaf /  / false", " / escaped / true"];
    assert_eq!(targets.collect::<Vec<_>>(), expected);
    assert_eq!(CallGraph::with_pointers(&module, &functions, &pointers).calls_from(Body::new(8)).len(), 6);
}
