//! The machine that measures: what it is, and which programs it can run.

use std::collections::BTreeMap;
use std::io::BufRead;
use std::path::Path;

use anyhow::Result;
use regatta_toolchain::{Missing, Target};
use regatta_workloads::{FrontEnd, Prepared, Tool};
use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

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

pub(crate) fn tool_versions(front_end: &FrontEnd, target: Target) -> BTreeMap<String, String> {
    let found = [
        ("cc", Tool::at(target.cc()).ok()),
        ("clang", front_end.clang().ok().cloned()),
        ("rustc", Tool::at("rustc").ok()),
        ("qemu", target.emulator().and_then(|emulator| Tool::at(emulator).ok())),
    ];
    let versions = found.into_iter().filter_map(|(name, tool)| Some((name.to_owned(), tool?.version)));
    versions.chain([("regatta".into(), env!("CARGO_PKG_VERSION").into())]).collect()
}

/// The target that a workload's IR is for, which is not the plan's if the user gave IR. Or else why it can only be compiled.
pub(crate) fn target_of(prepared: &Prepared) -> Result<Result<Target, String>> {
    let manifest = &prepared.workload.manifest;
    let target = match Target::of_module(&prepared.modules[0])? {
        Some(target) if cfg!(target_os = "linux") => target,
        Some(target) => return Ok(Err(format!("the code is for {target}, and this machine does not run Linux"))),
        None => return Ok(Err("its IR is for none of Regatta's targets".into())),
    };
    let mut has_main = !manifest.drivers.is_empty();
    for ir in &prepared.modules {
        has_main = has_main || defines_main(ir)?;
    }
    if !has_main {
        return Ok(Err("it has no `main`".into()));
    }
    // Any other missing library is the user's link error.
    let missing = target.missing(manifest.libraries.iter().any(|library| library == "stdc++"));
    Ok(Missing::explain(&missing).map_or(Ok(target), Err))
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
