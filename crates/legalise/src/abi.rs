//! Signatures, calls and returns with illegal types, passed as LLVM passes them so that the two compilers' code links.
//!
//! Results that do not fit in registers go to memory that the caller provides, through a hidden first parameter.

use regatta_ir::{AbiValue, Access, Block, CallFlags, CallId, CallSite, Effects, Op, Passing, Signature, SlotKind};
use regatta_ir::{Span, Type, Value};
use smallvec::SmallVec;

use crate::Legality;
use crate::legal::{all_legal, has_machine_lanes, has_simple_results, is_legal};
use crate::lowering::{Lowering, Parts};
use crate::promote::{ANY, SIGNS, ZEROS};
use crate::registers::{Types, register_types};

type AbiValues = SmallVec<[AbiValue; 8]>;

/// The form in which a value crosses a call.
enum Carrier {
    Registers,
    /// As the registers of a vector with other lanes.
    Vector(Type),
    /// As the bits of an `f64`, which are those of this vector.
    Short(Type),
    EachLane,
}

impl Carrier {
    fn of(ty: Type, target: &dyn Legality) -> Carrier {
        let fills_registers = ty.lanes().is_power_of_two();
        let is_short = ty.is_vector() && ty.bits() <= 64 && fills_registers && ty.lanes() <= 8;
        if is_short && (ty.bits() == 64 || ty.is_int() && ty.lanes() > 1) && target.has_short_vectors() {
            Carrier::Short(if ty.is_int() { ty.with_lane(Type::int(64 / ty.lanes())) } else { ty })
        } else if ty.lanes() == 1 || has_machine_lanes(ty) && (fills_registers || ty.bits() <= 128) {
            Carrier::Registers
        } else if ty.lane() == Type::F16 {
            Carrier::Vector(ty.as_int())
        } else if fills_registers && ty.is_int() && ty.lane_bits() < 64 {
            let lane = ty.lane_bits().next_power_of_two().max(128 / ty.lanes()).max(8);
            Carrier::Vector(ty.with_lane(Type::int(lane)))
        } else {
            Carrier::EachLane
        }
    }
}

fn carrier_types(ty: Type, target: &dyn Legality) -> Types {
    match Carrier::of(ty, target) {
        Carrier::Short(_) => register_types(Type::F64),
        Carrier::Registers => register_types(ty),
        Carrier::Vector(vector) => register_types(vector),
        Carrier::EachLane => (0..ty.lanes()).flat_map(|_| register_types(ty.lane())).collect(),
    }
}

/// The legal values that stand for `values`.
fn split_values(values: &[AbiValue], are_params: bool, target: &dyn Legality) -> AbiValues {
    let mut split = AbiValues::new();
    for &value in values {
        if is_legal(value.ty) {
            split.push(value);
        } else if value.ty == Type::I128 && are_params {
            let half = AbiValue::plain(Type::I64);
            split.extend([AbiValue { passing: Passing::PairLow, ..half }, half]);
        } else {
            match (&carrier_types(value.ty, target)[..], value.passing) {
                (&[ty], Passing::ArrayStart { .. }) => split.push(AbiValue { ty, ..value }),
                (types, _) => split.extend(types.iter().copied().map(AbiValue::plain)),
            }
        }
    }
    split
}

/// Where each result lies in memory, as a field of a C struct would, and the size of them all.
fn result_offsets(results: &[AbiValue]) -> (SmallVec<[u32; 8]>, u32) {
    let mut end = 0u32;
    let place = |result: &AbiValue| {
        let natural = result.ty.bytes().next_power_of_two();
        let align = if result.ty.is_vector() { natural } else { natural.min(16) };
        let offset = end.next_multiple_of(align);
        end = offset + result.ty.bytes().next_multiple_of(align);
        offset
    };
    (results.iter().map(place).collect(), end)
}

impl Lowering<'_> {
    /// Legalises the function's own signature and the entry's parameters.
    pub fn signature(&mut self) {
        let old = self.builder.func.signature;
        if all_legal(self.builder.func, self.builder.func.params(Block::ENTRY))
            && has_simple_results(self.builder.func, old)
        {
            return;
        }
        let Some((new, in_memory)) = self.split_signature(old) else { return };
        (self.builder.func.signature, self.old_results) = (new, Some(old.results));
        self.builder.move_before(self.builder.func.first(Block::ENTRY).expect("a block is not empty"));
        let old_params = Parts::from(self.builder.func.params(Block::ENTRY));
        let params: Parts =
            self.abi_values(new.params).iter().map(|param| self.builder.leaf(Op::Param, param.ty)).collect();
        self.builder.func.set_params(Block::ENTRY, &params);
        let mut registers = params.into_iter();
        self.result_pointer = if in_memory { registers.next() } else { None };
        for param in old_params {
            let value = self.receive(self.ty(param), &mut registers);
            self.builder.func.alias(param, value);
        }
    }

    /// The legal form of `old`, and whether its results go to memory, unless it is too large.
    fn split_signature(&mut self, old: Signature) -> Option<(Signature, bool)> {
        let values = [old.params, old.results].map(|span| self.abi_values(span));
        self.has_room_for(values.iter().flatten().map(|value| value.ty)).then_some(())?;
        let pool = &mut self.builder.func.abi_values;
        let (mut params, mut results) =
            (split_values(&pool[old.params], true, self.target), split_values(&pool[old.results], false, self.target));
        let in_memory = results.len() > 2 && !self.target.results_fit(&results);
        if in_memory {
            params.insert(0, AbiValue { passing: Passing::StructReturn, ..AbiValue::plain(Type::PTR) });
            results.clear();
        }
        Some((Signature { params: Span::append(pool, params), results: Span::append(pool, results), ..old }, in_memory))
    }

    pub fn split_return(&mut self, ret: Value) {
        let Some(old) = self.old_results.filter(|_| self.finished_return != Some(ret)) else { return };
        let (results, values) = (self.abi_values(old), Parts::from(self.builder.func.args(ret)));
        let mut registers = Parts::new();
        if let Some(pointer) = self.result_pointer {
            for (offset, value) in result_offsets(&results).0.into_iter().zip(values) {
                self.store(Access::default(), pointer, offset, value);
            }
        } else {
            self.send(&values, &results, &mut registers);
        }
        self.builder.func.set_args(ret, &registers);
    }

    pub fn split_call(&mut self, call: Value, site: CallId) {
        let CallSite { signature: old, mut flags, mut effects, .. } = self.builder.func.calls[site];
        let Some((signature, in_memory)) = self.split_signature(old) else { return };
        let (params, results) = (self.abi_values(old.params), self.abi_values(old.results));
        let is_tail = flags.contains(CallFlags::MUST_TAIL);
        let area = match self.result_pointer {
            _ if !in_memory => None,
            Some(own) if is_tail => Some(own),
            _ => {
                flags.remove(CallFlags::MAY_TAIL | CallFlags::MUST_TAIL);
                Some(self.result_area(&results))
            }
        };
        if in_memory {
            effects = Effects::Writes;
        }
        let old_args = Parts::from(self.builder.func.args(call));
        let mut args: Parts = [old_args[0]].into_iter().chain(area).collect();
        self.send(&old_args[1..], &params, &mut args);
        self.builder.func.set_args(call, &args);
        let site = self.builder.func.calls.push(CallSite { signature, flags, effects, borrowed: 0 });
        let is_invoke = matches!(self.builder.func[call].op, Op::Invoke(_));
        self.builder.func[call].op = if is_invoke { Op::Invoke(site) } else { Op::Call(site) };
        self.split_results(call, site, &results, area);
    }

    fn result_area(&mut self, results: &[AbiValue]) -> Value {
        let slot = self.new_slot(result_offsets(results).1, SlotKind::Scalar);
        // The callee may store a long vector with all of its natural alignment, though none needs more than 64.
        let widest = results.iter().filter(|result| result.ty.is_vector()).map(|result| result.ty.bytes()).max();
        self.builder.func.slots[slot].align_log2 = widest.unwrap_or(0).next_power_of_two().clamp(16, 64).ilog2() as u8;
        self.builder.leaf(Op::Slot(slot), Type::PTR)
    }

    /// Replaces the result nodes of `call`, which now has the call site `site`.
    fn split_results(&mut self, call: Value, site: CallId, old: &[AbiValue], area: Option<Value>) {
        let used: SmallVec<[(usize, Value); 4]> = self.builder.func.results(call).collect();
        used.iter().for_each(|&(_, result)| self.builder.func.remove(result));
        let func = &*self.builder.func;
        let after = func[call].next().or_else(|| func.first(func.edges(self.builder.block())[0].to));
        let after = after.expect("something follows a call");
        self.builder.move_before(after);
        let CallSite { signature, flags, .. } = self.builder.func.calls[site];
        let types = self.abi_values(signature.results).into_iter().map(|result| result.ty);
        let registers: Parts = types.enumerate().map(|(index, ty)| self.builder.result(call, index, ty)).collect();
        let returns_them = self.builder.func[after].op == Op::Return
            && self.builder.func.signature.results.len == signature.results.len;
        if flags.contains(CallFlags::MUST_TAIL) && returns_them {
            self.builder.func.set_args(after, &registers);
            self.finished_return = Some(after);
            return;
        }
        let (mut registers, offsets) = (registers.into_iter(), result_offsets(old).0);
        let value_of = |(result, offset): (&AbiValue, u32)| match area {
            Some(area) => self.load(Access::default(), area, offset, result.ty),
            None => self.receive(result.ty, &mut registers),
        };
        let values: Parts = old.iter().zip(offsets).map(value_of).collect();
        used.iter().for_each(|&(index, result)| self.builder.func.alias(result, values[index]));
    }

    /// Adds the registers that carry `values` to `registers`.
    fn send(&mut self, values: &[Value], declared: &[AbiValue], registers: &mut Parts) {
        for (&value, &AbiValue { ty, passing, .. }) in values.iter().zip(declared) {
            let spare = match passing {
                Passing::ZeroExtended => ZEROS,
                Passing::SignExtended => SIGNS,
                _ => ANY,
            };
            match Carrier::of(ty, self.target) {
                Carrier::Short(vector) => {
                    let carried = self.convert(Op::ZExt, value, vector);
                    registers.push(self.cast(carried, Type::F64));
                }
                Carrier::Registers if ty.is_scalar_int() => registers.extend(self.limbs(value, spare)),
                Carrier::Registers => registers.extend(self.registers(value)),
                Carrier::Vector(vector) => {
                    let carried = self.convert(if ty.is_float() { Op::Bitcast } else { Op::SExt }, value, vector);
                    registers.extend(self.registers(carried));
                }
                Carrier::EachLane => registers.extend(self.lanes(value).iter().flat_map(|&lane| self.registers(lane))),
            }
        }
    }

    /// The value of type `ty` that the next few of `registers` carry.
    fn receive(&mut self, ty: Type, registers: &mut dyn Iterator<Item = Value>) -> Value {
        match Carrier::of(ty, self.target) {
            Carrier::Registers => self.assemble(ty, registers),
            Carrier::Short(vector) => {
                let bits = self.assemble(Type::F64, registers);
                let carried = self.cast(bits, vector);
                self.convert(Op::Trunc, carried, ty)
            }
            Carrier::Vector(vector) => {
                let carried = self.assemble(vector, registers);
                self.convert(if ty.is_float() { Op::Bitcast } else { Op::Trunc }, carried, ty)
            }
            Carrier::EachLane => {
                let lanes: Parts = (0..ty.lanes()).map(|_| self.assemble(ty.lane(), registers)).collect();
                self.build(ty, &lanes)
            }
        }
    }

    fn abi_values(&self, span: Span) -> AbiValues {
        self.builder.func.abi_values[span].into()
    }
}
