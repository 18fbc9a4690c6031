//! The SSA updater on random graphs, often irreducible, against a walk that keeps the variables in an array.
//!
//! In the small graphs every variable's live blocks are walked; in the large ones most are past that budget.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use regatta_ir::{Block, Builder, Edge, EntityRef, Function, Op, Type, Value};
use regatta_opt::{Flow, SsaUpdater, edit};

const VARIABLES: usize = 6;

/// Each block reads some variables, and then writes some.
#[derive(Clone, Default)]
struct Mentions {
    reads: Vec<(usize, Value)>,
    writes: Vec<(usize, i64)>,
}

/// A ring of blocks after the entry, each with a second edge to one nearby.
fn graph(rng: &mut ChaCha8Rng, size: usize) -> Function {
    let mut func = Function::default();
    let blocks: Vec<_> = (0..size).map(|_| func.new_block()).collect();
    for (index, &block) in blocks.iter().enumerate() {
        let targets = [index + 1, index.saturating_sub(2) + rng.random_range(0..6)];
        let edges = targets.map(|to| Edge::new(blocks[(to % size).max(1)], 0.5));
        let mut builder = Builder::at_end(&mut func, block);
        let condition = builder.leaf(Op::Undef, Type::I1);
        builder.terminate(Op::Branch, &[condition], &edges);
    }
    func
}

fn walk(rng: &mut ChaCha8Rng, func: &Function, mentions: &[Mentions]) {
    let (mut block, mut variables, mut params) = (Block::ENTRY, [None; VARIABLES], vec![None; func.value_count()]);
    for _ in 0..20 * mentions.len() {
        let bits = |value: Value| func.constant(value).or(params[value.index()]);
        for &(variable, node) in &mentions[block.index()].reads {
            assert_eq!(bits(func.resolve(node)), variables[variable]);
        }
        mentions[block.index()].writes.iter().for_each(|&(variable, bits)| variables[variable] = Some(bits));
        let edge = func.edges(block).choose(rng).unwrap();
        let passed: Vec<_> = func.list(edge.args).iter().map(|&arg| bits(arg)).collect();
        func.params(edge.to).iter().zip(passed).for_each(|(param, bits)| params[param.index()] = bits);
        block = edge.to;
    }
}

#[test]
fn every_read_gets_the_last_write() {
    let (mut flow, mut updater) = (Flow::default(), SsaUpdater::default());
    for seed in 0..200 {
        let (rng, size) = (&mut ChaCha8Rng::seed_from_u64(seed), [4, 12, 150][seed as usize % 3]);
        let (mut func, mut mentions) = (graph(rng, size), vec![Mentions::default(); size]);
        for bits in 0..3 * VARIABLES {
            let (variable, [reader, writer]) = (bits % VARIABLES, [(); 2].map(|()| rng.random_range(0..size)));
            let (node, value) = (edit::undef(&mut func, Type::I32), edit::constant(&mut func, Type::I32, bits as i64));
            updater.request(variable as u32, Block::new(reader), node);
            updater.define(variable as u32, Block::new(writer), value);
            mentions[reader].reads.push((variable, node));
            mentions[writer].writes.push((variable, bits as i64));
        }
        flow.compute(&func);
        updater.solve(&mut func, &flow);
        walk(rng, &func, &mentions);
    }
}
