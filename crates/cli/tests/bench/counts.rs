//! Executed counts are exact.

use std::collections::{BTreeMap, HashSet};

use regatta_bench::results::{Counts, Results};
use regatta_testkit::{Target, require, run};

use crate::{Desk, REGATTA, first_cell};

fn executed(results: &Results) -> BTreeMap<(&str, &str), &Counts> {
    let cells = results.heats.iter().flat_map(|heat| heat.cells.iter().map(move |cell| (heat, cell)));
    cells
        .map(|(heat, cell)| ((&*heat.workload, &*cell.configuration), &cell.outcome.figures().unwrap().executed))
        .collect()
}

#[test]
fn the_built_in_suite_runs_right_and_its_counts_repeat() {
    let desk = Desk::new();
    desk.run("bench --quick --check --out run", 0).says("has the least executed stack traffic");
    let results = desk.results("run");
    assert!(results.heats.len() >= 12);
    for heat in results.heats.iter().filter(|heat| heat.not_run.is_none()) {
        assert!(!heat.counts_vary, "{}", heat.workload);
        assert!(heat.cells.iter().all(|cell| cell.outcome.figures().unwrap().executed["instructions"] > 10_000_000));
    }
}

#[test]
fn shards_merge_to_the_counts_of_one_run() {
    let Some(parallel) = require("parallel", "parallel") else { return };
    let (desk, bench) = (Desk::new(), "bench avl calc queens --quick --alloc=linear-scan,spill-all");
    desk.run(&format!("{bench} --out whole"), 0);
    let shards = format!("{bench} --shard {{}}/2 --out shard{{}} ::: 1 2");
    run(desk.command(parallel).args(["--will-cite", "--quote", REGATTA]).args(shards.split(' ')));
    assert_eq!([desk.results("shard1").heats.len(), desk.results("shard2").heats.len()], [2, 1]);

    desk.run("report shard2 shard1 --out merged", 0);
    assert_eq!(executed(&desk.results("merged")), executed(&desk.results("whole")));
    desk.run("diff whole merged --threshold 0", 0).says("No regression past 0% in 18 figures");
}

#[test]
fn counts_that_differ_between_runs_are_marked() {
    // Each run lengthens a file, and the code under test loops once for each of its bytes.
    let ir = "declare i32 @work(i32)
        define i32 @main() {
        entry:
          br label %again
        again:
          %n = phi i32 [0, %entry], [%next, %again]
          %next = add i32 %n, 1
          %more = call i32 @work(i32 %n)
          %done = icmp eq i32 %more, 0
          br i1 %done, label %end, label %again
        end:
          ret i32 0
        }";
    let body =
        r#"static FILE *log; if (!n) { log = fopen("log", "a"); fputc(0, log); puts("42"); } return n < ftell(log);"#;
    let desk = Desk::new();
    desk.workload("drifting", body).write("main.ll", ir);
    desk.run("bench drifting.toml --quick --out run", 0).says("drifting*").says("differ between two runs");
}

#[test]
fn instruction_totals_are_callgrinds() {
    let Some(valgrind) = require("valgrind", "valgrind") else { return };
    let Some(objdump) = require("objdump", "binutils") else { return };
    for (name, size) in [("calc", "20"), ("raytrace", "24"), ("sha256", "1"), ("vm", "50")] {
        let desk = Desk::new();
        let (root, host) = (env!("CARGO_MANIFEST_DIR"), Target::USUAL.architecture());
        let ir = format!("{root}/../../workloads/suites/builtin/{name}/{host}.ll");
        std::fs::copy(ir, desk.path("in.ll")).unwrap();
        desk.write("small.toml", &format!("sources = ['in.ll']\nlibraries = ['m']\nmeasure.args = ['1', '{size}']"));
        desk.run("bench small.toml --alloc=linear-scan,spill-all --quick --all-functions --out run", 0);
        let results = desk.results("run");
        let counted = first_cell(&results);

        desk.run("compile in.ll --alloc=linear-scan", 0);
        run(desk.command(Target::USUAL.cc()).args(["in.o", "-no-pie", "-lm", "-o", "program"]));
        let tool = "--tool=callgrind --callgrind-out-file=costs --skip-plt=no --dump-instr=yes --dump-line=no";
        let plain = "--compress-pos=no --compress-strings=no ./program 1";
        run(desk.command(&valgrind).args(tool.split(' ')).args(plain.split(' ')).arg(size));
        let padding = padding(&run(desk.command(&objdump).args(["-d", "--no-show-raw-insn", "program"])));
        let costs = std::fs::read_to_string(desk.path("costs")).unwrap();
        let seen = self_cost(&costs, |function, address| {
            counted.functions.contains_key(function) && !padding.contains(&address)
        });
        assert_eq!(counted.executed["instructions"], seen, "{name}");
    }
}

/// The addresses of the no-ops in a disassembly. Alignment padding is not counted.
fn padding(disassembly: &str) -> HashSet<u64> {
    let lines = disassembly.lines().filter_map(|line| line.trim().split_once(":\t"));
    let no_ops = lines.filter(|(_, instruction)| {
        instruction.contains("nop") || instruction.ends_with("%ax,%ax") && instruction.starts_with("xchg")
    });
    no_ops.map(|(address, _)| u64::from_str_radix(address, 16).unwrap()).collect()
}

/// Adds up callgrind's lines of an address and a cost, but for those after `calls=`, which are the callee's cost.
fn self_cost(costs: &str, is_wanted: impl Fn(&str, u64) -> bool) -> u64 {
    let (mut lines, mut function, mut total) = (costs.lines(), "", 0);
    while let Some(line) = lines.next() {
        if let Some(name) = line.strip_prefix("fn=") {
            // A recursive call appears as `name'2`.
            function = name.split('\'').next().unwrap();
        } else if line.starts_with("calls=") {
            lines.next();
        } else if let Some((address, cost)) = line.strip_prefix("0x").and_then(|line| line.split_once(' '))
            && is_wanted(function, u64::from_str_radix(address, 16).unwrap())
        {
            total += cost.trim().parse::<u64>().unwrap();
        }
    }
    total
}
