//! The solvers that iterate: round-robin (Hecht and Ullman), worklists (Kildall) and chaotic iteration (Cousot and
//! Cousot), and the descending rounds that follow widening.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use cranelift_entity::EntityRef;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::equations::{Equations, Outcome};
use super::{Discipline, Phase, Problem};
use crate::BitSet;

/// On a bit-vector problem this takes at most d + 2 rounds, where d is the most back edges on any path without a cycle.
pub(super) fn round_robin<P: Problem>(equations: &mut Equations<P>) {
    let mut changed = true;
    while std::mem::take(&mut changed) {
        equations.rounds += 1;
        for rank in 0..equations.order.len() {
            let block = equations.order[rank];
            let outcome = equations.visit(block);
            equations.report(Phase::Round(equations.rounds), block, outcome, &[]);
            changed |= outcome.changed;
        }
    }
}

pub(super) fn worklist<P: Problem>(equations: &mut Equations<P>, discipline: Discipline) {
    let all = 0..equations.order.len();
    let pending = match discipline {
        Discipline::Stack => Pending::Stack(all.rev().collect()),
        Discipline::Queue => Pending::Queue(all.collect()),
        Discipline::ReversePostorder => Pending::Heap(all.map(Reverse).collect()),
    };
    drain(equations, pending);
}

pub(super) fn chaotic<P: Problem>(equations: &mut Equations<P>, seed: u64) {
    let all = (0..equations.order.len()).collect();
    drain(equations, Pending::Urn(all, Box::new(ChaCha8Rng::seed_from_u64(seed))));
}

/// The equations of every block that is not pending hold, so when none is, this is a fixed point.
fn drain<P: Problem>(equations: &mut Equations<P>, mut pending: Pending) {
    let mut ranks = vec![0; equations.inputs.len()];
    for (rank, block) in equations.order.iter().enumerate() {
        ranks[block.index()] = rank;
    }
    let mut is_pending = BitSet::full(equations.order.len());
    let mut queued = Vec::new();
    while let Some(rank) = pending.take() {
        is_pending.remove(rank);
        let block = equations.order[rank];
        let outcome = equations.visit(block);
        queued.clear();
        if outcome.changed {
            queued.extend(equations.downstream(block).iter().filter(|next| is_pending.insert(ranks[next.index()])));
        }
        equations.report(Phase::Worklist, block, outcome, &queued);
        queued.iter().for_each(|next| pending.add(ranks[next.index()]));
    }
}

/// Blocks that wait for a visit, each as its rank in the order of flow.
enum Pending {
    Stack(Vec<usize>),
    Queue(VecDeque<usize>),
    Heap(BinaryHeap<Reverse<usize>>),
    Urn(Vec<usize>, Box<ChaCha8Rng>),
}

impl Pending {
    fn add(&mut self, rank: usize) {
        match self {
            Pending::Stack(ranks) | Pending::Urn(ranks, _) => ranks.push(rank),
            Pending::Queue(ranks) => ranks.push_back(rank),
            Pending::Heap(ranks) => ranks.push(Reverse(rank)),
        }
    }

    fn take(&mut self) -> Option<usize> {
        match self {
            Pending::Stack(ranks) => ranks.pop(),
            Pending::Queue(ranks) => ranks.pop_front(),
            Pending::Heap(ranks) => ranks.pop().map(|Reverse(rank)| rank),
            Pending::Urn(ranks, _) if ranks.is_empty() => None,
            Pending::Urn(ranks, random) => Some(ranks.swap_remove(random.random_range(0..ranks.len()))),
        }
    }
}

/// Widening overshoots the least fixed point. Applying the equations again comes down towards it, and never passes it.
pub(super) fn narrow<P: Problem>(equations: &mut Equations<P>) {
    for round in 1.. {
        let mut any_changed = false;
        for rank in 0..equations.order.len() {
            let block = equations.order[rank];
            equations.regather(block);
            let changed = equations.transfer(block);
            equations.report(Phase::Narrowing(round), block, Outcome { changed, widened: false }, &[]);
            any_changed |= changed;
        }
        if !any_changed {
            return;
        }
    }
}
