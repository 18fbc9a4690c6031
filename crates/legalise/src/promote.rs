//! Integers of odd widths, each held in a wider container: `i32`, or a whole number of `i64`s.
//!
//! The spare bits hold anything, and are set only for an operation that reads them. A promoted value remembers when
//! they are already right, in the facts that say so of a truncation.

use regatta_ir::{Facts, IntCond, Op, Type, Value};

use crate::legal::is_legal;
use crate::lowering::{Inst, Lowering, Parts};

/// The spare bits may be anything.
pub const ANY: Facts = Facts::empty();
/// The spare bits are zero.
pub const ZEROS: Facts = Facts::NO_UNSIGNED_WRAP;
/// The spare bits are copies of the sign.
pub const SIGNS: Facts = Facts::NO_SIGNED_WRAP;

/// The type that holds the integer `ty`.
pub fn container(ty: Type) -> Type {
    if ty.bits() <= 32 { Type::I32 } else { Type::int(ty.bits().next_multiple_of(64)) }
}

impl Lowering<'_> {
    /// Does `inst` in its arguments' container, if it is an operation that allows that.
    pub fn promote(&mut self, inst: Inst) -> Option<Value> {
        use Op::*;
        let [a, b, c] = inst.args;
        let both = self.spare_bits(b) & self.spare_bits(if inst.op == Select { c } else { a });
        // What each argument's spare bits must be, and what the result's then are.
        let (needs, gives) = match inst.op {
            Add | Sub | Mul | PtrAdd | Freeze => ([ANY; 2], ANY),
            And => ([ANY; 2], both | (self.spare_bits(a) | self.spare_bits(b)) & ZEROS),
            Or | Xor => ([ANY; 2], both),
            Shl => ([ANY, ZEROS], ANY),
            AShr => ([SIGNS, ZEROS], SIGNS),
            LShr | UDiv | URem | UMin | UMax | USubSat | Popcount => ([ZEROS; 2], ZEROS),
            SDiv | SRem | SMin | SMax => ([SIGNS; 2], SIGNS),
            Abs => ([SIGNS; 2], ZEROS),
            ICmp(cond) => return Some(self.promote_compare(cond, a, b, both)),
            Select => {
                let (yes, no) = (self.promoted(b, both), self.promoted(c, both));
                let chosen = self.select(a, yes, no);
                return Some(self.demoted(chosen, inst.ty, both));
            }
            LeadingZeros | TrailingZeros | ByteSwap | BitReverse => return Some(self.promote_bit_order(inst)),
            _ => return None,
        };
        let args: Parts = inst.args().iter().zip(needs).map(|(&arg, need)| self.promoted(arg, need)).collect();
        let result = self.op_with(inst.op, container(inst.ty), &args, inst.facts & Facts::EXACT);
        Some(self.demoted(result, inst.ty, gives))
    }

    fn promote_compare(&mut self, cond: IntCond, a: Value, b: Value, both: Facts) -> Value {
        // Sign extension keeps the unsigned order too.
        let need = if cond.is_signed() || both == SIGNS { SIGNS } else { ZEROS };
        let (a, b) = (self.promoted(a, need), self.promoted(b, need));
        self.compare(cond, a, b)
    }

    fn promote_bit_order(&mut self, inst: Inst) -> Value {
        let wide = container(inst.ty);
        let spare = wide.bits() - inst.ty.bits();
        let value = self.promoted(inst.args[0], if inst.op == Op::LeadingZeros { ZEROS } else { ANY });
        let result = if inst.op == Op::TrailingZeros {
            let one = self.constant(wide, 1);
            let stop = self.binary_constant(Op::Shl, one, inst.ty.bits());
            let stopped = self.binary(Op::Or, value, stop);
            self.op_with(inst.op, wide, &[stopped], Facts::NONZERO)
        } else {
            let result = self.op_with(inst.op, wide, &[value], inst.facts);
            self.binary_constant(if inst.op == Op::LeadingZeros { Op::Sub } else { Op::LShr }, result, spare)
        };
        self.demoted(result, inst.ty, ZEROS)
    }

    /// A truncation or extension from or to an illegal integer.
    pub fn change_width(&mut self, inst: Inst) -> Value {
        let (need, gives) = match inst.op {
            Op::ZExt => (ZEROS, ZEROS | SIGNS),
            Op::SExt => (SIGNS, SIGNS),
            _ => (ANY, ANY),
        };
        let to = if is_legal(inst.ty) { inst.ty } else { container(inst.ty) };
        let mut limbs = self.limbs(inst.args[0], need);
        let extension = if need == SIGNS { Op::SExt } else { Op::ZExt };
        limbs[0] = self.resize(limbs[0], if to.bits() > 64 { Type::I64 } else { to }, extension);
        let count = to.bits().div_ceil(64) as usize;
        if count > limbs.len() {
            let top = limbs[limbs.len() - 1];
            let fill = if need == SIGNS { self.sign_mask(top) } else { self.constant(Type::I64, 0) };
            limbs.resize(count, fill);
        }
        let resized = self.join(to, &limbs[..count]);
        self.demoted(resized, inst.ty, gives)
    }

    /// What the spare bits of `value` are known to be, or can be made for nothing.
    fn spare_bits(&self, value: Value) -> Facts {
        let node = &self.builder.func[value];
        match node.op {
            Op::Split => node.facts,
            Op::Const(bits) if bits >= 0 => ZEROS | SIGNS,
            Op::Wide(_) => ZEROS,
            _ => ANY,
        }
    }

    /// `value` in its container, with spare bits as `need` says.
    pub fn promoted(&mut self, value: Value, need: Facts) -> Value {
        let ty = self.ty(value);
        let wide = container(ty);
        let held = match self.builder.func[value].op {
            _ if wide == ty => return value,
            Op::Split => self.builder.func.arg(value, 0),
            Op::Const(bits) if need == ZEROS => return self.constant(wide, ty.zero_extend(bits).cast_signed()),
            Op::Const(bits) => return self.constant(wide, bits),
            op @ (Op::Wide(_) | Op::Undef) => self.builder.leaf(op, wide),
            _ => return self.op(if need == SIGNS { Op::SExt } else { Op::ZExt }, wide, &[value]),
        };
        if self.spare_bits(value).contains(need) {
            return held;
        }
        let mut limbs = self.limbs(held, ANY);
        let top = limbs.last_mut().expect("an integer has a limb");
        let spare = wide.bits() - ty.bits();
        *top = if need == SIGNS {
            let raised = self.binary_constant(Op::Shl, *top, spare);
            self.binary_constant(Op::AShr, raised, spare)
        } else {
            self.binary_constant(Op::And, *top, (self.ty(*top).zero_extend(-1) >> spare).cast_signed())
        };
        self.join(wide, &limbs)
    }

    /// The integer of type `ty` that the container `held` holds, with spare bits as `known` says.
    pub fn demoted(&mut self, held: Value, ty: Type, known: Facts) -> Value {
        if is_legal(ty) || self.ty(held) == ty {
            return self.convert(Op::Trunc, held, ty);
        }
        if let Some(bits) = self.builder.func.constant(held).filter(|_| known.is_empty()) {
            return self.constant(ty, bits);
        }
        let value = self.join(ty, &[held]);
        self.builder.func[value].facts = known;
        value
    }
}
