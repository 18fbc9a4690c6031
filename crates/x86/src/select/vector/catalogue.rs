//! The target intrinsics that are known, and how each is selected. MMX is not among them.
//!
//! All those of SSE and SSE2 are here, and those of later sets that are one instruction in the same encoding. Most of
//! AVX's do to each 128 bits what an earlier one does to a register, and share its row: the legaliser splits them.

use regatta_ir::{FloatCond, Type};

use crate::code::Code;
use crate::condition::Cc;

/// How an intrinsic is selected. A size is that of the float that a scalar instruction works on, or else 16.
#[derive(Clone, Copy)]
pub enum Pattern {
    Unary(Code),
    /// Changes the first lane of its only argument.
    FirstLane(Code),
    Binary(Code, u8),
    /// With a constant predicate as third argument.
    Compare(Code, u8),
    /// With a last argument of this type, which is a constant.
    UnaryWith(Code, Type),
    BinaryWith(Code, Type),
    /// With a third argument, which must be in `xmm0`.
    Ternary(Code),
    /// `ptest`, giving an `i32` that says whether the flags pass.
    TestBits(Cc),
    /// `crc32`: the types of the sum and of the data.
    Checksum(Type, Type),
    /// Compares first lanes, giving an `i32`.
    Test(FloatCond, u8),
    /// By an `i32`: the codes for a constant and for a variable.
    Shift(Code, Code),
    ToInteger(Code, Type),
    Barrier(Code),
    /// Works on the memory that its argument points to.
    Memory(Code),
    MaskedStore,
    /// C's `FLT_ROUNDS`, which each target finds in its own way.
    Rounding,
    /// `xgetbv`, with which Rust's standard library asks what the operating system supports.
    ControlRegister,
    TimeStamp,
    ThreadPointer,
}

/// The pattern of the intrinsic with this name, and whether every x86-64 has its instruction.
pub fn find(name: &str) -> Option<(Pattern, bool)> {
    const SETS: [&str; 10] = ["sse", "sse2", "sse3", "ssse3", "sse41", "sse42", "aesni", "avx", "avx2", "avx512"];
    let Some(name) = name.strip_prefix("llvm.x86.") else { return Some((portable(name)?, true)) };
    let name = [".128", ".256", ".512"].iter().find_map(|width| name.strip_suffix(width)).unwrap_or(name);
    let stem = name.split_once('.').filter(|(set, _)| SETS.contains(set)).map_or(name, |(_, stem)| stem);
    baseline(stem).map(|pattern| (pattern, true)).or_else(|| Some((extension(stem)?, false)))
}

/// The intrinsics that every target has, and selects in its own way.
fn portable(name: &str) -> Option<Pattern> {
    Some(match name {
        "llvm.get.rounding" | "llvm.flt.rounds" => Pattern::Rounding,
        "llvm.readcyclecounter" => Pattern::TimeStamp,
        "llvm.thread.pointer" | "llvm.thread.pointer.p0" => Pattern::ThreadPointer,
        _ => return None,
    })
}

fn baseline(stem: &str) -> Option<Pattern> {
    use {Code::*, Pattern::*};
    Some(match stem {
        "xgetbv" => ControlRegister,
        "rdtsc" => TimeStamp,
        // No upper half of a register is ever used.
        "vzeroupper" => Pattern::Barrier(Code::Barrier),
        "pause" => Pattern::Barrier(Pause),
        "lfence" => Pattern::Barrier(Lfence),
        "sfence" => Pattern::Barrier(Sfence),
        "mfence" => Pattern::Barrier(Mfence),
        "clflush" => Memory(Clflush),
        "ldmxcsr" => Memory(Ldmxcsr),
        "stmxcsr" => Memory(Stmxcsr),
        "maskmov.dqu" => MaskedStore,

        "packssdw" => Binary(PackssDw, 16),
        "packsswb" => Binary(PackssWb, 16),
        "packuswb" => Binary(PackusWb, 16),
        "pavg.b" => Binary(PavgB, 16),
        "pavg.w" => Binary(PavgW, 16),
        "pmadd.wd" => Binary(PmaddWd, 16),
        "pmulh.w" => Binary(PmulhW, 16),
        "pmulhu.w" => Binary(PmulhuW, 16),
        "psad.bw" => Binary(PsadBw, 16),
        "psll.w" => Binary(PsllW, 16),
        "psll.d" => Binary(PsllD, 16),
        "psll.q" => Binary(PsllQ, 16),
        "psrl.w" => Binary(PsrlW, 16),
        "psrl.d" => Binary(PsrlD, 16),
        "psrl.q" => Binary(PsrlQ, 16),
        "psra.w" => Binary(PsraW, 16),
        "psra.d" => Binary(PsraD, 16),
        "pslli.w" => Shift(PsllWImm, PsllW),
        "pslli.d" => Shift(PsllDImm, PsllD),
        "pslli.q" => Shift(PsllQImm, PsllQ),
        "psrli.w" => Shift(PsrlWImm, PsrlW),
        "psrli.d" => Shift(PsrlDImm, PsrlD),
        "psrli.q" => Shift(PsrlQImm, PsrlQ),
        "psrai.w" => Shift(PsraWImm, PsraW),
        "psrai.d" => Shift(PsraDImm, PsraD),
        "pmovmskb" => ToInteger(PmovmskB, Type::I32),
        "movmsk.ps" => ToInteger(MovmskPs, Type::I32),
        "movmsk.pd" => ToInteger(MovmskPd, Type::I32),

        "min.ps" => Binary(MinPs, 16),
        "min.pd" => Binary(MinPd, 16),
        "min.ss" => Binary(MinS, 4),
        "min.sd" => Binary(MinS, 8),
        "max.ps" => Binary(MaxPs, 16),
        "max.pd" => Binary(MaxPd, 16),
        "max.ss" => Binary(MaxS, 4),
        "max.sd" => Binary(MaxS, 8),
        "cmp.ps" => Compare(CmpPs, 16),
        "cmp.pd" => Compare(CmpPd, 16),
        "cmp.ss" => Compare(CmpS, 4),
        "cmp.sd" => Compare(CmpS, 8),
        "rcp.ps" => Unary(RcpPs),
        "rcp.ss" => FirstLane(RcpSs),
        "rsqrt.ps" => Unary(RsqrtPs),
        "rsqrt.ss" => FirstLane(RsqrtSs),

        "cvtpd2dq" => Unary(CvtPd2Dq),
        "cvtpd2ps" => Unary(CvtPd2Ps),
        "cvtps2dq" | "cvt.ps2dq" => Unary(CvtPs2Dq),
        "cvttpd2dq" => Unary(CvttPd2Dq),
        "cvttps2dq" | "cvtt.ps2dq" => Unary(CvttPs2Dq),
        "cvtsd2ss" => Binary(CvtS, 8),
        "cvtss2si" => ToInteger(CvtSs2Si, Type::I32),
        "cvtss2si64" => ToInteger(CvtSs2Si, Type::I64),
        "cvtsd2si" => ToInteger(CvtSd2Si, Type::I32),
        "cvtsd2si64" => ToInteger(CvtSd2Si, Type::I64),
        "cvttss2si" => ToInteger(CvttSs2Si, Type::I32),
        "cvttss2si64" => ToInteger(CvttSs2Si, Type::I64),
        "cvttsd2si" => ToInteger(CvttSd2Si, Type::I32),
        "cvttsd2si64" => ToInteger(CvttSd2Si, Type::I64),
        _ => return scalar_test(stem),
    })
}

fn extension(stem: &str) -> Option<Pattern> {
    use {Code::*, Pattern::*};
    Some(match stem {
        "addsub.ps" => Binary(AddsubPs, 16),
        "addsub.pd" => Binary(AddsubPd, 16),
        "hadd.ps" => Binary(HaddPs, 16),
        "hadd.pd" => Binary(HaddPd, 16),
        "hsub.ps" => Binary(HsubPs, 16),
        "hsub.pd" => Binary(HsubPd, 16),
        "pshuf.b" => Binary(PshufB, 16),
        "phadd.w" => Binary(PhaddW, 16),
        "phadd.d" => Binary(PhaddD, 16),
        "phadd.sw" => Binary(PhaddsW, 16),
        "phsub.w" => Binary(PhsubW, 16),
        "phsub.d" => Binary(PhsubD, 16),
        "phsub.sw" => Binary(PhsubsW, 16),
        "psign.b" => Binary(PsignB, 16),
        "psign.w" => Binary(PsignW, 16),
        "psign.d" => Binary(PsignD, 16),
        "pmadd.ub.sw" => Binary(PmaddubsW, 16),
        "pmul.hr.sw" => Binary(PmulhrsW, 16),
        "packusdw" => Binary(PackusDw, 16),
        "phminposuw" => Unary(PhminposUw),
        "pblendvb" => Ternary(PblendvB),
        "blendvps" | "blendv.ps" => Ternary(BlendvPs),
        "blendvpd" | "blendv.pd" => Ternary(BlendvPd),
        "ptestz" => TestBits(Cc::E),
        "ptestc" => TestBits(Cc::B),
        "ptestnzc" => TestBits(Cc::A),
        "round.ps" => UnaryWith(RoundPs, Type::I32),
        "round.pd" => UnaryWith(RoundPd, Type::I32),
        "round.ss" => BinaryWith(RoundSs, Type::I32),
        "round.sd" => BinaryWith(RoundSd, Type::I32),
        "insertps" => BinaryWith(InsertPs, Type::I8),
        "dpps" | "dp.ps" => BinaryWith(DpPs, Type::I8),
        "dppd" => BinaryWith(DpPd, Type::I8),

        "crc32.32.8" => Checksum(Type::I32, Type::I8),
        "crc32.32.16" => Checksum(Type::I32, Type::I16),
        "crc32.32.32" => Checksum(Type::I32, Type::I32),
        "crc32.64.64" => Checksum(Type::I64, Type::I64),
        "pclmulqdq" => BinaryWith(Pclmulqdq, Type::I8),
        "aesenc" => Binary(AesEnc, 16),
        "aesenclast" => Binary(AesEncLast, 16),
        "aesdec" => Binary(AesDec, 16),
        "aesdeclast" => Binary(AesDecLast, 16),
        "aesimc" => Unary(AesImc),
        "aeskeygenassist" => UnaryWith(AesKeygenAssist, Type::I8),
        "sha1nexte" => Binary(Sha1NextE, 16),
        "sha1msg1" => Binary(Sha1Msg1, 16),
        "sha1msg2" => Binary(Sha1Msg2, 16),
        "sha256msg1" => Binary(Sha256Msg1, 16),
        "sha256msg2" => Binary(Sha256Msg2, 16),
        "sha1rnds4" => BinaryWith(Sha1Rnds4, Type::I8),
        "sha256rnds2" => Ternary(Sha256Rnds2),
        _ => return None,
    })
}

/// `comilt.ss`, `ucomieq.sd` and so on. The two kinds differ only in the exceptions that they raise.
fn scalar_test(name: &str) -> Option<Pattern> {
    let (relation, lane) = name.strip_prefix('u').unwrap_or(name).strip_prefix("comi")?.split_once('.')?;
    let cond = match relation {
        "eq" => FloatCond::EQUAL,
        "neq" => !FloatCond::EQUAL,
        "lt" => FloatCond::LESS,
        "le" => FloatCond::LESS | FloatCond::EQUAL,
        "gt" => FloatCond::GREATER,
        "ge" => FloatCond::GREATER | FloatCond::EQUAL,
        _ => return None,
    };
    [("ss", 4), ("sd", 8)].into_iter().find(|&(suffix, _)| suffix == lane).map(|(_, size)| Pattern::Test(cond, size))
}

impl Pattern {
    /// Whether `last` will do as the last argument, where `None` is one that is no constant.
    pub fn takes_last(self, last: Option<i64>) -> bool {
        match self {
            Pattern::Compare(..) => matches!(last, Some(0..8)),
            Pattern::UnaryWith(..) | Pattern::BinaryWith(..) => last.is_some(),
            _ => true,
        }
    }

    /// The result's type and then the arguments', with one vector type standing for all.
    pub fn signature(self) -> Vec<Type> {
        const VECTOR: Type = Type::I64X2;
        match self {
            Pattern::Unary(_) | Pattern::FirstLane(_) => vec![VECTOR; 2],
            Pattern::Binary(..) => vec![VECTOR; 3],
            Pattern::Compare(..) => vec![VECTOR, VECTOR, VECTOR, Type::I8],
            Pattern::UnaryWith(_, ty) => vec![VECTOR, VECTOR, ty],
            Pattern::BinaryWith(_, ty) => vec![VECTOR, VECTOR, VECTOR, ty],
            Pattern::Ternary(_) => vec![VECTOR; 4],
            Pattern::Checksum(sum, data) => vec![sum, sum, data],
            Pattern::TimeStamp | Pattern::ThreadPointer => vec![Type::I64],
            Pattern::Test(..) | Pattern::TestBits(_) => vec![Type::I32, VECTOR, VECTOR],
            Pattern::Shift(..) => vec![VECTOR, VECTOR, Type::I32],
            Pattern::ToInteger(_, ty) => vec![ty, VECTOR],
            Pattern::Rounding => vec![Type::I32],
            Pattern::ControlRegister => vec![Type::I64, Type::I32],
            Pattern::Barrier(_) => vec![Type::VOID],
            Pattern::Memory(_) => vec![Type::VOID, Type::PTR],
            Pattern::MaskedStore => vec![Type::VOID, VECTOR, VECTOR, Type::PTR],
        }
    }
}
