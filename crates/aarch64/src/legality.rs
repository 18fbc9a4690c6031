//! What AArch64 selects beyond the legaliser's core.

use regatta_ir::{AbiValue, Checked, Function, MathFn, Op, RmwOp, Type, Value};
use regatta_isel::{Assigner, Passed};
use regatta_legalise::Legality;

use crate::{AArch64, select};

impl Legality for AArch64 {
    fn supports(&self, func: &Function, value: Value) -> bool {
        use Op::*;
        let (op, ty) = (func[value].op, func[value].ty);
        let from = func.args(value).first().map_or(Type::VOID, |&arg| func[arg].ty);
        if ty.is_vector() || from.is_vector() {
            return select::supports_vector(func, value);
        }
        let is_word = |ty: Type| matches!(ty, Type::I32 | Type::I64);
        match op {
            RotateLeft | RotateRight | LeadingZeros | TrailingZeros | BitReverse | Popcount | Abs => is_word(ty),
            ByteSwap => is_word(ty) || ty == Type::I16,
            FunnelLeft | FunnelRight => {
                is_word(ty) && func.constant(func.arg(value, 2)).is_some_and(|count| count % i64::from(ty.bits()) != 0)
            }
            Overflows(Checked::UAdd | Checked::SAdd | Checked::USub | Checked::SSub) => is_word(from),
            AtomicRmw(update, _) => {
                ty.is_scalar_int() && ty != Type::I1 && (update == RmwOp::Exchange || select::updater(update).is_some())
            }
            _ => select::float_instruction(op, from, ty).is_some(),
        }
    }

    fn results_fit(&self, results: &[AbiValue]) -> bool {
        let mut assigner = Assigner::of_results(&self.isa.convention);
        results.iter().all(|&result| matches!(assigner.assign(result), Passed::In(_)))
    }

    /// Rust's `libm` has these.
    fn meaning_of(&self, template: &str) -> Option<(Op, Type)> {
        let (modifier, ty) = if template.contains(":s}") { (":s}", Type::F32) } else { (":d}", Type::F64) };
        let op = match template.replace(modifier, "}").as_str() {
            "fsqrt ${0}, ${0}" => Op::Sqrt,
            "frintn ${0}, ${0}" => Op::Math(MathFn::RoundEven),
            "fmadd ${0}, ${0}, ${2}, ${3}" => Op::Math(MathFn::Fma),
            _ => return None,
        };
        Some((op, ty))
    }

    fn splits_intrinsic(&self, name: &str, ty: Type) -> bool {
        name.starts_with("llvm.aarch64.neon.") && ty.bits() == 64
    }

    fn swaps_pairs(&self) -> bool {
        true
    }

    fn has_short_vectors(&self) -> bool {
        true
    }
}
