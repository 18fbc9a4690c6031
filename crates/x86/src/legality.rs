//! What x86-64 selects beyond the legaliser's core.

use regatta_ir::{AbiValue, Checked, Function, MathFn, Op, RmwOp, Type, Value};
use regatta_isel::{Assigner, Passed};
use regatta_legalise::Legality;

use crate::{X86, select};

impl Legality for X86 {
    fn supports(&self, func: &Function, value: Value) -> bool {
        let (op, ty) = (func[value].op, func[value].ty);
        let from = func.args(value).first().map_or(Type::VOID, |&arg| func[arg].ty);
        if ty.is_vector() || from.is_vector() {
            return select::supports_vector(func, value);
        }
        let is_word = |ty: Type| matches!(ty, Type::I8 | Type::I16 | Type::I32 | Type::I64);
        let is_sse = |ty: Type| matches!(ty, Type::F32 | Type::F64);
        match op {
            Op::RotateLeft | Op::RotateRight | Op::ByteSwap | Op::LeadingZeros | Op::TrailingZeros => is_word(ty),
            Op::Abs | Op::FunnelLeft | Op::FunnelRight => matches!(ty, Type::I32 | Type::I64),
            Op::AtomicRmw(RmwOp::Exchange | RmwOp::Add | RmwOp::Sub, _) => is_word(ty),
            Op::Overflows(Checked::SAdd | Checked::SSub | Checked::SMul) => matches!(from, Type::I32 | Type::I64),
            Op::CopySign => is_sse(ty),
            Op::FAdd | Op::FSub | Op::FMul | Op::FDiv | Op::FNeg | Op::FAbs | Op::Sqrt | Op::FCmp(_) => {
                from == Type::F80
            }
            Op::FpExt => ty == Type::F80 && is_sse(from),
            Op::FpTrunc => from == Type::F80 && is_sse(ty),
            Op::SiToFp => (from, ty) == (Type::I64, Type::F80),
            Op::FpToSi => (from, ty) == (Type::F80, Type::I64),
            _ => false,
        }
    }

    /// Rust's `libm` has these.
    fn meaning_of(&self, template: &str) -> Option<(Op, Type)> {
        let (name, operands) = template.split_once(' ')?;
        let (stem, ty) =
            name.strip_suffix("ss").zip(Some(Type::F32)).or(name.strip_suffix("sd").zip(Some(Type::F64)))?;
        match (stem, operands) {
            ("sqrt", "${0:x}, ${0:x}") => Some((Op::Sqrt, ty)),
            ("vfmadd213", "${0:x}, ${2:x}, ${3:x}") | ("vfmadd", "${0:x}, ${0:x}, ${2:x}, ${3:x}") => {
                Some((Op::Math(MathFn::Fma), ty))
            }
            _ => None,
        }
    }

    fn splits_intrinsic(&self, name: &str, ty: Type) -> bool {
        matches!(ty.bits(), 256 | 512) && name.starts_with("llvm.x86.")
    }

    fn prefers_narrow_lanes(&self) -> bool {
        true
    }

    fn results_fit(&self, results: &[AbiValue]) -> bool {
        const X87_RESULTS: usize = 2;
        let mut assigner = Assigner::of_results(&self.isa.convention);
        let mut others = results.iter().filter(|result| result.ty != Type::F80);
        others.clone().count() + X87_RESULTS >= results.len()
            && others.all(|&result| matches!(assigner.assign(result), Passed::In(_)))
    }
}
