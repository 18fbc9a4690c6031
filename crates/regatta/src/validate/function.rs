//! One body's structure: its tables, its lists of instructions, its edges and its aliases. Then the verifier.

use regatta_graph::{BitSet, Flow, FlowGraph};
use regatta_ir::{
    AbiValue, Block, Clause, EntityRef, Error, Facts, Function, Module, Op, Passing, Result, Signature, Type, Value,
    Verifier,
};
use rustc_hash::FxHashSet;

use super::module::find;
use super::node::{self, check_type, part};
use super::{Verdict, check_extent, require};

/// One thread's buffers.
#[derive(Default)]
pub(super) struct Checker {
    /// The nodes that were met in a block; later, those met on a chain of aliases.
    seen: BitSet,
    chain: Vec<Value>,
    resolved: Function,
    flow: Flow,
    verifier: Verifier,
}

impl Checker {
    /// Each step relies on those before it, so none can index out of bounds or loop for ever.
    pub fn check(&mut self, module: &Module, func: &Function) -> Result<()> {
        let at_start = |cause| Error::at(func.position, cause);
        check_tables(module, func).map_err(at_start)?;
        for value in values(func) {
            node::check(module, func, value).map_err(|cause| Error::at(func[value].position, cause))?;
        }
        self.seen.reset(func.value_count());
        for block in func.blocks() {
            let position = func.last(block).map_or(func.position, |last| func[last].position);
            let verdict = self.check_members(func, block).and_then(|()| check_edges(func, block));
            verdict.map_err(|cause| Error::at(position, cause))?;
        }
        check_labels(func).and_then(|()| self.check_aliases(func)).map_err(at_start)?;

        self.resolved.clone_from(func);
        self.resolved.resolve_aliases();
        self.flow.compute(&self.resolved);
        self.verifier.verify(&self.resolved, &self.flow).map(drop)
    }

    fn check_members(&mut self, func: &Function, block: Block) -> Verdict {
        const MISPLACED: &str = "a node stands in more than one place";
        for &param in func.params(block) {
            require(func[param].op == Op::Param, "a block's parameters must be `param` nodes")?;
            require(self.seen.insert(param.index()) && func[param].block() == Some(block), MISPLACED)?;
        }
        let mut previous = None;
        for value in func.instructions(block) {
            let node = func[value];
            require(
                self.seen.insert(value.index()) && node.block() == Some(block) && node.previous() == previous,
                MISPLACED,
            )?;
            previous = Some(value);
        }
        require(previous == func.last(block), MISPLACED)
    }

    /// Each chain is followed until it joins one that is known to end, or itself.
    fn check_aliases(&mut self, func: &Function) -> Verdict {
        self.seen.reset(func.value_count());
        for mut value in values(func) {
            self.chain.clear();
            while func[value].op == Op::Alias && self.seen.insert(value.index()) {
                self.chain.push(value);
                value = func.arg(value, 0);
            }
            require(!self.chain.contains(&value), "some aliases form a cycle")?;
        }
        Ok(())
    }
}

fn values(func: &Function) -> impl Iterator<Item = Value> {
    (0..func.value_count()).map(Value::new)
}

fn check_tables(module: &Module, func: &Function) -> Verdict {
    require(func.block_count() > 0, "it has no block")?;
    let mut used = func.list_pool().iter().chain(func.cases.iter().map(|case| &case.value));
    require(used.all(|value| value.index() < func.value_count()), "it uses a value that is not of this function")?;
    check_signature(func, func.signature)?;
    func.calls.values().try_for_each(|site| check_signature(func, site.signature))?;
    func.slots.values().try_for_each(|slot| check_extent(slot.size.into(), slot.align_log2))?;
    func.assembly.iter().flat_map(|assembly| &assembly.results).try_for_each(|&ty| check_type(ty))?;
    let caught = func.clauses.iter().flat_map(|clause| match clause {
        Clause::Catch(symbol) => symbol.as_slice(),
        Clause::Filter(symbols) => &symbols[..],
        Clause::Cleanup => &[],
    });
    caught.chain(&func.personality).try_for_each(|&symbol| super::module::check_address(module, symbol))?;
    func.labels.iter().try_for_each(|&(symbol, _)| find(module, symbol).map(drop))
}

fn check_signature(func: &Function, signature: Signature) -> Verdict {
    for (span, are_params) in [(signature.params, true), (signature.results, false)] {
        let values = part(&func.abi_values, span)?;
        for (index, &AbiValue { ty, passing, .. }) in values.iter().enumerate() {
            check_type(ty)?;
            let suits = match passing {
                Passing::Plain => true,
                Passing::ZeroExtended | Passing::SignExtended => ty.is_scalar_int(),
                Passing::ByValue { size, align_log2 } => {
                    check_extent(size.into(), align_log2)?;
                    are_params && ty == Type::PTR
                }
                Passing::StructReturn => are_params && ty == Type::PTR,
                Passing::ArrayStart { members, .. } => {
                    let rest = values.get(index + 1..index + members as usize);
                    rest.is_some_and(|rest| {
                        rest.iter().all(|member| (member.ty, member.passing) == (ty, Passing::Plain))
                    })
                }
                Passing::PairLow => ty == Type::I64 && values.get(index + 1) == Some(&AbiValue::plain(Type::I64)),
            };
            require(suits, "a parameter or result cannot be passed in the way that its signature says")?;
        }
    }
    Ok(())
}

fn check_edges(func: &Function, block: Block) -> Verdict {
    for edge in func.edges(block) {
        require(edge.to.index() < func.block_count(), "an edge leads to a block that is not of this function")?;
        part(func.list_pool(), edge.args)?;
        require((0.0..=1.0).contains(&edge.probability), "an edge's probability must be from 0 to 1")?;
    }
    if let Some(Op::Switch(cases)) = func.last(block).map(|last| func[last].op) {
        let taken: FxHashSet<_> = func.cases[cases].iter().map(|case| case.edge as usize).collect();
        require((1..func.edges(block).len()).all(|edge| taken.contains(&edge)), "a switch has an edge for no case")?;
    }
    let is_weighted = func.last(block).is_some_and(|last| func[last].facts.contains(Facts::WEIGHTED));
    let total: f32 = func.edges(block).iter().map(|edge| edge.probability).sum();
    require(!is_weighted || (total - 1.0).abs() < 0.01, "the probabilities of weighted edges must add up to 1")
}

fn check_labels(func: &Function) -> Verdict {
    let mut labelled: Vec<_> = func.labels.iter().map(|label| label.1).collect();
    let can_be_labelled = |&block: &Block| block != Block::ENTRY && block.index() < func.block_count();
    require(labelled.iter().all(can_be_labelled), "a label must name a block of its function, other than the entry")?;
    labelled.sort_unstable();
    let mut jumps =
        func.blocks().filter(|&block| func.last(block).is_some_and(|last| func[last].op == Op::IndirectJump));
    if let Some(edges) = jumps.next().map(|block| func.edges(block)) {
        let are_labelled = edges.iter().all(|edge| labelled.binary_search(&edge.to).is_ok() && edge.args.is_empty());
        require(!edges.is_empty() && are_labelled, "an indirect jump must lead to labelled blocks with no parameters")?;
    }
    require(jumps.next().is_none(), "a function may have only one indirect jump")
}
