//! Brings a function's `indirectbr`s to the form that [`Op::IndirectJump`] asks for: one jump, whose edges lead to
//! trampolines that nothing else reaches. Moves for an edge then always have a block to go in.
//!
//! Clang emits one `indirectbr` for a function, so merging several is rare, and is written for clarity and not speed.

use regatta_graph::Flow;
use regatta_ir::edit::terminator;
use regatta_ir::{Access, Block, Builder, Edge, EntityRef, Op, SlotData, SlotKind, Span, Type, Value};
use rustc_hash::FxHashMap;

/// Merges the jumps that end `blocks`; none if that would take more than `budget` values.
pub fn merge(builder: &mut Builder, blocks: &[Block], budget: usize) -> Option<()> {
    if let &[only] = blocks {
        add_trampolines(builder, only);
        return Some(());
    }
    let mut before = Flow::default();
    before.compute(builder.func);
    let (reachable, dead): (Vec<Block>, Vec<Block>) = blocks.iter().partition(|&&block| before.cfg.is_reachable(block));
    dead.into_iter().for_each(|block| end_with(builder, block, Op::Unreachable, &[], &[]));
    if !reachable.is_empty() {
        let dispatch = join(builder, &reachable, budget)?;
        repair_dominance(builder, &before);
        add_trampolines(builder, dispatch);
    }
    Some(())
}

/// Replaces a block's terminator.
fn end_with(builder: &mut Builder, block: Block, op: Op, args: &[Value], edges: &[Edge]) {
    builder.func.remove(terminator(builder.func, block));
    builder.move_to_end(block);
    builder.terminate(op, args, edges);
}

/// Makes each label name a new block that jumps to the old one. A target whose address is never taken is dropped.
fn add_trampolines(builder: &mut Builder, block: Block) {
    let labels: FxHashMap<Block, usize> = builder.func.labels.iter().zip(0..).map(|(label, i)| (label.1, i)).collect();
    let mut edges = builder.func.edges(block).to_vec();
    edges.retain(|edge| labels.contains_key(&edge.to));
    if edges.is_empty() {
        return end_with(builder, block, Op::Unreachable, &[], &[]);
    }
    builder.position = builder.func[terminator(builder.func, block)].position;
    let total: f32 = edges.iter().map(|edge| edge.probability).sum();
    for edge in &mut edges {
        let trampoline = builder.func.new_block();
        builder.func.labels[labels[&edge.to]].1 = trampoline;
        builder.move_to_end(trampoline);
        builder.terminate(Op::Jump, &[], &[Edge { probability: 1.0, ..*edge }]);
        *edge = Edge::new(trampoline, edge.probability / total);
    }
    builder.func.set_edges(block, &edges);
}

/// Sends all of `blocks` to a new block that makes their jump, and passes on what their targets' parameters need.
fn join(builder: &mut Builder, blocks: &[Block], budget: usize) -> Option<Block> {
    let mut params = vec![builder.leaf(Op::Param, Type::PTR)];
    let mut edges: Vec<Edge> = Vec::new();
    // For each target, the index of its edge and of the first parameter that carries its arguments.
    let mut places = FxHashMap::default();
    for edge in blocks.iter().flat_map(|&block| builder.func.edges(block).to_vec()).collect::<Vec<_>>() {
        let &mut (index, _) = places.entry(edge.to).or_insert_with(|| {
            let first = params.len();
            for param in builder.func.params(edge.to).to_vec() {
                params.push(builder.leaf(Op::Param, builder.ty(param)));
            }
            edges.push(Edge { to: edge.to, args: builder.func.new_list(&params[first..]), probability: 0.0 });
            (edges.len() - 1, first)
        });
        edges[index].probability += edge.probability / blocks.len() as f32;
    }
    if blocks.len().saturating_mul(params.len()) > budget {
        return None;
    }
    let dispatch = builder.func.new_block();
    builder.func.set_params(dispatch, &params);
    builder.move_to_end(dispatch);
    builder.terminate(Op::IndirectJump, &params[..1], &edges);

    let unused: Vec<Value> = params.iter().map(|&param| builder.leaf(Op::Undef, builder.ty(param))).collect();
    for &block in blocks {
        let (func, mut args) = (&mut *builder.func, unused.clone());
        args[0] = func.arg(terminator(func, block), 0);
        for edge in func.edges(block) {
            args[places[&edge.to].1..][..edge.args.len as usize].copy_from_slice(func.list(edge.args));
        }
        let edge = Edge { to: dispatch, args: func.new_list(&args), probability: 1.0 };
        end_with(builder, block, Op::Jump, &[], &[edge]);
    }
    Some(dispatch)
}

/// If the jumps had different targets, joining them added paths that never run but on which a definition may be
/// missing. Such a value goes through a stack slot.
fn repair_dominance(builder: &mut Builder, before: &Flow) {
    let mut after = Flow::default();
    after.compute(builder.func);
    let mut repair = Repair { before, after, slots: vec![None; builder.func.value_count()] };
    for &block in before.cfg.reverse_postorder() {
        for user in builder.func.instructions(block).collect::<Vec<_>>() {
            for index in 0..builder.func.args(user).len() {
                builder.func.args_mut(user)[index] = repair.reach(builder, builder.func.arg(user, index), user);
            }
        }
        let last = terminator(builder.func, block);
        for args in builder.func.edges(block).iter().map(|edge| edge.args).collect::<Vec<Span>>() {
            for index in 0..args.len as usize {
                builder.func.list_mut(args)[index] = repair.reach(builder, builder.func.list(args)[index], last);
            }
        }
    }
}

struct Repair<'a> {
    before: &'a Flow,
    after: Flow,
    /// The address of the slot that holds each value, if one does.
    slots: Vec<Option<Value>>,
}

impl Repair<'_> {
    /// `value`, or a reload of it if it no longer dominates `user`.
    fn reach(&mut self, builder: &mut Builder, value: Value, user: Value) -> Value {
        let (Some(home), Some(block)) = (builder.func[value].block(), builder.func[user].block()) else { return value };
        let was_available = self.before.cfg.is_reachable(home) && self.before.dominators.dominates(home, block);
        if !was_available || self.after.dominators.dominates(home, block) {
            return value;
        }
        let ty = builder.ty(value);
        let address = *self.slots[value.index()].get_or_insert_with(|| {
            let slot = builder.func.slots.push(SlotData { size: ty.bytes(), align_log2: 0, kind: SlotKind::Scalar });
            let address = builder.leaf(Op::Slot(slot), Type::PTR);
            builder.move_before(terminator(builder.func, home));
            builder.inst(Op::Store(Access::default()), Type::VOID, &[address, value]);
            address
        });
        builder.move_before(user);
        builder.inst(Op::Load(Access::default()), ty, &[address])
    }
}
