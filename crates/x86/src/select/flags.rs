//! Conditions and what consumes them. A compare is repeated at each consumer, and the two become one instruction.

use regatta_ir::{Checked, FloatCond, IntCond, Op, Type, Value};
use regatta_isel::{BareCondition, Operands, Patterns};
use regatta_machine::{Clobbers, Control, Effects, Inst, Operand, RegSet, VReg};

use super::{Rm, Tiler, commuting, def, preferring, read, size_of, tied, word_size};
use crate::R11;
use crate::code::Code;
use crate::condition::{Cc, Consumer, Fused};

/// An instruction that sets the flags, not yet emitted, and the flags that mean true.
#[derive(Clone, Copy)]
pub struct Test {
    inst: Inst,
    first: Option<VReg>,
    last: Option<Rm>,
    cc: Cc,
}

impl Test {
    pub(super) fn of(inst: Inst, first: Option<VReg>, last: Rm, cc: Cc) -> Test {
        Test { inst, first, last: Some(last), cc }
    }

    fn negated_if(self, negate: bool) -> Test {
        Test { cc: if negate { self.cc.negated() } else { self.cc }, ..self }
    }
}

/// Consumers.
impl Tiler<'_> {
    pub(super) fn branch(&mut self, value: Value) {
        let mut test = self.test(self.func.arg(value, 0), Consumer::Branch);
        (test.inst.control, test.inst.effects) = (Control::Branch, test.inst.effects | Effects::ORDERED);
        self.fuse(test, Consumer::Branch, 0, &[]);
    }

    /// Defines `to` as one if the compare `value` holds, and zero if not.
    pub(super) fn set(&mut self, to: VReg, value: Value) {
        let test = self.compare(value, true);
        self.set_from(to, test);
    }

    pub(super) fn set_from(&mut self, to: VReg, test: Test) {
        if test.cc.takes_two_flags() {
            let [one, zero] = [1, 0].map(|bits| {
                let constant = self.temporary(Type::I32);
                self.load_bits(constant, Type::I32, bits);
                constant
            });
            return self.emit_choice(to, Type::I32, test, one, zero);
        }
        self.fuse(test, Consumer::Set, 4, &[def(to)]);
    }

    /// Selects a `select` whose condition is an `i1`.
    pub(super) fn choose(&mut self, to: VReg, value: Value) {
        let [condition, if_true, if_false] = self.args(value);
        let ty = self.ty(value);
        if let Some((op, other)) = self.as_logic(value) {
            let code = if op == Op::And { Code::And } else { Code::Or };
            let (left, right) = (self.reg(condition), self.reg(other));
            return self.two_address(commuting(code.sized(4)), to, left, Rm::Reg(right));
        }
        if matches!(ty, Type::F32 | Type::F64) && self.choose_without_flags(to, value) {
            return;
        }
        // The result takes over the register of the first alternative, so that should be the one likelier to die here.
        let dies = |each| self.op(each) == Op::Param || self.is_used_once(each) || self.func.constant(each).is_some();
        let exchange = dies(if_false) && (!dies(if_true) || self.op(if_false) == Op::Param);
        let [first, second] =
            if exchange { [if_false, if_true] } else { [if_true, if_false] }.map(|each| self.reg(each));
        let test = self.test(condition, Consumer::Choose).negated_if(exchange);
        self.emit_choice(to, ty, test, first, second);
    }

    /// Chooses between values of type `ty`. Their registers may be wider, but a 32-bit choice must clear the upper half.
    pub(super) fn emit_choice(&mut self, to: VReg, ty: Type, test: Test, if_true: VReg, if_false: VReg) {
        let size = if ty.is_scalar_int() { word_size(ty) } else { self.out.vregs[to].bytes };
        self.fuse(test, Consumer::Choose, size, &[preferring(to), read(if_true), read(if_false)]);
    }

    /// Adds or subtracts `carry`, if it is an extended unsigned compare, with `adc` or `sbb`. Says whether it did.
    pub(super) fn add_carry(&mut self, to: VReg, other: Value, carry: Value, subtract: bool) -> bool {
        if self.op(carry) != Op::ZExt || !self.should_absorb(carry) {
            return false;
        }
        let condition = self.func.arg(carry, 0);
        let (left, right) = match (self.op(condition), self.func.args(condition)) {
            (Op::ICmp(IntCond::Below), &[left, right]) | (Op::ICmp(IntCond::Above), &[right, left]) => (left, right),
            _ => return false,
        };
        if !self.should_absorb(condition) {
            return false;
        }
        let (size, op) = (word_size(self.ty(carry)), if subtract { Op::Sub } else { Op::Add });
        // An earlier carry is better added by an `adc` of its own than made into a number.
        let is_carry = |value| self.op(value) == Op::ZExt && self.ty(self.func.arg(value, 0)) == Type::I1;
        let absorbs = self.op(other) == op && self.should_absorb(other);
        match *self.func.args(other) {
            [first, second] if absorbs && !is_carry(first) && !is_carry(second) => {
                let operands = [tied(to), read(self.reg(first)), read(self.reg(second))];
                let test = self.compare_in_order(IntCond::Below, left, right);
                let consumer = if subtract { Consumer::SubtractWithCarry } else { Consumer::AddWithCarry };
                self.fuse(test, consumer, size, &operands);
            }
            _ => {
                let (from, test) = (self.reg(other), self.compare_in_order(IntCond::Below, left, right));
                let consumer = if subtract { Consumer::SubtractCarry } else { Consumer::AddCarry };
                self.fuse(test, consumer, size, &[tied(to), read(from)]);
            }
        }
        true
    }

    #[inline]
    fn fuse(&mut self, test: Test, consumer: Consumer, size: u8, operands: &[Operand]) {
        let inst = Inst { variant: Fused { consumer, cc: test.cc, size }.variant(), ..test.inst };
        let mut leading = Operands::from_slice(operands);
        leading.extend(test.first.map(read));
        match test.last {
            // With a memory operand, `bt` would index a string of bits.
            Some(Rm::Reg(last)) if Code::of(&inst) == Code::Bt => self.emit_with_last(inst, &leading, read(last)),
            Some(last) => self.emit_rm(inst, &leading, last),
            None => self.emit(inst, &leading),
        }
    }
}

/// Producers.
impl Tiler<'_> {
    /// The test of any `i1`.
    fn test(&mut self, condition: Value, consumer: Consumer) -> Test {
        let BareCondition { value: condition, is_negated, is_only_user } = self.bare_condition(condition);
        let test = match self.op(condition) {
            Op::ICmp(_) | Op::FCmp(_) => self.compare(condition, is_only_user),
            // A trial product would destroy a register before a choice has read its alternatives.
            Op::Overflows(checked) if consumer == Consumer::Branch || checked != Checked::SMul => {
                self.compare(condition, is_only_user)
            }
            Op::Trunc => self.test_mask(self.func.arg(condition, 0), 1, is_only_user),
            _ if self.is_zero_extended(condition) => {
                Test::of(Code::CmpImm.sized(1), None, self.rm(condition, 1), Cc::NE)
            }
            _ => self.test_mask(condition, 1, true),
        };
        test.negated_if(is_negated)
    }

    /// The test of a compare. Unless this is its only use, its operands must not be absorbed, or each use would be.
    fn compare(&mut self, value: Value, is_only_user: bool) -> Test {
        let [left, right] = self.args(value);
        self.selection.may_fold_loads = is_only_user;
        let test = match self.op(value) {
            Op::ICmp(cond) => self.compare_integers(cond, left, right, is_only_user),
            Op::FCmp(cond) => self.compare_floats(cond, left, right),
            Op::Overflows(checked) => self.overflow(checked, left, right),
            _ => unreachable!("only compares come here"),
        };
        self.selection.may_fold_loads = true;
        test
    }

    /// The operation's value is a node of its own, so the flags come from undoing it, or from doing it once more.
    fn overflow(&mut self, checked: Checked, left: Value, right: Value) -> Test {
        let (ty, size) = (self.ty(left), size_of(self.ty(left)));
        let negated = self.immediate(right).map(|bits| -bits).filter(|&bits| bits <= i32::MAX.into());
        if let (Checked::SAdd, Some(negated)) = (checked, negated) {
            return Test::of(Code::CmpImm.with(size, negated), None, Rm::Reg(self.reg(left)), Cc::O);
        }
        let (left, right) = (self.reg(left), self.reg(right));
        let (inst, first) = match checked {
            Checked::SSub => (Code::Cmp.sized(size), left),
            // Taking the addend away again overflows just if adding it did. `tidy` merges this sum with the real one.
            Checked::SAdd => {
                let sum = self.temporary(ty);
                self.emit_sum(sum, left, right, size);
                (Code::Cmp.sized(size), sum)
            }
            _ => {
                let clobbers = self.clobbers(Clobbers { whole: RegSet::of(R11), upper: RegSet::EMPTY });
                (Inst { clobbers, ..Code::TrialImul.sized(size) }, left)
            }
        };
        Test::of(inst, Some(first), Rm::Reg(right), Cc::O)
    }

    fn compare_integers(&mut self, cond: IntCond, left: Value, right: Value, is_only_user: bool) -> Test {
        let size = size_of(self.ty(left));
        let exchange = self.func.constant(left).is_some() || self.immediate(right).is_none() && self.folds(left, size);
        let (cond, left, right) = if exchange { (cond.swapped(), right, left) } else { (cond, left, right) };
        let against_zero = match (cond, self.func.constant(right)) {
            (IntCond::Equal | IntCond::NotEqual, Some(0)) if self.op(left) == Op::And && self.should_absorb(left) => {
                return self.test_bits(left, is_only_user).negated_if(cond == IntCond::Equal);
            }
            (IntCond::Equal | IntCond::NotEqual, Some(0)) if let Some(inner) = self.extended_compare(left) => {
                return self.compare(inner, is_only_user).negated_if(cond == IntCond::Equal);
            }
            (IntCond::Equal | IntCond::NotEqual, Some(0)) => Cc::of(cond),
            (IntCond::Less, Some(0)) => Cc::S,
            (IntCond::Greater, Some(-1)) => Cc::NS,
            (IntCond::Less, Some(1)) => Cc::LE,
            _ => return self.compare_in_order(cond, left, right),
        };
        // Reading a count back lets it be updated in memory, and the encoder then finds the answer in the flags.
        let tested = match self.just_updated(left).filter(|_| against_zero != Cc::LE) {
            Some(pointer) => Rm::Memory(self.place(pointer)),
            None => self.rm(left, size),
        };
        Test::of(Code::CmpImm.sized(size), None, tested, against_zero)
    }

    fn compare_in_order(&mut self, cond: IntCond, left: Value, right: Value) -> Test {
        let size = size_of(self.ty(left));
        match self.immediate(right) {
            Some(immediate) => Test::of(Code::CmpImm.with(size, immediate), None, self.rm(left, size), Cc::of(cond)),
            None => Test::of(Code::Cmp.sized(size), Some(self.reg(left)), self.rm(right, size), Cc::of(cond)),
        }
    }

    /// Tests whether the `and` is not zero.
    fn test_bits(&mut self, and: Value, is_only_user: bool) -> Test {
        let (ty, [left, right]) = (self.ty(and), self.canonical_args(and));
        for (bits, bit) in [(left, right), (right, left)] {
            if self.op(bit) == Op::Shl
                && self.func.constant(self.func.arg(bit, 0)) == Some(1)
                && self.should_absorb(bit)
            {
                return self.test_bit(bits, self.func.arg(bit, 1));
            }
        }
        if let Some(mask) = self.func.constant(right).map(|bits| ty.zero_extend(bits)) {
            return self.test_mask(left, mask, is_only_user);
        }
        let (left, right) = if self.folds(left, size_of(ty)) { (right, left) } else { (left, right) };
        Test::of(Code::Test.sized(size_of(ty)), Some(self.reg(left)), self.rm(right, size_of(ty)), Cc::NE)
    }

    /// Tests whether `value` has any bit of `mask`.
    fn test_mask(&mut self, value: Value, mask: u64, is_only_user: bool) -> Test {
        if let (Op::LShr, 1, true) = (self.op(value), mask, is_only_user && self.should_absorb(value)) {
            let [bits, position] = self.args(value);
            if self.func.constant(position).is_none() {
                return self.test_bit(bits, position);
            }
        }
        // If the mask lies within one byte of memory, only that byte is read.
        let byte = mask.trailing_zeros() % 64 / 8;
        if let (Some(pointer), ..=0xff) = (self.foldable_load(value), mask >> (8 * byte)) {
            let inst = Code::TestImm.with(1, (mask >> (8 * byte)) as i64);
            return Test::of(inst, None, Rm::Memory(self.place(pointer).plus(byte as i32)), Cc::NE);
        }
        let (inst, cc) = match mask {
            ..=0xff => (Code::TestImm.with(1, mask as i64), Cc::NE),
            0x100..=0xffff_ffff => (Code::TestImm.with(4, mask as i64), Cc::NE),
            _ if mask.is_power_of_two() => (Code::BtImm.with(8, mask.trailing_zeros().into()), Cc::B),
            _ if i32::try_from(mask as i64).is_ok() => (Code::TestImm.with(8, mask as i64), Cc::NE),
            _ => {
                let wide = self.temporary(Type::I64);
                self.load_bits(wide, Type::I64, mask.into());
                return Test::of(Code::Test.sized(8), Some(wide), self.rm(value, 8), Cc::NE);
            }
        };
        Test::of(inst, None, self.rm(value, inst.size), cc)
    }

    fn test_bit(&mut self, bits: Value, position: Value) -> Test {
        let inst = Code::Bt.sized(word_size(self.ty(bits)));
        Test::of(inst, Some(self.reg(bits)), Rm::Reg(self.shift_count(position)), Cc::B)
    }

    /// An unordered compare sets the zero, parity and carry flags, so it looks like both "equal" and "below".
    fn compare_floats(&mut self, cond: FloatCond, left: Value, right: Value) -> Test {
        // Indexed by the condition's bits; `true` where the operands must change places.
        const CODES: [Option<(Cc, bool)>; 8] = [
            None,
            Some((Cc::E_AND_NP, false)),
            Some((Cc::A, false)),
            Some((Cc::AE, false)),
            Some((Cc::A, true)),
            Some((Cc::AE, true)),
            Some((Cc::NE, false)),
            Some((Cc::NP, false)),
        ];
        let negate = cond.contains(FloatCond::UNORDERED);
        let Some((cc, exchange)) = CODES[usize::from(if negate { !cond } else { cond }.bits())] else {
            let never = self.temporary(Type::I32);
            self.load_bits(never, Type::I32, 0);
            return Test::of(Code::CmpImm.sized(4), None, Rm::Reg(never), Cc::NE).negated_if(negate);
        };
        let (left, right) = if exchange { (right, left) } else { (left, right) };
        let ty = self.ty(left);
        let test = if ty == Type::F80 {
            self.push(right);
            self.push(left);
            Test { inst: Code::Fucomip.ordered(0), first: None, last: None, cc }
        } else {
            let inst = if ty == Type::F32 { Code::Ucomiss.sized(4) } else { Code::Ucomisd.sized(8) };
            // Only being a NaN matters, and a constant is none.
            let is_number = |bits| {
                if ty == Type::F32 {
                    !f32::from_bits(bits as u32).is_nan()
                } else {
                    !f64::from_bits(bits as u64).is_nan()
                }
            };
            let right = if cc == Cc::NP && self.func.constant(right).is_some_and(is_number) { left } else { right };
            Test::of(inst, Some(self.reg(left)), self.rm(right, inst.size), cc)
        };
        test.negated_if(negate)
    }
}
