//! A wrong answer from another crate's scheduler or layout is an error that names it, even with no checker on.

use regatta::ir::{Block, EntityRef};
use regatta::layout::Layout;
use regatta::machine::Function;
use regatta::sched::{Orderer, Problem, Strategy};
use regatta::{Config, Error, Parameter, Preset, Stage, Stages};

const TEXT: &[u8] = b"declare void @g(i32)
define i32 @f(i32 %x, i1 %c) {
  br i1 %c, label %yes, label %no
yes:
  call void @g(i32 %x)
  ret i32 1
no:
  ret i32 %x
}";

const MISTAKES: &[Parameter] =
    &[Parameter { name: "mistake", summary: "", values: &["none", "reverse", "lose", "repeat", "invent"] }];

/// Keeps the order that it is given, but for a mistake.
struct Blunderer(&'static str);

impl Blunderer {
    fn spoil<T: Copy>(&self, items: &mut Vec<T>, stranger: T) {
        let last = items.len() - 1;
        match self.0 {
            "reverse" => items.reverse(),
            "lose" => items.truncate(last),
            "repeat" => items[last] = items[0],
            "invent" => items[last] = stranger,
            _ => {}
        }
    }
}

impl Orderer for Blunderer {
    fn order(&mut self, problem: &Problem, order: &mut Vec<u32>) {
        order.extend(0..problem.region.operations.len() as u32);
        self.spoil(order, 99);
    }
}

impl Layout for Blunderer {
    fn order(&mut self, _: &Function, blocks: &mut Vec<Block>) {
        self.spoil(blocks, Block::new(99));
    }
}

#[test]
fn every_kind_of_wrong_order_is_caught() {
    let (mut stages, stage) = (Stages::builtin(), Stage::new("blunderer", "").with_parameters(MISTAKES));
    stages.sched.add(stage, |args| Some(Strategy::custom(Blunderer(args.get("mistake")))));
    stages.layout.add(stage, |args| Box::new(Blunderer(args.get("mistake"))));
    for (axis, &mistake) in
        ["sched", "layout"].iter().flat_map(|axis| MISTAKES[0].values.iter().map(move |it| (axis, it)))
    {
        let (mut config, name) = (Config::new(&stages, Preset::Default), format!("blunderer:mistake={mistake}"));
        config.choose(&stages, axis, &name).unwrap();
        match regatta::compile(TEXT, &config) {
            Ok(_) => assert_eq!(mistake, "none", "{axis}"),
            Err(Error::Fault(fault)) => assert_eq!((fault.stage, fault.panicked), (Some(name), false), "{axis}"),
            Err(other) => panic!("{axis} {name}: {other}"),
        }
    }
}
