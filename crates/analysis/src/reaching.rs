//! Reaching definitions: the writes whose value some path still holds. Use-def and def-use chains follow from them.

use std::collections::BTreeSet;

use regatta_graph::dataflow::{Confluence, Direction, Solution, fixed_point};
use regatta_graph::{BitSet, Block, Lists};
use regatta_ir::Value;
use rustc_hash::FxHashMap;

use crate::facts::{Fact, gather};
use crate::{Facts, TooLarge, Variable, Variables, liveness};

/// One writing of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Definition {
    /// What is written.
    pub variable: Variable,
    /// The statement; none for the undefined value that a slot starts with.
    pub statement: Option<Value>,
}

/// One reading of a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Use {
    /// What is read.
    pub variable: Variable,
    /// The statement.
    pub statement: Value,
}

/// The forward, may problem in which a write generates itself and kills all others of its variable. A variable that
/// may be read before it is written also has a definition at the entry.
pub fn reaching_definitions(variables: &Variables) -> Result<Facts<Definition>, TooLarge> {
    let live = liveness(variables)?;
    let solution = fixed_point(&live.problem, variables.flow);
    let undefined =
        live.members(solution.before(Block::ENTRY)).map(|&variable| Definition { variable, statement: None });
    gather(variables, (Direction::Forward, Confluence::May), undefined.collect(), |statement| {
        variables.written_by(statement).map(|variable| Definition { variable, statement: Some(statement) })
    })
}

impl Fact for Definition {
    fn variables(&self) -> Vec<Variable> {
        vec![self.variable]
    }
}

/// The links between uses and the definitions that reach them. A definition is named by its bit in the problem.
#[derive(Default)]
pub struct Chains {
    /// Every use, in the order of the blocks and their statements.
    pub uses: Vec<Use>,
    use_def: Lists<usize>,
    def_use: Lists<usize>,
}

impl Chains {
    /// Builds both kinds of chain from a solution of [`reaching_definitions`].
    pub fn new(
        variables: &Variables,
        reaching: &Facts<Definition>,
        solution: &Solution<BitSet>,
    ) -> Result<Chains, TooLarge> {
        let (mut bit_of, mut bits_of) = (FxHashMap::default(), FxHashMap::<_, Vec<_>>::default());
        for (bit, definition) in reaching.universe.iter().enumerate() {
            bit_of.extend(definition.statement.map(|statement| (statement, bit)));
            bits_of.entry(definition.variable).or_default().push(bit);
        }
        let (mut chains, mut links) = (Chains::default(), Vec::new());
        for block in variables.func.blocks().filter(|&block| variables.flow.cfg.is_reachable(block)) {
            let arriving = |variable| {
                let all = bits_of.get(&variable).into_iter().flatten().copied();
                all.filter(|&bit| solution.before(block).contains(bit)).collect()
            };
            // The definitions that hold, for the variables that the block has mentioned so far.
            let mut current: FxHashMap<Variable, Vec<usize>> = FxHashMap::default();
            for statement in variables.statements(block) {
                for variable in variables.read_by(statement).collect::<BTreeSet<_>>() {
                    let definitions = current.entry(variable).or_insert_with(|| arriving(variable));
                    links.extend(definitions.iter().map(|&bit| (bit as u32, chains.uses.len())));
                    chains.use_def.push(definitions.iter().copied());
                    chains.uses.push(Use { variable, statement });
                }
                if links.len() > TooLarge::LINKS {
                    return Err(TooLarge { size: "the length of its chains".into(), limit: TooLarge::LINKS });
                }
                current.extend(variables.written_by(statement).map(|variable| (variable, vec![bit_of[&statement]])));
            }
        }
        chains.def_use.group(reaching.universe.len(), &links);
        Ok(chains)
    }

    /// The use-def chain of an element of [`Chains::uses`].
    pub fn definitions_of(&self, use_index: usize) -> &[usize] {
        self.use_def.get(use_index)
    }

    /// The def-use chain of a definition, as indices into [`Chains::uses`].
    pub fn uses_of(&self, definition: usize) -> &[usize] {
        self.def_use.get(definition)
    }
}
