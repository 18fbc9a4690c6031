//! The target intrinsics that `<xmmintrin.h>` and `<emmintrin.h>` leave in the IR. MMX is not among them.

use regatta_ir::{FloatCond, Op, Result, Symbol, Type, Value};
use regatta_isel::{Patterns, fencing, size_of};
use regatta_machine::{Constraint, Inst, Operand, VReg};

use crate::code::Code;
use crate::condition::predicate;
use crate::select::{Tiler, read};
use crate::{RAX, RCX, RDI, RDX};

/// How an intrinsic is selected. A size is that of the float that a scalar instruction works on, or else 16.
#[derive(Clone, Copy)]
enum Pattern {
    Unary(Code),
    /// Changes the first lane of its only argument.
    FirstLane(Code),
    Binary(Code, u8),
    /// With a constant predicate as third argument.
    Compare(Code, u8),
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
}

fn pattern(name: &str) -> Option<Pattern> {
    use {Code::*, Pattern::*};
    match name {
        "llvm.get.rounding" | "llvm.flt.rounds" => return Some(Rounding),
        "llvm.x86.xgetbv" => return Some(ControlRegister),
        _ => {}
    }
    let name = name.strip_prefix("llvm.x86.sse")?;
    let name = name.strip_prefix("2.").or(name.strip_prefix('.'))?;
    Some(match name {
        "pause" => Pattern::Barrier(Pause),
        "lfence" => Pattern::Barrier(Lfence),
        "sfence" => Pattern::Barrier(Sfence),
        "mfence" => Pattern::Barrier(Mfence),
        "clflush" => Memory(Clflush),
        "ldmxcsr" => Memory(Ldmxcsr),
        "stmxcsr" => Memory(Stmxcsr),
        "maskmov.dqu" => MaskedStore,

        "packssdw.128" => Binary(PackssDw, 16),
        "packsswb.128" => Binary(PackssWb, 16),
        "packuswb.128" => Binary(PackusWb, 16),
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
        "pmovmskb.128" => ToInteger(PmovmskB, Type::I32),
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
        "cvtps2dq" => Unary(CvtPs2Dq),
        "cvttpd2dq" => Unary(CvttPd2Dq),
        "cvttps2dq" => Unary(CvttPs2Dq),
        "cvtsd2ss" => Binary(CvtS, 8),
        "cvtss2si" => ToInteger(CvtSs2Si, Type::I32),
        "cvtss2si64" => ToInteger(CvtSs2Si, Type::I64),
        "cvtsd2si" => ToInteger(CvtSd2Si, Type::I32),
        "cvtsd2si64" => ToInteger(CvtSd2Si, Type::I64),
        "cvttss2si" => ToInteger(CvttSs2Si, Type::I32),
        "cvttss2si64" => ToInteger(CvttSs2Si, Type::I64),
        "cvttsd2si" => ToInteger(CvttSd2Si, Type::I32),
        "cvttsd2si64" => ToInteger(CvttSd2Si, Type::I64),
        _ => return scalar_test(name),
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
    /// The result's type and then the arguments', with one vector type standing for all.
    fn signature(self) -> Vec<Type> {
        const VECTOR: Type = Type::I64X2;
        match self {
            Pattern::Unary(_) | Pattern::FirstLane(_) => vec![VECTOR; 2],
            Pattern::Binary(..) => vec![VECTOR; 3],
            Pattern::Compare(..) => vec![VECTOR, VECTOR, VECTOR, Type::I8],
            Pattern::Test(..) => vec![Type::I32, VECTOR, VECTOR],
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

impl Tiler<'_> {
    pub(in crate::select) fn intrinsic(&mut self, value: Value, name: Symbol) -> Result<()> {
        let (name, args) = (&*self.module.symbols[name].name, self.func.args(value));
        let refuse =
            |this: &Self, how| Err(this.unsupported(format_args!("the intrinsic `{}`{how}", name.escape_debug())));
        let Some(pattern) = pattern(name) else { return refuse(self, "") };
        let types = [value].into_iter().chain(args.iter().copied()).map(|each| self.ty(each));
        if !types.map(|ty| if ty.is_vector() { Type::I64X2 } else { ty }).eq(pattern.signature()) {
            return refuse(self, " with these types");
        }
        if matches!(pattern, Pattern::Compare(..)) && !matches!(self.op(args[2]), Op::Const(0..8)) {
            return refuse(self, " with this predicate");
        }
        let start = self.out.insts.len();
        if let Some(result) = self.apply(pattern, args) {
            let to = self.vreg(value);
            self.finish_in(to, result, start);
        }
        Ok(())
    }

    fn apply(&mut self, pattern: Pattern, args: &[Value]) -> Option<VReg> {
        Some(match pattern {
            Pattern::Unary(code) => {
                let from = self.xmm_or_memory(args[0]);
                self.sse_from(code, from, 0)
            }
            Pattern::FirstLane(code) => self.on_lanes(code.sized(4), args[0], args[0]),
            Pattern::Binary(code, 16) => self.sse_on(code, [args[0], args[1]]),
            Pattern::Binary(code, size) => self.on_lanes(code.sized(size), args[0], args[1]),
            Pattern::Compare(code, size) => {
                self.on_lanes(code.with(size, self.func.constant(args[2])?), args[0], args[1])
            }
            Pattern::Test(cond, size) => self.test_first_lanes(cond, size, args[0], args[1]),
            Pattern::Shift(by_constant, by_variable) => {
                let from = self.xmm(args[0]);
                match self.func.constant(args[1]) {
                    // Any count beyond the width shifts everything out.
                    Some(count) => self.sse_shift(by_constant, from, (count as u32).min(64)),
                    None => {
                        let count = self.count_register(args[1]);
                        self.sse(by_variable, from, count)
                    }
                }
            }
            Pattern::ToInteger(code, ty) => {
                let from = self.xmm(args[0]);
                self.integer_from(code.sized(size_of(ty)), ty, from)
            }
            Pattern::Rounding => self.rounding_mode(),
            Pattern::ControlRegister => self.control_register(args[0]),
            Pattern::Barrier(code) => {
                self.barrier(code, &[]);
                return None;
            }
            Pattern::Memory(code) => {
                let place = self.place(args[0]);
                self.emit_at(fencing(code.sized(4)), &[], place);
                return None;
            }
            Pattern::MaskedStore => {
                // The encoder takes the first operand and the last.
                let address = Operand::read(self.reg(args[2]), Constraint::Fixed(RDI));
                let operands = [read(self.xmm(args[0])), address, read(self.xmm(args[1]))];
                self.barrier(Code::MaskmovDqu, &operands);
                return None;
            }
        })
    }

    fn control_register(&mut self, number: Value) -> VReg {
        let [low, high, shifted, whole] = [(); 4].map(|()| self.temporary(Type::I64));
        let [rax, rdx, rcx] = [RAX, RDX, RCX].map(Constraint::Fixed);
        let number = self.reg(number);
        self.barrier(Code::Xgetbv, &[Operand::write(low, rax), Operand::write(high, rdx), Operand::read(number, rcx)]);
        self.in_place(Code::ShlImm.with(8, 32), shifted, high);
        self.two_address(Code::Or.sized(8), whole, shifted, low.into());
        whole
    }

    fn on_lanes(&mut self, inst: Inst, left: Value, right: Value) -> VReg {
        let (to, left, right) = (self.temporary(Type::I64X2), self.xmm(left), self.xmm(right));
        self.two_address(inst, to, left, right.into());
        to
    }

    fn test_first_lanes(&mut self, cond: FloatCond, size: u8, a: Value, b: Value) -> VReg {
        let (cond, a, b) = if predicate(cond).is_some() { (cond, a, b) } else { (cond.swapped(), b, a) };
        let immediate = predicate(cond).expect("each relation has a predicate, one way round or the other");
        let mask = self.on_lanes(Code::CmpS.with(size, immediate), a, b);
        let (bits, bit) = (self.integer_from(Code::MovDTo.sized(4), Type::I32, mask), self.temporary(Type::I32));
        self.in_place(Code::AndImm.with(4, 1), bit, bits);
        bit
    }
}
