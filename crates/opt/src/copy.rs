//! Copies blocks from one function into another, with the slots, calls and pooled lists that they refer to.

pub(crate) mod folding;

use cranelift_entity::packed_option::PackedOption;
use regatta_graph::refill;
use regatta_ir::{Block, CallId, Case, Edge, EntityRef, Function, Op, Signature, Slot, Span, Value};

/// Remembers what the last copy made of each block, value and slot.
#[derive(Default)]
pub struct Copier {
    blocks: Vec<PackedOption<Block>>,
    values: Vec<PackedOption<Value>>,
    slots: Vec<PackedOption<Slot>>,
    list: Vec<Value>,
    edges: Vec<Edge>,
}

impl Copier {
    /// Makes `to` a function like `from` that has only `blocks`: the reachable ones, with the entry first.
    pub fn copy_whole(&mut self, from: &Function, blocks: &[Block], to: &mut Function) {
        begin_like(from, to);
        self.copy(from, blocks, to);
        for &(symbol, block) in &from.labels {
            // Code may still hold the address of a block that nothing reaches.
            let block = self.blocks[block.index()].expand().unwrap_or_else(|| {
                let stub = to.new_block();
                to.append(stub, Op::Unreachable, regatta_ir::Type::VOID, &[], from.position);
                stub
            });
            to.labels.push((symbol, block));
        }
    }

    /// Adds copies of `blocks` to `to`, in order. They hold every definition that they use and every target of their
    /// edges, as a function's reachable blocks do. `from` has no aliases.
    pub fn copy(&mut self, from: &Function, blocks: &[Block], to: &mut Function) {
        self.forget(from);
        blocks.iter().for_each(|&block| self.copy_nodes(from, block, to));
        blocks.iter().for_each(|&block| self.connect(from, block, to));
    }

    /// The copy of a block.
    pub fn block(&self, original: Block) -> Block {
        self.blocks[original.index()].expect("an edge leads to a block that was copied")
    }

    /// The copy of a value, if it was copied.
    pub fn value(&self, original: Value) -> Option<Value> {
        self.values[original.index()].expand()
    }

    fn forget(&mut self, from: &Function) {
        refill(&mut self.blocks, from.blocks().len(), None.into());
        refill(&mut self.values, from.value_count(), None.into());
        refill(&mut self.slots, from.slots.len(), None.into());
    }

    /// Makes the copy of a block, with only its parameters so far.
    #[inline]
    fn open_block(&mut self, from: &Function, block: Block, to: &mut Function) -> Block {
        let copy = to.new_block();
        self.blocks[block.index()] = copy.into();
        self.list.clear();
        for &param in from.params(block) {
            let new = to.new_node(Op::Param, from[param].ty, &[], from[param].position);
            self.values[param.index()] = new.into();
            self.list.push(new);
        }
        to.set_params(copy, &self.list);
        copy
    }

    /// The copies' arguments are still the originals', since a use may come before its definition.
    fn copy_nodes(&mut self, from: &Function, block: Block, to: &mut Function) {
        let copy = self.open_block(from, block, to);
        for value in from.instructions(block) {
            let (node, op) = (&from[value], self.op(from, from[value].op, to));
            let new = to.append(copy, op, node.ty, from.args(value), node.position);
            to[new].facts = node.facts;
            self.values[value.index()] = new.into();
        }
    }

    fn connect(&mut self, from: &Function, block: Block, to: &mut Function) {
        let mut next = to.first(self.block(block));
        while let Some(value) = next {
            for index in 0..to.args(value).len() {
                to.args_mut(value)[index] = self.operand(from, to.arg(value, index), to);
            }
            next = to[value].next();
        }
        self.edges.clear();
        for edge in from.edges(block) {
            self.list.clear();
            for &arg in from.list(edge.args) {
                let arg = self.operand(from, arg, to);
                self.list.push(arg);
            }
            self.edges.push(Edge { to: self.block(edge.to), args: to.new_list(&self.list), ..*edge });
        }
        to.set_edges(self.block(block), &self.edges);
    }

    /// Constants are copied when they are first used.
    #[inline]
    fn operand(&mut self, from: &Function, original: Value, to: &mut Function) -> Value {
        self.value(original).unwrap_or_else(|| {
            let node = &from[original];
            assert!(node.op.is_constant(), "{original} is used but is in none of the blocks");
            let op = self.op(from, node.op, to);
            let copy = to.new_node(op, node.ty, &[], node.position);
            self.values[original.index()] = copy.into();
            copy
        })
    }

    fn op(&mut self, from: &Function, op: Op, to: &mut Function) -> Op {
        let mut words = |span: Span| Span::append(&mut to.words, from.words[span].iter().copied());
        match op {
            Op::Wide(span) => Op::Wide(words(span)),
            Op::Shuffle(span) => Op::Shuffle(words(span)),
            Op::Slot(slot) => Op::Slot(self.slot(from, slot, to)),
            Op::LifetimeStart(slot) => Op::LifetimeStart(self.slot(from, slot, to)),
            Op::LifetimeEnd(slot) => Op::LifetimeEnd(self.slot(from, slot, to)),
            Op::Call(site) => Op::Call(call(from, site, to)),
            Op::Invoke(site) => Op::Invoke(call(from, site, to)),
            Op::Asm(index) => {
                to.assembly.push(from.assembly[index as usize].clone());
                Op::Asm(to.assembly.len() as u32 - 1)
            }
            Op::LandingPad(span) => Op::LandingPad(Span::append(&mut to.clauses, from.clauses[span].iter().cloned())),
            Op::Switch(span) => {
                let start = to.cases.len();
                for case in &from.cases[span] {
                    let value = self.operand(from, case.value, to);
                    to.cases.push(Case { value, ..*case });
                }
                Op::Switch(Span::between(start, to.cases.len()))
            }
            _ => op,
        }
    }

    fn slot(&mut self, from: &Function, slot: Slot, to: &mut Function) -> Slot {
        let copy = self.slots[slot.index()].expand().unwrap_or_else(|| to.slots.push(from.slots[slot]));
        self.slots[slot.index()] = copy.into();
        copy
    }
}

/// Empties `to`, and gives it the name, signature and attributes of `from`.
fn begin_like(from: &Function, to: &mut Function) {
    to.reset(from.symbol);
    (to.position, to.flags, to.entry_count) = (from.position, from.flags, from.entry_count);
    (to.personality, to.signature) = (from.personality, signature(from, from.signature, to));
}

fn call(from: &Function, site: CallId, to: &mut Function) -> CallId {
    let mut copy = from.calls[site];
    copy.signature = signature(from, copy.signature, to);
    to.calls.push(copy)
}

/// Copies a signature into the pool of `to`.
pub(crate) fn signature(from: &Function, signature: Signature, to: &mut Function) -> Signature {
    let mut values = |span: Span| Span::append(&mut to.abi_values, from.abi_values[span].iter().copied());
    Signature { results: values(signature.results), params: values(signature.params), ..signature }
}
