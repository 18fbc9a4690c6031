//! Scalar float operations that the target lacks.
//!
//! `f16` is computed in `f32`, which has enough extra bits that rounding twice gives the same result as rounding once.
//! `f128` arithmetic goes to the compiler's runtime, and the maths functions to the C library.

use regatta_ir::{FloatCond, IntCond, MathFn, Op, Type, Value};

use crate::lowering::{Inst, Lowering, Parts};

/// The letters for `ty` in the names of the runtime's routines.
pub fn mode(ty: Type) -> &'static str {
    match ty {
        Type::F16 => "hf",
        Type::F32 => "sf",
        Type::F64 => "df",
        Type::F80 => "xf",
        Type::F128 => "tf",
        Type::I64 => "di",
        _ => "ti",
    }
}

impl Lowering<'_> {
    pub fn float(&mut self, inst: Inst) -> Value {
        use Op::*;
        if let Some(value) = self.expand_float(inst) {
            return value;
        }
        match inst.op {
            FpExt | FpTrunc => self.change_precision(inst),
            SiToFp | UiToFp => self.int_to_float(inst),
            FpToSi | FpToUi | FpToSiSat | FpToUiSat | FCmp(_) | FAdd | FSub | FMul | FDiv | Sqrt | Math(_)
                if inst.from == Type::F16 =>
            {
                self.in_higher_precision(inst)
            }
            FpToSi | FpToUi => self.float_to_int(inst),
            FpToSiSat | FpToUiSat => self.saturating_float_to_int(inst),
            Math(function) => self.maths_call(inst, function),
            Sqrt => self.library_call("sqrt", inst, inst.ty),
            _ if inst.from != Type::F128 => self.unsupported(inst),
            FCmp(cond) => self.compare_quads(cond, inst.args()),
            FAdd => self.call("__addtf3", inst.args(), inst.ty),
            FSub => self.call("__subtf3", inst.args(), inst.ty),
            FMul => self.call("__multf3", inst.args(), inst.ty),
            FDiv => self.call("__divtf3", inst.args(), inst.ty),
            _ => self.unsupported(inst),
        }
    }

    /// The rules that need no call, and hold for vectors too.
    pub fn expand_float(&mut self, inst: Inst) -> Option<Value> {
        let [a, b, _] = inst.args;
        Some(match inst.op {
            Op::FNeg | Op::FAbs | Op::CopySign => self.change_sign(inst),
            Op::Math(MathFn::MinNum) => self.pick_number(FloatCond::LESS, a, b),
            Op::Math(MathFn::MaxNum) => self.pick_number(FloatCond::GREATER, a, b),
            Op::Math(MathFn::Minimum) => self.pick_or_nan(FloatCond::LESS, Op::Or, a, b),
            Op::Math(MathFn::Maximum) => self.pick_or_nan(FloatCond::GREATER, Op::And, a, b),
            _ => return None,
        })
    }

    fn change_sign(&mut self, inst: Inst) -> Value {
        let int = inst.ty.as_int();
        let (bits, sign) = (self.cast(inst.args[0], int), self.sign_bit(int));
        let flip = match inst.op {
            Op::FNeg => sign,
            Op::FAbs if !inst.ty.is_vector() => self.binary(Op::And, bits, sign),
            Op::FAbs => {
                let magnitude = self.binary_constant(Op::And, bits, i64::MAX >> (64 - int.lane_bits()));
                return self.cast(magnitude, inst.ty);
            }
            _ => {
                let other = self.cast(inst.args[1], int);
                let differences = self.binary(Op::Xor, bits, other);
                self.binary(Op::And, differences, sign)
            }
        };
        let changed = self.binary(Op::Xor, bits, flip);
        self.cast(changed, inst.ty)
    }

    /// The lesser or greater, preferring a number to a NaN.
    fn pick_number(&mut self, better: FloatCond, a: Value, b: Value) -> Value {
        let takes_b = self.compare_floats(better, b, a);
        let picked = self.select(takes_b, b, a);
        let is_nan = self.compare_floats(FloatCond::UNORDERED, a, a);
        self.select(is_nan, b, picked)
    }

    /// The lesser or greater, or a NaN if there is one. `merge` combines the bits of equals, to order the two zeros.
    fn pick_or_nan(&mut self, better: FloatCond, merge: Op, a: Value, b: Value) -> Value {
        let ty = self.ty(a);
        let takes_a = self.compare_floats(better, a, b);
        let picked = self.select(takes_a, a, b);
        let (a_bits, b_bits) = (self.cast(a, ty.as_int()), self.cast(b, ty.as_int()));
        let merged = self.binary(merge, a_bits, b_bits);
        let (are_equal, merged) = (self.compare_floats(FloatCond::EQUAL, a, b), self.cast(merged, ty));
        let picked = self.select(are_equal, merged, picked);
        let is_nan = self.compare_floats(FloatCond::UNORDERED, a, a);
        self.select(is_nan, a, picked)
    }

    fn in_higher_precision(&mut self, inst: Inst) -> Value {
        // A fused product has twice the bits.
        let wide = if inst.op == Op::Math(MathFn::Fma) { Type::F64 } else { Type::F32 };
        let widen = |&arg: &Value| if self.ty(arg) == Type::F16 { self.op(Op::FpExt, wide, &[arg]) } else { arg };
        let args: Parts = inst.args().iter().map(widen).collect();
        let result = self.op(inst.op, if inst.ty.is_float() { wide } else { inst.ty }, &args);
        self.convert(Op::FpTrunc, result, inst.ty)
    }

    fn change_precision(&mut self, inst: Inst) -> Value {
        if inst.from == Type::F16 {
            let single = self.try_op(Op::FpExt, Type::F32, inst.args());
            let single = single.unwrap_or_else(|| self.call("__extendhfsf2", inst.args(), Type::F32));
            return self.convert(Op::FpExt, single, inst.ty);
        }
        if inst.ty != Type::F16 && inst.ty != Type::F128 && inst.from != Type::F128 {
            return self.unsupported(inst);
        }
        let verb = if inst.op == Op::FpExt { "extend" } else { "trunc" };
        self.call(&format!("__{verb}{}{}2", mode(inst.from), mode(inst.ty)), inst.args(), inst.ty)
    }

    /// Each of the runtime's comparisons gives an integer that relates to zero as asked, unless there is a NaN.
    fn compare_quads(&mut self, cond: FloatCond, args: &[Value]) -> Value {
        if cond.contains(FloatCond::UNORDERED) {
            let opposite = self.compare_quads(cond.complement(), args);
            return self.not(opposite);
        }
        let outcomes = [FloatCond::LESS, FloatCond::EQUAL, FloatCond::GREATER].map(|outcome| cond.contains(outcome));
        let (name, test) = match outcomes {
            [false, false, false] => return self.constant(Type::I1, 0),
            [true, false, false] => ("__lttf2", IntCond::Less),
            [true, true, false] => ("__letf2", IntCond::LessEqual),
            [false, true, false] => ("__eqtf2", IntCond::Equal),
            [false, true, true] => ("__getf2", IntCond::GreaterEqual),
            [false, false, true] => ("__gttf2", IntCond::Greater),
            [true, true, true] => ("__unordtf2", IntCond::Equal),
            [true, false, true] => {
                let sides = [FloatCond::LESS, FloatCond::GREATER].map(|side| self.compare_quads(side, args));
                return self.combine(Op::Or, &sides);
            }
        };
        let order = self.call(name, args, Type::I32);
        self.compare_constant(test, order, 0)
    }

    fn maths_call(&mut self, inst: Inst, function: MathFn) -> Value {
        // Apart from these, a function has the same name in C.
        let name = format!("{function:?}").to_ascii_lowercase();
        match function {
            MathFn::PowI => self.call(&format!("__powi{}2", mode(inst.ty)), inst.args(), inst.ty),
            MathFn::Rem => self.library_call("fmod", inst, inst.ty),
            MathFn::LRound | MathFn::LRint => {
                let long = self.library_call(&name, inst, Type::I64);
                self.resize(long, inst.ty, Op::SExt)
            }
            _ => self.library_call(&name, inst, inst.ty),
        }
    }

    fn library_call(&mut self, stem: &str, inst: Inst, result: Type) -> Value {
        let suffix = match inst.from {
            Type::F32 => "f",
            Type::F64 => "",
            Type::F80 => "l",
            _ => "f128",
        };
        self.call(&[stem, suffix].concat(), inst.args(), result)
    }
}
