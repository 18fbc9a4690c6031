//! The walk over blocks and instructions.
//!
//! It runs from the last instruction of the working order to the first, so every user of a value is selected before the
//! value is. Each tile emits forwards and is then reversed in place, and one last reversal puts everything right.

use regatta_graph::{Block, Flow, Frequencies, Span, refill};
use regatta_ir::{self as ir, EntityRef, Error, FunctionFlags, Op, Result, Value};
use regatta_machine::{
    self as machine, Address, Base, BlockData, Constraint, Edge, Effects, Frame, Inst, Opcode, Operand,
};

use crate::memory::copy_memory;
use crate::shape::Shaper;
use crate::usage::Usage;
use crate::variadic::open_function;
use crate::{Operands, Patterns, Place, Selection};

/// Selects every block.
pub fn select_blocks<'a>(patterns: &mut impl Patterns<'a>) -> Result<()> {
    let (func, flow) = (patterns.func, patterns.flow);
    for (number, &block) in flow.loops.order().iter().enumerate().rev() {
        let start = patterns.out.insts.len();
        patterns.block = block;
        for value in std::iter::successors(func.last(block), |&value| func[value].previous()) {
            if patterns.wanted(value).is_some() || func[value].op.has_effect() {
                patterns.root = value;
                tile(patterns, |patterns| select(patterns, value, Block::new(number)))?;
            }
        }
        if block == Block::ENTRY {
            tile(patterns, open_function);
        } else if let Some(invoke) = invoke_before(patterns, block) {
            tile(patterns, |patterns| patterns.after_invoke(invoke));
        }
        let params = if block == Block::ENTRY { Span::default() } else { parameters(patterns, block) };
        let insts = Span::between(start, patterns.out.insts.len());
        let data = &mut patterns.out.blocks[Block::new(number)];
        (data.insts, data.params) = (insts, params);
    }
    finish_function(patterns);
    Ok(())
}

#[inline]
fn tile<'a, P: Patterns<'a>, T>(patterns: &mut P, emit: impl FnOnce(&mut P) -> T) -> T {
    let start = patterns.out.insts.len();
    let result = emit(patterns);
    if patterns.out.insts.len() > start + 1 {
        patterns.out.insts[start..].reverse();
    }
    result
}

/// Selects what is the same on every target, and hands the rest over.
#[inline]
fn select<'a, P: Patterns<'a>>(patterns: &mut P, value: Value, block: Block) -> Result<()> {
    let ordered = |opcode| Inst { effects: Effects::ORDERED, ..Inst::new(opcode, 0) };
    let func = patterns.func;
    match func[value].op {
        // A result is defined by what produces it.
        Op::Result(_) | Op::LifetimeStart(_) | Op::LifetimeEnd(_) => {}
        Op::Jump => {
            patterns.out.blocks[block].args = arguments(patterns);
            patterns.emit(ordered(Opcode::JUMP), &[]);
        }
        Op::Unreachable => patterns.emit(ordered(Opcode::UNREACHABLE), &[]),
        Op::LandingPad(clauses) => {
            patterns.out.blocks[block].landing_pad = Some(clauses);
            let registers = patterns.isa.convention.exception;
            let results = func.results(value).filter_map(|(index, result)| {
                Some(Operand::write(patterns.wanted(result)?, Constraint::Fixed(registers[index])))
            });
            let operands: Operands = results.collect();
            patterns.emit(ordered(Opcode::RECEIVE), &operands);
        }
        Op::TypeId(caught) => {
            let (to, id) = (patterns.vreg(value), patterns.type_id(caught));
            patterns.load_bits(to, func[value].ty, id as u128);
        }
        // These are wanted in registers of their own only where `Patterns::reg` stopped looking through them.
        op @ (Op::Freeze | Op::Trunc) if op == Op::Freeze || func[value].ty.is_scalar_int() => {
            copy_argument(patterns, value);
        }
        Op::Bitcast if func[value].ty.bits() == 128 || func[value].ty == func[func.arg(value, 0)].ty => {
            copy_argument(patterns, value);
        }
        Op::VaCopy => {
            let [to, from] = patterns.args(value).map(|list| patterns.place(list));
            copy_memory(patterns, to, from, P::VA_LIST_BYTES);
        }
        Op::StackSave => {
            let to = patterns.vreg(value);
            patterns.address_of(to, Place::of(Address::of(Base::Outgoing, 0)));
        }
        Op::Alloca { .. } | Op::StackRestore => {
            patterns.out.frame.is_dynamic = true;
            patterns.select(value)?;
        }
        _ => patterns.select(value)?,
    }
    Ok(())
}

fn copy_argument<'a>(patterns: &mut impl Patterns<'a>, value: Value) {
    let (to, from) = (patterns.vreg(value), patterns.reg(patterns.func.arg(value, 0)));
    patterns.copy(to, from);
}

fn invoke_before(selection: &Selection<'_>, block: Block) -> Option<Value> {
    let func = selection.func;
    func.personality?;
    let &[from] = selection.flow.cfg.predecessors(block) else { return None };
    func.last(from).filter(|&last| matches!(func[last].op, Op::Invoke(_)) && func.edges(from)[0].to == block)
}

/// Unused parameters are dropped, here and from the arguments.
fn parameters(selection: &mut Selection<'_>, block: Block) -> Span {
    let start = selection.out.block_values.len();
    for &param in selection.func.params(block) {
        if selection.is_used(param) {
            let vreg = selection.vreg(param);
            selection.out.block_values.push(vreg);
        }
    }
    Span::between(start, selection.out.block_values.len())
}

fn arguments<'a>(patterns: &mut impl Patterns<'a>) -> Span {
    let func = patterns.func;
    let edge = func.edges(patterns.block)[0];
    let start = patterns.out.block_values.len();
    for (&arg, &param) in func.list(edge.args).iter().zip(func.params(edge.to)) {
        if patterns.is_used(param) {
            // The tested value is probably in the right register already, which the constant would have to be put in.
            let is_wide_zero = func.constant(arg) == Some(0) && func[arg].ty.bits() >= 32;
            let same = is_wide_zero.then(|| patterns.known_zero()).flatten().filter(|&it| func[it].ty == func[arg].ty);
            let vreg = patterns.reg(same.unwrap_or(arg));
            patterns.out.block_values.push(vreg);
        }
    }
    Span::between(start, patterns.out.block_values.len())
}

/// Carries over all but the instructions: blocks in the working order, edges, slots and tables.
pub(crate) fn begin_function(
    func: &ir::Function,
    flow: &Flow,
    frequencies: &Frequencies,
    shaper: &Shaper,
    usage: &mut Usage,
    out: &mut machine::Function,
) -> Result<()> {
    out.reset(func.symbol);
    (out.flags, out.entry_count) = (func.flags, func.entry_count);
    out.exceptions.personality = func.personality;
    out.exceptions.clauses.extend_from_slice(&func.clauses);
    out.slots.extend(func.slots.values().copied());
    out.frame.align = func.slots.values().map(|slot| 1 << slot.align_log2).max().unwrap_or(1);
    let slot_bytes: u64 = func.slots.values().map(|slot| u64::from(slot.size) + (1 << slot.align_log2)).sum();
    if slot_bytes > Frame::MAX_BYTES {
        return Err(Error::at(func.position, format!("the stack frame is larger than {} bytes", Frame::MAX_BYTES)));
    }

    // No edge leads to the entry, so it can stand in for the unreachable blocks that labels may name.
    let numbers = &mut usage.machine_blocks;
    refill(numbers, flow.cfg.block_count(), Block::ENTRY);
    for (number, block) in flow.loops.order().iter().enumerate() {
        numbers[block.index()] = Block::new(number);
    }
    for &block in flow.loops.order() {
        let edges =
            func.edges(block).iter().map(|edge| Edge { to: numbers[edge.to.index()], probability: edge.probability });
        out.blocks.push(BlockData {
            edges: Span::append(&mut out.edges, edges),
            frequency: frequencies.of(block),
            source_order: shaper.source_order(block),
            ..BlockData::default()
        });
    }
    out.labels.extend(func.labels.iter().map(|&(symbol, block)| (symbol, numbers[block.index()])));
    Ok(())
}

/// Turns the instructions the right way round, and reserves the registers that the frame turns out to need.
fn finish_function(selection: &mut Selection<'_>) {
    let (out, isa) = (&mut *selection.out, selection.isa);
    out.insts.reverse();
    let count = out.insts.len() as u32;
    for block in out.blocks.values_mut() {
        block.insts.start = count - block.insts.start - block.insts.len;
    }

    let is_realigned = out.frame.align > isa.convention.stack_alignment;
    out.frame.is_realigned = is_realigned;
    let keeps_frame_pointer = out.flags.contains(FunctionFlags::KEEP_FRAME_POINTER)
        || out.flags.contains(FunctionFlags::KEEP_FRAME_POINTER_UNLESS_LEAF)
            && out.insts.iter().any(|inst| inst.effects.contains(Effects::CALLS));
    out.frame.has_frame_pointer |= is_realigned || out.frame.is_dynamic || keeps_frame_pointer;
    if out.frame.has_frame_pointer {
        out.reserved.insert(isa.frame_pointer);
    }
    if is_realigned && out.frame.is_dynamic {
        out.reserved.insert(isa.base_pointer);
    }
}
