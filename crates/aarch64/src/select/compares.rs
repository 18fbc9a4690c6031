//! What sets the flags for a condition. A compare is repeated at each consumer, and the two become one instruction.

use regatta_ir::{Checked, FloatCond, IntCond, Op, Type, Value};
use regatta_isel::{BareCondition, Patterns, size_of, word_size};
use regatta_machine::{Inst, VReg};
use smallvec::SmallVec;

use super::Tiler;
use super::operands::Modified;
use crate::code::Code;
use crate::condition::{Against, Cc, Chain};
use crate::immediate::{self, Modifier};

/// One or two compares, not yet emitted, and the flags that mean true.
#[derive(Clone)]
pub struct Test {
    pub inst: Inst,
    pub chain: Option<Chain>,
    pub operands: SmallVec<[VReg; 4]>,
    pub cc: Cc,
}

impl Test {
    #[inline]
    pub(super) fn of(inst: Inst, operands: &[VReg], cc: Cc) -> Test {
        Test { inst, chain: None, operands: SmallVec::from_slice(operands), cc }
    }

    #[inline]
    pub(super) fn negated_if(mut self, negate: bool) -> Test {
        if negate {
            self.cc = self.cc.negated();
            self.chain.iter_mut().for_each(|chain| chain.holds_otherwise ^= true);
        }
        self
    }
}

impl Tiler<'_> {
    /// The test of any `i1`, with at most `room` operands, which is at least two.
    pub(super) fn test(&mut self, condition: Value, room: usize) -> Test {
        let bare = self.bare_condition(condition);
        let logic = match (self.op(bare.value), self.func.args(bare.value)) {
            (op @ (Op::And | Op::Or), &[left, right]) => Some((op, [left, right])),
            (Op::Select, &[left, ..]) => self.as_logic(bare.value).map(|(op, right)| (op, [left, right])),
            _ => None,
        };
        let logic = logic.filter(|_| bare.is_only_user && self.is_in_this_loop(bare.value));
        match logic.and_then(|(op, both)| self.test_both(op, both, room)) {
            Some(test) => test.negated_if(bare.is_negated),
            None => self.single_test(bare),
        }
    }

    fn single_test(&mut self, BareCondition { value, is_negated, is_only_user }: BareCondition) -> Test {
        let test = match self.op(value) {
            Op::ICmp(_) | Op::FCmp(_) | Op::Overflows(_) => self.compare(value, is_only_user),
            Op::Trunc => self.test_mask(self.func.arg(value, 0), 1),
            _ => self.test_mask(value, 1),
        };
        test.negated_if(is_negated)
    }

    /// The test of the `and` or `or` of two conditions, if one can be a conditional compare after the other.
    pub(super) fn test_both(&mut self, op: Op, [left, right]: [Value; 2], room: usize) -> Option<Test> {
        let chained = |(first, second)| {
            let (first, (cond, against)) = (self.bare_condition(first), self.as_conditional_compare(second)?);
            (self.most_operands(first.value)? + against.operand_count() <= room)
                .then_some((first, second, cond, against))
        };
        let (first, second, cond, against) = [(left, right), (right, left)].into_iter().find_map(chained)?;
        let mut test = self.single_test(first);
        let args = &self.func.args(second)[..against.operand_count()];
        test.operands.extend(args.iter().map(|&arg| self.reg(arg)));
        let (size, holds_otherwise) = (word_size(self.ty(args[0])), op == Op::Or);
        let only_if = if holds_otherwise { test.cc.negated() } else { test.cc };
        Some(Test { chain: Some(Chain { only_if, against, size, holds_otherwise }), cc: Cc::of(cond), ..test })
    }

    /// `value` as a conditional compare, if it is worth absorbing. That cannot extend its operands.
    fn as_conditional_compare(&self, value: Value) -> Option<(IntCond, Against)> {
        let (Op::ICmp(cond), &[compared, other]) = (self.op(value), self.func.args(value)) else { return None };
        let small = self.func.constant(other).filter(|constant| Against::CONSTANTS.contains(constant));
        let is_whole = self.ty(compared).bits() >= 32
            || !cond.is_signed()
                && small.is_none_or(|constant| constant >= 0)
                && [compared, other].iter().all(|&each| self.is_clear_in_word(each));
        let against = small.map_or(Against::Register, |constant| Against::Constant(constant as i8));
        (is_whole && self.should_absorb(value)).then_some((cond, against))
    }

    /// The most operands that the test of a bare condition has, unless it needs a second compare of its own.
    fn most_operands(&self, condition: Value) -> Option<usize> {
        match (self.op(condition), self.func.args(condition)) {
            (Op::FCmp(cond), _) if needs_chain(cond) => None,
            (Op::ICmp(_), &[left, right]) if self.compares_with_immediate(left, right) => Some(1),
            _ => Some(2),
        }
    }

    /// Whether a compare of the two certainly has only one operand.
    fn compares_with_immediate(&self, left: Value, right: Value) -> bool {
        self.func.constant(right).is_some_and(|constant| (0..0x80).contains(&constant))
            && !matches!(self.op(left), Op::And | Op::ZExt)
            && self.func.constant(left).is_none()
    }

    /// The test of a compare. Unless this is its only use, its loads must not be absorbed, or each use would be.
    pub(super) fn compare(&mut self, value: Value, is_only_user: bool) -> Test {
        let [left, right] = self.args(value);
        self.selection.may_fold_loads = is_only_user;
        let test = match self.op(value) {
            Op::ICmp(cond) => self.compare_integers(cond, left, right),
            Op::FCmp(cond) => self.compare_floats(cond, left, right),
            Op::Overflows(checked) => {
                let code = if matches!(checked, Checked::UAdd | Checked::SAdd) { Code::Cmn } else { Code::Cmp };
                let cc = match checked {
                    Checked::UAdd => Cc::HS,
                    Checked::USub => Cc::LO,
                    _ => Cc::VS,
                };
                Test::of(code.sized(word_size(self.ty(left))), &[self.reg(left), self.reg(right)], cc)
            }
            _ => unreachable!("only compares come here"),
        };
        self.selection.may_fold_loads = true;
        test
    }

    fn compare_integers(&mut self, cond: IntCond, left: Value, right: Value) -> Test {
        if let Some(constant) = self.func.constant(right) {
            return self.compare_with_constant(cond, left, constant);
        }
        if let Some(constant) = self.func.constant(left) {
            return self.compare_with_constant(cond.swapped(), right, constant);
        }
        let (ty, signed) = (self.ty(left), cond.is_signed());
        if ty.bits() < 32 {
            // The last operand is extended for nothing.
            let exchange = !signed && self.is_clear_in_word(right);
            let (cond, first, last) = if exchange { (cond.swapped(), right, left) } else { (cond, left, right) };
            let is_clear = !signed && self.is_clear_in_word(last);
            let modifier = if is_clear { Modifier::LSL } else { Modifier::extension(ty.bits(), signed) };
            let operands = [self.extended(first, signed), self.reg(last)];
            return Test::of(Code::Cmp.modified(4, (modifier, 0)), &operands, Cc::of(cond));
        }
        let (cond, first, last) = (self.as_addend(right).map(|last| (cond, left, last)))
            .or_else(|| self.as_addend(left).map(|last| (cond.swapped(), right, last)))
            .unwrap_or((cond, left, Modified::plain(right)));
        Test::of(Code::Cmp.modified(word_size(ty), last.by), &[self.reg(first), self.reg(last.value)], Cc::of(cond))
    }

    fn compare_with_constant(&mut self, cond: IntCond, value: Value, constant: i64) -> Test {
        let (ty, signed) = (self.ty(value), cond.is_signed());
        match (cond, constant) {
            (IntCond::Equal | IntCond::NotEqual, 0) => {
                return self.test_nonzero(value).negated_if(cond == IntCond::Equal);
            }
            (IntCond::Less, 0) => return self.test_mask(value, 1 << (ty.bits() - 1)),
            (IntCond::Greater, -1) => return self.test_mask(value, 1 << (ty.bits() - 1)).negated_if(true),
            _ => {}
        }
        let (from, size, constant) = match (ty.bits(), self.masked_to_word(value)) {
            (_, Some(word)) if !signed && constant >> 32 == 0 => (self.reg(word), 4, (constant as i32).into()),
            (32.., _) => (self.reg(value), word_size(ty), constant),
            _ if signed => (self.extended(value, true), 4, constant),
            _ => (self.extended(value, false), 4, ty.zero_extend(constant).cast_signed()),
        };
        // A bound may fit when it is moved by one, which cannot wrap around if the result is so small.
        let cc = Cc::of(cond);
        let moved = cc.with_moved_bound().map(|(cc, step)| (cc, constant.wrapping_add(step)));
        match [(cc, constant)].into_iter().chain(moved).find(|&(_, bound)| immediate::is_addend(bound)) {
            Some((cc, bound @ 0..)) => Test::of(Code::CmpImm.with(size, bound), &[from], cc),
            Some((cc, bound)) => Test::of(Code::CmnImm.with(size, -bound), &[from], cc),
            None => Test::of(Code::Cmp.sized(size), &[from, self.constant(size, constant)], cc),
        }
    }

    /// What holds the low half of an `i64` whose upper half is masked off.
    #[inline]
    fn masked_to_word(&self, value: Value) -> Option<Value> {
        let (Op::And, &[wide, mask], Type::I64) = (self.op(value), self.func.args(value), self.ty(value)) else {
            return None;
        };
        match self.func.constant(mask)? {
            0xffff_ffff if self.is_in_this_loop(value) => Some(wide),
            mask => (mask >> 32 == 0).then_some(value),
        }
    }

    fn test_nonzero(&mut self, value: Value) -> Test {
        let ty = self.ty(value);
        if self.op(value) == Op::And && self.should_absorb(value) {
            let [left, right] = self.canonical_args(value);
            match self.func.constant(right) {
                Some(mask) => return self.test_mask(left, ty.zero_extend(mask)),
                None if ty.bits() >= 32 => {
                    return Test::of(Code::Tst.sized(word_size(ty)), &[self.reg(left), self.reg(right)], Cc::NE);
                }
                None => {}
            }
        }
        if let Some(inner) = self.extended_compare(value) {
            return self.compare(inner, self.may_fold_loads && self.is_used_once(inner));
        }
        if ty.bits() < 32 && !self.is_clear_in_word(value) {
            return self.test_mask(value, ty.zero_extend(-1));
        }
        Test::of(Code::CmpImm.sized(word_size(ty)), &[self.reg(value)], Cc::NE)
    }

    /// Tests whether `value` has any bit of `mask`.
    fn test_mask(&mut self, mut value: Value, mut mask: u64) -> Test {
        if let Some((source, count @ 0..64)) = self.absorbed_with_constant(value, Op::LShr)
            && mask.leading_zeros() >= 64 - self.ty(value).bits() + count as u32
        {
            (value, mask) = (source, mask << count);
        }
        let (size, from) = (if mask >> 32 == 0 { 4 } else { 8 }, self.reg(value));
        match immediate::logical(mask, size) {
            Some(_) => Test::of(Code::TstImm.with(size, mask.cast_signed()), &[from], Cc::NE),
            None if mask == 0xffff_ffff => Test::of(Code::CmpImm.sized(4), &[from], Cc::NE),
            None => Test::of(Code::Tst.sized(size), &[from, self.constant(size, mask.cast_signed())], Cc::NE),
        }
    }

    /// An unordered compare sets the carry and overflow flags, so each ordered condition but one is a single test.
    fn compare_floats(&mut self, cond: FloatCond, left: Value, right: Value) -> Test {
        // Indexed by the condition's bits.
        const CODES: [Cc; 8] = [Cc::NE, Cc::EQ, Cc::GT, Cc::GE, Cc::MI, Cc::LS, Cc::NE, Cc::VC];
        let negate = cond.contains(FloatCond::UNORDERED);
        let ordered = if negate { !cond } else { cond };
        let (size, cc) = (size_of(self.ty(left)), CODES[usize::from(ordered.bits())]);
        let test = if ordered.is_empty() {
            Test::of(Code::CmpImm.sized(4), &[self.constant(4, 0)], cc)
        } else if needs_chain(cond) {
            let chain = Some(Chain { only_if: Cc::VC, against: Against::SameFloats, size, holds_otherwise: false });
            Test { chain, ..Test::of(Code::Fcmp.sized(size), &[self.reg(left), self.reg(right)], cc) }
        } else if self.func.constant(right) == Some(0) {
            Test::of(Code::FcmpZero.sized(size), &[self.reg(left)], cc)
        } else {
            Test::of(Code::Fcmp.sized(size), &[self.reg(left), self.reg(right)], cc)
        };
        test.negated_if(negate)
    }
}

/// Whether no single test of the flags tells this condition: "less or greater", or its opposite.
fn needs_chain(cond: FloatCond) -> bool {
    [cond, !cond].contains(&(FloatCond::LESS | FloatCond::GREATER))
}
