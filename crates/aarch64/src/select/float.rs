//! Scalar floats. Each operation is one instruction, whose operands are its arguments.

use regatta_ir::{MathFn, Op, Result, Type, Value};
use regatta_isel::{Operands, Patterns, def, read, size_of, word_size};
use regatta_machine::{Inst, VReg};

use super::Tiler;
use crate::code::Code;

impl Tiler<'_> {
    pub(super) fn float(&mut self, to: VReg, value: Value) -> Result<()> {
        let (args, ty) = (self.func.args(value), self.ty(value));
        let Some(inst) = float_instruction(self.op(value), self.ty(args[0]), ty) else {
            return self.cannot_select(value);
        };
        let mut operands = Operands::from_slice(&[def(to)]);
        operands.extend(args.iter().map(|&arg| read(self.reg(arg))));
        self.emit(inst, &operands);
        Ok(())
    }
}

/// The instruction for `op`, from a first argument of type `from` to a result of type `ty`.
pub fn float_instruction(op: Op, from: Type, ty: Type) -> Option<Inst> {
    let is_float = |ty| matches!(ty, Type::F32 | Type::F64);
    let between = |float: Type, int: Type, codes: [Code; 2]| {
        let code = codes[usize::from(float == Type::F64)];
        (is_float(float) && matches!(int, Type::I32 | Type::I64)).then(|| code.sized(size_of(int)))
    };
    match op {
        // The hardware saturates, and makes zero of a NaN.
        Op::FpToSi | Op::FpToSiSat => between(from, ty, [Code::FcvtzsS, Code::FcvtzsD]),
        Op::FpToUi | Op::FpToUiSat => between(from, ty, [Code::FcvtzuS, Code::FcvtzuD]),
        Op::SiToFp => between(ty, from, [Code::ScvtfS, Code::ScvtfD]),
        Op::UiToFp => between(ty, from, [Code::UcvtfS, Code::UcvtfD]),
        Op::FpExt | Op::FpTrunc => change_of_precision(from, ty).map(|code| code.sized(size_of(ty))),
        Op::Bitcast if ty.is_float() => Some(Code::FmovFromInt.sized(word_size(from))),
        Op::Bitcast => Some(Code::FmovToInt.sized(word_size(ty))),
        _ => arithmetic(op).filter(|_| is_float(ty)).map(|code| code.sized(size_of(ty))),
    }
}

fn change_of_precision(from: Type, to: Type) -> Option<Code> {
    Some(match (from, to) {
        (Type::F16, Type::F32) => Code::FcvtHToS,
        (Type::F16, Type::F64) => Code::FcvtHToD,
        (Type::F32, Type::F16) => Code::FcvtSToH,
        (Type::F32, Type::F64) => Code::FcvtSToD,
        (Type::F64, Type::F16) => Code::FcvtDToH,
        (Type::F64, Type::F32) => Code::FcvtDToS,
        _ => return None,
    })
}

fn arithmetic(op: Op) -> Option<Code> {
    Some(match op {
        Op::FAdd => Code::Fadd,
        Op::FSub => Code::Fsub,
        Op::FMul => Code::Fmul,
        Op::FDiv => Code::Fdiv,
        Op::FNeg => Code::Fneg,
        Op::FAbs => Code::Fabs,
        Op::Sqrt => Code::Fsqrt,
        Op::Math(MathFn::Fma) => Code::Fmadd,
        Op::Math(MathFn::Floor) => Code::Frintm,
        Op::Math(MathFn::Ceil) => Code::Frintp,
        Op::Math(MathFn::Trunc) => Code::Frintz,
        Op::Math(MathFn::Round) => Code::Frinta,
        Op::Math(MathFn::RoundEven) => Code::Frintn,
        Op::Math(MathFn::Rint) => Code::Frintx,
        Op::Math(MathFn::NearbyInt) => Code::Frinti,
        Op::Math(MathFn::MinNum) => Code::Fminnm,
        Op::Math(MathFn::MaxNum) => Code::Fmaxnm,
        Op::Math(MathFn::Minimum) => Code::Fmin,
        Op::Math(MathFn::Maximum) => Code::Fmax,
        _ => return None,
    })
}
