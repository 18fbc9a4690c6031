//! The whole `regatta` command, with one more block layout:
//!
//! ```text
//! cargo run --release -p new-layout -- bench --quick --layout=source,chains,likeliest
//! ```
//!
//! `likeliest` works from the top down: after each block it places the likeliest successor that has no place yet, and
//! when there is none it starts again from the first block that is left.

use std::process::ExitCode;

use regatta::ir::{Block, EntityRef};
use regatta::layout::Layout;
use regatta::machine::Function;
use regatta::{Stage, Stages};

fn main() -> ExitCode {
    regatta_cli::run(&stages())
}

fn stages() -> Stages {
    let mut stages = Stages::builtin();
    stages
        .layout
        .add(Stage::new("likeliest", "each block falls into its likeliest successor"), |_| Box::new(Likeliest));
    stages
}

struct Likeliest;

impl Layout for Likeliest {
    fn order(&mut self, func: &Function, blocks: &mut Vec<Block>) {
        let mut is_placed = vec![false; func.blocks.len()];
        for start in std::mem::take(blocks) {
            let mut next = Some(start).filter(|start| !is_placed[start.index()]);
            while let Some(block) = next {
                is_placed[block.index()] = true;
                blocks.push(block);
                let open = func.fall_through_edges(block).iter().filter(|edge| !is_placed[edge.to.index()]);
                next = open.max_by(|a, b| a.probability.total_cmp(&b.probability)).map(|edge| edge.to);
            }
        }
    }
}

#[test]
fn it_is_right_and_unlike_the_source() {
    let stages = stages();
    let objects = ["likeliest", "source"].map(|name| {
        let layout = stages.layout.choose(name).unwrap();
        let config = regatta::Config { layout, ..regatta::Config::new(&stages, regatta::Preset::Default) };
        regatta_testkit::check_workload("calc", |text| regatta::compile(text, &config).unwrap().bytes)
    });
    assert_ne!(objects[0], objects[1]);
}
