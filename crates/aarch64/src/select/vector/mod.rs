//! 128-bit vectors in NEON. What is declined here, the legaliser rewrites.
//!
//! A shorter vector is the low part of a register, and takes the same instructions. An instruction's size is that of its
//! lanes. Many tiles are several instructions, so the helpers make a new register for each and return it.

mod arithmetic;
mod compare;
mod constant;
mod intrinsics;
mod lanes;
mod shuffle;
mod widening;

use regatta_ir::{Function, Op, Result, Type, Value};
use regatta_isel::vector::vector_reg;
use regatta_isel::{Operands, Patterns, def, read, tied};
use regatta_machine::{Inst, VReg};

pub use self::constant::vector_immediate;
pub use self::intrinsics::optional;
use super::Tiler;
use crate::code::{Code, Fields};

/// Whether there is a tile for `value`, which takes or gives a vector.
pub fn supports_vector(func: &Function, value: Value) -> bool {
    let (op, ty, from) = (func[value].op, func[value].ty, func[func.arg(value, 0)].ty);
    match op {
        Op::ICmp(_) | Op::FCmp(_) | Op::Select | Op::ConvertLow => true,
        Op::Shl | Op::LShr | Op::AShr | Op::Popcount | Op::BitReverse | Op::ByteSwap => true,
        Op::Shuffle(_) => from == ty,
        Op::Reduce(reduction) => lanes::reducer(reduction, from).is_some(),
        Op::UMulHigh | Op::SMulHigh => ty != Type::I64X2,
        Op::Mul if ty == Type::I64X2 => widening::long_factors(func, value).is_some(),
        _ => arithmetic::single_instruction(op, ty).is_some(),
    }
}

/// The bytes in each lane of `ty`.
fn lane_size(ty: Type) -> u8 {
    (ty.lane_bits() / 8) as u8
}

impl Tiler<'_> {
    pub(super) fn vector(&mut self, to: VReg, value: Value) -> Result<()> {
        let (start, first) = (self.out.insts.len(), self.func.arg(value, 0));
        let result = match self.op(value) {
            Op::Splat => self.splat(first),
            Op::InsertLane => self.insert_lanes(value),
            Op::ExtractLane => self.extract_lane(value),
            Op::Reduce(reduction) => self.reduce(reduction, first),
            Op::MaskBits => self.mask_bits(first),
            Op::Shuffle(_) => self.shuffle_lanes(value),
            Op::ICmp(_) | Op::FCmp(_) => self.lane_mask(value),
            Op::Select => self.blend_lanes(value),
            Op::ConvertLow => self.convert_low(first, self.ty(value)),
            _ => match self.widening(value).or_else(|| self.lane_arithmetic(value)) {
                Some(result) => result,
                None => return self.cannot_select(value),
            },
        };
        self.finish_in(to, result, start);
        Ok(())
    }

    /// A register that holds the vector `value`.
    fn lanes(&mut self, value: Value) -> VReg {
        vector_reg(self, value)
    }

    fn constant_lanes(&mut self, bits: u128) -> VReg {
        let to = self.temporary(Type::I64X2);
        self.load_bits(to, Type::I64X2, bits);
        to
    }

    /// An instruction that gives a vector. One that reads its destination overwrites the first of `from`.
    fn neon(&mut self, inst: Inst, from: &[VReg]) -> VReg {
        self.neon_giving(Type::I64X2, inst, from)
    }

    /// The same, on values.
    fn neon_on<const N: usize>(&mut self, inst: Inst, from: [Value; N]) -> VReg {
        let from = from.map(|value| self.lanes(value));
        self.neon(inst, &from)
    }

    fn neon_giving(&mut self, ty: Type, inst: Inst, from: &[VReg]) -> VReg {
        let to = self.temporary(ty);
        let overwrites = matches!(Code::of(&inst).row().fields, Fields::Ddn | Fields::Ddnm);
        let result = if overwrites { tied(to) } else { def(to) };
        self.emit(inst, &[result].into_iter().chain(from.iter().copied().map(read)).collect::<Operands>());
        to
    }
}
