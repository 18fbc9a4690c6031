//! Random options for `regatta compile`. They come from the stage table, so a new stage is fuzzed as soon as it has a row.

use regatta::{Preset, Stages};

use crate::Kind;
use crate::dice::Dice;

pub fn random_options(kind: Kind, seed: u64, round: u64) -> String {
    // Stream 0 made the case.
    let mut dice = Dice::new(seed, round.wrapping_add(1));
    let mut options = vec![format!("--preset={}", dice.pick(Preset::ALL).name())];
    for axis in Stages::builtin().axes() {
        // faerie rightly refuses the thread-local variables in random IR.
        if dice.percent(20) || (kind == Kind::Ir && axis.option == "object-writer") {
            continue;
        }
        let stage = dice.pick(&axis.stages);
        let mut option = format!("--{}={}", axis.option, stage.name);
        for parameter in stage.parameters {
            if dice.percent(50) {
                option += &format!(":{}={}", parameter.name, dice.pick(parameter.values));
            }
        }
        options.push(option);
    }
    if dice.percent(50) {
        options.push(format!("--regs={}", dice.range(5..=10)));
    }
    options.join(" ")
}
