//! Whole C programs from Csmith (Yang, Chen, Eide and Regehr), through a random clang with random flags.

use std::path::PathBuf;

use crate::case::{Plan, Source};
use crate::dice::Dice;

/// Where Debian's libcsmith-dev puts the headers that every program includes.
pub const HEADERS: &str = "/usr/include/csmith";

pub fn plan(seed: u64, clangs: &[PathBuf]) -> Plan {
    let mut dice = Dice::new(seed, 0);
    let mut arguments = vec!["--seed".to_owned(), seed.to_string(), "--no-argc".to_owned()];
    for (limit, range) in
        [("funcs", 4..=10), ("block-depth", 3..=5), ("array-dim", 1..=3), ("array-len-per-dim", 4..=10)]
    {
        arguments.extend([format!("--max-{limit}"), dice.range(range).to_string()]);
    }
    for feature in ["--no-volatiles", "--no-pointers", "--no-packed-struct"] {
        if dice.percent(25) {
            arguments.push(feature.to_owned());
        }
    }
    let mut flags = clang_flags(&mut dice);
    flags.extend(["-I", HEADERS]);
    // Otherwise the optimiser works out most of the program, and leaves little for a back end to do.
    if dice.percent(50) {
        flags.push("-Dstatic=");
    }
    Plan { source: Source::Csmith(arguments), clang: dice.pick(clangs), flags, partner: None }
}

/// Flags that people build C with.
pub fn clang_flags(dice: &mut Dice) -> Vec<&'static str> {
    let mut flags = vec![dice.pick(&["-O0", "-O1", "-O2", "-O2", "-O3", "-Os"])];
    let extras = ["-g", "-fPIC", "-fno-inline", "-fstack-protector-strong", "-fno-omit-frame-pointer"];
    flags.extend(extras.into_iter().filter(|_| dice.percent(20)));
    flags
}
