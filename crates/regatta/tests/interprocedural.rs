//! The interprocedural and loop passes on modules that are large or awkward in one way each.

use std::fmt::Write;
use std::num::NonZeroUsize;

use regatta::{Config, Emit, Preset, Stages, compile};

fn compiled(text: &str, passes: &str, emit: Emit, threads: usize) -> Vec<u8> {
    let stages = Stages::builtin();
    let mut config = Config { emit, threads: NonZeroUsize::new(threads), ..Config::new(&stages, Preset::Fast) };
    config.choose(&stages, "passes", passes).unwrap();
    compile(text.as_bytes(), &config).unwrap().bytes
}

fn optimised(text: &str, passes: &str) -> String {
    String::from_utf8(compiled(text, passes, Emit::Ir, 1)).unwrap()
}

/// `@f0` is a leaf, and each of the rest calls those that `callees` names. Only the last is exported.
fn family(count: usize, attribute: &str, callees: impl Fn(usize) -> Vec<usize>) -> String {
    let mut text = String::new();
    for index in 0..count {
        let linkage = if index + 1 == count { "" } else { "internal" };
        _ = writeln!(text, "define {linkage} i32 @f{index}(i32 %v0) {attribute} {{");
        let callees = if index == 0 { Vec::new() } else { callees(index) };
        for (step, callee) in callees.iter().enumerate() {
            _ = writeln!(text, "  %v{} = call i32 @f{callee}(i32 %v{step})", step + 1);
        }
        _ = writeln!(text, "  %r = mul i32 %v{}, %v0\n  ret i32 %r\n}}", callees.len());
    }
    text
}

#[test]
fn doubling_at_every_level_does_not_explode() {
    let text = family(24, "", |index| vec![index - 1; 2]);
    assert!(optimised(&text, "inline").lines().count() < 10_000);
    let insisted = family(24, "alwaysinline", |index| vec![index - 1; 2]);
    assert!(optimised(&insisted, "inline+unused").lines().count() < 100_000);
}

#[test]
fn a_cycle_of_calls_is_inlined_only_so_far() {
    let text = family(50, "alwaysinline", |index| vec![index % 49 + 1]);
    let ir = optimised(&text, "inline+unused");
    assert!(ir.contains("call @f") && ir.lines().count() < 2000, "{ir}");
}

#[test]
fn thousands_of_calls_in_one_block_are_all_inlined() {
    let ir = optimised(&family(2, "", |_| vec![0; 20_000]), "inline+unused");
    assert_eq!((ir.matches("call").count(), ir.matches("mul").count()), (0, 20_001));
}

#[test]
fn threads_change_nothing() {
    let text = family(900, "", |index| vec![index / 2, index / 3, (index * 7 % 11).min(index - 1)])
        .replace("internal", "dso_local");
    assert!(compiled(&text, "full", Emit::Object, 1) == compiled(&text, "full", Emit::Object, 4));
}

#[test]
fn thousands_of_loops_in_a_row_are_all_rotated() {
    const LOOPS: usize = 2000;
    let mut text = String::from("define void @f(ptr %p, i32 %n) {\nend0:\n");
    for (before, this) in (0..LOOPS).zip(1..) {
        _ = writeln!(
            text,
            "br label %test{this}\ntest{this}:\n%i{this} = phi i32 [0, %end{before}], [%next{this}, %body{this}]
            %more{this} = icmp slt i32 %i{this}, %n\nbr i1 %more{this}, label %body{this}, label %end{this}
            body{this}:\nstore i32 %i{this}, ptr %p\n%next{this} = add nsw i32 %i{this}, 1\nbr label %test{this}\nend{this}:"
        );
    }
    let ir = optimised(&(text + "ret void\n}"), "rotate+licm+unroll+widen");
    assert_eq!(ir.matches("icmp").count(), 2 * LOOPS);
}
