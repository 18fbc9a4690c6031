//! Puts the harness's verdicts to the test on this machine, which should otherwise be idle.
//!
//! `self` compares a configuration with itself, where every verdict of a difference is false. `planted` adds a back
//! end that makes the same program do 5% more work, which should be found slower.

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

const USAGE: &str = "usage: cargo xtask calibrate self|planted [TRIALS [BENCH OPTIONS...]]";

/// About 15 ms of unpredictable branches, repeated in passes whose number does not change the result.
const WORKLOAD: &str = "@passes = global i32 100
@table = global [256 x i32] zeroinitializer
define i32 @main() {
entry:
  %passes = load i32, ptr @passes
  %steps = mul i32 %passes, 25000
  br label %loop
loop:
  %step = phi i32 [0, %entry], [%next, %continue]
  %state = phi i64 [1, %entry], [%random, %continue]
  %scaled = mul i64 %state, 6364136223846793005
  %random = add i64 %scaled, 1442695040888963407
  %heads = icmp slt i64 %random, 0
  br i1 %heads, label %note, label %continue
note:
  %index = lshr i64 %random, 56
  %entry.address = getelementptr i32, ptr @table, i64 %index
  store volatile i32 %step, ptr %entry.address
  br label %continue
continue:
  %next = add i32 %step, 1
  %more = icmp ult i32 %next, %steps
  br i1 %more, label %loop, label %end
end:
  ret i32 0
}
";

/// The baseline's compiler, given the workload with 105 passes.
const PLANTED: &str = r#"--backend=planted=sh -c 'sed "1s/100/105/" "$1" | "$REGATTA" compile - --alloc=linear-scan -o "$2"' sh {input} {output}"#;

pub fn run(sh: &Shell, args: &[String]) -> Result<ExitCode> {
    let (extra, usual_trials, subject, right, least_share) = match args.first().map(String::as_str) {
        Some("self") => (None, 100, "linear-scan #2", "no difference found", 0.95),
        Some("planted") => (Some(PLANTED), 10, "planted", "slower", 0.9),
        _ => bail!(USAGE),
    };
    let trials: u32 = args.get(1).map_or(Ok(usual_trials), |text| text.parse()).context(USAGE)?;
    let options = args.get(2..).unwrap_or_default();
    let regatta = crate::release_binary(sh)?;

    let scratch = sh.create_temp_dir()?;
    sh.change_dir(scratch.path());
    sh.set_var("REGATTA", &regatta);
    sh.write_file("coins.ll", WORKLOAD)?;
    sh.write_file("nothing", "")?;
    sh.write_file("coins.toml", "sources = ['coins.ll']\nmeasure.expected = 'nothing'")?;
    let mut hits = 0;
    for trial in 1..=trials {
        let out = trial.to_string();
        cmd!(sh, "{regatta} bench coins.toml --alloc=linear-scan,linear-scan --peers=none {extra...} {options...} --out {out}").read()?;
        let (ratios, key) =
            (sh.read_file(format!("{out}/ratios.csv"))?, format!("coins,{subject},linear-scan,run-time,"));
        let line = ratios.lines().find_map(|line| line.strip_prefix(&key)).context("the run has no ratio of times")?;
        println!("{trial}: {line}");
        hits += u32::from(line.ends_with(right));
    }
    println!("`{right}` in {hits} of {trials} trials");
    Ok(if f64::from(hits) >= least_share * f64::from(trials) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
