//! 128-bit vectors in SSE2. What is declined here, the legaliser rewrites.
//!
//! Most tiles are several instructions, so the helpers make a new register for each and return it.

mod arithmetic;
mod catalogue;
mod compare;
mod intrinsics;
mod lanes;
mod shuffle;

use regatta_ir::{Function, Op, Result, Type, Value};
use regatta_isel::Patterns;
use regatta_isel::vector::{uncast, vector_reg};
use regatta_machine::{Effects, Inst, VReg};

use super::{Rm, Tiler, def, read};
use crate::code::Code;

/// Whether there is a tile for `value`, which takes or gives a vector.
pub fn supports_vector(func: &Function, value: Value) -> bool {
    let (op, ty) = (func[value].op, func[value].ty);
    match op {
        Op::Mul | Op::ICmp(_) | Op::FCmp(_) | Op::Select | Op::ConvertLow => true,
        Op::Shuffle(_) => func[func.arg(value, 0)].ty == ty,
        Op::Shl | Op::LShr | Op::AShr => arithmetic::can_shift(func, value),
        Op::UMulHigh | Op::SMulHigh if ty == Type::I32X4 => true,
        Op::UMin | Op::UMax if ty == Type::I16X8 => true,
        _ => arithmetic::single_instruction(op, ty).is_some(),
    }
}

impl From<VReg> for Rm {
    fn from(vreg: VReg) -> Rm {
        Rm::Reg(vreg)
    }
}

/// The position of `ty`'s lanes among those of 8, 16, 32 and 64 bits.
fn lane_rank(ty: Type) -> usize {
    ty.lane_bits().ilog2() as usize - 3
}

impl Tiler<'_> {
    pub(super) fn vector(&mut self, to: VReg, value: Value) -> Result<()> {
        let (start, first) = (self.out.insts.len(), self.func.arg(value, 0));
        let result = match self.op(value) {
            Op::Freeze if self.op(first) == Op::Undef => self.constant_xmm(0),
            Op::Freeze => self.xmm(first),
            Op::Splat => self.splat(value),
            Op::InsertLane => self.insert_lanes(value),
            Op::ExtractLane => self.extract_lane(value),
            Op::Shuffle(_) => self.shuffle_lanes(value),
            Op::MaskBits => self.mask_bits(first),
            Op::ICmp(_) | Op::FCmp(_) => self.lane_mask(value),
            Op::Select => self.blend_lanes(value),
            _ => match self.lane_arithmetic(value) {
                Some(result) => result,
                None => return self.cannot_select(value),
            },
        };
        self.finish_in(to, result, start);
        Ok(())
    }

    /// A register that holds the vector `value`.
    fn xmm(&mut self, value: Value) -> VReg {
        vector_reg(self, value)
    }

    /// The same, or memory.
    fn xmm_or_memory(&mut self, value: Value) -> Rm {
        let inner = uncast(self.func, value);
        match self.op(inner) {
            Op::Wide(_) => self.rm(inner, 16),
            Op::Load(_) if self.is_used_once(value) => self.rm(inner, 16),
            _ => self.xmm(value).into(),
        }
    }

    fn constant_xmm(&mut self, bits: u128) -> VReg {
        let to = self.temporary(Type::I64X2);
        self.load_bits(to, Type::I64X2, bits);
        to
    }

    /// An instruction that overwrites `left`.
    fn sse(&mut self, code: Code, left: VReg, right: impl Into<Rm>) -> VReg {
        self.sse_with(code, left, right, 0)
    }

    fn sse_with(&mut self, code: Code, left: VReg, right: impl Into<Rm>, immediate: i64) -> VReg {
        let effects = if commutes(code) { Effects::COMMUTES } else { Effects::empty() };
        let to = self.temporary(Type::I64X2);
        self.two_address(Inst { effects, ..code.with(16, immediate) }, to, left, right.into());
        to
    }

    fn sse_constant(&mut self, code: Code, left: VReg, bits: u128) -> VReg {
        let right = if bits == 0 || bits == u128::MAX {
            self.constant_xmm(bits).into()
        } else {
            Rm::Memory(self.pooled(bits, 16))
        };
        self.sse(code, left, right)
    }

    /// An instruction on two values, of which a constant or a load goes second if they commute.
    fn sse_on(&mut self, code: Code, [left, right]: [Value; 2]) -> VReg {
        let suits_memory = |value| self.vector_bits(value).is_some() || self.foldable_load(value).is_some();
        let [left, right] =
            if commutes(code) && suits_memory(left) && !suits_memory(right) { [right, left] } else { [left, right] };
        let (left, right) = (self.xmm(left), self.xmm_or_memory(right));
        self.sse(code, left, right)
    }

    /// An instruction that only writes its destination.
    fn sse_from(&mut self, code: Code, from: impl Into<Rm>, immediate: i64) -> VReg {
        let to = self.temporary(Type::I64X2);
        self.emit_rm(code.with(16, immediate), &[def(to)], from.into());
        to
    }

    /// A shift by an immediate.
    fn sse_shift(&mut self, code: Code, from: VReg, count: u32) -> VReg {
        let to = self.temporary(Type::I64X2);
        self.in_place(code.with(16, count.into()), to, from);
        to
    }

    /// An instruction from a vector register to an integer of type `ty`.
    fn integer_from(&mut self, inst: Inst, ty: Type, from: VReg) -> VReg {
        let to = self.temporary(ty);
        self.emit(inst, &[def(to), read(from)]);
        to
    }
}

fn commutes(code: Code) -> bool {
    use Code::*;
    matches!(code, PaddB | PaddW | PaddD | PaddQ | PaddsB | PaddsW | PaddusB | PaddusW | Pand | Por | Pxor)
        || matches!(code, PmullW | PmulhW | PmulhuW | PmuluDq | PmaddWd | PminuB | PmaxuB | PminsW | PmaxsW)
        || matches!(code, PcmpeqB | PcmpeqW | PcmpeqD | PavgB | PavgW | AddPs | AddPd | MulPs | MulPd)
}
