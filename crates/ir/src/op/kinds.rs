//! The choices within the operations that stand for several.

#[cfg(doc)]
use super::Op;
use crate::Type;

/// The operations that [`Op::Overflows`] asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Checked {
    /// Unsigned addition.
    UAdd,
    /// Signed addition.
    SAdd,
    /// Unsigned subtraction.
    USub,
    /// Signed subtraction.
    SSub,
    /// Unsigned multiplication.
    UMul,
    /// Signed multiplication.
    SMul,
}

/// How [`Op::Reduce`] combines lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reduction {
    /// By [`Op::Add`].
    Add,
    /// By [`Op::Mul`].
    Mul,
    /// By [`Op::And`].
    And,
    /// By [`Op::Or`].
    Or,
    /// By [`Op::Xor`].
    Xor,
    /// By [`Op::SMin`].
    SMin,
    /// By [`Op::SMax`].
    SMax,
    /// By [`Op::UMin`].
    UMin,
    /// By [`Op::UMax`].
    UMax,
    /// By [`Op::FAdd`].
    FAdd,
    /// By [`Op::FMul`].
    FMul,
    /// By [`MathFn::MinNum`].
    MinNum,
    /// By [`MathFn::MaxNum`].
    MaxNum,
    /// By [`MathFn::Minimum`].
    Minimum,
    /// By [`MathFn::Maximum`].
    Maximum,
}

/// How [`Op::AtomicRmw`] makes the new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RmwOp {
    /// It is the operand.
    Exchange,
    /// By [`Op::Add`].
    Add,
    /// By [`Op::Sub`].
    Sub,
    /// By [`Op::And`].
    And,
    /// It is the complement of [`Op::And`].
    Nand,
    /// By [`Op::Or`].
    Or,
    /// By [`Op::Xor`].
    Xor,
    /// By [`Op::SMin`].
    SMin,
    /// By [`Op::SMax`].
    SMax,
    /// By [`Op::UMin`].
    UMin,
    /// By [`Op::UMax`].
    UMax,
    /// By [`Op::FAdd`].
    FAdd,
    /// By [`Op::FSub`].
    FSub,
    /// By [`MathFn::MinNum`].
    MinNum,
    /// By [`MathFn::MaxNum`].
    MaxNum,
}

impl RmwOp {
    /// Whether it can update a value of type `ty`.
    pub fn suits(self, ty: Type) -> bool {
        let is_for_floats = matches!(self, RmwOp::FAdd | RmwOp::FSub | RmwOp::MinNum | RmwOp::MaxNum);
        self == RmwOp::Exchange || is_for_floats == ty.is_float()
    }
}

/// The functions of [`Op::Math`], by their LLVM names; `Rem` is `frem`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MathFn {
    /// `floor`.
    Floor,
    /// `ceil`.
    Ceil,
    /// `trunc`, which rounds towards zero.
    Trunc,
    /// `round`.
    Round,
    /// `roundeven`.
    RoundEven,
    /// `rint`.
    Rint,
    /// `nearbyint`.
    NearbyInt,
    /// Gives an integer.
    LRound,
    /// Gives an integer.
    LRint,
    /// `sin`.
    Sin,
    /// `cos`.
    Cos,
    /// `tan`.
    Tan,
    /// `asin`.
    Asin,
    /// `acos`.
    Acos,
    /// `atan`.
    Atan,
    /// `sinh`.
    Sinh,
    /// `cosh`.
    Cosh,
    /// `tanh`.
    Tanh,
    /// `exp`.
    Exp,
    /// `exp2`.
    Exp2,
    /// `exp10`.
    Exp10,
    /// `log`.
    Log,
    /// `log2`.
    Log2,
    /// `log10`.
    Log10,
    /// `atan2`.
    Atan2,
    /// `pow`.
    Pow,
    /// `fmod`.
    Rem,
    /// `fmin`, which ignores a NaN.
    MinNum,
    /// `fmax`, which ignores a NaN.
    MaxNum,
    /// The lesser, or NaN if either is. Negative zero is less than zero.
    Minimum,
    /// The greater, likewise.
    Maximum,
    /// [float, `i32`].
    PowI,
    /// [float, `i32`].
    Ldexp,
    /// `fma`.
    Fma,
}

impl MathFn {
    /// The number of arguments.
    pub fn arity(self) -> usize {
        use MathFn::*;
        match self {
            Fma => 3,
            Atan2 | Pow | Rem | MinNum | MaxNum | Minimum | Maximum | PowI | Ldexp => 2,
            _ => 1,
        }
    }
}
