//! Stops a recursive function passing its invariant arguments to itself (lambda dropping, after Danvy and Schultz).
//!
//! The function becomes a prelude, which stores them once in its frame, and a private function that recurses with one
//! pointer to that record. So at least two must be invariant. Constant ones are left to cloning, and in tail recursion
//! they need no record.

use regatta_graph::refill;
use regatta_ir::{
    AbiValue, Access, Block, Builder, CallFlags, Effects, EntityRef, Function, FunctionFlags, Module, Op, Ordering,
    SlotData, SlotKind, Span, Type, Value,
};

use super::calls::{
    fits, forward, has_simple_params, invariant_params, is_exact, kept, redirect, rename, retain_args, retain_params,
    self_calls, site_of,
};
use super::cost::Survey;
use crate::copy::{self, folding::like};
use crate::{Cleanup, ModulePass, Program};

/// In a larger function the calls are too small a part to repay the loads.
const MOST_SIZE: u32 = 80;
const FIELD_BYTES: u32 = 8;
const FIELD: Access = Access { align_log2: 3, volatile: false, ordering: Ordering::Plain };

/// The `invariant-args` pass.
#[derive(Default)]
pub struct DropInvariantArguments {
    /// For each value, its field in the record.
    fields: Vec<Option<u32>>,
}

impl ModulePass for DropInvariantArguments {
    fn run(&mut self, program: &mut Program, _: &mut Cleanup) {
        for index in 0..program.functions.len() {
            let (module, func) = (&mut program.module, &mut program.functions[index]);
            let recursions: Vec<_> = self_calls(func).collect();
            if let Some(keeps) = varying_params(module, func, &recursions) {
                let prelude = self.split(module, func, &recursions, &keeps);
                let recursive = std::mem::replace(func, prelude);
                program.functions.push(recursive);
            }
        }
    }
}

/// For each parameter whether it must still be passed, if the function is worth splitting.
fn varying_params(module: &Module, func: &Function, recursions: &[Value]) -> Option<Vec<bool>> {
    let may_split = !recursions.is_empty()
        && !func.flags.intersects(FunctionFlags::COLD | FunctionFlags::OPTIMISE_FOR_SIZE)
        && is_exact(module, func)
        && has_simple_params(func)
        && recursions.iter().all(|&call| fits(func, call, func))
        && matches!(Survey::of(func, module), Survey { is_pinned: false, size: ..=MOST_SIZE, .. });
    let invariants = may_split.then(|| invariant_params(func, recursions))?;
    let varies = |(&param, is_invariant): (&Value, bool)| !is_invariant || func[param].ty.bytes() > FIELD_BYTES;
    let keeps: Vec<_> = func.params(Block::ENTRY).iter().zip(invariants).map(varies).collect();
    (keeps.iter().filter(|&&keeps| !keeps).count() >= 2).then_some(keeps)
}

impl DropInvariantArguments {
    /// Turns `func` into the recursive half, and returns the prelude.
    fn split(&mut self, module: &mut Module, func: &mut Function, recursions: &[Value], keeps: &[bool]) -> Function {
        let (mut prelude, outer_params) = like(func);
        let drops: Vec<_> = keeps.iter().map(|keeps| !keeps).collect();
        refill(&mut self.fields, func.value_count(), None);
        kept(func.params(Block::ENTRY), &drops)
            .zip(0..)
            .for_each(|(param, field)| self.fields[param.index()] = Some(field));

        rename(module, func, "recursive");
        retain_params(func, keeps);
        let record = func.new_node(Op::Param, Type::PTR, &[], func.position);
        func.set_params(Block::ENTRY, &[func.params(Block::ENTRY), &[record]].concat());
        func.signature.params = with_pointer(func, func.signature.params);
        for &call in recursions {
            retain_args(func, call, keeps);
            redirect(func, call, func.symbol);
            func.set_args(call, &[func.args(call), &[record]].concat());
            let site = site_of(func, call).expect("it is a call");
            func.calls[site].signature.params = func.signature.params;
            func.calls[site].effects = func.calls[site].effects.max(Effects::Reads);
        }
        self.load_fields(func, record);

        let size = kept(&outer_params, &drops).count() as u32 * FIELD_BYTES;
        let slot = prelude.slots.push(SlotData { size, align_log2: FIELD.align_log2, kind: SlotKind::Scalar });
        let signature = copy::signature(func, func.signature, &mut prelude);
        let mut builder = Builder::at_end(&mut prelude, Block::ENTRY);
        let record = builder.leaf(Op::Slot(slot), Type::PTR);
        for (param, field) in kept(&outer_params, &drops).zip(0..) {
            let address = builder.offset(record, (field * FIELD_BYTES).into());
            builder.inst(Op::Store(FIELD), Type::VOID, &[address, param]);
        }
        let args: Vec<_> = kept(&outer_params, keeps).chain([record]).collect();
        forward(&mut builder, func.symbol, signature, &args, CallFlags::empty());
        prelude
    }

    /// Loads a field afresh for each use, so that it takes no register across the calls.
    fn load_fields(&self, func: &mut Function, record: Value) {
        let mut builder = Builder::at_end(func, Block::ENTRY);
        let load = |builder: &mut Builder, user: Value, value: Value| {
            let Some(&Some(field)) = self.fields.get(value.index()) else { return value };
            builder.move_before(user);
            let address = builder.offset(record, (field * FIELD_BYTES).into());
            builder.inst(Op::Load(FIELD), builder.ty(value), &[address])
        };
        for block in builder.func.blocks() {
            let mut next = builder.func.first(block);
            while let Some(user) = next {
                next = builder.func[user].next();
                for index in 0..builder.func.args(user).len() {
                    let value = builder.func.arg(user, index);
                    builder.func.args_mut(user)[index] = load(&mut builder, user, value);
                }
                for edge in (0..builder.func.edges(block).len()).filter(|_| next.is_none()) {
                    let args = builder.func.edges(block)[edge].args;
                    for index in 0..args.len as usize {
                        let value = builder.func.list(args)[index];
                        builder.func.list_mut(args)[index] = load(&mut builder, user, value);
                    }
                }
            }
        }
    }
}

fn with_pointer(func: &mut Function, params: Span) -> Span {
    let first = func.abi_values.len();
    func.abi_values.extend_from_within(params.range());
    func.abi_values.push(AbiValue::plain(Type::PTR));
    Span::between(first, func.abi_values.len())
}
