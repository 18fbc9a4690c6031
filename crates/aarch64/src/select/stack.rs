//! What moves the stack pointer or looks into the frame.

use regatta_ir::{Access, Op, Type, Value};
use regatta_isel::{Patterns, Place, def, fencing, read};
use regatta_machine::{Address, Base, Effects, Inst, VReg};

use super::Tiler;
use crate::code::Code;

impl Tiler<'_> {
    pub(super) fn stack_operation(&mut self, value: Value) {
        let op = self.op(value);
        if op == Op::StackRestore {
            let saved = self.reg(self.func.arg(value, 0));
            return self.emit(fencing(Code::SetStack.sized(8)), &[read(saved)]);
        }
        let to = self.vreg(value);
        match op {
            Op::Alloca { align_log2 } => {
                let size = self.reg(self.func.arg(value, 0));
                self.emit(Code::Alloca.ordered(8, 1 << align_log2.min(30)), &[def(to).early(), read(size)]);
            }
            Op::StackGuard => {
                let guard = self.temporary(Type::PTR);
                self.reach_symbol(guard, self.module.runtime("__stack_chk_guard"), 0);
                self.load(to, Type::PTR, Place::based(guard, 0), Access { volatile: true, ..Access::default() });
            }
            Op::ReturnAddress => {
                let record = self.temporary(Type::PTR);
                self.frame_record(record);
                self.load(to, Type::PTR, Place::based(record, 8), Access::default());
            }
            _ => self.frame_record(to),
        }
    }

    /// Defines `to` as the address of the saved frame pointer and return address. Its own address only says that it
    /// needs the frame.
    fn frame_record(&mut self, to: VReg) {
        self.out.frame.has_frame_pointer = true;
        let inst = Inst { effects: Effects::REMATERIALISABLE, ..Code::FrameRecord.sized(8) };
        self.emit_at(inst, &[def(to)], Place::of(Address::of(Base::Incoming, 0)));
    }
}
