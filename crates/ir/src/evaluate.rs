//! What the operations give for constant arguments: the one definition that every folder and analysis uses.
//!
//! Scalars of up to 64 bits are held as [`Op::Const`] holds them. Where the result is poison, as for a shift by the width
//! or more, any value is right. What would trap is left alone, and so is whatever gives a NaN, whose bits are the CPU's.

use crate::{Checked, FloatCond, IntCond, Op, Type};

impl Op {
    /// The result, of type `ty`, for `args`, of which the first has the type `from`.
    pub fn evaluate(self, from: Type, ty: Type, args: &[i64]) -> Option<i64> {
        let is_small = |ty: Type| !ty.is_vector() && (1..=64).contains(&ty.bits());
        if !is_small(from) || !is_small(ty) {
            return None;
        }
        let bits = match (self, args) {
            (Op::Select, &[condition, yes, no]) => [no, yes][usize::from(condition != 0)],
            (Op::Freeze | Op::Bitcast, &[a]) => a,
            _ if from.is_float() || ty.is_float() => on_floats(self, from, ty, args)?,
            (_, &[a]) => unary(self, from, a)?,
            (_, &[a, b]) => binary(self, from, a, b)?,
            (Op::FunnelLeft, &[high, low, count]) => funnel(ty, high, low, modulo_width(ty, count)),
            (Op::FunnelRight, &[high, low, count]) => funnel(ty, high, low, ty.bits() - modulo_width(ty, count)),
            _ => return None,
        };
        Some(ty.sign_extend(bits))
    }
}

impl IntCond {
    /// Whether it holds of two sign-extended integers of one width. Extension keeps their unsigned order too.
    #[inline]
    pub fn holds(self, a: i64, b: i64) -> bool {
        self.admits(if self.is_signed() { a.cmp(&b) } else { a.cast_unsigned().cmp(&b.cast_unsigned()) })
    }

    /// Whether it holds of arguments that stand in this order, signed or unsigned as it asks.
    #[inline]
    pub fn admits(self, order: std::cmp::Ordering) -> bool {
        match self {
            IntCond::Equal => order.is_eq(),
            IntCond::NotEqual => order.is_ne(),
            IntCond::Less | IntCond::Below => order.is_lt(),
            IntCond::LessEqual | IntCond::BelowEqual => order.is_le(),
            IntCond::Greater | IntCond::Above => order.is_gt(),
            IntCond::GreaterEqual | IntCond::AboveEqual => order.is_ge(),
        }
    }

    /// The outcome of `asked` on two values for which this holds, if that settles it. Signed and unsigned order say
    /// nothing of each other unless the values are known to have `one_sign`.
    pub fn implies(self, asked: IntCond, one_sign: bool) -> Option<bool> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        let is_equality = |cond| matches!(cond, IntCond::Equal | IntCond::NotEqual);
        let has_one_order =
            one_sign || is_equality(self) || is_equality(asked) || self.is_signed() == asked.is_signed();
        let orders = [Less, Equal, Greater].into_iter().filter(|&order| self.admits(order));
        let mut outcomes = orders.map(|order| asked.admits(order));
        outcomes.next().filter(|&first| has_one_order && outcomes.all(|other| other == first))
    }
}

fn unary(op: Op, ty: Type, a: i64) -> Option<i64> {
    let (unsigned, spare) = (ty.zero_extend(a), 64 - ty.bits());
    Some(match op {
        Op::Trunc | Op::SExt => a,
        Op::ZExt => unsigned.cast_signed(),
        Op::Abs => a.wrapping_abs(),
        Op::Popcount => unsigned.count_ones().into(),
        Op::LeadingZeros => (unsigned.leading_zeros() - spare).into(),
        Op::TrailingZeros => unsigned.trailing_zeros().min(ty.bits()).into(),
        Op::ByteSwap => a.swap_bytes() >> spare,
        Op::BitReverse => a.reverse_bits() >> spare,
        _ => return None,
    })
}

fn binary(op: Op, ty: Type, a: i64, b: i64) -> Option<i64> {
    let (unsigned_a, unsigned_b) = (ty.zero_extend(a), ty.zero_extend(b));
    let count = unsigned_b.min(63);
    let least = i64::MIN >> (64 - ty.bits());
    Some(match op {
        Op::Add | Op::PtrAdd => a.wrapping_add(b),
        Op::Sub => a.wrapping_sub(b),
        Op::Mul => a.wrapping_mul(b),
        Op::UMulHigh => ((u128::from(unsigned_a) * u128::from(unsigned_b)) >> ty.bits()) as i64,
        Op::SMulHigh => ((i128::from(a) * i128::from(b)) >> ty.bits()) as i64,
        Op::UDiv => unsigned_a.checked_div(unsigned_b)?.cast_signed(),
        Op::URem => unsigned_a.checked_rem(unsigned_b)?.cast_signed(),
        Op::SDiv | Op::SRem if a == least && b == -1 => return None,
        Op::SDiv => a.checked_div(b)?,
        Op::SRem => a.checked_rem(b)?,
        Op::And => a & b,
        Op::Or => a | b,
        Op::Xor => a ^ b,
        Op::Shl => a << count,
        Op::LShr => (unsigned_a >> count).cast_signed(),
        Op::AShr => a >> count,
        Op::RotateLeft => funnel(ty, a, a, modulo_width(ty, b)),
        Op::RotateRight => funnel(ty, a, a, ty.bits() - modulo_width(ty, b)),
        Op::SMin => a.min(b),
        Op::SMax => a.max(b),
        Op::UMin => unsigned_a.min(unsigned_b).cast_signed(),
        Op::UMax => unsigned_a.max(unsigned_b).cast_signed(),
        Op::UAddSat => unsigned_a.saturating_add(unsigned_b).min(ty.zero_extend(-1)).cast_signed(),
        Op::USubSat => unsigned_a.saturating_sub(unsigned_b).cast_signed(),
        Op::SAddSat => a.saturating_add(b).clamp(least, !least),
        Op::SSubSat => a.saturating_sub(b).clamp(least, !least),
        Op::ICmp(cond) => cond.holds(a, b).into(),
        Op::Overflows(checked) => overflows(checked, ty, a, b).into(),
        _ => return None,
    })
}

fn overflows(checked: Checked, ty: Type, a: i64, b: i64) -> bool {
    let signed = |exact: Option<i64>| exact.is_none_or(|exact| ty.sign_extend(exact) != exact);
    let unsigned = |exact: Option<u64>| exact.is_none_or(|exact| exact > ty.zero_extend(-1));
    match checked {
        Checked::SAdd => signed(a.checked_add(b)),
        Checked::SSub => signed(a.checked_sub(b)),
        Checked::SMul => signed(a.checked_mul(b)),
        Checked::UAdd => unsigned(ty.zero_extend(a).checked_add(ty.zero_extend(b))),
        Checked::USub => unsigned(ty.zero_extend(a).checked_sub(ty.zero_extend(b))),
        Checked::UMul => unsigned(ty.zero_extend(a).checked_mul(ty.zero_extend(b))),
    }
}

fn modulo_width(ty: Type, count: i64) -> u32 {
    (ty.zero_extend(count) % u64::from(ty.bits())) as u32
}

/// The upper half of `high` and `low` side by side, after a shift to the left by at most the width.
fn funnel(ty: Type, high: i64, low: i64, count: u32) -> i64 {
    high.unbounded_shl(count) | ty.zero_extend(low).unbounded_shr(ty.bits() - count).cast_signed()
}

/// An `f32` is worked on as an `f64`, which is wide enough that rounding twice gives the same as rounding once.
fn on_floats(op: Op, from: Type, ty: Type, args: &[i64]) -> Option<i64> {
    if from == Type::F16 || ty == Type::F16 {
        return None;
    }
    let float =
        |bits: i64| if from == Type::F32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits as u64) };
    let sign = i64::MIN >> (64 - from.bits());
    let result: f64 = match (op, args) {
        (Op::FNeg, &[a]) => return Some(a ^ sign),
        (Op::FAbs, &[a]) => return Some(a & !sign),
        (Op::CopySign, &[a, b]) => return Some(a & !sign | b & sign),
        (Op::FCmp(cond), &[a, b]) => return Some(cond.intersects(outcome(float(a), float(b))).into()),
        (Op::FpToSi, &[a]) => return Some(float(a) as i64),
        (Op::FpToUi, &[a]) => return Some((float(a) as u64).cast_signed()),
        (Op::SiToFp, &[a]) if ty == Type::F32 => (a as f32).into(),
        (Op::UiToFp, &[a]) if ty == Type::F32 => (from.zero_extend(a) as f32).into(),
        (Op::SiToFp, &[a]) => a as f64,
        (Op::UiToFp, &[a]) => from.zero_extend(a) as f64,
        (Op::FpExt | Op::FpTrunc, &[a]) => float(a),
        (Op::Sqrt, &[a]) => float(a).sqrt(),
        (Op::FAdd, &[a, b]) => float(a) + float(b),
        (Op::FSub, &[a, b]) => float(a) - float(b),
        (Op::FMul, &[a, b]) => float(a) * float(b),
        (Op::FDiv, &[a, b]) => float(a) / float(b),
        _ => return None,
    };
    let bits = if ty == Type::F32 { (result as f32).to_bits().into() } else { result.to_bits() };
    (!result.is_nan()).then_some(bits.cast_signed())
}

fn outcome(a: f64, b: f64) -> FloatCond {
    match a.partial_cmp(&b) {
        Some(std::cmp::Ordering::Less) => FloatCond::LESS,
        Some(std::cmp::Ordering::Equal) => FloatCond::EQUAL,
        Some(std::cmp::Ordering::Greater) => FloatCond::GREATER,
        None => FloatCond::UNORDERED,
    }
}
