//! Region-based analysis (Allen and Cocke; Aho, Lam, Sethi and Ullman, section 9.7), for reducible graphs.
//!
//! The regions are the natural loops. From the inside out, composition along paths and confluence where they come
//! together give the function of one trip round each loop, and its closure that of any number of trips. With a loop's
//! closure applied at its header no back edge has more to say, so facts then go from the outside in without iteration.

use cranelift_entity::EntityRef;

use super::equations::{Equations, Outcome};
use super::{Confluence, Direction, Inapplicable, Phase, Problem};
use crate::{Block, Flow, Loop};

/// A transfer function as a value. It must distribute over confluence.
pub trait Summary<F>: Clone {
    /// Applies the function.
    fn apply(&self, fact: &mut F);
    /// Composition: this function, and then `next`.
    fn then(&self, next: &Self) -> Self;
    /// Makes this the function of a choice between its paths and those of `other`.
    fn combine(&mut self, other: &Self, confluence: Confluence);
    /// The function of any number of repetitions, including none.
    fn closure(&self, confluence: Confluence) -> Self;
}

/// The [`Summary`] of a problem whose transfer functions can only be applied.
#[derive(Clone, Copy, Debug)]
pub enum Opaque {}

impl<F> Summary<F> for Opaque {
    fn apply(&self, _: &mut F) {
        match *self {}
    }

    fn then(&self, _: &Self) -> Self {
        *self
    }

    fn combine(&mut self, _: &Self, _: Confluence) {}

    fn closure(&self, _: Confluence) -> Self {
        *self
    }
}

pub(super) fn solve<P: Problem>(equations: &mut Equations<P>, flow: &Flow) -> Result<(), Inapplicable> {
    let (problem, loops) = (equations.problem, &flow.loops);
    problem.summary(Block::ENTRY).ok_or(Inapplicable::NoSummaries)?;
    if let Some(irreducible) = loops.all().find(|&each| !loops.is_reducible(each)) {
        return Err(Inapplicable::Irreducible(loops.header(irreducible)));
    }
    let mut regions = Regions { problem, flow, closures: Vec::new(), paths: vec![None; flow.cfg.block_count()] };
    for each in loops.all() {
        let trip = regions.one_trip(each).ok_or(Inapplicable::NoSummaries)?;
        regions.closures.push(trip.closure(problem.confluence()));
        equations.visits += loops.positions(each).len();
    }
    regions.sweep(equations, None);
    // Going backward, a loop's header is met last, so its body is settled only by a sweep of its own.
    if problem.direction() == Direction::Backward {
        loops.all().rev().for_each(|each| regions.sweep(equations, Some(each)));
    }
    Ok(())
}

struct Regions<'a, P: Problem> {
    problem: &'a P,
    flow: &'a Flow,
    /// For each loop, the function of all paths from the top of its header back to there.
    closures: Vec<P::Summary>,
    /// For each block, the function of all paths from the top of the loop in hand to the bottom of the block.
    paths: Vec<Option<P::Summary>>,
}

impl<P: Problem> Regions<'_, P> {
    /// The function of all paths that go once round `region`, whose inner loops have their closures.
    fn one_trip(&mut self, region: Loop) -> Option<P::Summary> {
        let loops = &self.flow.loops;
        let (header, body) = loops.order()[loops.positions(region)].split_first()?;
        body.iter().for_each(|block| self.paths[block.index()] = None);
        self.paths[header.index()] = Some(self.problem.summary(*header)?.clone());
        for &block in body {
            let mut path = self.arriving(region, block)?;
            if let Some(inner) = loops.headed_by(block) {
                path = self.extend(&path, &self.closures[inner.index()]);
            }
            self.paths[block.index()] = Some(self.extend(&path, self.problem.summary(block)?));
        }
        self.arriving(region, *header)
    }

    /// The confluence of the paths so far that lead to `block` from inside `region`.
    fn arriving(&self, region: Loop, block: Block) -> Option<P::Summary> {
        let inside = self.flow.cfg.predecessors(block).iter().filter(|&&from| self.flow.loops.contains(region, from));
        let mut paths = inside.filter_map(|from| self.paths[from.index()].as_ref());
        let mut all = paths.next()?.clone();
        paths.for_each(|path| all.combine(path, self.problem.confluence()));
        Some(all)
    }

    /// The function of `path` with `more` added at its end, in the flow of control.
    fn extend(&self, path: &P::Summary, more: &P::Summary) -> P::Summary {
        match self.problem.direction() {
            Direction::Forward => path.then(more),
            Direction::Backward => more.then(path),
        }
    }

    /// Takes facts once through a loop or the whole function, applying each closure at the top of its header.
    fn sweep(&self, equations: &mut Equations<P>, region: Option<Loop>) {
        let loops = &self.flow.loops;
        let is_forward = self.problem.direction() == Direction::Forward;
        let blocks = region.map_or(loops.order(), |region| &loops.order()[loops.positions(region)]);
        for step in 0..blocks.len() {
            let block = blocks[if is_forward { step } else { blocks.len() - 1 - step }];
            let closure = loops.headed_by(block).map(|headed| &self.closures[headed.index()]);
            let old = equations.outputs[block.index()].clone();
            equations.gather(block);
            if is_forward && let Some(closure) = closure {
                closure.apply(&mut equations.inputs[block.index()]);
            }
            equations.transfer(block);
            if !is_forward && let Some(closure) = closure {
                closure.apply(&mut equations.outputs[block.index()]);
            }
            let outcome = Outcome { changed: equations.outputs[block.index()] != old, widened: false };
            equations.report(Phase::Region(region.map(|region| loops.header(region))), block, outcome, &[]);
        }
    }
}
