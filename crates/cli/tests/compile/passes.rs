//! What `--passes` shows and says.

use super::Desk;

const NAIVE: &str = "define i32 @f(i32 %x) {
  %slot = alloca i32
  store i32 %x, ptr %slot
  %y = load i32, ptr %slot
  %z = mul i32 %y, 8
  ret i32 %z
}
";

fn messages(desk: &Desk, arguments: &str) -> String {
    String::from_utf8(desk.expect(0, arguments).stderr).unwrap()
}

#[test]
fn each_pass_is_dumped_and_timed() {
    let desk = Desk::with(NAIVE);
    let dumps = messages(&desk, "compile in.ll --passes ssa+simplify --print-after read,ssa,simplify --stats stats");
    let [_, read, ssa, simplify] = dumps.split("; after ").collect::<Vec<_>>()[..] else { panic!("{dumps}") };
    assert!(read.starts_with("read") && read.contains("load"));
    assert!(ssa.starts_with("ssa") && ssa.contains("mul v0, 8"));
    assert!(simplify.starts_with("simplify") && simplify.contains("shl v0, 3"));

    let stats: serde_json::Value = serde_json::from_slice(&desk.read("stats")).unwrap();
    assert!(stats["passes"].as_object().unwrap().keys().all(|pass| pass == "ssa" || pass == "simplify"));
    assert!(stats["seconds"]["opt"].as_f64() > stats["passes"]["ssa"].as_f64() && stats["passes"]["ssa"].is_f64());
    assert!(stats["counts"]["unoptimised_instructions"] == 4 && stats["counts"]["ir_instructions"] == 2);
}

#[test]
fn one_pass_can_be_left_out_of_all() {
    let desk = Desk::with(NAIVE);
    assert!(desk.prints("compile in.ll --emit ir --passes full").contains("shl"));
    assert!(desk.prints("compile in.ll --emit ir --passes full:simplify=off").contains("mul v0, 8"));
    desk.complains(2, "compile in.ll --passes ssa+gnv", "no pass is named `gnv`");
}

#[test]
fn optnone_is_reported_once_with_the_flags_that_avoid_it() {
    let untouched = NAIVE.replace(") {", ") noinline optnone {");
    let desk = Desk::with(&(untouched.replace("@f", "@g") + &untouched));
    let warning = messages(&desk, "compile in.ll --passes full");
    assert!(warning.lines().count() == 1 && warning.contains("-O2 -Xclang -disable-llvm-passes"), "{warning}");
    assert_eq!(messages(&desk, "compile in.ll"), "");
}

/// Stored dominance frontiers would take gigabytes here.
#[test]
fn ten_thousand_nested_loops_share_a_variable() {
    let depths = 0..10_000;
    let headers: String = depths.clone().map(|i| format!("br label %top{i}\ntop{i}:\n")).collect();
    let latch = |i| {
        format!(
            "%old{i} = load i32, ptr %slot\n%new{i} = mul i32 %old{i}, %x\nstore i32 %new{i}, ptr %slot
             %again{i} = icmp sgt i32 %new{i}, {i}\nbr i1 %again{i}, label %top{i}, label %end{i}\nend{i}:\n"
        )
    };
    let latches: String = depths.rev().map(latch).collect();
    let start = "define i32 @f(i32 %x) {\n%slot = alloca i32\nstore i32 %x, ptr %slot\n";
    let desk = Desk::with(&format!("{start}{headers}{latches}ret i32 %new0\n}}"));
    let listing = desk.prints("compile in.ll --passes full --emit ir");
    assert!(!listing.contains("slot") && listing.matches("mul").count() >= 10_000);
}
