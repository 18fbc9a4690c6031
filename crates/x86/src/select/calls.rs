//! Calls, returns, variadic functions and the jumps through registers.

use regatta_graph::Span;
use regatta_ir::{Access, CallFlags, CallSite, EntityRef, Op, Result, Type, Value};
use regatta_isel::{CallOperands, Patterns, Place, fencing, pass_arguments, return_operands};
use regatta_machine::{Address, Base, Class, Constraint, Control, Inst, Operand};

use super::{Rm, Tiler, def, preferring, read};
use crate::code::Code;
use crate::{R11, RAX};

impl Tiler<'_> {
    pub(super) fn call(&mut self, value: Value, site: CallSite) -> Result<()> {
        let CallOperands { mut operands, is_tail, float_registers } = pass_arguments(self, value, site)?;
        if site.signature.variadic && !site.flags.contains(CallFlags::MUST_TAIL) {
            let count = self.temporary(Type::I32);
            self.load_bits(count, Type::I32, float_registers as u128);
            operands.push(Operand::read(count, Constraint::Fixed(RAX)));
        }

        let callee = self.func.arg(value, 0);
        let is_invoke = matches!(self.op(value), Op::Invoke(_));
        let control = if is_invoke { Control::Invoke } else { Control::Direct };
        match (self.op(callee), is_tail) {
            (Op::Address(symbol, 0), _) => {
                let inst = if is_tail { fencing(Code::TailCall.sized(0)) } else { self.calling(Code::Call.sized(0)) };
                self.emit_at(Inst { control, ..inst }, &operands, Place::of(Address::of(Base::Symbol(symbol), 0)));
            }
            (_, true) => {
                operands.push(Operand::read(self.reg(callee), Constraint::Fixed(R11)));
                self.emit(fencing(Code::TailCall.sized(0)), &operands);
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
        self.emit(fencing(Code::Return.sized(0)), &operands);
    }

    pub(super) fn va_start(&mut self, value: Value) {
        let area = self.save_area();
        let (named, list) = (self.assign_parameters(), self.place(self.func.arg(value, 0)));
        let [integers, floats] = Class::ALL.map(|class| self.saved_offset(class, named.taken[class as usize]) as u128);
        let [offsets, on_stack, saved] = [(); 3].map(|()| self.temporary(Type::I64));
        self.load_bits(offsets, Type::I64, integers | floats << 32);
        self.address_of(on_stack, Place::of(Address::of(Base::Incoming, named.stack_bytes as i32)));
        self.address_of(saved, area);
        for (field, offset) in [(offsets, 0), (on_stack, 8), (saved, 16)] {
            self.store(field, Type::I64, list.plus(offset), Access::default());
        }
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
