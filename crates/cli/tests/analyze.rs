//! `regatta analyze`, as a student runs it.

use std::io::{Seek, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

const TEXTBOOK: &str = include_str!("../../../examples/analyze/textbook.ll");
const SOLVED: [&str; 7] = ["liveness", "reaching", "chains", "copies", "busy", "constants", "intervals"];
const GRAPHS: [&str; 7] = ["blocks", "edges", "dominators", "post-dominators", "loops", "control", "calls"];

fn standard_input(text: &str) -> Stdio {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).and_then(|()| file.rewind()).unwrap();
    file.into()
}

fn command(module: &str, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_regatta"));
    command.args(["analyze", "-"]).args(arguments.split(' ')).stdin(standard_input(module));
    command
}

fn text(module: &str, arguments: &str) -> String {
    regatta_testkit::run(&mut command(module, arguments))
}

fn json(arguments: &str) -> Value {
    serde_json::from_str(&text(TEXTBOOK, &format!("{arguments} --format json"))).unwrap()
}

fn column(table: &Value, name: &str) -> Value {
    table.as_array().unwrap().iter().map(|row| row[name].clone()).collect()
}

#[test]
fn facts_have_the_names_and_lines_of_the_source() {
    assert_eq!(
        json("--function sum liveness")["blocks"][3],
        json!({
            "block": "%done", "gen": ["%total"], "kill": [], "in": ["%total"], "out": [],
        })
    );
    assert_eq!(json("--function @sum chains")["use_def"][0]["definitions"], json!(["%i@11", "%i@24"]));
    assert_eq!(json("--function arms reaching")["blocks"][0]["in"], json!(["%y@undefined"]));
    assert_eq!(json("--function arms busy")["blocks"][0]["out"], json!(["%a * %b"]));
    assert_eq!(column(&json("--function arms copies")["blocks"], "out"), json!([["%x = %a"], ["%x = %a"], [], []]));
    assert_eq!(json("--function sum constants")["blocks"][3]["in"], json!({ "%step": "2" }));
}

#[test]
fn the_graphs_are_those_of_the_function() {
    let parents = |analysis, name| column(&json(&format!("--function sum {analysis}"))["blocks"], name);
    assert_eq!(parents("dominators", "immediate_dominator"), json!([null, "%entry", "%head", "%head"]));
    assert_eq!(parents("post-dominators", "immediate_post_dominator"), json!(["%head", "%done", "%head", null]));
    assert_eq!(parents("edges", "back"), json!([[], [], ["%head"], []]));
    assert_eq!(json("--function tangle loops")["loops"][0]["kind"], "irreducible");
    let regions = &json("--function sum control")["regions"];
    assert_eq!(column(regions, "depends_on"), json!([["start"], ["start", "%head true"], ["%head true"]]));
    assert_eq!(column(regions, "blocks"), json!([["%entry", "%done"], ["%head"], ["%body"]]));
    let calls = json("--function main calls");
    assert_eq!(column(&calls["functions"], "function"), json!(["@sum", "@main", "@pick", "@apply"]));
    assert_eq!(calls["pointer_calls"][0]["followed"], json!(["@sum"]));
}

#[test]
fn a_trace_shows_widening_and_then_narrowing() {
    let sheet = json("--function sum intervals --trace");
    let steps = sheet["trace"].as_array().unwrap();
    assert_eq!(sheet["visits"], steps.len());
    let changes = steps.iter().filter(|step| step["block"] == "%head" && step["effect"] != json!([]));
    assert_eq!(
        changes.map(|step| json!([step["phase"], step["in"]["%i"], step["effect"][0]])).collect::<Value>(),
        json!([
            ["round 1", "[0, 0]", "changed"],
            ["round 2", "[0, +inf]", "widened"],
            ["narrow 1", "[0, 10]", "changed"],
        ])
    );
}

#[test]
fn the_comparison_says_which_solvers_agree_and_which_do_not_apply() {
    let results =
        |function| column(&json(&format!("--function {function} liveness --solver all"))["solvers"], "result");
    assert_eq!(results("sum"), json!(["a fixed point", "the same", "the same", "the same", "the same", "the same"]));
    assert_eq!(results("tangle")[5], "none: the loop at %pong is irreducible");
}

#[test]
fn names_follow_their_values_through_passes() {
    let blocks = &json("--function sum intervals --passes ssa")["blocks"];
    assert_eq!(column(blocks, "block"), json!(["%entry", "%head", "%body", "%done"]));
    assert_eq!(blocks[2]["in"]["%i"], "[0, 9]");
    // The parameters have no text of their own, and the address takes two nodes.
    let module = "define ptr @f(ptr, i64) {\n %element = getelementptr [3 x i8], ptr %0, i64 %1\n ret ptr %element\n}";
    let code = text(module, "blocks --passes dead-code");
    assert!(code.contains("%element: i64 = ptradd %0, %element'1"), "{code}");
}

#[test]
fn line_endings_and_a_byte_order_mark_change_nothing() {
    let foreign = format!("\u{feff}{}", TEXTBOOK.replace('\n', "\r\n"));
    assert_eq!(text(&foreign, "--function sum chains"), text(TEXTBOOK, "--function sum chains"));
}

#[test]
fn any_name_stays_text_in_every_table_and_graph() {
    let module = "define i8 @\"f\\22\\0A}\"(i8 %\"a\\22&lt;\\N\u{1b}\") {\n switch i8 0, label %\"x\\\\\" [ i8 1, label %2 ]\n\
        \"x\\\\\":\n br label %2\n2:\n %3 = add i8 %\"a\\22&lt;\\N\u{1b}\", 1\n ret i8 %3\ndead:\n br label %dead\n}";
    let mut graphs = String::new();
    for analysis in SOLVED.into_iter().chain(GRAPHS) {
        assert!(!text(module, analysis).contains('\u{1b}'));
        graphs += &text(module, &format!("{analysis} --format dot"));
    }
    let Some(dot) = regatta_testkit::require("dot", "graphviz") else { return };
    let pictures = regatta_testkit::run(Command::new(dot).arg("-Tsvg").stdin(standard_input(&graphs)));
    assert_eq!(pictures.matches("</svg>").count(), SOLVED.len() + GRAPHS.len());
    assert!(pictures.contains(r"%&quot;a\22&amp;lt;\N"), "{pictures}");
}

#[test]
fn mistakes_are_explained() {
    let undefined = "define i8 @f() {\n ret i8 %x\n}";
    for (module, arguments, status, message) in [
        (TEXTBOOK, "liveness", 2, "choose from sum, arms"),
        (TEXTBOOK, "liveness --function sun", 2, "did you mean `sum`"),
        (TEXTBOOK, "loops --function sum --trace", 2, "only for the data-flow analyses"),
        (TEXTBOOK, "busy --function sum --solver all --trace", 2, "follows one solver"),
        (TEXTBOOK, "constants --function sum --solver regions", 2, "only gen and kill sets"),
        (TEXTBOOK, "blocks --function pick --passes inline+unused", 2, "the passes removed @pick"),
        ("", "liveness", 2, "there are none"),
        (undefined, "liveness", 1, "<stdin>:2:9"),
        (undefined, "calls", 1, "<stdin>:2:9"),
    ] {
        let output = command(module, arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && said.contains(message), "{arguments}: {said}");
    }
}
