//! Random options for `regatta compile`. They come from the stage table, so a new stage is fuzzed as soon as it has a row.

use regatta::{Preset, Stages};
use regatta_machine_descs::cpus_for;
use regatta_testkit::Target;

use crate::dice::Dice;

/// How many sets of options a case may be offered, if stages refuse it.
const DRAWS: usize = 20;

/// Sets of options to try in turn until one applies.
pub fn random_options(seed: u64, round: u64, target: Target) -> Vec<String> {
    // Stream 0 made the case.
    let mut dice = Dice::new(seed, round.wrapping_add(1));
    (0..DRAWS).map(|_| draw(&mut dice, target)).collect()
}

fn draw(dice: &mut Dice, target: Target) -> String {
    let mut options = vec![format!("--preset={}", dice.pick(Preset::ALL).name())];
    for axis in Stages::builtin().axes() {
        if dice.percent(20) {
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
    options.push(format!("--machine={}", dice.pick(&Vec::from_iter(cpus_for(target.isa())))));
    if dice.percent(50) {
        options.push(format!("--regs={}", dice.range(5..=10)));
    }
    options.join(" ")
}
