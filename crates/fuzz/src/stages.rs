//! Random options for `regatta compile`. They come from the stage table, so a new stage is fuzzed as soon as it has a row.

use regatta::{Axis, Preset, Stages};
use regatta_machine_descs::cpus_for;
use regatta_testkit::Target;

use crate::dice::Dice;
use crate::trial::PROFILE;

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
        let value = if axis.option == "passes" { draw_passes(dice, axis) } else { draw_stage(dice, axis) };
        options.push(format!("--{}={value}", axis.option));
    }
    if dice.percent(20) {
        options.push(format!("--profile={PROFILE}"));
    }
    options.push(format!("--machine={}", dice.pick(&Vec::from_iter(cpus_for(target.isa())))));
    if dice.percent(50) {
        options.push(format!("--regs={}", dice.range(5..=10)));
    }
    options.join(" ")
}

fn draw_stage(dice: &mut Dice, axis: &Axis) -> String {
    let stage = dice.pick(&axis.stages);
    let mut text = stage.name.to_owned();
    for parameter in stage.parameters {
        if dice.percent(50) {
            text += &format!(":{}={}", parameter.name, dice.pick(parameter.values));
        }
    }
    text
}

/// Most lists open with SSA construction, without which the other passes find little to do.
fn draw_passes(dice: &mut Dice, axis: &Axis) -> String {
    match dice.below(4) {
        0 => "none".into(),
        1 => "full".into(),
        _ => {
            let opening = dice.percent(80).then(|| "ssa".to_owned());
            let rest = (0..dice.range(1..=12)).map(|_| draw_stage(dice, axis));
            opening.into_iter().chain(rest).collect::<Vec<_>>().join("+")
        }
    }
}

/// Whether `options` run the optimiser.
pub fn run_passes(options: &str) -> bool {
    let mut words = options.split([' ', '=']).filter(|word| !word.is_empty());
    words.any(|word| word == "--passes") && words.next() != Some("none")
}
