//! Reports of made-up results whose right answers are known.

mod browser;
mod gate;

use regatta_bench::results::*;
use regatta_report::{Report, Style};

const HOSTILE_WORKLOAD: &str = "<script>document.title='run'</script>";
const HOSTILE_FUNCTION: &str = "=1+1";

/// A cell whose times and counts are all `scale` times the usual.
fn cell(configuration: &str, scale: f64) -> Cell {
    let count = |name: &str, usual: f64| (name.to_owned(), (usual * scale).round() as u64);
    // A pattern of jitter that depends on the scale, so that ratios vary from round to round.
    let seconds = |round: u32| scale * (1.0 + (f64::from(round) * scale * 7.0).sin() / 500.0);
    let function = |instructions| FunctionFigures {
        counts: [("ir_instructions".into(), 50)].into(),
        executed: [count("instructions", instructions)].into(),
        allocation_seconds: Some(scale / 1e5),
    };
    let stages = |round| [(ALLOCATION_STAGE.into(), seconds(round) / 100.0)].into();
    let figures = Figures {
        counts: [count("code_bytes", 2000.0)].into(),
        executed: [count("instructions", 9000.0), count("spills", 1000.0)].into(),
        compiles: (0..5)
            .map(|round| CompileSample { seconds: seconds(round), peak_bytes: 1 << 20, stages: stages(round) })
            .collect(),
        runs: (0..16).map(|round| RunSample { seconds: seconds(round), ..RunSample::default() }).collect(),
        functions: [("cold".into(), function(1000.0)), (HOSTILE_FUNCTION.into(), function(7000.0))].into(),
    };
    Cell { configuration: configuration.into(), outcome: Outcome::Ok(figures) }
}

fn crash(configuration: &str) -> Cell {
    let failure = Failure { kind: FailureKind::Crash, reason: "<b>\x1b[2J".into(), repeat: "./again".into() };
    Cell { configuration: configuration.into(), outcome: Outcome::Failed(failure) }
}

fn heat(workload: &str, cells: impl Into<Vec<Cell>>) -> Heat {
    Heat { workload: workload.into(), input_hash: "0123456789".into(), cells: cells.into(), ..Heat::default() }
}

/// A finished run whose baseline is `base`, and whose configurations each have another value of `regs`.
fn results(heats: impl Into<Vec<Heat>>) -> Results {
    let configuration = |(name, regs): (&str, &str)| Configuration {
        name: name.into(),
        options: [("regs".into(), regs.into())].into(),
        ..Configuration::default()
    };
    let configurations = [("base", "6"), ("quick", "8"), ("slow", "10")].map(configuration).into();
    let plan = Plan { configurations, baseline: "base".into(), ..Plan::default() };
    Results { format: FORMAT, runs: vec![Run { finished: true, plan, ..Run::default() }], heats: heats.into() }
}

fn race() -> Results {
    results([
        heat("plain", [cell("base", 1.0), cell("quick", 0.5), cell("slow", 3.0)]),
        heat(HOSTILE_WORKLOAD, [cell("base", 1.0), cell("quick", 0.72), cell("slow", 3.0)]),
        heat("=fragile\x07", [cell("base", 1.0), crash("quick"), cell("slow", 3.0)]),
    ])
}

/// The name and text of every file of a report.
fn files(results: &Results) -> std::collections::BTreeMap<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let paths = Report::new(results, None).unwrap().write(folder.path()).unwrap();
    let name = |path: &std::path::Path| path.file_name().unwrap().to_str().unwrap().to_owned();
    paths.iter().map(|path| (name(path), std::fs::read_to_string(path).unwrap())).collect()
}

/// The text of a report, with its lines joined.
fn words(results: &Results, baseline: Option<&str>) -> String {
    Report::new(results, baseline).unwrap().text(Style::Terminal).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_answer_names_the_winner_and_leaves_failures_out_of_the_mean() {
    let text = words(&race(), None);
    assert!(text.contains("1 cell failed"), "{text}");
    assert!(text.contains("quick is faster than base: its code takes 0.600 times as long"), "{text}");
    assert!(text.ends_with("on 2 workloads."), "{text}");
    assert!(words(&race(), Some("quick")).contains("quick is the fastest. Next is base, whose code takes 1.66"));
}

#[test]
fn every_plot_is_drawn_and_shows_the_failure() {
    let files = files(&race());
    for plot in
        ["run-time", "stack-traffic", "code-size", "trade-off", "spills-by-regs", "stages", "allocation-scaling"]
    {
        assert!(files[&format!("{plot}.svg")].contains("crash"), "{plot}");
    }
    assert!(files["results.csv"].contains(",quick,8,crash,,,\n"));
}

#[test]
fn names_stay_text() {
    let files = files(&race());
    for (name, text) in files.iter().filter(|(name, _)| name.ends_with(".svg")) {
        assert!(!text.contains("<script") && !text.contains('\x07'), "{name}");
    }
    assert!(files["run-time.svg"].contains("&lt;script&gt;"));
    assert!(!files["report.html"].contains("<script>document") && !files["report.html"].contains("<b>"));
    assert!(files["functions.csv"].contains("plain,base,'=1+1,executed.instructions,7000\n"));
    assert!(files["results.csv"].contains("\n'=fragile") && files["ratios.csv"].contains("\n'=fragile"));
    assert!(!words(&race(), None).contains(['\x1b', '\x07']));
}

#[test]
fn tables_fit_a_hundred_columns() {
    let mut results = race();
    let long = "greedy:cliques=off:remat=off preset=default tidy=off regs=10";
    results.runs[0].plan.configurations[2].name = long.into();
    results.heats.iter_mut().for_each(|heat| heat.cells[2].configuration = long.into());
    let text = Report::new(&results, None).unwrap().text(Style::Terminal);
    assert!(text.lines().all(|line| line.chars().count() <= 100), "{text}");
}

#[test]
fn merged_runs_share_counts_but_not_times() {
    let mut merged = results([heat("w", [cell("base", 1.0)])]);
    merged.merge(results([heat("w", [cell("quick", 0.5)])]));
    let ratios = &files(&merged)["ratios.csv"];
    assert!(ratios.contains("w,quick,base,instructions,0.500000") && !ratios.contains("run-time"), "{ratios}");
}

#[test]
fn different_inputs_are_never_paired() {
    let mut merged = results([heat("w", [cell("base", 1.0)])]);
    merged.merge(results([Heat { input_hash: "abcdefabcdef".into(), ..heat("w", [cell("quick", 0.5)]) }]));
    assert_eq!(files(&merged)["ratios.csv"].lines().count(), 1);
    let text = words(&merged, None);
    assert!(text.contains("w@012345 base") && text.contains("w@abcdef quick"), "{text}");
}

#[test]
fn a_run_with_no_heats_still_has_a_report() {
    assert!(files(&results([]))["report.html"].contains("Nothing could be compared"));
}
