//! Model cycles in the harness.

use super::*;

#[test]
fn model_cycles_are_weighted_by_runs_and_labelled_as_a_model() {
    let desk = Desk::new();
    // Each trip is a load and an independent product, which `list` overlaps.
    let program = "@cell = global i32 0
    define i32 @main(i32 %argc) {
    entry:
      br label %loop
    loop:
      %x = phi i32 [ %argc, %entry ], [ %product, %loop ]
      %n = phi i32 [ 1000, %entry ], [ %left, %loop ]
      %loaded = load i32, ptr @cell
      %shifted = lshr i32 %loaded, 3
      %square = mul i32 %x, %x
      %product = xor i32 %square, %shifted
      %left = add i32 %n, -1
      %done = icmp eq i32 %left, 0
      br i1 %done, label %exit, label %loop
    exit:
      %status = sub i32 %product, 1
      ret i32 %status
    }";
    desk.write("loop.ll", program).write("empty", "");
    desk.write("loop.toml", "sources = ['loop.ll']\nmeasure.expected = 'empty'");
    desk.run("bench loop.toml --quick --machine teaching --sched none,list --out run", 0)
        .says("Modelled, not measured");
    let results = desk.results("run");
    let [none, list] = [0, 1].map(|cell| &results.heats[0].cells[cell].outcome.figures().unwrap().executed);
    assert!(list["model_cycles"] + 1000 <= none["model_cycles"], "{list:?} against {none:?}");
    assert!((5000..=list["model_cycles"]).contains(&list["unavoidable_model_cycles"]), "{list:?}");
    assert!(desk.path("run/model-cycles.svg").exists());
}
