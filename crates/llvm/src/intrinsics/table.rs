//! Every intrinsic that is not left to the target, by its name without `llvm.` and without type suffixes.

use regatta_ir::{Checked, IntCond, MathFn, Op, Reduction, Type};

use super::Lowering::{self, Expand, Expect, Identity, Lifetime, Skip, Target, Unsupported};
use super::{expand, floats, one, structures, vectors, x86};

/// The pattern of the arguments, and what becomes of a call.
pub fn row(name: &str) -> (&'static str, Lowering) {
    let op = Lowering::Op;
    let math = |function: MathFn| (&"FFF"[..function.arity()], op(Op::Math(function)));
    match name {
        // Hints
        "assume"
        | "sideeffect"
        | "donothing"
        | "fake.use"
        | "experimental.noalias.scope.decl"
        | "pseudoprobe"
        | "dbg.value"
        | "dbg.declare"
        | "dbg.label"
        | "dbg.addr"
        | "dbg.assign"
        | "invariant.start"
        | "invariant.end"
        | "var.annotation"
        | "codeview.annotation"
        | "va_end" => ("*", Skip),
        "ssa.copy"
        | "annotation"
        | "ptr.annotation"
        | "launder.invariant.group"
        | "strip.invariant.group"
        | "arithmetic.fence"
        | "threadlocal.address" => ("_*", Identity),
        "expect" => ("II", Expect),
        "expect.with.probability" => ("II_", Identity),
        "lifetime.start" => ("*", Lifetime(Op::LifetimeStart)),
        "lifetime.end" => ("*", Lifetime(Op::LifetimeEnd)),
        "is.constant" => ("*", Expand(expand::is_constant)),
        "objectsize" => ("pc*", Expand(expand::object_size)),
        "allow.ubsan.check" => ("c", Expand(|call| one(call.builder.constant(Type::I1, -1)))),

        // Integers
        "smin" => ("II", op(Op::SMin)),
        "smax" => ("II", op(Op::SMax)),
        "umin" => ("II", op(Op::UMin)),
        "umax" => ("II", op(Op::UMax)),
        "uadd.sat" => ("II", op(Op::UAddSat)),
        "sadd.sat" => ("II", op(Op::SAddSat)),
        "usub.sat" => ("II", op(Op::USubSat)),
        "ssub.sat" => ("II", op(Op::SSubSat)),
        "ctpop" => ("I", op(Op::Popcount)),
        "bswap" => ("I", op(Op::ByteSwap)),
        "bitreverse" => ("I", op(Op::BitReverse)),
        "ptrmask" => ("II", op(Op::And)),
        "abs" => ("Ic", Expand(|call| one(call.builder.inst(Op::Abs, call.ty, &call.args[..1])))),
        "ctlz" => ("Ic", Expand(|call| expand::count_zeros(call, Op::LeadingZeros))),
        "cttz" => ("Ic", Expand(|call| expand::count_zeros(call, Op::TrailingZeros))),
        "fshl" => ("III", Expand(|call| expand::funnel(call, Op::FunnelLeft, Op::RotateLeft))),
        "fshr" => ("III", Expand(|call| expand::funnel(call, Op::FunnelRight, Op::RotateRight))),
        "uadd.with.overflow" => ("II", Expand(|call| expand::checked(call, Op::Add, Checked::UAdd))),
        "sadd.with.overflow" => ("II", Expand(|call| expand::checked(call, Op::Add, Checked::SAdd))),
        "usub.with.overflow" => ("II", Expand(|call| expand::checked(call, Op::Sub, Checked::USub))),
        "ssub.with.overflow" => ("II", Expand(|call| expand::checked(call, Op::Sub, Checked::SSub))),
        "umul.with.overflow" => ("II", Expand(|call| expand::checked(call, Op::Mul, Checked::UMul))),
        "smul.with.overflow" => ("II", Expand(|call| expand::checked(call, Op::Mul, Checked::SMul))),
        "scmp" => ("II", Expand(|call| expand::three_way(call, IntCond::Greater))),
        "ucmp" => ("II", Expand(|call| expand::three_way(call, IntCond::Above))),
        "ushl.sat" => ("II", Expand(|call| expand::saturating_shift(call, Op::LShr))),
        "sshl.sat" => ("II", Expand(|call| expand::saturating_shift(call, Op::AShr))),

        // Floats
        "fabs" => ("F", op(Op::FAbs)),
        "sqrt" => ("F", op(Op::Sqrt)),
        "copysign" => ("FF", op(Op::CopySign)),
        "fptosi.sat" => ("F", op(Op::FpToSiSat)),
        "fptoui.sat" => ("F", op(Op::FpToUiSat)),
        "powi" => ("F_", op(Op::Math(MathFn::PowI))),
        "ldexp" => ("F_", op(Op::Math(MathFn::Ldexp))),
        "floor" => math(MathFn::Floor),
        "ceil" => math(MathFn::Ceil),
        "trunc" => math(MathFn::Trunc),
        "round" => math(MathFn::Round),
        "roundeven" => math(MathFn::RoundEven),
        "rint" => math(MathFn::Rint),
        "nearbyint" => math(MathFn::NearbyInt),
        "lround" | "llround" => math(MathFn::LRound),
        "lrint" | "llrint" => math(MathFn::LRint),
        "sin" => math(MathFn::Sin),
        "cos" => math(MathFn::Cos),
        "tan" => math(MathFn::Tan),
        "asin" => math(MathFn::Asin),
        "acos" => math(MathFn::Acos),
        "atan" => math(MathFn::Atan),
        "atan2" => math(MathFn::Atan2),
        "sinh" => math(MathFn::Sinh),
        "cosh" => math(MathFn::Cosh),
        "tanh" => math(MathFn::Tanh),
        "exp" => math(MathFn::Exp),
        "exp2" => math(MathFn::Exp2),
        "exp10" => math(MathFn::Exp10),
        "log" => math(MathFn::Log),
        "log2" => math(MathFn::Log2),
        "log10" => math(MathFn::Log10),
        "pow" => math(MathFn::Pow),
        "fma" => math(MathFn::Fma),
        "minnum" => math(MathFn::MinNum),
        "maxnum" => math(MathFn::MaxNum),
        "minimum" => math(MathFn::Minimum),
        "maximum" => math(MathFn::Maximum),
        "minimumnum" => ("FF", Expand(|call| floats::ignoring_nan(call, MathFn::Minimum))),
        "maximumnum" => ("FF", Expand(|call| floats::ignoring_nan(call, MathFn::Maximum))),
        "fmuladd" => ("FFF", Expand(floats::multiply_add)),
        "canonicalize" => ("F", Expand(floats::canonicalise)),
        "is.fpclass" => ("Fc", Expand(floats::is_in_class)),
        "sincos" => ("F", Expand(floats::sine_and_cosine)),
        "modf" => ("F", Expand(floats::fraction_and_whole)),
        "frexp" => ("F", Expand(floats::mantissa_and_exponent)),
        "get.rounding" | "flt.rounds" => ("", Target),

        // Vectors
        "vector.reduce.add" => ("V", op(Op::Reduce(Reduction::Add))),
        "vector.reduce.mul" => ("V", op(Op::Reduce(Reduction::Mul))),
        "vector.reduce.and" => ("V", op(Op::Reduce(Reduction::And))),
        "vector.reduce.or" => ("V", op(Op::Reduce(Reduction::Or))),
        "vector.reduce.xor" => ("V", op(Op::Reduce(Reduction::Xor))),
        "vector.reduce.smin" => ("V", op(Op::Reduce(Reduction::SMin))),
        "vector.reduce.smax" => ("V", op(Op::Reduce(Reduction::SMax))),
        "vector.reduce.umin" => ("V", op(Op::Reduce(Reduction::UMin))),
        "vector.reduce.umax" => ("V", op(Op::Reduce(Reduction::UMax))),
        "vector.reduce.fmin" => ("V", op(Op::Reduce(Reduction::MinNum))),
        "vector.reduce.fmax" => ("V", op(Op::Reduce(Reduction::MaxNum))),
        "vector.reduce.fminimum" => ("V", op(Op::Reduce(Reduction::Minimum))),
        "vector.reduce.fmaximum" => ("V", op(Op::Reduce(Reduction::Maximum))),
        "vector.reduce.fadd" => ("FV", Expand(|call| vectors::reduce_from(call, Reduction::FAdd))),
        "vector.reduce.fmul" => ("FV", Expand(|call| vectors::reduce_from(call, Reduction::FMul))),
        "vector.reverse" | "experimental.vector.reverse" => ("V", Expand(vectors::reverse)),
        "vector.extract" => ("Vc", Expand(vectors::extract)),
        "vector.insert" => ("VVc", Expand(vectors::insert)),
        "stepvector" | "experimental.stepvector" => ("", Expand(vectors::steps)),
        "get.active.lane.mask" => ("ii", Expand(vectors::active_lanes)),
        "experimental.cttz.elts" => ("Vc", Expand(vectors::first_set_lane)),
        "masked.load" | "masked.gather" => ("___*", Expand(|call| vectors::masked_load(call, false))),
        "masked.store" | "masked.scatter" => ("V__*", Expand(|call| vectors::masked_store(call, false))),
        "masked.expandload" => ("pVV", Expand(|call| vectors::masked_load(call, true))),
        "masked.compressstore" => ("VpV", Expand(|call| vectors::masked_store(call, true))),

        // Memory, the stack and control
        "memcpy" | "memcpy.inline" => ("ppic", Expand(|call| expand::bulk_memory(call, Op::MemCopy))),
        "memmove" => ("ppic", Expand(|call| expand::bulk_memory(call, Op::MemMove))),
        "memset" | "memset.inline" => ("piic", Expand(|call| expand::bulk_memory(call, Op::MemSet))),
        "load.relative" => ("pi", Expand(expand::load_relative)),
        "prefetch" => ("pccc", Expand(expand::prefetch)),
        "va_start" => ("p", op(Op::VaStart)),
        "va_copy" => ("pp", op(Op::VaCopy)),
        "stacksave" => ("", op(Op::StackSave)),
        "stackrestore" => ("p", op(Op::StackRestore)),
        "stackguard" => ("", op(Op::StackGuard)),
        "frameaddress" => ("c", Expand(|call| expand::of_this_frame(call, Op::FrameAddress))),
        "returnaddress" => ("c", Expand(|call| expand::of_this_frame(call, Op::ReturnAddress))),
        "eh.typeid.for" => ("p", Expand(expand::type_id)),
        "trap" => ("", op(Op::Trap)),
        "debugtrap" => ("", op(Op::DebugTrap)),
        "ubsantrap" => ("c", Expand(|call| call.effect(Op::Trap, &[]))),
        "thread.pointer" | "readcyclecounter" => ("", Target),

        // One target's, which other operations can say
        "x86.addcarry.32" | "x86.addcarry.64" => ("iII", Expand(|call| x86::carrying(call, Op::Add, Checked::UAdd))),
        "x86.subborrow.32" | "x86.subborrow.64" => ("iII", Expand(|call| x86::carrying(call, Op::Sub, Checked::USub))),
        "x86.bmi.bzhi.32" | "x86.bmi.bzhi.64" => ("II", Expand(x86::clear_high_bits)),
        "x86.bmi.bextr.32" | "x86.bmi.bextr.64" => ("II", Expand(x86::extract_field)),
        _ if name.starts_with("x86.avx512.pternlog.") => ("IIIc", Expand(x86::ternary_logic)),
        _ if name.starts_with("x86.avx512.vpdpbusd.") => ("VVV", Expand(x86::dot_product)),
        "aarch64.neon.ld2" => ("p", Expand(structures::load::<2>)),
        "aarch64.neon.ld3" => ("p", Expand(structures::load::<3>)),
        "aarch64.neon.ld4" => ("p", Expand(structures::load::<4>)),
        "aarch64.neon.ld2r" => ("p", Expand(structures::load_repeated::<2>)),
        "aarch64.neon.ld3r" => ("p", Expand(structures::load_repeated::<3>)),
        "aarch64.neon.ld4r" => ("p", Expand(structures::load_repeated::<4>)),
        "aarch64.neon.ld1x2" => ("p", Expand(structures::load_in_turn::<2>)),
        "aarch64.neon.ld1x3" => ("p", Expand(structures::load_in_turn::<3>)),
        "aarch64.neon.ld1x4" => ("p", Expand(structures::load_in_turn::<4>)),
        "aarch64.neon.ld2lane" | "aarch64.neon.ld3lane" | "aarch64.neon.ld4lane" => {
            ("*", Expand(structures::load_lane))
        }
        "aarch64.neon.st2" | "aarch64.neon.st3" | "aarch64.neon.st4" => ("*", Expand(structures::store)),
        "aarch64.neon.st1x2" | "aarch64.neon.st1x3" | "aarch64.neon.st1x4" => ("*", Expand(structures::store_in_turn)),
        "aarch64.neon.st2lane" | "aarch64.neon.st3lane" | "aarch64.neon.st4lane" => {
            ("*", Expand(structures::store_lane))
        }
        _ if name.starts_with("x86.") || name.starts_with("aarch64.") => ("*", Target),
        _ => ("*", Unsupported),
    }
}
