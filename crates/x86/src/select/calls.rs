//! Calls, returns, variadic functions and the jumps through registers.

use regatta_graph::Span;
use regatta_ir::{Access, CallFlags, CallSite, EntityRef, Op, Result, Slot, Symbol, Type, Value};
use regatta_isel::{
    CallOperands, Operands, Patterns, Place, copy_memory, pass_arguments, receive_arguments, return_operands,
};
use regatta_machine::{Address, Base, Class, Constraint, Control, Effects, Inst, Operand, Reg, VReg};
use smallvec::SmallVec;

use super::{Rm, Tiler, def, preferring, read};
use crate::code::Code;
use crate::{R11, RAX};

const VA_LIST_BYTES: u64 = 24;
/// The register save area holds six integer registers and then eight vector ones.
const SAVED_INTEGER_BYTES: i32 = 48;
const SAVE_AREA_BYTES: u32 = 176;

/// What a variadic function's body needs its entry to provide. The entry is selected last.
#[derive(Default)]
pub struct Variadic {
    save_area: Option<Slot>,
    /// The argument registers that no named parameter takes, and `rax`.
    unnamed: SmallVec<[(Reg, VReg); 15]>,
}

impl Tiler<'_> {
    pub(super) fn call(&mut self, value: Value, site: CallSite) -> Result<()> {
        let CallOperands { mut operands, is_tail, float_registers } = pass_arguments(self, value, site)?;
        // A variadic `musttail` call passes on the unnamed arguments that its caller was given.
        if site.signature.variadic && site.flags.contains(CallFlags::MUST_TAIL) {
            operands.extend(
                self.unnamed_registers().iter().map(|&(reg, vreg)| Operand::read(vreg, Constraint::Fixed(reg))),
            );
        } else if site.signature.variadic {
            let count = self.temporary(Type::I32);
            self.load_bits(count, Type::I32, float_registers as u128);
            operands.push(Operand::read(count, Constraint::Fixed(RAX)));
        }

        let callee = self.func.arg(value, 0);
        let is_invoke = matches!(self.op(value), Op::Invoke(_));
        let control = if is_invoke { Control::Invoke } else { Control::Direct };
        match (self.op(callee), is_tail) {
            (Op::Address(symbol, 0), _) => {
                let inst = if is_tail { leaving(Code::TailCall) } else { self.calling(Code::Call.sized(0)) };
                self.emit_at(Inst { control, ..inst }, &operands, Place::of(Address::of(Base::Symbol(symbol), 0)));
            }
            (_, true) => {
                operands.push(Operand::read(self.reg(callee), Constraint::Fixed(R11)));
                self.emit(leaving(Code::TailCall), &operands);
            }
            (_, false) => {
                // With few registers and many arguments there may be none left for an index.
                let is_simple = |pointer| self.address_sum(pointer, super::memory::SCALES).index.is_none();
                let callee = if self.foldable_load(callee).is_some_and(is_simple) {
                    self.rm(callee, 8)
                } else {
                    Rm::Reg(self.reg(callee))
                };
                let inst = self.calling(Code::CallIndirect.sized(8));
                self.emit_rm(Inst { control, ..inst }, &operands, callee);
            }
        }
        if !is_invoke && !is_tail {
            self.pop_results(value);
        }
        Ok(())
    }

    pub(super) fn call_with_integers(&mut self, routine: Symbol, args: &[VReg]) {
        let registers = &self.isa.convention.arguments[Class::Int as usize];
        let operands: Operands =
            args.iter().zip(registers).map(|(&arg, &reg)| Operand::read(arg, Constraint::Fixed(reg))).collect();
        let inst = self.calling(Code::Call.sized(0));
        self.emit_at(inst, &operands, Place::of(Address::of(Base::Symbol(routine), 0)));
    }

    /// `inst` with the effects and clobbers of a call.
    pub(super) fn calling(&mut self, inst: Inst) -> Inst {
        let clobbers = self.selection.clobbers(self.selection.isa.convention.call_clobbers);
        Inst { effects: Effects::CALLS | Effects::ORDERED | Effects::READS | Effects::WRITES, clobbers, ..inst }
    }

    /// Takes a call's `f80` results off the x87 stack, wanted or not.
    pub(super) fn pop_results(&mut self, call: Value) {
        let func = self.func;
        let (Op::Call(site) | Op::Invoke(site)) = func[call].op else { return };
        for (index, result) in func.abi_values[func.calls[site].signature.results].iter().enumerate() {
            if result.ty == Type::F80 {
                match func.results(call).find(|&(each, _)| each == index).and_then(|(_, value)| self.wanted(value)) {
                    Some(to) => self.pop(to, Type::F80),
                    None => self.emit(Code::Fpop.ordered(0), &[]),
                }
            }
        }
    }

    pub(super) fn ret(&mut self, value: Value) {
        let func = self.func;
        for &result in func.args(value).iter().rev().filter(|&&result| func[result].ty == Type::F80) {
            self.push(result);
        }
        let mut operands = return_operands(self, value);
        if let (Some(pointer), []) = (self.struct_return(), func.args(value)) {
            operands.push(Operand::read(self.reg(pointer), Constraint::Fixed(RAX)));
        }
        self.emit(leaving(Code::Return), &operands);
    }

    /// Opens the function.
    pub(super) fn receive(&mut self) {
        let unnamed = std::mem::take(&mut self.variadic.unnamed);
        let also: Operands = unnamed.iter().map(|&(reg, vreg)| Operand::write(vreg, Constraint::Fixed(reg))).collect();
        receive_arguments(self, &also);
        let Some(area) = self.variadic.save_area else { return };
        for (reg, vreg) in unnamed {
            let order = &self.isa.convention.arguments[reg.class() as usize];
            let Some(position) = order.iter().position(|&each| each == reg) else { continue };
            let (ty, offset) = match reg.class() {
                Class::Int => (Type::I64, 8 * position as i32),
                Class::Float => (Type::I8X16, SAVED_INTEGER_BYTES + 16 * position as i32),
            };
            self.store(vreg, ty, Place::of(Address::of(Base::Slot(area), offset)), Access::default());
        }
    }

    fn unnamed_registers(&mut self) -> &[(Reg, VReg)] {
        if self.variadic.unnamed.is_empty() {
            let named = self.assign_parameters();
            for &reg in named.free(Class::Int).iter().chain(named.free(Class::Float)).chain(&[RAX]) {
                let vreg = self.temporary(if reg.class() == Class::Int { Type::I64 } else { Type::I8X16 });
                self.variadic.unnamed.push((reg, vreg));
            }
        }
        &self.variadic.unnamed
    }

    pub(super) fn va_start(&mut self, value: Value) {
        self.unnamed_registers();
        let area = *self.variadic.save_area.get_or_insert_with(|| self.selection.new_slot(SAVE_AREA_BYTES, 4));
        let (named, list) = (self.assign_parameters(), self.place(self.func.arg(value, 0)));
        let [integers, floats] = named.taken.map(|count| count as u128);
        let [offsets, on_stack, saved] = [(); 3].map(|()| self.temporary(Type::I64));
        self.load_bits(offsets, Type::I64, (8 * integers) | (SAVED_INTEGER_BYTES as u128 + 16 * floats) << 32);
        self.address_of(on_stack, Place::of(Address::of(Base::Incoming, named.stack_bytes as i32)));
        self.address_of(saved, Place::of(Address::of(Base::Slot(area), 0)));
        for (field, offset) in [(offsets, 0), (on_stack, 8), (saved, 16)] {
            self.store(field, Type::I64, list.plus(offset), Access::default());
        }
    }

    pub(super) fn va_copy(&mut self, value: Value) {
        let [to, from] = self.args(value).map(|list| self.place(list));
        copy_memory(self, to, from, VA_LIST_BYTES);
    }

    pub(super) fn jump_through_table(&mut self, value: Value, cases: Span) {
        let (table, index) = (self.table(cases), self.reg(self.func.arg(value, 0)));
        let [start, entry, target] = [(); 3].map(|()| self.temporary(Type::I64));
        self.address_of(start, Place::of(Address::of(Base::Table(table), 0)));
        self.emit_rm(Code::MovSxd.sized(4), &[def(entry)], Rm::Memory(Place::based(start, 0).indexed(index, 4)));
        self.emit(Code::Sum.sized(8), &[preferring(target), read(entry), read(start)]);
        let inst = Inst { control: Control::Table, immediate: table.index() as i64, ..Code::JumpRm.ordered(8) };
        self.emit(inst, &[read(target)]);
    }

    pub(super) fn indirect_jump(&mut self, value: Value) {
        let target = self.rm(self.func.arg(value, 0), 8);
        self.emit_rm(Inst { control: Control::Indirect, ..Code::JumpRm.ordered(8) }, &[], target);
    }
}

/// An instruction that leaves the function, and with it all memory to the caller or callee.
fn leaving(code: Code) -> Inst {
    Inst { effects: Effects::ORDERED | Effects::READS | Effects::WRITES, ..code.sized(0) }
}
