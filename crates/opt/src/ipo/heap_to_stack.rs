//! Moves small heap records that never escape into the frame, where SSA construction can take them apart.
//!
//! A record whose pointer never merges with another is dead by the time that its allocation runs again, so one slot
//! serves it even in a loop.

use regatta_analysis::direct_callee;
use regatta_graph::Flow;
use regatta_ir::{Access, CallFlags, Function, Module, Op, SlotData, SlotKind, Type, Value};
use smallvec::SmallVec;

use super::calls::{has_must_tail, site_of};
use super::escape::{Escapes, Fate};
use crate::{Changed, FunctionPass, Unit, edit};

/// The most that one run adds to a frame. Any function may be part of a deep recursion, through pointers or other
/// modules if not plainly, and may use the heap for that very reason.
const MOST_BYTES: u64 = 32;
/// What `malloc` and `new` promise.
const ALIGN_LOG2: u8 = 4;

/// The `heap-to-stack` pass.
#[derive(Default)]
pub struct HeapToStack {
    escapes: Escapes,
}

#[derive(Clone, Copy, PartialEq)]
enum Routine {
    Allocate { bytes: u64, is_zeroed: bool },
    Free,
}

impl FunctionPass for HeapToStack {
    fn run(&mut self, func: &mut Function, flow: &mut Flow, unit: &Unit) -> Changed {
        let instructions = || flow.loops.order().iter().flat_map(|&block| func.instructions(block));
        let routine = |call| routine(func, call, unit.module);
        let routines: SmallVec<[_; 8]> = instructions().filter_map(|call| Some((call, routine(call)?))).collect();
        if routines.iter().all(|&(_, routine)| routine == Routine::Free) || has_must_tail(func) {
            return Changed::Nothing;
        }
        let frees_result = |call| routine(call) == Some(Routine::Free) && func[func.arg(call, 1)].op == Op::Result(0);
        self.escapes.compute(func, flow.loops.order(), frees_result);

        let mut room = MOST_BYTES;
        let first_slot = func.slots.len();
        for (call, routine) in routines {
            match routine {
                Routine::Allocate { bytes, is_zeroed } if bytes <= room && self.stays(func, call) => {
                    room -= bytes.max(1 << ALIGN_LOG2).min(room);
                    move_to_frame(func, call, bytes, is_zeroed);
                }
                Routine::Allocate { .. } => {}
                Routine::Free => {
                    let freed = func[func.resolve(func.arg(call, 1))].op;
                    if matches!(freed, Op::Slot(slot) if slot.as_u32() as usize >= first_slot) {
                        remove_call(func, call);
                    }
                }
            }
        }
        if func.slots.len() == first_slot {
            return Changed::Nothing;
        }
        // A callee that borrows a record now needs this frame.
        let borrowers = func.calls.values_mut().filter(|site| site.borrowed != 0);
        borrowers.for_each(|site| site.flags -= CallFlags::MAY_TAIL);
        Changed::Graph
    }
}

impl HeapToStack {
    fn stays(&mut self, func: &Function, call: Value) -> bool {
        func.results(call).all(|(_, it)| !self.escapes.fate(func, it).intersects(Fate::ESCAPES | Fate::MERGES))
    }
}

/// What a call does, if it is to the C or C++ library's allocator.
fn routine(func: &Function, call: Value, module: &Module) -> Option<Routine> {
    let site = func.calls[site_of(func, call)?];
    let callee = &module.symbols[direct_callee(func, call)?];
    if callee.is_defined || site.flags.contains(CallFlags::NO_BUILTIN) {
        return None;
    }
    let size = |arg: Value| u64::try_from(func.constant(arg)?).ok().filter(|&bytes| bytes <= MOST_BYTES);
    let results = &func.abi_values[site.signature.results];
    let gives_pointer = matches!(results, [result] if result.ty == Type::PTR);
    let (bytes, is_zeroed) = match (&*callee.name, &func.args(call)[1..]) {
        ("malloc" | "_Znwm" | "_Znam", &[bytes]) => (size(bytes)?, false),
        ("calloc", &[count, each]) => (size(count)? * size(each)?, true),
        ("free" | "_ZdlPv" | "_ZdaPv", [_]) | ("_ZdlPvm" | "_ZdaPvm", [_, _]) => {
            return results.is_empty().then_some(Routine::Free);
        }
        _ => return None,
    };
    (gives_pointer && (1..=MOST_BYTES).contains(&bytes)).then_some(Routine::Allocate { bytes, is_zeroed })
}

fn move_to_frame(func: &mut Function, call: Value, bytes: u64, is_zeroed: bool) {
    let slot = func.slots.push(SlotData { size: bytes as u32, align_log2: ALIGN_LOG2, kind: SlotKind::Array });
    let result = func.results(call).next();
    let mut builder = edit::before(func, call);
    let address = builder.leaf(Op::Slot(slot), Type::PTR);
    if is_zeroed {
        let args = [address, builder.constant(Type::I8, 0), builder.constant(Type::I64, bytes as i64)];
        builder.inst(Op::MemSet(Access { align_log2: ALIGN_LOG2, ..Access::default() }), Type::VOID, &args);
    }
    if let Some((_, result)) = result {
        edit::replace(func, result, address);
    }
    remove_call(func, call);
}

/// An invoke leaves a jump behind.
fn remove_call(func: &mut Function, call: Value) {
    match (func[call].op, func[call].block()) {
        (Op::Invoke(_), Some(block)) => edit::fold_to_jump(func, block, 0),
        _ => func.remove(call),
    }
}
