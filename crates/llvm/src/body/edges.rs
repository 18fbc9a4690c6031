//! What is noted about control flow while a body is read, and the joining of its blocks at the end.
//!
//! Blocks are numbered as their definitions are met, which is source order. A mention may come earlier, so each name of
//! a block first gets a *label*, and edges are turned from labels to blocks when all are known.

use regatta_ir::{Block, Edge, Error, Op, Position, Result, Span, Type, Value};

use super::indirect;
use super::phis::Incoming;
use crate::parser::Parser;
use crate::types::Ty;

/// One function's control flow, as far as it has been read.
#[derive(Default)]
pub struct Control {
    /// The type that the function returns.
    pub(super) result: Ty,
    pub(super) labels: Vec<Label>,
    /// The labels in the order of their definitions.
    pub(super) order: Vec<u32>,
    /// The label of the block being read.
    pub(super) current: u32,
    pub(super) links: Vec<Link>,
    /// The instructions that compute phis' constant operands, each with the predecessor that it belongs in.
    pub(super) displaced: Vec<(u32, Value)>,
    /// The blocks that end in an `indirectbr`.
    pub(super) indirect_jumps: Vec<Block>,
    /// The argument of the latest `llvm.expect`, and its likely value.
    pub expectation: Option<(Value, i64)>,
    /// Whether a lifetime marker is on a pointer that may be any of several slots.
    pub has_vague_lifetime: bool,

    // Scratch space for the phis or terminator of one block.
    pub(super) params: Vec<Value>,
    pub(super) incoming: Vec<Incoming>,
    pub(super) matrix: Vec<Option<Value>>,
    pub(super) edges: Vec<Edge>,
    pub(super) ways: Vec<u32>,
}

/// What is known of one of LLVM's blocks.
#[derive(Clone, Copy)]
pub struct Label {
    pub block: Block,
    /// The number of parameters that come from phis.
    pub phi_leaves: u32,
    /// Those of its landing pad; empty if it has none.
    pub clauses: Span,
    /// The newest of the links from this block.
    pub last_link: Option<u32>,
    /// Scratch: the index of the edge, or at the end the link, by which the block in hand leads here.
    pub edge_index: u32,
}

/// The values that one block's phis take when control comes from one predecessor.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: u32,
    pub to: u32,
    pub args: Span,
    /// The previous link from the same block.
    pub earlier: Option<u32>,
    /// Where a phi names the predecessor.
    pub position: Position,
    pub is_used: bool,
}

impl Control {
    pub fn clear(&mut self) {
        (self.expectation, self.has_vague_lifetime) = (None, false);
        self.labels.clear();
        self.order.clear();
        self.links.clear();
        self.displaced.clear();
        self.indirect_jumps.clear();
        self.params.clear();
        self.incoming.clear();
        self.edges.clear();
    }

    #[inline]
    pub(super) fn new_label(&mut self) -> u32 {
        let clauses = Span::default();
        self.labels.push(Label { block: Block::ENTRY, phi_leaves: 0, clauses, last_link: None, edge_index: 0 });
        self.labels.len() as u32 - 1
    }
}

impl Parser<'_> {
    /// Finishes a body in which every name is defined.
    pub(super) fn connect_blocks(&mut self) -> Result<()> {
        for index in 0..self.buffers.control.order.len() {
            self.connect(self.buffers.control.order[index])?;
        }
        let (func, control) = (&mut *self.builder.func, &self.buffers.control);
        if let Some(stray) = control.links.iter().find(|link| !link.is_used) {
            return Err(self.at(stray.position).complain("is not a predecessor of this block"));
        }
        for &(label, instruction) in &control.displaced {
            let block = control.labels[label as usize].block;
            func.insert(instruction, block, func.last(block));
        }
        func.resolve_aliases();
        if control.has_vague_lifetime {
            self.drop_lifetimes();
        }
        self.list_taken_labels()?;
        let jumps = &self.buffers.control.indirect_jumps;
        if !jumps.is_empty() {
            indirect::merge(&mut self.builder, jumps, self.budget).ok_or_else(|| self.too_large())?;
        }
        Ok(())
    }

    /// Gives the edges out of a block their targets and arguments.
    #[inline]
    fn connect(&mut self, from: u32) -> Result<()> {
        let control = &mut self.buffers.control;
        let Label { block, last_link: mut next, .. } = control.labels[from as usize];
        while let Some(link) = next {
            let Link { to, earlier, .. } = control.links[link as usize];
            (control.labels[to as usize].edge_index, next) = (link, earlier);
        }
        let terminator = &self.builder.func[self.builder.func.last(block).expect("every block was terminated")];
        self.builder.position = terminator.position;
        if matches!(terminator.op, Op::Invoke(_)) {
            return self.connect_invoke(from, block);
        }
        (0..self.builder.func.edges(block).len()).try_for_each(|index| self.connect_edge(from, block, index))
    }

    #[inline(always)]
    fn connect_edge(&mut self, from: u32, block: Block, index: usize) -> Result<()> {
        let (target, args) = self.target(from, self.builder.func.edges(block)[index])?;
        if !target.clauses.is_empty() {
            return Err(self.error("only the unwinding edge of an invoke may lead to a landing pad"));
        }
        let edge = &mut self.builder.func.edges_mut(block)[index];
        (edge.to, edge.args) = (target.block, args);
        Ok(())
    }

    /// The label that an edge holds, and the values for its phis.
    #[inline(always)]
    fn target(&mut self, from: u32, edge: Edge) -> Result<(Label, Span)> {
        let (control, to) = (&mut self.buffers.control, edge.to.as_u32());
        let target = control.labels[to as usize];
        if target.block == Block::ENTRY {
            return Err(self.error("nothing may branch to the entry block"));
        }
        if target.phi_leaves == 0 {
            return Ok((target, Span::default()));
        }
        let func = &mut *self.builder.func;
        match control.links.get_mut(target.edge_index as usize).filter(|link| (link.from, link.to) == (from, to)) {
            // Later stages edit an edge's arguments in place, so two edges cannot share them.
            Some(link) if link.is_used => {
                control.params.extend_from_slice(func.list(link.args));
                let copy = func.new_list(&control.params);
                control.params.clear();
                Ok((target, copy))
            }
            Some(link) => {
                link.is_used = true;
                Ok((target, link.args))
            }
            None => {
                let phi = func[func.params(target.block)[0]].position;
                Err(Error::at(phi, "this phi has no value for one of its block's predecessors"))
            }
        }
    }

    /// The normal edge already has a block of its own. The unwinding one gets a pad that jumps to the shared one.
    fn connect_invoke(&mut self, from: u32, block: Block) -> Result<()> {
        let (normal, unwinding) = (self.builder.func.edges(block)[0], self.builder.func.edges(block)[1]);
        self.connect_edge(from, normal.to, 0)?;
        let (shared, phi_args) = self.target(from, unwinding)?;
        if shared.clauses.is_empty() {
            return Err(self.error("an invoke must unwind to a block that starts with `landingpad`"));
        }
        let (builder, args) = (&mut self.builder, &mut self.buffers.stack);
        let private = builder.func.new_block();
        builder.func.edges_mut(block)[1].to = private;
        builder.move_to_end(private);
        let pad = builder.inst(Op::LandingPad(shared.clauses), Type::VOID, &[]);
        args.extend_from_slice(builder.func.list(phi_args));
        args.extend([builder.result(pad, 0, Type::PTR), builder.result(pad, 1, Type::I32)]);
        builder.jump(shared.block, args);
        args.clear();
        Ok(())
    }

    /// With one marker missing the rest would mislead, so all slots live throughout the function.
    fn drop_lifetimes(&mut self) {
        let func = &mut *self.builder.func;
        let is_marker = |&value: &Value| matches!(func[value].op, Op::LifetimeStart(_) | Op::LifetimeEnd(_));
        let markers: Vec<Value> = func.blocks().flat_map(|block| func.instructions(block)).filter(is_marker).collect();
        markers.into_iter().for_each(|marker| func.remove(marker));
    }

    fn list_taken_labels(&mut self) -> Result<()> {
        let source = self.source;
        for &(name, symbol) in source.tables.taken_labels.get(&self.builder.func.symbol).into_iter().flatten() {
            let block = self.find_label(name).map(|label| self.buffers.control.labels[label as usize].block);
            let position = source.module.symbols[symbol].position;
            let missing = || Error::at(position, "`blockaddress` needs a block of that function, other than its entry");
            self.builder.func.labels.push((symbol, block.filter(|&block| block != Block::ENTRY).ok_or_else(missing)?));
        }
        Ok(())
    }
}
