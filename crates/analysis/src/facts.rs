//! What the four classic bit-vector analyses share. In each, a statement first kills the facts that mention the variable
//! which it writes, and then generates some facts.

use std::hash::Hash;

use cranelift_entity::EntityRef;
use regatta_graph::dataflow::{BitVectorProblem, Confluence, Direction};
use regatta_graph::{BitSet, FlowGraph};
use regatta_ir::Value;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Variable, Variables};

/// A bit-vector problem, and what its bits mean.
pub struct Facts<T> {
    /// The meaning of each bit.
    pub universe: Vec<T>,
    /// The problem, ready for a solver.
    pub problem: BitVectorProblem,
}

/// The framework keeps every fact for every block, so it refuses a function for which those would fill memory.
#[derive(Debug, thiserror::Error)]
#[error("the function is too large for this analysis: {size} is more than {limit}")]
pub struct TooLarge {
    pub(crate) size: String,
    pub(crate) limit: usize,
}

impl TooLarge {
    /// The most blocks times facts, where a fact is a bit.
    pub const BITS: usize = 1 << 27;
    /// The most where a fact is a number or two.
    pub const NUMBERS: usize = 1 << 24;
    /// The most links between uses and definitions.
    pub const LINKS: usize = 1 << 22;

    /// Refuses if the product is over `limit`.
    pub fn check(blocks: usize, facts: usize, limit: usize) -> Result<(), TooLarge> {
        if blocks.saturating_mul(facts) > limit {
            return Err(TooLarge { size: format!("{blocks} blocks times {facts} facts"), limit });
        }
        Ok(())
    }
}

/// One of the things that a bit can mean.
pub(crate) trait Fact: Clone + Eq + Hash {
    /// The variables whose writing kills it.
    fn variables(&self) -> Vec<Variable>;
}

impl<T> Facts<T> {
    /// What the members of `set` mean.
    pub fn members(&self, set: &BitSet) -> impl Iterator<Item = &T> {
        set.iter().map(|bit| &self.universe[bit])
    }
}

/// The problem in which each statement generates `generated(statement)`, and `boundary` holds at the start.
pub(crate) fn gather<T: Fact, I: IntoIterator<Item = T>>(
    variables: &Variables,
    (direction, confluence): (Direction, Confluence),
    boundary: Vec<T>,
    generated: impl Fn(Value) -> I,
) -> Result<Facts<T>, TooLarge> {
    let (func, cfg) = (variables.func, &variables.flow.cfg);
    let blocks = || func.blocks().filter(|&block| cfg.is_reachable(block));
    let mut universe = Universe { facts: Vec::new(), bits: FxHashMap::default(), victims: FxHashMap::default() };
    let all = blocks().flat_map(|block| variables.statements(block)).flat_map(&generated);
    boundary.iter().cloned().chain(all).for_each(|fact| universe.add(fact));
    TooLarge::check(func.block_count(), universe.facts.len(), TooLarge::BITS)?;

    let mut problem = BitVectorProblem::new(direction, confluence, universe.facts.len(), func.block_count());
    boundary.iter().for_each(|fact| _ = problem.boundary.insert(universe.bits[fact]));
    for block in blocks() {
        // Going against the flow of facts, `written` is what a fact must survive to get out of the block.
        let mut statements = variables.statements(block);
        if direction == Direction::Forward {
            statements.reverse();
        }
        let (mut written, mut survivors) = (FxHashSet::default(), Vec::new());
        for statement in statements {
            let survives = |fact: &T| fact.variables().iter().all(|variable| !written.contains(variable));
            survivors.extend(generated(statement).into_iter().filter(survives));
            written.extend(variables.written_by(statement));
        }
        let function = &mut problem.blocks[block.index()];
        written
            .iter()
            .filter_map(|variable| universe.victims.get(variable))
            .flatten()
            .for_each(|&bit| function.kill(bit));
        survivors.iter().for_each(|fact| function.generate(universe.bits[fact]));
    }
    Ok(Facts { universe: universe.facts, problem })
}

struct Universe<T> {
    facts: Vec<T>,
    bits: FxHashMap<T, usize>,
    /// The bits that writing each variable kills.
    victims: FxHashMap<Variable, Vec<usize>>,
}

impl<T: Fact> Universe<T> {
    fn add(&mut self, fact: T) {
        self.bits.entry(fact).or_insert_with_key(|fact| {
            let bit = self.facts.len();
            fact.variables().into_iter().for_each(|variable| self.victims.entry(variable).or_default().push(bit));
            self.facts.push(fact.clone());
            bit
        });
    }
}
