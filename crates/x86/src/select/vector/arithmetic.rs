//! Lane-by-lane arithmetic, shifts and conversions, with the usual sequences for the holes in SSE2.

use regatta_ir::{Function, Op, Type, Value};
use regatta_isel::Patterns;
use regatta_isel::vector::{ANY, Picks, common_count, repeated, uncast};
use regatta_machine::VReg;

use super::lane_rank;
use super::shuffle::Source;
use crate::code::Code;
use crate::select::{Tiler, def, read};

/// The instruction that does all of `op`, giving `ty`.
pub fn single_instruction(op: Op, ty: Type) -> Option<Code> {
    use Code::*;
    let by_width = |codes: &[Code]| codes.get(lane_rank(ty)).copied();
    let by_float = |single, double| Some(if ty == Type::F32X4 { single } else { double });
    match (op, ty) {
        (Op::And, _) => Some(Pand),
        (Op::Or, _) => Some(Por),
        (Op::Xor, _) => Some(Pxor),
        (Op::Add | Op::PtrAdd, _) => by_width(&[PaddB, PaddW, PaddD, PaddQ]),
        (Op::Sub, _) => by_width(&[PsubB, PsubW, PsubD, PsubQ]),
        (Op::SAddSat, _) => by_width(&[PaddsB, PaddsW]),
        (Op::UAddSat, _) => by_width(&[PaddusB, PaddusW]),
        (Op::SSubSat, _) => by_width(&[PsubsB, PsubsW]),
        (Op::USubSat, _) => by_width(&[PsubusB, PsubusW]),
        (Op::NarrowSat, _) => by_width(&[PackssWb, PackssDw]),
        (Op::Mul, Type::I16X8) => Some(PmullW),
        (Op::SMulHigh, Type::I16X8) => Some(PmulhW),
        (Op::UMulHigh, Type::I16X8) => Some(PmulhuW),
        (Op::UMin, Type::I8X16) => Some(PminuB),
        (Op::UMax, Type::I8X16) => Some(PmaxuB),
        (Op::SMin, Type::I16X8) => Some(PminsW),
        (Op::SMax, Type::I16X8) => Some(PmaxsW),
        (Op::FAdd, _) => by_float(AddPs, AddPd),
        (Op::FSub, _) => by_float(SubPs, SubPd),
        (Op::FMul, _) => by_float(MulPs, MulPd),
        (Op::FDiv, _) => by_float(DivPs, DivPd),
        (Op::Sqrt, _) => by_float(SqrtPs, SqrtPd),
        (Op::SiToFp, Type::F32X4) => Some(CvtDq2Ps),
        (Op::FpToSi, Type::I32X4) => Some(CvttPs2Dq),
        _ => None,
    }
}

/// Whether there is a tile for the shift `value`. Narrow lanes need the same count in each.
pub fn can_shift(func: &Function, value: Value) -> bool {
    let (ty, counts) = (func[value].ty, func.arg(value, 1));
    match func[counts].op {
        _ if ty.lane_bits() >= 32 || common_count(func, counts).is_some() => true,
        Op::Splat => ty == Type::I16X8,
        Op::Wide(_) => ty == Type::I16X8 && func[value].op == Op::Shl,
        _ => false,
    }
}

/// How far to shift every lane.
#[derive(Clone, Copy)]
enum Count {
    Constant(u32),
    /// The low 64 bits of a vector register.
    Variable(VReg),
}

impl Tiler<'_> {
    pub(super) fn lane_arithmetic(&mut self, value: Value) -> Option<VReg> {
        let (op, ty) = (self.op(value), self.ty(value));
        if let &[only] = self.func.args(value) {
            let code = match (op, self.ty(only), ty) {
                (Op::ConvertLow, Type::F32X4, _) => Code::CvtPs2Pd,
                (Op::ConvertLow, Type::I32X4, _) => Code::CvtDq2Pd,
                (Op::ConvertLow, _, Type::F32X4) => Code::CvtPd2Ps,
                (Op::ConvertLow, ..) => Code::CvttPd2Dq,
                _ => single_instruction(op, ty)?,
            };
            let from = self.xmm_or_memory(only);
            return Some(self.sse_from(code, from, 0));
        }
        let args @ [a, b] = self.args(value);
        Some(match (op, single_instruction(op, ty)) {
            (Op::And, _) if let Some(inverse) = self.inverse_of(a) => self.sse_on(Code::Pandn, [inverse, b]),
            (Op::And, _) if let Some(inverse) = self.inverse_of(b) => self.sse_on(Code::Pandn, [inverse, a]),
            (Op::Sub, _) if let Some(terms) = self.averaged(a, b) => {
                self.sse_on([Code::PavgB, Code::PavgW][lane_rank(ty)], terms)
            }
            (_, Some(code)) => self.sse_on(code, args),
            (Op::Shl | Op::LShr | Op::AShr, _) => self.shift_lanes(op, a, b),
            (Op::Mul, _) if ty == Type::I64X2 => self.multiply_quadwords(args),
            _ => {
                let [a, b] = args.map(|arg| self.xmm(arg));
                match op {
                    Op::Mul => self.multiply_lanes(ty, a, b),
                    Op::UMulHigh => self.multiply_doublewords(a, b, 1),
                    Op::SMulHigh => self.multiply_high_signed(a, b),
                    Op::UMin | Op::UMax => {
                        let excess = self.sse(Code::PsubusW, a, b);
                        if op == Op::UMin { self.sse(Code::PsubW, a, excess) } else { self.sse(Code::PaddW, excess, b) }
                    }
                    _ => return None,
                }
            }
        })
    }

    /// The `a` and `b` of `(a | b) - ((a ^ b) >> 1)`, which is their average rounded up.
    fn averaged(&self, either: Value, half: Value) -> Option<[Value; 2]> {
        let has_shape = self.op(either) == Op::Or && self.op(half) == Op::LShr && self.ty(half).lane_bits() <= 16;
        let [differing, counts] = has_shape.then(|| self.args(half))?;
        let is_average = self.op(differing) == Op::Xor && self.func.args(differing) == self.func.args(either);
        (is_average && common_count(self.func, counts) == Some(1)).then(|| self.args(either))
    }

    /// Multiplies lanes of up to 32 bits.
    fn multiply_lanes(&mut self, ty: Type, a: VReg, b: VReg) -> VReg {
        match ty {
            Type::I32X4 => self.multiply_doublewords(a, b, 0),
            Type::I16X8 => self.sse(Code::PmullW, a, b),
            _ => {
                let low_bytes = repeated(Type::I16, 0xff);
                let even = self.sse(Code::PmullW, a, b);
                let even = self.sse_constant(Code::Pand, even, low_bytes);
                let (a, b) = (self.sse_shift(Code::PsrlWImm, a, 8), self.sse_constant(Code::Pand, b, !low_bytes));
                let odd = self.sse(Code::PmullW, a, b);
                self.sse(Code::Por, even, odd)
            }
        }
    }

    /// The low (0) or high (1) `half` of each unsigned product. `pmuludq` multiplies only the even lanes.
    fn multiply_doublewords(&mut self, a: VReg, b: VReg, half: u8) -> VReg {
        let [odd_a, odd_b] = [a, b].map(|each| self.permute_doublewords(each, [1, 1, 3, 3]));
        let products = [self.sse(Code::PmuluDq, a, b), self.sse(Code::PmuluDq, odd_a, odd_b)];
        let [even, odd] = products.map(|pair| self.permute_doublewords(pair, [half, half + 2, ANY, ANY]));
        self.sse(Code::PunpcklDq, even, odd)
    }

    /// Reading a negative lane as unsigned adds the other factor to the product's high half.
    fn multiply_high_signed(&mut self, a: VReg, b: VReg) -> VReg {
        let unsigned = self.multiply_doublewords(a, b, 1);
        [(a, b), (b, a)].into_iter().fold(unsigned, |high, (one, other)| {
            let sign = self.sse_shift(Code::PsraDImm, one, 31);
            let excess = self.sse(Code::Pand, sign, other);
            self.sse(Code::PsubD, high, excess)
        })
    }

    /// The schoolbook product of 32-bit halves, without the terms that are known to be zero.
    fn multiply_quadwords(&mut self, args: [Value; 2]) -> VReg {
        let [a, b] = args.map(|arg| self.xmm(arg));
        let mut crossed = None;
        for (arg, one, other) in [(args[0], a, b), (args[1], b, a)] {
            if !self.fits_doublewords(arg) {
                let high = self.sse_shift(Code::PsrlQImm, one, 32);
                let term = self.sse(Code::PmuluDq, high, other);
                crossed = Some(crossed.map_or(term, |first| self.sse(Code::PaddQ, first, term)));
            }
        }
        let low = self.sse(Code::PmuluDq, a, b);
        crossed.map_or(low, |crossed| {
            let raised = self.sse_shift(Code::PsllQImm, crossed, 32);
            self.sse(Code::PaddQ, low, raised)
        })
    }

    /// Whether the upper half of each quadword of `value` is zero.
    fn fits_doublewords(&self, value: Value) -> bool {
        let is_small = |value| self.vector_bits(value).is_some_and(|bits| bits & repeated(Type::I64, !0 << 32) == 0);
        let value = uncast(self.func, value);
        match (self.op(value), self.func.args(value)) {
            (Op::And, &[a, b]) => is_small(a) || is_small(b),
            (Op::LShr, &[_, counts]) => common_count(self.func, counts).is_some_and(|count| count >= 32),
            (Op::Shuffle(picks), &[_, filler]) if self.ty(value) == Type::I32X4 => {
                self.vector_bits(filler) == Some(0)
                    && [1, 3].iter().all(|&lane| (4..8).contains(&self.func.words[picks][lane]))
            }
            _ => is_small(value),
        }
    }

    fn shift_lanes(&mut self, op: Op, value: Value, counts: Value) -> VReg {
        let (ty, from, func) = (self.ty(value), self.xmm(value), self.func);
        let constants = match self.op(counts) {
            _ if let Some(count) = common_count(func, counts) => {
                return self.shift_all(op, ty, from, Count::Constant(count));
            }
            Op::Splat => {
                let count = self.count_register(func.arg(counts, 0));
                return self.shift_all(op, ty, from, Count::Variable(count));
            }
            Op::Wide(words) => Some(&func.words[words]),
            _ => None,
        };
        let width = ty.lane_bits();
        if let Some(counts) = constants.filter(|_| op == Op::Shl && width < 64) {
            let powers = self
                .constant_xmm(counts.iter().rfold(0, |bits, count| bits << width | 1 << (count % u64::from(width))));
            return self.multiply_lanes(ty, from, powers);
        }
        // Shift the whole vector by each lane's count, and keep that lane of the result.
        let mut shifted = [from; 4];
        for (lane, result) in shifted.iter_mut().enumerate().take(ty.lanes() as usize) {
            let count = match constants {
                Some(counts) => Count::Constant(counts[lane] as u32 % width),
                None => Count::Variable(self.lane_as_count(counts, lane as u8)),
            };
            *result = self.shift_all(op, ty, from, count);
        }
        if ty == Type::I64X2 {
            return self.shuffle([shifted[0], shifted[1]].map(Source::Reg), Picks::of(&[0, 3]));
        }
        let (low, high) =
            (self.sse(Code::PunpcklQdq, shifted[0], shifted[1]), self.sse(Code::PunpckhQdq, shifted[2], shifted[3]));
        self.shuffle([low, high].map(Source::Reg), Picks::of(&[0, 3, 4, 7]))
    }

    fn lane_as_count(&mut self, counts: Value, lane: u8) -> VReg {
        let sources = [Source::Reg(self.xmm(counts)), Source::Zero];
        let picks =
            if self.ty(counts) == Type::I64X2 { Picks::of(&[lane, ANY]) } else { Picks::of(&[lane, 4, ANY, ANY]) };
        self.shuffle(sources, picks)
    }

    /// The scalar `count` where a shift instruction wants it.
    pub(super) fn count_register(&mut self, count: Value) -> VReg {
        let from = if self.ty(count) == Type::I64 { self.reg(count) } else { self.extended(count, false) };
        let to = self.temporary(Type::I64X2);
        self.emit(Code::MovD.sized(4), &[def(to), read(from)]);
        to
    }

    fn shift_all(&mut self, op: Op, ty: Type, from: VReg, count: Count) -> VReg {
        use Code::*;
        let codes = match (op, ty, count) {
            (_, _, Count::Constant(0)) => return from,
            (Op::Shl, _, Count::Constant(1)) => {
                return self.sse([PaddB, PaddW, PaddD, PaddQ][lane_rank(ty)], from, from);
            }
            (Op::AShr, Type::I8X16, Count::Constant(7)) => {
                let zero = self.constant_xmm(0);
                return self.sse(PcmpgtB, zero, from);
            }
            (Op::AShr, Type::I64X2, Count::Constant(63)) => {
                let high = self.permute_doublewords(from, [1, 1, 3, 3]);
                return self.sse_shift(PsraDImm, high, 31);
            }
            (Op::AShr, Type::I8X16 | Type::I64X2, _) => return self.shift_and_extend(ty, from, count),
            (_, Type::I8X16, Count::Constant(bits)) => {
                let words = self.shift_all(op, Type::I16X8, from, count);
                return self.sse_constant(
                    Pand,
                    words,
                    repeated(ty, if op == Op::Shl { 0xff << bits } else { 0xff >> bits }),
                );
            }
            (Op::Shl, ..) => [(PsllWImm, PsllW), (PsllDImm, PsllD), (PsllQImm, PsllQ)][lane_rank(ty) - 1],
            (Op::LShr, ..) => [(PsrlWImm, PsrlW), (PsrlDImm, PsrlD), (PsrlQImm, PsrlQ)][lane_rank(ty) - 1],
            _ => [(PsraWImm, PsraW), (PsraDImm, PsraD)][lane_rank(ty) - 1],
        };
        match count {
            Count::Constant(count) => self.sse_shift(codes.0, from, count),
            Count::Variable(count) => self.sse(codes.1, from, count),
        }
    }

    /// An arithmetic shift from a logical one: flipping the moved sign bit and subtracting it spreads it upwards.
    fn shift_and_extend(&mut self, ty: Type, from: VReg, count: Count) -> VReg {
        let top = 1 << (ty.lane_bits() - 1);
        let sign = match count {
            Count::Constant(count) => self.constant_xmm(repeated(ty, top >> count)),
            Count::Variable(_) => {
                let sign = self.constant_xmm(repeated(ty, top));
                self.shift_all(Op::LShr, ty, sign, count)
            }
        };
        let shifted = self.shift_all(Op::LShr, ty, from, count);
        let flipped = self.sse(Code::Pxor, shifted, sign);
        self.sse(if ty == Type::I8X16 { Code::PsubB } else { Code::PsubQ }, flipped, sign)
    }
}
