//! Random IR: many small functions in one module, over every operation and type.
//!
//! Each function has the type `void (ptr in, ptr out)` and writes the values that it computes to numbered slots of
//! `out`, which `driver.c` prints. Its result is fully defined: no poison, no undefined behaviour, and no dependence on
//! a NaN's bits. Operands are made safe where an operation needs it, not avoided.

mod aggregate;
mod builder;
mod control;
mod float;
mod integer;
mod memory;
mod trees;
mod types;
mod vector;

use std::collections::BTreeSet;
use std::path::Path;

use regatta_testkit::Target;

use crate::case::{Plan, Source};
use crate::dice::Dice;
use builder::Builder;

const FUNCTIONS: u32 = 16;

/// What the functions are made of.
#[derive(Clone, Copy)]
pub enum Style {
    /// Every operation and type, in any flow of control.
    Mixed,
    /// Dense trees of integer operations.
    Trees,
}

pub fn plan(style: Style, seed: u64, clang: &Path, target: Target) -> Plan {
    let mut dice = Dice::new(seed, 0);
    let mut definitions = BTreeSet::new();
    let mut text = format!("target triple = \"{}-pc-linux-gnu\"\n", target.architecture());
    let mut table = Vec::new();
    for index in 0..FUNCTIONS {
        let mut builder = Builder::new(format!("f{index}"), target, &mut dice, &mut definitions);
        builder.body(style);
        table.push(format!("{{ptr, i64}} {{ptr @f{index}, i64 {}}}", builder.slots));
        text += &builder.finish();
    }
    text.extend(definitions);
    text += &format!("@functions = constant [{FUNCTIONS} x {{ptr, i64}}] [{}]\n", table.join(", "));
    text += &format!("@function_count = constant i32 {FUNCTIONS}\n");
    // The optimiser rewrites some modules into the idioms, with the flags, that real IR has.
    let flags = vec![dice.pick(&["-O0", "-O0", "-O2"])];
    Plan { source: Source::Ir(text), clang: clang.to_owned(), flags, partner: Some(include_str!("driver.c").into()) }
}
