//! Operations on floats and vectors of them.
//!
//! Which NaN an operation gives is not defined, so a value is made [canonical](Builder::canonical) before its bits can
//! matter. For the same reason no signalling NaN is ever made.

use super::builder::{Builder, Value};
use super::types::{I1, I32, Scalar, Type};

pub const PREDICATES: &[&str] =
    &["oeq", "one", "olt", "ole", "ogt", "oge", "ord", "ueq", "une", "ult", "ule", "ugt", "uge", "uno"];

impl Builder<'_> {
    pub fn float_operation(&mut self, ty: Type) -> Value {
        let (left, right) = self.operand_pair(ty);
        // LLVM computes these in a wider type for `half`, and how wide is its own choice.
        let rounds_once = ty.scalar != Scalar::Half;
        match self.dice.below(20) {
            0 => self.emit(ty, format!("fneg {left}")),
            1..=3 => {
                let rounding = ["floor", "ceil", "trunc", "round", "roundeven", "rint", "nearbyint"];
                let name = self.dice.pick(&[&["sqrt", "sqrt", "fabs", "fabs"], &rounding[..]].concat());
                // LLVM removes the select that would give the root of a negative number a canonical NaN.
                let argument = if name == "sqrt" { self.intrinsic("fabs", &[&left]) } else { left };
                self.intrinsic(name, &[&argument])
            }
            4 => {
                let sign = self.canonical(&right);
                self.intrinsic("copysign", &[&left, &sign])
            }
            5 => {
                let name = self.dice.pick(&["minnum", "maxnum"]);
                let either_zero = self.intrinsic(name, &[&left, &right]);
                self.with_positive_zero(&either_zero)
            }
            // LLVM 22 cannot compile these for wider types.
            6 if ty.width() <= 64 => {
                let name = self.dice.pick(&["minimum", "maximum"]);
                self.intrinsic(name, &[&left, &right])
            }
            7 if rounds_once => {
                let addend = self.variable(ty);
                self.intrinsic("fma", &[&left, &right, &addend])
            }
            8 => {
                let classes = Value::splat(I32, self.dice.below(1024));
                self.overloaded(ty.with(I1.scalar), "is.fpclass", &[ty], &[&left, &classes])
            }
            9 if matches!(ty.scalar, Scalar::Float | Scalar::Double) => {
                let (name, argument) =
                    (self.dice.pick(&["sin", "cos", "exp", "exp2", "log", "log10"]), self.variable(ty));
                self.intrinsic(name, &[&argument])
            }
            _ => {
                let opcode = self.dice.weighted(&[(4, "fadd"), (4, "fsub"), (4, "fmul"), (3, "fdiv"), (1, "frem")]);
                self.binary(opcode, &left, &right)
            }
        }
    }

    /// Replaces every NaN in `value` by the same one. Integers are returned as they are.
    pub fn canonical(&mut self, value: &Value) -> Value {
        if !value.ty.is_float() {
            return value.clone();
        }
        let is_nan = self.compare("uno", value, value);
        self.select(&is_nan, &Value::splat(value.ty, value.ty.scalar.nan()), value)
    }

    /// Turns -0 into +0, after an operation that may give either.
    pub fn with_positive_zero(&mut self, value: &Value) -> Value {
        self.binary("fadd", value, &Value::zero(value.ty))
    }

    pub fn float_to_integer(&mut self, value: &Value, to: Type, signed: bool) -> Value {
        let opcode = if signed { "fptosi" } else { "fptoui" };
        // LLVM 22 has no saturating conversion to anything wider.
        if to.width() <= 128 && self.dice.percent(25) {
            return self.overloaded(to, &format!("{opcode}.sat"), &[to, value.ty], &[value]);
        }
        // Rounding can only move the limit to a float below which everything still fits.
        let greatest = u128::MAX.checked_shr(128 - (to.width() - u32::from(signed)).min(128)).unwrap_or(0);
        let limit = self.cast("uitofp", &Value::splat(to.with_width(129), greatest), value.ty);
        let size = self.intrinsic("fabs", &[value]);
        let fits = self.compare("olt", &size, &limit);
        let safe = self.select(&fits, if signed { value } else { &size }, &Value::zero(value.ty));
        self.cast(opcode, &safe, to)
    }
}
