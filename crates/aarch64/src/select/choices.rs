//! What consumes a condition: branches, and the `csel` family.

use regatta_ir::{Op, Type, Value};
use regatta_isel::{Operands, Patterns, def, read, size_of, tied, word_size};
use regatta_machine::{Class, Control, Effects, Operand, VReg};

use super::Tiler;
use super::compares::Test;
use crate::code::Code;
use crate::condition::{Cc, Consumer, Fused};

/// What a choice gives if its condition fails: something made from a value, or from zero.
type Alternative = (Consumer, Option<Value>);

impl Tiler<'_> {
    pub(super) fn branch(&mut self, value: Value) {
        let mut test = self.test(self.func.arg(value, 0), self.room(0));
        let (size, bits) = (test.inst.size, test.inst.immediate);
        match (Code::of(&test.inst), test.cc, test.chain) {
            (Code::CmpImm, Cc::EQ | Cc::NE, None) if bits == 0 => test.inst = Code::Cbz.sized(size),
            (Code::TstImm, _, None) if bits.count_ones() == 1 => {
                test.inst = Code::Tbz.with(size, bits.trailing_zeros().into())
            }
            _ => {}
        }
        (test.inst.control, test.inst.effects) = (Control::Branch, Effects::ORDERED);
        self.fuse(test, Consumer::Branch, 4, &[]);
    }

    /// Defines `to` as one if the compare `value` holds, and zero if not.
    pub(super) fn set(&mut self, to: VReg, value: Value) {
        let test = self.compare(value, true);
        self.set_from(to, test);
    }

    /// The same for the `and` or `or` of two conditions, if one is a compare that can be absorbed. Says whether it did.
    pub(super) fn set_from_both(&mut self, to: VReg, op: Op, [left, right]: [Value; 2]) -> bool {
        if let Some(test) = self.test_both(op, [left, right], self.room(0)) {
            self.set_from(to, test);
            return true;
        }
        let suits = |&(kept, compare): &(Value, Value)| {
            matches!(self.op(compare), Op::ICmp(_) | Op::FCmp(_))
                && self.should_absorb(compare)
                && self.is_zero_extended(kept)
        };
        let Some((kept, compare)) = [(left, right), (right, left)].into_iter().find(suits) else { return false };
        let kept = read(self.reg(kept));
        let test = self.compare(compare, true).negated_if(op == Op::Or);
        self.fuse(test, if op == Op::Or { Consumer::Increment } else { Consumer::Select }, 4, &[def(to), kept]);
        true
    }

    fn set_from(&mut self, to: VReg, test: Test) {
        let (size, mask) = (test.inst.size, test.inst.immediate);
        match (Code::of(&test.inst), test.cc, test.chain) {
            (Code::TstImm, Cc::NE, None) if mask.count_ones() == 1 => {
                self.define(Code::Ubfx.on_field(size, mask.trailing_zeros(), 1), to, [test.operands[0]]);
            }
            _ => self.fuse(test.negated_if(true), Consumer::Increment, 4, &[def(to)]),
        }
    }

    /// Defines `size` bytes of `to` as all ones if `condition` holds, and zero if not.
    pub(super) fn mask_of(&mut self, to: VReg, condition: Value, size: u8) {
        if !matches!(self.op(condition), Op::ICmp(_) | Op::FCmp(_)) {
            return self.define_from(Code::Sbfx.on_field(size, 0, 1), to, [condition]);
        }
        let test = self.test(condition, self.room(0)).negated_if(true);
        self.fuse(test, Consumer::Invert, size, &[def(to)]);
    }

    /// Adds `addend` to `other` with `cinc`, if it is an extended compare. Says whether it did.
    #[inline]
    pub(super) fn add_condition(&mut self, to: VReg, addend: Value, other: Value) -> bool {
        let Some([condition]) = self.absorbed(addend, Op::ZExt) else { return false };
        if !matches!(self.op(condition), Op::ICmp(_) | Op::FCmp(_)) || !self.should_absorb(condition) {
            return false;
        }
        let from = read(self.reg(other));
        let test = self.compare(condition, true).negated_if(true);
        self.fuse(test, Consumer::Increment, word_size(self.ty(addend)), &[def(to), from, from]);
        true
    }

    pub(super) fn absolute_value(&mut self, to: VReg, value: Value) {
        let (size, from) = (word_size(self.ty(value)), self.reg(value));
        let is_positive = Test::of(Code::CmpImm.sized(size), &[from], Cc::GE);
        self.fuse(is_positive, Consumer::Negate, size, &[def(to), read(from), read(from)]);
    }

    /// Selects a `select` whose condition is an `i1`.
    pub(super) fn choose(&mut self, to: VReg, value: Value) {
        let (ty, [condition, if_true, if_false]) = (self.ty(value), self.args(value));
        if let Some((op, other)) = self.as_logic(value) {
            return self.logic(to, op, [condition, other]);
        }
        if ty.is_scalar_int() {
            return self.choose_integer(to, value);
        }
        let [first, second] = [if_true, if_false].map(|each| read(self.reg(each)));
        if ty.bits() <= 64 {
            let test = self.test(condition, self.room(2));
            return self.fuse(test, Consumer::Select, size_of(ty).max(4), &[def(to), first, second]);
        }
        let word = self.temporary(Type::I64);
        self.mask_of(word, condition, 8);
        let mask = self.make(Code::DupInt.sized(8), Type::I64X2, [word]);
        self.emit(Code::Bsl.sized(16), &[tied(to), read(mask), first, second]);
    }

    fn choose_integer(&mut self, to: VReg, value: Value) {
        let (size, [condition, if_true, if_false]) = (word_size(self.ty(value)), self.args(value));
        let saving = |kept, other| match self.alternative(kept, other) {
            (Consumer::Select, Some(_)) => 0,
            (_, None) => 1 + u8::from(self.func.constant(kept) == Some(0)),
            _ => 1,
        };
        let exchange = saving(if_false, if_true) > saving(if_true, if_false);
        let (kept, other) = if exchange { (if_false, if_true) } else { (if_true, if_false) };
        let (consumer, source) = self.alternative(kept, other);
        let mut operands = Operands::from_slice(&[def(to)]);
        if source.is_some() || self.func.constant(kept) != Some(0) {
            let first = self.reg(kept);
            operands.push(read(first));
            operands.extend(source.map(|source| read(if source == kept { first } else { self.reg(source) })));
        }
        let test = self.test(condition, self.room(operands.len() - 1)).negated_if(exchange);
        self.fuse(test, consumer, size, &operands);
    }

    /// How `value` is best made as the alternative to `kept`. A narrow one must have no more upper bits than it would alone.
    fn alternative(&self, kept: Value, value: Value) -> Alternative {
        let ty = self.ty(value);
        let bits = |value| {
            self.func.constant(value).map(|bits| if ty.bits() < 32 { ty.zero_extend(bits).cast_signed() } else { bits })
        };
        match (bits(value), bits(kept)) {
            (Some(0), _) => return (Consumer::Select, None),
            (Some(1), _) => return (Consumer::Increment, None),
            (Some(-1), _) => return (Consumer::Invert, None),
            (Some(bits), Some(other)) if bits == other.wrapping_add(1) => return (Consumer::Increment, Some(kept)),
            _ => {}
        }
        let constant = |value| self.func.constant(value);
        match (self.op(value), self.func.args(value)) {
            _ if ty.bits() < 32 || !self.should_absorb(value) => (Consumer::Select, Some(value)),
            (Op::Add | Op::PtrAdd, &[source, one]) if constant(one) == Some(1) => (Consumer::Increment, Some(source)),
            (Op::Xor, &[source, ones]) if constant(ones) == Some(-1) => (Consumer::Invert, Some(source)),
            (Op::Sub, &[zero, source]) if constant(zero) == Some(0) => (Consumer::Negate, Some(source)),
            _ => (Consumer::Select, Some(value)),
        }
    }

    /// How many operands a test may have beside the `taken` that its consumer reads, even under the least budget.
    #[inline]
    fn room(&self, taken: usize) -> usize {
        self.isa.class(Class::Int).fewest - taken
    }

    #[inline]
    fn fuse(&mut self, Test { inst, chain, operands, cc }: Test, consumer: Consumer, size: u8, own: &[Operand]) {
        let mut all = Operands::from_slice(own);
        all.extend(operands.into_iter().map(read));
        self.emit(Fused { chain, consumer, cc, size }.after(inst), &all);
    }
}
