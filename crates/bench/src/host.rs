//! The machine that measures: what it is, and which programs it can run.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, anyhow};
use regatta_workloads::{FrontEnd, Prepared, Tool, output_of};
use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};
use target_lexicon::{HOST, Triple};

use crate::results::Machine;

pub(crate) fn describe() -> Machine {
    let wanted =
        RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()).with_memory(MemoryRefreshKind::everything());
    let system = System::new_with_specifics(wanted).ok();
    let cpus = system.as_ref().map_or(&[][..], System::cpus);
    Machine {
        name: System::host_name().unwrap_or_default(),
        cpu: cpus.first().map_or("", |cpu| cpu.brand().trim()).to_owned(),
        cpus: cpus.len(),
        memory_bytes: system.as_ref().map_or(0, System::total_memory),
        system: [System::long_os_version(), System::kernel_version()].map(Result::unwrap_or_default).join(", "),
    }
}

pub(crate) fn tool_versions(front_end: &FrontEnd) -> BTreeMap<String, String> {
    let found =
        [("cc", Tool::at("cc").ok()), ("clang", front_end.clang().ok().cloned()), ("rustc", Tool::at("rustc").ok())];
    let versions = found.into_iter().filter_map(|(name, tool)| Some((name.to_owned(), tool?.version)));
    versions.chain([("regatta".into(), env!("CARGO_PKG_VERSION").into())]).collect()
}

/// Why a workload can only be compiled here, if it cannot be run.
pub(crate) fn obstacle(prepared: &Prepared, target: &str) -> Result<Option<String>> {
    let manifest = &prepared.workload.manifest;
    let triple: Triple = target.parse().map_err(|error| anyhow!("`{target}` is not a target: {error}"))?;
    if (triple.architecture, triple.operating_system) != (HOST.architecture, HOST.operating_system) {
        return Ok(Some(format!("this machine is {HOST} and the code is for {triple}")));
    }
    let mut has_main = !manifest.drivers.is_empty();
    for ir in &prepared.modules {
        has_main = has_main || defines_main(ir)?;
    }
    if !has_main {
        return Ok(Some("it has no `main`".into()));
    }
    if Tool::at("cc").is_err() {
        return Ok(Some("there is no `cc` to link it (Debian: `apt install gcc`)".into()));
    }
    // A C compiler can be installed without the C++ library. Any other missing library is the user's link error.
    if manifest.libraries.iter().any(|library| library == "stdc++") {
        let found = output_of(Command::new("cc").arg("-print-file-name=libstdc++.so")).unwrap_or_default();
        if !found.starts_with(b"/") {
            return Ok(Some("`cc` cannot find libstdc++ (Debian: `apt install g++`)".into()));
        }
    }
    Ok(None)
}

fn defines_main(ir: &Path) -> std::io::Result<bool> {
    for line in std::io::BufReader::new(std::fs::File::open(ir)?).split(b'\n') {
        if is_definition_of_main(&String::from_utf8_lossy(&line?)) {
            return Ok(true);
        }
    }
    Ok(false)
}

fn is_definition_of_main(line: &str) -> bool {
    let heading = line.trim_start_matches('\u{feff}').trim_start().strip_prefix("define");
    let name = heading.and_then(|heading| heading.split_once('@')?.1.split_once('('));
    name.is_some_and(|(name, _)| name.trim().trim_matches('"') == "main")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_definition_of_main_counts() {
        assert!(is_definition_of_main("\u{feff}  define dso_local range(i32 0, 2) i32 @\"main\" (i32 %0) {\r"));
        for line in ["declare i32 @main()", "define i32 @main2() {", "; define i32 @main() {", "call i32 @main()"] {
            assert!(!is_definition_of_main(line), "{line}");
        }
    }
}
