//! Checks that a function is well formed: types, dominance, and the shapes that [`Op`] describes.
//!
//! It runs on every function, so later stages may rely on all of this. Unreachable blocks are never compiled and are not
//! checked.

mod typing;

use cranelift_entity::EntityRef;
use regatta_graph::{Block, Flow, Span};
use rustc_hash::FxHashSet;

use self::typing::{is_well_typed, matches_abi, mistyped};
use crate::{Case, Error, Function, Node, Op, Result, Shape, Type, Value};

/// The verifier's reusable buffers.
#[derive(Default)]
pub struct Verifier {
    /// Where each value may be used, as far as the walk has got. Dominators are walked first.
    scopes: Vec<Scope>,
    case_values: Vec<i64>,
}

/// A run of blocks in the preorder of the dominator tree.
#[derive(Clone, Copy)]
struct Scope {
    first: u32,
    len: u32,
}

impl Verifier {
    /// Checks `func`, whose flow graph `flow` describes, and returns the number of its reachable instructions.
    pub fn verify(&mut self, func: &Function, flow: &Flow) -> Result<usize> {
        if !flow.cfg.predecessors(Block::ENTRY).is_empty() {
            return Err(Error::at(func.position, "the entry block has a predecessor"));
        }
        if !matches_abi(func, func.params(Block::ENTRY), func.signature.params) {
            return Err(Error::at(func.position, "the entry block's parameters do not match the signature"));
        }
        // A constant may be used anywhere, and nothing else anywhere yet.
        let scope = |node: &Node| Scope { first: 0, len: if node.op.is_constant() { u32::MAX } else { 0 } };
        self.scopes.clear();
        self.scopes.extend(func.nodes().map(scope));
        let mut count = 0;
        for &block in flow.loops.order() {
            count += self.block(func, flow, block)?;
        }
        Ok(count)
    }

    fn block(&mut self, func: &Function, flow: &Flow, block: Block) -> Result<usize> {
        let Some(last) = func.last(block) else { return Err(Error::at(func.position, "a block is empty")) };
        let dominated = flow.dominators.subtree(block);
        let here = Scope { first: dominated.start, len: dominated.end - dominated.start };
        for param in func.params(block) {
            self.scopes[param.index()] = here;
        }
        let mut count = 0;
        for value in func.instructions(block) {
            let (node, args) = (&func[value], func.args(value));
            let mut types = [Type::VOID; 3];
            for (index, &arg) in args.iter().enumerate() {
                self.check_use(arg, here, node)?;
                types[index.min(2)] = func[arg].ty;
            }
            let shape = node.op.shape();
            if (shape == Shape::Terminator) != (value == last) {
                return Err(Error::at(node.position, "a block must end with its only terminator"));
            }
            if !is_well_typed(func, value, shape, types.get(..args.len())) {
                return Err(mistyped(func, value));
            }
            self.scopes[value.index()] = here;
            count += 1;
        }
        for edge in func.edges(block) {
            let (args, params) = (func.list(edge.args), func.params(edge.to));
            args.iter().try_for_each(|&arg| self.check_use(arg, here, &func[last]))?;
            if args.len() != params.len() || args.iter().zip(params).any(|(&arg, &to)| func[arg].ty != func[to].ty) {
                return Err(Error::at(func[last].position, "an edge's arguments do not match its target's parameters"));
            }
        }
        self.terminator(func, flow, block, last).map_err(|message| Error::at(func[last].position, message))?;
        Ok(count)
    }

    #[inline(always)]
    fn check_use(&self, value: Value, here: Scope, user: &Node) -> Result<()> {
        let scope = self.scopes[value.index()];
        if here.first.wrapping_sub(scope.first) < scope.len {
            return Ok(());
        }
        Err(Error::at(user.position, "a value is used here that is not defined on every path that leads here"))
    }

    fn terminator(&mut self, func: &Function, flow: &Flow, block: Block, last: Value) -> Result<(), &'static str> {
        let edges = func.edges(block);
        let is_private = |to| flow.cfg.predecessors(to).len() == 1;
        let is_pad = |to| func.first(to).is_some_and(|first| matches!(func[first].op, Op::LandingPad(_)));
        let edges_fit = match func[last].op {
            Op::Jump => edges.len() == 1,
            Op::Branch => edges.len() == 2,
            Op::Switch(cases) => {
                self.distinct_cases(func, cases)?;
                !edges.is_empty() && func.cases[cases].iter().all(|case| (case.edge as usize) < edges.len())
            }
            Op::IndirectJump => edges.iter().all(|edge| is_private(edge.to)),
            Op::Invoke(_) => {
                let private = edges.iter().all(|edge| is_private(edge.to) && edge.args.is_empty());
                let fits = edges.len() == 2 && private && !is_pad(edges[0].to) && is_pad(edges[1].to);
                return match (fits, func.personality) {
                    (true, Some(_)) => Ok(()),
                    (true, None) => Err("a function with an invoke needs a personality"),
                    (false, _) => Err("an invoke needs a normal successor and a landing pad, each its own"),
                };
            }
            _ => edges.is_empty(),
        };
        if edges.iter().any(|edge| is_pad(edge.to)) {
            return Err("only an invoke may lead to a landing pad");
        }
        if edges_fit { Ok(()) } else { Err("the block's edges do not suit its terminator") }
    }

    fn distinct_cases(&mut self, func: &Function, cases: Span) -> Result<(), &'static str> {
        self.case_values.clear();
        self.case_values.extend(func.cases[cases].iter().filter_map(|case| func.constant(case.value)));
        self.case_values.sort_unstable();
        let repeats = self.case_values.windows(2).any(|pair| pair[0] == pair[1]);
        let mut seen = FxHashSet::default();
        let repeats_wide =
            |case: &Case| matches!(func[case.value].op, Op::Wide(words) if !seen.insert(&func.words[words]));
        if repeats || func.cases[cases].iter().any(repeats_wide) {
            Err("a switch has two cases for one value")
        } else {
            Ok(())
        }
    }
}
