//! The page in a real browser. `visit.js` uses it as a reader would and reports what it saw.

use std::process::Command;

use regatta_testkit::{require, run};

use crate::{HOSTILE_FUNCTION, HOSTILE_WORKLOAD, files, race};

#[test]
fn a_reader_can_drill_down_filter_and_sort() {
    let Some(chromium) = require("chromium", "chromium") else { return };
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("report.html");
    let visit = format!("<script>{}</script></body>", include_str!("visit.js"));
    std::fs::write(&page, files(&race())["report.html"].replace("</body>", &visit)).unwrap();

    // The sandbox cannot start as root, which is what CI often is.
    let mut browser = Command::new(chromium);
    browser.args(["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking", "--dump-dom"]);
    let seen = run(browser.arg(format!("--user-data-dir={}", folder.path().join("profile").display())).arg(&page));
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
