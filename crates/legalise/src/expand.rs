//! Integer operations in terms of simpler ones, mostly after Warren's *Hacker's Delight*.
//!
//! The rules hold for vectors as for scalars. Those that count or reorder bits see only lanes of 8 to 64 bits; the
//! others hold at any width.

use regatta_ir::{Checked, IntCond, Op, Type, Value};

use crate::lowering::{Inst, Lowering};

impl Lowering<'_> {
    /// Rewrites `inst` on the same type, if there is a rule for it.
    pub fn expand(&mut self, inst: Inst) -> Option<Value> {
        use Op::*;
        let [a, b, c] = inst.args;
        Some(match inst.op {
            UDiv | SDiv | URem | SRem => return self.divide(inst),
            UMulHigh | SMulHigh if inst.ty.is_vector() && inst.ty.lane_bits() == 64 => return None,
            UMulHigh => self.multiply_high(ZExt, a, b),
            SMulHigh => self.multiply_high(SExt, a, b),
            PtrAdd => self.binary(Add, a, b),
            SMin => self.pick(IntCond::Less, a, b),
            SMax => self.pick(IntCond::Greater, a, b),
            UMin => self.pick(IntCond::Below, a, b),
            UMax => self.pick(IntCond::Above, a, b),
            Abs => {
                let sign = self.sign_mask(a);
                self.negate_where(sign, a)
            }
            UAddSat => self.saturate(Add, Checked::UAdd, a, b),
            SAddSat => self.saturate(Add, Checked::SAdd, a, b),
            USubSat => self.saturate(Sub, Checked::USub, a, b),
            SSubSat => self.saturate(Sub, Checked::SSub, a, b),
            Overflows(operation) => self.overflows(operation, a, b),
            RotateLeft => self.funnel(true, a, a, b),
            RotateRight => self.funnel(false, a, a, b),
            FunnelLeft => self.funnel(true, a, b, c),
            FunnelRight => self.funnel(false, a, b, c),
            Popcount => self.popcount(a),
            LeadingZeros => self.leading_zeros(a),
            TrailingZeros => {
                let (clear, below) = (self.not(a), self.binary_constant(Add, a, -1));
                let trailing = self.binary(And, clear, below);
                self.unary(Popcount, trailing)
            }
            ByteSwap => self.swap_fields(a, 3..inst.ty.lane_bits().ilog2()),
            BitReverse => {
                let bytes = if inst.ty.lane_bits() > 8 { self.unary(ByteSwap, a) } else { a };
                self.swap_fields(bytes, 0..3)
            }
            _ => return None,
        })
    }

    fn pick(&mut self, cond: IntCond, a: Value, b: Value) -> Value {
        let holds = self.compare(cond, a, b);
        self.select(holds, a, b)
    }

    fn multiply_high(&mut self, extension: Op, a: Value, b: Value) -> Value {
        let ty = self.ty(a);
        let double = ty.with_lane(Type::int(2 * ty.lane_bits()));
        let (a, b) = (self.op(extension, double, &[a]), self.op(extension, double, &[b]));
        let product = self.binary(Op::Mul, a, b);
        let high = self.binary_constant(Op::LShr, product, ty.lane_bits());
        self.op(Op::Trunc, ty, &[high])
    }

    fn saturate(&mut self, op: Op, checked: Checked, a: Value, b: Value) -> Value {
        let ty = self.ty(a);
        let result = self.binary(op, a, b);
        let limit = match checked {
            Checked::UAdd => self.constant(ty, -1),
            Checked::USub => self.constant(ty, 0),
            _ => {
                // A result that wrapped has the wrong sign.
                let (wrong, least) = (self.sign_mask(result), self.sign_bit(ty));
                self.binary(Op::Xor, wrong, least)
            }
        };
        let overflows = self.wraps(checked, a, b, result);
        self.select(overflows, limit, result)
    }

    fn overflows(&mut self, checked: Checked, a: Value, b: Value) -> Value {
        let op = match checked {
            Checked::UAdd | Checked::SAdd => Op::Add,
            Checked::USub | Checked::SSub => Op::Sub,
            Checked::UMul | Checked::SMul => Op::Mul,
        };
        let result = self.binary(op, a, b);
        self.wraps(checked, a, b, result)
    }

    /// Whether `result`, which is `checked` applied to `a` and `b`, wrapped around.
    fn wraps(&mut self, checked: Checked, a: Value, b: Value, result: Value) -> Value {
        match checked {
            Checked::UAdd => self.compare(IntCond::Below, result, a),
            Checked::USub => self.compare(IntCond::Below, a, b),
            Checked::SAdd | Checked::SSub => {
                let changed = self.binary(Op::Xor, a, result);
                let should_not = self.binary(Op::Xor, b, if checked == Checked::SAdd { result } else { a });
                let both = self.binary(Op::And, changed, should_not);
                self.compare_constant(IntCond::Less, both, 0)
            }
            Checked::UMul => {
                let high = self.binary(Op::UMulHigh, a, b);
                self.compare_constant(IntCond::NotEqual, high, 0)
            }
            Checked::SMul => {
                let (high, sign) = (self.binary(Op::SMulHigh, a, b), self.sign_mask(result));
                self.compare(IntCond::NotEqual, high, sign)
            }
        }
    }

    fn funnel(&mut self, leftwards: bool, high: Value, low: Value, count: Value) -> Value {
        let ty = self.ty(high);
        let width = i64::from(ty.lane_bits());
        let ((op, kept), (opposite, entering)) =
            if leftwards { ((Op::Shl, high), (Op::LShr, low)) } else { ((Op::LShr, low), (Op::Shl, high)) };
        let (kept, entering) = match self.uniform(count).filter(|&count| count >= 0).map(|count| count % width) {
            _ if width == 1 => return kept,
            Some(0) => return kept,
            Some(count) => {
                (self.binary_constant(op, kept, count), self.binary_constant(opposite, entering, width - count))
            }
            None => {
                // Two shifts, because one by the whole width is not defined.
                let count = self.binary_constant(Op::URem, count, width);
                let most = self.constant(ty, width - 1);
                let rest = self.binary(Op::Sub, most, count);
                let started = self.binary_constant(opposite, entering, 1);
                (self.binary(op, kept, count), self.binary(opposite, started, rest))
            }
        };
        self.binary(Op::Or, kept, entering)
    }

    /// Sums neighbouring fields of 1, 2 and 4 bits, then the bytes.
    fn popcount(&mut self, value: Value) -> Value {
        let ty = self.ty(value);
        let odd_bits = self.upper_fields(value, 0);
        let pairs = self.binary(Op::Sub, value, odd_bits);
        let (upper, lower) = (self.upper_fields(pairs, 1), self.binary_constant(Op::And, pairs, lower_fields(1)));
        let nibbles = self.binary(Op::Add, upper, lower);
        let bytes = self.with_shifted(Op::Add, nibbles, 4);
        let bytes = self.binary_constant(Op::And, bytes, lower_fields(2));
        if ty.is_vector() {
            let sums =
                (3..ty.lane_bits().ilog2()).fold(bytes, |sums, power| self.with_shifted(Op::Add, sums, 1 << power));
            return self.binary_constant(Op::And, sums, 0x7f);
        }
        let sums = self.binary_constant(Op::Mul, bytes, 0x0101_0101_0101_0101_i64);
        self.binary_constant(Op::LShr, sums, ty.bits() - 8)
    }

    fn leading_zeros(&mut self, value: Value) -> Value {
        let powers = 0..self.ty(value).lane_bits().ilog2();
        let smeared = powers.fold(value, |value, power| self.with_shifted(Op::Or, value, 1 << power));
        let leading = self.not(smeared);
        self.unary(Op::Popcount, leading)
    }

    /// Exchanges neighbouring fields, of two to each of `powers` bits.
    fn swap_fields(&mut self, value: Value, powers: std::ops::Range<u32>) -> Value {
        powers.fold(value, |value, power| {
            if 2 << power == self.ty(value).lane_bits() {
                return self.binary_constant(Op::RotateLeft, value, 1 << power);
            }
            let lowered = self.upper_fields(value, power);
            let lower = self.binary_constant(Op::And, value, lower_fields(power));
            let raised = self.binary_constant(Op::Shl, lower, 1 << power);
            self.binary(Op::Or, lowered, raised)
        })
    }

    /// The upper of each pair of fields, moved into the place of the lower.
    fn upper_fields(&mut self, value: Value, power: u32) -> Value {
        let shifted = self.binary_constant(Op::LShr, value, 1 << power);
        self.binary_constant(Op::And, shifted, lower_fields(power))
    }

    fn with_shifted(&mut self, op: Op, value: Value, count: u32) -> Value {
        let shifted = self.binary_constant(Op::LShr, value, count);
        self.binary(op, value, shifted)
    }
}

/// The lower of each pair of fields of two to the `power` bits: `0x5555…`, `0x3333…`, `0x0f0f…` and so on.
fn lower_fields(power: u32) -> i64 {
    (u64::MAX / ((1 << (1 << power)) + 1)).cast_signed()
}
