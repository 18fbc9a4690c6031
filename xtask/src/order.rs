//! `cargo xtask order`: writes the linker script that puts the functions which `regatta compile` runs side by side.
//!
//! They are a tenth of the binary, and scattered they cost a small compilation a hundred page faults. Callgrind says
//! which they are. The script only affects speed, so it may go stale between releases.

use std::collections::{BTreeSet, HashMap};
use std::process::ExitCode;

use anyhow::Result;
use xshell::{Shell, cmd};

/// A target and the options for it. Each group's functions follow those of the groups before it.
const GROUPS: [(&str, &[&str]); 4] =
    [("x86_64", &["--preset=fast", "-j1"]), ("x86_64", &["-j1"]), ("x86_64", &["--alloc=chordal"]), ("aarch64", &[])];
/// A generic function with more instances than this is named with its hash, which another compiler would change.
const MOST_INSTANCES: usize = 8;

pub fn run(sh: &Shell, _: &[String]) -> Result<ExitCode> {
    sh.change_dir(crate::root());
    let regatta = &crate::release_binary(sh)?;
    let symbols = cmd!(sh, "nm --format=just-symbols {regatta}").read()?;
    let mut instances = HashMap::<_, usize>::new();
    symbols.lines().filter_map(unhashed).for_each(|name| *instances.entry(name).or_default() += 1);

    let mut script = "/* Written by `cargo xtask order`. */\nSECTIONS { .text.compile : {\n".to_owned();
    let mut listed = BTreeSet::new();
    for (target, options) in GROUPS {
        let mut patterns = BTreeSet::new();
        for workload in sh.read_dir("workloads/suites/builtin")?.iter().filter(|path| path.is_dir()) {
            let (input, scratch) = (workload.join(format!("{target}.ll")), sh.create_temp_dir()?);
            let (trace, object) = (scratch.path().join("trace"), scratch.path().join("object"));
            cmd!(sh, "valgrind -q --tool=callgrind --demangle=no --compress-strings=no --callgrind-out-file={trace}")
                .arg(regatta)
                .args(["compile".as_ref(), input.as_os_str(), "-o".as_ref(), object.as_os_str()])
                .args(options)
                .run()?;
            for symbol in sh.read_file(trace)?.lines().filter_map(|line| line.strip_prefix("fn=")?.split('\'').next()) {
                let Some(name) = unhashed(symbol) else { continue };
                patterns.insert(if instances.get(name) > Some(&MOST_INSTANCES) { symbol } else { name }.to_owned());
            }
        }
        script.push_str("*(\n");
        script.extend(patterns.difference(&listed).map(|pattern| format!(".text.*{pattern}*\n")));
        script.push_str(")\n");
        listed.extend(patterns);
    }
    sh.write_file("crates/cli/order.ld", script + "} } INSERT BEFORE .text;\n")?;
    Ok(ExitCode::SUCCESS)
}

/// A Rust symbol without the hash that ends it. Those of the standard library itself are in a newer form, with none.
fn unhashed(symbol: &str) -> Option<&str> {
    match symbol.get(..2)? {
        "_Z" => symbol.rfind("17h").map(|hash| &symbol[..hash + 3]),
        "_R" => Some(symbol),
        _ => None,
    }
}
