//! `long double`.
//!
//! An `f80` rests in a vector register as 16 opaque bytes, so that allocators need know nothing of it. Each expression
//! moves its leaves through one stack slot onto the x87 stack, and leaves that empty again.

use regatta_ir::{Access, Op, Result, Type, Value};
use regatta_isel::{Patterns, Place, fencing};
use regatta_machine::{Address, Base, Constraint, Inst, Operand, VReg};

use super::{Tiler, read, size_of};
use crate::RCX;
use crate::code::Code;

/// The bits of the control word that make conversions round towards zero.
const ROUND_TO_ZERO: i64 = 0xc00;
/// How deep an expression is kept on the stack. Its eight registers hold that for both sides of a compare.
const MAX_DEPTH: u8 = 4;

impl Tiler<'_> {
    pub(super) fn x87(&mut self, to: VReg, value: Value) -> Result<()> {
        let Some(code) = operation(self.op(value)) else { return self.cannot_select(value) };
        self.evaluate(value, code, MAX_DEPTH);
        self.pop(to, self.ty(value));
        Ok(())
    }

    fn evaluate(&mut self, value: Value, code: Option<Code>, depth: u8) {
        for &arg in self.func.args(value) {
            self.push_tree(arg, depth);
        }
        if let Some(code) = code {
            self.emit(code.ordered(0), &[]);
        }
    }

    /// Pushes a float or an `i64` on the x87 stack.
    pub(super) fn push(&mut self, value: Value) {
        self.push_tree(value, MAX_DEPTH);
    }

    fn push_tree(&mut self, value: Value, depth: u8) {
        let ty = self.ty(value);
        let is_inner = ty == Type::F80 && depth > 0 && self.is_used_once(value) && self.is_undisturbed(value);
        if let Some(code) = operation(self.op(value)).filter(|_| is_inner) {
            self.evaluate(value, code, depth - 1);
        } else if let Some(pointer) = self.foldable_load(value) {
            let place = self.place(pointer);
            self.push_from(place, ty);
        } else if let Some(bits) = self.constant_bits(value) {
            let place = self.pooled(bits, 16);
            self.push_from(place, ty);
        } else {
            let from = self.reg(value);
            self.push_register(from, ty);
        }
    }

    /// Loads an `f80` in the two pieces in which x87 stores it, so that a recent store can be forwarded.
    pub(super) fn load_extended(&mut self, to: VReg, place: Place, access: Access) {
        let [significand, exponent] = [Type::I8X16, Type::I16].map(|ty| self.temporary(ty));
        self.load(significand, Type::F64, place, access);
        self.load(exponent, Type::I16, place.plus(8), access);
        self.two_address(Code::PinsrW.with(2, 4), to, significand, exponent.into());
    }

    pub(super) fn push_register(&mut self, from: VReg, ty: Type) {
        let scratch = self.scratch();
        self.store(from, if ty == Type::F80 { Type::I8X16 } else { ty }, scratch, Access::default());
        self.push_from(scratch, ty);
    }

    fn push_from(&mut self, place: Place, ty: Type) {
        let code = match ty {
            Type::F32 => Code::Fld32,
            Type::F64 => Code::Fld64,
            Type::F80 => Code::Fld80,
            _ => Code::Fild64,
        };
        self.x87_access(code.sized(size_of(ty)), place);
    }

    /// Pops the x87 stack into `to`, converting to a float or an `i64`.
    pub(super) fn pop(&mut self, to: VReg, ty: Type) {
        let scratch = self.scratch();
        self.pop_to(scratch, ty);
        self.load(to, ty, scratch, Access::default());
    }

    pub(super) fn pop_to(&mut self, place: Place, ty: Type) {
        let code = match ty {
            Type::F32 => Code::Fstp32,
            Type::F64 => Code::Fstp64,
            Type::F80 => Code::Fstp80,
            _ => return self.pop_truncated(place),
        };
        self.x87_access(code.sized(size_of(ty)), place);
    }

    fn pop_truncated(&mut self, place: Place) {
        let (usual, truncating) = (self.scratch().plus(8), self.scratch().plus(10));
        self.x87_access(Code::Fnstcw.sized(2), usual);
        self.x87_access(Code::Fnstcw.sized(2), truncating);
        self.x87_access(Code::OrImm.with(2, ROUND_TO_ZERO), truncating);
        self.x87_access(Code::Fldcw.sized(2), truncating);
        self.x87_access(Code::Fistp64.sized(8), place);
        self.x87_access(Code::Fldcw.sized(2), usual);
    }

    /// The rounding mode as C numbers it. The control word has it in bits 10 and 11, in another order.
    pub(super) fn rounding_mode(&mut self) -> VReg {
        const MODES: u128 = 0b00_10_11_01;
        let [word, shifted, position, table, entry, mode] = [(); 6].map(|()| self.temporary(Type::I32));
        let scratch = self.scratch();
        self.x87_access(Code::Fnstcw.sized(2), scratch);
        self.load(word, Type::I16, scratch, Access::default());
        self.in_place(Code::ShrImm.with(4, 9), shifted, word);
        self.in_place(Code::AndImm.with(4, 6), position, shifted);
        self.load_bits(table, Type::I32, MODES);
        let count = Operand::read(position, Constraint::Fixed(RCX));
        self.emit(Code::Shr.sized(4), &[Operand::write(entry, Constraint::Tied(2)), count, read(table)]);
        self.in_place(Code::AndImm.with(4, 3), mode, entry);
        mode
    }

    fn x87_access(&mut self, inst: Inst, place: Place) {
        self.emit_at(fencing(inst), &[], place);
    }

    fn scratch(&mut self) -> Place {
        let slot = *self.x87_scratch.get_or_insert_with(|| self.selection.new_slot(16, 4));
        Place::of(Address::of(Base::Slot(slot), 0))
    }
}

/// The instruction for an operation that x87 does, between its pushes and its pop. A conversion needs none.
fn operation(op: Op) -> Option<Option<Code>> {
    Some(Some(match op {
        Op::FAdd => Code::Faddp,
        Op::FSub => Code::Fsubp,
        Op::FMul => Code::Fmulp,
        Op::FDiv => Code::Fdivp,
        Op::FNeg => Code::Fchs,
        Op::FAbs => Code::Fabs,
        Op::Sqrt => Code::Fsqrt,
        Op::FpExt | Op::FpTrunc | Op::SiToFp | Op::FpToSi => return Some(None),
        _ => return None,
    }))
}
