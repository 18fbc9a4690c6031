//! The page in a real browser. `visit.js` uses it as a reader would and reports what it saw.

use regatta_testkit::browse;

use crate::{HOSTILE_FUNCTION, HOSTILE_WORKLOAD, files, race};

#[test]
fn a_reader_can_drill_down_filter_and_sort() {
    let Some(seen) = browse(&files(&race())["report.html"], include_str!("visit.js")) else { return };
    let hostile = HOSTILE_WORKLOAD.replace('<', "&lt;").replace('>', "&gt;");
    for line in [
        "title: Regatta: base against quick, slow",
        "requests: 0",
        "functions before opening: ",
        &format!("workload: {hostile}"),
        &format!("functions: {HOSTILE_FUNCTION},cold,(all other code),{HOSTILE_FUNCTION},cold,(all other code)"),
        "changes for slow: +14.0k,+2000,+2000",
        "by run time: quick,base,slow",
        "reversed: slow,base,quick",
        "texts that overlap or are cut off: ",
    ] {
        assert!(seen.contains(&format!("\n{line}\n")), "no `{line}` in {seen}");
    }
}
