//! Calls, returns, variadic functions and the jumps through registers.

use regatta_graph::Span;
use regatta_ir::{Access, CallSite, EntityRef, Op, Result, Type, Value};
use regatta_isel::{CallOperands, Patterns, Place, fencing, pass_arguments, read, return_operands};
use regatta_legalise::SWAP_PAIR;
use regatta_machine::{Address, Base, Class, Clobbers, Constraint, Control, Inst, Operand, RegSet};

use super::Tiler;
use crate::X9;
use crate::code::Code;
use crate::encode::SWAP_PAIR_WRITES;
use crate::immediate::Modifier;

impl Tiler<'_> {
    pub(super) fn call(&mut self, value: Value, site: CallSite) -> Result<()> {
        let CallOperands { operands, is_tail, .. } = pass_arguments(self, value, site)?;
        let callee = self.func.arg(value, 0);
        let symbol = if let Op::Address(symbol, 0) = self.op(callee) { Some(symbol) } else { None };
        let inst = match self.op(value) {
            _ if is_tail => fencing(Code::TailCall.sized(0)),
            Op::Invoke(_) => Inst { control: Control::Invoke, ..self.calling(Code::Call.sized(0)) },
            _ if symbol.is_some_and(|symbol| &*self.module.symbols[symbol].name == SWAP_PAIR) => {
                self.swap_pair(&operands);
                return Ok(());
            }
            _ => self.calling(Code::Call.sized(0)),
        };
        if let Some(symbol) = symbol {
            self.emit_at(inst, &operands, Place::of(Address::of(Base::Symbol(symbol), 0)));
        } else {
            let callee = Operand::read(self.reg(callee), if is_tail { Constraint::Fixed(X9) } else { Constraint::Reg });
            self.emit_with_last(inst, &operands, callee);
        }
        Ok(())
    }

    fn swap_pair(&mut self, operands: &[Operand]) {
        let clobbers = self.clobbers(Clobbers { whole: SWAP_PAIR_WRITES.into_iter().collect(), upper: RegSet::EMPTY });
        self.emit(Inst { clobbers, ..fencing(Code::SwapPair.sized(8)) }, operands);
    }

    pub(super) fn ret(&mut self, value: Value) {
        let operands = return_operands(self, value);
        self.emit(fencing(Code::Return.sized(0)), &operands);
    }

    /// A `va_list` points at the stack arguments and at the end of each class's saved registers, and then has the
    /// negative distance from each end to the next unnamed argument.
    pub(super) fn va_start(&mut self, value: Value) {
        let area = self.save_area();
        let (named, list) = (self.assign_parameters(), self.place(self.func.arg(value, 0)));
        let ends =
            Class::ALL.map(|class| self.saved_offset(class, self.isa.convention.arguments[class as usize].len()));
        let on_stack = Place::of(Address::of(Base::Incoming, named.stack_bytes as i32));
        for (place, offset) in [(on_stack, 0), (area.plus(ends[0]), 8), (area.plus(ends[1]), 16)] {
            let field = self.temporary(Type::PTR);
            self.address_of(field, place);
            self.store(field, Type::PTR, list.plus(offset), Access::default());
        }
        let [integers, floats] = Class::ALL.map(|class| {
            i64::from((self.saved_offset(class, named.taken[class as usize]) - ends[class as usize]).cast_unsigned())
        });
        let distances = self.constant(8, integers | floats << 32);
        self.store(distances, Type::I64, list.plus(24), Access::default());
    }

    pub(super) fn jump_through_table(&mut self, value: Value, cases: Span) {
        let (table, index) = (self.table(cases), self.reg(self.func.arg(value, 0)));
        let [start, entry] = [(); 2].map(|()| self.temporary(Type::I64));
        self.address_of(start, Place::of(Address::of(Base::Table(table), 0)));
        let at = (Place::based(start, 0).indexed(index, 4), Modifier::LSL);
        self.emit_load(Code::Ldrs64.sized(4), entry, at, Access::default());
        let target = self.make(Code::Add.sized(8), Type::PTR, [start, entry]);
        self.emit(Inst { control: Control::Table, ..Code::Br.ordered(8, table.index() as i64) }, &[read(target)]);
    }

    pub(super) fn indirect_jump(&mut self, value: Value) {
        let target = self.reg(self.func.arg(value, 0));
        self.emit(Inst { control: Control::Indirect, ..Code::Br.ordered(8, 0) }, &[read(target)]);
    }
}
