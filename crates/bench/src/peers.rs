//! Back ends other than Regatta: `llc`, and any command that turns IR into an ELF object.

use anyhow::{Context, Result, ensure};
use regatta_toolchain::Target;
use regatta_workloads::Tool;

use crate::results::{Configuration, PGO};

/// The peer that joins every timed run when `llc` is installed.
pub const USUAL: &str = "llc-O2";
/// The same with LLVM's own profile, which joins too when Regatta has one.
pub const PROFILED: &str = "llc-O2-pgo";

/// The ways to run `llc`, by name.
pub const LLC: &[(&str, &[&str])] = &[
    (USUAL, &["-O2"]),
    (PROFILED, &["-O2"]),
    ("llc-O0", &["-O0"]),
    ("llc-basic", &["-O2", "-regalloc=basic"]),
    ("llc-pbqp", &["-O2", "-regalloc=pbqp"]),
    ("llc-fast", &["-O2", "-regalloc=fast", "-optimize-regalloc=false"]),
];

/// A row of [`LLC`] as a configuration.
pub fn llc(tool: &Tool, &(name, flags): &(&str, &[&str])) -> Configuration {
    let (options, given) = match name {
        PROFILED => ([(PGO.into(), "on".into())].into(), " on the same IR with LLVM's own profile in it"),
        _ => Default::default(),
    };
    let note = format!("{name}: llc {}{given}, {}", flags.join(" "), tool.version);
    let rest = ["-relocation-model=pic", "-filetype=obj", "{input}", "-o", "{output}"];
    Configuration { options, notes: vec![note], ..external(name, tool, &[flags, &rest].concat()) }
}

/// The same peer for unoptimised IR, with `opt -O2` ahead of it. Bitcode passes between the two.
pub fn after_opt(opt: &Tool, peer: Configuration) -> Configuration {
    let name = format!("opt+{}", peer.name);
    let notes =
        peer.notes.iter().map(|note| note.replacen(&format!("{}:", peer.name), &format!("{name}: opt -O2, then"), 1));
    let optimiser = external(&name, opt, &["-O2", "{input}", "-o", "{output}"]).command;
    Configuration { notes: notes.collect(), name, optimiser, ..peer }
}

/// The compiler that supplies the expected output of a workload that has none.
pub(crate) fn reference(clang: &Tool, target: Target) -> Configuration {
    external("clang -O0", clang, &["-target", target.triple(), "-O0", "-w", "-fPIC", "-c", "{input}", "-o", "{output}"])
}

fn external(name: &str, tool: &Tool, args: &[&str]) -> Configuration {
    let command = [&*tool.path.to_string_lossy()].iter().chain(args).map(|&word| word.to_owned()).collect();
    Configuration { name: name.to_owned(), command: Some(command), ..Configuration::default() }
}

/// Reads `NAME=COMMAND`. The command is split into words as a shell would, but no shell runs it.
pub fn template(text: &str) -> Result<Configuration> {
    let named = text.split_once('=').filter(|(name, _)| !name.is_empty() && !name.contains(['{', ' ']));
    let (name, line) = named.context("expected NAME=COMMAND")?;
    let command = shlex::split(line).context("the command has an unclosed quotation")?;
    for hole in ["{input}", "{output}"] {
        ensure!(command.iter().any(|word| word.contains(hole)), "the command does not mention {hole}");
    }
    let notes = vec![format!("{name}: {line}")];
    Ok(Configuration { name: name.to_owned(), command: Some(command), notes, ..Configuration::default() })
}

/// Fills a template's word in one pass, so that a path which itself contains `{output}` stays as it is.
pub(crate) fn fill(word: &str, input: &str, output: &str) -> String {
    word.split("{input}").map(|part| part.replace("{output}", output)).collect::<Vec<_>>().join(input)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_keeps_paths_whole() {
        let command = template("mine='my cc' {input} --out={output}").unwrap().command.unwrap();
        let filled: Vec<_> = command.iter().map(|word| fill(word, "a {output}; b.ll", "$x.o")).collect();
        assert_eq!(filled, ["my cc", "a {output}; b.ll", "--out=$x.o"]);
    }

    #[test]
    fn a_template_needs_a_name_and_both_files() {
        assert!(template("llc -filetype=obj {input} -o {output}").unwrap_err().to_string().contains("NAME="));
        assert!(template("x=llc {input}").unwrap_err().to_string().contains("{output}"));
    }
}
