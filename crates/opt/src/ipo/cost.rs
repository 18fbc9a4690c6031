//! The size of a body, in rough machine instructions: as it is, and as it would be with one call's arguments.

use regatta_graph::{BitSet, FlowGraph, refill};
use regatta_ir::{Block, CallFlags, EntityRef, Function, Module, Op, Value};

use crate::copy::folding::{Outcome, outcome};

/// What a call costs beyond its arguments: itself, the return, and some of the registers that it makes others save.
const CALL: u32 = 4;
/// What it is worth to learn which function a pointer calls.
const DIRECT_CALL_BONUS: u32 = 25;

/// The size of one instruction.
#[inline]
pub fn cost(func: &Function, value: Value) -> u32 {
    match func[value].op {
        Op::LifetimeStart(_) | Op::LifetimeEnd(_) | Op::Result(_) | Op::LandingPad(_) => 0,
        Op::Freeze | Op::Trunc | Op::Jump | Op::Return | Op::Unreachable => 0,
        Op::PtrAdd => func.constant(func.arg(value, 1)).is_none().into(),
        Op::Call(_) | Op::Invoke(_) => CALL + func.args(value).len() as u32 - 1,
        Op::MemCopy(_) | Op::MemMove(_) | Op::MemSet(_) => CALL,
        Op::Switch(cases) => 2 + cases.len,
        _ => 1,
    }
}

/// What decides whether a body may be copied, and what that costs.
#[derive(Clone, Copy, Default)]
pub struct Survey {
    pub size: u32,
    pub frame_bytes: u64,
    /// It depends on being the very function that it is, with a frame of its own.
    pub is_pinned: bool,
    pub calls_itself: bool,
}

impl Survey {
    pub fn of(func: &Function, module: &Module) -> Survey {
        let frame_bytes = func.slots.values().map(|slot| u64::from(slot.size)).sum();
        let is_pinned = !func.labels.is_empty() || func.signature.variadic || crate::is_off_limits(func);
        let mut survey = Survey { size: 0, frame_bytes, is_pinned, calls_itself: false };
        let resume = Op::Address(module.runtime("_Unwind_Resume"), 0);
        for value in func.blocks().flat_map(|block| func.instructions(block)) {
            survey.size += cost(func, value);
            match func[value].op {
                Op::Alloca { .. } | Op::FrameAddress | Op::ReturnAddress | Op::IndirectJump => survey.is_pinned = true,
                Op::Call(site) | Op::Invoke(site) => {
                    let (callee, flags) = (func[func.arg(value, 0)].op, func.calls[site].flags);
                    survey.calls_itself |= callee == Op::Address(func.symbol, 0);
                    survey.is_pinned |= flags.contains(CallFlags::MUST_TAIL);
                    survey.is_pinned |= callee == resume && !flags.contains(CallFlags::RESUMES);
                }
                _ => {}
            }
        }
        survey
    }
}

/// What a call's arguments tell of a value in the callee.
#[derive(Clone, Copy, PartialEq)]
pub enum Known {
    Nothing,
    Bits(i64),
    Symbol,
    /// A fixed place in the caller's frame, which SSA construction is likely to turn into a register.
    Frame,
}

impl Known {
    pub fn of(func: &Function, mut value: Value) -> Known {
        if func[value].op == Op::PtrAdd && func.constant(func.arg(value, 1)).is_some() {
            value = func.arg(value, 0);
            return if matches!(func[value].op, Op::Slot(_)) { Known::Frame } else { Known::Nothing };
        }
        match func[value].op {
            Op::Const(bits) => Known::Bits(bits),
            Op::Address(..) => Known::Symbol,
            Op::Slot(_) => Known::Frame,
            _ => Known::Nothing,
        }
    }
}

/// A dry run of the [copier](crate::copy::folding), which stops as soon as the answer is too large.
#[derive(Default)]
pub struct Appraiser {
    known: Vec<Known>,
    reached: BitSet,
    pending: Vec<Block>,
}

impl Appraiser {
    /// The size of what is left of `func` given `args`, if that is at most `limit`.
    pub fn size_given(&mut self, func: &Function, args: impl Iterator<Item = Known>, limit: u32) -> Option<u32> {
        refill(&mut self.known, func.value_count(), Known::Nothing);
        func.params(Block::ENTRY).iter().zip(args).for_each(|(param, arg)| self.known[param.index()] = arg);
        self.reached.reset(func.block_count());
        refill(&mut self.pending, 1, Block::ENTRY);
        let (mut size, mut bonus) = (0, 0);
        while let Some(block) = self.pending.pop() {
            for value in func.instructions(block) {
                let is_call = matches!(func[value].op, Op::Call(_) | Op::Invoke(_));
                if is_call && self.known[func.arg(value, 0).index()] == Known::Symbol {
                    bonus = DIRECT_CALL_BONUS;
                }
                size += self.step(func, block, value);
            }
            if size > limit + DIRECT_CALL_BONUS {
                return None;
            }
        }
        Some(size.saturating_sub(bonus)).filter(|&size| size <= limit)
    }

    /// Notes what an instruction gives or where it leads, and returns what it costs.
    fn step(&mut self, func: &Function, block: Block, value: Value) -> u32 {
        let args = func.args(value);
        let known = |arg: Value| func.constant(arg).map_or(self.known[arg.index()], Known::Bits);
        let bits = |index| if let Known::Bits(bits) = known(*args.get(index)?) { Some(bits) } else { None };
        self.known[value.index()] = match (outcome(func, value, bits), func[value].op) {
            (Outcome::Bits(bits), _) => Known::Bits(bits),
            (Outcome::Argument(index), _) => known(args[index]),
            (Outcome::Edge(index), _) => {
                self.reach(func.edges(block)[index].to);
                Known::Nothing
            }
            (_, Op::PtrAdd) if known(args[0]) == Known::Frame && bits(1).is_some() => Known::Frame,
            (_, Op::Load(_) | Op::Store(_)) if known(args[0]) == Known::Frame => Known::Nothing,
            _ => {
                if func[value].next().is_none() {
                    func.edges(block).iter().for_each(|edge| self.reach(edge.to));
                }
                return cost(func, value);
            }
        };
        0
    }

    fn reach(&mut self, block: Block) {
        if self.reached.insert(block.index()) {
            self.pending.push(block);
        }
    }
}
