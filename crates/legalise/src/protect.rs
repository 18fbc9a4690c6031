//! The stack protector: a secret is put above the frame's arrays on entry, and compared before each return.

use regatta_ir::{Access, Block, CallFlags, Edge, Function, FunctionFlags, IntCond, Op, Ordering};
use regatta_ir::{SlotKind, Type, Value};

use crate::lowering::Lowering;

/// The smallest array that `-fstack-protector` guards.
const SMALLEST_BUFFER: u32 = 8;
const FAILURE_CHANCE: f32 = 1e-6;
const GUARD: Access = Access { align_log2: 3, volatile: true, ordering: Ordering::Plain };

impl Lowering<'_> {
    /// Guards the frame if the function's flags ask for that. `blocks` are the reachable ones.
    pub fn protect_stack(&mut self, blocks: &[Block]) {
        if !needs_guard(self.builder.func, blocks) {
            return;
        }
        self.builder.move_before(self.builder.func.first(Block::ENTRY).expect("a block is not empty"));
        let slot = self.new_slot(8, SlotKind::Guard);
        let (address, secret) =
            (self.builder.leaf(Op::Slot(slot), Type::PTR), self.builder.inst(Op::StackGuard, Type::PTR, &[]));
        self.store(GUARD, address, 0, secret);
        for &block in blocks {
            if let Some(exit) = exit_of(self.builder.func, block) {
                self.builder.move_before(exit);
                self.check_guard(address);
            }
        }
    }

    fn check_guard(&mut self, address: Value) {
        let (copy, secret) =
            (self.load(GUARD, address, 0, Type::PTR), self.builder.inst(Op::StackGuard, Type::PTR, &[]));
        let is_intact = self.compare(IntCond::Equal, copy, secret);
        let blocks @ [failure, success] = [self.builder.func.new_block(), self.builder.func.new_block()];
        let edges = [Edge::new(success, 1.0 - FAILURE_CHANCE), Edge::new(failure, FAILURE_CHANCE)];
        self.detour((Op::Branch, &[is_intact], &edges), blocks, |this| {
            let callee = this.routine("__stack_chk_fail");
            this.builder.call(callee, &[], &[], CallFlags::NO_UNWIND | CallFlags::NO_RETURN | CallFlags::COLD);
            this.builder.terminate(Op::Unreachable, &[], &[]);
        });
    }
}

/// The instruction by which `block` gives up the frame, if it does: a return, or a tail call before one.
fn exit_of(func: &Function, block: Block) -> Option<Value> {
    let last = func.last(block).filter(|&last| func[last].op == Op::Return)?;
    let is_tail_call = |&value: &Value| match func[value].op {
        Op::Call(site) => func.calls[site].flags.contains(CallFlags::MUST_TAIL),
        _ => false,
    };
    Some(func.instructions(block).find(is_tail_call).unwrap_or(last))
}

fn needs_guard(func: &Function, blocks: &[Block]) -> bool {
    let is_strong = func.flags.contains(FunctionFlags::PROTECT_STRONG);
    if func.flags.contains(FunctionFlags::PROTECT_ALWAYS) {
        return true;
    }
    if !is_strong && !func.flags.contains(FunctionFlags::PROTECT_ARRAYS) {
        return false;
    }
    let has_buffer =
        func.slots.values().any(|slot| slot.kind == SlotKind::Array && (is_strong || slot.size >= SMALLEST_BUFFER));
    let is_risky = |value: Value| matches!(func[value].op, Op::Alloca { .. }) || is_strong && leaks_slot(func, value);
    let passes_slot = |edge: &Edge| is_strong && func.list(edge.args).iter().any(|&arg| is_in_frame(func, arg));
    has_buffer
        || blocks
            .iter()
            .any(|&block| func.instructions(block).any(is_risky) || func.edges(block).iter().any(passes_slot))
}

/// Whether `value` uses a slot's address for more than a load or store at a constant offset.
fn leaks_slot(func: &Function, value: Value) -> bool {
    let harmless = match func[value].op {
        Op::Load(_) | Op::Store(_) => 1,
        Op::PtrAdd => {
            let is_slot = matches!(func[func.arg(value, 0)].op, Op::Slot(_));
            usize::from(is_slot && func.constant(func.arg(value, 1)).is_some())
        }
        _ => 0,
    };
    func.args(value)[harmless..].iter().any(|&arg| is_in_frame(func, arg))
}

/// Whether `value` is a slot's address, or one offset from it.
fn is_in_frame(func: &Function, value: Value) -> bool {
    let value = func.resolve(value);
    let base = if func[value].op == Op::PtrAdd { func.arg(value, 0) } else { value };
    matches!(func[base].op, Op::Slot(_))
}
