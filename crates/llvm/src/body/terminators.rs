//! The instructions that end a block, but for `invoke`, and the probabilities of their edges.
//!
//! Until the body has been read, an edge holds the number of a label in place of a block.

use regatta_ir::{Block, CallFlags, Case, Edge, Facts, IntCond, Op, Result, Span, Type, Value};
use smallvec::SmallVec;

use crate::parser::Parser;
use crate::types::Ty;

/// How much likelier LLVM takes the way that `llvm.expect` names to be.
const EXPECTED_ODDS: f32 = 2000.0;

impl Parser<'_> {
    pub(super) fn branch(&mut self) -> Result<()> {
        if self.cursor.peek() == b'l' {
            let edge = self.edge(1.0)?;
            self.builder.func.set_edges(self.builder.block(), &[edge]);
            self.inst_with(Facts::empty(), Op::Jump, Type::VOID, &[]);
            return Ok(());
        }
        if !self.cursor.eat_keyword(b"i1") {
            self.expect_type(Ty::I1)?;
        }
        let condition = self.value(Ty::I1)?;
        self.cursor.expect(b',')?;
        let if_true = self.edge(0.5)?;
        self.cursor.expect(b',')?;
        let edges = [if_true, self.edge(0.5)?];
        self.builder.func.set_edges(self.builder.block(), &edges);
        let branch = self.inst_with(Facts::empty(), Op::Branch, Type::VOID, &[condition]);
        if let Some(is_likely) = self.buffers.control.expectation.and_then(|hint| self.expects(condition, hint)) {
            let weights = if is_likely { [EXPECTED_ODDS, 1.0] } else { [1.0, EXPECTED_ODDS] };
            self.set_weights(branch, weights.into_iter().zip([0, 1]));
        }
        self.read_weights(branch, &[0, 1])
    }

    /// What `condition` comes to if `hinted` is `expected`, where that is plain to see.
    fn expects(&self, condition: Value, (hinted, expected): (Value, i64)) -> Option<bool> {
        let func = &*self.builder.func;
        match (func[condition].op, func.args(condition)) {
            _ if condition == hinted => Some(expected != 0),
            (Op::ICmp(cond @ (IntCond::Equal | IntCond::NotEqual)), &[left, right]) if left == hinted => {
                Some((func.constant(right)? == expected) == (cond == IntCond::Equal))
            }
            _ => None,
        }
    }

    /// Reads `label %name`.
    #[inline(always)]
    pub(super) fn edge(&mut self, probability: f32) -> Result<Edge> {
        self.cursor.expect_keyword(b"label")?;
        Ok(Edge::new(Block::from_u32(self.label()?), probability))
    }

    pub(super) fn switch(&mut self) -> Result<()> {
        let key = self.scalar_integer()?;
        let ty = Ty::plain(self.builder.ty(key));
        self.cursor.expect(b',')?;
        let mut ways = std::mem::take(&mut self.buffers.control.ways);
        ways.clear();
        ways.push(self.shared_edge()?);
        let first = self.builder.func.cases.len();
        self.cursor.expect(b'[')?;
        while !self.cursor.eat(b']') {
            let value = self.operand_of(ty)?.value();
            self.cursor.expect(b',')?;
            let edge = self.shared_edge()?;
            self.builder.func.cases.push(Case { value, edge });
            ways.push(edge);
        }
        let cases = Span::between(first, self.builder.func.cases.len());
        let switch = self.terminate_many_ways(Op::Switch(cases), key);
        self.read_weights(switch, &ways)?;
        self.buffers.control.ways = ways;
        Ok(())
    }

    pub(super) fn indirect_branch(&mut self) -> Result<()> {
        let address = self.pointer()?;
        self.cursor.expect(b',')?;
        self.cursor.expect(b'[')?;
        let mut ways = Vec::new();
        self.list(b']', |this| this.shared_edge().map(|edge| ways.push(edge)))?;
        self.buffers.control.indirect_jumps.push(self.builder.block());
        let jump = self.terminate_many_ways(Op::IndirectJump, address);
        self.read_weights(jump, &ways)
    }

    /// Reads `label %name`, and returns the index of the current block's one edge to it.
    fn shared_edge(&mut self) -> Result<u32> {
        let edge = self.edge(0.0)?;
        let control = &mut self.buffers.control;
        // The index may be left over from another block, so it is believed only if the edge there agrees.
        let index = &mut control.labels[edge.to.as_u32() as usize].edge_index;
        if control.edges.get(*index as usize).is_none_or(|known| known.to != edge.to) {
            *index = control.edges.len() as u32;
            control.edges.push(edge);
        }
        Ok(*index)
    }

    fn terminate_many_ways(&mut self, op: Op, argument: Value) -> Value {
        let edges = &mut self.buffers.control.edges;
        let probability = 1.0 / edges.len() as f32;
        edges.iter_mut().for_each(|edge| edge.probability = probability);
        let terminator = self.builder.terminate(op, &[argument], edges);
        edges.clear();
        terminator
    }

    /// Reads a terminator's metadata and applies any branch weights. `ways` gives the edge of each label it names.
    #[inline(always)]
    pub(super) fn read_weights(&mut self, terminator: Value, ways: &[u32]) -> Result<()> {
        self.profile = None;
        self.end_of_operands()?;
        if let Some(node) = self.profile {
            self.apply_profile(terminator, node, ways);
        }
        Ok(())
    }

    /// Weights are only hints, so a node of another kind or length is ignored.
    fn apply_profile(&mut self, terminator: Value, node: u64, ways: &[u32]) -> Option<()> {
        let mut cursor = self.at(*self.source.tables.branch_weights.get(&node)?);
        let mut weights = SmallVec::<[f32; 8]>::new();
        cursor.expect(b',').ok()?;
        if cursor.eat(b'!') {
            cursor.eat_keyword(b"\"expected\"").then(|| cursor.eat(b','))?;
        }
        for _ in ways {
            cursor.eat_keyword(b"i32").then_some(())?;
            weights.push(cursor.integer().ok()? as u32 as f32);
            cursor.eat(b',');
        }
        cursor.eat(b'}').then(|| self.set_weights(terminator, weights.into_iter().zip(ways.iter().copied())))
    }

    fn set_weights(&mut self, terminator: Value, weights: impl Iterator<Item = (f32, u32)> + Clone) {
        // A way that a profile never saw is very unlikely rather than impossible.
        const LEAST_WEIGHT: f32 = 1.0 / 1024.0;
        let (block, func) = (self.builder.block(), &mut *self.builder.func);
        let total: f32 = weights.clone().map(|(weight, _)| weight.max(LEAST_WEIGHT)).sum();
        func[terminator].facts |= Facts::WEIGHTED;
        let edges = func.edges_mut(block);
        edges.iter_mut().for_each(|edge| edge.probability = 0.0);
        weights.for_each(|(weight, edge)| edges[edge as usize].probability += weight.max(LEAST_WEIGHT) / total);
    }

    pub(super) fn ret(&mut self) -> Result<()> {
        let (start, ty) = (self.cursor.position(), self.result_type()?);
        if ty != self.buffers.control.result {
            return Err(self.mismatch(start, self.buffers.control.result, ty));
        }
        if ty != Ty::VOID {
            let result = self.operand(ty)?;
            self.push_leaves(result);
        }
        self.builder.terminate(Op::Return, &self.buffers.stack, &[]);
        self.buffers.stack.clear();
        Ok(())
    }

    pub(super) fn resume(&mut self) -> Result<()> {
        let ty = self.exception_type()?;
        let exception = self.operand(ty)?;
        let routine = self.builder.leaf(Op::Address(self.source.module.runtime("_Unwind_Resume"), 0), Type::PTR);
        let args = [self.leaf_of(exception, 0), self.leaf_of(exception, 1)];
        self.builder.call(routine, &args, &[], CallFlags::NO_RETURN | CallFlags::COLD | CallFlags::RESUMES);
        self.builder.terminate(Op::Unreachable, &[], &[]);
        Ok(())
    }
}
