//! Bit-vector problems, in which each block generates some facts and kills others. They are distributive, so their
//! fixed point is the meet over all paths.

use cranelift_entity::EntityRef;

use super::{Confluence, Direction, Problem, Summary};
use crate::{BitSet, Block};

/// A problem over the subsets of `0..size`.
#[derive(Clone, Debug)]
pub struct BitVectorProblem {
    /// Which way facts flow.
    pub direction: Direction,
    /// Union or intersection.
    pub confluence: Confluence,
    /// The number of facts.
    pub size: usize,
    /// The facts at the entry or, going backward, at each exit.
    pub boundary: BitSet,
    /// Each block's transfer function.
    pub blocks: Vec<GenKill>,
}

impl BitVectorProblem {
    /// A problem with no facts at the boundary, whose blocks do nothing yet.
    pub fn new(direction: Direction, confluence: Confluence, size: usize, block_count: usize) -> BitVectorProblem {
        let identity = GenKill { generated: BitSet::empty(size), killed: BitSet::empty(size) };
        BitVectorProblem {
            direction,
            confluence,
            size,
            boundary: BitSet::empty(size),
            blocks: vec![identity; block_count],
        }
    }
}

impl Problem for BitVectorProblem {
    type Fact = BitSet;
    type Summary = GenKill;

    fn direction(&self) -> Direction {
        self.direction
    }

    fn confluence(&self) -> Confluence {
        self.confluence
    }

    fn boundary(&self) -> BitSet {
        self.boundary.clone()
    }

    fn initial(&self) -> BitSet {
        match self.confluence {
            Confluence::May => BitSet::empty(self.size),
            Confluence::Must => BitSet::full(self.size),
        }
    }

    fn transfer(&self, block: Block, fact: &mut BitSet) {
        self.blocks[block.index()].apply(fact);
    }

    fn summary(&self, block: Block) -> Option<&GenKill> {
        Some(&self.blocks[block.index()])
    }
}

/// The function x ↦ gen ∪ (x − kill). The two sets share no member.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenKill {
    generated: BitSet,
    killed: BitSet,
}

impl GenKill {
    /// Adds a last step that makes `fact` true.
    pub fn generate(&mut self, fact: usize) {
        self.generated.insert(fact);
        self.killed.remove(fact);
    }

    /// Adds a last step that makes `fact` false.
    pub fn kill(&mut self, fact: usize) {
        self.killed.insert(fact);
        self.generated.remove(fact);
    }

    /// The facts that come out whatever goes in.
    pub fn generated(&self) -> &BitSet {
        &self.generated
    }

    /// The facts that never come out.
    pub fn killed(&self) -> &BitSet {
        &self.killed
    }
}

impl Summary<BitSet> for GenKill {
    fn apply(&self, fact: &mut BitSet) {
        fact.subtract(&self.killed);
        fact.union(&self.generated);
    }

    fn then(&self, next: &GenKill) -> GenKill {
        let mut both = self.clone();
        next.apply(&mut both.generated);
        both.killed.subtract(&next.generated);
        both.killed.union(&next.killed);
        both
    }

    fn combine(&mut self, other: &GenKill, confluence: Confluence) {
        confluence.combine(&mut self.generated, &other.generated);
        _ = match confluence {
            Confluence::May => self.killed.intersect(&other.killed),
            Confluence::Must => self.killed.union(&other.killed),
        };
    }

    /// A second repetition changes nothing, so this is the choice between one and none.
    fn closure(&self, confluence: Confluence) -> GenKill {
        let mut closure = self.clone();
        _ = match confluence {
            Confluence::May => closure.killed.subtract(&self.killed),
            Confluence::Must => closure.generated.subtract(&self.generated),
        };
        closure
    }
}
