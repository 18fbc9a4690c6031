//! The `regatta explain` command that shows one function under a configuration and the baseline, as a run compiled it.

use std::collections::{BTreeMap, BTreeSet};

use regatta_bench::results::{Configuration, Heat, IR_INSTRUCTIONS, PGO};
use regatta_bench::shell_words;
use regatta_toolchain::Target;

use crate::comparison::{Report, Row};

/// The command, unless Regatta compiled the function under neither.
pub(crate) fn command(report: &Report, row: &Row, configuration: &Configuration, function: &str) -> Option<String> {
    // A symbol that is only in the object, such as a function's cold part, has no IR.
    let has_ir = |configuration: &&Configuration| {
        let figures = row.figures(configuration).and_then(|figures| figures.functions.get(function));
        figures.is_some_and(|figures| figures.counts.contains_key(IR_INSTRUCTIONS))
    };
    let ours: Vec<_> = [report.baseline(), configuration].into_iter().filter(has_ir).collect();
    let heat = row.heat_of(ours.last()?)?;
    let sides: Vec<_> = ours.iter().map(|side| options(row.heat_of(side)?, side)).collect::<Option<_>>()?;

    let workload = heat.selector.as_ref().unwrap_or(&heat.workload);
    let mut words = vec![report.program.clone(), "explain".into(), workload.clone(), format!("--function={function}")];
    for option in sides.iter().flat_map(BTreeMap::keys).collect::<BTreeSet<_>>() {
        let mut values: Vec<_> = sides.iter().map(|side| side.get(option).map_or("", String::as_str)).collect();
        values.dedup();
        words.push(format!("--{option}={}", values.join(",")));
    }
    let plan = &report.results.runs[heat.run].plan;
    words.extend((!["", Target::USUAL.triple()].contains(&&*plan.target)).then(|| format!("--target={}", plan.target)));
    words.extend(plan.clang.iter().map(|clang| format!("--clang={}", clang.display())));
    words.extend((!plan.clang_flags.is_empty()).then(|| format!("--clang-flags={}", shell_words(&plan.clang_flags))));
    words.extend(report.starts_unoptimised(heat).then(|| "--unoptimised".into()));
    Some(shell_words(&words))
}

/// The options of `compile`, unless they need a profile that the run did not keep.
fn options<'a>(heat: &Heat, configuration: &'a Configuration) -> Option<BTreeMap<&'a str, String>> {
    let mut options: BTreeMap<_, _> =
        configuration.options.iter().map(|(option, value)| (option.as_str(), value.clone())).collect();
    options.remove(PGO);
    if configuration.is_profiled() {
        options.insert("profile", heat.profile.as_ref()?.display().to_string());
    }
    Some(options)
}
