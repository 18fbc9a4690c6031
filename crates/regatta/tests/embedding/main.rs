//! The library as another crate uses it: to build IR, well or badly, and to add stages.

mod built;
mod ill_formed;
mod mutation;
mod stages;

use regatta::{Config, Preset, Stages};

const TRIPLE: &str = "x86_64-unknown-linux-gnu";

fn config() -> Config {
    Config { check: true, ..Config::new(&Stages::builtin(), Preset::Default) }
}
