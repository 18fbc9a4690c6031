//! `--sched`, `--machine` and `regatta schedule`.

use super::{Desk, GOOD};

const PATHS: &str = include_str!("../files/scheduling/paths.ll");

/// One count from `--stats`, for one function of `paths.ll`.
fn count(sched: &str, function: &str, name: &str) -> u64 {
    let desk = Desk::with(PATHS);
    desk.expect(0, &format!("compile in.ll -o out.o --check --tidy off --machine teaching --sched {sched} --stats s"));
    let stats: serde_json::Value = serde_json::from_slice(&desk.read("s")).unwrap();
    let function = stats["functions"].as_array().unwrap().iter().find(|each| each["name"] == function).unwrap();
    function["counts"][name].as_u64().unwrap_or(0)
}

#[test]
fn ebb_speculates_arithmetic_but_no_load() {
    assert_eq!(count("list", "split", "moved_across_blocks"), 0);
    assert_eq!(count("ebb", "split", "moved_across_blocks"), 1);
    assert_eq!(count("ebb", "guarded", "moved_across_blocks"), 0);
}

#[test]
fn crossing_a_join_takes_a_copy_and_two_names() {
    let counts =
        |sched| ["moved_across_blocks", "compensation_copies", "renamings"].map(|name| count(sched, "join", name));
    assert_eq!(counts("ebb"), [0, 0, 0]);
    assert_eq!(counts("trace:superblocks=off"), [1, 1, 2]);
}

#[test]
fn a_superblock_needs_no_compensation() {
    assert_eq!(["duplicated_tails", "compensation_copies"].map(|name| count("trace", "join", name)), [1, 0]);
}

#[test]
fn a_machine_that_cannot_be_used_is_explained() {
    let desk = Desk::with(GOOD);
    desk.complains(2, "compile in.ll -o out.o --sched list:hazards=boolean --machine atom", "one of each unit");
    desk.complains(2, "compile in.ll -o out.o --machine z80", "choose from generic, zen3");
    let mine = "format = 1\nname = 'mine'\n[units]\nalu = 1\n[classes]\ndefault = { latency = 1, uses = ['alu'] }\n";
    std::fs::write(desk.path("mine.toml"), mine).unwrap();
    desk.expect(0, "compile in.ll -o out.o --sched list:hazards=boolean --machine mine.toml");
    std::fs::write(desk.path("mine.toml"), mine.replace("['alu']", "['fpu']")).unwrap();
    desk.complains(1, "compile in.ll -o out.o --machine mine.toml", "mine.toml: line 6: no unit is named `fpu`");
}

#[test]
fn a_handwritten_block_is_scheduled_step_by_step() {
    let story = Desk::with("a: x = load [p]\nb: y = alu x\nc: z = load [q]\n").prints("schedule -");
    for step in ["a(4)  -> b (true, 3)", "ready: a(4) c(3)", "c collides on memory@0", "c issues and reserves memory@1"]
    {
        assert!(story.contains(step), "no `{step}` in:\n{story}");
    }
    assert!(story.ends_with("Order: a c b\nCycles: 4; as written 6; the optimum is 4\n"), "{story}");
    Desk::with("\na: x = lode [p]").complains(1, "schedule in.ll", "in.ll: line 2: no class is named `lode`");
}
